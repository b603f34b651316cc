export type Printer = object
