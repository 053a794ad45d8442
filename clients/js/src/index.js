export { Bot } from './bot.js';
export { Client } from './client.js';
export { ApiError, TiltyardError, Unreachable } from './errors.js';
