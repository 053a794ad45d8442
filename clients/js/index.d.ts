// The package's types. Those in types/ are generated from src/ and openapi.yaml when it is packed.

export * from './types/index.js';
export type { Choose } from './types/bot.js';
export type { ClientOptions, RequestOptions } from './types/client.js';
export type * from './types/schema.js';
