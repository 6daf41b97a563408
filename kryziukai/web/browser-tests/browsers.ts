import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The file in the environment `variable`, or else the first of the `names` that is on the path. */
export function findBrowser(variable: string, names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const files = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? files.find(existsSync);
  if (!found) throw new Error(`the tests need ${names[0]} on the path, or its file in ${variable}`);
  return found;
}
