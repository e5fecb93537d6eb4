/** The size of the table's smallest text, in pixels. */
const SMALL_PRINT = 13;

/** How many times larger the browser's minimum font size makes the small print: 1 for most people. */
export function smallPrintGrowth(): number {
  const probe = Object.assign(document.createElement("div"), { textContent: "M" });
  Object.assign(probe.style, { position: "absolute", fontSize: `${SMALL_PRINT}px`, lineHeight: "1" });
  document.body.append(probe);
  const { offsetHeight } = probe;
  probe.remove();
  return Math.max(1, offsetHeight / SMALL_PRINT);
}
