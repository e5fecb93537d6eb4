import "./key.css";
import { useState } from "preact/hooks";
import { adoptKey, ownKey, replaceKey } from "../../api/player";
import { isRefusal } from "../../api/request";
import { go, links, redirect } from "../../browser/router";
import { linkIn } from "../../browser/sent-links";
import { t } from "../../i18n/phrases";
import { Share } from "../../parts/seating/Share";
import { Confirm } from "../../ui/Confirm";
import { TaskButton } from "../../ui/controls";
import { Screen } from "../../ui/Screen";
import { tell } from "../../ui/Toasts";
import { AskFirst } from "./AskFirst";

/** An app on an iPhone's Home Screen has no address bar, and links open in Safari, with another key. */
function PasteLink() {
  const [text, setText] = useState("");
  function open(event: Event) {
    event.preventDefault();
    const link = linkIn(text);
    if (link) go(link);
    else tell(t.player.noLink(), "error");
  }
  return (
    <form class="key-paste" onSubmit={open}>
      <h2 class="ruled">{t.player.paste()}</h2>
      <p>{t.player.pasteLine()}</p>
      <p class="lobby-field">
        <input
          class="quill"
          value={text}
          aria-label={t.player.paste()}
          autocomplete="off"
          autocapitalize="off"
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class="ghost">
          {t.player.open()}
        </button>
      </p>
    </form>
  );
}

/** The link is shown only on request, since others may be looking at the screen. */
export function KeyScreen() {
  const [key, setKey] = useState("");
  const [replacing, setReplacing] = useState(false);
  async function replace() {
    setKey("");
    await replaceKey();
    tell(t.player.replaced());
  }
  return (
    <Screen title={t.player.title()} narrow>
      <p>{t.player.what()}</p>
      <p>
        <b>{t.player.secret()}</b>
      </p>
      {key ? (
        <Share link={links.adoptKey(key)} label={t.player.link()} />
      ) : (
        <TaskButton task={() => ownKey().then(setKey)}>{t.player.show()}</TaskButton>
      )}
      <PasteLink />
      <h2 class="ruled">{t.player.leaked()}</h2>
      <button type="button" class="ghost" onClick={() => setReplacing(true)}>
        {t.player.replace()}
      </button>
      {replacing && (
        <Confirm
          title={t.player.replace()}
          verb={t.player.replace()}
          task={replace}
          onClose={() => setReplacing(false)}
        >
          {t.player.replaceLine()}
        </Confirm>
      )}
    </Screen>
  );
}

/** It asks first: a link from somebody else would give them all that this device has. */
export function AdoptKey({ secret }: { secret: string }) {
  async function adopt() {
    try {
      await adoptKey(secret);
    } catch (error) {
      if (isRefusal(error, "bad_token")) return tell(t.player.badKey(), "error");
      throw error;
    }
    redirect(links.home);
    tell(t.player.adopted());
  }
  return <AskFirst title={t.player.adoptTitle()} line={t.player.adoptLine()} task={adopt} />;
}
