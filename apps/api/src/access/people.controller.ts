import type { IncomingHttpHeaders } from 'node:http';
import {
  type AccessResponse,
  accessResponses,
  type NewPairing,
  newPairingSchema,
  type NewPerson,
  newPersonSchema,
  type Person,
  personNameSchema,
  personSchema,
  type Session,
  sessionSchema,
} from '@lampson/contracts';
import { addPerson, endSession, findPerson, listPeople, removePerson, type Store } from '@lampson/store';
import { Body, Controller, Delete, Get, Headers, Inject, Param, Post, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { STORE } from '../api-options.ts';
import { Answers } from '../http/openapi.ts';
import { type PersonCaller, Who } from './caller.ts';
import { hashOf, newSecret } from './credentials.ts';
import { Authenticator } from './authenticator.ts';

/** In a domain that no mail can reach. */
const NO_EMAIL = 'person@lampson.invalid';

@ApiTags('Access')
@Controller('v1')
export class PeopleController {
  constructor(
    @Inject(STORE) private readonly store: Store,
    private readonly authenticator: Authenticator,
  ) {}

  @Get('people')
  @Answers('List the people who have a token of their own', accessResponses.people)
  async list(): Promise<AccessResponse<'people'>> {
    return { people: await listPeople(this.store) };
  }

  @Post('people')
  @Answers('Give a person a token. What they approve carries their name', accessResponses.addedPerson, 201)
  async add(@Body({ schema: newPersonSchema }) body: NewPerson): Promise<AccessResponse<'addedPerson'>> {
    const token = newSecret('person');
    const git = { name: body.git_name ?? body.name, email: body.git_email ?? NO_EMAIL };
    return { ...(await addPerson(this.store, { name: body.name, git }, hashOf(token))), token };
  }

  @Delete('people/:name')
  @Answers("Revoke a person's token, and sign their browsers out", personSchema)
  remove(@Param('name', { schema: personNameSchema }) name: string): Promise<Person> {
    return removePerson(this.store, name);
  }

  @Post('pairings')
  @Answers('Make a link that signs one browser in, within ten minutes', accessResponses.pairing, 201)
  async pair(
    @Who() caller: PersonCaller,
    @Body({ schema: newPairingSchema }) body: NewPairing,
    @Headers() headers: IncomingHttpHeaders,
  ): Promise<AccessResponse<'pairing'>> {
    const person = body.person ? await findPerson(this.store, body.person) : caller.person;
    const { secret, expiresAt } = await this.authenticator.credentials.issue('pairing', person?.id ?? null);
    const url = `${this.authenticator.origins.shared(headers)}/?token=${secret}`;
    return { url, expires_at: Math.floor(Number(expiresAt) / 1000) };
  }

  @Get('session')
  @Answers('Who the caller is', sessionSchema)
  session(@Who() { person }: PersonCaller): Session {
    return { person: person?.name ?? null };
  }

  @Delete('session')
  @Answers('Sign this browser out', sessionSchema)
  async signOut(
    @Who() caller: PersonCaller,
    @Headers() headers: IncomingHttpHeaders,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Session> {
    if (caller.session) await endSession(this.store, caller.session);
    reply.header('set-cookie', this.authenticator.cookie(headers));
    return this.session(caller);
  }
}
