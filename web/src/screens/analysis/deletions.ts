/** This browser keeps what was last deleted from the user's analyses, so that it can be put back another day. */
import { effect } from "@preact/signals";
import { remembered } from "../../browser/storage";
import type { Keeper } from "./keeper";
import type { Deletion, Tree } from "./tree";

const MOST_KEPT = 20;

/** The latest comes last. */
const kept = remembered<(Deletion & { analysis: string })[]>(
  "deletions",
  [],
  (value) => Array.isArray(value) && value.every((each) => Array.isArray(each?.moves)),
);

export function keepDeletions(tree: Tree, keeper: Keeper): void {
  tree.deletions.value = kept.peek().filter(({ analysis }) => analysis === keeper.stored.peek().id);
  effect(() => {
    // Until the change is saved, a reload would bring back the tree as it was.
    if (keeper.version.value === null || !keeper.isSaved.value) return;
    const analysis = keeper.stored.value.id;
    const own = tree.deletions.value.map((deletion) => ({ ...deletion, analysis }));
    const others = kept.peek().filter((deletion) => deletion.analysis !== analysis);
    if (others.length < kept.peek().length || own.length) kept.value = [...others, ...own].slice(-MOST_KEPT);
  });
}
