export { nodeOf } from "../../solver/index.ts";
