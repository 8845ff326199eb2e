import { useEveryKind } from "@gridsmith/io/rules";

// The page starts with only the rules and readers that its first problem needs: see vite-plugins.js.
useEveryKind();
