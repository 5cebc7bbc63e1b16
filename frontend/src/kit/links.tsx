import type { ReactNode } from "react";

/** Addresses come from models and strangers. Only web pages may be linked. */
export const isWebAddress = (url: string | null | undefined): url is string =>
  /^https?:\/\//i.test(url ?? "");

export function OutsideLink({ url, children }: { url?: string | null; children: ReactNode }) {
  if (!isWebAddress(url)) return children;
  return (
    <a href={url} title={url} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  );
}
