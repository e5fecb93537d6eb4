/** Beside the board: what is asked, and afterwards the answer. */

import type { ComponentChildren } from "preact";
import type { Position, Puzzle } from "../../api/answers.generated";
import { go, links } from "../../browser/router";
import { dateText } from "../../i18n/formats";
import { t } from "../../i18n/phrases";
import { chosen } from "../../parts/coach/TurnList";
import { isIdle } from "../../parts/coach/turns";
import { Tale } from "../../parts/log/Log";
import { openAnalysis } from "../../parts/starts";
import { TaskButton } from "../../ui/controls";
import { Stars } from "../progress/Stars";
import { Reveal } from "./Answer";
import type { Solver } from "./solver";

export const titleOf = ({ theme }: Puzzle) => t.shelves[theme ?? "mistakes"]();

export const taskOf = ({ origin }: Puzzle, { round }: Position) =>
  !origin ? t.puzzles.findBest() : round ? t.puzzles.findBetter() : t.puzzles.chooseBetter();

async function analyse(puzzle: Puzzle): Promise<void> {
  const { origin, record } = puzzle;
  if (origin) go(links.view({ kind: origin.kind, id: origin.table }, origin.moves));
  else await openAnalysis({ record, title: `${t.puzzles.one()} · ${titleOf(puzzle)}` });
}

export function Played({ puzzle: { origin, seat }, position }: { puzzle: Puzzle; position: Position }) {
  if (!origin) return null;
  return (
    <>
      <b class="puzzle-played">{t.puzzles.youPlayed()}</b>{" "}
      {!position.round ? (
        chosen(origin.names)
      ) : isIdle(origin.played) ? (
        t.puzzles.justEnded()
      ) : (
        <Tale events={origin.events} cards={position.cards} subject={seat} />
      )}
    </>
  );
}

function Task({ solver: { puzzle, start, board } }: { solver: Solver }) {
  return (
    <>
      <p class="puzzle-task">{taskOf(puzzle, start.position)}</p>
      <p>
        {puzzle.theme ? `${t.themes[puzzle.theme]()}.` : <Played puzzle={puzzle} position={start.position} />}
      </p>
      <p class="coach-method">
        {puzzle.is_due && `${t.puzzles.isBack()} `}
        {start.position.round > 0 && t.puzzles.until()}
      </p>
      {board.events.length > 1 && (
        <p>
          <b>{t.puzzles.soFar()}</b>{" "}
          <Tale events={board.events} cards={start.position.cards} subject={puzzle.seat} />
        </p>
      )}
    </>
  );
}

interface PageProps {
  solver: Solver;
  answer: ComponentChildren;
  onNext(): Promise<void>;
}

export function PuzzlePage({ solver, answer, onNext }: PageProps) {
  const { puzzle } = solver;
  const isAnswered = solver.stage.value === "answered";
  return (
    <>
      <header>
        <h2>{titleOf(puzzle)}</h2>
        {puzzle.difficulty && (
          <Stars rung={puzzle.difficulty} label={t.puzzles.difficulty({ n: puzzle.difficulty })} />
        )}
        {puzzle.origin && <i>{dateText(puzzle.origin.ended)}</i>}
      </header>
      {!isAnswered && <Task solver={solver} />}
      {answer}
      <p class="lines-tools">
        <Reveal solver={solver} />
        {isAnswered ? (
          <TaskButton class="ghost" task={() => analyse(puzzle)}>
            {t.analysis.title()}
          </TaskButton>
        ) : (
          <TaskButton class="ghost" task={onNext}>
            {t.puzzles.skip()}
          </TaskButton>
        )}
        <a class="ghost" href={links.puzzles}>
          {t.puzzles.title()}
        </a>
      </p>
    </>
  );
}
