/** A review's cards: a turn or an opening choice that lost points, and a swing. */

import type { ComponentChildren } from "preact";
import type { ReviewedOpening, ReviewedTurn, Swing } from "../../../api/coach";
import type { Replay } from "../../../api/table";
import { Icon } from "../../../art";
import { locale, percentText } from "../../../i18n/formats";
import { t } from "../../../i18n/phrases";
import { reasonsText, reasonText } from "../../../parts/coach/reasons";
import { chosen } from "../../../parts/coach/TurnList";
import { roundName, Tale } from "../../../parts/log/Log";
import { decisionOf } from "../../../parts/log/line";
import { useSeatName } from "../../../parts/sitters";
import { TaskButton } from "../../../ui/controls";
import { playOn } from "./PlayOn";

export const signed = (points: number) =>
  points.toLocaleString(locale(), { maximumFractionDigits: 1, signDisplay: "exceptZero" }).replace("-", "−");

interface TurnProps {
  turn: ReviewedTurn;
  replay: Replay;
}

type Judged = ReviewedTurn | ReviewedOpening;

const Verdict = ({ judged }: { judged: Judged }) => (
  <>
    <b class={`review-loss review-${judged.verdict}`}>{signed(-judged.loss)}</b>
    {t.verdicts[judged.verdict]()} ·{" "}
    {"round" in judged
      ? roundName(judged.round)
      : judged.kind === "draft"
        ? t.review.draft()
        : t.review.goals()}
  </>
);

function Why({ judged: { better_line } }: { judged: Judged }) {
  const name = useSeatName();
  return better_line?.comparison?.reasons.length ? <i>{reasonsText(better_line.comparison, name)}</i> : null;
}

const BothTurns = ({ turn, replay }: TurnProps) => (
  <dl class="review-lines">
    <dt>{t.review.played()}</dt>
    <dd>
      <Tale events={turn.events} cards={replay.start.cards} subject={turn.seat} />
    </dd>
    <dt>{t.review.better()}</dt>
    <dd>
      <Tale events={turn.better_line?.events ?? []} cards={replay.start.cards} subject={turn.seat} />
      <Why judged={turn} />
    </dd>
  </dl>
);

export const TryAgain = ({ turn, replay }: TurnProps) => (
  <TaskButton task={() => playOn(replay, decisionOf(replay.steps, turn).moves, turn.seat)}>
    {t.review.tryAgain()}
  </TaskButton>
);

const Show = ({ onClick }: { onClick(): void }) => (
  <button type="button" class="ghost" onClick={onClick}>
    {t.review.show()}
  </button>
);

/** Beside the board, which shows the decision that was judged. */
export const ReviewedCard = ({
  onClose,
  children,
  ...props
}: TurnProps & { onClose(): void; children: ComponentChildren }) => (
  <section class="aside-card review-card paper">
    <h2>
      <Verdict judged={props.turn} />
    </h2>
    <BothTurns {...props} />
    <div class="hint-foot">{children}</div>
    <button type="button" class="corner-button" aria-label={t.common.close()} onClick={onClose}>
      <Icon name="close" />
    </button>
  </section>
);

export const TurnCard = ({ onShow, ...props }: TurnProps & { onShow(): void }) => (
  <article class="aside-card review-card">
    <h4>
      <Verdict judged={props.turn} />
    </h4>
    <BothTurns {...props} />
    <p class="button-row">
      <Show onClick={onShow} />
      <TryAgain {...props} />
    </p>
  </article>
);

interface OpeningProps {
  opening: ReviewedOpening;
  replay: Replay;
  onShow(): void;
}

export const OpeningCard = ({ opening, replay, onShow }: OpeningProps) => (
  <article class="aside-card review-card">
    <h4>
      <Verdict judged={opening} />
    </h4>
    <dl class="review-lines">
      <dt>{t.review.played()}</dt>
      <dd>{chosen(opening.played)}</dd>
      <dt>{t.review.better()}</dt>
      <dd>
        {chosen(opening.better)}
        <Why judged={opening} />
      </dd>
    </dl>
    <p class="button-row">
      <Show onClick={onShow} />
      <TaskButton task={() => playOn(replay, opening.move - 1, opening.seat)}>
        {t.review.chooseAgain()}
      </TaskButton>
    </p>
  </article>
);

export function SwingCard({ swing, replay, onShow }: { swing: Swing; replay: Replay; onShow(): void }) {
  const name = useSeatName();
  const [before = 0, after = 0] = swing.chances;
  return (
    <div class="aside-card review-card review-swing">
      <h4>
        {t.review.swing()} · {roundName(swing.round)}
      </h4>
      <div class="review-lines">
        <p>
          {t.review.swung({
            before: percentText(before),
            after: percentText(after),
            points: signed(swing.points),
          })}
        </p>
        <p>
          <Tale
            events={swing.events.filter((each) => "seat" in each && each.seat === swing.by)}
            cards={replay.start.cards}
          />
        </p>
        {swing.lost && <i>{reasonText(swing.lost, name)}</i>}
      </div>
      <p class="button-row">
        <Show onClick={onShow} />
      </p>
    </div>
  );
}
