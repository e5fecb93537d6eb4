/** Fields and what they hold, in the player's language. */

import { characterName, placeName, spaceName } from "../../i18n/names";
import { t } from "../../i18n/phrases";
import { explainText } from "../../parts/explain/explain";
import { seatName } from "../../parts/sitters";
import { type Field, hasDraft, type Sketch, TAKEN } from "./sketch";
import { cardSlots } from "./slots";

export const whoIs = (sketch: Sketch, at: number) => seatName(at + 1, sketch.seats[at]?.name);

export function fieldName(sketch: Sketch, field: Field): string {
  const [head = "", key = "", last] = field.split(".");
  const values = { place: placeName(key), who: whoIs(sketch, Number(key)), n: Number(last ?? key) + 1 };
  if (head === "space") {
    return t.editor.diceOn({
      space: last ? fieldName(sketch, field.slice("space.".length)) : spaceName(key),
    });
  }
  if (head === "cards" && cardSlots(key).length === 1) return t.fields.card(values);
  if (head === "characters" && hasDraft(sketch)) return t.fields.draft(values);
  return (t.fields as Record<string, (given: typeof values) => string>)[head]?.(values) ?? field;
}

export const choiceName = (id: string) => {
  if (id === TAKEN) return t.editor.taken();
  return characterName(id) === id ? `${id}. ${explainText(id)}` : characterName(id);
};
