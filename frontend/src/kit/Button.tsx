import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";
import "./controls.css";

type Props = ComponentProps<"button"> & {
  icon?: LucideIcon;
  look?: "plain" | "primary" | "danger" | "quiet";
};

export function Button({ icon: Icon, look = "plain", className = "", children, ...rest }: Props) {
  return (
    <button type="button" className={`button ${className}`} data-look={look} {...rest}>
      {Icon && <Icon />}
      {children}
    </button>
  );
}

export function IconButton({ label, className = "", ...rest }: Props & { label: string }) {
  const named = { "aria-label": label, title: label };
  return <Button look="quiet" className={`icon-button ${className}`} {...named} {...rest} />;
}
