/** One decision of the viewer's: what has been clicked so far, and the move that it adds up to. */
import { batch, computed, signal } from "@preact/signals";
import type { Die, Option, Options, Position, Preview, Route } from "../../api/story";
import type { TableActions } from "../../session/props";
import { Draft, draftKind, present, waysTo } from "./draft";
import { foreseenChanges, intentOf } from "./intent";
import { diceOf, ofKind, parse, placesIn, standsFor, type Target } from "./targets";

/** "lit" can be played with the dice picked; "usable" needs more clicks; "idle" is out of play. */
export type State = "idle" | "closed" | "usable" | "lit" | "chosen";

const NO_OPTIONS: Options = { moves: [], why_not: {}, why_not_with: {}, routes: [], only_end: false };

export class Decision {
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
  readonly draft = signal<Draft | null>(null);
  /** True while clicks wait for the server; otherwise nothing, to serve as an attribute. */
  readonly busy = computed(() => this.waiting.value > 0 || undefined);
  readonly intent = computed(() => intentOf(this));
  readonly changes = computed(() => foreseenChanges(this));
  readonly live: boolean;
  readonly hand: Die[];
  actions?: TableActions;

  /** Where a paid journey can go, by the value of its dice. */
  private readonly scouted = signal<Record<number, Options>>({});
  private readonly previews = new Map<string, Promise<Preview | null>>();
  private readonly byTarget = new WeakMap<Options, Record<Target, Option[]>>();
  private readonly given: Options;
  private readonly waiting = signal(0);
  private queue = Promise.resolve();
  private played = false;

  constructor(
    readonly position: Position,
    options: Options | null,
  ) {
    this.live = options !== null;
    this.given = options ?? NO_OPTIONS;
    this.hand = position.players[(position.to_move ?? 0) - 1]?.dice ?? [];
    if (!options) return;
    if (draftKind(position)) this.draft.value = new Draft(present(position, options), this.preview);
    if (position.pending[0]?.kind === "compensation") {
      this.staged.value = ofKind(options.moves, "take").find(({ gain }) => !gain.camel) ?? null;
    }
  }

  get options(): Options {
    return this.draft.value?.now.value.options ?? this.given;
  }

  get dice(): Die[] {
    return this.picked.value.toSorted().map((place) => this.hand[place] as Die);
  }

  /** What the game waits for: a phase, a draft's kind, a task's kind, "action" or "end". */
  get asks(): string {
    return this.question.value;
  }

  private readonly question = computed((): string => {
    const { phase, pending, main_action_done } = this.position;
    if (!this.live) return "wait";
    if (phase === "choose" || phase === "keep") return phase;
    const canEnd = main_action_done || ofKind(this.given.moves, "end").length > 0;
    return this.draft.value?.kind ?? pending[0]?.kind ?? (canEnd ? "end" : "action");
  });

  get canGoBack(): boolean {
    const draft = this.draft.value;
    if (draft) return Boolean(draft.placement || draft.legs.value.length);
    return Boolean(this.picked.value.length || this.aimed.value || this.goals.value.length);
  }

  /** The options of a target that use `dice`, perhaps with others, or that need no dice at all. */
  fitting(target: Target, dice: readonly Die[] = this.dice): Option[] {
    const { options } = this;
    const known = this.byTarget.get(options) ?? {};
    this.byTarget.set(options, known);
    known[target] ??= options.moves.filter((option) => standsFor(target, option, this.position));
    return known[target].filter(
      (option) =>
        (!diceOf(option).length || placesIn(diceOf(option), dice)) &&
        (option.kind !== "place" || parse(target).kind !== "place" || this.ways(target, option).length),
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

  /** The ways to a place with a travel option's dice. */
  ways(place: Target, option: Option): Route[] {
    const scouted = option.kind === "place" && this.scouted.value[option.value];
    return scouted ? waysTo(parse(place).id, scouted) : [];
  }

  stateOf(target: Target): State {
    const { kind, id } = parse(target);
    const draft = this.draft.value;
    if (!this.live) return "idle";
    if (kind === "die") return this.stateOfDie(Number(id));
    if (kind === "goal")
      return this.asks !== "keep" ? "idle" : this.goals.value.includes(id) ? "chosen" : "lit";
    if (target === this.aimed.value || target === `move:${this.staged.value?.move}`) return "chosen";
    if (draft) return this.stateInDraft(draft, target);
    const fitting = this.fitting(target);
    const exact = fitting.filter((option) => diceOf(option).length <= this.picked.value.length);
    if (kind === "place" && !this.position.pending.length) {
      const ways = exact.flatMap((option) => this.ways(target, option));
      return !ways.length ? "idle" : ways.some(({ posts }) => posts.includes(id)) ? "lit" : "usable";
    }
    if (!fitting.length) return "closed";
    const choosingDice = this.aimed.value && !this.staged.value;
    return exact.length && !choosingDice && kind !== "bonus" ? "lit" : "usable";
  }

  private stateOfDie(place: number): State {
    if (this.picked.value.includes(place)) return "chosen";
    const aimed = this.aimed.value;
    const die = this.hand[place] as Die;
    if (!this.given.moves.some((option) => diceOf(option).includes(die))) return "idle";
    if (!aimed || this.staged.value) return "usable";
    if (this.fitting(aimed, [...this.dice, die]).length) return "lit";
    return this.fitting(aimed, [die]).length ? "usable" : "closed";
  }

  private stateInDraft(draft: Draft, target: Target): State {
    const { kind, id } = parse(target);
    if (target === `space:${draft.placement?.space}`) return "chosen";
    if (draft.relocating) return this.fitting(target, []).length ? "lit" : "idle";
    if (kind !== "place" || draft.kind !== "journey") return "idle";
    const { ways } = draft.reach(id);
    if (!ways.length) return draft.legs.value.at(-1)?.route?.to === id ? "chosen" : "closed";
    return ways.some(({ posts }) => posts.includes(id)) ? "lit" : "usable";
  }

  /** `direct` plays a complete move at once. A finger only stages it, for it could not preview by hovering. */
  click = (target: Target, direct: boolean) =>
    this.run(async () => {
      const { kind, id } = parse(target);
      const draft = this.draft.value;
      this.refused.value = null;
      if (draft) {
        // On the way, a click on a city's card means the city.
        const city = Object.keys(this.position.cards).find((place) =>
          this.position.cards[place]?.includes(id),
        );
        const onMap = city ? `place:${city}` : (kind === "place" || kind === "move") && target;
        if (draft.kind === "journey" && onMap) return this.extend(draft, onMap);
        // Only other dice or another action drop a draft.
        const drops = ["die", "space", "level", "offer"].includes(kind) && id !== draft.placement?.space;
        if (!draft.placement || !drops) return;
        this.draft.value = null;
      }
      if (kind === "die") return this.pick(Number(id), direct);
      if (kind === "goal") return this.keep(id);
      if (kind === "move") return this.take(this.fitting(target)[0], direct);
      if (kind === "place") await this.scout(this.dice);
      if (kind === "place" && !this.fitting(target).length) await this.scout([]);
      return this.aim(target, direct);
    });

  confirm = () =>
    this.run(async () => {
      const draft = this.draft.value;
      if (draft) {
        if (!draft.outcome || draft.relocating) return;
        return draft.outcome.relocations ? draft.add("stop") : this.play(draft.outcome.moves);
      }
      const staged = this.staged.value;
      if (staged) return this.take(staged, true);
      const [last] = [...ofKind(this.given.moves, "end"), ...ofKind(this.given.moves, "stop")];
      if (last?.kind === "end" && last.forgotten?.length) this.staged.value = last;
      else if (last) await this.play([last.move]);
    });

  back = () =>
    this.run(async () => {
      const draft = this.draft.value;
      if (draft?.legs.value.length) return draft.rewrite(draft.legs.value.slice(0, -1));
      if (!this.canGoBack) return;
      batch(() => {
        this.draft.value = this.aimed.value = this.staged.value = this.refused.value = null;
        this.picked.value = [];
        this.goals.value = [];
      });
    });

  stage(option: Option): void {
    this.staged.value = option;
  }

  commit = (moves: string[]) => this.run(() => this.play(moves));

  /** Clicks take effect in order, however fast they come, and not at all once a move is made. */
  run(job: () => Promise<unknown>): void {
    if (!this.live) return;
    this.waiting.value++;
    this.queue = this.queue
      .then(() => (this.played ? undefined : job()))
      .catch(reportError)
      .then(() => void this.waiting.value--);
  }

  private async aim(target: Target, direct: boolean): Promise<void> {
    const fits = this.fitting(target).length > 0;
    if (!fits) this.refused.value = { target, dice: this.dice };
    if (!this.fitting(target, []).length) return;
    const again = target === this.aimed.value && !this.staged.value;
    batch(() => {
      if (!fits) this.picked.value = [];
      this.aimed.value = again ? null : target;
      this.staged.value = null;
    });
    // Dice that the player did not choose are never played unasked.
    await this.advance(direct && fits);
  }

  private async pick(place: number, direct: boolean): Promise<void> {
    const [picked, aimed, die] = [this.picked.value, this.aimed.value, this.hand[place] as Die];
    if (this.stateOfDie(place) === "idle") return;
    this.staged.value = null;
    if (picked.includes(place)) {
      this.picked.value = picked.filter((other) => other !== place);
    } else if (!aimed || this.fitting(aimed, [...this.dice, die]).length) {
      this.picked.value = [...picked, place];
    } else if (this.fitting(aimed, [die]).length) {
      this.picked.value = [place];
    } else {
      this.refused.value = { target: aimed, dice: [die] };
      return;
    }
    if (this.picked.value.length === this.position.spaces.travel?.takes) void this.scout(this.dice);
    if (!picked.includes(place)) await this.advance(direct);
  }

  private async advance(direct: boolean): Promise<void> {
    const [option, other] = this.aimed.value ? this.settled(this.aimed.value) : [];
    if (!option) return;
    this.picked.value = placesIn(this.hand, diceOf(option), this.picked.value) ?? [];
    if (!other) await this.take(option, direct);
  }

  private async take(option: Option | undefined, direct: boolean): Promise<void> {
    if (!option) return;
    const { kind, id } = parse(this.aimed.value ?? "");
    if (option.kind === "place" && option.up_to && option.space !== "contracts") {
      const origin = await this.preview([option.move]);
      if (!origin) return;
      const draft = new Draft(origin, this.preview, option);
      const [trade, other] = ofKind(origin.options.moves, "trade");
      if (kind === "place") await draft.go(draft.reach(id).ways, []);
      if (trade && !other) await draft.add(trade.move);
      batch(() => {
        this.draft.value = draft;
        this.aimed.value = this.staged.value = null;
      });
    } else if (!direct || option.kind === "choose") this.staged.value = option;
    else if (kind === "offer" && option.kind === "place") await this.play([option.move, `pick ${id}`]);
    else await this.play([option.move]);
  }

  private async extend(draft: Draft, target: Target): Promise<void> {
    const [relocation] = draft.relocating ? this.fitting(target, []) : [];
    const { ways, kept } = draft.reach(parse(target).id);
    if (relocation) await draft.add(relocation.move);
    else if (ways.length) await draft.go(ways, kept);
    else if (this.stateOf(target) === "closed") this.refused.value = { target, dice: [] };
  }

  private keep(goal: string): void {
    if (this.asks !== "keep") return;
    const held = this.goals.value;
    const goals = held.includes(goal) ? held.filter((other) => other !== goal) : [...held, goal].slice(-2);
    this.goals.value = goals;
    this.staged.value =
      ofKind(this.given.moves, "keep").find((pair) => pair.goals.every((id) => goals.includes(id))) ?? null;
  }

  private async scout(dice: Die[]): Promise<void> {
    const journeys = ofKind(this.fitting("space:travel", dice), "place");
    const byValue = new Map(journeys.map(({ value, move }) => [value, move]));
    await Promise.all(
      [...byValue].map(async ([value, move]) => {
        const preview = value in this.scouted.value ? null : await this.preview([move]);
        if (preview) this.scouted.value = { ...this.scouted.value, [value]: preview.options };
      }),
    );
  }

  private readonly preview = async (moves: string[]) => {
    const key = moves.join();
    if (!this.previews.has(key) && this.actions) this.previews.set(key, this.actions.preview(moves));
    const preview = await this.previews.get(key);
    if (!preview) this.previews.delete(key);
    return preview ?? null;
  };

  private async play(moves: string[]): Promise<void> {
    this.played = (await this.actions?.play(moves)) ?? false;
  }
}
