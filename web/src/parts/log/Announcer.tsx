import { useEffect, useRef } from "preact/hooks";
import type { Happening, Position } from "../../api/answers.generated";
import { useSeatName } from "../sitters";
import { roundName } from "./Log";
import { clausesOf } from "./passages";
import { sentenceOf, spoken } from "./sentences";

const LINES_KEPT = 30;

/** Tells screen readers what each new list of events did. Lines are added, so that none cuts another short. */
export function Announcer({ events, cards }: { events: readonly Happening[]; cards: Position["cards"] }) {
  const region = useRef<HTMLDivElement>(null);
  const voice = spoken(cards, useSeatName());
  useEffect(() => {
    const rounds = events.flatMap((event) => (event.type === "round" ? `${roundName(event.round)}. ` : []));
    const textContent = [...rounds, ...sentenceOf(clausesOf(events), voice)].join("");
    if (!textContent || !region.current) return;
    region.current.append(Object.assign(document.createElement("p"), { textContent }));
    if (region.current.childElementCount > LINES_KEPT) region.current.firstElementChild?.remove();
  }, [events]);
  return <div ref={region} class="unseen" role="log" aria-relevant="additions" />;
}
