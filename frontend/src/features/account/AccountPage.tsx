import { useQuery } from "@tanstack/react-query";
import { LogIn, LogOut } from "lucide-react";
import { Link } from "wouter";
import { api, bodyOf } from "@/api/http";
import { signIn, signOut, useSession } from "@/api/session";
import type { Models } from "@/api/types";
import { publishedQuery, RevokeButton } from "@/features/sharing/links";
import { formatted } from "@/kit/amounts";
import { Button } from "@/kit/Button";
import { day } from "@/kit/dates";
import { Page } from "@/kit/Page";
import { language } from "@/kit/preferences";
import { Loaded } from "@/kit/status";
import { Text } from "@/kit/Text";
import { OwnData } from "./OwnData";
import { name } from "./page";
import { resources, t } from "./strings";
import "./account.css";

export default function AccountPage() {
  const { site, email } = useSession();
  const overview = useQuery({
    queryKey: ["account"],
    queryFn: () => bodyOf(api.GET("/api/account")),
  });
  const action = (
    <Button look="quiet" icon={email ? LogOut : LogIn} onClick={email ? signOut : signIn}>
      {email ? t.signOut : t.operatorSignIn}
    </Button>
  );
  return (
    <Page
      title={name.title}
      intro={email ?? (site?.sign_in ? t.visitor : t.local)}
      actions={site?.sign_in && action}
    >
      {site?.sign_in && (
        <Loaded query={overview}>
          {(found) => (
            <>
              <Quotas {...found} />
              <Traces days={site.trace_days} read={found.traces_read} />
            </>
          )}
        </Loaded>
      )}
      <Published />
      <OwnData />
    </Page>
  );
}

function Quotas({ allowances, resets }: Models["Overview"]) {
  const time = new Date(resets).toLocaleTimeString(language(), { timeStyle: "short" });
  return (
    <section className="panel">
      <h2>{t.quotas}</h2>
      {allowances.map(({ resource, used, limit }) => (
        <label className="allowance" key={resource}>
          <span>{resources[resource]}</span>
          <span className="muted">{t.usedOf(formatted(used, ""), formatted(limit, ""))}</span>
          <progress value={used} max={limit} />
        </label>
      ))}
      <p className="muted">{t.resets(time)}</p>
    </section>
  );
}

function Traces({ days, read }: { days: number; read: Models["TraceRead"][] }) {
  return (
    <section className="panel">
      <h2>{t.traces}</h2>
      <p>{t.whoReads(days)}</p>
      {!read.length && <p className="muted">{t.noneRead}</p>}
      {read.map(({ at, chat }) => (
        <Link key={at} href={`/chat/${chat}`}>
          {t.readOn(day(at))}
        </Link>
      ))}
    </section>
  );
}

function Published() {
  const published = useQuery(publishedQuery);
  const rowOf = ([chat, { id, title }]: [string, Models["Publication"]]) => (
    <div className="account-row" key={id}>
      <Link href={`/published/${id}`}>
        <Text>{title}</Text>
      </Link>
      <RevokeButton chat={chat} />
    </div>
  );
  return (
    <section className="panel">
      <h2>{t.published}</h2>
      <Loaded query={published}>
        {(byChat) => {
          const rows = Object.entries(byChat).map(rowOf);
          return rows.length ? rows : <p className="muted">{t.nonePublished}</p>;
        }}
      </Loaded>
    </section>
  );
}
