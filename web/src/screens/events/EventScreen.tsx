import { CsvButton } from "./Ranks";
import { Invitation, RosterScreen, Unloaded } from "./RosterScreen";
import "./events.css";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { EventView } from "../../api/answers.generated";
import { eventActions, eventSocket, getEvent, resultsOf } from "../../api/events";
import { links } from "../../browser/router";
import { t } from "../../i18n/phrases";
import { optionsText } from "../../parts/seating/options";
import { Changes } from "./Changes";
import { Organiser } from "./Organiser";
import { Projector } from "./Projector";
import { currentRound, Round } from "./Round";
import { Standings } from "./Standings";
import { You } from "./You";

/** Only where no socket gets through. */
const REFRESH_MS = 10_000;

/** The event, kept up to date. What is shown is not undone by an answer that was asked for before. */
function useEvent(id: string) {
  const [{ event, own, error }, setState] = useState<{ event?: EventView; own?: EventView; error?: unknown }>(
    {},
  );
  const changes = useRef(0);
  async function refresh() {
    const asked = changes.current;
    await getEvent(id).then(
      (own) => setState(({ event }) => ({ own, event: event && asked !== changes.current ? event : own })),
      (error) => setState((known) => ({ ...known, error })),
    );
  }
  const socket = useMemo(() => {
    function show(event: EventView) {
      changes.current += 1;
      setState(({ own }) => ({ own, event }));
    }
    return eventSocket(id, show, refresh);
  }, [id]);
  useEffect(() => {
    void refresh();
    socket.open();
    const timer = setInterval(() => socket.works || document.hidden || refresh(), REFRESH_MS);
    return () => {
      clearInterval(timer);
      socket.close();
    };
  }, [id]);
  const actions = eventActions(id, (event) => {
    changes.current += 1;
    setState({ event, own: event });
    socket.open(); // it tells the latest at once, in case this answer has been overtaken
  });
  // The socket tells everybody the same, so who is asking comes from the last answer.
  const you = event?.members.find(({ number }) => number === own?.you)?.number ?? null;
  return { event: event && own && { ...event, you, organiser: own.organiser }, error, actions };
}

function Tools({ event }: { event: EventView }) {
  return (
    <p class="button-row">
      <a class="ghost" href={links.projector(event.id)}>
        {t.events.projector()}
      </a>
      {event.members.some(({ results }) => results.length > 0) && (
        <CsvButton name={event.name} get={(language) => resultsOf(event.id, language)} />
      )}
    </p>
  );
}

/** One page for the organiser, the members and the room. */
export function EventScreen({ id, projector }: { id: string; projector: boolean }) {
  const { event, error, actions } = useEvent(id);
  if (!event) return <Unloaded missing={t.events.missing()} error={error} />;
  if (projector) return <Projector event={event} />;
  const { rounds, closed, organiser } = event;
  const invitation = !closed && <Invitation link={links.event(id)} />;
  const current = currentRound(event);
  const round = (n: number) => (
    <Round key={n} event={event} number={n} actions={organiser ? actions : undefined} />
  );
  const numbers = rounds.map((_, index) => index + 1);
  return (
    <RosterScreen name={event.name} error={error}>
      <p class="event-rules footnote">
        {closed && <b>{t.events.closed()} </b>}
        {optionsText(event.settings)}
      </p>
      {event.club && (
        <p class="event-rules event-fixture">
          <a href={links.club(event.club.id)}>{t.clubs.partOf({ name: <bdi>{event.club.name}</bdi> })}</a>
        </p>
      )}
      {!organiser && <You event={event} actions={actions} />}
      <div class="event-columns">
        <div>
          {current ? round(current) : !event.club && invitation}
          {organiser && <You event={event} actions={actions} />}
          {organiser && <Organiser event={event} actions={actions} />}
        </div>
        <div>
          <Standings event={event} />
          <Tools event={event} />
          <Changes event={event} />
          {(current > 0 || event.club) && organiser && invitation}
        </div>
      </div>
      {current < rounds.length && (
        <details class="event-earlier">
          <summary>{t.events.later()}</summary>
          {numbers.slice(current).map(round)}
        </details>
      )}
      {current > 1 && (
        <details class="event-earlier">
          <summary>{t.events.earlier()}</summary>
          {numbers.slice(0, current - 1).map(round)}
        </details>
      )}
    </RosterScreen>
  );
}
