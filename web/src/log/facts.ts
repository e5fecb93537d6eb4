import type { Fact } from "../api/coach";
import { bagText, characterName, dieText, placeName } from "../i18n/names";
import { facts } from "./fact-words";

/** One of the coach's reasons, as a short sentence. */
export function factText(fact: Fact): string {
  const values = {
    ...fact,
    place: "place" in fact && placeName(fact.place),
    bag: "bag" in fact && bagText(fact.bag),
    die: "die" in fact && dieText(fact.die),
    character: "character" in fact && characterName(fact.character),
  };
  const phrases: Record<Fact["code"], (values: never) => unknown> = facts;
  return String(phrases[fact.code](values as never));
}
