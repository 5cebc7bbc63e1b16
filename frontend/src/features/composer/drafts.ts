import type { Models } from "@/api/types";
import { stored } from "@/kit/stored";

/** Stands for the chat's id on the first screen, where there is none yet. */
export const NEW_CHAT = "new";

/** The fields of `send` that composer parts set. */
export type Fields = Partial<
  Omit<Models["Send"], "action" | "id" | "chat" | "text" | "explain" | "replaces">
>;

export interface Draft {
  text: string;
  fields: Fields;
  /** Why the server sent it back. */
  refusal?: string;
}

const EMPTY: Draft = { text: "", fields: {} };
const useDrafts = stored("drafts", { byChat: {} as Record<string, Draft> });

export const useDraft = (chat: string) => useDrafts(({ byChat }) => byChat[chat] ?? EMPTY);

export function changeDraft(chat: string, change: (draft: Draft) => Partial<Draft>) {
  useDrafts.setState(({ byChat }) => {
    const draft = byChat[chat] ?? EMPTY;
    return { byChat: { ...byChat, [chat]: { ...draft, refusal: undefined, ...change(draft) } } };
  });
}

/** Puts a refused message back, ahead of whatever has been typed since. */
export function restoreDraft(chat: string, refused: Draft) {
  changeDraft(chat, ({ text, fields }) => ({
    text: text ? `${refused.text}\n\n${text}` : refused.text,
    fields: { ...refused.fields, ...fields },
    refusal: refused.refusal,
  }));
}

export function clearDraft(chat: string) {
  const { [chat]: _, ...byChat } = useDrafts.getState().byChat;
  useDrafts.setState({ byChat });
}
