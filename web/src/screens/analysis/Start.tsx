import { useState } from "preact/hooks";
import { links } from "../../browser/router";
import { t } from "../../i18n/phrases";
import { openAnalysis } from "../../parts/starts";
import { Picker, TaskButton, Toggle } from "../../ui/controls";
import { Screen } from "../../ui/Screen";

/** The way to a board with a fresh deal. */
export function Start() {
  const [players, setPlayers] = useState(2);
  const [draft, setDraft] = useState(true);
  return (
    <Screen title={t.analysis.title()} narrow>
      <div class="analysis-start">
        <p>{t.analysis.pitch()}</p>
        <h2 class="ruled">{t.analysis.freshDeal()}</h2>
        <Picker label={t.analysis.freshDeal()} among={[2, 3, 4]} value={players} onPick={setPlayers}>
          {(n) => t.analysis.players({ n })}
        </Picker>
        <Toggle name={t.analysis.draft()} line={t.analysis.draftLine()} on={draft} onFlip={setDraft} />
        <TaskButton task={() => openAnalysis({ players, draft })}>{t.analysis.start()}</TaskButton>
        <h2 class="ruled">{t.editor.realTable()}</h2>
        <p>{t.editor.pitch()}</p>
        <a class="primary" href={links.editor}>
          {t.editor.title()}
        </a>
      </div>
    </Screen>
  );
}
