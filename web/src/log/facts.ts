import type { Fact } from "../api/coach";
import { bagText, characterName, itemText, listText, placeName } from "../i18n/names";
import { facts, together } from "./fact-words";

function factText(fact: Fact): string {
  const values = {
    ...fact,
    place: "place" in fact && placeName(fact.place),
    bag: "bag" in fact && bagText(fact.bag),
    value: "die" in fact && fact.die.at(-1),
    character: "character" in fact && characterName(fact.character),
  };
  const phrases: Record<Fact["code"], (values: never) => unknown> = facts;
  return String(phrases[fact.code](values as never));
}

/** The coach's reasons, in short sentences that never say the same thing twice. */
export function factsText(all: readonly Fact[]): string {
  const supplied = all.flatMap((fact) => (fact.code === "supplies" ? bagText(fact.bag) : []));
  const sentences = all.flatMap((fact) => {
    if (fact.code === "gains" && supplied.includes(bagText(fact.bag))) return [];
    if (fact.code !== "completes" && fact.code !== "takes_contract") return factText(fact);
    const points = all.flatMap((other) => (other.code === fact.code ? itemText("vp", other.vp) : []));
    return points.length > 1
      ? together[fact.code]({ n: points.length, points: listText(points) })
      : factText(fact);
  });
  return [...new Set(sentences)].join(" ");
}
