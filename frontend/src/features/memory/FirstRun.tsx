import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, bodyOf } from "@/api/http";
import { Button } from "@/kit/Button";
import { common } from "@/kit/common";
import { Problem } from "@/kit/status";
import { Essentials } from "./ProfileFields";
import { firstRunQuery, type Profile, useChange } from "./queries";
import { t } from "./strings";
import "./memory.css";

export default function FirstRun() {
  const isFirstRun = useQuery(firstRunQuery).data;
  const [profile, setProfile] = useState<Partial<Profile>>({});
  // On top of what is saved, since another tab may have saved something since this one opened.
  const save = useChange(async (chosen: Partial<Profile>) => {
    const saved = await bodyOf(api.GET("/api/profile"));
    await bodyOf(api.PUT("/api/profile", { body: { ...saved, ...chosen } }));
  });
  if (!isFirstRun) return null;
  return (
    <form
      className="panel first-run"
      aria-label={t.firstRun}
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate(profile);
      }}
    >
      <header>
        <h3>{t.firstRun}</h3>
        <p className="muted">{t.firstRunHint}</p>
      </header>
      <div className="fields">
        <Essentials profile={profile} onChange={(more) => setProfile({ ...profile, ...more })} />
      </div>
      {save.error && <Problem>{save.error.message}</Problem>}
      <footer>
        <Button look="quiet" onClick={() => save.mutate({})}>
          {t.skip}
        </Button>
        <Button type="submit">{common.save}</Button>
      </footer>
    </form>
  );
}
