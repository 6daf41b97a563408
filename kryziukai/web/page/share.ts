/** Saving the game as a record, and copying its address. */

import { toAddress } from "./address/write";
import { notation } from "./engine/protocol";
import type { Service } from "./engine/service";
import { jointName, playersOf, type Session } from "./session";
import { notify } from "./view/notice";

export function save(session: Session, rules: Service): void {
  const line = recordLine(session, rules);
  if (line === null) {
    notify("A record holds a finished game. Until then, the address keeps this one.", {
      label: "Copy the address",
      take: () => copyAddress(session),
    });
    return;
  }
  const { width, height, k } = session.transcript.game;
  const link = document.createElement("a");
  link.download = `kryziukai-${width}-${height}-${k}.jsonl`;
  link.href = URL.createObjectURL(new Blob([`${line}\n`], { type: "application/jsonl" }));
  link.click();
}

/** A game from a file is saved as it was read, with the times of its moves. */
function recordLine(session: Session, rules: Service): string | null {
  const { game, moves, opening, record } = session.transcript;
  if (record?.source) return record.source.line;
  return rules.ask({
    kind: "write",
    ...notation(game, moves),
    x: jointName(playersOf(session, "x")),
    o: jointName(playersOf(session, "o")),
    opening,
    forfeit: record?.forfeit ?? null,
    notes: record?.notes ?? [],
  });
}

export async function copyAddress(session: Session): Promise<void> {
  const address = new URL(toAddress(session), location.href).href;
  try {
    await navigator.clipboard.writeText(address);
    notify("The address of this position is copied.");
  } catch {
    notify(`Copy the address of this position: ${address}`);
  }
}
