import { Share2 } from "lucide-react";
import { useState } from "react";
import { IconButton } from "@/kit/Button";
import { Lazy } from "@/kit/lazy";
import { name } from "./page";

const load = () => import("./ShareDialog");

export function ShareButton({ chat }: { chat: string }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={Share2} label={name.share} onClick={() => setOpen(true)} />
      {isOpen && <Lazy name="share" load={load} props={{ chat, onClose: () => setOpen(false) }} />}
    </>
  );
}
