/** Which arrangement suits the room that the table has, and at what scale. */
import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { smallPrintGrowth } from "./small-print";

export type Layout = "desk" | "short" | "phone" | "tablet";

export const isDesk = (layout: Layout) => layout === "desk" || layout === "short";

export interface Fit {
  layout: Layout;
  scale: number;
  /** Before scaling. */
  width: number;
  height: number;
}

/** The desk shrinks this far before its mat moves to the side; below the second, tabs take over. */
const REARRANGE = 0.85;
const SMALLEST = 0.68;
/** A panel widens the desk's side by so much, as desk.css has it. */
const PANEL = 154;

function fit(width: number, height: number, touch: boolean, panel: number): Fit {
  const scaleFor = (across: number, down: number) => Math.min(width / across, height / down);
  const make = (layout: Layout, scale: number, widest = 9999, tallest = 9999) => ({
    layout,
    scale,
    width: Math.min(width / scale, widest),
    height: Math.min(height / scale, tallest),
  });
  const [desk, short] = [scaleFor(1440 + panel, 900), scaleFor(1600, 764)];
  if (!touch && Math.max(desk, short) >= SMALLEST) {
    return desk >= Math.min(REARRANGE, short)
      ? make("desk", desk, 1860, 1000)
      : make("short", short, 1860, 860);
  }
  const tablet = width > height ? scaleFor(1024, 680) : scaleFor(768, 950);
  if (tablet >= 0.9) return make("tablet", tablet);
  return make(
    "phone",
    width > height ? scaleFor(740, 380) : Math.min(width / 390, Math.max(1, height / 664)),
  );
}

/**
 * A minimum font size would swell the text alone, out of its boxes. So the whole table is laid out that much
 * larger (--growth), in the arrangement that suits a window as much smaller.
 */
export function useFit(room: RefObject<HTMLElement | null>, hasPanel = false): Fit {
  const [growth] = useState(() => (CSS.supports("zoom", "2") ? smallPrintGrowth() : 1));
  const measure = (width: number, height: number) =>
    fit(
      (width || 1) / growth,
      (height || 1) / growth,
      matchMedia("(pointer: coarse)").matches,
      hasPanel ? PANEL : 0,
    );
  const [found, setFound] = useState(() => measure(innerWidth, innerHeight));
  useLayoutEffect(() => {
    const element = room.current as HTMLElement;
    element.style.setProperty("--growth", String(growth));
    const observer = new ResizeObserver(() => setFound(measure(element.clientWidth, element.clientHeight)));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return found;
}
