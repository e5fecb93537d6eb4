/** From the ids of the record to words in the player's language. */

import { settings } from "../browser/settings";
import type { Bag, Item } from "../components";
import { amounts, bots, characters, colours, dice, places, powers, spaces } from "./words";

/** An id that this page does not know is shown as it is. */
const namer = (part: Record<string, () => string>) => (id: string | number) => part[id]?.() ?? String(id);

export const placeName = namer(places);
export const characterName = namer(characters);
export const characterPower = namer(powers);
export const colourName = namer(colours);
export const botName = (id: string) => namer(bots)(id.split(":")[0] ?? id);
/** "khan", "silk", "K12"... */
export const spaceName = (id: string) => namer(spaces)(/^K\d/.test(id) ? "card" : id);

const lists = (locale: string) => ({
  and: new Intl.ListFormat(locale),
  or: new Intl.ListFormat(locale, { type: "disjunction" }),
});
const LISTS = { en: lists("en-GB"), fr: lists("fr") };

/** "a, b and c", or with `or`. */
export const listText = (things: readonly string[], or = false) =>
  LISTS[settings.language.value][or ? "or" : "and"].format(things);

/** "2 camels" */
export const itemText = (item: Item, n: number) => amounts[item]({ n: item === "two_goods" ? 2 * n : n });

/** "2 camels and 1 silk" */
export const bagText = (bag: Bag) =>
  listText(Object.entries(bag).flatMap(([item, n]) => (n ? itemText(item as Item, n) : [])));

/** "black die 4", from "b4". */
export function dieText(die: string): string {
  const colour = die[0] === "w" || die[0] === "b" ? die[0] : "own";
  return dice[colour]({ value: die.slice(-1).replace("?", "") }).trim();
}
