import { characterWho, type EntryDraft } from '@shared/history/history'
import type { Asked } from '@shared/dice/questions'
import { Campaign } from '../../store/campaign'
import { createPlay, type RecordingPlay } from '../../rules/combat/play'
import { characterOf, isFight, type Play, type Scene } from '../../rules/scene/scene'
import { drained } from '../../rules/core/growth/drain'
import { characters, NOT_RETIRED, traps } from '../../store/kinds'
import { listsOf } from '../lists/inCampaign'
import { firingsIn } from '../../rules/ownRules/running'
import { countFirings } from '../houseRules/ownInCampaign'
import type { Context } from '../context'
import { rollingAnswerer } from '../../rules/dice/answerers'
import { passTime } from '../../rules/combat/round/time'
import { finished } from '../../rules/scene/draft'
import { choicesNotPut } from './asking'
import { loadParty, saveScene } from './scene'
import { noteSpent } from './timeSpent'
import { historyEntries } from '../../rules/combat/oneLine'
import { killingBlows } from '../../rules/combat/telling'
import { countKills } from '../holders/kills'
import { keepSheets } from '../holders/sheets'

/** A drain changes the sheet, which a fight only reads. */
function applyDrains(campaign: Campaign, { recorded, scene }: RecordingPlay): void {
  for (const { change, skipped, before } of recorded.flatMap(({ outcomes }) => outcomes)) {
    const victim = characterOf(scene, before)
    if (change.kind !== 'drain' || skipped || !victim) continue
    const subject = {
      character: campaign.get(characters, victim.id),
      rules: scene.rules,
      lists: listsOf(campaign)
    }
    const character = drained(subject, change.levels)
    campaign.save(characters, character)
    campaign.log({
      kind: 'advancement',
      summary: `${victim.name} is drained to ${character.classes.map((held) => `${held.class} ${held.level}`).join(' / ')}.`,
      actor: characterWho(victim, before.side),
      ...(isFight(scene) && { fightId: scene.fight.id, round: scene.fight.round })
    })
  }
}

/** With the app's dice and every preset. */
function playUnseen(dice: Context['dice'], loaded: Scene, work: (play: Play) => void) {
  const roll = rollingAnswerer(dice)
  const asked: Asked[] = []
  const play = createPlay(loaded, (question) => {
    const answer = roll(question)
    asked.push({ question, answer: { ...answer, by: 'app' } })
    return answer
  })
  work(play)
  return { play, entries: [...historyEntries(play.recorded, asked), ...choicesNotPut(loaded, asked)] }
}

/** The minutes of a fight, or of one character's doings, pass for the others too. */
function passElsewhere({ campaign, dice }: Context, loaded: Scene, minutes: number): void {
  const absent = campaign.within(characters, NOT_RETIRED).filter(({ id }) => !loaded.characters.has(id))
  if (absent.length === 0) return
  const elsewhere = { ...loadParty(campaign, absent), clock: loaded.clock }
  const { play, entries } = playUnseen(dice, elsewhere, (play) => passTime(play, { minutes, as: 'lull' }))
  write(campaign, elsewhere, play, entries)
}

function write(campaign: Campaign, loaded: Scene, play: RecordingPlay, entries: readonly EntryDraft[]): void {
  saveScene(campaign, loaded, finished(loaded, play.scene))
  for (const entry of entries) campaign.log(entry)
  keepSheets(campaign, loaded, play.scene)
  for (const blow of killingBlows(play.recorded)) countKills(campaign, blow, 1)
  applyDrains(campaign, play)
  countFirings(campaign, firingsIn(play))
  for (const { id, state } of play.recorded.flatMap(({ happening }) => happening.trap ?? []))
    campaign.save(traps, { ...campaign.get(traps, id), state })
}

/** Writes all that a play has done, and its entries in the history. */
export function keep(
  context: Context,
  loaded: Scene,
  play: RecordingPlay,
  entries: readonly EntryDraft[]
): void {
  write(context.campaign, loaded, play, entries)
  const [from, to] = [loaded.clock, play.scene.clock]
  if (to <= from) return
  passElsewhere(context, loaded, to - from)
  noteSpent(context.campaign, { from, to, in: isFight(loaded) ? 'fight' : 'play' })
}

/** Plays something that needs no review, with the app's dice, and logs whatever follows from it. */
export function playAtOnce(context: Context, loaded: Scene, work: (play: Play) => void): Scene {
  const { play, entries } = playUnseen(context.dice, loaded, work)
  keep(context, loaded, play, entries)
  return play.scene
}
