export function builtInHelp(_name: string, _arity: number): string | undefined {
  return undefined;
}
