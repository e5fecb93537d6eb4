/** The tables at which the guide is speaking, and how far it has got at each. */
import { remembered } from "../../browser/storage";

const guides = remembered<Record<string, number>>(
  "guides",
  {},
  (value) => value instanceof Object && Object.values(value).every(Number.isInteger),
);
/** Where the first release kept its one guided table. */
const guided = remembered("guided", "");

/** How many of the cards with a "Next" button have been read. Null where there is no guide. */
export const cardsRead = (table: string): number | null =>
  guides.value[table] ?? (guided.value === table ? 0 : null);

export function setCardsRead(table: string, read: number | null): void {
  const { [table]: _, ...others } = guides.peek();
  if (guided.peek() === table) guided.value = "";
  guides.value = read === null ? others : { ...others, [table]: read };
}
