/** The controls that the forms of a later turn are made of. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Die, Post, Who } from "../../art";
import { powersOf } from "../../components";
import { listText } from "../../i18n/formats";
import { dieText } from "../../i18n/names";
import { t } from "../../i18n/phrases";
import { Picker, Select } from "../../ui/controls";
import { whoIs } from "./labels";
import { characterOf, type Field, postsOf, range, seated, togglePost } from "./sketch";
import { edit, open, sketch } from "./store";

export const Group = ({ name, children }: { name: ComponentChildren; children: ComponentChildren }) => (
  <fieldset class="editor-group">
    <legend>{name}</legend>
    <div>{children}</div>
  </fieldset>
);

export const Next = ({ field }: { field: Field | null }) => (
  <button type="button" class="primary" data-do="next" onClick={() => open(field)}>
    {field ? t.editor.next() : t.editor.done()}
  </button>
);

interface ChoiceProps<T> {
  name: string;
  value: T;
  onPick(value: T): void;
}

export function SeatChoice({ name, value, onPick }: ChoiceProps<number>) {
  const now = sketch.value;
  return (
    <Group name={name}>
      <Picker label={name} among={range(now.players, 1)} value={seated(now, value)} onPick={onPick}>
        {(seat) => <Who seat={seat} name={whoIs(now, seat - 1)} />}
      </Picker>
    </Group>
  );
}

/** A number that the engine works out unless it is told. */
export function Optional(
  props: ChoiceProps<number | null> & { among: number[]; text?: (n: number) => string },
) {
  const { name, value, onPick, among, text = String } = props;
  return (
    <Group name={name}>
      <Select label={name} among={[null, ...among]} value={value} onPick={onPick}>
        {(n) => (n === null ? t.editor.automatic() : text(n))}
      </Select>
    </Group>
  );
}

/** What is typed stays as typed until the field is left, so that it can be emptied or begin with a minus. */
export function Amount({
  name,
  value,
  onPick,
  children,
}: ChoiceProps<number> & { children: ComponentChildren }) {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <label class="editor-amount">
      {children}
      <input
        class="quill"
        inputMode="numeric"
        maxLength={5}
        autocomplete="off"
        aria-label={name}
        value={typed ?? String(value)}
        onFocus={(event) => event.currentTarget.select()}
        onBlur={() => setTyped(null)}
        onInput={({ currentTarget }) => {
          currentTarget.value = currentTarget.value.replace(/[^\d-]|(.)-/g, "$1");
          setTyped(currentTarget.value);
          onPick(Number(currentTarget.value) || 0);
        }}
      />
    </label>
  );
}

/** The dice that a seat can have. Raschid's have no value until they are placed. */
export function Palette({ at, inHand, onPick }: { at: number; inHand?: boolean; onPick(die: string): void }) {
  const powers = powersOf(characterOf(sketch.value, at));
  const values = inHand && powers.sets_dice ? ["?"] : range(6, 1);
  return (powers.white_die ? ["", "b", "w"] : ["", "b"]).map((colour) => (
    <span key={colour} class="editor-dice">
      {values
        .map((value) => `${colour}${value}`)
        .map((die) => (
          <button
            key={die}
            type="button"
            data-add={die}
            data-repeats
            aria-label={t.editor.add({ die: dieText(die) })}
            onClick={() => onPick(die)}
          >
            <Die die={die} seat={at + 1} />
          </button>
        ))}
    </span>
  ));
}

/** Dice that a click takes away. The keyboard stays in the form. */
export const Laid = ({ dice, seat, onRemove }: { dice: string[]; seat: number; onRemove(): void }) => (
  <button
    type="button"
    data-remove={dice.join(" ")}
    aria-label={t.editor.remove({ dice: listText(dice.map(dieText)), who: whoIs(sketch.value, seat - 1) })}
    onClick={(event) => {
      event.currentTarget.closest<HTMLElement>(".editor-panel")?.focus();
      onRemove();
    }}
  >
    {dice.map((die, at) => (
      <Die key={at} die={die} seat={seat} />
    ))}
  </button>
);

export const PostToggle = ({ at, place, name }: { at: number; place: string; name: string }) => (
  <button
    type="button"
    class="editor-toggle"
    data-post={`${at + 1}:${place}`}
    aria-pressed={postsOf(sketch.value, at).includes(place)}
    onClick={() => edit((copy) => togglePost(copy, at, place))}
  >
    <Post seat={at + 1} />
    {name}
  </button>
);
