/** The board, cards and tiles: the engine's own components.json, with types. */
import data from "../../src/marcopolo/rules/components.json";

export type Good = "pepper" | "silk" | "gold";
export type PlainItem = "coin" | "camel" | Good | "vp";
export type Item =
  PlainItem | "good" | "two_goods" | "income" | "any_income" | "contract" | "black_die" | "move";
export type Bag = Partial<Record<Item, number>>;

export interface Contract {
  cost: Bag;
  reward: Bag;
}

export interface Trade {
  pay: Bag;
  get: Bag;
}

/** A card has `by_die`, or `per` and `get`, or `trades`. */
export interface CityCard {
  by_die?: Bag[];
  per?: "post" | "completed";
  get?: Bag;
  trades?: Trade[];
  one_trade_only?: boolean;
}

interface Powers {
  /** The place where each one starts. */
  figures?: string[];
  starting_posts?: string[];
  extra_posts?: number;
  income?: Bag;
  sets_dice?: boolean;
  white_die?: boolean;
}

interface Components {
  places: Record<string, { kind: "start" | "city" | "town" | "beijing" | "oasis" }>;
  routes: { between: [string, string]; toll: Bag }[];
  bazaar: Record<"camel" | Good, { dice: number; levels: Bag[] }>;
  prices: Record<"reroll" | "adjust" | "black_die", Bag>;
  space_rewards: Record<"coins" | "khan" | "purse", Bag>;
  /** Coins or camels, by place of the row. */
  row_bonus: number[];
  compensation_below: number;
  final_scoring: Record<"coins_per_vp" | "goods_per_vp" | "most_contracts_vp", number>;
  travel_dice: number;
  contracts_held: number;
  posts: number;
  figures: string[];
  characters: Record<string, Powers>;
  mercator_shares: Record<"coins" | "khan" | "camel" | Good, { most_players: number; reward: Bag }>;
  travel_fare: number[];
  beijing_vp: number[];
  goal_places_vp: number[];
  post_vp: Record<string, number>;
  incomes: Record<string, { home: string; reward: Bag }>;
  tiles: Record<string, Bag>;
  cards: Record<string, CityCard>;
  starting_contracts: Record<string, Contract>;
  contracts: Record<string, Contract>;
  goals: Record<string, { places: [string, string]; vp: number }>;
}

export const COMPONENTS = data as unknown as Components;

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

export const CHARACTERS = [
  "raschid",
  "matteo",
  "berke",
  "mercator",
  "kubilai",
  "polos",
  "wilhelm",
  "carpini",
] as const;

export function sum(...bags: (Bag | undefined)[]): Bag {
  const total: Bag = {};
  for (const [item, n] of bags.flatMap((bag) => Object.entries(bag ?? {})) as [Item, number][])
    if (n) total[item] = (total[item] ?? 0) + n;
  return total;
}
