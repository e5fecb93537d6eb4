import "./clock.css";
import { insist } from "../../api/client";
import { unless } from "../../api/request";
import type { TableView } from "../../api/table";
import { tablePath } from "../../api/tables";
import { t } from "../../i18n/phrases";
import { TaskButton } from "../../ui/controls";
import { useSeatName, useSitter } from "../sitters";
import { timeText } from "./durations";
import { reading, usePassed } from "./ticking";

/** Nothing for a bot, nor away from a live table. */
export function TimeUsed({ seat }: { seat: number }) {
  const { bot } = useSitter(seat);
  const [used, running] = [reading.value?.used[seat - 1], reading.value?.running === seat];
  const passed = usePassed(running);
  if (used === undefined || (bot && !used)) return null;
  return (
    <small class="time-used" role="timer" title={t.clock.used()} data-running={running}>
      {timeText(used + passed)}
    </small>
  );
}

/** The last line of the final score. */
export function TimesRow({ seats }: { seats: number[] }) {
  if (!reading.value?.used.some(Boolean)) return null;
  return (
    <tr class="final-times">
      <th scope="row">{t.clock.used()}</th>
      {seats.map((seat) => (
        <td key={seat}>
          <TimeUsed seat={seat} />
        </td>
      ))}
    </tr>
  );
}

/** If the turn has been played meanwhile, the table shows it. */
const hurry = (id: string, by: number, seat: number) =>
  insist("POST", `${tablePath(id)}/overdue`, { seat }, { seat: by }).catch(unless("not_allowed"));

/** What is left of the turn's time, and then the others' button. */
export function TurnLimit({ table: { id, you, yours: own } }: { table: TableView }) {
  const name = useSeatName();
  const { running: seat, left: atFirst = null } = reading.value ?? {};
  const passed = usePassed(atFirst !== null);
  if (!seat || atFirst === null) return null;
  const left = Math.ceil(atFirst - passed);
  const by = own.find((other) => other !== seat);
  const [who, time] = [<bdi key="who">{name(seat)}</bdi>, <b key="time">{timeText(left)}</b>];
  const yours = seat === you && !by;
  return (
    <section class="turn-limit paper" data-late={left <= 0}>
      {left > 0 ? (
        <p role="timer">{yours ? t.clock.youHave({ time }) : t.clock.has({ who, time })}</p>
      ) : (
        <p role="status">{yours ? t.clock.youAreLate() : t.clock.isLate({ who })}</p>
      )}
      {left <= 0 && by && <TaskButton task={() => hurry(id, by, seat)}>{t.clock.hurry()}</TaskButton>}
    </section>
  );
}
