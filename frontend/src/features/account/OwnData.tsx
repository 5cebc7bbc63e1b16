import { useMutation } from "@tanstack/react-query";
import { Download, Trash2 } from "lucide-react";
import { useState } from "react";
import { api, bodyOf } from "@/api/http";
import { startAfresh } from "@/api/session";
import { Button } from "@/kit/Button";
import { common } from "@/kit/common";
import { Dialog } from "@/kit/Dialog";
import { Problem, Spinner } from "@/kit/status";
import { t } from "./strings";

export function OwnData() {
  const [after, setAfter] = useState<string>();
  const [confirming, setConfirming] = useState(false);
  const exporting = useMutation({
    mutationFn: () => bodyOf(api.POST("/api/account/export", { params: { query: { after } } })),
    onSuccess(part) {
      setAfter(part.after ?? undefined);
      location.assign(part.url); // It is an attachment, so the page stays.
    },
  });
  const deleting = useMutation({
    mutationFn: () => bodyOf(api.DELETE("/api/account")).then(startAfresh),
  });
  return (
    <section className="panel">
      <h2>{t.data}</h2>
      <p>{t.everything}</p>
      <div className="account-row">
        <Button icon={Download} disabled={exporting.isPending} onClick={() => exporting.mutate()}>
          {after ? t.nextPart : t.export}
          {exporting.isPending && <Spinner />}
        </Button>
        <Button look="danger" icon={Trash2} onClick={() => setConfirming(true)}>
          {t.remove}
        </Button>
      </div>
      {after && <p role="status">{t.inParts}</p>}
      {exporting.error && <Problem>{exporting.error.message}</Problem>}
      {confirming && (
        <Dialog
          title={t.remove}
          action={common.delete}
          danger
          busy={!deleting.isIdle && !deleting.isError}
          error={deleting.error}
          onConfirm={deleting.mutate}
          onClose={() => setConfirming(false)}
        >
          <p>{t.forGood}</p>
        </Dialog>
      )}
    </section>
  );
}
