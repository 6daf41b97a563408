/** Starting the next game. */

import { expect } from "@playwright/test";
import { LOST } from "./samples";
import { test } from "./site";

test("after New game by keyboard the cursor shows, and a held key plays nothing", async ({
  site,
  page,
}) => {
  await site.open("game=3,3,3&against=person");
  await site.button("New game").focus();
  // Playwright marks each `down` after the first as a repeat.
  for (let i = 0; i < 3; i++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(site.cell("2,2")).toBeFocused();
  await expect(site.cell("2,2")).toHaveCSS("outline-style", "solid");
  await site.expectStones(0);
  await site.press("Enter");
  await site.expectCells(/: x/, "2,2");
});

test("after New game by mouse the cursor is hidden, and Enter only shows it", async ({ site }) => {
  await site.open("game=3,3,3&against=person");
  await site.press("ArrowLeft");
  await site.button("New game").click();
  await expect(site.cell("1,2")).toHaveCSS("outline-style", "none");
  await site.press("Enter");
  await expect(site.cell("1,2")).toHaveCSS("outline-style", "solid");
  await site.expectStones(0);
});

for (const buttons of [["New game"], ["Play again"], ["204 games", "4×4, 3 in a row: x wins"]]) {
  test(`${buttons[0]} turns Analyse off, so the computer moves`, async ({ site, page }) => {
    await site.open(`${LOST}&analyse=on`);
    for (const button of buttons) await site.button(button).click();
    await expect(page.getByRole("switch")).not.toBeChecked();
    await site.expectStones(1);
    await expect(site.status).toContainText("Your move");
  });
}

test("a K that cannot fit is pointed out, before the game and in it", async ({ site, page }) => {
  const warning = "6 in a row cannot fit on 5×4, so nobody can win.";
  const card = page.getByRole("region", { name: "Next game" });
  await site.open("game=3,3,3&against=person");
  await site.choose({ Width: "5", Height: "4", "In a row": "6" });
  await expect(card).toContainText(warning);
  await site.button("New game").click();
  await expect(site.status).toContainText(warning);
  await site.play("1,1");
  await expect(site.status).toContainText(warning);

  await site.choose({ Height: "6" });
  await expect(card).not.toContainText("cannot fit");
  await site.button("New game").click();
  await expect(site.status).toContainText("Make 6 in a row");
});

test("at 360 px, Play again stands beside the result, and the board stays put", async ({
  site,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await site.open("game=3,10,3&moves=1,1+1,2+2,1+2,2+3,1&at=3&you=o&against=engine");
  await expect(site.button("Play again")).toBeHidden();
  const board = await page.getByRole("grid").boundingBox();
  await site.button("Redo").click();
  await page.evaluate(() => scrollTo(0, 0));
  await expect(site.status).toContainText("The engine has won");
  await expect(site.button("Play again")).toBeInViewport({ ratio: 1 });
  expect(await page.getByRole("grid").boundingBox()).toEqual(board);

  await site.button("Play again").click();
  await expect(page.getByRole("grid", { name: "3×10, 3 in a row" })).toBeVisible();
  await site.expectStones(1);
  await expect(page.locator("#players p")).toHaveText(["engine", "you"]);
});
