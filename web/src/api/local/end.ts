/** The transport's end for a site with no server. The app runs in one worker, and its thinking in others. */
import type { ApiRequest, Transport } from "../transport";
import type { Release, Sent, Stop, ToPage, ToWorker } from "./messages";
import { home, keepForOffline } from "./offline";
import { isPersistent, loaded, stopped, storage } from "./state";

type Hear = (message: Sent<ToPage>) => void;

const CREATED = 201;
const workers = new Set<Worker>();

function stop(why: Stop): void {
  stopped.value ??= why;
  for (const worker of workers) worker.terminate();
}

function startWorker(start: ToWorker, hear: Hear): Worker {
  const worker = new Worker(new URL("python.js", import.meta.url), { type: "module" });
  workers.add(worker);
  // Were a thinker merely replaced, a bot that cannot start would go on playing at random.
  worker.onerror = () => stop("failed");
  worker.onmessage = ({ data }: MessageEvent<Sent<ToPage>>) =>
    data.type === "stopped" ? stop(data.why) : hear(data);
  worker.postMessage(start);
  return worker;
}

/** Resolves with the app's worker once it is ready. `hear` gets what it says to requests and channels. */
function startApp(release: Release, hear: Hear): Promise<Worker> {
  let packs: Blob[] = [];
  const thinkers = new Map<number, Worker>();
  return new Promise((ready) => {
    function thinker(id: number): Worker {
      const known = thinkers.get(id);
      const worker =
        known ?? startWorker({ type: "thinker", packs, release }, (said) => app.postMessage(said));
      thinkers.set(id, worker);
      return worker;
    }
    function dismiss(id: number): void {
      const worker = thinkers.get(id);
      thinkers.delete(id);
      if (worker && workers.delete(worker)) worker.terminate();
    }
    const app = startWorker({ type: "app", release, home: home() }, (message) => {
      if (message.type === "ready") ready(app);
      else if (message.type === "loaded") loaded.value = message.share;
      else if (message.type === "packs") packs = message.packs;
      else if (message.type === "storage") storage.value = message.state;
      else if (message.type === "hire") thinker(message.id);
      else if (message.type === "think") thinker(message.id).postMessage(message);
      else if (message.type === "dismiss") dismiss(message.id);
      else hear(message);
    });
  });
}

/** Firefox asks the player, so it waits until there is something to keep. */
function persist(ask: "persist" | "persisted"): void {
  navigator.storage?.[ask]?.().then(
    (is) => {
      isPersistent.value = is;
    },
    () => {},
  );
}

export function inThisBrowser(release: Release): Transport {
  const listeners = new Map<number, Hear>();
  let [count, hasAsked] = [0, false];
  loaded.value = 0;
  persist("persisted");
  const app = startApp(release, (message) => "id" in message && listeners.get(message.id)?.(message));
  void app.then(() => {
    loaded.value = null;
    return keepForOffline(release);
  });
  const post = (message: Sent<ToWorker>) => void app.then((worker) => worker.postMessage(message));

  async function request({ body, signal, ...head }: ApiRequest): Promise<Response> {
    const [id, bytes] = [++count, new Uint8Array(await new Blob([body ?? ""]).arrayBuffer())];
    return new Promise((resolve, reject) => {
      listeners.set(id, (message) => {
        listeners.delete(id);
        if (message.type !== "answer") return reject(new Error("the app gave no answer"));
        if (message.status === CREATED && !hasAsked) {
          hasAsked = true;
          persist("persist");
        }
        resolve(new Response(message.body?.length ? message.body : null, message));
      });
      post({ type: "request", id, ...head, body: bytes });
      signal.addEventListener("abort", () => {
        // Patience is for a network, which can lose a request. Here the answer comes, however slow the phone.
        if (signal.reason?.name === "TimeoutError" || !listeners.delete(id)) return;
        post({ type: "close", id, of: "http" });
        reject(signal.reason);
      });
    });
  }

  return {
    request,
    connect(path, { opened, heard, lost }) {
      const id = ++count;
      listeners.set(id, ({ type, body }) => {
        if (type === "opened") opened();
        else if (type === "heard") heard(new TextDecoder().decode(body));
        else if (listeners.delete(id)) lost();
      });
      post({ type: "connect", id, path });
      return {
        send: (text) => post({ type: "send", id, body: new TextEncoder().encode(text) }),
        close: () => listeners.delete(id) && post({ type: "close", id, of: "websocket" }),
      };
    },
    offers: ["luggage"],
    showsAhead: false,
  };
}
