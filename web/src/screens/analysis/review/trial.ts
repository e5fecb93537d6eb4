/** Working on one mistake. It happens in a copy of the main line, so that the game itself stays as it was. */
import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Bench } from "../bench";
import { Cursor } from "../cursor";
import { ownTurns, rankOf, startOf } from "../decisions";
import { Mover } from "../mover";
import { useThinking } from "../thinking";
import { type Node, pathTo } from "../tree";
import type { Mistake } from "./mistakes";
import type { Reviewing } from "./reviewing";

function scratchOf(bench: Bench, { moves }: Mistake) {
  const tree = bench.tree.mainLineCopy();
  const cursor = new Cursor(tree);
  cursor.goAlong(moves);
  return {
    ...{ tree, cursor, mover: new Mover(cursor, bench.keeper), start: cursor.node },
    /** The user's own turn. */
    attempt: signal<string[] | undefined>(undefined),
    /** How far the better line has been played. */
    tip: signal<Node | undefined>(undefined),
  };
}

export function useTrial(bench: Bench, { mistake, panel, replay }: Reviewing) {
  const scratch = useMemo(() => mistake && scratchOf(bench, mistake), [mistake?.moves, replay]);
  const { node } = scratch?.cursor ?? bench.cursor;
  const start = scratch?.start ?? node;
  const isAnswered = panel === "better";
  useLayoutEffect(() => scratch?.mover.stop, [scratch]);
  useLayoutEffect(() => {
    if (!scratch || isAnswered) return;
    const isMade = pathTo(node)[start.number]?.parent === start && startOf(node) !== start;
    scratch.attempt.value = isMade ? ownTurns(start, pathTo(node))[0]?.moves : undefined;
  }, [node, scratch, isAnswered]);
  useLayoutEffect(() => {
    if (isAnswered) scratch?.cursor.visit(start);
  }, [scratch, isAnswered]);

  const attempt = scratch?.attempt.value;
  const thinking = useThinking(start, attempt ? [attempt] : [], Boolean(scratch && (attempt || isAnswered)));
  if (!scratch || !mistake) return undefined;
  const turns = thinking.thought?.analysed.turns ?? [];
  const { cursor, mover, tip } = scratch;
  const isShown = isAnswered && node === start;
  return {
    ...{ ...scratch, mistake, isAnswered, thinking },
    /** The user's turn, as the coach has judged it. */
    tried: thinking.isBusy ? undefined : turns[rankOf(turns, attempt)],
    marked: isShown ? mistake.better.events : undefined,
    plan: (isShown && turns[rankOf(turns, mistake.better.moves)]?.plan) || undefined,
    /** The better turn at first, and then one more turn of the master's each time. */
    async stepOn() {
      cursor.visit(tip.value ?? start);
      if (tip.value) await mover.letPlay("master", "turn");
      else if (!(await mover.play(start, mistake.better.moves))) return;
      // The user may have gone elsewhere meanwhile.
      if (pathTo(cursor.node).includes(tip.value ?? cursor.node)) tip.value = cursor.node;
    },
  };
}

export type Trial = NonNullable<ReturnType<typeof useTrial>>;
