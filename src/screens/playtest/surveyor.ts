export type Surveyor = object
