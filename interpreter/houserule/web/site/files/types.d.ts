// The types of `houserule.mjs`. The embedding guide says what each thing does.

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };
/** An entity's id. Null or nothing is the game master, and "" is whoever only watches. */
export type Seat = string | null;
export type GameEvent = { event: string; [field: string]: unknown };

export interface LoadOptions {
  /** Texts by their paths. Rules can reach only these and the bundled rulesets. */
  files?: Record<string, string>;
  addons?: string[];
  /** Paths among `files`. */
  presets?: string[];
  settings?: Record<string, Json>;
  limits?: Partial<Record<Limit, number>>;
}

export type Limit =
  | "file_size"
  | "ruleset_size"
  | "scenario_size"
  | "expression_depth"
  | "nested_blocks"
  | "nested_events"
  | "dice"
  | "sides"
  | "rerolls"
  | "number"
  | "text"
  | "list"
  | "steps"
  | "prompts"
  | "entities"
  | "passes"
  | "states"
  | "undo";

export interface StartOptions {
  seed?: number;
  dice?: "roll" | "ask";
  /** Leaves out all that is secret or private. */
  players?: boolean;
}

export interface TableOptions {
  seed?: number;
  /** In Node: the file that keeps the game, or has one to resume. */
  journal?: string;
  /** Resume even where changed rules lose something. */
  force?: boolean;
}

export interface OddsOptions {
  of?: string | string[];
  count?: string | string[];
  given?: string;
  set?: Record<string, Json>;
  /** Bundled names, or paths among `files`. */
  against?: string[];
  sweep?: string | string[];
  fractions?: boolean;
  sample?: number;
  seed?: number;
}

/** As `houserule odds --format json` prints it. */
export interface Odds {
  method: string;
  of: Record<string, Record<string, number | string>>;
  count: Record<string, number | string>;
  [key: string]: unknown;
}

export interface Ruleset {
  name: string;
  settings: Record<string, Json>;
  presets: string[];
  warnings: string[];
  schema(): Record<string, Json>;
  start(options?: StartOptions): Game;
  table(options?: TableOptions): Promise<Table>;
  /** `scenario` is a path among `files`, or the same data. */
  chances(scenario: string | Record<string, unknown>, options?: OddsOptions): Odds;
}

export interface Table {
  seed: number;
  command(line: string, seat?: Seat): { lines: string[]; players_lines: string[] };
  view(seat?: Seat): View;
  close(): void;
}

export interface Game extends Table {
  warnings: string[];
  send(event: GameEvent): Step;
  answer(choice?: Json, note?: string | null): Step;
  state(): { entities: Record<string, Record<string, Json>>; tracks: Record<string, Json> };
  blows(event: GameEvent): string[];
  choices(event: GameEvent, field: string): string[];
  undo(): null;
  save(): Record<string, Json>;
  resume(saved: Record<string, Json>, force?: boolean): { notes: string[]; prompt: Prompt | null };
}

export interface Step {
  outputs: Output[];
  lines: string[];
  players_lines: string[];
  prompt: Prompt | null;
  unused: (string | number)[][];
}

export interface Output {
  kind: "event" | "threshold" | "roll" | "change" | "prompt" | "answer" | "say" | "duration";
  rule: string | null;
  secret?: true;
  [field: string]: Json | undefined;
}

export interface Prompt {
  kind: "choice" | "value" | "roll";
  name: string;
  to: string | null;
  text: string;
  options: { name: string; text: string }[];
  default: Json;
  low: number | null;
  high: number | null;
  dice: string | null;
  secret: boolean;
}

export interface View {
  standing: string;
  cards: Card[];
  order: string[];
  actions: Action[];
  prompt: Prompt | null;
  waiting_for: string | null;
  transcript: string[];
  notes: string[];
}

export interface Card {
  id: string;
  name: string;
  side: string | null;
  state: "up" | "down" | "aside" | "out";
  acting: boolean;
  player: boolean;
  gauges: { label: string; value: number; full: number }[];
  details: { label: string; texts: string[] }[];
}

export interface Action {
  label: string;
  by: string | null;
  command: string;
  aim: string | null;
  targets: string[];
  most: number | null;
  asks: string[];
}

export interface Place {
  file: string | null;
  line: number | null;
  column: number | null;
  end_line: number | null;
  end_column: number | null;
}

export interface Diagnostic extends Place {
  severity: "error" | "warning";
  message: string;
  cure: string;
  fix: string | null;
  related: (Place & { message: string })[];
}

export class HouseruleError extends Error {
  /** That of the JSON-RPC error. */
  code: number;
  data: { text?: string; cure?: string; path?: (string | number)[]; rule?: string | null; diagnostics?: Diagnostic[] };
}

/** `rules` is a bundled ruleset's name, or a path among `files`. Python starts at the first call. */
export function load(rules: string, options?: LoadOptions): Promise<Ruleset>;

/** Loads the rules and starts a game, in one. */
export function start(rules: string, options?: LoadOptions & StartOptions): Promise<Game>;
