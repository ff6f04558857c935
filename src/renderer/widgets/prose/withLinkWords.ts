import { findLinks, linkWords } from '@shared/prose/links'
import { replaced } from '@shared/prose/parts'

/** For a line that is itself a button, or cut short: its links are only their words. */
export const withLinkWords = (text: string) => replaced(text, findLinks(text), linkWords)
