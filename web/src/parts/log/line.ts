/** Reading a line of steps: where its turns break, and what a move in it did. */
import type { Happening, ReviewedTurn, Step } from "../../api/answers.generated";
import { clausesOf } from "./passages";

type Steps = readonly Pick<Step, "events">[];

const eventsOf = (line: Steps) => line.flatMap(({ events }) => events);

/** The step closes a turn, or the rolls that open a round. */
export const isBreak = ({ events }: Steps[number]) =>
  events.some(({ type }) => type === "end" || type === "turn");

/** The numbers of moves at which "next turn" stops. */
export const breaksOf = (line: Steps) => line.flatMap((step, index) => (isBreak(step) ? index + 1 : []));

/** A turn's events, without the round that its end may open. */
export function toldOf(turn: Steps): Happening[] {
  const events = eventsOf(turn);
  const end = events.findIndex(({ type }) => type === "end");
  return end < 0 ? events : events.slice(0, end);
}

/** What to tell after so many moves: at a break the whole turn, otherwise the deed that is under way. */
export function toldAt(line: Steps, moves: number): Happening[] {
  const turn = line.slice(breaksOf(line).findLast((at) => at < moves) ?? 0, moves);
  const last = turn.at(-1);
  if (last && isBreak(last)) return toldOf(turn);
  // A trade, or the roll of a reroll, starts no clause: it is told with the step that it carries on.
  const clauses = (steps: number) => clausesOf(eventsOf(turn.slice(0, steps))).length;
  const deed = turn.findLastIndex((_, index) => clauses(index + 1) > clauses(index));
  return eventsOf(turn.slice(Math.max(0, deed)));
}

/**
 * The decision that a review judged: the number of moves before it, and the better line's events from there.
 * A fault after a roll or a draw keeps what came up, so the better line is still legal.
 */
export function decisionOf(line: Steps, { move, played, better, better_line }: ReviewedTurn) {
  const parting = better.findIndex((each, index) => each !== played[index]);
  const shared = line.slice(move - 1, move - 1 + Math.max(0, parting));
  const chance = shared.findLastIndex(({ events }) =>
    events.some(({ type }) => type === "roll" || type === "draw"),
  );
  return {
    moves: move + chance,
    better: better_line?.events.slice(eventsOf(shared.slice(0, chance + 1)).length) ?? [],
  };
}
