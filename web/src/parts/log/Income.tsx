import type { Position, Seat } from "../../api/answers.generated";
import { Bag, Icon, Who } from "../../art";
import type { Bag as Amounts } from "../../components";
import { sum } from "../../components";
import { t } from "../../i18n/phrases";
import { CloseButton } from "../../ui/CloseButton";
import { useSeatName } from "../sitters";
import type { Passage } from "./passages";

/** What the round's income brought each seat so far. Those who got nothing are left out. */
export function incomeOf(passages: Passage[], round: number): Map<Seat, Amounts> {
  const income = new Map<Seat, Amounts>();
  for (const { seat, clauses } of passages.filter((passage) => passage.round === round && !passage.isTurn)) {
    for (const { deed, gained } of clauses) {
      if (deed.type === "roll" || (deed.type === "gain" && !deed.income)) continue;
      const bag = sum(income.get(seat), gained, deed.type === "draw" ? { contract: 1 } : {});
      if (Object.keys(bag).length) income.set(seat, bag);
    }
  }
  return income;
}

interface IncomeProps {
  income: Map<Seat, Amounts>;
  position: Position;
  onClose(): void;
}

export function Income({ income, position, onClose }: IncomeProps) {
  const name = useSeatName();
  return (
    <section class="aside-card log-income paper">
      <h2>
        <Icon name="income" /> {t.log.income({ n: position.round })}
      </h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone it scrolls */}
      <ul tabIndex={0}>
        {position.players.map(({ seat }) => (
          <li key={seat} data-own={seat === position.viewer}>
            <Who seat={seat} name={name(seat)} />
            {income.has(seat) ? <Bag bag={income.get(seat) ?? {}} ones /> : <i>{t.log.noIncome()}</i>}
          </li>
        ))}
      </ul>
      <CloseButton onClick={onClose} />
    </section>
  );
}
