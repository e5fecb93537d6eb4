/** What the coach says of the decision on show, and which of its turns the user is looking at. */

import { useState } from "preact/hooks";
import type { HintedLine, Plan } from "../../api/answers.generated";
import { t } from "../../i18n/phrases";
import type { Cursor } from "./cursor";
import { ownTurns, rankOf, startOf } from "./decisions";
import { type Thinking, useThinking } from "./thinking";
import type { Node } from "./tree";

export interface Counsel extends Thinking {
  /** Where the turns start. */
  start: Node;
  turns: HintedLine[];
  /** The rank of the open turn, and of the one to compare with the best. */
  shown: number;
  rival: number;
  /** The turn that the user has asked to see on the board. */
  pointed?: HintedLine;
  plan?: Plan;
  show(rank: number): void;
  tagOf(rank: number): string | undefined;
}

export function useCounsel(cursor: Cursor, wanted: boolean): Counsel {
  const { node } = cursor;
  const start = startOf(node);
  const own = ownTurns(start, cursor.line.value);
  const thinking = useThinking(
    start,
    own.map(({ moves }) => moves),
    wanted,
  );
  const [choice, setChoice] = useState<{ start: Node; moves: string[] }>();

  const turns = thinking.thought?.analysed.turns ?? [];
  const chosen = rankOf(turns, node === choice?.start ? choice.moves : undefined);
  const mine = rankOf(turns, own[0]?.moves);
  const shown = chosen >= 0 ? chosen : Math.max(0, node === start ? 0 : mine);
  return {
    ...{ ...thinking, start, turns, shown },
    rival: shown || Math.max(1, mine),
    pointed: turns[chosen],
    plan: turns[shown]?.plan ?? thinking.thought?.analysed.plan ?? undefined,
    show(rank) {
      const moves = turns[rank]?.moves;
      if (node !== start) cursor.visit(start);
      setChoice(moves && rank !== chosen ? { start, moves } : undefined);
    },
    tagOf(rank) {
      const same = own.filter(({ moves }) => rankOf(turns, moves) === rank);
      return same.some(({ recorded }) => recorded) ? t.plans.recorded() : same[0] && t.plans.own();
    },
  };
}
