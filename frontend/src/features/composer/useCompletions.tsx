import { useQuery } from "@tanstack/react-query";
import { type KeyboardEvent, useId, useState } from "react";
import { api, bodyOf, setupQuery } from "@/api/http";
import { Text } from "@/kit/Text";
import { t } from "./strings";
import type { Typed } from "./typing";

interface Option {
  word: string;
  name: string;
  remark: string;
}

function useOptions(typed: Typed | undefined): Option[] {
  const commands = useQuery(setupQuery).data?.commands ?? [];
  const prefix = typed?.prefix ?? "";
  const { data: listings = [] } = useQuery({
    queryKey: ["listings", prefix],
    queryFn: () => bodyOf(api.GET("/api/listings", { params: { query: { prefix } } })),
    enabled: typed?.kind === "ticker",
    staleTime: Infinity,
    // While the next letter's list is on its way, only what still fits is offered.
    placeholderData: (earlier) =>
      earlier?.filter(({ symbol }) => symbol.startsWith(prefix.toUpperCase())),
  });
  if (!typed) return [];
  if (typed.kind === "ticker") {
    return listings.map(({ symbol, name, exchange }) => ({ word: symbol, name, remark: exchange }));
  }
  return commands
    .filter(({ name }) => name.startsWith(prefix))
    .map(({ name, summary, example, missing }) => ({
      word: `/${name}`,
      name: summary,
      remark: missing ? t.needsSetUp : example,
    }));
}

/** Commands and tickers for the word being typed: the list, and what its text box needs. */
export function useCompletions(typed: Typed | undefined, accept: (word: string) => void) {
  const id = useId();
  const key = `${typed?.start} ${typed?.prefix}`;
  const [choice, setChoice] = useState<{ key: string; at?: number; dismissed?: boolean }>();
  const current = choice?.key === key ? choice : undefined;
  const options = useOptions(current?.dismissed ? undefined : typed);
  const isWhole = options.some(({ word }) => word === `/${typed?.prefix}`);
  const active = current?.at ?? (typed?.asked && !isWhole ? 0 : -1);

  /** True when the key was meant for the list. */
  function takeKey(event: KeyboardEvent): boolean {
    if (!options.length || event.shiftKey || event.nativeEvent.isComposing) return false;
    const picked = options[event.key === "Tab" ? Math.max(0, active) : active];
    if (event.key === "ArrowDown") setChoice({ key, at: (active + 1) % options.length });
    else if (event.key === "ArrowUp")
      setChoice({ key, at: (active > 0 ? active : options.length) - 1 });
    else if (event.key === "Escape") setChoice({ key, dismissed: true });
    else if (picked && (event.key === "Tab" || event.key === "Enter")) accept(picked.word);
    else return false;
    event.preventDefault();
    return true;
  }

  const list = options.length > 0 && (
    <div className="completions" id={id} role="listbox" aria-label={t.suggestions} tabIndex={-1}>
      {options.map(({ word, name, remark }, at) => (
        <div
          key={word}
          id={`${id}-${at}`}
          role="option"
          tabIndex={-1}
          aria-selected={at === active}
          ref={at === active ? reveal : undefined}
          onMouseDown={(event) => {
            event.preventDefault(); // the text box keeps the focus
            accept(word);
          }}
        >
          <strong dir="ltr">{word}</strong>
          <Text>{name}</Text>
          <Text className="muted">{remark}</Text>
        </div>
      ))}
    </div>
  );

  const aria = {
    "aria-autocomplete": "list" as const,
    "aria-controls": list ? id : undefined,
    "aria-activedescendant": options[active] && `${id}-${active}`,
  };
  return { list, aria, takeKey };
}

const reveal = (option: HTMLElement | null) => void option?.scrollIntoView({ block: "nearest" });
