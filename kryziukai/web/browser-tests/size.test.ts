import { execFileSync } from "node:child_process";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { PAGE, test } from "./site";

const BUILD = fileURLToPath(new URL("../build.js", import.meta.url));
const MODULE = process.env.KRYZIUKAI_MODULE ?? "kryziukai_web.wasm";

/** Builds the page within so many bytes, and returns the games that it is said to have lost. */
function buildWithin(mostBytes: number, file: string): string[] {
  const args = [BUILD, MODULE, file, String(mostBytes)];
  const said = execFileSync(process.execPath, args, { encoding: "utf8" });
  expect(statSync(file).size).toBeLessThanOrEqual(mostBytes);
  return said.match(/(?<=\()\d+,\d+,\d+(?=\))/g) ?? [];
}

test("the page is within 5 MB, and says so if it was cut short", async ({ site, page }, info) => {
  expect(statSync(new URL(PAGE)).size).toBeLessThanOrEqual(5_000_000);
  writeFileSync(info.outputPath("short.html"), readFileSync(new URL(PAGE)).subarray(0, -50_000));
  await page.goto(pathToFileURL(info.outputPath("short.html")).href);
  await expect(site.alert).toContainText("The engine did not start");
});

test("chapters that do not fit are left out, and named", async ({ site, page }, info) => {
  const file = info.outputPath("smaller.html");
  const fewer = buildWithin(statSync(new URL(PAGE)).size - 1, file);
  const lost = buildWithin(statSync(file).size - 1, file);
  expect(lost.slice(0, -1)).toEqual(fewer);
  const open = (address: string) => page.goto(`${pathToFileURL(file).href}#${address}`);

  for (const game of lost) {
    await open(`game=${game}&you=o`);
    await expect(page.locator("#known")).toHaveText(/^solved: .*; the engine may miss it$/);
    await site.expectStones(1);
  }
  await open("game=6,5,4");
  await expect(page.locator("#known")).toHaveText("solved: x wins");

  await site.button("204 games").click();
  const words = await page.locator("#map-guarantee").innerText();
  const named = [...words.matchAll(/(\d+)\D+(\d+)\D+(\d+)/g)].map((it) => it.slice(1).join());
  expect(named.sort()).toEqual(lost.sort());
});
