import { queryOptions, useMutation, useQuery } from "@tanstack/react-query";
import { Trash2 } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { api, bodyOf, queries } from "@/api/http";
import type { Models } from "@/api/types";
import { IconButton } from "@/kit/Button";
import { common } from "@/kit/common";
import { Dialog } from "@/kit/Dialog";
import { day } from "@/kit/dates";
import { Page } from "@/kit/Page";
import { Loaded } from "@/kit/status";
import { Text } from "@/kit/Text";
import { t } from "./strings";
import { deleteFile } from "./uploads";
import { words } from "./words";
import "./files.css";

type StoredFile = Models["File"];

const POLL_MS = 1000;
const isPending = ({ status }: StoredFile) => status === "waiting" || status === "reading";

const filesQuery = queryOptions({
  queryKey: ["files"],
  queryFn: () => bodyOf(api.GET("/api/files")),
  refetchInterval: ({ state }) => !!state.data?.some(isPending) && POLL_MS,
});

export default function FilesPage() {
  const query = useQuery(filesQuery);
  const [deleting, setDeleting] = useState<StoredFile>();
  return (
    <Page title={words.title} intro={t.intro}>
      <Loaded query={query}>
        {(files) =>
          files.length ? (
            <ul className="panel files">
              {files.map((file) => (
                <FileRow key={file.id} file={file} onDelete={() => setDeleting(file)} />
              ))}
            </ul>
          ) : (
            <p>{t.none}</p>
          )
        }
      </Loaded>
      {deleting && <DeleteFile file={deleting} onClose={() => setDeleting(undefined)} />}
    </Page>
  );
}

function FileRow({ file, onDelete }: { file: StoredFile; onDelete: () => void }) {
  const { id, name, status, problem } = file;
  const title = <Text>{name}</Text>;
  return (
    <li>
      <div>
        <strong>{status === "ready" ? <Link href={`/files/${id}/1`}>{title}</Link> : title}</strong>
        <p className="muted">
          {status === "ready" && <span>{`${t[file.kind]} · ${t.pages(file.pages)}`}</span>}
          {(status === "waiting" || status === "reading") && <span>{words[status]}</span>}
          <span>{day(file.uploaded)}</span>
        </p>
        {problem && <Text className="file-problem">{problem}</Text>}
      </div>
      <IconButton icon={Trash2} label={t.delete(name)} onClick={onDelete} />
    </li>
  );
}

function DeleteFile({ file, onClose }: { file: StoredFile; onClose: () => void }) {
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => deleteFile(file.id),
    onSuccess: onClose,
    onSettled: () => {
      queries.removeQueries({ queryKey: ["file", file.id] });
      return queries.invalidateQueries(filesQuery);
    },
  });
  const state = { onConfirm: mutate, onClose, busy: isPending, error };
  return (
    <Dialog title={t.delete(file.name)} action={common.delete} danger {...state}>
      <p className="muted">{t.forGood}</p>
    </Dialog>
  );
}
