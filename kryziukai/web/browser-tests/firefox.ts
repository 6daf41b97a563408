/** One whole visit in Firefox. Playwright drives only its own build of it, so Puppeteer does this. */

import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import puppeteer, { type Page } from "puppeteer-core";
import { findBrowser } from "./browsers";
import { SAMPLE_PATH } from "./samples";
import { PAGE } from "./site";

async function visit(page: Page, savedFile: string): Promise<void> {
  const textOf = (selector: string) => page.$eval(selector, (found) => found.textContent);
  const expectText = (selector: string, text: string) =>
    expect.poll(() => textOf(selector)).toContain(text);
  const upload = async (path: string) => (await page.$("input#file"))?.uploadFile(path);

  await test.step("play", async () => {
    await page.goto(`${PAGE}#game=3,3,3`);
    for (const cell of ["1,1", "2,1", "1,2"]) {
      await expectText("#status", "Your move");
      await page.click(`[data-cell="${cell}"]`);
    }
    await expectText("#status", "The engine has won");
    await expectText("#review-progress", "1 mistake");
  });

  await test.step("analyse", async () => {
    await page.click("#analyse");
    await page.click("#undo");
    await expectText("#verdict", "Proved: o has a win in 1");
    await page.click("#analyse");
  });

  await test.step("save", async () => {
    await page.click("#save");
    const saved = () => (existsSync(savedFile) ? readFileSync(savedFile, "utf8") : "");
    await expect.poll(saved).toContain("\n");
    expect(JSON.parse(saved())).toMatchObject({ x: "human", o: "engine", result: "o" });
  });

  await test.step("open", async () => {
    await page.click("#new-game");
    await upload(savedFile);
    await expectText("#status", "o has won");
    await upload(SAMPLE_PATH);
    await expectText("#game-total", "of 5");
    await page.click('[data-number="4"]');
    await page.reload();
    await expectText("#status", "o forfeited");
    await expectText('#games [aria-current="true"]', "x won by forfeit");
  });
}

test("Firefox plays, analyses, saves and opens a game", async () => {
  const downloads = test.info().outputPath("downloads");
  mkdirSync(downloads, { recursive: true });
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findBrowser("FIREFOX", ["firefox-esr", "firefox"]),
    defaultViewport: { width: 1280, height: 900 },
    timeout: 0,
    extraPrefsFirefox: {
      "browser.download.folderList": 2,
      "browser.download.dir": downloads,
      "network.dns.disabled": true,
    },
  });
  try {
    const page = await browser.newPage();
    const errors: unknown[] = [];
    page.on("pageerror", (error) => errors.push(error));
    page.setDefaultTimeout(0);
    await visit(page, `${downloads}/kryziukai-3-3-3.jsonl`);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
