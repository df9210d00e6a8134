import { json } from 'node:stream/consumers';

export class HttpError extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

export async function readJson(request) {
  try {
    return await json(request);
  } catch {
    throw new HttpError(400, 'The body must be JSON');
  }
}

export function send(response, status, body) {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}
