export { type Mode, Toplevel } from "./toplevel.ts";
