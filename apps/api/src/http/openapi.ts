import { responses } from '@lampson/contracts';
import { applyDecorators, HttpCode } from '@nestjs/common';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { ApiOperation, ApiResponse, DocumentBuilder, type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import type { z } from 'zod';

/** A route's summary, status and answer, for both the response and the OpenAPI document. */
export function Answers(summary: string, standardSchema: z.ZodType, status = 200): MethodDecorator {
  return applyDecorators(
    HttpCode(status),
    ApiOperation({ summary }),
    ApiResponse({ status, standardSchema }),
    ApiResponse({ status: '4XX', description: 'The cause and the fix', standardSchema: responses.error }),
  );
}

/** The document is made when it is first asked for, to keep the start short. */
export function serveOpenApi(app: NestFastifyApplication): void {
  const about = new DocumentBuilder()
    .setTitle('Lampson')
    .setDescription('Teams of agents that finish an objective in your project. Times are Unix seconds.')
    .setVersion('1')
    .addBearerAuth({ type: 'http', scheme: 'bearer', bearerFormat: 'token' })
    .addSecurityRequirements('bearer')
    .build();
  let document: OpenAPIObject | undefined;
  app
    .getHttpAdapter()
    .getInstance()
    .get(
      '/v1/openapi.json',
      { config: { audience: 'anyone' } },
      () => (document ??= SwaggerModule.createDocument(app, about)),
    );
}
