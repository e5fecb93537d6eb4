/** What a review holds against one seat, without the turns that somebody else played there. */
import type {
  CoachLine,
  Happening,
  Replay,
  Review,
  ReviewedOpening,
  ReviewedTurn,
  Seat,
  Stint,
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

/** A seat counts as its last person's. Where no person moved, it is the bot's, or else the record's. */
function holderOf({ stints, bots }: Replay, seat: Seat): Pick<Stint, "by" | "bot" | "person"> | undefined {
  const [ofSeat, bot] = [stints.filter((stint) => stint.seat === seat), bots[seat - 1]];
  const person = ofSeat.findLast(({ by }) => by === "person");
  return person ?? (bot ? { by: "bot", bot, person: null } : ofSeat.at(-1));
}

function isOwn(replay: Replay, judged: Judged): boolean {
  const ofSeat = replay.stints.filter(({ seat }) => seat === judged.seat);
  const holder = holderOf(replay, judged.seat);
  const [first, last] = [judged.move - 1, judged.move - 1 + judged.played.length];
  const during = ofSeat.filter(({ moves }, at) => moves < last && (ofSeat[at + 1]?.moves ?? last) > first);
  return during.every(({ by, person }) => by === holder?.by && person === holder.person);
}

export interface Account {
  /** In the order of the game. */
  mistakes: Mistake[];
  /** So many turns were played by somebody else. */
  others: number;
  /** The guide dictated the first round. */
  isGuided: boolean;
  /** Whose turns these are, unless they are a person's. */
  bot: Replay["bots"][number] | undefined;
  /** The mean, as My progress has it. A sum would mislead: one chance can be missed turn after turn. */
  lostATurn: number;
  luck: number;
}

export function accountOf(replay: Replay, judged: Judged[], review: Review | null, seat: Seat): Account {
  const guided = seat === 1 && isGuided(replay.record);
  const all = judged.filter((each) => each.seat === seat && !(guided && roundOf(each) === 1));
  const own = all.filter((each) => isOwn(replay, each));
  const mistakes = own.filter(({ loss }) => loss).map((each) => mistakeOf(replay, each));
  const { dice = 0, draws = 0 } = review?.players[seat - 1]?.luck ?? {};
  const turns = own.filter(roundOf);
  return {
    mistakes,
    others: all.length - own.length,
    isGuided: guided,
    bot: holderOf(replay, seat)?.bot,
    lostATurn: turns.reduce((sum, { loss }) => sum + loss, 0) / (turns.length || 1),
    luck: dice + draws,
  };
}
