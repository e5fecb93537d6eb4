import type { Review } from "../../../api/coach";
import { Chip, numeral } from "../../../art";
import { listText } from "../../../i18n/formats";
import { t } from "../../../i18n/phrases";
import { useSeatName } from "../../../parts/sitters";

const GRID_LINES = 5;
/** The least distance between two labels, as a percentage of the height. */
const LABEL_GAP = 11;

interface ChartProps {
  title: string;
  points: Omit<Review["chart"][number], "chances">[];
  /** The scale is then from 0 to 100, whatever the lines do. */
  isPercent?: boolean;
  /** Where the viewer stands. */
  moves: number;
  onJump(moves: number): void;
}

/** A line for each seat over the whole game. A click goes to that move. */
export function ScoreChart({ title, points, isPercent, moves, onJump }: ChartProps) {
  const name = useSeatName();
  const all = points.flatMap(({ scores }) => scores);
  const finals = (points.at(-1)?.scores ?? []).map(Math.round);
  const [least, most] = [
    all.reduce((a, b) => Math.min(a, b), all[0] ?? 0),
    all.reduce((a, b) => Math.max(a, b), 1),
  ];
  const step = isPercent ? 25 : Math.ceil((most - least + 1) / GRID_LINES / 10) * 10;
  const floor = isPercent ? 0 : Math.floor(least / step) * step;
  const levels = Array.from(
    { length: isPercent ? GRID_LINES : Math.floor((most - floor) / step) + 2 },
    (_, index) => floor + index * step,
  );
  const length = points.at(-1)?.moves || 1;
  const x = (at: number) => (100 * at) / length;
  const y = (score: number) => 100 - (100 * (score - floor)) / (step * (levels.length - 1));
  const rounds = points.filter(({ round }, index) => round > (points[index - 1]?.round ?? 0));

  let lowest = -LABEL_GAP;
  const labels = finals
    .map((score, index) => ({ score, seat: index + 1 }))
    .sort((a, b) => b.score - a.score)
    .map((label) => {
      lowest = Math.max(y(label.score), lowest + LABEL_GAP);
      return { ...label, top: lowest };
    });
  const overflow = Math.max(0, lowest - 100);

  function jump(event: MouseEvent) {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    onJump(Math.round((length * (event.clientX - left)) / width));
  }
  return (
    <figure class="viewer-chart">
      <figcaption class="ruled">{title}</figcaption>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the viewer's slider does the same by keyboard */}
      <div
        role="img"
        aria-label={listText(labels.map(({ seat, score }) => `${name(seat)} ${score}`))}
        onClick={jump}
      >
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path
            class="viewer-grid"
            d={[
              ...levels.map((level) => `M0 ${y(level)}H100`),
              ...rounds.map((round) => `M${x(round.moves)} 0V100`),
            ].join("")}
          />
          <path class="viewer-now" d={`M${x(moves)} 0V100`} />
          {finals.map((_, index) => (
            <polyline
              key={index}
              class={`s${index + 1}`}
              points={points.map((point) => `${x(point.moves)},${y(point.scores[index] ?? 0)}`).join(" ")}
            />
          ))}
        </svg>
        {levels.map((level) => (
          <span key={level} class="viewer-level" style={{ top: `${y(level)}%` }}>
            {numeral(level)}
          </span>
        ))}
        {rounds.map(({ round, moves: from }) => (
          <span key={round} class="viewer-round" style={{ left: `${x(from)}%` }}>
            {t.review.roundShort({ n: round })}
          </span>
        ))}
        {labels.map(({ seat, score, top }) => (
          <b key={seat} style={{ top: `${top - overflow}%` }}>
            <Chip seat={seat} /> {numeral(score)}
          </b>
        ))}
      </div>
    </figure>
  );
}
