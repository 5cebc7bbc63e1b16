import { Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import { api, bodyOf } from "@/api/http";
import type { Models } from "@/api/types";
import { Button, IconButton } from "@/kit/Button";
import { common } from "@/kit/common";
import { Dialog } from "@/kit/Dialog";
import { day } from "@/kit/dates";
import { Field } from "@/kit/fields";
import { Problem } from "@/kit/status";
import { Text } from "@/kit/Text";
import { useChange } from "./queries";
import { t } from "./strings";

const LONGEST_NOTE = 300;
const A_PAGE = 20;

type Note = Models["Note"];

export function Notes({ notes }: { notes: Note[] }) {
  const [text, setText] = useState("");
  const [sought, setSought] = useState("");
  const [count, setCount] = useState(A_PAGE);
  const add = useChange(
    () => bodyOf(api.POST("/api/memory/notes", { body: { text } })),
    () => setText(""),
  );
  const found = notes.filter((note) => note.text.toLowerCase().includes(sought.toLowerCase()));
  return (
    <section className="panel" aria-label={t.notes}>
      <h2>{t.notes}</h2>
      <form
        className="note-form"
        onSubmit={(event) => {
          event.preventDefault();
          add.mutate();
        }}
      >
        <NoteField label={t.newNote} text={text} onChange={setText} />
        <Button type="submit">{t.add}</Button>
      </form>
      {add.error && <Problem>{add.error.message}</Problem>}
      {(notes.length > A_PAGE || sought) && (
        <Field label={t.find} value={sought} onChange={({ target }) => setSought(target.value)} />
      )}
      <ul className="memory-rows">
        {found.slice(0, count).map((note) => (
          <NoteRow key={note.id} note={note} />
        ))}
      </ul>
      {found.length > count && <Button onClick={() => setCount(count * 2)}>{t.more}</Button>}
    </section>
  );
}

function NoteField(props: { label: string; text: string; onChange: (text: string) => void }) {
  return (
    <Field
      label={props.label}
      required
      maxLength={LONGEST_NOTE}
      value={props.text}
      onChange={({ target }) => props.onChange(target.value)}
    />
  );
}

function NoteRow({ note }: { note: Note }) {
  const [text, setText] = useState<string>();
  const [deleting, setDeleting] = useState(false);
  const params = { path: { note: note.id } };
  const edit = useChange(
    (text: string) => bodyOf(api.PUT("/api/memory/notes/{note}", { params, body: { text } })),
    () => setText(undefined),
  );
  const remove = useChange(() => bodyOf(api.DELETE("/api/memory/notes/{note}", { params })));
  return (
    <li>
      <p>
        <Text>{note.text}</Text>
      </p>
      <time className="muted">{day(note.updated)}</time>
      <IconButton icon={Pencil} label={t.editNote} onClick={() => setText(note.text)} />
      <IconButton icon={Trash2} label={t.deleteNote} onClick={() => setDeleting(true)} />
      {text !== undefined && (
        <Dialog
          title={t.editNote}
          action={common.save}
          error={edit.error}
          onConfirm={() => edit.mutate(text)}
          onClose={() => setText(undefined)}
        >
          <NoteField label={t.note} text={text} onChange={setText} />
        </Dialog>
      )}
      {deleting && (
        <Dialog
          title={t.deleteNote}
          action={common.delete}
          danger
          busy={remove.isPending}
          error={remove.error}
          onConfirm={() => remove.mutate()}
          onClose={() => setDeleting(false)}
        >
          <p>{t.forGood}</p>
        </Dialog>
      )}
    </li>
  );
}
