// The catalogues agree with each other and with the code, and no text goes round them.
import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";
import { faultsOf, unusedPhrases } from "./catalogue-faults.mjs";
import { forThePage, parseCatalogue, readCatalogues } from "./catalogues.mjs";

const SOURCE = fileURLToPath(new URL("../src", import.meta.url));
const files = fs.readdirSync(SOURCE, { recursive: true }).filter((name) => /\.tsx?$/.test(name));
const catalogues = readCatalogues();
const [english] = catalogues;

test("every phrase is used, by the page or by Python", () => {
  const code = [SOURCE, `${SOURCE}/../public`, `${SOURCE}/../../src/marcopolo`].flatMap((folder) =>
    fs
      .readdirSync(folder, { recursive: true })
      .filter((name) => /(\.tsx?|\.py|\.html|components\.json)$/.test(name))
      .filter((name) => !/catalogue\.generated|static/.test(name))
      .map((name) => fs.readFileSync(`${folder}/${name}`, "utf8")),
  );
  assert.deepEqual(unusedPhrases(english, code.join("\n")), []);
});

test("the checks find each kind of fault", () => {
  const original = parseCatalogue(
    "en",
    "language-locale = en\na-x = { $n }\na-y = { $who }\na-z = Z\nb-x = X",
  );
  const copy = parseCatalogue(
    "pl",
    "language-locale = pl\na-x = { $n ->\n [one] 1\n [few] 2\n *[other] 3\n }\na-y = { who }\na-w = W\nb-x = X",
  );
  assert.deepEqual(faultsOf(copy, original), [
    "pl.ftl: a-z is missing",
    "pl.ftl: a-x lacks the plural form [many]",
    "pl.ftl: a-y takes nothing, but $who in English",
    "pl.ftl: a-y refers to who, which is no phrase (an argument starts with $)",
    "pl.ftl: a-w is not in en.ftl",
  ]);
  assert.deepEqual(unusedPhrases(original, 't.a.x({ n }); t.b[kind](); say(language, "a-y")'), [
    "a-z",
    "b-x",
  ]);
  assert.deepEqual(unusedPhrases(original, 't.a[is ? "x" : "y"](); f"b-{kind}"'), ["a-z"]);
  assert.throws(() => parseCatalogue("pl", "a-x = X\na-y = { $n"), /pl.ftl, line 2/);
  assert.throws(() => parseCatalogue("pl", "a-x = X\na-x = Y"), /line 2: a-x is there twice/);
});

test("no words are written straight into the markup", async () => {
  for (const name of files.filter((file) => file.endsWith(".tsx"))) {
    const source = fs.readFileSync(`${SOURCE}/${name}`, "utf8");
    const { code } = await esbuild.transform(source, { loader: "tsx", jsx: "automatic", charset: "utf8" });
    const literals = code.matchAll(
      /(?:children: \[\s*(?="[^"]*[A-Z ])|(?:children|"aria-label"|label|title|placeholder): )"([^"]*)"\s*[,\]}]/g,
    );
    const words = [...literals].map((match) => match[1].replace("Marco Polo", ""));
    assert.deepEqual(
      words.filter((text) => /\p{L}{2}/u.test(text)),
      [],
      name,
    );
  }
});

const { outputFiles } = await esbuild.build({
  stdin: {
    contents: ["./parts/explain/explain", "./components", "./i18n/language"]
      .map((name) => `export * from "${name}";`)
      .join(""),
    resolveDir: SOURCE,
  },
  bundle: true,
  write: false,
  globalName: "page",
  define: { "import.meta.url": '"file:///app.js"' },
});
const start = new Function("navigator", "addEventListener", "fetch", `${outputFiles[0].text}; return page;`);

for (const catalogue of catalogues) {
  test(`${catalogue.code}.ftl has the English phrases, with the same arguments`, () => {
    assert.deepEqual(faultsOf(catalogue, english), []);
  });

  test(`${catalogue.code}.ftl names and explains every component`, async () => {
    const fetch = async () => new Response(forThePage(catalogue, english));
    const page = start({ languages: [catalogue.code] }, () => {}, fetch);
    await page.followLanguage();
    const { places, bazaar, incomes, tiles, cards, goals } = page.COMPONENTS;
    const ids = [places, bazaar, incomes, tiles, cards, goals, page.CONTRACTS].flatMap(Object.keys);
    for (const id of [...ids, ...page.CHARACTERS]) {
      const { title, lines } = page.explain(id);
      assert.notEqual(title, id);
      for (const line of lines) assert.match(line, /^(?!.*(undefined|NaN|[{}]| {2})).{10,}\.$/, id);
    }
  });
}
