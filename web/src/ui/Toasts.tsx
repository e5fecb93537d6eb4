import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CloseButton } from "./CloseButton";

const SHOWN_MS = { news: 3_500, error: 12_000 };

interface Toast {
  text: ComponentChildren;
  kind: keyof typeof SHOWN_MS;
}

const toast = signal<Toast | null>(null);

/** A passing message, which replaces the one before. */
export function tell(text: ComponentChildren, kind: Toast["kind"] = "news"): void {
  toast.value = { text, kind };
}

function dismiss(): void {
  toast.value = null;
}

/** Take the message away early, if it is out of date. */
export function withdraw(isOutdated: (shown: Toast) => boolean): void {
  const shown = toast.peek();
  if (shown && isOutdated(shown)) dismiss();
}

export function Toasts() {
  const shown = toast.value;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!shown) return;
    // As a popover it shows above dialogs too.
    box.current?.showPopover?.();
    const timer = setTimeout(dismiss, SHOWN_MS[shown.kind]);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div role="alert">
      {shown && (
        <div ref={box} class={`toast toast-${shown.kind} paper`} popover="manual">
          <p>{shown.text}</p>
          {shown.kind === "error" && <CloseButton onClick={dismiss} />}
        </div>
      )}
    </div>
  );
}
