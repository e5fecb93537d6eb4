// Every catalogue part (a file named *words.ts) has every string in every language.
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
