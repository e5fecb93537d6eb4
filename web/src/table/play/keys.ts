/** Playing by keyboard. Tab stops at what can be played; the arrows reach everything that explains itself. */
import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import type { Decision } from "./decision";

const SHORTCUTS: Record<string, string> = { escape: "back", u: "undo", h: "hint", e: "confirm" };
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** What to focus when a question is asked, the likeliest answer first. */
const ANSWERS = [
  '[data-area="prompt"] [data-state="lit"]',
  '[data-target^="die:"][data-state="lit"]',
  '[data-asks="action"] [data-target^="die:"]',
  '[data-state="lit"]',
  '[data-do="confirm"]:enabled',
];

function centre(element: Element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2] as const;
}

/** The nearest thing in a direction, where sideways counts more than ahead. */
function neighbour(table: Element, from: Element, [right, down]: [number, number]) {
  const [x, y] = centre(from);
  const distance = (element: Element) => {
    const [toX, toY] = centre(element);
    const ahead = (toX - x) * right + (toY - y) * down;
    const aside = Math.abs((toX - x) * down + (toY - y) * right);
    return ahead > 4 && aside < ahead * 3 ? ahead + aside * 2.5 : Number.POSITIVE_INFINITY;
  };
  return [...table.querySelectorAll<HTMLElement>("button:enabled, [tabindex]")]
    .filter((element) => element.offsetParent && Number.isFinite(distance(element)))
    .sort((a, b) => distance(a) - distance(b))[0];
}

let byKeyboard = false;

export function useKeys(root: RefObject<HTMLElement | null>, decision: Decision): void {
  useEffect(() => {
    const listening = new AbortController();
    const press = (event: KeyboardEvent) => {
      const [table, focused] = [root.current, event.target as Element];
      byKeyboard = true;
      if (!table || event.ctrlKey || event.metaKey || event.altKey) return;
      if (focused.closest("input, textarea, select, dialog, [popover]")) return;
      const arrow = ARROWS[event.key];
      // By the key's place: a French keyboard's digits need Shift.
      const digit = /^(?:Digit|Numpad)([1-9])$/.exec(event.code)?.[1];
      const shortcut = SHORTCUTS[event.key.toLowerCase()];
      if (arrow && focused.matches("[data-target], [data-explain], [data-do]")) {
        neighbour(table, focused, arrow)?.focus();
        event.preventDefault();
        event.stopPropagation();
      } else if (event.repeat) return;
      else if (digit) table.querySelector<HTMLElement>(`[data-target="die:${Number(digit) - 1}"]`)?.click();
      else if (shortcut) table.querySelector<HTMLElement>(`[data-do="${shortcut}"]`)?.click();
    };
    const point = () => {
      byKeyboard = false;
    };
    const { signal } = listening;
    document.addEventListener("keydown", press, { signal });
    document.addEventListener("pointerdown", point, { signal });
    return () => listening.abort();
  }, []);

  const [asks, aimed] = [decision.asks, decision.aimed.value];
  useEffect(() => {
    const table = root.current;
    const elsewhere = document.activeElement?.closest("input, textarea, select, dialog, [popover]");
    if (!byKeyboard || !decision.live || !table || elsewhere) return;
    ANSWERS.map((answer) => table.querySelector<HTMLElement>(answer))
      .find(Boolean)
      ?.focus();
  }, [decision, asks, aimed]);
}
