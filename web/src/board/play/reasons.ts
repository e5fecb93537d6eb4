/** Why a target cannot be played, in words. The server gives the reasons; this only finds the right one. */
import type { Die } from "../../api/answers.generated";
import { t } from "../../i18n/phrases";
import { reasonText } from "../../i18n/reasons";
import type { Decision } from "./decision";
import { parse, placesIn, spaceOf, type Target, valueNeeded } from "./targets";

/** Why these dice, or any with them, will not do on a space that others could use. */
function whyNotWith(decision: Decision, target: Target, dice: Die[]): string {
  const { position, options } = decision;
  const space = spaceOf(target);
  const takes = position.spaces[space]?.takes ?? 1;
  if (dice.length > takes) return t.whyNot.takes({ n: takes });
  const needs = valueNeeded(target, position);
  const highEnough = (die: Die) => die.endsWith("?") || Number(die.at(-1)) >= needs;
  const refusal = Object.entries(options.why_not_with[space] ?? {}).find(([set]) => {
    const tried = set.split(" ");
    return placesIn(tried, dice) && tried.every(highEnough);
  });
  if (refusal) return reasonText(refusal[1]);
  if (parse(target).kind === "place") return decision.actions?.restriction?.() ?? t.whyNot.tooFar();
  if (!dice.every(highEnough) || decision.hand.filter(highEnough).length < takes) {
    return takes > 1 ? t.whyNot.allTooLow({ dice: takes, n: needs }) : t.whyNot.too_low({ n: needs });
  }
  if (decision.actions?.restriction) return decision.actions.restriction();
  const setsDice = decision.hand[0]?.endsWith("?") && position.spaces[space]?.payee;
  return setsDice ? t.whyNot.feeTooHigh() : t.whyNot.notNow();
}

export function whyNot(decision: Decision, target: Target, dice = decision.dice): string {
  const { kind, id } = parse(target);
  const { why_not } = decision.options;
  const between = decision.asks === "action" || decision.asks === "end";
  if (kind === "die")
    return decision.aimed.value
      ? whyNot(decision, decision.aimed.value, [...dice, decision.hand[Number(id)] as Die])
      : "";
  const reason = why_not[between ? spaceOf(target) : id];
  if (reason) return reasonText(reason);
  if (between) return whyNotWith(decision, target, dice);
  if (decision.asks !== "journey" || kind !== "place") return t.whyNot.answerFirst();
  return decision.actions?.restriction?.() ?? t.whyNot.tooFar();
}
