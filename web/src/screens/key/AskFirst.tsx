import { links, redirect } from "../../browser/router";
import { t } from "../../i18n/phrases";
import { TaskButton } from "../../ui/controls";
import { Screen } from "../../ui/Screen";

/** Where a link leads that would join this device to a key. Nothing happens until the player agrees. */
export const AskFirst = ({
  title,
  line,
  task,
}: {
  title: string;
  line: string;
  task(): Promise<unknown>;
}) => (
  <Screen title={title} narrow>
    <p>{line}</p>
    <p class="button-row">
      <button type="button" class="ghost" onClick={() => redirect(links.home)}>
        {t.common.cancel()}
      </button>
      <TaskButton task={task}>{t.player.adopt()}</TaskButton>
    </p>
  </Screen>
);
