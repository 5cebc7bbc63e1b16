import { useState } from "react";
import type { CardOf } from "@/api/types";
import { Button } from "@/kit/Button";
import { CardFrame } from "@/kit/CardFrame";
import { common } from "@/kit/common";
import { day } from "@/kit/dates";
import { OutsideLink } from "@/kit/links";
import { Text } from "@/kit/Text";
import type { Table } from "@/kit/tables";
import { t } from "../strings";
import "./sources.css";

const FIRST_LINKS = 4;

export function exported({ links }: CardOf<"sources">): Table {
  return {
    columns: [t.title, t.publisher, common.date, t.address],
    rows: links.map((link) => [link.title, link.publisher, link.published, link.url]),
  };
}

export default function SourcesCard({ card }: { card: CardOf<"sources"> }) {
  const [most, setMost] = useState(FIRST_LINKS);
  return (
    <CardFrame card={card}>
      <ul className="links">
        {card.links.map(({ title, url, publisher, published, snippet }, at) => (
          <li key={at} data-folded={at >= most}>
            <OutsideLink url={url}>
              <Text>{title}</Text>
            </OutsideLink>
            <small className="muted">
              <Text>{publisher ?? url.split("/")[2] ?? ""}</Text>
              {published && ` · ${day(published)}`}
            </small>
            {snippet && <Text className="links-snippet muted">{snippet}</Text>}
          </li>
        ))}
      </ul>
      {card.links.length > most && (
        <Button className="links-more" onClick={() => setMost(Infinity)}>
          {t.showAll(card.links.length)}
        </Button>
      )}
    </CardFrame>
  );
}
