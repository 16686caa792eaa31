// What the table sends, as game/phone/screen.py defines it. A field with its default is left out.

export type Message = { type: string; [field: string]: unknown };
export type Figure = { value: string; unit: string };
export type Person = { name: string; face: string; note?: string; away?: boolean };
export type Cell = { text: string; state: string; meaning: string };
export type Line = { text: string; face?: string; figure?: string; tone?: string };
export type Page = { title: string; lines: Line[] };
export type Hold = { label: string; art: string; colour: string; control: Control; note?: string };
export type StandingOrder = { question: string; label: string; order: string };
export type Rules = Record<string, [kind: string, cells: string[]][]>;

export interface Look {
  heading: string;
  colour?: string;
  sky?: string;
  art?: string;
  number?: string;
  icon?: string;
  name?: string;
  brief?: string;
  rule?: string;
  heading_ink?: string;
  marks?: string[];
  full_bleed?: boolean;
}

export interface Control {
  send?: Message;
  forward?: boolean;
  chosen?: boolean;
  hinted?: boolean;
  why?: string;
}

export interface Card {
  id: string;
  look: Look;
  place?: string;
  caption?: string;
  note?: string;
  secret?: string;
  control?: Control;
}

export interface Group {
  title: string;
  cards: Card[];
  style?: string;
  note?: string;
  grid?: Cell[][];
}

export interface Choice {
  label: string;
  control: Control;
  note?: string;
  person?: Person;
  figures?: Figure[];
  radio?: boolean;
  winning?: string;
}

export interface Screen {
  state: "waiting" | "deciding" | "over";
  me: Person;
  banner: string;
  game?: string;
  decision?: string;
  backdrop?: string;
  alarm?: { art: string; source: Person };
  status?: string;
  score?: Figure;
  progress?: number;
  groups?: Group[];
  notebook?: Page;
  private_news?: string;
  prompt?: string;
  warning?: string;
  advice?: string;
  choices?: Choice[];
  back?: Control;
  confirm?: Choice;
  people?: Person[];
  news?: Line[];
  hold?: Hold;
  hint?: Control;
  orders?: StandingOrder[];
}

export interface Welcome {
  code: string;
  title: string;
  faces: Record<string, string>;
  names: string[];
}
