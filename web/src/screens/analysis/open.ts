/** A stored game, as the analysis board needs it. */

import { type AnalysisStart, getAnalysis } from "../../api/analyses";
import type { Branch, Replay, Seat } from "../../api/answers.generated";
import { getReplay } from "../../api/replays";
import type { StoredGame } from "../../api/table";

export interface Opened {
  stored: StoredGame;
  /** The rest of it is left to the tree. */
  replay: Pick<Replay, "bots" | "notes" | "links" | "stints">;
  start: AnalysisStart;
  branches: Branch[];
  title: string;
  /** The last three are only set in an analysis of the user's own. */
  version: number | null;
  recording?: boolean;
  seat?: Seat | null;
}

export async function openGame(stored: StoredGame): Promise<Opened> {
  if (stored.kind === "analyses") {
    const { tree, title, version, yours, recording, seat, bots, stints, ...start } = await getAnalysis(
      stored.id,
    );
    const replay = { bots, notes: [], links: [], stints };
    const own = yours ? { version, recording, seat } : { version: null };
    return { stored, replay, start, branches: tree, title, ...own };
  }
  const { record, steps, names, start, opening, ...replay } = await getReplay(stored);
  const branches = steps.map((step) => ({
    ...step,
    id: step.number,
    parent: step.number - 1,
    recorded: true as const,
  }));
  const deal = record.replace(/^\d.*\n/gm, "");
  const beginning = { deal, names, start, opening, cards: [], waiting: [] };
  return { stored, replay, start: beginning, branches, title: "", version: null };
}
