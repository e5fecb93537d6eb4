/** What an opened game is worked on with. */
import { spotAsked } from "./address";
import { Cursor } from "./cursor";
import { Keeper } from "./keeper";
import { Mover } from "./mover";
import type { Opened } from "./open";
import { Tree } from "./tree";

export function benchOf(opened: Opened) {
  const [tree, asked] = [new Tree(opened.start, opened.branches), spotAsked()];
  const [cursor, keeper] = [new Cursor(tree), new Keeper(opened, tree)];
  cursor.goAlong(asked.moves, asked.variation);
  return { opened, asked, tree, cursor, keeper, mover: new Mover(cursor, keeper), arrival: cursor.node };
}

export type Bench = ReturnType<typeof benchOf>;
