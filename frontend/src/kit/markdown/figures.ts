// Figures are placed in the Markdown source, so they are marked there, and found after parsing.
import type { Models } from "@/api/types";
import { common } from "../common";

export type Figure = Models["Figure"];

// Markdown will not make a noncharacter out of an entity, so no text can forge these marks.
const OPEN = "\ufdd0";
const NUMBERED = "\ufdd1";
const CLOSE = "\ufdd2";
const ANY_MARK = /[\ufdd0-\ufdd2]/g;

/** Splitting on it gives text, then a figure's number or undefined at its end, then text... */
export const MARK = /\ufdd0(\d+)\ufdd1|\ufdd2/g;

function rewritten(text: string, figures: Figure[], write: (text: string, at: number) => string) {
  const points = [...text];
  let [result, done] = ["", 0];
  for (const [at, figure] of [...figures.entries()].sort(([, a], [, b]) => a.start - b.start)) {
    // An escape, as in \$5, stays with its character.
    const start = points[figure.start - 1] === "\\" ? figure.start - 1 : figure.start;
    if (start < done || figure.end > points.length) continue;
    result +=
      points.slice(done, start).join("") + write(points.slice(start, figure.end).join(""), at);
    done = figure.end;
  }
  return result + points.slice(done).join("");
}

export const withMarks = (text: string, figures: Figure[]) =>
  rewritten(
    text.replace(ANY_MARK, "\ufffd"),
    figures,
    (figure, at) => OPEN + at + NUMBERED + figure + CLOSE,
  );

/** For text that leaves the app, where an unverified figure must still say so. */
export const withWarnings = (text: string, figures: Figure[]) =>
  rewritten(text, figures, (figure, at) =>
    figures[at]?.verified ? figure : `${figure} (${common.unverified})`,
  );

export const urlWithoutMarks = (url: string) => url.replace(/%EF%B7%90\d+%EF%B7%91|%EF%B7%92/g, "");
