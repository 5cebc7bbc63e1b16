import type { ReactNode } from "react";
import { hasUrdu, scriptOf, splitLatin } from "./script";

/** Keeps the tickers and numbers of an Urdu text in order. */
export function isolated(text: string): ReactNode {
  if (!hasUrdu(text)) return text;
  return splitLatin(text).map((piece, at) =>
    at % 2 ? (
      <bdi key={at} dir="ltr">
        {piece}
      </bdi>
    ) : (
      piece
    ),
  );
}

/** Text in any language, from the user or the server, that runs its own way wherever it stands. */
export function Text({ children, className }: { children: string; className?: string }) {
  return (
    <bdi className={className} {...scriptOf(children)}>
      {isolated(children)}
    </bdi>
  );
}
