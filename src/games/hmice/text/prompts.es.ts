import type { Catalogue } from './prompts.ts'

const WHEN = '{Al atardecer|Con luna llena|Con la primera helada|Cuando canta el búho|Los días de fiesta}'

export const es: Catalogue = {
  creature: {
    name: `{Cardo|Canela|Guijarro|Ortiga|Pepita|Malva}, {el sapo|la comadreja|la urraca|el escarabajo|el topo|el tritón}`,
    detail: `${WHEN}, {vende adivinanzas|lleva un dedal por corona|hace lo que sea por mermelada|busca un botón perdido|canta a los caracoles}.`,
  },
  scene: {
    name: `{La tetera|La bota|El tronco|El molino|El mercado} {bajo el musgo|de las hadas|de oro|que duerme|al revés}`,
    detail: `${WHEN}, {las luciérnagas señalan el camino|se abre una puertita|huele a pan caliente|los hongos cuchichean|una hoja hace de barca}.`,
  },
}
