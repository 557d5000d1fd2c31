import type { Interface, Key } from "node:readline";
import { width } from "../../terminal/index.ts";

/** With TERM=dumb, Node's editor takes every key for text. This makes Backspace and Ctrl-U erase. */
export function eraseByHand(
  editor: Interface,
  keys: NodeJS.ReadableStream,
  screen: NodeJS.WritableStream,
): void {
  keys.on("keypress", (text: string, { name, ctrl }: Key) => {
    if (name !== "backspace" && !(ctrl && name === "u")) return;
    const typed = editor.line.slice(0, -text.length);
    const line = name === "backspace" ? typed.replace(/.$/su, "") : "";
    Object.assign(editor, { line, cursor: line.length });
    screen.write("\b \b".repeat(width(typed.slice(line.length))));
  });
}
