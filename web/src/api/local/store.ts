/**
 * The database's file in IndexedDB, in blocks, of which a commit writes only those that changed.
 *
 * The tab that opened it last is its owner. Each write checks that in its own transaction, so no tab can
 * overwrite another, even one that was asleep when the other came.
 */
import type { Bytes } from "./messages";

const BLOCK = 16_384;
const [BLOCKS, FACTS] = ["blocks", "facts"];

const result = <T>(request: IDBRequest<T>) =>
  new Promise<T>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

const committed = (transaction: IDBTransaction) =>
  new Promise<void>((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
  });

/** By words, since a file of SQLite's is a whole number of pages. */
function isSame(one: Bytes, other: Bytes): boolean {
  const words = ({ buffer, byteOffset, length }: Bytes) => new Int32Array(buffer, byteOffset, length / 4);
  const [these, those] = [words(one), words(other)];
  if (these.length !== those.length) return false;
  for (let at = 0; at < these.length; at++) if (these[at] !== those[at]) return false;
  return true;
}

/** It fails where the browser blocks the site's data. */
export function connect(name: string): Promise<IDBDatabase> {
  const opening = indexedDB.open(name);
  opening.onupgradeneeded = () => {
    for (const store of [BLOCKS, FACTS]) opening.result.createObjectStore(store);
  };
  return result(opening);
}

export class Store {
  /** As it was last stored, and by which version. */
  file: Bytes = new Uint8Array();
  version?: string;
  private isOwner = false;
  private readonly tab = crypto.getRandomValues(new Uint32Array(4)).join();
  private readonly tabs: BroadcastChannel;

  constructor(
    private database: IDBDatabase,
    private readonly onDisplaced: () => void,
  ) {
    this.tabs = new BroadcastChannel(database.name);
    this.tabs.onmessage = async () => {
      const owner = await result((await this.begin("readonly")).objectStore(FACTS).get("owner"));
      if (owner !== this.tab) onDisplaced();
    };
  }

  /** Becomes the owner, and then reads. False if storage is too full even for that: no write will then work. */
  async take(): Promise<boolean> {
    const taking = await this.begin("readwrite");
    taking.objectStore(FACTS).put(this.tab, "owner");
    this.isOwner = await committed(taking).then(
      () => true,
      () => false,
    );
    this.tabs.postMessage(null);
    const reading = await this.begin("readonly");
    const [blocks, version] = await Promise.all([
      result<Bytes[]>(reading.objectStore(BLOCKS).getAll()),
      result<string | undefined>(reading.objectStore(FACTS).get("version")),
    ]);
    this.file = new Uint8Array(blocks.reduce((size, block) => size + block.length, 0));
    for (const [index, block] of blocks.entries()) this.file.set(block, index * BLOCK);
    this.version = version;
    return this.isOwner;
  }

  /** Resolves once the file is on the disk. Otherwise nothing has changed. */
  async write(file: Bytes, version: string): Promise<void> {
    if (!this.isOwner) throw new Error("this tab could not take the games");
    const writing = await this.begin("readwrite");
    const [blocks, facts] = [writing.objectStore(BLOCKS), writing.objectStore(FACTS)];
    const owner = facts.get("owner");
    owner.onsuccess = () => {
      if (owner.result !== this.tab) {
        writing.abort();
        return this.onDisplaced();
      }
      for (let at = 0; at < file.length; at += BLOCK) {
        const block = file.subarray(at, at + BLOCK);
        if (!isSame(block, this.file.subarray(at, at + BLOCK))) blocks.put(block.slice(), at / BLOCK);
      }
      if (file.length < this.file.length)
        blocks.delete(IDBKeyRange.lowerBound(Math.ceil(file.length / BLOCK)));
      facts.put(version, "version");
    };
    await committed(writing);
    this.file = file;
  }

  private async begin(mode: IDBTransactionMode): Promise<IDBTransaction> {
    const begin = () => this.database.transaction([BLOCKS, FACTS], mode, { durability: "strict" });
    try {
      return begin();
    } catch {
      // Safari closes the connection of a page that has been out of sight.
      this.database = await connect(this.database.name);
      return begin();
    }
  }
}
