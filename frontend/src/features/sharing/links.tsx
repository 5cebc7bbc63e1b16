import { queryOptions, useMutation } from "@tanstack/react-query";
import { api, bodyOf, queries } from "@/api/http";
import { Button } from "@/kit/Button";
import { Problem } from "@/kit/status";
import { t } from "./strings";

/** The user's own, by chat. */
export const publishedQuery = queryOptions({
  queryKey: ["published", "own"],
  queryFn: () => bodyOf(api.GET("/api/published")),
});

export const refreshPublished = () => queries.invalidateQueries({ queryKey: ["published"] });

export function RevokeButton({ chat }: { chat: string }) {
  const params = { path: { chat } };
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => bodyOf(api.DELETE("/api/chats/{chat}/published", { params })),
    onSuccess: refreshPublished,
  });
  return (
    <>
      <Button disabled={isPending} onClick={() => mutate()}>
        {t.revoke}
      </Button>
      {error && <Problem>{error.message}</Problem>}
    </>
  );
}
