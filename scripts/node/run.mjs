// Usage: node run.mjs SITE SCRIPT FOLDER. Runs a Python script with just the modules that a built
// site carries, and with a folder as its working directory.
import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";
import { startingOn } from "../../templates/web/static/js/site/unpack.mjs";

const [site, script, folder] = process.argv.slice(2);
const release = readdirSync(site).find((name) => name.startsWith("app-"));
const bundle = gunzipSync(readFileSync(`${site}/${release}/python/modules.bin`));
const python = await loadPyodide({
  stdLibURL: "/dev/null",
  ...startingOn(new Uint8Array(bundle)),
});
python.mountNodeFS("/work", folder);
python.FS.chdir("/work");
try {
  python.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
