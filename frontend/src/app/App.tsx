import { useLayoutEffect } from "react";
import { Route, Switch, useLocation } from "wouter";
import { useSession } from "@/api/session";
import { useConnection } from "@/api/socket";
import { ChatPage } from "@/features/chat/ChatPage";
import { Welcome } from "@/features/chat/Welcome";
import { Modal } from "@/kit/Dialog";
import { Lazy } from "@/kit/lazy";
import { Page, useDrawer } from "@/kit/Page";
import { usePreferences } from "@/kit/preferences";
import { Boundary, Loading, Problem, Spinner } from "@/kit/status";
import { type PageEntry, pages } from "./pages";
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
  const { status, problem } = useSession();
  if (status === "in") return <Shell key={language} />;
  if (status === "out") return <Outside key={language} />;
  return problem ? <Problem onRetry={() => location.reload()}>{problem}</Problem> : <Loading />;
}

const routeOf = ({ path, load }: PageEntry) => (
  <Route key={path} path={path}>
    <Lazy name={path} load={load} props={{}} />
  </Route>
);

const loadSignIn = () => import("@/features/account/SignInPage");

/** What someone sees who has not signed in. */
function Outside() {
  return (
    <div className="app outside">
      <main>
        <Switch>
          {pages.filter((page) => page.open).map(routeOf)}
          <Route>
            <Lazy name="sign-in" load={loadSignIn} props={{}} />
          </Route>
        </Switch>
      </main>
    </div>
  );
}

function Shell() {
  const [location] = useLocation();
  const drawerIsOpen = useDrawer((state) => state.open);
  const lost = useConnection((state) => state.lost);
  const isOperator = useSession((state) => state.isOperator);
  return (
    <div className="app" data-operator={isOperator}>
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
            {pages.map(routeOf)}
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
