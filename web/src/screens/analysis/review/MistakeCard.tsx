/** One mistake, beside the board: try the turn again, see the answer, and step through the better line. */

import type { Happening } from "../../../api/answers.generated";
import { t } from "../../../i18n/phrases";
import { BothTurns, Why } from "../../../parts/coach/BothTurns";
import { isLevel, lossPoints } from "../../../parts/coach/figures";
import { chosen } from "../../../parts/coach/TurnList";
import { roundName, Tale } from "../../../parts/log/Log";
import { breaksOf, toldOf } from "../../../parts/log/line";
import { CloseButton } from "../../../ui/CloseButton";
import { TaskButton } from "../../../ui/controls";
import { errorText } from "../../../ui/errors";
import { pathTo } from "../tree";
import { eventsOf, type Mistake, roundOf } from "./mistakes";
import { playOn } from "./PlayOn";
import type { Reviewing } from "./reviewing";
import type { Trial } from "./trial";

export const Verdict = ({ mistake: { judged, points } }: { mistake: Mistake }) => (
  <>
    <b class={`review-loss review-${judged.verdict}`}>−{points}</b>
    <span>
      {t.verdicts[judged.verdict]()} · {roundName(roundOf(judged))}
    </span>
  </>
);

function attemptText({ attempt, tried, thinking, mistake: { judged, moves } }: Trial): string {
  const played = judged.played.slice(moves - judged.move + 1);
  if (attempt.value?.every((move, at) => move === played[at])) return t.review.same();
  if (thinking.error) return errorText(thinking.error);
  if (!tried) return t.review.judging();
  if (isLevel(tried.behind, tried.margin)) return t.review.found();
  return t.review.stillLoses({ n: lossPoints(tried.behind, tried.margin) });
}

/** The turns of the better line that have been played, each of which leads back to its position. */
function BetterLine({ trial: { start, tip, cursor } }: { trial: Trial }) {
  const line = tip.value ? pathTo(tip.value).slice(start.number) : [];
  const stops = [...new Set([...breaksOf(line), line.length])];
  return (
    <ol class="review-onward">
      {stops.map((stop, at) => {
        const turn = line.slice(stops[at - 1] ?? 0, stop);
        const last = turn.at(-1);
        return (
          last && (
            <li key={last.id}>
              <button type="button" aria-current={last === cursor.node} onClick={() => cursor.visit(last)}>
                <Tale events={toldOf(turn)} cards={last.position.cards} />
              </button>
            </li>
          )
        );
      })}
    </ol>
  );
}

export function MistakeCard({ reviewing, trial }: { reviewing: Reviewing; trial: Trial }) {
  const { mistakes, next, replay } = reviewing;
  const { mistake, isAnswered, attempt, tip, start, cursor } = trial;
  const { judged } = mistake;
  const at = mistakes.findIndex(({ moves }) => moves === mistake.moves);
  const tale = (line?: { names: string[]; events: Happening[] } | null) =>
    roundOf(judged) ? (
      <Tale events={line?.events ?? []} cards={replay.start.cards} subject={judged.seat} />
    ) : (
      chosen(line?.names)
    );
  const played = tale({ names: "names" in judged ? judged.names : [], events: eventsOf(judged) });
  const comparison = judged.better_line?.comparison;
  // A roll or a draw parts a turn into choices. The board and a puzzle give the loss of this one alone.
  const atFault = comparison ? lossPoints(comparison.lead, comparison.margin) : mistake.points;
  const verdict = attempt.value && (
    <p class="review-attempt" role="status">
      {attemptText(trial)}
    </p>
  );
  return (
    <section class="aside-card review-card paper" data-answered={isAnswered} data-onward={Boolean(tip.value)}>
      <h2>
        <Verdict mistake={mistake} />
        {at >= 0 && <small>{t.review.count({ number: at + 1, total: mistakes.length })}</small>}
      </h2>
      {isAnswered ? (
        <>
          <Why comparison={comparison} />
          <BothTurns played={played} better={tale(judged.better_line)} />
          {atFault < mistake.points && <p>{t.review.partly({ n: atFault })}</p>}
          {verdict}
          {tip.value && <BetterLine trial={trial} />}
        </>
      ) : (
        verdict || (
          <>
            <p class="review-played">
              <b>{t.review.played()}</b> {played}
            </p>
            <p class="review-attempt">{t.review.findBetter()}</p>
          </>
        )
      )}
      <div class="hint-foot">
        {isAnswered ? (
          <TaskButton
            class="ghost"
            does="step-on"
            disabled={tip.value?.position.phase === "over"}
            task={trial.stepOn}
          >
            {tip.value ? t.review.stepOn() : t.review.playBetter()}
          </TaskButton>
        ) : attempt.value ? (
          <button type="button" class="ghost" onClick={() => cursor.visit(start)}>
            {t.review.retry()}
          </button>
        ) : (
          <TaskButton class="ghost" task={() => playOn(replay, mistake.moves, judged.seat)}>
            {t.review.playOut()}
          </TaskButton>
        )}
        {!isAnswered ? (
          <button type="button" class="primary" onClick={reviewing.showAnswer}>
            {t.review.answer()}
          </button>
        ) : (
          <button
            type="button"
            class="primary"
            onClick={next ? () => reviewing.open(next) : reviewing.showOverview}
          >
            {next ? t.review.next() : t.review.finish()}
          </button>
        )}
      </div>
      <CloseButton aria-label={t.review.overview()} onClick={reviewing.showOverview} />
    </section>
  );
}
