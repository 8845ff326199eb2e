export { parseVersion1 } from "./parse.ts";
export { formatJsonSchema } from "./schema.ts";
