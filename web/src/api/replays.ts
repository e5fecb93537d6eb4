/** A stored game's moves, and its review. */
import { pause } from "../browser/pause";
import type { Replay, Review, ReviewedTurn, ReviewProgress } from "./answers.generated";
import { call, insist } from "./client";
import type { Manner } from "./request";
import type { StoredGame, TableView } from "./table";

const REVIEW_POLL_MS = 400;

const pathOf = ({ kind, id }: StoredGame) => `${kind}/${encodeURIComponent(id)}`;
const mannerOf = ({ kind }: StoredGame): Manner => (kind === "tables" ? { seat: "any" } : {});

export const getReplay = (stored: StoredGame) =>
  call<Replay>("GET", `${pathOf(stored)}/replay`, undefined, mannerOf(stored));

/** The user's seat in a game that was played here, if they have one. */
export const seatAt = async (stored: StoredGame) =>
  stored.kind === "tables"
    ? (await call<TableView>("GET", pathOf(stored), undefined, mannerOf(stored))).you
    : null;

/** Takes up to half a minute. Null if `signal` aborts first. */
export async function getReview(
  stored: StoredGame,
  onProgress: (judged: { turns: ReviewedTurn[]; total: number }) => void,
  signal?: AbortSignal,
): Promise<Review | null> {
  let turns: ReviewedTurn[] = [];
  while (!signal?.aborted) {
    const path = `${pathOf(stored)}/review?known=${turns.length}`;
    const progress = await insist<ReviewProgress>("POST", path, undefined, mannerOf(stored));
    if (progress.review) return progress.review;
    turns = [...turns, ...progress.turns];
    onProgress({ turns, total: progress.total });
    await pause(REVIEW_POLL_MS);
  }
  return null;
}
