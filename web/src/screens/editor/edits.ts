/** Between a sketch and the server's `Setup`. */
import type { PositionSetup, Setup, SetupFault } from "../../api/answers.generated";
import {
  beijingOf,
  blankSketch,
  type Field,
  figuresOf,
  hasDraft,
  placedOf,
  postsOf,
  range,
  type Sketch,
  seated,
  seatOf,
  TAKEN,
} from "./sketch";
import {
  CITIES,
  cardSlots,
  characterSlots,
  completedSlots,
  gapsOf,
  goalSlots,
  hasTile,
  heldSlots,
  ROW,
  rowSlots,
  TOWNS,
  underSlots,
} from "./slots";

export const ROUNDS = 5;

const idsIn = (sketch: Sketch, fields: Field[]) => fields.map((field) => sketch.slots[field] ?? null);
const filledIn = (sketch: Sketch, fields: Field[]) => fields.flatMap((field) => sketch.slots[field] ?? []);

function positionOf(sketch: Sketch): PositionSetup {
  const row = idsIn(sketch, rowSlots());
  return {
    round: sketch.round,
    turn: seated(sketch, sketch.turn),
    start_player: seated(sketch, sketch.startPlayer),
    next_start_player: sketch.nextStartPlayer && seated(sketch, sketch.nextStartPlayer),
    black_dice: sketch.blackDice,
    row: row.slice(0, row.findLastIndex(Boolean) + 1),
    under: filledIn(sketch, underSlots(sketch)),
    beijing: beijingOf(sketch),
    placed: placedOf(sketch).map((placed) => ({
      ...placed,
      space: sketch.slots[placed.space] ?? placed.space,
    })),
    seats: range(sketch.players).map((at) => ({
      stock: seatOf(sketch, at).stock,
      dice: seatOf(sketch, at).dice,
      contracts: filledIn(sketch, heldSlots(at)),
      completed: idsIn(sketch, completedSlots(sketch, at)),
      figures: figuresOf(sketch, at),
      posts: postsOf(sketch, at),
    })),
  };
}

export function setupOf(sketch: Sketch): Setup {
  const { players, fee, isLater, slots, specialUnseen } = sketch;
  const seats = range(players);
  const characters = idsIn(sketch, characterSlots(sketch));
  const unknown = (count: number) => range(count).map(() => null);
  const byPlace = <T>(places: string[], value: (place: string) => T) =>
    Object.fromEntries(places.map((place) => [place, value(place)]));
  function tileOf(city: string): string | null {
    const tile = hasTile(sketch, city) ? slots[`tiles.${city}`] : TAKEN;
    return tile ?? null;
  }
  function pileOf(round: number): (string | null)[] {
    if (isLater) return round <= sketch.round ? [] : unknown(ROW);
    return round === 1 ? idsIn(sketch, rowSlots()) : unknown(ROW);
  }
  return {
    ...{ players, fee },
    characters: hasDraft(sketch) ? [] : characters,
    draft: hasDraft(sketch) ? characters : [],
    incomes: byPlace(TOWNS, (town) => slots[`incomes.${town}`] ?? null),
    tiles: byPlace(CITIES, tileOf),
    cards: byPlace(CITIES, (city) => idsIn(sketch, cardSlots(city))),
    piles: range(ROUNDS, 1).map(pileOf),
    special: isLater && specialUnseen !== null ? unknown(specialUnseen) : null,
    starting: isLater ? [] : seats.map((at) => slots[`starting.${at}`] ?? null),
    goals: seats.map((at) => idsIn(sketch, goalSlots(sketch, at))),
    extras: seats.map((at) => (isLater ? {} : seatOf(sketch, at).extra)),
    names: seats.map((at) => seatOf(sketch, at).name),
    position: isLater ? positionOf(sketch) : null,
  };
}

/** Each name in a list or a map, however deep, by its path. */
function paths(stem: string, held: unknown): [Field, string][] {
  if (typeof held === "string") return [[stem, held]];
  return Object.entries(held ?? {}).flatMap(([key, inner]) => paths(`${stem}.${key}`, inner));
}

/** The face-down piles are left out: at a real table nobody knows them. */
export function slotsIn(setup: Setup): Record<Field, string> {
  const { cards, tiles, incomes, starting, goals, draft, position } = setup;
  const held = {
    ...{ cards, tiles, incomes, starting, goals },
    characters: draft.length ? draft : setup.characters,
    row: position?.row ?? setup.piles[0],
    under: position?.under,
    held: position?.seats.map(({ contracts }) => contracts),
    completed: position?.seats.map(({ completed }) => completed),
  };
  return Object.fromEntries(Object.entries(held).flatMap(([stem, names]) => paths(stem, names)));
}

export function sketchOf(setup: Setup): Sketch {
  const { position } = setup;
  const [blank, slots] = [blankSketch(), slotsIn(setup)];
  const slotOf = (space: string) => Object.keys(slots).find((field) => slots[field] === space) ?? space;
  return {
    ...blank,
    slots,
    players: setup.players,
    fee: setup.fee as Sketch["fee"],
    isFeeGiven: true,
    isDraft: setup.draft.length > 0,
    keepsGoals: setup.goals.some((goals) => goals.length > 2),
    seats: blank.seats.map((seat, at) => {
      const { stock, dice, completed, figures, posts } = position?.seats[at] ?? { ...seat, completed: [] };
      const [name = "", extra = {}] = [setup.names[at], setup.extras[at]];
      return { name, extra, stock, dice, figures, posts, completed: completed.length };
    }),
    ...(position && {
      isLater: true,
      round: position.round,
      turn: position.turn,
      startPlayer: position.start_player,
      nextStartPlayer: position.next_start_player,
      blackDice: position.black_dice,
      specialUnseen: setup.special?.length ?? null,
      beijing: position.beijing,
      placed: position.placed.map((placed) => ({ ...placed, space: slotOf(placed.space) })),
    }),
  };
}

/** Where a fault of the sketch's set-up is mended. */
export function fieldAtFault(sketch: Sketch, { fault, field, facts }: SetupFault): Field {
  const [head, part, at] = field.split(".");
  if (fault === "no_dice") return `seat.${Number(facts.seat) - 1}`;
  if (head === "goals") return gapsOf(sketch).find((gap) => gap.startsWith(field)) ?? `goals.${part}.0`;
  if (head === "draft") return `characters.${part}`;
  if (head === "piles" || part === "row") return `row.${at}`;
  if (part === "seats") return `seat.${at}`;
  if (part === "placed") return at ? `space.${placedOf(sketch)[Number(at)]?.space}` : "turn";
  return head === "position" || head === "special" ? "turn" : field;
}
