export interface Spell {
  name: string
}
