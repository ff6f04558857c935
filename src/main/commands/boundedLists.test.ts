import { expect, it } from 'vitest'
import { z } from 'zod'
import { commands } from '@shared/commands'
import * as characterFile from '../formats/characters'
import * as kinds from '../store/kinds'

const shared = import.meta.glob(['../../shared/**/*.ts', '!**/*.test.ts'], { eager: true })

/** The path of every list, within a schema or anything that holds schemas, that may be of any length. */
function unboundedIn(value, path, seen = new Set()) {
  if (typeof value !== 'object' || value === null || seen.has(value)) return []
  seen.add(value)
  const schema = value instanceof z.ZodType
  const limits =
    value instanceof z.ZodArray ? (value.def.checks ?? []).map((check) => check._zod.def.check) : null
  const own = limits && !limits.includes('max_length') && !limits.includes('length_equals') ? [path] : []
  const parts = Object.entries(schema ? value.def : value instanceof Map ? Object.fromEntries(value) : value)
  return [
    ...own,
    ...parts.flatMap(([key, inner]) =>
      key === 'checks' && schema ? [] : unboundedIn(inner, schema ? path : `${path}.${key}`, seen)
    )
  ]
}

it('finds a list without a limit, however deep', () => {
  const lists = z.object({ short: z.array(z.int()).max(3), endless: z.array(z.int()).min(1) })
  const deep = z.preprocess(String, z.union([z.null(), z.record(z.string(), lists.optional())]))
  expect(unboundedIn(deep, 'deep')).toEqual(['deep.1.endless'])
})

it('has a limit on every list of every schema: those of commands, records and files', () => {
  expect(unboundedIn({ shared, commands, kinds, characterFile }, '')).toEqual([])
})
