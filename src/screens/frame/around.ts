// What is around every open table, in one file because each further file costs bytes and a fetch.
export { Display } from '../display/Display.tsx'
export { StayLinked } from '../linking/StayLinked.tsx'
export { Pause } from '../safety/Pause.tsx'
