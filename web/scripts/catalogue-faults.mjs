// What can be wrong with the catalogues. Each check gives a list of sentences, which is empty if all is well.
import { argumentsOf, isPlural, splitId, within } from "./catalogues.mjs";

/** These sections are read as they stand, without Fluent's library. */
const PLAIN_SECTIONS = ["language", "boot", "places"];

const listed = (message) =>
  [...argumentsOf(message).keys()].map((name) => `$${name}`).join(", ") || "nothing";

/** The plural forms of the counts that a game can have. */
function pluralForms(locale) {
  const rules = new Intl.PluralRules(locale);
  const needed = new Set(Array.from({ length: 200 }, (_, n) => rules.select(n)));
  return { needed: [...needed], known: rules.resolvedOptions().pluralCategories };
}

function* faultsOfPhrase(message, original, { phrases, terms }, forms) {
  const [section, name] = splitId(message.id.name);
  if (!original) return yield "is not in en.ftl";
  if (!name) yield "needs a section, as in home-playNow";
  if (!message.value || message.attributes.length) return yield "must have a text, and no attributes";
  if (listed(message) !== listed(original))
    yield `takes ${listed(message)}, but ${listed(original)} in English`;
  const { elements } = message.value;
  if (PLAIN_SECTIONS.includes(section) && (elements.length > 1 || elements[0].value?.includes("\n")))
    yield "must be one line of plain text";
  for (const { id } of within(message, "MessageReference"))
    if (!phrases.has(id.name)) yield `refers to ${id.name}, which is no phrase (an argument starts with $)`;
  for (const { id } of within(message, "TermReference"))
    if (!terms.some((term) => term.id.name === id.name)) yield `refers to -${id.name}, which is no term`;
  for (const choice of within(message, "SelectExpression").filter(isPlural)) {
    const keys = choice.variants.flatMap(({ key }) => key.name ?? []);
    for (const key of keys)
      if (!forms.known.includes(key)) yield `has [${key}], which is no plural form here`;
    if (keys.length === 1) continue;
    for (const form of forms.needed) if (!keys.includes(form)) yield `lacks the plural form [${form}]`;
  }
}

/** Where a catalogue does not say what the English one says. */
export function faultsOf(catalogue, english) {
  const forms = pluralForms(catalogue.setting("locale"));
  const missing = [...english.phrases.keys()].filter((id) => !catalogue.phrases.has(id));
  const faults = [...catalogue.phrases].flatMap(([id, message]) =>
    [...faultsOfPhrase(message, english.phrases.get(id), catalogue, forms)].map((fault) => `${id} ${fault}`),
  );
  return [...missing.map((id) => `${id} is missing`), ...faults].map(
    (fault) => `${catalogue.code}.ftl: ${fault}`,
  );
}

/**
 * The phrases that no code says. The page says one as `t.home.playNow`, and Python as "home-playNow". Where code
 * picks from a section, as `t.places[id]` and f"places-{id}" do, the name must occur in code or data as a value.
 */
export function unusedPhrases(english, code) {
  const all = (pattern) => new Set([...code.matchAll(pattern)].map((match) => match.slice(1).join("-")));
  const said = all(/\bt\s*\.(\w+)\s*\.(\w+)/g);
  const picked = new Set([...all(/(?<!typeof )\bt\.(\w+)\b(?!\s*\.)/g), ...all(/"(\w+)-\{/g)]);
  const values = new Set([
    ...all(/"([\w-]+)(?=")/g),
    ...all(/[{,]\s+(\w+)(?=:)/g),
    ...all(/<!-- (\S+) -->/g),
  ]);
  const quoted = [...english.phrases.values()].flatMap((message) => within(message, "MessageReference"));
  return [...english.phrases.keys()].filter((id) => {
    const [section, name] = splitId(id);
    if (section === "language" || said.has(id) || values.has(id)) return false;
    return !(picked.has(section) && values.has(name)) && !quoted.some((node) => node.id.name === id);
  });
}
