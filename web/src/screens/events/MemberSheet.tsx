import { useState } from "preact/hooks";
import type { EventMember, EventTable } from "../../api/answers.generated";
import type { Bot } from "../../api/table";
import { links } from "../../browser/router";
import { t } from "../../i18n/phrases";
import { Ladder } from "../../parts/seating/Ladder";
import { Share } from "../../parts/seating/Share";
import { TaskButton } from "../../ui/controls";
import { Sheet } from "../../ui/Sheet";
import { tableOf } from "./Round";
import type { EventProps } from "./You";

interface MemberProps extends EventProps {
  member: EventMember;
  onClose(): void;
}

/** What can be done for a seat in a running game. */
function SeatDeeds({ event, actions, member, table, onClose }: MemberProps & { table: EventTable }) {
  const [link, setLink] = useState("");
  const [bot, setBot] = useState<Bot>("merchant");
  const { number, name } = member;
  const seat = table.seats.find((each) => each.member === number);
  const free = event.members.filter(
    (other) => !tableOf(event, other.number) && !event.rounds.at(-1)?.replaced.includes(other.number),
  );
  if (link) {
    return (
      <>
        <p>{t.menu.reissued({ who: <bdi>{name}</bdi> })}</p>
        <Share link={links.rejoin(table.id, link)} label={t.menu.reissueFor({ who: name })} />
      </>
    );
  }
  return (
    <>
      {seat?.connected ? (
        <p>{t.events.isThere()}</p>
      ) : (
        <>
          <p>{t.events.reissueLine()}</p>
          <TaskButton class="ghost" task={() => actions.reissue(number).then(setLink)}>
            {t.events.reissue()}
          </TaskButton>
          <p>{free.length > 0 ? t.events.substituteLine() : t.events.noSubstitute()}</p>
          {free.map((other) => (
            <TaskButton
              key={other.number}
              class="ghost"
              task={() => actions.replace(number, { substitute: other.number }).then(onClose)}
            >
              <span>{t.events.substitute({ who: <bdi>{other.name}</bdi> })}</span>
            </TaskButton>
          ))}
        </>
      )}
      {!seat?.bot && (
        <>
          <p>{t.events.toBotLine()}</p>
          <Ladder value={bot} onPick={setBot} />
          <TaskButton class="ghost" task={() => actions.replace(number, { bot }).then(onClose)}>
            {t.events.toBot()}
          </TaskButton>
        </>
      )}
    </>
  );
}

export function MemberSheet(props: MemberProps) {
  const { event, actions, member, onClose } = props;
  const table = tableOf(event, member.number);
  return (
    <Sheet title={<bdi>{member.name}</bdi>} shape="small" onClose={onClose}>
      <div class="event-deeds">
        {table && !table.over && <SeatDeeds {...props} table={table} />}
        <TaskButton class="ghost" task={() => actions.rest(member.number, !member.resting).then(onClose)}>
          {member.resting ? t.events.seatAgain() : t.events.leaveOut()}
        </TaskButton>
        {member.removable && (
          <TaskButton class="ghost" task={() => actions.remove(member.number).then(onClose)}>
            {t.events.remove()}
          </TaskButton>
        )}
      </div>
    </Sheet>
  );
}
