import type { Catalogue } from './rulebook.ts'

export const es: Catalogue = {
  characters: {
    title: 'Un personaje nuevo',
    rule: 'Eres joven, en un pueblo que algo tocó hace dos generaciones. Tira 1d6 para la salud (PV), 1d6 para la estabilidad (PE) y 1d6 para los escalofríos. Tu clase de armadura es 9, tu movimiento es 12, y no llevas armas.',
    ruling:
      'Los PV y PE que saques son también tus máximos. Una regla casera los sube a 3. El movimiento solo decide persecuciones.',
  },
  tests: {
    title: 'Pruebas y penalizaciones',
    rule: 'Mientras tus escalofríos superen tus PV, las pruebas físicas tienen −4. Mientras superen tus PE, lo tienen las mentales y sociales.',
    ruling:
      'Una prueba es un d20 que pide 11. Los escalofríos se comparan con tus PV y PE actuales, y el empate no penaliza. Hay reglas caseras que cambian el objetivo, o comparan con el máximo. Una tirada vale aunque un escalofrío llegue tarde desde otro teléfono.',
  },
  giving: {
    title: 'Dar escalofríos',
    rule: 'Cuando el DJ describa una persona, un lugar o un objeto que te inquiete, dale un escalofrío. Así el DJ sabe de qué quieres más, y de ahí saca el grupo sus PX. Si algo inquietante queda sin premio, o al grupo se le acaban, el DJ reparte de 1 a 3.',
    ruling:
      'Cada vez das uno de tus puntos. Si dos teléfonos dan tu último punto, valen los dos, y lo devuelves con el próximo escalofrío que ganes.',
  },
  handOff: {
    title: 'Pasar un escalofrío a alguien del grupo',
    rule: 'Cuando cargues con demasiados, cuéntale a otro personaje lo que viste, y uno de tus escalofríos pasa a ser suyo.',
    ruling:
      'Tú decides cuánto es demasiado. El punto pasa al instante, incluso a un teléfono en reposo, y te lo pueden devolver. Una regla casera solo lo permite mientras tengas penalización.',
  },
  confiding: {
    title: 'Desahogarse',
    rule: 'Puedes desahogarte con alguien del pueblo y dejarle escalofríos. Eso puede volver a esa persona más extraña, o ponerla en peligro.',
    ruling: 'Da cuantos quieras de los que tengas. El DJ decide el efecto en secreto.',
  },
  interacting: {
    title: 'Actuar (interactuar)',
    rule: 'Siempre que trates con algo que guarde escalofríos, tira un d6. Con un 1 gana otro, y el DJ debe gastar al menos uno en un suceso o una criatura.',
    ruling:
      'Tiras con cualquier cosa, así que la tirada no te dice nada. La obligación sigue en la pantalla del DJ hasta que la cumple.',
  },
  events: {
    title: 'Sucesos y salvaciones',
    rule: 'El DJ puede gastar escalofríos en cualquier momento. Un punto paga un suceso con un dado de daño o de conmoción. Golpea a todo el grupo, una vez, y permite una salvación.',
    ruling:
      'Paga la cosa que guarda los escalofríos, y cada punto extra añade un dado. Una tirada sirve para todos los presentes. El daño pide una prueba física y la conmoción, una mental; el éxito lo evita todo o, por regla casera, la mitad, y sufres la mitad menor.',
  },
  creatures: {
    title: 'Criaturas',
    rule: 'Dos escalofríos pagan cada dado de golpe (DG) o dado de conmoción (DC) de una criatura, que se queda en la historia. Debe acertar para quitar 1d6 de PV o PE, y tiene un ataque extra por cada dos dados.',
    ruling:
      'Tiene un d6 de salud por dado. Acierta cuando d20, más sus dados, menos 1, llega a 19 menos tu clase de armadura. Los dados de golpe dañan los PV y los de conmoción, los PE, salvo que el DJ diga otra cosa.',
  },
  fighting: {
    title: 'Contraatacar',
    rule: 'Solo el daño físico hiere a una criatura con dados de golpe. Solo los rituales hieren a una con dados de conmoción.',
    ruling:
      'Un ataque es una prueba física, y hace d4, o d6 con un arma. Tu teléfono nunca dice a qué clase te enfrentas. Un golpe cae sobre un solo miembro de una horda, y lo que sobra se pierde.',
  },
  hordes: {
    title: 'Hordas',
    rule: 'Cerca de una guarida, un enclave de los mitos o una hora augurada, cada criatura extra cuesta solo un escalofrío.',
    ruling: 'Son copias de la primera, salud incluida: tres criaturas de dos dados cuestan 4 + 1 + 1.',
  },
  xp: {
    title: 'Experiencia',
    rule: 'Los PX son del grupo. Avistar un suceso o una criatura da 100 por dado. Indagar da 50 por cada escalofrío que haya allí. Estudiar lo que dejaron atrás da 100. Sobrevivir da 100 por cada punto de daño o conmoción sufrido. Aprender un ritual da 100 por cada escalofrío de su fuente.',
    ruling:
      'Avistar y estudiar pagan una vez por cada cosa, y cuentan todos los dados de una horda. Volver a indagar solo paga los escalofríos añadidos desde entonces. Sobrevivir cuenta los puntos perdidos de verdad o, por regla casera, todos los de la tirada, pero no el duelo ni los rituales. El DJ puede retener premios y entregarlos de una vez.',
  },
  levels: {
    title: 'Niveles',
    rule: 'Cada 2000 PX, el grupo se adentra un nivel más. Cada personaje reparte 1d6 entre PV y PE, y gana 1d6 escalofríos.',
    ruling:
      'Se empieza en el nivel 1, y los PX que sobran se conservan. El reparto sube el valor actual y el máximo. Los niveles esperan a quien esté ausente, y un personaje nuevo los recibe todos.',
  },
  pool: {
    title: 'La reserva del DJ',
    rule: 'En cada sesión, el DJ tiene tantos escalofríos como el nivel del grupo, para colocarlos en cualquier persona, objeto o lugar.',
    ruling:
      'Se colocan en secreto. Lo que sobra se pierde con la sesión, salvo que una regla casera lo conserve.',
  },
  corruption: {
    title: 'Corrupción',
    rule: 'Caer a 0 PV o 0 PE no te saca del juego. Cuesta un punto de corrupción.',
    ruling: 'Un marcador se detiene en 0, y no cuesta nada más hasta que suba y vuelva a caer.',
  },
  afflictions: {
    title: 'Mutaciones y delirios',
    rule: 'La corrupción por encima de tus PV máximos trae una mutación. Por encima de tus PE máximos, trae un delirio.',
    ruling:
      'Cuenta cada punto que quede por encima de un máximo, y un mismo punto puede traer ambas cosas. Una regla casera cuenta solo el que lo rebasa. Escribe tu idea, o toma una de las nuestras.',
  },
  sacrifice: {
    title: 'El sacrificio',
    rule: 'En lugar de tomar un punto de corrupción, puedes renunciar a tu personaje para devolver a otro tantos PV o PE como el nivel del grupo.',
    ruling: 'Se ofrece con cada corrupción. Tu personaje queda en la memoria, y creas uno nuevo.',
  },
  mornings: {
    title: 'Mañanas',
    rule: 'Cada mañana, cada personaje recupera 1 PV y 1 PE.',
    ruling:
      'Nunca por encima del máximo, y también los ausentes. Si dos teléfonos empiezan el mismo día, ocurre una sola vez.',
  },
  ties: {
    title: 'Lazos afectivos',
    rule: 'Juega o narra una buena escena con una persona, y esta gana 1d3 lazos. Cualquier personaje puede visitarla después y gastar lazos en PV o PE. Una discusión le quita tantos lazos como el nivel del grupo.',
    ruling:
      'Los lazos son públicos. Cada uno cura un punto, hasta el máximo, y una discusión se detiene en 0. Si dos teléfonos gastan el último lazo, ambos curan, y la relación queda tensa hasta que nuevos lazos la reparen.',
  },
  grief: {
    title: 'Duelo',
    rule: 'Cuando alguien con lazos muere o enloquece, el grupo sufre esos lazos como conmoción. Por turnos, cada cual asume al menos 1, hasta que no quede nada.',
    ruling:
      'Los turnos siguen los asientos desde la izquierda del DJ, entre los presentes. Mientras alguien tenga PE, nadie asume más de los que tiene, y se salta a quien esté a 0. El DJ puede responder por cualquiera.',
  },
  learning: {
    title: 'Aprender un ritual',
    rule: 'Un ritual se aprende de alguien o algo que guarde escalofríos, al precio de un punto de corrupción. Sirve contra una criatura concreta.',
    ruling:
      'Siempre puedes pedirlo, y el DJ responde. La fuente conserva sus escalofríos. Una vez aprendido, cualquiera del grupo puede oficiarlo. Una horda cuenta como una sola criatura, así que el daño la atraviesa.',
  },
  casting: {
    title: 'Oficiar un ritual',
    rule: 'Un ritual dura d6 rondas y causa 1d6 de conmoción. Cada oficiante puede gastar PE para sumarlos, punto por punto.',
    ruling:
      'Todos los teléfonos comparten la misma cuenta. Los PE se pagan al final, y pueden dejarte a 0. El ritual se rompe si cada oficiante está a 0 PV o 0 PE.',
  },
  written: {
    title: 'Rituales escritos',
    rule: 'El DJ puede inventar un ritual con un único efecto muy preciso. Oficiarlo causa 1d6 de conmoción a quienes participan, repartida como quieran.',
    ruling: 'Dura d6 rondas como cualquier otro, y las partes deben sumar la tirada.',
  },
}
