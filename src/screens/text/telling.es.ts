import { count, de, sentence, signed } from './grammar.es.ts'
import type { Catalogue } from './telling.ts'

export const es: Catalogue = {
  history: {
    empty: 'Aquí aún no ha pasado nada.',
    earlier: 'Ver lo anterior',
    sealed: 'Sellado',
    found: 'Se creó la mesa.',
    rename: (name) => `La mesa ahora se llama ${name}.`,
    admit: (host, guest) => sentence(`${host} dejó entrar al teléfono ${de(guest)}.`),
    came: (name) => `Se unió el teléfono ${de(name)}.`,
    shutOut: (name) => `Se quitó el teléfono ${de(name)}.`,
    meetAt: 'Cambió el punto de encuentro.',
    recover: 'El libro se abrió en otro teléfono con el código de recuperación.',
    succession: (name = 'Otro teléfono') => ({
      offered: 'El DJ ofreció ceder la mesa.',
      calledOff: 'La mesa no se cedió.',
      accepted: `${name} es ahora DJ, con el libro.`,
      appointed: `${name} es ahora DJ, con un libro nuevo.`,
      returned: 'Un DJ anterior recuperó la mesa.',
    }),
    undo: (name) => sentence(`${name} deshizo esto:`),
    undone: (what) => `Deshecho: ${what}`,
    undoButton: 'Deshacer',
    undoThis: (what) => `Deshacer: ${what}`,
    builtOn: 'Lo jugado después depende de esto',
    undoAnyway: 'Deshacer igualmente',
    unknown: 'Algo de una versión más nueva de Porchlight. Sus puntos cuentan.',
    unreadable: (n) =>
      `Hay ${count(n, 'entrada ilegible', 'entradas ilegibles')}. Lo ilegible se conserva, pero no cuenta.`,
    standing: { undone: 'Deshecho.', duplicate: 'Otro teléfono también lo hizo, así que cuenta una vez.' },
    change: signed,
    spill: (track, points) =>
      points > 0 ? `${track}: al máximo, ${points} sin usar.` : `${track}: a cero, ${-points} sin efecto.`,
  },
  refusals: {
    locked: 'El libro está bloqueado.',
    tooLong: 'Es demasiado largo para anotarlo.',
    alreadyUndone: 'Eso ya se deshizo.',
    tooLateToUndo: 'El juego ha avanzado: ya no se puede deshacer.',
  },
  dice: {
    roll: (sides) => `Tira un d${sides}`,
    shows: '¿Qué salió?',
    face: (face) => `Salió ${face}`,
    soFar: (faces) => `Hasta ahora: ${faces.join(', ')}`,
    rollForMe: 'Tira por mí',
    real: 'Tiro dados de verdad',
  },
}
