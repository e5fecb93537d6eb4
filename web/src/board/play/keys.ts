/** Playing by keyboard. Letters and Tab go to what can be played; the arrows reach everything that explains itself. */
import { signal } from "@preact/signals";
import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import type { Advice } from "./advice";
import type { Decision } from "./decision";
import { lettered } from "./letters";
import { diceOf } from "./targets";

/** Each presses the first of its buttons that is there. */
const SHORTCUTS: Record<string, string[]> = {
  escape: ["close-hint", "back"],
  u: ["take-back", "undo"],
  h: ["hint"],
  e: ["confirm", "skip"],
};
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const CONFIRM = '[data-do="confirm"]:enabled';
/** What to focus when a question is asked, the likeliest answer first. */
const ANSWERS = [
  '[data-area="prompt"] :is([data-state="lit"], .choices [data-state="usable"], [data-do="more"][aria-disabled="false"])',
  '[data-target^="die:"][data-state="lit"]',
  '[data-asks="action"] [data-area="dice"]:not(:has([data-state="chosen"])) button',
  '[data-area="bazaar"] [data-state="lit"]',
  '[data-state="lit"]',
  CONFIRM,
];
const BUSY_ELSEWHERE = "input:not([type=range], [type=radio]), textarea, select, dialog, [popover]";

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
const used = signal<"pointer" | "digit" | "key">("pointer");

export const isTyping = () => used.value !== "pointer";

/** How often an arrow or a letter has moved the focus. */
let steered = 0;

function steer(to: HTMLElement | undefined): void {
  if (!to) return;
  steered++;
  to.focus();
}

/**
 * What is printed on the key, if that is a Latin letter or a digit. Otherwise what its place has on an English
 * keyboard: French digits need Shift, and a Russian or Greek keyboard types no H.
 */
function nameOf({ key, code }: KeyboardEvent): string {
  if (/^[a-z\d]$/i.test(key)) return key.toLowerCase();
  const foreign = /^([^ -~]|Dead|Process)$/.test(key);
  const place = (foreign ? /^(?:Digit|Key)(.)$/ : /^Digit(.)$/).exec(code)?.[1];
  return (place ?? key).toLowerCase();
}

function press(table: HTMLElement, event: KeyboardEvent): void {
  const focused = event.target as HTMLElement;
  if (event.ctrlKey || event.metaKey || event.altKey || focused.closest(BUSY_ELSEWHERE)) return;
  const arrow = ARROWS[event.key];
  if (arrow) {
    if (!isTyping() || !focused.matches("[data-target], [data-explain], [data-do]")) return;
    steer(neighbour(table, focused, arrow));
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  const name = nameOf(event);
  const digit = /^\d$/.test(name);
  used.value = digit ? "digit" : "key";
  const controls = digit
    ? [`[data-target="die:${Number(name) - 1}"]`]
    : (SHORTCUTS[name] ?? []).map((button) => `[data-do="${button}"]`);
  const control = first(table, controls);
  const named = [...lettered(table)].flatMap(([thing, letter]) => (letter === name ? thing : []));
  // Firefox can be set to search the page for whatever is typed.
  if (name.length === 1 && (control || named.length)) event.preventDefault();
  control?.click();
  steer(named[(named.indexOf(focused) + 1) % named.length]);
}

const first = (table: HTMLElement | null, selectors: string[]) =>
  selectors.map((selector) => table?.querySelector<HTMLElement>(selector)).find(Boolean);

interface KeysProps {
  root: RefObject<HTMLElement | null>;
  decision: Decision;
  advice: Advice;
}

/** It draws nothing: as a component, it follows each click without the whole table being drawn again. */
export function Keys({ root, decision, advice }: KeysProps) {
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const point = () => {
      used.value = "pointer";
    };
    document.addEventListener("keydown", (event) => root.current && press(root.current, event), { signal });
    document.addEventListener("pointerdown", point, { signal });
    return () => listening.abort();
  }, []);

  const steeredBefore = steered;
  const focus = (answers = ANSWERS) => {
    // Effects wait for a frame, by when a quick typist has gone elsewhere.
    if (steered !== steeredBefore) return;
    if (!isTyping() || !decision.live || document.activeElement?.closest(`input, ${BUSY_ELSEWHERE}`)) return;
    first(root.current, answers)?.focus();
  };
  const staged = decision.staged.value;
  const aimed = decision.aimed.value;
  const [one, other] = aimed ? decision.settled(aimed) : [];
  const asksWhich = Boolean(one && other && diceOf(one).length <= decision.dice.length);
  useEffect(focus, [decision, decision.asks, aimed, asksWhich]);
  useEffect(() => focus(['[data-area="hint"] .primary', ...ANSWERS]), [advice.open.value, advice.withheld]);
  useEffect(() => {
    if (used.value === "digit") focus();
  }, [decision.picked.value]);
  useEffect(() => {
    if (staged && decision.asks !== "compensation") focus([CONFIRM]);
  }, [staged]);
  return null;
}
