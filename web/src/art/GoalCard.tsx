import { COMPONENTS } from "../components";
import { placeName } from "../i18n/names";
import { Icon, Points } from "./icons";
import { SHEET, spot } from "./map/layout";
import { land } from "./map/painting.generated.json";

/** A goal card, with its two places on a small chart. Those among `posts` are ticked. */
export function GoalCard({ id, posts = [] }: { id: string; posts?: readonly string[] }) {
  const goal = COMPONENTS.goals[id];
  if (!goal) return null;
  const [a, b] = [spot(goal.places[0]).at, spot(goal.places[1]).at];
  const span = (axis: 0 | 1, least: number, sheet: number, shift = 0) => {
    const size = Math.min(sheet, Math.max(least, Math.abs(a[axis] - b[axis]) + 130));
    return [Math.max(0, Math.min(sheet - size, (a[axis] + b[axis] - size) / 2 + shift)), size] as const;
  };
  const [top, height] = span(1, 340, SHEET.height);
  // Shifted, so that no place hides under the star.
  const [left, width] = span(0, Math.max(height * 2, Math.abs(a[0] - b[0]) + 340), SHEET.width + 100, 90);
  return (
    <span class="goalcard">
      <span class="goal-chart">
        <svg viewBox={`${left} ${top} ${width} ${height}`} aria-hidden="true">
          <path d={land} fill-rule="evenodd" />
          {goal.places.map((place) => {
            const [x, y] = spot(place).at;
            return (
              <circle
                key={place}
                cx={x}
                cy={y}
                r={height / 11}
                class={posts.includes(place) ? "reached" : ""}
              />
            );
          })}
        </svg>
      </span>
      {goal.places.map((place) => (
        <span key={place} class="goal-place">
          <Icon name={posts.includes(place) ? "check" : "goal"} />
          {placeName(place)}
        </span>
      ))}
      <Points n={goal.vp} />
    </span>
  );
}
