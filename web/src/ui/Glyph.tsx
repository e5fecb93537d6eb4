/** The line icons of the screens around the game. */
const PATHS = {
  home: "M3 11.5 12 3.5l9 8M5.5 10v10h13V10M10 20v-5.5h4V20",
  play: "M8 5v14l11-7Z",
  pause: "M8.5 5v14M15.5 5v14",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  turnBack: "M12 5l-7 7 7 7M19 5l-7 7 7 7",
  turnForward: "M5 5l7 7-7 7M12 5l7 7-7 7",
  download: "M12 4v11M7 10.5l5 5 5-5M4.5 20h15",
  link: "M10 14a4 4 0 0 0 6 0l3.5-3.5a4 4 0 0 0-6-6L12 6M14 10a4 4 0 0 0-6 0l-3.5 3.5a4 4 0 0 0 6 6L12 18",
  bin: "M4 6.5h16M9.5 6V3.5h5V6M6.5 7l1 13.5h9l1-13.5M10.5 11v6M13.5 11v6",
  bot: "M5 9h14v10H5ZM12 9V5.5M12 4v.5M9.5 13v1.5M14.5 13v1.5M2 13v2.5M22 13v2.5",
  die: "M4.5 4.5h15v15h-15ZM8.5 8.5v.1M12 12v.1M15.5 15.5v.1",
  cup: "M7 4h10v6a5 5 0 0 1-10 0ZM7 6H3.5c0 3.5 1.5 5 3.5 5M17 6h3.5c0 3.5-1.5 5-3.5 5M12 15v5M8 20h8",
  pen: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19ZM14 6.5l3.5 3.5",
  talk: "M3.5 4.5h17v11.5H11l-4.5 4v-4h-3Z",
  people:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7ZM2.5 20a6.5 6.5 0 0 1 13 0M16 4.5a3.5 3.5 0 0 1 0 6.5M18 14.5a6.5 6.5 0 0 1 3.5 5.5",
  chart: "M3.5 4v16h17M7 15l4-5 3.5 3L20 6",
};

export const Glyph = ({ name }: { name: keyof typeof PATHS }) => (
  <svg class="i glyph" viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);
