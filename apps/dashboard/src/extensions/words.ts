import { dictionary } from '../language/dictionary.ts';

export const useWords = dictionary({
  about: [
    'A plugin or an MCP server that you turn on gets the network, and the variables that it names.',
    'Un plugin o un servidor MCP que actives recibe la red y las variables que nombra.',
  ],
  none: ['No extensions', 'No hay extensiones'],
  noneText: [
    'Add .lampson/plugins/NAME/plugin.json, .lampson/mcp.json or .lampson/lsp.json to the project.',
    'Añade .lampson/plugins/NOMBRE/plugin.json, .lampson/mcp.json o .lampson/lsp.json al proyecto.',
  ],
  plugin: ['Plugin', 'Plugin'],
  mcp: ['MCP server', 'Servidor MCP'],
  lsp: ['Language server', 'Servidor de lenguaje'],
  on: ['On', 'Activa'],
  off: ['Off', 'Inactiva'],
  changed: ['Off: its files changed', 'Inactiva: sus archivos cambiaron'],
  unusable: ['Unusable', 'Inutilizable'],
  turnOn: ['Turn on', 'Activar'],
  turnOff: ['Turn off', 'Desactivar'],
  runs: ['Runs', 'Ejecuta'],
  gets: ['Gets', 'Recibe'],
  from: ['From', 'Definida en'],
  tools: ['{n} {n|tool|tools}', '{n} {n|herramienta|herramientas}'],
  readonly: ['Default: runs, as it only reads', 'Predeterminado: se ejecuta, pues solo lee'],
  byPermission: ['Default: asks; refused under strict', 'Predeterminado: pregunta; con strict se rechaza'],
  auto: ['Auto: runs without asking', 'Auto: se ejecuta sin preguntar'],
  ask: ['Ask at every call', 'Preguntar en cada llamada'],
  deny: ['Deny', 'Denegar'],
});
