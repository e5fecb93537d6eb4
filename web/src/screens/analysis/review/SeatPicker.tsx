import type { Position, Seat } from "../../../api/answers.generated";
import { Who } from "../../../art";
import { useSeatName } from "../../../parts/sitters";
import { Picker } from "../../../ui/controls";

interface SeatPickerProps {
  label: string;
  position: Position;
  value: Seat;
  onPick(seat: Seat): void;
}

export function SeatPicker({ position, ...picker }: SeatPickerProps) {
  const name = useSeatName();
  return (
    <>
      <h3 class="ruled">{picker.label}</h3>
      <Picker {...picker} among={position.players.map(({ seat }) => seat)}>
        {(seat) => <Who seat={seat} name={name(seat)} />}
      </Picker>
    </>
  );
}
