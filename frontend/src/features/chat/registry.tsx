// Cards and events are shown by whichever feature has a file of their name.
import type { ComponentType } from "react";
import { queries } from "@/api/http";
import type { Card, RunEvent } from "@/api/types";
import { Lazy, moduleQuery } from "@/kit/lazy";
import type { Table } from "@/kit/tables";

/** What `features/NAME/cards/KIND.tsx` exports. */
interface CardModule {
  default: ComponentType<{ card: Card }>;
  /** The card as it stands in an exported chat. */
  exported: (card: Card) => Table;
}

/** What `features/NAME/events/TYPE.tsx` exports. */
interface EventModule {
  default: ComponentType<{ event: RunEvent }>;
}

function byName<Loader>(files: Record<string, Loader>) {
  return new Map(Object.entries(files).map(([path, load]) => [path.split(/[/.]/).at(-2), load]));
}

const cards = byName(import.meta.glob<CardModule>("../*/cards/*.tsx"));
const events = byName(import.meta.glob<EventModule>("../*/events/*.tsx"));

export async function loadCard(kind: string | undefined) {
  const load = cards.get(kind);
  return load && queries.ensureQueryData(moduleQuery(`card ${kind}`, load));
}

/** Fetches the code of every card while a question is typed, or on its way. */
export const preloadCards = () => void Promise.allSettled([...cards.keys()].map(loadCard));

export function CardView({ card }: { card: Card }) {
  const load = cards.get(card.kind);
  return load && <Lazy name={`card ${card.kind}`} load={load} props={{ card }} />;
}

export function EventView({ event }: { event: RunEvent }) {
  const load = events.get(event.type);
  return load && <Lazy name={`event ${event.type}`} load={load} props={{ event }} />;
}
