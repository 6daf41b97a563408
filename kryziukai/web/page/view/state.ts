import type {
  Analysis,
  Cell,
  Computer,
  Mistake,
  Position,
  Result,
  Review,
} from "../engine/protocol";
import type { Progress } from "../engine/task";
import type { Session, Settings } from "../session";

/** All that the views draw. */
export interface ViewState {
  session: Session;
  settings: Settings;
  /** The position on the board. */
  position: Position;
  /** Its result, which a forfeit may have decided. */
  result: Result | null;
  /** The result after the game's last move, even if the board shows an earlier position. */
  finalResult: Result | null;
  /** The computer that has been asked for its move. */
  mover: Computer | undefined;
  /** The search for that move, or for a hint. */
  move: Progress<{ cell: Cell }>;
  /** The same search, if it is for a hint. */
  hint: Progress<{ cell: Cell }> | undefined;
  analysis: Progress<Analysis>;
  review: Progress<Review>;
  /** The mistake that is being explained. The board shows the position before it. */
  mistake: Mistake | undefined;
  /** The moves of the line that has the pointer or the focus. */
  preview: readonly Cell[];
  /** Whether a finished game was left for this one. */
  canReturn: boolean;
}
