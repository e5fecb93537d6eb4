/** Saved analyses. They belong to the player's key, and anybody who has an id can read. */
import type {
  AnalysisSummary,
  AnalysisVersion,
  ChangedAnalysis,
  NewAnalysis,
  SavedAnalysis,
} from "./answers.generated";
import { type ApiError, call, insist, make } from "./client";
import type { StoredGame } from "./table";

export type { AnalysisSummary, Branch, NewAnalysis, TreeMove } from "./answers.generated";

const pathOf = (id: string) => `analyses/${encodeURIComponent(id)}`;

export const myAnalyses = () => insist(() => call<AnalysisSummary[]>("GET", "analyses"));

export const getAnalysis = (id: string) => insist(() => call<SavedAnalysis>("GET", pathOf(id)));

export const createAnalysis = (analysis: NewAnalysis) =>
  make<AnalysisVersion>("analyses", undefined, analysis);

export const saveAnalysis = (id: string, change: ChangedAnalysis) =>
  insist(() => call<AnalysisVersion>("PUT", pathOf(id), undefined, change));

export const deleteAnalysis = (id: string) =>
  insist(() => call("DELETE", pathOf(id))).catch((error: ApiError) => {
    if (error.code !== "not_found") throw error;
  });

/** Send the file as it is: the server works out its encoding. */
export async function uploadRecord(file: Blob): Promise<StoredGame> {
  const { id } = await insist(() => call<AnalysisVersion>("POST", "analyses/upload", undefined, file));
  return { kind: "analyses", id };
}
