import type { LiveTable } from "../../api/live";
import { isRefusal, unless } from "../../api/request";
import type { TableView } from "../../api/table";
import type { BoardActions } from "../../board/props";
import { attempt } from "../../ui/load";

export const isStale = (error: unknown) => isRefusal(error, "stale", "not_your_turn");

/** An answer about a position that is gone is no error worth telling. */
const unlessStale = unless("stale", "not_your_turn");

export function actionsOf(live: LiveTable, can: TableView["can"]): BoardActions {
  return {
    play: async (moves) => (await attempt(live.play(moves))) !== null,
    preview: (moves) => attempt(live.preview(moves).catch(unlessStale)),
    foresee: live.foresee,
    undo: can.undo ? () => attempt(live.undo().catch(unlessStale)) : undefined,
    restartTurn: can.undo ? () => attempt(live.restartTurn().catch(unlessStale)) : undefined,
    hint: can.hint ? () => attempt(live.hint().catch(unlessStale)) : undefined,
    explainedHint: () => live.hint(true).catch(() => null),
  };
}
