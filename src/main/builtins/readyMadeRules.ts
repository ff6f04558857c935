import { type RuleBody, ruleBodySchema } from '@shared/ownRules/ownRules'

const files = import.meta.glob('../../../resources/house-rules/*.json', { eager: true, import: 'default' })

let parsed: RuleBody[] | undefined

/** Each one's key is its id, and its file's name. Most runs want none, so they are parsed when first asked for. */
export const readyMadeRules = (): RuleBody[] =>
  (parsed ??= Object.values(files)
    .map((body) => ruleBodySchema.parse(body))
    .sort((a, b) => a.name.localeCompare(b.name)))

export const findReadyMade = (wanted: string) => readyMadeRules().find(({ key }) => key === wanted)
