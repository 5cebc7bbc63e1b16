import { queryOptions } from "@tanstack/react-query";
import { changeHook } from "@/api/changes";
import { ApiError, api, bodyOf } from "@/api/http";
import type { Models } from "@/api/types";

export type Account = Models["Portfolio"]["accounts"][number];
export type Holding = Account["holdings"][number];

export const portfolioQuery = queryOptions({
  queryKey: ["portfolio"],
  queryFn: () => bodyOf(api.GET("/api/portfolio")),
});

/** A tool's failure is thrown, as the server's refusals are. */
export async function runTool(name: string, body: Record<string, unknown> = {}) {
  const result = await bodyOf(api.POST("/api/tools/{name}", { params: { path: { name } }, body }));
  if (!result.ok) throw new ApiError(result.text.replace(/\\(.)/g, "$1"), 400);
  return result;
}

/** `about` is what the result depends on, so that figures never outlive an edit. */
export const analysisQuery = (tool: string, about: unknown) =>
  queryOptions({
    queryKey: ["analysis", tool, about],
    queryFn: () => runTool(tool),
    staleTime: 60_000,
  });

export const useChange = changeHook(["portfolio"]);
