/** The Sayso view in the side bar. It is sent the whole screen whenever anything changes. */

import { commands, EventEmitter, Uri, type Webview, type WebviewView, window } from "vscode";
import type { Disposable, WebviewViewProvider } from "vscode";

import type { Gesture, Screen } from "./screen";
import { counted } from "./text";

const VIEW = "sayso.conversation";

export class Panel implements WebviewViewProvider {
  private view?: WebviewView;
  private isLoaded = false;
  private invitation?: { draft?: string };
  private readonly changed = new EventEmitter<void>();
  private readonly gestured = new EventEmitter<Gesture>();
  readonly onChange = this.changed.event;
  readonly onGesture = this.gestured.event;

  constructor(private readonly files: Uri) {}

  get isVisible(): boolean {
    return !!this.view?.visible;
  }

  register(): Disposable {
    return window.registerWebviewViewProvider(VIEW, this, { webviewOptions: { retainContextWhenHidden: true } });
  }

  resolveWebviewView(view: WebviewView): void {
    this.view = view;
    view.webview.options = { enableScripts: true, localResourceRoots: [this.files] };
    view.webview.html = this.page(view.webview);
    view.webview.onDidReceiveMessage((gesture: Gesture) => {
      if (gesture.did === "load") {
        this.isLoaded = true;
        this.changed.fire();
      } else this.gestured.fire(gesture);
    });
    view.onDidChangeVisibility(() => this.changed.fire());
    view.onDidDispose(() => {
      [this.view, this.isLoaded] = [undefined, false];
      this.changed.fire();
    });
  }

  /** Opens the view, with the cursor where requests are typed. */
  async invite(draft?: string): Promise<void> {
    await commands.executeCommand(`${VIEW}.focus`);
    this.invitation = { draft };
    this.changed.fire();
  }

  show(screen: Screen): void {
    if (!this.view || !this.isLoaded) return;
    const waiting = screen.cards.length;
    this.view.badge = { value: waiting, tooltip: `${counted(waiting, "card")} waiting` };
    void this.view.webview.postMessage({ ...screen, invitation: this.invitation } satisfies Screen);
    this.invitation = undefined;
  }

  private page(webview: Webview): string {
    const own = webview.cspSource;
    const file = (name: string) => webview.asWebviewUri(Uri.joinPath(this.files, name)).toString();
    return `<!doctype html>
      <html lang="en">
        <meta charset="utf-8">
        <meta http-equiv="Content-Security-Policy"
          content="default-src 'none'; script-src ${own}; style-src ${own}; font-src ${own}; img-src data:">
        <link rel="stylesheet" href="${file("view.css")}">
        <body><script src="${file("view.js")}"></script></body>
      </html>`;
  }
}
