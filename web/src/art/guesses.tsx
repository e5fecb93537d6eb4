import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { t } from "../i18n/phrases";

/** The contracts that the program drew at random, where a real table's have not been named. */
export const Guesses = createContext<readonly string[]>([]);

/** Goes on any picture of a contract. */
export const GuessMark = ({ id }: { id: string }) =>
  useContext(Guesses).includes(id) && (
    <b class="guess-mark" role="img" aria-label={t.analysis.drawnAtRandom()}>
      ?
    </b>
  );
