// Shows "your turn" while the page is closed. It answers no request, so it can never serve an old page.

addEventListener("install", () => skipWaiting());

addEventListener("push", (event) => {
  const { title, body, table } = event.data.json();
  const notice = { body, tag: table, renotify: true, icon: "icon-192.png" };
  event.waitUntil(registration.showNotification(title, notice));
});

/** A push service may end a subscription while no page is open. The cookie says whose the new one is. */
async function renew({ newSubscription }) {
  const api = (path) => new URL(`../api/alerts/${path}`, location);
  const { key } = await (await fetch(api("key"))).json();
  const subscription =
    newSubscription ??
    (await registration.pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key }));
  const { endpoint, keys } = subscription.toJSON();
  await fetch(api("subscribe"), {
    method: "POST",
    headers: { "Content-Type": "application/json", "Marcopolo-Player": "1" },
    body: JSON.stringify({ endpoint, p256dh: keys.p256dh, auth: keys.auth }),
  });
}

addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renew(event)));

/** In the window that shows it already, or else in any of ours, or else in a new one. */
async function openTable(table) {
  const home = new URL("..", location);
  const link = `#/table/${table}`;
  const windows = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const pages = windows.filter(({ url }) => new URL(url).pathname === home.pathname);
  const page = pages.find(({ url }) => url.endsWith(link)) ?? pages[0];
  if (!page) return clients.openWindow(`${home.pathname}${link}`);
  page.postMessage({ table });
  return page.focus();
}

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.tag));
});
