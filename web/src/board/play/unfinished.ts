/** A move that is half put together outlives a reload: this browser keeps one for each game. */

import { remembered } from "../../browser/storage";
import type { Moment } from "../props";
import type { Selection } from "./selection";
import type { Target } from "./targets";
import type { Leg, Way } from "./ways";

export interface Unfinished {
  picked: number[];
  aimed: Target | null;
  goals: string[];
  /** Moves, by their text. */
  staged?: string;
  placement?: string;
  legs: Leg[];
  ways: Way[];
}

const kept = remembered<Record<string, Unfinished & { at: string }>>(
  "unfinished",
  {},
  (value) =>
    value instanceof Object &&
    Object.values(value).every((each) =>
      [each?.picked, each?.goals, each?.legs, each?.ways].every(Array.isArray),
    ),
);

/** Null when nothing has been clicked. A warning that was shown is to be shown again. */
export function unfinishedOf(selection: Selection): Unfinished | null {
  const [proposal, staged] = [selection.proposal.value, selection.staged.value];
  if (!selection.canGoBack && (!staged || staged.kind === "end")) return null;
  return {
    picked: selection.picked.value,
    aimed: selection.aimed.value,
    goals: selection.goals.value,
    staged: staged?.kind === "end" ? undefined : staged?.move,
    placement: proposal?.placement?.move,
    legs: proposal?.legs.value ?? [],
    ways: proposal?.ways.value ?? [],
  };
}

export function recall({ game, at }: Moment): Unfinished | undefined {
  const unfinished = kept.peek()[game];
  return unfinished?.at === at ? unfinished : undefined;
}

export function remember({ game, at }: Moment, unfinished: Unfinished | null): void {
  const { [game]: before, ...others } = kept.peek();
  if (unfinished) kept.value = { ...others, [game]: { ...unfinished, at } };
  else if (before) kept.value = others;
}
