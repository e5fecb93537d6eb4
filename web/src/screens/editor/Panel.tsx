import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CloseButton } from "../../ui/CloseButton";
import { fieldName } from "./labels";
import type { Field } from "./sketch";
import { open, sketch } from "./store";

interface PanelProps {
  field: Field;
  /** Beside its title. */
  tools?: ComponentChildren;
  buttons?: ComponentChildren;
  children: ComponentChildren;
}

/** What opens a field on the board: a slot, a place, an action space, or the card on which a die lies. */
export function openerOf(field: Field): HTMLElement | null {
  const [slot, target] = [field.replace(/^space\./, ""), field.replace(".", ":")];
  return document.querySelector(`[data-field="${slot}"], [data-target="${target}"]`);
}

/** An open field. The keyboard goes to it, and with Escape back to where it was opened. */
export function Panel({ field, tools, buttons, children }: PanelProps) {
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    (panel.current?.querySelector<HTMLElement>(".editor-search") ?? panel.current)?.focus({
      preventScroll: true,
    });
  }, []);
  function close(): void {
    openerOf(field)?.focus();
    open(null);
  }
  return (
    <section
      ref={panel}
      class="editor-panel paper"
      aria-labelledby="editor-field"
      data-open={field}
      tabIndex={-1}
      onKeyDown={(event) => event.key === "Escape" && close()}
    >
      <header>
        <h2 id="editor-field">{fieldName(sketch.value, field)}</h2>
        <div class="editor-tools">{tools}</div>
        {buttons}
        <CloseButton onClick={close} />
      </header>
      <div class="editor-body">{children}</div>
    </section>
  );
}
