import "./clock.css";
import { Picker } from "../../ui/controls";
import { LIMITS, limitLine, limitText } from "./durations";
import { words } from "./words";

export const LimitPicker = ({ value, onPick }: { value?: number; onPick(seconds?: number): void }) => (
  <div class="limit-picker">
    <b>{words.limit()}</b>
    <Picker
      label={words.limit()}
      among={LIMITS}
      value={value ?? 0}
      onPick={(seconds) => onPick(seconds || undefined)}
    >
      {(seconds) => (seconds ? limitText(seconds) : words.noLimit())}
    </Picker>
    <p class="footnote">{limitLine(value)}</p>
  </div>
);
