import { queryOptions } from "@tanstack/react-query";
import { changeHook } from "@/api/changes";
import { api, bodyOf } from "@/api/http";
import type { Models } from "@/api/types";

export type Profile = Models["Memory"]["profile"];
export type MemoryEvent = Models["MemoryEvent"];

export const memoryQuery = queryOptions({
  queryKey: ["memory", "all"],
  queryFn: () => bodyOf(api.GET("/api/memory")),
});

export const profileQuery = queryOptions({
  queryKey: ["memory", "profile"],
  queryFn: () => bodyOf(api.GET("/api/profile")),
});

export const changesQuery = queryOptions({
  queryKey: ["memory", "changes"],
  queryFn: () => bodyOf(api.GET("/api/memory/changes")),
});

export const firstRunQuery = queryOptions({
  queryKey: ["memory", "first run"],
  queryFn: () => bodyOf(api.GET("/api/profile/first-run")),
});

export const useChange = changeHook(["memory"]);
