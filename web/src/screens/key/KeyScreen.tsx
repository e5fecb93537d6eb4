import { useState } from "preact/hooks";
import { ApiError } from "../../api/client";
import { adoptKey, ownKey, replaceKey } from "../../api/player";
import { links, redirect } from "../../browser/router";
import { Share } from "../../parts/seating/Share";
import { Confirm } from "../../ui/Confirm";
import { TaskButton } from "../../ui/controls";
import { Screen } from "../../ui/Screen";
import { tell } from "../../ui/Toasts";
import { words as common } from "../../ui/words";
import { words } from "./words";

/** The link is shown only on request, since others may be looking at the screen. */
export function KeyScreen() {
  const [key, setKey] = useState("");
  const [replacing, setReplacing] = useState(false);
  async function replace() {
    setKey("");
    await replaceKey();
    tell(words.replaced());
  }
  return (
    <Screen title={words.title()} narrow>
      <p>{words.what()}</p>
      <p>
        <b>{words.secret()}</b>
      </p>
      {key ? (
        <Share link={links.adoptKey(key)} label={words.link()} />
      ) : (
        <TaskButton task={() => ownKey().then(setKey)}>{words.show()}</TaskButton>
      )}
      <h2 class="ruled">{words.leaked()}</h2>
      <button type="button" class="ghost" onClick={() => setReplacing(true)}>
        {words.replace()}
      </button>
      {replacing && (
        <Confirm
          title={words.replace()}
          verb={words.replace()}
          task={replace}
          onClose={() => setReplacing(false)}
        >
          {words.replaceLine()}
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
      if (error instanceof ApiError && error.code === "bad_token") return tell(words.badKey(), "error");
      throw error;
    }
    redirect(links.home);
    tell(words.adopted());
  }
  return (
    <Screen title={words.adoptTitle()} narrow>
      <p>{words.adoptLine()}</p>
      <p class="button-row">
        <button type="button" class="ghost" onClick={() => redirect(links.home)}>
          {common.cancel()}
        </button>
        <TaskButton task={adopt}>{words.adopt()}</TaskButton>
      </p>
    </Screen>
  );
}
