import type { CardOf, Models } from "@/api/types";
import { Amount } from "@/kit/Amount";
import { CardFrame } from "@/kit/CardFrame";
import { common } from "@/kit/common";
import { day } from "@/kit/dates";
import { Text } from "@/kit/Text";
import { amountCell, type Table } from "@/kit/tables";
import { t } from "../strings";
import "./quote.css";

type Quote = Models["QuoteRow"];

/** A yield moves by percentage points. */
const changeUnit = ({ price }: Quote) => (price.unit === "%" ? "pp" : price.unit);

export function exported({ quotes }: CardOf<"quote">): Table {
  return {
    columns: [
      t.symbol,
      t.name,
      t.price,
      t.change,
      t.percentChange,
      t.yearLow,
      t.yearHigh,
      common.date,
    ],
    rows: quotes.map((quote) => [
      quote.symbol,
      quote.name,
      quote.price,
      amountCell(quote.change, changeUnit(quote)),
      amountCell(quote.change_percent, "%"),
      amountCell(quote.year_low, quote.price.unit),
      amountCell(quote.year_high, quote.price.unit),
      quote.as_of,
    ]),
  };
}

export default function QuoteCard({ card }: { card: CardOf<"quote"> }) {
  return (
    <CardFrame card={card} table={() => exported(card)}>
      <ul className="quotes">
        {card.quotes.map((quote) => (
          <li key={quote.symbol}>
            <div className="quote-name">
              <strong>
                <Text>{quote.name}</Text>
              </strong>
              <small className="muted">
                <Text>{[quote.symbol, quote.exchange].filter(Boolean).join(" · ")}</Text>
                {quote.as_of !== card.as_of && ` · ${day(quote.as_of)}`}
              </small>
            </div>
            <YearRange quote={quote} />
            <div className="quote-price">
              <strong>
                <Amount {...quote.price} />
              </strong>
              <small>
                {quote.change !== null && (
                  <Amount change value={quote.change} unit={changeUnit(quote)} />
                )}
                {quote.change_percent !== null && (
                  <Amount change value={quote.change_percent} unit="%" />
                )}
              </small>
            </div>
          </li>
        ))}
      </ul>
    </CardFrame>
  );
}

function YearRange({ quote: { price, year_low: low, year_high: high } }: { quote: Quote }) {
  if (low === null || high === null || high <= low) return null;
  const share = Math.min(1, Math.max(0, (price.value - low) / (high - low)));
  const unit = price.unit === "points" ? "" : price.unit;
  return (
    <div className="quote-range muted" dir="ltr">
      <div>
        <i style={{ insetInlineStart: `${share * 100}%` }} />
      </div>
      <Amount value={low} unit={unit} />
      <Text>{t.yearRange}</Text>
      <Amount value={high} unit={unit} />
    </div>
  );
}
