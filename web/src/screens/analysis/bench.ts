/** What an opened game is worked on with. */
import type { StoredGame } from "../../api/table";
import { recall } from "../../board/play/unfinished";
import type { Moment } from "../../board/props";
import { spotAsked } from "./address";
import { Cursor } from "./cursor";
import { keepDeletions } from "./deletions";
import { Keeper } from "./keeper";
import { Mover } from "./mover";
import { type Opened, openGame } from "./open";
import { Tree } from "./tree";

function benchOf(opened: Opened) {
  const [tree, asked] = [new Tree(opened.start, opened.branches), spotAsked()];
  const [cursor, keeper] = [new Cursor(tree), new Keeper(opened, tree)];
  keepDeletions(tree, keeper);
  cursor.goAlong(asked.moves, asked.variation);
  return { opened, asked, tree, cursor, keeper, mover: new Mover(cursor, keeper), arrival: cursor.node };
}

export type Bench = ReturnType<typeof benchOf>;

export const momentOf = ({ keeper, cursor: { node } }: Bench): Moment => ({
  game: `analysis ${keeper.stored.value.id}`,
  at: `${node.id} ${node.move}`,
});

export async function openBench(stored: StoredGame): Promise<Bench> {
  const bench = benchOf(await openGame(stored));
  // The board then first shows with the move that was half made. It asks again itself if this fails.
  if (recall(momentOf(bench))) await bench.mover.load(bench.cursor.node).catch(() => {});
  return bench;
}
