import { unzipSync } from 'fflate'
import { everyBuiltInChart } from '../../src/main/builtins/charts'
import { readyMadeRules } from '../../src/main/builtins/readyMadeRules'
import { sampleCampaign } from '../../src/main/builtins/sampleCampaign'
import { chartWriters } from '../../src/main/formats/charts/write'
import { writeRuleFile } from '../../src/main/formats/ruleFile'
import { calendariumFile, fantasyCalendarFile, simpleCalendar } from '../../src/main/testing/calendarFiles'
import { workbookOf } from '../../src/main/testing/workbook'

const files = import.meta.glob(
  ['../../src/main/formats/{misread,*/samples}/*', '!**/expected.json', '!**/*.xlsx'],
  { query: '?raw', import: 'default', eager: true }
)
const filesLike = (pattern) =>
  Object.entries(files).flatMap(([path, text]) => (pattern.test(path) ? text : []))
const asJson = (values) => values.map((value) => JSON.stringify(value))
const fewCharts = everyBuiltInChart.slice(0, 2).map((chart) => ({ ...chart, rows: chart.rows.slice(0, 6) }))

export const chartFiles = [
  ...filesLike(/charts\/samples|misread\/c/),
  ...Object.values(chartWriters).map(({ write }) => String(write(fewCharts))),
  '<h2>Fumbles</h2><table><tr><th>d6</th><th colspan="2">Result</th></tr><tr><td rowspan="2">1-5</td><td>Trip &amp; fall</td></tr><tr><td>6</td><td><b>Drop</b></td></tr></table>',
  '<root><table><name>Loot</name><dice>d6</dice><tablerows><id-1><fromrange>1</fromrange><torange>6</torange><results><id-1><result>[Gems]</result></id-1></results></id-1></tablerows></table></root>'
]
export const statBlocks = filesLike(/monsters\/samples|misread\/m/)
export const chartRows = everyBuiltInChart.flatMap(({ rows }) =>
  rows.filter((_row, at) => at % 3 === 0).map(({ text }) => text)
)
export const calendarFiles = asJson([
  fantasyCalendarFile(),
  calendariumFile(),
  { calendars: [calendariumFile()] },
  { calendars: [simpleCalendar(), simpleCalendar('gregorian')] }
])
export const ruleFiles = readyMadeRules().flatMap((rule, at) =>
  at % 4
    ? JSON.stringify(rule)
    : writeRuleFile({ rules: [{ ...rule, on: true }], charts: fewCharts.slice(1) })
)
export const characterFiles = [
  ...asJson(sampleCampaign().party),
  '{"name":"Ragna","race":"human","classes":[{"class":"fighter","level":3}],"abilities":{"str":16,"dex":12,"con":14,"int":9,"wis":10,"cha":11},"armour":"chain mail","alignment":"NG","weapons":[{"name":"long sword","slots":3}],"things":["rope"],"coins":{"gp":4}}'
]

export const notes = [
  '---\nkind: place\naliases: [The Ford, "Reed water"]\ntags:\n  - marsh\nwithin: "[[The Fens]]"\nwandering chance: 1 in 6\n---\n# Reedwater\n\nAsk [[The reeve|him]] or [Tam](People/Old%20Tam.md#Debts). ![[seal.png|200]] #marsh ^block\n',
  '## Cellar\n\n%%The well is a door.%%\n\n> [!secret]- Trap\n> 2d6 [[Goblin]]s\n\n- [ ] Find it\n  1. *Then* **go** `[[not]]`\n\n| d6 | Who |\n|---|---|\n| 1 | ==Nobody== |\n\n```\n%% code\n```\n<!-- aside -->[^1]\n\n[^1]: A note.\n'
]

export const workbook = workbookOf(
  {
    Fumbles: [
      ['Fumbles'],
      ['d6', 'Result'],
      [new Date('2024-01-03'), 'Trip'],
      [4, 'Drop'],
      [{ percent: 5 }, 'Fall']
    ]
  },
  { Fumbles: ['A1:B1'] }
)
export const workbookParts = unzipSync(workbook)
