/** The coach's hint for one decision. */
import { signal } from "@preact/signals";
import type { Hint } from "../../api/coach";
import type { Decision } from "./decision";

export class Advice {
  readonly plans = signal<Hint["plans"]>([]);
  /** Which of them is on show. */
  readonly shown = signal<number | null>(null);
  readonly thinking = signal(false);

  constructor(private readonly decision: Decision) {}

  get plan() {
    return this.plans.value[this.shown.value ?? -1];
  }

  toggle = async () => {
    if (this.thinking.value) return;
    if (!this.plans.value.length) {
      this.thinking.value = true;
      this.plans.value = (await this.decision.actions?.hint?.())?.plans ?? [];
      this.thinking.value = false;
    }
    this.shown.value = this.plan ? null : 0;
  };

  next = () => {
    this.shown.value = ((this.shown.value ?? 0) + 1) % this.plans.value.length;
  };

  /** Short of ending the turn, so that the player can still look at it and take it back. */
  follow = () => {
    const moves = this.plan?.moves ?? [];
    this.decision.commit(moves.length > 1 ? moves.filter((move) => move !== "end") : moves);
  };
}
