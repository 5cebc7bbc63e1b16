import { Check, CircleHelp, X } from "lucide-react";
import type { ReactNode } from "react";
import type { Models } from "@/api/types";
import { Amount } from "@/kit/Amount";
import { Text } from "@/kit/Text";
import { grounds, measures, t, wholes } from "./strings";

const SIGNS = { "<": "<", "<=": "≤", ">=": "≥" };

export function Tests({ verdict: { business, tests } }: { verdict: Models["Verdict"] }) {
  return (
    <ul className="verdict-tests">
      <Test title={measures.business} detail={grounds[business.rests_on]} passed={business.passed}>
        {business.label && <Text>{business.label}</Text>}
      </Test>
      {tests.map(({ measure, of, passed, value, unit, must_be, limit }) => (
        <Test key={measure} title={measures[measure]} detail={wholes[of]} passed={passed}>
          <strong>{value === null ? t.noFigure : <Amount value={value} unit={unit} />}</strong>
          {limit !== null && (
            <small className="muted">
              {t.limit}{" "}
              <bdi dir="ltr">
                {SIGNS[must_be]} <Amount value={limit} unit={unit} />
              </bdi>
            </small>
          )}
        </Test>
      ))}
    </ul>
  );
}

interface TestProps {
  title: string;
  detail: string;
  passed: boolean | null;
  children: ReactNode;
}

function Test({ title, detail, passed, children }: TestProps) {
  const outcome = passed === null ? "untested" : passed ? "passed" : "failed";
  const Icon = { passed: Check, failed: X, untested: CircleHelp }[outcome];
  return (
    <li>
      <Icon role="img" aria-label={t[outcome]} data-outcome={outcome} />
      <div>
        {title}
        <small className="muted">{detail}</small>
      </div>
      <div>{children}</div>
    </li>
  );
}
