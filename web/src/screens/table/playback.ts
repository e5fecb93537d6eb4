/** What the screen shows of a live table: others' moves come one at a time, at the player's speed. */

import { signal } from "@preact/signals";
import type { Happening, Position, Step, Update } from "../../api/answers.generated";
import type { Ahead, LiveTable } from "../../api/live";
import { STEP_MS, settings } from "../../browser/settings";
import { clausesOf } from "../../parts/log/passages";

/** Further behind than this, nobody wants to watch it all. */
const LONGEST_QUEUE = 80;

export interface Frame {
  position: Position;
  /** What led here from the frame before. */
  events: Happening[];
  /** Those of them to put into words: another's deed, or a choice that was made for the player. */
  news: Happening[];
  /** How many moves have been shown. */
  moves: number;
  /** More steps wait. */
  behind: boolean;
  /** The player's own play or undo, while it is shown but not yet counted among the moves. */
  ahead?: Ahead;
}

/** Nothing to watch: it goes with the step before. */
const isQuiet = (step: Step) => step.events.every(({ type }) => type === "end" || type === "turn");

/** A set of trades pays a step at a time and gains at the last, so it only adds up when shown whole. */
const tradesOn = (before?: Step) =>
  before?.events.some(({ type }) => type === "trade") && before.position?.pending[0]?.kind === "trade";

export class Playback {
  readonly frame = signal<Frame | null>(null);
  private queue: Step[] = [];
  private shownAt = 0;
  private timer = 0;

  constructor(private readonly live: LiveTable) {
    live.listen((update) => this.receive(update));
    live.ahead.subscribe((ahead) => this.showAhead(ahead));
  }

  skip = () => this.show(this.queue.length);

  close(): void {
    clearTimeout(this.timer);
  }

  /** Shows a play or an undo before its answer. If it then fails, the board goes back to what the server has. */
  private showAhead(ahead: Ahead | null): void {
    const [frame, table] = [this.frame.peek(), this.live.table.peek()];
    if (!frame || !table || (!ahead && !frame.ahead)) return;
    const { position } = ahead ?? table;
    this.frame.value = {
      ...frame,
      position,
      events: ahead?.events ?? [],
      news: [],
      ahead: ahead ?? undefined,
    };
  }

  private receive({ table, keep, steps, opening }: Update): void {
    if (this.live.ahead.peek()) return;
    const waiting = [...this.queue.filter(({ number }) => number <= keep), ...steps];
    const shown = this.frame.peek()?.moves ?? 0;
    if (opening || keep < shown || waiting.length > LONGEST_QUEUE || waiting.some((step) => !step.position)) {
      clearTimeout(this.timer);
      this.queue = [];
      this.frame.value = {
        position: table.position,
        events: [],
        news: [],
        moves: table.moves,
        behind: false,
      };
      return;
    }
    const wasIdle = this.queue.length === 0;
    this.queue = waiting;
    // What this screen has just done shows at once.
    const others = wasIdle ? waiting.findIndex((step) => !this.isOwn(step)) : 0;
    this.show(others < 0 ? waiting.length : others);
  }

  private isOwn = (step: Step) => this.live.table.peek()?.yours.includes(step.seat);

  /** A step that finishes the deed before it, such as a reroll's roll or a journey's end, is told with it. */
  private newsAfter(news: Happening[], step: Step): Happening[] {
    if (this.isOwn(step) && !step.forced) return [];
    const both = [...news, ...step.events];
    const goesOn = step.events[0]?.type === "step" && news.some(({ type }) => type === "step");
    return goesOn || clausesOf(both).length === clausesOf(news).length ? both : step.events;
  }

  private show(count: number): void {
    clearTimeout(this.timer);
    const pace = document.hidden ? 0 : STEP_MS[settings.speed.peek()];
    const steps = this.queue.splice(0, pace ? count : this.queue.length);
    while (this.queue[0] && (isQuiet(this.queue[0]) || tradesOn(steps.at(-1))))
      steps.push(...this.queue.splice(0, 1));
    const [before, table, last] = [this.frame.peek(), this.live.table.peek(), steps.at(-1)];
    if (!before || !table) return;
    const behind = this.queue.length > 0;
    const position = behind ? (last?.position ?? before.position) : table.position;
    const loud = steps.filter((step) => !isQuiet(step));
    if (loud.length) this.shownAt = performance.now();
    // What was shown ahead does not happen twice.
    const events = steps.flatMap((step) => step.events).slice(before.ahead?.events.length);
    this.frame.value = {
      position,
      events: last && (events.length || !before.ahead) ? events : before.events,
      news: loud.reduce((news, step) => this.newsAfter(news, step), before.news),
      moves: last?.number ?? before.moves,
      behind,
    };
    if (behind) this.timer = setTimeout(() => this.show(1), this.shownAt + pace - performance.now());
  }
}
