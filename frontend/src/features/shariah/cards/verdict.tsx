import { ChevronDown } from "lucide-react";
import { useState } from "react";
import type { CardOf, Models } from "@/api/types";
import { Button } from "@/kit/Button";
import { CardFrame } from "@/kit/CardFrame";
import { day } from "@/kit/dates";
import { Text } from "@/kit/Text";
import { amountCell, type Table } from "@/kit/tables";
import { bases, measures, t, verdicts } from "../strings";
import { Tests } from "../Tests";
import "./verdict.css";

type Verdict = Models["Verdict"];

const MOST_OPEN = 3;
const SHOWN_AT_FIRST = 12;
const WORST_FIRST = ["non_compliant", "unknown", "compliant"];
const RATIOS = ["debt", "investments", "income"] as const;

/** Two names for one security give one row. */
const distinct = (card: CardOf<"verdict">) => [
  ...new Map(card.verdicts.map((one) => [one.symbol, one])).values(),
];

export function exported(card: CardOf<"verdict">): Table {
  const ratios = RATIOS.map((ratio) => measures[ratio]);
  return {
    columns: [t.symbol, t.name, t.verdict, t.standard, ...ratios, t.accounts],
    rows: distinct(card).map((one) => [
      one.symbol,
      one.name,
      verdicts[one.verdict],
      one.standard,
      ...RATIOS.map((ratio) =>
        amountCell(one.tests.find((test) => test.measure === ratio)?.value, "%"),
      ),
      one.tests[0]?.as_of ?? null,
    ]),
  };
}

export default function VerdictCard({ card }: { card: CardOf<"verdict"> }) {
  const [showsAll, setShowsAll] = useState(false);
  const all = distinct(card);
  if (all.every((one) => one.basis === "not_screened")) return null;
  const isFew = all.length <= MOST_OPEN;
  if (!isFew) all.sort((a, b) => WORST_FIRST.indexOf(a.verdict) - WORST_FIRST.indexOf(b.verdict));
  const shown = showsAll ? all : all.slice(0, SHOWN_AT_FIRST);
  return (
    <CardFrame card={{ ...card, title: t.title }} table={() => exported(card)}>
      {shown.map((one) => (
        <OneVerdict key={one.symbol} verdict={one} open={isFew} />
      ))}
      {shown.length < all.length && (
        <Button onClick={() => setShowsAll(true)}>{t.showAll(all.length)}</Button>
      )}
    </CardFrame>
  );
}

function OneVerdict({ verdict, open }: { verdict: Verdict; open: boolean }) {
  const accounts = verdict.tests[0]?.as_of;
  const others = Object.entries(verdict.others).map(
    ([standard, status]) => `${standard}: ${verdicts[status]}`,
  );
  return (
    <details className="verdict" open={open}>
      <summary>
        <span>
          <strong>
            <Text>{verdict.name}</Text>
          </strong>
          <small className="muted">
            <Text>{`${verdict.symbol} · ${verdict.standard}`}</Text> · {bases[verdict.basis]}
          </small>
        </span>
        <b data-verdict={verdict.verdict}>{verdicts[verdict.verdict]}</b>
        <ChevronDown aria-hidden />
      </summary>
      {verdict.basis !== "not_screened" && <Tests verdict={verdict} />}
      <dl>
        <Remark title={t.accounts} text={accounts && day(accounts)} />
        <Remark title={t.exception} text={verdict.exception} />
        <Remark title={t.others} text={others.join(" · ")} />
        <Remark title={t.alternatives} text={verdict.alternatives.join(", ")} />
      </dl>
      {verdict.notes.map((note) => (
        <p key={note}>
          <Text>{note}</Text>
        </p>
      ))}
      {verdict.secondary_rules && accounts && <p>{t.secondary}</p>}
    </details>
  );
}

function Remark({ title, text }: { title: string; text?: string | null }) {
  if (!text) return null;
  return (
    <div>
      <dt>{title}</dt>
      <dd>
        <Text>{text}</Text>
      </dd>
    </div>
  );
}
