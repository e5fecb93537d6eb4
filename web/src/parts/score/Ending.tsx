import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { rematch } from "../../api/seats";
import type { Position } from "../../api/story";
import type { TableView } from "../../api/table";
import { go, links } from "../../browser/router";
import { words as eventWords } from "../../screens/events/words";
import { TaskButton } from "../../ui/controls";
import { Sheet } from "../../ui/Sheet";
import { words as common } from "../../ui/words";
import { BoardAgain } from "./BoardAgain";
import { FinalScore, useVerdict } from "./FinalScore";
import { words } from "./words";

interface ScoreSheetProps {
  position: Position;
  onClose(): void;
  children?: ComponentChildren;
}

export const ScoreSheet = ({ position, onClose, children }: ScoreSheetProps) => (
  <Sheet title={useVerdict(position)} shape="wide" onClose={onClose}>
    <FinalScore position={position} />
    {children}
  </Sheet>
);

export const RematchButton = (table: { id: string; rematch: string | null; class?: string }) => (
  <TaskButton class={table.class} task={async () => go(links.table(await rematch(table.id)))}>
    {table.rematch ? words.joinRematch() : words.rematch()}
  </TaskButton>
);

/** The prompt of a finished game. It opens the score by itself. */
export function Ending({ table }: { table: TableView }) {
  const [open, setOpen] = useState(true);
  const [dealing, setDealing] = useState(false);
  const stored = { kind: "tables", id: table.id } as const;
  const again = table.event ? (
    <a class="primary" href={links.event(table.event)}>
      {eventWords.back()}
    </a>
  ) : (
    table.you && <RematchButton id={table.id} rematch={table.rematch} />
  );
  const review = table.can.study && (
    <a class="ghost" href={links.view(stored, "review")}>
      {words.review()}
    </a>
  );
  return (
    <div class="final-prompt">
      <b>{useVerdict(table.position)}</b>
      <button type="button" class="ghost" onClick={() => setOpen(true)}>
        {words.scores()}
      </button>
      {review}
      {again}
      {open && (
        <ScoreSheet position={table.position} onClose={() => setOpen(false)}>
          {!table.can.study && <p class="footnote">{eventWords.sealed()}</p>}
          <p class="button-row">
            <a class="ghost" href={links.home}>
              {common.home()}
            </a>
            {table.can.study && (
              <a class="ghost" href={links.view(stored)}>
                {words.replay()}
              </a>
            )}
            {review}
            {table.you && table.can.study && (
              <button type="button" class="ghost" onClick={() => setDealing(true)}>
                {words.boardAgain()}
              </button>
            )}
            {again}
          </p>
          {dealing && <BoardAgain table={table} onClose={() => setDealing(false)} />}
        </ScoreSheet>
      )}
    </div>
  );
}
