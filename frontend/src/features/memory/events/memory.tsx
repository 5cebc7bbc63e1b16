import { useQuery } from "@tanstack/react-query";
import { Brain } from "lucide-react";
import { api, bodyOf } from "@/api/http";
import { Button } from "@/kit/Button";
import { common } from "@/kit/common";
import { Problem } from "@/kit/status";
import { Text } from "@/kit/Text";
import { nameOf } from "../choices";
import { changesQuery, type MemoryEvent, profileQuery, useChange } from "../queries";
import { actions, fields, t } from "../strings";
import "../memory.css";

type Constraint = NonNullable<MemoryEvent["constraint"]>;

/** One thing that memory did: under an answer, or in the feed. */
export default function MemoryLine({ event }: { event: MemoryEvent }) {
  const { action, text, constraint, why, change } = event;
  return (
    <div className="memory-line" data-action={action}>
      <Brain />
      <p>
        <strong>{actions[action]}</strong>{" "}
        <Text>{constraint ? described(constraint) : text || t.gone}</Text>
        {why && action !== "offered" && (
          <small className="muted">
            {t.because} <Text>{why}</Text>
          </small>
        )}
      </p>
      {action === "offered" && constraint && <Offer constraint={constraint} />}
      {change && text && <Undo change={change} />}
    </div>
  );
}

function described({ field, value, lifted }: Constraint) {
  const words = `${fields[field]}: ${nameOf(field, String(value))}`;
  return lifted ? `${t.noLonger}: ${words}` : words;
}

function Offer({ constraint }: { constraint: Constraint }) {
  const profile = useQuery(profileQuery).data;
  const save = useChange(() => bodyOf(api.PATCH("/api/profile", { body: constraint })));
  const isHeld = [profile?.[constraint.field]].flat().includes(constraint.value);
  if (profile && isHeld !== constraint.lifted) return <span className="muted">{t.saved}</span>;
  return (
    <>
      <Button onClick={() => save.mutate()}>{common.save}</Button>
      {save.error && <Problem>{save.error.message}</Problem>}
    </>
  );
}

function Undo({ change }: { change: string }) {
  const item = useQuery(changesQuery).data?.find(({ event }) => event.change === change);
  const params = { path: { change } };
  const undo = useChange(() => bodyOf(api.DELETE("/api/memory/changes/{change}", { params })));
  if (item?.undone || undo.isSuccess) return <span className="muted">{t.undone}</span>;
  return (
    <>
      {item && <Button onClick={() => undo.mutate()}>{t.undo}</Button>}
      {undo.error && <Problem>{undo.error.message}</Problem>}
    </>
  );
}
