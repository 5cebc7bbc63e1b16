import { FileText } from "lucide-react";
import { Link } from "wouter";
import type { RunEvent } from "@/api/types";
import { Text } from "@/kit/Text";
import { words } from "../words";
import "../chips.css";

export default function Attachments({ event }: { event: Extract<RunEvent, { type: "asked" }> }) {
  if (!event.attachments.length) return null;
  return (
    <ul className="chips" aria-label={words.attached}>
      {event.attachments.map(({ id, name }) => (
        <li key={id}>
          <FileText />
          <Link href={`/files/${id}/1`}>
            <Text>{name}</Text>
          </Link>
        </li>
      ))}
    </ul>
  );
}
