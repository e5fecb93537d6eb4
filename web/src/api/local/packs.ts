/** Gets the packs that hold Python and the game. Each is unpacked once, and kept so. */
import { XzReadableStream } from "xz-decompress";
import { cacheOf, ifPossible } from "./caches";
import type { Release } from "./messages";

const UNPACKED = "Marcopolo-Unpacked";

async function unpack(answer: Response, count: (bytes: number) => void): Promise<Blob> {
  if (!answer.ok || !answer.body) throw new Error(`${answer.url} is missing`);
  const counting = new TransformStream<Uint8Array>({
    transform(chunk, onward) {
      count(chunk.length);
      onward.enqueue(chunk);
    },
  });
  return new Response(new XzReadableStream(answer.body.pipeThrough(counting))).blob();
}

/** `onProgress` hears how much of them has come, from 0 to 1. */
export async function getPacks(
  { version, packs }: Release,
  home: string,
  onProgress: (share: number) => void,
) {
  const total = Object.values(packs).reduce((sum, size) => sum + size);
  const whole: Blob[] = [];
  let done = 0;
  function count(bytes: number): void {
    done += bytes;
    onProgress(Math.floor((100 * done) / total) / 100);
  }
  for (const [name, size] of Object.entries(packs)) {
    const path = new URL(name, location.origin + home);
    const cacheName = cacheOf(home, version);
    // The service worker keeps those of a new release as they come.
    const kept = await ifPossible(
      async () => (await caches.match(path, { cacheName })) ?? caches.match(path),
    );
    if (kept?.headers.has(UNPACKED)) {
      whole.push(await kept.blob());
      count(size);
      continue;
    }
    const pack = await unpack(kept ?? (await fetch(path)), count);
    const headers = { [UNPACKED]: "1" };
    await ifPossible(async () => (await caches.open(cacheName)).put(path, new Response(pack, { headers })));
    whole.push(pack);
  }
  return whole;
}
