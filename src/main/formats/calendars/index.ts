import { ZodError } from 'zod'
import { isBranch } from '@shared/alike'
import type { ImportedCalendar } from '@shared/calendar/imported'
import { Refusal } from '@shared/errors'
import { describeInvalid } from '@shared/validation'
import { parseJsonFile } from '../jsonFile'
import { decodeText } from '../text'
import { assemble, type Found } from './assemble'
import { readCalendarium } from './calendarium'
import { readFantasyCalendar } from './fantasyCalendar'
import { readSimpleCalendar } from './simpleCalendar'

const MOST_CALENDARS = 50
const NOT_A_CALENDAR = 'That file holds no calendar from Fantasy-Calendar, Calendarium or Simple Calendar.'

function found(json: unknown, notes: unknown): Found | undefined {
  if (!isBranch(json)) return undefined
  if (json.static_data) return readFantasyCalendar(json)
  if (json.static) return readCalendarium(json)
  return json.months ? readSimpleCalendar(json, notes) : undefined
}

function explained(error: unknown): Refusal {
  if (error instanceof Refusal) return error
  if (!(error instanceof ZodError)) throw error
  const { message, field } = describeInvalid(error)
  return new Refusal('invalid', `That calendar cannot be read${field ? ` at ${field}` : ''}. ${message}`)
}

/** Every calendar in the file, of which there is at least one. One that is faulty does not keep out the others. */
export function readCalendarFile(content: Uint8Array): [ImportedCalendar, ...ImportedCalendar[]] {
  const json = parseJsonFile(decodeText(content).text)
  const root = isBranch(json) ? json : {}
  const held = [root.calendars ?? root.calendar ?? json].flat()
  if (held.length > MOST_CALENDARS)
    throw new Refusal('too-large', `A file may hold up to ${MOST_CALENDARS} calendars.`)
  const faults: Refusal[] = []
  const [first, ...others] = held.flatMap((each) => {
    try {
      const calendar = found(each, root.notes)
      return calendar ? assemble(calendar) : []
    } catch (error) {
      faults.push(explained(error))
      return []
    }
  })
  if (!first) throw faults[0] ?? new Refusal('invalid', NOT_A_CALENDAR)
  first.leftOut.push(...faults.map(({ message }) => `Another calendar in the file. ${message}`))
  return [first, ...others]
}
