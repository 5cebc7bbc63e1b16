import type { CardOf } from "@/api/types";
import { CardFrame } from "@/kit/CardFrame";
import { Text } from "@/kit/Text";
import type { Table } from "@/kit/tables";
import { t } from "../strings";
import "./code.css";

export function exported({ code }: CardOf<"code">): Table {
  return { columns: [t.code], rows: code.split("\n").map((line) => [line]) };
}

export default function CodeCard({ card }: { card: CardOf<"code"> }) {
  return (
    <CardFrame card={card}>
      <details className="code">
        <summary>{t.show}</summary>
        {/* A link to something inside folded details unfolds them. */}
        <pre id={card.anchor} tabIndex={0} lang="en">
          <code>{card.code}</code>
        </pre>
        {card.read.length > 0 && (
          <p className="muted">
            {t.read}: <Text>{card.read.join("; ")}</Text>
          </p>
        )}
        {card.printed && (
          <>
            <p className="muted">{t.printed}:</p>
            <pre tabIndex={0} lang="en">
              {card.printed}
            </pre>
          </>
        )}
      </details>
    </CardFrame>
  );
}
