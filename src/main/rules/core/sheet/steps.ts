export type SheetSteps = object
