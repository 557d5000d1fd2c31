import type { Machine, Natives, Test } from "../machine/index.ts";
import { parseNumber } from "../syntax/index.ts";
import {
  CONS,
  expectBound,
  expectSmallInteger,
  isNumber,
  isoError,
  isStruct,
  NIL,
  type Numeric,
  Str,
  struct,
  type Term,
  typeError,
  Var,
} from "../terms/index.ts";
import { atomicText, characters, codeOf, type Form, inForm, textOf } from "./forms.ts";
import { sendText } from "./write.ts";

export const ATOM_NATIVES: Natives = {
  "atom_codes/2": conversion("codes", (text) => text),
  "atom_chars/2": conversion("chars", (text) => text),
  "atom_string/2": conversion("string", (text) => text),
  "number_codes/2": conversion("codes", expectNumberText),
  "number_chars/2": conversion("chars", expectNumberText),
  "name/2": conversion("codes", (text) => parseNumber(text) ?? text),
  "string_codes/2": conversion("codes", (text) => new Str(text)),
  "string_chars/2": conversion("chars", (text) => new Str(text)),
  "string_to_atom/2": conversion("atom", (text) => new Str(text)),
  "text_to_string/2": mapping("string", (text) => text),
  "upcase_atom/2": mapping("atom", upperCase),
  "downcase_atom/2": mapping("atom", lowerCase),
  "string_upper/2": mapping("string", upperCase),
  "string_lower/2": mapping("string", lowerCase),
  "atom_length/2": textLength,
  "string_length/2": textLength,
  "atom_number/2": ([atom, number], machine) => {
    if (atom instanceof Var) return machine.unify(atom, numberText(number));
    if (typeof atom !== "string" && !(atom instanceof Str)) throw typeError("atom", atom);
    const text = textOf(atom);
    return text === text.trimStart() && unifyParsed(machine, number, text);
  },
  "number_string/2": ([number, string], machine) => {
    if (string instanceof Var) return machine.unify(string, new Str(numberText(number)));
    return unifyParsed(machine, number, textOf(string).trim());
  },
  "string_code/3": ([index, string, code], machine) => {
    const char = characters(textOf(string))[expectSmallInteger(index) - 1];
    return char !== undefined && machine.unify(code, codeOf(char));
  },
  "normalize_space/2": ([sink, text], machine) =>
    sendText(machine, sink, textOf(text).trim().replace(/\s+/g, " ")),
};

/** Relates an atomic term to its text in some form. */
function conversion(form: Form, fromText: (text: string) => Term): Test {
  return ([atomic, spelled], machine) => {
    if (atomic instanceof Var) {
      const isListWanted = form === "codes" || form === "chars";
      const isList = spelled === NIL || isStruct(spelled, CONS, 2);
      if (isListWanted && !isList && !(spelled instanceof Str || spelled instanceof Var)) {
        throw typeError("list", spelled);
      }
      return machine.unify(atomic, fromText(textOf(spelled)));
    }
    if (fromText === expectNumberText && !isNumber(atomic)) throw typeError("number", atomic);
    const text = textOf(atomic);
    return spelled instanceof Str
      ? spelled.text === text
      : machine.unify(spelled, inForm(form, text));
  };
}

function mapping(form: Form, change: (text: string) => string): Test {
  return ([text, changed], machine) => machine.unify(changed, inForm(form, change(textOf(text))));
}

/** Character by character, so that the length stays: ß has no capital. */
export function upperCase(text: string): string {
  return text.replace(/[a-z]+|\P{ASCII}/gu, (part) => ifSameLength(part.toUpperCase(), part));
}

export function lowerCase(text: string): string {
  return text.replace(/[A-Z]+|\P{ASCII}/gu, (part) => ifSameLength(part.toLowerCase(), part));
}

function ifSameLength(changed: string, original: string): string {
  return changed.length === original.length ? changed : original;
}

function textLength([text, length]: Term[], machine: Machine): boolean {
  const count = characters(textOf(text)).length;
  if (!(length instanceof Var)) expectSmallInteger(length);
  return machine.unify(length, count);
}

function numberText(term: Term): string {
  if (!isNumber(expectBound(term))) throw typeError("number", term);
  return atomicText(term);
}

function expectNumberText(text: string): Numeric {
  const number = parseNumber(text);
  if (number === undefined) throw isoError(struct("syntax_error", "illegal_number"));
  return number;
}

function unifyParsed(machine: Machine, number: Term, text: string): boolean {
  const parsed = parseNumber(text);
  return parsed !== undefined && machine.unify(number, parsed);
}
