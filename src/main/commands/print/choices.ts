import type { Chart } from '@shared/charts/charts'
import { type DocumentKind, MOST_PRINTED, type PrintChoices } from '@shared/print/print'
import { capitalised } from '@shared/words'
import { builtInCharts } from '../../builtins/charts'
import { chaptersInForce } from '../../print/rulebook'
import type { Rules } from '../../rules/author'
import type { Campaign } from '../../store/campaign'
import { characters, fights } from '../../store/kinds'
import { cataloguePage } from '../catalogue/inCampaign'
import { boundChartsOf, findChart, withLinked } from '../charts/inCampaign'
import { rulesOf } from '../houseRules/inCampaign'
import { listsOf } from '../lists/inCampaign'

/** An older fight is reached from its place in the history. */
const RECENT_FIGHTS = 200

/** The book's figures for these are already in every sheet's totals. An author's may change with a blow. */
const ON_THE_SHEET = new Set(['armour', 'strength'])

const usual = (documents: Partial<Record<DocumentKind, boolean>>) =>
  Object.entries(documents).flatMap(([kind, holds]) => (holds ? [kind as DocumentKind] : []))

/** Whether a system of criticals in force reads such a chart. Fumbles come with criticals by margin. */
function isRead({ readBy }: Chart, rules: Rules): boolean {
  const kind = readBy === 'fumble' ? 'margin' : readBy
  return rules.authors.some(({ blow }) => blow?.critical?.readBy === kind && rules.on(blow.critical.part))
}

function chartChoices(campaign: Campaign, ticked: string[]): Pick<PrintChoices, 'charts' | 'goneCharts'> {
  const rules = rulesOf(campaign)
  const keysOf = (charts: readonly Chart[]) => charts.map(({ key }) => key)
  const inPlay = keysOf([
    ...builtInCharts.filter((chart) => isRead(chart, rules)),
    ...boundChartsOf(campaign)
  ]).slice(0, MOST_PRINTED)
  // With no chart in play, the first author's are shown rather than an empty page.
  const shown =
    inPlay.length > 0
      ? inPlay
      : keysOf(builtInCharts.filter(({ credit }) => credit === builtInCharts[0]?.credit))
  const keys = [...shown, ...ticked]
  const { rows } = cataloguePage(campaign, { kind: 'chart', keys, limit: keys.length })
  const kept = new Set(rows.map(({ key }) => key))
  return {
    charts: rows.map(({ key }) => ({
      key,
      usualIn: usual({
        charts: shown.includes(key),
        screen: inPlay.includes(key),
        booklet: inPlay.includes(key)
      })
    })),
    goneCharts: ticked.filter((key) => !kept.has(key))
  }
}

export function linkedNames(campaign: Campaign, ticked: string[]): string[] {
  const find = (key: string) => findChart(campaign, key)
  const charts = ticked.flatMap((key) => find(key) ?? [])
  return withLinked(charts, find).flatMap(({ key, name }) => (ticked.includes(key) ? [] : name))
}

export function printChoices(campaign: Campaign, tickedCharts: string[]): PrintChoices {
  const chapters = chaptersInForce(rulesOf(campaign), listsOf(campaign))
  return {
    ...chartChoices(campaign, tickedCharts),
    tables: chapters.flatMap(({ name, parts, tables }) =>
      tables.map(({ key, title, betweenFights }) => ({
        key,
        name: title,
        group: name,
        usualIn: usual({
          tables: true,
          screen: !betweenFights && (parts.length > 0 || !ON_THE_SHEET.has(key))
        })
      }))
    ),
    characters: campaign.all(characters).map(({ id, name, role, retired }) => ({
      key: id,
      name,
      group: retired ? 'Retired' : { player: 'Player characters', henchman: 'Henchmen', npc: 'NPCs' }[role],
      usualIn: usual({ sheets: !retired && role === 'player', party: !retired && role !== 'npc' })
    })),
    fights: [...campaign.latest(fights, 'open', -1), ...campaign.latest(fights, 'ended', RECENT_FIGHTS)].map(
      ({ id, name, status }) => ({
        key: id,
        name,
        group: capitalised(status),
        usualIn: usual({ worksheet: status === 'prepared', report: status !== 'prepared' })
      })
    )
  }
}
