import type { Catalogue } from './afflictions.ts'
import { afflictionFrom } from './wording.ts'

const prompts = {
  mutation: [
    'Tu sombra llega un instante después que tú.',
    'Cuando llueve se te abren pequeñas branquias tras las orejas.',
    'Te ha salido un sexto dedo, con demasiadas falanges.',
    'Tus ojos brillan como los de un zorro ante los faros.',
    'De noche te crece musgo en los pliegues de la piel.',
    'Los dientes se te caen y vuelven a salir, cada vez unos cuantos más.',
    'Tu aliento hace vaho hasta en el día más caluroso.',
    'Algo se revuelve bajo tus costillas cuando mientes.',
    'Tu pelo flota como si estuvieras bajo el agua.',
    'Tus cortes cierran rápido, y dejan letras en vez de cicatrices.',
    'Bajo tu voz hay otra, más grave.',
    'Las polillas se posan en ti y no hay forma de espantarlas.',
  ],
  delusion: [
    'Tu casa tiene una habitación más que antes.',
    'A uno de tus padres lo sustituyeron el invierno pasado.',
    'La radio te habla entre emisora y emisora.',
    'Ya moriste una vez, y nadie tiene corazón para decírtelo.',
    'Los espejos van con algo de retraso, y lo hacen a propósito.',
    'Nada malo puede pasar mientras sigas contando.',
    'Tenías un mellizo, y nadie lo admite.',
    'Todos los caminos que salen del pueblo vuelven a él.',
    'Los perros saben lo que hiciste. Tú no.',
    'Todo lo que dibujes estará aquí por la mañana.',
    'Siempre es el mismo martes, y solo tú lo has notado.',
    'La cosa de la oscuridad se siente sola, y tiene buenas intenciones.',
  ],
}

export const es: Catalogue = {
  prompts,
  afflictionIn: afflictionFrom(prompts),
  afflictions: { mutation: 'Mutación', delusion: 'Delirio' },
  earlierAfflictions: (n) => `Ver ${n} más`,
}
