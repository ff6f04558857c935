import { DAMAGE_TYPES, type DamageType, DICE_PATTERN } from '@shared/game/basics'
import type { MonsterAttack } from '@shared/bestiary/monsters'
import { type Attacker, guessedName, isAttackName, kindNamed } from './attackKinds'
import { partedFromNames, partedFromRemark, splitOutside } from './attackWords'
import { takeDamage } from './damageIn'

const MAX_ATTACKS = 20
const TIMES = /(?:^|(?<=[ (]))(\d{1,2}) ?[x×*](?![a-ce-z])|(?<![a-z])[x×*] ?(\d{1,2})(?![\dd-])/i

interface Piece {
  damage: string | null
  name: string
  type: DamageType | null
  count: number | null
  written: string
}

function pieceOf(written: string, bareNumber: boolean): Piece & { doubt: boolean } {
  const times = TIMES.exec(written)
  const { damage, rest } = takeDamage((times ? written.replace(times[0], ' ') : written).trim(), bareNumber)
  const counted = /^[ (]*(\d{1,2})(?= \p{L}| *$)/u.exec(rest)
  const left = counted ? rest.slice(counted[0].length) : rest
  const words = left.replace(
    /\b(?:each|hp|points?|pts?|damage|dmg|for|by|with|type|slashing|piercing|bludgeoning|crushing|blunt)\b|[():[\]]/gi,
    ' '
  )
  // In "1-4 + poison (sting)" the name comes after what it carries.
  const bracketed = /\((\p{L}+)\)$/u.exec(left)?.[1] ?? ''
  const name =
    (isAttackName(bracketed) ? bracketed : words)
      .split(/\+|&|\b(?:plus|and|or|if|when)\b/i)[0]
      ?.replace(/\s+/g, ' ')
      .trim() ?? ''
  const count = times?.[1] ?? times?.[2] ?? counted?.[1]
  return {
    damage: damage && DICE_PATTERN.test(damage) ? damage : null,
    name: /^\p{L}[\p{L} '’/-]*$/u.test(name) ? name : '',
    type:
      DAMAGE_TYPES.find((type) => left.toLowerCase().includes(type)) ??
      (/\b(?:crushing|blunt)\b/i.test(left) ? 'bludgeoning' : null),
    count: count ? Number(count) : null,
    written,
    doubt: /\d/.test(left)
  }
}

const BETWEEN_ATTACKS = String.raw`[/\\;]|,|(?: and | & )(?=\d|d\d|\w+ \(?\d)`

/** The names in "3 (claw/claw/bite)" or "2 claws, 1 bite". */
function namedAttacks(text: string): Piece[] {
  const first = splitOutside(text, ' or ')[0] ?? ''
  const list = /^\d+ ?[([](.*)[)\]]$/.exec(first)?.[1] ?? first
  const pieces = splitOutside(list, `${BETWEEN_ATTACKS}| and | \\+ `).map((part) => pieceOf(part, false))
  return pieces.every(({ name }) => name && !/^(?:nil|none|special|see|per|attacks?)\b/i.test(name))
    ? pieces
    : []
}

/** Gives the damages their names and counts from the attacks field, where the two can be matched. */
function matched(routine: Piece[], attacksText: string, flags: string[]): Piece[] {
  const names = namedAttacks(attacksText)
  const each = names.flatMap((piece) => Array<Piece>(piece.count ?? 1).fill({ ...piece, count: 1 }))
  const match = [each, names].find(({ length }) => length === routine.length)
  if (match) {
    return routine.map((piece, at) => ({
      ...piece,
      name: piece.name || (match[at]?.name ?? ''),
      count: piece.count ?? match[at]?.count ?? null
    }))
  }
  const stated = each.length || Number(/^\d+(?![\d./-]| ?(?:to|per) )/.exec(attacksText)?.[0])
  const total = routine.reduce((sum, { count }) => sum + (count ?? 1), 0)
  const [only] = routine
  // One damage may serve them all: "1-4 (claw/claw/bite)".
  if (total === 1 && only && !only.name && names.length > 1)
    return names.map(({ name, count }) => ({ ...only, name, count }))
  if (stated > 1 && total === 1 && only) return [{ ...only, count: stated }]
  if (routine.length > 0 && attacksText && stated !== total && !attacksText.startsWith(`${total} `)) {
    flags.push(`Attacks: “${attacksText}” does not match the ${total} in its damage. Check the routine.`)
  }
  return routine
}

/** The alternatives, each with its name and count from its place in "1 or 4". */
function alternativesMatched(routines: Piece[][], attacksText: string): Piece[] {
  const stated = splitOutside(attacksText, ' or ').slice(1)
  return routines.flatMap((routine, at) =>
    stated.length === routines.length ? matched(routine, stated[at] ?? '', []) : routine
  )
}

export interface AttacksRead {
  attacks: Partial<MonsterAttack>[]
  flags: string[]
  /** What followed the damage and is no attack. */
  remark: string
  /** Some attack has no name, so what it is made with was guessed. */
  guessed: boolean
}

/** A creature's attacks, from its damage field or else from dice within its attacks field. */
export function readAttacks(damageField: string, attacksField: string, attacker: Attacker): AttacksRead {
  const flags: string[] = []
  const written =
    damageField || (/[(d]\d|\p{L} \d+-\d|\d-\d+ ?\/ ?\d/iu.test(attacksField) ? attacksField : '')
  const { attacks: text, remark } = partedFromRemark(written)
  const routines = splitOutside(text, '(?<![a-z])or(?![a-z])')
    .map(partedFromNames)
    .map(({ damage, names }) => {
      const pieces = splitOutside(damage, BETWEEN_ATTACKS)
        .filter(Boolean)
        .map((part) => {
          const piece = pieceOf(part, damageField !== '' || names !== '')
          if (!piece.damage) flags.push(`Damage: “${part}” gives no dice, so that attack was left out.`)
          else if (piece.doubt) flags.push(`Damage: only ${piece.damage} was read from “${part}”.`)
          return piece
        })
      return names ? matched(pieces, names, flags) : pieces
    })
  const [first = [], ...others] = routines
  const counts = damageField && attacksField
  const routine = damageField ? matched(first, attacksField, flags) : first
  const [usual, instead] = routine.some(({ damage }) => damage)
    ? [routine, alternativesMatched(others, counts)]
    : [alternativesMatched(others, counts).slice(0, others[0]?.length), others.slice(1).flat()]
  if (!written) flags.push('No damage is given, so it has no attacks.')

  const pieces = [...usual, ...instead].filter(({ damage }) => damage)
  if (pieces.length > MAX_ATTACKS || pieces.some(({ count }) => (count ?? 1) > MAX_ATTACKS))
    return {
      attacks: [],
      flags: [`Damage: more than ${MAX_ATTACKS} attacks, which is the limit.`],
      remark,
      guessed: false
    }
  const blows = usual.flatMap((piece) => Array<Piece>(piece.count ?? 1).fill(piece))
  const attacks = pieces.map((piece, at) => {
    const [count, inRoutine] = [piece.count ?? 1, usual.includes(piece)]
    const damages = blows.map(({ damage }) => damage ?? '')
    const name = piece.name || guessedName(attacker, damages, inRoutine ? blows.indexOf(piece) : null, at + 1)
    return {
      ...kindNamed(name, piece.type),
      damage: piece.damage ?? '',
      written: piece.written.slice(0, 200),
      count: inRoutine ? count : 0,
      ...(!inRoutine && count > 1 && { blowsInstead: count })
    }
  })
  return { attacks, flags, remark, guessed: pieces.some(({ name }) => !name) }
}
