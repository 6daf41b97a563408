/**
 * A session as the end of an address: `#game=6,5,4&moves=3,3+4,3&at=1&you=o&against=easy`.
 *
 * The names of the players are written only when they do not follow from `you` and `against`. A
 * side can have several names. Then `by` has one digit for each move, which counts from 0 in that
 * side's names: `o=engine&o=human&by=0001` says that a person made the fourth move.
 *
 * `you` and `against` are always written, after every fact of the game. The reader relies on this
 * order to tell whether an address may have been cut short.
 */

import { MARKS, notation } from "../engine/protocol";
import { duePlayer, jointName, playersOf, type Session } from "../session";
import { markAfter } from "../transcript";

export function toAddress(session: Session): string {
  const { transcript, at } = session;
  const { record, movers, opening } = transcript;
  const { game, moves } = notation(transcript.game, transcript.moves);
  const names = { x: playersOf(session, "x"), o: playersOf(session, "o") };

  const fields = new URLSearchParams({ game });
  if (record) fields.append("record", "on");
  for (const mark of MARKS) {
    const isImplied = !record && jointName(names[mark]) === duePlayer(session, mark);
    if (!isImplied) for (const name of names[mark]) fields.append(mark, name);
  }
  if (opening > 0) fields.append("opening", String(opening));
  if (moves) fields.append("moves", moves);
  if (names.x.length > 1 || names.o.length > 1) {
    const digits = movers.map((name, i) => (i < opening ? 0 : names[markAfter(i)].indexOf(name)));
    fields.append("by", digits.join(""));
  }
  if (record && record.forfeit !== null) fields.append("forfeit", record.forfeit);
  for (const note of record?.notes ?? []) fields.append("note", note);
  if (at < transcript.moves.length) fields.append("at", String(at));
  fields.append("you", session.you);
  fields.append("against", session.against);
  if (session.analyse) fields.append("analyse", "on");
  return `#${String(fields).replaceAll("%2C", ",")}`;
}
