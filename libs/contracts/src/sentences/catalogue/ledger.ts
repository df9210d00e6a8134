import type { Phrases } from '../phrases.ts';

export const ledger = {
  'ledger.by': ['by {name}', 'por {name}'],
  'ledger.givenBy': ['Given by {name}', 'Encargado por {name}'],
  'ledger.messageTo': ['A message to {recipient}', 'Un mensaje para {recipient}'],
  'ledger.aside': ['{text} ({aside})', '{text} ({aside})'],
  'ledger.resumed': ['The work goes on where it stood', 'El trabajo sigue donde estaba'],
  'ledger.memoryDeleted': ['Deleted', 'Eliminada'],
  'ledger.memorySize': ['{n} characters', '{n} caracteres'],
  'ledger.memoryFromFile': ['Taken in from a file', 'Tomada de un archivo'],
  'ledger.entry.missing': ['Entry {id} is missing.', 'Falta la entrada {id}.'],
  'ledger.entry.changed': [
    'Entry {id} was changed after it was written.',
    'La entrada {id} se cambió después de escribirse.',
  ],
  'ledger.wrongHead': [
    "The last entry's hash is not the one that the project recorded.",
    'El hash de la última entrada no es el que registró el proyecto.',
  ],
  'ledger.wokenBy': ['Woken by: {reasons}', 'Despertó por: {reasons}'],
} as const satisfies Phrases;
