import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { MAX_NAME_LENGTH, sameName } from '../../../../rules/input.ts'
import { Prompted } from '../../../../screens/prompts/Prompted.tsx'
import { Button, Choice, Section } from '../../../../ui/controls.tsx'
import { Dialog } from '../../../../ui/Dialog.tsx'
import { Field, Form, Submit, Switch } from '../../../../ui/forms.tsx'
import { Stepper } from '../../../../ui/Stepper.tsx'
import { BLANK } from '../../rules/build.ts'
import {
  HIGHEST_PRICE,
  type Lore,
  type LoreKind,
  type LoreOf,
  MAX_LORE_TEXT,
  MOST_ARMOUR,
  MOST_FOE_HP,
  MOST_IN_A_BAND,
  ofKind,
  written,
} from '../../rules/lore.ts'
import { revealScene, scenesToCome } from '../../rules/scenes.ts'
import { ALLEGIANCES, ARTS, EFFORTS, LEAST_RATING, MOST_RATING, STATS, STYLES } from '../../rules/traits.ts'
import { bookFor, isRevealed, revealRite, strikeLore, writeLore } from '../../rules/writing.ts'
import { text as lore } from '../../text/lore.ts'
import { text } from '../../text/play.ts'
import { text as prompts } from '../../text/prompts.ts'
import { useMovingOn } from '../gm/useMovingOn.tsx'
import { useGm } from '../useTale.ts'

const UNWRITTEN = { name: '', text: '' }
const BOUGHT = { ...UNWRITTEN, price: 1, effort: 'normal', harms: false } as const

export const BLANKS: { [Kind in LoreKind]: LoreOf<Kind> } = {
  sorcery: { ...BOUGHT, kind: 'sorcery', art: 'compel', high: false },
  power: { ...BOUGHT, kind: 'power', stat: 'agility', needsFocus: false },
  priesthood: { ...UNWRITTEN, kind: 'priesthood', resources: '', duty: '' },
  creature: {
    ...UNWRITTEN,
    kind: 'creature',
    side: 'foe',
    stats: BLANK.stats,
    style: 'melee',
    hp: 6,
    armour: 0,
    venom: false,
  },
  scene: { ...UNWRITTEN, kind: 'scene', notes: '', cast: [] },
  rite: { ...UNWRITTEN, kind: 'rite', notes: '' },
}

type Part = Exclude<keyof typeof lore.editor, 'save' | 'strike' | 'reveal' | 'begin'>

/** The controls for whatever fields an entry has. */
function Fields({ entry, set }: { entry: Lore; set: (change: object) => void }): VNode {
  const { gm } = useGm()
  const value = <T,>(field: Part): T => (entry as Record<string, unknown>)[field] as T
  const prose = (field: Part, label = lore.editor[field]): VNode => (
    <Field
      label={label}
      rows={3}
      maxLength={MAX_LORE_TEXT}
      value={value(field)}
      onInput={(to) => set({ [field]: to })}
    />
  )
  const flag = (field: Part): VNode => (
    <Switch on={value(field)} onToggle={() => set({ [field]: !value(field) })}>
      {lore.editor[field]}
    </Switch>
  )
  const count = (field: Part, least: number, most: number): VNode => (
    <Stepper
      label={lore.editor[field]}
      value={value(field)}
      least={least}
      most={most}
      onChange={(to) => set({ [field]: to })}
    />
  )
  const oneOf = <T extends string>(field: Part, options: readonly T[], names: Record<T, string>): VNode => (
    <div class="wrapping">
      <p class="quiet">{lore.editor[field]}</p>
      <Choice
        label={lore.editor[field]}
        options={options}
        chosen={value<T>(field)}
        name={(each) => names[each]}
        onChoose={(to) => set({ [field]: to })}
      />
    </div>
  )

  switch (entry.kind) {
    case 'sorcery':
    case 'power':
      return (
        <>
          {prose('text')}
          {entry.kind === 'sorcery' ? oneOf('art', ARTS, text.skills) : oneOf('stat', STATS, text.stats)}
          {oneOf('effort', EFFORTS, text.efforts)}
          {flag(entry.kind === 'sorcery' ? 'high' : 'needsFocus')}
          {(entry.kind === 'power' || entry.high) && count('price', 1, HIGHEST_PRICE)}
          {flag('harms')}
        </>
      )
    case 'priesthood':
      return (
        <>
          {prose('text')}
          {prose('resources')}
          {prose('duty')}
        </>
      )
    case 'creature':
      return (
        <>
          {oneOf('side', ALLEGIANCES, text.sheet.sides)}
          {STATS.map((stat) => (
            <Stepper
              key={stat}
              label={text.stats[stat]}
              value={entry.stats[stat]}
              least={LEAST_RATING}
              most={MOST_RATING}
              onChange={(to) => set({ stats: { ...entry.stats, [stat]: to } })}
            />
          ))}
          {count('hp', 1, MOST_FOE_HP)}
          {count('armour', 0, MOST_ARMOUR)}
          {oneOf('style', STYLES, text.styles)}
          {flag('venom')}
          {prose('text', lore.editor.notes)}
        </>
      )
    default:
      return (
        <>
          {prose('text', lore.editor.told)}
          {prose('notes')}
          {entry.kind === 'scene' && (
            <Section title={lore.editor.cast}>
              {ofKind(written(gm.ledger), 'creature').map(({ name }) => (
                <Stepper
                  key={name}
                  label={name}
                  value={entry.cast.find((part) => sameName(part.name, name))?.count ?? 0}
                  least={0}
                  most={MOST_IN_A_BAND}
                  onChange={(to) =>
                    set({
                      cast: [
                        ...entry.cast.filter((part) => !sameName(part.name, name)),
                        ...(to ? [{ name, count: to }] : []),
                      ],
                    })
                  }
                />
              ))}
            </Section>
          )}
        </>
      )
  }
}

/** A creature's text is the GM's alone. A scene's is told to the players. */
function noted(entry: Lore, detail: string): Lore {
  const added = (notes: string): string => [notes, detail].filter(Boolean).join('\n')
  return 'notes' in entry ? { ...entry, notes: added(entry.notes) } : { ...entry, text: added(entry.text) }
}

export function Editor({ id, start }: { id: string; start: Lore }): VNode {
  const { gm, tale, finish } = useGm()
  const kept = useSignal('')
  const moveOn = useMovingOn()
  const draft = useSignal(start)
  const entry = draft.value
  const set = (change: object): void => {
    draft.value = { ...draft.value, ...change }
  }
  const filed = written(bookFor(gm, entry)).find((each) => each.id === id)
  // What is revealed is what was saved, so it waits until any change is.
  const saved = filed && entry === start
  const rename = (name: string): void => set({ name })
  const field = (
    <Field
      label={lore.editor.name}
      maxLength={MAX_NAME_LENGTH}
      focus={!filed}
      value={entry.name}
      onInput={rename}
    />
  )
  return (
    <Dialog title={start.name || lore.kinds[entry.kind].add}>
      {saved && scenesToCome(gm).some((scene) => scene.id === id) && (
        <Button look="accented" onClick={() => moveOn(() => revealScene(gm, id))}>
          {lore.editor.begin}
        </Button>
      )}
      {saved && entry.kind === 'rite' && !isRevealed(tale, id) && (
        <Button look="accented" onClick={() => finish(() => revealRite(gm, id))}>
          {lore.editor.reveal}
        </Button>
      )}
      <Form onSubmit={() => finish(() => writeLore(gm, id, noted(entry, kept.value)))}>
        {!filed && entry.kind in prompts ? (
          <Prompted
            patterns={prompts[entry.kind as keyof typeof prompts]}
            inUse={() => [...written(gm.ledger), ...written(tale)].map(({ name }) => name)}
            name={entry.name}
            onName={rename}
            kept={kept}
          >
            {field}
          </Prompted>
        ) : (
          field
        )}
        <Fields entry={entry} set={set} />
        <Submit>{lore.editor.save}</Submit>
      </Form>
      {filed && (
        <Button look="plain" onClick={() => finish(() => strikeLore(tale, filed))}>
          {lore.editor.strike}
        </Button>
      )}
    </Dialog>
  )
}
