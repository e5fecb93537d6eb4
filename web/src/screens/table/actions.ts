import { ApiError } from "../../api/client";
import type { LiveTable } from "../../api/live";
import type { TableView } from "../../api/table";
import type { BoardActions } from "../../board/props";
import { attempt } from "../../ui/load";

export const isStale = (error: unknown) =>
  error instanceof ApiError && (error.code === "stale" || error.code === "not_your_turn");

/** An answer about a position that is gone is no error worth telling. */
function unlessStale(error: unknown): null {
  if (isStale(error)) return null;
  throw error;
}

export function actionsOf(live: LiveTable, can: TableView["can"]): BoardActions {
  return {
    play: async (moves) => (await attempt(live.play(moves))) !== null,
    preview: (moves) => attempt(live.preview(moves).catch(unlessStale)),
    undo: can.undo ? () => attempt(live.undo().catch(unlessStale)) : undefined,
    restartTurn: can.undo ? () => attempt(live.restartTurn().catch(unlessStale)) : undefined,
    hint: can.hint ? () => attempt(live.hint().catch(unlessStale)) : undefined,
    explainedHint: () => live.hint(true).catch(() => null),
  };
}
