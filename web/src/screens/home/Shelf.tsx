/** The home page's lists of games and of analyses. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/phrases";
import { Confirm } from "../../ui/Confirm";
import { Glyph } from "../../ui/Glyph";

interface ShelfProps {
  name: string;
  title: string;
  /** The words of a button that shows more, where there is more. */
  more?: string | false;
  onMore?(): void;
  children: ComponentChildren[];
}

export const Shelf = ({ name, title, more, onMore, children }: ShelfProps) =>
  children.length > 0 && (
    <>
      <section class="home-games" data-shelf={name}>
        <h2 class="ruled">{title}</h2>
        <ul>{children}</ul>
      </section>
      {more && (
        <button type="button" class="ghost" onClick={onMore}>
          {more}
        </button>
      )}
    </>
  );

interface SlipProps {
  title: ComponentChildren;
  line: string;
  /** What it is part of. */
  source?: ComponentChildren;
  isDue?: boolean;
  /** An `li` for each. */
  seats: ComponentChildren;
  deletion: { name: string; title: string; line: string; onAsk?(): void; task(): Promise<unknown> };
  /** The ways in. */
  children: ComponentChildren;
}

export function Slip({ title, line, source, isDue, seats, deletion, children }: SlipProps) {
  const [isAsking, setAsking] = useState(false);
  function ask() {
    setAsking(true);
    deletion.onAsk?.();
  }
  return (
    <li class={`home-game paper ${isDue ? "home-due" : ""}`}>
      <header>
        <h3>{title}</h3>
        <p class="footnote">{line}</p>
      </header>
      {source && <p class="event-fixture">{source}</p>}
      <ul>{seats}</ul>
      <p class="button-row">
        {children}
        <button type="button" class="corner-button" aria-label={deletion.name} onClick={ask}>
          <Glyph name="bin" />
        </button>
      </p>
      {isAsking && (
        <Confirm
          title={deletion.title}
          verb={t.home.delete()}
          task={deletion.task}
          onClose={() => setAsking(false)}
        >
          {deletion.line}
        </Confirm>
      )}
    </li>
  );
}
