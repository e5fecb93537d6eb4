/** Correcting a card that was picked wrongly when the table was copied. */
import { useState } from "preact/hooks";
import { Picture } from "../../art";
import { DECKS, deckOf } from "../../components";
import { t } from "../../i18n/phrases";
import { explainText } from "../../parts/explain/explain";
import { attempt } from "../../ui/load";
import { Sheet } from "../../ui/Sheet";
import type { Mover } from "./mover";
import { dealAt, type Tree } from "./tree";

const FACE_UP = /^(cards|tiles|incomes|pile 1|starting|row|contracts) .*/gm;

export function SetupSheet({ tree, mover, onClose }: { tree: Tree; mover: Mover; onClose(): void }) {
  const [wrong, setWrong] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const lying =
    dealAt(tree.root)
      .match(FACE_UP)
      ?.join(" ")
      .match(/\b[A-Z]\d+/g) ?? [];
  const deck = wrong && deckOf(wrong);
  async function pick(id: string): Promise<void> {
    if (!wrong || id === wrong) return setWrong(wrong ? undefined : id);
    setBusy(true);
    if (await attempt(mover.correct({ wrong, right: id }))) onClose();
    else setBusy(false);
  }
  return (
    <Sheet title={wrong ? t.recording.whichRight() : t.recording.whichWrong()} shape="wide" onClose={onClose}>
      <div key={wrong} class="correct-setup">
        {(deck ? DECKS[deck] : lying).map((id) => (
          <button
            key={id}
            type="button"
            data-choice={id}
            disabled={isBusy}
            aria-label={explainText(id)}
            aria-pressed={id === wrong}
            onClick={() => pick(id)}
          >
            <Picture id={id} />
          </button>
        ))}
      </div>
    </Sheet>
  );
}
