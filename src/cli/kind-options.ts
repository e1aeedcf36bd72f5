import { Option } from 'commander';
import { notBlank } from './blanks.ts';

export interface KindOptions {
  addKind?: string[];
  hideKind?: string[];
}

export function addKindOption(description: string): Option {
  return repeatable('--add-kind <path-or-package>', description);
}

export function hideKindOption(description: string): Option {
  return repeatable('--hide-kind <id>', description);
}

function repeatable(flags: string, description: string): Option {
  return new Option(flags, `${description} (repeatable)`).argParser(
    (text, earlier: string[] | undefined) => [...(earlier ?? []), notBlank(text)],
  );
}
