// Files on their way to the server. They carry on while the user looks at another page.
import { create } from "zustand";
import { api, bodyOf } from "@/api/http";
import type { Models } from "@/api/types";
import { words } from "./words";

const POLL_MS = 300;

export interface Upload {
  key: number;
  chat: string;
  name: string;
  stage: "waiting" | "reading";
  /** Of this stage, from 0 to 1, if that is known. */
  share?: number;
  problem?: string;
  stop: AbortController;
}

export const useUploads = create(() => ({ uploads: [] as Upload[] }));
let lastKey = 0;

function change(edit: (uploads: Upload[]) => Upload[]) {
  useUploads.setState(({ uploads }) => ({ uploads: edit(uploads) }));
}

export function dismiss({ key, stop }: Upload) {
  stop.abort();
  change((uploads) => uploads.filter((one) => one.key !== key));
}

export const deleteFile = (file: string) =>
  bodyOf(api.DELETE("/api/files/{file}", { params: { path: { file } } }));

/** Lists a file in the chat's tray, and returns the way to show how it is going. */
export function track(chat: string, name: string) {
  const stop = new AbortController();
  const upload: Upload = { key: ++lastKey, chat, name, stage: "waiting", stop };
  change((uploads) => [...uploads, upload]);
  const show = (news: Partial<Upload>) =>
    change((uploads) => uploads.map((one) => (one.key === upload.key ? { ...one, ...news } : one)));
  return { upload, show };
}

export async function send(chat: string, file: File, onRead: (sent: Models["Attachment"]) => void) {
  const { upload, show } = track(chat, file.name);
  const { signal } = upload.stop;
  let id: string | undefined;
  try {
    const body = { name: file.name, size: file.size };
    const form = await bodyOf(api.POST("/api/files", { body }));
    id = form.file.id;
    signal.throwIfAborted();
    await post(form, file, signal, (share) => show({ share }));
    await untilRead(id, signal, (share) => show({ stage: "reading", share }));
    onRead({ id, name: form.file.name });
    dismiss(upload);
  } catch (error) {
    show({ problem: (error as Error).message });
    // If this fails too, the Files page still lists it.
    if (id) deleteFile(id).catch(() => {});
  }
}

/** Through XMLHttpRequest, since fetch cannot report an upload's progress. */
function post(form: Models["Upload"], file: File, signal: AbortSignal, onShare: OnShare) {
  const body = new FormData();
  for (const [name, value] of Object.entries(form.fields)) body.append(name, value);
  body.append("file", file, "file");
  return new Promise<void>((resolve, reject) => {
    const request = new XMLHttpRequest();
    signal.addEventListener("abort", () => request.abort());
    request.upload.onprogress = ({ loaded, total }) => onShare(loaded / total);
    request.onloadend = () =>
      request.status === 204 ? resolve() : reject(new Error(words.notSent));
    request.open("POST", form.url);
    request.send(body);
  });
}

type OnShare = (share?: number) => void;

async function untilRead(file: string, signal: AbortSignal, onShare: OnShare) {
  for (;;) {
    const now = await bodyOf(api.GET("/api/files/{file}", { params: { path: { file } } }));
    signal.throwIfAborted();
    if (now.problem) throw new Error(now.problem);
    if (now.status === "ready") return;
    onShare(now.pages ? now.pages_read / now.pages : undefined);
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}
