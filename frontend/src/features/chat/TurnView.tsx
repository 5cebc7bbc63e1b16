import { Activity, Check, Copy, Pencil, RotateCw, TriangleAlert } from "lucide-react";
import { memo, useDeferredValue, useState } from "react";
import { Link } from "wouter";
import type { Models } from "@/api/types";
import { IconButton } from "@/kit/Button";
import { common } from "@/kit/common";
import { withWarnings } from "@/kit/markdown/figures";
import { Markdown } from "@/kit/markdown/Markdown";
import { SourceName } from "@/kit/SourceName";
import { cited } from "@/kit/sources";
import { Problem } from "@/kit/status";
import { Question, QuestionEditor } from "./Question";
import { CardView, EventView } from "./registry";
import { t } from "./strings";
import { Progress, Timeline, Working } from "./Timeline";
import { isRunning, type Turn } from "./turn";

const COPIED_MS = 2000;
const StillCard = memo(CardView);

interface Props {
  turn: Turn;
  onAskAgain: (turn: Turn, question: string) => void;
}

export const TurnView = memo(function TurnView({ turn, onAskAgain }: Props) {
  const { asked, cards, others, done, error } = turn;
  const [editing, setEditing] = useState(false);
  // Typing and scrolling come before the next few words.
  const passages = useDeferredValue(turn.passages);
  return (
    <article className="turn" aria-busy={isRunning(turn)}>
      {editing ? (
        <QuestionEditor
          question={asked.question}
          onResend={(text) => onAskAgain(turn, text)}
          onClose={() => setEditing(false)}
        />
      ) : (
        <Question text={asked.question} />
      )}
      <EventView event={asked} />
      <Timeline turn={turn} />
      {cards.map(({ id, card }) => (
        <StillCard key={id} card={card} />
      ))}
      <div className="answer">
        {isRunning(turn) &&
          passages.map(({ step, text, figures }) => (
            <Markdown key={step} text={text} figures={figures} streaming />
          ))}
        {done?.answer && <Markdown text={done.answer} figures={done.figures} />}
      </div>
      <Progress turn={turn} />
      {error && <Problem>{error.message}</Problem>}
      {done && <Footnotes done={done} />}
      {others.map((event) => (
        <EventView key={event.seq} event={event} />
      ))}
      {!isRunning(turn) && (
        <footer className="turn-actions">
          {done?.answer && <CopyButton done={done} />}
          <IconButton
            className="asks-again"
            icon={RotateCw}
            label={t.retry}
            onClick={() => onAskAgain(turn, asked.question)}
          />
          <IconButton
            className="asks-again"
            icon={Pencil}
            label={t.edit}
            onClick={() => setEditing(true)}
          />
          <Link className="button" data-look="quiet" href={`/trace/${asked.run}`}>
            <Activity />
            {t.trace}
          </Link>
        </footer>
      )}
    </article>
  );
});

export function WaitingTurn({ question }: { question: string }) {
  return (
    <article className="turn" aria-busy>
      <Question text={question} />
      <Working label={t.sending} />
    </article>
  );
}

function Footnotes({ done }: { done: Models["DoneEvent"] }) {
  return (
    <>
      {done.stopped && <p className="turn-note muted">{t.stopped}</p>}
      {done.unverified.length > 0 && (
        <p className="turn-note turn-warning">
          <TriangleAlert />
          {t.unverified(done.unverified.length)}
        </p>
      )}
      {done.sources.length > 0 && (
        <div className="turn-sources">
          <h3>{common.sources}</h3>
          <ul aria-label={common.sources}>
            {cited(done.sources).map((source, at) => (
              <li key={at}>
                <SourceName source={source} />
              </li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}

function CopyButton({ done }: { done: Models["DoneEvent"] }) {
  const [copied, setCopied] = useState(false);
  async function copy() {
    await navigator.clipboard.writeText(withWarnings(done.answer, done.figures));
    setCopied(true);
    setTimeout(() => setCopied(false), COPIED_MS);
  }
  return (
    <IconButton icon={copied ? Check : Copy} label={copied ? t.copied : t.copy} onClick={copy} />
  );
}
