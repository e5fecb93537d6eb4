/** Why a move cannot be made, in words. The server gives the reasons. */
import type { Misfit, Reason } from "../api/answers.generated";
import { bagText, colourName, placeName } from "./names";
import { t } from "./phrases";

export function reasonText(reason: Reason): string {
  switch (reason.code) {
    case "too_few_dice":
    case "too_low":
      return t.whyNot[reason.code]({ n: reason.needs });
    case "fee":
    case "no_step":
    case "lacks":
      return t.whyNot[reason.code]({ lacks: bagText(reason.lacks) });
    case "no_post":
    case "fresh_post":
      return t.whyNot[reason.code]({ city: placeName(reason.city) });
    default:
      return t.whyNot[reason.code]();
  }
}

/** Of a move that was written down. */
export function misfitText(
  { code, seat, turn, move, dice, reason }: Misfit,
  name: (seat: number) => string = colourName,
): string {
  const values = {
    ...{ move, who: name(seat), mover: name(turn ?? seat), count: dice.length },
    dice: dice.join(" ") || "–",
    reason: reason ? reasonText(reason) : "",
  };
  const sentence: (given: typeof values) => string = t.misfits[code];
  return sentence(values);
}
