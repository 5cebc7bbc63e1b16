import { useQuery } from "@tanstack/react-query";
import { Telescope } from "lucide-react";
import { setupQuery } from "@/api/http";
import type { PartProps } from "@/features/composer/parts";
import { Button } from "@/kit/Button";
import { t } from "./strings";
import "./toggle.css";

export function Tool({ fields, setFields }: PartProps) {
  const services = useQuery(setupQuery).data?.services;
  if (!services?.some(({ id, missing }) => id === "model" && !missing)) return null;
  const toggle = () => setFields((now) => ({ ...now, research: !now.research }));
  return (
    <Button
      className="research-toggle"
      look="quiet"
      title={t.means}
      aria-label={t.research}
      aria-pressed={!!fields.research}
      onClick={toggle}
    >
      <Telescope />
      <span>{t.research}</span>
    </Button>
  );
}
