/** A worker that runs Python: either the app, or a thinker. It is built as python.js. */
import type { Release, Sent, Stop, ToPage, ToWorker } from "./messages";
import { getPacks } from "./packs";
import { type Python, type PythonBytes, startPython } from "./python";
import { connect, Store } from "./store";

const DATABASE = "/home/pyodide/games.db";

type Hear = (head: ToWorker, body: PythonBytes) => void;
type OpenHost = (
  path: string,
  keeper: { keep(): Promise<boolean>; restore(): void },
  isMigrated: boolean,
  post: (head: string, body: PythonBytes) => void,
) => Promise<{ hear(head: string, body: PythonBytes): void } | undefined>;

const tell = (message: Sent<ToPage>) => postMessage(message);
const stop = (why: Stop) => tell({ type: "stopped", why });

function fail(error: unknown): void {
  console.error(error);
  stop("failed");
}

/** Null where the browser keeps nothing. The games then last as long as the tab. */
async function openStore(home: string): Promise<Store | null> {
  const database = await Promise.resolve(`marcopolo ${home}`)
    .then(connect)
    .catch(() => null);
  const store = database && new Store(database, () => stop("elsewhere"));
  tell({ type: "storage", state: !store ? "blocked" : (await store.take()) ? "works" : "full" });
  return store;
}

async function beTheApp(python: Python, store: Store | null, { version }: Release): Promise<Hear> {
  const restore = () => store && python.FS.writeFile(DATABASE, store.file);
  async function keep(): Promise<boolean> {
    if (!store) return true;
    const isKept = await store.write(python.FS.readFile(DATABASE), version).then(
      () => true,
      () => false,
    );
    tell({ type: "storage", state: isKept ? "works" : "full" });
    return isKept;
  }
  restore();
  // While it only loads modules, the collector would look for garbage in vain.
  python.runPython("import gc; gc.disable()");
  const open = python.pyimport<OpenHost>("marcopolo.browser.host.open_host");
  const host = await open(DATABASE, { keep, restore }, store?.version === version, (head, body) =>
    tell({ ...JSON.parse(head), body: body.toJs() }),
  );
  python.runPython("gc.freeze(); gc.enable()");
  return (head, body) => host?.hear(JSON.stringify(head), body);
}

function beAThinker(python: Python): Hear {
  const think = python.pyimport<(job: PythonBytes) => PythonBytes>("marcopolo.browser.thinking.think");
  return (head, job) => {
    const outcome = think(job);
    if (head.type === "think") tell({ type: "thought", id: head.id, body: outcome.toJs() });
    outcome.destroy();
  };
}

/** The page stops this worker as soon as it hears, and the first reason that it hears stands. */
const orStop = <T>(work: Promise<T>, why: Stop) =>
  work.catch((error) => {
    stop(why);
    throw error;
  });

async function start(role: Extract<ToWorker, { release: Release }>): Promise<[Python, Hear]> {
  const run = (packs: Blob[]) => startPython(packs, role.release, () => stop("failed"));
  if (role.type === "thinker") {
    const python = await run(role.packs);
    return [python, beAThinker(python)];
  }
  const loading = getPacks(role.release, role.home, (share) => tell({ type: "loaded", share }));
  const packs = await orStop(loading, "download");
  tell({ type: "packs", packs });
  const [python, store] = await Promise.all([run(packs), orStop(openStore(role.home), "unreadable")]);
  return [python, await beTheApp(python, store, role.release)];
}

let started: ReturnType<typeof start>;

async function receive({ body = new Uint8Array(), ...head }: Sent<ToWorker>): Promise<unknown> {
  if ("release" in head) {
    started = start(head);
    return started;
  }
  const [python, hear] = await started;
  const bytes = python.toPy(body);
  hear(head, bytes);
  bytes.destroy();
}

addEventListener("message", ({ data }) => receive(data).catch(fail));
