import { LayoutGrid } from "lucide-react";
import type { PageEntry } from "@/app/pages";
import { strings } from "@/kit/strings";

export const name = strings({
  gallery: { en: "Gallery", ur: "گیلری" },
  share: { en: "Publish this chat", ur: "یہ گفتگو شائع کریں" },
});

export default {
  path: "/published/:link?",
  load: () => import("./PublishedPage"),
  open: true,
  sidebar: {
    label: () => name.gallery,
    icon: LayoutGrid,
    order: 70,
    access: "public",
    href: "/published",
  },
} satisfies PageEntry;
