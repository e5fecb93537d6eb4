/** Saved analyses. They belong to the player's key, and anybody who has an id can read. */

import type {
  AmendedAnalysis,
  AnalysisSummary,
  AnalysisText,
  AnalysisVersion,
  ChangedAnalysis,
  NewAnalysis,
  SavedAnalysis,
  TreeCorrection,
  WholeTree,
} from "./answers.generated";
import { insist, make } from "./client";
import { unless } from "./request";
import type { StoredGame } from "./table";

export type AnalysisStart = Pick<SavedAnalysis, "deal" | "names" | "start" | "opening" | "cards" | "waiting">;
export type Change = NonNullable<TreeCorrection["change"]>;

const pathOf = (id: string) => `analyses/${encodeURIComponent(id)}`;

export const myAnalyses = () => insist<AnalysisSummary[]>("GET", "analyses");

export const getAnalysis = (id: string) => insist<SavedAnalysis>("GET", pathOf(id));

export const createAnalysis = (analysis: NewAnalysis) => make<AnalysisVersion>("analyses", analysis);

export const saveAnalysis = (id: string, change: ChangedAnalysis) =>
  insist<AnalysisVersion>("PUT", pathOf(id), change);

export const deleteAnalysis = (id: string) => insist("DELETE", pathOf(id)).catch(unless("not_found"));

/** These two store nothing. */
export const correctTree = (correction: TreeCorrection) =>
  insist<AmendedAnalysis>("POST", "analyses/correction", correction);

export const textOfTree = (tree: WholeTree) => insist<AnalysisText>("POST", "analyses/text", tree);

/** Send the file as it is: the server works out its encoding. */
export async function uploadRecord(file: Blob): Promise<StoredGame> {
  const { id } = await insist<AnalysisVersion>("POST", "analyses/upload", file);
  return { kind: "analyses", id };
}
