/**
 * The page's one tooltip. Any element with `data-explain="K12"` (see explain.ts) shows it on hover,
 * keyboard focus or a long press. `data-note` adds a line of its own, such as why it cannot be used.
 */
import "./tooltip.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { deckOf } from "../../components";
import { explain } from "./explain";

const HOVER_MS = 550;
const PRESS_MS = 450;
const PRESS_SLACK = 10;
const MARGIN = 8;

const subjectOf = (event: Event) =>
  event.target instanceof Element ? event.target.closest("[data-explain], [data-note]") : null;

/** Calls `show` with the element to explain, or null, until `signal` aborts. */
function watch(show: (subject: Element | null) => void, signal: AbortSignal): void {
  let timer = 0;
  let hovered: Element | null = null;
  let press: { x: number; y: number; long: boolean } | null = null;
  const on = <Name extends keyof DocumentEventMap>(
    name: Name,
    listener: (event: DocumentEventMap[Name]) => void,
  ) => document.addEventListener(name, listener, { capture: true, signal });
  const hide = () => {
    clearTimeout(timer);
    show(null);
  };

  on("pointerover", (event) => {
    if (event.pointerType === "touch" || subjectOf(event) === hovered) return;
    hovered = subjectOf(event);
    hide();
    timer = setTimeout(() => show(hovered), HOVER_MS);
  });
  on("pointerdown", (event) => {
    hide();
    press = null;
    const subject = subjectOf(event);
    if (event.pointerType !== "touch" || !subject || !event.isPrimary) return;
    const started = { x: event.clientX, y: event.clientY, long: false };
    press = started;
    timer = setTimeout(() => {
      started.long = true;
      show(subject);
    }, PRESS_MS);
  });
  on("pointermove", (event) => {
    if (press && Math.hypot(event.clientX - press.x, event.clientY - press.y) > PRESS_SLACK)
      clearTimeout(timer);
  });
  on("pointerup", () => clearTimeout(timer));
  on("pointercancel", () => clearTimeout(timer));
  // A long press asks a question: it must neither play the thing nor open the browser's menu.
  on("contextmenu", (event) => press && event.preventDefault());
  on("click", (event) => {
    if (press?.long) {
      event.preventDefault();
      event.stopPropagation();
    } else hide();
    press = null;
  });
  on("focusin", (event) => {
    if (event.target instanceof Element && event.target.matches(":focus-visible")) show(subjectOf(event));
  });
  on("focusout", () => press || hide());
  on("keydown", (event) => event.key === "Escape" && hide());
  on("wheel", hide);
}

/** Above its subject where there is room, else below, and always inside the window. */
function placeBeside(tip: HTMLElement, subject: Element): void {
  const box = subject.getBoundingClientRect();
  const within = (start: number, size: number, limit: number) =>
    Math.max(MARGIN, Math.min(start, limit - size - MARGIN));
  const above = box.top - tip.offsetHeight - MARGIN;
  tip.style.left = `${within(box.left + (box.width - tip.offsetWidth) / 2, tip.offsetWidth, innerWidth)}px`;
  tip.style.top = `${within(above >= MARGIN ? above : box.bottom + MARGIN, tip.offsetHeight, innerHeight)}px`;
}

export function Tooltip() {
  const [subject, setSubject] = useState<Element | null>(null);
  const tip = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const watching = new AbortController();
    watch(setSubject, watching.signal);
    return () => watching.abort();
  }, []);
  useLayoutEffect(() => {
    if (!subject || !tip.current) return;
    // As a popover it shows above dialogs too.
    tip.current.showPopover?.();
    placeBeside(tip.current, subject);
    subject.setAttribute("aria-describedby", "tooltip");
    const removal = new MutationObserver(() => subject.isConnected || setSubject(null));
    removal.observe(document.body, { childList: true, subtree: true });
    return () => {
      removal.disconnect();
      subject.removeAttribute("aria-describedby");
    };
  });

  const id = subject?.getAttribute("data-explain") ?? "";
  const found = explain(id);
  const note = subject?.getAttribute("data-note");
  if (!found && !note) return null;
  return (
    <div ref={tip} id="tooltip" class="tooltip" role="tooltip" popover="manual">
      {found?.title && (
        <b>
          {found.title} {deckOf(id) && <small class="card-id">{id}</small>}
        </b>
      )}
      {note && <p class={found ? "tooltip-note" : ""}>{note}</p>}
      {found?.lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
      {found?.aside && <p class="tooltip-aside">{found.aside}</p>}
    </div>
  );
}
