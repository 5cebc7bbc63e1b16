import { CircleAlert, FileText, Paperclip, X } from "lucide-react";
import { useEffect, useRef } from "react";
import type { PartProps } from "@/features/composer/parts";
import { IconButton } from "@/kit/Button";
import { Text } from "@/kit/Text";
import { deleteFile, dismiss, send, track, type Upload, useUploads } from "./uploads";
import { useDropped } from "./useDropped";
import { words } from "./words";
import "./chips.css";

const MOST_ATTACHMENTS = 10;

function useAttaching({ chat, fields, setFields }: PartProps) {
  const uploads = useUploads((state) => state.uploads).filter((one) => one.chat === chat);
  const underWay = uploads.filter((one) => !one.problem).length;

  function attach(files: File[]) {
    const room = MOST_ATTACHMENTS - underWay - (fields.attachments?.length ?? 0);
    for (const file of files.slice(0, room)) {
      void send(chat, file, (sent) =>
        setFields((now) => ({ ...now, attachments: [...(now.attachments ?? []), sent] })),
      );
    }
    const extra = files[room];
    if (extra) track(chat, extra.name).show({ problem: words.tooMany(MOST_ATTACHMENTS) });
  }
  return { uploads, isBusy: underWay > 0, attach };
}

export function Tool(part: PartProps) {
  const { attach } = useAttaching(part);
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <IconButton icon={Paperclip} label={words.attach} onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          attach([...(target.files ?? [])]);
          target.value = "";
        }}
      />
    </>
  );
}

export function Tray(part: PartProps) {
  const { fields, setFields, hold } = part;
  const { uploads, isBusy, attach } = useAttaching(part);
  const hovering = useDropped(attach);
  useEffect(() => (isBusy ? hold() : undefined), [isBusy, hold]);

  function remove(id: string) {
    setFields((now) => ({ ...now, attachments: now.attachments?.filter((one) => one.id !== id) }));
    deleteFile(id).catch(() => {});
  }

  if (hovering) return <p className="drop-here">{words.dropHere}</p>;
  if (!uploads.length && !fields.attachments?.length) return null;
  return (
    <ul className="chips" aria-label={words.attached}>
      {fields.attachments?.map(({ id, name }) => (
        <li key={id}>
          <FileText />
          <Text>{name}</Text>
          <IconButton icon={X} label={words.remove(name)} onClick={() => remove(id)} />
        </li>
      ))}
      {uploads.map((upload) => (
        <UploadChip key={upload.key} upload={upload} />
      ))}
    </ul>
  );
}

function UploadChip({ upload }: { upload: Upload }) {
  const { name, stage, share, problem } = upload;
  return (
    <li data-failed={!!problem}>
      {problem ? <CircleAlert /> : <FileText />}
      <div>
        <Text>{name}</Text>
        {problem ? (
          <p role="alert">
            <Text>{problem}</Text>
          </p>
        ) : (
          <label>
            {words[stage]} <progress value={share} />
          </label>
        )}
      </div>
      <IconButton icon={X} label={words.remove(name)} onClick={() => dismiss(upload)} />
    </li>
  );
}
