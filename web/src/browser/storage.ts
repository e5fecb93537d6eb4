import { effect, type Signal, signal } from "@preact/signals";

function parse<T>(text: string | null, fallback: T, fits: (value: unknown) => boolean): T {
  try {
    const value: unknown = JSON.parse(text ?? "");
    return fits(value) ? (value as T) : fallback;
  } catch {
    return fallback;
  }
}

/** False where the browser blocks a site's data, as it does when all cookies are refused, or has no room left. */
export function canRemember(): boolean {
  try {
    localStorage.setItem("marcopolo.probe", "1");
    localStorage.removeItem("marcopolo.probe");
    return true;
  } catch {
    return false;
  }
}

const keyOf = (name: string) => `marcopolo.${name}`;

/** Null where storage is forbidden, too. */
export function storedText(name: string): string | null {
  try {
    return localStorage.getItem(keyOf(name));
  } catch {
    return null;
  }
}

export const unstore = (name: string) => localStorage.removeItem(keyOf(name));

/** All that this browser remembers, as the text of each by its key. */
export function allSettings(): Record<string, string> {
  try {
    return Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith(keyOf(""))));
  } catch {
    return {};
  }
}

/** Those of another browser, where this one has none of its own. */
export function adoptSettings(settings: object): void {
  for (const [key, text] of Object.entries(settings)) {
    if (!key.startsWith(keyOf("")) || !canRemember() || localStorage.getItem(key) !== null) continue;
    localStorage.setItem(key, text);
    // The browser tells only other tabs.
    dispatchEvent(new StorageEvent("storage", { key, newValue: text }));
  }
}

/** A signal that this browser remembers, and that its other tabs follow. */
export function remembered<T>(
  name: string,
  fallback: T,
  fits = (value: unknown) => typeof value === typeof fallback,
): Signal<T> {
  const key = keyOf(name);
  const value = signal(fallback);
  let known = fallback;
  const load = (text: string | null) => {
    known = parse(text, fallback, fits);
    value.value = known;
  };
  load(storedText(name));
  // A page that Back brings out of the browser's cache has missed what other tabs stored meanwhile.
  addEventListener("pageshow", (event) => event.persisted && canRemember() && load(storedText(name)));
  addEventListener("storage", (event) => event.key === key && load(event.newValue));
  effect(() => {
    if (value.value === known) return;
    known = value.value;
    try {
      localStorage.setItem(key, JSON.stringify(known));
    } catch {
      // Storage is forbidden or full: the value lasts as long as the page.
    }
  });
  return value;
}
