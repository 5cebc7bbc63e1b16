import { Target } from "lucide-react";
import type { PageEntry } from "@/app/pages";
import { strings } from "@/kit/strings";

export const name = strings({ title: { en: "Forecasts", ur: "پیش گوئیاں" } });

export default {
  path: "/forecasts",
  load: () => import("./ForecastsPage"),
  sidebar: { label: () => name.title, icon: Target, order: 40 },
} satisfies PageEntry;
