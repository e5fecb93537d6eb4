/** Fields and what they hold, in the player's language. */

import { characterName, placeName, spaceName } from "../../i18n/names";
import { explainText } from "../../parts/explain/explain";
import { seatName } from "../../parts/sitters";
import { type Field, hasDraft, type Sketch, TAKEN } from "./sketch";
import { cardSlots } from "./slots";
import { fields, words } from "./words";

export const whoIs = (sketch: Sketch, at: number) => seatName(at + 1, sketch.seats[at]?.name);

export function fieldName(sketch: Sketch, field: Field): string {
  const [head = "", key = "", last] = field.split(".");
  const values = { place: placeName(key), who: whoIs(sketch, Number(key)), n: Number(last ?? key) + 1 };
  if (head === "space") {
    return words.diceOn({ space: last ? fieldName(sketch, field.slice("space.".length)) : spaceName(key) });
  }
  if (head === "cards" && cardSlots(key).length === 1) return fields.card(values);
  if (head === "characters" && hasDraft(sketch)) return fields.draft(values);
  return (fields as Record<string, (given: typeof values) => string>)[head]?.(values) ?? field;
}

export const choiceName = (id: string) => {
  if (id === TAKEN) return words.taken();
  return characterName(id) === id ? `${id}. ${explainText(id)}` : characterName(id);
};
