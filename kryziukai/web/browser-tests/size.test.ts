import { execFileSync } from "node:child_process";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { PAGE, test } from "./site";

const BUILD = fileURLToPath(new URL("../build.js", import.meta.url));
/** The makefile builds this module with room for only the shorter chapters of the book. */
const SMALL_MODULE = process.env.KRYZIUKAI_SMALL_MODULE ?? "kryziukai_web.wasm";

test("the page is within 5 MB, and says so if it was cut short", async ({ site, page }, info) => {
  expect(statSync(new URL(PAGE)).size).toBeLessThanOrEqual(5_000_000);
  writeFileSync(info.outputPath("short.html"), readFileSync(new URL(PAGE)).subarray(0, -50_000));
  await page.goto(pathToFileURL(info.outputPath("short.html")).href);
  await expect(site.alert).toContainText("The engine did not start");
});

test("chapters that do not fit are left out, and named", async ({ site, page }, info) => {
  const file = info.outputPath("smaller.html");
  const said = execFileSync(process.execPath, [BUILD, SMALL_MODULE, file], { encoding: "utf8" });
  const lost: string[] = said.match(/(?<=\()\d+,\d+,\d+(?=\))/g) ?? [];
  expect(lost.length).toBeGreaterThan(0);
  const open = (address: string) => page.goto(`${pathToFileURL(file).href}#${address}`);

  for (const game of lost.slice(0, 2)) {
    await open(`game=${game}&you=o`);
    await expect(page.locator("#known")).toHaveText(/^With best play: .*; the engine may miss it$/);
    await site.expectStones(1);
  }
  await open("game=4,4,3");
  await expect(page.locator("#known")).toHaveText("With best play: x wins");

  await site.button("204 games").click();
  const words = await page.locator("#map-guarantee").innerText();
  const named = [...words.matchAll(/(\d+)\D+(\d+)\D+(\d+)/g)].map((it) => it.slice(1).join());
  expect(named.sort()).toEqual(lost.sort());
});
