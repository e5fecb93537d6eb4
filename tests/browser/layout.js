// Lists what a designer would wince at on the playing screen: things cut off, sticking out or overlapping.
() => {
  const touch = matchMedia("(pointer: coarse)").matches;
  const table = document.querySelector(".table");
  const scale = table.getBoundingClientRect().width / table.offsetWidth;
  // Drawn as one piece; meant to lie over something else; and the map's loose parts.
  const PIECES = ".vp, .post, .figure, .done, .portrait, .chip, .die, .face, .socket, .i";
  const FLOATING = ".delta, .notices, .terrain, .unseen, .flight, .overview, .goal-hide, .log-scroll, .latest";
  const TAGS = ".fee, .coins .used";
  const ON_MAP = ".citycard, .income-tile, .bonus-tile, .toll, .slots, .place-name, .cartouche";
  const SLACK = 1.6 * scale;

  const name = (element) => `${element.getAttribute("class")} "${element.textContent.slice(0, 30)}"`;
  const shrunk = ({ left, top, right, bottom }, x, y) => ({ left: left + x, top: top + y, right: right - x, bottom: bottom - y });
  const shown = (element) => !element.closest(FLOATING) && element.checkVisibility();

  const marks = [...table.querySelectorAll(`${PIECES}, ${ON_MAP}`)]
    .filter((element) => shown(element) && !element.parentElement.closest(PIECES) && !element.matches(".place > .i"))
    .map((element) => ({ element, box: shrunk(element.getBoundingClientRect(), scale, scale) }));
  const texts = document.createTreeWalker(table, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const element = texts.currentNode.parentElement;
    // A long name ends in an ellipsis, by design.
    if (!texts.currentNode.data.trim() || !shown(element) || element.closest(`${PIECES}, bdi`)) continue;
    const range = new Range();
    range.selectNode(texts.currentNode);
    for (const line of range.getClientRects()) marks.push({ element, box: shrunk(line, 0, line.height * 0.22) });
  }

  const faults = new Set();
  const scrolls = (element) => /auto|scroll/.test(getComputedStyle(element).overflow);
  const isBox = (element) => {
    const { background, boxShadow, overflow, display } = getComputedStyle(element);
    return display !== "contents" && (boxShadow !== "none" || overflow !== "visible" || /gradient|^rgb\(/.test(background));
  };
  for (const mark of marks) {
    const { element, box } = mark;
    for (let outer = element; outer !== table.parentElement; outer = outer.parentElement) {
      if (scrolls(outer)) {
        mark.pane = outer;
        if (!touch && outer.scrollWidth > outer.clientWidth && !outer.matches(".trips, .pane")) faults.add(`${name(outer)} scrolls`);
        break;
      }
      if (!isBox(outer) || (element.closest(TAGS) && !outer.matches(".fee, .table")) || outer.matches(".place")) continue;
      const room = shrunk(outer.getBoundingClientRect(), -SLACK, -SLACK);
      if (box.left < room.left || box.right > room.right || box.top < room.top || box.bottom > room.bottom) {
        faults.add(`${name(element)} sticks out of ${name(outer)}`);
      }
    }
  }
  for (const [at, a] of marks.entries()) {
    for (const b of marks.slice(at + 1)) {
      const across = Math.min(a.box.right, b.box.right) - Math.max(a.box.left, b.box.left);
      const down = Math.min(a.box.bottom, b.box.bottom) - Math.max(a.box.top, b.box.top);
      if (across <= SLACK || down <= SLACK || a.pane !== b.pane) continue;
      const related = a.element.contains(b.element) || b.element.contains(a.element);
      const huddled = [a, b].every(({ element }) => element.matches(".figure, .coins .chip"));
      if (!related && !huddled) faults.add(`${name(a.element)} overlaps ${name(b.element)}`);
    }
  }

  const page = document.documentElement;
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.add("the page scrolls");
  for (const button of touch ? table.querySelectorAll("button") : []) {
    const { offsetWidth: width, offsetHeight: height } = button;
    if (width && Math.min(width, height) * scale < 43.5) {
      faults.add(`${button.dataset.target ?? name(button)} is only ${width} by ${height}`);
    }
  }
  return [...faults];
};
