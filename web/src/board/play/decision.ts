/** One decision of the viewer's: what each click does to the selection, up to the move that it adds up to. */

import { batch, computed, signal } from "@preact/signals";
import type { Die, Option, Options, Position, Preview } from "../../api/answers.generated";
import type { BoardActions, Moment } from "../props";
import { foreseenChanges } from "./changes";
import { intentOf } from "./intent";
import { opensProposal, Proposal, present, proposalKind } from "./proposal";
import { Selection } from "./selection";
import { stateOf } from "./states";
import { diceOf, movesFor, ofKind, parse, placesIn, type Target } from "./targets";
import { recall, remember, type Unfinished, unfinishedOf } from "./unfinished";

/** An answer that takes longer leaves the click without a sign that it was heard. */
const SLOW_MS = 120;
/** The board waits no longer for the move that was half made. */
const RESUME_MS = 3_000;

export class Decision extends Selection {
  /** True until the board shows all that its clicks asked for; otherwise nothing, to serve as an attribute. */
  readonly busy = computed(() => this.waiting.value + this.scouting.value > 0 || undefined);
  readonly intent = computed(() => intentOf(this));
  readonly changes = computed(() => foreseenChanges(this, this.intent.value));
  /** The moves that the next click would make, unless they are sure to reveal something. */
  readonly likely = computed(() => {
    const [proposal, intent] = [this.proposal.value, this.intent.value];
    if (proposal)
      return proposal.outcome?.reveals || !proposal.legs.value.length ? undefined : proposal.outcome?.moves;
    const isWhole =
      intent && !intent.option.reveals && intent.option.kind !== "end" && !opensProposal(intent.option);
    return isWhole ? movesFor(intent.target, intent.option) : undefined;
  });
  /** True while a journey or set of trades from before a reload is being asked for again. */
  readonly resuming = signal(false);
  actions?: BoardActions;

  private readonly previews = new Map<string, Promise<Preview | null>>();
  private readonly waiting = signal(0);
  private readonly scouting = signal(0);
  private queue = Promise.resolve();
  private played = false;

  constructor(
    position: Position,
    options: Options | null,
    private readonly moment?: Moment,
  ) {
    super(position, options);
    if (!options) return;
    if (proposalKind(position)) this.proposal.value = new Proposal(present(position, options), this.preview);
    if (position.pending[0]?.kind === "compensation") {
      this.staged.value = ofKind(options.moves, "take").find(({ gain }) => !gain.camel) ?? null;
    }
    const unfinished = moment && recall(moment);
    if (!unfinished) return;
    this.resuming.value = Boolean(unfinished.placement || unfinished.legs.length);
    const show = () => {
      this.resuming.value = false;
    };
    setTimeout(show, RESUME_MS);
    this.enqueue(() => this.resume(unfinished).finally(show));
  }

  stateOf = (target: Target) => stateOf(this, target);

  /** `isDirect` plays a complete move at once. A finger only stages it, for it could not preview by hovering. */
  click = (target: Target, isDirect: boolean) =>
    this.run(async () => {
      const direct = isDirect || Boolean(this.actions?.isRecording);
      const { kind, id } = parse(target);
      const proposal = this.proposal.value;
      this.refused.value = null;
      if (proposal) {
        // On the way, a click on a city's card means the city.
        const city = Object.keys(this.position.cards).find((place) =>
          this.position.cards[place]?.includes(id),
        );
        const onMap = city ? `place:${city}` : (kind === "place" || kind === "move") && target;
        if (proposal.kind === "journey" && onMap) return this.extend(proposal, onMap);
        // Only other dice or another action drop a proposal.
        const drops = ["die", "space", "level", "offer"].includes(kind) && id !== proposal.placement?.space;
        if (!proposal.placement || !drops) return;
        this.proposal.value = null;
      }
      if (kind === "die") return this.pick(Number(id), direct);
      if (kind === "goal") return this.keep(id);
      if (kind === "move") return this.take(this.fitting(target)[0], direct);
      if (kind === "place") await this.scout(this.dice);
      if (kind === "place" && !this.fitting(target).length) await this.scout([]);
      return this.aim(target, direct);
    });

  /** The moves that finish a journey, trades or picks, if the same click can also end the turn. */
  get lastOfTurn(): string[] | undefined {
    const [proposal, { main_action_done, pending }] = [this.proposal.value, this.position];
    const isLast = (main_action_done || proposal?.placement) && pending.length <= 1;
    if (!this.actions?.playAndEnd || !isLast || this.staged.value) return undefined;
    if (!proposal)
      return ofKind(this.given.moves, "stop").some(({ reveals }) => !reveals) ? ["stop"] : undefined;
    const { outcome } = proposal;
    if (!outcome || !proposal.legs.value.length || proposal.relocating) return undefined;
    const owes = outcome.events.some((event) => event.type === "gain" && event.owed);
    return outcome.reveals || outcome.relocations || owes ? undefined : outcome.moves;
  }

  /** What the gold button does. */
  confirm = () =>
    this.run(async () => {
      const moves = this.lastOfTurn;
      if (moves) this.played = (await this.actions?.playAndEnd?.(moves)) ?? false;
      else await this.finish();
    });

  /** The same, but the turn stays open for bonus actions. */
  confirmPart = () => this.run(() => this.finish());

  back = () =>
    this.run(async () => {
      const proposal = this.proposal.value;
      if (proposal?.legs.value.length) return proposal.rewrite(proposal.legs.value.slice(0, -1));
      if (!this.canGoBack) return;
      batch(() => {
        this.proposal.value = this.aimed.value = this.staged.value = this.refused.value = null;
        this.picked.value = [];
        this.goals.value = [];
      });
    });

  stage = (option: Option) =>
    this.run(async () => {
      this.staged.value = option;
    });

  foresee(moves: string[]): void {
    if (!this.played && !this.waiting.peek()) this.actions?.foresee?.(moves);
  }

  commit = (moves: string[]) => this.run(() => this.play(moves));

  /** Clicks take effect in order, however fast they come, and not at all once a move is made. */
  run(job: () => Promise<unknown>): void {
    this.enqueue(async () => {
      await job();
      if (this.moment) remember(this.moment, this.played ? null : unfinishedOf(this));
    });
  }

  private enqueue(job: () => Promise<unknown>): void {
    if (!this.live) return;
    this.waiting.value++;
    this.queue = this.queue
      .then(() => (this.played ? undefined : job()))
      .catch(reportError)
      .then(() => void this.waiting.value--);
  }

  private async resume({ picked, aimed, goals, staged, placement, legs, ways }: Unfinished): Promise<void> {
    const optionFor = (text?: string) => this.given.moves.find(({ move }) => move === text);
    const opener = optionFor(placement);
    const origin = opener && (await this.preview([opener.move]));
    const proposal =
      origin && opener.kind === "place" ? new Proposal(origin, this.preview, opener) : this.proposal.value;
    await proposal?.rewrite(legs, ways);
    batch(() => {
      this.picked.value = picked.filter((place) => place < this.hand.length);
      this.aimed.value = aimed;
      this.goals.value = goals;
      this.staged.value = optionFor(staged) ?? this.staged.value;
      this.proposal.value = proposal;
    });
    if (parse(aimed ?? "").kind === "place") await this.scout([]);
    else if (picked.length === this.position.spaces.travel?.takes) await this.scout(this.dice);
  }

  private async finish(): Promise<void> {
    const proposal = this.proposal.value;
    if (proposal) {
      if (!proposal.outcome || proposal.relocating) return;
      return proposal.outcome.relocations ? proposal.add("stop") : this.play(proposal.outcome.moves);
    }
    const staged = this.staged.value;
    if (staged) return this.take(staged, true);
    const [last] = [...ofKind(this.given.moves, "end"), ...ofKind(this.given.moves, "stop")];
    if (last?.kind === "end" && last.forgotten?.length && !this.actions?.isRecording)
      this.staged.value = last;
    else if (last) await this.play([last.move]);
  }

  private async aim(target: Target, direct: boolean): Promise<void> {
    const fits = this.fitting(target).length > 0;
    if (!fits) this.refused.value = { target, dice: this.dice };
    if (!this.fitting(target, []).length) return;
    const again = target === this.aimed.value && !this.staged.value;
    // Dice that the player did not choose are never played unasked, nor is a character.
    const unasked = direct && fits && parse(target).kind !== "choose";
    if (unasked && !again && (await this.playAtOnce(target, this.picked.value))) return;
    batch(() => {
      if (!fits) this.picked.value = [];
      this.aimed.value = again ? null : target;
      this.staged.value = null;
    });
    await this.advance(unasked);
  }

  private async pick(place: number, direct: boolean): Promise<void> {
    const [picked, aimed, die] = [this.picked.value, this.aimed.value, this.hand[place] as Die];
    if (this.stateOf(`die:${place}`) === "idle") return;
    this.staged.value = null;
    if (picked.includes(place)) {
      this.picked.value = picked.filter((other) => other !== place);
    } else if (!aimed || this.fitting(aimed, [...this.dice, die]).length) {
      if (aimed && direct && (await this.playAtOnce(aimed, [...picked, place]))) return;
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

  /** False unless that is a whole move. Drawing its selection first would hold up the server's answer by a frame. */
  private async playAtOnce(target: Target, picked: number[]): Promise<boolean> {
    const [option, other] = this.settled(target, this.diceAt(picked));
    if (!option || other || opensProposal(option)) return false;
    const select = () =>
      batch(() => {
        this.aimed.value = target;
        this.picked.value = placesIn(this.hand, diceOf(option), picked) ?? [];
      });
    const slow = setTimeout(select, SLOW_MS);
    await this.play(movesFor(target, option));
    clearTimeout(slow);
    if (!this.played && this.aimed.value === target) this.staged.value = option;
    return true;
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
    if (option.kind === "place" && opensProposal(option)) {
      const origin = await this.preview([option.move]);
      if (!origin) return;
      const proposal = new Proposal(origin, this.preview, option);
      const [trade, other] = ofKind(origin.options.moves, "trade");
      if (kind === "place") await proposal.go(proposal.reach(id));
      if (trade && !other) await proposal.add(trade.move);
      batch(() => {
        this.proposal.value = proposal;
        this.aimed.value = this.staged.value = null;
      });
    } else if (!direct) this.staged.value = option;
    else await this.play(movesFor(this.aimed.value ?? "", option));
  }

  private async extend(proposal: Proposal, target: Target): Promise<void> {
    const [relocation] = proposal.relocating ? this.fitting(target, []) : [];
    const ways = proposal.reach(parse(target).id);
    if (relocation) await proposal.add(relocation.move);
    else if (ways.length) await proposal.go(ways);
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
    this.scouting.value++;
    await Promise.all(
      [...byValue].map(async ([value, move]) => {
        const preview = value in this.scouted.value ? null : await this.preview([move]);
        if (preview) this.scouted.value = { ...this.scouted.value, [value]: preview.options };
      }),
    ).finally(() => this.scouting.value--);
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
