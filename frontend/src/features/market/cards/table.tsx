import type { CardOf } from "@/api/types";
import { CardFrame } from "@/kit/CardFrame";
import type { Table } from "@/kit/tables";

export const exported = (card: CardOf<"table">): Table => card;

export default function TableCard({ card }: { card: CardOf<"table"> }) {
  return <CardFrame card={card} table={() => card} />;
}
