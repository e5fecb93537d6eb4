import type { ComponentChildren } from "preact";
import type { EventSeat, EventTable, EventView } from "../../api/answers.generated";
import type { EventActions } from "../../api/events";
import { Points } from "../../art";
import { Portrait } from "../../art/portraits/Portrait";
import { links } from "../../browser/router";
import { botName } from "../../i18n/names";
import { t } from "../../i18n/phrases";
import { TaskButton } from "../../ui/controls";
import { Correct } from "./Correct";

const GAME_ROUNDS = 5;

export interface RunningSeat {
  round: number;
  table: EventTable;
  seat: EventSeat;
}

/** Where a member has a game to finish, the earliest round first. */
export const runningPlaces = ({ rounds }: EventView, member: number): RunningSeat[] =>
  rounds.flatMap(({ tables }, index) =>
    tables.flatMap((table) =>
      table.seats
        .filter((seat) => !table.over && seat.member === member)
        .map((seat) => ({ round: index + 1, table, seat })),
    ),
  );

/** The first that has not ended, or else the last. */
export const currentRound = ({ rounds }: EventView) =>
  rounds.findIndex(({ tables }) => tables.some(({ over }) => !over)) + 1 || rounds.length;

function progress({ over, paused, round }: EventTable): string {
  if (over) return t.events.over();
  if (paused) return t.events.paused();
  return round ? t.events.progress({ n: round }) : t.events.settingUp();
}

interface CardProps {
  table: EventTable;
  sealed: boolean;
  isFinal: boolean;
  children: ComponentChildren;
}

function TableCard({ table, sealed, isFinal, children }: CardProps) {
  const { id, number, round, over, seats, winners, correction } = table;
  const title = isFinal ? t.events.finalTable() : t.events.table({ n: number });
  return (
    <li class="event-table">
      <header>
        <h3>{title}</h3>
        <span>{progress(table)}</span>
        {!sealed && (
          <a href={over ? links.view({ kind: "tables", id }) : links.table(id)}>
            {over ? t.events.replay() : t.events.watch()}
            <span class="unseen"> {title}</span>
          </a>
        )}
      </header>
      <progress aria-label={title} max={GAME_ROUNDS} value={over ? GAME_ROUNDS : Math.max(round - 0.5, 0)} />
      <ul>
        {seats.map(({ seat, name, bot, connected, character, score, played_score }) => (
          <li key={seat} class={winners.includes(seat) ? "event-winner" : ""} data-acts={seat === table.seat}>
            <Portrait character={character} seat={seat} />
            <span>
              <bdi>{name}</bdi> {bot && <small>{t.events.bot({ bot: botName(bot) })}</small>}
              {!over && !bot && !connected && <small class="event-away">{t.events.away()}</small>}
              {seat === table.seat && <b class="event-acts"> {t.events.toPlay()}</b>}
            </span>
            {played_score !== score && <del>{played_score}</del>}
            {score !== null && <Points n={score} />}
          </li>
        ))}
      </ul>
      {correction !== null && (
        <p class="footnote">{t.events.corrected({ reason: <bdi>{correction}</bdi> })}</p>
      )}
      {children}
    </li>
  );
}

interface RoundProps {
  event: EventView;
  number: number;
  /** Only for the organiser. */
  actions?: EventActions;
}

/** How far each table of a round is. */
export function Round({ event, number, actions }: RoundProps) {
  const round = event.rounds[number - 1];
  if (!round) return null;
  const { duplicate, sealed, tables } = round;
  return (
    <section>
      <h2 class="ruled">
        {duplicate ? t.events.duplicateRound({ n: number }) : t.events.round({ n: number })}
      </h2>
      {sealed && <p class="footnote">{t.events.sealed()}</p>}
      <ul class="event-tables">
        {tables.map((table) => (
          <TableCard
            key={table.id}
            table={table}
            sealed={sealed}
            isFinal={round.seating === "final" && table.number === 1}
          >
            {actions && table.over && !sealed && <Correct round={number} table={table} actions={actions} />}
            {actions && table.paused && (
              <>
                <p class="footnote">{t.events.pausedLine()}</p>
                <TaskButton class="ghost" task={() => actions.finish({ round: number, table: table.number })}>
                  {t.events.finish()}
                </TaskButton>
              </>
            )}
          </TableCard>
        ))}
      </ul>
    </section>
  );
}
