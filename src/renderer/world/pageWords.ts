import { FileText, Flag, MapPin, Shield, User } from '@lucide/vue'
import type { Component } from 'vue'
import { PAGE_KIND_NAMES, PAGE_KINDS, type PageKind } from '@shared/world/pages'

export const KIND_ICONS: Record<PageKind, Component> = {
  person: User,
  place: MapPin,
  faction: Shield,
  quest: Flag,
  note: FileText
}
export const KIND_OPTIONS = PAGE_KINDS.map((value) => ({ value, label: PAGE_KIND_NAMES[value][0] }))

/** What it is to meet each kind of page. */
export const MET: Record<PageKind, string> = {
  person: 'met',
  place: 'visited',
  faction: 'met',
  quest: 'taken up',
  note: 'learned of'
}
