import "./clock.css";
import { t } from "../../i18n/phrases";
import { Picker } from "../../ui/controls";
import { LIMITS, limitLine, limitText } from "./durations";

export const LimitPicker = ({ value, onPick }: { value?: number; onPick(seconds?: number): void }) => (
  <div class="limit-picker">
    <b>{t.clock.limit()}</b>
    <Picker
      label={t.clock.limit()}
      among={LIMITS}
      value={value ?? 0}
      onPick={(seconds) => onPick(seconds || undefined)}
    >
      {(seconds) => (seconds ? limitText(seconds) : t.clock.noLimit())}
    </Picker>
    <p class="footnote">{limitLine(value)}</p>
  </div>
);
