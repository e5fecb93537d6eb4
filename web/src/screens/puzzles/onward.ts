/** From one puzzle to the next. */

import type { ShelfName } from "../../api/answers.generated";
import { myShelves } from "../../api/improving";
import { links } from "../../browser/router";
import { locale } from "../../i18n/formats";
import { t } from "../../i18n/phrases";
import { tell } from "../../ui/Toasts";

const MOST_PASSED = 100;
const DAY_S = 86_400;

/** Those that were left unsolved wait until the list of puzzles is opened again. */
let passed: string[] = [];

export const isShelf = (name: string): name is ShelfName => Object.hasOwn(t.shelves, name);

export function forgetPassed(): void {
  passed = [];
}

/** The address of the shelf's next puzzle, or else of the list. */
export async function nextOn(shelf: ShelfName, after?: string): Promise<string> {
  if (after) passed = [...passed, after].slice(-MOST_PASSED);
  const { shelves, reviewing } = await myShelves(passed);
  const next = shelves.find(({ name }) => name === shelf)?.next;
  // The list says so if the coach is still looking for mistakes.
  if (!next && !(shelf === "mistakes" && reviewing)) tell(t.puzzles.noneLeft());
  return next ? links.puzzle(shelf, next) : links.puzzles;
}

/** "tomorrow", "in 3 days" */
export function whenText(seconds: number): string {
  const midnight = (time: number) => new Date(time).setHours(0, 0, 0, 0) / 1000;
  const days = Math.round((midnight(seconds * 1000) - midnight(Date.now())) / DAY_S);
  return new Intl.RelativeTimeFormat(locale(), { numeric: "auto" }).format(days, "day");
}
