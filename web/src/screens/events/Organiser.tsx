import { useState } from "preact/hooks";
import type { Bot } from "../../api/table";
import { Ladder } from "../../parts/seating/Ladder";
import { Confirm } from "../../ui/Confirm";
import { Picker, TaskButton, Toggle } from "../../ui/controls";
import { words as setup } from "../setup/words";
import { MOST_ROUNDS } from "./limits";
import { MemberSheet } from "./MemberSheet";
import { words } from "./words";
import type { EventProps } from "./You";

function NextRound({ event, actions }: EventProps) {
  const [size, setSize] = useState<3 | 4>(4);
  const [duplicate, setDuplicate] = useState(event.rounds.at(-1)?.duplicate ?? false);
  const [filled, setFilled] = useState(false);
  const [bot, setBot] = useState<Bot>("merchant");
  const number = event.rounds.length + 1;
  const present = event.members.filter(({ resting }) => !resting).length;
  const fits = filled ? present > 0 : present >= 3 && present !== 5;
  if (number > MOST_ROUNDS) return <p>{words.lastRound({ n: MOST_ROUNDS })}</p>;
  return (
    <>
      <Picker label={setup.playerCount()} among={[4, 3] as const} value={size} onPick={setSize}>
        {(n) => words.tablesOf({ n })}
      </Picker>
      <Toggle name={words.duplicate()} line={words.duplicateLine()} on={duplicate} onFlip={setDuplicate} />
      <Toggle name={words.fill()} line={words.fillLine()} on={filled} onFlip={setFilled} />
      {filled && <Ladder value={bot} onPick={setBot} />}
      <p class="footnote">{fits || !present ? words.present({ n: present }) : words.noFit({ n: present })}</p>
      <TaskButton
        task={() => actions.start({ number, size, duplicate, bot: filled ? bot : null })}
        disabled={!fits}
      >
        {words.start({ n: number })}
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
      <h2 class="ruled">{words.organiser()}</h2>
      {event.playing ? <p>{words.waitForTables()}</p> : <NextRound event={event} actions={actions} />}
      {event.members.length > 0 && <p class="footnote">{words.pickMember()}</p>}
      <p class="event-members">
        {event.members
          .toSorted((one, other) => one.name.localeCompare(other.name))
          .map(({ number, name, resting }) => (
            <button key={number} type="button" class="ghost" onClick={() => setChosen(number)}>
              <bdi>{name}</bdi> {resting && <small>{words.resting()}</small>}
            </button>
          ))}
      </p>
      {!event.closed && (
        <button type="button" class="ghost event-close" onClick={() => setClosing(true)}>
          {words.close()}
        </button>
      )}
      {member && <MemberSheet event={event} actions={actions} member={member} onClose={() => setChosen(0)} />}
      {closing && (
        <Confirm
          title={words.close()}
          verb={words.closeVerb()}
          task={actions.close}
          onClose={() => setClosing(false)}
        >
          {words.closeLine()} {event.playing && words.closeRunning()}
        </Confirm>
      )}
    </section>
  );
}
