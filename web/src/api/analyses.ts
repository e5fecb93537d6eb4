/** Saved analyses. They belong to the player's key, and anybody who has an id can read. */

import type {
  AnalysisSummary,
  AnalysisVersion,
  ChangedAnalysis,
  NewAnalysis,
  SavedAnalysis,
} from "./answers.generated";
import { insist, make } from "./client";
import { unless } from "./request";
import type { StoredGame } from "./table";

export type { AnalysisSummary, Branch, NewAnalysis, TreeMove } from "./answers.generated";

const pathOf = (id: string) => `analyses/${encodeURIComponent(id)}`;

export const myAnalyses = () => insist<AnalysisSummary[]>("GET", "analyses");

export const getAnalysis = (id: string) => insist<SavedAnalysis>("GET", pathOf(id));

export const createAnalysis = (analysis: NewAnalysis) => make<AnalysisVersion>("analyses", analysis);

export const saveAnalysis = (id: string, change: ChangedAnalysis) =>
  insist<AnalysisVersion>("PUT", pathOf(id), change);

export const deleteAnalysis = (id: string) => insist("DELETE", pathOf(id)).catch(unless("not_found"));

/** Send the file as it is: the server works out its encoding. */
export async function uploadRecord(file: Blob): Promise<StoredGame> {
  const { id } = await insist<AnalysisVersion>("POST", "analyses/upload", file);
  return { kind: "analyses", id };
}
