import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, bodyOf } from "@/api/http";
import { useSession } from "@/api/session";
import { Button } from "@/kit/Button";
import { Dialog } from "@/kit/Dialog";
import { Field } from "@/kit/fields";
import { Loaded } from "@/kit/status";
import { Text } from "@/kit/Text";
import { publishedQuery, RevokeButton, refreshPublished } from "./links";
import { name } from "./page";
import { t } from "./strings";
import { Turns } from "./Turns";

export default function ShareDialog({ chat, onClose }: { chat: string; onClose: () => void }) {
  const params = { path: { chat } };
  const access = useSession((state) => state.site?.access);
  const link = useQuery(publishedQuery).data?.[chat]?.id;
  const draft = useQuery({
    queryKey: ["draft", chat],
    queryFn: () => bodyOf(api.GET("/api/chats/{chat}/draft", { params })),
    gcTime: 0,
  });
  const publishing = useMutation({
    mutationFn: (last_turn: number) =>
      bodyOf(api.PUT("/api/chats/{chat}/published", { params, body: { last_turn } })),
    onSuccess: refreshPublished,
  });
  const last = draft.data?.snapshot.turns.at(-1);
  const audience = { local: t.onlyHere, public: t.inGallery, invite: t.byLink, open: t.byLink };
  return (
    <Dialog
      title={name.share}
      action={link ? t.update : t.publish}
      busy={!last || publishing.isPending}
      error={publishing.error}
      onConfirm={() => last && publishing.mutate(last.number)}
      onClose={onClose}
    >
      <p>{access && audience[access]}</p>
      {link && <OwnLink key={link} chat={chat} url={`${location.origin}/published/${link}`} />}
      <Loaded query={draft}>
        {({ snapshot, left_out }) => (
          <>
            {last ? (
              <section className="share-preview" aria-label={t.preview} tabIndex={0}>
                <Turns snapshot={snapshot} />
              </section>
            ) : (
              <p>{t.nothing}</p>
            )}
            {left_out && <Text className="muted">{left_out}</Text>}
          </>
        )}
      </Loaded>
    </Dialog>
  );
}

function OwnLink({ chat, url }: { chat: string; url: string }) {
  const [copied, setCopied] = useState(false);
  return (
    <div className="share-link">
      <Field label={t.link} value={url} readOnly onFocus={({ target }) => target.select()} />
      <Button onClick={() => navigator.clipboard.writeText(url).then(() => setCopied(true))}>
        {copied ? t.copied : t.copy}
      </Button>
      <RevokeButton chat={chat} />
    </div>
  );
}
