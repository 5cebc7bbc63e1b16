import { ChartPie } from "lucide-react";
import type { PageEntry } from "@/app/pages";
import { strings } from "@/kit/strings";

export const name = strings({ title: { en: "Portfolio", ur: "پورٹ فولیو" } });

export default {
  path: "/portfolio",
  load: () => import("./PortfolioPage"),
  sidebar: { label: () => name.title, icon: ChartPie, order: 10 },
} satisfies PageEntry;
