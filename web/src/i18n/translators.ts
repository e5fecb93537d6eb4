/**
 * Lets the browser translate the page into a language that has no catalogue.
 *
 * A translator swaps text nodes for nodes of its own, and Preact would go on updating the ones that have gone.
 * So Preact gets its own nodes back for the length of each render. Where it changes nothing, the translation
 * returns before anything is painted. Elsewhere the translator finds new text, and translates that.
 */
import { options } from "preact";

const WATCHED = { childList: true, subtree: true };

/** The children that Preact gave to each element whose text has been swapped. */
const originals = new Map<Node, Node[]>();

const textsOf = (nodes: Node[]) => nodes.map((node) => node.nodeValue).join("\n");

/** Works out an element's earlier children by undoing the changes to it, last first. */
function childrenBefore(parent: Node, changes: MutationRecord[]): Node[] {
  let children: Node[] = [...parent.childNodes];
  for (const { addedNodes, removedNodes, previousSibling } of changes.toReversed()) {
    children = children.filter((child) => ![...addedNodes].includes(child));
    children.splice(previousSibling ? children.indexOf(previousSibling) + 1 : 0, 0, ...removedNodes);
  }
  return children;
}

function noteSwaps(changes: MutationRecord[]): void {
  for (const { target, removedNodes } of changes) {
    if (originals.has(target) || ![...removedNodes].some((node) => node instanceof Text)) continue;
    const own = changes.filter((change) => change.target === target);
    originals.set(target, childrenBefore(target, own));
  }
}

/** Leaves alone what is in place already, since an element that is moved loses its focus. */
function setChildren(parent: Node, children: Node[]): void {
  for (const child of [...parent.childNodes]) if (!children.includes(child)) child.remove();
  children.forEach((child, at) => {
    if (parent.childNodes[at] !== child) parent.insertBefore(child, parent.childNodes[at] ?? null);
  });
}

function withOriginals(render: () => void): void {
  const swaps = [...originals].map(([parent, original]) => {
    const translated: Node[] = [...parent.childNodes];
    setChildren(parent, original);
    return { parent, original, translated, texts: textsOf(original) };
  });
  render();
  for (const { parent, original, translated, texts } of swaps) {
    const children = [...parent.childNodes];
    const isUnchanged = textsOf(children) === texts && children.every((child, at) => child === original[at]);
    // An element that the translator had wrapped in one of its own has just been taken out of it.
    const isWhole = original.every((child) => child instanceof Text || translated.includes(child));
    if (parent.isConnected && isUnchanged && isWhole) setChildren(parent, translated);
    else originals.delete(parent);
  }
}

/** Call it after the first render into `root`. */
export function allowTranslators(root: HTMLElement): void {
  const changes: MutationRecord[] = [];
  const observer = new MutationObserver((records) => changes.push(...records));
  observer.observe(root, WATCHED);
  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      noteSwaps([...changes.splice(0), ...observer.takeRecords()]);
      observer.disconnect();
      try {
        withOriginals(render);
      } finally {
        observer.observe(root, WATCHED);
      }
    });
}
