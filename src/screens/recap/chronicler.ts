export type Chronicler = object
