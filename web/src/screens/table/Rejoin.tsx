import { rejoinTable } from "../../api/seats";
import { links, redirect } from "../../browser/router";
import { t } from "../../i18n/phrases";
import { TaskButton } from "../../ui/controls";
import { Screen } from "../../ui/Screen";

/** A link that the host has issued. It asks first, so that a host who only tries it sees nothing. */
export const Rejoin = ({ id, link }: { id: string; link: string }) => (
  <Screen title={t.lobby.rejoin()} narrow>
    <p>{t.lobby.rejoinLine()}</p>
    <p class="button-row">
      <button type="button" class="ghost" onClick={() => redirect(links.table(id))}>
        {t.lobby.watch()}
      </button>
      <TaskButton task={() => rejoinTable(id, link).then(() => redirect(links.table(id)))}>
        {t.lobby.join()}
      </TaskButton>
    </p>
  </Screen>
);
