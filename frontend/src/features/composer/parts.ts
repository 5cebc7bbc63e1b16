import type { ComponentType } from "react";
import type { Fields } from "./drafts";

export interface PartProps {
  /** The chat's id, or NEW_CHAT. */
  chat: string;
  /** Kept with the draft, sent with the message, and then cleared. */
  fields: Fields;
  setFields: (change: (fields: Fields) => Fields) => void;
  /** Holds the message back, as while a file uploads. Returns the way to let go. */
  hold: () => () => void;
}

/** What `features/NAME/composer.tsx` exports. That file is on the first screen, so it stays small. */
interface Part {
  /** Above the text. */
  Tray?: ComponentType<PartProps>;
  /** In the row of buttons. */
  Tool?: ComponentType<PartProps>;
}

export const parts = Object.values(import.meta.glob<Part>("../*/composer.tsx", { eager: true }));
