import { effect, type Signal, signal } from "@preact/signals";

function parse<T>(text: string | null, fallback: T, fits: (value: unknown) => boolean): T {
  try {
    const value: unknown = JSON.parse(text ?? "");
    return fits(value) ? (value as T) : fallback;
  } catch {
    return fallback;
  }
}

/** A signal that this browser remembers, and that its other tabs follow. */
export function remembered<T>(
  name: string,
  fallback: T,
  fits = (value: unknown) => typeof value === typeof fallback,
): Signal<T> {
  const key = `marcopolo.${name}`;
  const value = signal(fallback);
  let known = fallback;
  const load = (text: string | null) => {
    known = parse(text, fallback, fits);
    value.value = known;
  };
  try {
    load(localStorage.getItem(key));
  } catch {
    // Storage is forbidden: the value lasts as long as the page.
  }
  addEventListener("storage", (event) => event.key === key && load(event.newValue));
  effect(() => {
    if (value.value === known) return;
    known = value.value;
    try {
      localStorage.setItem(key, JSON.stringify(known));
    } catch {
      // Likewise when it is full.
    }
  });
  return value;
}
