/** A journey or a set of trades: put together, previewed by the server, and only then committed. */
import { batch, signal } from "@preact/signals";
import type { Options, Outcome, Position, Preview, Route } from "../../api/story";
import { type OptionOf, ofKind } from "./targets";

/** What one click added. On a journey it follows `route`, one of the `ways` to the same place. */
export interface Leg {
  moves: string[];
  route?: Route;
  ways?: Route[];
}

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

export function draftKind({ pending }: Position) {
  const kind = pending[0]?.kind;
  if (kind === "trade") return "trades";
  return kind === "paid_journey" || kind === "free_journey" || kind === "posts" ? "journey" : null;
}

/** The ways to a place: single steps first, since a click on a neighbour means that road, then the cheapest. */
export function waysTo(place: string, { moves, routes }: Options): Route[] {
  const known = routes.filter(({ from, to }) => to === place && from !== to);
  const steps = ofKind(moves, "step")
    .filter(({ to }) => to === place)
    .map(
      ({ move, from, to, fare, toll }) =>
        known.find((route) => route.moves.join() === move) ?? {
          ...{ from, to, fare },
          ...{ path: [to], moves: [move], tolls: toll, posts: [] },
        },
    );
  return [...new Set([...steps, ...known])];
}

export class Draft {
  readonly legs = signal<Leg[]>([]);
  readonly now;
  readonly kind;

  constructor(
    readonly origin: Preview,
    private readonly preview: (moves: string[]) => Promise<Preview | null>,
    /** The dice that open it. Left out when the game itself is asking. */
    readonly placement?: OptionOf<"place">,
  ) {
    this.now = signal(origin);
    this.kind = draftKind(origin.position);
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

  /** The ways there from the draft's end or, failing that, from its start. */
  reach(place: string): { ways: Route[]; kept: Leg[] } {
    const legs = this.legs.value;
    if (this.relocating) return { ways: [], kept: legs };
    const onward = this.underWay ? waysTo(place, this.now.value.options) : [];
    if (onward.length || legs.at(-1)?.route?.to === place) return { ways: onward, kept: legs };
    return { ways: waysTo(place, this.origin.options), kept: [] };
  }

  async go(ways: Route[], kept: Leg[], route = ways[0]): Promise<void> {
    if (route) await this.rewrite([...kept, { moves: route.moves, route, ways }]);
  }

  add = (...moves: string[]) =>
    this.rewrite([...this.legs.value, ...moves.map((move) => ({ moves: [move] }))]);

  async rewrite(legs: Leg[]): Promise<void> {
    const moves = [...this.origin.moves, ...legs.flatMap((leg) => leg.moves)];
    const now = legs.length ? await this.preview(moves) : this.origin;
    if (!now) return;
    batch(() => {
      this.legs.value = legs;
      this.now.value = now;
    });
  }
}
