/** What the player must know of an app that runs in their browser, on whichever screen they are. */
import "./local.css";
import { useEffect, useState } from "preact/hooks";
import type { Stop } from "../../api/local/messages";
import { isOutdated, loaded, stopped, storage } from "../../api/local/state";
import { Icon } from "../../art";
import { percentText } from "../../i18n/formats";
import { t } from "../../i18n/phrases";
import { CloseButton } from "../../ui/CloseButton";
import { TaskButton } from "../../ui/controls";
import { Screen } from "../../ui/Screen";
import { tell } from "../../ui/Toasts";
import { downloadGames } from "./Luggage";

/** In place of every screen, since nothing there would work. */
export const Stopped = ({ why }: { why: Stop }) => (
  <Screen title={why === "elsewhere" ? t.site.elsewhere() : t.common.failure()} narrow>
    <div class="screen-failure" data-stopped={why}>
      <Icon name="at-oasis" />
      <p role="alert">{t.siteStops[why]()}</p>
      <p class="button-row">
        <button type="button" class="primary" onClick={() => location.reload()}>
          {why === "elsewhere" ? t.site.playHere() : t.common.reload()}
        </button>
      </p>
    </div>
  </Screen>
);

/** The rest of the bar is for Python's start, which tells nothing on its way. */
const DOWNLOADS_PART = 0.85;

const Loading = ({ share }: { share: number }) => (
  <label class="local-loading paper">
    {share < 1 ? t.site.downloading({ share: percentText(share) }) : t.site.starting()}
    <progress value={share * DOWNLOADS_PART} />
  </label>
);

/** It stays until it is closed, since games are at stake. */
function Trouble({ state }: { state: "full" | "blocked" }) {
  const [isClosed, setClosed] = useState(false);
  return isClosed ? null : (
    <div class="local-trouble paper" role="alert" data-storage={state}>
      <p>{t.siteStorage[state]()}</p>
      <TaskButton task={downloadGames}>{t.site.download()}</TaskButton>
      <CloseButton onClick={() => setClosed(true)} />
    </div>
  );
}

export function Standing() {
  useEffect(() => {
    if (isOutdated.value) tell(t.site.newer());
  }, [isOutdated.value]);
  if (stopped.value) return null;
  if (loaded.value !== null) return <Loading share={loaded.value} />;
  return storage.value === "works" ? null : <Trouble state={storage.value} />;
}
