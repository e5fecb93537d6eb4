/** A plan on a map: a colour for each round, and stronger where it is likelier. */
import "./coach.css";
import type { Plan } from "../../api/lines";
import type { Player } from "../../api/story";
import { Figure } from "../../art";
import { curve, ROADS, SHEET, share, spot, way } from "../../art/map/layout";
import { land } from "../../art/map/painting.generated.json";
import { listText, percentText } from "../../i18n/formats";
import { placeName } from "../../i18n/names";
import { t } from "../../i18n/phrases";
import { likely, roadsOf } from "./figures";

type Stop = Plan["route"][number];

const postText = ({ place, round, chance }: Stop) =>
  t.plans.post({ place: placeName(place), n: round, chance: percentText(chance) });

export const routeText = ({ route }: Plan) => listText(likely(route).map(postText)) || t.plans.noPost();

export const RoundMark = ({ round }: { round: number }) => <b class={`plan-round r${round}`}>{round}</b>;

/** For an SVG of the map's sheet. */
export const PlannedRoads = ({ plan }: { plan: Plan }) => (
  <g class="plan-roads">
    {roadsOf(plan).map(({ from, to, round, chance }) => (
      <path
        key={`${from} ${to}`}
        class={`r${round}`}
        style={{ "--chance": chance }}
        d={curve(way(from, to))}
      />
    ))}
  </g>
);

/** For a positioned parent that the map fills. */
export const PlannedPosts = ({ plan, brief }: { plan: Plan; brief?: boolean }) => (
  <div class="plan-posts" role="img" aria-label={routeText(plan)}>
    {likely(plan.route).map(({ place, round, chance }) => (
      <span key={place} data-faint={chance < 0.5} style={share(spot(place).at)}>
        <RoundMark round={round} />
        {!brief && percentText(chance)}
      </span>
    ))}
  </div>
);

/** A sketch of the route alone, where the board is out of sight. */
export const RouteSketch = ({ plan, player }: { plan: Plan; player: Player }) => (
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
    <PlannedPosts plan={plan} brief />
  </div>
);

/** The posts in their order, on a line or two. */
export const RouteLine = ({ plan }: { plan: Plan }) => (
  <span class="plan-line" role="img" aria-label={routeText(plan)}>
    {likely(plan.route).map(
      ({ place, round, chance }) =>
        chance >= 0.5 && (
          <span key={place}>
            <RoundMark round={round} />
            {placeName(place)}
          </span>
        ),
    )}
  </span>
);
