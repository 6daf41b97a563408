/** Opening a record file, and keeping it over a reload. */

import type { RecordFile } from "./engine/protocol";
import { BackgroundTask } from "./engine/task";
import type { GameList } from "./view/game-list";
import { hideNotice, notify, notifyBusy } from "./view/notice";
import { causeOf, counted } from "./words";

/** About 100,000 games. Reading takes several times a file's size in memory. */
const MOST_MEGABYTES = 32;

/** The keys in the tab's session storage, which the browser empties when the tab is closed. */
const STORED = { name: "kryziukai.file.name", lines: "kryziukai.file.lines" };

export class FileOpener {
  readonly #reader: BackgroundTask<"read">;
  /** The file that was chosen last. */
  #file: File | undefined;

  constructor(
    module: WebAssembly.Module,
    private readonly list: GameList,
  ) {
    this.#reader = new BackgroundTask(module, () => {
      const { answer, failure } = this.#reader;
      if (answer) this.#accept(answer);
      else this.#refuse(causeOf(failure));
    });
  }

  async open(file: File): Promise<void> {
    this.#file = file;
    this.#reader.want(undefined);
    this.#reader.interrupt();
    notifyBusy(`Reading ${file.name}`);
    try {
      if (file.size > MOST_MEGABYTES * 1e6) throw new Error(`it is over ${MOST_MEGABYTES} MB`);
      const text = await file.text();
      if (file === this.#file) this.#reader.want({ kind: "read", text });
    } catch (error) {
      if (file === this.#file) this.#refuse(causeOf(error));
    }
  }

  /** After a reload, lists the file again. If it was not kept, offers to `choose` it again. */
  restore(choose: () => void, isRecordFromFile: boolean): void {
    const [name, lines] = [load(STORED.name), load(STORED.lines)];
    if (name !== null && lines !== null) {
      this.list.fill(name, lines.split("\n"));
    } else if (name !== null || isRecordFromFile) {
      const text = `The browser could not keep ${name ?? "the file"}, so its games are not listed.`;
      notify(`${text} The game on the board is kept.`, { label: "Open it again", take: choose });
    }
  }

  #accept({ lines, first_fault, faults }: RecordFile): void {
    if (first_fault === null && lines.length > 0) {
      this.#show(this.#name, lines);
    } else {
      const others = faults > 1 ? ` (and ${counted(faults - 1, "more damaged line")})` : "";
      this.#refuse((first_fault ?? "it holds no game") + others, lines);
    }
  }

  #refuse(cause: string, intactLines: string[] = []): void {
    const name = this.#name;
    const label = `Open its ${counted(intactLines.length, "whole game")}`;
    const offer = { label, take: () => this.#show(name, intactLines) };
    const text = `${name} was not opened: ${cause}. The board stays as it was.`;
    notify(text, intactLines.length > 0 ? offer : undefined);
  }

  #show(name: string, lines: string[]): void {
    hideNotice();
    store(name, lines);
    this.list.open(name, lines);
  }

  get #name(): string {
    return this.#file?.name ?? "";
  }
}

function store(name: string, lines: string[]): void {
  try {
    sessionStorage.removeItem(STORED.lines);
    sessionStorage.setItem(STORED.name, name);
    sessionStorage.setItem(STORED.lines, lines.join("\n"));
  } catch {
    // The storage holds a few megabytes, or is turned off. `restore` tells the user.
  }
}

function load(key: string): string | null {
  try {
    return sessionStorage.getItem(key);
  } catch {
    return null;
  }
}
