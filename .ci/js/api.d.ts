// Written by `python -m houserule.web.typescript`.
declare namespace Api {
  interface Addition {
    text: string;
    extends: Array<string>;
  }
  interface Aim {
    field: string;
    most: number | null;
    targets: Array<string>;
    picked: Array<string>;
  }
  interface ArchivePart {
    data: string;
    more: string | null;
    passed: Array<string>;
  }
  interface Asking {
    of?: Array<string>;
    given?: string;
    sweeps?: Array<string>;
    against?: Array<string> | null;
    unscripted?: boolean;
    reasons?: boolean;
    best?: boolean;
  }
  interface Button {
    label: string;
    event: string;
    filled: { [key: string]: unknown };
    by: string | null;
    aim: Aim | null;
    blows: Array<string>;
    controls: Array<Control>;
  }
  interface Card {
    id: string;
    name: string;
    side: string | null;
    state: "up" | "down" | "aside" | "out";
    acting: boolean;
    player: boolean;
    gauges: Array<Gauge>;
    details: Array<Detail>;
  }
  interface CharacterSheet {
    asks: Array<string>;
    follows: Array<string>;
    passing: Array<string>;
    starts: { [key: string]: unknown };
    hints: { [key: string]: string };
  }
  interface Checked {
    rules: string;
    problems: Array<Problem>;
    layers: Array<LayerFiles>;
    book: string | null;
  }
  interface Choice {
    value: string;
    label: string;
  }
  interface Contents {
    items: Array<Item>;
    starts: Array<StartingPoint>;
  }
  interface Control {
    name: string;
    label: string;
    kind: "number" | "text" | "flag" | "dice" | "choice" | "entity" | "record" | "list";
    doc: string;
    needed: boolean;
    main: boolean;
    usual: string;
    choices: Array<Choice>;
    fields: Array<Control>;
    item: Control | null;
    record: string;
  }
  interface Description {
    code: string;
    paragraphs: Array<string>;
  }
  interface Detail {
    label: string;
    look: "badge" | "fact" | "names" | "list";
    texts: Array<string>;
    brief: string;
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
  interface Entrant {
    id: string;
    preset: string;
    entity: string;
    usual: { [key: string]: unknown };
    kept: { [key: string]: unknown };
    mistakes: Array<Mistake>;
    unknown: Array<Unknown>;
  }
  interface EventForm {
    name: string;
    controls: Array<Control>;
  }
  interface EventKind {
    doc: string;
    fields: Array<Control>;
    some: { [key: string]: unknown };
  }
  interface EventName {
    name: string;
    label: string;
    doc: string;
    bare: boolean;
  }
  interface Example {
    name: string;
    title: string;
    text: string;
  }
  interface Failure {
    failed: true;
    kind: string;
    problems: Array<Problem>;
  }
  interface Figures {
    stage: "sharpening" | "searching" | "reaching" | "done" | "failed";
    title: string;
    bases: Array<string>;
    against: Array<string>;
    remarks: Array<Remark>;
    share: number;
    headline: string;
    html: string;
    style: string;
    has_reasons: boolean;
    has_goal: boolean;
    plans: { [key: string]: Array<{ [key: string]: unknown }> };
  }
  interface Fitting {
    name: string | null;
    examples: Array<Example>;
  }
  interface Gain {
    level: number;
    gain: number;
    margin: number;
    words: string;
  }
  interface GameView {
    standing: string;
    cards: Array<Card>;
    order: Array<string>;
    episodes: Array<Array<Line>>;
    prompt: Waiting | null;
    waiting_for: string | null;
    actions: Array<Button>;
    passes: string | null;
    screen: Screen | null;
    coming: string | null;
  }
  interface Gauge {
    label: string;
    value: number;
    full: number;
    look: "bar" | "marks";
  }
  interface HandoutPage {
    name: string;
    html: string;
    is_variant: boolean;
    has_game: boolean;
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
  interface Invitation {
    id: string;
    name: string;
    link: string;
    code: string;
  }
  interface Invitations {
    window: string;
    seats: Array<Invitation> | null;
  }
  interface Item {
    key: string;
    kind: string;
    name: string;
    also: string;
    head: string;
    doc: string;
    where: string;
    is_own: boolean;
    is_inner: boolean;
    is_changeable: boolean;
    file: string;
    at: number;
  }
  interface KeptGame {
    journal: string;
    when: number;
    rules: string;
    last: string;
  }
  interface LayerFiles {
    name: string;
    files: Array<string>;
  }
  interface Line {
    text: string;
    style: "title" | "heading" | "roll" | "change" | "say" | "prompt" | "answer" | "refused" | "why";
  }
  interface Look {
    folder: Survey;
    edits: Array<Edit>;
    changed: { [key: string]: Opened };
    unreadable: { [key: string]: Array<Problem> };
  }
  interface Mistake {
    path: Array<string | number>;
    message: string;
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
  interface OnShow {
    rules: string | null;
    encounter: string | null;
    asking: unknown;
  }
  interface Opened {
    text: string;
    stamp: string | null;
  }
  interface Palette {
    player: string | null;
    side: string | null;
    steps: Array<string>;
    choices: Array<string>;
    entities: { [key: string]: Array<Control> };
    events: { [key: string]: EventKind };
    settings: Array<Control>;
    prompts: Array<Control>;
    controls: { [key: string]: Control };
    presets: Array<ReadyMade>;
    newcomer: ReadyMade;
    families: { [key: string]: Array<string> };
    addons: Array<string>;
    editions: { [key: string]: string };
    file: string;
    sheet: CharacterSheet | null;
    records: { [key: string]: Control };
  }
  interface Party {
    file: string;
    heroes: { [key: string]: string };
  }
  interface Pasted {
    key: string;
    name: string;
    fields: { [key: string]: unknown };
    left_out: Array<string>;
    not_understood: Array<string>;
    yaml: string;
  }
  interface Pick {
    name: string;
    text: string;
    effect: string;
  }
  interface PlanChoice {
    choice: string;
    offers: Array<PlanOption>;
    stand_alone: boolean;
  }
  interface PlanOption {
    option: string;
    words: string | null;
  }
  interface Planning {
    situations: { [key: string]: string };
    choices: { [key: string]: Array<PlanChoice> };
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
    extends: string | null;
  }
  interface Question {
    draft: Draft;
    script: ScenarioText;
    asking?: Asking;
    revision?: string;
  }
  interface ReadyMade {
    key: string;
    is_player: boolean;
    facts: { [key: string]: unknown };
    is_pasted: boolean;
  }
  interface Reasons {
    episodes: Array<Array<Line>>;
    refusal: Array<Line>;
  }
  interface Refusal {
    message: string;
    path: Array<string | number>;
    waits: boolean;
  }
  interface Remark {
    problem: Problem;
    which: Sought | null;
  }
  interface Routes {
    "archives/add": [{ data: string; begun: string | null; }, string];
    "archives/changed": [{  }, number | null];
    "archives/follow": [{ link: string; shown: OnShow | null; }, Unpacked];
    "archives/more": [{ key: string; }, ArchivePart];
    "archives/pack": [{ unsaved: { [key: string]: string }; shown: OnShow; }, ArchivePart];
    "archives/share": [{ draft: Draft; script: ScenarioText | null; asking: unknown; }, Shared];
    "archives/unpack": [{ begun: string | null; title: string; }, Unpacked];
    "assistance/complete": [{ draft: Draft; name: string; before: string; after: string; }, Offers];
    "assistance/hover": [{ draft: Draft; name: string; before: string; after: string; }, Hover | null];
    "contents/change": [{ draft: Draft; script: ScenarioText | null; key: string; file: string; }, Addition];
    "contents/listing": [{ draft: Draft; script: ScenarioText | null; }, Contents];
    "contents/write": [{ draft: Draft; script: ScenarioText | null; kind: string; name: string; file: string; }, Addition];
    "encounter/fitting": [{ draft: Draft; last: string | null; tried: Array<string>; }, Fitting];
    "encounter/listing": [{ revision: string; }, Array<string>];
    "encounter/members": [{ draft: Draft; script: ScenarioText; }, Array<Entrant>];
    "encounter/palette": [{ draft: Draft; script: ScenarioText; }, Palette];
    "encounter/parties": [{ draft: Draft; script: ScenarioText; }, Array<Party>];
    "encounter/planning": [{ draft: Draft; script: ScenarioText; }, Planning];
    "encounter/stat_blocks": [{ draft: Draft; script: ScenarioText; text: string; data: string; name: string; }, Understood];
    "files/delete": [{ name: string; }, null];
    "files/earlier": [{  }, Array<Edit>];
    "files/keep": [{ edit: Edit; }, null];
    "files/look": [{ stamps: { [key: string]: string | null }; }, Look];
    "files/move": [{ name: string; to: string; only_edit?: boolean; }, string];
    "files/read": [{ name: string; data: string; }, string];
    "files/save": [{ name: string; edit?: Edit | null; }, { [key: string]: string }];
    "files/set_aside": [{ name: string; text: string; }, null];
    "files/start": [{  }, Start];
    "files/supply": [{ name: string; data: string; texts: { [key: string]: string }; }, string | null];
    "handout/page": [{ draft: Draft; changes: boolean; script?: ScenarioText | null; of_game?: boolean; }, HandoutPage];
    "manual/page": [{ name: string; }, string];
    "odds/balance": [{ draft: Draft; revision?: string; }, Weighed];
    "odds/column": [{ question: Question; column: number; }, string | null];
    "odds/fight": [{ question: Question; which: Sought; }, Told];
    "odds/report": [{ question: Question; }, string];
    "odds/share": [{ question: Question; done: string; }, number | null];
    "odds/stop": [{  }, null];
    "odds/work": [{ question: Question; }, Figures];
    "seats/links": [{  }, Invitations];
    "seats/renew": [{ id: string; }, Invitations];
    "table/add": [{ filled: { [key: string]: unknown }; seen?: string | null; }, TableState];
    "table/answer": [{ choice?: string | null; note?: string; roll_rest?: boolean; seen?: string | null; }, TableState];
    "table/auto": [{ seen?: string | null; }, TableState];
    "table/begin": [{ draft: Draft; journal: string; dice: "ask" | "roll" | "players"; cast?: ScenarioText | null; addons?: Array<string> | null; party?: string; }, TableState];
    "table/behind": [{ draft: Draft; }, boolean];
    "table/bring": [{ fields: { [key: string]: unknown }; seen?: string | null; }, TableState];
    "table/card": [{ id: string; }, Sheet];
    "table/dice": [{ dice: "ask" | "roll" | "players"; seen?: string | null; }, TableState];
    "table/end": [{ seen?: string | null; }, TableState];
    "table/form": [{ name: string; filled: { [key: string]: unknown }; }, EventForm];
    "table/newcomer": [{  }, Array<Control>];
    "table/play_others": [{ played: boolean; seen?: string | null; }, TableState];
    "table/players": [{  }, TableState];
    "table/resume": [{ draft: Draft; journal: string; force?: boolean; }, TableState];
    "table/roll": [{ text: string; total?: boolean; seen?: string | null; }, TableState];
    "table/send": [{ name: string; filled: { [key: string]: unknown }; seen?: string | null; }, TableState];
    "table/setup": [{ draft: Draft; }, TableSetup];
    "table/step": [{ to: "undo" | "back" | "redo"; seen?: string | null; }, TableState];
    "table/sum_of": [{ faces: string; }, string];
    "table/take_up": [{ draft: Draft; }, TableState];
    "table/view": [{  }, TableState];
    "table/why": [{  }, Reasons];
    "writing/check": [{ draft: Draft; script?: ScenarioText | null; }, Checked];
    "writing/colours": [{ text: string; }, Array<[number, number, string]>];
    "writing/table": [{ text: string; data?: string; name?: string; }, ImportedTable];
  }
  interface Rung {
    name: string;
    worth: number;
    words: string;
    is_own: boolean;
  }
  interface ScenarioText {
    text: string;
    name?: string | null;
  }
  interface Screen {
    rules: string;
    seed: number;
    dice: "ask" | "roll" | "players";
    notes: Array<string>;
    tracks: Array<Detail>;
    events: Array<EventName>;
    undone: [string, { [key: string]: unknown }] | null;
    can_take_back: boolean;
    can_redo: boolean;
    fighting: boolean;
    over: boolean;
    next: string | null;
    auto: string | null;
    end: string | null;
    has_actions: boolean;
    actions: Array<Button>;
    others: string | null;
  }
  interface Shared {
    link: string;
    archive: string;
  }
  interface Sheet {
    actions: Array<Button>;
    controls: Array<Control>;
    filled: { [key: string]: unknown };
  }
  interface Sought {
    column: number;
    number: number | null;
    question: string;
    values: Array<string>;
    turn: number;
  }
  interface Standing {
    verdict: string;
    reasons: string;
    ladder: Array<Rung>;
    damage: Array<Array<string>>;
  }
  interface Start {
    folder: string;
    key: string;
    rules: string | null;
    file: string | null;
    bundled: Array<string>;
    gallery: Array<string>;
    example: string;
    is_playing: boolean;
  }
  interface StartingPoint {
    name: string;
    title: string;
    doc: string;
    whole: string;
    lines: string;
    fits: boolean;
    bases: Array<string>;
  }
  interface Survey {
    files: Array<string>;
    rulesets: Array<string>;
    revision: string;
  }
  interface TableSetup {
    journals: Array<KeptGame>;
    free: string;
    suggests: string | null;
    has_players: boolean;
    editions: { [key: string]: string };
  }
  interface TableState {
    stamp: string;
    seen: string;
    game: GameView | null;
    refusal: Refusal | null;
    seat: string | null;
    rules: string;
    journal: string;
    plays_others: boolean;
  }
  interface Told {
    summary: Array<string>;
    lines: Array<Line>;
    moment: number | null;
  }
  interface Understood {
    creatures: Array<Pasted>;
    problems: Array<Problem>;
  }
  interface Unknown {
    field: string;
    kind: string;
    name: string;
    near: string;
  }
  interface Unpacked {
    home: string;
    names: Array<string>;
    passed: Array<string>;
    shown: OnShow;
  }
  interface Waiting {
    to: string | null;
    who: string;
    text: string;
    options: Array<Pick>;
    secret: boolean;
    default: string;
    low: number | null;
    high: number | null;
    faces: Array<Array<number>> | null;
    is_face: boolean;
    bonus: number;
  }
  interface Weighed {
    is_done: boolean;
    share: number;
    summary: Array<string>;
    gains: Array<Gain>;
    members: Array<Standing>;
  }
}
