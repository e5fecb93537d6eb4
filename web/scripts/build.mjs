// Builds the page into the Python package. With --check, only says whether what is there is current.
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";
import { faultsOf } from "./catalogue-faults.mjs";
import { declarations, forThePage, readCatalogues, withEveryLanguage } from "./catalogues.mjs";

const WEB = fileURLToPath(new URL("..", import.meta.url));
const STATIC = path.join(WEB, "../src/marcopolo/server/static");
const DECLARATIONS = path.join(WEB, "src/i18n/catalogue.generated.ts");
const isCheck = process.argv.includes("--check");
const read = (...parts) => fs.readFileSync(path.join(WEB, ...parts));
const catalogues = readCatalogues();

/** The licence of every package that the page holds something of: those under "dependencies". */
function licences() {
  const names = Object.keys(JSON.parse(read("package.json")).dependencies);
  const texts = names.map((name) => {
    const { version, license } = JSON.parse(read("node_modules", name, "package.json"));
    // Some packages name their licence, but do not hold the text.
    const places = [`node_modules/${name}/LICENSE`, `scripts/${name}.txt`, `scripts/${license}.txt`];
    const file = places.find((place) => fs.existsSync(path.join(WEB, place)));
    const text = read(file).toString().replaceAll("\r\n", "\n").trim();
    return `${"=".repeat(78)}\n${name} ${version}\n${"=".repeat(78)}\n\n${text}\n`;
  });
  return [read("scripts/licences-preface.txt"), ...texts].join("\n");
}

async function build() {
  const { outputFiles } = await esbuild.build({
    absWorkingDir: WEB,
    entryPoints: { app: "src/main.tsx", python: "src/api/local/worker.ts" },
    outdir: STATIC,
    write: false,
    bundle: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    // color-mix() and :has() set these. public/index.html names them to older browsers.
    target: ["chrome111", "firefox121", "safari16.2"],
    loader: { ".woff2": "file", ".svg": "text" },
    assetNames: "[name]",
    legalComments: "none",
  });
  return new Map([
    ...outputFiles.map((file) => [path.basename(file.path), Buffer.from(file.contents)]),
    ...fs.readdirSync(path.join(WEB, "public")).map((name) => [name, read("public", name)]),
    ["index.html", Buffer.from(withEveryLanguage(read("public/index.html").toString(), catalogues))],
    // Every server knows that a .txt file is worth compressing.
    ...catalogues.map((each) => [`words.${each.code}.txt`, Buffer.from(forThePage(each, catalogues[0]))]),
    ["licences.txt", Buffer.from(licences())],
  ]);
}

// An unfinished translation still builds, so that its translator can look at it. The tests refuse it.
for (const each of catalogues) for (const fault of faultsOf(each, catalogues[0])) console.warn(fault);
if (!isCheck) fs.writeFileSync(DECLARATIONS, declarations(catalogues));

const files = await build();
fs.mkdirSync(STATIC, { recursive: true });
const present = fs.readdirSync(STATIC);
const isCurrent = (name) =>
  present.includes(name) && files.get(name)?.equals(fs.readFileSync(path.join(STATIC, name)));
const stale = [...new Set([...present, ...files.keys()])].filter((name) => !isCurrent(name));
if (fs.readFileSync(DECLARATIONS, "utf8") !== declarations(catalogues))
  stale.push(path.basename(DECLARATIONS));

if (!isCheck) {
  for (const name of stale) {
    if (files.has(name)) fs.writeFileSync(path.join(STATIC, name), files.get(name));
    else fs.rmSync(path.join(STATIC, name));
  }
} else if (stale.length) {
  console.error(`The built page is out of date (${stale.join(", ")}). Run "npm run build" in web/.`);
  process.exit(1);
}
