import "./seating.css";
import { useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { serverInfo } from "../../api/client";
import { sendable } from "../../browser/sent-links";
import { t } from "../../i18n/phrases";
import { TaskButton } from "../../ui/controls";
import { useLoad } from "../../ui/load";
import { tell } from "../../ui/Toasts";

const OPEN_TO_NETWORK = "serve --host 0.0.0.0";
const OPEN_TO_ALL = "serve --share";

function QrCode({ text }: { text: string }) {
  const { data, size } = encode(text, { border: 4 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="lobby-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t.lobby.code()}>
      <path d={squares.join("")} />
    </svg>
  );
}

interface TroubleProps {
  addresses: string[];
  chosen: string;
  choose: (address: string) => void;
}

/** What to try when a phone in the room cannot open the link. */
function Trouble({ addresses, chosen, choose }: TroubleProps) {
  return (
    <details class="lobby-trouble">
      <summary>{t.lobby.trouble()}</summary>
      <p>{t.lobby.firewall()}</p>
      <p>{t.lobby.elsewhere({ command: <code>{OPEN_TO_ALL}</code> })}</p>
      {addresses.length > 1 && (
        <label>
          {t.lobby.otherAddress()}
          <select class="quill" value={chosen} onChange={(event) => choose(event.currentTarget.value)}>
            {addresses.map((address) => (
              <option key={address}>{address}</option>
            ))}
          </select>
        </label>
      )}
    </details>
  );
}

interface ShareProps {
  link: string;
  label: string;
  /** Why nobody else can open it yet. */
  caveat?: string;
  /** What is copied before the link. */
  message?: string;
}

/** A link to give away: to copy, and to scan where another device could open it. */
export function Share({ link, label, caveat, message }: ShareProps) {
  const { value: server, error } = useLoad(serverInfo);
  const field = useRef<HTMLInputElement>(null);
  const [chosen, setChosen] = useState<string>();
  if (!server && !error) return null;
  const origin = (!caveat && (chosen ?? server?.address)) || new URL(".", location.href).href.slice(0, -1);
  const address = `${origin}/${sendable(link)}`;
  const text = message ? `${message} ${address}` : address;
  async function copy() {
    field.current?.select();
    // A plain-HTTP address on the local network has no clipboard, but still has the old command.
    const written = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    if (written || document.execCommand("copy")) tell(t.lobby.copied());
    else tell(t.lobby.notCopied(), "error");
  }
  return (
    <div class="lobby-share">
      {caveat ? (
        <p class="lobby-notice">{caveat}</p>
      ) : server?.loopback ? (
        <p class="lobby-notice">
          {t.lobby.loopback({ command: <code>{OPEN_TO_NETWORK}</code> })}{" "}
          {t.lobby.elsewhere({ command: <code>{OPEN_TO_ALL}</code> })}
        </p>
      ) : (
        <QrCode text={address} />
      )}
      <p class="lobby-field">
        <input
          ref={field}
          class="quill"
          readOnly
          value={text}
          aria-label={label}
          onFocus={() => field.current?.select()}
        />
        <TaskButton task={copy}>{t.lobby.copy()}</TaskButton>
      </p>
      {!caveat && server?.addresses[0] && (
        <Trouble addresses={server.addresses} chosen={origin} choose={setChosen} />
      )}
    </div>
  );
}
