// Every HTTP request goes through here.
import { QueryClient, queryOptions } from "@tanstack/react-query";
import createClient from "openapi-fetch";
import { language, usePreferences } from "@/kit/preferences";
import { strings } from "@/kit/strings";
import type { paths } from "./schema";

const t = strings({
  unreachable: {
    en: "FinSense cannot be reached. Check your connection, or that the server is running.",
    ur: "FinSense سے رابطہ نہیں ہو رہا۔ اپنا کنکشن دیکھیں، یا یہ کہ سرور چل رہا ہے۔",
  },
  failed: {
    en: (status: number) => `The server could not do that (error ${status}). Try again.`,
    ur: (status: number) => `سرور یہ کام نہیں کر سکا (خرابی ${status})۔ دوبارہ کوشش کریں۔`,
  },
});

/** Its message is fit to show. The status is 0 when the server did not answer. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

export const isNotFound = (error: unknown) => error instanceof ApiError && error.status === 404;

/** Longer than API Gateway waits for a handler. */
const TIMEOUT_MS = 35_000;

export const api = createClient<paths>({
  fetch: (request) => fetch(request, { signal: AbortSignal.timeout(TIMEOUT_MS) }),
});

// The server words its cards and errors in the language that is asked for.
api.use({ onRequest: ({ request }) => request.headers.set("Accept-Language", language()) });

type Reply<Data> = { data?: Data; error?: { detail?: unknown }; response: Response };

/** `await bodyOf(api.GET("/api/setup"))` gives the typed body, or throws an ApiError. */
export async function bodyOf<Data>(request: Promise<Reply<Data>>): Promise<Data> {
  const { data, error, response } = await request.catch(() => {
    throw new ApiError(t.unreachable, 0);
  });
  if (response.ok) return data as Data;
  const detail = Array.isArray(error?.detail) ? error.detail[0]?.msg : error?.detail;
  throw new ApiError(detail ?? t.failed(response.status), response.status);
}

const isRefusal = (error: Error) =>
  error instanceof ApiError && error.status >= 400 && error.status < 500;

export const queries = new QueryClient({
  defaultOptions: {
    // A server on this machine can be reached while the browser calls itself offline.
    queries: { networkMode: "always", retry: (count, error) => count < 2 && !isRefusal(error) },
    mutations: { networkMode: "always" },
  },
});

usePreferences.subscribe((now, before) => {
  if (now.language === before.language) return;
  void queries.invalidateQueries({ predicate: ({ queryKey }) => queryKey[0] !== "module" });
});

export const setupQuery = queryOptions({
  queryKey: ["setup"],
  queryFn: () => bodyOf(api.GET("/api/setup")),
  staleTime: 60_000,
});
