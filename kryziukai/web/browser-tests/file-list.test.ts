/** Finding a game in a file. */

import { expect } from "@playwright/test";
import { overrideWorkers } from "./faults";
import { record, SAMPLE } from "./samples";
import { test } from "./site";

/** Game N is between pN and one of three rivals. All have the number 1, as `audit` writes them. */
const manyGames = (count: number) =>
  Array.from({ length: count }, (_, i) =>
    record({ x: `p${i + 1}`, o: `rival${(i + 1) % 3}` }),
  ).join("\n");

test("games are numbered by their place, with their board and any forfeit", async ({
  site,
  page,
}) => {
  await site.open();
  await site.upload(`damaged\n${SAMPLE}`);
  await site.button("Open its 5 whole games").click();
  await expect(site.games.locator("small")).toHaveText(["1", "2", "3", "4", "5"]);
  await expect(site.games.nth(1)).toContainText("5×5, 4 in a row · drawn");
  await expect(site.games.nth(3)).toContainText("4×4, 3 in a row · x won by forfeit");
  await expect(page.locator("#game-total")).toHaveText("of 5");
});

test("any of 1,200 games is reached by its number, or page by page", async ({ site, page }) => {
  await site.open();
  await site.upload(manyGames(1200));
  await expect(page.locator("#games-shown")).toHaveText("1–50 of 1,200 games");
  await site.goToGame(1200);
  await expect(page.locator("#players")).toContainText("p1200");
  await expect(site.button(/^Game 1200:/)).toBeInViewport();
  await expect(site.button("Next game")).toBeDisabled();
  await expect(site.button("Later")).toBeDisabled();

  await site.button("Earlier").click();
  await site.button(/^Game 1102:/).click();
  await expect(page.locator("#players")).toContainText("p1102");
  await site.goToGame(1201);
  await expect(site.alert).toContainText("The file has games 1 to 1200");
  await site.expectGame(1102);
});

test("the list is filtered by player, and keeps its numbers", async ({ site, page }) => {
  await site.open();
  await site.upload(manyGames(12));
  await site.choose({ "Filter by player": "rival0" });
  await expect(site.games.locator("small")).toHaveText(["3", "6", "9", "12"]);
  await site.button("Next game").click();
  await site.button("Next game").click();
  await site.expectGame(6);
  await site.choose({ "Filter by player": "p1" });
  await expect(page.locator("#games-shown")).toHaveText("1 game");
  await site.goToGame(8);
  await site.expectGame(8);
});

test("the list follows Back and Forward, also between equal games", async ({ site, page }) => {
  await site.open();
  await site.upload(`${record()}\n`.repeat(4));
  await site.expectGame(1);
  await site.goToGame(4);
  await page.goBack();
  await site.expectGame(1);
  await site.button("Next game").click();
  await site.expectGame(2);
  await site.button("New game").click();
  await expect(site.currentGame).toHaveCount(0);
  await page.goBack();
  await site.expectGame(2);
});

test("a reload keeps the file and the place in it", async ({ site, page }) => {
  await site.open();
  await site.upload(SAMPLE);
  await site.goToGame(4);
  await page.reload();
  await site.expectGame(4);
  await site.button("Next game").click();
  await site.expectGame(5);
});

test("a file too large to keep over a reload is offered again", async ({ site, page }) => {
  const large = `${record({ notes: ["n".repeat(100_000)] })}\n`.repeat(110) + manyGames(2);
  await site.open();
  await site.upload(SAMPLE);
  await site.expectGame(1);
  await site.upload(large);
  await expect(page.locator("#game-total")).toHaveText("of 112");
  await site.goToGame(112);
  await page.reload();
  await expect(site.alert).toContainText("could not keep games.jsonl");
  await expect(page.locator("#players")).toContainText("p2");
  await site.upload(large, "Open it again");
  await site.expectGame(112);
});

test("it shows that a file is being read", async ({ site, page }) => {
  const release = await overrideWorkers(page, "read", "hold");
  await site.open();
  await site.upload(SAMPLE);
  await expect(site.alert).toHaveText("Reading games.jsonl");
  await release();
  await site.expectGame(1);
  await expect(site.alert).toBeHidden();
});

for (const width of [360, 1280]) {
  test(`at ${width} px, Next game stays under the pointer`, async ({ site, page }) => {
    await page.setViewportSize({ width, height: 740 });
    await site.open();
    await site.upload(SAMPLE);
    await site.expectGame(1);
    const { x = 0, y = 0 } = (await site.button("Next game").boundingBox()) ?? {};
    for (const number of [2, 3, 4, 5]) {
      await page.mouse.click(x + 10, y + 10);
      await site.expectGame(number);
      expect(await site.button("Next game").boundingBox()).toMatchObject({ x, y });
    }
  });

  test(`at ${width} px, long names are shown whole`, async ({ site, page }) => {
    const [x, o] = ["anna", "benas"].map((name) => `python3 school/year_9/pupils/${name}.py`);
    await page.setViewportSize({ width, height: 740 });
    await site.open();
    await site.upload(`${record({ x, o })}\n`.repeat(2));
    const names = page.locator("#players bdi, #games li:first-child bdi");
    await expect(names).toHaveText([x, o, x, o].map(String));
    const hiddenPixels = (all: Element[]) =>
      all.map((name) => {
        const text = document.createRange();
        text.selectNodeContents(name);
        const box = name.closest("p, button")?.getBoundingClientRect().right ?? 0;
        const right = Math.min(box, name.getBoundingClientRect().right);
        return Math.max(0, Math.round(text.getBoundingClientRect().right - right));
      });
    expect(await names.evaluateAll(hiddenPixels)).toEqual([0, 0, 0, 0]);
  });
}
