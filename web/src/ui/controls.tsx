/** Buttons, choices and switches: real form controls, dressed as pieces of the game. */
import { LANGUAGES } from "../i18n/catalogue.generated";
import { chosenLanguage, type Language } from "../i18n/language";
import "./controls.css";
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { Icon } from "../art";
import { t } from "../i18n/phrases";
import { attempt } from "./load";

interface TaskProps {
  /** What a click does. It is done once at a time, and its failure is told. */
  task(): Promise<unknown>;
  class?: string;
  disabled?: boolean;
  /** Its name for the table's keys. */
  does?: string;
  children: ComponentChildren;
}

export function TaskButton({ task, class: look = "primary", disabled, does, children }: TaskProps) {
  const [busy, setBusy] = useState(false);
  async function run() {
    if (busy) return;
    setBusy(true);
    await attempt(task());
    setBusy(false);
  }
  return (
    <button type="button" class={look} data-do={does} aria-busy={busy} disabled={disabled} onClick={run}>
      {children}
    </button>
  );
}

interface PickerProps<T> {
  label: string;
  among: readonly T[];
  value: unknown;
  onPick(value: NoInfer<T>): void;
  /** Tabs lie side by side, rows have room for a line, and medals, which are round, explain themselves. */
  shape?: "tabs" | "rows" | "medals";
  children(value: T): ComponentChildren;
}

/** One of several. */
export function Picker<T>({ label, among, value, onPick, shape = "tabs", children }: PickerProps<T>) {
  const name = useId();
  return (
    <div class={`picker picker-${shape}`} role="radiogroup" aria-label={label}>
      {among.map((option) => (
        <label key={String(option)} data-explain={shape === "medals" ? option : undefined}>
          <input type="radio" name={name} checked={option === value} onChange={() => onPick(option)} />
          <span>{children(option)}</span>
        </label>
      ))}
    </div>
  );
}

/** A name with its explanation below. */
export const Described = ({ name, line }: { name: ComponentChildren; line?: string }) => (
  <span class="described">
    <b>{name}</b> {line && <i>{line}</i>}
  </span>
);

interface ToggleProps {
  name: string;
  line?: string;
  on: boolean;
  onFlip(on: boolean): void;
}

export const Toggle = ({ name, line, on, onFlip }: ToggleProps) => (
  <label class="toggle">
    <input type="checkbox" checked={on} onChange={(event) => onFlip(event.currentTarget.checked)} />
    <span class="toggle-box">
      <Icon name="check" />
    </span>
    <Described name={name} line={line} />
  </label>
);

export const LanguagePicker = () => (
  <Picker
    label={t.common.language()}
    among={Object.keys(LANGUAGES) as Language[]}
    value={chosenLanguage.value}
    onPick={(language) => {
      chosenLanguage.value = language;
    }}
  >
    {(language) => (
      <span lang={language} translate={false}>
        {LANGUAGES[language].name}
      </span>
    )}
  </Picker>
);

interface SelectProps<T> extends Omit<PickerProps<T>, "shape"> {
  class?: string;
}

/** One of many, in the system's own list. */
export const Select = <T,>({ label, among, value, onPick, class: look = "", children }: SelectProps<T>) => (
  <select
    class={`quill ${look}`}
    aria-label={label}
    value={String(value ?? "")}
    onChange={(event) => onPick(among[event.currentTarget.selectedIndex] as T)}
  >
    {among.map((option) => (
      <option key={String(option)} value={String(option ?? "")}>
        {children(option)}
      </option>
    ))}
  </select>
);
