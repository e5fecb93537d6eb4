import { useState } from "preact/hooks";
import { links } from "../../browser/router";
import { Picker, TaskButton, Toggle } from "../../ui/controls";
import { Screen } from "../../ui/Screen";
import { words as editorWords } from "../editor/words";
import { openAnalysis } from "./open";
import { words } from "./words";

/** The way to a board with a fresh deal. */
export function Start() {
  const [players, setPlayers] = useState(2);
  const [draft, setDraft] = useState(true);
  return (
    <Screen title={words.title()} narrow>
      <div class="analysis-start">
        <p>{words.pitch()}</p>
        <h2 class="ruled">{words.freshDeal()}</h2>
        <Picker label={words.freshDeal()} among={[2, 3, 4]} value={players} onPick={setPlayers}>
          {(n) => words.players({ n })}
        </Picker>
        <Toggle name={words.draft()} line={words.draftLine()} on={draft} onFlip={setDraft} />
        <TaskButton task={() => openAnalysis({ players, draft })}>{words.start()}</TaskButton>
        <h2 class="ruled">{editorWords.realTable()}</h2>
        <p>{editorWords.pitch()}</p>
        <a class="primary" href={links.editor}>
          {editorWords.title()}
        </a>
      </div>
    </Screen>
  );
}
