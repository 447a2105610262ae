/** What the extension and its view tell each other. Every string of a Screen is plain text, ready to show. */

export interface Screen {
  trouble?: Trouble;
  folder: { name: string; path: string };
  selection?: string;
  /** Sent once, to put the cursor in the box. A draft replaces what is typed there. */
  invitation?: { draft?: string };
  turns: TurnView[];
  cards: CardView[];
}

export interface Trouble {
  brief: string;
  advice: string;
  remedy?: "start" | "restart";
}

export interface TurnView {
  key: number;
  request: string;
  about: string;
  steps: string[];
  /** Set while the task runs. */
  activity?: string;
  isWaiting?: boolean;
  text: string;
  ending?: "done" | "question" | "failed" | "declined";
  /** Who had a hand in it, and whether text left the machine. */
  badges?: string[];
  warning?: string;
  undoable: boolean;
}

export type CardView = CardBody & {
  id: string;
  /** Among the waiting cards. */
  position: number;
  summary: string;
  /** Where the conversation does not show them already. */
  origin?: { request: string; folder: string };
  expires: string;
  irreversible: boolean;
  warning?: string;
  problem?: string;
};

export type CardBody =
  | PlanView
  | { kind: "command"; command: string }
  | { kind: "action"; details: { label: string; text: string }[]; picture?: string }
  | { kind: "question"; question: string; fields: FieldView[] }
  | { kind: "unknown" };

export interface PlanView {
  kind: "plan";
  steps: string[];
  notes: string[];
  output: string;
  items: ItemView[];
  unlisted: number;
  groups: string[];
  diffs: number;
}

export interface ItemView {
  index: number;
  word: string;
  icon: string;
  tone: "added" | "changed" | "removed";
  path: string;
  destination?: string;
  detail: string;
  opens?: "diff" | "file";
}

export interface FieldView {
  name: string;
  title: string;
  description: string;
  control: "text" | "number" | "integer" | "tick" | "one" | "some";
  choices: { value: string; label: string }[];
  required: boolean;
  initial: string;
}

export type Verdict =
  | { answer: "approve"; values?: Record<string, string> }
  | { answer: "approveWithEffects" }
  | { answer: "drop"; dropped: number[] }
  | { answer: "deny" };

export type Gesture =
  | { did: "load" | "stop" | "start" | "restart" | "chooseFolder" | "dropSelection" }
  | { did: "ask"; text: string }
  | { did: "undo"; turn: number }
  | { did: "answer"; card: string; verdict: Verdict }
  | { did: "review"; card: string; index: number }
  | { did: "reviewAll" | "showMore"; card: string };
