/** The `key=value` fields of an address, and what damage to one field means for the others. */

import { causeOf } from "../words";

/** In the order in which the page writes them. */
const KEYS = [
  "game",
  "record",
  "x",
  "o",
  "opening",
  "moves",
  "by",
  "forfeit",
  "note",
  "at",
  "you",
  "against",
  "analyse",
] as const;
type Key = (typeof KEYS)[number];

/** A link that ends a sentence, or stands in brackets, is often copied with these after it. */
const TRAILING_PUNCTUATION = /[.,;:!?)\]>"'”“…]{1,9}$/;

export class AddressFields {
  /** What was damaged, in words. */
  readonly faults = new Set<string>();

  readonly #fields = new URLSearchParams();
  /** The keys that a dropped field may have had. */
  readonly #suspects = new Set<Key>();
  /** The keys whose values could not be parsed. */
  readonly #unreadable = new Set<Key>();
  /** The last field as it is written. It is empty if the address ends with `&`. */
  readonly #last: string;

  constructor(hash: string) {
    const texts = hash.slice(1).split("&");
    this.#last = texts.at(-1) ?? "";
    const completions = KEYS.filter((key) => this.#last !== "" && key.startsWith(this.#last));
    if (completions.length > 0) texts.pop();

    const given = new URLSearchParams(hash.slice(1));
    const repeatable: Key[] = given.has("by") ? ["x", "o", "note"] : ["note"];
    const expected = KEYS.filter((key) => !given.has(key) || repeatable.includes(key));
    for (const text of texts) this.#add(text, expected);
    if (completions.length > 0) this.#drop(`it is cut short at “${this.#last}”`, completions);
  }

  /** A value that holds an `expected` key with its `=` has swallowed the next field. */
  #add(text: string, expected: Key[]): void {
    const valueStart = text.indexOf("=");
    const swallowed = expected.find((key) => text.includes(`${key}=`, valueStart));
    for (const [key, value] of new URLSearchParams(text)) {
      if (!KEYS.some((known) => known === key)) {
        this.#drop(`“${key}” is not a known key, so that field was dropped`, KEYS);
      } else if (valueStart < 0) {
        this.#drop(`“${key}” has no value`, KEYS);
      } else if (swallowed) {
        this.#drop(`no “&” separates “${key}” from “${swallowed}”, so both were dropped`, KEYS);
      } else {
        this.#fields.append(key, value);
      }
    }
  }

  #drop(fault: string, suspects: readonly Key[]): void {
    this.faults.add(fault);
    for (const key of suspects) this.#suspects.add(key);
  }

  has(key: Key): boolean {
    return this.#fields.has(key);
  }

  /** Whether a dropped field may have had this key. */
  isSuspect(key: Key): boolean {
    return this.#suspects.has(key);
  }

  /** Whether damage has taken the key's value, or may have. Ask after reading the key. */
  isLost(key: Key): boolean {
    return this.has(key) ? this.#unreadable.has(key) : this.isSuspect(key);
  }

  /** Whether this could be the beginning of an address that the page wrote. */
  get mayBeCut(): boolean {
    const given = [...new Set(this.#fields.keys())];
    const isInOrder = given.join() === KEYS.filter((key) => this.has(key)).join();
    return isInOrder && this.has("game") && !this.has("against") && !this.has("analyse");
  }

  /** Whether the address may have been cut inside this key's value. */
  mayBeCutIn(key: Key): boolean {
    return this.mayBeCut && this.#last.startsWith(`${key}=`);
  }

  /** Every value of a key that holds free text. */
  all(key: Key): string[] {
    return this.#fields.getAll(key);
  }

  /**
   * The parsed value, or nothing if the key is absent. When `parse` throws, even without trailing
   * punctuation, `salvage` may rescue a part of the value. It then has to note the fault itself.
   */
  read<T>(
    key: Key,
    parse: (text: string) => T,
    salvage?: (text: string, error: unknown) => T,
  ): T | undefined {
    const text = this.#fields.get(key);
    if (text === null) return undefined;
    try {
      return parse(text);
    } catch (error) {
      const trimmed = text.replace(TRAILING_PUNCTUATION, "");
      try {
        const value = parse(trimmed);
        this.faults.add(`“${text.slice(trimmed.length)}” after ${key}=${trimmed} was ignored`);
        return value;
      } catch {
        this.#unreadable.add(key);
        if (salvage) return salvage(text, error);
        this.faults.add(causeOf(error));
        return undefined;
      }
    }
  }

  choice<T extends string>(key: Key, choices: readonly T[]): T | undefined {
    return this.read(key, (text) => {
      const chosen = choices.find((choice) => choice === text.toLowerCase());
      if (!chosen) throw new Error(`${key} must be ${choices.join(" or ")}, not “${text}”`);
      return chosen;
    });
  }

  /** Whether a key that is `off` by default is `on`. */
  isOn(key: Key): boolean {
    return this.choice(key, ["off", "on"]) === "on";
  }

  /** A whole number from 0 to `most`. */
  count(key: Key, most: number): number | undefined {
    return this.read(key, (text) => {
      if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
      throw new Error(`${key} must be from 0 to ${most}, not “${text}”`);
    });
  }
}
