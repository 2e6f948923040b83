import { nameOf, type Value } from './parse.ts';

/** Fields that say which item this is, where it points and how it stands. They stay on every item. */
const IDENTITY =
  /^(?:id|iid|number|key|sha|path|file|filename|(?:original_)?line|login|username|name|full_name|author|user|state|status|conclusion|resolved|isResolved|in_reply_to_id)$/;
const PROSE_NAME = /^(?:body|title|message|text|description|comment|summary|note|content|patch|error)$/i;
const API_URL = /^"https?:\\?\/\\?\/(?:api\.|[^/]+\/(?:rest\\?\/)?api\\?\/)/;
const URL = /^"(?:(?:https?|git):\\?\/\\?\/|git@)\S*"$/;
/** Links that a person would open or download, unlike the API's links to itself. */
const PAGE_URL_NAME = /^(?:html|web|details|target|download|browser_download|clone)_url$/;
const LINK_NAME = /(?:url|href|self)$/i;
const OPAQUE_NAME = /^(?:node_id|gravatar_id|_links|avatarUrls)$/;
const MIN_BLOB_LENGTH = 400;

export const isIdentity = (member: Value): boolean => IDENTITY.test(nameOf(member));

export function isProse(value: Value): boolean {
  if (value.token[0] !== '"' || value.token === '""') return false;
  // Chinese and Japanese have no spaces to count.
  const isWordy = value.token.split(/ |\\n/, 4).length === 4 || /[\u3040-\u9fff]{6}/.test(value.token);
  return isWordy || PROSE_NAME.test(nameOf(value));
}

export const holdsProse = (value: Value): boolean => isProse(value) || value.children.some(holdsProse);

/** An object that a REST API dressed in links to itself. Only these have boilerplate; a query's rows have none. */
export function isResource({ token, children }: Value): boolean {
  if (token !== '{' || children.length <= 3) return false;
  const hasOwnLink = children.some((member) => /^(?:url|self)$/.test(nameOf(member)) && API_URL.test(member.token));
  return (
    hasOwnLink || children.filter((member) => nameOf(member).endsWith('_url') && API_URL.test(member.token)).length > 2
  );
}

/** Whether a member of a resource is boilerplate. An item keeps its link to a page; an object inside one does not. */
export function isBoilerplate(member: Value, isItem: boolean): boolean {
  const name = nameOf(member);
  if (OPAQUE_NAME.test(name)) return true;
  if (name === 'reactions')
    return member.children.some((count) => nameOf(count) === 'total_count' && count.token === '0');
  return LINK_NAME.test(name) && URL.test(member.token) && !(isItem && PAGE_URL_NAME.test(name));
}

/** Base64, a data URL or a signature. */
export const isBlob = ({ token }: Value): boolean =>
  token.length > MIN_BLOB_LENGTH &&
  ((token.startsWith('"-----BEGIN ') && token.slice(-12).includes('-----')) ||
    (/^"(?:data:[\w/+.-]{1,60};base64,)?[A-Za-z\d+/=\\]{200}/.test(token) && !token.includes(' ')));
