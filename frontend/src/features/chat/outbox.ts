// A message stays here, through reloads, until its turn is on the screen. Its id makes it safe to
// send any number of times.
import { onFrame, onOpen, send } from "@/api/socket";
import type { Models } from "@/api/types";
import { type Draft, restoreDraft } from "@/features/composer/drafts";
import { usePreferences } from "@/kit/preferences";
import { stored } from "@/kit/stored";

const RESEND_MS = 5000;

interface Outgoing {
  message: Models["Send"];
  /** The number of the chat's last turn when it was sent. */
  after: number;
  sentAt: number;
  /** Known once the server has accepted it. */
  run?: string;
}

export const useOutbox = stored("outbox", { byChat: {} as Record<string, Outgoing> });

export const newId = () => crypto.randomUUID().replaceAll("-", "");

export function messageOf(chat: string, { text, fields }: Draft): Models["Send"] {
  const { explain, language } = usePreferences.getState();
  return { ...fields, action: "send", id: newId(), chat, text: text.trim(), explain, language };
}

export function post(message: Models["Send"], after: number) {
  keep({ message, after, sentAt: Date.now() });
  send(message);
}

export const isWaiting = (chat: string) =>
  unanswered().some(({ message }) => message.chat === chat);

export function settle(chat: string) {
  const { [chat]: _, ...byChat } = useOutbox.getState().byChat;
  useOutbox.setState({ byChat });
}

function keep(outgoing: Outgoing) {
  useOutbox.setState(({ byChat }) => ({
    byChat: { ...byChat, [outgoing.message.chat]: outgoing },
  }));
}

const unanswered = () => Object.values(useOutbox.getState().byChat).filter(({ run }) => !run);

function resend(olderThanMs: number) {
  for (const { message, sentAt } of unanswered()) {
    if (Date.now() - sentAt >= olderThanMs) send(message);
  }
}

onOpen(() => resend(0));
setInterval(() => resend(RESEND_MS), RESEND_MS);

onFrame((frame) => {
  if (frame.type !== "accepted" && frame.type !== "refused") return;
  // A request that the server cannot read is refused with no id.
  const outgoing = unanswered().find(({ message }) => [message.id, null].includes(frame.id));
  if (!outgoing) return;
  if (frame.type === "accepted") return keep({ ...outgoing, run: frame.run });
  const { action, id, chat, text, explain, language, replaces, ...fields } = outgoing.message;
  restoreDraft(chat, { text, fields, refusal: frame.message });
  settle(chat);
});
