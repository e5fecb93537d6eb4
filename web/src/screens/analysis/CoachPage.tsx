import type { Analysed } from "../../api/answers.generated";
import { Chip, Icon } from "../../art";
import { useScene } from "../../board/scene";
import { t } from "../../i18n/phrases";
import { chanceText, wholePoints } from "../../parts/coach/figures";
import { Prospects } from "../../parts/coach/Prospects";
import { RouteLine, RouteSketch } from "../../parts/coach/Route";
import { moverOf, TurnList } from "../../parts/coach/TurnList";
import { useSeatName } from "../../parts/sitters";
import { TaskButton } from "../../ui/controls";
import { errorText } from "../../ui/errors";
import type { Counsel } from "./counsel";

function Chances({ analysed: { chances, scores } }: { analysed: Analysed }) {
  const name = useSeatName();
  return (
    <ul class="coach-chances" aria-label={t.analysis.chances()}>
      {chances.map((chance, index) => (
        <li key={index} class={`s${index + 1}`} style={{ "--chance": chance }}>
          <span class="unseen">{name(index + 1)}</span>
          <Chip seat={index + 1} />
          <b>{chanceText(chance)}</b>
          <small>{t.analysis.points({ n: wholePoints(scores[index] ?? 0) })}</small>
        </li>
      ))}
    </ul>
  );
}

function Effort({ counsel, turnOff }: { counsel: Counsel; turnOff(): void }) {
  const { progress, longer, stop, isBusy } = counsel;
  return (
    <p class="coach-effort">
      <button
        type="button"
        class="ghost"
        data-do="longer"
        disabled={progress === undefined && !longer}
        onClick={progress === undefined ? longer : stop}
      >
        {progress === undefined ? t.analysis.longer() : t.analysis.stop()}
      </button>
      <span>
        {isBusy && (
          <progress
            aria-label={t.analysis.thinking()}
            {...(progress !== undefined && { value: progress })}
            key={progress === undefined}
          />
        )}
      </span>
      <button type="button" class="ghost" onClick={turnOff}>
        {t.analysis.coachOff()}
      </button>
    </p>
  );
}

interface CoachProps {
  counsel: Counsel;
  /** Why it has nothing to say, if so. */
  idle?: "off" | "over" | "moving";
  onPlay(moves: string[]): Promise<unknown>;
  onCompare(): void;
  onSwitch(on: boolean): void;
}

export function CoachPage({ counsel, idle, onPlay, onCompare, onSwitch }: CoachProps) {
  const { thought, turns, shown, start, plan, error } = counsel;
  const { layout } = useScene();
  const name = useSeatName();
  if (idle) {
    return (
      <div class="coach-idle">
        <p class="footnote">
          {idle === "off" ? t.analysis.isOff() : idle === "over" ? t.analysis.isOver() : t.analysis.waits()}
        </p>
        {idle === "off" && (
          <button type="button" class="primary" onClick={() => onSwitch(true)}>
            <Icon name="lamp" /> {t.analysis.coachOn()}
          </button>
        )}
      </div>
    );
  }
  const mover = moverOf(start.position);
  const sketch = plan && (
    <>
      {layout === "phone" && <RouteSketch plan={plan} player={mover} />}
      {layout === "phone" && <RouteLine plan={plan} />}
      <Prospects plan={plan} />
    </>
  );
  return (
    <div class="coach" aria-busy={counsel.isBusy} data-effort={thought?.analysed.effort}>
      {thought && <Chances analysed={thought.analysed} />}
      {error ? (
        <p role="alert" class="coach-idle">
          {errorText(error)}
          <button type="button" class="ghost" onClick={counsel.retry}>
            {t.review.retry()}
          </button>
        </p>
      ) : null}
      {!thought && !error && <p class="coach-idle footnote">{t.analysis.thinking()}</p>}
      {turns.length > 0 && (
        <TurnList
          turns={turns}
          position={start.position}
          shown={shown}
          onShow={counsel.show}
          tagOf={counsel.tagOf}
        >
          {turns.length > 1 && (
            <button type="button" class="ghost" data-do="compare" onClick={onCompare}>
              {t.plans.compare()}
            </button>
          )}
          <TaskButton task={() => onPlay(turns[shown]?.moves ?? [])}>{t.plans.follow()}</TaskButton>
        </TurnList>
      )}
      {sketch}
      {thought && <p class="coach-method">{t.analysis.method({ who: <bdi>{name(mover.seat)}</bdi> })}</p>}
      <Effort counsel={counsel} turnOff={() => onSwitch(false)} />
    </div>
  );
}
