/** A stored game, as the analysis board needs it. */
import { type Branch, getAnalysis } from "../../api/analyses";
import { getReplay } from "../../api/replays";
import type { Replay, StoredGame } from "../../api/table";

export interface Opened {
  stored: StoredGame;
  /** Its `record` and `steps` are left to the tree. */
  replay: Omit<Replay, "record" | "steps">;
  /** The record's header. */
  deal: string;
  branches: Branch[];
  title: string;
  /** Null unless it is an analysis of the user's own. */
  version: number | null;
}

export async function openGame(stored: StoredGame): Promise<Opened> {
  if (stored.kind === "analyses") {
    const { deal, tree, title, version, yours, ...about } = await getAnalysis(stored.id);
    const replay = { ...about, notes: [], links: [], stints: [] };
    return { stored, replay, deal, branches: tree, title, version: yours ? version : null };
  }
  const { record, steps, ...replay } = await getReplay(stored);
  const branches = steps.map((step) => ({
    ...step,
    id: step.number,
    parent: step.number - 1,
    recorded: true as const,
  }));
  return { stored, replay, deal: record.replace(/^\d.*\n/gm, ""), branches, title: "", version: null };
}
