import { ArrowUp, Square } from "lucide-react";
import { useCallback, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { IconButton } from "@/kit/Button";
import { Select } from "@/kit/fields";
import { usePreferences } from "@/kit/preferences";
import { Problem } from "@/kit/status";
import { changeDraft, clearDraft, type Draft, useDraft } from "./drafts";
import { isSendKey, isTouchScreen, MessageBox } from "./MessageBox";
import { type PartProps, parts } from "./parts";
import { t } from "./strings";
import { completed, typedAt } from "./typing";
import { useCompletions } from "./useCompletions";
import { useLengthProblem } from "./useLengthProblem";

const EXPLAIN = ["off", "brief", "detailed"] as const;

interface Props {
  chat: string;
  /** An answer is on its way. The next question can be typed, but not yet sent. */
  busy?: boolean;
  onSend: (draft: Draft) => void;
  onStop?: () => void;
}

export function Composer({ chat, busy, onSend, onStop }: Props) {
  const draft = useDraft(chat);
  const explain = usePreferences((state) => state.explain);
  const box = useRef<HTMLTextAreaElement>(null);
  const [caret, setCaret] = useState<number>();
  const [holds, setHolds] = useState(0);
  const tooLong = useLengthProblem(draft);
  const problem = tooLong ?? draft.refusal;
  const isEmpty = !draft.text.trim() && !draft.fields.attachments?.length;
  const ready = !busy && !holds && !tooLong && !isEmpty;

  const typed = caret === undefined ? undefined : typedAt(draft.text, caret);
  const completions = useCompletions(typed, (word) => {
    if (!typed) return;
    const next = completed(draft.text, typed, word);
    flushSync(() => changeDraft(chat, () => ({ text: next.text })));
    box.current?.setSelectionRange(next.caret, next.caret);
    setCaret(next.caret);
  });

  const part: PartProps = {
    chat,
    fields: draft.fields,
    setFields: useCallback(
      (change) => changeDraft(chat, ({ fields }) => ({ fields: change(fields) })),
      [chat],
    ),
    hold: useCallback(() => {
      setHolds((count) => count + 1);
      return () => setHolds((count) => count - 1);
    }, []),
  };

  function submit() {
    if (!ready) return;
    onSend(draft);
    clearDraft(chat);
  }

  return (
    <div className="composer">
      {completions.list}
      {problem && <Problem>{problem}</Problem>}
      {parts.map(({ Tray }, at) => Tray && <Tray key={at} {...part} />)}
      <MessageBox
        ref={box}
        autoFocus={!isTouchScreen()}
        aria-label={t.message}
        placeholder={t.hint}
        value={draft.text}
        {...completions.aria}
        onChange={({ target }) => {
          changeDraft(chat, () => ({ text: target.value }));
          setCaret(target.selectionStart);
        }}
        onSelect={({ currentTarget }) =>
          currentTarget.selectionStart === caret || setCaret(undefined)
        }
        onBlur={() => setCaret(undefined)}
        onKeyDown={(event) => {
          if (completions.takeKey(event) || !isSendKey(event)) return;
          event.preventDefault();
          submit();
        }}
      />
      <div className="composer-tools">
        {parts.map(({ Tool }, at) => Tool && <Tool key={at} {...part} />)}
        <Select
          label={t.explain}
          value={explain}
          options={EXPLAIN.map((value) => ({ value, label: t[value] }))}
          onChange={(chosen) => usePreferences.setState({ explain: chosen })}
        />
        <IconButton
          className="composer-send"
          look={busy ? "plain" : "primary"}
          icon={busy ? Square : ArrowUp}
          label={busy ? t.stop : t.send}
          disabled={busy ? !onStop : !ready}
          onClick={() => {
            (busy ? onStop : submit)?.();
            if (!isTouchScreen()) box.current?.focus();
          }}
        />
      </div>
    </div>
  );
}
