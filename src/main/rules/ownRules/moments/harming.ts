import type { Combatant } from '@shared/fight/fights'
import type { Energy } from '@shared/game/basics'
import type { Circumstance } from '@shared/ownRules/circumstances'
import type { MomentName } from '@shared/ownRules/moments'
import type { MomentValue } from '@shared/ownRules/values'
import { numeral } from '@shared/words'
import { type Blow, blowOf } from '../../combat/blow/blow'
import { isTimePassing } from '../../combat/round/time'
import type { Change } from '../../scene/change'
import { combatantOf, type Happening, type Play } from '../../scene/scene'
import { atWork } from '../atWork'
import type { OwnRules } from '../compile'
import type { Moment } from '../moment'
import { runRules } from '../running'
import { unattended } from '../unattended'
import { isDelivered, valueOfBlow } from './blows'

type Damage = Extract<Change, { kind: 'damage' }>

/** What one happening does to one victim with one energy or none. A blow and its poison are two. */
export interface Hurt {
  targetId: number
  energy: Energy | null
  amount: number
  changes: Damage[]
}

export const isHurt = (change: Change): change is Damage => change.kind === 'damage' && change.amount > 0

export function hurtsIn(changes: readonly Change[]): Hurt[] {
  const hurts: Hurt[] = []
  for (const change of changes) {
    if (!isHurt(change)) continue
    const { targetId, amount, energy = null } = change
    const known = hurts.find((hurt) => hurt.targetId === targetId && hurt.energy === energy)
    if (known) known.amount += amount
    if (known) known.changes.push(change)
    else hurts.push({ targetId, energy, amount, changes: [change] })
  }
  return hurts
}

const isUpkeep = ({ source, kind }: Happening) =>
  source === 'byBleeding' || source === 'byRegeneration' || kind === 'condition' || kind === 'time'

/** A moment of harm or healing, as the one whom it befalls sees it. It is a class so that the simulator makes no closures for it. */
export class HarmMoment implements Moment {
  /** Tells its questions from those of other changes in the same happening. */
  suffix = ''
  self: Combatant | null
  other: Combatant | null
  readonly blow: Blow | undefined
  readonly weapon: Moment['weapon']
  readonly shares: Moment['shares'] = []
  readonly secret
  tellsShares = true
  /** It falls due as time passes, when there may be no review to ask for dice in. */
  readonly isUpkeep: boolean
  /** What dealt it, which for a death from massive damage is the happening before. */
  private readonly origin: Happening

  constructor(
    readonly name: MomentName,
    readonly play: Play,
    private readonly happening: Happening,
    private readonly victimId: number,
    readonly base: number,
    private readonly energy: Energy | null = null
  ) {
    this.origin = happening.comesOf ?? happening
    const { actorId, targetId } = this.origin
    // A fumble that hurts the attacker is no blow of the weapon's.
    const blow = victimId === targetId ? blowOf(this.origin) : undefined
    this.self = combatantOf(play.scene, victimId)
    this.other =
      actorId === undefined || (actorId === victimId && name !== 'healed')
        ? null
        : combatantOf(play.scene, actorId)
    this.blow = blow
    this.weapon = blow && { holderId: blow.attacker.id, attack: blow.attack }
    this.secret = happening.secret
    this.isUpkeep =
      !this.blow &&
      (isUpkeep(this.origin) ||
        isTimePassing(play) ||
        atWork(play).causes.some(({ moment }) => moment instanceof HarmMoment && moment.isUpkeep))
  }

  get key(): string {
    return `${this.happening.key}:${this.victimId}${this.energy ?? ''}${this.suffix}`
  }

  runUnder(own: OwnRules): void {
    if (this.isUpkeep) unattended(this.play, () => runRules(own, this))
    else runRules(own, this)
  }

  about(): string {
    const { name, other, base, energy } = this
    if (name !== 'takingDamage' && name !== 'tookDamage') return ''
    return [numeral(base), energy, other && `from ${other.name}`].filter(Boolean).join(' ')
  }

  is(circumstance: Circumstance): boolean {
    const { blow, energy, origin } = this
    if (circumstance === energy) return true
    if (circumstance === 'byPotion') return origin.potion === true
    // The poison on a blade is not stopped or doubled with the blade.
    if (blow && energy) return false
    return circumstance === origin.source || (!!blow && isDelivered(blow, circumstance))
  }

  value(name: MomentValue): number | null {
    if (name === 'most') return this.origin.most ?? this.base
    if (name === 'followUps') return this.play.chain?.followUps ?? 0
    return this.blow ? valueOfBlow(this.blow, name) : null
  }
}
