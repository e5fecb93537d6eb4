import { COMPONENTS } from "../components";
import { placeName } from "../i18n/names";
import { Icon, Points } from "./icons";
import { spot } from "./map/layout";
import { land } from "./map/painting.generated.json";

/** A goal card, with its two places on a small chart. Those among `posts` are ticked. */
export function GoalCard({ id, posts = [] }: { id: string; posts?: readonly string[] }) {
  const goal = COMPONENTS.goals[id];
  if (!goal) return null;
  const [a, b] = [spot(goal.places[0]).at, spot(goal.places[1]).at];
  const left = Math.max(0, (a[0] + b[0]) / 2 - 340);
  return (
    <span class="goalcard">
      <svg class="goal-chart" viewBox={`${left} ${(a[1] + b[1]) / 2 - 200} 820 400`} aria-hidden="true">
        <path d={land} fill-rule="evenodd" />
        {goal.places.map((place) => {
          const [x, y] = spot(place).at;
          return <circle key={place} cx={x} cy={y} r="34" class={posts.includes(place) ? "reached" : ""} />;
        })}
      </svg>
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
