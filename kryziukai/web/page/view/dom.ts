/** Making and updating elements. Strings only ever become text, so no name can become markup. */

export type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | false | undefined>;

const SVG_TAGS = ["svg", "path"];

export function byId(id: string): HTMLElement;
export function byId<T extends Element>(id: string, type: new () => T): T;
export function byId(id: string, type: new () => Element = HTMLElement): Element {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return found;
}

export function element(tag: string, attributes: Attributes, ...children: Child[]): Element {
  const made = SVG_TAGS.includes(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) made.setAttribute(name, String(value));
  }
  made.append(...children.filter((child): child is Node | string => Boolean(child)));
  return made;
}

/** The names whose conditions hold, as a `class` attribute. */
export function classes(conditions: Record<string, unknown>): string {
  return Object.keys(conditions)
    .filter((name) => conditions[name])
    .join(" ");
}

/** Gives `parent` these children, changing only what differs, so that focus and clicks survive. */
export function fill(parent: Element, ...children: Child[]): void {
  patchChildren(parent, element("div", {}, ...children));
}

function patchChildren(parent: Element, model: Element): void {
  const [present, wanted] = [[...parent.childNodes], [...model.childNodes]];
  for (const [i, node] of wanted.entries()) {
    const old = present[i];
    if (!old) parent.append(node);
    else if (!old.isEqualNode(node)) patch(old, node);
  }
  for (const old of present.slice(wanted.length)) old.remove();
}

function patch(old: ChildNode, model: ChildNode): void {
  if (!(old instanceof Element && model instanceof Element) || old.tagName !== model.tagName) {
    old.replaceWith(model);
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!model.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) old.setAttribute(name, value);
  patchChildren(old, model);
}

/** The value of `data-NAME` on the target of an event, or on its nearest ancestor that has one. */
export function dataOf(target: EventTarget | null, name: string): string | undefined {
  const holder = target instanceof Element ? target.closest(`[data-${name}]`) : null;
  return holder?.getAttribute(`data-${name}`) ?? undefined;
}

export function setEnabled(button: HTMLElement, isEnabled: boolean): void {
  button.setAttribute("aria-disabled", String(!isEnabled));
}

/** Scrolls a list just enough to show one of its items. The window does not move. */
export function scrollToItem(list: HTMLElement, item: Element | null): void {
  if (!(item instanceof HTMLElement)) return;
  const lowest = item.offsetTop + item.offsetHeight - list.clientHeight;
  list.scrollTop = Math.max(lowest, Math.min(list.scrollTop, item.offsetTop));
}

/** A line of text that spins while there is more to come. */
export function showProgress(line: HTMLElement, text: string, isBusy: boolean): void {
  fill(line, text);
  line.classList.toggle("busy", isBusy);
}
