// Reads the catalogues, one for each language, and makes of them what the page needs.
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { parse, Resource, serialize, Visitor } from "@fluent/syntax";

const FOLDER = fileURLToPath(new URL("../../src/marcopolo/languages", import.meta.url));
const NO_BREAK = "\u00a0";
/** These are numbers in every phrase, so that any language can choose a plural form by them. */
const COUNTS = ["n", "vp"];
const PLURAL_FORMS = ["zero", "one", "two", "few", "many"];

/** Every node of a type within a part of a catalogue. */
export function within(root, type) {
  const found = [];
  const visitor = new Visitor();
  visitor[`visit${type}`] = (node) => {
    found.push(node);
    visitor.genericVisit(node);
  };
  visitor.visit(root);
  return found;
}

/** "places-lan-zhou" is "lan-zhou" of the section "places". */
export const splitId = (id) => id.match(/^([^-]*)-?(.*)$/).slice(1);

export const isPlural = (choice) =>
  choice.variants.some(({ key }) => key.type === "NumberLiteral" || PLURAL_FORMS.includes(key.name));

/** The text of a phrase that has no arguments. */
export const plainText = (message) =>
  message.value.elements.map((part) => part.value ?? part.expression.value).join("");

export function parseCatalogue(code, source) {
  const phrases = new Map();
  const terms = [];
  for (const entry of parse(source).body) {
    const where = () => `${code}.ftl, line ${source.slice(0, entry.span.start).split("\n").length}`;
    if (entry.type === "Junk") throw new Error(`${where()}: ${entry.annotations[0].message}`);
    if (entry.type === "Term") terms.push(entry);
    if (entry.type !== "Message") continue;
    if (phrases.has(entry.id.name)) throw new Error(`${where()}: ${entry.id.name} is there twice`);
    phrases.set(entry.id.name, entry);
  }
  const setting = (name) => {
    if (!phrases.has(`language-${name}`)) throw new Error(`${code}.ftl: language-${name} is missing`);
    return plainText(phrases.get(`language-${name}`));
  };
  return { code, phrases, terms, setting };
}

/** English comes first. */
export function readCatalogues() {
  const read = (name) => fs.readFileSync(path.join(FOLDER, name), "utf8").replace(/^\ufeff/, "");
  return JSON.parse(read("languages.json")).map((code) => parseCatalogue(code, read(`${code}.ftl`)));
}

/** A phrase's arguments, each with whether it must be a number. */
export function argumentsOf(message) {
  const counted = [
    ...within(message, "SelectExpression")
      .filter(isPlural)
      .map((choice) => choice.selector),
    ...within(message, "FunctionReference").flatMap((call) => call.arguments.positional),
  ].map((node) => node.id?.name);
  const names = within(message, "VariableReference").map((node) => node.id.name);
  return new Map(names.sort().map((name) => [name, COUNTS.includes(name) || counted.includes(name)]));
}

/** Sets the language's apostrophes, and no-break spaces after an amount and beside the signs that it names. */
function typeset(entry, { setting }) {
  const [before, after] = ["noBreakBefore", "noBreakAfter"].map((name) => setting(name).split(" "));
  const copy = Object.assign(entry.clone(), { comment: null });
  for (const { elements } of within(copy, "Pattern")) {
    elements.forEach((part, index) => {
      if (part.type !== "TextElement") return;
      const followsCount = COUNTS.includes(elements[index - 1]?.expression.id?.name);
      part.value = part.value.replaceAll("'", setting("apostrophe")).replace(/ /g, (space, at, text) => {
        const followsAmount = at === 0 ? followsCount : /\d/.test(text[at - 1]);
        return followsAmount || before.includes(text[at + 1]) || after.includes(text[at - 1])
          ? NO_BREAK
          : space;
      });
    });
  }
  return copy;
}

/** What a browser fetches: typeset, without comments, and with English where a translation is unfinished. */
export function forThePage(catalogue, english) {
  const phrases = [...english.phrases].map(([id, message]) => catalogue.phrases.get(id) ?? message);
  return serialize(new Resource([...catalogue.terms, ...phrases].map((entry) => typeset(entry, catalogue))));
}

function typeOf(id, catalogues) {
  const [english, ...others] = catalogues.flatMap(({ phrases }) => phrases.get(id) ?? []).map(argumentsOf);
  const isNumber = (name) => [english, ...others].some((each) => each.get(name));
  const names = [...english.keys()];
  const union = (some) => some.map((name) => `"${name}"`).join(" | ") || "never";
  if (names.length === 0) return "() => string";
  return `Phrase<${union(names.filter(isNumber))}, ${union(names.filter((name) => !isNumber(name)))}>`;
}

/** The TypeScript that lists the languages, and types each phrase. */
export function declarations(catalogues) {
  const sections = new Map();
  for (const [section, name] of [...catalogues[0].phrases.keys()].map(splitId))
    sections.set(section, [...(sections.get(section) ?? []), name]);
  const languages = catalogues.map(({ code, setting }) => [
    code,
    { name: setting("name"), locale: setting("locale") },
  ]);
  const types = [...sections].flatMap(([section, names]) => [
    `  ${section}: {`,
    ...names.map((name) => `    "${name}": ${typeOf(`${section}-${name}`, catalogues)};`),
    "  };",
  ]);
  const lists = [...sections].map(([section, names]) => [section, names.join(" ")]);
  return `// Made by "npm run build" from src/marcopolo/languages. Do not edit.
import type { ComponentChildren } from "preact";

export const LANGUAGES = ${JSON.stringify(Object.fromEntries(languages), null, 2)};

interface Phrase<Numbers extends string, Others extends string> {
  (values: Record<Numbers, number> & Record<Others, string | number>): string;
  (values: Record<Numbers, number> & Record<Others, ComponentChildren>): ComponentChildren;
}

export interface Phrases {
${types.join("\n")}
}

export const NAMES = ${JSON.stringify(Object.fromEntries(lists), null, 2)};
`;
}

/** Puts a paragraph in every language where the HTML has a comment such as <!-- boot-outdated -->. */
export function withEveryLanguage(html, catalogues) {
  const paragraph = (id, catalogue) => {
    const text = plainText(typeset(catalogue.phrases.get(id) ?? catalogues[0].phrases.get(id), catalogue));
    return `<p lang="${catalogue.code}">${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</p>`;
  };
  return html.replace(/<!-- (boot-\w+) -->/g, (_, id) =>
    catalogues.map((each) => paragraph(id, each)).join(""),
  );
}
