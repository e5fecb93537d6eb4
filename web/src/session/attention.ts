/** Calls the player back to the table: the tab's title, and if they wish a chime and a notification. */
import { useEffect, useRef } from "preact/hooks";
import { settings } from "../settings";
import { useTitle } from "../ui/Screen";
import { words } from "./words";

const CHIME_HZ = [587, 880];

let speaker: AudioContext | undefined;

export function chime(): void {
  speaker ??= new AudioContext();
  void speaker.resume();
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
    const notice = new Notification(words.yourTurn(), { body: "Marco Polo", icon: "static/icon.svg", tag });
    notice.onclick = () => focus();
    return notice;
  } catch {
    // Android allows them only to installed applications.
  }
}

export function useAttention(table: string, yourTurn: boolean, otherwise: string): void {
  useTitle(yourTurn ? `● ${words.yourTurn()}` : otherwise);
  const hasWaited = useRef(false);
  useEffect(() => {
    if (!yourTurn) hasWaited.current = true;
    if (!yourTurn || !hasWaited.current) return;
    if (settings.sound.peek()) chime();
    const notice = settings.notify.peek() ? notify(table) : undefined;
    return () => notice?.close();
  }, [yourTurn]);
}
