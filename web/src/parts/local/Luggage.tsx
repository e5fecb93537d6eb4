/** Where the games are kept, and how to take them elsewhere. */
import { useRef } from "preact/hooks";
import { isOfflineReady, isPersistent, storage } from "../../api/local/state";
import { packLuggage, unpackLuggage } from "../../api/luggage";
import { isRefusal } from "../../api/request";
import { saveFile } from "../../browser/files";
import { t } from "../../i18n/phrases";
import { TaskButton } from "../../ui/controls";
import { attempt } from "../../ui/load";
import { tell } from "../../ui/Toasts";

export const downloadGames = async () =>
  saveFile(await packLuggage(), `marco-polo-${new Date().toLocaleDateString("sv")}.db`);

async function addGames(file: File): Promise<void> {
  try {
    const n = await unpackLuggage(file);
    tell(n ? t.site.added({ n }) : t.site.nothingNew());
  } catch (error) {
    if (!isRefusal(error, "bad_request", "stale")) throw error;
    tell(error.code === "stale" ? t.site.newerFile() : t.site.foreignFile(), "error");
  }
}

function keptText(): string {
  if (storage.value !== "works") return t.siteStorage[storage.value]();
  return isPersistent.value ? t.site.kept() : t.site.keptLoosely();
}

export function Luggage({ onAdded }: { onAdded(): void }) {
  const input = useRef<HTMLInputElement>(null);
  const readme = document.querySelector<HTMLLinkElement>("link[rel=help]")?.href;
  async function add(chooser: HTMLInputElement): Promise<void> {
    const file = chooser.files?.[0];
    if (file) await attempt(addGames(file));
    chooser.value = "";
    onAdded();
  }
  return (
    <section class="local-luggage" data-offline={isOfflineReady.value}>
      <p>
        {keptText()} {isOfflineReady.value && t.site.offline()}
      </p>
      <p class="local-buttons">
        <TaskButton class="ghost" task={downloadGames}>
          {t.site.download()}
        </TaskButton>
        <button type="button" class="ghost" onClick={() => input.current?.click()}>
          {t.site.add()}
        </button>
        <input ref={input} type="file" hidden onChange={(event) => add(event.currentTarget)} />
      </p>
      <p>{readme ? <a href={readme}>{t.site.needsServer()}</a> : t.site.needsServer()}</p>
    </section>
  );
}
