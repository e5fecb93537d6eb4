/** How the app stands, where it runs inside this browser. Where a server runs it, none of this is used. */
import { signal } from "@preact/signals";
import type { Stop, Storage } from "./messages";

/** How much of the engine has come, from 0 to 1. Null once it runs. */
export const loaded = signal<number | null>(null);
export const stopped = signal<Stop | null>(null);
export const storage = signal<Storage>("works");
/** The browser has promised not to clear the games by itself. */
export const isPersistent = signal(false);
/** All that the game needs is stored, so it opens with no network. */
export const isOfflineReady = signal(false);
/** The next visit will run a newer version. */
export const isOutdated = signal(false);
