import type { Seat } from "../../api/answers.generated";
import { Who } from "../../art";
import { t } from "../../i18n/phrases";
import { useSeatName } from "../../parts/sitters";
import { Picker, TaskButton, Toggle } from "../../ui/controls";
import { Glyph } from "../../ui/Glyph";
import { editPosition } from "../editor/copy";
import type { Bench } from "./bench";
import { LONGEST_TITLE } from "./keeper";
import { Sharing } from "./Sharing";
import { recordAt } from "./tree";

/** The top of the menu: what this is, and how to pass it on. */
export function MenuTop({ bench, link, onPlayers }: { bench: Bench; link: string; onPlayers(): void }) {
  const { keeper } = bench;
  const rename = (title: string) => {
    keeper.title.value = title.trim();
  };
  return (
    <section>
      {keeper.version.value !== null && (
        <input
          class="quill"
          aria-label={t.analysis.name()}
          maxLength={LONGEST_TITLE}
          placeholder={t.analysis.name()}
          defaultValue={keeper.title.peek()}
          onInput={(event) => rename(event.currentTarget.value)}
        />
      )}
      {keeper.isForeign && (
        <p>
          <bdi class="analysis-title">{keeper.title.value || t.analysis.untitled()}</bdi>
          {t.analysis.notYoursLine()}
        </p>
      )}
      <Sharing bench={bench} link={link} />
      <button type="button" class="ghost" onClick={onPlayers}>
        <Glyph name="people" /> {t.recording.players()}
      </button>
    </section>
  );
}

interface BoardMenuProps {
  bench: Bench;
  /** Null for whoever has to move. */
  seenFrom: Seat | null;
  onSeat(seat: Seat | null): void;
}

/** The board's own settings. */
export function BoardMenu({ bench: { cursor, keeper }, seenFrom, onSeat }: BoardMenuProps) {
  const name = useSeatName();
  const record = (on: boolean) => {
    keeper.recording.value = on;
  };
  return (
    <>
      <section>
        <h3 class="ruled">{t.review.seenFrom()}</h3>
        <Picker
          label={t.review.seenFrom()}
          among={[null, ...cursor.node.position.players.map(({ seat }) => seat)]}
          value={seenFrom}
          onPick={onSeat}
        >
          {(seat) => (seat ? <Who seat={seat} name={name(seat)} /> : t.analysis.mover())}
        </Picker>
      </section>
      {keeper.version.value !== null && (
        <Toggle
          name={t.recording.mode()}
          line={t.recording.modeLine()}
          on={keeper.recording.value}
          onFlip={record}
        />
      )}
      <TaskButton class="ghost" task={() => editPosition(recordAt(cursor.node))}>
        {t.editor.editPosition()}
      </TaskButton>
      <p class="footnote analysis-keys">{t.analysis.keys()}</p>
    </>
  );
}
