import type { Models } from "@/api/types";

type Source = Models["Source"];

/** A page, with the first of its dates if it gave figures for several. */
export type Cited = Source & { since?: string };

/** One entry a page. Pages of one publisher are told apart by the ticker or id in their address. */
export function cited(sources: Source[]): Cited[] {
  const pages = new Map(sources.map((source) => [`${source.name} ${source.url}`, source]));
  return [...pages.values()].map(({ name, url }) => {
    const own = sources.filter((source) => source.name === name && source.url === url);
    const dates = [...new Set(own.flatMap((source) => source.as_of ?? []))].sort();
    const id = url?.match(/\/([A-Z\d][A-Z\d.=-]{0,15})(?:\/[a-z-]*)*$/)?.[1];
    const isOneOfMany = sources.some((source) => source.name === name && source.url !== url);
    return {
      name: isOneOfMany && id ? `${name} ${id}` : name,
      url,
      as_of: dates.at(-1) ?? null,
      since: dates.length > 1 ? dates[0] : undefined,
    };
  });
}
