/** A turn that lost points beside the better one, and why. The tutor and the review show the same. */
import "./coach.css";
import type { ComponentChildren } from "preact";
import type { Comparison } from "../../api/answers.generated";
import { t } from "../../i18n/phrases";
import { useSeatName } from "../sitters";
import { reasonsText } from "./reasons";

export function Why({ comparison }: { comparison?: Comparison | null }) {
  const name = useSeatName();
  return comparison?.reasons.length ? <p class="coach-why">{reasonsText(comparison, name)}</p> : null;
}

export const BothTurns = ({ played, better }: Record<"played" | "better", ComponentChildren>) => (
  <dl class="both-turns">
    <div>
      <dt>{t.review.played()}</dt>
      <dd>{played}</dd>
    </div>
    <div>
      <dt>{t.review.better()}</dt>
      <dd>{better}</dd>
    </div>
  </dl>
);
