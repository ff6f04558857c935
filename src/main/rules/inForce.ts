import type { HouseRules, RuleSwitch } from '@shared/houseRules/houseRules'
import type { SwitchesOn } from '@shared/ownRules/overlaps'
import type { EditedTables } from '@shared/ruleTables/ruleTables'
import type { Author, Rules } from './author'
import { authors as registered } from './authors'
import { bookSwitches } from './core/switches'
import { ownAuthor } from './ownRules/author'
import { compileRules, type OwnRules } from './ownRules/compile'
import { type Rows, rowsInForce, type RuleTable } from './ruleTables/ruleTable'

export function allSwitches(authors = registered): RuleSwitch[] {
  return [...bookSwitches, ...authors.flatMap((author) => author.switches)]
}

export function rulesInForce(
  choices: HouseRules,
  systems = registered,
  editedTables: EditedTables = {},
  own: OwnRules = compileRules([])
): Rules {
  const authors = own.rules.length > 0 ? [...systems, ownAuthor(own)] : systems
  const switches = new Map(allSwitches(authors).map((rule) => [rule.id, rule]))
  const isOn = (rule: RuleSwitch | undefined): boolean =>
    rule !== undefined &&
    (choices[rule.id] ?? rule.preset) === true &&
    (rule.needs === undefined || isOn(switches.get(rule.needs)))
  const active = new Set([...switches.values()].filter(isOn).map((rule) => rule.id))
  const read = new Map<string, unknown>()
  return {
    choices,
    editedTables,
    own,
    authors,
    life: authors.flatMap(({ life }) => life ?? []),
    throws: authors.flatMap(({ throws }) => throws ?? []),
    on: (rule) => active.has(rule.id),
    number: (rule) => Number(choices[rule.id] ?? rule.preset),
    choice: (rule) => String(choices[rule.id] ?? rule.preset),
    rows<Row extends object>(table: RuleTable<Row>) {
      if (!read.has(table.id)) read.set(table.id, rowsInForce(table, editedTables[table.id]))
      return read.get(table.id) as Rows<Row>
    }
  }
}

/** The switches that are on, under the book and each author, as `overlapsOf` takes them. */
export function switchesOn({ authors, on }: Rules): SwitchesOn[] {
  return [{ name: null, switches: bookSwitches }, ...authors].map(({ name, switches }) => ({
    name,
    switches: switches.filter((rule) => (rule.kind === 'part' || rule.kind === 'ruling') && on(rule))
  }))
}

/** Every part of the named authors on, and every other part off. Rulings are left alone. */
export function partsOf(authorIds: readonly string[]): HouseRules {
  return Object.fromEntries(
    registered.flatMap((author) =>
      author.switches
        .filter((rule) => rule.kind === 'part')
        .map((rule) => [rule.id, authorIds.includes(author.id)])
    )
  )
}

export interface Preset {
  id: string
  label: string
  parts: HouseRules
}

export function presets(): Preset[] {
  const byName = registered.toSorted((a: Author, b: Author) => a.name.localeCompare(b.name))
  return [
    { id: 'book', label: 'By the book', parts: partsOf([]) },
    ...byName.map(({ id, name }) => ({ id, label: name, parts: partsOf([id]) })),
    {
      id: 'all',
      label: registered.length === 3 ? 'All three' : 'All together',
      parts: partsOf(registered.map((author) => author.id))
    }
  ]
}
