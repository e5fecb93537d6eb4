import "../../../parts/coach/charts.css";
import type { Replay } from "../../../api/table";
import { t } from "../../../i18n/phrases";
import { decisionOf } from "../../../parts/log/line";
import { Sheet } from "../../../ui/Sheet";
import { ReviewPanel, type useReview } from "./Review";
import { ScoreChart } from "./ScoreChart";

interface ReviewSheetProps {
  reviewing: ReturnType<typeof useReview>;
  replay: Replay;
  moves: number;
  /** `isJudged`: to the decision of a turn that lost points. */
  onJump(moves: number, isJudged?: boolean): void;
  onClose(): void;
}

export function ReviewSheet({ reviewing, onClose, ...props }: ReviewSheetProps) {
  const { replay, moves, onJump } = props;
  const points = [replay.start, ...replay.steps.map((step) => step.position)].map(
    ({ round, players }, index) => ({
      moves: index,
      round,
      scores: players.map(({ score }) => score.total),
    }),
  );
  return (
    <Sheet title={t.review.review()} shape="wide" onClose={onClose}>
      <ReviewPanel
        {...reviewing}
        {...props}
        onChoose={(turn) => onJump(decisionOf(replay.steps, turn).moves, true)}
      >
        <ScoreChart title={t.review.scoreChart()} points={points} moves={moves} onJump={onJump} />
      </ReviewPanel>
    </Sheet>
  );
}
