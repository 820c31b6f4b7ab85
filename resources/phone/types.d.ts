// What the laptop sends. `ui/phones/pages/parts.py` defines it, and says what the fields mean.

type Rich = string | { pieces: [string, "" | "*" | "^"][] };

interface Tappable {
  tap?: string; says?: string; label?: string; chosen?: boolean; hinted?: boolean;
}

interface Who { name: string; initial: string; token: number }
interface Token extends Tappable { type: "token"; bonus: string; count?: number; taken?: boolean }
interface Header extends Tappable {
  type: "header"; who: Who; score?: string; target?: number; tokens?: Token[];
}
interface Call { type: "call"; face: string; place: number; bonus?: boolean; count?: number }
interface Words { type: "words"; headline: string; aside?: Rich; tile?: Call | Sand; cheer?: boolean }
interface Line { type: "text"; text: Rich; look?: string }
interface Button extends Tappable {
  type: "button"; text: string; gold?: boolean; slim?: boolean; icon?: string; language?: string;
}
interface Buttons { type: "buttons"; buttons: (Button | Token)[]; look?: string }
interface Field { type: "field"; label: string; tap: string; button?: string; text?: string; enter?: string }
interface Row extends Tappable {
  who: Who | null; text: string; note?: string; figure?: string; icon?: string; dim?: boolean;
  moons?: Token;
}
interface Rows { type: "rows"; rows: Row[]; plain?: boolean }
interface Numbers { type: "numbers"; numbers: number[]; label: string; round: string }
interface Square extends Tappable {
  number: number; band: number; price?: number; marked?: boolean; wet?: boolean;
}
interface Card extends Tappable {
  squares: Square[]; bonuses: Token[]; stamp?: string; cheer?: boolean;
}
interface Cards { type: "cards"; cards: Card[]; owner: number; aside?: boolean }
interface Sand { type: "sand"; left: number; time: string; low?: boolean }
interface Die extends Tappable {
  type: "die"; look: string; letter?: string; icon?: string; small?: string;
}
interface Dice { type: "dice"; dice: Die[]; label: string; look: string; faces?: string; empty?: string }
interface Points {
  type: "points"; heads: [string, string]; points: [number, number][]; length?: number;
}
interface Entry { type: "entry"; pieces: (Token | Die)[]; text: string }
interface Sheet { type: "sheet"; parts: Part[] }

type Part =
  Header | Words | Line | Buttons | Field | Rows | Numbers | Cards | Dice | Points | Entry | Sheet;

interface Page {
  type: "page";
  ground: string;
  language: string;
  top: Part[];
  middle: Part[];
  bottom: Part[];
  offline: string;
  waits: boolean;
  teaches: string;
  step: string;
  taken: number;
  token: string;
  remark: string;
}
