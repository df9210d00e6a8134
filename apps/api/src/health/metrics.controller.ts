import { METRICS_TYPE } from '@lampson/contracts';
import { Controller, Get, Inject, Res } from '@nestjs/common';
import { ApiOperation, ApiProduces, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { OpenTo } from '../access/caller.ts';
import { type ApiOptions, OPTIONS } from '../api-options.ts';

@ApiTags('Health')
@Controller('v1/metrics')
export class MetricsController {
  constructor(@Inject(OPTIONS) private readonly options: ApiOptions) {}

  @Get()
  @OpenTo('scrapers')
  @ApiOperation({ summary: "Metrics for Prometheus. Takes a person's token, or LAMPSON_METRICS_TOKEN" })
  @ApiProduces('text/plain')
  async metrics(@Res() reply: FastifyReply): Promise<void> {
    await reply.type(METRICS_TYPE).send(await this.options.metrics.text());
  }
}
