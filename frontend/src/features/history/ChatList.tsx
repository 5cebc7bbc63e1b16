import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { Pencil, Search, Trash2 } from "lucide-react";
import { useEffect, useState } from "react";
import { Link, useLocation } from "wouter";
import { api, bodyOf } from "@/api/http";
import { onFrame, onOpen } from "@/api/socket";
import type { Models } from "@/api/types";
import { Button, IconButton } from "@/kit/Button";
import { Problem } from "@/kit/status";
import { Text } from "@/kit/Text";
import { DeleteChat, RenameChat, refreshChats } from "./dialogs";
import { t } from "./strings";
import "./history.css";

type Chat = Models["ChatSummary"];

const DAY_MS = 86_400_000;

export function ChatList() {
  const [location] = useLocation();
  const [search, setSearch] = useState("");
  const [asking, setAsking] = useState<{ Dialog: typeof RenameChat; chat: Chat }>();
  const list = useInfiniteQuery({
    queryKey: ["chats", search.trim()],
    queryFn: ({ pageParam: before }) =>
      bodyOf(api.GET("/api/chats", { params: { query: { search, before } } })),
    initialPageParam: null as string | null,
    getNextPageParam: (page) => page.before,
    placeholderData: keepPreviousData,
  });
  useEffect(() => onOpen(refreshChats), []);
  useEffect(() => onFrame(({ type }) => type === "accepted" && refreshChats()), []);

  const chats = list.data?.pages.flatMap((page) => page.chats) ?? [];
  return (
    <>
      <label className="chat-search">
        <Search />
        <input
          type="search"
          maxLength={200}
          aria-label={t.search}
          placeholder={t.search}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      </label>
      <section className="chat-list" aria-label={t.chats}>
        {[...new Set(chats.map(ageOf))].map((age) => (
          <div key={age}>
            <h2>{t[age]}</h2>
            <ul>
              {chats
                .filter((chat) => ageOf(chat) === age)
                .map((chat) => (
                  <li key={chat.id}>
                    <Link
                      className="sidebar-link"
                      href={`/chat/${chat.id}`}
                      title={chat.title}
                      aria-current={location === `/chat/${chat.id}` ? "page" : undefined}
                    >
                      <Text>{chat.title}</Text>
                    </Link>
                    <IconButton
                      icon={Pencil}
                      label={t.rename}
                      onClick={() => setAsking({ Dialog: RenameChat, chat })}
                    />
                    <IconButton
                      icon={Trash2}
                      label={t.remove}
                      onClick={() => setAsking({ Dialog: DeleteChat, chat })}
                    />
                  </li>
                ))}
            </ul>
          </div>
        ))}
        {list.isSuccess && !chats.length && <p>{search ? t.noMatch : t.none}</p>}
        {list.isLoadingError && <Problem onRetry={refreshChats}>{list.error.message}</Problem>}
        {list.hasNextPage && (
          <Button look="quiet" onClick={() => list.fetchNextPage()}>
            {t.more}
          </Button>
        )}
      </section>
      {asking && <asking.Dialog chat={asking.chat} onClose={() => setAsking(undefined)} />}
    </>
  );
}

function ageOf(chat: Chat) {
  const beforeToday = new Date().setHours(0, 0, 0, 0) - Date.parse(chat.updated);
  if (beforeToday <= 0) return "today";
  return beforeToday < 7 * DAY_MS ? "week" : "earlier";
}
