import "../../../parts/coach/charts.css";
import type { Review, Seat, Swing } from "../../../api/answers.generated";
import { listText, percentText } from "../../../i18n/formats";
import { t } from "../../../i18n/phrases";
import { chanceText } from "../../../parts/coach/figures";
import { useSeatName } from "../../../parts/sitters";
import type { Mistake } from "./mistakes";

const LEVELS = [0, 0.5, 1];
/** Above 100% and below 0%, as a percentage of the height, so that their lines and labels lie inside. */
const RIM = 9;

interface ChartProps {
  chart: Review["chart"];
  seat: Seat;
  /** The seat's own. Each starts where a turn ended, so the line has to pass there too. */
  swings: Swing[];
  mistakes: Mistake[];
  /** Where the board stands. */
  moves: number;
  onJump(moves: number): void;
}

/** A seat's chance of winning, as that seat could tell. The others' points would zigzag with the hidden goals. */
export function ChanceChart({ chart, seat, swings, mistakes, moves, onJump }: ChartProps) {
  const who = useSeatName()(seat);
  const own = chart.filter((point) => point.seat === seat || point.seat === null);
  const points = [
    ...own.map((point) => ({ at: point.moves, chance: point.chances[seat - 1] })),
    ...swings.map((swing) => ({ at: swing.since, chance: swing.chances[0] })),
  ].toSorted((a, b) => a.at - b.at);
  if (points.length < 2) return null;
  const length = chart.at(-1)?.moves || 1;
  const chanceAt = (at: number) => points.findLast((point) => point.at <= at)?.chance ?? 0;
  const x = (at: number) => (100 * at) / length;
  const y = (chance: number) => 100 - RIM - (100 - 2 * RIM) * chance;
  const starts = (line: Review["chart"]) =>
    line.filter(({ round }, at) => round > (line[at - 1]?.round ?? 0));

  function jump(event: MouseEvent) {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    onJump(Math.round((length * (event.clientX - left)) / width));
  }
  return (
    <figure class="viewer-chart review-chart">
      <figcaption class="ruled">
        <span>{t.review.chanceChart({ who: <bdi>{who}</bdi> })}</span>
      </figcaption>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the board's slider does the same by keyboard */}
      <div
        role="img"
        aria-label={listText(starts(own).map((point) => chanceText(chanceAt(point.moves))))}
        onClick={jump}
      >
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path
            class="viewer-grid"
            d={[
              ...LEVELS.map((level) => `M0 ${y(level)}H100`),
              ...starts(chart).map((round) => `M${x(round.moves)} 0V100`),
            ].join("")}
          />
          <path class="viewer-now" d={`M${x(moves)} 0V100`} />
          <polyline
            class={`s${seat}`}
            points={points.map(({ at }) => `${x(at)},${y(chanceAt(at))}`).join(" ")}
          />
          <path
            class="review-dots"
            d={mistakes
              .filter(({ judged }) => judged.verdict !== "inaccuracy")
              .map(({ judged: { move } }) => `M${x(move - 1)} ${y(chanceAt(move - 1))}h0`)
              .join("")}
          />
        </svg>
        {LEVELS.map((level) => (
          <span key={level} class="viewer-level" style={{ top: `${y(level)}%` }}>
            {percentText(level)}
          </span>
        ))}
        {starts(chart).map(({ round, moves: from }) => (
          <span key={round} class="viewer-round" style={{ left: `${x(from)}%` }}>
            {t.review.roundShort({ n: round })}
          </span>
        ))}
      </div>
    </figure>
  );
}
