/** The coach's reasons, in sentences. `coach/reasons/wording.py` fills the same phrases for the terminal. */

import type { Comparison, Part, Seat, Sentence } from "../../api/answers.generated";
import { CONTRACTS } from "../../components";
import { listText } from "../../i18n/formats";
import { bagText, placeName } from "../../i18n/names";
import { t } from "../../i18n/phrases";

type Namer = (seat: Seat) => string;

const contractText = (id: string) =>
  id.startsWith("S") ? t.why["starting-contract"]() : t.why.contract({ vp: CONTRACTS[id]?.reward.vp ?? 0 });

const dieText = (die: string) =>
  t.why[die[0] === "w" ? "white-die" : die[0] === "b" ? "bought-die" : "own-die"]({ value: die.slice(-1) });

export function reasonText(part: Part, name: Namer): string {
  const lists = Object.entries(part.parts).map(([key, parts]) => [
    key,
    listText(parts.map((each) => reasonText(each, name))),
  ]);
  // Each phrase takes those of the values that it needs. A review kept from another release may have others.
  const phrase = t.why[part.phrase as keyof typeof t.why] as ((values: object) => string) | undefined;
  const values = {
    ...part,
    ...Object.fromEntries(lists),
    place: placeName(part.place ?? ""),
    places: listText((part.places ?? []).map(placeName)),
    contracts: listText((part.contracts ?? []).map(contractText)),
    bag: bagText(part.bag ?? {}),
    other: bagText(part.other ?? {}),
    dice: listText((part.dice ?? []).map(dieText)),
    rival: part.rival ? name(part.rival) : "",
  };
  return phrase?.(values) ?? "";
}

const sentences = (reasons: Sentence[], name: Namer) => reasons.map((reason) => reasonText(reason, name));

/** Without what they say against the other turn. */
export const ideasOf = (reasons: Sentence[]) => reasons.filter(({ is_fault }) => !is_fault);

/** For a mistake: what it did wrong, and then the better idea. Empty if the coach cannot name either. */
export const reasonsText = ({ reasons }: Comparison, name: Namer) => sentences(reasons, name).join(" ");

/** For the coach's choice, where no turn has been played. */
export const choiceText = ({ is_close, reasons }: Comparison, name: Namer) =>
  [...sentences(ideasOf(reasons), name), ...(is_close ? [t.why.close()] : [])].join(" ");

/** For a turn beside the coach's choice: its own idea if it is as good, and otherwise why it is not. */
export const alternativeText = ({ is_close, reasons, drawbacks }: Comparison, name: Namer) =>
  (is_close
    ? [...sentences(ideasOf(reasons), name), t.why["close-to-best"]()]
    : sentences(drawbacks, name)
  ).join(" ");
