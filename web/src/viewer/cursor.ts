/** Where the viewer stands in a line of steps, and its playback. */
import { useEffect, useState } from "preact/hooks";
import type { Event } from "../api/story";
import type { Step } from "../api/table";
import { STEP_MS, settings } from "../settings";
import { isCovered } from "../ui/layers";
import { breaksOf } from "./line";

const NO_EVENTS: Event[] = [];

export interface Cursor {
  moves: number;
  /** What led here from the position shown before, to animate. Empty after a jump. */
  events: Event[];
  /** Where each of the step buttons leads. */
  stops: Record<"turnBack" | "back" | "forward" | "turnForward", number>;
  last: number;
  playing: boolean;
  /** Stops the playback too. */
  goTo(moves: number): void;
  togglePlay(): void;
}

export function useCursor(line: readonly Step[], first: number): Cursor {
  const last = line.length;
  const within = (wanted: number) => Math.max(0, Math.min(Math.trunc(wanted) || 0, last));
  const [{ moves, events, playing }, set] = useState({
    moves: within(first),
    events: NO_EVENTS,
    playing: false,
  });
  const breaks = breaksOf(line);
  const stops = {
    turnBack: breaks.findLast((at) => at < moves) ?? 0,
    back: within(moves - 1),
    forward: within(moves + 1),
    turnForward: breaks.find((at) => at > moves) ?? last,
  };
  function show(wanted: number, playsOn: boolean): void {
    const next = within(wanted);
    const isStep = next === stops.forward || next === stops.turnForward;
    set({
      moves: next,
      events: isStep ? line.slice(moves, next).flatMap((step) => step.events) : NO_EVENTS,
      playing: playsOn && next < last,
    });
  }

  // Whatever a sheet offers, such as a link or a new game, is about the move that was on show.
  const covered = isCovered.value;
  useEffect(() => {
    if (!playing) return;
    if (covered) return set({ moves, events, playing: false });
    const pace = STEP_MS[settings.speed.peek()] || STEP_MS.fast;
    const timer = setTimeout(() => isCovered.peek() || show(moves + 1, true), pace);
    return () => clearTimeout(timer);
  }, [playing, moves, covered]);

  return {
    ...{ moves, events, stops, last, playing },
    goTo: (wanted) => show(wanted, false),
    togglePlay: () => (moves === last ? show(0, true) : set({ moves, events, playing: !playing })),
  };
}
