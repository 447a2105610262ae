/**
 * Whether there is a window to show a card in. Extensions run in a process of their own, which goes on when the window
 * freezes, and for hours after a remote one has crashed or lost its network.
 */

import { commands, Disposable } from "vscode";

const PING_MS = 2000;
const MOST_UNANSWERED = 5;

export async function windowAnswers(): Promise<void> {
  await commands.executeCommand("setContext", "sayso.present", true);
}

/** Counts pings, not seconds, so that a computer that has slept is not taken for frozen. */
export function whenWindowFreezes(react: () => void): Disposable {
  let unanswered = 0;
  const timer = setInterval(() => {
    if (++unanswered > MOST_UNANSWERED) react();
    void windowAnswers().then(() => (unanswered = 0));
  }, PING_MS);
  return new Disposable(() => clearInterval(timer));
}
