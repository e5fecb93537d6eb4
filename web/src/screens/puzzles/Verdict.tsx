/** Takes the place of the table's question once a turn is made. */

import { useEffect, useRef } from "preact/hooks";
import type { JudgedAttempt } from "../../api/answers.generated";
import { isTyping } from "../../board/play/keys";
import { t } from "../../i18n/phrases";
import { isLevel, lossPoints } from "../../parts/coach/figures";
import { TaskButton } from "../../ui/controls";
import { whenText } from "./onward";
import type { Solver } from "./solver";

function verdictText({ verdict, behind, margin, same_action }: JudgedAttempt): string {
  if (verdict === "early") return t.puzzles.early();
  if (isLevel(behind, margin)) return behind > 0 ? t.puzzles.asGood() : t.puzzles.best();
  const loss = { n: lossPoints(behind, margin) };
  if (verdict === "right") return t.puzzles.nearEnough(loss);
  return (same_action ? t.puzzles.sameAction : t.puzzles.loses)(loss);
}

function lineOf({ stage: { value: stage }, judged: { value: judged }, solution, puzzle }: Solver) {
  if (stage === "judging") return { says: t.puzzles.judging() };
  if (stage === "lost") return { says: t.puzzles.unjudged() };
  const returns = stage === "answered" && (solution.value ?? judged)?.returns;
  const again = returns ? t.puzzles.returns({ when: whenText(returns) }) : "";
  if (!judged && puzzle.is_solved) return { lead: t.puzzles.wasSolved(), says: again, look: "right" };
  if (!judged || (stage === "answered" && judged.verdict !== "right"))
    return { lead: t.puzzles.answer(), says: again };
  return {
    lead: t.puzzleVerdicts[judged.verdict](),
    says: `${verdictText(judged)} ${again}`,
    look: judged.verdict,
  };
}

interface VerdictProps {
  solver: Solver;
  /** On the button that leads on. */
  next: string;
  onNext(): Promise<void>;
}

export function Verdict({ solver, next, onNext }: VerdictProps) {
  const stage = solver.stage.value;
  const { lead, says, look } = lineOf(solver);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isTyping()) box.current?.querySelector<HTMLElement>(".primary")?.focus();
  }, [stage]);
  return (
    <div ref={box} class="puzzle-verdict" data-verdict={look}>
      <p class="says" role="status">
        {lead && <b class="lead">{lead}</b>} {says}
      </p>
      {stage === "judged" && (
        <>
          <button type="button" class="ghost" onClick={solver.reveal}>
            {t.puzzles.reveal()}
          </button>
          <button type="button" class="primary" data-do="confirm" onClick={solver.restart}>
            {t.puzzles.retry()}
          </button>
        </>
      )}
      {stage === "lost" && (
        <button type="button" class="primary" data-do="confirm" onClick={solver.judge}>
          {t.puzzles.sendAgain()}
        </button>
      )}
      {stage === "answered" && (
        <TaskButton does="confirm" task={onNext}>
          {next}
        </TaskButton>
      )}
    </div>
  );
}
