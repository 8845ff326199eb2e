import { useEveryKind } from "@gridsmith/io/rules";

// The page starts with only the kind of rule that its first problem needs: see vite-plugins.js.
useEveryKind();
