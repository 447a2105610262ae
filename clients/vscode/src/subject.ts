/** What the next request is about: a folder, and perhaps a selection. */

import { basename, dirname, relative } from "node:path";

import { EventEmitter, type TextEditor, type Uri, window, workspace } from "vscode";

import { inert, oneLine, shortPath } from "./text";

const LONGEST_SELECTION = 4000;

export interface Selection {
  label: string;
  text: string;
}

export class Subject {
  selection?: Selection;
  private chosen?: string;
  private readonly changed = new EventEmitter<void>();
  readonly onChange = this.changed.event;

  /** Empty for the daemon's default workspace. */
  get folder(): string {
    return this.chosen ?? openFolders()[0] ?? "";
  }

  takeFolder(path: string | undefined): void {
    [this.chosen, this.selection] = [path, undefined];
    this.changed.fire();
  }

  /** Returns the start of a request that names the files, so that the user sees all that the planner will. */
  takeFiles(first: Uri, all: Uri[]): string {
    const folder = workspace.getWorkspaceFolder(first)?.uri.fsPath ?? dirname(first.fsPath);
    const names = all.map((uri) => relative(folder, uri.fsPath));
    const unquotable = names.find((name) => /["“”]/.test(name) || oneLine(name) !== name);
    if (unquotable) {
      throw new Error(`The name ${oneLine(unquotable)} cannot be quoted in a request. Describe the file instead.`);
    }
    this.takeFolder(folder);
    return `${new Intl.ListFormat("en-GB").format(names.map((name) => `"${name}"`))}: `;
  }

  takeSelection({ document, selection }: TextEditor): void {
    const text = document.getText(selection);
    if (!text.trim()) throw new Error("Select some text first.");
    if (text.length > LONGEST_SELECTION) {
      throw new Error(
        `The selection has ${text.length.toLocaleString("en")} characters, and the limit is ` +
          `${LONGEST_SELECTION.toLocaleString("en")}. Select less, or ask about the file.`,
      );
    }
    const [first, last] = [selection.start.line + 1, selection.end.line + Math.sign(selection.end.character)];
    const label = `${oneLine(basename(document.fileName))}:${first}${last > first ? `-${last}` : ""}`;
    this.selection = { label, text };
    this.changed.fire();
  }

  dropSelection(): void {
    this.selection = undefined;
    this.changed.fire();
  }

  async chooseFolder(): Promise<void> {
    const open = openFolders().map((path) => ({
      label: inert(oneLine(basename(path))),
      description: inert(shortPath(Buffer.from(path))),
      path,
    }));
    const title = "The folder that Sayso works in";
    const picked = await window.showQuickPick([...open, { label: "Another folder...", path: undefined }], { title });
    if (!picked) return;
    const browse = () => window.showOpenDialog({ title, canSelectFiles: false, canSelectFolders: true });
    const path = picked.path ?? (await browse())?.[0]?.fsPath;
    if (path) this.takeFolder(path);
  }
}

/**
 * A selection is data. It goes round the planner, in a ready plan whose one step calls the model without verbs, so that
 * nothing in it can add a step.
 */
export function planToAsk(question: string, selection: Selection): string {
  return JSON.stringify([{ verb: "answer", question: `Text:\n"""\n${selection.text}\n"""\n\n${question}` }]);
}

function openFolders(): string[] {
  return (workspace.workspaceFolders ?? []).filter(({ uri }) => uri.scheme === "file").map(({ uri }) => uri.fsPath);
}
