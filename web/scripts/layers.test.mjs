// Imports go one way, those of types too. Biome's own rule sees circles of files, but not those of folders.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { fileURLToPath } from "node:url";

const SOURCE = fileURLToPath(new URL("../src", import.meta.url));
/** Each imports only from those after it. */
const LAYERS = "main App screens board parts ui art i18n components api browser".split(" ");

/** Each import as the two siblings, files or folders, in which its two ends lie. */
const ties = fs
  .readdirSync(SOURCE, { recursive: true })
  .filter((file) => /\.tsx?$/.test(file))
  .flatMap((file) => {
    const importer = file.replace(/\.tsx?$/, "").split(path.sep);
    const text = fs.readFileSync(path.join(SOURCE, file), "utf8");
    return [...text.matchAll(/(?:from |import |import\()"(\.[^"]*)"/g)].flatMap(([, name]) => {
      const imported = path.posix.join(...importer, "..", name).split("/");
      const depth = importer.findIndex((part, at) => part !== imported[at]) + 1;
      const [from, to] = [importer, imported].map((parts) => parts.slice(0, depth).join("/"));
      return to === ".." ? [] : { from, to, where: `${file} imports ${name}` };
    });
  });

test("each layer imports only from those below it", () => {
  const between = ties.filter(({ from, to }) => !from.includes("/") && to !== "theme");
  assert.ok(between.length > 0);
  const isDown = ({ from, to }) => LAYERS.includes(from) && LAYERS.indexOf(from) < LAYERS.indexOf(to);
  assert.deepEqual(
    between.filter((tie) => !isDown(tie)).map(({ where }) => where),
    [],
  );
});

test("no siblings import each other, directly or in a circle", () => {
  // A tie that is on a circle has another before it and another after it.
  let [left, count] = [ties, 0];
  while (left.length !== count) {
    count = left.length;
    const [importers, imported] = [new Set(left.map(({ from }) => from)), new Set(left.map(({ to }) => to))];
    left = left.filter(({ from, to }) => imported.has(from) && importers.has(to));
  }
  assert.deepEqual(
    left.map(({ where }) => where),
    [],
  );
});
