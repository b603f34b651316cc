import type { Catalogue } from './prompts.ts'

const FAMILY = '{Vela|Cuervo|Mota|Salcedo|Prieto|Luna|Ortiga|Tejada|Lobo|Durán}'
const WHEN = '{De noche|Cuando llueve|Los domingos|Cuando suena la campana|Con niebla|Cuando canta un niño}'

export const es: Catalogue = {
  person: {
    name: `{Señora|Señor|Doctora|Tía|Padre|La viuda} ${FAMILY}`,
    detail: `${WHEN}, {olvida parpadear|su sombra llega tarde|cava en el jardín|habla con tu voz|se cuenta los dientes|llama a los muertos}.`,
  },
  place: {
    name: `{La granja|El motel|La cantera|La capilla|El huerto|El taller|La casa} de los ${FAMILY}`,
    detail: `${WHEN}, {hay una puerta más|el suelo está tibio|los pájaros callan allí|algo golpea abajo|la salida se aleja|aparecen huellas mojadas}.`,
  },
  item: {
    name: `{La muñeca|La llave|El espejo|La cinta|La máscara|El reloj|La maleta} {del ahogado|del desván|de la viuda|del pozo|sin dueño|de la escuela}`,
    detail: `${WHEN}, {tiene pulso|huele al lago|le crece pelo|vuelve a su casa|susurra una fecha|lleva tu nombre}.`,
  },
  creature: {
    name: `{El Hombre|La Novia|El Perro|La Visita|El Niño|El Ciervo} {sin ojos|del río|que sonríe|gris|que espera|de cera}`,
    detail: `${WHEN}, {pide entrar|lleva la cara de un amigo|camina hacia atrás|llora como un bebé|deja regalos|se deja ver solo por los perros}.`,
  },
}
