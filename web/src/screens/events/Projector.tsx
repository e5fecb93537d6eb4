import { useLayoutEffect, useRef } from "preact/hooks";
import type { EventView } from "../../api/answers.generated";
import { links } from "../../browser/router";
import { t } from "../../i18n/phrases";
import { Share } from "../../parts/seating/Share";
import { Screen } from "../../ui/Screen";
import { currentRound, Round } from "./Round";
import { Standings } from "./Standings";

const SMALLEST_TYPE = 8;
const LARGEST_TYPE = 34;
const ROWS_A_COLUMN = 24;

/** Gives the stage the largest type at which all of it shows. */
function fit(stage: HTMLElement): void {
  const boxes = [stage, ...stage.children];
  const fits = () =>
    boxes.every((box) => box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth + 1);
  let [low, high] = [SMALLEST_TYPE, Math.min(LARGEST_TYPE, innerWidth / 50)];
  while (high - low > 0.25) {
    const size = (low + high) / 2;
    stage.style.setProperty("--type", `${size}px`);
    if (fits()) low = size;
    else high = size;
  }
  stage.style.setProperty("--type", `${low}px`);
}

/** The event for the room: large, on one screenful, and without controls. */
export function Projector({ event }: { event: EventView }) {
  const stage = useRef<HTMLDivElement>(null);
  const refit = () => stage.current && fit(stage.current);
  useLayoutEffect(() => void refit());
  useLayoutEffect(() => {
    // The link's code and the fonts arrive later.
    const sizes = new ResizeObserver(() => requestAnimationFrame(refit));
    for (const part of stage.current?.querySelectorAll(":scope > *, .event-invitation") ?? [])
      sizes.observe(part);
    void document.fonts.ready.then(refit);
    return () => sizes.disconnect();
  }, [event.rounds.length]);
  const { id, name, rounds, closed, members } = event;
  const columns = Math.ceil(members.length / ROWS_A_COLUMN);
  return (
    <div class="event event-projector">
      <Screen title={name}>
        <div class="event-stage" ref={stage} data-started={rounds.length > 0}>
          {rounds.length > 0 && (
            <div style={{ flexGrow: 3 + members.length / 24 }}>
              <Round event={event} number={currentRound(event)} />
            </div>
          )}
          <div style={{ flexGrow: 0.9 + 1.3 * columns }}>
            <Standings event={event} columns={columns} />
          </div>
          {!closed && (
            <div class="event-corner">
              <section class="event-invitation">
                <h2>{t.events.invitation()}</h2>
                <Share link={links.event(id)} label={t.events.invitation()} />
              </section>
            </div>
          )}
        </div>
      </Screen>
      <a class="ghost event-leave" href={links.event(id)}>
        {t.events.back()}
      </a>
    </div>
  );
}
