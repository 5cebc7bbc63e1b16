import { Check, ChevronDown, CircleDashed, Minus, X } from "lucide-react";
import { type ComponentType, Fragment, useState } from "react";
import type { Models } from "@/api/types";
import { Plan } from "@/features/research/Plan";
import { duration } from "@/kit/dates";
import { usePreferences } from "@/kit/preferences";
import { Spinner } from "@/kit/status";
import { Text } from "@/kit/Text";
import { t } from "./strings";
import { isRunning, isWorking, type Turn } from "./turn";
import "./timeline.css";

const ICONS = {
  running: Spinner,
  ok: Check,
  failed: X,
  unfinished: Minus,
  planned: CircleDashed,
} satisfies Record<string, ComponentType>;

export function Working({ label }: { label: string }) {
  return (
    <p className="timeline-head">
      <Spinner />
      <Text>{label}</Text>
    </p>
  );
}

/** What is going on now. It stands last, as cards may have pushed the timeline off the screen. */
export function Progress({ turn }: { turn: Turn }) {
  const explain = usePreferences((state) => state.explain);
  const step = turn.steps.findLast(({ status }) => status === "running");
  if (!isWorking(turn)) return null;
  const isTold = step && explain !== "off" && turn.cards.length > 0;
  return <Working label={isTold ? step.say : t.working} />;
}

/** Open while the work goes on, and folded once the answer comes, unless the reader says otherwise. */
export function Timeline({ turn }: { turn: Turn }) {
  const explain = usePreferences((state) => state.explain);
  const [chosen, setChosen] = useState<boolean>();
  const { steps, done } = turn;
  const running = isRunning(turn);
  const working = isWorking(turn);
  if (explain === "off" || !steps.length) return null;

  const open = chosen ?? (explain === "detailed" ? running : working);
  const failures = steps.filter((step) => step.status === "failed").length;
  const summary = [t.steps(steps.length), failures && t.failures(failures)];
  return (
    <div className="timeline">
      <button
        type="button"
        className="timeline-head"
        aria-expanded={open}
        onClick={() => setChosen(!open)}
      >
        {summary.filter(Boolean).join(" · ")}
        {done && <bdi dir="ltr">{duration(done.ms)}</bdi>}
        <ChevronDown />
      </button>
      {open && <Steps turn={turn} agent="" live={running} />}
    </div>
  );
}

/** What one agent did. A sub-agent goes by the id of the step that started it. */
function Steps({ turn, agent, live }: { turn: Turn; agent: string; live: boolean }) {
  const steps = turn.steps.filter((step) => step.agent === agent);
  const plans = turn.plans.filter((plan) => plan.agent === agent);
  const latest = plans.at(-1);
  if (!steps.length) return null;
  return (
    <ol>
      {[...new Set(steps.map(({ step }) => step))].map((number) => {
        const { say, plan } = plans.find(({ step }) => step === number) ?? {};
        return (
          <Fragment key={number}>
            {say && (
              <li className="timeline-plan">
                <Text>{say}</Text>
              </li>
            )}
            {plan && (
              <li>
                <Plan plan={plan} />
              </li>
            )}
            {steps
              .filter(({ step }) => step === number)
              .map((step) => (
                <Step key={step.id} turn={turn} step={step} live={live} />
              ))}
          </Fragment>
        );
      })}
      {live &&
        isWorking(turn) &&
        latest?.step === steps.at(-1)?.step &&
        latest?.then.map((next, at) => (
          <li key={at} className="muted">
            <Status status="planned" />
            <Text>{next}</Text>
          </li>
        ))}
    </ol>
  );
}

function Step({ turn, step, live }: { turn: Turn; step: Models["StepEvent"]; live: boolean }) {
  const detailed = usePreferences((state) => state.explain === "detailed");
  const { id, status, tool, say, subjects, ms, problem } = step;
  return (
    <li>
      <Status status={status === "running" && !live ? "unfinished" : status} />
      <div>
        <Text>{say}</Text>
        {subjects.map((subject, at) => (
          <Text key={at} className="timeline-subject">
            {subject}
          </Text>
        ))}
        {detailed && <code>{tool}</code>}
        {problem && <Text className="timeline-problem">{problem}</Text>}
      </div>
      {ms !== null && (
        <bdi dir="ltr" className="amount muted">
          {duration(ms)}
        </bdi>
      )}
      <Steps turn={turn} agent={id} live={live && status === "running"} />
    </li>
  );
}

function Status({ status }: { status: keyof typeof ICONS }) {
  const Icon = ICONS[status];
  return (
    <span className="timeline-status" data-status={status} role="img" aria-label={t[status]}>
      <Icon />
    </span>
  );
}
