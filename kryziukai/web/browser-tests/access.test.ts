import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { overrideWorkers } from "./faults";
import { LOST, SAMPLE } from "./samples";
import { type Site, test } from "./site";

test("a whole game is played by the keyboard, with no Tab first", async ({ site, page }) => {
  await site.open("game=3,3,3&against=person");
  await expect(site.cell("2,2")).toBeFocused();
  // The first key shows the cursor.
  await site.press("Enter Enter ArrowUp ArrowUp Space Home Enter End Enter Control+End");
  await expect(site.cell("3,3")).toBeFocused();
  await site.press("u Control+z r r h");
  await site.expectCells(/hint/, "3,3");
  await site.press("Enter");
  await expect(site.status).toContainText("x has won");
  await site.press("a Tab");
  await expect(page.getByRole("switch")).toBeChecked();
  await expect(site.button("Undo")).toBeFocused();
});

test("the move list is one Tab stop, with arrows inside", async ({ site, page }) => {
  await site.open("game=4,4,4&moves=1,1+2,2+3,3+4,1+1,2&against=person");
  await page.getByRole("switch").focus();
  await site.press("Tab");
  await expect(site.button(/^Move 5,/)).toBeFocused();
  await site.press("ArrowUp ArrowLeft");
  await expect(site.button(/^Move 2,/)).toBeFocused();
  await site.expectStones(2);
  await site.press("Tab");
  await expect(page.getByLabel("Width")).toBeFocused();
});

test("the map is one Tab stop, with arrows inside", async ({ site, page }) => {
  await site.open();
  await site.button("204 games").press("Enter");
  await expect(site.button(/^6×5, 4 in a row/)).toBeFocused();
  await site.press("ArrowRight ArrowRight ArrowUp Shift+Tab");
  await expect(site.button("Close the map")).toBeFocused();
  await expect(page.getByRole("dialog").locator('[tabindex="0"]')).toHaveCount(1);
  await site.press("Tab Enter");
  await expect(page.getByRole("grid", { name: "8×4, 4 in a row" })).toBeVisible();
});

test("at 360 px, New game shows the status and the top row", async ({ site, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await site.open("game=10,10,5");
  await site.button("New game").click();
  await expect(site.status).toBeInViewport({ ratio: 1 });
  await expect(site.cell("1,1")).toBeInViewport({ ratio: 0.9 });
});

test("the longest labels fit their tiles on 10×10, and ≤ is explained", async ({ site, page }) => {
  const worth = { value: "win", moves: 48, exact: false, estimate: null, text: "win" } as const;
  const answer = { ...worth, line: [], cells: [{ ...worth, cell: [1, 1] as const }] };
  await overrideWorkers(page, "analyse", { answer, done: true });
  await site.open("game=10,10,5&analyse=on");
  const tile = site.cell("1,1").locator(".worth");
  await expect(tile).toHaveText("W≤48");
  const margin = (tile: Element) => {
    const label = document.createRange();
    label.selectNodeContents(tile);
    const [inner, outer] = [label.getBoundingClientRect(), tile.getBoundingClientRect()];
    return Math.min(outer.width - inner.width, outer.height - inner.height);
  };
  for (const width of [360, 480, 800, 1280]) {
    await page.setViewportSize({ width, height: 740 });
    expect(await tile.evaluate(margin), `at ${width} px`).toBeGreaterThan(0);
  }
  await expect(page.locator("#analysis")).toContainText("W≤7win in 7 moves or fewer");
});

/** Nothing sticks out sideways, and axe finds no fault, poor contrast included. */
async function expectSound({ page }: Site): Promise<void> {
  const overflow = () =>
    [document.documentElement, ...document.querySelectorAll("dialog")].map(
      (box) => box.scrollWidth - box.clientWidth,
    );
  expect(await page.evaluate(overflow)).toEqual([0, 0]);
  // The legacy mode is quicker, and lacks only a way into frames, of which the page has none.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);
}

for (const [device, options] of Object.entries({
  phone: { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true },
  desktop: {},
})) {
  for (const colorScheme of ["light", "dark"] as const) {
    test.describe(`${device}, ${colorScheme}`, () => {
      test.use({ ...options, colorScheme });

      test("every view fits and is accessible", async ({ site, page, hasTouch }) => {
        const act = hasTouch ? "tap" : "click";
        await site.open("game=10,10,5&moves=5,5+5,1+6,5+6,1+7,5&against=person");
        await site.cell("10,10")[act]();
        await expect(site.cell("10,10")).toBeInViewport({ ratio: 0.9 });
        await page.getByRole("switch")[act]();
        await expect(page.locator("#verdict")).toContainText("Proved");
        await expect(site.cell("1,1")).toHaveAccessibleName(/proved|estimate/);
        await expectSound(site);

        await site.open(LOST);
        await site.button(/^Move 2, .*mistake/)[act]();
        await expect(site.cell("2,1")).toBeInViewport();
        await site.button("Link")[act]();
        await expectSound(site);

        await site.upload(SAMPLE.repeat(30));
        await site.goToGame(4);
        await expectSound(site);

        await site.button("204 games")[act]();
        await expectSound(site);
      });
    });
  }
}
