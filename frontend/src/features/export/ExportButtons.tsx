import { useMutation } from "@tanstack/react-query";
import { FileDown, Printer } from "lucide-react";
import { useEffect } from "react";
import { loadCard } from "@/features/chat/registry";
import type { Transcript } from "@/features/chat/transcript";
import { IconButton } from "@/kit/Button";
import { common } from "@/kit/common";
import { Dialog } from "@/kit/Dialog";
import { download } from "@/kit/download";
import { Spinner } from "@/kit/status";
import { t } from "./strings";

/** Turns are added one a frame, and a chart is drawn once it has been measured. */
async function wholeChatDrawn() {
  const unfinished = '.turns[data-filling="true"], .turns .loading, .plot:empty';
  do await new Promise(requestAnimationFrame);
  while (document.querySelector(unfinished));
  await document.fonts.ready;
}

export function ExportButtons({ title, transcript }: { title: string; transcript: Transcript }) {
  const { mutate, isPending, error, variables, reset } = useMutation({
    async mutationFn(form: "markdown" | "print") {
      await transcript.loadAll();
      const { turns } = transcript.state;
      const kinds = [...new Set(turns.flatMap(({ cards }) => cards.map(({ card }) => card.kind)))];
      const modules = await Promise.all(kinds.map(loadCard));
      if (form === "markdown") {
        const { chatAsMarkdown } = await import("./markdown");
        const text = chatAsMarkdown(title, turns, (card) =>
          modules[kinds.indexOf(card.kind)]?.exported(card),
        );
        return download(title, "md", text);
      }
      await wholeChatDrawn();
      print();
    },
  });

  useEffect(() => {
    function printWholeChat(event: KeyboardEvent) {
      if (event.code !== "KeyP" || event.shiftKey || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      mutate("print");
    }
    addEventListener("keydown", printWholeChat);
    return () => removeEventListener("keydown", printWholeChat);
  }, [mutate]);

  return (
    <>
      {(["markdown", "print"] as const).map((form) => {
        const working = isPending && variables === form;
        return (
          <IconButton
            key={form}
            icon={working ? undefined : { markdown: FileDown, print: Printer }[form]}
            label={t[form]}
            onClick={() => isPending || mutate(form)}
          >
            {working && <Spinner />}
          </IconButton>
        );
      })}
      {error && (
        <Dialog
          title={t.failed}
          action={common.tryAgain}
          onConfirm={() => mutate(variables)}
          onClose={reset}
        >
          {error.message}
        </Dialog>
      )}
    </>
  );
}
