import { rejoinTable } from "../../api/seats";
import { links, redirect } from "../../browser/router";
import { TaskButton } from "../../ui/controls";
import { Screen } from "../../ui/Screen";
import { words } from "./lobby-words";

/** A link that the host has issued. It asks first, so that a host who only tries it sees nothing. */
export const Rejoin = ({ id, link }: { id: string; link: string }) => (
  <Screen title={words.rejoin()} narrow>
    <p>{words.rejoinLine()}</p>
    <p class="button-row">
      <button type="button" class="ghost" onClick={() => redirect(links.table(id))}>
        {words.watch()}
      </button>
      <TaskButton task={() => rejoinTable(id, link).then(() => redirect(links.table(id)))}>
        {words.join()}
      </TaskButton>
    </p>
  </Screen>
);
