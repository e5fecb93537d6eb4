import { useState } from "preact/hooks";
import { handSeat } from "../api/client";
import type { LiveTable } from "../api/live";
import type { Seat } from "../api/story";
import type { Bot, TableView } from "../api/table";
import { seatsOf, tokenOf } from "../api/wallet";
import { botName } from "../i18n/names";
import { Share } from "../lobby/Share";
import { Portrait } from "../portraits/Portrait";
import { links } from "../router";
import { useSeatName } from "../session/seats";
import { Ladder } from "../setup/Ladder";
import { Described, TaskButton } from "../ui/controls";
import { Glyph } from "../ui/Glyph";
import { Sheet } from "../ui/Sheet";
import { states, words } from "./words";

interface TableProps {
  live: LiveTable;
  table: TableView;
}

function Handover({ table, seat, onClose }: { table: TableView; seat: Seat; onClose(): void }) {
  const [bot, setBot] = useState<Bot>("merchant");
  const isOpen = table.seats[seat - 1]?.kind === "open";
  return (
    <Sheet
      title={words.handOverFor({ who: <bdi>{useSeatName()(seat)}</bdi> })}
      shape="small"
      onClose={onClose}
    >
      <Ladder value={bot} onPick={setBot} />
      {!isOpen && <p class="footnote">{words.handOverLine()}</p>}
      <TaskButton task={() => handSeat(table.id, seat, bot).then(onClose)}>
        {words.handOverConfirm()}
      </TaskButton>
    </Sheet>
  );
}

/** Who sits where, who is connected, and whose seat a bot could take. */
export function Seats({ live, table }: TableProps) {
  const [handing, setHanding] = useState<Seat | null>(null);
  const name = useSeatName();
  const own = seatsOf(table.id);
  const isHost = table.host !== null && own.includes(table.host);
  return (
    <>
      <ul class="menu-seats">
        {table.seats.map(({ seat, kind, bot }) => {
          const presence = live.presence.value.find((each) => each.seat === seat);
          const isOwn = own.includes(seat);
          const state = kind === "open" ? kind : isOwn ? "here" : presence?.connected ? "connected" : "away";
          const canHand = table.waiting
            ? isHost && kind === "open"
            : isOwn || (isHost && presence?.long_gone);
          const character = table.waiting ? null : (table.position.players[seat - 1]?.character ?? null);
          return (
            <li key={seat} class={`seat-cloth s${seat}`} data-state={bot ? "bot" : state}>
              <Portrait character={character} seat={seat} />
              <Described
                name={<bdi>{name(seat)}</bdi>}
                line={bot ? states.bot({ bot: botName(bot) }) : states[state]()}
              />
              {canHand && !bot && !table.over && (
                <button type="button" class="ghost" onClick={() => setHanding(seat)}>
                  {words.handOver()}
                </button>
              )}
            </li>
          );
        })}
      </ul>
      {handing && <Handover table={table} seat={handing} onClose={() => setHanding(null)} />}
    </>
  );
}

/** The spectators' link, and the private one of each seat that this browser holds. */
export function TableLinks({ id }: { id: string }) {
  const [shown, setShown] = useState<Seat | "watch" | null>(null);
  const name = useSeatName();
  const own = seatsOf(id);
  const title = (which: Seat | "watch") =>
    which === "watch"
      ? words.watchLink()
      : own.length > 1
        ? words.seatLinkOf({ who: name(which) })
        : words.seatLink();
  return (
    <div class="menu-links">
      {[...own, "watch" as const].map((which) => (
        <button key={which} type="button" class="ghost" onClick={() => setShown(which)}>
          <Glyph name="link" /> <span>{title(which)}</span>
        </button>
      ))}
      {shown && (
        <Sheet title={title(shown)} shape="small" onClose={() => setShown(null)}>
          <p>{shown === "watch" ? words.watchLinkLine() : words.seatLinkLine()}</p>
          <Share
            label={title(shown)}
            link={shown === "watch" ? links.table(id) : links.seat(id, tokenOf(id, shown) ?? "")}
          />
        </Sheet>
      )}
    </div>
  );
}

export const People = ({ live, table }: TableProps) => (
  <section>
    <h3 class="ruled">{words.atTable()}</h3>
    <Seats live={live} table={table} />
    {table.from_record && !table.can.study && <p class="footnote">{words.fromRecord()}</p>}
    <TableLinks id={table.id} />
    {table.can.study && (
      <a class="ghost" href={links.study({ kind: "tables", id: table.id }, table.moves)}>
        <Glyph name="chart" /> {words.study()}
      </a>
    )}
  </section>
);
