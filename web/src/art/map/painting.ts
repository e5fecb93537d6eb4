/** The sea and the land, painted once into a bitmap: nothing that moves over it ever paints it again. */
import { curve, type Point, SHEET } from "./layout";
import { land, rivers } from "./painting.generated.json";

/** Bitmap pixels to a pixel of the sheet. */
const DENSITY = 2;

export const ROSE: Point = [790, 402];

/** Ripples along the coast, from the widest in. */
const SHALLOWS = [
  [25, "#7ba5a1"],
  [23.6, "#9dc0b7"],
  [15, "#7ba5a1"],
  [13.6, "#aacabd"],
  [7, "#7ba5a1"],
  [5.6, "#bdd6c4"],
] as const;

const [GREEN, SAND] = ["#b4c283", "#eabb6e"];

/** Colour, centre and radii. */
const WASHES = [
  [GREEN, 110, 60, 150, 60],
  [GREEN, 480, -5, 420, 36],
  [GREEN, 690, 370, 70, 70],
  [GREEN, 940, 310, 130, 90],
  [GREEN, 930, 450, 130, 50],
  [GREEN, 150, 490, 150, 40],
  [GREEN, 1080, 60, 70, 70],
  [SAND, 90, 320, 150, 55],
  [SAND, 320, 330, 75, 55],
  [SAND, 790, 125, 120, 26],
  [SAND, 480, 135, 60, 26],
] as const;

function sheet(width: number, height: number) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d") as CanvasRenderingContext2D;
}

function stroke(pen: CanvasRenderingContext2D, path: Path2D, width: number, colour: string) {
  pen.lineWidth = width;
  pen.strokeStyle = colour;
  pen.stroke(path);
}

function paintSea(pen: CanvasRenderingContext2D, coast: Path2D) {
  pen.fillStyle = "#93b8b1";
  pen.fillRect(0, 0, SHEET.width, SHEET.height);
  for (let point = 0; point < 32; point++) {
    const angle = (point * Math.PI) / 16;
    stroke(pen, new Path2D(`M${ROSE}l${1200 * Math.cos(angle)} ${1200 * Math.sin(angle)}`), 0.5, "#3f73784d");
  }
  for (const [width, colour] of SHALLOWS) stroke(pen, coast, width, colour);
}

function paintLand(pen: CanvasRenderingContext2D, coast: Path2D) {
  pen.fillStyle = "#f0dfb2";
  pen.fill(coast, "evenodd");
  pen.save();
  pen.clip(coast, "evenodd");
  for (const [colour, x, y, across, down] of WASHES) {
    const wash = pen.createRadialGradient(0, 0, 0.3, 0, 0, 1);
    wash.addColorStop(0, `${colour}94`);
    wash.addColorStop(1, `${colour}00`);
    pen.save();
    pen.transform(across + 55, 0, 0, down + 45, x, y);
    pen.fillStyle = wash;
    pen.fillRect(-1, -1, 2, 2);
    pen.restore();
  }
  stroke(pen, coast, 6, "#b98f4d40");
  for (const river of rivers) stroke(pen, new Path2D(curve(river as unknown as Point[])), 1.3, "#7fadac");
  pen.restore();
  stroke(pen, coast, 0.9, "#6a4c28");
}

/** Age spots: a few layers of fixed noise, each finer and fainter, smoothed by being enlarged. */
function paintStains(pen: CanvasRenderingContext2D) {
  let seed = 8;
  const stains = sheet(SHEET.width / 2, SHEET.height / 2);
  stains.imageSmoothingQuality = "high";
  for (const [columns, strength] of [
    [14, 30],
    [34, 20],
    [90, 11],
    [260, 7],
  ] as const) {
    const layer = sheet(columns, columns / 2);
    const noise = layer.createImageData(columns, columns / 2);
    for (let pixel = 0; pixel < noise.data.length; pixel += 4) {
      seed = (seed * 16807) % 2147483647;
      noise.data.set([115, 71, 26, strength * ((seed % 1000) / 1000) ** 2], pixel);
    }
    layer.putImageData(noise, 0, 0);
    stains.drawImage(layer.canvas, 0, 0, stains.canvas.width, stains.canvas.height);
  }
  pen.drawImage(stains.canvas, 0, 0, SHEET.width, SHEET.height);
}

let painted: HTMLCanvasElement | undefined;

export function painting(): HTMLCanvasElement {
  if (!painted) {
    const pen = sheet(SHEET.width * DENSITY, SHEET.height * DENSITY);
    const coast = new Path2D(land);
    pen.scale(DENSITY, DENSITY);
    pen.lineJoin = "round";
    paintSea(pen, coast);
    paintLand(pen, coast);
    paintStains(pen);
    painted = pen.canvas;
  }
  return painted;
}
