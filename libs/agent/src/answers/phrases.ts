// English and Spanish wording that tells an answer from a reply that is none. After a wrong match the model is told how
// to close with its text anyway, and after a miss the result still has Lampson's own account beside it.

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
const FILLER = `(?:${any('now first next then also just need to go ahead and \\p{L}+ly')} ){0,4}`;
/** Where nothing has been done yet, any verb announces a step, but these. */
const NO_STEP = any('know be have not leave keep assume stop wait say note mention explain summari[sz]e');
const ANY_VERB = `(?!${NO_STEP}(?!\\p{L}))\\p{L}+`;

const NOT_CLERICAL = `(?!commit|merge|ship)${ACTION}`;

const now = (who: string, lets: string, verb: string): RegExp =>
  phrase(
    `(?:(?:${lets}|(?:now|first),? ${who}(?:'ll| will| need to|'m going to| am going to)|${who}(?:'ll| will) (?:now|first)) ${FILLER}${verb}` +
      `|(?:déjame|permíteme|(?:ahora|primero),? (?:voy|vamos) a) ${ACCION}\\p{L}{0,3})`,
  );
const soon = (who: string, verb: string): RegExp =>
  phrase(
    `(?:${who}(?:'ll| will| need to| must| should|(?:'m| am|'re)(?: now)? (?:going|about) to) ${FILLER}${verb}` +
      `|(?:(?:voy|vamos|procederé|procedo) a|necesito|tengo que) ${ACCION}\\p{L}{0,3})`,
  );
const [ANYONE, LETS] = ['(?:I|we)', "let me|let's|let us"];
/** "Running the tests...", "Next step: edit it", or the first line of a plan. */
const HEADING = new RegExp(`^\\W*(?:\\p{L}+ing .*(?:\\.\\.\\.|…)$|(?:next(?: step)?|step 1|plan): ${ACTION}\\b)`, 'iu');

/** By how far a reply is read: the phrases of a step that is taken at once, and of one that may be for later. */
const ANNOUNCEMENTS = {
  anywhere: { atOnce: now(ANYONE, LETS, ANY_VERB), maybeLater: soon(ANYONE, ANY_VERB) },
  last: { atOnce: now(ANYONE, LETS, ACTION), maybeLater: soon(ANYONE, ACTION) },
  // A solo agent's changes are committed and proposed for it.
  result: { atOnce: now(ANYONE, LETS, NOT_CLERICAL), maybeLater: soon(ANYONE, NOT_CLERICAL) },
  // In an answer, "we need to add tests" is advice.
  answer: { atOnce: now('I', 'let me', ACTION), maybeLater: soon('I', ACTION) },
};

/** The step waits for something, so there is nothing to call now. "To see if" waits for nothing. */
const LATER = phrase(
  `(?<!${any('see check verify know ver comprobar')} )` +
    any(`when once after afterwards if until unless later soon wait\\p{L}* tomorrow next.turn next.time
      cuando si hasta después.de esper\\p{L}+`),
);

const PAST = any(`
  added applied changed committed corrected created deleted edited fixed implemented made merged modified moved ran
  removed renamed replaced tested updated verified wrote`);
const CLAIM = phrase(
  `(?:I(?:'ve| have)? (?:\\p{L}+ly |now |also |just )?(?:${PAST}|run|written)|(?<=^\\W{0,9})${PAST} (?:the|a|an|it)|tests? (?:now |all )?pass(?:es|ed)?` +
    `|(?:has|have) (?:now )?been (?:\\p{L}+ly )?${any('added changed created deleted fixed removed renamed updated written')}` +
    `|(?:he|hemos|se han?) ${any('actualizado agregado añadido arreglado borrado cambiado corregido creado ejecutado eliminado verificado')})`,
);

/** Claims that reading a file can make true. */
const LOOKED = phrase(any('verified tested pass\\p{L}* verificado'));

const WH = any(`what what's why how which who where when qué por.qué cómo cuál\\p{L}* quién dónde cuánt\\p{L}+`);
const OPEN_QUESTION = new RegExp(`^\\W*${WH}(?!\\p{L}).*\\?\\s*$`, 'iu');
/** "Can you…?" asks for work, unless a verb of `ASKS_FOR_WORDS` follows. */
const REQUEST = /^\W*(?:(?:can|could|would|will) you|puedes|podrías)\b/iu;
const ASKS_FOR_WORDS = new RegExp(
  `^\\W*(?:please,? |(?:can|could|would) you (?:please )?)?(?:${WH}|${any(`
    is are does did should explain describe summari[sz]e list review compare suggest propose plan answer say draft
    calculate find.out explica\\p{L}* describe resume muestra\\p{L}* dime dame revisa redacta`)})(?!\\p{L})`,
  'iu',
);
const ASKS_FOR_WORK = phrase(
  `(?<=^\\W{0,9}|(?:[.?!,;:]|\\band|\\bthen|\\bplease|(?:can|could|would) you|\\by|puedes)\\s{1,9})${any(`
    add build bump change correct create delete edit fix implement make move refactor remove rename repair replace set update write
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
 * `answer` is for the reply to a question, which has to be little else. `now` is for a note after work was handed over,
 * where "I will review it" is a plan for a later turn.
 */
export function announcesStep(text: string, where: keyof typeof ANNOUNCEMENTS | 'now'): boolean {
  const all = sentencesOf(text);
  if (where === 'answer' && all.length > 2 && !/[:…]\s*$/.test(text)) return false;
  const { atOnce, maybeLater } = ANNOUNCEMENTS[where === 'now' ? 'last' : where];
  return all.slice(where === 'anywhere' ? 0 : -1).some((sentence) => {
    const waitsAt = sentence.search(LATER);
    if (where === 'now') return waitsAt === -1 && atOnce.test(sentence);
    if (atOnce.test(waitsAt === -1 ? sentence : sentence.slice(0, waitsAt))) return true;
    return waitsAt === -1 && (maybeLater.test(sentence) || (where === 'anywhere' && HEADING.test(sentence.trim())));
  });
}

export function claimsChange(text: string): boolean {
  return sentencesOf(text).some((sentence) => CLAIM.test(sentence) && !LOOKED.test(sentence));
}

export function claimsWork(text: string): boolean {
  return sentencesOf(text).some((sentence) => CLAIM.test(sentence));
}

/** Whether an objective asks for an answer, and for no change. */
export function isQuestion(objective: string): boolean {
  const sentences = sentencesOf(objective);
  const asks = (sentence: string): boolean =>
    ASKS_FOR_WORDS.test(sentence) ||
    /\b(?:tell|show|give) me\b/i.test(sentence) ||
    (/\?\s*$/.test(sentence) && !REQUEST.test(sentence));
  const orders = (sentence: string): boolean => ASKS_FOR_WORK.test(sentence) && !OPEN_QUESTION.test(sentence);
  return sentences.some(asks) && !sentences.some(orders);
}

/** The contents of its fenced blocks, or the text itself when that is a diff. */
export function codeIn(text: string): string[] {
  const fenced = text.split('```').filter((_, nth) => nth % 2 === 1);
  if (fenced.length === 0)
    return /^(?:@@ .*@@|diff --git |\*\*\* Begin Patch|<{7} SEARCH|-.*\n\+)/m.test(text) ? [text] : [];
  return fenced.map((block) => block.replace(/^[\w-]*\n/, '').trim()).filter(Boolean);
}
