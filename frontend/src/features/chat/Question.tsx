import { useState } from "react";
import { isSendKey, MessageBox } from "@/features/composer/MessageBox";
import { useLengthProblem } from "@/features/composer/useLengthProblem";
import { Button } from "@/kit/Button";
import { common } from "@/kit/common";
import { scriptOf } from "@/kit/script";
import { Problem } from "@/kit/status";
import { isolated } from "@/kit/Text";
import { t } from "./strings";

const HEADLINE_CHARACTERS = 140;

export function Question({ text }: { text: string }) {
  return (
    <h2 className="question" data-long={text.length > HEADLINE_CHARACTERS} {...scriptOf(text)}>
      {isolated(text)}
    </h2>
  );
}

export function QuestionEditor(props: {
  question: string;
  onResend: (text: string) => void;
  onClose: () => void;
}) {
  const [text, setText] = useState(props.question);
  const problem = useLengthProblem({ text, fields: {} });
  const ready = text.trim() && !problem;
  return (
    <div className="composer">
      <MessageBox
        autoFocus
        aria-label={t.question}
        value={text}
        onFocus={({ target }) => target.setSelectionRange(text.length, text.length)}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={(event) => {
          if (event.key === "Escape") props.onClose();
          if (!isSendKey(event)) return;
          event.preventDefault();
          if (ready) props.onResend(text);
        }}
      />
      {problem && <Problem>{problem}</Problem>}
      <div className="question-buttons">
        <Button onClick={props.onClose}>{common.cancel}</Button>
        <Button look="primary" disabled={!ready} onClick={() => props.onResend(text)}>
          {t.resend}
        </Button>
      </div>
    </div>
  );
}
