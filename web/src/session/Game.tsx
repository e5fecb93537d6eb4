import { useMemo, useState } from "preact/hooks";
import { handSeat } from "../api/client";
import type { LiveTable } from "../api/live";
import type { TableView } from "../api/table";
import { seatsOf } from "../api/wallet";
import { Ending } from "../final/Ending";
import { useGuide } from "../guide/Guide";
import { botName } from "../i18n/names";
import { Announcer } from "../log/Announcer";
import { Income, incomeOf } from "../log/Income";
import { Log, roundName, Tale } from "../log/Log";
import { passagesOf } from "../log/passages";
import { Menu } from "../menu/Menu";
import { People } from "../menu/People";
import { TableScreen } from "../table/TableScreen";
import { TaskButton } from "../ui/controls";
import { actionsOf } from "./actions";
import { useAttention } from "./attention";
import type { Frame } from "./playback";
import { useSeatName } from "./seats";
import { words } from "./words";

interface GameProps {
  live: LiveTable;
  table: TableView;
  frame: Frame;
  skip(): void;
}

/** The playing screen, with all that a live table puts around it. */
export function Game({ live, table, frame, skip }: GameProps) {
  const { position, events, news, moves, behind } = frame;
  const name = useSeatName();
  const own = seatsOf(table.id);
  const passages = passagesOf(live.opening.value, live.steps.value.slice(0, moves), table.notes);
  const offered = useMemo(() => actionsOf(live, table.can), [live, table]);
  const guide = useGuide(table.id, position, behind ? null : table.options, offered);
  const over = position.phase === "over";
  const turn = guide.options ? "yours" : own.includes(position.to_move ?? 0) ? null : "theirs";
  useAttention(table.id, turn, over ? words.over() : roundName(position.round));

  const [roundSeen, setRoundSeen] = useState(0);
  const income = incomeOf(passages, position.round);
  const hasPlayed = passages.some(
    ({ round, seat, isTurn, clauses }) =>
      round === position.round &&
      isTurn &&
      clauses.length > 0 &&
      seat === (table.you ?? position.start_player),
  );
  const summary = income.size > 0 && !hasPlayed && roundSeen !== position.round && (
    <Income income={income} position={position} onClose={() => setRoundSeen(position.round)} />
  );

  const lent = table.seats.find(({ seat, bot }) => bot && own.includes(seat));
  const standIn = lent?.bot && !over && (
    <section class="aside-card paper">
      <p>{words.lent({ bot: botName(lent.bot), who: <bdi>{name(lent.seat)}</bdi> })}</p>
      <TaskButton task={() => handSeat(table.id, lent.seat, null)}>{words.takeBack()}</TaskButton>
    </section>
  );

  return (
    <div class="session" data-moves={moves} data-lesson={guide.lesson}>
      <TableScreen
        position={position}
        matSeat={position.viewer ?? 1}
        events={events}
        options={guide.options}
        moment={{ game: table.id, at: `${table.moves} ${live.steps.value.at(-1)?.move}` }}
        actions={table.you && !over ? guide.actions : undefined}
        hideGoals={own.length > 1 && !over}
        latest={news.length ? <Tale events={news} cards={position.cards} /> : undefined}
        skip={behind ? skip : undefined}
        menu={
          <Menu>
            <People live={live} table={table} />
          </Menu>
        }
        log={<Log passages={passages} position={position} />}
        aside={standIn || guide.card || summary || undefined}
        prompt={over ? <Ending table={table} /> : undefined}
      />
      <Announcer events={events} cards={position.cards} />
    </div>
  );
}
