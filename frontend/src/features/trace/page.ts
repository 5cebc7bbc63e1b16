import type { PageEntry } from "@/app/pages";

export default { path: "/trace/:run", load: () => import("./TracePage") } satisfies PageEntry;
