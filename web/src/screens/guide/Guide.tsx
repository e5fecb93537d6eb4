import "./guide.css";
import { useEffect, useMemo } from "preact/hooks";
import type { Options, Position } from "../../api/answers.generated";
import { createTable } from "../../api/tables";
import { Icon } from "../../art";
import type { BoardActions } from "../../board/props";
import { go, links } from "../../browser/router";
import { COMPONENTS } from "../../components";
import { bagText } from "../../i18n/names";
import { t } from "../../i18n/phrases";
import { CloseButton } from "../../ui/CloseButton";
import { GUIDED_RECORD } from "./deal";
import { cardsRead, setCardsRead } from "./reached";
import { CLOSING, narrowed, OPENING, taskAt } from "./stages";

export async function startGuide(): Promise<void> {
  const table = await createTable({ seats: ["human", "novice"], record: GUIDED_RECORD });
  setCardsRead(table, 0);
  go(links.table(table));
}

const amounts = () => ({
  fare: bagText({ coin: COMPONENTS.travel_fare[0] }),
  coins: bagText(COMPONENTS.space_rewards.coins),
  held: COMPONENTS.contracts_held,
  purse: bagText(COMPONENTS.space_rewards.purse),
});

type Stage = keyof typeof t.guideSteps;

/** Where a phone keeps what each stage is about. */
const TABS: Partial<Record<Stage, string>> = {
  goals: "contracts",
  coins: "actions",
  travel: "actions",
  card: "actions",
  bazaar: "actions",
  complete: "contracts",
  contracts: "contracts",
};

/** Brings into sight the first thing that guide.css points at. */
function useSight(stage: Stage): void {
  useEffect(() => {
    document.querySelector<HTMLElement>(`[data-tab="${TABS[stage]}"]`)?.click();
    const frame = requestAnimationFrame(() =>
      [...document.querySelectorAll(".page :is([data-target], [data-area])")]
        .find((thing) => getComputedStyle(thing).getPropertyValue("--pointed"))
        ?.scrollIntoView({ block: "center" }),
    );
    return () => cancelAnimationFrame(frame);
  }, [stage]);
}

function Card({ stage, onNext, onLeave }: { stage: Stage; onNext?: () => void; onLeave: () => void }) {
  useSight(stage);
  const text: (values: ReturnType<typeof amounts>) => string = t.guideSteps[stage];
  return (
    <section class="aside-card guide-card paper" aria-live="polite">
      <h2>
        <Icon name="camel" /> {t.guideTitles[stage]()}
      </h2>
      <p>
        {text(amounts())} {stage === "farewell" && <a href={links.lessons}>{t.lessons.afterGuide()}</a>}
      </p>
      {onNext && (
        <button type="button" class="primary" onClick={onNext}>
          {stage === "farewell" ? t.guide.playOn() : t.guide.next()}
        </button>
      )}
      <CloseButton aria-label={t.guide.leave()} title={t.guide.leave()} onClick={onLeave} />
    </section>
  );
}

/** At the guided table: its card, and the decision cut down to the stage. Elsewhere it changes nothing. */
export function useGuide(table: string, position: Position, options: Options | null, actions: BoardActions) {
  const read = cardsRead(table);
  const active = read !== null;
  const task = active ? taskAt(position) : null;
  const decision = useMemo(() => options && narrowed(options, task), [options, task]);
  const restricts = decision?.moves.length !== options?.moves.length;
  const guidedActions = useMemo(() => {
    if (!task) return actions;
    async function preview(moves: string[]) {
      const ahead = await actions.preview(moves);
      return ahead && { ...ahead, options: narrowed(ahead.options, task === "travel" ? "road" : task) };
    }
    return { ...actions, preview, hint: undefined, restriction: restricts ? t.guide.closed : undefined };
  }, [actions, task, restricts]);

  // Opening cards that were played past count as read.
  const at = task ? (read ?? 0) : Math.max(read ?? 0, OPENING.length);
  const opening = task === "travel" ? OPENING[at] : undefined;
  const stage = active ? (opening ?? task ?? CLOSING[at - OPENING.length]) : undefined;
  const leave = () => setCardsRead(table, null);
  const next = stage === "farewell" ? leave : () => setCardsRead(table, at + 1);
  const card = stage && <Card stage={stage} onNext={opening || !task ? next : undefined} onLeave={leave} />;
  return { stage, card, options: decision, actions: guidedActions };
}
