import { useState } from "preact/hooks";
import type { Bot, Position, Replay, Seat } from "../../../api/answers.generated";
import { createTable } from "../../../api/tables";
import { go, links } from "../../../browser/router";
import { t } from "../../../i18n/phrases";
import { Ladder } from "../../../parts/seating/Ladder";
import { TaskButton } from "../../../ui/controls";
import { Sheet } from "../../../ui/Sheet";
import { SeatPicker } from "./SeatPicker";

/** A bot that sat opposite, rather than one that stood in at the seat itself. */
const rivalOf = ({ bots }: Replay, seat: Seat) =>
  [...bots.slice(seat), ...bots.slice(0, seat)].find((bot) => bot && bot !== "random") ?? "explorer";

/** Opens a new table after so many moves of the game, with the player at `seat` and bots elsewhere. */
export async function playOn(
  replay: Replay,
  at: number,
  seat: Seat,
  bot: Bot = rivalOf(replay, seat),
): Promise<void> {
  const seats = replay.names.map((_, index) => (index + 1 === seat ? "human" : bot));
  go(links.table(await createTable({ seats, names: replay.names, record: replay.record, at })));
}

interface PlayOnProps {
  replay: Replay;
  moves: number;
  position: Position;
  onClose(): void;
}

export function PlayOn({ replay, moves, position, onClose }: PlayOnProps) {
  const [seat, setSeat] = useState(position.to_move ?? 1);
  const [bot, setBot] = useState<Bot>(rivalOf(replay, seat));
  return (
    <Sheet title={t.review.playOnTitle()} shape="small" onClose={onClose}>
      <p>{t.review.playOnLine()}</p>
      <SeatPicker label={t.review.youPlay()} position={position} value={seat} onPick={setSeat} />
      <h3 class="ruled">{t.review.against()}</h3>
      <Ladder value={bot} onPick={setBot} />
      <TaskButton task={() => playOn(replay, moves, seat, bot)}>{t.review.start()}</TaskButton>
    </Sheet>
  );
}
