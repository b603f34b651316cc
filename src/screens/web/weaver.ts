export type Weaver = object
