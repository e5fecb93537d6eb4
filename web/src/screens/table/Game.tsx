import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { LiveTable } from "../../api/live";
import type { TableView } from "../../api/table";
import { Board } from "../../board/Board";
import { t } from "../../i18n/phrases";
import { useAttention } from "../../parts/alerts/attention";
import { TurnLimit } from "../../parts/clock/Clocks";
import { useClock } from "../../parts/clock/ticking";
import { Announcer } from "../../parts/log/Announcer";
import { Income, incomeOf } from "../../parts/log/Income";
import { Log, roundName, Tale } from "../../parts/log/Log";
import { passagesOf } from "../../parts/log/passages";
import { noteOf, spoken } from "../../parts/log/sentences";
import { Menu } from "../../parts/menu/Menu";
import { Ending } from "../../parts/score/Ending";
import { useSeatName } from "../../parts/sitters";
import { OwnNotes } from "../../parts/talk/OwnNotes";
import { useTalk } from "../../parts/talk/Talk";
import { tell } from "../../ui/Toasts";
import { useGuide } from "../guide/Guide";
import { actionsOf } from "./actions";
import { useEarly } from "./Early";
import { People } from "./People";
import type { Frame } from "./playback";
import { BotsAlone, lentSeats, Paused, StandIns } from "./StandIns";
import { useTutor } from "./Tutor";
import { Reminder, useWaiting } from "./Waiting";

interface GameProps {
  live: LiveTable;
  table: TableView;
  frame: Frame;
  skip(): void;
}

/** The playing screen, with all that a live table puts around it. */
export function Game({ live, table, frame, skip }: GameProps) {
  const { position, events, news, moves, behind, ahead } = frame;
  const name = useSeatName();
  const own = table.yours;
  const [opening, steps, notes] = [live.opening.value, live.steps.value, [...table.notes, ...table.links]];
  const passages = useMemo(
    () => passagesOf(opening, steps.slice(0, moves), notes),
    [opening, steps, moves, table],
  );
  const log = useMemo(() => <Log passages={passages} position={position} />, [passages, position.viewer]);
  const offered = useMemo(() => actionsOf(live, table.can), [live, table]);
  const guide = useGuide(table.id, position, behind ? null : (ahead ?? table).options, offered);
  const tutor = useTutor(live, table, guide.actions, !guide.stage);
  const count = ahead?.count ?? table.moves;
  const over = position.phase === "over";
  const turn = guide.options ? "yours" : own.includes(position.to_move ?? 0) ? null : "theirs";
  const early = useEarly(table, position);
  useClock(live, table);
  useAttention(table.id, turn, over ? t.session.over() : roundName(position.round));

  const waiting = useWaiting(live, table);
  const talk = useTalk(table);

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

  // Somebody's goals are at stake, which is worth more than a line in the log.
  const linksTold = useRef(table.links.length);
  useEffect(() => {
    const latest = table.links.slice(linksTold.current).at(-1);
    linksTold.current = table.links.length;
    if (latest?.what === "opened" || latest?.what === "substituted")
      tell(noteOf(latest, spoken(position.cards, name)));
  }, [table.links.length]);

  const lent = lentSeats(table);
  const standIn = lent.length > 0 && <StandIns table={table} lent={lent} />;
  const paused = table.paused && !behind ? <Paused table={table} lent={lent} /> : undefined;

  return (
    <div class="session" data-moves={moves} data-stage={guide.stage}>
      <Board
        position={position}
        matSeat={position.viewer ?? 1}
        events={events}
        options={guide.options}
        moment={{ game: table.id, at: `${count} ${ahead?.moves.at(-1) ?? steps[count - 1]?.move}` }}
        actions={table.you && !over ? tutor.actions : undefined}
        marked={tutor.marked}
        {...early.asking}
        hideGoals={own.length > 1 && !over}
        latest={news.length ? <Tale events={news} cards={position.cards} /> : undefined}
        skip={behind ? skip : undefined}
        menu={
          <>
            {talk.corner}
            <Menu first={tutor.menu}>
              {talk.entry}
              <OwnNotes table={table} />
              <People live={live} table={table} />
              <Reminder table={table} />
            </Menu>
          </>
        }
        log={log}
        aside={
          <>
            {standIn ||
              (table.was_replaced && <p class="session-replaced paper">{t.session.seatReplaced()}</p>) ||
              (table.is_maker && !table.over && <BotsAlone table={table} />) ||
              tutor.card ||
              early.card ||
              guide.card ||
              summary ||
              waiting}
            <TurnLimit table={table} />
          </>
        }
        prompt={over ? <Ending table={table} /> : paused}
      />
      {tutor.sheet}
      <Announcer events={events} cards={position.cards} />
    </div>
  );
}
