/** The line that says what the game is waiting for, with the receipt and the answers that go with it. */

import "./prompt.css";
import type { ComponentChildren } from "preact";
import type { PendingTask, Source } from "../../api/answers.generated";
import { Bag, itemsOf, Who } from "../../art";
import type { Bag as Amounts } from "../../components";
import { COMPONENTS, sum } from "../../components";
import { characterName, placeName, spaceName } from "../../i18n/names";
import { t } from "../../i18n/phrases";
import { useSeatName } from "../../parts/sitters";
import type { Decision } from "../play/decision";
import type { Proposal } from "../play/proposal";
import { whyNot } from "../play/reasons";
import { diceOf, ofKind, parse } from "../play/targets";
import type { BoardProps } from "../props";
import { useActions, useScene } from "../scene";
import { Choices, Compensation, Trades } from "./choices";
import { JourneyReceipt, Ways } from "./journey";
import { Dice, Fee, Final, Gets, Receipt, titleOf } from "./Receipt";

/** `lead` stands out before what is said. `answers` stay where they are while a receipt comes and goes. */
interface Asked {
  lead?: string;
  says?: ComponentChildren;
  urgent?: boolean;
  answers?: ComponentChildren;
  receipt?: ComponentChildren;
}

function sourceName(source: Source): string {
  switch (source.kind) {
    case "space":
    case "card":
      return spaceName(source.id);
    case "town":
      return t.sources.town({ town: placeName(source.id) });
    case "character":
      return characterName(source.id);
    default:
      return source.kind in t.sources ? t.sources[source.kind as "round"]() : "";
  }
}

const OWED = ["good", "two_goods", "income", "any_income", "contract", "black_die"];

/** What is still to come once this question is answered. */
function Remains({ pending }: { pending: PendingTask[] }) {
  const bags = pending.map(({ kind, left }, at): Amounts => {
    const item = kind === "free_journey" && at ? "move" : OWED.includes(kind) && kind;
    return item ? { [item]: at ? left : left - 1 } : {};
  });
  const bag = sum(...bags);
  return (
    itemsOf(bag).length > 0 && <span class="remark">{t.asks.remains({ bag: <Bag bag={bag} ones /> })}</span>
  );
}

function turnLine(decision: Decision): Asked {
  const { dice, options } = decision;
  const [aimed, lead] = [decision.aimed.value, t.asks.yours()];
  const [end] = ofKind(options.moves, "end");
  if (aimed) {
    const settled = decision.settled(aimed);
    const needs = diceOf(decision.fitting(aimed)[0] ?? { kind: "stop", move: "" }).length - dice.length;
    if (needs > 0)
      return { lead: titleOf(aimed), says: (dice.length ? t.asks.moreDice : t.asks.dice)({ n: needs }) };
    return settled.length > 1
      ? {
          lead: titleOf(aimed),
          says: t.asks.value(),
          answers: <Choices options={settled.toSorted((a, b) => a.move.localeCompare(b.move))} />,
        }
      : { lead };
  }
  if (end?.forgotten?.length) return { lead, says: t.asks.forgotten(), urgent: true };
  if (decision.asks === "end")
    return { lead, says: ofKind(options.moves, "complete").length ? t.asks.completable() : t.asks.end() };
  if (!dice.length) return { lead, says: t.asks.action() };
  const fits = ofKind(options.moves, "place").find((option) => option.dice.join() === dice.join());
  const values = { dice: <Dice dice={dice} />, n: fits?.value ?? 0 };
  const plain = dice.length === 1 || dice[0]?.endsWith("?");
  return { lead, says: (!fits ? t.asks.placeMore : plain ? t.asks.place : t.asks.placeValue)(values) };
}

function taskLine({ options }: Decision, { kind, left: n, source }: PendingTask): Asked {
  const lead = sourceName(source);
  const answers = <Choices options={options.moves} />;
  switch (kind) {
    case "good":
    case "two_goods":
    case "place_bonus":
      return { lead, says: t.asks[kind](), answers };
    case "income":
    case "any_income":
      return { lead, says: t.asks.income(), answers };
    case "compensation":
      return {
        lead,
        says: t.asks.compensation({ n, sum: COMPONENTS.compensation_below }),
        answers: <Compensation />,
      };
    case "pick":
      return { lead, says: ofKind(options.moves, "stop").length ? t.asks.pickMore() : t.asks.pick() };
    default:
      return { lead, says: t.asks.discard({ held: COMPONENTS.contracts_held + 1 }) };
  }
}

function proposalLine(proposal: Proposal): Asked {
  const { kind, left: n, source } = proposal.origin.position.pending[0] as PendingTask;
  const lead = sourceName(source);
  if (proposal.kind === "trades") {
    const { gained = {}, reveals } = proposal.outcome ?? {};
    const receipt = proposal.legs.value.length > 0 && (
      <span class="total">
        <Gets>
          <Bag bag={gained} ones />
        </Gets>
        <Final reveals={reveals} />
      </span>
    );
    return { says: t.asks.trades({ n }), answers: <Trades proposal={proposal} />, receipt };
  }
  const relocations = ofKind(proposal.now.value.options.moves, "relocate");
  if (proposal.relocating) {
    return {
      says: t.asks.relocate({ place: placeName(relocations[0]?.to ?? "") }),
      answers: <Choices options={relocations} />,
    };
  }
  if (proposal.legs.value.length) {
    return {
      answers: [
        <JourneyReceipt key="receipt" proposal={proposal} />,
        <Ways key="ways" proposal={proposal} />,
      ],
    };
  }
  const says = (kind === "free_journey" ? t.asks.freeJourney : t.asks.journey)({ n });
  return { lead, says, receipt: <Fee {...proposal.placement} /> };
}

function lineOf(decision: Decision): Asked {
  const [proposal, { phase, pending }] = [decision.proposal.value, decision.position];
  if (proposal) return proposalLine(proposal);
  if (phase === "choose" || phase === "keep") return { lead: t.asks.yours(), says: t.asks[phase]() };
  return pending[0] ? taskLine(decision, pending[0]) : turnLine(decision);
}

/** Why the thing clicked, or pointed at, cannot be played. */
function refusalOf(decision: Decision) {
  const [pointed, refused] = [decision.pointed.value, decision.refused.value];
  const clicked = !pointed || pointed === refused?.target || parse(pointed).kind === "die";
  const closed = !clicked && decision.asks === "action" && decision.stateOf(pointed) === "closed";
  const { target, dice } = (closed ? { target: pointed, dice: decision.dice } : clicked && refused) || {};
  return (
    target && (
      <div class="receipt refusal">
        <b class="receipt-title">{titleOf(target)}</b>
        {whyNot(decision, target, dice)}
      </div>
    )
  );
}

export function Question({ latest, skip }: Pick<BoardProps, "latest" | "skip">) {
  const { position, decision, peeking } = useScene();
  const actions = useActions();
  const name = useSeatName();
  const seat = position.to_move ?? 1;
  const who = <Who seat={seat} name={name(seat)} />;
  // Moves are announced apart from the prompt, so a screen reader is spared this one.
  const news = latest && (
    <span class="latest" aria-hidden="true">
      {latest}
    </span>
  );
  if (!decision.live) {
    const watching = skip && latest;
    return (
      <div class="question" aria-live="off">
        <p class="says">{watching || t.waiting[position.phase]({ who })}</p>
        {!watching && news}
      </div>
    );
  }
  const { lead, says, urgent, answers, receipt } = lineOf(decision);
  const intent = decision.intent.value;
  const worthShowing =
    intent && intent.option.kind !== "end" && (!answers || decision.staged.value?.kind === "place");
  const preview = worthShowing && <Receipt {...intent} />;
  const refusal = refusalOf(decision);
  const replaced = preview && !answers && !refusal;
  return (
    <div class="question" aria-live="polite">
      <p class={urgent ? "says urgent" : "says"}>
        {(peeking || actions?.isRecording) && who}
        {lead && <b class={replaced ? "lead brief" : "lead"}>{lead}</b>}
        <span class={replaced ? "unseen" : undefined}>{says}</span>
      </p>
      {answers}
      {refusal}
      {preview || receipt}
      <Remains pending={position.pending} />
      {!preview && !refusal && !answers && !urgent && !decision.canGoBack && news}
    </div>
  );
}
