import { useMutation, useQuery } from "@tanstack/react-query";
import { type SubmitEvent, useState } from "react";
import { api, bodyOf, queries } from "@/api/http";
import type { Models } from "@/api/types";
import { Button } from "@/kit/Button";
import { common } from "@/kit/common";
import { Select } from "@/kit/fields";
import { Page } from "@/kit/Page";
import { Loaded, Problem } from "@/kit/status";
import { name } from "./page";
import { t } from "./strings";

type Settings = Models["BriefSettings-Output"];

const queryKey = ["brief"];
const HOURS = Array.from({ length: 24 }, (_, hour) => ({
  value: String(hour),
  label: `${String(hour).padStart(2, "0")}:00`,
}));

export default function BriefPage() {
  const saved = useQuery({ queryKey, queryFn: () => bodyOf(api.GET("/api/brief")) });
  return (
    <Page title={name.title} intro={t.intro}>
      <Loaded query={saved}>{(settings) => <BriefForm saved={settings} />}</Loaded>
    </Page>
  );
}

function BriefForm({ saved }: { saved: Settings }) {
  const here = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const [chosen, setChosen] = useState(saved.on ? saved : { ...saved, time_zone: here });
  const save = useMutation({
    mutationFn: () => bodyOf(api.PUT("/api/brief", { body: chosen })),
    onSuccess: (settings) => queries.setQueryData(queryKey, settings),
  });
  const zones = new Set([chosen.time_zone, "UTC", ...Intl.supportedValuesOf("timeZone")].sort());

  function change(part: Partial<Settings>) {
    setChosen({ ...chosen, ...part });
    save.reset();
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    save.mutate();
  }

  return (
    <form className="panel" onSubmit={submit}>
      <div className="fields">
        <Select
          label={t.sending}
          value={chosen.on ? "on" : "off"}
          options={(["off", "on"] as const).map((value) => ({ value, label: t[value] }))}
          onChange={(value) => change({ on: value === "on" })}
        />
        <Select
          label={t.hour}
          value={String(chosen.hour)}
          options={HOURS}
          onChange={(hour) => change({ hour: Number(hour) })}
        />
        <Select
          label={t.timeZone}
          value={chosen.time_zone}
          options={[...zones].map((zone) => ({ value: zone, label: zone.replaceAll("_", " ") }))}
          onChange={(time_zone) => change({ time_zone })}
        />
      </div>
      {save.error && <Problem>{save.error.message}</Problem>}
      <footer>
        <p role="status">{save.data && (save.data.on ? t.savedOn : t.savedOff)}</p>
        <Button type="submit" look="primary">
          {common.save}
        </Button>
      </footer>
    </form>
  );
}
