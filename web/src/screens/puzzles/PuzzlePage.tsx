/** Beside the board: what is asked, and afterwards the answer with its reason and plan. */

import type { Puzzle, Solution } from "../../api/improving";
import type { Position } from "../../api/story";
import { Icon } from "../../art";
import { useScene } from "../../board/scene";
import { go, links } from "../../browser/router";
import { botName } from "../../i18n/names";
import { Prospects } from "../../parts/coach/Prospects";
import { RouteLine, RouteSketch } from "../../parts/coach/Route";
import { moverOf, TurnList } from "../../parts/coach/TurnList";
import { words as planWords } from "../../parts/coach/words";
import { Tale } from "../../parts/log/Log";
import { LADDER } from "../../parts/seating/Ladder";
import { TaskButton } from "../../ui/controls";
import { openAnalysis } from "../analysis/open";
import { chosen } from "../analysis/review/ReviewCards";
import { words as analysisWords } from "../analysis/words";
import { dateText } from "../home/Games";
import { Stars } from "../progress/Stars";
import type { Solver } from "./solver";
import { shelves, themes, words } from "./words";

export const titleOf = ({ theme }: Puzzle) => shelves[theme ?? "mistakes"]();

export const taskOf = ({ origin }: Puzzle, { round }: Position) =>
  !origin ? words.findBest() : round ? words.findBetter() : words.chooseBetter();

async function analyse(puzzle: Puzzle): Promise<void> {
  const { origin, record } = puzzle;
  if (origin) go(links.view({ kind: "tables", id: origin.table }, origin.moves));
  else await openAnalysis({ record, title: `${words.one()} · ${titleOf(puzzle)}` });
}

export function Played({ puzzle: { origin, seat }, position }: { puzzle: Puzzle; position: Position }) {
  if (!origin) return null;
  const isIdle = origin.played.every((move) => move === "end" || move === "stop");
  return (
    <>
      <b class="puzzle-played">{words.youPlayed()}</b>{" "}
      {!position.round ? (
        chosen(origin.played)
      ) : isIdle ? (
        words.justEnded()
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
        {puzzle.theme ? `${themes[puzzle.theme]()}.` : <Played puzzle={puzzle} position={start.position} />}
      </p>
      <p class="coach-method">
        {puzzle.is_due && `${words.isBack()} `}
        {start.position.round > 0 && words.until()}
      </p>
      {board.events.length > 1 && (
        <p>
          <b>{words.soFar()}</b>{" "}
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

export const tagIn = (solution: Solution) => (rank: number) =>
  rank === solution.tried ? words.yours() : rank === solution.played ? words.inGame() : undefined;

function Answer({ solver: { start, puzzle }, solution, shown, onShow, onCompare }: AnswerProps) {
  const { turns } = solution;
  const weakest = LADDER[(puzzle.difficulty ?? 0) - 1];
  const plan = useScene().layout === "phone" && turns[shown]?.plan;
  return (
    <>
      <TurnList {...{ turns, shown, onShow }} position={start.position} tagOf={tagIn(solution)}>
        {turns.length > 1 && (
          <button type="button" class="ghost" data-do="compare" onClick={onCompare}>
            {planWords.compare()}
          </button>
        )}
      </TurnList>
      {weakest && <p class="coach-method">{words.solvedFrom({ bot: botName(weakest) })}</p>}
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
      <section class="analysis-page paper" tabIndex={0} aria-label={words.one()}>
        <div class="coach" aria-busy={solver.explaining.value}>
          <header>
            <h2>{titleOf(puzzle)}</h2>
            {puzzle.difficulty && (
              <Stars rung={puzzle.difficulty} label={words.difficulty({ n: puzzle.difficulty })} />
            )}
            {puzzle.origin && <i>{dateText(puzzle.origin.ended)}</i>}
          </header>
          {!isAnswered && <Task solver={solver} />}
          {solution && <Answer {...props} solution={solution} />}
          {solver.explaining.value && <p class="coach-idle footnote">{planWords.explaining()}</p>}
          <p class="lines-tools">
            {!solution && !solver.explaining.value && (
              <button type="button" class="ghost" disabled={stage === "judging"} onClick={solver.reveal}>
                <Icon name="lamp" /> {words.reveal()}
              </button>
            )}
            {isAnswered ? (
              <TaskButton class="ghost" task={() => analyse(puzzle)}>
                {analysisWords.title()}
              </TaskButton>
            ) : (
              <TaskButton class="ghost" task={onNext}>
                {words.skip()}
              </TaskButton>
            )}
            <a class="ghost" href={links.puzzles}>
              {words.title()}
            </a>
          </p>
        </div>
      </section>
    </div>
  );
}
