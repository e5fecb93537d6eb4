/** A decision is a turn up to its end, a roll or a draw: what the coach judges as one. */
import type { HintedLine } from "../../api/answers.generated";
import { isRoll } from "./dice";
import { type Node, pathTo } from "./tree";

const CLOSING = ["end", "turn", "round", "draw", "refill", "roll"];

/** A turn that the tree has. It may stop halfway. */
export interface OwnTurn {
  moves: string[];
  recorded: boolean;
}

function closes({ parent, seat, events, position }: Node): boolean {
  return (
    !parent ||
    position.to_move !== seat ||
    position.phase !== parent.position.phase ||
    position.pending[0]?.kind === "roll" ||
    events.some(({ type }) => CLOSING.includes(type))
  );
}

/** Where the decision that is under way at the node began. */
export function startOf(node: Node): Node {
  let start = node;
  while (start.parent && !closes(start)) start = start.parent;
  return start;
}

/** The ways in which the tree goes on from a decision's start. That of `line` comes first. */
export function ownTurns(start: Node, line: Node[]): OwnTurn[] {
  const lasts = (node: Node): Node[] =>
    closes(node) || !node.children.length ? [node] : node.children.flatMap(lasts);
  const isOnLine = (node: Node) => Number(line[node.number - 1] === node);
  return start.children
    .filter((child) => !isRoll(child))
    .flatMap(lasts)
    .sort((a, b) => isOnLine(b) - isOnLine(a))
    .map((last) => ({
      moves: pathTo(last)
        .slice(start.number)
        .map(({ move }) => move),
      recorded: Boolean(last.recorded),
    }));
}

/** The coach finishes a turn that was left halfway. */
export function rankOf(turns: HintedLine[], moves: string[] | undefined): number {
  if (!moves) return -1;
  const exact = turns.findIndex((turn) => turn.moves.join() === moves.join());
  return exact >= 0 ? exact : turns.findIndex((turn) => moves.every((move, at) => turn.moves[at] === move));
}
