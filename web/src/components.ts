/** The board, cards and tiles: the engine's own components.json, with types. */

import data from "../../src/marcopolo/rules/components.json";
import type { BazaarStall, Components, Items, MercatorShare } from "./api/answers.generated";

export type Good = "pepper" | "silk" | "gold";
export type PlainItem = "coin" | "camel" | Good | "vp";
export type Item = keyof Items;
export type Bag = Items;

/** The keys that are always there, which the declared type leaves open. */
interface KnownKeys {
  routes: { between: [string, string]; toll: Bag }[];
  bazaar: Record<"camel" | Good, BazaarStall>;
  prices: Record<"reroll" | "adjust" | "black_die", Bag>;
  space_rewards: Record<"coins" | "khan" | "purse", Bag>;
  mercator_shares: Record<"coins" | "khan" | "camel" | Good, MercatorShare>;
  goals: Record<string, { places: [string, string]; vp: number }>;
}

export const COMPONENTS = data as unknown as Omit<Components, keyof KnownKeys> & KnownKeys;

/** With nobody chosen yet, the start that most characters have. */
export const powersOf = (character: string | undefined) => ({
  figures: COMPONENTS.figures,
  starting_posts: [],
  ...COMPONENTS.characters[character ?? ""],
});

/** Starting contracts too. */
export const CONTRACTS = { ...COMPONENTS.starting_contracts, ...COMPONENTS.contracts };

/** The ids of the cards and tiles, as records write them. */
export const DECKS = {
  card: Object.keys(COMPONENTS.cards),
  tile: Object.keys(COMPONENTS.tiles),
  income: Object.keys(COMPONENTS.incomes),
  starting: Object.keys(COMPONENTS.starting_contracts),
  contract: Object.keys(COMPONENTS.contracts),
  goal: Object.keys(COMPONENTS.goals),
};

export type Deck = keyof typeof DECKS;

export const deckOf = (id: string) => (Object.keys(DECKS) as Deck[]).find((deck) => DECKS[deck].includes(id));

/** The room on a mat. */
export const CONTRACTS_HELD = COMPONENTS.contracts_held;

export const CHARACTERS = Object.keys(data.characters) as (keyof typeof data.characters)[];

export function sum(...bags: (Bag | undefined)[]): Bag {
  const total: Bag = {};
  for (const [item, n] of bags.flatMap((bag) => Object.entries(bag ?? {})) as [Item, number][])
    if (n) total[item] = (total[item] ?? 0) + n;
  return total;
}
