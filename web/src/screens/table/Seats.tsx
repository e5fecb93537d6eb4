import { useState } from "preact/hooks";
import type { Bot, Presence, Seat, SitterView } from "../../api/answers.generated";
import type { LiveTable } from "../../api/live";
import { freeSeat, handSeat, reissueSeat } from "../../api/seats";
import type { TableView } from "../../api/table";
import { Portrait } from "../../art/portraits/Portrait";
import { links } from "../../browser/router";
import { botName } from "../../i18n/names";
import { t } from "../../i18n/phrases";
import { Ladder } from "../../parts/seating/Ladder";
import { Share } from "../../parts/seating/Share";
import { useSeatName } from "../../parts/sitters";
import { Confirm } from "../../ui/Confirm";
import { Described, TaskButton } from "../../ui/controls";
import { Sheet } from "../../ui/Sheet";

interface DeedProps {
  table: TableView;
  seat: Seat;
  onClose(): void;
}

function Handover({ table, seat, onClose }: DeedProps) {
  const [bot, setBot] = useState<Bot>("merchant");
  const isOpen = table.seats[seat - 1]?.kind === "open";
  const isLast = table.seats.every((other) => other.bot || other.seat === seat);
  return (
    <Sheet
      title={t.menu.handOverFor({ who: <bdi>{useSeatName()(seat)}</bdi> })}
      shape="small"
      onClose={onClose}
    >
      <Ladder value={bot} onPick={setBot} />
      {!isOpen && <p class="footnote">{isLast ? t.menu.handOverLast() : t.menu.handOverLine()}</p>}
      <TaskButton task={() => handSeat(table, seat, bot).then(onClose)}>
        {t.menu.handOverConfirm()}
      </TaskButton>
    </Sheet>
  );
}

function Freeing({ table, seat, onClose }: DeedProps) {
  const who = <bdi>{useSeatName()(seat)}</bdi>;
  return (
    <Confirm
      title={t.menu.freeOf({ who })}
      verb={t.seatActions.free()}
      task={() => freeSeat(table, seat)}
      onClose={onClose}
    >
      {t.menu.freeLine()}
    </Confirm>
  );
}

function Reissue({ table, seat, onClose }: DeedProps) {
  const [link, setLink] = useState("");
  const who = useSeatName()(seat);
  return (
    <Sheet title={t.menu.reissueFor({ who: <bdi>{who}</bdi> })} shape="small" onClose={onClose}>
      <p>{link ? t.menu.reissued({ who: <bdi>{who}</bdi> }) : t.menu.reissueLine()}</p>
      {link ? (
        <Share link={links.rejoin(table.id, link)} label={t.menu.reissueFor({ who })} />
      ) : (
        <TaskButton task={() => reissueSeat(table, seat).then(setLink)}>{t.menu.reissueConfirm()}</TaskButton>
      )}
    </Sheet>
  );
}

const SHEETS = { handOver: Handover, free: Freeing, reissue: Reissue };
type Deed = keyof typeof SHEETS;

/** Any player does for a host who is long gone. */
export function actsAsHost({ yours, host }: TableView, presence: Presence[]): boolean {
  const hostIsGone = presence.some(({ seat, long_gone }) => seat === host && long_gone);
  return yours.some((seat) => seat === host || hostIsGone);
}

/** What this screen may do to a seat. The server has the last word. */
function deedsFor(table: TableView, presence: Presence[], { seat, kind, bot }: SitterView): Deed[] {
  const own = table.yours;
  if (table.over || own.length === 0) return [];
  const asHost = actsAsHost(table, presence);
  const { connected = true, long_gone = false } = presence.find((each) => each.seat === seat) ?? {};
  const isOwn = own.includes(seat);
  const allowed: Record<Deed, boolean> = {
    handOver: !bot && (table.waiting ? asHost && kind === "open" : isOwn || long_gone),
    free: table.waiting && kind !== "open" && !isOwn && (own.includes(table.host ?? 0) || long_gone),
    reissue: !table.waiting && table.host !== null && !isOwn && !connected && (asHost || long_gone),
  };
  return (Object.keys(allowed) as Deed[]).filter((deed) => allowed[deed]);
}

/** Who sits where, who is connected, and what can be done about it. */
export function Seats({ live, table }: { live: LiveTable; table: TableView }) {
  const [doing, setDoing] = useState<{ deed: Deed; seat: Seat } | null>(null);
  const name = useSeatName();
  const [own, presence] = [table.yours, live.presence.value];
  const Asking = doing && SHEETS[doing.deed];
  return (
    <>
      <ul class="menu-seats">
        {table.seats.map((sitter) => {
          const { seat, kind, bot } = sitter;
          const connected = presence.some((each) => each.seat === seat && each.connected);
          const state =
            kind === "open" ? kind : own.includes(seat) ? "here" : connected ? "connected" : "away";
          const character = table.waiting ? null : (table.position.players[seat - 1]?.character ?? null);
          return (
            <li key={seat} class={`seat-cloth s${seat}`} data-state={bot ? "bot" : state}>
              <Portrait character={character} seat={seat} />
              <Described
                name={<bdi>{name(seat)}</bdi>}
                line={bot ? t.seatStates.bot({ bot: botName(bot) }) : t.seatStates[state]()}
              />
              <span class="menu-deeds">
                {deedsFor(table, presence, sitter).map((deed) => (
                  <button
                    key={deed}
                    type="button"
                    class="ghost"
                    aria-label={t.menu.deedFor({ deed: t.seatActions[deed](), who: name(seat) })}
                    onClick={() => setDoing({ deed, seat })}
                  >
                    {t.seatActions[deed]()}
                  </button>
                ))}
              </span>
            </li>
          );
        })}
      </ul>
      {Asking && <Asking table={table} seat={doing.seat} onClose={() => setDoing(null)} />}
    </>
  );
}
