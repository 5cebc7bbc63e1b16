import type { UseQueryResult } from "@tanstack/react-query";
import { CircleAlert, LoaderCircle } from "lucide-react";
import { Component, type ReactNode } from "react";
import { Button } from "./Button";
import { common } from "./common";
import { Text } from "./Text";
import "./status.css";

export const Spinner = () => <LoaderCircle className="spinner" />;

/** It fades in late, so that a quick load shows nothing. */
export function Loading() {
  return (
    <div className="loading" role="status" aria-label={common.loading}>
      <Spinner />
    </div>
  );
}

export function Problem({ children, onRetry }: { children: string; onRetry?: () => void }) {
  return (
    <div className="problem" role="alert">
      <CircleAlert />
      <p>
        <Text>{children}</Text>
      </p>
      {onRetry && <Button onClick={onRetry}>{common.tryAgain}</Button>}
    </div>
  );
}

/** A query's data, or else its wait or its failure. */
export function Loaded<Data>(props: {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}) {
  const { data, error, refetch } = props.query;
  if (data !== undefined) return props.children(data);
  return error ? <Problem onRetry={() => refetch()}>{error.message}</Problem> : <Loading />;
}

/** Keeps a fault in one card or page from blanking the app. */
export class Boundary extends Component<{ children: ReactNode }> {
  state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  render() {
    return this.state.failed ? <Problem>{common.broken}</Problem> : this.props.children;
  }
}
