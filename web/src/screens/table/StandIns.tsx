/** What a table says while bots have people's seats, or all the seats. */

import type { SitterView } from "../../api/answers.generated";
import { handSeat } from "../../api/seats";
import type { TableView } from "../../api/table";
import { leaveTable } from "../../api/tables";
import { go, links } from "../../browser/router";
import { botName } from "../../i18n/names";
import { t } from "../../i18n/phrases";
import { useSeatName } from "../../parts/sitters";
import { TaskButton } from "../../ui/controls";

/** This screen's seats that a bot has. */
export const lentSeats = ({ yours, seats, over }: TableView) =>
  over ? [] : seats.filter(({ seat, bot }) => bot && yours.includes(seat));

export function StandIns({ table, lent }: { table: TableView; lent: SitterView[] }) {
  const name = useSeatName();
  return (
    <section class="aside-card paper">
      {lent.map(({ seat, bot }) => {
        const who = <bdi>{name(seat)}</bdi>;
        return (
          <div key={seat} class="session-lent">
            <p>{t.session.lent({ bot: botName(bot ?? ""), who })}</p>
            <TaskButton task={() => handSeat(table, seat, null)}>
              {t.session.takeBack()}
              {lent.length > 1 && <span class="unseen"> {who}</span>}
            </TaskButton>
          </div>
        );
      })}
    </section>
  );
}

/** The prompt of a table at which no person is playing. */
export const Paused = ({ table, lent: [own] }: { table: TableView; lent: SitterView[] }) => (
  <div class="final-prompt">
    <b>{t.session.paused()}</b>
    {own && (
      <TaskButton class="ghost" task={() => handSeat(table, own.seat, own.bot, false)}>
        {t.session.playOut()}
      </TaskButton>
    )}
  </div>
);

/** Whoever made a table of bots alone can stop it. */
export const BotsAlone = ({ table }: { table: TableView }) => (
  <section class="aside-card paper">
    <p>{t.session.botsAlone()}</p>
    <TaskButton task={() => leaveTable(table).then(() => go(links.home))}>{t.session.stop()}</TaskButton>
  </section>
);
