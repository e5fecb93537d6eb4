import { useState } from "preact/hooks";
import { ApiError } from "../../api/request";
import { isOffered } from "../../api/transport";
import { settings } from "../../browser/settings";
import { t } from "../../i18n/phrases";
import { Toggle } from "../../ui/controls";
import { errorText } from "../../ui/errors";
import { tell } from "../../ui/Toasts";
import { applyPush, isPushOn, obstacle } from "./push";

function failureText(error: unknown): string {
  if (!(error instanceof ApiError)) return t.alerts.noService();
  return error.code === "not_allowed" ? t.alerts.unknownService() : errorText(error);
}

async function setPush(on: boolean): Promise<void> {
  settings.push.value = on;
  if (on && (await Notification.requestPermission()) !== "granted") {
    settings.push.value = false;
    return tell(t.menu.notifyRefused(), "error");
  }
  try {
    await applyPush();
    // A page that is open behind others gets no push, and must call by itself.
    if (settings.push.peek()) settings.notify.value = true;
  } catch (error) {
    settings.push.value = false;
    tell(failureText(error), "error");
  }
}

/** The switch, or why there is none. */
export function PushSwitch() {
  const [busy, setBusy] = useState(0);
  const why = obstacle();
  if (!isOffered("alerts")) return null;
  if (why) return <p class="footnote">{t.alertObstacles[why]()}</p>;
  function flip(on: boolean) {
    setBusy((count) => count + 1);
    void setPush(on).finally(() => setBusy((count) => count - 1));
  }
  return (
    <Toggle
      name={t.alerts.push()}
      line={t.alerts.pushLine()}
      on={busy ? settings.push.value : isPushOn()}
      onFlip={flip}
    />
  );
}
