/** The coach's figures as text. None is shown finer than it is known. */

import { locale, percentText } from "../../i18n/formats";
import { t } from "../../i18n/phrases";

const CHANCE_STEPS = 20;
/** With a margin of so many points, a large loss is known only to the nearest five. */
const WIDE_MARGIN = 2.5;

/** To the nearest 5%, as `chances.in_words` has it. Only what is certain is 0% or 100%. */
export function chanceText(chance: number): string {
  const step = 1 / CHANCE_STEPS;
  if (chance > 0 && chance < step) return t.plans.under({ chance: percentText(step) });
  if (chance < 1 && chance > 1 - step) return t.plans.over({ chance: percentText(1 - step) });
  return percentText(Math.round(chance * CHANCE_STEPS) / CHANCE_STEPS);
}

/** An expected score, or luck. */
export const wholePoints = (points: number) => Math.sign(points) * Math.round(Math.abs(points)) || 0;

/** "+4" or "−4". */
export const signedText = (points: number) =>
  wholePoints(points).toLocaleString(locale(), { signDisplay: "exceptZero" }).replace("-", "−");

/** Within its margin, or under a point, a lead is no lead. */
export const isLevel = (lead: number, margin: number) => Math.abs(lead) < Math.max(1, margin);

/** The points to tell of a loss or a lead. */
export const lossPoints = (loss: number, margin = 0) =>
  margin >= WIDE_MARGIN && loss >= 10 ? 5 * Math.round(loss / 5) : Math.max(1, Math.round(loss));

/** What one thing is worth: to half a point, and to a fifth for a coin, which is measured by the handful. */
export function roundedWorth(points: number, item: string): number {
  const steps = item === "coin" && points < 1 ? 5 : 2;
  return Math.round(points * steps) / steps;
}
