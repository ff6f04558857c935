import { sentenceOf } from '@shared/ownRules/sentence'
import { everyBuiltInChart } from '../../builtins/charts'
import { readyMadeRules } from '../../builtins/readyMadeRules'
import { asJson, parseFlags, type Subcommand, UsageError } from './subcommand'

const chartName = (key: string) => everyBuiltInChart.find((chart) => chart.key === key)?.name

export const rule: Subcommand = {
  usage: ['critbook rule list [--json]'],
  help: 'Lists the ready-made house rules, each with its id and what it does. `critbook attack --house-rule` takes an id.',
  run(args, terminal) {
    const flags = parseFlags(args, { values: [], switches: ['json'], words: 1 })
    const [verb] = flags.words
    if (verb !== 'list') throw new UsageError(verb ? `There is no “rule ${verb}”.` : 'Say what to do.')
    const rules = readyMadeRules().map((each) => ({
      id: each.key,
      name: each.name,
      sentence: sentenceOf(each, chartName)
    }))
    terminal.write(
      flags.has('json')
        ? asJson(rules)
        : rules.map(({ id, name, sentence }) => `${name} (${id})\n  ${sentence}\n`).join('\n')
    )
  }
}
