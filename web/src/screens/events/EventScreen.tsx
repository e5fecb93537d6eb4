import { saveFile } from "../../browser/files";
import { chosenLanguage } from "../../i18n/language";
import { TaskButton } from "../../ui/controls";
import "./events.css";
import { useEffect, useRef, useState } from "preact/hooks";
import type { EventView } from "../../api/answers.generated";
import { eventActions, getEvent, resultsOf } from "../../api/events";
import { ApiError } from "../../api/request";
import { links } from "../../browser/router";
import { t } from "../../i18n/phrases";
import { optionsText } from "../../parts/seating/options";
import { Share } from "../../parts/seating/Share";
import { errorText } from "../../ui/errors";
import { Glyph } from "../../ui/Glyph";
import { Failure, Loading, Screen } from "../../ui/Screen";
import { Organiser } from "./Organiser";
import { Round } from "./Round";
import { Standings } from "./Standings";
import { You } from "./You";

const REFRESH_MS = 3_000;

/** The event, kept up to date. What an action shows is not undone by an answer that was asked for before. */
function useEvent(id: string) {
  const [state, setState] = useState<{ event?: EventView; error?: unknown }>({});
  const changes = useRef(0);
  useEffect(() => {
    let [timer, left] = [0, false];
    async function refresh(first = false) {
      const asked = changes.current;
      if (first || !document.hidden) {
        await getEvent(id).then(
          (event) => asked === changes.current && setState({ event }),
          (error) => setState(({ event }) => ({ event, error })),
        );
      }
      if (!left) timer = setTimeout(() => refresh(), REFRESH_MS);
    }
    void refresh(true);
    return () => {
      left = true;
      clearTimeout(timer);
    };
  }, [id]);
  const actions = eventActions(id, (event) => {
    changes.current += 1;
    setState({ event });
  });
  return { ...state, actions };
}

function Tools({ event }: { event: EventView }) {
  return (
    <p class="button-row">
      <a class="ghost" href={links.projector(event.id)}>
        {t.events.projector()}
      </a>
      {event.members.some(({ results }) => results.length > 0) && (
        <TaskButton
          class="ghost"
          task={async () => saveFile(await resultsOf(event.id, chosenLanguage.value), `${event.name}.csv`)}
        >
          <Glyph name="download" /> {t.events.export()}
        </TaskButton>
      )}
    </p>
  );
}

/** One page for the organiser, the members and the room. On a `projector` it is large, and has no controls. */
export function EventScreen({ id, projector }: { id: string; projector: boolean }) {
  const { event, error, actions } = useEvent(id);
  if (!event && error instanceof ApiError && error.code === "not_found") {
    return (
      <Screen title={t.events.missing()} narrow>
        <p role="alert">{t.events.missingLine()}</p>
      </Screen>
    );
  }
  if (!event) return error ? <Failure error={error} /> : <Loading />;
  const { rounds, closed } = event;
  const invitation = !closed && (
    <section class="event-invitation">
      <h2 class="ruled">{t.events.invitation()}</h2>
      <Share link={links.event(id)} label={t.events.invitation()} />
    </section>
  );
  return (
    <div class={projector ? "event event-projector" : "event"} data-crowded={event.members.length > 12}>
      <Screen title={event.name}>
        {error !== undefined && (
          <p role="alert" class="lobby-notice">
            {errorText(error)}
          </p>
        )}
        <p class="event-rules footnote">
          {closed && <b>{t.events.closed()} </b>}
          {optionsText(event.settings)}
        </p>
        {!projector && !event.organiser && <You event={event} actions={actions} />}
        <div class="event-columns">
          <div>
            {rounds.length > 0 ? <Round event={event} number={rounds.length} /> : invitation}
            {!projector && event.organiser && <You event={event} actions={actions} />}
            {!projector && event.organiser && <Organiser event={event} actions={actions} />}
          </div>
          <div>
            <Standings event={event} />
            {!projector && <Tools event={event} />}
            {!projector && rounds.length > 0 && event.organiser && invitation}
          </div>
        </div>
        {!projector && rounds.length > 1 && (
          <details class="event-earlier">
            <summary>{t.events.earlier()}</summary>
            {rounds.slice(1).map((_, index) => (
              <Round key={index} event={event} number={index + 1} />
            ))}
          </details>
        )}
      </Screen>
      {projector && (
        <a class="ghost event-leave" href={links.event(id)}>
          {t.events.back()}
        </a>
      )}
    </div>
  );
}
