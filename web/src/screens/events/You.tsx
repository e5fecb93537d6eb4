import { useState } from "preact/hooks";
import type { EventView } from "../../api/answers.generated";
import type { EventActions } from "../../api/events";
import { links } from "../../browser/router";
import { settings } from "../../browser/settings";
import { t } from "../../i18n/phrases";
import { NameField } from "../../parts/seating/NameField";
import { TaskButton } from "../../ui/controls";
import { attempt } from "../../ui/load";
import { runningPlaces } from "./Round";

export interface EventProps {
  event: EventView;
  actions: EventActions;
}

function Join({ event, actions }: EventProps) {
  const [name, setName] = useState(settings.name.peek());
  function join(submit: Event): void {
    submit.preventDefault();
    settings.name.value = name;
    void attempt(actions.join(name));
  }
  return (
    <form class="event-you" onSubmit={join}>
      <p>{event.organiser ? t.events.joinToo() : t.events.joinLine()}</p>
      <NameField label={t.events.yourName()} value={name} onChange={setName} />
      <button type="submit" class={event.organiser ? "ghost" : "primary"} disabled={!name.trim()}>
        {t.events.join()}
      </button>
    </form>
  );
}

/** A member's way to their table, or a newcomer's into the event. */
export function You({ event, actions }: EventProps) {
  const member = event.members.find(({ number }) => number === event.you);
  if (!member) return event.closed ? null : <Join event={event} actions={actions} />;
  const who = <bdi>{member.name}</bdi>;
  const table = runningPlaces(event, member.number)[0]?.table;
  if (table) {
    return (
      <div class="event-you">
        <p role="status">{t.events.youSit({ who, n: table.number })}</p>
        <a class="primary" href={links.table(table.id)}>
          {t.events.toTable()}
        </a>
      </div>
    );
  }
  return event.closed ? null : (
    <div class="event-you">
      <p role="status">{member.resting ? t.events.youRest({ who }) : t.events.youWait({ who })}</p>
      <TaskButton class="ghost" task={() => actions.rest(member.number, !member.resting)}>
        {member.resting ? t.events.comeBack() : t.events.sitOut()}
      </TaskButton>
    </div>
  );
}
