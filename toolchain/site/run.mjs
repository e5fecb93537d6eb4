// Runs code.py in Pyodide, among the files of in.zip, and packs /out into out.zip. See pyodide.py.
import { loadPyodide } from "./pyodide.mjs";

const env = JSON.parse(Deno.args[0]);
const python = await loadPyodide({ indexURL: Deno.cwd(), env });
python.FS.mkdir("/out");
python.unpackArchive(Deno.readFileSync("in.zip"), "zip");
try {
  await python.runPythonAsync(Deno.readTextFileSync("code.py"));
} catch (error) {
  console.error(error.message);
  Deno.exit(1);
}
python.runPython(`
import pathlib, zipfile
with zipfile.ZipFile("/out.zip", "w", strict_timestamps=False) as archive:
    for path in pathlib.Path("/out").rglob("*"):
        archive.write(path, path.relative_to("/out"))
`);
Deno.writeFileSync("out.zip", python.FS.readFile("/out.zip"));
Deno.exit(0);
