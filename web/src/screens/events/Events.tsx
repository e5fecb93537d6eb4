import "./events.css";
import type { EventListed } from "../../api/answers.generated";
import { myClubs } from "../../api/clubs";
import { myEvents } from "../../api/events";
import { links } from "../../browser/router";
import { t } from "../../i18n/phrases";
import { Described } from "../../ui/controls";
import { useLoad } from "../../ui/load";

const Slip = ({ link, name, line }: { link: string; name: string; line: string }) => (
  <li>
    <a class="event-slip paper" href={link}>
      <Described name={<bdi>{name}</bdi>} line={line} />
    </a>
  </li>
);

export function EventSlip({ event: { id, name, closed, members, rounds } }: { event: EventListed }) {
  const state = closed ? t.events.closed() : rounds ? t.events.rounds({ n: rounds }) : t.events.gathering();
  return <Slip link={links.event(id)} name={name} line={`${t.events.members({ n: members })} · ${state}`} />;
}

/** The player's clubs and events, for the home page. A club's past events are on its own page. */
export function Events() {
  const { value: clubs = [] } = useLoad(myClubs);
  const events = useLoad(myEvents).value?.filter(({ closed, in_club }) => !(closed && in_club)) ?? [];
  return clubs.length + events.length > 0 ? (
    <section class="home-games">
      <h2 class="ruled">{clubs.length > 0 ? t.clubs.yours() : t.events.events()}</h2>
      <ul>
        {clubs.map(({ id, name, members }) => (
          <Slip key={id} link={links.club(id)} name={name} line={t.clubs.members({ n: members })} />
        ))}
        {events.map((event) => (
          <EventSlip key={event.id} event={event} />
        ))}
      </ul>
    </section>
  ) : null;
}
