// Writes the map's coasts and rivers. Run it after changing it: node scripts/coastlines.mjs
// Longitude and latitude are bent by a thin-plate spline, so that the ports sit on their real coasts
// while the inland places have room for their cards.
import fs from "node:fs";
import { createRequire } from "node:module";
import { geoEquirectangular, geoPath } from "d3-geo";
import { feature } from "topojson-client";

/** [longitude, latitude, x, y] */
const PINS = [
  [12.3, 45.4, 60, 108],
  [29.9, 31.2, 176, 250],
  [37.6, 55.75, 290, 46],
  [56.4, 27.3, 428, 286],
  [45, 12.9, 335, 416],
  [67, 24.9, 566, 302],
  [76.3, 9.9, 664, 424],
  [100.5, 0.5, 926, 434],
  [116.4, 39.9, 1008, 128],
  [113.3, 23.1, 1022, 288],
  [51, 42, 366, 150],
  [67, 39.6, 500, 165],
  [88, 22, 794, 322],
  [103, 47, 840, 60],
  [10, 20, 10, 340],
  [12, 58, 70, 5],
  [35, 0, 215, 520],
  [128, 36, 1135, 150],
  [75, 58, 570, -5],
];

/** Longitudes and latitudes in turn, from the mouth upstream. */
const RIVERS = {
  nile: [31, 31.3, 31, 27.5, 32.8, 25, 31, 21, 33.5, 19, 32.5, 15.5, 32, 10, 31, 5],
  volga: [48, 46, 44.6, 48.6, 46, 51.5, 49.5, 53.5, 48.5, 56, 43, 57],
  euphrates: [48.5, 30, 45, 31.5, 42, 34, 38.5, 36, 39, 39],
  indus: [67.6, 24, 68, 27.5, 71, 30, 72, 34, 75, 35.5],
  ganges: [90, 22.5, 87.5, 25.2, 82, 25.5, 78.5, 29.5],
  yellow: [118.8, 37.7, 114, 35, 110.5, 35, 110.8, 40, 107, 40.5, 104, 36.3, 99, 35],
  yangtze: [121, 31.8, 116, 29.8, 111, 30.7, 105, 28.7, 101, 26.5, 98, 32],
  mekong: [106.3, 10, 105.8, 15, 103.5, 18.2, 100.5, 20, 99, 26],
  danube: [29.6, 45.2, 26, 43.8, 20, 45, 18.8, 47.8, 13, 48.6],
};

/** Gauss-Jordan elimination with partial pivoting. */
function solve(matrix, values) {
  const rows = matrix.map((row, index) => [...row, values[index]]);
  for (let column = 0; column < rows.length; column++) {
    let pivot = column;
    for (let row = column; row < rows.length; row++) {
      if (Math.abs(rows[row][column]) > Math.abs(rows[pivot][column])) pivot = row;
    }
    [rows[column], rows[pivot]] = [rows[pivot], rows[column]];
    for (let row = 0; row < rows.length; row++) {
      if (row === column) continue;
      const factor = rows[row][column] / rows[column][column];
      rows[row] = rows[row].map((value, index) => value - factor * rows[column][index]);
    }
  }
  return rows.map((row, index) => row.at(-1) / row[index]);
}

function thinPlate(pins) {
  const kernel = (distance) => distance && distance * distance * Math.log(distance);
  const basis = (lon, lat) => [
    ...pins.map((pin) => kernel(Math.hypot(lon - pin[0], lat - pin[1]))),
    1,
    lon,
    lat,
  ];
  const padded = (value) => [...pins.map(value), 0, 0, 0];
  const matrix = [
    ...pins.map((pin) => basis(pin[0], pin[1])),
    padded(() => 1),
    padded((pin) => pin[0]),
    padded((pin) => pin[1]),
  ];
  const weights = [
    solve(
      matrix,
      padded((pin) => pin[2]),
    ),
    solve(
      matrix,
      padded((pin) => pin[3]),
    ),
  ];
  return (lon, lat) => {
    const terms = basis(lon, lat);
    return weights.map(
      (axis) => Math.round(2 * axis.reduce((sum, weight, index) => sum + weight * terms[index], 0)) / 2,
    );
  };
}

const warp = thinPlate(PINS);

/** One SVG path, in relative steps, which compress well. */
function land() {
  const world = createRequire(import.meta.url)("world-atlas/land-50m.json");
  const degrees = geoEquirectangular()
    .scale(180 / Math.PI)
    .translate([0, 0])
    .clipExtent([
      [-20, -66],
      [140, 16],
    ]);
  const rings = [];
  const lineTo = (x, y) => {
    const [point, last] = [warp(x, -y), rings.at(-1).at(-1)];
    if (!last || Math.hypot(point[0] - last[0], point[1] - last[1]) > 2.4) rings.at(-1).push(point);
  };
  const moveTo = (x, y) => rings.push([warp(x, -y)]);
  geoPath(degrees, { moveTo, lineTo, closePath() {} })(feature(world, world.objects.land));
  const steps = (ring) => ring.slice(1).map(([x, y], index) => `${x - ring[index][0]} ${y - ring[index][1]}`);
  return rings
    .filter((ring) => ring.length > 6)
    .map((ring) => `M${ring[0].join(" ")}l${steps(ring).join(" ")}z`)
    .join("")
    .replaceAll(" -", "-");
}

const rivers = Object.values(RIVERS).map((river) =>
  river.flatMap((lon, index) => (index % 2 ? [] : [warp(lon, river[index + 1])])),
);

fs.writeFileSync(
  new URL("../src/art/map/painting.generated.json", import.meta.url),
  `${JSON.stringify({ land: land(), rivers })}\n`,
);
