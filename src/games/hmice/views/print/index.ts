import './mice.css'
import type { Printer } from '../../../../screens/print/printer.ts'
import { Lantern } from '../../screens/Lantern.tsx'
import { text } from '../../text/listing.ts'
import { reference } from './reference.ts'
import { registers } from './registers.ts'
import { Sheet } from './Sheet.tsx'

export const printer: Printer = { name: () => text.name, Ornament: Lantern, Sheet, reference, registers }
