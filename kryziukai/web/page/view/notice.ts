/** The message at the foot of the window. It stays until it is closed or another comes. */

import { byId } from "./dom";

export interface Offer {
  label: string;
  take(): void;
}

/** A cause may quote damaged input of any length. */
const LONGEST_TEXT = 700;

export function notify(text: string, offer?: Offer): void {
  byId("notice").hidden = false;
  byId("notice-text").textContent =
    text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
  byId("notice-text").classList.remove("busy");
  byId("notice-close").onclick = hideNotice;
  const button = byId("notice-offer");
  button.hidden = !offer;
  button.textContent = offer?.label ?? "";
  button.onclick = () => {
    hideNotice();
    offer?.take();
  };
}

/** A message with a spinner, for work that is going on. */
export function notifyBusy(text: string): void {
  notify(text);
  byId("notice-text").classList.add("busy");
}

export function hideNotice(): void {
  byId("notice").hidden = true;
}
