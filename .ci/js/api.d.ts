// Written by `python -m houserule.web.typescript`.
declare namespace Api {
  interface Addition {
    text: string;
    extends: Array<string>;
  }
  interface Checked {
    rules: string;
    problems: Array<Problem>;
    layers: Array<LayerFiles>;
  }
  interface Contents {
    items: Array<Item>;
    starts: Array<StartingPoint>;
  }
  interface Description {
    code: string;
    paragraphs: Array<string>;
  }
  interface Draft {
    rules: string;
    unsaved: { [key: string]: string };
  }
  interface Edit {
    name: string;
    text: string | null;
    stamp: string | null;
    time: number;
    tab: string;
    seen: { [key: string]: number };
  }
  interface Failure {
    failed: true;
    kind: string;
    problems: Array<Problem>;
  }
  interface Hover {
    start: number;
    end: number;
    said: Description;
  }
  interface ImportedTable {
    text: string;
    problems: Array<Problem>;
  }
  interface Item {
    key: string;
    kind: string;
    name: string;
    of: string | null;
    head: string;
    doc: string;
    ruleset: string;
    is_own: boolean;
    is_changeable: boolean;
    file: string;
    at: number;
  }
  interface LayerFiles {
    name: string;
    files: Array<string>;
  }
  interface Look {
    folder: Survey;
    edits: Array<Edit>;
    changed: { [key: string]: Opened };
    unreadable: { [key: string]: Array<Problem> };
  }
  interface Offer {
    text: string;
    kind: "Class" | "Constant" | "Enum" | "EnumMember" | "Event" | "Field" | "Function" | "Keyword" | "Method" | "Module" | "Reference" | "Struct" | "TypeParameter" | "Value" | "Variable";
    detail: string;
    doc: string;
  }
  interface Offers {
    start: number;
    offers: Array<Offer>;
  }
  interface Opened {
    text: string;
    stamp: string | null;
  }
  interface Problem {
    severity: "error" | "warning";
    message: string;
    cure: string;
    place: string | null;
    in: string | null;
    from: number;
    to: number;
    fix: string | null;
    related: Array<string>;
  }
  interface Routes {
    "assistance/complete": [{ draft: Draft; name: string; before: string; after: string; }, Offers];
    "assistance/hover": [{ draft: Draft; name: string; before: string; after: string; }, Hover | null];
    "contents/change": [{ draft: Draft; script: ScenarioText | null; key: string; }, Addition];
    "contents/listing": [{ draft: Draft; script: ScenarioText | null; }, Contents];
    "files/delete": [{ name: string; }, null];
    "files/earlier": [{  }, Array<Edit>];
    "files/keep": [{ edit: Edit; }, null];
    "files/look": [{ stamps: { [key: string]: string | null }; }, Look];
    "files/move": [{ name: string; to: string; only_edit?: boolean; }, string];
    "files/read": [{ name: string; data: string; }, string];
    "files/save": [{ name: string; }, { [key: string]: string | null }];
    "files/set_aside": [{ name: string; text: string; }, null];
    "files/start": [{  }, Start];
    "files/supply": [{ name: string; data: string; texts: { [key: string]: string }; }, string | null];
    "manual/page": [{ name: string; }, string];
    "writing/check": [{ draft: Draft; }, Checked];
    "writing/colours": [{ text: string; }, Array<[number, number, string]>];
    "writing/table": [{ text: string; data?: string; name?: string; }, ImportedTable];
  }
  interface ScenarioText {
    text: string;
    name?: string | null;
  }
  interface Start {
    folder: string;
    key: string;
    rules: string | null;
    file: string | null;
    bundled: Array<string>;
    gallery: Array<string>;
    example: string;
  }
  interface StartingPoint {
    name: string;
    title: string;
    doc: string;
    whole: string;
    lines: string;
    fits: boolean;
  }
  interface Survey {
    files: Array<string>;
    rulesets: Array<string>;
    revision: string;
  }
}
