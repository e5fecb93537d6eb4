/** The rules that a table and an event both let their maker choose. */
import type { TableOptions } from "../../api/answers.generated";
import { t } from "../../i18n/phrases";
import { Described, Picker, Toggle } from "../../ui/controls";

type Fee = TableOptions["fee"];

export const FeePicker = ({ value, onPick }: { value: Fee; onPick(fee: Fee): void }) => (
  <Picker<Fee> label={t.setup.fee()} shape="rows" among={["opponent", "bank"]} value={value} onPick={onPick}>
    {(fee) => <Described name={t.fees[fee]()} line={t.feeLines[fee]()} />}
  </Picker>
);

type Switched = Partial<Record<keyof typeof t.optionLines, boolean | null>>;

interface SwitchesProps {
  among: readonly (keyof Switched)[];
  values: Switched;
  onFlip(change: Record<string, boolean>): void;
}

export const Switches = ({ among, values, onFlip }: SwitchesProps) =>
  among.map((option) => (
    <Toggle
      key={option}
      name={t.options[option]()}
      line={t.optionLines[option]()}
      on={values[option] ?? false}
      onFlip={(on) => onFlip({ [option]: on })}
    />
  ));
