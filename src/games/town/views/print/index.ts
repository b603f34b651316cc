import type { Printer } from '../../../../screens/print/printer.ts'

export const printer: Printer = {}
