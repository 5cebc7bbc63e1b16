import { useQuery } from "@tanstack/react-query";
import { Download, Trash2 } from "lucide-react";
import { useState } from "react";
import { api, bodyOf } from "@/api/http";
import { IconButton } from "@/kit/Button";
import { Dialog } from "@/kit/Dialog";
import { day } from "@/kit/dates";
import { download } from "@/kit/download";
import { Page } from "@/kit/Page";
import { Loaded } from "@/kit/status";
import MemoryLine from "./events/memory";
import { Notes } from "./Notes";
import { ProfileForm } from "./ProfileForm";
import { name } from "./page";
import { changesQuery, memoryQuery, useChange } from "./queries";
import { t } from "./strings";
import "./memory.css";

/** A chat in another tab may be changing memory. */
const LIVE = { refetchInterval: 5000 };

export default function MemoryPage() {
  const memory = useQuery({ ...memoryQuery, ...LIVE });
  const [clearing, setClearing] = useState(false);
  const clear = useChange(
    () => bodyOf(api.DELETE("/api/memory")),
    () => setClearing(false),
  );
  const exportAll = () => download("FinSense memory", "json", JSON.stringify(memory.data, null, 2));
  const actions = memory.data && (
    <>
      <IconButton icon={Download} label={t.export} onClick={exportAll} />
      <IconButton icon={Trash2} label={t.clear} onClick={() => setClearing(true)} />
    </>
  );
  return (
    <Page title={name.title} intro={t.intro} actions={actions}>
      <Loaded query={memory}>
        {({ profile, notes }) => (
          <>
            <ProfileForm saved={profile} />
            <Notes notes={notes} />
            <Feed />
          </>
        )}
      </Loaded>
      {clearing && (
        <Dialog
          title={t.clear}
          action={t.clear}
          danger
          busy={clear.isPending}
          error={clear.error}
          onConfirm={() => clear.mutate()}
          onClose={() => setClearing(false)}
        >
          <p>{t.clearWarning}</p>
        </Dialog>
      )}
    </Page>
  );
}

function Feed() {
  const changes = useQuery({ ...changesQuery, ...LIVE });
  return (
    <section className="panel" aria-label={t.changes}>
      <h2>{t.changes}</h2>
      {changes.data?.length === 0 && <p className="muted">{t.noChanges}</p>}
      <Loaded query={changes}>
        {(items) => (
          <ul className="memory-rows">
            {items.map(({ at, event }) => (
              <li key={event.change}>
                <MemoryLine event={event} />
                <time className="muted">{day(at)}</time>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </section>
  );
}
