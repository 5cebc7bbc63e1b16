import type { LucideIcon } from "lucide-react";
import type { Models } from "@/api/types";
import type { Loader } from "@/kit/lazy";

/** What `features/NAME/page.ts` exports. That file is on the first screen, so it stays small. */
export interface PageEntry {
  /** Such as "/trace/:run". The page reads its parts with wouter's `useParams`. */
  path: string;
  load: Loader<object>;
  sidebar?: {
    label: () => string;
    icon: LucideIcon;
    order: number;
    /** When the entry is only for one kind of site. */
    access?: Models["Site"]["access"];
    /** When the path has optional parts. */
    href?: string;
  };
  /** It is shown to someone who has not signed in. */
  open?: boolean;
}

export const pages = Object.values(
  import.meta.glob<PageEntry>("../features/*/page.ts", { eager: true, import: "default" }),
).sort((a, b) => (a.sidebar?.order ?? 0) - (b.sidebar?.order ?? 0));
