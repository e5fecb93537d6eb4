import "./talk.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Seat } from "../../api/answers.generated";
import type { TableView } from "../../api/table";
import { LONGEST_NOTES } from "../../api/talk";
import { t } from "../../i18n/phrases";
import { errorText } from "../../ui/errors";
import { Glyph } from "../../ui/Glyph";
import { Sheet } from "../../ui/Sheet";
import { Notebook } from "./notebook";

function Page({ id, seat }: { id: string; seat: Seat }) {
  const book = useMemo(() => new Notebook(id, seat), [id, seat]);
  useEffect(() => book.save, [book]);
  const [text, failure] = [book.text, book.failure.value];
  return (
    <>
      <textarea
        class="quill talk-notes"
        dir="auto"
        aria-label={t.talk.notes()}
        maxLength={LONGEST_NOTES}
        readOnly={text === null}
        value={text ?? ""}
        onInput={(event) => book.write(event.currentTarget.value)}
      />
      {failure ? (
        <p role="alert">
          {errorText(failure)}{" "}
          <button type="button" class="ghost" onClick={book.save}>
            {t.talk.again()}
          </button>
        </p>
      ) : (
        <p class="footnote">{book.isSaved ? t.talk.notesLine({ n: LONGEST_NOTES }) : t.talk.saving()}</p>
      )}
    </>
  );
}

/** In the menu, so that they take no room at the table. */
export function OwnNotes({ table: { id, you } }: { table: TableView }) {
  // On a shared screen they stay those of whoever opened them, when the turn passes.
  const [seat, setSeat] = useState<Seat | null>(null);
  if (!you) return null;
  return (
    <>
      <button type="button" class="ghost" onClick={() => setSeat(you)}>
        <Glyph name="pen" /> {t.talk.notes()}
      </button>
      {seat && (
        <Sheet title={t.talk.notes()} onClose={() => setSeat(null)}>
          <Page id={id} seat={seat} />
        </Sheet>
      )}
    </>
  );
}
