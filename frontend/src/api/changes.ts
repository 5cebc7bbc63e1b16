import { useMutation } from "@tanstack/react-query";
import { queries } from "./http";

/** A hook for changing what these queries read. They are read again even if a change is refused. */
export function changeHook(queryKey: string[]) {
  return function useChange<Input = void>(
    change: (input: Input) => Promise<unknown>,
    onSuccess?: () => void,
  ) {
    return useMutation({
      mutationFn: change,
      onSuccess,
      onSettled: () => queries.invalidateQueries({ queryKey }),
    });
  };
}
