import { useState } from "react";
import { changeHook } from "@/api/changes";
import { api, bodyOf } from "@/api/http";
import type { Models } from "@/api/types";
import { Button } from "@/kit/Button";
import { CardFrame } from "@/kit/CardFrame";
import { common } from "@/kit/common";
import { Dialog } from "@/kit/Dialog";
import { Problem } from "@/kit/status";
import { Text } from "@/kit/Text";
import { type Forecast, Odds } from "./Odds";
import { t } from "./strings";

type Props = { forecast: Forecast } & Partial<Models["Scored"]>;

const useChange = changeHook(["forecasts"]);

/** One forecast of the ledger, with what the user can do to it. */
export function Entry({ forecast, brier, prior_brier }: Props) {
  const [asking, setAsking] = useState<"settle" | "delete">();
  const [chosen, setChosen] = useState<number | null>(null);
  const params = { path: { forecast: forecast.id } };
  const change = useChange(
    (request: () => Promise<unknown>) => request(),
    () => setAsking(undefined),
  );
  const settle = (scenario: number | null) =>
    change.mutate(() =>
      bodyOf(api.PUT("/api/forecasts/{forecast}/outcome", { params, body: { scenario } })),
    );
  const remove = () =>
    change.mutate(() => bodyOf(api.DELETE("/api/forecasts/{forecast}", { params })));
  const dialog = {
    busy: change.isPending,
    error: change.error,
    onClose: () => setAsking(undefined),
  };
  const source = forecast.reasons.length ? t.judgement : t.statistical;

  return (
    <CardFrame card={{ title: forecast.question, source, as_of: forecast.made, note: null }}>
      <Odds forecast={forecast} />
      <div className="forecast-actions">
        {brier !== undefined && (
          <span>
            {t.brier} <strong>{brier.toFixed(3)}</strong>
            {prior_brier != null && (
              <span className="muted">
                {" "}
                · {t.prior} {prior_brier.toFixed(3)}
              </span>
            )}
          </span>
        )}
        {!forecast.settlement && <Button onClick={() => setAsking("settle")}>{t.settle}</Button>}
        {forecast.settlement?.observed === null && (
          <Button onClick={() => settle(null)}>{t.reopen}</Button>
        )}
        <Button look="quiet" onClick={() => setAsking("delete")}>
          {common.delete}
        </Button>
      </div>
      {change.error && !asking && <Problem>{change.error.message}</Problem>}
      {asking === "settle" && (
        <Dialog
          title={t.whatHappened}
          action={t.settle}
          onConfirm={() => settle(chosen)}
          {...dialog}
        >
          {forecast.basis && <p className="muted">{t.settlesItself}</p>}
          {forecast.scenarios.map(({ name }, at) => (
            <label key={name} className="forecast-choice">
              <input type="radio" name="scenario" required onChange={() => setChosen(at)} />
              <Text>{name}</Text>
            </label>
          ))}
        </Dialog>
      )}
      {asking === "delete" && (
        <Dialog title={t.deleteTitle} action={common.delete} danger onConfirm={remove} {...dialog}>
          <p>{t.deleteWarning}</p>
        </Dialog>
      )}
    </CardFrame>
  );
}
