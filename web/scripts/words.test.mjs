// No string is missing in either language, and none goes round the catalogue (the files named *words.ts).
import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";

const SOURCE = fileURLToPath(new URL("../src", import.meta.url));
const files = fs.readdirSync(SOURCE, { recursive: true }).filter((name) => /\.tsx?$/.test(name));
const parts = files.filter((name) =>
  /^(export )?const \w+ = catalogue\(/m.test(fs.readFileSync(`${SOURCE}/${name}`, "utf8")),
);

/** The entries that a file gives to `catalogue`, which is replaced by a function that collects them. */
async function entriesOf(name) {
  const collector = {
    name: "collector",
    setup(build) {
      build.onLoad({ filter: /catalogue\.ts$/ }, () => ({
        contents: "export const catalogue = (entries) => (collected.push(entries), entries);",
      }));
    },
  };
  const { outputFiles } = await esbuild.build({
    entryPoints: [`${SOURCE}/${name}`],
    bundle: true,
    write: false,
    plugins: [collector],
  });
  const collected = [];
  new Function("collected", outputFiles[0].text)(collected);
  return collected.flatMap(Object.entries);
}

const placeholders = (text) => new Set([...text.matchAll(/\{(\w+)/g)].map((match) => match[1]));

test("there are catalogue parts, and they hold nothing else", () => {
  assert.ok(parts.length > 0);
  for (const name of parts) assert.match(name, /words\.ts$/);
});

for (const name of parts) {
  test(name, async () => {
    const entries = await entriesOf(name);
    assert.ok(entries.length > 0);
    for (const [key, { en, fr }] of entries) {
      assert.ok(en?.trim(), `${key} has no English`);
      assert.ok(fr?.trim(), `${key} has no French`);
      assert.deepEqual(placeholders(fr), placeholders(en), `${key} has other placeholders in French`);
      assert.doesNotMatch(`${en}${fr}`.replace(/\{\w+(\|[^{}|]*\|[^{}|]*)?\}/g, ""), /[{}]/, key);
    }
  });
}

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

for (const language of ["en", "fr"]) {
  test(`every component is named and explained in "${language}"`, async () => {
    const { outputFiles } = await esbuild.build({
      stdin: {
        contents: 'export * from "./explain/explain"; export * from "./components";',
        resolveDir: SOURCE,
      },
      bundle: true,
      write: false,
      globalName: "page",
    });
    const load = new Function("navigator", "addEventListener", `${outputFiles[0].text}; return page;`);
    const { explain, COMPONENTS, CONTRACTS, CHARACTERS } = load({ languages: [language] }, () => {});
    const { places, bazaar, incomes, tiles, cards, goals } = COMPONENTS;
    const ids = [places, bazaar, incomes, tiles, cards, goals, CONTRACTS].flatMap(Object.keys);
    for (const id of [...ids, ...CHARACTERS]) {
      const { title, lines } = explain(id);
      assert.notEqual(title, id);
      for (const line of lines) assert.match(line, /^(?!.*(undefined|NaN|[{}]| {2})).{10,}\.$/, id);
    }
  });
}
