import "./events.css";
import { myEvents } from "../../api/events";
import { links } from "../../browser/router";
import { Described } from "../../ui/controls";
import { useLoad } from "../../ui/load";
import { words } from "./words";

/** The player's events, for the home page. */
export function Events() {
  const { value: events = [] } = useLoad(myEvents);
  return events.length > 0 ? (
    <section class="home-games">
      <h2 class="ruled">{words.events()}</h2>
      <ul>
        {events.map(({ id, name, closed, members, rounds }) => {
          const state = closed ? words.closed() : rounds ? words.round({ n: rounds }) : words.gathering();
          return (
            <li key={id}>
              <a class="event-slip paper" href={links.event(id)}>
                <Described name={<bdi>{name}</bdi>} line={`${words.members({ n: members })} · ${state}`} />
              </a>
            </li>
          );
        })}
      </ul>
    </section>
  ) : null;
}
