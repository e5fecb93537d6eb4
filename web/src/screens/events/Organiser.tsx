import { useState } from "preact/hooks";
import { t } from "../../i18n/phrases";
import { Confirm } from "../../ui/Confirm";
import { MemberSheet } from "./MemberSheet";
import { MemberButtons } from "./Members";
import { NextRound } from "./NextRound";
import type { EventProps } from "./You";

/** Offered for the latest rounds, as far back as nobody has moved. */
function TakeBack({ event, actions }: EventProps) {
  const [asked, setAsked] = useState(0);
  const [first, last] = [event.rounds.findLastIndex(({ begun }) => begun) + 2, event.rounds.length];
  const name = (from: number) =>
    from < last ? t.events.takeBackSeveral({ first: from, last }) : t.events.takeBack({ n: from });
  return (
    <>
      {first <= last && (
        <button type="button" class="ghost" onClick={() => setAsked(first)}>
          {name(first)}
        </button>
      )}
      {asked > 0 && (
        <Confirm
          title={name(asked)}
          verb={t.events.takeBackVerb()}
          task={() => actions.takeBack(asked)}
          onClose={() => setAsked(0)}
        >
          {t.events.takeBackLine()}
        </Confirm>
      )}
    </>
  );
}

/** The organiser's controls: the next round, each member, and the end. */
export function Organiser({ event, actions }: EventProps) {
  const [chosen, setChosen] = useState(0);
  const [closing, setClosing] = useState(false);
  const member = event.members.find(({ number }) => number === chosen);
  if (event.closed) return null;
  return (
    <section>
      <h2 class="ruled">{t.events.organiser()}</h2>
      {event.playing ? <p>{t.events.waitForTables()}</p> : <NextRound event={event} actions={actions} />}
      <TakeBack event={event} actions={actions} />
      {event.members.length > 0 && <p class="footnote">{t.events.pickMember()}</p>}
      <MemberButtons members={event.members} onPick={setChosen} />
      <button type="button" class="ghost event-close" onClick={() => setClosing(true)}>
        {t.events.close()}
      </button>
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
