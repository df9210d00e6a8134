// English and Spanish wording that tells an answer from a reply that is none. A miss costs little either way: a wrong
// match is one more model call, and a result always has Lampson's own account beside it.

const any = (words: string): string => `(?:${words.trim().split(/\s+/).join('|')})`;
const phrase = (source: string): RegExp => new RegExp(`(?<![\\p{L}'])${source}(?!\\p{L})`, 'iu');

const ACTION = any(`
  add analy[sz]e apply assign begin build call change check commit continue correct create delete do edit examine
  execute explore find fix go get implement inspect install investigate list locate look make merge modify move open
  proceed read remove rename replace rerun re-run review rewrite run search see set ship split start take test try
  update use verify write`);
const ACCION = any(`
  abrir actualizar agregar analizar añadir arreglar borrar buscar cambiar comenzar comprobar corregir crear editar
  ejecutar eliminar empezar escribir examinar hacer implementar leer mirar modificar probar revisar usar ver verificar`);
const FILLER = `(?:${any('now first next then also just quickly need to go ahead and')} ){0,4}`;

const NOW = phrase(
  `(?:(?:let me|let's|let us|(?:now|first),? (?:I|we)(?:'ll| will| need to|'m going to| am going to)|(?:I|we)(?:'ll| will) (?:now|first)) ${FILLER}${ACTION}` +
    `|(?:déjame|permíteme|(?:ahora|primero),? (?:voy|vamos) a) ${ACCION}\\p{L}{0,3})`,
);
const SOON = phrase(
  `(?:(?:I|we)(?:'ll| will| need to| must|'m going to| am going to|'re going to|'m about to) ${FILLER}${ACTION}` +
    `|(?:(?:voy|vamos|procederé|procedo) a|necesito|tengo que) ${ACCION}\\p{L}{0,3})`,
);
/** The step waits for something, so there is nothing to call now. */
const LATER = phrase(
  any(`when once after afterwards if until unless later soon wait\\p{L}* tomorrow next.turn next.time
    cuando si hasta después luego esper\\p{L}+`),
);

const CLAIM = phrase(
  `(?:I(?:'ve| have)? (?:\\p{L}+ly |now |also |just )?${any(`
    added applied changed committed corrected created deleted edited fixed implemented made merged modified moved ran run
    removed renamed replaced tested updated verified written wrote`)}` +
    `|(?:has|have) (?:now )?been (?:\\p{L}+ly )?${any('added changed created deleted fixed removed renamed updated written')}` +
    `|(?:he|hemos|se han?) ${any('actualizado agregado añadido arreglado borrado cambiado corregido creado ejecutado eliminado verificado')})`,
);

const ASKS_FOR_WORDS = new RegExp(
  `^\\W*(?:please,? |(?:can|could|would) you (?:please )?)?${any(`
    what what's why how which who where when is are does did should explain describe summari[sz]e show tell give list
    review compare suggest propose plan answer say find
    qué por.qué cómo cuál\\p{L}* quién dónde cuánt\\p{L}+ explica\\p{L}* describe resume muestra\\p{L}* dime dame revisa`)}(?!\\p{L})`,
  'iu',
);
const ASKS_FOR_WORK = phrase(
  `(?<=^\\W{0,9}|(?:[.?!,;:]|\\band|\\bthen|\\bplease|(?:can|could|would) you|\\by|puedes)\\s{1,9})${any(`
    add build change correct create delete edit fix implement make move refactor remove rename replace set update write
    a[ñn]ade añadir agrega arregla\\p{L}* borra\\p{L}* cambia\\p{L}* corrige\\p{L}* crea crear elimina\\p{L}* escribe`)}`,
);

/** The most that is read from either end of a text. */
const READ_CHARS = 4_000;

function sentencesOf(text: string): string[] {
  const prose = text
    .split('```')
    .filter((_, nth) => nth % 2 === 0)
    .join('\n');
  const ends = prose.length > 2 * READ_CHARS ? `${prose.slice(0, READ_CHARS)}\n${prose.slice(-READ_CHARS)}` : prose;
  return ends
    .replaceAll('’', "'")
    .split(/(?<=[.!?…])\s+|\n/)
    .filter((sentence) => /\p{L}/u.test(sentence) && !sentence.trimStart().startsWith('>'));
}

/**
 * Whether the text says that its writer is about to act. `anywhere` reads all of it, and the others its last sentence.
 * `now` is for a note after work was handed over, where "I will review it" is a plan for a later turn.
 */
export function announcesStep(text: string, where: 'anywhere' | 'last' | 'now'): boolean {
  const sentences = sentencesOf(text).slice(where === 'anywhere' ? 0 : -1);
  return sentences.some((each) => !LATER.test(each) && (NOW.test(each) || (where !== 'now' && SOON.test(each))));
}

export function claimsWork(text: string): boolean {
  return sentencesOf(text).some((sentence) => CLAIM.test(sentence));
}

/** Whether an objective asks for an answer, and for no change. */
export function isQuestion(objective: string): boolean {
  const sentences = sentencesOf(objective);
  const asks = (sentence: string): boolean =>
    ASKS_FOR_WORDS.test(sentence) || /\?\s*$|\b(?:tell|show|give) me\b/i.test(sentence);
  return sentences.some(asks) && !sentences.some((sentence) => ASKS_FOR_WORK.test(sentence));
}

/** The contents of its fenced blocks, or the text itself when that is a diff. */
export function codeIn(text: string): string[] {
  const fenced = text.split('```').filter((_, nth) => nth % 2 === 1);
  if (fenced.length === 0) return /^(?:@@ .*@@|diff --git |\*\*\* Begin Patch|<{7} SEARCH)/m.test(text) ? [text] : [];
  return fenced.map((block) => block.replace(/^[\w-]*\n/, '').trim()).filter(Boolean);
}
