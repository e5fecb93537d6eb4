/** Has the whole release kept for visits with no network. See public/offline.js. */

import { cacheOf, ifPossible } from "./caches";
import type { Release } from "./messages";
import { isOfflineReady, isOutdated } from "./state";

/** The folder that the site is served from. Other sites may share its origin, and so its storage. */
export const home = () => new URL(".", document.baseURI).pathname;

/** Once this tab has the games, no page of an older version runs, and so none needs its files. */
async function forgetOlder(own: string): Promise<void> {
  const names = (await caches.keys()).filter((name) => name.startsWith(cacheOf(home(), "")));
  for (const older of names.slice(0, Math.max(names.indexOf(own), 0))) await caches.delete(older);
}

export const keepForOffline = ({ version }: Release) =>
  ifPossible(async () => {
    const { serviceWorker } = navigator;
    serviceWorker.onmessage = ({ data }) => {
      isOfflineReady.value = true;
      isOutdated.value = data !== version;
      if (data === version) void ifPossible(() => forgetOlder(cacheOf(home(), version)));
    };
    // The service worker answers any message with its version.
    const ask = async () => (await serviceWorker.ready).active?.postMessage(null);
    serviceWorker.oncontrollerchange = ask;
    const hadOne = serviceWorker.controller !== null;
    if (hadOne) void ask();
    const registration = await serviceWorker.register("offline.js", { updateViaCache: "none" });
    if (!hadOne && registration.active) void ask();
    await registration.update();
  });
