import { Sunrise } from "lucide-react";
import type { PageEntry } from "@/app/pages";
import { strings } from "@/kit/strings";

export const name = strings({ title: { en: "Daily brief", ur: "روزانہ خلاصہ" } });

export default {
  path: "/brief",
  load: () => import("./BriefPage"),
  sidebar: { label: () => name.title, icon: Sunrise, order: 50 },
} satisfies PageEntry;
