import type { VNode } from 'preact'
import { Formatted } from '#features/story/notes/Notes.tsx'
import type { Edition } from '#play/views.ts'

export const Stories = ({ headline, parts, empty }: Edition & { empty?: string }): VNode =>
  parts.every(({ stories }) => stories.length === 0) ? (
    <p>{empty}</p>
  ) : (
    <>
      <h2>{headline}</h2>
      {parts.map(
        ({ title, stories }, part) =>
          stories.length > 0 && (
            <section key={part}>
              {title && <h2>{title}</h2>}
              {stories.map(({ title, look, prose, formatted, quotes }, nth) => (
                <div key={nth} class={look}>
                  {title && <h3>{title}</h3>}
                  {prose.map((words, line) => (
                    <p key={line}>{words}</p>
                  ))}
                  {formatted && <Formatted text={formatted} links={[]} />}
                  {quotes?.map(({ said, by }, line) => (
                    <blockquote key={line}>
                      <q>{said}</q> <small>{by}</small>
                    </blockquote>
                  ))}
                </div>
              ))}
            </section>
          ),
      )}
    </>
  )
