/** What a review holds against one seat, without the turns that somebody else played there. */
import type {
  CoachLine,
  Happening,
  Replay,
  Review,
  ReviewedOpening,
  ReviewedTurn,
  Seat,
} from "../../../api/answers.generated";
import { lossPoints } from "../../../parts/coach/figures";
import { decisionOf } from "../../../parts/log/line";
import { isGuided } from "../../guide/deal";

export type Judged = ReviewedTurn | ReviewedOpening;

export interface Mistake {
  judged: Judged;
  /** The faulty choice was made after so many moves. */
  moves: number;
  /** The better turn from there on. */
  better: Pick<CoachLine, "moves" | "events">;
  /** As they are told. */
  points: number;
}

export const roundOf = (judged: Judged) => ("round" in judged ? judged.round : 0);

export const eventsOf = (judged: Judged): Happening[] => ("events" in judged ? judged.events : []);

export function mistakeOf({ steps }: Replay, judged: Judged): Mistake {
  const { moves, better } =
    "round" in judged ? decisionOf(steps, judged) : { moves: judged.move - 1, better: [] };
  return {
    ...{ judged, moves },
    better: { moves: judged.better.slice(moves - judged.move + 1), events: better },
    points: lossPoints(judged.loss, judged.better_line?.comparison?.margin),
  };
}

/** The seat counts as its last person's. Where no person moved, all its turns count. */
function isOwn({ stints }: Replay, judged: Judged): boolean {
  const ofSeat = stints.filter(({ seat }) => seat === judged.seat);
  const { person } = ofSeat.findLast(({ by }) => by === "person") ?? {};
  const [first, last] = [judged.move - 1, judged.move - 1 + judged.played.length];
  const during = ofSeat.filter(({ moves }, at) => moves < last && (ofSeat[at + 1]?.moves ?? last) > first);
  return !person || during.every((stint) => stint.person === person);
}

export interface Account {
  /** In the order of the game. */
  mistakes: Mistake[];
  /** So many turns were played by somebody else. */
  others: number;
  /** The guide dictated the first round. */
  isGuided: boolean;
  lost: number;
  luck: number;
}

export function accountOf(replay: Replay, judged: Judged[], review: Review | null, seat: Seat): Account {
  const guided = seat === 1 && isGuided(replay.record);
  const all = judged.filter((each) => each.seat === seat && !(guided && roundOf(each) === 1));
  const own = all.filter((each) => isOwn(replay, each));
  const mistakes = own.filter(({ loss }) => loss).map((each) => mistakeOf(replay, each));
  const { dice = 0, draws = 0 } = review?.players[seat - 1]?.luck ?? {};
  return {
    mistakes,
    others: all.length - own.length,
    isGuided: guided,
    lost: mistakes.reduce((sum, { points }) => sum + points, 0),
    luck: dice + draws,
  };
}
