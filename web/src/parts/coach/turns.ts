/** A turn of the coach's, as the texts of its moves. */

/** It does nothing but finish. */
export const isIdle = (moves: readonly string[]) => moves.every((move) => move === "end" || move === "stop");

/** What following it plays. The player ends the turn, unless there is nothing else to it. */
export const toFollow = (moves: string[]) =>
  moves.length > 1 ? moves.filter((move) => move !== "end") : moves;
