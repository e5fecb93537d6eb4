/**
 * All the page's text, in parts that lie beside the code that uses them, in files named *words.ts:
 *
 *     export const words = catalogue({
 *       end: { en: "End turn", fr: "Finir le tour" },
 *       needs: { en: "Needs {n} {n|die|dice}", fr: "Il faut {n} {n|dé|dés}" },
 *       pays: { en: "{who} pays {bag}", fr: "{who} paie {bag}" },
 *     });
 *
 * `words.needs({ n: 2 })` is a string. Give a placeholder an element, such as an icon, and the result
 * is children for JSX instead. Components that call these follow the language by themselves.
 */
import type { ComponentChildren } from "preact";
import { type Language, settings } from "../browser/settings";

type Placeholders<Text> = Text extends `${string}{${infer Inside}}${infer Rest}`
  ? (Inside extends `${infer Name}|${string}` ? Name : Inside) | Placeholders<Rest>
  : never;

type Phrase<Names extends string> = [Names] extends [never]
  ? () => string
  : {
      (values: Record<Names, string | number>): string;
      (values: Record<Names, ComponentChildren>): ComponentChildren;
    };

type Entries = Record<string, Record<Language, string>>;
type Values = Record<string, ComponentChildren>;

const PLURALS = { en: new Intl.PluralRules("en"), fr: new Intl.PluralRules("fr") };

/** Curly apostrophes, and no-break spaces: after an amount, and beside French's double punctuation. */
const typeset = (text: string) =>
  text
    .replaceAll("'", "’")
    .replace(/ (?=[:;?!»])/g, "\u00a0")
    .replace(/(«|\d|\{(?:n|vp|steps)\}) /g, "$1\u00a0");

/** Text and placeholders in turn, by template: each move has hundreds of phrases said again. */
const parsed = new Map<string, string[]>();

function fill(template: string, values: Values, language: Language): ComponentChildren {
  const parts = parsed.get(template) ?? typeset(template).split(/\{(.*?)\}/);
  parsed.set(template, parts);
  const pieces = parts.map((piece, index) => {
    if (index % 2 === 0) return piece;
    const [name = "", one, other] = piece.split("|");
    if (one === undefined) return values[name];
    return PLURALS[language].select(Number(values[name])) === "one" ? one : other;
  });
  return pieces.some((piece) => typeof piece === "object" && piece !== null) ? pieces : pieces.join("");
}

export function catalogue<const Part extends Entries>(entries: Part) {
  const phrases = Object.entries(entries).map(([key, entry]) => [
    key,
    (values: Values = {}) => fill(entry[settings.language.value], values, settings.language.value),
  ]);
  return Object.fromEntries(phrases) as { [Key in keyof Part]: Phrase<Placeholders<Part[Key]["en"]>> };
}
