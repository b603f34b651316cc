import './town.css'
import { Porch } from '../../../../screens/frame/Porch.tsx'
import type { Printer } from '../../../../screens/print/printer.ts'
import { text } from '../../text/listing.ts'
import { reference } from './reference.ts'
import { registers } from './registers.ts'
import { Sheet } from './Sheet.tsx'

export const printer: Printer = { name: () => text.name, Ornament: Porch, Sheet, reference, registers }
