import type { Catalogue } from './safety.ts'

export const es: Catalogue = {
  pause: {
    raise: 'Pausar el juego',
    title: 'Hagamos una pausa',
    means:
      'Nadie tiene que decir quién la pidió ni por qué. Respiremos. La historia puede avanzar, retroceder o esperar.',
    alone: 'No hay otro teléfono conectado: solo este está en pausa. Muéstralo, o di «pausa».',
    some: 'Algunos teléfonos no están conectados y no se han pausado.',
    lift: 'Podemos seguir',
  },
  title: 'Líneas y velos',
  explain: 'Todo el mundo ve la lista y puede cambiarla. Nada dice quién pidió qué.',
  aboutPause: 'En cualquier momento, el botón de la esquina de arriba pausa todos los teléfonos conectados.',
  changed: 'Las líneas y velos han cambiado',
  read: 'Leerlos',
  kinds: {
    line: { title: 'Líneas', means: 'Una línea nunca entra en la historia.', add: 'Que sea una línea' },
    veil: { title: 'Velos', means: 'Un velo puede ocurrir, pero fuera de escena.', add: 'Que sea un velo' },
  },
  none: 'Nada por ahora.',
  add: 'Añadir',
  other: 'Otra cosa',
  subject: '¿De qué se trata?',
  remove: 'Quitar',
  removeThis: (subject) => `Quitar: ${subject}`,
  removing: 'Se quita de todos los teléfonos. Puede que alguien aún lo necesite.',
  common: {
    sex: 'Contenido sexual',
    selfHarm: 'Autolesiones y suicidio',
    abuse: 'Maltrato en casa',
    bullying: 'Acoso',
    bigotry: 'Discriminación',
    animals: 'Daño a animales',
    gore: 'Gore',
    spiders: 'Arañas e insectos',
  },
  refusals: {
    badLength: 'Escribe unas palabras, con 80 caracteres como mucho.',
    tooMany: 'La lista está llena. Quita antes un tema.',
  },
}
