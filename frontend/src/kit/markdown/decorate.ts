import type { Element, ElementContent, Root, RootContent } from "hast";
import { hasUrdu, splitLatin, withUrduUnit } from "../script";
import { MARK } from "./figures";

const text = (value: string): ElementContent => ({ type: "text", value });

function element(
  tagName: string,
  properties: Element["properties"],
  ...children: ElementContent[]
) {
  return { type: "element", tagName, properties, children } satisfies Element;
}

function isolated(value: string): ElementContent[] {
  return splitLatin(value).map((piece, at) =>
    at % 2 ? element("bdi", { dir: "ltr" }, text(piece)) : text(piece),
  );
}

/** A rehype plugin. Marked figures become <data>, and Latin inside Urdu keeps its order. */
export function decorate(answer: { rtl: boolean }) {
  return (tree: Root) => {
    // A figure may span elements, as in "**5** million".
    let figure: string | undefined;

    function pieces(value: string, inCode: boolean, rtl: boolean): ElementContent[] {
      return value.split(MARK).flatMap((piece: string | undefined, at) => {
        if (at % 2) figure = piece;
        if (at % 2 || !piece) return [];
        if (figure) {
          return element("data", { value: figure }, text(rtl ? withUrduUnit(piece) : piece));
        }
        if (inCode || !piece.trim()) return text(piece);
        return rtl ? isolated(piece) : urduApart(piece);
      });
    }

    function visit(node: RootContent, inCode: boolean, rtl: boolean): RootContent[] {
      // Models break lines in table cells with this one tag. Any other HTML is shown as text.
      if (node.type === "raw" && /^<br\s*\/?>$/i.test(node.value)) return [element("br", {})];
      if (node.type === "text" || node.type === "raw") return pieces(node.value, inCode, rtl);
      if (node.type !== "element") return [];
      if (node.tagName === "img") return pieces(String(node.properties.alt ?? ""), inCode, rtl);
      const code = inCode || node.tagName === "code";
      const turnsBack = rtl && isEnglishParagraph(node);
      if (turnsBack) node.properties = { dir: "ltr", lang: "en" };
      const inner = node.children.flatMap((child) => visit(child, code, rtl && !turnsBack));
      node.children = inner as ElementContent[];
      if (node.tagName === "table") alignNumbers(node);
      return [node];
    }

    tree.children = tree.children.flatMap((child) => visit(child, false, answer.rtl));
  };
}

/** In an Urdu answer, its figures would cut it into phrases that run backwards. */
function isEnglishParagraph(node: Element) {
  if (node.tagName !== "p") return false;
  const words = textOf(node);
  return !hasUrdu(words) && /\b[a-z]{2,} [a-z]{2}/.test(words);
}

/** An Urdu name in an English sentence must not pull the number after it to its other side. */
function urduApart(value: string): ElementContent[] {
  if (!hasUrdu(value)) return [text(value)];
  return value
    .split(/(\p{Script=Arabic}(?:[\p{Script=Arabic}\p{M} ]*\p{Script=Arabic})?)/u)
    .map((piece, at) => (at % 2 ? element("bdi", { lang: "ur" }, text(piece)) : text(piece)));
}

const elementsOf = (parent: Element) => parent.children.filter((node) => node.type === "element");

function textOf(node: ElementContent): string {
  return node.type === "element" ? node.children.map(textOf).join("") : node.value;
}

/** Columns of figures line up on their last digit. */
function alignNumbers(table: Element) {
  const [head = [], ...body] = elementsOf(table).flatMap(elementsOf).map(elementsOf);
  for (const [at, heading] of head.entries()) {
    const cells = body.flatMap((row) => row[at] ?? []);
    const numbers = cells.filter((cell) => /^\D{0,5}\d[\d,.]*\D{0,8}$/.test(textOf(cell)));
    if (at && numbers.length * 2 > cells.length) {
      for (const cell of [heading, ...cells]) cell.properties.dataNumeric = "true";
    }
  }
}
