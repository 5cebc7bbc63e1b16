// Code that loads on demand. React.lazy would hold each piece back for 300 ms once it had waited.
import { queryOptions, useQuery } from "@tanstack/react-query";
import type { ComponentType } from "react";
import { common } from "./common";
import { Boundary, Loading, Problem } from "./status";

export type Loader<Props> = () => Promise<{ default: ComponentType<Props> }>;

export function moduleQuery<Module>(name: string, load: () => Promise<Module>) {
  return queryOptions({
    queryKey: ["module", name],
    queryFn: async () => ({ ...(await load()) }),
    staleTime: Infinity,
    gcTime: Infinity,
    retry: false,
  });
}

export function Lazy<Props extends object>(lazy: {
  name: string;
  load: Loader<Props>;
  props: Props;
}) {
  const { data, error } = useQuery(moduleQuery(lazy.name, lazy.load));
  // A browser does not ask twice for a module, and after an upgrade the old ones are gone.
  if (error) return <Problem onRetry={() => location.reload()}>{common.broken}</Problem>;
  if (!data) return <Loading />;
  return (
    <Boundary>
      <data.default {...lazy.props} />
    </Boundary>
  );
}
