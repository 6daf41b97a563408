import { expect } from "@playwright/test";
import { refuseHistory } from "./faults";
import { IN_PROGRESS, LOST } from "./samples";
import { test } from "./site";

/** As releases wrote them, with the stones, players and status that they showed. */
const RELEASED: [address: string, stones: number, players: string[], status: string][] = [
  ["game=6,5,4&you=x&against=engine", 0, ["you", "engine"], "Your move"],
  ["game=6,5,4&moves=3,3+4,3+4,2&you=o&against=easy", 3, ["easy", "you"], "Your move"],
  [LOST, 7, ["engine", "you"], "The engine has won"],
  ["game=3,3,2&moves=1,1+3,3+2,1&you=x&against=medium", 3, ["you", "medium"], "You have won"],
  ["game=4,4,3&moves=2,2+3,3&at=1&you=x&against=person", 1, ["player x", "player o"], "o to move"],
  [
    "game=3,10,99&moves=3,10+1,1&you=x&against=engine&analyse=on",
    2,
    ["you", "engine"],
    "cannot fit",
  ],
  // The second release added the players, the opening, the forfeit and the notes.
  [
    "game=4,4,4&o=engine&o=human&moves=1,1+2,2+3,3+4,1&by=0001&at=3&you=x&against=engine&analyse=on",
    3,
    ["you", "engine + you"],
    "both sides",
  ],
  [
    "game=10,10,5&record=on&x=a+%3D+b&o=.%2Fben&opening=2&moves=5,10+6,6+7,1" +
      "&forfeit=ran+out+of+time&note=one&note=two&you=x&against=engine",
    3,
    ["a = b", "./ben"],
    "o forfeited: it ran out of time.",
  ],
  [
    "game=4,3,4&record=on&x=ann&o=ben&moves=1,1+2,1+1,2+2,2+1,3+2,3&you=o&against=easy",
    6,
    ["ann", "ben"],
    "Every line is blocked",
  ],
  ["game=3,3,3&record=on&x=&o=ben&forfeit=&you=x&against=engine", 0, ["", "ben"], "o has won"],
];

test("the addresses of earlier releases open, and are written the same", async ({ site, page }) => {
  for (const [address, stones, players, status] of RELEASED) {
    await site.open(address);
    await expect(site.status).toContainText(status);
    await site.expectStones(stones);
    await expect(page.locator("#players p")).toHaveText(players);
    await expect(site.alert).toBeHidden();
    expect(new URL(await site.copiedLink()).hash).toBe(`#${address}`);
  }
});

test("a typed address takes the defaults of the reference", async ({ site, page }) => {
  await site.open("moves=3,3+4,3");
  await expect(page.getByRole("grid", { name: "6×5, 4 in a row" })).toBeVisible();
  await site.expectCells(/: [xo]/, "3,3 4,3");
  await expect(site.alert).toBeHidden();
  await site.play("1,1");
  await site.expectStones(4);

  await site.open("game=3,3,3&moves=1,1&forfeit=crashed&x=ann&o=ben");
  await expect(site.status).toContainText("o forfeited: it crashed.");
  await expect(site.alert).toBeHidden();
  expect(await site.savedRecord()).toMatchObject({ x: "ann", o: "ben", result: "x" });
});

test("a reload and a link keep the position and the settings", async ({ site, page }) => {
  await site.open(IN_PROGRESS);
  await site.play("1,1 4,4");
  await site.button("Undo").click();
  await page.getByRole("switch").click();
  await page.reload();
  await site.expectCells(/: [xo]/, "1,1 2,2 3,3");
  await site.followLink();
  await expect(page.getByRole("switch")).toBeChecked();
  await expect(page.getByLabel("Against")).toHaveValue("person");
  await site.button("Redo").click();
  await site.expectCells(/last move/, "4,4");
});

test("a full stop after a link loses nothing, nor does the next click", async ({ site, page }) => {
  await site.open("game=4,4,4&moves=2,2+3,3&you=x&against=easy.");
  await expect(site.alert).toContainText("“.” after against=easy was ignored");
  await site.expectCells(/: [xo]/, "2,2 3,3");
  await expect(page.locator("#players p")).toHaveText(["you", "easy"]);
  await site.play("1,1");
  await site.expectStones(4);
  await page.goBack();
  await site.expectStones(2);
  expect(page.url()).toMatch(/easy\.$/);
});

test("of a damaged address, all that is intact is kept", async ({ site }) => {
  for (const [rest, cause, stones] of [
    ["moves=1,1+2", "only 1 move could be kept", "1,1"],
    ["moves=1,1+2,2+1,1+3,3", "cell 1,1 is taken", "1,1 2,2"],
    ["moves=1,1+2,2+4,1", "outside the board", "1,1 2,2"],
    ["moves=1,1+2,2).", "“).” after moves=1,1 2,2 was ignored", "1,1 2,2"],
    ["moves=1,1+2,2&at=3", "at must be from 0 to 2", "1,1 2,2"],
    ["moves=1,1+2,2&opening=99", "opening must be from 0 to 2", "1,1 2,2"],
    ["moves=1,1+2,2&you=z&agai", "it is cut short at “agai”; you must be x or o", "1,1 2,2"],
    ["moves=1,1+2,2&o=a&o=b&by=07", "who made each move", "1,1 2,2"],
    ["record=on&x=a&o=b&moves=1,1", "the end of the recorded game is missing", "1,1"],
    ["moves=1,1+2,2+3,&forfeit=crashed", "only 2 moves could be kept", "1,1 2,2"],
  ] as const) {
    await site.open(`game=3,3,3&${rest}`);
    await expect(site.alert).toContainText(cause);
    await site.expectCells(/: [xo]/, stones);
    await expect(site.status).toContainText(/Your move|o to move/);
  }
});

test("the computer does not add to a damaged game unasked", async ({ site }) => {
  await site.open("game=3,3,3&moves=1,1+2");
  await site.button("Let the computer move").click();
  await site.expectStones(2);
});

test("an address without a valid board leaves the game alone", async ({ site, page }) => {
  await site.open(IN_PROGRESS);
  for (const [address, cause] of [
    ["game=11,3,3", "the width must be from 3 to 10, not 11"],
    ["ga me=3,3,3&moves=1,1", "“ga me” is not a known key"],
    ["gam%E0%A4%A", "is not a known key"],
  ] as const) {
    await site.open(address);
    await expect(site.alert).toContainText(cause);
    await site.expectCells(/: [xo]/, "2,2 3,3");
  }
  await page.reload();
  await site.expectCells(/: [xo]/, "2,2 3,3");
});

for (const manner of ["throws", "ignores"] as const) {
  test(`play goes on in a browser that ${manner} on a history change`, async ({ site, page }) => {
    const release = await refuseHistory(page, manner);
    await site.open("game=3,3,3");
    await site.play("1,1");
    await site.expectCells(/: [xo]/, "1,1 2,2");
    await site.button("New game").click();
    await site.play("3,3");
    await site.expectCells(/: [xo]/, "2,2 3,3");

    await release();
    await expect(page).toHaveURL(/moves=3,3\+2,2&/);
    await page.goBack();
    await site.expectCells(/: [xo]/, "1,1 2,2");
  });
}
