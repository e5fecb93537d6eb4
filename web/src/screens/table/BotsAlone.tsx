/** Whoever made a table of bots alone can stop it. */
import { type ApiError, call, insist, tablePath } from "../../api/client";
import type { TableView } from "../../api/table";
import { forget, keysOf } from "../../api/wallet";
import { go, links } from "../../browser/router";
import { t } from "../../i18n/phrases";
import { TaskButton } from "../../ui/controls";

export const canStop = ({ id, over }: TableView) => !over && Boolean(keysOf(id).stop);

async function stop(id: string): Promise<void> {
  await insist(() => call("DELETE", tablePath(id), keysOf(id).stop)).catch((error: ApiError) => {
    if (error.code !== "not_found") throw error;
  });
  forget(id);
  go(links.home);
}

export const BotsAlone = ({ id }: { id: string }) => (
  <section class="aside-card paper">
    <p>{t.session.botsAlone()}</p>
    <TaskButton task={() => stop(id)}>{t.session.stop()}</TaskButton>
  </section>
);
