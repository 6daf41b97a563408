import { expect } from "@playwright/test";
import type { Mistake } from "../page/engine/protocol";
import { overrideWorkers } from "./faults";
import { LOST } from "./samples";
import { test } from "./site";

test("the analysis proves each cell, and the person moves both sides", async ({ site, page }) => {
  await site.open("game=3,3,3");
  await page.getByRole("switch", { name: "Analyse" }).click();
  await expect(page.locator("#verdict")).toHaveText("Proved: a draw");
  await site.play("2,2");
  await site.expectCells(/proved draw/, "1,1 3,1 1,3 3,3");
  await site.expectCells(/proved loss in 3/, "2,1 1,2 3,2 2,3");
  await site.play("2,1");
  await expect(page.locator("#verdict")).toHaveText("Proved: x has a win in 3");
  await expect(site.cell("1,1")).toHaveText("W3");
  await expect(site.cell("2,3")).toHaveText("D");

  const line = page.locator("#best-line").getByRole("button");
  await expect(line).toHaveCount(5);
  await line.nth(2).hover();
  await expect(page.locator(".cell .preview")).toHaveCount(3);
  await line.last().click();
  await site.expectStones(7);
  expect(await site.cells(/: x.*winning line/)).toHaveLength(3);
});

test("estimates are not shown as proofs, and an endless analysis gives way", async ({
  site,
  page,
}) => {
  await site.open("game=10,10,5&moves=5,5&analyse=on");
  await expect(page.locator("#verdict")).toContainText("Not proved: estimate");
  await expect(site.cell("6,6")).toHaveText(/^[+−]\.\d\d$/);
  await expect(site.cell("6,6")).toHaveAccessibleName(/estimate/);
  await site.play("1,1 5,6 1,3 5,7 1,5 5,4 1,7");
  await site.expectCells(/proved win in 1\b/, "5,3 5,8");
});

test("the computer waits during an analysis, and at a turn gone back to", async ({
  site,
  page,
}) => {
  await site.open("game=3,3,3&moves=1,1+2,2+2,1&analyse=on");
  await site.expectCells(/proved draw/, "3,1");
  await site.expectStones(3);
  await page.getByRole("switch").click();
  await site.expectCells(/: o/, "3,1 2,2");
  await site.button(/^Move 3/).click();
  await site.expectStones(3);
  await site.button("Let the computer move").click();
  await site.expectStones(4);
});

test("the review explains a mistake, and lets the person try again", async ({ site, page }) => {
  await site.open(LOST);
  await expect(page.locator("#review-progress")).toHaveText("1 mistake");
  await site.button(/^Move 2, o 2,1, mistake/).click();
  const card = page.getByRole("region", { name: "The chosen mistake" });
  await expect(card).toContainText("Move 2 turned a draw into a loss; 2,2 held.");
  await site.expectCells(/better move/, "2,2");
  await site.expectCells(/the mistake/, "2,1");
  await expect(card.getByRole("group", { name: "Refutation" }).getByRole("button")).toHaveCount(5);
  expect(await site.cells(/of the refutation/)).toHaveLength(5);

  await site.button("Try again from here").click();
  await site.expectStones(1);
  await site.playOut(site.hinted);
  await expect(site.status).toContainText("The game is drawn");
  await expect(page.locator("#review-progress")).toHaveText("No mistakes: proved");
  await site.button("Back to the finished game").click();
  await expect(site.button(/^Move 2, o 2,1, mistake/)).toBeVisible();
});

test("a better move can be played, and a refutation followed", async ({ site, page }) => {
  await site.open(LOST);
  await site.button(/^Move 2, .*mistake/).click();
  await page.getByRole("group", { name: "Better" }).getByRole("button").click();
  await site.expectStones(3);
  await site.expectCells(/: o/, "2,2");

  await page.goBack();
  await site.button(/^Move 2, .*mistake/).click();
  await page.getByRole("group", { name: "Refutation" }).getByRole("button").first().click();
  await expect(page.locator("#verdict")).toContainText("Proved: x has a win");
});

test("a win that the solver finds at once is proved on a large board", async ({ site, page }) => {
  await site.open("game=9,8,5&moves=4,4+3,6+5,5+2,4+7,6+4,6&analyse=on");
  await expect(page.locator("#verdict")).toContainText("Proved: x has a win");
  await site.open("game=10,7,5&moves=7,5+3,3+9,4+3,4+8,5&analyse=on");
  await expect(page.locator("#verdict")).toContainText("Proved: o has a win");
  expect(await site.cells(/proved win.*best move/)).toHaveLength(1);
});

test("the review says when a game was lost from the start", async ({ site, page }) => {
  await site.open("game=4,4,3&moves=2,2+1,1+3,2+1,2+4,2&you=o");
  await expect(page.locator("#remarks")).toContainText("The game was lost for o from the start");
  await site.open(LOST);
  await expect(page.locator("#review-progress")).toHaveText("1 mistake");
  await expect(page.locator("#remarks")).not.toContainText("was lost");
});

test("the review does not call the game lost for a side that won it", async ({ site, page }) => {
  await site.open("game=4,4,3&moves=1,1+2,2+4,1+3,2+1,4+1,2&against=person");
  await expect(site.status).toContainText("o has won");
  await expect(page.locator("#remarks")).toContainText("Choose a marked move");
  await expect(page.locator("#remarks")).not.toContainText("was lost");
});

test("estimates are not counted as mistakes", async ({ site, page }) => {
  const mistakes = [2, 4, 6].map((move): Mistake => {
    const proved = move === 6;
    return {
      move,
      proved,
      side: "o",
      cell: [2, 1],
      from: "draw",
      better: [],
      refutation: [],
      text: "",
    };
  });
  await overrideWorkers(page, "review", { answer: { mistakes, proved: false }, done: true });
  await site.open(LOST);
  await expect(page.locator("#review-progress")).toHaveText("1 mistake, 2 doubtful moves");
});
