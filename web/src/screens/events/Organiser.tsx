import { useState } from "preact/hooks";
import type { Bot } from "../../api/table";
import { t } from "../../i18n/phrases";
import { Ladder } from "../../parts/seating/Ladder";
import { Confirm } from "../../ui/Confirm";
import { Picker, TaskButton, Toggle } from "../../ui/controls";
import { MOST_ROUNDS } from "./limits";
import { MemberSheet } from "./MemberSheet";
import type { EventProps } from "./You";

function NextRound({ event, actions }: EventProps) {
  const [size, setSize] = useState<3 | 4>(4);
  const [duplicate, setDuplicate] = useState(event.rounds.at(-1)?.duplicate ?? false);
  const [filled, setFilled] = useState(false);
  const [bot, setBot] = useState<Bot>("merchant");
  const number = event.rounds.length + 1;
  const present = event.members.filter(({ resting }) => !resting).length;
  const fits = filled ? present > 0 : present >= 3 && present !== 5;
  if (number > MOST_ROUNDS) return <p>{t.events.lastRound({ n: MOST_ROUNDS })}</p>;
  return (
    <>
      <Picker label={t.setup.playerCount()} among={[4, 3] as const} value={size} onPick={setSize}>
        {(n) => t.events.tablesOf({ n })}
      </Picker>
      <Toggle
        name={t.events.duplicate()}
        line={t.events.duplicateLine()}
        on={duplicate}
        onFlip={setDuplicate}
      />
      <Toggle name={t.events.fill()} line={t.events.fillLine()} on={filled} onFlip={setFilled} />
      {filled && <Ladder value={bot} onPick={setBot} />}
      <p class="footnote">
        {fits || !present ? t.events.present({ n: present }) : t.events.noFit({ n: present })}
      </p>
      <TaskButton
        task={() => actions.start({ number, size, duplicate, bot: filled ? bot : null })}
        disabled={!fits}
      >
        {t.events.start({ n: number })}
      </TaskButton>
    </>
  );
}

/** The organiser's controls: the next round, each member, and the end. */
export function Organiser({ event, actions }: EventProps) {
  const [chosen, setChosen] = useState(0);
  const [closing, setClosing] = useState(false);
  const member = event.members.find(({ number }) => number === chosen);
  if (event.closed && !event.playing) return null;
  return (
    <section>
      <h2 class="ruled">{t.events.organiser()}</h2>
      {event.playing ? <p>{t.events.waitForTables()}</p> : <NextRound event={event} actions={actions} />}
      {event.members.length > 0 && <p class="footnote">{t.events.pickMember()}</p>}
      <p class="event-members">
        {event.members
          .toSorted((one, other) => one.name.localeCompare(other.name))
          .map(({ number, name, resting }) => (
            <button key={number} type="button" class="ghost" onClick={() => setChosen(number)}>
              <bdi>{name}</bdi> {resting && <small>{t.events.resting()}</small>}
            </button>
          ))}
      </p>
      {!event.closed && (
        <button type="button" class="ghost event-close" onClick={() => setClosing(true)}>
          {t.events.close()}
        </button>
      )}
      {member && <MemberSheet event={event} actions={actions} member={member} onClose={() => setChosen(0)} />}
      {closing && (
        <Confirm
          title={t.events.close()}
          verb={t.events.closeVerb()}
          task={actions.close}
          onClose={() => setClosing(false)}
        >
          {t.events.closeLine()} {event.playing && t.events.closeRunning()}
        </Confirm>
      )}
    </section>
  );
}
