/** What a plan expects besides its route: goals, a slot in Beijing, and contracts. */
import type { Plan } from "../../api/answers.generated";
import { Completed, ContractSlip, Icon, Points } from "../../art";
import { COMPONENTS } from "../../components";
import { placeName } from "../../i18n/names";
import { t } from "../../i18n/phrases";
import { chanceText } from "./figures";
import { RoundMark } from "./Route";

const MOST_CONTRACTS = 2;
/** Anything rarer is noise: a plan comes from a few games. */
const LIKELY = 0.2;

/** The chance of a post in Beijing, and the likeliest slot. */
const beijingOf = ({ beijing }: Plan) => ({
  slot: beijing.indexOf(Math.max(...beijing)),
  chance: Number(beijing.reduce((sum, each) => sum + each, 0).toFixed(4)),
});

export const goalText = (goal: string) => COMPONENTS.goals[goal]?.places.map(placeName).join("–") ?? goal;

export function Prospects({ plan }: { plan: Plan }) {
  const beijing = beijingOf(plan);
  const slot = <Points n={COMPONENTS.beijing_vp[beijing.slot] ?? 0} />;
  const isSure = plan.beijing[beijing.slot] === 1;
  return (
    <ul class="plan-prospects">
      <li class="plan-heading">{t.plans.prospects()}</li>
      {plan.goals.map(({ goal, chance }) => (
        <li key={goal}>
          <Icon name="goal" /> <span>{goalText(goal)}</span> <b>{chanceText(chance)}</b>
        </li>
      ))}
      <li>
        <Icon name="post" class="plain" />
        <span>
          {beijing.chance < LIKELY
            ? placeName("beijing")
            : isSure
              ? t.plans.inBeijing({ slot })
              : t.plans.toBeijing({ slot })}
        </span>
        <b>{chanceText(beijing.chance)}</b>
      </li>
      <li>
        <Completed /> <span>{t.plans.completed({ n: Math.round(plan.completed) })}</span>
      </li>
      {plan.contracts
        .filter(({ chance }) => chance >= LIKELY)
        .slice(0, MOST_CONTRACTS)
        .map(({ contract, round, games }) => (
          <li key={contract}>
            <RoundMark round={round} /> <ContractSlip id={contract} />{" "}
            <span>{t.plans.inGames({ n: games, games: plan.games })}</span>
          </li>
        ))}
    </ul>
  );
}
