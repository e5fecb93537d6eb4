/** Web Push: this browser's subscription to its player's turns. public/worker.js shows what arrives. */

import { computed, effect } from "@preact/signals";
import type { PushKey } from "../../api/answers.generated";
import { call, insist } from "../../api/client";
import { isOffered } from "../../api/transport";
import { go, links, route } from "../../browser/router";
import { settings } from "../../browser/settings";
import { chosenLanguage } from "../../i18n/language";

const WORKER = "static/worker.js";

/** Why this page cannot have push, if it cannot. */
export function obstacle(): "plainHttp" | "homeScreen" | "unsupported" | null {
  if (!isSecureContext) return "plainHttp";
  if ("serviceWorker" in navigator && "PushManager" in window && "Notification" in window) return null;
  // Only Apple's browsers have this property.
  const inTab = "standalone" in navigator && !navigator.standalone;
  return inTab && navigator.maxTouchPoints > 0 ? "homeScreen" : "unsupported";
}

export const isPushOn = () => settings.push.value && !obstacle() && Notification.permission === "granted";

/** There is none until the player has switched push on. */
export const worker = async () => (isPushOn() ? navigator.serviceWorker.getRegistration(WORKER) : undefined);

async function startWorker(): Promise<ServiceWorkerRegistration> {
  const registration = await navigator.serviceWorker.register(WORKER);
  const starting = registration.installing ?? registration.waiting;
  while (!registration.active && starting && starting.state !== "redundant")
    await new Promise((resume) => starting.addEventListener("statechange", resume, { once: true }));
  return registration;
}

async function subscribe(): Promise<void> {
  const { key } = await insist<PushKey>("GET", "alerts/key");
  const { pushManager } = await startWorker();
  const ask = () => pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  const subscription = await ask().catch(async (error) => {
    // One that was made for another database, and so another key, is in the way.
    const old = error.name === "InvalidStateError" && (await pushManager.getSubscription());
    if (!old) throw error;
    await old.unsubscribe();
    return ask();
  });
  const { endpoint, keys } = subscription.toJSON();
  const body = { endpoint, p256dh: keys?.p256dh, auth: keys?.auth, language: chosenLanguage.peek() };
  await insist("POST", "alerts/subscribe", body);
}

async function unsubscribe(): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration(WORKER);
  const subscription = await registration?.pushManager.getSubscription();
  if (!subscription) return;
  await subscription.unsubscribe();
  // Unheard, the server learns it from the push service.
  await call("POST", "alerts/unsubscribe", { endpoint: subscription.endpoint }).catch(() => {});
}

let latest: Promise<unknown> = Promise.resolve();

/** Makes the subscription what the setting says. One at a time, so that the last click counts. */
export function applyPush(): Promise<void> {
  const applied = latest.then(() => (settings.push.peek() ? subscribe() : unsubscribe()));
  latest = applied.catch(() => {});
  return applied;
}

/** Renews the subscription on each screen: the language, the player's key or the address may have changed. */
export function keepPush(): void {
  if (!isOffered("alerts") || obstacle()) return;
  navigator.serviceWorker.onmessage = ({ data }) => go(links.table(data.table));
  const occasion = computed(() => `${route.value[0]} ${chosenLanguage.value}`);
  effect(() => {
    if (occasion.value && settings.push.peek() && Notification.permission === "granted")
      applyPush().catch(() => {});
  });
}
