import { Icon, Who } from "../../art";
import { itemText } from "../../i18n/names";
import { alternativeText, percent, reasonsText } from "../../log/arguments";
import { Tale } from "../../log/Log";
import { useSeatName } from "../../session/seats";
import { words as common } from "../../ui/words";
import { useScene } from "../scene";
import { Lock } from "../Thing";
import { hints } from "./words";

const MOST_REASONS = 2;

function Plan() {
  const { advice, position, me } = useScene();
  const name = useSeatName();
  const { plan } = advice;
  if (!plan) return null;
  const behind = Math.round(plan.behind);
  const { comparison } = plan;
  const why =
    comparison &&
    (advice.shown.value ? alternativeText(comparison, name) : reasonsText(comparison, name, MOST_REASONS));
  const idle = plan.moves.every((move) => move === "end" || move === "stop");
  return (
    <>
      {idle ? (
        <p>{plan.moves[0] === "end" ? hints.justEnd() : hints.justStop()}</p>
      ) : (
        <p>
          <Who seat={me.seat} name={name(me.seat)} />{" "}
          <Tale events={plan.events} cards={position.cards} subject={me.seat} />
        </p>
      )}
      <p class="reason">{advice.explaining.value ? hints.explaining() : why}</p>
      <div class="hint-foot">
        <small>
          {hints.expected({ n: Math.round(plan.score) })}
          {plan.chance !== null && ` · ${hints.chance({ chance: percent(plan.chance) })}`}
          {behind > 0 && `, ${hints.behind({ n: itemText("vp", behind) })}`}
        </small>
        <div>
          {" "}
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
      </div>
    </>
  );
}

export function HintCard() {
  const { advice, peeking } = useScene();
  if (!advice.open.value) return null;
  return (
    <section class="aside-card hint paper" data-area="hint" role="status">
      <h2>
        <Icon name="lamp" /> {advice.shown.value ? hints.other() : hints.best()}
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
      <Plan />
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
