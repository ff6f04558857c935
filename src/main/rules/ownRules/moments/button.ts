import type { FightAction, Offer } from '@shared/fight/fightActions'
import type { Combatant } from '@shared/fight/fights'
import type { RuleCondition, Standing } from '@shared/ownRules/conditions'
import { everyEffect } from '@shared/ownRules/effects'
import { everyCondition, everyTerm, formulasOf, rolesOf } from '@shared/ownRules/pieces'
import { conditionWords, partSentence } from '@shared/ownRules/sentence'
import { formulaIn, wordingOf } from '@shared/ownRules/wording'
import { listed, numeral } from '@shared/words'
import type { ActionRule } from '../../combat/actionRule'
import { targetIdsOf } from '../../combat/actions/choices'
import { doing, toldOf } from '../../combat/toldOf'
import { nameFolded } from '../../remembering'
import { weaponInHand } from '../../scene/gear'
import { combatantOf, isFight, type Play, type Scene } from '../../scene/scene'
import type { OwnRules, ReadyPart } from '../compile'
import { takingTimeTogether } from '../effects/time'
import { isTrueOf, SETTLED_STANDINGS } from '../facts'
import { Firing } from '../firing'
import { type Moment, RuleFault } from '../moment'
import { hasNews, recordFirings, runRules } from '../running'
import type { Moments } from './steps'

const LASTING: readonly Standing[] = [...SETTLED_STANDINGS, 'small', 'medium', 'large']

/** What who the user is makes of a condition. Null where it depends on anything else. */
function settledFor(scene: Scene, one: Combatant, condition: RuleCondition): boolean | null {
  if ('of' in condition) {
    const found = condition.of.map((each) => settledFor(scene, one, each))
    const decides = condition.kind === 'any'
    if (!found.includes(decides) && found.includes(null)) return null
    return (found.includes(decides) === decides) !== condition.not
  }
  if (condition.kind !== 'class' && condition.kind !== 'race' && condition.kind !== 'is') return null
  if (condition.who !== 'self' || (condition.kind === 'is' && !LASTING.includes(condition.standing)))
    return null
  const person = { scene, one, weapon: () => weaponInHand(scene, one), resting: false }
  return isTrueOf(person, condition) !== condition.not
}

function hasTarget({ rule, part }: ReadyPart): boolean {
  const wording = wordingOf(rule, part)
  return [...everyCondition(part), ...everyEffect(part.effects)].some(
    (piece) =>
      rolesOf(piece).some(([, role]) => role === 'other') ||
      formulasOf(piece)
        .flatMap(({ text }) => formulaIn(text, wording) ?? [])
        .flatMap(everyTerm)
        .some((term) => 'who' in term && term.who === 'other')
  )
}

const isKind = ({ part }: ReadyPart) =>
  everyEffect(part.effects).some(
    (effect) =>
      'who' in effect &&
      effect.who === 'other' &&
      (effect.kind === 'endStatus' || ('how' in effect && (effect.how === 'add' || effect.how === 'gain')))
  )

/** The first of a part's conditions that fails, in words. A faulty one fails nothing here, and stops its rule later. */
function unmet(ready: ReadyPart, moment: Moment): string | null | RuleFault {
  const firing = new Firing(ready, { ...moment, key: `${moment.key}?` }, [], [])
  try {
    const failed = ready.part.conditions.find((condition) => !ready.testOf([condition], true)(firing))
    if (!failed) return null
    const last = firing.steps?.at(-1)
    const [now = NaN] = (last && 'amounts' in last && last.amounts) || []
    const words = conditionWords(failed, ready.rule, ready.part)
    return Number.isFinite(now) ? `${words} (now ${numeral(Math.round(now * 100) / 100)})` : words
  } catch (failure) {
    if (failure instanceof RuleFault) return failure
    throw failure
  }
}

/** The parts of one rule that share a button. */
class Button implements ActionRule {
  private readonly aimed: boolean
  private readonly hint: string

  constructor(
    private readonly own: OwnRules,
    readonly kind: string,
    private readonly label: string,
    private readonly parts: readonly ReadyPart[]
  ) {
    this.aimed = parts.some(hasTarget)
    this.hint = parts.map(({ rule, part }) => partSentence(rule, part)).join(' ')
  }

  private openTo(scene: Scene, user: Combatant): ReadyPart[] {
    return this.parts.filter(({ part }) =>
      part.conditions.every((each) => settledFor(scene, user, each) !== false)
    )
  }

  offer(scene: Scene, user: Combatant): Omit<Offer, 'kind'> | null {
    if (this.openTo(scene, user).length === 0) return null
    const { label, hint, aimed, parts } = this
    const atFoes = aimed && isFight(scene) && !parts.some(isKind)
    const targets = !aimed ? 'any' : atFoes ? 'foes' : 'friends'
    return { label, hint, targets, ...(!aimed && { whom: 'Who' }), fields: [], houseRule: true }
  }

  /** Objects if no part holds. Overruled, it plays the first. */
  private partsFor(moment: Moment, user: Combatant): { ready: ReadyPart; settled: boolean }[] {
    const { play } = moment
    const open = this.openTo(play.scene, user)
    const found = (open.length > 0 ? open : this.parts).map((ready) => ({ ready, why: unmet(ready, moment) }))
    const holding = found.filter(({ why }) => typeof why !== 'string')
    const reasons = new Set(found.flatMap(({ why }) => (typeof why === 'string' ? why : [])))
    if (user.health.dead) play.object(`${user.name} is dead.`)
    else if (holding.length === 0)
      play.object(
        `“${this.label}” does nothing for ${user.name}. It works only if ${listed([...reasons], 'or')}.`
      )
    return (holding.length > 0 ? holding : found.slice(0, 1)).map(({ ready, why }) => ({
      ready,
      settled: !(why instanceof RuleFault)
    }))
  }

  /** With no target to choose, those chosen are its users. */
  perform(play: Play, action: FightAction): void {
    const { actorIds, targetIds } = action
    const one = (id = 0) => combatantOf(play.scene, id)
    const pairs = this.aimed
      ? targetIdsOf(action).map((id) => ({ self: one(actorIds[0]), other: one(id) }))
      : [...new Set(targetIds.length > 0 ? targetIds : actorIds)].map((id) => ({
          self: one(id),
          other: null
        }))
    takingTimeTogether(play, () => {
      for (const { self, other } of pairs) {
        const key = `button-${(other ?? self).id}`
        const moment: Moment = {
          name: 'button',
          play,
          key,
          self,
          other,
          shares: [],
          namesRoller: true,
          secret: self.hidden || undefined
        }
        for (const { ready, settled } of this.partsFor(moment, self))
          runRules(this.own, { ...moment, settled }, [ready])
        if (hasNews(play)) recordFirings(play)
        else this.tellOfUse(moment, self)
      }
    })
  }

  private tellOfUse({ play, key, secret }: Moment, { id, name }: Combatant): void {
    const describe = () => toldOf(name, (names) => `${doing(names, `uses “${this.label}”`)}.`)
    play.record({ key, kind: 'houseRule', targetId: id, secret, changes: [], describe })
  }
}

export const buttons: Moments = (own) => {
  const labelOf = ({ part, rule }: ReadyPart) => part.named || rule.name
  const shared = Map.groupBy(own.at.button, (ready) => `${ready.rule.key} ${nameFolded(labelOf(ready))}`)
  const actions = [...shared.values()].flatMap((parts) =>
    parts
      .slice(0, 1)
      .map((first) => new Button(own, `own:${first.rule.key}.${first.index}`, labelOf(first), parts))
  )
  return actions.length > 0 ? { round: { actions } } : {}
}
