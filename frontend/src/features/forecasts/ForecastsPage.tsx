import { useQuery } from "@tanstack/react-query";
import { api, bodyOf } from "@/api/http";
import type { Models } from "@/api/types";
import { Page } from "@/kit/Page";
import { Loaded } from "@/kit/status";
import { Calibration } from "./Calibration";
import { Entry } from "./Entry";
import { name } from "./page";
import { t } from "./strings";

const EXAMPLE = "Will Nvidia beat earnings estimates by more than 10%?";

export default function ForecastsPage() {
  const ledger = useQuery({
    queryKey: ["forecasts"],
    queryFn: () => bodyOf(api.GET("/api/forecasts")),
  });
  return (
    <Page title={name.title} intro={t.intro}>
      <Loaded query={ledger}>{(found) => <Ledger {...found} />}</Loaded>
    </Page>
  );
}

function Ledger({ open, settled, against_prior, events, calibration }: Models["ForecastLedger"]) {
  if (!open.length && !settled.length) {
    return (
      <p>
        {t.none} <code>{EXAMPLE}</code>
      </p>
    );
  }
  return (
    <>
      {settled.length > 0 && (
        <section className="forecasts" aria-label={t.score}>
          <h2>{t.score}</h2>
          <div className="card forecast-score">
            <dl>
              <Score score={against_prior} label={t.measured} baseline={t.prior} />
              <Score score={events} label={t.events} baseline={t.evenGuess} />
            </dl>
            <p className="muted">{t.aboutBrier}</p>
            <h3>{t.calibration}</h3>
            <Calibration bins={calibration} />
            <p className="muted">{t.aboutCalibration}</p>
          </div>
        </section>
      )}
      {open.length > 0 && (
        <section className="forecasts" aria-label={t.open}>
          <h2>{t.open}</h2>
          {open.map((forecast) => (
            <Entry key={forecast.id} forecast={forecast} />
          ))}
        </section>
      )}
      {settled.length > 0 && (
        <section className="forecasts" aria-label={t.settled}>
          <h2>{t.settled}</h2>
          {settled.map((scored) => (
            <Entry key={scored.forecast.id} {...scored} />
          ))}
        </section>
      )}
    </>
  );
}

interface ScoreProps {
  score: Models["Score"] | null;
  label: (count: number) => string;
  baseline: string;
}

function Score({ score, label, baseline }: ScoreProps) {
  if (!score) return null;
  return (
    <div>
      <dt className="muted">{label(score.count)}</dt>
      <dd>
        <strong>{score.brier.toFixed(3)}</strong>{" "}
        <span className="muted">
          {baseline} {score.baseline.toFixed(3)}
        </span>
      </dd>
    </div>
  );
}
