/** The page's one way to the app. `http.ts` is the end for a server; `local/` runs the app in a worker. */

/**
 * What only some hosts have: other people's devices, which links can reach, alerts to a closed page, and all
 * of one's games as a file.
 */
export type Offer = "company" | "alerts" | "luggage";

export interface ApiRequest {
  method: string;
  /** What comes after "api/", with its query. */
  path: string;
  headers: Record<string, string>;
  body?: string | Blob;
  signal: AbortSignal;
}

export interface ChannelListener {
  opened(): void;
  heard(text: string): void;
  /** It has broken, or could not be opened. Nothing is heard after that, nor after `close`. */
  lost(): void;
}

/** What a WebSocket is to HTTP. */
export interface Channel {
  send(text: string): void;
  close(): void;
}

export interface Transport {
  /** Rejects when no answer comes. The end keeps the cookie that an answer sets, and sends it back. */
  request(request: ApiRequest): Promise<Response>;
  /** The listener hears nothing until this has returned. */
  connect(path: string, listener: ChannelListener): Channel;
  offers: readonly Offer[];
  /** Whether a move may be shown while it is on its way. Not where closing the tab would lose it. */
  showsAhead: boolean;
}

export let transport: Transport;

/** Once, before anything is drawn. */
export function connectBy(end: Transport): void {
  transport = end;
}

export const isOffered = (offer: Offer) => transport.offers.includes(offer);
