/** The loss and the level, from game to game. */
import "../../parts/coach/charts.css";
import type { ComponentChildren } from "preact";
import type { ReviewedGame } from "../../api/answers.generated";
import { listText, numberText } from "../../i18n/formats";
import { botName } from "../../i18n/names";
import { t } from "../../i18n/phrases";
import { LADDER } from "../../parts/seating/Ladder";

const GRID_LINES = 5;

interface Plotted {
  game: ReviewedGame;
  /** As a percentage of the width. */
  x: number;
}

const plotted = (games: ReviewedGame[]): Plotted[] =>
  games.map((game, index) => ({ game, x: (100 * (index + 0.5)) / games.length }));

const withLevel = (games: ReviewedGame[]) =>
  plotted(games).flatMap(({ game: { level }, x }) => (level ? { ...level, x } : []));

interface FrameProps {
  title: string;
  /** What a screen reader says instead. */
  label: string;
  games: number;
  /** Each grid line's height from the top, as a percentage, and its name. */
  grid: [number, string][];
  lines: ComponentChildren;
  keys: [look: string, name: string][];
  children: ComponentChildren;
}

const Frame = ({ title, label, games, grid, lines, keys, children }: FrameProps) => (
  <figure class="viewer-chart progress-chart" data-dense={games > 40}>
    <figcaption class="ruled">{title}</figcaption>
    <div
      role="img"
      aria-label={label}
      style={{ "--names": Math.max(...grid.map(([, name]) => name.length)) }}
    >
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="viewer-grid" d={grid.map(([y]) => `M0 ${y}H100`).join("")} />
        {lines}
      </svg>
      {grid.map(([y, name]) => (
        <span key={y} class="viewer-level" style={{ top: `${y}%` }}>
          {name}
        </span>
      ))}
      <span class="viewer-round">{t.progress.game({ n: 1 })}</span>
      <span class="viewer-round progress-last">{t.progress.game({ n: games })}</span>
      {children}
    </div>
    <p class="progress-keys">
      {keys.map(([look, name]) => (
        <span key={look}>
          <span class={look} /> {name}
        </span>
      ))}
    </p>
  </figure>
);

export function LossChart({ games }: { games: ReviewedGame[] }) {
  const most = Math.max(...games.map(({ loss }) => loss));
  const step = most <= 2 ? 0.5 : Math.ceil(most / GRID_LINES);
  const steps = Math.max(2, Math.ceil(most / step));
  const y = (loss: number) => 100 - (100 * loss) / (step * steps);
  const means = withLevel(games);
  const keys: FrameProps["keys"] = [["progress-dot", t.progress.unaided()]];
  if (games.some(({ marks }) => marks.length))
    keys.push(["progress-dot progress-hollow", t.progress.marked()]);
  if (means.length > 1) keys.push(["progress-stroke", t.progress.mean()]);
  return (
    <Frame
      title={t.progress.lossChart()}
      label={listText(games.slice(-10).map(({ loss }) => numberText(loss)))}
      games={games.length}
      grid={Array.from({ length: steps + 1 }, (_, at) => [y(at * step), numberText(at * step)])}
      lines={<polyline points={means.map(({ x, loss }) => `${x},${y(loss)}`).join(" ")} />}
      keys={keys}
    >
      {plotted(games).map(({ game, x }) => (
        <span
          key={game.table}
          class={game.marks.length ? "progress-dot progress-hollow" : "progress-dot"}
          style={{ left: `${x}%`, top: `${y(game.loss)}%` }}
        />
      ))}
    </Frame>
  );
}

export function LevelChart({ games }: { games: ReviewedGame[] }) {
  const y = (rung: number) => 100 - (100 * rung) / LADDER.length;
  const levels = withLevel(games);
  const [first, last] = [levels[0], levels.at(-1)];
  if (!first || !last) return null;
  // The band goes half a game beyond each end, so that a single estimate has one too.
  const half = 50 / games.length;
  const wide = [{ ...first, x: first.x - half }, ...levels, { ...last, x: last.x + half }];
  const edge = (which: "rung" | "low" | "high") => wide.map((level) => `${level.x},${y(level[which])}`);
  return (
    <Frame
      title={t.progress.levelChart()}
      label={listText(levels.slice(-10).map(({ rung }) => numberText(rung)))}
      games={games.length}
      grid={LADDER.map((bot, index) => [y(index + 1), botName(bot)])}
      lines={
        <>
          <polygon points={[...edge("high"), ...edge("low").reverse()].join(" ")} />
          <polyline points={edge("rung").join(" ")} />
        </>
      }
      keys={[
        ["progress-stroke", t.progress.estimate()],
        ["progress-band", t.progress.band()],
      ]}
    >
      <span class="progress-dot progress-now" style={{ left: `${last.x}%`, top: `${y(last.rung)}%` }} />
    </Frame>
  );
}
