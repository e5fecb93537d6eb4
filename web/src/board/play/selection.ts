/** What has been clicked so far in one decision, and which of the options still fit it. */

import { computed, signal } from "@preact/signals";
import type { Die, Option, Options, Position, Route } from "../../api/answers.generated";
import type { Proposal } from "./proposal";
import { diceOf, ofKind, optionsAt, parse, placesIn, type Target } from "./targets";
import { routesTo } from "./ways";

const NO_OPTIONS: Options = { moves: [], why_not: {}, why_not_with: {}, routes: [], only_end: false };

export class Selection {
  /** Places in the hand. */
  readonly picked = signal<number[]>([]);
  /** The target clicked, and the one under the pointer or the keyboard's focus. */
  readonly aimed = signal<Target | null>(null);
  readonly pointed = signal<Target | null>(null);
  /** A target that could not be played, and the dice that it was tried with. */
  readonly refused = signal<{ target: Target; dice: Die[] } | null>(null);
  /** The move that waits for the gold button. */
  readonly staged = signal<Option | null>(null);
  readonly goals = signal<string[]>([]);
  readonly proposal = signal<Proposal | null>(null);
  readonly live: boolean;
  readonly hand: Die[];
  /** The position's own options, whatever is proposed. */
  readonly given: Options;

  /** Where a paid journey can go, by the value of its dice. */
  protected readonly scouted = signal<Record<number, Options>>({});
  private readonly byTarget = new WeakMap<Options, Record<Target, Option[]>>();

  constructor(
    readonly position: Position,
    options: Options | null,
  ) {
    this.live = options !== null;
    this.given = options ?? NO_OPTIONS;
    this.hand = position.players[(position.to_move ?? 0) - 1]?.dice ?? [];
  }

  get options(): Options {
    return this.proposal.value?.now.value.options ?? this.given;
  }

  get dice(): Die[] {
    return this.diceAt(this.picked.value);
  }

  diceAt(places: number[]): Die[] {
    return places.toSorted().map((place) => this.hand[place] as Die);
  }

  /** What the game waits for: a phase, a proposal's kind, a task's kind, "action" or "end". */
  get asks(): string {
    return this.question.value;
  }

  private readonly question = computed((): string => {
    const { phase, pending, main_action_done } = this.position;
    if (!this.live) return "wait";
    if (phase === "choose" || phase === "keep") return phase;
    const canEnd = main_action_done || ofKind(this.given.moves, "end").length > 0;
    return this.proposal.value?.kind ?? pending[0]?.kind ?? (canEnd ? "end" : "action");
  });

  get canGoBack(): boolean {
    const proposal = this.proposal.value;
    if (proposal) return Boolean(proposal.placement || proposal.legs.value.length);
    return Boolean(this.picked.value.length || this.aimed.value || this.goals.value.length);
  }

  /** The options of a target that use `dice`, perhaps with others, or that need no dice at all. */
  fitting(target: Target, dice: readonly Die[] = this.dice): Option[] {
    const { options } = this;
    const known = this.byTarget.get(options) ?? {};
    this.byTarget.set(options, known);
    known[target] ??= optionsAt(target, options.moves, this.position);
    const isPlace = parse(target).kind === "place";
    return known[target].filter(
      (option) =>
        (!diceOf(option).length || placesIn(diceOf(option), dice)) &&
        (option.kind !== "place" || !isPlace || this.ways(target, option).length),
    );
  }

  /** The same, once they all use the same dice: then only a value, or up or down, can be left to choose. */
  settled(target: Target, dice: readonly Die[] = this.dice): Option[] {
    const fitting = this.fitting(target, dice);
    const exact = new Set(fitting.map((option) => diceOf(option).join()));
    if (exact.size !== 1) return [];
    const levels = ofKind(fitting, "place").filter(({ level, dice }) => level && !dice[0]?.endsWith("?"));
    // A click on a bazaar row, not on one of its levels, asks for the highest.
    return levels.length ? levels.toSorted((a, b) => (b.level ?? 0) - (a.level ?? 0)).slice(0, 1) : fitting;
  }

  /** The journey that the picked dice would pay for, once the server has said where it can go. */
  get pickedJourney() {
    const [option, other] = ofKind(this.fitting("space:travel"), "place");
    const options =
      option && !other && option.dice.length === this.dice.length && this.scouted.value[option.value];
    return options ? { fee: option.fee, options } : undefined;
  }

  /** The routes to a place with a travel option's dice. */
  ways(place: Target, option: Option): Route[] {
    const scouted = option.kind === "place" && this.scouted.value[option.value];
    return scouted ? routesTo(parse(place).id, scouted) : [];
  }
}
