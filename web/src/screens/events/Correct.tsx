import { useState } from "preact/hooks";
import type { EventTable } from "../../api/answers.generated";
import type { EventActions } from "../../api/events";
import { botName } from "../../i18n/names";
import { t } from "../../i18n/phrases";
import { Toggle } from "../../ui/controls";
import { attempt } from "../../ui/load";
import { Sheet } from "../../ui/Sheet";

const LONGEST_REASON = 200;
const MOST_VP = 999;

interface CorrectProps {
  round: number;
  table: EventTable;
  actions: EventActions;
}

function Form({ round, table, actions, onClose }: CorrectProps & { onClose(): void }) {
  const [scores, setScores] = useState(table.seats.map(({ score }) => String(score)));
  const [counts, setCounts] = useState(table.seats.map((seat) => seat.counts));
  const [reason, setReason] = useState("");
  function submit(event: Event): void {
    event.preventDefault();
    const result = { round, table: table.number, scores: scores.map(Number), counts, reason };
    void attempt(actions.correct(result).then(onClose));
  }
  return (
    <Sheet title={t.events.correctTitle({ round, table: table.number })} shape="small" onClose={onClose}>
      <form class="event-deeds" onSubmit={submit}>
        <p>{t.events.correctLine()}</p>
        {table.seats.map(({ seat, name, bot, member }, at) => (
          <fieldset key={seat} class="event-correction">
            <label>
              <bdi>{name || (bot && botName(bot))}</bdi>
              <input
                class="quill"
                type="number"
                required
                min={-MOST_VP}
                max={MOST_VP}
                value={scores[at]}
                onInput={(event) => setScores(scores.with(at, event.currentTarget.value))}
              />
            </label>
            {member !== null && (
              <Toggle
                name={t.events.counts()}
                on={counts[at] ?? false}
                onFlip={(on) => setCounts(counts.with(at, on))}
              />
            )}
          </fieldset>
        ))}
        <input
          class="quill"
          aria-label={t.events.reason()}
          placeholder={t.events.reason()}
          maxLength={LONGEST_REASON}
          value={reason}
          onInput={(event) => setReason(event.currentTarget.value)}
        />
        <button type="submit" class="primary" disabled={!reason.trim()}>
          {t.events.correctVerb()}
        </button>
      </form>
    </Sheet>
  );
}

/** The organiser's way to change what a finished game counts as. */
export function Correct(props: CorrectProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="ghost" onClick={() => setOpen(true)}>
        {t.events.correct()}
      </button>
      {isOpen && <Form {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
