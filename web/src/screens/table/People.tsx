import { useState } from "preact/hooks";
import type { Seat } from "../../api/answers.generated";
import type { LiveTable } from "../../api/live";
import { seatSecret } from "../../api/seats";
import type { TableView } from "../../api/table";
import { isOffered } from "../../api/transport";
import { links } from "../../browser/router";
import { t } from "../../i18n/phrases";
import { Share } from "../../parts/seating/Share";
import { useSeatName } from "../../parts/sitters";
import { errorText } from "../../ui/errors";
import { Glyph } from "../../ui/Glyph";
import { useLoad } from "../../ui/load";
import { Sheet } from "../../ui/Sheet";
import { Seats } from "./Seats";

interface TableProps {
  live: LiveTable;
  table: TableView;
}

function SeatLink({ id, seat, label }: { id: string; seat: Seat; label: string }) {
  const { value: secret, error } = useLoad(() => seatSecret(id, seat));
  if (error) return <p role="alert">{errorText(error)}</p>;
  return secret && <Share label={label} link={links.seat(id, secret)} />;
}

/** The spectators' link, and the private one of each seat that the player holds. */
export function TableLinks({ table: { id, yours: own } }: { table: TableView }) {
  const [shown, setShown] = useState<Seat | "watch" | null>(null);
  const name = useSeatName();
  if (!isOffered("company")) return null;
  const title = (which: Seat | "watch") =>
    which === "watch"
      ? t.menu.watchLink()
      : own.length > 1
        ? t.menu.seatLinkOf({ who: name(which) })
        : t.menu.seatLink();
  return (
    <div class="menu-links">
      {[...own, "watch" as const].map((which) => (
        <button key={which} type="button" class="ghost" onClick={() => setShown(which)}>
          <Glyph name="link" /> <span>{title(which)}</span>
        </button>
      ))}
      {shown && (
        <Sheet title={title(shown)} shape="small" onClose={() => setShown(null)}>
          <p>{shown === "watch" ? t.menu.watchLinkLine() : t.menu.seatLinkLine()}</p>
          {shown === "watch" ? (
            <Share label={title(shown)} link={links.table(id)} />
          ) : (
            <SeatLink id={id} seat={shown} label={title(shown)} />
          )}
        </Sheet>
      )}
    </div>
  );
}

export const People = ({ live, table }: TableProps) => (
  <section>
    <h3 class="ruled">{t.menu.atTable()}</h3>
    <Seats live={live} table={table} />
    {table.from_record && !table.can.study && <p class="footnote">{t.menu.fromRecord()}</p>}
    <TableLinks table={table} />
    {table.event && (
      <a class="ghost" href={links.event(table.event)}>
        {t.events.back()}
      </a>
    )}
    {table.can.study && (
      <a class="ghost" href={links.view({ kind: "tables", id: table.id }, table.moves)}>
        <Glyph name="chart" /> {t.menu.study()}
      </a>
    )}
    {table.can.study && !table.from_record && table.position.phase !== "over" && (
      <p class="footnote">{t.menu.studyHelps()}</p>
    )}
  </section>
);
