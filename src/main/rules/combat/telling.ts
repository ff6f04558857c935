import type { Combatant } from '@shared/fight/fights'
import type { HappeningView } from '@shared/history/happenings'
import type { EntryDetail, EntryDraft, Who } from '@shared/history/history'
import type { Asked } from '@shared/dice/questions'
import { rollRecords } from '@shared/history/rolls'
import { characterOf, isFight, NO_FIGHT, type Scene } from '../scene/scene'
import { likeKey } from '../scene/repeats'
import { hpOf } from '../scene/standing'
import { downfall, outcomeViews, reviewWords } from './outcomeWords'
import type { Recorded } from './play'
import { BURNS } from '../scene/burns'
import { countOf } from '../core/counters'

function askedFor({ happening }: Recorded, asked: readonly Asked[]): Asked[] {
  return asked.filter(({ question }) => likeKey(question.key).startsWith(`${happening.key}/`))
}

/** A happening as the DM reviews it. */
export function happeningView(recorded: Recorded, asked: readonly Asked[]): HappeningView {
  return {
    ...recorded.report,
    key: recorded.happening.key,
    secret: recorded.happening.secret,
    ofRule: recorded.happening.kind === 'houseRule' || undefined,
    questionKeys: askedFor(recorded, asked).map(({ question }) => question.key),
    outcomes: outcomeViews(recorded.scene, recorded.outcomes)
  }
}

function whoIs({ id, fightId, name, side, source, hidden }: Combatant): Who {
  const origin =
    source.kind === 'character' ? { characterId: source.characterId } : { monster: source.statBlock.name }
  return {
    name,
    side,
    ...(fightId !== NO_FIGHT.id && { combatantId: id }),
    ...origin,
    ...(hidden && { hidden })
  }
}

export function hitPointsOf(scene: Scene, combatants: readonly Combatant[]): EntryDetail['hitPoints'] {
  return combatants.map((combatant) => ({
    combatantId: combatant.id,
    name: combatant.name,
    side: combatant.side,
    hp: hpOf(scene, combatant),
    maxHp: scene.profileOf(combatant).maxHp.total
  }))
}

export const unlessEmpty = <Item>(items: Item[] | undefined) => (items?.length ? items : undefined)

/** Adds the target's fall or death to a sentence that does not yet tell of it. */
export function withDownfall(sentence: string, { happening, involved, scene }: Recorded): string {
  const victim = involved.find(({ after }) => after.id === happening.targetId)
  const fate = victim && downfall(scene, victim)
  if (!fate || happening.turns || sentence.includes(`${victim.after.name} ${fate}`)) return sentence
  // With no actor the target is the sentence's subject: "Pip bleeds for 1 and falls."
  const isSubject =
    happening.actorId === undefined || sentence.replace(/\d+\.$/, '').endsWith(`${victim.after.name} takes `)
  const ending = isSubject ? ` and ${fate}.` : `. ${victim.after.name} ${fate}.`
  return sentence.replace(/\.?$/, () => ending)
}

/** A happening as the history keeps it, if it stands alone. */
export function historyEntry(recorded: Recorded, asked: readonly Asked[]): EntryDraft {
  const { happening, report, outcomes, applied, scene, involved } = recorded
  const actor = involved.find(({ after }) => after.id === happening.actorId)?.after
  const { before, after: target } = involved.find(({ after }) => after.id === happening.targetId) ?? {}
  const kept = outcomes.filter(({ skipped }) => !skipped)
  const moved = involved
    .filter(
      ({ before, after }) =>
        (before.health !== after.health || before.source !== after.source) &&
        hpOf(scene, before) !== hpOf(scene, after)
    )
    .map(({ after }) => after)
  const killed = target?.health.dead && !before?.health.dead
  const weapon = actor && characterOf(scene, actor)?.weapons.find(({ id }) => id === report.weaponId)
  return {
    kind: happening.kind,
    summary: withDownfall(report.summary, recorded),
    actor: actor && whoIs(actor),
    target: target && whoIs(target),
    ...(isFight(scene) && { fightId: scene.fight.id, round: recorded.round }),
    ...(happening.trap && { pageIds: [happening.trap.pageId], befell: { trap: happening.trap.state } }),
    result: happening.result,
    naturalD20: report.naturalD20,
    damage: applied.damage || undefined,
    healing: applied.healing || undefined,
    place: report.place,
    wounded:
      kept.some(({ change }) => change.kind === 'wound' && change.targetId === target?.id) || undefined,
    killed: killed || undefined,
    turnedIds: happening.turns ? unlessEmpty(applied.changes.map(({ targetId }) => targetId)) : undefined,
    hpAfter: target && hpOf(scene, target),
    detail: {
      secret: happening.secret || undefined,
      badge: report.badge,
      footnote: report.footnote,
      rolls: unlessEmpty(rollRecords(askedFor(recorded, asked))),
      workings: unlessEmpty(report.workings),
      readings: unlessEmpty(report.readings?.map(({ shift, ...reading }) => reading)),
      effects: unlessEmpty(outcomeViews(scene, kept).map(({ text }) => text)),
      declined: unlessEmpty(reviewWords(scene, outcomes)),
      weapon: weapon && { id: weapon.id, kind: weapon.weapon },
      burned: (target && before && countOf(target, BURNS) > countOf(before, BURNS)) || undefined,
      hitPoints: isFight(scene) ? unlessEmpty(hitPointsOf(scene, moved)) : undefined
    }
  }
}

/** For each death, the entry of what dealt it. That may be an earlier one than the death's own. */
export function killingBlows(recorded: readonly Recorded[]): EntryDraft[] {
  return recorded.flatMap((death) => {
    const { targetId, comesOf } = death.happening
    const victim = death.involved.find(({ after }) => after.id === targetId)
    if (!victim?.after.health.dead || victim.before.health.dead) return []
    return historyEntry(recorded.find(({ happening }) => happening === comesOf) ?? death, [])
  })
}
