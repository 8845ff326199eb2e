import { useKinds } from "./checking.ts";
import * as listed from "./kinds.ts";

export const useEveryKind = (): void => useKinds(listed);
