/**
 * One gesture does one thing. The second half of a double click or tap, and the repeats of a held key, would
 * hit whatever has taken the first target's place, so no control ever hears of them. A click elsewhere is
 * never held up. A control that is meant to be drummed on, such as a counter's plus, says `data-repeats`.
 */

/** What Windows and macOS allow by default between the two presses of a double click. */
const DOUBLE_MS = 500;
/** How far a hand strays between the two. Beyond the first, only on a control that covers both points. */
const STRAY_PX = [10, 40] as const;

const COMPOSING_CODE = 229;

const CONTROL = "button, a, label, summary, select, input, dialog";
const TEXT_FIELD = "textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])";
const MOVING_KEY = /^(Arrow|Page|Tab$)/;

const controlOf = ({ target }: Event) => (target instanceof Element ? target.closest(CONTROL) : null);

const drummedOn = (control: Element | null, before: Element | null) =>
  control === before && control?.matches(`[data-repeats], ${TEXT_FIELD}`);

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Away from a text field nothing is composed, and the key is the page's after all. */
const isComposed = (event: KeyboardEvent) =>
  (event.isComposing || event.keyCode === COMPOSING_CODE) && controlOf(event)?.matches(TEXT_FIELD);

interface Click {
  time: number;
  x: number;
  y: number;
  control: Element | null;
}

/** By the events' own times, which a busy page does not stretch. */
function echoes({ time, x, y, control: before }: Click, press: MouseEvent): boolean {
  const control = controlOf(press);
  if (press.timeStamp - time > DOUBLE_MS || drummedOn(control, before)) return false;
  const strayed = Math.hypot(press.clientX - x, press.clientY - y);
  if (strayed <= STRAY_PX[0]) return true;
  const box = strayed <= STRAY_PX[1] && control?.getBoundingClientRect();
  return Boolean(box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom);
}

function mayRepeat(event: KeyboardEvent, before: Element | null): boolean {
  const control = controlOf(event);
  if (MOVING_KEY.test(event.key) || event.ctrlKey || event.metaKey) return true;
  if (control?.matches(TEXT_FIELD)) return event.key !== "Enter" && event.key !== "Escape";
  // Away from a control, the space bar scrolls.
  if (event.key === " " && (!control || control.matches("dialog"))) return true;
  return event.key === "Enter" && Boolean(drummedOn(control, before));
}

export function guardGestures(): void {
  let last: Click | null = null;
  let echo = false;
  let keyed: Element | null = null;
  const on = <Name extends keyof WindowEventMap>(name: Name, hear: (event: WindowEventMap[Name]) => void) =>
    addEventListener(name, hear, { capture: true });

  on("pointerdown", (event) => {
    echo = last !== null && echoes(last, event);
  });
  // Or it would take the focus, select text or open a list.
  on("mousedown", (event) => {
    // The system counts by its user's own setting, which may be slower still.
    if (last && event.detail > 1) echo ||= echoes({ ...last, time: event.timeStamp }, event);
    if (echo && last?.control) event.preventDefault();
  });
  on("click", (event) => {
    // Those of keys, screen readers and scripts have no count.
    if (event.detail === 0) return;
    const control = echo && last ? last.control : controlOf(event);
    last = { time: event.timeStamp, x: event.clientX, y: event.clientY, control };
    if (echo) swallow(event);
  });
  on("keydown", (event) => {
    // An input method has this key. Safari ends the composition first, and says so only by the code.
    if (isComposed(event)) {
      event.stopImmediatePropagation();
      if (!event.isComposing && /^(Enter|Escape)$/.test(event.key)) event.preventDefault();
    } else if (!event.repeat) [keyed, last] = [controlOf(event), null];
    else if (!mayRepeat(event, keyed)) swallow(event);
  });
}
