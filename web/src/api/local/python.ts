/** Starts Pyodide from the packs, inside a worker. toolchain/site/packs.py writes them. */
import type { Bytes, Release } from "./messages";

const INSTALLED = "site-packages/";
const NEWLINE = 10;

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
  };
  runPython(code: string): unknown;
  pyimport<T>(name: string): T;
  toPy(bytes: Bytes): PythonBytes;
}

async function filesIn(pack: Blob): Promise<[string, Bytes][]> {
  const bytes = new Uint8Array(await pack.arrayBuffer());
  let end = bytes.indexOf(NEWLINE) + 1;
  const listing: [string, number][] = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return listing.map(([path, size]) => {
    end += size;
    // Copies, so that the whole can be freed.
    return [path, bytes.slice(end - size, end)];
  });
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
    async fsInit(FS: Python["FS"], { sitePackages }: { sitePackages: string }) {
      const folders = new Set<string>();
      for (const [name, content] of files) {
        if (!name.startsWith(INSTALLED)) continue;
        const path = `${sitePackages}/${name.slice(INSTALLED.length)}`;
        const folder = path.slice(0, path.lastIndexOf("/"));
        if (!folders.has(folder)) FS.mkdirTree(folder);
        folders.add(folder);
        FS.writeFile(path, content, { canOwn: true });
      }
    },
  });
  files.clear();
  python._api.on_fatal = onFatal;
  return python;
}
