import type { Catalogue } from './rulebook.ts'

export const es: Catalogue = {
  stats: {
    title: 'Atributos',
    rule: 'Un ratón tiene Agilidad, Fuerza, Astucia, Percepción y Magia. Cada uno va de −1 a 4, y juntos suman 7. Casi todos los ratones tienen 0 en casi todo. Con Magia 0 o menos no lanzas conjuros.',
    ruling: 'Hay cinco atributos, aunque el autor una vez cuenta cuatro.',
  },
  skills: {
    title: 'Habilidades y puntos',
    rule: 'Una habilidad va de 0 a 4. Muy rara vez es −1, en algo que se te da muy mal.',
    ruling:
      'Un ratón nuevo tiene 6 puntos de habilidad y 2 de poder, y hay reglas caseras para cambiarlos. Las habilidades iniciales son nuestras, y puedes añadir las tuyas. Una habilidad a −1 no devuelve ningún punto. El DJ da más puntos después, que gastas al dorso de la ficha.',
  },
  familiarities: {
    title: 'Familiaridades',
    rule: 'Conocer una región, un arma o una criatura suma a toda prueba relacionada. Tienes 4 puntos extra para regiones donde has vivido, que van con Astucia. Hay cosas que no pueden saberse sin la familiaridad adecuada.',
    ruling:
      'Las demás cuestan puntos de habilidad. Se suman todas las que vengan al caso, o solo la mejor, por regla casera. En combate, la que se llame como tu arma o tu enemigo se suma sola. Si no, tócala antes de tirar; una región sigue activa hasta que vuelvas a tocarla.',
  },
  checks: {
    title: 'Pruebas',
    rule: 'Tira 2d6 y suma un atributo, una habilidad, familiaridades y cualquier modificador. Un 9 es un éxito parcial, de 10 a 13 un éxito, 14 uno aplastante, 19 uno doble y 24 uno triple.',
    ruling:
      'Contra otra dificultad, los tramos se mueven con ella: un margen de 0, 1, 5, 10 y 15. El porcentaje de un botón es la probabilidad de un éxito parcial o mejor.',
  },
  opposed: {
    title: 'Tiradas enfrentadas',
    rule: 'Tiran ambos bandos. Con totales iguales hay empate. Ganar por 1 a 4 es un éxito, y por 5 o más, un éxito aplastante.',
    ruling:
      'Los márgenes siguen como en una prueba. Cada ratón tira en su teléfono. La tirada de una criatura se hace en el libro del DJ, y solo conoces el desenlace.',
  },
  twelve: {
    title: 'El 12 natural',
    rule: 'Si ambos dados sacan 6, puedes gastar un punto de héroe para subir un grado el resultado: de fallo a empate, de empate a éxito, y así sucesivamente.',
    ruling:
      'Eliges sabiendo ya el resultado. El triple es el tope. Si dos ratones enfrentados sacan 12, ninguno puede subirlo. Una regla casera permite pagar con Enfoque.',
  },
  fighting: {
    title: 'Combate',
    rule: 'El combate no usa habilidades. Melé es Agilidad + Fuerza; Disparo, Agilidad + Percepción; Arrojadiza, Fuerza + Percepción; y Esquiva, Agilidad + Astucia. La familiaridad con el arma se suma.',
    ruling:
      'Al ataque se opone la Esquiva, y un empate falla. Los bandos se turnan; el marcador muestra quién actuó, pero no frena a nadie. Un golpe contra un grupo cae sobre el primero en pie, y una criatura queda fuera con 0 PV. Una regla casera usa solo el mayor atributo de cada par.',
  },
  damage: {
    title: 'Daño, armadura y descanso',
    rule: 'Cada nivel de armadura detiene 1 de daño y resta 1 a las habilidades de Agilidad.',
    ruling:
      'Tienes 10 + Fuerza PV. Un golpe hace un d6, más la Fuerza en melé, y otro d6 por cada grado aplastante. La armadura estorba en toda prueba de Agilidad, con habilidad o sin ella, pero en combate solo por regla casera. Una noche cura un d6.',
  },
  passingOut: {
    title: 'Desmayarse',
    rule: 'Cuando una herida te deja con menos de 6 PV, tira un d6. Si supera tus PV, te desmayas unos minutos. Un punto de héroe te despierta al instante.',
    ruling:
      'Tiras con cada herida así, salvo que el resultado sea seguro. Unos minutos son tres pasos del reloj del DJ. Los ataques que te faltaba esquivar se descartan cuando caes.',
  },
  dying: {
    title: 'Agonizar',
    rule: 'Cuando una herida te deja por debajo de −1 PV, tira un d6. Si es menor que tus puntos bajo 0, agonizas: sin magia te quedan minutos de vida. Si es 5 menos, mueres.',
    ruling:
      'Cinco menos, o peor, es la muerte. Quien agoniza muere al tercer minuto del DJ, y la curación corriente no lo impide. Mientras tanto, un punto de héroe puede mantenerte consciente.',
  },
  unstoppable: {
    title: 'Imparable',
    rule: 'Por 1 punto, tiras dos dados cuando puedas desmayarte o morir, y te quedas con el mejor.',
    ruling: 'Es el menor para el desmayo y el mayor para la agonía, nunca su suma.',
  },
  fatigue: {
    title: 'Fatiga y puntos de héroe',
    rule: 'La magia fuerte y algunos poderes cuestan Fatiga. Los puntos de héroe son escasos, y pueden gastarse en su lugar.',
    ruling:
      'Tienes 3 + Fuerza de Fatiga para gastar, y toda vuelve en una noche. Empiezas con 1 punto de héroe, y cada uno sustituye 1 de Fatiga. Si dos teléfonos gastan el último, valen ambos gastos y debes el siguiente.',
  },
  focus: {
    title: 'Enfoque',
    rule: 'El Enfoque es un +1 que espera a que lo pongas en una tirada o actives con él un poder.',
    ruling: 'Tomarlo es una acción, y solo tienes uno a la vez.',
  },
  arts: {
    title: 'Las siete Artes',
    rule: 'Las Artes son Influjo, Moldeo, Tirón, Chispa, Videncia, Susurro y Disfraz. Cada una cuesta 1 punto. Para un conjuro, tira Magia y tu habilidad en el Arte contra 9.',
    ruling:
      'Son siete, aunque el autor una vez dice seis. Los efectos de Moldeo, Tirón, Chispa y Videncia son nuestros. Las siete se describen en Saber.',
  },
  sizes: {
    title: 'Conjuros pequeños y grandes',
    rule: 'Un conjuro pequeño solo requiere su tirada. Uno grande exige además concentración total o 1 de Fatiga, y dobla toda penalización por sutileza. Con un éxito aplastante, puedes bajar un grado para recuperar la Fatiga.',
    ruling:
      'Un conjuro grande que no cuesta Fatiga exige concentración. Bajar un grado también devuelve el punto de héroe que lo pagó. Por regla casera, un conjuro grande siempre cuesta 1 de Fatiga, salvo con un 12 natural.',
  },
  effort: {
    title: 'Esfuerzo',
    rule: 'Un conjuro sin esfuerzo funciona sin más. Uno normal requiere una tirada. Uno fatigoso, una tirada y Fatiga; y uno agotador, además, concentración total.',
    ruling:
      'Cada hechicería y cada poder tiene uno de los cuatro. En un Arte, decide el DJ. El precio se paga con la tirada, aunque falle.',
  },
  sorceries: {
    title: 'Hechicerías',
    rule: 'Una hechicería es un conjuro especial, que se compra aparte y se tira con un Arte contra 11. Una Baja Hechicería cuesta 1 punto. Una Alta Hechicería cuesta al menos 1, y 2 de Fatiga cada vez.',
    ruling:
      'Una Alta Hechicería requiere su Arte, y cuesta 1 salvo que su entrada diga más; una regla casera lo sube a 2. Si es dañina, hace un d6 con un éxito, y otro por cada grado aplastante. Escribe las tuyas en Saber.',
  },
  revival: {
    title: 'Resurrección',
    rule: 'Por 1 punto, esta hechicería de Moldeo revive a quien acaba de morir. Exige 2 de Fatiga y una tirada contra 7 más sus PV bajo 0.',
    ruling:
      'Basta un éxito parcial: el ratón despierta con 1 PV. También salva a quien agoniza, que puede intentarlo por su cuenta si está consciente. «Acaba de morir» vale hasta la noche siguiente.',
  },
  powers: {
    title: 'Poderes, pactos y ritos',
    rule: 'Un ratón no necesita magia para tener poderes. Los mayores efectos son cosa de Pactos Oscuros y Ritos Prohibidos, que sirven para mover una historia.',
    ruling:
      'Todos los poderes salvo Imparable son nuestros, y puedes escribir más. Si uno requiere tirada, usa su atributo contra 9. El DJ escribe los ritos en el libro, y son secretos hasta que se revelan.',
  },
  priests: {
    title: 'Sacerdocios',
    rule: 'Unirte a un sacerdocio te da sus recursos y un deber. Magellian es el dios del conocimiento. Sus sacerdotes errantes, el Manto, envían informes y escriben una crónica al volver.',
    ruling:
      'No cuesta puntos. El deber, los informes y la crónica están al dorso de la ficha. Describe otros sacerdocios en Saber.',
  },
  venom: {
    title: 'Veneno, barricadas y captura',
    rule: 'Un ratón envenenado se desmaya poco a poco, si nadie lo trata.',
    ruling:
      'Una herida venenosa exige una prueba de Fuerza en cada nueva escena. Tras tres fallos, duermes hasta que te traten, con Astucia y Curación contra 9. Una barricada en pie da +2 a Esquiva. Un ratón cautivo no tiene armas ni cobertura.',
  },
}
