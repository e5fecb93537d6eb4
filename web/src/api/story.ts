/** Positions, happenings, options, reasons and previews. Their shapes are in src/marcopolo/answers. */
import type { Items, Player } from "./answers.generated";

export type {
  Die,
  Event as Happening,
  Gain,
  Goal,
  Items as Bag,
  Loss,
  Option,
  Options,
  Outcome,
  Payment,
  PlaceOption,
  Player,
  Position,
  Post,
  Preview,
  Reason,
  Reveal,
  Route,
  Score,
  Seat,
  Source,
  Space,
  SpaceState,
  Task,
} from "./answers.generated";

export type PlainItem = keyof Items & keyof Player;
export type OwedItem = Exclude<keyof Items, PlainItem>;
