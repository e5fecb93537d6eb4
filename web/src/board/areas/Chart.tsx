/** The map. It stretches to fill its parent: the places spread out, and what stands on each keeps its size. */
import type { Happening, Route } from "../../api/answers.generated";
import { isDesk } from "../fit";
import "./chart.css";
import { Bag, Terrain } from "../../art";
import { curve, ROADS, SHEET, SPOTS, share, way } from "../../art/map/layout";
import { COMPONENTS } from "../../components";
import { t } from "../../i18n/phrases";
import { Legend, PlannedRoads, PlannedRounds } from "../../parts/coach/Route";
import { parse } from "../play/targets";
import { type Scene, useFacts } from "../scene";
import { Explained } from "../Thing";
import { Place } from "./Place";

const ALL_ROADS = ROADS.map(({ between }) => curve(way(...between))).join("");

const stepsOf = (events: Happening[] = []) =>
  events.map((event) => (event.type === "step" ? curve(way(event.from, event.to)) : "")).join("");

const pathOf = (route?: Route) =>
  route?.path.map((to, at) => curve(way(route.path[at - 1] ?? route.from, to))).join("") ?? "";

function roadsOf({ decision, marked, plan }: Scene) {
  const proposal = decision.proposal.value;
  const { kind, id } = parse(decision.pointed.value ?? "");
  const pointed = proposal && kind === "place" ? proposal.reach(id)[0]?.route : decision.intent.value?.route;
  const others = proposal?.ways.value.map(({ route }) => route) ?? [];
  const chosen = stepsOf(proposal?.now.value.events);
  return { other: [...others, pointed].map(pathOf).join(""), marked: stepsOf(marked), chosen, plan };
}

function Roads() {
  const { other, marked, chosen, plan } = useFacts(roadsOf);
  return (
    <svg
      class="roads"
      viewBox={`0 0 ${SHEET.width} ${SHEET.height}`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <path class="road" d={ALL_ROADS} />
      {plan && <PlannedRoads plan={plan} />}
      <path class="other" d={other} />
      <path class="marked" d={marked} />
      <path class="chosen-edge" d={chosen} />
      <path class="chosen" d={chosen} />
      <path class="dashes" d={ALL_ROADS} />
    </svg>
  );
}

const Tolls = () =>
  ROADS.map(({ between, toll }) => {
    const route = COMPONENTS.routes.find((other) => between.every((place) => other.between.includes(place)));
    return (
      toll && (
        <Explained key={between.join()} id="toll" class="toll" style={share(toll)}>
          <Bag bag={route?.toll ?? {}} />
        </Explained>
      )
    );
  });

/** Preact skips an element that it has drawn before. */
const TOLLS = <Tolls />;

/** The map's title, or what there is to say of a plan. */
function Cartouche() {
  const { plan, layout } = useFacts(({ plan, layout }) => ({ plan, layout }));
  return plan ? (
    <>
      {isDesk(layout) && <Legend plan={plan} />}
      <PlannedRounds plan={plan} />
    </>
  ) : (
    <div class="cartouche" aria-hidden="true">
      <i>{t.printed.titleAbove()}</i>
      <b>Marco Polo</b>
    </div>
  );
}

export const Chart = () => (
  <section class="chart" data-area="map" aria-label={t.board.map()}>
    <Terrain>
      <Roads />
    </Terrain>
    <Cartouche />
    {TOLLS}
    {Object.keys(SPOTS).map((id) => (
      <Place key={id} id={id} />
    ))}
  </section>
);
