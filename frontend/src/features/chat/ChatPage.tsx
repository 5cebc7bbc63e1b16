import { ArrowDown } from "lucide-react";
import { useCallback, useState } from "react";
import type { Models } from "@/api/types";
import { Composer } from "@/features/composer/Composer";
import { useDraft } from "@/features/composer/drafts";
import { ExportButtons } from "@/features/export/ExportButtons";
import { TemporaryNote } from "@/features/memory/composer";
import { ShareButton } from "@/features/sharing/ShareButton";
import { Button, IconButton } from "@/kit/Button";
import { Dialog } from "@/kit/Dialog";
import { PageHeader } from "@/kit/Page";
import { Loading, Problem } from "@/kit/status";
import { isWaiting, messageOf, post } from "./outbox";
import { preloadCards } from "./registry";
import { t } from "./strings";
import { TurnView, WaitingTurn } from "./TurnView";
import { isRunning, type Turn } from "./turn";
import { useChat, useStop } from "./useChat";
import { useGradually } from "./useGradually";
import { useScrolling } from "./useScrolling";
import "./chat.css";

export function ChatPage({ id }: { id: string }) {
  const { status, title, turns, before, problem, transcript, waiting } = useChat(id);
  const { refusal } = useDraft(id);
  const [replacing, setReplacing] = useState<{ message: Models["Send"]; later: number }>();
  const shown = useGradually(turns);
  const scrolling = useScrolling(shown[0]?.asked.run, () => {
    if (shown.length === turns.length) void transcript.loadEarlier();
  });
  const { toEnd } = scrolling;
  const last = turns.at(-1);
  const running = last && isRunning(last) ? last.asked.run : undefined;
  const busy = Boolean(running || waiting);
  const stop = useStop(running);

  const ask = useCallback(
    (message: Models["Send"]) => {
      if (isWaiting(id)) return;
      post(message, transcript.state.turns.at(-1)?.asked.turn ?? 0);
      preloadCards();
      setReplacing(undefined);
      toEnd();
    },
    [id, transcript, toEnd],
  );

  const askAgain = useCallback(
    ({ asked }: Turn, text: string) => {
      const fields = { attachments: asked.attachments, research: asked.research };
      const message = { ...messageOf(id, { text, fields }), replaces: asked.run };
      const later = transcript.state.turns.filter((turn) => turn.asked.turn > asked.turn).length;
      if (later) setReplacing({ message, later });
      else ask(message);
    },
    [id, transcript, ask],
  );

  const replaced = shown.findIndex((turn) => turn.asked.run === waiting?.replaces);
  const heading = title ?? turns[0]?.asked.question ?? waiting?.text ?? t.newChat;
  return (
    <>
      <PageHeader
        title={heading}
        actions={
          last && (
            <>
              <ShareButton chat={id} />
              <ExportButtons title={heading} transcript={transcript} />
            </>
          )
        }
      />
      <div
        className="page-scroll"
        ref={scrolling.scroller}
        onScroll={scrolling.onScroll}
        onClickCapture={running ? undefined : scrolling.release}
      >
        <div
          className="column turns"
          ref={scrolling.content}
          data-busy={busy}
          data-filling={shown.length < turns.length}
        >
          {before !== null && (
            <div className="turns-earlier">
              <Button onClick={() => transcript.loadEarlier()}>{t.loadEarlier}</Button>
              <p>{t.partlyPrinted}</p>
            </div>
          )}
          {(replaced < 0 ? shown : shown.slice(0, replaced)).map((turn) => (
            <TurnView key={turn.asked.run} turn={turn} onAskAgain={askAgain} />
          ))}
          {waiting && <WaitingTurn question={waiting.text} />}
          {!last && !waiting && !refusal && (
            <Nothing missing={status === "missing"} problem={problem} />
          )}
        </div>
      </div>
      <div className="column chat-foot">
        {!scrolling.atEnd && (
          <IconButton
            className="to-end"
            look="plain"
            icon={ArrowDown}
            label={t.toEnd}
            onClick={toEnd}
          />
        )}
        {last?.asked.temporary && <TemporaryNote />}
        <Composer
          chat={id}
          busy={busy}
          onStop={stop}
          onSend={(draft) => ask(messageOf(id, draft))}
        />
        <p className="visually-hidden" role="status">
          {busy ? t.working : last?.done && t.answered}
        </p>
      </div>
      {replacing && (
        <Dialog
          title={t.replaceTitle}
          action={t.replace}
          danger
          onConfirm={() => ask(replacing.message)}
          onClose={() => setReplacing(undefined)}
        >
          <p>{t.replaceWarning(replacing.later)}</p>
        </Dialog>
      )}
    </>
  );
}

function Nothing({ missing, problem }: { missing: boolean; problem?: Error }) {
  if (missing) return <p className="muted">{t.missing}</p>;
  return problem ? <Problem>{problem.message}</Problem> : <Loading />;
}
