import type { Models } from "@/api/types";
import { Question } from "@/features/chat/Question";
import { CardView } from "@/features/chat/registry";
import { day } from "@/kit/dates";
import { Markdown } from "@/kit/markdown/Markdown";
import "./sharing.css";

export function Turns({ snapshot }: { snapshot: Models["Snapshot"] }) {
  return (
    <div>
      {snapshot.turns.map(({ number, asked, question, cards, answer, figures }) => (
        <article className="turn" key={number}>
          <Question text={question} />
          <p className="turn-note muted">{day(asked)}</p>
          {cards.map((card, at) => (
            <CardView key={at} card={card} />
          ))}
          <div className="answer">
            <Markdown text={answer} figures={figures} />
          </div>
        </article>
      ))}
    </div>
  );
}
