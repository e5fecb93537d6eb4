/** A plan's routes, of which one at a time is on the map, with a colour for each round. */
import "./coach.css";
import { signal } from "@preact/signals";
import type { Plan, PlayerMat } from "../../api/answers.generated";
import { Bag, Figure } from "../../art";
import { curve, type Point, ROADS, SHEET, SPOTS, share, spot, way } from "../../art/map/layout";
import { land } from "../../art/map/painting.generated.json";
import { listText } from "../../i18n/formats";
import { bagText, placeName } from "../../i18n/names";
import { t } from "../../i18n/phrases";
import { Picker } from "../../ui/controls";
import { wholePoints } from "./figures";

type Route = Plan["routes"][number];
type Leg = Route["legs"][number];

const LETTERS = "ABC";

const picks = new WeakMap<Plan, Route>();
const picked = signal(0);

/** The likeliest, until the player picks another. The map and every list of a plan show the same one. */
function routeOf(plan: Plan): Route {
  void picked.value;
  return picks.get(plan) ?? (plan.routes[0] as Route);
}

/** Late in a game no route may lead anywhere, and there is nothing to draw. */
const travels = ({ routes }: Plan) => routes.some(({ legs }) => legs.length);

const legText = ({ round, steps, posts }: Leg) =>
  posts.length
    ? t.plans.leg({ n: round, places: listText(posts.map(placeName)) })
    : t.plans.legOnward({ n: round, steps: steps.length });

const routeText = ({ legs }: Route) => legs.map(legText).join(" ") || t.plans.noPost();

export const RoundMark = ({ round }: { round: number }) => <b class={`plan-round r${round}`}>{round}</b>;

/** For an SVG of the map's sheet. It lies under the places, and each new post has a ring around its foot. */
export const PlannedRoads = ({ plan }: { plan: Plan }) => (
  <g class="plan-roads">
    {routeOf(plan).legs.map(({ round, steps, posts }) => (
      <g key={round} class={`r${round}`}>
        <path d={steps.map(({ from, to }) => curve(way(from, to))).join("")} />
        {posts.map((place) => (
          <ellipse key={place} cx={spot(place).at[0]} cy={spot(place).at[1]} rx="34" ry="14" />
        ))}
      </g>
    ))}
  </g>
);

/** From the corner that the layout gives to the middle of a city's bonus tile. */
const TO_TILE: Point = [28, -12];

const TAKEN: Point[] = [
  ...ROADS.flatMap(({ toll }) => (toll ? [toll] : [])),
  ...Object.values(SPOTS).flatMap(({ at, cards, posts }): Point[] =>
    cards && posts ? [at, [posts[0] + TO_TILE[0], posts[1] + TO_TILE[1]]] : [at],
  ),
];

/** Of the points along a leg, the one that is furthest from the places, the tiles and the tolls. */
function clearing({ steps }: Leg): Point | undefined {
  const room = ([x, y]: Point) => Math.min(...TAKEN.map((at) => Math.hypot(at[0] - x, at[1] - y)));
  const points = steps.flatMap(({ from, to }) =>
    way(from, to).flatMap(([x, y], at, all): Point[] => {
      const next = all[at + 1];
      return next
        ? [
            [x, y],
            [(x + next[0]) / 2, (y + next[1]) / 2],
          ]
        : [];
    }),
  );
  return points.toSorted((a, b) => room(b) - room(a))[0];
}

/** Rounds that take the same road share a spot, where their numbers stand side by side. */
function signposts({ legs }: Route) {
  const posts: { at: Point; rounds: number[] }[] = [];
  for (const leg of legs) {
    const at = clearing(leg);
    if (!at) continue;
    const near = posts.find((it) => Math.hypot(it.at[0] - at[0], it.at[1] - at[1]) < SHEET.width / 20);
    if (near) near.rounds.push(leg.round);
    else posts.push({ at, rounds: [leg.round] });
  }
  return posts;
}

/** Each round's number on its roads, for a positioned parent that the map fills. */
export const PlannedRounds = ({ plan }: { plan: Plan }) => (
  <div class="plan-rounds" role="img" aria-label={routeText(routeOf(plan))}>
    {signposts(routeOf(plan)).map(({ at, rounds }) => (
      <span key={rounds[0]} style={share(at)}>
        {rounds.map((round) => (
          <RoundMark key={round} round={round} />
        ))}
      </span>
    ))}
  </div>
);

/** A sketch of the route alone, where the board is out of sight. */
export const RouteSketch = ({ plan, player }: { plan: Plan; player: PlayerMat }) =>
  travels(plan) && (
    <div class="plan-sketch">
      <svg viewBox={`0 0 ${SHEET.width} ${SHEET.height}`} aria-hidden="true">
        <path class="plan-land" d={land} fill-rule="evenodd" />
        <path class="plan-ways" d={ROADS.map(({ between }) => curve(way(...between))).join("")} />
        <PlannedRoads plan={plan} />
      </svg>
      {[...new Set(player.figures)].map((place) => (
        <span key={place} class="plan-start" style={share(spot(place).at)}>
          <Figure seat={player.seat} />
        </span>
      ))}
      <PlannedRounds plan={plan} />
    </div>
  );

/** The choice of route, with how often it was taken and what it scores. */
function RouteChoice({ plan }: { plan: Plan }) {
  const route = routeOf(plan);
  const pick = (at: number) => {
    picks.set(plan, plan.routes[at] as Route);
    picked.value++;
  };
  return (
    <div class="plan-choice">
      {plan.routes.length > 1 && (
        <Picker
          label={t.plans.routes()}
          among={[...plan.routes.keys()]}
          value={plan.routes.indexOf(route)}
          onPick={pick}
        >
          {(at) => LETTERS[at]}
        </Picker>
      )}
      <p>
        <span>{t.plans.taken({ n: route.games, games: plan.games })}</span>
        <span>{t.plans.expected({ n: wholePoints(route.score) })}</span>
      </p>
    </div>
  );
}

/** The route on show, round by round, with its fares and tolls. */
export function RouteLine({ plan }: { plan: Plan }) {
  const { legs, cost } = routeOf(plan);
  if (!travels(plan)) return null;
  return (
    <div class="plan-line">
      <RouteChoice plan={plan} />
      <ol>
        {legs.map(({ round, steps, free_steps, posts, cost }) => (
          <li key={round}>
            <RoundMark round={round} />
            <span>{posts.map(placeName).join(", ") || t.plans.onward({ n: steps.length })}</span>
            <Bag bag={free_steps ? { ...cost, move: free_steps } : cost} />
          </li>
        ))}
      </ol>
      {!legs.length && <p>{t.plans.noPost()}</p>}
      {bagText(cost) && <p class="plan-cost">{t.plans.cost({ bag: bagText(cost) })}</p>}
    </div>
  );
}

/** Lies on the map, in the place of its title. */
export const Legend = ({ plan }: { plan: Plan }) =>
  travels(plan) && (
    <section class="plan-legend" aria-label={t.plans.plan()}>
      <RouteLine plan={plan} />
    </section>
  );
