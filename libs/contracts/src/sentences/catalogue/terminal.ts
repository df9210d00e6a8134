import type { Phrases } from '../phrases.ts';

export const terminal = {
  'terminal.warning': ['warning:', 'aviso:'],
  'terminal.count.turn': ['{#n} {n|turn|turns}', '{#n} {n|turno|turnos}'],
  'terminal.count.token': ['{#n} {n|token|tokens}', '{#n} {n|token|tokens}'],
  'terminal.count.commit': ['{#n} {n|commit|commits}', '{#n} {n|commit|commits}'],
  'terminal.count.merge': ['{#n} {n|merge|merges}', '{#n} {n|fusión|fusiones}'],
  'terminal.count.file': ['{#n} {n|file|files}', '{#n} {n|archivo|archivos}'],
  'terminal.badObjective': ['Write it like 2, O-2 or o2.', 'Escríbelo como 2, O-2 u o2.'],
  'terminal.badValue': ['It {reason}.', 'El valor {reason}.'],
  'terminal.badItem': ['Give the number that `lampson inbox` shows.', 'Indica el número que muestra `lampson inbox`.'],
  'terminal.badTokens': [
    'Give a whole number of tokens, such as 200000, up to {#most}.',
    'Indica un número entero de tokens sin puntos, como 200000, hasta {#most}.',
  ],
  'terminal.badSeconds': [
    'Give a number of seconds, such as 120, up to {#most}.',
    'Indica un número de segundos, como 120, hasta {#most}.',
  ],
  'terminal.outputCut': [
    'The output could not be written ({code}), so it is incomplete.',
    'No se pudo escribir la salida ({code}), así que está incompleta.',
  ],
  'terminal.noText': ['Say what you want done.', 'Di qué quieres que se haga.'],
  'terminal.notRunning': [
    'Lampson is not running, so the work waits.',
    'Lampson no está en marcha, así que el trabajo espera.',
  ],
  'terminal.willRun': ['`lampson up` or `{follow}` will run it.', '`lampson up` o `{follow}` lo pondrá en marcha.'],
  'terminal.noSandbox': [
    "With no sandbox, members' commands run as you. The rules stop mistakes, not malice.",
    'Sin aislamiento, los comandos de los miembros se ejecutan como tú. Las reglas frenan los errores, no la mala intención.',
  ],
  'terminal.otherVersion': [
    '{url} does not answer as this version of Lampson does. Restart it, or check LAMPSON_URL.\n{problems}',
    '{url} no responde como esta versión de Lampson. Reinícialo, o revisa LAMPSON_URL.\n{problems}',
  ],
  'terminal.startOrCorrect': ['Start it, or correct LAMPSON_URL.', 'Inícialo, o corrige LAMPSON_URL.'],
  'terminal.startIt': ['Start it with `lampson up`.', 'Inícialo con `lampson up`.'],
  'terminal.noAnswer': ['Lampson does not answer at {url}. {fix}', 'Lampson no responde en {url}. {fix}'],
  'terminal.tokenRefused': [
    '{url} refused the token. Set LAMPSON_WEB_TOKEN to its own.',
    '{url} rechazó el token. Pon el suyo en LAMPSON_WEB_TOKEN.',
  ],
  'terminal.badStatus': [
    '{url} answered with HTTP status {status}. Check that LAMPSON_URL names a Lampson.',
    '{url} respondió con el estado HTTP {status}. Comprueba que LAMPSON_URL apunta a un Lampson.',
  ],
  'terminal.badDollars': [
    'Give a number of dollars with no sign and no commas, such as 5 or 0.50, up to {#most}.',
    'Indica un número de dólares sin signo ni comas, como 5 o 0.50, hasta {#most}.',
  ],
  'terminal.badLimit': ['Give a whole number from 1 to 99999.', 'Indica un número entero de 1 a 99999.'],
  'terminal.badTurn': [
    'Give the number that `lampson objective turns <id>` shows.',
    'Indica el número que muestra `lampson objective turns <id>`.',
  ],
  'terminal.badAgents': [
    'Give agent ids with commas between them, such as support,sales.',
    'Indica ids de agentes separados por comas, como support,sales.',
  ],
  'terminal.badRate': [
    'Give a whole number of requests a minute, from 1 to 1000000.',
    'Indica un número entero de peticiones por minuto, de 1 a 1000000.',
  ],
  'terminal.badKey': [
    'Give the number that `lampson key list` shows.',
    'Indica el número que muestra `lampson key list`.',
  ],
  'terminal.badModels': [
    'Give two models with a comma between them, such as {example}.',
    'Indica dos modelos separados por una coma, como {example}.',
  ],
  'terminal.badModel': [
    'Write each as provider/model, such as {example}.',
    'Escribe cada uno como proveedor/modelo, como {example}.',
  ],
} as const satisfies Phrases;
