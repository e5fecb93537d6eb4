/** Calls the player back to the table: the tab's title, and if they wish a chime and a notification. */
import { useEffect, useRef } from "preact/hooks";
import { settings } from "../../browser/settings";
import { t } from "../../i18n/phrases";
import { useTitle } from "../../ui/Screen";
import { worker } from "./push";

const CHIME_HZ = [587, 880];

let awake: AudioContext | undefined;

function wakeSpeaker(): AudioContext {
  awake ??= new AudioContext();
  void awake.resume();
  return awake;
}

// Safari lets a page make sounds only once it has begun to in answer to a click.
addEventListener("click", () => settings.sound.peek() && wakeSpeaker());

export function chime(): void {
  const speaker = wakeSpeaker();
  for (const [index, frequency] of CHIME_HZ.entries()) {
    const start = speaker.currentTime + index * 0.13;
    const tone = new OscillatorNode(speaker, { frequency, type: "triangle" });
    const volume = new GainNode(speaker);
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 0.7);
    tone.connect(volume).connect(speaker.destination);
    tone.start(start);
    tone.stop(start + 0.7);
  }
}

/** Browsers keep notifications for HTTPS and for this computer. */
export const CAN_NOTIFY = isSecureContext && "Notification" in window;

function notify(tag: string): Notification | undefined {
  if (!CAN_NOTIFY || Notification.permission !== "granted" || document.hasFocus()) return;
  try {
    const notice = new Notification(t.session.yourTurn(), {
      body: "Marco Polo",
      icon: "static/icon.svg",
      tag,
    });
    notice.onclick = () => focus();
    return notice;
  } catch {
    // Android allows them only to a service worker.
    const notice = { body: "Marco Polo", icon: "static/icon-192.png", tag };
    void worker().then((registration) => registration?.showNotification(t.session.yourTurn(), notice));
  }
}

/** Takes away what the service worker has shown of a table, once the player is looking at it. */
async function withdraw(tag: string): Promise<void> {
  const registration = document.hidden ? undefined : await worker();
  for (const notice of (await registration?.getNotifications({ tag })) ?? []) notice.close();
}

/** `turn` is neither while the player's own dice are being rolled. */
export function useAttention(table: string, turn: "yours" | "theirs" | null, otherwise: string): void {
  useTitle(turn === "yours" ? `● ${t.session.yourTurn()}` : otherwise);
  useEffect(() => {
    const seen = () => void withdraw(table);
    seen();
    document.addEventListener("visibilitychange", seen);
    return () => document.removeEventListener("visibilitychange", seen);
  }, [table]);
  const hasWaited = useRef(false);
  if (turn === "theirs") hasWaited.current = true;
  useEffect(() => {
    if (turn !== "yours" || !hasWaited.current) return;
    hasWaited.current = false;
    if (settings.sound.peek()) chime();
    const notice = settings.notify.peek() ? notify(table) : undefined;
    return () => notice?.close();
  }, [turn]);
}
