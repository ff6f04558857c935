export type { AttackOrder } from './blow'
export { chartAction } from './chartAction'
export { blowFields } from './fields'
export { type BlowFacts, resolveAttack } from './resolveAttack'
