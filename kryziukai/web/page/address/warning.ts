/** What the person is told about an address that is not whole. */

import type { ParsedAddress } from "./read";

export function warningFor({ faults, mayBeCut, unknowns }: ParsedAddress): string | undefined {
  if (faults.length === 0 && !mayBeCut) return undefined;
  const cause =
    faults.length > 0
      ? `The address is damaged: ${faults.join("; ")}.`
      : "The address may be cut short: it has no “against”.";
  if (unknowns.length === 0) return cause;
  const list = new Intl.ListFormat("en", { type: "disjunction" }).format(unknowns);
  return `${cause} The page cannot tell ${list}.`;
}
