/** The ways onto the board. */
import { type Branch, createAnalysis, getAnalysis, type NewAnalysis } from "../api/analyses";
import { getReplay } from "../api/client";
import type { Replay, Study } from "../api/table";
import { go, links } from "../router";

export interface Opened {
  study: Study;
  /** Its `record` and `steps` are left to the tree. */
  replay: Omit<Replay, "record" | "steps">;
  /** The record's header. */
  deal: string;
  branches: Branch[];
  title: string;
  /** Null unless it is an analysis of the user's own. */
  version: number | null;
}

export async function openStudy(study: Study): Promise<Opened> {
  if (study.kind === "analyses") {
    const { deal, tree, title, version, yours, ...about } = await getAnalysis(study.id);
    const replay = { ...about, notes: [], links: [] };
    return { study, replay, deal, branches: tree, title, version: yours ? version : null };
  }
  const { record, steps, ...replay } = await getReplay(study);
  const branches = steps.map((step) => ({
    ...step,
    id: step.number,
    parent: step.number - 1,
    recorded: true as const,
  }));
  return { study, replay, deal: record.replace(/^\d.*\n/gm, ""), branches, title: "", version: null };
}

/** Saves a new analysis, of a record's text or of a fresh deal, and goes to where its moves stop. */
export async function openAnalysis(of: string | NewAnalysis): Promise<void> {
  const body = typeof of === "string" ? { record: of } : of;
  const { id } = await createAnalysis(body);
  go(links.study({ kind: "analyses", id }, body.record?.match(/^\s*\d/gm)?.length ?? 0));
}
