import { useState } from "react";
import { api, bodyOf } from "@/api/http";
import { Button } from "@/kit/Button";
import { common } from "@/kit/common";
import { Field } from "@/kit/fields";
import { Problem } from "@/kit/status";
import { Choice, Essentials } from "./ProfileFields";
import { type Profile, useChange } from "./queries";
import { fields, t } from "./strings";

/** Only the edits are held here, so what a chat saves meanwhile shows through and is kept. */
export function ProfileForm({ saved }: { saved: Profile }) {
  const [edits, setEdits] = useState<Partial<Profile>>({});
  const [typed, setTyped] = useState<string>();
  const exclusions = typed?.split(/[,،]/).flatMap((name) => name.trim() || []) ?? saved.exclusions;
  const profile = { ...saved, ...edits, exclusions };
  const save = useChange(() => bodyOf(api.PUT("/api/profile", { body: profile })));
  const isEdited = typed !== undefined || Object.keys(edits).length > 0;
  const onChange = (more: Partial<Profile>) => setEdits({ ...edits, ...more });

  function dropEdits() {
    setEdits({});
    setTyped(undefined);
  }

  return (
    <form
      className="panel"
      aria-label={t.profile}
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate(undefined, { onSuccess: dropEdits });
      }}
    >
      <h2>{t.profile}</h2>
      <div className="fields">
        <Essentials profile={profile} onChange={onChange} />
        <Choice field="shariah_standard" profile={profile} onChange={onChange} />
        <Choice field="risk_tolerance" profile={profile} onChange={onChange} />
        <Field
          label={fields.horizon_years}
          type="number"
          min={0}
          max={100}
          value={profile.horizon_years ?? ""}
          onChange={({ target }) =>
            onChange({ horizon_years: target.value ? target.valueAsNumber : null })
          }
        />
      </div>
      <div>
        <Field
          label={fields.exclusions}
          value={typed ?? saved.exclusions.join(", ")}
          onChange={({ target }) => setTyped(target.value)}
        />
        <p className="muted">{t.exclusionsHint}</p>
      </div>
      {save.error && <Problem>{save.error.message}</Problem>}
      <footer>
        <span className="muted" role="status">
          {save.isSuccess && !isEdited && t.saved}
        </span>
        <Button type="submit" look="primary" disabled={!isEdited || save.isPending}>
          {common.save}
        </Button>
      </footer>
    </form>
  );
}
