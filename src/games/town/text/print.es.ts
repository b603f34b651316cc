import type { Catalogue } from './print.ts'

export const es: Catalogue = {
  over: (track, byMaximum) => `si escalofríos > ${track}${byMaximum ? ' máx.' : ''}`,
  corrupts:
    'Una a 0 PV o 0 PE. Por encima de los PV máx.: una mutación. Por encima de los PE máx.: un delirio.',
  level: 'Nivel',
  test: 'Prueba',
  creatures: 'Criaturas',
  deals: (track) => `Un golpe quita 1d6 ${track}.`,
  needs: (target) => `Tira un d20: ${target} o más es un éxito.`,
  rulings: {
    characters: 'Tu tirada es también tu máximo.',
    events:
      'Cada escalofrío más añade un dado. La salvación es una prueba física contra el daño, mental contra la conmoción.',
    fighting: 'Un ataque es una prueba física, de d4, o d6 con un arma.',
    levels: 'El máximo también sube.',
    mornings: 'Nunca por encima del máximo.',
    ties: 'Un lazo cura un punto.',
    casting: 'Se paga al final. Se rompe si cada oficiante está a 0 PV o 0 PE.',
  },
  otherwise: {
    penaltyByMaximum: 'Compara con los PV y PE actuales.',
    xpForPointsRolled: 'Solo cuentan los puntos perdidos de verdad.',
    saveHalves: 'Un éxito lo evita todo.',
    afflictionWhenCrossing: 'Cada punto por encima cuenta.',
    poolCarriesOver: 'Lo que sobra se pierde.',
  },
}
