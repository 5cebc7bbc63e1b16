import { FolderOpen } from "lucide-react";
import type { PageEntry } from "@/app/pages";
import { words } from "./words";

export default {
  path: "/files",
  load: () => import("./FilesPage"),
  sidebar: { label: () => words.title, icon: FolderOpen, order: 20 },
} satisfies PageEntry;
