import type { ReactNode } from "react";
import { Link } from "wouter";

/** Addresses come from models and strangers. Only web pages may be linked. */
export const isWebAddress = (url: string | null | undefined): url is string =>
  /^https?:\/\//i.test(url ?? "");

/** The one route of the app that outside text may link to: a page of the user's own file. */
const FILE_PAGE = /^\/files\/[\w-]+\/\d+$/;

/** The card, in this chat, with the code that calculated a figure. */
const CODE_CARD = /^#code-\w+$/;

export function OutsideLink({ url, children }: { url?: string | null; children: ReactNode }) {
  if (url && FILE_PAGE.test(url)) return <Link href={url}>{children}</Link>;
  if (url && CODE_CARD.test(url)) return <a href={url}>{children}</a>;
  if (!isWebAddress(url)) return children;
  return (
    <a href={url} title={url} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  );
}
