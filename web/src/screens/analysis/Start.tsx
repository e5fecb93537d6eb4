import { useRef, useState } from "preact/hooks";
import { uploadRecord } from "../../api/analyses";
import { go, links } from "../../browser/router";
import { t } from "../../i18n/phrases";
import { openAnalysis } from "../../parts/starts";
import { Picker, TaskButton, Toggle } from "../../ui/controls";
import { Glyph } from "../../ui/Glyph";
import { attempt } from "../../ui/load";
import { Screen } from "../../ui/Screen";
import { tableFee } from "../editor/store";

const openRecord = async (record: Blob) => go(links.view(await uploadRecord(record)));

function OpenRecord() {
  const file = useRef<HTMLInputElement>(null);
  const [uploading, setUploading] = useState(false);
  const [text, setText] = useState("");
  async function upload(input: HTMLInputElement): Promise<void> {
    setUploading(true);
    if (input.files?.[0]) await attempt(openRecord(input.files[0]));
    // Otherwise the same file, once mended, could not be chosen again.
    input.value = "";
    setUploading(false);
  }
  return (
    <>
      <button
        type="button"
        class="ghost"
        data-do="file"
        aria-busy={uploading}
        onClick={() => uploading || file.current?.click()}
      >
        {uploading ? t.home.opening() : t.analysis.chooseFile()}
      </button>
      <input ref={file} type="file" hidden onChange={(event) => upload(event.currentTarget)} />
      <textarea
        class="quill analysis-text"
        aria-label={t.analysis.paste()}
        placeholder={t.analysis.paste()}
        spellcheck={false}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      {text.trim() && (
        <TaskButton task={() => openRecord(new Blob([text]))}>{t.analysis.openText()}</TaskButton>
      )}
    </>
  );
}

/** Every way to the analysis board. */
export function Start() {
  const [players, setPlayers] = useState(2);
  const [draft, setDraft] = useState(true);
  return (
    <Screen title={t.home.analyse()} narrow>
      <div class="analysis-start">
        <p>{t.recording.pitch()}</p>
        <a class="primary" href={links.recorder}>
          <Glyph name="pen" /> {t.recording.title()}
        </a>
        <p>{t.editor.pitch()}</p>
        <a class="ghost" href={links.editor}>
          {t.editor.title()}
        </a>
        <h2 class="ruled">{t.analysis.openRecord()}</h2>
        <OpenRecord />
        <h2 class="ruled">{t.analysis.freshDeal()}</h2>
        <Picker label={t.analysis.freshDeal()} among={[2, 3, 4]} value={players} onPick={setPlayers}>
          {(n) => t.analysis.players({ n })}
        </Picker>
        <Toggle name={t.analysis.draft()} line={t.analysis.draftLine()} on={draft} onFlip={setDraft} />
        <TaskButton
          class="ghost"
          task={() => openAnalysis({ players, draft, fee: tableFee.value ?? undefined })}
        >
          {t.analysis.start()}
        </TaskButton>
      </div>
    </Screen>
  );
}
