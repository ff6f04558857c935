import MarkdownIt from 'markdown-it'
import { z } from 'zod'
import { LONGEST_LIST } from '@shared/game/basics'

const { unescapeAll } = new MarkdownIt().utils
const decoded = (text: string) => text.replace(/&#?\w{1,30};/g, (entity) => unescapeAll(entity))

/** Forms on the web leave numbers as text. */
export const number = z.preprocess(
  (value) => (typeof value === 'string' && /^-?[\d.]+$/.test(value.trim()) ? Number(value) : value),
  z.number()
)
export const whole = number.pipe(z.int())
/** For a field that the calendar can do without. */
export const optional = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined)
export const flag = z
  .unknown()
  .optional()
  .transform((value) => value === true || value === 1 || value === 'true')

export const list = <Item extends z.ZodType>(item: Item) =>
  z
    .array(item)
    .max(LONGEST_LIST)
    .nullish()
    .transform((items) => items ?? [])

export const name = z
  .string()
  .catch('')
  .transform((text) => decoded(text.slice(0, 1000)).trim().slice(0, 200))

/** The words of a description, whose HTML may itself be escaped. */
export const prose = z
  .string()
  .catch('')
  .transform((html) =>
    decoded(
      decoded(html.slice(0, 100_000))
        .replace(/<(?:br|\/p|\/div|\/li|\/h\d)\b[^<>]*>/gi, '\n\n')
        .replace(/<\/?[a-z][^<>]*>/gi, '')
    )
      .replace(/\n{3,}/g, '\n\n')
      .trim()
  )
