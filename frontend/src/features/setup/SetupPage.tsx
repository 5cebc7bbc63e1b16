import { useMutation, useQuery } from "@tanstack/react-query";
import { Circle, CircleCheck, CircleDashed, CircleX } from "lucide-react";
import { api, bodyOf, setupQuery } from "@/api/http";
import type { Models } from "@/api/types";
import { Button } from "@/kit/Button";
import { Markdown } from "@/kit/markdown/Markdown";
import { Page } from "@/kit/Page";
import { Loaded, Problem, Spinner } from "@/kit/status";
import { Text } from "@/kit/Text";
import { name } from "./page";
import { t } from "./strings";
import "./setup.css";

const ICONS = {
  missing: CircleDashed,
  untested: Circle,
  testing: Spinner,
  working: CircleCheck,
  failing: CircleX,
};

export default function SetupPage() {
  return (
    <Page title={name.title} intro={t.intro}>
      <Loaded query={useQuery(setupQuery)}>
        {({ services }) =>
          services.map((service) => <Service key={service.id} service={service} />)
        }
      </Loaded>
    </Page>
  );
}

function Service({ service }: { service: Models["Service"] }) {
  const params = { path: { service: service.id } };
  const check = useMutation({
    mutationFn: () => bodyOf(api.POST("/api/setup/{service}/check", { params })),
  });
  const problem = check.error?.message ?? check.data?.problem;
  const tested = problem ? "failing" : "working";
  const progress = (
    { idle: "untested", pending: "testing", success: tested, error: tested } as const
  )[check.status];
  const state = service.missing ? "missing" : progress;
  const Icon = ICONS[state];
  return (
    <section className="panel service" aria-label={service.name}>
      <header>
        <div>
          <h2>
            <Text>{service.name}</Text>
          </h2>
          <p className="muted">
            <Text>{service.gives}</Text>
          </p>
        </div>
        <p className="service-state" role="status" data-state={state}>
          <Icon />
          {t[state]}
        </p>
        {!service.missing && (
          <Button onClick={() => check.isPending || check.mutate()}>{t.test}</Button>
        )}
      </header>
      {problem && <Problem>{problem}</Problem>}
      {service.missing && <Markdown text={service.missing} />}
    </section>
  );
}
