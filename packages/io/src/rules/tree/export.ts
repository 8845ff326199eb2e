export { write } from "../forest/export.ts";
