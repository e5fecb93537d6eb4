/** A game's moves and their variations. A node is a move, with the position after it. */
import { signal } from "@preact/signals";
import type { Branch, TreeMove } from "../../api/analyses";
import type { LineStep } from "../../api/lines";
import type { Replay } from "../../api/table";

/** As the server has them: see docs/analysis.md. */
export const LIMITS = { moves: 5000, deals: 300 };

export interface Node extends LineStep {
  id: number;
  parent: Node | null;
  /** The first goes on with the line, and the others start variations. */
  children: Node[];
  recorded?: boolean;
}

/** The moves that lead there. */
export function pathTo(node: Node): Node[] {
  const path = [];
  for (let at = node; at.parent; at = at.parent) path.push(at);
  return path.reverse();
}

export function tipOf(node: Node): Node {
  let tip = node;
  while (tip.children[0]) tip = tip.children[0];
  return tip;
}

/** The node and all that follows it, parents first. */
function family(node: Node): Node[] {
  const nodes = [node];
  for (const each of nodes) nodes.push(...each.children);
  return nodes;
}

function dealAt(node: Node): string {
  let at = node;
  while (!at.deal && at.parent) at = at.parent;
  return at.deal ?? "";
}

export const recordAt = (node: Node) =>
  dealAt(node) +
  pathTo(node)
    .map(({ seat, move }) => `${seat} ${move}\n`)
    .join("");

/** The first move of the variation that the node is in. None on the main line. */
export const variationOf = (node: Node) => pathTo(node).findLast((each) => each.parent?.children[0] !== each);

export class Tree {
  readonly root: Node;
  readonly changes = signal(0);
  private lastId = 0;

  constructor({ start, opening }: Pick<Replay, "start" | "opening">, deal: string, branches: Branch[]) {
    this.root = {
      id: 0,
      parent: null,
      children: [],
      number: 0,
      seat: 0,
      move: "",
      kind: "end",
      events: opening,
      position: start,
      deal,
    };
    const nodes = new Map([[0, this.root]]);
    for (const branch of branches) {
      const node = { ...branch, parent: nodes.get(branch.parent) ?? this.root, children: [] };
      node.parent.children.push(node);
      nodes.set(node.id, node);
      this.lastId = Math.max(this.lastId, node.id);
    }
  }

  get nodes(): Node[] {
    return family(this.root).slice(1);
  }

  get mainLine(): Node[] {
    return pathTo(tipOf(this.root));
  }

  holds(node: Node): boolean {
    return pathTo(node).every((each) => each.parent?.children.includes(each));
  }

  /**
   * Follows the moves that are there, and adds the others. A move that is there keeps the cards that it turned
   * up, unless they were `named`. Returns the last node, or null if there is no room.
   */
  add(from: Node, steps: LineStep[], named = false): Node | null {
    let node = from;
    let isNew = false;
    for (const [index, step] of steps.entries()) {
      const deal = step.deal === dealAt(node) ? undefined : step.deal;
      const twins = node.children.filter(({ move }) => move === step.move);
      let next = twins.find((twin) => twin.deal === deal) ?? (named ? undefined : twins[0]);
      if (!next) {
        if (!isNew && !this.hasRoomFor(steps.slice(index))) return null;
        next = { ...step, deal, id: ++this.lastId, parent: node, children: [] };
        node.children.push(next);
        isNew = true;
      }
      node = next;
    }
    if (isNew) this.changes.value++;
    return node;
  }

  /** The line through the node becomes the main one. */
  promote(node: Node): void {
    for (const each of pathTo(node)) {
      const siblings = each.parent?.children ?? [];
      siblings.unshift(...siblings.splice(siblings.indexOf(each), 1));
    }
    this.changes.value++;
  }

  /** Some of a node's children go, with all that follows them. Returns how to put them back. */
  prune(parent: Node, gone: Node[]): () => void {
    const set = (children: Node[]) => {
      parent.children = children;
      this.changes.value++;
    };
    const before = parent.children;
    set(before.filter((child) => !gone.includes(child)));
    return () => set(before);
  }

  /** One child takes the place of another. */
  replace(old: Node, by: Node): void {
    if (!old.parent) return;
    old.parent.children = old.parent.children
      .filter((child) => child !== by)
      .map((child) => (child === old ? by : child));
    this.changes.value++;
  }

  toSave(): TreeMove[] {
    return this.nodes.map(({ id, parent, move, deal, recorded }) => ({
      id,
      parent: parent?.id ?? 0,
      move,
      deal,
      recorded,
    }));
  }

  private hasRoomFor(steps: LineStep[]): boolean {
    const all = [...this.nodes, ...steps];
    return all.length <= LIMITS.moves && all.filter(({ deal }) => deal).length <= LIMITS.deals;
  }
}
