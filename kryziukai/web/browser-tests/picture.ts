/** Takes the README's picture. */

import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { test } from "./site";

test.use({ viewport: { width: 1180, height: 815 }, deviceScaleFactor: 1.5 });

test("docs/web.png", async ({ site, page }) => {
  await site.open("game=6,5,4&moves=3,3+4,3+4,2+2,4&you=x&against=engine&analyse=on");
  await expect(page.locator("#analysis-progress")).toHaveText("26 of 26 cells proved");
  await expect(page.locator(".busy")).toHaveCount(0);
  const path = fileURLToPath(new URL("../../../docs/web.png", import.meta.url));
  await page.screenshot({ path, animations: "disabled" });
});
