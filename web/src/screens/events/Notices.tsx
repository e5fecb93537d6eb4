import type { EventNotice, EventView } from "../../api/answers.generated";
import { t } from "../../i18n/phrases";

const SHOWN = 3;

function sentence({ what, round, table, names }: EventNotice) {
  const [who, other] = names.map((name) => <bdi key={name}>{name}</bdi>);
  return t.notices[what]({ round, table, who, other });
}

/** What the organiser has changed, latest first, for everybody to see. */
export function Notices({ event }: { event: EventView }) {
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
