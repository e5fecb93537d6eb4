/** The answer, beside the player's turn and the mistake, with its reason and plan. */

import type { Puzzle, Solution } from "../../api/answers.generated";
import { Icon } from "../../art";
import { useScene } from "../../board/scene";
import { t } from "../../i18n/phrases";
import { Prospects } from "../../parts/coach/Prospects";
import { RouteLine, RouteSketch } from "../../parts/coach/Route";
import { moverOf, TurnList } from "../../parts/coach/TurnList";
import type { Solver } from "./solver";

export const tagIn =
  (solution: Solution, { origin }: Puzzle) =>
  (rank: number) => {
    if (rank === solution.tried) return t.puzzles.yours();
    if (rank === solution.played) return origin ? t.puzzles.inGame() : t.puzzles.tempting();
    return undefined;
  };

export const Reveal = ({ solver }: { solver: Solver }) =>
  solver.solution.value || solver.explaining.value ? null : (
    <button type="button" class="ghost" disabled={solver.stage.value === "judging"} onClick={solver.reveal}>
      <Icon name="lamp" /> {t.puzzles.reveal()}
    </button>
  );

interface AnswerProps {
  solver: Solver;
  shown: number;
  onShow(rank: number): void;
  onCompare(): void;
}

export function Answer({ solver, shown, onShow, onCompare }: AnswerProps) {
  const { start, puzzle } = solver;
  const [solution, isPhone] = [solver.solution.value, useScene().layout === "phone"];
  if (solver.explaining.value) return <p class="coach-idle footnote">{t.plans.explaining()}</p>;
  if (!solution) return null;
  const { turns } = solution;
  const blames = Boolean(puzzle.origin || (solution.tried && solver.judged.value?.verdict !== "right"));
  const plan = isPhone && turns[shown]?.plan;
  return (
    <>
      <TurnList
        {...{ turns, shown, onShow, blames }}
        position={start.position}
        tagOf={tagIn(solution, puzzle)}
      >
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
