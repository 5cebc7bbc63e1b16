import { language } from "./preferences";

const LOCALES = { en: "en-GB", ur: "ur-PK-u-nu-latn" };

/** A market date has no time of day, so it must not move with the reader's time zone. */
export function dateFormat(options: Intl.DateTimeFormatOptions) {
  const en = new Intl.DateTimeFormat(LOCALES.en, { ...options, timeZone: "UTC" });
  const ur = new Intl.DateTimeFormat(LOCALES.ur, { ...options, timeZone: "UTC" });
  // Urdu has no comma before the year in an answer, so it has none here.
  return (date: string | number | Date) =>
    ({ en, ur })[language()].format(new Date(date)).replace("،", "");
}

/** 31 Dec 2025. */
export const day = dateFormat({ day: "numeric", month: "short", year: "numeric" });

export const duration = (ms: number) => (ms < 1000 ? `${ms} ms` : `${(ms / 1000).toFixed(1)} s`);
