import { readFileSync, statSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { PAGE, test } from "./site";

test("the page is within 5 MB, and says so if it was cut short", async ({ site, page }, info) => {
  expect(statSync(new URL(PAGE)).size).toBeLessThanOrEqual(5_000_000);
  writeFileSync(info.outputPath("short.html"), readFileSync(new URL(PAGE)).subarray(0, -50_000));
  await page.goto(pathToFileURL(info.outputPath("short.html")).href);
  await expect(site.alert).toContainText("The engine did not start");
});
