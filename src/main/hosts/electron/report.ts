import { dialog } from 'electron'
import { faultLine } from '../surroundings'

export function logFault(fault: unknown): void {
  console.error(faultLine(fault, process.env))
}

/** For a failure that would otherwise leave a blank window, or none. */
export function showFault(title: string, fault: unknown): void {
  logFault(fault)
  dialog.showErrorBox(title, fault instanceof Error ? fault.message : String(fault))
}
