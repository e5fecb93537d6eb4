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
