import { readFileSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { kryziukai, playInTerminal } from "./program";
import { IN_PROGRESS, record, SAMPLE, SAMPLE_LINES } from "./samples";
import { test } from "./site";

const [FIRST = ""] = SAMPLE_LINES;

test("each game of format 1 opens, and is saved as it was", async ({ site, page }) => {
  await site.open();
  await site.upload(SAMPLE);
  for (const [place, line] of SAMPLE_LINES.entries()) {
    const record = JSON.parse(line);
    await site.games.nth(place).click();
    await site.expectStones(record.moves.length);
    await expect(site.status).toContainText(record.result === "draw" ? "drawn" : "x has won");
    await expect(site.status).toContainText(record.forfeit ?? "");
    expect(await site.savedRecord()).toEqual(record);
  }
  await site.button("Previous game").click();
  await page.reload();
  await expect(site.status).toContainText("o forfeited: it made an illegal move");
});

test("it opens what match and audit write", async ({ site }, info) => {
  await site.open();
  for (const command of [
    "match 4 4 3 --player random --player easy --games 2 --margin-ms 60000",
    "audit 3 3 3 --player first-free",
  ]) {
    const file = info.outputPath(`${command.slice(0, 5)}.jsonl`);
    kryziukai(...command.split(" "), "--record", file);
    const text = readFileSync(file, "utf8");
    const record = JSON.parse(text.split("\n")[0] ?? "");
    await site.upload(text);
    await expect(site.page.getByRole("gridcell")).toHaveCount(record.width * record.height);
    await site.expectStones(record.moves.length);
  }
});

test("it opens and reviews what play saves", async ({ site }, info) => {
  const file = info.outputPath("mine.jsonl");
  await playInTerminal("1,1 2,1 2,2 3,3 1,3 1,2 3,1", file);
  await site.open();
  await site.upload(readFileSync(file));
  await site.expectCells(/: x/, "1,1 3,1 2,2 1,3");
  await site.expectCells(/: o/, "2,1 1,2 3,3");
  await expect(site.status).toContainText("x has won");
  await expect(site.button(/move 2 turned a draw into a loss/)).toBeVisible();
  expect(await site.savedRecord()).toEqual(JSON.parse(readFileSync(file, "utf8")));
});

test("the command line reviews a saved game as the page does", async ({ site }, info) => {
  await site.open("game=3,3,3&against=person");
  await site.play("1,1 2,1 2,2 3,3 1,3 1,2");
  await site.button("Save").click();
  await expect(site.alert).toContainText("A record holds a finished game");
  await site.play("3,1");
  writeFileSync(info.outputPath("saved.jsonl"), await site.saved());
  const words = "move 2 turned a draw into a loss; 2,2 held";
  await expect(site.button(new RegExp(words))).toBeVisible();
  expect(kryziukai("review", info.outputPath("saved.jsonl"))).toContain(words);
});

test("a file opens as Windows saves it, and when it is dropped", async ({ site, page }) => {
  await site.open();
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "games.txt"));
      return transfer;
    },
    `\ufeff${SAMPLE_LINES.join("\r\n\r\n")}`,
  );
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await site.expectStones(25);
  await expect(site.games).toHaveCount(5);
});

test("a damaged file is named, and loses nothing", async ({ site }) => {
  await site.open(IN_PROGRESS);
  for (const [text, cause] of [
    ["", "it holds no game"],
    [Buffer.from([0x89, 0x50, 0xff, 0, 10, 0xfe]), "line 1: not UTF-8 text"],
    [FIRST.replace('"version":1', '"version":2'), "format version 2"],
    [FIRST.replace("[4,5]", "[8,8]"), "cell 8,8 is taken"],
    [FIRST.replace('"result":"x"', '"result":"o"'), "do not lead to the result"],
    [record({ opening: 99 }), "its opening has 99 moves, but the whole game has only 7"],
    [SAMPLE.slice(0, -20), "line 5: not a game record"],
  ] as const) {
    await site.upload(text);
    await expect(site.alert).toContainText(cause);
    await site.expectCells(/: [xo]/, "2,2 3,3");
  }
  await site.button("Open its 4 whole games").click();
  await site.expectStones(25);
  await site.page.goBack();
  await site.expectCells(/: [xo]/, "2,2 3,3");
});

test("names from a record stay text", async ({ site, page }) => {
  const markup = '<img src="x" onerror="alert(1)"><b>';
  const record = {
    ...JSON.parse(SAMPLE_LINES[3] ?? ""),
    x: markup,
    forfeit: markup,
    notes: [markup],
  };
  await site.open();
  await site.upload(`${JSON.stringify(record)}\n`.repeat(2));
  for (const place of ["#players", "#status", "#remarks", "#games", "#player-filter"]) {
    await expect(page.locator(place)).toContainText(markup);
  }
  await expect(page.locator("img")).toHaveCount(0);
  await site.followLink();
  await expect(site.status).toContainText(markup);
  await expect(page.locator("img")).toHaveCount(0);
});
