import type { Chart } from '@shared/charts/charts'
import { Refusal } from '@shared/errors'
import type { RuleBody } from '@shared/ownRules/ownRules'
import { findReadyMade } from '../../builtins/readyMadeRules'
import { readRuleFile } from '../../formats/ruleFile'
import { readInput, type Terminal } from './subcommand'

async function readRules(terminal: Terminal, file: string) {
  const bytes = await readInput(terminal, file).catch((error: unknown) => {
    if (!(error instanceof Refusal) || error.code !== 'file-missing') throw error
    throw new Refusal(error.code, `${error.message} For the ready-made rules, see “critbook rule list”.`)
  })
  try {
    return readRuleFile(bytes)
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(error.code, `${file}: ${error.message}`) : error
  }
}

/** The rules named by `--house-rule`, in order, and the charts that came with them. One named twice is played once. */
export async function houseRulesNamed(terminal: Terminal, names: readonly string[]) {
  const rules = new Map<string, RuleBody>()
  const charts: Chart[] = []
  for (const name of names) {
    const readyMade = findReadyMade(name.toLowerCase())
    const file = readyMade
      ? { rules: [{ ...readyMade, on: true }], charts: [] }
      : await readRules(terminal, name)
    for (const rule of file.rules) {
      // A rule that is alone in its file is plainly wanted, even if it was exported while off.
      if (rule.on || file.rules.length === 1) rules.set(rule.key, rule)
      else terminal.warn(`“${rule.name}” is switched off in ${name}, and is not played.`)
    }
    charts.push(...file.charts.map((chart) => ({ ...chart, builtIn: false })))
  }
  return { rules: [...rules.values()], charts }
}
