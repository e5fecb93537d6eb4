/** A player's progress and puzzles. Each request is safe to repeat. */
import type { JudgedAttempt, Progress, Puzzle, Shelves, Solution } from "./answers.generated";
import { call, insist } from "./client";

export type {
  JudgedAttempt,
  Level,
  PlayedGame,
  Progress,
  Puzzle,
  Results,
  Shelf,
  ShelfName,
  Solution,
  Theme,
} from "./answers.generated";

export type Backlog = Pick<Shelves, "reviewing" | "paused">;

const COACH_PATIENCE_MS = 120_000;

const pathOf = (id: string) => `puzzles/${encodeURIComponent(id)}`;

export const myProgress = () => insist(() => call<Progress>("GET", "progress"));

/** `skip` are puzzles that are not to be next. */
export const myShelves = (skip: string[] = []) =>
  insist(() => call<Shelves>("GET", `puzzles?skip=${encodeURIComponent(skip.join())}`));

export const getPuzzle = (id: string) => insist(() => call<Puzzle>("GET", pathOf(id)));

export const attemptPuzzle = (id: string, moves: string[]) =>
  insist(() => call<JudgedAttempt>("POST", `${pathOf(id)}/attempt`, undefined, { moves }, COACH_PATIENCE_MS));

export const solutionOf = (id: string, moves: string[]) =>
  insist(() => call<Solution>("POST", `${pathOf(id)}/solution`, undefined, { moves }, COACH_PATIENCE_MS));
