import type { EventTable, EventView } from "../../api/answers.generated";
import { Points } from "../../art";
import { Portrait } from "../../art/portraits/Portrait";
import { links } from "../../browser/router";
import { botName } from "../../i18n/names";
import { t } from "../../i18n/phrases";

const GAME_ROUNDS = 5;

/** A member's table in the latest round. */
export const tableOf = ({ rounds }: EventView, member: number | null) =>
  rounds.at(-1)?.tables.find(({ seats }) => member !== null && seats.some((seat) => seat.member === member));

function TableCard({ table, sealed }: { table: EventTable; sealed: boolean }) {
  const { id, number, round, over, seats, winners } = table;
  const title = t.events.table({ n: number });
  return (
    <li class="event-table">
      <header>
        <h3>{title}</h3>
        <span>{over ? t.events.over() : round ? t.events.progress({ n: round }) : t.events.settingUp()}</span>
        {!sealed && (
          <a href={over ? links.view({ kind: "tables", id }) : links.table(id)}>
            {over ? t.events.replay() : t.events.watch()}
            <span class="unseen"> {title}</span>
          </a>
        )}
      </header>
      <progress aria-label={title} max={GAME_ROUNDS} value={over ? GAME_ROUNDS : Math.max(round - 0.5, 0)} />
      <ul>
        {seats.map(({ seat, name, bot, connected, character, score }) => (
          <li key={seat} class={winners.includes(seat) ? "event-winner" : ""}>
            <Portrait character={character} seat={seat} />
            <span>
              <bdi>{name}</bdi> {bot && <small>{t.events.bot({ bot: botName(bot) })}</small>}
              {!over && !bot && !connected && <small>{t.events.away()}</small>}
              {seat === table.seat && <b class="event-acts"> {t.events.toPlay()}</b>}
            </span>
            {score !== null && <Points n={score} />}
          </li>
        ))}
      </ul>
    </li>
  );
}

/** How far each table of a round is. */
export function Round({ event, number }: { event: EventView; number: number }) {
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
          <TableCard key={table.id} table={table} sealed={sealed} />
        ))}
      </ul>
    </section>
  );
}
