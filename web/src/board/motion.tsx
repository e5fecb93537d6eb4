/**
 * Things move to where they go. The position is drawn at once; a copy of each piece then flies from where
 * it was, so nothing waits for an animation. Parts of the table are found by their `data-anchor`.
 */

import { type RefObject, render, type VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Happening, Source } from "../api/answers.generated";
import { Die, Icon, itemsOf, Post } from "../art";
import { SHEET, way } from "../art/map/layout";
import { STEP_MS, settings } from "../browser/settings";
import type { Bag } from "../components";

/** More than this is a jump, not a move. */
const MOST_EVENTS = 40;
const MOST_OF_A_KIND = 3;

type Stride = Extract<Happening, { type: "step" }>;

class Stage {
  private readonly time = Math.min(620, Math.max(260, STEP_MS[settings.speed.peek()] * 0.6));
  private clock = 0;
  /** They wait until all is measured, or the table would be laid out again for each piece. */
  private readonly takeOffs: (() => void)[] = [];

  private readonly parts = new Map<string, HTMLElement>();

  constructor(private readonly table: HTMLElement) {
    for (const part of table.querySelectorAll<HTMLElement>("[data-anchor], [data-target]")) {
      const name = part.dataset.anchor ?? part.dataset.target ?? "";
      if (!this.parts.has(name)) this.parts.set(name, part);
    }
  }

  /** The first of these anchors or targets that is in sight. */
  private find(...names: string[]) {
    return names.map((name) => this.parts.get(name)).find((element) => element?.offsetParent);
  }

  private at(element: Element) {
    const [box, table] = [element.getBoundingClientRect(), this.table.getBoundingClientRect()];
    const scale = table.width / this.table.offsetWidth;
    return `${(box.x + box.width / 2 - table.x) / scale}px ${(box.y + box.height / 2 - table.y) / scale}px`;
  }

  /** With `lands`, the piece at the end is hidden until its copy gets there. */
  private fly(piece: VNode, from?: Element | null, to?: Element | null, lands = false): void {
    if (!from || !to || from === to) return;
    const [translate, delay] = [[this.at(from), this.at(to)], this.clock];
    this.takeOffs.push(() => {
      const holder = Object.assign(document.createElement("span"), { className: "flight" });
      this.parts.get("flights")?.append(holder);
      render(piece, holder);
      const flight = holder.animate(
        { translate, scale: [1, 1.35, lands ? 1 : 0.8], opacity: [1, 1] },
        { duration: this.time, delay, easing: "cubic-bezier(.4,0,.25,1)" },
      );
      flight.onfinish = () => {
        render(null, holder);
        holder.remove();
      };
      if (lands) to.animate({ opacity: [0, 0] }, delay + this.time);
    });
    this.clock += this.time / 14;
  }

  private carry(bag: Bag, from: (item: string) => Element | null | undefined, to: typeof from): void {
    for (const [item, n] of itemsOf(bag)) {
      for (let piece = Math.min(n, MOST_OF_A_KIND); piece > 0; piece--)
        this.fly(<Icon name={item} />, from(item), to(item));
    }
  }

  private walk(steps: Stride[]): void {
    const last = steps.at(-1);
    const figure = last && this.find(`figure:${last.seat}:${last.to}`);
    const chart = figure?.closest<HTMLElement>(".chart");
    if (!figure || !chart) return;
    const points = steps.flatMap(({ from, to }, index) => way(from, to).slice(index ? 1 : 0));
    const [endX = 0, endY = 0] = points.at(-1) ?? [];
    const [across, down] = [chart.offsetWidth / SHEET.width, chart.offsetHeight / SHEET.height];
    const duration = this.time * Math.sqrt(steps.length);
    figure.animate(
      { transform: points.map(([x, y]) => `translate(${(x - endX) * across}px, ${(y - endY) * down}px)`) },
      { duration, easing: "ease-in-out" },
    );
    this.clock = Math.max(this.clock, duration * 0.6);
  }

  play(events: Happening[]): void {
    const trips: Stride[][] = [];
    for (const step of events.filter((event) => event.type === "step")) {
      const trip = trips.find((steps) => steps.at(-1)?.to === step.from && steps[0]?.seat === step.seat);
      if (trip) trip.push(step);
      else trips.push([step]);
    }
    for (const trip of trips) this.walk(trip);
    // Where the action takes place: goods come from there, and payments go there.
    let scene: string[] = [];
    for (const event of events) scene = this.show(event, scene) ?? scene;
    for (const takeOff of this.takeOffs) takeOff();
  }

  private show(event: Happening, scene: string[]): string[] | undefined {
    if (!("seat" in event)) return;
    const own = (part: string, seat = event.seat) =>
      this.find(part.replace("#", String(seat)), `seat:${seat}`, `dice:${seat}`);
    const stock = (seat: number) => (item: string) => own(`stock:#:${item}`, seat);
    const scroll = <Icon name="contract" />;
    switch (event.type) {
      case "place": {
        const landed = this.find(`placed:${event.space}`)?.querySelectorAll(".die") ?? [];
        for (const [at, die] of event.dice.entries()) {
          const to = landed[at] ?? this.find(`space:${event.space}`);
          this.fly(<Die die={die} seat={event.seat} />, own("dice:#"), to, at < landed.length);
        }
        this.clock += this.time / 2;
        return [`level:${event.space}:${event.level}`, `space:${event.space}`];
      }
      case "roll":
      case "adjust": {
        const dice = [...(this.find(`dice:${event.seat}`)?.querySelectorAll<HTMLElement>(".die") ?? [])];
        for (const die of event.type === "roll" ? event.dice : [event.to]) {
          const [rolled] = dice.splice(dice.findIndex(({ dataset }) => dataset.die === die) >>> 0, 1);
          rolled?.animate(
            { rotate: ["-270deg", "0deg"], scale: [0.3, 1.15, 1] },
            { duration: this.time, easing: "ease-out" },
          );
        }
        return;
      }
      case "gain":
        this.carry(
          event.bag,
          () => this.find(...anchorsOf(event.source, event.seat, scene)),
          stock(event.seat),
        );
        return;
      case "pay":
        this.carry(event.bag, stock(event.seat), event.to ? stock(event.to) : () => this.find(...scene));
        return;
      case "step":
        return [`place:${event.to}`];
      case "post": {
        const from = event.from ? this.find(`place:${event.from}`) : own("supply:#");
        this.fly(<Post seat={event.seat} />, from, this.find(`post:${event.seat}:${event.place}`), true);
        return [`place:${event.place}`];
      }
      case "pick":
        this.fly(scroll, this.find(`row:${event.place}`), own("held:#"));
        return;
      case "draw":
        this.fly(scroll, this.find("special"), own("held:#"));
        return;
      case "discard":
        this.fly(scroll, own("held:#"), this.find("special"));
        return;
      case "complete":
        this.fly(scroll, own("held:#"), own("drawer:#"));
        return [`held:${event.seat}`];
    }
  }
}

function anchorsOf(source: Source, seat: number, scene: string[]): string[] {
  if (source.kind === "town") return [`place:${source.id}`];
  if (source.kind === "contract") return [`held:${seat}`];
  if (source.kind === "character") return [...scene, `seat:${seat}`];
  return [...scene, "id" in source ? `space:${source.id}` : `dice:${seat}`];
}

/** The pieces that must not be seen where they end up before they have set out. */
function arrivalOf(event: Happening): string | [] {
  if (event.type === "place") return `[data-anchor="placed:${event.space}"] .die`;
  if (event.type === "post") return `[data-anchor="post:${event.seat}:${event.place}"]`;
  return event.type === "step" ? `[data-anchor="figure:${event.seat}:${event.to}"]` : [];
}

export function useMotion(room: RefObject<HTMLElement | null>, events: Happening[]): void {
  useLayoutEffect(() => {
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const root = room.current?.querySelector<HTMLElement>(".table");
    if (!root || calm || events.length > MOST_EVENTS) return;
    // Measuring would lay the table out twice before the move shows, so flights start after its first frame.
    const arrivals = events
      .flatMap(arrivalOf)
      .flatMap((piece) => [...root.querySelectorAll<HTMLElement>(piece)]);
    const hide = (hidden: boolean) => {
      for (const { style } of arrivals) style.visibility = hidden ? "hidden" : "";
    };
    hide(true);
    let frame = requestAnimationFrame(() => {
      frame = requestAnimationFrame(() => {
        new Stage(root).play(events);
        hide(false);
      });
    });
    return () => {
      cancelAnimationFrame(frame);
      hide(false);
    };
  }, [events]);
}
