/** The slots of a sketch: which there are, what each can hold, and in which order they are filled. */
import { SPOTS } from "../../art/map/layout";
import { CHARACTERS, CONTRACTS_HELD, DECKS, type Deck } from "../../components";
import { type Field, hasDraft, range, type Sketch, seatOf, seatsWithPost } from "./sketch";

export const ROW = 6;
export const SPECIAL = 8;
export const CITIES = Object.keys(SPOTS).filter((place) => SPOTS[place]?.cards);
export const TOWNS = Object.keys(SPOTS).filter((place) => SPOTS[place]?.income);

const KINDS: Record<string, Deck | "character"> = {
  cards: "card",
  tiles: "tile",
  incomes: "income",
  row: "contract",
  under: "contract",
  held: "contract",
  completed: "contract",
  starting: "starting",
  characters: "character",
  goals: "goal",
};

export const headOf = (field: Field) => field.split(".")[0] ?? "";

/** Undefined for a form. */
export const kindOf = (field: Field) => KINDS[headOf(field)];

const numbered = (stem: string, count: number) => range(count).map((at) => `${stem}.${at}`);

export const cardSlots = (city: string) => numbered(`cards.${city}`, SPOTS[city]?.cards?.length ?? 0);
export const rowSlots = () => numbered("row", ROW);
export const heldSlots = (at: number) => numbered(`held.${at}`, CONTRACTS_HELD);
export const characterSlots = (sketch: Sketch) =>
  numbered("characters", sketch.players + Number(hasDraft(sketch)));
export const goalSlots = (sketch: Sketch, at: number) =>
  numbered(`goals.${at}`, sketch.keepsGoals && !sketch.isLater ? 4 : 2);
export const completedSlots = (sketch: Sketch, at: number) =>
  numbered(`completed.${at}`, seatOf(sketch, at).completed);

/** Those up to the last that is filled, and then `spare`. */
export function underSlots(sketch: Sketch, spare = 0): Field[] {
  const all = numbered("under", DECKS.contract.length);
  return all.slice(0, all.findLastIndex((field) => sketch.slots[field]) + 1 + spare);
}

/** A city with a post has lost its tile. */
export const hasTile = (sketch: Sketch, city: string) => !seatsWithPost(sketch, city).length;

/** Those that the options leave on the table, in the order of filling. */
export function slotsOf(sketch: Sketch): Field[] {
  const bySeat = (slots: (at: number) => Field[]) => range(sketch.players).flatMap(slots);
  return [
    ...CITIES.flatMap(cardSlots),
    ...CITIES.filter((city) => hasTile(sketch, city)).map((city) => `tiles.${city}`),
    ...TOWNS.map((town) => `incomes.${town}`),
    ...rowSlots(),
    ...characterSlots(sketch),
    ...(sketch.isLater
      ? [...bySeat(heldSlots), ...bySeat((at) => completedSlots(sketch, at)), ...underSlots(sketch, 1)]
      : numbered("starting", sketch.players)),
    ...bySeat((at) => goalSlots(sketch, at)),
  ];
}

function isNeeded(sketch: Sketch, field: Field): boolean {
  const [head, at] = field.split(".");
  const anyOf = (fields: Field[]) => fields.some((other) => sketch.slots[other]);
  if (head === "goals") return anyOf(goalSlots(sketch, Number(at)));
  // During a round the row shrinks from its end.
  if (head === "row") return !sketch.isLater || anyOf(rowSlots().slice(Number(at)));
  return head !== "held" && head !== "completed" && head !== "under";
}

/** The empty slots that must be filled. */
export const gapsOf = (sketch: Sketch) =>
  slotsOf(sketch).filter((field) => !sketch.slots[field] && isNeeded(sketch, field));

/** The next gap after a slot, round and round. A row that may be short is offered too, until it is skipped. */
export function gapAfter(sketch: Sketch, field: Field | null, isSkipped = false): Field | undefined {
  const [all, gaps, row] = [slotsOf(sketch), gapsOf(sketch), rowSlots()];
  const from = field ? all.indexOf(field) + 1 : 0;
  const rowEnd = row[row.findLastIndex((place) => sketch.slots[place]) + 1];
  const offersRow = headOf(field ?? "") === "row" ? !isSkipped : rowEnd === row[0];
  const ahead = all.slice(from).find((other) => gaps.includes(other) || (offersRow && other === rowEnd));
  return ahead ?? gaps.find((other) => other !== field);
}

export function choicesFor(sketch: Sketch, field: Field): readonly string[] {
  const kind = kindOf(field);
  if (kind === "character") return CHARACTERS;
  if (kind === "contract" && sketch.isLater) return [...DECKS.contract, ...DECKS.starting];
  return kind ? DECKS[kind] : [];
}

/** Where each card lies. */
export const usedIn = (sketch: Sketch) =>
  new Map(slotsOf(sketch).map((field) => [sketch.slots[field], field]));

/** Nothing lies in two slots: a card that is taken from another changes places with this slot's own. */
export function put(sketch: Sketch, field: Field, id: string | undefined): void {
  const { slots } = sketch;
  const [shown, old] = [slotsOf(sketch), slots[field]];
  const isCard = (name?: string): name is string => choicesFor(sketch, field).includes(name ?? "");
  for (const other of isCard(id) ? Object.keys(slots) : []) {
    if (slots[other] !== id || kindOf(other) !== kindOf(field)) continue;
    if (isCard(old) && shown.includes(other)) slots[other] = old;
    else delete slots[other];
  }
  if (id) slots[field] = id;
  else delete slots[field];
}
