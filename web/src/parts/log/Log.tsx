import "./log.css";
import { Fragment } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Happening, Position, Seat } from "../../api/answers.generated";
import { Arrow } from "../../art";
import { t } from "../../i18n/phrases";
import { Glyph } from "../../ui/Glyph";
import { Sheet } from "../../ui/Sheet";
import { useSeatName } from "../sitters";
import { clausesOf, type Passage, sinceLastTurn } from "./passages";
import { glued, noteOf, pictured, sentenceOf } from "./sentences";

interface TaleProps {
  events: readonly Happening[];
  cards: Position["cards"];
  /** Whose turn is being weighed: what it brings the others is left out, and the player needs no naming. */
  subject?: Seat;
}

/** Some events, as a sentence with icons. */
export function Tale({ events, cards, subject }: TaleProps) {
  const voice = pictured(cards, useSeatName());
  const clauses = clausesOf(events).filter(({ deed }) => !subject || deed.seat === subject);
  return <span class="log-text">{glued(sentenceOf(clauses, voice, subject))}</span>;
}

interface LogProps {
  passages: Passage[];
  position: Position;
  /** Makes each passage a way to the position after it. */
  onJump?(moves: number): void;
}

export const roundName = (round: number) => (round ? t.log.round({ n: round }) : t.log.setUp());

interface PassagesProps extends LogProps {
  /** The round of the passage before the first. */
  before?: number;
  /** The place of the passage on show, among those that tell something. */
  current?: number;
}

const tells = ({ clauses, note }: Passage) => clauses.length > 0 || note;

/** Kept scrolled to the passage on show, or else to its end. */
function Passages({ passages, position, onJump, before, current }: PassagesProps) {
  const voice = pictured(position.cards, useSeatName());
  const told = passages.filter(tells);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const pane = list.current?.parentElement as HTMLElement;
    // A sheet has no size until it is open, and a card beside the log takes room from it.
    const sizes = new ResizeObserver(() => {
      if (current === undefined) pane.scrollTo(0, pane.scrollHeight);
      else pane.querySelector('[aria-current="true"]')?.scrollIntoView({ block: "center" });
    });
    sizes.observe(pane);
    return () => sizes.disconnect();
  }, [told.length, told.at(-1)?.moves]);
  return (
    <div ref={list} class="log-text log-passages">
      {told.length === 0 && <p>{t.log.nothing()}</p>}
      {told.map(({ round, seat, isTurn, moves, clauses, note }, index) => (
        <Fragment key={index}>
          {round !== (told[index - 1]?.round ?? before) && <h3 class="ruled">{roundName(round)}</h3>}
          <p class={`s${seat} ${isTurn ? "log-turn" : ""}`} aria-current={index === current}>
            <span>{glued(note ? noteOf(note, voice) : sentenceOf(clauses, voice))}</span>
            {onJump && (
              <button
                type="button"
                class="corner-button"
                aria-label={t.log.goTo({ n: moves })}
                onClick={() => onJump(moves)}
              >
                <Glyph name="forward" />
              </button>
            )}
          </p>
        </Fragment>
      ))}
    </div>
  );
}

/** The latest news, with the way to the whole log. `whole` is what that shows, if it goes further. */
export function Log({ passages, whole = passages, position, onJump }: LogProps & { whole?: Passage[] }) {
  const [open, setOpen] = useState(false);
  const recent = sinceLastTurn(passages, position.viewer);
  const title = position.viewer ? t.log.since() : t.log.latest();
  const jump = (moves: number) => {
    setOpen(false);
    onJump?.(moves);
  };
  return (
    <section class="log-box">
      <header>
        <h2>{title}</h2>
        <button type="button" onClick={() => setOpen(true)}>
          {t.log.journal()} <Arrow />
        </button>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section class="log-scroll" tabIndex={0} aria-label={title}>
        <Passages passages={recent} position={position} before={passages.at(-recent.length - 1)?.round} />
      </section>
      {open && (
        <Sheet title={t.log.journal()} onClose={() => setOpen(false)}>
          <Passages
            passages={whole}
            position={position}
            onJump={onJump && jump}
            current={whole === passages ? undefined : passages.filter(tells).length - 1}
          />
        </Sheet>
      )}
    </section>
  );
}
