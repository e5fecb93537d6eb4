/** The coach's reasons, in sentences. */

import type { Argument, Cause, Comparison, Effect } from "../../api/coach";
import type { Seat } from "../../api/story";
import { listText, locale } from "../../i18n/formats";
import { bagText, placeName, spaceName } from "../../i18n/names";
import { t } from "../../i18n/phrases";

type Namer = (seat: Seat) => string;

const figure = (amount: number) => amount.toLocaleString(locale(), { maximumFractionDigits: 1 });
export const percent = (chance: number) => chance.toLocaleString(locale(), { style: "percent" });
const sentence = (text: string) => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;

/** Each phrase takes the values that its own code has. */
const say = <Code extends string>(
  part: Record<Code, (values: never) => unknown>,
  code: Code,
  values: object,
) => String(part[code](values as never));

const causeText = (cause: Cause) =>
  say(t.causes, cause.code, {
    ...cause,
    bag: "bag" in cause && bagText(cause.bag),
    dice: "dice" in cause && listText(cause.dice.map((die) => t.reasons.die({ value: die.slice(-1) }))),
    space: "space" in cause && spaceName(cause.space),
  });

function details(effect: Effect): object {
  switch (effect.code) {
    case "reaches": {
      const income = bagText(effect.income);
      const notes = [effect.is_goal && t.reasons.goal(), income && t.reasons.income({ bag: income })].filter(
        Boolean,
      );
      return { note: notes.length ? `, ${notes.join(", ")},` : "" };
    }
    case "place_first":
      return { place: placeName(effect.name) };
    case "stock": {
      const less = bagText(effect.less);
      return { more: bagText(effect.more), less: less && t.reasons.less({ bag: less }) };
    }
    case "route":
      return { places: listText(effect.places.map(placeName)) };
    case "cards":
      return {
        n: effect.cards.length,
        places: listText([...new Set(effect.cards.map(({ place }) => placeName(place)))]),
      };
    default:
      return "amount" in effect
        ? { n: effect.amount, amount: figure(effect.amount), against: figure(effect.against) }
        : {};
  }
}

function effectText(effect: Effect, name: Namer): string {
  const chance = "chance" in effect ? percent(effect.chance) : "";
  const odds: typeof t.reasons.odds =
    "when" in effect && effect.when === "now" ? t.reasons.otherwise : t.reasons.odds;
  return say(t.effects, effect.code, {
    ...effect,
    chance,
    odds: "against" in effect && odds({ chance, against: percent(effect.against) }),
    when: "when" in effect && say(t.whens, effect.when, { n: effect.round }),
    place: "place" in effect && placeName(effect.place),
    bag: "bag" in effect && bagText(effect.bag),
    rival: "seat" in effect && name(effect.seat),
    ...details(effect),
  });
}

function argumentText({ cause, effect }: Argument, name: Namer): string {
  if (cause && effect) return t.reasons.so({ cause: causeText(cause), effect: effectText(effect, name) });
  return cause ? causeText(cause) : effect ? effectText(effect, name) : "";
}

export const argumentSentence = (argument: Argument, name: Namer) => sentence(argumentText(argument, name));

/** For the better of two turns. */
export function reasonsText({ is_close, reasons }: Comparison, name: Namer, most = reasons.length): string {
  const said = [
    ...(is_close ? [t.reasons.close()] : []),
    ...reasons.slice(0, most).map((each) => argumentText(each, name)),
  ];
  return (said.length ? said : [t.reasons.diffuse()]).map(sentence).join(" ");
}

/** For a turn beside the coach's choice: what it has for it, and what it gives up. */
export function alternativeText({ is_close, reasons, drawbacks }: Comparison, name: Namer): string {
  const lost = drawbacks[0]?.effect;
  return [
    is_close && t.reasons.closeToBest(),
    reasons[0] && argumentText(reasons[0], name),
    lost && t.reasons.but({ effect: effectText(lost, name) }),
  ]
    .flatMap((text) => (text ? sentence(text) : []))
    .join(" ");
}

export const lostText = (lost: Effect, name: Namer) =>
  sentence(t.reasons.butFor({ effect: effectText(lost, name) }));
