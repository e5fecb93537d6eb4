/** Starts Pyodide from the packs, inside a worker. toolchain/site/packs.py writes them. */
import type { Bytes, Release } from "./messages";

const INSTALLED = "site-packages/";
const LARGE = "/large";

export interface PythonBytes {
  toJs(): Bytes;
  destroy(): void;
}

/** As much of Pyodide's interface as is used. */
export interface Python {
  FS: {
    mkdirTree(path: string): void;
    readFile(path: string): Bytes;
    writeFile(path: string, content: Bytes, options?: { canOwn: boolean }): void;
    symlink(target: string, path: string): void;
    mount(kind: unknown, options: { blobs: { name: string; data: Blob }[] }, path: string): void;
    filesystems: { WORKERFS: unknown };
  };
  runPython(code: string): unknown;
  pyimport<T>(name: string): T;
  toPy(bytes: Bytes): PythonBytes;
}

type Listing = [path: string, size: number][];
type Files = Map<string, Bytes | Blob>;

/** A large file stays a piece of the pack, which takes none of this worker's memory. */
async function filesIn(pack: Blob): Promise<[string, Bytes | Blob][]> {
  let end = 0;
  function next(size: number): Blob {
    end += size;
    return pack.slice(end - size, end);
  }
  const length = new DataView(await next(4).arrayBuffer()).getUint32(0);
  const [small, large]: [Listing, Listing] = JSON.parse(await next(length).text());
  const bytes = await next(small.reduce((sum, [, size]) => sum + size, 0)).arrayBuffer();
  let at = 0;
  return [
    ...small.map(([path, size]): [string, Bytes] => {
      at += size;
      return [path, new Uint8Array(bytes, at - size, size)];
    }),
    ...large.map(([path, size]): [string, Blob] => [path, next(size)]),
  ];
}

function install(files: Files, FS: Python["FS"], sitePackages: string): void {
  const folders = new Set<string>();
  const blobs = [];
  for (const [name, data] of files) {
    if (!name.startsWith(INSTALLED)) continue;
    const path = `${sitePackages}/${name.slice(INSTALLED.length)}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) FS.mkdirTree(folder);
    folders.add(folder);
    if (data instanceof Blob) {
      blobs.push({ name, data });
      FS.symlink(`${LARGE}/${name}`, path);
    } else FS.writeFile(path, data, { canOwn: true });
  }
  FS.mkdirTree(LARGE);
  FS.mount(FS.filesystems.WORKERFS, { blobs }, LARGE);
}

export async function startPython(
  packs: Blob[],
  { environment }: Release,
  onFatal: () => void,
): Promise<Python> {
  const files = new Map((await Promise.all(packs.map(filesIn))).flat());
  const blobOf = (path: string, type: string) => new Blob([files.get(path) ?? ""], { type });
  const moduleOf = (path: string) => import(URL.createObjectURL(blobOf(path, "text/javascript")));
  // Pyodide fetches its parts by name. They come from the packs, and no worker has any use for the network.
  globalThis.fetch = async (address) =>
    new Response(blobOf(String(address).split("/").pop() ?? "", "application/wasm"));
  // Where the browser is too old for it, or short of memory, Pyodide would only warn and wait for ever.
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (source, imports) => {
    const instance = instantiateStreaming(source, imports);
    instance.catch(onFatal);
    return instance;
  };
  const [loader, core] = await Promise.all([moduleOf("pyodide.mjs"), moduleOf("pyodide.asm.mjs")]);
  const python = await loader.loadPyodide({
    indexURL: "./",
    createPyodideModule: core.default,
    env: environment,
    stderr: console.error,
    fsInit: async (FS: Python["FS"], { sitePackages }: { sitePackages: string }) =>
      install(files, FS, sitePackages),
  });
  python._api.on_fatal = onFatal;
  return python;
}
