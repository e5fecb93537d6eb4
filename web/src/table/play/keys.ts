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
  '[data-area="prompt"] :is([data-state="lit"], [data-do="more"][aria-disabled="false"])',
  '[data-target^="die:"][data-state="lit"]',
  '[data-asks="action"] [data-area="dice"]:not(:has([data-state="chosen"])) button',
  '[data-area="bazaar"] [data-state="lit"]',
  '[data-state="lit"]',
  '[data-do="confirm"]:enabled',
];
const BUSY_ELSEWHERE = "input, textarea, select, dialog, [popover]";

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

/** What was last used. A pointer's user keeps the arrows for the viewer, and is never sent anywhere. */
let used: "pointer" | "digit" | "key" = "pointer";

function press(table: HTMLElement, event: KeyboardEvent): void {
  const focused = event.target as Element;
  if (event.ctrlKey || event.metaKey || event.altKey || focused.closest(BUSY_ELSEWHERE)) return;
  const arrow = ARROWS[event.key];
  if (arrow) {
    if (used === "pointer" || !focused.matches("[data-target], [data-explain], [data-do]")) return;
    neighbour(table, focused, arrow)?.focus();
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  // By the key's place: a French keyboard's digits need Shift.
  const digit = /^(?:Digit|Numpad)([1-9])$/.exec(event.code)?.[1];
  const shortcut = SHORTCUTS[event.key.toLowerCase()];
  const control = digit ? `[data-target="die:${Number(digit) - 1}"]` : shortcut && `[data-do="${shortcut}"]`;
  used = digit ? "digit" : "key";
  if (control && !event.repeat) table.querySelector<HTMLElement>(control)?.click();
}

/** It draws nothing: as a component, it follows each click without the whole table being drawn again. */
export function Keys({ root, decision }: { root: RefObject<HTMLElement | null>; decision: Decision }) {
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const point = () => {
      used = "pointer";
    };
    document.addEventListener("keydown", (event) => root.current && press(root.current, event), { signal });
    document.addEventListener("pointerdown", point, { signal });
    return () => listening.abort();
  }, []);

  const focusAnswer = () => {
    if (used === "pointer" || !decision.live || document.activeElement?.closest(BUSY_ELSEWHERE)) return;
    ANSWERS.map((answer) => root.current?.querySelector<HTMLElement>(answer))
      .find(Boolean)
      ?.focus();
  };
  useEffect(focusAnswer, [decision, decision.asks, decision.aimed.value]);
  useEffect(() => {
    if (used === "digit") focusAnswer();
  }, [decision.picked.value]);
  return null;
}
