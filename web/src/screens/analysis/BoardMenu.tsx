import { useMemo } from "preact/hooks";
import type { Seat } from "../../api/story";
import type { Replay } from "../../api/table";
import { Who } from "../../art";
import { t } from "../../i18n/phrases";
import { useSeatName } from "../../parts/sitters";
import { Picker, TaskButton } from "../../ui/controls";
import { editPosition } from "../editor/copy";
import type { Keeper } from "./keeper";
import { Sharing } from "./Sharing";

const LONGEST_TITLE = 80;

interface BoardMenuProps {
  keeper: Keeper;
  link: string;
  moves: number;
  /** Up to the move on show. */
  record(): string;
  /** The line on show, to its end. */
  line(): Replay;
  /** Null for whoever has to move. */
  seenFrom: Seat | null;
  onSeat(seat: Seat | null): void;
}

/** The board's part of the menu. */
export function BoardMenu({ keeper, link, moves, record, line, seenFrom, onSeat }: BoardMenuProps) {
  const name = useSeatName();
  const replay = useMemo(line, []);
  const stored = keeper.stored.value;
  const rename = (title: string) => {
    keeper.title.value = title.trim();
  };
  return (
    <>
      {keeper.version.value !== null && (
        <section>
          <h3 class="ruled">{t.analysis.name()}</h3>
          <input
            class="quill"
            aria-label={t.analysis.name()}
            maxLength={LONGEST_TITLE}
            placeholder={t.analysis.untitled()}
            defaultValue={keeper.title.peek()}
            onInput={(event) => rename(event.currentTarget.value)}
          />
        </section>
      )}
      <section>
        <h3 class="ruled">{t.review.seenFrom()}</h3>
        <Picker
          label={t.review.seenFrom()}
          among={[null, ...replay.start.players.map(({ seat }) => seat)]}
          value={seenFrom}
          onPick={onSeat}
        >
          {(seat) => (seat ? <Who seat={seat} name={name(seat)} /> : t.analysis.mover())}
        </Picker>
      </section>
      <TaskButton class="ghost" task={() => editPosition(record())}>
        {t.editor.editPosition()}
      </TaskButton>
      <Sharing stored={stored} link={link} replay={replay} moves={moves}>
        {stored.kind === "analyses" && <p class="footnote">{t.analysis.readOnly()}</p>}
      </Sharing>
      <p class="footnote analysis-keys">{t.analysis.keys()}</p>
    </>
  );
}
