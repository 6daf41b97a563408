/** A failed worker or a slip of the hand costs nothing. */

import { expect, type Locator } from "@playwright/test";
import { overrideWorkers } from "./faults";
import { LOST } from "./samples";
import { type Site, test } from "./site";

test("after its worker fails, the engine can be asked again", async ({ site, page }) => {
  const release = await overrideWorkers(page, "move", "crash");
  await site.open("game=3,3,3");
  await site.play("1,1");
  await expect(site.status).toContainText("The engine could not move");
  await expect(page.locator("#failure")).toContainText("out of memory");
  await release();
  await site.button("Try again").click();
  await site.expectCells(/: o/, "2,2");
  await expect(page.locator("#failure")).toBeHidden();
});

for (const [kind, address, place, failed, done] of [
  ["review", LOST, "#review-progress", "The review stopped", "1 mistake"],
  ["analyse", "game=3,3,3&analyse=on", "#verdict", "The analysis stopped.", "Proved: a draw"],
] as const) {
  test(`a failed request to ${kind} is not shown as a result`, async ({ site, page }) => {
    const release = await overrideWorkers(page, kind, { error: "out of memory" });
    await site.open(address);
    await expect(page.locator(place)).toHaveText(failed);
    await release();
    await site.button("Try again").click();
    await expect(page.locator(place)).toHaveText(done);
  });
}

/** Double-clicks a button, and returns the cell that is under the pointer afterwards, if any. */
async function doubleClick({ page }: Site, button: Locator): Promise<string | null | undefined> {
  const { x = 0, y = 0, width = 0, height = 0 } = (await button.boundingBox()) ?? {};
  const point = [x + width / 2, y + height / 2] as const;
  await page.mouse.dblclick(...point);
  return page.evaluate(
    (point) =>
      document
        .elementFromPoint(...point)
        ?.closest("[data-cell]")
        ?.getAttribute("data-cell"),
    point,
  );
}

test("a double click on the map plays no move", async ({ site }) => {
  await site.open("game=3,3,3&against=person");
  await site.button("204 games").click();
  expect(await doubleClick(site, site.button("6×5, 4 in a row: x wins"))).toBeTruthy();
  await site.expectStones(0);
  await site.play("1,1");
  await site.expectStones(1);
});

test("a double tap that the browser does not count plays no move", async ({ site, page }) => {
  await site.open("game=3,3,3&against=person");
  await site.button("204 games").click();
  await page.evaluate(() => {
    const taps = ['[data-game="6×5, 4 in a row"]', '[data-cell="1,1"]'].map(
      (target) =>
        [target, new MouseEvent("click", { bubbles: true, detail: 1, clientX: 99 })] as const,
    );
    for (const [target, tap] of taps) document.querySelector(target)?.dispatchEvent(tap);
  });
  await expect(page.getByRole("gridcell")).toHaveCount(30);
  await site.expectStones(0);
});

test("a double click on a marked move plays no move", async ({ site, page }) => {
  await page.setViewportSize({ width: 360, height: 400 });
  await site.open(LOST);
  const marked = site.button(/^Move 2, .*mistake/);
  await marked.evaluate((button) => button.scrollIntoView({ block: "center" }));
  expect(await doubleClick(site, marked)).toBeTruthy();
  await expect(site.status).toContainText("Before move 2");
  await site.expectStones(1);
});

test("a double click on Undo takes back two moves", async ({ site }) => {
  await site.open("game=3,3,3&moves=1,1+2,2+3,3&against=person");
  await site.button("Undo").dblclick();
  await site.expectStones(1);
});
