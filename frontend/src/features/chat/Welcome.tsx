import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { Link, useLocation } from "wouter";
import { setupQuery } from "@/api/http";
import { Composer } from "@/features/composer/Composer";
import { type Draft, NEW_CHAT, useDraft } from "@/features/composer/drafts";
import { Lazy } from "@/kit/lazy";
import { PageHeader } from "@/kit/Page";
import { Loaded } from "@/kit/status";
import { Text } from "@/kit/Text";
import { messageOf, newId, post } from "./outbox";
import { preloadCards } from "./registry";
import { startersFor } from "./starters";
import { t } from "./strings";
import "./welcome.css";

const loadFirstRun = () => import("@/features/memory/FirstRun");

export function Welcome() {
  const [, navigate] = useLocation();
  const setup = useQuery(setupQuery);
  const { text, fields } = useDraft(NEW_CHAT);
  const { temporary } = fields;
  const isTyping = text !== "";

  useEffect(() => {
    if (isTyping) preloadCards();
  }, [isTyping]);

  function start(draft: Draft) {
    const chat = newId();
    post(messageOf(chat, draft), 0);
    preloadCards();
    navigate(`/chat/${chat}`);
  }

  return (
    <>
      <PageHeader title={t.newChat} />
      <div className="page-scroll">
        <div className="column welcome">
          <h2>{t.headline}</h2>
          <p className="muted">{t.promise}</p>
          <Composer chat={NEW_CHAT} onSend={start} />
          <Loaded query={setup}>
            {({ services }) => (
              <>
                <ul className="starters" aria-label={t.starters}>
                  {startersFor(services).map(({ icon: Icon, text }) => (
                    <li key={text}>
                      <button type="button" onClick={() => start({ text, fields: { temporary } })}>
                        <Icon />
                        <Text>{text}</Text>
                      </button>
                    </li>
                  ))}
                </ul>
                <Lazy name="first run" load={loadFirstRun} props={{}} />
                {services.some(({ id, missing }) => id === "model" && missing) && (
                  <p className="welcome-note muted">
                    {t.noModel} <Link href="/setup">{t.setUp}</Link>
                  </p>
                )}
              </>
            )}
          </Loaded>
        </div>
      </div>
    </>
  );
}
