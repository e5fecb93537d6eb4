/** Beside the board: what is asked, and afterwards the answer with its reason and plan. */

import type { Puzzle, Solution } from "../../api/improving";
import type { Position } from "../../api/story";
import { Icon } from "../../art";
import { useScene } from "../../board/scene";
import { go, links } from "../../browser/router";
import { dateText } from "../../i18n/formats";
import { t } from "../../i18n/phrases";
import { Prospects } from "../../parts/coach/Prospects";
import { RouteLine, RouteSketch } from "../../parts/coach/Route";
import { chosen, moverOf, TurnList } from "../../parts/coach/TurnList";
import { Tale } from "../../parts/log/Log";
import { openAnalysis } from "../../parts/starts";
import { TaskButton } from "../../ui/controls";
import { Stars } from "../progress/Stars";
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
  const isIdle = origin.played.every((move) => move === "end" || move === "stop");
  return (
    <>
      <b class="puzzle-played">{t.puzzles.youPlayed()}</b>{" "}
      {!position.round ? (
        chosen(origin.names)
      ) : isIdle ? (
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

interface AnswerProps {
  solver: Solver;
  solution: Solution;
  shown: number;
  onShow(rank: number): void;
  onCompare(): void;
}

export const tagIn =
  (solution: Solution, { origin }: Puzzle) =>
  (rank: number) => {
    if (rank === solution.tried) return t.puzzles.yours();
    if (rank === solution.played) return origin ? t.puzzles.inGame() : t.puzzles.tempting();
    return undefined;
  };

function Answer({ solver: { start, puzzle }, solution, shown, onShow, onCompare }: AnswerProps) {
  const { turns } = solution;
  const plan = useScene().layout === "phone" && turns[shown]?.plan;
  return (
    <>
      <TurnList {...{ turns, shown, onShow }} position={start.position} tagOf={tagIn(solution, puzzle)}>
        {turns.length > 1 && (
          <button type="button" class="ghost" data-do="compare" onClick={onCompare}>
            {t.plans.compare()}
          </button>
        )}
      </TurnList>
      {plan && (
        <>
          <RouteSketch plan={plan} player={moverOf(start.position)} />
          <RouteLine plan={plan} />
          <Prospects plan={plan} />
        </>
      )}
    </>
  );
}

export function PuzzlePage({
  onNext,
  ...props
}: Omit<AnswerProps, "solution"> & { onNext(): Promise<void> }) {
  const { solver } = props;
  const { puzzle } = solver;
  const [stage, solution] = [solver.stage.value, solver.solution.value];
  const isAnswered = stage === "answered";
  // Beside the analysis board's panel, the rivals close up. A single one need not.
  const isCrowded = solver.start.position.players.length > 2;
  return (
    <div class={isCrowded ? "puzzle-panel analysis-panel" : "puzzle-panel"}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section class="analysis-page paper" tabIndex={0} aria-label={t.puzzles.one()}>
        <div class="coach" aria-busy={solver.explaining.value}>
          <header>
            <h2>{titleOf(puzzle)}</h2>
            {puzzle.difficulty && (
              <Stars rung={puzzle.difficulty} label={t.puzzles.difficulty({ n: puzzle.difficulty })} />
            )}
            {puzzle.origin && <i>{dateText(puzzle.origin.ended)}</i>}
          </header>
          {!isAnswered && <Task solver={solver} />}
          {solution && <Answer {...props} solution={solution} />}
          {solver.explaining.value && <p class="coach-idle footnote">{t.plans.explaining()}</p>}
          <p class="lines-tools">
            {!solution && !solver.explaining.value && (
              <button type="button" class="ghost" disabled={stage === "judging"} onClick={solver.reveal}>
                <Icon name="lamp" /> {t.puzzles.reveal()}
              </button>
            )}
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
        </div>
      </section>
    </div>
  );
}
