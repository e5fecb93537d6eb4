/** The tutor, which is asked at each of the player's decisions, so that its answer is there when they end the turn. */

import { signal } from "@preact/signals";
import type { Options, Remark } from "../../api/answers.generated";
import type { LiveTable } from "../../api/live";
import { ApiError, isUnanswered } from "../../api/request";
import type { BoardActions } from "../../board/props";
import { pause } from "../../browser/pause";
import { settings } from "../../browser/settings";
import { t } from "../../i18n/phrases";
import { errorText } from "../../ui/errors";
import { attempt } from "../../ui/load";
import { tell } from "../../ui/Toasts";
import { isStale } from "./actions";

/** The end of a turn waits no longer for the tutor. An answer that comes later is given after the turn. */
const GRACE_MS = 150;

export interface Said extends Remark {
  /** The decision at which the turn's end was held back. Null if the turn has ended. */
  at: Options | null;
}

export class Tutor {
  readonly said = signal<Said | null>(null);
  /** What the player has asked to be shown, and the decision that they have gone back to for it. */
  readonly showing = signal<Said | null>(null);
  isOn = false;

  private asked?: { at: Options; above: number; answer: Promise<Remark | null> };
  private hasComplained = false;
  /** Counts what the player does, so that nothing is said of a turn that they have left behind. */
  private deeds = 0;

  constructor(private readonly live: LiveTable) {}

  /** What is wrong with the turn as it stands. */
  ask(): Promise<Remark | null> | undefined {
    const { options: at, position } = this.live.table.peek() ?? {};
    if (!this.isOn || !at || position?.phase !== "turn") return;
    const above = settings.tutorAbove.peek();
    if (this.asked?.at !== at || this.asked.above !== above)
      this.asked = { at, above, answer: this.live.tutor(above).catch(this.failed) };
    return this.asked.answer;
  }

  /** The same actions, with the tutor looking on. */
  watching(actions: BoardActions): BoardActions {
    const { play, hint } = actions;
    const noted = (deed?: () => void) =>
      deed &&
      (() => {
        this.dismiss();
        deed();
      });
    return {
      ...actions,
      play: (moves) => {
        if (moves.join() === "end") return this.end(() => play(moves));
        this.dismiss();
        return play(moves);
      },
      undo: noted(actions.undo),
      restartTurn: noted(actions.restartTurn),
      hint:
        hint &&
        (() => {
          this.dismiss();
          return hint();
        }),
    };
  }

  dismiss = (): void => {
    this.deeds++;
    this.said.value = this.showing.value = null;
  };

  /** Back to the choice that was at fault. */
  async retry(said: Said, { shown = false } = {}): Promise<void> {
    const { moves } = said;
    if (moves < (this.live.table.peek()?.moves ?? 0)) await this.live.takeBack(moves);
    this.dismiss();
    if (shown) this.showing.value = { ...said, at: this.live.table.peek()?.options ?? null };
  }

  private async end(play: () => Promise<boolean>): Promise<boolean> {
    if ((await attempt(this.live.landed())) === null) return false;
    const at = this.live.table.peek()?.options ?? null;
    const answer = this.said.peek()?.at === at ? undefined : this.ask();
    const remark = answer && (await Promise.race([answer, pause(GRACE_MS)]));
    if (remark) {
      this.said.value = { ...remark, at };
      return false;
    }
    this.dismiss();
    const { deeds } = this;
    if (!(await play())) return false;
    void answer?.then((late) => {
      if (late && deeds === this.deeds) this.said.value = { ...late, at: null };
    });
    return true;
  }

  /** Silence would pass for approval. */
  private failed = (error: unknown): null => {
    if (error instanceof ApiError && !isStale(error) && !isUnanswered(error) && !this.hasComplained) {
      this.hasComplained = true;
      tell(`${t.tutor.failed()} ${errorText(error)}`, "error");
    }
    return null;
  };
}
