/** What the page and its workers say to each other. src/marcopolo/browser/host.py is the app's side. */

/** What the site's builder writes into its index.html. */
export interface Release {
  version: string;
  /** The size of each, by its path. */
  packs: Record<string, number>;
  /** Python's. Only tests set any. */
  environment: Record<string, string>;
}

/** Why the app has stopped for good, in this tab. */
export type Stop = "elsewhere" | "newer" | "full" | "unreadable" | "download" | "failed";
export type Storage = "works" | "full" | "blocked";

export type ToWorker =
  /** The first message makes it the app, whose `home` is the site's path, or a thinker. */
  | { type: "app"; release: Release; home: string }
  | { type: "thinker"; release: Release; packs: Blob[] }
  | { type: "request"; id: number; method: string; path: string; headers: Record<string, string> }
  | { type: "connect"; id: number; path: string }
  | { type: "close"; id: number; of: "http" | "websocket" }
  | { type: "send" | "think" | "thought"; id: number };

export type ToPage =
  | { type: "loaded"; share: number }
  | { type: "packs"; packs: Blob[] }
  | { type: "ready" }
  | { type: "stopped"; why: Stop }
  | { type: "storage"; state: Storage }
  | { type: "answer"; id: number; status: number; headers: [string, string][] }
  | { type: "opened" | "heard" | "ended"; id: number }
  | { type: "hire" | "think" | "thought" | "dismiss"; id: number };

export type Bytes = Uint8Array<ArrayBuffer>;
export type Sent<Head> = Head & { body?: Bytes };
