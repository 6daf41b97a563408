import { causeOf } from "./words";

/** A link that ends a sentence, or stands in brackets, is often copied with these after it. */
const TRAILING_PUNCTUATION = /[.,;:!?)\]>"'”“…]{1,9}$/;

/** The fields of an address. A damaged field is noted in `faults`, and spoils no other. */
export class AddressFields {
  readonly faults: string[] = [];
  readonly #fields: URLSearchParams;

  constructor(hash: string, keys: readonly string[]) {
    this.#fields = new URLSearchParams(hash.slice(1));
    for (const key of new Set(this.#fields.keys())) {
      if (!keys.includes(key)) this.faults.push(`“${key}” is not a known key`);
    }
  }

  has(key: string): boolean {
    return this.#fields.has(key);
  }

  /** Every value of a key that holds free text. */
  all(key: string): string[] {
    return this.#fields.getAll(key);
  }

  /**
   * The parsed value, or nothing if the key is absent. When `parse` throws, even without trailing
   * punctuation, `salvage` may rescue a part of the value. It then has to note the fault itself.
   */
  read<T>(
    key: string,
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
        this.faults.push(`“${text.slice(trimmed.length)}” after ${key}=${trimmed} was ignored`);
        return value;
      } catch {
        if (salvage) return salvage(text, error);
        this.faults.push(causeOf(error));
        return undefined;
      }
    }
  }

  /** One of the choices. The first is the default. */
  choice<T extends string>(key: string, choices: readonly [T, ...T[]]): T {
    const parse = (text: string): T => {
      const chosen = choices.find((choice) => choice === text.toLowerCase());
      if (!chosen) throw new Error(`${key} must be ${choices.join(" or ")}, not “${text}”`);
      return chosen;
    };
    return this.read(key, parse) ?? choices[0];
  }

  /** A whole number from 0 to `most`. */
  count(key: string, most: number): number | undefined {
    return this.read(key, (text) => {
      if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
      throw new Error(`${key} must be from 0 to ${most}, not “${text}”`);
    });
  }
}
