/** What a plan expects besides its route: goals, a slot in Beijing, and contracts. */
import type { Plan } from "../../api/lines";
import { Completed, ContractSlip, Icon, Points } from "../../art";
import { COMPONENTS } from "../../components";
import { percentText } from "../../i18n/formats";
import { placeName } from "../../i18n/names";
import { t } from "../../i18n/phrases";
import { beijingOf, figure, likely } from "./figures";
import { RoundMark } from "./Route";

const MOST_CONTRACTS = 2;
const ROUNDS = [1, 2, 3, 4, 5];

export const goalText = (goal: string) => COMPONENTS.goals[goal]?.places.map(placeName).join("–") ?? goal;

export function Prospects({ plan }: { plan: Plan }) {
  const beijing = beijingOf(plan);
  return (
    <ul class="plan-prospects">
      {plan.goals.map(({ goal, chance }) => (
        <li key={goal}>
          <Icon name="goal" /> <span>{goalText(goal)}</span> <b>{percentText(chance)}</b>
        </li>
      ))}
      <li>
        <Icon name="post" class="plain" />
        <span>
          {placeName("beijing")}{" "}
          {beijing.chance > 0 && <Points n={COMPONENTS.beijing_vp[beijing.slot] ?? 0} />}
        </span>
        <b>{percentText(beijing.chance)}</b>
      </li>
      <li>
        <Completed /> <span>{t.plans.completed({ amount: figure(plan.completed), n: plan.completed })}</span>
      </li>
      {likely(plan.contracts)
        .slice(0, MOST_CONTRACTS)
        .map(({ contract, round, chance }) => (
          <li key={contract}>
            <RoundMark round={round} /> <ContractSlip id={contract} /> <b>{percentText(chance)}</b>
          </li>
        ))}
    </ul>
  );
}

/** Lies on the map, in the place of its title. */
export const Legend = ({ plan }: { plan: Plan }) => (
  <section class="plan-legend" aria-label={t.plans.plan()}>
    <p aria-hidden="true">
      <i>{t.plans.rounds()}</i>
      {ROUNDS.map((round) => (
        <RoundMark key={round} round={round} />
      ))}
    </p>
    <Prospects plan={plan} />
  </section>
);
