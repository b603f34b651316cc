// What a game's GM screens may use to run scenes. Its messages are loaded by `lazy`.

export { NextClue } from '#features/story/clues/NextClue.tsx'
export { mentionedIn } from '#features/story/notes/mentions.ts'
export { Notes } from '#features/story/notes/Notes.tsx'
export { ReadAloud } from '#features/story/scenes/BeginScene.tsx'
export { NewScene } from '#features/story/scenes/NewScene.tsx'
export { SceneRunner } from '#features/story/scenes/SceneRunner.tsx'
export type { StoryKit } from '#play/story.ts'
