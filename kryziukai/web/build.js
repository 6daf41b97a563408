/** Puts the page, its style, its scripts and the engine into one file. */

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

/** The page must be small enough to send by email. */
const MOST_BYTES = 5_000_000;

/** @param {string} name */
const source = (name) => fileURLToPath(new URL(`page/${name}`, import.meta.url));

/**
 * @param {string} name
 * @param {import("esbuild").BuildOptions} options
 * @returns {string}
 */
function bundled(name, options = {}) {
  const { outputFiles } = buildSync({
    entryPoints: [source(name)],
    target: ["chrome111", "firefox121", "safari16.4"],
    bundle: true,
    minify: true,
    ...options,
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}

/**
 * @param {Buffer} module
 * @returns {string}
 */
function page(module) {
  const engine = gzipSync(module, { level: 9 }).toString("base64");
  const main = bundled("main.ts", {
    define: { WORKER_SCRIPT: JSON.stringify(bundled("engine/worker.ts")) },
  });
  // The script comes first, so that it can still report a file that was cut short inside the engine.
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

const [input, output] = process.argv.slice(2);
if (!input || !output) fail("usage: node build.js MODULE.wasm PAGE.html");
const html = page(readFileSync(input));
const bytes = Buffer.byteLength(html);
if (bytes > MOST_BYTES) fail(`${output} would have ${bytes} bytes, over ${MOST_BYTES}`);
mkdirSync(dirname(output), { recursive: true });
writeFileSync(output, html);
console.log(`${output}: ${bytes} bytes`);
