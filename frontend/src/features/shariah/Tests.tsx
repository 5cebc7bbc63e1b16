import { Check, CircleHelp, X } from "lucide-react";
import type { ReactNode } from "react";
import type { Models } from "@/api/types";
import { Amount } from "@/kit/Amount";
import { formatted } from "@/kit/amounts";
import { Text } from "@/kit/Text";
import { bounds, grounds, measures, t, wholes } from "./strings";

export function Tests({ verdict: { business, tests } }: { verdict: Models["Verdict"] }) {
  return (
    <ul className="verdict-tests">
      <Test title={measures.business} detail={grounds[business.rests_on]} passed={business.passed}>
        {business.label && <Text>{business.label}</Text>}
      </Test>
      {tests.map(({ measure, of, passed, value, ceiling, unit, must_be, limit }) => (
        <Test key={measure} title={measures[measure]} detail={wholes[of]} passed={passed}>
          <strong>
            <Ratio value={value} ceiling={ceiling} unit={unit} />
          </strong>
          {limit !== null && (
            <small className="muted">
              {t.limit} <Text>{bounds[must_be](formatted(limit, unit))}</Text>
            </small>
          )}
        </Test>
      ))}
    </ul>
  );
}

/** Where the statements give no figure, they may still show the most that it can be. */
function Ratio({ value, ceiling, unit }: Pick<Models["RatioTest"], "value" | "ceiling" | "unit">) {
  if (value !== null) return <Amount value={value} unit={unit} />;
  return ceiling === null ? t.noFigure : <Text>{bounds["<="](formatted(ceiling, unit))}</Text>;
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
