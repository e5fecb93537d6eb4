/** What of a plan is worth showing. */

import type { Plan } from "../../api/lines";
import { locale } from "../../i18n/formats";

/** Anything rarer is noise: a plan comes from a few dozen games. */
const LIKELY = 0.2;

export const likely = <Thing extends { chance: number }>(things: Thing[]) =>
  things.filter(({ chance }) => chance >= LIKELY);

export const figure = (amount: number) => amount.toLocaleString(locale(), { maximumFractionDigits: 1 });

/** Each road once: with the chance of taking it at all, and the likeliest round. The faintest come first. */
export function roadsOf({ steps }: Plan): Plan["steps"] {
  const roads = new Map<string, Plan["steps"][number]>();
  for (const step of steps.toSorted((a, b) => b.chance - a.chance)) {
    const key = [step.from, step.to].sort().join();
    const road = roads.get(key);
    roads.set(key, road ? { ...road, chance: Math.min(1, road.chance + step.chance) } : step);
  }
  return likely([...roads.values()]).sort((a, b) => a.chance - b.chance);
}

/** The chance of a post in Beijing, and the likeliest slot. */
export const beijingOf = ({ beijing }: Plan) => ({
  slot: beijing.indexOf(Math.max(...beijing)),
  chance: Math.min(
    1,
    beijing.reduce((sum, each) => sum + each, 0),
  ),
});
