import { EyeOff } from "lucide-react";
import { NEW_CHAT } from "@/features/composer/drafts";
import type { PartProps } from "@/features/composer/parts";
import { IconButton } from "@/kit/Button";
import { strings } from "@/kit/strings";
import "./temporary.css";

const t = strings({
  temporary: { en: "Temporary chat", ur: "عارضی گفتگو" },
  means: {
    en: "Temporary: your profile and notes are not used, nothing is remembered, and it is deleted after a day.",
    ur: "عارضی گفتگو: آپ کی پروفائل اور نوٹس استعمال نہیں ہوں گے، کچھ یاد نہیں رکھا جائے گا، اور یہ ایک دن بعد حذف ہو جائے گی۔",
  },
});

/** A chat is temporary from its first message, or not at all. */
export function Tool({ chat, fields, setFields }: PartProps) {
  if (chat !== NEW_CHAT) return null;
  const toggle = () => setFields((now) => ({ ...now, temporary: !now.temporary }));
  return (
    <IconButton
      icon={EyeOff}
      label={t.temporary}
      aria-pressed={!!fields.temporary}
      onClick={toggle}
    />
  );
}

export const Tray = ({ fields }: PartProps) => (fields.temporary ? <TemporaryNote /> : null);

export const TemporaryNote = () => <p className="temporary-note muted">{t.means}</p>;
