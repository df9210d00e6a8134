import { dictionary } from '../language/dictionary.ts';

export const useWords = dictionary({
  nothing: ['Nothing has been spent yet', 'Aún no se ha gastado nada'],
  byMember: ['By member', 'Por miembro'],
  byWake: ['By what woke the turn', 'Por lo que despertó el turno'],
  byTurn: ['By turn', 'Por turno'],
  member: ['Member', 'Miembro'],
  wokenBy: ['Woken by', 'Despertó por'],
  turn: ['Turn', 'Turno'],
  turns: ['Turns', 'Turnos'],
  calls: ['Calls', 'Llamadas'],
  input: ['Input', 'Entrada'],
  output: ['Output', 'Salida'],
  hits: ['Cache hits', 'En caché'],
  spent: ['Tokens', 'Tokens'],
  cost: ['Cost', 'Coste'],
  cap: ['Cap in dollars', 'Tope en dólares'],
  fresh: ['Uncached input', 'Entrada sin caché'],
  tenth: ['Cached input, at a tenth', 'Entrada en caché, a un décimo'],
  estimated: ['Estimated', 'Estimado'],
  chart: [
    'Tokens of each turn, up to {most}. The table below has the figures.',
    'Tokens de cada turno, hasta {most}. La tabla de abajo tiene las cifras.',
  ],
  estimates: [
    '~ includes estimates: {n} tokens were not reported by the provider.',
    '~ incluye estimaciones: el proveedor no informó de {n} tokens.',
  ],
  unpriced: ['The cost leaves out {n} tokens with no known price.', 'El coste omite {n} tokens sin precio conocido.'],
  csv: ['Download CSV', 'Descargar CSV'],
  earlier: ['Earlier turns', 'Turnos anteriores'],
  later: ['Later turns', 'Turnos posteriores'],
});
