/** The entry point, with the commands that package.json declares. */

import { commands, type ExtensionContext, type Uri, window } from "vscode";

import { reporting, Sayso } from "./sayso";

export function activate(context: ExtensionContext): void {
  const { version } = context.extension.packageJSON as { version: string };
  const sayso = new Sayso(version, context.extensionUri);
  const { connection, conversation, panel, subject } = sayso;

  /** A context menu passes what was clicked, and the explorer's also all that is selected. */
  const actions: Record<string, (clicked?: Uri, selected?: unknown) => Promise<void>> = {
    ask: () => panel.invite(),
    askAboutFolder: (folder) => {
      subject.takeFolder(folder?.fsPath);
      return panel.invite();
    },
    askAboutFile: (file = window.activeTextEditor?.document.uri, selected) => {
      if (file?.scheme !== "file") throw new Error("Open a file that is on the disk first.");
      return panel.invite(
        subject.takeFiles(file, Array.isArray(selected) && selected.length ? (selected as Uri[]) : [file]),
      );
    },
    askAboutSelection: () => {
      if (!window.activeTextEditor) throw new Error("Select some text first.");
      subject.takeSelection(window.activeTextEditor);
      return panel.invite("");
    },
    newConversation: () => {
      conversation.clear();
      subject.takeFolder(undefined);
      return panel.invite("");
    },
    undo: () => sayso.chooseTaskToUndo(),
    start: () => connection.open(),
    restart: () => connection.restart(),
  };

  context.subscriptions.push(
    sayso,
    ...Object.entries(actions).map(([name, action]) =>
      commands.registerCommand(`sayso.${name}`, (clicked?: Uri, selected?: unknown) =>
        reporting(() => action(clicked, selected)),
      ),
    ),
  );
}
