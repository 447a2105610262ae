/** Makes any text safe to show. All that came from a file, a model or the daemon passes through here. */

import { isUtf8 } from "node:buffer";
import { homedir } from "node:os";

// Controls and invisible formatting, bidi overrides among it. Emoji and several scripts are spelt with the joiners.
const HIDDEN = /(?!\u200c|\u200d)[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
const BEYOND_ASCII = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[\x80-\xff]/g;
const ESCAPES: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };

export function oneLine(text: string): string {
  return text.replace(HIDDEN, (hidden) => ESCAPES[hidden] ?? `\\u${hex(hidden.codePointAt(0) ?? 0, 4)}`);
}

/** Keeps line breaks and tabs. */
export function lines(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(/[^\n\t]+/g, oneLine);
}

/** Bytes that are not UTF-8 are spelt out, so that two names never look the same. */
export function fileName(raw: Uint8Array): string {
  const decoded = Buffer.from(raw)
    .toString("latin1")
    .replace(BEYOND_ASCII, (run) => {
      const bytes = Buffer.from(run, "latin1");
      return isUtf8(bytes) ? bytes.toString() : [...bytes].map((byte) => `\\x${hex(byte, 2)}`).join("");
    });
  const name = oneLine(decoded);
  return name === name.trim() ? name : `"${name}"`;
}

/** An absolute path, with ~ for the home folder. */
export function shortPath(raw: Uint8Array): string {
  const path = fileName(raw);
  return path.startsWith(`${homedir()}/`) ? `~${path.slice(homedir().length)}` : path;
}

/** For notifications, which make a link of [text](target), and for lists, which make an icon of $(name). */
export function inert(text: string): string {
  return text.replace(/(?<=[\]$])\(/g, "\u200b(");
}

export function shortened(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

function hex(value: number, digits: number): string {
  return value.toString(16).padStart(digits, "0");
}
