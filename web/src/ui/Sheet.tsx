import "./sheet.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CloseButton } from "./CloseButton";
import { useLayer } from "./layers";

interface SheetProps {
  title: ComponentChildren;
  onClose(): void;
  /** A drawer slides in at the side, and leaves the board in sight. */
  shape?: "drawer" | "small" | "wide";
  children: ComponentChildren;
}

/** A page laid over the screen. Escape, Back, the cross and a click outside put it away. */
export function Sheet({ title, onClose, shape = "drawer", children }: SheetProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayer(onClose);
  useLayoutEffect(() => {
    const [sheet, opener] = [dialog.current, document.activeElement];
    sheet?.showModal();
    sheet?.querySelector<HTMLElement>(".sheet-body")?.focus();
    return () => {
      sheet?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      class={`sheet sheet-${shape} paper`}
      aria-labelledby={`sheet-${shape}`}
      onCancel={onClose}
      onClick={(event) => event.target === dialog.current && onClose()}
      onKeyDown={(event) => event.stopPropagation()}
    >
      <header>
        <h2 id={`sheet-${shape}`}>{title}</h2>
        <CloseButton onClick={onClose} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="sheet-body" tabIndex={0}>
        {children}
      </div>
    </dialog>
  );
}
