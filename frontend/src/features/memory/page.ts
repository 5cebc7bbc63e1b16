import { Brain } from "lucide-react";
import type { PageEntry } from "@/app/pages";
import { strings } from "@/kit/strings";

export const name = strings({ title: { en: "Memory", ur: "یادداشت" } });

export default {
  path: "/memory",
  load: () => import("./MemoryPage"),
  sidebar: { label: () => name.title, icon: Brain, order: 60 },
} satisfies PageEntry;
