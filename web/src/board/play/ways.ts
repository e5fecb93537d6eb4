/** Which way a click on a place means, given the legs already chosen. The routes are the server's. */

import type { Options, Route } from "../../api/answers.generated";
import type { Bag } from "../../components";
import { sum } from "../../components";
import { ofKind } from "./targets";

/** What one click added. On a journey it follows `route`. */
export interface Leg {
  moves: string[];
  route?: Route;
}

/** A whole journey: the legs that it keeps, then one more route. */
export interface Way {
  kept: Leg[];
  route: Route;
}

/** What one figure does. */
export type Trip = Pick<Route, "from" | "to" | "path">;

export const legsOf = ({ kept, route }: Way): Leg[] => [...kept, { moves: route.moves, route }];

export const movesOf = (legs: Leg[]) => legs.flatMap(({ moves }) => moves);

export const priceOf = (legs: Leg[]): Bag =>
  sum(...legs.flatMap(({ route }) => [{ coin: route?.fare }, route?.tolls]));

/** Each figure's legs join up, the last to move last. The Polos make two trips. */
export function tripsOf(legs: Leg[]): Trip[] {
  return legs
    .flatMap(({ route }) => route ?? [])
    .reduce<Trip[]>((trips, { from, to, path }) => {
      const begun = trips.findLast((trip) => trip.to === from);
      const trip = { from: begun?.from ?? from, to, path: [...(begun?.path ?? []), ...path] };
      return [...trips.filter((other) => other !== begun), trip];
    }, []);
}

/** Single steps first, since a click on a neighbour means that road, then the cheapest. */
export function routesTo(place: string, { moves, routes }: Options): Route[] {
  const known = routes.filter(({ from, to }) => to === place && from !== to);
  const steps = ofKind(moves, "step")
    .filter(({ to }) => to === place)
    .map(
      ({ move, from, to, fare, toll }) =>
        known.find((route) => route.moves.join() === move) ?? {
          ...{ from, to, fare },
          ...{ path: [to], moves: [move], tolls: toll, posts: [] },
        },
    );
  return [...new Set([...steps, ...known])];
}

export const waysTo = (place: string, options: Options, kept: Leg[] = []): Way[] =>
  routesTo(place, options).map((route) => ({ kept, route }));

/** It comes back to its start, or is longer than a route that the figure had. */
export const isDetour = ({ from, to, path }: Trip, start: Options) =>
  from === to || routesTo(to, start).some((route) => route.from === from && route.path.length < path.length);

function costsOf(way: Way): number[] {
  const { coin = 0, camel = 0 } = priceOf(legsOf(way));
  return [coin, camel, movesOf(legsOf(way)).length];
}

/** It opens the same posts, for less of something and more of nothing. */
function beats(way: Way, other: Way): boolean {
  const theirs = costsOf(other);
  const savings = costsOf(way).map((cost, at) => (theirs[at] ?? 0) - cost);
  return (
    other.route.posts.every((post) => way.route.posts.includes(post)) &&
    Math.min(...savings) >= 0 &&
    Math.max(...savings) > 0
  );
}

/** The prompt has room for no more. Wilhelm may have a dozen: the others take a click on a place along them. */
export const MOST_WAYS = 3;

export const textOf = (way: Way) => movesOf(legsOf(way)).join();

const distinct = (ways: Way[]) =>
  ways.filter((way, at) => ways.findIndex((other) => textOf(other) === textOf(way)) === at);

/**
 * The likeliest meaning first. Going on from the last leg is meant where that can gain something: a post,
 * a toll saved, a second figure moved. Otherwise the player has changed their mind, and must ask for the detour.
 */
export function rankWays(onward: Way[], afresh: Way[]): Way[] {
  const gains = (way: Way) => tripsOf(legsOf(way)).length > 1 || !afresh.some((other) => beats(other, way));
  const gainful = onward.filter(gains);
  const steps = onward.filter(({ route }) => route.path.length === 1);
  const [likely, other] = gainful.length ? [gainful, afresh] : [afresh, onward];
  const ranked = distinct([...likely, ...steps, ...other.slice(0, 1)]);
  const needed = new Set([likely[0], other[0], ...steps].flatMap((way) => (way ? textOf(way) : [])));
  const spare = ranked.filter((way) => !needed.has(textOf(way))).slice(Math.max(0, MOST_WAYS - needed.size));
  return ranked.filter((way) => !spare.includes(way));
}
