import { type Meeting, whoIsMet } from '@shared/encounters/encounters'
import { Refusal } from '@shared/errors'
import { fightCommands } from '@shared/fight/commands'
import { combatantSchema, type Fight, fightSchema, MAX_COMBATANTS } from '@shared/fight/fights'
import { rollHitDice } from '../../rules/core/sheet'
import { seededDice } from '../../rules/dice/source'
import { someOf } from '../../rules/recap/foeWords'
import { newScene } from '../../rules/scene/newScene'
import type { Scene } from '../../rules/scene/scene'
import type { Campaign } from '../../store/campaign'
import { fights, present } from '../../store/kinds'
import { monsterNamed } from '../bestiary/inCampaign'
import type { Context } from '../context'
import { actionHandlers } from '../fight/actions'
import { addMonsters } from '../fight/joining'
import { createFight } from '../fight/lifecycle'
import { meetingWords } from './telling'

function foesOf(campaign: Campaign, party: Scene, { creatures }: Meeting) {
  if (creatures.reduce((sum, { count }) => sum + count, party.combatants.length) > MAX_COMBATANTS)
    throw new Refusal(
      'too-large',
      `A fight holds at most ${MAX_COMBATANTS} combatants. Type a smaller number.`
    )
  return creatures.map(({ monster, count }) => {
    const entry = monsterNamed(campaign, monster)
    if (!entry)
      throw new Refusal('not-found', `The bestiary has no ${monster}. Add it there, or mend the chart’s row.`)
    return { ...entry, count }
  })
}

/** "The fight with the goblins and the ogre". It gives no numbers, since more may join. */
function nameFor(foes: ReturnType<typeof foesOf>): string {
  const all = foes.flatMap(({ statBlock: { name }, count }) =>
    Array.from({ length: count }, (_, id) => ({ id, name, sort: name, left: null }))
  )
  return `The fight with ${someOf(all, all)}`.slice(0, 200)
}

const surpriseOf = ({ surprised }: Meeting) => (surprised.length > 1 ? ('both' as const) : surprised[0])

/** The fight as it would begin, for the simulator. Its hit points are seeded, so that the same meeting weighs the same. */
export function fightInMind(campaign: Campaign, party: Scene, meeting: Meeting): Scene {
  const fight = fightSchema.parse({ id: 1, name: 'Encounter', surprise: surpriseOf(meeting) })
  const dice = seededDice(1)
  const foes = foesOf(campaign, party, meeting).flatMap(({ statBlock, count }) =>
    Array.from({ length: count }, () => {
      const source = { kind: 'monster', statBlock, hpRolled: rollHitDice(statBlock, dice) }
      return combatantSchema.parse({ id: 1, fightId: fight.id, name: statBlock.name, side: 'foes', source })
    })
  )
  const combatants = [...party.combatants, ...foes].map((one, at) => ({
    ...one,
    id: at + 1,
    fightId: fight.id
  }))
  return newScene({ ...party, fight, combatants })
}

export function startFight(
  context: Context,
  party: Scene,
  meeting: Meeting,
  begin: boolean,
  placing: Pick<Fight, 'name' | 'notes'> | null
): number {
  const { campaign } = context
  const foes = foesOf(campaign, party, meeting)
  const fightId = createFight(context, placing?.name ?? nameFor(foes), true)
  const notes = placing ? `${placing.notes} ${meetingWords(meeting)}` : meetingWords(meeting)
  const known = { notes, surprise: surpriseOf(meeting) }
  campaign.save(fights, { ...campaign.get(fights, fightId), ...known })
  for (const { key, count } of foes)
    addMonsters(context, { fightId, side: 'foes', hidden: false }, key, count)
  if (begin) {
    const opening = { fightId, action: { kind: 'openRound' }, rollAll: true }
    actionHandlers['fight.apply'](context, fightCommands['fight.apply'].input.parse(opening))
  }
  campaign.nameAction(`Fight ${whoIsMet(meeting)}`)
  return fightId
}

/** They come upon a fight that is under way, so nobody is surprised. */
export function joinFight(context: Context, party: Scene, meeting: Meeting, { id, name }: Fight): number {
  const { campaign } = context
  for (const { key, count } of foesOf(campaign, party, meeting))
    addMonsters(context, { fightId: id, side: 'foes', hidden: false }, key, count)
  campaign.write(present, { fightId: id })
  campaign.nameAction(`Add ${whoIsMet(meeting)} to ${name}`)
  return id
}
