import type { Part, Working } from '@shared/game/explained'
import type { Report } from '@shared/history/happenings'
import { placeName } from '@shared/game/places'
import { capitalised, numeral, signed } from '@shared/words'
import { type ChartReading, readingViews, rowLabel } from '../../charts/reading'
import { explain, sumOf } from '../../core/explain'
import { type Blow, needed } from './blow'
import type { Applied } from '../../scene/scene'
import { aftermath } from '../aftermath'

function placeWords({ place, behind, targetProfile }: Blow): string | null {
  return place && placeName(place, { behind, beast: targetProfile.body === 'beast' })
}

export function verdictOf(blow: Blow): NonNullable<Report['verdict']> {
  const { margin, result, hit } = blow
  const { words } = blow.manoeuvre
  if (result === 'fumble') return { text: 'Fumble', tone: 'warning' }
  if (!hit) {
    const text = words.miss
    return {
      text: margin !== null && margin < 0 && blow.natural !== 1 ? `${text}, ${-margin} short` : text,
      tone: 'neutral'
    }
  }
  const name = result === 'critical' ? 'Critical hit' : words.hit
  const text = margin === null || margin < 0 ? name : `${name}, margin ${margin}`
  return { text, tone: result === 'critical' ? 'danger' : 'good' }
}

function working(title: string, totalLabel: string, parts: readonly Part[]): Working {
  return { title, totalLabel, ...explain(parts) }
}

function toHitWorking(blow: Blow): Working {
  const { natural, die, against, acName } = blow
  const numbers = `THAC0 ${numeral(blow.attackerProfile.thac0.total)} against ${acName} ${numeral(sumOf(blow.ac))}`
  const label = blow.order.onPaper && blow.ac.length === 0 ? 'Number needed' : numbers
  if (natural === null) {
    const modifiers = blow.toHit.map((part) => ({ ...part, value: 0 - part.value }))
    return working('To hit', 'Needs', [{ label, value: against }, ...modifiers])
  }
  const dieLabel = die > natural ? 'Open-ended d20' : blow.forced ? `Counts as a natural ${natural}` : 'd20'
  return working('To hit', 'Margin', [
    ...(blow.dieParts ?? [{ label: dieLabel, value: die }]),
    ...blow.toHit,
    { label, value: 0 - against }
  ])
}

function readingWorking({ chart, parts, shift }: ChartReading): Working[] {
  if (!parts || parts.length < 2) return []
  const shifted = shift?.chosen ? [{ label: 'Chart shift', value: shift.chosen }] : []
  return [working(chart.name, 'Total', [...parts, ...shifted])]
}

function workings(blow: Blow, rolled: boolean): Working[] {
  const { target, answer, acName, ac, damageParts } = blow
  const acTitle = `${target.name}’s ${acName}${answer ? `, ${answer.doing}` : ''}`
  return [
    ...(rolled ? [toHitWorking(blow)] : []),
    ...(damageParts.length > 0 ? [working('Damage', 'Damage', damageParts)] : []),
    ...blow.readings.flatMap(readingWorking),
    ...(ac.length > 1 ? [working(acTitle, acName, ac)] : []),
    ...blow.checks.map((check) => check.working())
  ]
}

/** It follows the die as that was first thrown. */
function arithmeticOf({ die, bonus, against, dieParts }: Blow): string {
  const rolled = dieParts ? sumOf(dieParts) : die
  const added = die + bonus - rolled
  const changed = dieParts?.slice(1).some(({ label }) => label !== 'Open-ended')
  const sum = added === 0 ? '' : `${signed(added).charAt(0)} ${Math.abs(added)} `
  return `${changed ? `→ ${numeral(rolled)} ` : ''}${sum}= ${numeral(die + bonus)} against ${numeral(against)}`
}

/** The row that names the blow: the first that was read and used. */
function headline({ readings }: Blow): ChartReading | undefined {
  return readings.find(({ row, unused }) => row && !unused)
}

function summary(blow: Blow, { damage, changes }: Applied): string {
  const { attacker, target, manoeuvre, stray } = blow
  const victim = target.id === attacker.id ? 'self' : target.name
  if (blow.result === 'fumble') {
    const text = headline(blow)?.row?.text ?? ''
    return `${attacker.name} fumbles against ${victim}. ${text.length > 200 ? `${text.slice(0, 200)}…` : text}`.trim()
  }
  if (manoeuvre.words.summary) return manoeuvre.words.summary(blow, victim)
  if (!blow.hit)
    return stray ? `${attacker.name}’s stray blow misses ${victim}.` : `${attacker.name} misses ${victim}.`
  const place = placeWords(blow)
  const where = place ? ` in the ${place}` : ''
  const harm =
    damage > 0 ? ` for ${damage}` : blow.absorbed > 0 ? ', but the armour takes it all' : ' for no damage'
  const left = aftermath(blow.play.scene, target, changes)
  if (target.id === attacker.id) return `${attacker.name}’s own blow comes back${where}${harm}${left}.`
  return `${attacker.name}${stray ? '’s stray blow' : ''} hits ${victim}${where}${harm}${left}.`
}

function badge(blow: Blow): string | undefined {
  if (blow.result !== 'critical' && blow.result !== 'fumble') return undefined
  const reading = headline(blow)
  const times = blow.criticals[0]?.damage?.times ?? 1
  if (!reading) return times === 1 ? 'Critical' : `Critical ×${times}`
  const name = reading.bodyPart ? 'Severity' : capitalised(blow.result)
  return `${name} ${reading.chart.readBy === 'dice' ? numeral(reading.number) : rowLabel(reading)}`
}

function footnote(blow: Blow, rolled: boolean): string | undefined {
  const { natural, die, answer, absorbed, ruledBy } = blow
  const dice =
    natural === null
      ? 'called at the table'
      : die > natural
        ? `rolled 20, open-ended to ${die}`
        : `${blow.forced ? 'counts as' : 'rolled'} ${natural}`
  const notes = [
    rolled && (natural === null || blow.cannotMiss ? dice : `${dice}, needed ${numeral(needed(blow))}`),
    ruledBy && `${ruledBy} makes it a ${blow.hit ? 'hit' : 'miss'}`,
    answer && `${blow.target.name} ${answer.doing}`,
    absorbed > 0 && `${blow.targetProfile.armour?.name.toLowerCase()} absorbs ${absorbed}`,
    ...(blow.stopped ?? []).map(({ label, value }) => `${value} stopped by ${label}`),
    blow.hit && natural !== null && blow.targetProfile.immunities.criticals && 'immune to criticals'
  ]
  return notes.filter(Boolean).join(' · ') || undefined
}

export function describeBlow(blow: Blow, applied: Applied): Report {
  const { attacker, target, attack, stray, natural } = blow
  const rolled = !blow.unrolled
  const sure = rolled ? blow.cannotMiss : blow.hit
  const needs = sure ? 'cannot miss' : rolled ? `needs ${numeral(needed(blow))}` : 'cannot hit'
  const grantedBy = blow.order.granted?.by
  return {
    title: stray
      ? `${attacker.name}’s stray blow ${target.id === attacker.id ? 'comes back' : `swings at ${target.name}`}`
      : `${attacker.name} ${blow.manoeuvre.words.verb} ${target.name}`,
    subtitle: [attack.name, grantedBy, blow.ammunition?.name, needs, placeWords(blow)]
      .filter(Boolean)
      .join(' · '),
    verdict: verdictOf(blow),
    arithmetic: natural === null ? undefined : arithmeticOf(blow),
    summary: (grantedBy ? `${grantedBy}: ` : '') + summary(blow, applied),
    weaponId:
      attacker.source.kind === 'character' && attack.weaponKind !== null && target !== attacker
        ? attack.itemId
        : undefined,
    badge: badge(blow),
    footnote: footnote(blow, rolled),
    naturalD20: blow.forced ? undefined : (natural ?? undefined),
    place: blow.place ?? undefined,
    workings: workings(blow, rolled),
    readings: [...blow.readings.flatMap(readingViews), ...blow.setAside]
  }
}
