import type { Mark } from "../engine/protocol";
import { element } from "./dom";

/** The pen strokes of each mark, in a square of 100. */
const STROKES: Record<Mark, string[]> = {
  x: ["M28 28 72 72", "M72 28 28 72"],
  o: ["M50 25a25 25 0 0 0 0 50a25 25 0 0 0 0-50"],
};

export function stone(mark: Mark, variant?: "offered" | "preview"): Element {
  return element(
    "svg",
    { class: `stone ${mark} ${variant ?? ""}`, viewBox: "0 0 100 100", "aria-hidden": "true" },
    ...STROKES[mark].map((d) => element("path", { d, pathLength: 1 })),
  );
}
