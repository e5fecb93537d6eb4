/** The coach's hint for one decision. */

import { signal } from "@preact/signals";
import type { Hint } from "../../api/answers.generated";
import { toFollow } from "../../parts/coach/turns";
import type { Decision } from "./decision";
import type { Target } from "./targets";

export class Advice {
  readonly plans = signal<Hint["plans"]>([]);
  readonly open = signal(false);
  /** Which of them is on show. */
  readonly shown = signal(0);
  readonly thinking = signal(false);
  /** The turns are known, and their reasons are still to come. */
  readonly explaining = signal(false);
  /** The coach plays for the goals, so all that it says would tell of them. */
  withheld = false;

  constructor(private readonly decision: Decision) {}

  get plan() {
    return this.open.value && !this.withheld ? this.plans.value[this.shown.value] : undefined;
  }

  /** What its events do not point at: an answer in the prompt, or the goals to keep. */
  get answers(): Target[] {
    const first = this.decision.options.moves.find(({ move }) => move === this.plan?.moves[0]);
    if (!first) return [];
    return first.kind === "keep" ? first.goals.map((goal) => `goal:${goal}`) : [`move:${first.move}`];
  }

  toggle = async () => {
    if (this.thinking.value) return;
    if (!this.plans.value.length) {
      this.thinking.value = true;
      this.plans.value = (await this.decision.actions?.hint?.())?.plans ?? [];
      this.thinking.value = false;
    }
    this.shown.value = 0;
    this.open.value = !this.open.value && this.plans.value.length > 0;
    if (this.open.value) this.explain();
  };

  private async explain(): Promise<void> {
    if (this.explaining.value || this.plans.value[0]?.plan) return;
    this.explaining.value = true;
    this.plans.value = (await this.decision.actions?.explainedHint?.())?.plans ?? this.plans.value;
    this.explaining.value = false;
  }

  show = (rank: number) => {
    this.shown.value = rank;
  };

  /** Short of ending the turn, so that the player can still look at it and take it back. */
  follow = () => {
    const moves = this.plan?.moves ?? [];
    this.decision.commit(toFollow(moves));
  };
}
