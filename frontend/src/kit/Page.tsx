import { PanelLeft } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { create } from "zustand";
import { IconButton } from "./Button";
import { strings } from "./strings";
import { Text } from "./Text";
import "./page.css";

const t = strings({ menu: { en: "Open the menu", ur: "مینو کھولیں" } });

/** On a narrow screen the sidebar is a drawer. */
export const useDrawer = create(() => ({ open: false }));

interface HeaderProps {
  title: string;
  actions?: ReactNode;
}

export function PageHeader({ title, actions }: HeaderProps) {
  useEffect(() => {
    document.title = `${title} · FinSense`;
  }, [title]);
  return (
    <header className="page-header">
      <IconButton
        className="page-menu mirrored"
        icon={PanelLeft}
        label={t.menu}
        onClick={() => useDrawer.setState({ open: true })}
      />
      <h1>
        <Text>{title}</Text>
      </h1>
      <div className="page-actions">{actions}</div>
    </header>
  );
}

export function Page(props: HeaderProps & { intro?: string; children: ReactNode }) {
  return (
    <>
      <PageHeader title={props.title} actions={props.actions} />
      <div className="page-scroll">
        <div className="column page-body">
          {props.intro && <p className="muted">{props.intro}</p>}
          {props.children}
        </div>
      </div>
    </>
  );
}
