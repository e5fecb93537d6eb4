import "./events.css";
import { myEvents } from "../../api/events";
import { links } from "../../browser/router";
import { t } from "../../i18n/phrases";
import { Described } from "../../ui/controls";
import { useLoad } from "../../ui/load";

/** The player's events, for the home page. */
export function Events() {
  const { value: events = [] } = useLoad(myEvents);
  return events.length > 0 ? (
    <section class="home-games">
      <h2 class="ruled">{t.events.events()}</h2>
      <ul>
        {events.map(({ id, name, closed, members, rounds }) => {
          const state = closed
            ? t.events.closed()
            : rounds
              ? t.events.round({ n: rounds })
              : t.events.gathering();
          return (
            <li key={id}>
              <a class="event-slip paper" href={links.event(id)}>
                <Described name={<bdi>{name}</bdi>} line={`${t.events.members({ n: members })} · ${state}`} />
              </a>
            </li>
          );
        })}
      </ul>
    </section>
  ) : null;
}
