import { sameName } from '#core/rules/input.ts'

/** Someone or something that a scene, a clue or a pin can be about. Each game keeps its own. */
export interface Subject {
  id: string
  name: string
  kind: 'person' | 'place' | 'item' | 'creature'
  /** The players have met it. */
  known: boolean
  /** The ids and names that it has replaced, by a merge or a rename. */
  formerly?: string[]
}

export const subjectWithId = (subjects: Subject[], id: string | undefined): Subject | undefined =>
  subjects.find((subject) => subject.id === id) ??
  subjects.find(({ formerly }) => formerly?.includes(id ?? ''))

export const subjectNamed = (subjects: Subject[], name: string): Subject | undefined =>
  subjects.find((subject) => sameName(subject.name, name)) ??
  subjects.find(({ formerly }) => formerly?.some((each) => sameName(each, name)))
