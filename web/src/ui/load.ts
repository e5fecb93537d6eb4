import { useEffect, useState } from "preact/hooks";
import { Interrupted } from "../api/live";
import { isUnanswered } from "../api/request";
import { errorText } from "./errors";
import { tell, withdraw } from "./Toasts";

/** Asks when the component appears, and again whenever `again` changes. A failure keeps the last value. */
export function useLoad<T>(ask: (signal: AbortSignal) => Promise<T>, again?: unknown) {
  const [state, setState] = useState<{ value?: T; error?: unknown }>({});
  useEffect(() => {
    const asking = new AbortController();
    setState((known) => (known.error && known.value === undefined ? {} : known));
    ask(asking.signal).then(
      (value) => asking.signal.aborted || setState({ value }),
      (error) => asking.signal.aborted || setState(({ value }) => ({ value, error })),
    );
    return () => asking.abort();
  }, [again]);
  return state;
}

/** What was last said of a server that did not answer. It is no longer true once something works. */
let unanswered: string | undefined;

/** The result, or null once the player has been told what went wrong. */
export const attempt = <T>(work: Promise<T>): Promise<T | null> =>
  work.then(
    (result) => {
      withdraw(({ text }) => text === unanswered);
      return result;
    },
    (error) => {
      if (isUnanswered(error)) unanswered = errorText(error);
      // The "Offline" banner tells of an interruption.
      if (!(error instanceof Interrupted)) tell(errorText(error), "error");
      return null;
    },
  );
