/**
 * A table as far as it has been copied. It keeps what its options put away, such as a fourth seat, so that
 * nothing is lost by trying them. In fields and lists, seats count from 0; as values, from 1.
 */
import type { PlacedSetup } from "../../api/answers.generated";
import { COMPONENTS, powersOf } from "../../components";

/**
 * A slot: "cards.sumatra.2", "tiles.moscow", "incomes.anxi", "row.0", "under.0", or a seat's "characters.0",
 * "starting.0", "goals.0.1", "held.0.1", "completed.0.4". Or a form: "turn", "seat.0", "place.anxi",
 * "space.khan", "space.cards.moscow.0".
 */
export type Field = string;

export type Fee = "opponent" | "bank";

export interface SketchSeat {
  name: string;
  /** A handicap, which only a record can bring. */
  extra: Record<string, number>;
  stock: Record<string, number>;
  dice: string[];
  completed: number;
  /** Both null until the player says: as the character starts. */
  figures: string[] | null;
  posts: string[] | null;
}

export interface Sketch {
  players: number;
  fee: Fee;
  /** It is that of a record, so nobody need be asked. */
  isFeeGiven?: boolean;
  isLater: boolean;
  isDraft: boolean;
  keepsGoals: boolean;
  slots: Record<Field, string>;
  seats: SketchSeat[];
  round: number;
  turn: number;
  startPlayer: number;
  /** These three are null to let the engine work them out. */
  nextStartPlayer: number | null;
  blackDice: number | null;
  specialUnseen: number | null;
  /** In the order in which their posts were put there. */
  beijing: number[];
  /** A city card goes by its slot, so that its die stays when the card is corrected. */
  placed: PlacedSetup[];
}

export const MOST_PLAYERS = 4;

/** In the slot of a bonus tile. */
export const TAKEN = "none";

export const range = (length: number, first = 0) => Array.from({ length }, (_, at) => first + at);

export const blankSketch = (): Sketch => ({
  players: 3,
  fee: "opponent",
  isLater: false,
  isDraft: false,
  keepsGoals: false,
  slots: Object.fromEntries(
    Object.entries(COMPONENTS.incomes).map(([id, { home }]) => [`incomes.${home}`, id]),
  ),
  seats: range(MOST_PLAYERS).map(() => ({
    ...{ name: "", extra: {}, stock: {}, dice: [], completed: 0 },
    ...{ figures: null, posts: null },
  })),
  round: 1,
  turn: 1,
  startPlayer: 1,
  nextStartPlayer: null,
  blackDice: null,
  specialUnseen: null,
  beijing: [],
  placed: [],
});

export const seatOf = (sketch: Sketch, at: number) => sketch.seats[at] as SketchSeat;

export const hasDraft = (sketch: Sketch) => sketch.isDraft && !sketch.isLater;

export const characterOf = (sketch: Sketch, at: number) =>
  hasDraft(sketch) ? undefined : sketch.slots[`characters.${at}`];

/** The first seat stands in for one that was put away. */
export const seated = (sketch: Sketch, seat: number) => (seat <= sketch.players ? seat : 1);

export function figuresOf(sketch: Sketch, at: number): string[] {
  const { figures } = powersOf(characterOf(sketch, at));
  return figures.map((home, figure) => seatOf(sketch, at).figures?.[figure] ?? home);
}

export function postsOf(sketch: Sketch, at: number): string[] {
  if (!sketch.isLater) return [];
  return seatOf(sketch, at).posts ?? powersOf(characterOf(sketch, at)).starting_posts;
}

export const seatsWithPost = (sketch: Sketch, place: string) =>
  range(sketch.players, 1).filter((seat) => postsOf(sketch, seat - 1).includes(place));

/** Best slot first. */
export const beijingOf = (sketch: Sketch) =>
  seatsWithPost(sketch, "beijing").sort((a, b) => sketch.beijing.indexOf(a) - sketch.beijing.indexOf(b));

export const placedOf = (sketch: Sketch) =>
  sketch.isLater ? sketch.placed.filter(({ seat }) => seat <= sketch.players) : [];

export const diceTaken = (space: string) =>
  space === "travel"
    ? COMPONENTS.travel_dice
    : (COMPONENTS.bazaar[space as keyof typeof COMPONENTS.bazaar]?.dice ?? 1);

// Changes, each made in place on a copy.

export function togglePost(sketch: Sketch, at: number, place: string): void {
  const posts = postsOf(sketch, at);
  seatOf(sketch, at).posts = posts.includes(place) ? posts.filter((it) => it !== place) : [...posts, place];
  if (place === "beijing") sketch.beijing = [...sketch.beijing.filter((seat) => seat !== at + 1), at + 1];
}

export function moveFigure(sketch: Sketch, at: number, figure: number, place: string): void {
  seatOf(sketch, at).figures = figuresOf(sketch, at).with(figure, place);
}

/** It joins the seat's last action there, if that lacks a die. */
export function placeDie(sketch: Sketch, seat: number, space: string, die: string): void {
  const last = sketch.placed.findLast((placed) => placed.space === space && placed.seat === seat);
  if (last && last.dice.length < diceTaken(space)) last.dice.push(die);
  else sketch.placed.push({ seat, space, dice: [die] });
}
