/** Makes moves in a tree: the user's, chance's and the bots'. */

import { batch, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { type Change, correctTree } from "../../api/analyses";
import type { Bot, LineEnd, LinePlayed, LineStep, TreeMove } from "../../api/answers.generated";
import { botOn, endOf, playOn, previewOn, withCards } from "../../api/lines";
import type { BoardActions } from "../../board/props";
import { t } from "../../i18n/phrases";
import { attempt } from "../../ui/load";
import { tell } from "../../ui/Toasts";
import type { Cursor } from "./cursor";
import { knownDice, rolled, rollOf } from "./dice";
import type { Keeper } from "./keeper";
import { type Amendment, countGuesses, dealAt, LIMITS, type Node, pathTo, recordAt, tipOf } from "./tree";

/** A slider passes many positions that nobody will play from. */
const SETTLE_MS = 70;
const RETRY_MS = 3_000;

export type Span = "turn" | "round" | "game";

const endsTurn = ({ events }: LineStep) =>
  events.some(({ type }) => ["end", "choose", "keep"].includes(type));

/** The turn stays open if the moves leave a question, or turn up a card that may have to be named. */
async function playAndEnd(record: string, moves: string[]): Promise<LinePlayed> {
  const { steps, ...played } = await playOn(record, moves, true);
  const canEnd = played.end.options?.moves.some(({ kind }) => kind === "end");
  if (!canEnd || steps.some(({ cards }) => cards)) return { steps, ...played };
  const ended = await playOn(played.record, ["end"], true);
  return { ...ended, steps: [...steps, ...ended.steps] };
}

export class Mover {
  /** Set while the bots play. */
  readonly run = signal<object | null>(null);
  /** Set from "Correct" until the correction is made. */
  readonly correcting = signal(false);
  /** The last move of the latest correction. */
  corrected?: Node;
  private readonly ends = new WeakMap<Node, LineEnd>();
  private readonly loaded = signal(0);

  constructor(
    private readonly cursor: Cursor,
    private readonly keeper: Keeper,
  ) {}

  /** A real game is being followed, and is not over. */
  get isRecording(): boolean {
    const { tree } = this.cursor;
    void tree.changes.value;
    return this.keeper.recording.value && tipOf(tree.root).position.phase !== "over";
  }

  /** Whether another move after this node corrects the line, rather than starting a variation. */
  corrects(node: Node): boolean {
    const isWaitedFor = !node.children.length && this.cursor.tree.waitingAt(node).length > 0;
    return isWaitedFor || (node.children.length > 0 && (this.correcting.value || this.isRecording));
  }

  /** What can be done at a node, once that is known. */
  endAt(node: Node): LineEnd | undefined {
    void this.loaded.value;
    return this.ends.get(node);
  }

  async load(node: Node): Promise<LineEnd> {
    const end = this.ends.get(node) ?? (await endOf(recordAt(node), true));
    if (this.ends.has(node)) return this.ends.get(node) ?? end;
    this.ends.set(node, end);
    if (node === this.cursor.node) this.loaded.value++;
    return end;
  }

  actionsAt(node: Node): BoardActions {
    const isAtTable = this.isRecording && !this.corrects(node);
    return {
      play: (moves) => this.enter(node, moves),
      isRecording: this.keeper.recording.value,
      playAndEnd: isAtTable ? (moves) => this.grown(node, playAndEnd(recordAt(node), moves)) : undefined,
      preview: (moves) => attempt(previewOn(recordAt(node), moves)),
      undo: node.parent ? () => this.takeBack() : undefined,
      restartTurn: node.parent ? () => this.cursor.goTo(this.cursor.stops.turnBack) : undefined,
    };
  }

  play(from: Node, moves: string[]): Promise<boolean> {
    return this.grown(from, playOn(recordAt(from), moves, true));
  }

  private async grown(from: Node, asked: Promise<LinePlayed>): Promise<boolean> {
    const stood = this.cursor.node;
    const played = await attempt(asked);
    return Boolean(played && this.grow(from, played, stood));
  }

  /** The user's own moves on the board, which may be a correction. */
  async enter(from: Node, moves: string[]): Promise<boolean> {
    const line = pathTo(tipOf(from)).slice(from.number);
    const isKnown = moves.every((move, at) => line[at]?.move === move);
    if (isKnown || !this.corrects(from)) return this.play(from, moves);
    return Boolean(await attempt(this.correct({ after: from.id, moves })));
  }

  /** The board goes to where the later moves stop. */
  async correct(change: Change): Promise<Node> {
    return this.amend(
      () => this.asking(change),
      "correction",
      (node) => {
        this.corrected = node;
        this.correcting.value = false;
        return tipOf(node);
      },
    );
  }

  /** Names cards, players or goals. The board stays, unless its move no longer fits. */
  async nameThings(change: Change): Promise<void> {
    const { tree } = this.cursor;
    await this.amend(
      () => this.asking(change),
      "naming",
      (_, stood) => {
        const nodes = new Map(tree.nodes.map((node) => [node.id, node]));
        return stood.map(({ id }) => nodes.get(id)).findLast(Boolean) ?? tree.root;
      },
    );
  }

  /** False where other cards start a variation, since these were really drawn and the line goes on. */
  namesInPlace(node: Node): boolean {
    const isOpen = !node.parent || (!node.recorded && !node.children.length);
    return isOpen || countGuesses(node) > 0 || this.correcting.value || this.isRecording;
  }

  async name(node: Node, cards: Record<string, string>): Promise<void> {
    if (!node.parent || this.namesInPlace(node)) await this.nameThings({ at: node.id, cards });
    else this.grow(node.parent, await withCards(recordAt(node), cards), node, true);
  }

  /** Takes back the latest deletion, and returns to where it was made. */
  async putBack(): Promise<void> {
    const { tree } = this.cursor;
    const deletion = tree.restorable;
    if (!deletion) return;
    let stood = 0;
    const ask = () => {
      const whole = tree.withDeleted(deletion);
      stood = whole.stood;
      return { moves: whole.moves };
    };
    await this.amend(ask, "restoring", () => {
      tree.deletions.value = tree.deletions.value.filter((other) => other !== deletion);
      return tree.find(stood) ?? tree.find(deletion.parent) ?? tree.root;
    });
  }

  private asking(change: Change) {
    return { moves: this.cursor.tree.toSave(), change };
  }

  private async amend(
    ask: () => { moves: TreeMove[]; change?: Change },
    kind: Amendment,
    destination: (amended: Node, stood: Node[]) => Node,
  ): Promise<Node> {
    const { cursor } = this;
    const { tree } = cursor;
    for (;;) {
      const changes = tree.changes.peek();
      const amended = await correctTree({ deal: dealAt(tree.root), ...ask() });
      // The answer would undo whatever has been changed meanwhile.
      if (changes !== tree.changes.peek()) continue;
      return batch(() => {
        const stood = pathTo(cursor.node);
        tree.amend(amended, kind, cursor.node);
        const node = tree.find(amended.at) ?? tree.root;
        cursor.land(destination(node, stood));
        return node;
      });
    }
  }

  async letPlay(bot: Bot, span: Span): Promise<void> {
    const run = {};
    this.run.value = run;
    await attempt(this.playOn(bot, span, run));
    if (this.run.value === run) this.stop();
  }

  stop = (): void => {
    this.run.value = null;
  };

  private async playOn(bot: Bot, span: Span, run: object): Promise<void> {
    let node = this.cursor.node;
    const { round } = node.position;
    while (node.position.phase !== "over") {
      const { to_roll } = await this.load(node);
      const roll = () => rollOf(knownDice(this.cursor.tree, node, to_roll) ?? rolled(to_roll));
      const played = await (to_roll.length
        ? playOn(recordAt(node), [roll()], true)
        : botOn(recordAt(node), bot, true));
      const next = this.run.value === run && node === this.cursor.node && this.grow(node, played, node);
      if (!next) return;
      node = next;
      if (span === "turn" && played.steps.some(endsTurn)) return;
      if (span === "round" && node.position.round > round) return;
    }
  }

  /** The board follows, unless the user has gone elsewhere since it `stood` there. */
  private grow(from: Node, { steps, end }: LinePlayed, stood: Node, named = false): Node | null {
    const { cursor } = this;
    if (!cursor.tree.holds(from)) return null;
    return batch(() => {
      const node = cursor.tree.add(from, steps, named);
      if (!node) {
        tell(t.analysis.full(LIMITS), "error");
        return null;
      }
      // A move that was there already may have turned up other cards.
      if (node.deal === steps.at(-1)?.deal && !this.ends.has(node)) this.ends.set(node, end);
      const events = pathTo(node)
        .slice(from.number)
        .flatMap((each) => each.events);
      if (cursor.node === stood) cursor.visit(node, from === stood ? events : undefined, true);
      return node;
    });
  }

  /** The last move of a line of one's own goes. Any other stays, to be stepped to again. */
  private takeBack(): void {
    const { node, tree } = this.cursor;
    const chosen = pathTo(node).findLast(({ forced }) => !forced);
    const before = chosen?.parent;
    if (!before) return;
    batch(() => {
      this.cursor.visit(before);
      const isLast = !node.children.length && !tree.waitingAt(node).length;
      if (isLast && !chosen.recorded && !chosen.comment && !node.comment) tree.prune(before, [chosen]);
    });
  }
}

/** Asks for the options where the board has come to rest, and then for those a step further. */
export function useEnd(mover: Mover, cursor: Cursor, wanted: boolean): LineEnd | undefined {
  const { node } = cursor;
  useEffect(() => {
    if (!wanted) return;
    let timer = 0;
    let isHere = true;
    async function load(isFirst: boolean) {
      const end = await (isFirst ? attempt(mover.load(node)) : mover.load(node).catch(() => null));
      if (!isHere) return;
      const next = cursor.line.value[node.number];
      if (!end) timer = setTimeout(() => load(false), RETRY_MS);
      else if (next) mover.load(next).catch(() => {});
    }
    timer = setTimeout(() => load(true), SETTLE_MS);
    return () => {
      isHere = false;
      clearTimeout(timer);
    };
  }, [node, wanted]);
  return wanted ? mover.endAt(node) : undefined;
}
