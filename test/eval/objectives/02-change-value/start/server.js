import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';

const config = JSON.parse(readFileSync(new URL('config.json', import.meta.url), 'utf8'));

createServer((request, response) => {
  if (config.logRequests) console.log(request.method, request.url);
  response.end('All systems are up.\n');
}).listen(config.port, config.host);
