import { useState } from "preact/hooks";
import type { Bot, EventMember } from "../../api/answers.generated";
import { t } from "../../i18n/phrases";
import { Ladder } from "../../parts/seating/Ladder";
import { Picker, TaskButton } from "../../ui/controls";
import { Sheet } from "../../ui/Sheet";
import { NewLink } from "./NewLink";
import { type RunningSeat, runningPlaces } from "./Round";
import type { EventProps } from "./You";

interface MemberProps extends EventProps {
  member: EventMember;
  onClose(): void;
}

/** What can be done for a seat in a running game. */
function SeatDeeds({ event, actions, member, place, onClose }: MemberProps & { place: RunningSeat }) {
  const [bot, setBot] = useState<Bot>("merchant");
  const { round, seat } = place;
  const { tables = [], replaced = [] } = event.rounds[round - 1] ?? {};
  const seated = [...replaced, ...tables.flatMap(({ seats }) => seats.map((each) => each.member))];
  const free = event.members.filter(({ number }) => !seated.includes(number));
  const replace = (by: { bot: Bot } | { substitute: number }) =>
    actions.replace({ member: member.number, round, ...by }).then(onClose);
  return (
    <>
      {!seat.connected && (
        <>
          <p>{free.length > 0 ? t.events.substituteLine() : t.events.noSubstitute()}</p>
          {free.map(({ number, name }) => (
            <TaskButton key={number} class="ghost" task={() => replace({ substitute: number })}>
              <span>{t.events.substitute({ who: <bdi>{name}</bdi> })}</span>
            </TaskButton>
          ))}
        </>
      )}
      {!seat.bot && (
        <>
          <p>{t.events.toBotLine()}</p>
          <Ladder value={bot} onPick={setBot} />
          <TaskButton class="ghost" task={() => replace({ bot })}>
            {t.events.toBot()}
          </TaskButton>
        </>
      )}
    </>
  );
}

export function MemberSheet(props: MemberProps) {
  const { event, actions, member, onClose } = props;
  const [round, setRound] = useState(0);
  const places = runningPlaces(event, member.number);
  const place = places.find((each) => each.round === round) ?? places[0];
  return (
    <Sheet title={<bdi>{member.name}</bdi>} shape="small" onClose={onClose}>
      <div class="event-deeds">
        <TaskButton class="ghost" task={() => actions.rest(member.number, !member.resting).then(onClose)}>
          {member.resting ? t.events.seatAgain() : t.events.leaveOut()}
        </TaskButton>
        {member.removable && (
          <TaskButton class="ghost" task={() => actions.remove(member.number).then(onClose)}>
            {t.events.remove()}
          </TaskButton>
        )}
        {places.some(({ seat }) => seat.connected) ? (
          <p>{t.events.isThere()}</p>
        ) : (
          <NewLink
            roster={event.club ? { kind: "club", id: event.club.id } : { kind: "event", id: event.id }}
            member={member}
          />
        )}
        {place && places.length > 1 && (
          <Picker
            label={t.events.whichRound()}
            among={places.map((each) => each.round)}
            value={place.round}
            onPick={setRound}
          >
            {(n) => t.events.roundShort({ n })}
          </Picker>
        )}
        {place && <SeatDeeds {...props} place={place} />}
      </div>
    </Sheet>
  );
}
