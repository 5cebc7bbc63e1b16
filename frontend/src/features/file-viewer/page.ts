import type { PageEntry } from "@/app/pages";

export default {
  path: "/files/:file/:page",
  load: () => import("./PageViewer"),
} satisfies PageEntry;
