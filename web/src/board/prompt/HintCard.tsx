import { useState } from "preact/hooks";
import { Icon } from "../../art";
import { Compare } from "../../parts/coach/Compare";
import { TurnList } from "../../parts/coach/TurnList";
import { words as planWords } from "../../parts/coach/words";
import { words as common } from "../../ui/words";
import { useScene } from "../scene";
import { Lock } from "../Thing";
import { hints } from "./words";

function Turns() {
  const { advice, position } = useScene();
  const [comparing, setComparing] = useState(false);
  const [turns, shown, { plan }] = [advice.plans.value, advice.shown.value, advice];
  if (!plan) return null;
  return (
    <>
      <TurnList {...{ turns, position, shown }} onShow={advice.show} explaining={advice.explaining.value}>
        {turns.length > 1 && (
          <button
            type="button"
            class="ghost"
            data-do="compare"
            disabled={!plan.plan}
            onClick={() => setComparing(true)}
          >
            {planWords.compare()}
          </button>
        )}
        <button type="button" class="primary" data-do="follow" onClick={advice.follow}>
          {planWords.follow()}
          {plan.reveals && <Lock />}
        </button>
      </TurnList>
      {comparing && (
        <Compare turns={turns} position={position} first={shown} onClose={() => setComparing(false)} />
      )}
    </>
  );
}

export function HintCard() {
  const { advice, peeking } = useScene();
  if (!advice.open.value) return null;
  return (
    <section class="aside-card hint paper" data-area="hint" role="status">
      <h2>
        <Icon name="lamp" /> {hints.best()}
      </h2>
      {advice.withheld && (
        <>
          <p>{hints.secret()}</p>
          <div class="hint-foot">
            <button type="button" class="primary" data-do="reveal" onClick={peeking?.toggle}>
              {hints.reveal()}
            </button>
          </div>
        </>
      )}
      <Turns />
      <button
        type="button"
        class="corner-button"
        data-do="close-hint"
        aria-keyshortcuts="Escape"
        aria-label={common.close()}
        onClick={advice.toggle}
      >
        <Icon name="close" />
      </button>
    </section>
  );
}
