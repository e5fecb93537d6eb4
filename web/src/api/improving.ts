/** A player's progress, puzzles and lessons. Each request is safe to repeat. */
import type { Course, JudgedAttempt, Progress, Puzzle, Shelves, Solution } from "./answers.generated";
import { insist } from "./client";

export type Backlog = Pick<Shelves, "reviewing" | "paused">;

const COACH_PATIENCE = { patience: 120_000 };

const pathOf = (id: string) => `puzzles/${encodeURIComponent(id)}`;

export const myProgress = () => insist<Progress>("GET", "progress");

/** `skip` are puzzles that are not to be next. */
export const myShelves = (skip: string[] = []) =>
  insist<Shelves>("GET", `puzzles?skip=${encodeURIComponent(skip.join())}`);

export const myCourse = () => insist<Course>("GET", "lessons");

export const getPuzzle = (id: string) => insist<Puzzle>("GET", pathOf(id));

export const attemptPuzzle = (id: string, moves: string[]) =>
  insist<JudgedAttempt>("POST", `${pathOf(id)}/attempt`, { moves }, COACH_PATIENCE);

export const solutionOf = (id: string, moves: string[]) =>
  insist<Solution>("POST", `${pathOf(id)}/solution`, { moves }, COACH_PATIENCE);
