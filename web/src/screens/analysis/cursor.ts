/** Where the board stands in a tree, the line that it is walking, and its playback. */

import { batch, computed, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Happening } from "../../api/answers.generated";
import { STEP_MS, settings } from "../../browser/settings";
import { breaksOf } from "../../parts/log/line";
import { isCovered } from "../../ui/layers";
import { type Node, pathTo, type Tree, tipOf } from "./tree";

const NO_EVENTS: Happening[] = [];

interface Standpoint {
  node: Node;
  /** What led here from the position shown before, to animate. Empty after a jump. */
  events: Happening[];
  /** The user has just made that move. */
  isOwn?: boolean;
}

export class Cursor {
  readonly spot;
  readonly playing = signal(false);
  /** The moves before and after the node. Stepping back out of a variation, and forward, stays in it. */
  readonly line;
  private readonly heading;

  constructor(readonly tree: Tree) {
    this.spot = signal<Standpoint>({ node: tree.root, events: NO_EVENTS });
    this.heading = signal(tree.root);
    this.line = computed(() => {
      void tree.changes.value;
      const heading = this.heading.value;
      return pathTo(tipOf(tree.holds(heading) ? heading : this.spot.peek().node));
    });
  }

  get node(): Node {
    return this.spot.value.node;
  }

  /** Where each of the step buttons leads, in moves. */
  get stops() {
    const [moves, line] = [this.node.number, this.line.value];
    const breaks = breaksOf(line);
    return {
      turnBack: breaks.findLast((at) => at < moves) ?? 0,
      back: Math.max(0, moves - 1),
      forward: Math.min(moves + 1, line.length),
      turnForward: breaks.find((at) => at > moves) ?? line.length,
    };
  }

  /** Stops the playback too. */
  visit(node: Node, events = NO_EVENTS, isOwn = false): void {
    batch(() => {
      this.spot.value = { node, events, isOwn };
      this.playing.value = false;
      if (node.parent && this.line.value[node.number - 1] !== node) this.heading.value = node;
    });
  }

  /** After so many moves of this line. */
  goTo = (wanted: number): void => {
    const [line, { forward, turnForward }] = [this.line.value, this.stops];
    const moves = Math.max(0, Math.min(Math.trunc(wanted) || 0, line.length));
    const isStep = moves === forward || moves === turnForward;
    const events = isStep ? line.slice(this.node.number, moves).flatMap((step) => step.events) : NO_EVENTS;
    this.visit(line[moves - 1] ?? this.tree.root, events);
  };

  /** After so many moves of the main line, or of the line through the node with that id. */
  goAlong(moves: number, id?: number): void {
    batch(() => {
      this.heading.value = this.tree.nodes.find((node) => node.id === id) ?? this.tree.root;
      this.goTo(moves);
      this.visit(this.node);
    });
  }

  /** To the next or the previous of the variations that part here, or else at the last fork before. */
  sidestep(direction: 1 | -1): void {
    const branch = this.line.value
      .slice(0, this.node.number + 1)
      .findLast(({ parent }) => parent?.children[1]);
    const siblings = branch?.parent?.children ?? [];
    const other = branch && siblings.at((siblings.indexOf(branch) + direction) % siblings.length);
    if (other) this.visit(other);
  }

  /** Takes back the latest correction, and returns to where it was made. */
  undoCorrection = (): void =>
    batch(() => {
      const stood = this.tree.undoCorrection();
      if (stood) this.land(stood);
    });

  /** At a node of a tree that has just been rebuilt. */
  land(node: Node): void {
    batch(() => {
      this.heading.value = node;
      this.visit(node);
    });
  }

  togglePlay = (): void => {
    const wasPlaying = this.playing.value;
    if (this.node.number === this.line.value.length) this.goTo(0);
    this.playing.value = !wasPlaying && this.line.value.length > 0;
  };
}

export function usePlayback(cursor: Cursor): void {
  const [{ number: moves }, playing] = [cursor.node, cursor.playing.value];
  // Whatever a sheet offers, such as a link or a new game, is about the move that was on show.
  const covered = isCovered.value;
  useEffect(() => {
    if (!playing) return;
    if (covered) return void cursor.togglePlay();
    const step = () => {
      cursor.goTo(moves + 1);
      cursor.playing.value = moves + 1 < cursor.line.value.length;
    };
    const pace = STEP_MS[settings.speed.peek()] || STEP_MS.fast;
    const timer = setTimeout(() => isCovered.peek() || (cursor.playing.peek() && batch(step)), pace);
    return () => clearTimeout(timer);
  }, [playing, moves, covered]);
}
