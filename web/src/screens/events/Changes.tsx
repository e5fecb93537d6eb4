import type { ComponentChildren } from "preact";
import type { EventNotice, EventView } from "../../api/answers.generated";
import { t } from "../../i18n/phrases";

const SHOWN = 3;

function sentence({ what, round, table, names, reason }: EventNotice) {
  const [who, other, why] = [names[0], names[1], reason].map((text) => <bdi key={text}>{text}</bdi>);
  const values = { round, table, who, other, reason: why };
  const phrase: (given: typeof values) => ComponentChildren = t.notices[what];
  return phrase(values);
}

/** What the organiser has changed, latest first, for everybody to see. */
export function Changes({ event }: { event: EventView }) {
  const lines = event.notices.map((notice, index) => <li key={index}>{sentence(notice)}</li>).reverse();
  return lines.length > 0 ? (
    <section class="event-notices">
      <h2 class="ruled">{t.events.notices()}</h2>
      <ul>{lines.slice(0, SHOWN)}</ul>
      {lines.length > SHOWN && (
        <details class="event-earlier">
          <summary>{t.events.earlierNotices()}</summary>
          <ul>{lines.slice(SHOWN)}</ul>
        </details>
      )}
    </section>
  ) : null;
}
