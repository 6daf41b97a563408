/**
 * Keeps the second half of a double click from acting on something else.
 *
 * The first click may close the map, scroll the page or redraw a line of moves. The second would
 * then land on whatever has come under the pointer, and might play a move there.
 */

/** Not every touch screen counts taps, so two taps this close together also make a double click. */
const DOUBLE_TAP = { milliseconds: 350, pixels: 8 };

export function guardDoubleClicks(): void {
  let first: { event: MouseEvent; control: Element | null; isOnBoard: boolean } | undefined;
  const listener = (event: MouseEvent) => {
    // A click made by a key or a script has the count 0.
    if (event.detail === 0 || !(event.target instanceof Element)) return;
    const control = event.target.closest("button, input, select, [data-cell]");
    if (!first || (event.detail === 1 && !isDoubleTap(first.event, event))) {
      first = { event, control, isOnBoard: event.target.closest("[data-cell]") !== null };
      return;
    }
    // A button of a line stays in its place, but after the first click it holds another move.
    const isSameAction = control === first.control && !control?.hasAttribute("data-line");
    if (first.isOnBoard || isSameAction) return;
    event.stopPropagation();
    event.preventDefault();
  };
  addEventListener("click", listener, { capture: true });
}

function isDoubleTap(first: MouseEvent, second: MouseEvent): boolean {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  const delay = second.timeStamp - first.timeStamp;
  return delay < DOUBLE_TAP.milliseconds && distance < DOUBLE_TAP.pixels;
}
