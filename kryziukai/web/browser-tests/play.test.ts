import { expect } from "@playwright/test";
import type { Known } from "../page/engine/protocol";
import { gameName, VALUE_WORDS } from "../page/words";
import { withdrawGuarantees } from "./faults";
import { kryziukai } from "./program";
import { test } from "./site";

test("it opens on a board that is ready, and the engine answers", async ({ site, page }) => {
  await site.open();
  await expect(page.getByRole("gridcell")).toHaveCount(30);
  await expect(site.status).toContainText("Your move");
  await site.play("3,3");
  await site.expectStones(2);
  expect(await site.cells(/: o, last move/)).toHaveLength(1);
});

test("two people play to a win, and its line is shown", async ({ site, page }) => {
  await site.open("game=3,3,3&against=person");
  await site.play("1,1 1,1 2,1 2,2 3,1 3,3 1,3");
  await expect(site.status).toContainText("x has won");
  await site.expectCells(/winning line/, "1,1 2,2 3,3");
  await site.expectStones(5);
  await expect(page.locator("#strokes path")).toHaveCount(1);
});

test("a game ends when every line is blocked, or else with the board", async ({ site }) => {
  await site.open("game=4,3,4&against=person");
  await site.play("1,1 2,1 1,2 2,2 1,3 2,3");
  await expect(site.status).toContainText("Every line is blocked");
  await site.open("game=3,3,99&against=easy");
  await site.playOut(site.firstFree);
  await expect(site.status).toContainText("The board is full");
});

test("the engine wins a won game as x, and holds a drawn one as o", async ({ site, page }) => {
  await site.open();
  await page.getByLabel("You play").selectOption("o");
  await site.button("New game").click();
  await site.playOut(site.hinted);
  await expect(site.status).toContainText("The engine has won");
  await site.open("game=3,3,3");
  await site.playOut(site.hinted);
  await expect(site.status).toContainText("The game is drawn");
});

test("the engine still wins a won game when the page is reloaded after every move", async ({
  site,
  page,
}) => {
  await site.open("game=7,5,4&you=o");
  await expect(page.locator("#known")).toHaveText("With best play: x wins");
  let reloads = 0;
  await site.playOut(async () => {
    const stones = await site.cells(/: [xo]/);
    await page.reload();
    reloads++;
    await site.expectCells(/: [xo]/, stones.join(" "));
    return site.hinted();
  });
  expect(reloads).toBeGreaterThanOrEqual(3);
  await expect(site.status).toContainText("The engine has won");
  // A proved review with no mistake means that the engine never let the win go.
  await expect(page.locator("#review-progress")).toHaveText("No mistakes: proved");
  expect(await site.savedRecord()).toMatchObject({ x: "engine", o: "human", result: "x" });
});

test("the engine wins five in a row on the largest board", async ({ site }) => {
  await site.open("game=10,10,5&you=o");
  await site.playOut(site.firstFree);
  await expect(site.status).toContainText("The engine has won");
});

for (const opponent of ["medium", "easy"]) {
  test(`the hints beat ${opponent}`, async ({ site, page }) => {
    await site.open("game=4,5,3");
    await page.getByLabel("Against").selectOption(opponent);
    await site.button("New game").click();
    await site.playOut(site.hinted);
    await expect(site.status).toContainText("You have won");
    expect(await site.savedRecord()).toMatchObject({ x: "human", o: opponent });
  });
}

test("undo and redo go by moves between people, and by turns against a computer", async ({
  site,
}) => {
  await site.open("game=4,4,4&moves=1,1+2,2+3,3+4,1&against=person");
  await site.button("Undo").click();
  await site.expectCells(/last move/, "3,3");
  await site.button("Redo").click();
  await site.expectCells(/last move/, "4,1");
  await expect(site.button("Redo")).toBeDisabled();

  await site.open("game=4,4,4&moves=1,1+2,2+3,3&you=o&against=easy");
  await site.button("Undo").click();
  await site.expectStones(1);
  await expect(site.button("Undo")).toBeDisabled();
  await site.button("Redo").click();
  await site.expectStones(3);
});

test("it says what is known of any board", async ({ site, page }) => {
  await site.open();
  for (const [width, height, k, words] of [
    ["5", "6", "4", "With best play: x wins"],
    ["5", "5", "4", "With best play: a draw"],
    ["10", "10", "5", "not solved"],
    ["3", "10", "2", "With best play: x wins"],
    ["3", "4", "10", "With best play: a draw"],
  ] as const) {
    await site.choose({ Width: width, Height: height, "In a row": k });
    await site.button("New game").click();
    await expect(page.getByRole("gridcell")).toHaveCount(Number(width) * Number(height));
    await expect(page.locator("#known")).toHaveText(words);
  }
});

test("the map has the 204 games, and starts the chosen one", async ({ site, page }) => {
  await site.open();
  await site.button("204 games").click();
  const map = page.getByRole("dialog");
  await expect(map.getByRole("button", { name: /in a row/ })).toHaveCount(204);
  await site.button("9×4, 4 in a row: x wins").click();
  await expect(map).toBeHidden();
  await expect(page.getByRole("grid", { name: "9×4, 4 in a row" })).toBeVisible();
  await expect(page.getByRole("gridcell")).toHaveCount(36);
});

test("the map agrees with `kryziukai table` on values and guarantees", async ({ site, page }) => {
  type Row = { w: number; h: number; k: number; value: Known["value"]; guaranteed: boolean };
  const rows: Row[] = JSON.parse(kryziukai("table", "--json"));
  const name = ({ w, h, k }: Row) => gameName({ width: w, height: h, k });
  await site.open();
  await site.button("204 games").click();
  const tiles = page.locator("#map-tables button");
  const labels = await tiles.evaluateAll((all) => all.map((tile) => tile.ariaLabel));
  expect(labels.sort()).toEqual(
    rows.map((row) => `${name(row)}: ${VALUE_WORDS[row.value]}`).sort(),
  );

  const words = await page.locator("#map-guarantee").innerText();
  const unsure = rows.filter((row) => row.value !== "unknown" && !row.guaranteed);
  expect(words).toContain("The engine plays every solved game perfectly");
  expect(words.match(/\d+×\d+, \d+ in a row/g) ?? []).toEqual(unsure.map(name));
});

test("a solved game that the book lacks is not promised", async ({ site, page }) => {
  await withdrawGuarantees(page);
  await site.open("game=4,4,3");
  await expect(page.locator("#known")).toHaveText("With best play: x wins; the engine may miss it");
  await site.button("204 games").click();
  await expect(page.locator("#map-guarantee")).toContainText("not in its book: 3×3, 3 in a row;");
});

test("an answer never lands on a later position", async ({ site, page }) => {
  for (const game of ["7,7,5", "10,10,5"]) {
    await site.open(`game=${game}`);
    // All in one task, so that no answer can come between, however slow the machine is.
    await page.evaluate(() => {
      for (const target of ['[data-cell="1,1"]', "#undo", '[data-cell="2,1"]', "#undo", "#hint"]) {
        document.querySelector<HTMLElement>(target)?.click();
      }
    });
    await expect(site.status).toContainText("Hint:");
    await site.expectStones(0);
  }
  // The engine would block at 3,1 in the first position, and must block at 1,3 in the second.
  await site.open("game=3,3,3&moves=1,1+2,2");
  await page.evaluate(() => {
    for (const target of ['[data-cell="2,1"]', "#undo", '[data-cell="1,2"]']) {
      document.querySelector<HTMLElement>(target)?.click();
    }
  });
  await site.expectCells(/: o/, "2,2 1,3");
});
