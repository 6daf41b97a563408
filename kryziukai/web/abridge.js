/**
 * Takes the longest chapters of the book of proofs out of the compiled engine.
 *
 * `make proofs` puts the shortest chapter first, and the engine reads until bytes name no game. So
 * zeros over the last chapters end the book early, move no address, and compress to almost nothing.
 */

import { readFileSync } from "node:fs";

/** @param {string} path */
const read = (path) => readFileSync(new URL(path, import.meta.url));

/**
 * The module as it is, and then with one chapter less each time, with the games that it has lost.
 * @param {Buffer} whole
 * @returns {Generator<{ module: Buffer, lost: string[] }>}
 */
export function* abridgements(whole) {
  yield { module: whole, lost: [] };

  const book = read("../engine/src/proof/book/whole.bin");
  const start = whole.indexOf(book);
  /** @type {{ book_bytes: number }[]} */
  const rows = JSON.parse(read("../src/catalogue/results.json").toString());
  const lengths = rows.map((row) => row.book_bytes).filter((length) => length > 0);
  if (start < 0 || lengths.reduce((sum, length) => sum + length) !== book.length) {
    throw new Error("the module, the book and the table of results do not belong together");
  }

  const lost = [];
  let kept = book.length;
  for (const length of lengths.sort((a, b) => b - a)) {
    kept -= length;
    // A chapter begins with W, H and K.
    lost.push(`(${book.subarray(kept, kept + 3).join()})`);
    const module = Buffer.from(whole).fill(0, start + kept, start + book.length);
    yield { module, lost: [...lost] };
  }
}
