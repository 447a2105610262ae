/** What shows outside the view: the status bar item, and a notification while cards wait unseen. */

import { ProgressLocation, StatusBarAlignment, ThemeColor, window } from "vscode";

import type { CardView, Screen } from "./screen";
import { counted, inert, shortened } from "./text";

const LONGEST_SUMMARY = 120;

export class Notices {
  private readonly item = window.createStatusBarItem("sayso.status", StatusBarAlignment.Right);
  private notified = "";
  private withdraw?: () => void;

  constructor() {
    this.item.name = "Sayso";
    this.item.command = "sayso.ask";
    this.item.show();
  }

  show(screen: Screen, isViewVisible: boolean): void {
    [this.item.text, this.item.tooltip] = status(screen);
    this.item.backgroundColor = screen.cards.length ? new ThemeColor("statusBarItem.warningBackground") : undefined;
    this.notify(isViewVisible ? [] : screen.cards);
  }

  dispose(): void {
    this.item.dispose();
    this.withdraw?.();
  }

  /** Only a notification of progress can be taken back when another client answers. It offers no yes to an unseen card. */
  private notify(cards: CardView[]): void {
    const ids = cards.map(({ id }) => id).join();
    if (ids === this.notified) return;
    this.notified = ids;
    this.withdraw?.();
    if (!cards[0]) return;
    const what = cards.length > 1 ? counted(cards.length, "card") : shortened(cards[0].summary, LONGEST_SUMMARY);
    void window.withProgress(
      {
        location: ProgressLocation.Notification,
        title: `Sayso asks you to [review](command:sayso.ask): ${inert(what)}`,
      },
      () => new Promise<void>((resolve) => (this.withdraw = resolve)),
    );
  }
}

function status({ cards, trouble, turns }: Screen): [text: string, tooltip: string] {
  if (cards.length) return [`$(bell-dot) Sayso: ${cards.length} waiting`, `Review ${counted(cards.length, "card")}`];
  if (trouble) return [`$(debug-disconnect) Sayso: ${trouble.brief}`, trouble.advice];
  if (turns.some((turn) => turn.activity)) return ["$(loading~spin) Sayso: working", "Show the conversation"];
  return ["$(check) Sayso", "Connected to the daemon, with no cards waiting"];
}
