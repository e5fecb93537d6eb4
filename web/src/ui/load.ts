import { useEffect, useState } from "preact/hooks";
import { errorText } from "./errors";
import { tell } from "./Toasts";

/** Asks when the component appears, and again whenever `again` changes. */
export function useLoad<T>(ask: (signal: AbortSignal) => Promise<T>, again?: unknown) {
  const [state, setState] = useState<{ value?: T; error?: unknown }>({});
  useEffect(() => {
    const asking = new AbortController();
    setState((known) => (known.error ? {} : known));
    ask(asking.signal).then(
      (value) => asking.signal.aborted || setState({ value }),
      (error) => asking.signal.aborted || setState({ error }),
    );
    return () => asking.abort();
  }, [again]);
  return state;
}

/** The result, or null once the player has been told what went wrong. */
export const attempt = <T>(work: Promise<T>): Promise<T | null> =>
  work.catch((error) => {
    tell(errorText(error), "error");
    return null;
  });
