import "./mat.css";
import { GoalCard, Icon, Points } from "../../art";
import { COMPONENTS } from "../../components";
import { t } from "../../i18n/phrases";
import { explainText } from "../../parts/explain/explain";
import { useFacts, usePart } from "../scene";
import { Explained, Thing } from "../Thing";

function Ladder({ reached }: { reached: number }) {
  return (
    <Explained id="goals" class="ladder">
      {COMPONENTS.goal_places_vp.slice(1).map((points, at) => (
        <span key={points} class={at + 1 === reached ? "now" : undefined}>
          {at + 1}
          <Icon name="check" />
          <Points n={points} />
        </span>
      ))}
    </Explained>
  );
}

export function Goals() {
  const [goals, peeking] = [useFacts(({ me }) => me.goals), usePart(({ peeking }) => peeking)];
  if (!goals.length) {
    const back = (
      <>
        <Icon name={peeking ? "eye" : "goal"} />
        {peeking ? t.mat.showGoals() : t.mat.secretGoals()}
      </>
    );
    return (
      <div class="goals" data-area="goals">
        {peeking?.faceDown ? (
          <button type="button" class="goal-back" data-do="peek" onClick={peeking.toggle}>
            {back}
          </button>
        ) : (
          <span class="goal-back">{back}</span>
        )}
      </div>
    );
  }
  return (
    <div class={goals.length > 2 ? "goals four" : "goals"} data-area="goals">
      {goals.map(({ id, reached }) => (
        <Thing key={id} target={`goal:${id}`} explain={id} label={explainText(id)}>
          <GoalCard id={id} posts={reached} />
        </Thing>
      ))}
      {goals.length === 2 && <Ladder reached={new Set(goals.flatMap((goal) => goal.reached)).size} />}
      {peeking && (
        <button
          type="button"
          class="goal-hide"
          data-do="peek"
          aria-label={t.mat.hideGoals()}
          onClick={peeking.toggle}
        >
          <Icon name="eye" />
        </button>
      )}
    </div>
  );
}
