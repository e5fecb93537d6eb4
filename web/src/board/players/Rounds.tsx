import "./players.css";
import { Chip } from "../../art";
import { t } from "../../i18n/phrases";
import { useSeatName } from "../../parts/sitters";
import { useFacts } from "../scene";
import { Explained } from "../Thing";

const ROUNDS = [1, 2, 3, 4, 5];

/** The next round's number carries the symbol of whoever would start it. */
export function Rounds() {
  const { round, next } = useFacts(({ position }) => ({
    round: position.round,
    next: position.next_start_player,
  }));
  const note = t.mat.nextStart({ who: useSeatName()(next) });
  return (
    <div class="rounds" data-area="rounds">
      <h2>
        <Explained id="rounds">{t.table.round()}</Explained>
      </h2>
      {ROUNDS.map((n) =>
        n === round + 1 && round > 0 ? (
          <b
            key={n}
            class="next"
            role="img"
            aria-label={note}
            data-explain="next_start"
            data-note={note}
            tabIndex={-1}
          >
            {n}
            <Chip seat={next} />
          </b>
        ) : (
          <b key={n} class={n < round ? "past" : undefined} aria-current={n === round ? "step" : undefined}>
            {n}
          </b>
        ),
      )}
    </div>
  );
}
