import { useState } from "preact/hooks";
import { Icon } from "../../art";
import { t } from "../../i18n/phrases";
import { Compare } from "../../parts/coach/Compare";
import { TurnList } from "../../parts/coach/TurnList";
import { CloseButton } from "../../ui/CloseButton";
import { useScene } from "../scene";
import { Lock } from "../Thing";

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
            {t.plans.compare()}
          </button>
        )}
        <button type="button" class="primary" data-do="follow" onClick={advice.follow}>
          {t.plans.follow()}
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
        <Icon name="lamp" /> {t.hints.best()}
      </h2>
      {advice.withheld && (
        <>
          <p>{t.hints.secret()}</p>
          <div class="hint-foot">
            <button type="button" class="primary" data-do="reveal" onClick={peeking?.toggle}>
              {t.hints.reveal()}
            </button>
          </div>
        </>
      )}
      <Turns />
      <CloseButton data-do="close-hint" aria-keyshortcuts="Escape" onClick={advice.toggle} />
    </section>
  );
}
