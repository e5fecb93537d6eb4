/** Where everything stands on the map, in pixels of a 1140 × 488 sheet. */
import layout from "./layout.json";

export type Point = readonly [number, number];

export const SHEET = { width: 1140, height: 488 };

export interface Spot {
  /** The centre of the place's ground. */
  at: Point;
  /** The centre of its label. */
  name?: Point;
  /** Top left corners of its city cards, its income tile and Beijing's slots. */
  cards?: Point[];
  income?: Point;
  slots?: Point;
  /** Bottom left of the row of posts. A city's bonus tile stands there until it is taken. */
  posts?: Point;
  /** The feet of the first figure, and the step sideways to each next one. */
  figures: readonly [number, number, number];
}

export interface Road {
  between: [string, string];
  via: Point[];
  toll?: Point;
}

export const { places: SPOTS, routes: ROADS } = layout as unknown as {
  places: Record<string, Spot>;
  routes: Road[];
};

export const spot = (place: string) => SPOTS[place] as Spot;

/** The points that the way between two places passes through. With no road, it arcs over the land. */
export function way(from: string, to: string): Point[] {
  const [start, end] = [spot(from).at, spot(to).at];
  const road = ROADS.find(({ between }) => between.includes(from) && between.includes(to));
  if (road) return [start, ...(road.between[0] === from ? road.via : road.via.toReversed()), end];
  const rise = Math.hypot(end[0] - start[0], end[1] - start[1]) / 8;
  return [start, [(start[0] + end[0]) / 2, Math.max(14, (start[1] + end[1]) / 2 - rise)], end];
}

/** An SVG path: the Catmull-Rom curve through the points. */
export function curve(points: readonly Point[]): string {
  const at = (index: number) => points[Math.max(0, Math.min(points.length - 1, index))] as Point;
  const handle = (index: number, direction: number) =>
    ([0, 1] as const).map(
      (axis) => at(index)[axis] + (direction * (at(index + 1)[axis] - at(index - 1)[axis])) / 6,
    );
  return points
    .map((point, index) => (index ? `C${handle(index - 1, 1)} ${handle(index, -1)} ${point}` : `M${point}`))
    .join("");
}

/** A point as a CSS position in a map of any size. */
export const share = ([x, y]: Point) => ({
  left: `${(100 * x) / SHEET.width}%`,
  top: `${(100 * y) / SHEET.height}%`,
});
