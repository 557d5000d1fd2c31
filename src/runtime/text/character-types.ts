import { type Machine, type Natives, PAUSE, type Pause } from "../machine/index.ts";
import { isAlphanumeric, isSymbol, startsAtom, startsVariable } from "../syntax/index.ts";
import {
  deref,
  expectBound,
  isStruct,
  Struct,
  struct,
  type Term,
  typeError,
  Var,
} from "../terms/index.ts";
import { lowerCase, upperCase } from "./atoms.ts";
import { characterOf, codeOf } from "./forms.ts";

const CODES = 0x110000;
const CODES_PER_PAUSE = 4096;

export const CHARACTER_NATIVES: Natives = {
  "char_type/2": { search: (args, machine) => characterTypes(args, machine, (char) => char) },
  "code_type/2": { search: (args, machine) => characterTypes(args, machine, codeOf) },
};

/** Gives a type's argument: a weight, another character, or true where it has none. */
type Classifier = (char: string) => string | number | boolean;

const isAlpha = (char: string): boolean => /[\p{Alphabetic}]/u.test(char);
const isAlnum = (char: string): boolean => /[\p{Alphabetic}\p{Nd}]/u.test(char);
const isGraph = (char: string): boolean => !/[\p{C}\p{Z}]/u.test(char);

const PLAIN_TYPES: Record<string, Classifier> = {
  alnum: isAlnum,
  alpha: isAlpha,
  csym: (char) => char === "_" || isAlnum(char),
  csymf: (char) => char === "_" || isAlpha(char),
  prolog_var_start: (char) => startsVariable(codeOf(char)),
  prolog_atom_start: (char) => startsAtom(codeOf(char)),
  prolog_identifier_continue: (char) => isAlphanumeric(codeOf(char)),
  prolog_symbol: (char) => isSymbol(codeOf(char)),
  decimal: (char) => /\p{Nd}/u.test(char),
  ascii: (char) => codeOf(char) < 128,
  white: (char) => char === " " || char === "\t",
  cntrl: (char) => /\p{Cc}/u.test(char),
  digit: (char) => char >= "0" && char <= "9",
  print: (char) => !/\p{C}/u.test(char),
  space: (char) => /\s/.test(char) && char !== "\u00a0",
  graph: isGraph,
  upper: (char) => /\p{Uppercase}/u.test(char),
  lower: (char) => /\p{Lowercase}/u.test(char),
  punct: (char) => isGraph(char) && !isAlnum(char),
  end_of_file: () => false,
  end_of_line: (char) => char >= "\n" && char <= "\r",
  newline: (char) => char === "\n",
  period: (char) => ".!?".includes(char),
  quote: (char) => "'\"`".includes(char),
};

const TYPES_WITH_ARGUMENT: Record<string, Classifier> = {
  upper: (char) => PLAIN_TYPES.upper(char) && lowerCase(char),
  lower: (char) => PLAIN_TYPES.lower(char) && upperCase(char),
  to_lower: upperCase,
  to_upper: lowerCase,
  paren: (char) => ")]}"["([{".indexOf(char)] ?? false,
  digit: (char) => PLAIN_TYPES.digit(char) && Number(char),
  xdigit: (char) => /[\da-fA-F]/.test(char) && Number.parseInt(char, 16),
};

function* characterTypes(
  [subject, type]: Term[],
  machine: Machine,
  present: (char: string) => Term,
): Generator<boolean | Pause, boolean, void> {
  if (subject === -1 || subject === "end_of_file") return machine.unify(type, "end_of_file");
  const holds = (char: string, wanted: Term): boolean => {
    const found = classifierOf(wanted)(char);
    if (typeof found === "boolean" || !(wanted instanceof Struct)) return !!found;
    const argument = deref(wanted.args[0]);
    if (typeof found === "number") return machine.unify(argument, found);
    return argument instanceof Var
      ? machine.unify(argument, present(found))
      : characterOf(argument) === found;
  };
  if (!(subject instanceof Var)) {
    if (!(type instanceof Var)) return holds(characterOf(subject), type);
    for (const each of allTypes())
      yield holds(characterOf(subject), each) && machine.unify(type, each);
    return false;
  }
  const known = candidate(expectBound(type));
  // SWI-Prolog does not check these two the other way round.
  const isCaseChange = isStruct(type, "to_lower", 1) || isStruct(type, "to_upper", 1);
  if (known !== undefined)
    return (isCaseChange || holds(known, type)) && machine.unify(subject, present(known));
  for (let code = 0; code < CODES; code++) {
    const char = String.fromCodePoint(code);
    if (holds(char, type)) yield machine.unify(subject, present(char));
    if (code % CODES_PER_PAUSE === 0) yield PAUSE;
  }
  return false;
}

function classifierOf(type: Term): Classifier {
  if (typeof type === "string" && Object.hasOwn(PLAIN_TYPES, type)) return PLAIN_TYPES[type];
  const name = Object.keys(TYPES_WITH_ARGUMENT).find((each) => isStruct(type, each, 1));
  if (name === undefined) throw typeError("char_type", type);
  return TYPES_WITH_ARGUMENT[name];
}

function allTypes(): Term[] {
  const withArgument = Object.keys(TYPES_WITH_ARGUMENT).map((name) => struct(name, new Var()));
  return [...Object.keys(PLAIN_TYPES), ...withArgument];
}

/** The one character that a type with its argument given can hold for. */
function candidate(type: Term): string | undefined {
  if (!(type instanceof Struct) || type.args.length !== 1) return undefined;
  const argument = deref(type.args[0]);
  if (argument instanceof Var || type.name === "paren") return undefined;
  if (type.name.endsWith("digit"))
    return typeof argument === "number" ? argument.toString(16)[0] : "?";
  return (type.name.endsWith("upper") ? upperCase : lowerCase)(characterOf(argument));
}
