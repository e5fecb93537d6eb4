/** The pictures that a slot can hold. A pick goes on to the next gap by itself. */
import { batch } from "@preact/signals";
import { useState } from "preact/hooks";
import { Icon, Picture, Points } from "../../art";
import { Portrait } from "../../art/portraits/Portrait";
import { useScene } from "../../board/scene";
import { characterName, itemText } from "../../i18n/names";
import { t } from "../../i18n/phrases";
import { tell } from "../../ui/Toasts";
import { type Filter, filtersFor, keyOf, matching, passes, SIDES } from "./filters";
import { choiceName, fieldName } from "./labels";
import { Panel } from "./Panel";
import { type Field, range, type Sketch, seatOf, TAKEN } from "./sketch";
import { choicesFor, gapAfter, gapsOf, goalSlots, headOf, kindOf, put, usedIn } from "./slots";
import { edit, open, sketch } from "./store";

/** A deck of so many is taken in at a glance. */
const FEW = 12;

/** Slots that are opened from a form lead back to it. With the cards all laid, a later turn's forms follow. */
function fieldAfter(now: Sketch, field: Field, isSkipped = false): Field | undefined {
  if (headOf(field) === "under") return "space.contracts";
  const isBare = now.isLater && range(now.players).every((at) => !seatOf(now, at).dice.length);
  const isOptional = headOf(field) === "held" || headOf(field) === "goals";
  return gapAfter(now, field, isSkipped) ?? (isBare && !isOptional ? "turn" : undefined);
}

function pick(field: Field, id: string): void {
  const from = id === TAKEN ? undefined : usedIn(sketch.value).get(id);
  if (from && from !== field) tell(t.editor.movedFrom({ field: fieldName(sketch.value, from) }));
  batch(() => {
    edit((copy) => put(copy, field, id));
    open(fieldAfter(sketch.value, field));
  });
}

/** A hand of goals is known whole or not at all. */
function clear(field: Field): void {
  const [head, at] = field.split(".");
  edit((copy) => {
    for (const each of head === "goals" ? goalSlots(copy, Number(at)) : [field]) put(copy, each, undefined);
  });
}

/** To the nearest picture that way. Up from the first line is the search field. */
function walk(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
  if (!step) return;
  event.preventDefault();
  const [across = 0, down = 0] = step;
  const all = [...event.currentTarget.querySelectorAll("button")];
  const here = event.target as HTMLButtonElement;
  const distance = (it: HTMLElement) =>
    Math.hypot(it.offsetLeft - here.offsetLeft, it.offsetTop - here.offsetTop);
  const beyond = all.filter((it) => (it.offsetTop - here.offsetTop) * down > 0);
  const next = across ? all[all.indexOf(here) + across] : beyond.sort((a, b) => distance(a) - distance(b))[0];
  (next ?? (down < 0 ? document.querySelector<HTMLElement>(".editor-search") : null))?.focus();
}

function Choice({ field, id, lies, isFirst }: { field: Field; id: string; lies?: Field; isFirst: boolean }) {
  const note = lies && lies !== field ? t.editor.liesAt({ field: fieldName(sketch.value, lies) }) : undefined;
  return (
    <button
      type="button"
      data-choice={id}
      data-used={Boolean(note) || undefined}
      data-explain={id}
      data-note={note}
      aria-label={[choiceName(id), note].join(" ").trim()}
      aria-pressed={lies === field}
      tabIndex={isFirst ? 0 : -1}
      onClick={() => pick(field, id)}
    >
      {kindOf(field) === "character" ? (
        <>
          <Portrait character={id} />
          <b>{characterName(id)}</b>
        </>
      ) : (
        <Picture id={id} />
      )}
    </button>
  );
}

interface FiltersProps {
  ids: readonly string[];
  chosen: string[];
  onChange(chosen: string[]): void;
}

function Filters({ ids, chosen, onChange }: FiltersProps) {
  const filters = filtersFor(ids);
  const leaveSome = (keys: string[]) => ids.some((id) => passes(id, keys));
  // One that would leave nothing starts afresh instead.
  function toggle(key: string): void {
    if (chosen.includes(key)) onChange(chosen.filter((other) => other !== key));
    else onChange(leaveSome([...chosen, key]) ? [...chosen, key] : [key]);
  }
  const Button = (filter: Filter) => (
    <button
      key={keyOf(filter)}
      type="button"
      data-filter={keyOf(filter)}
      data-apart={!leaveSome([...chosen, keyOf(filter)]) || undefined}
      aria-label={(filter.side === "gives" ? t.editor.givesItem : t.editor.takesItem)({
        what: itemText(filter.item, filter.points ?? 1),
      })}
      aria-pressed={chosen.includes(keyOf(filter))}
      onClick={() => toggle(keyOf(filter))}
    >
      {filter.points ? <Points n={filter.points} /> : <Icon name={filter.item} />}
    </button>
  );
  return (
    <div class="editor-filters">
      {SIDES.map((side) => {
        const own = filters.filter((filter) => filter.side === side);
        return own.length > 0 && [<i key={side}>{t.editor[side]()}</i>, own.map(Button)];
      })}
    </div>
  );
}

export function Choices({ field }: { field: Field }) {
  const now = sketch.value;
  const { layout } = useScene();
  const [chosen, setChosen] = useState<string[]>([]);
  const [typed, setTyped] = useState("");
  const [all, used, kind, holds] = [choicesFor(now, field), usedIn(now), kindOf(field), now.slots[field]];
  const isElsewhere = (id: string) => Number((used.get(id) ?? field) !== field);
  const shown = matching(all, typed)
    .filter((id) => passes(id, chosen))
    .sort((a, b) => isElsewhere(a) - isElsewhere(b));
  const hasHand = kind === "goal" && gapsOf(now).includes(field);
  function onSearchKey(event: KeyboardEvent): void {
    if (event.key === "Enter" && typed.trim() && shown[0]) pick(field, shown[0]);
    else if (event.key === "ArrowDown") document.querySelector<HTMLElement>("[data-choice]")?.focus();
    else return;
    event.preventDefault();
  }
  const button = (
    name: keyof typeof t.editor & ("taken" | "putDie" | "clear" | "unknown" | "skip"),
    act: () => void,
  ) => (
    <button type="button" class="ghost" data-do={name} onClick={act}>
      {t.editor[name]()}
    </button>
  );
  const tools = (
    <>
      {(layout === "desk" || layout === "short") && (
        <input
          class="quill editor-search"
          aria-label={t.editor.search()}
          placeholder={t.editor.searchHint()}
          autocomplete="off"
          spellcheck={false}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onKeyDown={onSearchKey}
        />
      )}
      {all.length > FEW && <Filters ids={all} chosen={chosen} onChange={setChosen} />}
    </>
  );
  const buttons = (
    <>
      {now.isLater && kind === "tile" && button("taken", () => pick(field, TAKEN))}
      {now.isLater && kind === "card" && holds && button("putDie", () => open(`space.${field}`))}
      {holds || hasHand
        ? button(kind === "goal" ? "unknown" : "clear", () => clear(field))
        : button("skip", () => open(fieldAfter(now, field, true)))}
    </>
  );
  return (
    <Panel field={field} tools={tools} buttons={buttons}>
      <div
        class="editor-choices"
        role="toolbar"
        aria-label={t.editor.choices()}
        data-kind={kind}
        onKeyDown={walk}
      >
        {shown.map((id, at) => (
          <Choice key={id} field={field} id={id} lies={used.get(id)} isFirst={at === 0} />
        ))}
      </div>
      {!shown.length && <p class="footnote">{t.editor.noMatch()}</p>}
    </Panel>
  );
}
