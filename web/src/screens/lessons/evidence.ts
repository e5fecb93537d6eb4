/** What each lesson says of the bots' games. */

import type { LessonName, Measurements } from "../../api/answers.generated";
import { percentText } from "../../i18n/formats";
import { t } from "../../i18n/phrases";

const { round } = Math;

export function evidenceFor(name: LessonName, { habits, observed, leads }: Measurements): string {
  const says = t.lessonEvidence;
  const sentences: Record<LessonName, () => string> = {
    contracts: () =>
      says.contracts({ contracts: round(habits.no_contracts), travel: round(habits.no_travel) }),
    incomes: () => says.incomes({ points: round(habits.no_early_town) }),
    fees: () => says.fees({ coins: round(observed.fees), points: round(habits.no_fees) }),
    low_dice: () =>
      says.low_dice({ khan: percentText(observed.low_at_khan), bazaar: percentText(observed.low_at_bazaar) }),
    black_dice: () =>
      says.black_dice({ dice: round(observed.black_dice), points: round(habits.no_black_dice) }),
    cards: () => says.cards({ points: round(habits.no_cards) }),
    blocking: () => says.blocking({ points: round(leads.blocking ?? 0) }),
    beijing: () =>
      says.beijing({ share: percentText(observed.in_beijing), points: round(observed.from_beijing) }),
    most_contracts: () => says.most_contracts({ share: percentText(observed.most_contracts_wins) }),
    goals: () => says.goals({ share: percentText(observed.poorer_goals), points: round(leads.goals ?? 0) }),
    characters: says.characters,
  };
  return sentences[name]();
}
