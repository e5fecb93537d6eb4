/** The card beside the board: the one thing that most needs saying about the move on show. */

import { batch } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { LineEnd } from "../../api/answers.generated";
import { t } from "../../i18n/phrases";
import { misfitText } from "../../i18n/reasons";
import { TaskButton } from "../../ui/controls";
import type { Bench } from "./bench";
import { countGuesses, type Node, pathTo, tipOf } from "./tree";

const note = (kind: string, text: ComponentChildren, ...buttons: ComponentChildren[]) => (
  <section key={kind} class="aside-card paper analysis-note" data-note-kind={kind}>
    <p role="status">{text}</p>
    {buttons.some(Boolean) && <p>{buttons}</p>}
  </section>
);

const button = (name: string, onClick: () => void) => (
  <button type="button" class="ghost" onClick={onClick}>
    {name}
  </button>
);

interface NoteOptions {
  end?: LineEnd;
  name(seat: number): string;
  onCards(node: Node): void;
  onPlayers(): void;
}

function aboutCorrecting({ tree, cursor, mover }: Bench, { name }: NoteOptions) {
  const { node } = cursor;
  const [waiting] = tree.waitingAt(node);
  const undo = tree.canUndoCorrection && button(t.recording.undoCorrection(), cursor.undoCorrection);
  if (waiting?.misfit) {
    const { misfit, id } = waiting;
    // The board is asking for that already.
    const goesWithoutSaying = misfit.code === "answer_first" || misfit.code === "roll_first";
    const cause = !goesWithoutSaying && <b>{t.recording.stopped({ cause: misfitText(misfit, name) })} </b>;
    const leaveOut = (
      <TaskButton class="ghost" task={() => mover.correct({ leave_out: id })}>
        {t.recording.leaveOut()}
      </TaskButton>
    );
    return note(
      "waiting",
      [cause, t.recording.waiting({ n: tree.sizeOf([waiting]) })],
      cause && leaveOut,
      undo,
    );
  }
  if (mover.corrects(node)) {
    const leave = () =>
      batch(() => {
        mover.correcting.value = false;
        if (mover.isRecording) cursor.visit(tipOf(node));
      });
    const way = mover.correcting.value ? t.common.cancel() : t.recording.toLast();
    return note("correcting", t.recording.correcting(), button(way, leave));
  }
  const kept = mover.corrected ? tipOf(mover.corrected).number - mover.corrected.number : 0;
  return undo && note("corrected", t.recording.corrected({ n: kept }), undo);
}

function aboutGuesses({ tree, cursor, keeper }: Bench, { onCards }: NoteOptions) {
  const { node } = cursor;
  const guessed = (keeper.recording.value ? [tree.root, ...pathTo(node)] : [node]).findLast(countGuesses);
  const n = guessed ? countGuesses(guessed) : 0;
  return (
    guessed &&
    note(
      "guessed",
      t.recording.guessed({ n }),
      button(t.recording.nameCards({ n }), () => onCards(guessed)),
    )
  );
}

function aboutTheEnd({ cursor, keeper }: Bench, { onPlayers }: NoteOptions) {
  const { phase, winners } = cursor.node.position;
  if (phase !== "over") return null;
  if (!winners.length)
    return note("provisional", t.final.provisionalLine(), button(t.recording.nameGoals(), onPlayers));
  const isUnclaimed = keeper.version.value !== null && !keeper.seat.value;
  const isReal = keeper.recording.value || cursor.node.recorded;
  return (
    isUnclaimed && isReal && note("me", t.recording.meQuestion(), button(t.recording.meAnswer(), onPlayers))
  );
}

function aboutCards({ cursor: { node }, mover }: Bench, { end, onCards }: NoteOptions) {
  const n = Object.keys(end?.turned_up ?? {}).length;
  const isSettled = mover.isRecording || !node.parent;
  return (
    n > 0 &&
    !isSettled &&
    note(
      "cards",
      t.analysis.turnedUp({ n }),
      button(t.analysis.otherCards({ n }), () => onCards(node)),
    )
  );
}

function aboutTheOwner({ cursor, keeper }: Bench, arrival: Node) {
  const title = <bdi class="analysis-title">{keeper.title.value || t.analysis.untitled()}</bdi>;
  return keeper.isForeign && cursor.node === arrival && note("foreign", [title, t.analysis.notYoursLine()]);
}

/** Nothing where there is nothing to say. */
export function notesOf(bench: Bench, options: NoteOptions): ComponentChildren {
  const { comment } = bench.cursor.node;
  const notes = [
    aboutTheOwner(bench, bench.arrival) ||
      aboutCorrecting(bench, options) ||
      aboutGuesses(bench, options) ||
      aboutTheEnd(bench, options) ||
      aboutCards(bench, options),
    comment &&
      note(
        "comment",
        <span class="analysis-comment" dir="auto" translate={false}>
          {comment}
        </span>,
      ),
  ];
  return notes.some(Boolean) ? notes.filter(Boolean) : undefined;
}
