import { CircleUser } from "lucide-react";
import type { PageEntry } from "@/app/pages";
import { strings } from "@/kit/strings";

export const name = strings({ title: { en: "Account", ur: "اکاؤنٹ" } });

export default {
  path: "/account",
  load: () => import("./AccountPage"),
  sidebar: { label: () => name.title, icon: CircleUser, order: 80 },
} satisfies PageEntry;
