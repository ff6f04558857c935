import type { Component, InjectionKey } from 'vue'

export interface NestedText {
  text: string
  /** The folder of the page that holds it. */
  folder?: string
  depth?: number
}

/** An embed or a preview holds linked text, which holds them in its turn, so it is handed down and not imported. */
export const NESTED_TEXT: InjectionKey<Component | undefined> = Symbol('nested text')
