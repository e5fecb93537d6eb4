/** From the ids of the record to words in the player's language. */

import type { Bag, Item } from "../components";
import { listText } from "./formats";
import { t } from "./phrases";

/** An id that this page does not know is shown as it is. */
const namer = (part: Record<string, () => string>) => (id: string | number) => part[id]?.() ?? String(id);

export const placeName = namer(t.places);
/** As the object of "reaches": an oasis has an article there. */
export const reachedPlaceName = (id: string) => namer({ ...t.places, ...t.reachedPlaces })(id);
export const characterName = namer(t.characters);
export const characterPower = namer(t.powers);
export const colourName = namer(t.colours);
export const botName = (id: string) => namer(t.bots)(id.split(":")[0] ?? id);
/** "khan", "silk", "K12"... */
export const spaceName = (id: string) => namer(t.spaces)(/^K\d/.test(id) ? "card" : id);

/** "2 camels" */
export const itemText = (item: Item, n: number) => t.amounts[item]({ n: item === "two_goods" ? 2 * n : n });

/** "2 camels and 1 silk" */
export const bagText = (bag: Bag) =>
  listText(Object.entries(bag).flatMap(([item, n]) => (n ? itemText(item as Item, n) : [])));

/** "black die 4", from "b4". */
export function dieText(die: string): string {
  const colour = die[0] === "w" || die[0] === "b" ? die[0] : "own";
  return t.dice[colour]({ value: die.slice(-1).replace("?", "") }).trim();
}
