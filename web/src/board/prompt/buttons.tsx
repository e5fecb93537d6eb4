import type { Reveal } from "../../api/answers.generated";
import { Icon } from "../../art";
import { t } from "../../i18n/phrases";
import type { Decision } from "../play/decision";
import { ofKind } from "../play/targets";
import { useActions, useScene } from "../scene";
import { Lock } from "../Thing";

/** What the gold button says, and whether it can be pressed. */
function confirmation(decision: Decision): { label: string; ready: boolean; reveals?: Reveal | null } {
  const [proposal, staged] = [decision.proposal.value, decision.staged.value];
  if (proposal) {
    const { outcome, relocating, legs, kind } = proposal;
    const untouched = !legs.value.length && outcome;
    const journey = untouched ? t.buttons.stay() : outcome?.relocations ? t.buttons.goOn() : t.buttons.go();
    const label = kind === "journey" ? journey : untouched ? t.buttons.stop() : t.buttons.trade();
    return { label, ready: outcome !== null && !relocating, reveals: outcome?.reveals };
  }
  if (staged) {
    return {
      label: staged.kind === "end" ? t.buttons.endAnyway() : t.buttons.confirm(),
      ready: true,
      reveals: staged.reveals,
    };
  }
  const [stop] = ofKind(decision.options.moves, "stop");
  if (stop) return { label: t.buttons.stop(), ready: true, reveals: stop.reveals };
  const [end] = ofKind(decision.options.moves, "end");
  const ending = ["wait", "action", "end"].includes(decision.asks) && !decision.aimed.value;
  return ending
    ? { label: t.buttons.end(), ready: Boolean(end), reveals: end?.reveals }
    : { label: t.buttons.confirm(), ready: false };
}

/** The gold button. While others' moves are being shown, it hurries them along instead. */
export function ConfirmButton({ skip }: { skip?: () => void }) {
  const { decision } = useScene();
  const actions = useActions();
  if (skip) {
    return (
      <button key="skip" type="button" class="ghost" data-do="skip" onClick={skip}>
        <Icon name="skip" />
        {t.buttons.skip()}
      </button>
    );
  }
  if (!actions) return null;
  const { label, ready, reveals } = confirmation(decision);
  const endsToo = Boolean(decision.lastOfTurn);
  return (
    <>
      {endsToo && (
        <button type="button" class="ghost" data-do="part" onClick={decision.confirmPart}>
          {label}
        </button>
      )}
      <button
        type="button"
        class="primary"
        data-do="confirm"
        aria-keyshortcuts="E"
        disabled={!ready}
        onClick={decision.confirm}
      >
        {endsToo ? t.buttons.end() : label}
        {reveals && <Lock />}
      </button>
    </>
  );
}

/** Takes back the last click while a move is being put together, and otherwise the last move. */
export function TakeBack() {
  const { decision } = useScene();
  const back = decision.canGoBack;
  const undo = useActions()?.undo;
  return (
    <button
      type="button"
      class="ghost square"
      data-do={back ? "back" : "undo"}
      aria-keyshortcuts={back ? "Escape" : "U"}
      disabled={!back && !undo}
      onClick={back ? decision.back : undo}
    >
      <Icon name="undo" />
      {back ? t.buttons.back() : t.buttons.undo()}
    </button>
  );
}

/** Once nothing more can be undone, it takes back a whole turn, where that is allowed. */
export function Restart() {
  const { restartTurn, takeBack } = useActions() ?? {};
  const restart = restartTurn ?? takeBack;
  const isWhole = !restartTurn && takeBack;
  const label = isWhole ? t.buttons.takeBack() : t.buttons.restart();
  return (
    <button
      type="button"
      class="ghost restart"
      data-do={isWhole ? "take-back" : "restart"}
      data-note={label}
      aria-label={label}
      disabled={!restart}
      onClick={restart}
    >
      <Icon name="restart" />
      <span>{label}</span>
    </button>
  );
}

export function HintButton() {
  const { advice } = useScene();
  if (!useActions()?.hint) return null;
  return (
    <button
      type="button"
      class="ghost square"
      data-do="hint"
      aria-keyshortcuts="H"
      aria-busy={advice.thinking.value}
      aria-expanded={advice.open.value}
      onClick={advice.toggle}
    >
      <Icon name="lamp" />
      {t.buttons.hint()}
    </button>
  );
}
