/** A window on the map that pans, by the browser's own scrolling or a mouse, and zooms by pinching. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Happening } from "../../api/answers.generated";
import { Icon } from "../../art";
import { type Point, SHEET, spot } from "../../art/map/layout";
import { COMPONENTS } from "../../components";
import { t } from "../../i18n/phrases";
import { Legend } from "../../parts/coach/Route";
import { useScene } from "../scene";
import { Chart } from "./Chart";

const CLOSEST = 1.8;

const spread = ([a, b]: Touch[]) => (a && b ? Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) : 0);

class Lens {
  zoom = 1;

  constructor(
    private readonly pane: HTMLElement,
    private readonly onZoom: (whole: boolean) => void,
  ) {}

  get widest() {
    return Math.min(1, this.pane.clientWidth / SHEET.width, this.pane.clientHeight / SHEET.height);
  }

  get middle(): Point {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.pane;
    return [(scrollLeft + clientWidth / 2) / this.zoom, (scrollTop + clientHeight / 2) / this.zoom];
  }

  look([x, y]: Point, zoom = this.zoom, behavior: ScrollBehavior = "instant"): void {
    const { pane } = this;
    this.zoom = Math.max(this.widest, Math.min(CLOSEST, zoom));
    pane.style.setProperty("--zoom", String(this.zoom));
    pane.scrollTo({
      left: x * this.zoom - pane.clientWidth / 2,
      top: y * this.zoom - pane.clientHeight / 2,
      behavior,
    });
    this.onZoom(this.zoom < 1);
  }

  listen(signal: AbortSignal): void {
    const { pane } = this;
    const always = { signal, passive: false };
    let pinch = 0;
    const grip = (event: TouchEvent) => {
      pinch = spread([...event.touches]);
    };
    pane.addEventListener("touchstart", grip, { signal });
    pane.addEventListener(
      "touchmove",
      (event) => {
        const now = spread([...event.touches]);
        if (!now || !pinch) return;
        if (event.cancelable) event.preventDefault();
        this.look(this.middle, (this.zoom * now) / pinch);
        pinch = now;
      },
      always,
    );
    pane.addEventListener(
      "wheel",
      (event) => {
        if (!event.ctrlKey) return;
        event.preventDefault();
        this.look(this.middle, this.zoom * (event.deltaY < 0 ? 1.06 : 0.94));
      },
      always,
    );
    pane.addEventListener(
      "mousemove",
      (event) => event.buttons === 1 && pane.scrollBy(-event.movementX, -event.movementY),
      { signal },
    );
  }
}

export function Viewport({ told = [] }: { told?: Happening[] }) {
  const { me, events, marked, decision, plan } = useScene();
  const pane = useRef<HTMLDivElement>(null);
  const lens = useRef<Lens | null>(null);
  const [far, setFar] = useState(false);
  const home = spot(me.figures[0] ?? "venezia").at;
  useLayoutEffect(() => {
    const listening = new AbortController();
    lens.current = new Lens(pane.current as HTMLElement, setFar);
    lens.current.listen(listening.signal);
    lens.current.look(home);
    return () => listening.abort();
  }, []);

  // Follow the action: the journey being proposed, pointed out or made, or the goal being looked at.
  const step = [...events, ...told, ...marked, ...(decision.proposal.value?.now.value.events ?? [])].findLast(
    (event) => event.type === "step",
  );
  const sight = step?.to ?? (decision.asks === "journey" ? me.figures[0] : undefined);
  useLayoutEffect(() => {
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (sight) lens.current?.look(spot(sight).at, undefined, calm ? "instant" : "smooth");
  }, [sight]);
  const goal = COMPONENTS.goals[decision.goals.value.at(-1) ?? ""];
  useLayoutEffect(() => goal && lens.current?.look(home, 0), [goal]);

  return (
    <div class="viewport">
      <div class="pane" ref={pane} tabIndex={-1}>
        <div class="extent">
          <Chart />
        </div>
      </div>
      {plan && <Legend plan={plan} />}
      <button
        type="button"
        class="overview"
        data-do="zoom"
        onClick={() => lens.current?.look(home, far ? 1 : 0)}
      >
        <Icon name={far ? "plus" : "atlas"} />
        {far ? t.board.closer() : t.board.wholeMap()}
      </button>
    </div>
  );
}
