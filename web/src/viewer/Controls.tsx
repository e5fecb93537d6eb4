import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Replay } from "../api/table";
import { Tale } from "../log/Log";
import { clausesOf } from "../log/passages";
import { STEP_MS, settings } from "../settings";
import { Glyph } from "../ui/Glyph";
import { words } from "./words";

interface ControlsProps {
  replay: Replay;
  moves: number;
  goTo(moves: number): void;
  children: ComponentChildren;
}

/** Step, play and scrub, by pointer or with the arrow keys. */
export function Controls({ replay: { steps, start }, moves, goTo, children }: ControlsProps) {
  const [playing, setPlaying] = useState(false);
  const last = steps.length;
  const turns = steps
    .filter(({ events }) => events.some(({ type }) => type === "turn"))
    .map(({ number }) => number);
  const targets = {
    turnBack: turns.findLast((start) => start < moves) ?? 0,
    back: Math.max(0, moves - 1),
    forward: Math.min(last, moves + 1),
    turnForward: turns.find((start) => start > moves) ?? last,
  };
  function seek(target: number): void {
    setPlaying(false);
    goTo(target);
  }

  useEffect(() => {
    if (!playing) return;
    if (moves === last) return setPlaying(false);
    const timer = setTimeout(() => goTo(moves + 1), STEP_MS[settings.speed.peek()] || STEP_MS.fast);
    return () => clearTimeout(timer);
  }, [playing, moves]);
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      const keys: Record<string, number> = {
        ArrowLeft: event.shiftKey ? targets.turnBack : targets.back,
        ArrowRight: event.shiftKey ? targets.turnForward : targets.forward,
        Home: 0,
        End: last,
      };
      const target = keys[event.key];
      if (target === undefined || event.altKey || event.metaKey || document.querySelector("dialog")) return;
      event.preventDefault();
      event.stopPropagation();
      seek(target);
    }
    addEventListener("keydown", onKey, { capture: true });
    return () => removeEventListener("keydown", onKey, { capture: true });
  });

  const button = (name: keyof typeof targets) => (
    <button
      type="button"
      class="corner-button"
      aria-label={words[name]()}
      aria-disabled={targets[name] === moves}
      onClick={() => seek(targets[name])}
    >
      <Glyph name={name} />
    </button>
  );
  const deed = steps.slice(0, moves).findLast(({ events }) => clausesOf(events).length);
  const where = words.move({ n: moves, last });
  return (
    <div class="viewer-controls">
      <p class="viewer-caption">
        <Tale events={deed?.events ?? []} cards={start.cards} />
      </p>
      <span class="viewer-steps">
        {button("turnBack")}
        {button("back")}
        <button
          type="button"
          class="corner-button"
          aria-label={playing ? words.pause() : words.play()}
          onClick={() => setPlaying(!playing)}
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
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
      <b>{where}</b>
      {children}
    </div>
  );
}
