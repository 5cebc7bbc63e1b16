import { Check } from "lucide-react";
import type { Models } from "@/api/types";
import { Amount } from "@/kit/Amount";
import { day } from "@/kit/dates";
import { SourceName } from "@/kit/SourceName";
import { Text } from "@/kit/Text";
import { t } from "./strings";
import "./forecasts.css";

export type Forecast = Models["Forecast"];

/** Neither end is rounded to a certainty. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.001) return "<0.1%";
  return chance < 1 && chance > 0.999 ? ">99.9%" : `${(100 * chance).toFixed(1)}%`;
}

/** A forecast's chances beside its prior, its reasons, and what it settles against. */
export function Odds({ forecast }: { forecast: Forecast }) {
  const { scenarios, reasons, basis, settlement } = forecast;
  const hasPrior = scenarios.some(({ prior }) => prior !== null);
  const moved = hasPrior && reasons.length > 0;
  return (
    <div className="odds">
      <table>
        <thead>
          <tr>
            <th>{t.scenario}</th>
            {moved && <th>{t.prior}</th>}
            <th>{t.chance}</th>
          </tr>
        </thead>
        <tbody>
          {scenarios.map(({ name, chance, prior }, at) => (
            <tr key={name}>
              <th scope="row">
                <Text>{name}</Text>
                {settlement?.scenario === at && (
                  <strong className="odds-happened">
                    <Check /> {t.happened}
                  </strong>
                )}
                <span className="odds-bar">
                  <i style={{ inlineSize: `${100 * chance}%` }} />
                  {moved && <b style={{ insetInlineStart: `${100 * (prior ?? 0)}%` }} />}
                </span>
              </th>
              {moved && (
                <td className="muted">
                  <bdi dir="ltr">{percent(prior ?? 0)}</bdi>
                </td>
              )}
              <td>
                <strong dir="ltr">{percent(chance)}</strong>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {reasons.length > 0 && (
        <ul>
          {reasons.map(({ text, source }, at) => (
            <li key={at}>
              <Text>{text}</Text> {source && <SourceName source={source} />}
            </li>
          ))}
        </ul>
      )}
      {(basis || !hasPrior) && <Basis forecast={forecast} />}
      <Text className="muted odds-rule">{forecast.rule}</Text>
    </div>
  );
}

function Basis({ forecast: { basis, closes, settlement } }: { forecast: Forecast }) {
  const isEarnings = basis !== null && "consensus" in basis;
  const date = isEarnings ? basis.report_date : (basis?.by ?? closes);
  return (
    <dl>
      {basis && (
        <div>
          <dt>{isEarnings ? t.consensus : t.startedAt}</dt>
          <dd>
            <Amount {...(isEarnings ? basis.consensus : basis.latest)} />{" "}
            <SourceName source={basis.source} />
          </dd>
        </div>
      )}
      {date && (
        <div>
          <dt>{isEarnings ? t.reportDate : t.due}</dt>
          <dd>{day(date)}</dd>
        </div>
      )}
      {settlement && (
        <div>
          <dt>{t.observed}</dt>
          <dd>{settlement.observed ? <Amount {...settlement.observed} /> : t.byHand}</dd>
        </div>
      )}
    </dl>
  );
}
