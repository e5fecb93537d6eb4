/** Positions, happenings, options, reasons and previews. Their shapes are in src/marcopolo/answers. */
import type { Items, PlayerMat } from "./answers.generated";

export type {
  Die,
  Gain,
  Goal,
  Happening,
  Items as Bag,
  Misfit,
  Option,
  Options,
  Outcome,
  Payment,
  PendingTask as Task,
  PlaceOption,
  PlayerMat as Player,
  Position,
  Post,
  PostWorth,
  Preview,
  Reason,
  Reveal,
  Route,
  Score,
  Seat,
  Source,
  Space,
  SpaceState,
} from "./answers.generated";

export type PlainItem = keyof Items & keyof PlayerMat;
