import type { ComponentChildren } from "preact";
import { useScene } from "../../board/scene";
import { t } from "../../i18n/phrases";
import { Picker } from "../../ui/controls";

export type Page = keyof typeof t.analysisPages;

interface SidePanelProps extends Record<Page, ComponentChildren> {
  page: Page;
  onPick(page: Page): void;
  variations: number;
}

/** The coach's pages, the lines and the log share one place. A phone has the log among the players. */
export function Panel({ page, onPick, variations, ...contents }: SidePanelProps) {
  const { layout } = useScene();
  const among: Page[] = ["coach", "review", "board", "lines"];
  if (layout === "desk" || layout === "short") among.push("log");
  const shown = among.includes(page) ? page : "coach";
  return (
    <div class="analysis-panel">
      <Picker label={t.analysis.title()} among={among} value={shown} onPick={onPick}>
        {(each) => (
          <>
            {t.analysisPages[each]()}
            {each === "lines" && variations > 0 && <b class="analysis-count">{variations + 1}</b>}
          </>
        )}
      </Picker>
      {shown === "log" ? (
        contents.log
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <section key={shown} class="analysis-page paper" tabIndex={0} aria-label={t.analysisPages[shown]()}>
          {contents[shown]}
        </section>
      )}
    </div>
  );
}
