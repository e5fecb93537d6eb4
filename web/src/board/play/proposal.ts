/** A journey or a set of trades: put together, previewed by the server, and only then committed. */

import { batch, signal } from "@preact/signals";
import type { Option, Options, Outcome, Position, Preview } from "../../api/answers.generated";
import { type OptionOf, ofKind } from "./targets";
import { type Leg, legsOf, MOST_WAYS, movesOf, rankWays, type Way, waysTo } from "./ways";

const NOTHING: Outcome = {
  moves: [],
  events: [],
  reveals: null,
  fee: 0,
  fare: 0,
  tolls: {},
  paid: {},
  gained: {},
  posts: [],
  relocations: 0,
};

/** The game as it stands, as the preview of no moves. */
export function present(position: Position, options: Options): Preview {
  const canStop = ofKind(options.moves, "stop").length > 0;
  return { ...NOTHING, position, options, stopped: canStop ? { ...NOTHING, moves: ["stop"] } : null };
}

export function proposalKind({ pending }: Position) {
  const kind = pending[0]?.kind;
  if (kind === "trade") return "trades";
  return kind === "paid_journey" || kind === "free_journey" || kind === "posts" ? "journey" : null;
}

export const opensProposal = (option: Option) =>
  option.kind === "place" && Boolean(option.up_to) && option.space !== "contracts";

export class Proposal {
  readonly legs = signal<Leg[]>([]);
  /** All that the last click could have meant. */
  readonly ways = signal<Way[]>([]);
  readonly now;
  readonly kind;

  constructor(
    readonly origin: Preview,
    private readonly preview: (moves: string[]) => Promise<Preview | null>,
    /** The dice that open it. Left out when the game itself is asking. */
    readonly placement?: OptionOf<"place">,
  ) {
    this.now = signal(origin);
    this.kind = proposalKind(origin.position);
  }

  get task() {
    return this.now.value.position.pending[0];
  }

  /** False once it has ended by itself: a `stop` would then give up the free steps that it earned. */
  get underWay(): boolean {
    const placed = this.now.value.events.some((event) => event.type === "post");
    return this.task?.kind === this.origin.position.pending[0]?.kind && !placed && !this.relocating;
  }

  get relocating(): boolean {
    return this.task?.kind === "posts";
  }

  /** What confirming would do. Null until the first step or trade, where one must be made. */
  get outcome(): Outcome | null {
    return this.underWay ? this.now.value.stopped : this.now.value;
  }

  /** The ways to a place, from the proposal's end or from its start: the likeliest meaning first. */
  reach(place: string): Way[] {
    const legs = this.legs.value;
    if (this.relocating) return [];
    const onward = this.underWay ? waysTo(place, this.now.value.options, legs) : [];
    if (!legs.length || legs.at(-1)?.route?.to === place) return onward.slice(0, MOST_WAYS);
    return rankWays(onward, waysTo(place, this.origin.options));
  }

  async go(ways: Way[], way = ways[0]): Promise<void> {
    if (way) await this.rewrite(legsOf(way), ways);
  }

  add = (...moves: string[]) =>
    this.rewrite([...this.legs.value, ...moves.map((move) => ({ moves: [move] }))]);

  async rewrite(legs: Leg[], ways: Way[] = []): Promise<void> {
    const now = legs.length ? await this.preview([...this.origin.moves, ...movesOf(legs)]) : this.origin;
    if (!now) return;
    batch(() => {
      this.legs.value = legs;
      this.ways.value = ways;
      this.now.value = now;
    });
  }
}
