/** Numbers, lists and dates, as the player's language writes them. */
import { computed } from "@preact/signals";
import { catalogue } from "./language";

/** What to give to `Intl`, `toLocaleString` and `localeCompare`. */
export const locale = () => catalogue.value.locale;

const formats = computed(() => ({
  and: new Intl.ListFormat(locale()),
  or: new Intl.ListFormat(locale(), { type: "disjunction" }),
  number: new Intl.NumberFormat(locale(), { maximumFractionDigits: 1 }),
  percent: new Intl.NumberFormat(locale(), { style: "percent" }),
}));

/** "a, b and c", or with `or`. */
export const listText = (things: readonly string[], or = false) =>
  formats.value[or ? "or" : "and"].format(things);

/** With one decimal at most. */
export const numberText = (amount: number) => formats.value.number.format(amount);

/** "25%", from 0.25. */
export const percentText = (share: number) => formats.value.percent.format(share);

export const dateText = (seconds: number) =>
  new Date(seconds * 1000).toLocaleString(locale(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
