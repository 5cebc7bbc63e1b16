import { language } from "./preferences";

type Catalogue<English> = {
  [Key in keyof English]: { en: English[Key]; ur: NoInfer<English[Key]> };
};

/**
 * A catalogue whose entries read in the language of the moment: `t.save`, `t.rows(3)`.
 * The app is drawn afresh when the language changes, so read them while rendering.
 */
export function strings<English>(catalogue: Catalogue<English>): Readonly<English> {
  const current = {} as English;
  for (const key in catalogue) {
    Object.defineProperty(current, key, { get: () => catalogue[key][language()] });
  }
  return current;
}
