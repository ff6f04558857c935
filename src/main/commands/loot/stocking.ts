import type { Chart } from '@shared/charts/charts'
import { withBranches } from '@shared/effects/effects'
import { Refusal } from '@shared/errors'
import { rollRecords } from '@shared/history/rolls'
import type { Stocking } from '@shared/loot/commands'
import type { FoeLetter, Site } from '@shared/loot/loot'
import { lootWords } from '@shared/loot/lootWords'
import { addCoins, isEmpty } from '@shared/treasure/coins'
import { grouped, listed } from '@shared/words'
import { readingViews } from '../../rules/charts/reading'
import { rollByHand } from '../../rules/charts/rollByHand'
import { question } from '../../rules/dice/answerers'
import type { Ask } from '../../rules/dice/ask'
import { thingAloud } from '../../rules/recap/thingAloud'
import type { Campaign } from '../../store/campaign'
import { hoards } from '../../store/kinds'
import { chartWithKey, findChart, withLinked } from '../charts/inCampaign'
import type { Context } from '../context'
import { haulOf, knownAs } from '../holders/hauls'
import { saveCoins } from '../holders/holders'
import { receive } from '../holders/moving'
import { foesLetters, markLooted } from './letters'
import { hoardsOf, logUnseen, siteOf, treasureOf } from './sites'

const MOST_ROLLS = 1000
const MOST_RECORDED = 60

/** Keeps one roll's questions apart from another's. */
const under =
  (ask: Ask, key: string): Ask =>
  (asked) =>
    ask({ ...asked, key: `${key}/${asked.key}` })

function chosenLetters(campaign: Campaign, site: Site, keys: readonly string[]): FoeLetter[] {
  const all = site.kind === 'fight' ? foesLetters(campaign, site.id).letters : []
  const chosen = all.filter(({ key, rolls }) => keys.includes(key) && rolls > 0)
  if (chosen.length < new Set(keys).size)
    throw new Refusal('refused', 'That treasure has been rolled already, or its foes have left the fight.')
  const unbound = [...new Set(chosen.flatMap(({ letter, chart }) => (chart ? [] : letter)))]
  if (unbound.length > 0)
    throw new Refusal(
      'refused',
      `No chart is bound to ${listed(unbound, 'or')}. Choose one, or leave it out.`
    )
  if (chosen.reduce((sum, { rolls }) => sum + rolls, 0) > MOST_ROLLS)
    throw new Refusal(
      'too-large',
      `The limit is ${grouped(MOST_ROLLS)} rolls at a time. Choose fewer letters.`
    )
  return chosen
}

function rollCharts(campaign: Campaign, ask: Ask, charts: readonly Chart[]) {
  const chartOf = (key: string) => findChart(campaign, key)
  const rolled = charts.flatMap((chart, at) =>
    rollByHand(under(ask, `${at}`), chartOf, chart, { plus: 0, bodyPart: null }).map((reading, row) => ({
      reading,
      hauls: reading.hauls.map((text, nth) => haulOf(campaign, text, ask, `haul.${at}.${row}.${nth}`))
    }))
  )
  return { readings: rolled.map(({ reading }) => reading), hauls: rolled.flatMap(({ hauls }) => hauls) }
}

export function rollStocking({ campaign, dice }: Context, { id, from, answers, rollAll }: Stocking) {
  const site = siteOf(campaign, id)
  const letters = 'letters' in from ? chosenLetters(campaign, site, from.letters) : []
  const keys =
    'chart' in from
      ? [from.chart]
      : letters.flatMap(({ chart, rolls }) => Array<string>(rolls).fill(chart?.key ?? ''))
  const charts = keys.map((key) => chartWithKey(campaign, key))
  const barren = [...new Set(charts)].find((chart) => !givesTreasure(campaign, chart))
  if (barren)
    throw new Refusal(
      'refused',
      `No row of ${barren.name} gives coins or things. On the Charts screen, accept its suggestions or add the effect “Coins and things”.`
    )
  const { result, ...questioning } = question(answers, { dice, appRolls: () => rollAll }, (ask) =>
    'haul' in from
      ? { readings: [], hauls: [haulOf(campaign, from.haul, ask)] }
      : rollCharts(campaign, ask, charts)
  )
  return { site, letters, result, questioning }
}

function givesTreasure(campaign: Campaign, chart: Chart): boolean {
  return withLinked([chart], (key) => findChart(campaign, key)).some(({ rows }) =>
    withBranches(rows.flatMap(({ effects }) => effects)).some(({ kind }) => kind === 'treasure')
  )
}

export function stock(context: Context, stocking: Stocking): string {
  const { campaign } = context
  const { site, letters, result, questioning } = rollStocking(context, stocking)
  if (!result) throw new Refusal('refused', 'Finish the roll first.')
  const coins = addCoins(...result.hauls.map((haul) => haul.coins))
  const things = knownAs(
    campaign,
    result.hauls.flatMap((haul) => haul.things).filter(({ count }) => count > 0),
    'magic'
  )
  const isNothing = isEmpty(coins) && things.length === 0
  if (isNothing && 'haul' in stocking.from && questioning.asked.length === 0)
    throw new Refusal(
      'invalid',
      'Type coins and things, such as 2d6x100 gp, 2 gems 50 gp each, long sword +1.'
    )
  if (!isNothing) {
    const hoard =
      hoardsOf(campaign, site)[0] ?? campaign.add(hoards, { kind: 'hoard', name: site.name, atId: site.id })
    saveCoins(campaign, hoard.id, addCoins(hoard.coins, coins))
    receive(campaign, hoard.id, things)
  }
  for (const { key, rolls } of letters) markLooted(campaign, site.id, key, rolls)

  // A row without effects may still name something, which only the DM can add.
  const notes = result.readings.flatMap(({ row, unused, effects }) => [
    ...(unused ? [unused] : []),
    ...(row && effects.length === 0 && !/^\W*(?:nothing|nil|none|empty|$)/i.test(row.text)
      ? [`“${row.text.slice(0, 100)}” was rolled, and has no effect to give it.`]
      : [])
  ])
  const summary = `${treasureOf(site.name)} gains ${lootWords({ coins, things }, thingAloud)}.`
  logUnseen(campaign, summary, {
    rolls: rollRecords(questioning.asked.slice(0, MOST_RECORDED)),
    readings: result.readings.slice(0, MOST_RECORDED).flatMap(readingViews)
  })
  campaign.nameAction(`Add treasure to ${site.name}`)
  return [summary, ...[...new Set(notes)].slice(0, 5)].join(' ')
}
