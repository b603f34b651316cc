import { signed } from './grammar.es.ts'
import type { Catalogue } from './play.ts'

export const es: Catalogue = {
  nameTaken: (name) => `Ya hay «${name}» en esta mesa. Añade una palabra para distinguirlos.`,
  deeds: {
    claim: (d, n) => `${n.character(d.who)} cambió de teléfono.`,
    standIn: (d, n) =>
      `${n.character(d.who)} ${d.on ? 'ahora' : 'ya no'} se juega desde un segundo teléfono.`,
    removeCharacter: (d, n) => `Se quitó de la mesa a ${n.character(d.who)}.`,
    attendance: (d, n) => `${n.character(d.who)} ${d.away ? 'está ausente' : 'volvió'}.`,
    caughtUp: (d, n) => `${n.character(d.who)} se puso al día.`,
    seating: () => 'Cambiaron los asientos.',
    endSession: (d) => `Terminó la sesión ${d.session}.`,
    houseRule: (d, n) => `Regla casera ${d.on ? 'activada' : 'desactivada'}: ${n.houseRule(d.rule)}.`,
    correct: (d, n) =>
      `${n.account(d.account)}: corrección de ${signed(d.points)}${d.becomes === undefined ? '' : `, queda en ${d.becomes}`}.`,
    disclose: () => 'El DJ reveló esto del libro:',
  },
  refusals: {
    noSuchCharacter: 'Ese personaje no está en la mesa.',
    noName: 'Necesita un nombre.',
    badAmount: 'Esa cantidad no vale aquí.',
    alreadyDone: 'Eso ya está hecho.',
    nothingDue: 'Ahora no se debe nada por eso.',
    noReason: 'Da un motivo, para que el historial explique el cambio.',
    outOfBounds:
      'Escribe un número entero. Un marcador no sale de sus límites, un máximo es al menos 1, y lo demás, 0 o más.',
  },
  away: 'Ausente',
  everyoneReads: 'Toda la mesa puede leer esto.',
  orClaim: 'O retoma un personaje',
  catchUp: {
    title: 'Mientras no estabas',
    read: 'Ponerme al día',
    quiet: 'No pasó nada de interés.',
    done: 'Estoy al día',
  },
  reveal: { offer: 'Revelar', sure: '¿Contárselo a todos?', proceed: 'Revelarlo' },
  proxy: {
    theirs: (name) => `${name} se juega en otro teléfono.`,
    standIn: (name) => `Llevar a ${name} por alguien`,
    claim: (name) => `${name} es mi personaje: traer aquí`,
    handOver: 'Bloquear y prestar este teléfono',
    stop: 'Dejar de llevar este personaje aquí',
    remove: 'Quitar este personaje',
  },
  ruleBook: {
    title: 'Las reglas',
    search: 'Buscar en las reglas',
    noMatch: 'Ninguna regla lo menciona.',
    ours: 'Nuestro criterio',
    all: 'Todas las reglas',
  },
  correct: {
    open: 'Corregir este número',
    maximum: 'El máximo',
    now: (points) => `Ahora es ${points}.`,
    secret: 'Solo tú verás esta corrección.',
    to: 'El valor correcto',
    reason: 'Por qué',
    save: 'Corregir',
  },
  houseRules: {
    title: 'Reglas caseras',
    none: 'Esta mesa sigue las reglas al pie de la letra.',
    fromNowOn: 'Un cambio vale de ahora en adelante.',
  },
  finder: { noMatch: 'No hay nada con ese nombre.', more: (n) => `Ver más (${n})` },
}
