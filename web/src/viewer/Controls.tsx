import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Glyph } from "../ui/Glyph";
import { isCovered } from "../ui/layers";
import type { Cursor } from "./cursor";
import { words } from "./words";

interface ControlsProps {
  cursor: Cursor;
  /** Tells the move on show, where the log is out of sight. */
  caption: ComponentChildren;
  children: ComponentChildren;
}

function useArrows({ stops, last, goTo }: Cursor): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      const keys: Record<string, number> = {
        ArrowLeft: event.shiftKey ? stops.turnBack : stops.back,
        ArrowRight: event.shiftKey ? stops.turnForward : stops.forward,
        Home: 0,
        End: last,
      };
      const target = keys[event.key];
      if (target === undefined || event.altKey || event.metaKey || isCovered.peek()) return;
      event.preventDefault();
      event.stopPropagation();
      goTo(target);
    }
    addEventListener("keydown", onKey, { capture: true });
    return () => removeEventListener("keydown", onKey, { capture: true });
  });
}

/** Step, play and scrub, by pointer or with the arrow keys. */
export function Controls({ cursor, caption, children }: ControlsProps) {
  const { moves, last, stops, playing, goTo, togglePlay } = cursor;
  useArrows(cursor);
  const button = (name: keyof typeof stops) => (
    <button
      type="button"
      class="corner-button"
      data-repeats
      aria-label={words[name]()}
      aria-disabled={stops[name] === moves}
      onClick={() => goTo(stops[name])}
    >
      <Glyph name={name} />
    </button>
  );
  const where = words.move({ n: moves, last });
  return (
    <div class="viewer-controls">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a very long turn scrolls */}
      <p key={moves} class="viewer-caption" tabIndex={0}>
        {caption}
      </p>
      <span class="viewer-steps">
        {button("turnBack")}
        {button("back")}
        <button
          type="button"
          class="corner-button"
          aria-label={playing ? words.pause() : words.play()}
          onClick={togglePlay}
        >
          <Glyph name={playing ? "pause" : "play"} />
        </button>
        {button("forward")}
        {button("turnForward")}
      </span>
      <input
        type="range"
        max={last}
        value={moves}
        aria-label={words.scrub()}
        aria-valuetext={where}
        style={{ "--done": `${(100 * moves) / (last || 1)}%` }}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
      />
      <b>{where}</b>
      {children}
    </div>
  );
}
