import type { SheetSteps } from '../core/sheet/steps'

export const sheet: SheetSteps = {}
