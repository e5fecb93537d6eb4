/** The one sketch, which this browser remembers with what it was before, and the field that is open. */
import { computed, signal } from "@preact/signals";
import { remembered } from "../../browser/storage";
import { blankSketch, type Fee, type Field, MOST_PLAYERS, type Sketch } from "./sketch";

const MOST_UNDOS = 100;

const isSketch = (value: Partial<Sketch> | null) =>
  Object.keys(blankSketch()).every((key) => key in Object(value)) && value?.seats?.length === MOST_PLAYERS;

/** The latest is last. */
const versions = remembered<Sketch[]>(
  "sketches",
  [],
  (value) => Array.isArray(value) && value.every(isSketch),
);

export const FEES: Fee[] = ["bank", "opponent"];

/** Who gets the fees at the user's own table. Null until they have said. */
export const tableFee = remembered<Fee | null>("tableFee", null, (value) => FEES.includes(value as Fee));

export const sketch = computed((): Sketch => {
  const latest = versions.value.at(-1) ?? blankSketch();
  return latest.isFeeGiven ? latest : { ...latest, fee: tableFee.value ?? latest.fee };
});

export const isFeeKnown = computed(() => Boolean(sketch.value.isFeeGiven || tableFee.value));

export function setFee(fee: Fee): void {
  if (sketch.value.isFeeGiven) replace({ ...sketch.value, fee });
  else tableFee.value = fee;
}

/** The options stay. Undo brings the cards back. */
export function clearTable(): void {
  const { players, isDraft, keepsGoals } = sketch.value;
  replace({ ...blankSketch(), players, isDraft, keepsGoals });
}

export const canUndo = computed(() => versions.value.length > 1);

export const opened = signal<Field | null>(null);

export function open(field: Field | null | undefined): void {
  opened.value = field ?? null;
}

export function replace(next: Sketch): void {
  const past = versions.value.length ? versions.value : [sketch.value];
  if (JSON.stringify(next) !== JSON.stringify(sketch.value))
    versions.value = [...past.slice(-MOST_UNDOS), next];
}

/** `change` gets a copy, to do with as it likes. */
export function edit(change: (copy: Sketch) => unknown): void {
  const copy = structuredClone(sketch.value);
  change(copy);
  replace(copy);
}

/** What sets one of the sketch's own keys. */
export const setter =
  <Key extends keyof Sketch>(key: Key) =>
  (value: Sketch[Key]) =>
    replace({ ...sketch.value, [key]: value });

/** Where that empties one slot, it is opened again. */
export function undo(): void {
  if (!canUndo.value) return;
  const undone = sketch.value.slots;
  versions.value = versions.value.slice(0, -1);
  const [emptied, other] = Object.keys(undone).filter((field) => !sketch.value.slots[field]);
  if (emptied && !other) open(emptied);
}
