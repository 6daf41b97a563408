/** Makes a group of buttons one stop for the Tab key, with the arrows moving inside it. */

/** The button that a key leads to, or nothing if the key means nothing in this group. */
export type Neighbour = (
  key: string,
  from: HTMLElement,
  buttons: HTMLElement[],
) => HTMLElement | undefined;

/** For buttons that fill rows of `columns` each. At an edge the focus stays where it is. */
export function listNeighbour(columns: number): Neighbour {
  return (key, from, buttons) => {
    const place = buttons.indexOf(from);
    const places: Record<string, number> = {
      ArrowLeft: place - 1,
      ArrowRight: place + 1,
      ArrowUp: place - columns,
      ArrowDown: place + columns,
      Home: 0,
      End: buttons.length - 1,
    };
    const next = places[key];
    return next === undefined ? undefined : (buttons[next] ?? from);
  };
}

/** The group must be drawn with `tabindex` 0 on one button, and -1 on the others. */
export function connectArrows(
  group: HTMLElement,
  neighbour: Neighbour,
  onMove?: (button: HTMLElement) => void,
): void {
  group.addEventListener("keydown", (event) => {
    const { target, key, altKey, ctrlKey, metaKey } = event;
    if (!(target instanceof HTMLButtonElement) || altKey || ctrlKey || metaKey) return;
    const buttons = [...group.querySelectorAll("button")];
    const next = neighbour(key, target, buttons);
    if (!next) return;
    event.preventDefault();
    if (next === target) return;
    for (const button of buttons) button.tabIndex = button === next ? 0 : -1;
    next.focus();
    onMove?.(next);
  });
}
