import type { ArgumentMetadata, PipeTransform } from '@nestjs/common';

/** Scripts and forms send `?after=` for a value that they do not have yet, so it counts as absent. */
export class EmptyValuesPipe implements PipeTransform {
  transform(value: unknown, { type, data }: ArgumentMetadata): unknown {
    if (type !== 'query' || data !== undefined) return value;
    return Object.fromEntries(Object.entries(value as object).filter(([, given]) => given !== ''));
  }
}
