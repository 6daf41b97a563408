/** The page as a user meets it: opened from its file, and operated by roles and labels. */

import { readFile } from "node:fs/promises";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export const PAGE = new URL("../../../dist/kryziukai.html", import.meta.url).href;

export class Site {
  constructor(readonly page: Page) {}

  async open(address = ""): Promise<void> {
    await this.page.goto(address ? `${PAGE}#${address}` : PAGE);
    await expect(this.page.getByRole("grid")).toBeVisible();
  }

  get status(): Locator {
    return this.page.getByRole("status");
  }

  get alert(): Locator {
    return this.page.getByRole("alert");
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  cell(name: string): Locator {
    return this.page.getByRole("gridcell", { name: new RegExp(`^${name}:`) });
  }

  /** The cells whose description matches, row by row. */
  async cells(description: RegExp): Promise<string[]> {
    const cells = this.page.getByRole("gridcell");
    const labels = await cells.evaluateAll((all) => all.map((cell) => cell.ariaLabel ?? ""));
    return labels.filter((label) => description.test(label)).map((it) => it.replace(/:.*/, ""));
  }

  async expectCells(description: RegExp, cells: string): Promise<void> {
    await expect.poll(async () => (await this.cells(description)).join(" ")).toBe(cells);
  }

  async expectStones(count: number): Promise<void> {
    await expect.poll(async () => (await this.cells(/: [xo]/)).length).toBe(count);
  }

  async play(moves: string): Promise<void> {
    for (const cell of moves.split(" ")) await this.cell(cell).click();
  }

  async press(keys: string): Promise<void> {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  /** Plays the person's side to the end of the game. */
  async playOut(choose: () => Promise<string | undefined>): Promise<void> {
    for (;;) {
      await expect(this.status).toContainText(/Your move|won|drawn/);
      if (!(await this.status.innerText()).includes("Your move")) return;
      await this.play((await choose()) ?? "");
    }
  }

  readonly firstFree = async () => (await this.cells(/free/))[0];

  readonly hinted = async () => {
    await this.button("Hint").click();
    await expect(this.status).toContainText("Hint:");
    return (await this.cells(/hint/))[0];
  };

  async upload(text: string | Buffer, button = "Open"): Promise<void> {
    const chooser = this.page.waitForEvent("filechooser");
    await this.button(button).click();
    const file = { name: "games.jsonl", mimeType: "text/plain", buffer: Buffer.from(text) };
    await (await chooser).setFiles(file);
  }

  async saved(): Promise<string> {
    const download = this.page.waitForEvent("download");
    await this.button("Save").click();
    return readFile(await (await download).path(), "utf8");
  }

  async savedRecord(): Promise<unknown> {
    return JSON.parse(await this.saved());
  }

  async copiedLink(): Promise<string> {
    await this.button("Link").click();
    await expect(this.alert).toContainText("copied");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Opens the copied link as somebody else would, with nothing stored in the browser. */
  async followLink(): Promise<void> {
    const link = await this.copiedLink();
    await this.page.evaluate(() => sessionStorage.clear());
    await this.page.goto("about:blank");
    await this.page.goto(link);
  }

  /** Picks an option in each of the lists with these labels. */
  async choose(options: Record<string, string>): Promise<void> {
    for (const [label, option] of Object.entries(options)) {
      await this.page.getByLabel(label, { exact: true }).selectOption(option);
    }
  }

  get games(): Locator {
    return this.page.getByRole("list", { name: "Games in the file" }).getByRole("button");
  }

  get currentGame(): Locator {
    return this.games.and(this.page.locator('[aria-current="true"]'));
  }

  async goToGame(number: number): Promise<void> {
    await this.page.getByLabel("Game number").fill(String(number));
    await this.page.keyboard.press("Enter");
  }

  async expectGame(number: number): Promise<void> {
    await expect(this.currentGame).toHaveAccessibleName(new RegExp(`^Game ${number}:`));
    await expect(this.page.getByLabel("Game number")).toHaveValue(String(number));
  }
}

/** Every test also fails on an error or a warning in the console, a dialog, or a request. */
export const test = base.extend<{ site: Site }>({
  site: async ({ page }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(String(error)));
    page.on("dialog", (dialog) => faults.push(`dialog: ${dialog.message()}`));
    page.on("console", (message) => {
      if (["error", "warning"].includes(message.type())) faults.push(message.text());
    });
    page.on("request", (request) => {
      const isOwn = request.isNavigationRequest() || request.url().startsWith("blob:");
      if (!isOwn) faults.push(`request: ${request.url()}`);
    });
    await use(new Site(page));
    expect(faults).toEqual([]);
  },
});
