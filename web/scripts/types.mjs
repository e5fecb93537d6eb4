// Generates the types of the answers from the server's OpenAPI. With --check, only says whether they are current.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { compile } from "json-schema-to-typescript";

const at = (path) => fileURLToPath(new URL(path, import.meta.url));
const PYTHON = at(process.platform === "win32" ? "../../.venv/Scripts/python.exe" : "../../.venv/bin/python");
const TYPES = at("../src/api/answers.generated.ts");

const openapi = execFileSync(PYTHON, ["-m", "marcopolo.server.openapi"], { encoding: "utf8" });
// Pydantic gives each field a title, of which the library would make a type. So it would of a commented $ref.
const { components } = JSON.parse(openapi, (key, value) => {
  if (key === "title" && typeof value === "string") return undefined;
  return value?.$ref && value.description
    ? { allOf: [{ $ref: value.$ref }], description: value.description }
    : value;
});
for (const [name, schema] of Object.entries(components.schemas)) schema.title = name;
const anyOf = Object.keys(components.schemas).map((name) => ({ $ref: `#/components/schemas/${name}` }));
const types = await compile({ anyOf, components }, "Declared", {
  bannerComment:
    "// Generated from src/marcopolo/answers and the routes' bodies by `npm run types`. Do not edit.",
  additionalProperties: false,
  ignoreMinAndMaxItems: true,
  style: { printWidth: 110 },
});

if (!process.argv.includes("--check")) {
  fs.writeFileSync(TYPES, types);
} else if (fs.readFileSync(TYPES, "utf8") !== types) {
  console.error(`The types of the answers are out of date. Run "npm run types" in web/.`);
  process.exit(1);
}
