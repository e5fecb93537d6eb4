import { useState } from "preact/hooks";
import type { EventView } from "../../api/answers.generated";
import type { EventActions } from "../../api/events";
import { links } from "../../browser/router";
import { settings } from "../../browser/settings";
import { NameField } from "../../parts/seating/NameField";
import { TaskButton } from "../../ui/controls";
import { attempt } from "../../ui/load";
import { tableOf } from "./Round";
import { words } from "./words";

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
      <p>{event.organiser ? words.joinToo() : words.joinLine()}</p>
      <NameField label={words.yourName()} value={name} onChange={setName} />
      <button type="submit" class={event.organiser ? "ghost" : "primary"} disabled={!name.trim()}>
        {words.join()}
      </button>
    </form>
  );
}

/** A member's way to their table, or a newcomer's into the event. */
export function You({ event, actions }: EventProps) {
  const member = event.members.find(({ number }) => number === event.you);
  if (!member) return event.closed ? null : <Join event={event} actions={actions} />;
  const [table, who] = [tableOf(event, member.number), <bdi key="who">{member.name}</bdi>];
  if (table && !table.over) {
    return (
      <div class="event-you">
        <p role="status">{words.youSit({ who, n: table.number })}</p>
        <a class="primary" href={links.table(table.id)}>
          {words.toTable()}
        </a>
      </div>
    );
  }
  return event.closed ? null : (
    <div class="event-you">
      <p role="status">{member.resting ? words.youRest({ who }) : words.youWait({ who })}</p>
      <TaskButton class="ghost" task={() => actions.rest(member.number, !member.resting)}>
        {member.resting ? words.comeBack() : words.sitOut()}
      </TaskButton>
    </div>
  );
}
