import { useQuery } from "@tanstack/react-query";
import { X } from "lucide-react";
import { useState } from "react";
import { api, bodyOf } from "@/api/http";
import { CardView } from "@/features/chat/registry";
import { Button } from "@/kit/Button";
import { Field } from "@/kit/fields";
import { Loaded, Problem } from "@/kit/status";
import { analysisQuery, runTool, useChange } from "./queries";
import { t } from "./strings";

export function Watchlist({ symbols }: { symbols: string[] }) {
  const [typed, setTyped] = useState("");
  const quotes = useQuery(analysisQuery("watchlist", symbols));
  const add = useChange(
    () => runTool("watchlist", { add: [typed] }),
    () => setTyped(""),
  );
  const remove = useChange((symbol: string) =>
    bodyOf(api.DELETE("/api/portfolio/watchlist/{symbol}", { params: { path: { symbol } } })),
  );
  const problem = add.error ?? remove.error;
  return (
    <>
      <form
        className="watch-form"
        onSubmit={(event) => {
          event.preventDefault();
          add.mutate();
        }}
      >
        <Field
          label={t.nameOrSymbol}
          required
          maxLength={100}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit" look="primary" disabled={add.isPending}>
          {t.watch}
        </Button>
      </form>
      {problem && <Problem>{problem.message}</Problem>}
      <div className="watched">
        {symbols.map((symbol) => (
          <Button
            key={symbol}
            icon={X}
            aria-label={t.remove(symbol)}
            onClick={() => remove.mutate(symbol)}
          >
            <bdi>{symbol}</bdi>
          </Button>
        ))}
      </div>
      {symbols.length > 0 && (
        <Loaded query={quotes}>
          {({ cards: [card] }) =>
            card ? <CardView card={card} /> : <Problem>{t.noPrices}</Problem>
          }
        </Loaded>
      )}
    </>
  );
}
