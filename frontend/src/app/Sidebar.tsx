import { Languages, type LucideIcon, Monitor, Moon, SquarePen, Sun, X } from "lucide-react";
import { flushSync } from "react-dom";
import { Link, useRoute } from "wouter";
import { useSession } from "@/api/session";
import { TraceNotice } from "@/features/account/TraceNotice";
import { ChatList } from "@/features/history/ChatList";
import { Button, IconButton } from "@/kit/Button";
import { common } from "@/kit/common";
import { Segments } from "@/kit/fields";
import { type Theme, usePreferences } from "@/kit/preferences";
import { pages } from "./pages";
import { t } from "./strings";
import "./sidebar.css";

/** `onClose` is given when it is a drawer, which following any link closes. */
export function Sidebar({ onClose }: { onClose?: () => void }) {
  const { theme, language } = usePreferences();
  const access = useSession((state) => state.site?.access);
  const other = language === "ur" ? "en" : "ur";

  function switchLanguage() {
    flushSync(() => usePreferences.setState({ language: other }));
    document.querySelector<HTMLElement>(".language")?.focus();
  }

  return (
    <nav
      className="sidebar"
      aria-label={t.menu}
      onClickCapture={({ target }) =>
        (target as Element).closest("a") && setTimeout(() => onClose?.())
      }
    >
      <header>
        <img src="/logo.svg" alt="" width="24" height="24" />
        <strong lang="en">FinSense</strong>
        {onClose && <IconButton icon={X} label={common.close} onClick={onClose} />}
      </header>
      <ul>
        <Entry path="/" icon={SquarePen} label={t.newChat} />
        {pages.map(({ path, sidebar }) => {
          if (!sidebar || (sidebar.access ?? access) !== access) return null;
          const { href = path, icon, label } = sidebar;
          return <Entry key={path} path={href} icon={icon} label={label()} />;
        })}
      </ul>
      <ChatList />
      <TraceNotice />
      <footer>
        <Button className="language" look="quiet" icon={Languages} onClick={switchLanguage}>
          <span lang={other}>{t.otherLanguage}</span>
        </Button>
        <Segments<Theme>
          label={t.theme}
          value={theme}
          options={[
            { value: "system", label: t.system, icon: Monitor },
            { value: "light", label: t.light, icon: Sun },
            { value: "dark", label: t.dark, icon: Moon },
          ]}
          onChange={(chosen) => usePreferences.setState({ theme: chosen })}
        />
      </footer>
    </nav>
  );
}

function Entry({ path, icon: Icon, label }: { path: string; icon: LucideIcon; label: string }) {
  const [isOpen] = useRoute(path);
  return (
    <li>
      <Link className="sidebar-link" href={path} aria-current={isOpen ? "page" : undefined}>
        <Icon />
        {label}
      </Link>
    </li>
  );
}
