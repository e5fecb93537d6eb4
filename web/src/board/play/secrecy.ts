/** At a shared screen, goals lie face down until their owner turns them up. */

import { useLayoutEffect, useState } from "preact/hooks";
import type { Happening, Position } from "../../api/answers.generated";

export interface Peeking {
  on: boolean;
  /** The owner has goals, and they lie face down: nothing on show may depend on them. */
  faceDown: boolean;
  toggle(): void;
}

/** They lie down again as soon as their owner has played, whoever plays next. */
export function usePeeking({ players, to_move }: Position, events: Happening[], seat: number): Peeking {
  const [peeker, setPeeker] = useState(0);
  const ended = events.findLast((event) => event.type === "end" && event.seat === seat);
  useLayoutEffect(() => setPeeker(0), [seat, to_move === seat]);
  useLayoutEffect(() => ended && setPeeker(0), [ended]);
  const on = peeker === seat;
  return {
    on,
    faceDown: !on && Boolean(players[seat - 1]?.goals.length),
    toggle: () => setPeeker(on ? 0 : seat),
  };
}

/** What the table draws from while they lie face down. */
export const withoutGoals = (position: Position): Position => ({
  ...position,
  players: position.players.map(({ score, ...player }) => ({
    ...player,
    goals: [],
    score: { ...score, goals: 0, total: score.total - score.goals },
  })),
});
