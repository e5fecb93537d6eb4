/** Narrowing a deck down: by what its cards give and take, or by typed words. */
import { type Bag, COMPONENTS, CONTRACTS, type Item } from "../../components";
import { choiceName } from "./labels";

export const SIDES = ["gives", "takes"] as const;

export interface Filter {
  side: (typeof SIDES)[number];
  item: Item;
  /** A contract or a goal is known by its points. */
  points?: number;
}

const ORDER: Item[] = ["vp", "coin", "camel", "pepper", "silk", "gold"];

function bagsOf(id: string): Record<Filter["side"], Bag[]> {
  const [card, contract, goal] = [COMPONENTS.cards[id], CONTRACTS[id], COMPONENTS.goals[id]];
  if (contract) return { gives: [contract.reward], takes: [contract.cost] };
  if (goal) return { gives: [{ vp: goal.vp }], takes: [] };
  const { by_die = [], get = {}, trades = [] } = card ?? {};
  return { gives: [...by_die, get, ...trades.map((it) => it.get)], takes: trades.map((it) => it.pay) };
}

export const keyOf = ({ side, item, points }: Filter) => [side, item, points ?? []].flat().join(":");

function filtersOf(id: string): Filter[] {
  const bags = bagsOf(id);
  return SIDES.flatMap((side) =>
    bags[side].flatMap((bag) =>
      (Object.keys(bag) as Item[]).map((item) => ({
        side,
        item: item === "two_goods" ? "good" : item,
        points: item === "vp" && !(id in COMPONENTS.cards) ? bag.vp : undefined,
      })),
    ),
  );
}

export const passes = (id: string, keys: string[]) =>
  keys.every((key) => filtersOf(id).some((filter) => keyOf(filter) === key));

/** Those that tell some of these cards from others. */
export function filtersFor(ids: readonly string[]): Filter[] {
  const all = new Map(ids.flatMap(filtersOf).map((filter) => [keyOf(filter), filter]));
  const rank = ({ item, points = 0 }: Filter) => (ORDER.indexOf(item) + 1 || ORDER.length + 1) * 100 + points;
  return [...all]
    .filter(([key]) => !ids.every((id) => passes(id, [key])))
    .map(([, filter]) => filter)
    .sort((a, b) => rank(a) - rank(b));
}

const plain = (text: string) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}|['’]/gu, "")
    .replace(/[^\p{L}\d]+/gu, " ");

/** An id, or beginnings of the words that explain a card. A number counts the word after it: "2 gold". */
export function matching(ids: readonly string[], typed: string): readonly string[] {
  const wanted = plain(typed).trim();
  const exact = ids.find((id) => id.toLowerCase() === wanted);
  if (exact) return [exact];
  const parts = (wanted.match(/\d+ \p{L}+|\S+/gu) ?? []).map((part) =>
    /^\d+$/.test(part) ? `${part} ` : part,
  );
  return ids.filter((id) => parts.every((part) => ` ${plain(choiceName(id))} `.includes(` ${part}`)));
}
