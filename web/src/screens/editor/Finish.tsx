/** The ways out of the editor, and the reason if it refuses them. */

import { batch } from "@preact/signals";
import { useState } from "preact/hooks";
import { shuffleSetup } from "../../api/setups";
import { route } from "../../browser/router";
import { t } from "../../i18n/phrases";
import { openAnalysis } from "../../parts/starts";
import { Described, TaskButton } from "../../ui/controls";
import { faultText } from "../../ui/errors";
import { attempt } from "../../ui/load";
import { Sheet } from "../../ui/Sheet";
import { setupOf, slotsIn } from "./edits";
import { faults, recordOrRefusal } from "./faults";
import { fieldName } from "./labels";
import { PlaySheet } from "./PlaySheet";
import { gapsOf, put, usedIn } from "./slots";
import { clearTable, edit, FEES, isFeeKnown, open, opened, setFee, sketch } from "./store";

async function shuffleRest(): Promise<void> {
  const dealt = slotsIn(await shuffleSetup(setupOf(sketch.value)));
  batch(() => {
    // What was picked while the answer was on its way stands.
    edit((copy) => {
      for (const field of gapsOf(copy)) if (!usedIn(copy).has(dealt[field])) put(copy, field, dealt[field]);
    });
    open(null);
  });
}

async function analyse(): Promise<void> {
  const record = await recordOrRefusal();
  if (record) await openAnalysis(record);
}

async function startRecording(): Promise<void> {
  const record = await recordOrRefusal();
  if (!record) return;
  await openAnalysis({ record, recording: true });
  // The next game will have other cards.
  clearTable();
}

function FeeSheet({ onAnswer, onClose }: { onAnswer(): void; onClose(): void }) {
  return (
    <Sheet title={t.editor.feeQuestion()} shape="small" onClose={onClose}>
      <p>{t.editor.feeLine()}</p>
      {FEES.map((fee) => (
        <button
          key={fee}
          type="button"
          class="ghost editor-fee"
          onClick={() => {
            setFee(fee);
            onClose();
            onAnswer();
          }}
        >
          <Described name={t.fees[fee]()} line={t.feeLines[fee]()} />
        </button>
      ))}
    </Sheet>
  );
}

function Refusal() {
  const all = faults.value;
  const shown = all.find(({ field }) => field === opened.value) ?? all[0];
  if (!shown) return null;
  const { field, fault } = shown;
  const cause = fault.fault === "not_chosen" ? t.editor.notChosen() : faultText(fault);
  return (
    <button type="button" class="editor-refusal" onClick={() => open(field)}>
      {t.editor.about({ field: <b>{fieldName(sketch.value, field)}</b>, text: `${cause}.` })}{" "}
      {all.length > 1 && <i>{t.editor.moreFaults({ n: all.length - 1 })}</i>}
    </button>
  );
}

export function Finish() {
  const [record, setRecord] = useState<string | null>(null);
  const [waitsForFee, setWaiting] = useState<{ task(): Promise<unknown> }>();
  const gaps = gapsOf(sketch.value).length;
  const withFee = (task: () => Promise<unknown>) => async () =>
    isFeeKnown.value ? task() : setWaiting({ task });
  return (
    <div class="editor-finish">
      <div role="alert">
        <Refusal />
      </div>
      {route.value[1] === "record" ? (
        <TaskButton task={withFee(startRecording)}>{t.recording.start()}</TaskButton>
      ) : (
        <>
          <TaskButton class="ghost" task={shuffleRest} disabled={!gaps}>
            {t.editor.shuffle()} {gaps > 0 && <small>{gaps}</small>}
          </TaskButton>
          <TaskButton task={withFee(analyse)}>{t.editor.analyse()}</TaskButton>
          <TaskButton task={withFee(() => recordOrRefusal().then(setRecord))}>{t.editor.play()}</TaskButton>
        </>
      )}
      {waitsForFee && (
        <FeeSheet onAnswer={() => attempt(waitsForFee.task())} onClose={() => setWaiting(undefined)} />
      )}
      {record && <PlaySheet record={record} onClose={() => setRecord(null)} />}
    </div>
  );
}
