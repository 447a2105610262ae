/** Typed gRPC clients on the daemon's socket, and their errors in words. */

import { statSync } from "node:fs";
import { connect, type Socket } from "node:net";
import { userInfo } from "node:os";
import { dirname } from "node:path";

import { Code, ConnectError, createClient } from "@connectrpc/connect";
import { createGrpcTransport } from "@connectrpc/connect-node";

import { ApprovalService } from "#api/approvals";
import { DaemonService } from "#api/daemon";
import { TaskService } from "#api/tasks";
import { socketPath } from "./locations";
import { lines } from "./text";

/** For the ledger and for other clients. */
export const CLIENT = "VS Code";
export const PROMPTLY = { timeoutMs: 15_000 };

const transport = createGrpcTransport({ baseUrl: "http://localhost", nodeOptions: { createConnection: openSocket } });

export const approvals = createClient(ApprovalService, transport);
export const daemon = createClient(DaemonService, transport);
export const tasks = createClient(TaskService, transport);

export function codeOf(error: unknown): Code {
  return ConnectError.from(error).code;
}

export function isGone(error: unknown): boolean {
  return [Code.Unavailable, Code.Canceled, Code.Aborted, Code.Internal].includes(codeOf(error));
}

export function explain(error: unknown): string {
  if (isGone(error)) return "The daemon went away. `sayso log` shows how far it got.";
  switch (codeOf(error)) {
    case Code.DeadlineExceeded:
      return "The daemon is running but does not answer. End the saysod process, then start it again.";
    case Code.Unimplemented:
      return (
        "The daemon is of another version than this extension. If you have just upgraded Sayso, restart the daemon. " +
        "Otherwise install the extension that came with it."
      );
    default:
      return lines(ConnectError.from(error).rawMessage);
  }
}

function openSocket(): Socket {
  const path = socketPath();
  const owner = statSync(dirname(path), { throwIfNoEntry: false })?.uid;
  if (owner !== undefined && owner !== userInfo().uid) {
    throw new ConnectError(
      `The socket folder ${dirname(path)} belongs to another user, so Sayso will not connect there. ` +
        "Have it removed, or set SAYSO_HOME to a folder of your own.",
      Code.PermissionDenied,
    );
  }
  return connect(path);
}
