/** Where the daemon's socket is. This must agree with sayso_api/locations.py. */

import { createHash } from "node:crypto";
import { existsSync, realpathSync } from "node:fs";
import { homedir, userInfo } from "node:os";
import { basename, dirname, join, resolve } from "node:path";

const LONGEST_SOCKET_PATH = 107;

export function socketPath(): string {
  const { SAYSO_HOME: home, XDG_STATE_HOME: xdg } = process.env;
  const state = home ? join(realPath(home), "state") : join(xdg?.trim() || join(homedir(), ".local/state"), "sayso");
  let runtime = join(home ? realPath(home) : state, "run");
  if (Buffer.byteLength(join(runtime, "saysod.sock")) > LONGEST_SOCKET_PATH) {
    runtime = `/tmp/sayso-${userInfo().uid}-${createHash("sha256").update(state).digest("hex").slice(0, 16)}`;
  }
  return join(realPath(runtime), "saysod.sock");
}

/** Resolves links as far as the path exists. */
export function realPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realPath(dirname(resolve(path))), basename(path));
}
