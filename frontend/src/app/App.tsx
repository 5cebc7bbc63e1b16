import { useLayoutEffect } from "react";
import { Route, Switch, useLocation } from "wouter";
import { useConnection } from "@/api/socket";
import { ChatPage } from "@/features/chat/ChatPage";
import { Welcome } from "@/features/chat/Welcome";
import { Modal } from "@/kit/Dialog";
import { Lazy } from "@/kit/lazy";
import { Page, useDrawer } from "@/kit/Page";
import { usePreferences } from "@/kit/preferences";
import { Boundary, Spinner } from "@/kit/status";
import { pages } from "./pages";
import { Sidebar } from "./Sidebar";
import { t } from "./strings";
import "./app.css";

export function App() {
  const language = usePreferences((state) => state.language);
  const theme = usePreferences((state) => state.theme);
  useLayoutEffect(() => {
    const root = document.documentElement;
    root.lang = language;
    root.dir = language === "ur" ? "rtl" : "ltr";
    root.dataset.theme = theme;
  }, [language, theme]);
  return <Shell key={language} />;
}

function Shell() {
  const [location] = useLocation();
  const drawerIsOpen = useDrawer((state) => state.open);
  const lost = useConnection((state) => state.lost);
  return (
    <div className="app">
      <a className="skip button" href="#content">
        {t.skip}
      </a>
      {drawerIsOpen ? (
        <Modal className="drawer" aria-label={t.menu} onClose={closeDrawer}>
          <Sidebar onClose={closeDrawer} />
        </Modal>
      ) : (
        <Sidebar />
      )}
      <main id="content" tabIndex={-1}>
        <div role="status">
          {lost && (
            <p className="reconnecting">
              <Spinner />
              {t.reconnecting}
            </p>
          )}
        </div>
        <Boundary key={location}>
          <Switch>
            <Route path="/" component={Welcome} />
            <Route path="/chat/:id">{({ id }) => <ChatPage id={id} />}</Route>
            {pages.map(({ path, load }) => (
              <Route key={path} path={path}>
                <Lazy name={path} load={load} props={{}} />
              </Route>
            ))}
            <Route>
              <Page title={t.notFound}>{t.nothingHere}</Page>
            </Route>
          </Switch>
        </Boundary>
      </main>
    </div>
  );
}

const closeDrawer = () => useDrawer.setState({ open: false });
