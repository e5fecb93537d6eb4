/** A game's moves and their variations. A node is a move, with the position after it. */

import { signal } from "@preact/signals";
import type { AnalysisStart } from "../../api/analyses";
import type { AmendedAnalysis, Branch, LineStep, TreeMove, WaitingMove } from "../../api/answers.generated";

/** As the server has them: see docs/players/analysis.md. */
export const LIMITS = { moves: 5000, deals: 300, comment: 2000, comments: 50_000 };

export interface Node extends LineStep {
  id: number;
  parent: Node | null;
  /** The first goes on with the line, and the others start variations. */
  children: Node[];
  recorded?: boolean;
  comment?: string;
}

export type Amendment = "correction" | "naming" | "restoring";

/** Moves that can be put back. They have no positions, so that a browser can store them. */
export interface Deletion {
  /** The id of the move that they followed, and its number, since an id can be given out again. */
  parent: number;
  number: number;
  /** Among the parent's children. Left out, they come last. */
  place?: number;
  moves: WaitingMove[];
  /** The id of the move that was on show. */
  stood: number;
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

export function dealAt(node: Node): string {
  let at = node;
  while (!at.deal && at.parent) at = at.parent;
  return at.deal ?? "";
}

export const recordAt = (node: Node) =>
  dealAt(node) +
  pathTo(node)
    .map(({ seat, move }) => `${seat} ${move}\n`)
    .join("");

/** The contracts of a line that were drawn at random. A header writes them as "C12?". */
export const guessesAt = (node: Node): string[] =>
  dealAt(node)
    .replace(/^name .*/gm, "")
    .match(/\w+(?=\?)/g) ?? [];

export const countGuesses = ({ cards = [] }: Node) => cards.filter((card) => card.endsWith("?")).length;

/** The first move of the variation that the node is in. None on the main line. */
export const variationOf = (node: Node) => pathTo(node).findLast((each) => each.parent?.children[0] !== each);

function rootOf({ start, opening, deal, cards }: AnalysisStart): Node {
  const step = { number: 0, seat: 0, move: "", kind: "end", events: opening, position: start } as const;
  return { ...step, id: 0, parent: null, children: [], deal, cards };
}

export class Tree {
  readonly changes = signal(0);
  root: Node;
  names: string[] = [];
  /** The moves that no longer fit since a correction, and those after them. Parents come first. */
  private waiting: WaitingMove[] = [];
  /** The latest comes last. */
  readonly deletions = signal<Deletion[]>([]);
  /** It holds until the next change. `undo` returns where the board stood before it. */
  private correction?: { changes: number; undo(): Node };
  private lastId = 0;

  constructor(start: AnalysisStart, branches: Branch[]) {
    this.root = rootOf(start);
    this.link(start, branches);
  }

  /** A branch without a position is a move that the tree has already. */
  private link({ deal, names, waiting }: AnalysisStart, branches: AmendedAnalysis["tree"], old: Node[] = []) {
    const kept = new Map(old.map((node) => [node.id, node]));
    const nodes = new Map([[0, Object.assign(this.root, { deal, children: [] }) as Node]]);
    for (const branch of branches) {
      const parent = nodes.get(branch.parent) ?? this.root;
      const known = "position" in branch ? { ...branch } : (kept.get(branch.id) as Node);
      const node: Node = Object.assign(known, { parent, deal: branch.deal, children: [] });
      parent.children.push(node);
      nodes.set(node.id, node);
    }
    Object.assign(this, { names, waiting });
    this.lastId = Math.max(this.lastId, ...nodes.keys(), ...waiting.map(({ id }) => id));
  }

  /** Takes up what the server has made of a correction. */
  amend(amended: AmendedAnalysis, kind: Amendment, stood: Node): void {
    const { root, names, waiting } = this;
    const nodes = family(root);
    const links = nodes.map(({ parent, children, deal }) => ({ parent, children, deal }));
    if (amended.has_new_start) this.root = rootOf(amended);
    this.link(amended, amended.tree, nodes);
    const changes = ++this.changes.value;
    const undo = () => {
      for (const [at, node] of nodes.entries()) Object.assign(node, links[at]);
      Object.assign(this, { root, names, waiting });
      return stood;
    };
    this.correction = kind === "correction" ? { changes, undo } : undefined;
    // What was deleted may not fit any more, and must then not hold up the lines beside it.
    if (kind !== "restoring")
      this.deletions.value = this.deletions.value.map(({ place: _, ...rest }) => rest);
  }

  get canUndoCorrection(): boolean {
    return this.changes.value === this.correction?.changes;
  }

  undoCorrection(): Node | undefined {
    const stood = this.canUndoCorrection ? this.correction?.undo() : undefined;
    this.changes.value++;
    return stood;
  }

  find(id: number): Node | undefined {
    return family(this.root).find((node) => node.id === id);
  }

  /** The moves that wait to follow the node. */
  waitingAt(node: Node): WaitingMove[] {
    return this.waiting.filter(({ parent }) => parent === node.id);
  }

  /** How many moves these are, with all that follow them. */
  sizeOf(firsts: (Node | WaitingMove)[]): number {
    const ids = firsts.flatMap((first) =>
      ("children" in first ? family(first) : [first]).map(({ id }) => id),
    );
    return ids.length + this.waitingAfter(ids).length;
  }

  private waitingAfter(ids: number[]): WaitingMove[] {
    const reached = new Set(ids);
    return this.waiting.filter(({ id, parent }) => reached.has(parent) && reached.add(id));
  }

  comment(node: Node, text: string): void {
    node.comment = text;
    this.changes.value++;
  }

  get nodes(): Node[] {
    return family(this.root).slice(1);
  }

  get mainLine(): Node[] {
    return pathTo(tipOf(this.root));
  }

  /** For trying moves that are not to be kept. */
  mainLineCopy(): Tree {
    const { position: start, events: opening, deal = "", cards = [] } = this.root;
    const branches = this.mainLine.map((node) => ({
      ...node,
      parent: node.parent?.id ?? 0,
      recorded: true as const,
    }));
    return new Tree({ start, opening, deal, cards, names: this.names, waiting: [] }, branches);
  }

  holds(node: Node): boolean {
    const path = pathTo(node);
    return (
      (path[0]?.parent ?? node) === this.root && path.every((each) => each.parent?.children.includes(each))
    );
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

  /** Some of the moves after a node go, with all that follows them. */
  prune(parent: Node, gone: (Node | WaitingMove)[]): void {
    parent.children = parent.children.filter((child) => !gone.includes(child));
    this.waiting = this.waiting.filter((move) => !gone.includes(move));
    this.changes.value++;
  }

  /** The same, so that they can be put back, whatever is added meanwhile. */
  delete(parent: Node, gone: (Node | WaitingMove)[], stood: Node): void {
    const made = gone.flatMap((first) => ("children" in first ? family(first) : []));
    const firsts = [
      ...made.map(({ id, parent, seat, move, cards = [], recorded = false, comment = "" }) => ({
        ...{ id, seat, move, cards, recorded, comment },
        parent: parent?.id ?? 0,
      })),
      ...this.waiting.filter((move) => gone.includes(move)),
    ];
    const moves = [...firsts, ...this.waitingAfter(firsts.map(({ id }) => id))];
    const place = made[0] && parent.children.indexOf(made[0]);
    const deletion = { parent: parent.id, number: parent.number, place, moves, stood: stood.id };
    this.deletions.value = [...this.deletions.value, deletion];
    this.prune(parent, gone);
  }

  /** The latest deletion that can be put back. */
  get restorable(): Deletion | undefined {
    void this.changes.value;
    return this.deletions.value.findLast(
      ({ parent, number, moves }) =>
        this.find(parent)?.number === number && this.toSave().length + moves.length <= LIMITS.moves,
    );
  }

  /** All moves, with the deleted ones waiting for the server to make them again, and the new id of `stood`. */
  withDeleted({ parent, place = Number.POSITIVE_INFINITY, moves, stood }: Deletion) {
    const all = this.toSave();
    const deleted = new Set(moves.map(({ id }) => id));
    const shift = all.some(({ id }) => deleted.has(id)) ? this.lastId : 0;
    const renamed = (id: number) => (deleted.has(id) ? id + shift : id);
    const back = moves.map(({ misfit: _, ...move }) => ({
      ...{ ...move, waiting: true },
      ...{ id: renamed(move.id), parent: renamed(move.parent) },
    }));
    const next = all.filter((move) => move.parent === parent)[place];
    return { moves: all.toSpliced(next ? all.indexOf(next) : all.length, 0, ...back), stood: renamed(stood) };
  }

  toSave(): TreeMove[] {
    const made = this.nodes.map(({ id, parent, move, deal, recorded, comment }) => ({
      ...{ id, move, deal, recorded, comment },
      parent: parent?.id ?? 0,
    }));
    const waiting = this.waitingAfter([0, ...made.map(({ id }) => id)]);
    return [...made, ...waiting.map(({ misfit: _, ...move }) => ({ ...move, waiting: true }))];
  }

  private hasRoomFor(steps: LineStep[]): boolean {
    const all = [...this.toSave(), ...steps];
    return all.length <= LIMITS.moves && all.filter(({ deal }) => deal).length <= LIMITS.deals;
  }
}
