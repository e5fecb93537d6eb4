/** What a table says while bots have people's seats. */
import { handSeat } from "../../api/seats";
import type { Sitter, TableView } from "../../api/table";
import { seatsOf } from "../../api/wallet";
import { botName } from "../../i18n/names";
import { t } from "../../i18n/phrases";
import { useSeatName } from "../../parts/sitters";
import { TaskButton } from "../../ui/controls";

/** This screen's seats that a bot has. */
export const lentSeats = ({ id, seats, over }: TableView) =>
  over ? [] : seats.filter(({ seat, bot }) => bot && seatsOf(id).includes(seat));

export function StandIns({ id, lent }: { id: string; lent: Sitter[] }) {
  const name = useSeatName();
  return (
    <section class="aside-card paper">
      {lent.map(({ seat, bot }) => {
        const who = <bdi>{name(seat)}</bdi>;
        return (
          <div key={seat} class="session-lent">
            <p>{t.session.lent({ bot: botName(bot ?? ""), who })}</p>
            <TaskButton task={() => handSeat(id, seat, null)}>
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
export const Paused = ({ id, lent: [own] }: { id: string; lent: Sitter[] }) => (
  <div class="final-prompt">
    <b>{t.session.paused()}</b>
    {own && (
      <TaskButton class="ghost" task={() => handSeat(id, own.seat, own.bot, false)}>
        {t.session.playOut()}
      </TaskButton>
    )}
  </div>
);
