/**
 * Back closes the sheet on top. The first sheet of a screen adds an entry to the history, over the screen's
 * own. It stays when the sheet is closed by hand, since taking it away would race with the next link: the
 * next sheet uses it again, and Back passes through it.
 */
import { computed, signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { keepAddress } from "../browser/router";

/** The two entries carry the same number. */
type Entry = { under?: number; over?: number } | null;

const closers = signal<{ current(): void }[]>([]);

export const isCovered = computed(() => closers.value.length > 0);

let left: Entry = history.state;

function enter(): void {
  if ((history.state as Entry)?.over) return;
  const pair = Date.now();
  history.replaceState({ under: pair }, "");
  left = { over: pair };
  history.pushState(left, "");
}

addEventListener("popstate", () => {
  const entry: Entry = history.state;
  const cameDown = left?.over && left.over === entry?.under;
  const cameUp = left?.under && left.under === entry?.over;
  left = entry;
  if (cameDown || cameUp) keepAddress();
  if (!cameDown) return;
  const open = closers.peek();
  open.at(-1)?.current();
  if (open.length === 0) history.back();
  if (open.length > 1) history.forward();
});

/** For as long as the component is shown, it covers the screen, and Back calls `close`. */
export function useLayer(close: () => void): void {
  const closer = useRef(close);
  closer.current = close;
  useLayoutEffect(() => {
    closers.value = [...closers.peek(), closer];
    enter();
    return () => {
      closers.value = closers.peek().filter((other) => other !== closer);
    };
  }, []);
}
