/** A damaged link shows and saves no result and no player that it does not establish. */

import { expect, type Page } from "@playwright/test";
import { cellAt, type GameRecord, MARKS } from "../page/engine/protocol";
import { overrideWorkers } from "./faults";
import { type Site, test } from "./site";

const WIN_OVER_EASY = "game=3,3,3&moves=1,1+2,1+2,2+3,3+1,3+1,2+3,1&you=x&against=easy";
const FORFEIT_BY_O =
  "game=6,5,4&record=on&x=ann&o=ben&moves=3,3+4,3+4,2&forfeit=crashed&you=x&against=engine";

/** Finished games as the page writes them, each with what Save must write for the whole link. */
const LINKS: Record<string, [address: string, facts: Partial<GameRecord>]> = {
  "a win over easy": [WIN_OVER_EASY, { x: "human", o: "easy", result: "x" }],
  "a forfeit by o": [FORFEIT_BY_O, { x: "ann", o: "ben", result: "x", forfeit: "crashed" }],
  "a loss before the first move": [
    "game=3,3,1&moves=2,2&you=o&against=medium&analyse=on",
    { x: "medium", o: "human", result: "x" },
  ],
  "a side that changed hands": [
    "game=3,3,3&o=easy&o=human&moves=1,1+2,2+2,1+3,3+3,1&by=00010&you=x&against=easy",
    { x: "human", o: "easy + human", result: "x" },
  ],
  // Cut to 3,1, the last move of x would complete row 1.
  "a forfeit after a move in row 10": [
    "game=3,10,3&record=on&x=ann&o=%C5%BDemyna&opening=2&moves=1,1+1,5+2,1+2,5+3,10" +
      "&forfeit=ran+out+of+time&note=ann+was+slow&note=a%3Db&you=o&against=easy",
    { o: "Žemyna", result: "x", opening: 2, notes: ["ann was slow", "a=b"] },
  ],
  // Without the forfeit, this board is a draw.
  "a forfeit on a blocked board": [
    "game=4,3,4&record=on&x=ann&o=ben&moves=1,1+2,1+1,2+2,2+1,3+2,3+4,1" +
      "&forfeit=crashed&you=x&against=engine",
    { result: "x", forfeit: "crashed" },
  ],
};

/** What the page shows for one address, and what Save writes. */
interface Visit {
  address: string;
  status: string;
  players: string[];
  moves: string[];
  notice: string;
  saved: GameRecord | null;
}

/** Pastes each address over an empty board. The loop runs in the page, as there are hundreds. */
function visit(page: Page, addresses: string[]): Promise<Visit[]> {
  return page.evaluate(async (addresses) => {
    const texts = (selector: string) =>
      [...document.querySelectorAll(selector)].map((found) => found.textContent);
    const go = (address: string) =>
      new Promise((resolve) => {
        addEventListener("hashchange", resolve, { once: true });
        location.replace(`#${address}`);
      });
    const downloads: string[] = [];
    HTMLAnchorElement.prototype.click = function (this: HTMLAnchorElement) {
      downloads.push(this.href);
    };

    const visits = [];
    for (const [i, address] of addresses.entries()) {
      await go(`game=3,3,${100 + i}&against=person`);
      await go(address);
      const shown = {
        address,
        status: texts("#status > :not(.badge)").join(". "),
        players: texts("#players p"),
        moves: [...document.querySelectorAll("#moves small")].map(
          (number) => number.nextSibling?.textContent ?? "",
        ),
        notice: texts("#notice:not([hidden]) p").join(),
      };
      document.getElementById("save")?.click();
      const file = downloads.pop();
      visits.push({ ...shown, saved: file ? await (await fetch(file)).json() : null });
    }
    return visits;
  }, addresses);
}

/** Opens the page with its workers held, so that no computer adds a move. */
async function openStill(site: Site): Promise<void> {
  await overrideWorkers(site.page, "move", "hold");
  await overrideWorkers(site.page, "review", "hold");
  await site.open();
}

/** A space that lands inside a name or a sentence cannot be noticed, so spaces do not count. */
const squeezed = (text: string | null) => text?.replaceAll(" ", "");

/** Every fact is that of the whole link, or is left out with a notice. */
function expectNothingInvented(damaged: Visit, whole: Visit, truth: GameRecord): void {
  const { address, status, players, moves, notice, saved } = damaged;
  expect(moves, address).toEqual(truth.moves.slice(0, moves.length).map(cellAt));
  const asSaved = (name: string) => name.replace(/you|player [xo]/, "human");
  for (const [side, mark] of MARKS.entries()) {
    // A side that has not moved in an unfinished game shows who is due to play it.
    if (!saved && moves.length <= truth.opening + side) continue;
    const allowed = [truth[mark], ...truth[mark].split(" + "), "unknown"].map(squeezed);
    expect(allowed, address).toContain(squeezed(asSaved(players[side] ?? "")));
    if (saved) expect(allowed, address).toContain(squeezed(saved[mark]));
  }
  if (!saved) {
    expect(status, address).not.toMatch(/won|drawn/);
    if (moves.length > 0) expect(notice, address).toMatch(/damaged|cut short/);
    return;
  }

  const winner = `${truth.result} has won`;
  const statuses = [whole.status, whole.status.replace(/^.*? won/, winner)];
  expect(statuses.map(squeezed), address).toContain(squeezed(status));
  expect(saved.result, address).toBe(truth.result);
  expect(saved.moves.map(cellAt), address).toEqual(truth.moves.map(cellAt));
  expect(squeezed(saved.forfeit), address).toBe(squeezed(truth.forfeit));
  for (const note of saved.notes) expect(truth.notes.map(squeezed)).toContain(squeezed(note));
  if (squeezed(JSON.stringify(saved)) !== squeezed(JSON.stringify(truth))) {
    expect(notice, address).toMatch(/damaged|cut short/);
  }
}

/** Each way to damage a link at one place. */
const DAMAGE: Record<string, (before: string, after: string) => string | false> = {
  "cut at every character": (before) => before,
  // A space inside an escape such as %C5 would garble a name, which cannot be noticed either.
  "with a space at every character": (before, after) =>
    !/%.?$|%C5$/.test(before) && `${before}%20${after}`,
  "without each & and =": (before, after) => /^[&=]/.test(after) && before + after.slice(1),
};

for (const [game, [address, facts]] of Object.entries(LINKS)) {
  for (const [manner, damage] of Object.entries(DAMAGE)) {
    test(`nothing is invented for ${game}, ${manner}`, async ({ site, page }) => {
      const copies = [...address].map((_, i) => damage(address.slice(0, i), address.slice(i)));
      const addresses = copies.filter((copy) => copy !== false);
      await openStill(site);
      const [whole, ...visits] = await visit(page, [address, ...addresses]);
      if (!whole?.saved) throw new Error("the whole link must be a finished game");
      expect(whole).toMatchObject({ notice: "", saved: facts });
      expect(visits.length).toBeGreaterThan(5);
      for (const damaged of visits) expectNothingInvented(damaged, whole, whole.saved);
    });
  }
}

const cutAfter = (address: string, end: string) =>
  address.slice(0, address.indexOf(end) + end.length);

for (const [end, x, unknown] of [
  ["+3,1", "unknown", "who played x or who played o"],
  ["against=ea", "human", "who played o"],
] as const) {
  test(`a win over easy, cut after ${end}, is no win over the engine`, async ({ site, page }) => {
    await site.open(cutAfter(WIN_OVER_EASY, end));
    await expect(site.alert).toContainText(`The page cannot tell ${unknown}.`);
    for (const _ of ["as it came", "by a link of its own"]) {
      await expect(site.status).toContainText("x has won");
      await expect(page.locator("#players p")).toHaveText([x, "unknown"]);
      expect(await site.savedRecord()).toMatchObject({ x, o: "unknown", result: "x" });
      await site.followLink();
    }
  });
}

test("finishing a cut game is no win over the engine", async ({ site }) => {
  await site.open(cutAfter(WIN_OVER_EASY, "+1,2"));
  await site.play("3,1");
  await expect(site.status).toContainText("x has won");
  expect(await site.savedRecord()).toMatchObject({ x: "unknown + human", o: "unknown" });
});

for (const [address, stones, cause] of [
  [FORFEIT_BY_O.replace("moves", "mo ves"), 0, "“mo ves” is not a known key"],
  [cutAfter(FORFEIT_BY_O, "forfeit="), 3, "the forfeit at its end may be cut short"],
] as const) {
  test(`a forfeit has no result when ${cause}`, async ({ site }) => {
    await site.open(address);
    await expect(site.alert).toContainText(cause);
    await expect(site.alert).toContainText("The page cannot tell how the game ended.");
    await site.expectStones(stones);
    await expect(site.status).toContainText(/Your move|o to move/);
    await site.button("Save").click();
    await expect(site.alert).toContainText("A record holds a finished game");
  });
}

test("a last move in row 1 of ten stays, unless it would win", async ({ site }) => {
  await site.open("game=10,10,3&moves=1,1+5,5+2,1+6,1");
  await expect(site.alert).toContainText("whether move 4 is 6,1 or 6,10");
  await site.expectStones(4);
  await site.open("game=10,10,3&moves=1,1+5,5+2,1+6,1+3,1");
  await expect(site.alert).toContainText("its last move may be cut short, and was dropped");
  await expect(site.status).toContainText("Your move");
  await site.expectStones(4);
});
