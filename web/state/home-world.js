// What a listed world's page knows about the server's home world.

import { HOME, IS_LISTED } from '../api/address.js';
import { ADMIN_ID } from './session.js';
import { loadHomeSession } from './storage.js';

/** The view in which the server's admin manages the listed worlds. */
export const WORLDS_URL = new URL('../../#/admin/worlds', HOME).href;

/** Whether this is a listed world, and this browser is signed in to the home world as its admin. */
export const isServerAdmin = () => IS_LISTED && loadHomeSession()?.player?.id === ADMIN_ID;
