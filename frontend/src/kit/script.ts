// Which way a text runs, and which parts of an Urdu sentence must keep their own order.

const URDU_WORD = /[\p{Script=Arabic}][\p{Script=Arabic}\p{M}]*/gu;
const NOT_PROSE = /```[\s\S]*?```|`[^`\n]*`|https?:\/\/\S+|\u2066[^\u2069]*\u2069/g;

export const hasUrdu = (text: string) => /\p{Script=Arabic}/u.test(text);

/** By its main script. Urdu borrows tickers and names, so those count for nothing and a half. */
export function directionOf(text: string): "ltr" | "rtl" {
  if (!hasUrdu(text)) return "ltr";
  const prose = text.replace(NOT_PROSE, " ");
  const count = (pattern: RegExp) => prose.match(pattern)?.length ?? 0;
  return count(URDU_WORD) > count(/\b[a-z]{2,}/g) + count(/\b[A-Z][a-z]/g) / 2 ? "rtl" : "ltr";
}

/** The `dir` and `lang` of an element that holds this text. */
export function scriptOf(text: string) {
  const dir = directionOf(text);
  return { dir, lang: dir === "rtl" ? "ur" : "en" };
}

const WORD = String.raw`(?:Inc|Corp|Ltd|Co)\.|[-+−±~/^]?[$€£¥₹₩]?[\p{Script=Latin}\d۰-۹²³]+[%٪$¥]?`;
// In "MSFT: 2 جنوری" the number belongs to the Urdu after it.
const JOINT = String.raw`(?![:,] \d+ \p{Script=Arabic})[ .,:=&'’_–×*/]{0,3}`;
const PHRASE = `(?:${WORD})(?:${JOINT}(?:${WORD}))*`;
const LEFT_TO_RIGHT = new RegExp(`(${PHRASE}(?:\\.? \\(${PHRASE}\\))?)`, "u");

/** Splits a text so that the odd pieces are tickers, names, signed numbers and dates. */
export const splitLatin = (text: string) => text.split(LEFT_TO_RIGHT);

const UNITS: Record<string, string> = { points: "پوائنٹس", shares: "شیئرز", years: "سال" };

/** A figure comes with its unit in English: "20 years". */
export const withUrduUnit = (figure: string) =>
  figure.replace(/ (points|shares|years)$/, (_, unit) => ` ${UNITS[unit]}`);
