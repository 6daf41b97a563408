/** Keeps the browser's address and its Back button in step with the page. */

import { toAddress } from "./address/write";
import type { Session } from "./session";
import type { Source } from "./transcript";

const RETRY_MS = 1000;

/** A session, in a form that a later version of the page can still read. */
export interface Bookmark {
  address: string;
  source: Source | undefined;
}

/** What an entry of the browser's history holds. */
export interface Entry extends Bookmark {
  /** Where "Back to the finished game" leads. */
  finishedGame: Bookmark | undefined;
}

export function bookmark(session: Session): Bookmark {
  return { address: toAddress(session), source: session.transcript.record?.source };
}

/**
 * Writes entries in order, and tries again later when the browser refuses one.
 *
 * Browsers limit how often a page may change its history. Safari throws an error after 100 changes
 * in 30 seconds. Chromium ignores the change, which shows only in the address.
 */
export class HistoryWriter {
  #queue: { entry: Entry; isNew: boolean }[] = [];
  #timer: number | undefined;

  /** Adds a new entry, or else replaces the current one. */
  write(entry: Entry, isNew: boolean): void {
    const waiting = this.#queue.at(-1);
    if (waiting && !isNew) waiting.entry = entry;
    else this.#queue.push({ entry, isNew });
    if (this.#timer === undefined) this.#flush();
  }

  /** Drops what is not written yet, because the user has gone to another entry. */
  cancel(): void {
    this.#queue = [];
  }

  #flush(): void {
    this.#timer = undefined;
    while (this.#queue[0] && tryToWrite(this.#queue[0].entry, this.#queue[0].isNew)) {
      this.#queue.shift();
    }
    if (this.#queue.length > 0) this.#timer = window.setTimeout(() => this.#flush(), RETRY_MS);
  }
}

function tryToWrite(entry: Entry, isNew: boolean): boolean {
  try {
    history[isNew ? "pushState" : "replaceState"](entry, "", entry.address);
  } catch {
    return false;
  }
  return location.hash === entry.address;
}
