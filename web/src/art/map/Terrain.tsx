import "./terrain.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../i18n/phrases";
import { SHEET } from "./layout";
import { painting, ROSE } from "./painting";

/** Each ornament's size, then the x and y of each copy in turn. */
const ORNAMENTS: Record<string, [number, number, number[]]> = {
  peak: [
    30,
    18,
    [
      32, 46, 10, 56, 426, 76, 436, 92, 652, 94, 634, 106, 612, 116, 590, 224, 704, 238, 596, 240, 612, 248,
      684, 252, 636, 254, 712, 258, 660, 260, 734, 266, 758, 266, 690, 268, 878, 292, 856, 298, 226, 438, 246,
      452,
    ],
  ],
  dune: [
    30,
    10,
    [
      40, 352, 80, 364, 124, 346, 140, 376, 22, 250, 60, 262, 300, 312, 326, 336, 356, 352, 290, 290, 760,
      124, 792, 132, 906, 92, 922, 108, 484, 116,
    ],
  ],
  tree: [
    10,
    14,
    [
      196, 14, 208, 20, 220, 12, 392, 14, 404, 22, 416, 12, 452, 20, 464, 14, 604, 14, 616, 22, 628, 12, 652,
      20, 204, 84, 216, 90, 228, 82, 886, 12, 898, 16,
    ],
  ],
  wave: [
    24,
    8,
    [436, 400, 530, 404, 566, 458, 590, 468, 560, 394, 830, 404, 1084, 214, 1100, 226, 800, 468, 850, 462],
  ],
  ship: [44, 40, [478, 372]],
};

/** In percentages, so that the ornaments keep their shape on a stretched map. */
const place = (x: number, y: number) => ({
  x: `${(100 * x) / SHEET.width}%`,
  y: `${(100 * y) / SHEET.height}%`,
});

const Rose = () => (
  <svg {...place(...ROSE)} class="rose" aria-hidden="true">
    <circle r="19.5" fill="#e9d8ab" fill-opacity=".7" />
    <circle r="16" fill="none" />
    {[45, 135, 225, 315, 0, 90, 180, 270].map((angle) => (
      <g key={angle} transform={`rotate(${angle}) scale(${angle % 90 ? 0.72 : 1})`}>
        <path d="M0-27 4-4 0 0Z" fill="#6c3f22" />
        <path d="M0-27-4-4 0 0Z" fill="#f8ecd0" />
      </g>
    ))}
    <circle r="2.5" fill="#b8492f" />
  </svg>
);

function Painting() {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    // A canvas that could still be drawn on would be copied for every frame.
    void createImageBitmap(painting()).then((picture) =>
      canvas.current?.getContext("bitmaprenderer")?.transferFromImageBitmap(picture),
    );
  }, []);
  return (
    <>
      <canvas ref={canvas} />
      <svg aria-hidden="true">
        <g opacity=".72">
          {Object.entries(ORNAMENTS).flatMap(([name, [width, height, spots]]) =>
            spots.map(
              (x, index) =>
                index % 2 === 0 && (
                  <use
                    key={`${name} ${x} ${spots[index + 1]}`}
                    href={`#i-${name}`}
                    {...place(x, spots[index + 1] ?? 0)}
                    width={width}
                    height={height}
                  />
                ),
            ),
          )}
          <Rose />
        </g>
        <text {...place(500, 472)}>{t.printed.arabianSea()}</text>
        <text {...place(802, 368)}>{t.printed.bayOfBengal()}</text>
      </svg>
    </>
  );
}

/** The painted chart, without places. It fills its positioned parent. `children` are drawn on it, in its layer. */
export const Terrain = ({ children }: { children?: ComponentChildren }) => (
  <div class="terrain" aria-hidden="true">
    <Painting />
    {children}
  </div>
);
