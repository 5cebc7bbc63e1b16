import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { Models } from "@/api/types";
import { CardView } from "@/features/chat/registry";
import { Amount } from "@/kit/Amount";
import { Segments } from "@/kit/fields";
import { Page } from "@/kit/Page";
import { Loaded } from "@/kit/status";
import { Accounts } from "./Accounts";
import { name } from "./page";
import { type Account, analysisQuery, portfolioQuery } from "./queries";
import { t } from "./strings";
import { Watchlist } from "./Watchlist";
import "./portfolio.css";

const VIEWS = ["overview", "risk", "accounts", "watchlist"] as const;

export default function PortfolioPage() {
  const [view, setView] = useState<(typeof VIEWS)[number]>("overview");
  const options = VIEWS.map((value) => ({ value, label: t[value] }));
  return (
    <Page title={name.title}>
      <div>
        <Segments label={t.view} value={view} options={options} onChange={setView} />
      </div>
      <Loaded query={useQuery(portfolioQuery)}>
        {({ accounts, watchlist }) => {
          if (view === "watchlist") return <Watchlist symbols={watchlist} />;
          if (view === "accounts" || !accounts.length) return <Accounts accounts={accounts} />;
          const tool = view === "risk" ? "portfolio_risk" : "portfolio";
          return <Analysis tool={tool} accounts={accounts} />;
        }}
      </Loaded>
    </Page>
  );
}

function Analysis({ tool, accounts }: { tool: string; accounts: Account[] }) {
  const versions = accounts.map(({ saved }) => saved);
  return (
    <Loaded query={useQuery(analysisQuery(tool, versions))}>
      {({ facts, cards }) => (
        <>
          <Headlines facts={facts} />
          {cards.map((card) => (
            <CardView key={card.title} card={card} />
          ))}
        </>
      )}
    </Loaded>
  );
}

const HEADLINES = ["value", "day_change", "gain", "dividend_income", "fund_fees"] as const;

function Headlines({ facts }: { facts: Models["Fact"][] }) {
  const fact = (measure: string) =>
    facts.find((one) => one.subject === "portfolio" && one.measure === measure);
  if (!fact("value")) return null;
  return (
    <dl className="headlines">
      {HEADLINES.map((measure) => {
        const [amount, percent] = [fact(measure), fact(`${measure}_percent`)];
        const covered = fact(`share_covered_by_${measure}`);
        return (
          amount && (
            <div key={measure}>
              <dt>{t[measure]}</dt>
              <dd className="headline">
                <Amount {...amount} change={Boolean(percent)} />
              </dd>
              <dd className="muted">
                {percent && <Amount {...percent} change />}
                {covered && Math.round(covered.value) < 100 && (
                  <span>{t.covers(Math.round(covered.value))}</span>
                )}
              </dd>
            </div>
          )
        );
      })}
    </dl>
  );
}
