/** Keeps the stream of cards open for as long as there is a window to show them in. */

import { execFile, type ExecFileException } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

import { Code } from "@connectrpc/connect";
import { EventEmitter, workspace } from "vscode";

import type { WatchApprovalsResponse } from "#api/approvals";
import { approvals, CLIENT, codeOf, daemon, explain, isGone, PROMPTLY } from "./api";
import { whenWindowFreezes, windowAnswers } from "./presence";
import type { Trouble } from "./screen";
import { lines, oneLine } from "./text";

const RETRY_MS = 1000;
const RETRIES_AFTER_STARTING = 10;

const CONNECTING: Trouble = { brief: "connecting", advice: "Connecting to the daemon…" };
const STARTING: Trouble = { brief: "starting", advice: "Starting the daemon…" };
const ABSENT: Trouble = {
  brief: "not running",
  advice: "The daemon is not running. It starts when you ask for something.",
  remedy: "start",
};
const LOST: Trouble = {
  brief: "disconnected",
  advice: "The daemon went away, and any open card counted as a no. Sayso reconnects as soon as it is back.",
  remedy: "start",
};

export class Connection {
  isOpen = false;
  private found: Trouble | undefined = CONNECTING;
  private starting = 0;
  private readonly disposed = new AbortController();
  private readonly changed = new EventEmitter<void>();
  private readonly heard = new EventEmitter<WatchApprovalsResponse["event"]>();
  readonly onChange = this.changed.event;
  readonly onEvent = this.heard.event;

  constructor(private readonly version: string) {
    void this.keepWatching();
  }

  get trouble(): Trouble | undefined {
    return this.starting ? STARTING : this.found;
  }

  /** Returns once this window is an approver. A daemon that is not running is started. */
  async open(): Promise<void> {
    if (this.isOpen)
      await daemon.getStatus({}, PROMPTLY); // A task has no deadline that would tell a frozen daemon.
    else await this.launch("start");
  }

  async restart(): Promise<void> {
    await this.launch("stop", "start");
  }

  dispose(): void {
    this.disposed.abort();
  }

  private async launch(...orders: ("stop" | "start")[]): Promise<void> {
    this.starting++;
    this.changed.fire();
    try {
      for (const order of orders) await runProgram("daemon", order);
      for (let retries = 0; !this.isOpen; retries++) {
        if (retries === RETRIES_AFTER_STARTING) throw new Error(this.whyNotOpen());
        await sleep(RETRY_MS);
      }
    } finally {
      this.starting--;
      this.changed.fire();
    }
  }

  private whyNotOpen(): string {
    return this.found && this.found.remedy !== "start"
      ? this.found.advice
      : "The daemon has started, but the editor cannot find it. Give both the same SAYSO_HOME.";
  }

  private async keepWatching(): Promise<void> {
    while (!this.disposed.signal.aborted) {
      await windowAnswers();
      const error = await this.watch().catch((error: unknown) => error);
      const found = this.diagnose(error);
      if (this.isOpen || found.advice !== this.found?.advice) this.become(false, found);
      await sleep(RETRY_MS);
    }
  }

  private async watch(): Promise<void> {
    const { version } = await daemon.getStatus({}, PROMPTLY);
    const frozen = new AbortController();
    const pings = whenWindowFreezes(() => frozen.abort());
    try {
      const signal = AbortSignal.any([frozen.signal, this.disposed.signal]);
      for await (const { event } of approvals.watchApprovals({ client: CLIENT }, { signal })) {
        if (event.case === "ready") this.become(true, this.mismatch(version));
        else this.heard.fire(event);
      }
    } catch (error) {
      if (!frozen.signal.aborted) throw error;
    } finally {
      pings.dispose();
    }
  }

  private diagnose(error: unknown): Trouble {
    if (!error || codeOf(error) === Code.ResourceExhausted) return CONNECTING;
    if (isGone(error)) return this.isOpen || this.found === LOST ? LOST : ABSENT;
    if (codeOf(error) === Code.Unimplemented) {
      return { brief: "other version", advice: explain(error), remedy: "restart" };
    }
    return { brief: "not connected", advice: explain(error) };
  }

  /** The API only ever grows, so the two go on working together. */
  private mismatch(version: string): Trouble | undefined {
    if (version === this.version) return undefined;
    return {
      brief: "other version",
      advice:
        `The daemon is version ${oneLine(version)} and this extension is ${this.version}. If you have just upgraded ` +
        "Sayso, restart the daemon. Otherwise install the extension that came with it.",
      remedy: "restart",
    };
  }

  private become(isOpen: boolean, found: Trouble | undefined): void {
    [this.isOpen, this.found] = [isOpen, found];
    this.changed.fire();
  }
}

async function runProgram(...words: string[]): Promise<void> {
  const program = workspace.getConfiguration("sayso").get("program", "sayso");
  try {
    await promisify(execFile)(program, words);
  } catch (error) {
    const { code, stdout, stderr, message } = error as ExecFileException;
    throw new Error(
      code === "ENOENT"
        ? `The program "${program}" was not found. Install Sayso, or give its full path in the setting sayso.program.`
        : lines(stderr || stdout || message).trim(),
      { cause: error },
    );
  }
}
