import { useEffect, useState } from "preact/hooks";
import type { Seat } from "../../api/answers.generated";
import type { LiveTable } from "../../api/live";
import { invitationOf, joinTable } from "../../api/seats";
import type { TableView } from "../../api/table";
import { Who } from "../../art";
import { links, redirect } from "../../browser/router";
import { settings } from "../../browser/settings";
import { colourName } from "../../i18n/names";
import { t } from "../../i18n/phrases";
import { NameField } from "../../parts/seating/NameField";
import { optionsText } from "../../parts/seating/options";
import { Share } from "../../parts/seating/Share";
import { Picker } from "../../ui/controls";
import { errorText } from "../../ui/errors";
import { attempt, useLoad } from "../../ui/load";
import { Screen } from "../../ui/Screen";
import { TableLinks } from "./People";
import { actsAsHost, Seats } from "./Seats";

interface LobbyProps {
  live: LiveTable;
  table: TableView;
  /** The key of the invitation that was followed here. */
  invitation?: string;
}

function Invitation({ table }: { table: TableView }) {
  const { value: key, error } = useLoad(() => invitationOf(table));
  return (
    <section>
      <p>{error ? errorText(error) : t.lobby.send()}</p>
      {key && <Share link={links.invitation(table.id, key)} label={t.lobby.invitation()} />}
    </section>
  );
}

function Join({ table, invitation }: { table: TableView; invitation: string }) {
  const free = table.seats.filter(({ kind }) => kind === "open").map(({ seat }) => seat);
  const [wished, setWished] = useState<Seat>(0);
  const [name, setName] = useState(settings.name.peek());
  const [busy, setBusy] = useState(false);
  const seat = free.includes(wished) ? wished : (free[0] ?? 0);
  async function join(event: Event) {
    event.preventDefault();
    setBusy(true);
    settings.name.value = name;
    if (await attempt(joinTable(table.id, invitation, name, seat))) redirect(links.table(table.id));
    setBusy(false);
  }
  return (
    <form class="lobby-join" onSubmit={join}>
      <NameField label={t.lobby.yourName()} value={name} onChange={setName} />
      {free.length > 1 && (
        <Picker label={t.lobby.yourSeat()} among={free} value={seat} onPick={setWished}>
          {(each) => <Who seat={each} name={colourName(each)} />}
        </Picker>
      )}
      <button type="submit" class="primary" disabled={busy}>
        {t.lobby.join()}
      </button>
    </form>
  );
}

/** Until every seat is taken. */
export function Lobby({ live, table, invitation }: LobbyProps) {
  const own = table.yours;
  const invited = invitation !== undefined && own.length === 0;
  useEffect(() => {
    if (invitation !== undefined && !invited) redirect(links.table(table.id));
  });
  const missing = table.seats.filter(({ kind }) => kind === "open").length;
  const title = !table.waiting
    ? t.lobby.started()
    : invited
      ? t.lobby.invited()
      : t.lobby.waiting({ n: missing });
  const inviting = table.waiting && actsAsHost(table, live.presence.value);
  return (
    <Screen title={title} narrow={!inviting}>
      <div class="lobby-columns">
        {invited && table.waiting && <Join table={table} invitation={invitation} />}
        {invited && !table.waiting && !table.over && <p class="lobby-notice">{t.lobby.lostSeat()}</p>}
        {inviting && <Invitation table={table} />}
        <section>
          <Seats live={live} table={table} />
          <p class="footnote">
            {table.waiting && t.lobby.starts()} {optionsText(table.settings)}
          </p>
          {invited ? (
            <a class={table.waiting ? "ghost" : "primary"} href={links.table(table.id)}>
              {t.lobby.watch()}
            </a>
          ) : (
            <TableLinks table={table} />
          )}
        </section>
      </div>
    </Screen>
  );
}
