/** Under the table: step, play and scrub, by pointer or with the arrow keys. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../i18n/phrases";
import { Glyph } from "../../ui/Glyph";
import { isCovered } from "../../ui/layers";
import type { Cursor } from "./cursor";
import type { Keeper } from "./keeper";
import { variationOf } from "./tree";

/** These use the arrows themselves. */
const OWN_ARROWS = "select, input:focus-visible:not([type=range])";

function useArrows(cursor: Cursor): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      const { stops, goTo } = cursor;
      const keys: Record<string, () => void> = {
        ArrowLeft: () => goTo(event.shiftKey ? stops.turnBack : stops.back),
        ArrowRight: () => goTo(event.shiftKey ? stops.turnForward : stops.forward),
        Home: () => goTo(0),
        End: () => goTo(cursor.line.value.length),
        ...(event.shiftKey && { ArrowUp: () => cursor.sidestep(-1), ArrowDown: () => cursor.sidestep(1) }),
      };
      const move = keys[event.key];
      if (!move || event.altKey || event.metaKey || isCovered.peek()) return;
      if ((event.target as Element).matches(OWN_ARROWS)) return;
      event.preventDefault();
      event.stopPropagation();
      move();
    }
    addEventListener("keydown", onKey, { capture: true });
    return () => removeEventListener("keydown", onKey, { capture: true });
  }, [cursor]);
}

interface ButtonProps {
  glyph: keyof typeof t.barWords;
  name: string;
  class?: "ghost" | "primary";
  disabled?: boolean;
  onClick(): void;
}

/** A narrow screen shows its glyph alone, and a phone one word with it. */
export const BarButton = ({ glyph, name, ...button }: ButtonProps) => (
  <button type="button" class="ghost" aria-label={name} {...button}>
    <Glyph name={glyph} /> <span>{name}</span>
    <small>{t.barWords[glyph]()}</small>
  </button>
);

interface BarProps {
  cursor: Cursor;
  keeper: Keeper;
  /** Of winning, by seat. The last ones stay while the coach is at work. */
  chances?: number[];
  keepsChances: boolean;
  children: ComponentChildren;
}

export function Bar({ cursor, keeper, chances, keepsChances, children }: BarProps) {
  const { node, stops, goTo } = cursor;
  const [moves, last, playing] = [node.number, cursor.line.value.length, cursor.playing.value];
  const odds = useRef(chances);
  odds.current = chances ?? (keepsChances ? odds.current : undefined);
  useArrows(cursor);
  const button = (name: keyof typeof stops) => (
    <button
      type="button"
      class="corner-button"
      data-repeats
      aria-label={t.review[name]()}
      aria-disabled={stops[name] === moves}
      onClick={() => goTo(stops[name])}
    >
      <Glyph name={name} />
    </button>
  );
  const where = t.review.move({ n: moves, last });
  const variation = variationOf(node);
  const saving = keeper.hasFailed.value
    ? t.analysis.notSaved()
    : !keeper.isSaved.value
      ? t.analysis.saving()
      : keeper.isForeign
        ? t.analysis.notYours()
        : keeper.version.value !== null && t.analysis.saved();
  return (
    <nav class="analysis-bar paper" aria-label={t.analysis.title()} data-failed={keeper.hasFailed.value}>
      <p class="analysis-odds" aria-hidden="true">
        {odds.current?.map((chance, index) => (
          <span key={index} class={`s${index + 1}`} style={{ flexGrow: chance }} />
        ))}
      </p>
      <span class="analysis-steps">
        {button("turnBack")}
        {button("back")}
        <button
          type="button"
          class="corner-button"
          aria-label={playing ? t.review.pause() : t.review.play()}
          onClick={cursor.togglePlay}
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
        aria-label={t.review.scrub()}
        aria-valuetext={where}
        style={{
          "--done": `${(100 * moves) / (last || 1)}%`,
          "--fork": `${(100 * (variation ? variation.number - 1 : moves)) / (last || 1)}%`,
        }}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
      />
      <p class="analysis-where">
        <b>{where}</b>
        <small>{[variation && t.analysis.variation(), saving].filter(Boolean).join(" · ")}</small>
      </p>
      {children}
    </nav>
  );
}
