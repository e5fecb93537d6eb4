/** From the stream of events to the log's shape: a passage for each turn, and a clause for each deed in it. */

import type {
  Gain,
  Happening,
  LinkNoteView,
  NoteView,
  Payment,
  Seat,
  Step,
} from "../../api/answers.generated";
import type { Bag } from "../../components";
import { sum } from "../../components";

type Unspoken = { type: "round" | "turn" | "end" | "over" | "pay" | "trade" | "refill" };

/** A deed, with what it cost and brought. */
export interface Clause {
  deed: Exclude<Happening, Unspoken>;
  paid: Bag;
  gained: Bag;
  fee?: Payment;
  /** What a rerolled or a new black die came to. */
  rolled?: string[];
  /** A post in the place that the clause before has reached. */
  there?: boolean;
  /** There was no other choice. */
  forced?: boolean;
  /** The town whose income it brought, while a choice of goods is still owed. */
  owedBy?: string;
}

export interface Passage {
  /** 0 before the first. */
  round: number;
  seat: Seat;
  /** A turn, rather than a player's part in the start of a round or a change of seats. */
  isTurn: boolean;
  /** The number of moves made when it was last added to. */
  moves: number;
  clauses: Clause[];
  note?: NoteView | LinkNoteView;
}

/** Gains that are news by themselves, whatever came before. */
const standsAlone = (event: Happening) =>
  event.type === "gain" && (event.income || event.source.kind === "compensation");

const townOf = ({ source }: Gain) => (source.kind === "town" ? source.id : undefined);

/** The post that earned a gain, directly or by naming another town. */
function earnerOf(clauses: Clause[], gain: Gain): Clause | undefined {
  const town = townOf(gain);
  const earner = clauses.findLast(
    ({ deed, owedBy }) =>
      deed.type === "post" && (gain.place ? deed.place === gain.place : town && town === owedBy),
  );
  if (earner) earner.owedBy = gain.owed && town;
  return earner;
}

/** Adds the event to the clause that it belongs to, or starts one. */
function record(clauses: Clause[], event: Happening, forced?: boolean): void {
  const last = "seat" in event ? clauses.findLast(({ deed }) => deed.seat === event.seat) : undefined;
  switch (event.type) {
    case "round":
    case "turn":
    case "end":
    case "over":
    case "trade":
    case "refill":
      return;
    case "pay":
      if (last && event.why === "fee") last.fee = event;
      else if (last) last.paid = sum(last.paid, event.bag);
      return;
    case "gain": {
      const earner = earnerOf(clauses, event);
      if (earner) return void Object.assign(earner, { gained: sum(earner.gained, event.bag) });
      if (Object.keys(event.bag).length === 0) return;
      if (last && (!standsAlone(event) || (event.income && last.deed.type === "gain")))
        return void Object.assign(last, { gained: sum(last.gained, event.bag) });
      break;
    }
    case "roll":
      if (last && event.why !== "round") return void Object.assign(last, { rolled: event.dice });
      break;
    case "step":
      if (last?.deed.type === "step" && last.deed.to === event.from)
        return void Object.assign(last, { deed: event });
  }
  const there = event.type === "post" && last?.deed.type === "step" && last.deed.to === event.place;
  const gained = event.type === "gain" ? event.bag : {};
  // Only the choice itself was forced, not what followed from it.
  const chosen = ["pick", "discard", "step"].includes(event.type) || (event.type === "post" && event.from);
  clauses.push({ deed: event, paid: {}, gained, there, forced: forced && Boolean(chosen) });
}

export function clausesOf(events: readonly Happening[]): Clause[] {
  const clauses: Clause[] = [];
  for (const event of events) record(clauses, event);
  return clauses;
}

export function passagesOf(
  opening: Happening[],
  steps: readonly Step[],
  notes: readonly (NoteView | LinkNoteView)[],
): Passage[] {
  const passages: Passage[] = [];
  let round = 0;
  let turn: Passage | undefined;
  /** Until a round's first turn, each player has one passage. */
  let preparing = new Map<Seat, Passage>();

  function begin(seat: Seat, isTurn: boolean, moves: number, note?: NoteView | LinkNoteView): Passage {
    const passage = { round, seat, isTurn, moves, clauses: [], note };
    passages.push(passage);
    return passage;
  }

  const start: Pick<Step, "number" | "events" | "forced"> = { number: 0, events: opening };
  for (const { number, events, forced } of [start, ...steps]) {
    for (const event of events) {
      if (event.type === "round") [round, turn, preparing] = [event.round, undefined, new Map()];
      else if (event.type === "turn") turn = begin(event.seat, true, number);
      else if ("seat" in event) {
        const passage = turn ?? preparing.get(event.seat) ?? begin(event.seat, false, number);
        if (!turn) preparing.set(event.seat, passage);
        passage.moves = number;
        record(passage.clauses, event, forced);
      }
    }
    for (const note of notes) if (note.moves === number) begin(note.seat, false, number, note);
  }
  return passages;
}

const LATEST = 12;

/** What has been told since that seat's last finished turn. A spectator gets the last few. */
export function sinceLastTurn(passages: Passage[], seat: Seat | null): Passage[] {
  const current = passages.findLast(({ isTurn }) => isTurn);
  const last = passages.findLastIndex((each) => each.isTurn && each.seat === seat && each !== current);
  return seat ? passages.slice(last + 1) : passages.slice(-LATEST);
}
