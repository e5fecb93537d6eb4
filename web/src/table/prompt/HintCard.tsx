import { Icon } from "../../art";
import { itemText } from "../../i18n/names";
import { factText } from "../../log/facts";
import { Tale } from "../../log/Log";
import { useScene } from "../scene";
import { Lock } from "../Thing";
import { words as common } from "../words";

import { hints } from "./words";

export function HintCard() {
  const { advice, position } = useScene();
  const { plan } = advice;
  if (!plan) return null;
  const behind = Math.round(plan.behind);
  const idle = plan.moves.every((move) => move === "end" || move === "stop");
  return (
    <section class="aside-card hint paper" data-area="hint" role="status">
      <h2>
        <Icon name="lamp" /> {advice.shown.value ? hints.other() : hints.best()}
      </h2>
      <p>
        {!idle && <Tale events={plan.events} cards={position.cards} />}
        {idle && (plan.moves[0] === "end" ? hints.justEnd() : hints.justStop())}
      </p>
      <p class="reason">{plan.facts.map(factText).join(" ")}</p>
      <div class="hint-foot">
        <small>
          {hints.expected({ n: Math.round(plan.score) })}
          {behind > 0 && `, ${hints.behind({ n: itemText("vp", behind) })}`}
        </small>
        {advice.plans.value.length > 1 && (
          <button type="button" class="ghost" data-do="another" onClick={advice.next}>
            {hints.next()}
          </button>
        )}
        <button type="button" class="primary" data-do="follow" onClick={advice.follow}>
          {hints.follow()}
          {plan.reveals && <Lock />}
        </button>
      </div>
      <button type="button" class="corner-button" aria-label={common.close()} onClick={advice.toggle}>
        <Icon name="close" />
      </button>
    </section>
  );
}
