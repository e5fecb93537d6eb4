import type { EventView } from "../../api/answers.generated";
import type { EventActions } from "../../api/events";
import { links } from "../../browser/router";
import { t } from "../../i18n/phrases";
import { TaskButton } from "../../ui/controls";
import { Join } from "./Members";
import { runningPlaces } from "./Round";

export interface EventProps {
  event: EventView;
  actions: EventActions;
}

/** A member's way to their table, or a newcomer's into the event. */
export function You({ event, actions }: EventProps) {
  const member = event.members.find(({ number }) => number === event.you);
  if (!member) {
    const line = event.organiser ? t.events.joinToo() : event.club ? t.clubs.joinLine() : t.events.joinLine();
    return event.closed ? null : <Join line={line} isAside={event.organiser} join={actions.join} />;
  }
  const [who, places] = [<bdi key="who">{member.name}</bdi>, runningPlaces(event, member.number)];
  if (places[0]) {
    const several = places.length > 1;
    return (
      <div class="event-you">
        <p role="status">
          {several
            ? t.events.youPlay({ who, n: places.length })
            : t.events.youSit({ who, n: places[0].table.number })}
        </p>
        {places.map(({ round, table }) => (
          <a key={round} class="primary" href={links.table(table.id)}>
            {several ? t.events.round({ n: round }) : t.events.toTable()}
          </a>
        ))}
      </div>
    );
  }
  return event.closed || event.rounds.at(-1)?.seating === "final" ? null : (
    <div class="event-you">
      <p role="status">{member.resting ? t.events.youRest({ who }) : t.events.youWait({ who })}</p>
      <TaskButton class="ghost" task={() => actions.rest(member.number, !member.resting)}>
        {member.resting ? t.events.comeBack() : t.events.sitOut()}
      </TaskButton>
    </div>
  );
}
