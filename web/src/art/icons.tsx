/** The icon grammar: an amount, then its icon; points stand inside their star. */
import "./icons.css";
import type { Bag as Amounts, Item as Kind } from "../components";
import { itemText } from "../i18n/names";
import { t } from "../i18n/phrases";
import sprites from "./icons.svg";

const sheet = new DOMParser().parseFromString(sprites, "image/svg+xml").documentElement;
document.body.append(sheet);

/** Symbols that bring all their colours become backgrounds, which cost a frame far less than inline SVG. */
const PICTURES = new Set<string>();
for (const symbol of sheet.querySelectorAll("symbol")) {
  const { id, innerHTML: drawing } = symbol;
  if (drawing.includes("currentColor") || !drawing.includes('fill="#')) continue;
  const used = [...sheet.children].filter((other) => drawing.includes(`href="#${other.id}"`));
  const parts = used.map((other) => other.outerHTML).join("");
  const picture = `<svg xmlns="${sheet.namespaceURI}" viewBox="${symbol.getAttribute("viewBox")}">${parts}${drawing}</svg>`;
  const url = `data:image/svg+xml,${encodeURIComponent(picture)}`;
  document.styleSheets[0]?.insertRule(`picture.${id} { background-image: url("${url}") }`, 0);
  PICTURES.add(id);
}

/** A symbol of icons.svg. The CSS variable --i sets its size. */
export function Icon({ name, class: extra = "" }: { name: string; class?: string }) {
  if (PICTURES.has(`i-${name}`)) return <picture class={`i i-${name} ${extra}`} />;
  return (
    <svg class={`i i-${name} ${extra}`} aria-hidden="true">
      <use href={`#i-${name}`} />
    </svg>
  );
}

export const Arrow = () => <Icon name="to" />;

/** With a true minus sign. */
export const numeral = (n: number) => String(n).replace("-", "−");

export function Points({ n, big = false }: { n: number; big?: boolean }) {
  return (
    <span class={big ? "vp big" : "vp"} role="img" aria-label={itemText("vp", n)}>
      <Icon name="vp" />
      <b>{numeral(n)}</b>
    </span>
  );
}

/** A completed contract. */
export const Completed = () => (
  <span class="done">
    <Icon name="contract" />
    <Icon name="check" />
  </span>
);

/** `ones` prints an amount of 1 too. */
export function Item({ kind, n, ones = kind === "coin" }: { kind: Kind; n: number; ones?: boolean }) {
  if (kind === "vp") return <Points n={n} />;
  const counted = n !== 1 || (ones && kind !== "two_goods" && kind !== "any_income");
  return (
    <span class={`it it-${kind}`} role="img" aria-label={itemText(kind, n)}>
      {counted && <b>{kind === "two_goods" ? `${n}×` : numeral(n)}</b>}
      {kind === "two_goods" ? (
        <>
          <Icon name="good" />
          <b>≠</b>
          <Icon name="good" />
        </>
      ) : kind === "any_income" ? (
        <small>{t.printed.anyIncome()}</small>
      ) : (
        <Icon name={kind} />
      )}
    </span>
  );
}

export const itemsOf = (bag: Amounts) => (Object.entries(bag) as [Kind, number][]).filter(([, n]) => n);

export function Bag({ bag, ones }: { bag: Amounts; ones?: boolean }) {
  return (
    <span class="bag">
      {itemsOf(bag).map(([kind, n]) => (
        <Item key={kind} kind={kind} n={n} ones={ones} />
      ))}
    </span>
  );
}
