/**
 * All the page's text. The phrase `asks-dice` of src/marcopolo/languages/en.ftl is `t.asks.dice({ n: 2 })`, a
 * string. Give an argument an element, such as an icon, and the result is children for JSX instead.
 */
import type { ComponentChildren } from "preact";
import { NAMES, type Phrases } from "./catalogue.generated";
import { catalogue } from "./language";

/** Fluent takes only text and numbers, so anything else travels as one of Unicode's noncharacters. */
const FIRST_MARK = 0xfdd0;
const MARK = /([\ufdd0-\ufdef])/;

const isPlain = (value: unknown): value is string | number =>
  typeof value === "number" || (typeof value === "string" && !MARK.test(value));

function say(id: string, values: Record<string, ComponentChildren> = {}): ComponentChildren {
  const { bundle } = catalogue.value;
  const held: ComponentChildren[] = [];
  const plain: Record<string, string | number> = {};
  for (const [name, value] of Object.entries(values))
    plain[name] = isPlain(value) ? value : String.fromCharCode(FIRST_MARK + held.push(value) - 1);
  // With a list for its errors, Fluent words what it can where it would otherwise throw.
  const text = bundle.formatPattern(bundle.getMessage(id)?.value ?? id, plain, []);
  if (held.length === 0) return text;
  const pieces = text
    .split(MARK)
    .map((piece, at) => (at % 2 ? held[piece.charCodeAt(0) - FIRST_MARK] : piece));
  return pieces.some((piece) => typeof piece === "object" && piece !== null) ? pieces : pieces.join("");
}

const sectionOf = (section: string, names: string) =>
  Object.fromEntries(names.split(" ").map((name) => [name, say.bind(null, `${section}-${name}`)]));

export const t = Object.fromEntries(
  Object.entries(NAMES).map(([section, names]) => [section, sectionOf(section, names)]),
) as unknown as Phrases;
