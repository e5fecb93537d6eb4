import { Terrain } from "../art";
import { curve, ROADS, SHEET, SPOTS, way } from "../art/map/layout";
import { COMPONENTS } from "../components";

function building(place: string): string {
  const kind = COMPONENTS.places[place]?.kind;
  return `#i-at-${kind === "town" || kind === "oasis" ? kind : place}`;
}

/** The map with nothing on it, as scenery. It covers its positioned parent. */
export const Backdrop = () => (
  <div class="screen-backdrop" aria-hidden="true">
    <div>
      <Terrain />
      <svg viewBox={`0 0 ${SHEET.width} ${SHEET.height}`} aria-hidden="true">
        <path d={ROADS.map(({ between }) => curve(way(...between))).join("")} />
        {Object.entries(SPOTS).map(([place, { at }]) => (
          <use key={place} href={building(place)} x={at[0] - 28} y={at[1] - 36} width="56" height="44" />
        ))}
      </svg>
    </div>
  </div>
);
