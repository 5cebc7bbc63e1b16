/** The word at the caret, when it could be completed. */
export interface Typed {
  kind: "command" | "ticker";
  prefix: string;
  start: number;
  end: number;
  /** It began with / or $. Otherwise it may be an ordinary word, and Enter must still send. */
  asked: boolean;
}

export function typedAt(text: string, caret: number): Typed | undefined {
  const word = text.slice(Math.max(0, caret - 40), caret).match(/[^\s,(]*$/)?.[0] ?? "";
  const start = caret - word.length;
  const place = { start, end: caret + (text.slice(caret).match(/^[\w.=^-]*/)?.[0].length ?? 0) };
  if (start === 0 && /^\/[a-z]*$/i.test(word)) {
    return { kind: "command", prefix: word.slice(1).toLowerCase(), asked: true, ...place };
  }
  if (/^\$[a-z^][\w.=-]*$/i.test(word)) {
    return { kind: "ticker", prefix: word.slice(1), asked: true, ...place };
  }
  const plainTicker = text.startsWith("/") ? /^[a-z^][\w.=-]+$/i : /^[A-Z^][A-Z\d.=-]+$/;
  if (plainTicker.test(word)) return { kind: "ticker", prefix: word, asked: false, ...place };
}

export function completed(text: string, { start, end }: Typed, word: string) {
  const head = `${text.slice(0, start)}${word} `;
  return { text: head + text.slice(end).replace(/^ /, ""), caret: head.length };
}
