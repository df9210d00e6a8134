import { Cell } from './cell.ts';

export const LANGUAGES = ['en', 'es'] as const;
export const THEMES = ['system', 'light', 'dark'] as const;
export type Language = (typeof LANGUAGES)[number];

const spoken = navigator.languages.flatMap((tag) => LANGUAGES.filter((each) => each === tag.split('-')[0]));

export const language = preference('lang', LANGUAGES, spoken[0] ?? 'en');
export const theme = preference('data-theme', THEMES, 'system');

/** A choice that this browser remembers, and that stands as an attribute of the root element. */
function preference<Choice extends string>(
  attribute: string,
  choices: readonly Choice[],
  standard: Choice,
): Cell<Choice> {
  const key = `lampson.${attribute}`;
  const cell = new Cell(choices.find((choice) => choice === localStorage.getItem(key)) ?? standard);
  document.documentElement.setAttribute(attribute, cell.get());
  cell.subscribe(() => {
    document.documentElement.setAttribute(attribute, cell.get());
    localStorage.setItem(key, cell.get());
  });
  return cell;
}
