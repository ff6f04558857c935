import { z } from 'zod'
import { MAX_SEARCH } from '../catalogue/catalogue'
import { action, noInput, query } from '../commandSpec'
import { idSchema } from '../game/basics'
import { LONGEST_TARGET } from '../prose/links'
import {
  type Destination,
  LINKED_KINDS,
  LONGEST_FOLDER,
  LONGEST_PAGE,
  LONGEST_TITLE,
  PAGE_KINDS,
  type PageFacts,
  typedFolderSchema,
  typedTitleSchema
} from './pages'
import { CHANCE_WORDS, INTERVAL_WORDS, type PlaceSettings, readChance, readInterval } from './wandering'

export const MOST_LINKS_DRAWN = 5000

export interface PageRow extends Pick<PageFacts, 'kind' | 'known' | 'status'> {
  id: number
  title: string
  folder: string
}

export interface PageList {
  folders: string[]
  pages: PageRow[]
  more: boolean
}

/** A page as its fields show it. `properties` is its front matter, and `body` the rest. */
export interface PageFields extends PageRow, PageFacts {
  properties: string
  body: string
}

export interface PageView {
  fields: PageFields
  /** The properties that have no field of their own, each as Markdown. */
  others: [name: string, value: string][]
  fault: string | null
}

export interface Moment {
  /** Null for an old journal that gives none. */
  day: number | null
  title: string
  words: string
  leadsTo: Destination
}

export interface PagePast {
  /** The latest first. */
  moments: Moment[]
  more: boolean
  lastMet: { day: number; session: number | null; today: boolean } | null
}

/** Something found, with the words round what was looked for. */
export interface Finding extends Destination {
  words: string
}

export interface Completion {
  /** What to write between the brackets. */
  text: string
  name: string
  aside: string
}

export interface Excerpt {
  caption: string
  /** Markdown, whose links are read from `folder`. */
  text: string
  folder: string
}

const id = idSchema
const folder = z.string().max(LONGEST_FOLDER).default('')
const typed = z.string().max(MAX_SEARCH)
const limit = z.int().min(1).max(100_000)
const names = z.array(z.string().trim().min(1).max(LONGEST_TITLE)).max(100)
const target = z.string().max(LONGEST_TARGET)
const setting = z.string().trim().max(100)
const destination = z.object({ kind: z.enum(LINKED_KINDS), key: z.string().max(300) })

export const worldCommands = {
  /** One folder's folders and pages, or all the pages of a kind or a tag. */
  'world.list': query<PageList>()(
    z.object({
      folder,
      kind: z.enum(PAGE_KINDS).optional(),
      tag: typed.optional(),
      limit: limit.default(100)
    })
  ),
  /** The page to show where none was chosen: the party's place, or else the first. */
  'world.firstPage': query<number | null>()(noInput),
  'world.tags': query<string[]>()(noInput),
  'world.openQuests': query<PageList>()(z.object({ limit: limit.default(20) })),
  'world.page': query<PageView | null>()(z.object({ id })),
  'world.placeSettings': query<PlaceSettings>()(z.object({ id })),
  'world.past': query<PagePast>()(z.object({ id, limit: limit.default(12) })),
  'world.backlinks': query<{ found: Finding[]; more: boolean }>()(z.object({ id, limit: limit.default(12) })),
  /** Null is a page waiting to be written. The history's links may use a page's former titles. */
  'world.resolve': query<{ target: string; leadsTo: Destination | null }[]>()(
    z.object({
      targets: z.array(target).max(MOST_LINKS_DRAWN),
      folder,
      inHistory: z.boolean().default(false)
    })
  ),
  'world.excerpt': query<Excerpt | null>()(destination.extend({ part: target.default('') })),
  'world.complete': query<Completion[]>()(
    z.object({ text: typed, kinds: z.array(z.enum(LINKED_KINDS)).max(LINKED_KINDS.length).optional() })
  ),
  'world.search': query<Finding[]>()(z.object({ text: typed, pagesOnly: z.boolean().default(false) })),
  /** As a data address. */
  'world.picture': query<string | null>()(z.object({ id })),

  'world.create': action<number>()(
    z.object({
      title: typedTitleSchema,
      folder: typedFolderSchema.default(''),
      kind: z.enum(PAGE_KINDS).optional(),
      body: z.string().max(LONGEST_PAGE).default('')
    })
  ),
  'world.edit': action()(
    z
      .object({
        title: typedTitleSchema,
        folder: typedFolderSchema,
        kind: z.enum(PAGE_KINDS),
        known: z.boolean(),
        status: z.string().trim().max(200),
        aliases: names,
        tags: names,
        sheet: target,
        image: target,
        within: target,
        wandering: target,
        wanderingChance: setting.refine((text) => !text || readChance(text), CHANCE_WORDS),
        wanderingEvery: setting.refine((text) => !text || readInterval(text), INTERVAL_WORDS),
        terrain: setting,
        properties: z.string().max(LONGEST_PAGE),
        body: z.string().max(LONGEST_PAGE)
      })
      .partial()
      .extend({ id })
  ),
  /** Answers with what became of the things that the party kept there, if it kept any. */
  'world.remove': action<string | null>()(z.object({ id })),
  'world.moveFolder': action()(
    z.object({ from: z.string().min(1).max(LONGEST_FOLDER), to: typedFolderSchema })
  ),
  /** Records that the party met, visited or took it up today. */
  'world.meet': action()(z.object({ id })),
  /** Answers with the target that reaches it. */
  'world.addPicture': action<string>()(z.object({ name: z.string().max(LONGEST_TITLE), base64: z.string() }))
}
