import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useLocation } from "wouter";
import { api, bodyOf, queries } from "@/api/http";
import type { Models } from "@/api/types";
import { announceChange } from "@/features/chat/changes";
import { settle } from "@/features/chat/outbox";
import { clearDraft } from "@/features/composer/drafts";
import { common } from "@/kit/common";
import { Dialog } from "@/kit/Dialog";
import { Field } from "@/kit/fields";
import { Text } from "@/kit/Text";
import { t } from "./strings";

interface Props {
  chat: Models["ChatSummary"];
  onClose: () => void;
}

export const refreshChats = () => void queries.invalidateQueries({ queryKey: ["chats"] });

function useChange({ chat, onClose }: Props, change: () => Promise<unknown>) {
  const { mutate, isPending, error } = useMutation({
    mutationFn: change,
    onSuccess() {
      announceChange(chat.id);
      refreshChats();
      onClose();
    },
  });
  return { onConfirm: mutate, onClose, busy: isPending, error };
}

export function RenameChat(props: Props) {
  const [title, setTitle] = useState(props.chat.title);
  const params = { path: { chat: props.chat.id } };
  const change = useChange(props, () =>
    bodyOf(api.PATCH("/api/chats/{chat}", { params, body: { title } })),
  );
  return (
    <Dialog title={t.rename} action={common.save} {...change} busy={change.busy || !title.trim()}>
      <Field
        label={t.title}
        maxLength={200}
        value={title}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => setTitle(target.value)}
      />
    </Dialog>
  );
}

export function DeleteChat(props: Props) {
  const { id, title } = props.chat;
  const [location, navigate] = useLocation();
  const change = useChange(props, async () => {
    await bodyOf(api.DELETE("/api/chats/{chat}", { params: { path: { chat: id } } }));
    settle(id);
    clearDraft(id);
    if (location === `/chat/${id}`) navigate("/", { replace: true });
  });
  return (
    <Dialog title={t.remove} action={common.delete} danger {...change}>
      <p>
        <Text>{title}</Text>
      </p>
      <p className="muted">{t.forGood}</p>
    </Dialog>
  );
}
