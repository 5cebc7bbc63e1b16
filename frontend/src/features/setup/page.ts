import { PlugZap } from "lucide-react";
import type { PageEntry } from "@/app/pages";
import { strings } from "@/kit/strings";

export const name = strings({ title: { en: "Set-up", ur: "سیٹ اپ" } });

export default {
  path: "/setup",
  load: () => import("./SetupPage"),
  sidebar: { label: () => name.title, icon: PlugZap, order: 90 },
} satisfies PageEntry;
