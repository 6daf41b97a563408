/** A game keeps its true players and result, whatever is done with the page afterwards. */

import { expect } from "@playwright/test";
import { IN_PROGRESS, LOST, record, X_WINS } from "./samples";
import { test } from "./site";

test("a lost game stays lost when the person picks the other mark", async ({ site, page }) => {
  await site.open("game=3,3,3");
  await site.playOut(site.firstFree);
  await expect(site.status).toContainText("The engine has won");
  await page.getByLabel("You play").selectOption("o");
  await expect(site.status).toContainText("The engine has won");
  await page.reload();
  await expect(site.status).toContainText("The engine has won");
  expect(await site.savedRecord()).toMatchObject({ x: "human", o: "engine", result: "o" });
});

test("a win over easy is not saved as a win over the engine", async ({ site, page }) => {
  await site.open("game=3,3,3&moves=1,1+2,1+2,2+3,3+1,3+1,2&against=easy");
  await site.play("3,1");
  await page.getByLabel("Against").selectOption("engine");
  await expect(site.status).toContainText("You have won");
  expect(await site.savedRecord()).toMatchObject({ x: "human", o: "easy", result: "x" });
});

test("a game made in Analyse is a game of two people", async ({ site, page }) => {
  await site.open("game=3,3,3&analyse=on");
  await site.play(X_WINS);
  await page.getByRole("switch").click();
  await site.followLink();
  await expect(site.status).toContainText("x has won");
  expect(await site.savedRecord()).toMatchObject({ x: "human", o: "human" });
});

test("a side that changed hands names both players, move by move", async ({ site, page }) => {
  await site.open("game=3,3,3&moves=1,1+2,2&you=x&against=engine&analyse=on");
  await site.play("2,1 3,3 3,1");
  await site.followLink();
  await expect(site.status).toContainText("x has won");
  expect(await site.savedRecord()).toMatchObject({ x: "human", o: "engine + human" });

  // Without the move that the person made for o, that side is the engine's alone again.
  await site.button(/^Move 2,/).click();
  await site.play("1,2");
  await expect(page.locator("#players p")).toHaveText(["you", "engine"]);
});

test("a second try at a recorded game is not credited to its players", async ({ site, page }) => {
  await site.open();
  await site.upload(record());
  await site.button(/^Move 2, .*mistake/).click();
  await site.button("Try again from here").click();
  await site.playOut(site.hinted);
  await expect(page.locator("#players p")).toHaveText(["ann + engine", "you"]);
  expect(await site.savedRecord()).toMatchObject({ x: "ann + engine", o: "human" });
});

for (const moves of ["1,1 2,1 2,2", ""]) {
  test(`a link keeps a forfeit after the moves [${moves}]`, async ({ site, page }) => {
    const forfeit = "wrote “a&b=c #1+2%”, not a move";
    const line = record({ forfeit, result: moves ? "x" : "o", notes: ["ben ran on."] }, moves);
    await site.open();
    await site.upload(line);
    await expect(site.status).toContainText(`forfeited: it ${forfeit}`);
    const summary = moves ? "1 mistake" : "No mistakes before the forfeit";
    await expect(page.locator("#review-progress")).toHaveText(summary);
    const status = await site.status.textContent();

    await site.followLink();
    await expect(page.locator("#review-progress")).toHaveText(summary);
    await expect(site.status).toHaveText(status ?? "");
    expect(await site.savedRecord()).toEqual(JSON.parse(line));
  });
}

test("a link keeps a record's players and its opening", async ({ site, page }) => {
  const line = record({ x: "./Žemyna --deep", o: "human", opening: 2 });
  await site.open();
  await site.upload(line);
  await site.expectStones(7);
  await site.followLink();
  await expect(page.locator("#players p")).toHaveText(["./Žemyna --deep", "human"]);
  await expect(page.locator("#review-progress")).toHaveText("No mistakes: proved");
  await expect(site.button("Move 2, o 2,1, opening")).toBeVisible();
  await expect(page.locator("#remarks")).toContainText("lost for o after the opening");
  expect(await site.savedRecord()).toEqual(JSON.parse(line));
});

test("no setting changes the board until New game", async ({ site, page }) => {
  await site.open(IN_PROGRESS);
  const address = page.url();
  await site.choose({ Width: "5", Height: "6", "In a row": "4", Against: "engine" });
  await site.choose({ "You play": "o" });
  await site.choose({ "You play": "x" });
  expect(page.url()).toBe(address);
  await site.play("1,1");
  await expect(site.status).toContainText("o to move");
  await site.expectCells(/: [xo]/, "1,1 2,2 3,3");

  await site.button("New game").click();
  await expect(page.getByRole("grid", { name: "5×6, 4 in a row" })).toBeVisible();
  await expect(site.status).toContainText("Your move");
  await site.expectStones(0);
});

test("Back to the finished game goes to the game that was left last", async ({ site, page }) => {
  await site.open(LOST);
  await site.button(/^Move 2, .*mistake/).click();
  await site.play("3,1");
  await site.playOut(site.firstFree);
  const secondTry = await site.savedRecord();

  await site.button(/^Move 2, o 3,1, mistake/).click();
  await site.button("Try again from here").click();
  await page.reload();
  await site.button("Back to the finished game").click();
  expect(await site.savedRecord()).toEqual(secondTry);
});

test("a line explored to its end does not replace the finished game", async ({ site, page }) => {
  await site.open(LOST);
  await site.button(/^Move 2, .*mistake/).click();
  await site.button("Try again from here").click();
  await page.getByRole("switch").click();
  await site.play("3,3 2,1 3,2 3,1");
  await site.button("Undo").click();
  await site.play("2,2");
  await site.button("Back to the finished game").click();
  await expect(site.button(/^Move 2, o 2,1, mistake/)).toBeVisible();
});

test("Back to the finished game shows its end, not the branching point", async ({ site }) => {
  await site.open(LOST);
  await site.button(/^Move 2, .*mistake/).click();
  await site.button("Try again from here").click();
  await site.button("Back to the finished game").click();
  await site.expectStones(7);
  await expect(site.status).toContainText("The engine has won");
});

test("a saved game that is played on again names each player once", async ({ site, page }) => {
  await site.open("game=3,3,3&against=person");
  await site.upload(record({ x: "engine + human", o: "human" }));
  await site.expectStones(7);
  await site.button(/^Move 4,/).click();
  await site.play("3,1 1,3 1,2 3,2 2,3");
  await site.followLink();
  await expect(page.locator("#players p")).toHaveText(["engine + human", "player o"]);
  expect(await site.savedRecord()).toMatchObject({ x: "engine + human", o: "human" });
});

test("a forfeit without a reason is still shown as a forfeit", async ({ site }) => {
  await site.open();
  await site.upload(record({ forfeit: "" }, "1,1 2,1 2,2"));
  await expect(site.status).toContainText("o forfeited.");
  await site.followLink();
  await expect(site.status).toContainText("o forfeited.");
});
