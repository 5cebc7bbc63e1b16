import type { Models } from "@/api/types";
import { stored } from "./stored";

export type Language = "en" | "ur";
export type Theme = "system" | "light" | "dark";
export type Explain = NonNullable<Models["Send"]["explain"]>;

export const usePreferences = stored<{ language: Language; theme: Theme; explain: Explain }>(
  "preferences",
  {
    language: globalThis.navigator?.language.startsWith("ur") ? "ur" : "en",
    theme: "system",
    explain: "brief",
  },
);

export const language = () => usePreferences.getState().language;
