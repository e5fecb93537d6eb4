import { useLayoutEffect, useRef } from "preact/hooks";
import { Who } from "../../art";
import { t } from "../../i18n/phrases";
import { LanguagePicker } from "../../ui/controls";
import { tell } from "../../ui/Toasts";
import { whoIs } from "./labels";
import { range } from "./sketch";
import { gapAfter, gapsOf } from "./slots";
import { clearTable, open, sketch } from "./store";

function startAfresh(): void {
  clearTable();
  tell(t.editor.cleared());
}

/** While no field is open: what is left to do. */
export function Overview() {
  const now = sketch.value;
  const gaps = gapsOf(now).length;
  const panel = useRef<HTMLElement>(null);
  // The last pick takes away the field that had the keyboard.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) panel.current?.focus({ preventScroll: true });
  }, []);
  return (
    <section
      ref={panel}
      class="editor-panel editor-overview paper"
      aria-labelledby="editor-state"
      tabIndex={-1}
    >
      <h2 id="editor-state">{gaps ? t.editor.gaps({ n: gaps }) : t.editor.laid()}</h2>
      <p>{gaps ? t.editor.gapsLine() : now.isLater ? t.editor.laterLine() : t.editor.laidLine()}</p>
      <div class="button-row">
        {gaps > 0 ? (
          <button type="button" class="primary" data-do="fill" onClick={() => open(gapAfter(now, null))}>
            {t.editor.fill()}
          </button>
        ) : (
          <>
            <b>{t.editor.myGoals()}</b>
            {range(now.players).map((at) => (
              <button
                key={at}
                type="button"
                class="ghost"
                data-do="goals"
                onClick={() => open(`goals.${at}.0`)}
              >
                <Who seat={at + 1} name={whoIs(now, at)} />
              </button>
            ))}
          </>
        )}
      </div>
      <div class="button-row editor-foot">
        <button type="button" class="ghost" data-do="afresh" onClick={startAfresh}>
          {t.editor.afresh()}
        </button>
        <LanguagePicker />
      </div>
    </section>
  );
}
