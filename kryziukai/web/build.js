/** Puts the page, its style, its scripts and the engine into one file. */

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { abridgements } from "./abridge.js";

/** The page has to fit into a letter. */
const MOST_BYTES = 5_000_000;

/** @param {string} name */
const source = (name) => fileURLToPath(new URL(`page/${name}`, import.meta.url));

/**
 * @param {string} name
 * @param {Record<string, string>} define
 * @returns {string}
 */
function bundled(name, define = {}) {
  const { outputFiles } = buildSync({
    entryPoints: [source(name)],
    target: ["chrome111", "firefox121", "safari16.4"],
    bundle: true,
    minify: true,
    write: false,
    define,
  });
  return outputFiles.map((file) => file.text).join("");
}

/**
 * @param {Buffer} module
 * @returns {string}
 */
function page(module) {
  const engine = gzipSync(module, { level: 9 }).toString("base64");
  const main = bundled("main.ts", { WORKER_SCRIPT: JSON.stringify(bundled("engine/worker.ts")) });
  // The script comes first, so that it can tell of a file that was cut short within the engine.
  const scripts = `<script type="module">${main}</script>
    <script type="application/gzip" id="engine">${engine}</script>`;
  return readFileSync(source("index.html"), "utf8")
    .replace("<!-- style -->", () => `<style>${bundled("style/index.css")}</style>`)
    .replace("<!-- scripts -->", () => scripts);
}

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(message);
  process.exit(1);
}

const [input, output, limit = MOST_BYTES] = process.argv.slice(2);
const mostBytes = Number(limit);
if (!input || !output || !(mostBytes > 0)) {
  fail("usage: node build.js MODULE.wasm PAGE.html [MOST_BYTES]");
}
for (const { module, lost } of abridgements(readFileSync(input))) {
  const html = page(module);
  const bytes = Buffer.byteLength(html);
  if (bytes > mostBytes) continue;
  mkdirSync(dirname(output), { recursive: true });
  writeFileSync(output, html);
  console.log(`${output}: ${bytes} bytes`);
  if (lost.length > 0) console.log(`To fit, it has no guarantee in ${lost.join(" ")}`);
  process.exit(0);
}
fail(`${output} is not written: even without the book it would have over ${mostBytes} bytes`);
