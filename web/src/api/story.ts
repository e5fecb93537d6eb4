/**
 * What `marcopolo.story` tells the page: positions, events, options, reasons and previews.
 * Codes and data only. A key marked `?` is left out when it does not apply.
 */

/** From 1. */
export type Seat = number;
/** As in the notation: "3", "w3", "b3". Raschid's unplaced dice are "?" and "b?". */
export type Die = string;
/** "coins", "camel", "pepper", "silk", "gold", "khan", "contracts", "travel", or a card such as "K12". */
export type Space = string;

export type PlainItem = "coin" | "camel" | "pepper" | "silk" | "gold" | "vp";
export type OwedItem = "good" | "two_goods" | "income" | "any_income" | "contract" | "black_die" | "move";
/** Amounts above 0. */
export type Bag = Partial<Record<PlainItem | OwedItem, number>>;

/** What comes to light, and so cannot be undone. */
export type Reveal = "roll" | "draw" | "round" | "goals";

/** Where a gain or a question comes from. */
export type Source =
  | { kind: "space"; id: Space } // never a card; "contracts" is the bonus of places 5 and 6
  | { kind: "card"; id: string }
  | { kind: "contract"; id: string }
  | { kind: "town"; id: string } // its income
  | { kind: "tile"; id: string } // a city's bonus tile, such as "T4"
  | { kind: "character"; id: string } // an income, or Mercator's share in another's turn
  | { kind: "post"; id: string } // the points of the "8"th, "9"th or "11"th post
  | { kind: "arrival" | "round" | "compensation" | "purse" | "reroll" | "black_die" };

// The position

export interface Position {
  /** Null for a spectator. */
  viewer: Seat | null;
  /** Null at the end. */
  to_move: Seat | null;
  /** 0 during choose and keep. */
  round: number;
  phase: "choose" | "keep" | "income" | "roll" | "compensation" | "turn" | "over";
  fee: "opponent" | "bank";
  start_player: Seat;
  next_start_player: Seat;
  main_action_done: boolean;
  black_die_bought: boolean;
  /** Left in the supply. */
  black_dice: number;
  players: Player[];
  /** Characters still on offer. */
  draft: string[];
  /** The row, place 1 first; null is a gap during a contracts action. */
  offer: (string | null)[];
  /** The special pile: so many unseen contracts, then the known ones, top first. */
  special_unseen: number;
  special_known: string[];
  /** Town to income tile, city to the bonus tile still there, city to its cards. */
  incomes: Record<string, string>;
  tiles: Record<string, string>;
  cards: Record<string, string[]>;
  /** Seats by slot, best first. */
  beijing: Seat[];
  /** Every action space and every card on the map. */
  spaces: Record<Space, SpaceState>;
  /** What is being asked, then what waits behind it. Empty between actions. */
  pending: Task[];
  /** Places entered so far on the journey under way. */
  journey: string[];
  /** What the viewer lacks for each contract of the row. Empty for a spectator. */
  offer_lacks: Record<string, Bag>;
  /** Empty until the end. */
  winners: Seat[];
}

export interface Player {
  seat: Seat;
  /** Null until chosen. */
  character: string | null;
  coin: number;
  camel: number;
  pepper: number;
  silk: number;
  gold: number;
  vp: number;
  /** Unplaced. */
  dice: Die[];
  /** `lacks` is empty once the contract can be paid for. */
  contracts: { id: string; lacks: Bag }[];
  /** Completed contracts. */
  drawer: string[];
  figures: string[];
  posts: string[];
  posts_left: number;
  /** The viewer's own (4 before `keep`), and everybody's at the end. Otherwise empty. */
  goals: Goal[];
  /** If the game ended now. Its `goals` part is 0 while they are secret. */
  score: Score;
}

export interface Goal {
  id: string;
  /** Those of its two places that have the player's post. */
  reached: string[];
}

export interface Score {
  track: number;
  goals: number;
  coins: number;
  beijing: number;
  goods: number;
  contracts: number;
  total: number;
}

export interface SpaceState {
  /** In order; at the Khan, one a slot. A null seat is a neutral die. */
  placed: { seat: Seat | null; dice: Die[] }[];
  /** How many dice the action takes. */
  takes: number;
  /** Who would get the viewer's fee here. Left out when the viewer would pay none. */
  payee?: Seat | "bank";
}

export interface Task {
  kind:
    | "good"
    | "two_goods"
    | "income"
    | "any_income"
    | "contract"
    | "black_die"
    | "roll"
    | "discard"
    | "pick"
    | "place_bonus"
    | "compensation"
    | "trade"
    | "paid_journey"
    | "free_journey"
    | "posts"; // when asked: relocate a post
  /** How many remain: goods, steps, trades, coins or camels... */
  left: number;
  source: Source;
}

// Events

/**
 * What a move did, in order. Events are the same for everybody. Stock changes only by `gain` and `pay`,
 * so an animation needs no other; the rest say what happened, and are followed by their gains and payments.
 */
export type Event =
  | { type: "round"; round: number; seat: Seat; offer: string[] } // seat: the start player
  | { type: "turn"; seat: Seat }
  | { type: "end"; seat: Seat }
  | { type: "over"; winners: Seat[] }
  | { type: "choose"; seat: Seat; character: string }
  | { type: "keep"; seat: Seat }
  | { type: "roll"; seat: Seat; dice: Die[]; why: "round" | "reroll" | "black_die" }
  | { type: "reroll"; seat: Seat; die: Die }
  | { type: "adjust"; seat: Seat; die: Die; to: Die }
  | { type: "black_die"; seat: Seat; bought: boolean } // a roll follows, except for Raschid
  | { type: "place"; seat: Seat; space: Space | "purse"; dice: Die[]; value: number; level?: number }
  | { type: "pick"; seat: Seat; contract: string; place: number }
  | { type: "draw"; seat: Seat; contract: string | null } // null only in a preview
  | { type: "discard"; seat: Seat; contract: string }
  | { type: "complete"; seat: Seat; contract: string }
  | { type: "refill"; offer: string[] } // the empty row, from the special pile
  | { type: "trade"; seat: Seat; card: string; pay: Bag; get: Bag } // the gain comes after the last
  | { type: "step"; seat: Seat; from: string; to: string }
  | Post
  | Gain
  | Payment;

export interface Post {
  type: "post";
  seat: Seat;
  place: string;
  /** Where a relocated post came from. */
  from?: string;
  /** The bonus tile that it took. */
  tile?: string;
  /** What the town or the tile gives. A `gain` hands it over. */
  reward?: Bag;
  /** In Beijing: what its slot is worth at the end. */
  beijing_vp?: number;
}

export interface Gain {
  type: "gain";
  seat: Seat;
  /** Plain items, which arrive now. May be empty when something is owed. */
  bag: Bag;
  /** The rest of the reward, which later events settle. */
  owed?: Bag;
  source: Source;
  /** Part of the income that opens a round. */
  income?: true;
}

export interface Payment {
  type: "pay";
  seat: Seat;
  bag: Bag;
  why: "fee" | "fare" | "toll" | "contract" | "trade" | "reroll" | "adjust" | "black_die";
  /** The player who gets a fee (no `gain` repeats it). Left out for the bank. */
  to?: Seat;
}

// Options

/** Everything about the viewer's decision. */
export interface Options {
  /** One for each legal move. Empty unless the viewer decides. */
  moves: Option[];
  /**
   * Between actions, why each of these cannot be used at all: a Space, a contract in hand by its id,
   * "purse", "reroll", "adjust", "buy_black", "end". During a pick: the contracts of the row. During a
   * journey: the neighbouring places. During trades: each trade, by its move.
   */
  why_not: Record<string, Reason>;
  /** For a usable space, the dice that it refuses, as `dice.join(" ")` in the order of the hand. */
  why_not_with: Record<Space, Record<string, Reason>>;
  /** During a journey: where it can go from here, cheapest first. */
  routes: Route[];
  /** `end` is legal, and nothing else is but purse, reroll and adjust. */
  only_end: boolean;
}

export type Option = {
  /** What to send. */
  move: string;
  reveals?: Reveal;
  /** Contracts in hand that can be paid for after this move and could not before. */
  enables?: string[];
} & (
  | PlaceOption
  | { kind: "choose"; character: string }
  | { kind: "keep"; goals: string[]; places: string[]; most_vp: number }
  | { kind: "complete"; contract: string; pay: Bag; gain: Bag }
  | { kind: "reroll"; die: Die; pay: Bag }
  | { kind: "adjust"; die: Die; to: Die; pay: Bag }
  | { kind: "buy_black"; pay: Bag }
  /** `forgotten`: this is the player's last turn of the round, and these contracts could be completed. */
  | { kind: "end"; forgotten?: string[] }
  | { kind: "take"; gain: Bag }
  /** `bonus`: the coins or camels that places 5 and 6 give. */
  | { kind: "pick"; contract: string; place: number; bonus?: number }
  | { kind: "discard"; contract: string }
  /** `pay` is the fare and the toll together. */
  | { kind: "step"; from: string; to: string; fare: number; toll: Bag; pay: Bag }
  | { kind: "relocate"; from: string; to: string; loses: Loss }
  | { kind: "income"; town: string; gain: Bag }
  /** `most`: how many times in a row this trade could still be made. */
  | { kind: "trade"; pay: Bag; gain: Bag; most: number }
  | { kind: "stop" }
);

export interface PlaceOption {
  kind: "place";
  space: Space | "purse";
  /** As they are in the hand: Raschid's are "?" and "b?", with one option for each `value`. */
  dice: Die[];
  value: number;
  /** At the bazaar. */
  level?: number;
  fee?: number;
  payee?: Seat | "bank";
  /** Left out for contracts, travel and trading cards, which have `up_to`. */
  gain?: Bag;
  /** The furthest place of the row, or the most steps or trades. */
  up_to?: number;
  /** At the Khan: the other players whose dice could go there now, and cannot after this one. */
  blocks?: Seat[];
  /** What Mercator gets from it. */
  shares?: { seat: Seat; bag: Bag };
}

/** What a post gives where it stands. */
export interface Loss {
  /** Points at the end: the viewer's goals, and Beijing's slot and goods. */
  vp: number;
  income?: Bag;
  cards?: string[];
  /** The viewer's goal cards that name the place. */
  goals?: string[];
}

/**
 * One figure's way to a place. A place has several when none is best in every way (coins, camels,
 * Wilhelm's posts, the steps left for the other Polo). Add `moves` to the draft, and preview it.
 */
export interface Route {
  from: string;
  to: string;
  /** The places entered, `to` last. */
  path: string[];
  /** The steps, without `stop`. */
  moves: string[];
  fare: number;
  tolls: Bag;
  /** The posts that the whole journey would place if it ended there. */
  posts: string[];
}

export type Reason =
  | { code: "main_action_done" }
  | { code: "main_action_first" } // for end
  | { code: "too_few_dice"; needs: number }
  | { code: "own_colour" }
  | { code: "fee"; fee: number; lacks: Bag } // the lowest fee that these dice allow
  | { code: "occupied" } // a card that has been used this round
  | { code: "khan_full" }
  | { code: "too_low"; needs: number } // at the Khan, or for a place of the row
  | { code: "row_empty" }
  | { code: "no_step"; lacks: Bag } // for the cheapest first step, after the fee
  | { code: "no_post"; city: string }
  | { code: "fresh_post"; city: string }
  | { code: "no_town" }
  | { code: "no_completed" }
  | { code: "lacks"; lacks: Bag } // a contract, bonus action, step or the nearest trade
  | { code: "one_trade_only" }
  | { code: "no_dice" }
  | { code: "never_rolls" } // Raschid
  | { code: "already_bought" }
  | { code: "no_black_dice" };

// Previews

/** What a sequence of the viewer's moves would do. */
export interface Outcome {
  /** The moves made: those asked for, up to the first that reveals something. Commit these. */
  moves: string[];
  events: Event[];
  reveals: Reveal | null;
  fee: number;
  fare: number;
  tolls: Bag;
  /** The viewer's totals; `paid` includes fee, fare and tolls, and `gained` what is still owed. */
  paid: Bag;
  gained: Bag;
  posts: Post[];
  /** Posts still to be placed by relocating: the next decisions are those. */
  relocations: number;
}

export interface Preview extends Outcome {
  /** After `moves`, less a drawn contract. Before the last one, if that shows a new row or goals. */
  position: Position;
  /** What may follow. Empty after a reveal. */
  options: Options;
  /**
   * While the journey, trades or picks could go on and `stop` is legal: the same with `stop` added.
   * So a draft shows and commits `preview.stopped ?? preview`.
   */
  stopped: Outcome | null;
}
