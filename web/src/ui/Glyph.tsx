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
  chart: "M3.5 4v16h17M7 15l4-5 3.5 3L20 6",
};

export const Glyph = ({ name }: { name: keyof typeof PATHS }) => (
  <svg class="i glyph" viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);
