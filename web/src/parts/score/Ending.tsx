import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Position } from "../../api/answers.generated";
import type { TableView } from "../../api/table";
import { type HeldTable, rematch } from "../../api/tables";
import { go, links } from "../../browser/router";
import { t } from "../../i18n/phrases";
import { TaskButton } from "../../ui/controls";
import { Sheet } from "../../ui/Sheet";
import { BoardAgain } from "./BoardAgain";
import { FinalScore, useVerdict } from "./FinalScore";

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

export const RematchButton = ({
  table,
  ...look
}: {
  table: HeldTable & { rematch: string | null };
  class?: string;
}) => (
  <TaskButton {...look} task={async () => go(links.table(await rematch(table)))}>
    {table.rematch ? t.final.joinRematch() : t.final.rematch()}
  </TaskButton>
);

/** The prompt of a finished game. */
export const Ending = ({ table }: { table: TableView }) =>
  table.sealed && table.event ? (
    <div class="final-prompt">
      <span role="status">{t.events.sealedEnd()}</span>
      <a class="primary" href={links.event(table.event)}>
        {t.events.back()}
      </a>
    </div>
  ) : (
    <Result table={table} />
  );

/** It opens the score by itself. */
function Result({ table }: { table: TableView }) {
  const [open, setOpen] = useState(true);
  const [dealing, setDealing] = useState(false);
  const stored = { kind: "tables", id: table.id } as const;
  const again = table.event ? (
    <a class="primary" href={links.event(table.event)}>
      {t.events.back()}
    </a>
  ) : (
    table.you && <RematchButton table={table} class={table.can.study ? "ghost" : "primary"} />
  );
  const review = table.can.study && (
    <a class={table.you ? "primary" : "ghost"} href={links.view(stored, "review")}>
      {t.final.review()}
    </a>
  );
  return (
    <div class="final-prompt">
      <b>{useVerdict(table.position)}</b>
      <button type="button" class="ghost" onClick={() => setOpen(true)}>
        {t.final.scores()}
      </button>
      {review}
      {again}
      {open && (
        <ScoreSheet position={table.position} onClose={() => setOpen(false)}>
          <p class="button-row">
            <a class="ghost" href={links.home}>
              {t.common.home()}
            </a>
            {table.can.study && (
              <a class="ghost" href={links.view(stored)}>
                {t.final.replay()}
              </a>
            )}
            {review}
            {table.you && table.can.study && (
              <a class="ghost" href={links.shelf("mistakes")}>
                {t.review.puzzles()}
              </a>
            )}
            {table.you && table.can.study && (
              <button type="button" class="ghost" onClick={() => setDealing(true)}>
                {t.final.boardAgain()}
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
