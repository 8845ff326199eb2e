export { building } from "../edges/building.ts";
