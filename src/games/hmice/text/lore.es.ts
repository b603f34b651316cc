import { count } from '../../../screens/text/grammar.es.ts'
import type { Catalogue } from './lore.ts'

export const es: Catalogue = {
  arts: {
    compel: {
      small: 'Empujar una mente a dudar, o a atreverse. Suele valer +1 en una tirada.',
      large: 'Contagiar un sentimiento a una multitud, o a toda una madriguera.',
    },
    reshape: {
      small: 'Trabajar madera, tela o barro como si fueran cera: arreglar una correa, despuntar una espina.',
      large: 'Abrir paso en un terraplén, o cerrar un seto entretejiéndolo.',
    },
    tug: {
      small: 'Atraer o empujar, desde el otro lado de un cuarto, lo que alzaría una pata.',
      large: 'Arrastrar la carga de tres ratones, o derribar a alguien.',
    },
    spark: {
      small: 'Encender una mecha, calentar un nido o dar un breve resplandor.',
      large: 'Incendiar un matorral, o deslumbrar a cuantos miran.',
    },
    scry: {
      small: 'Sentir cerca la magia, o algo que conoces.',
      large: 'Ver en agua quieta un lugar lejano donde has estado.',
    },
    whisper: {
      small: 'Entender una lengua extraña, o enviar unas palabras a una mente a la vista.',
      large: 'Llegar a un amigo lejano, o Gritar en una mente para abrumarla.',
    },
    disguise: {
      small: 'Hacer que una cosa parezca otra, o nada en especial.',
      large: 'Ocultar a todo un grupo, o asustar al enemigo con un monstruo que no existe.',
    },
  },
  stock: {
    levitation: {
      name: 'Levitación',
      text: 'Elévate, o eleva a un amigo, y flota sin prisa durante la escena.',
    },
    lightning: { name: 'Rayo', text: 'Un rayo salta de tu pata a un enemigo que veas.' },
    sculptMetal: {
      name: 'Esculpir metal',
      text: 'Hierro, estaño y alambre se ablandan en tus patas y conservan la forma que les das.',
    },
    hallucination: {
      name: 'Alucinación',
      text: 'Una criatura se pierde en visiones, hasta mucho después de que te vayas.',
    },
    contactDarkGod: {
      name: 'Llamar al dios oscuro',
      text: 'Algo antiguo escucha, y quizá responda. Se acordará de ti.',
    },
    paralyze: {
      name: 'Parálisis',
      text: 'Una criatura no mueve ni un bigote durante una ronda, y otra más por cada grado.',
    },
    revival: {
      name: 'Resurrección',
      text: 'Devuelve a 1 PV a quien agoniza o acaba de morir. Tira contra 7, más sus PV bajo 0.',
    },
    fireflyLamp: {
      name: 'Farol de luciérnaga',
      text: 'Una luz fría te sigue, o va adonde señales, hasta el alba.',
    },
    homingThread: {
      name: 'Hilo de regreso',
      text: 'Sabes hacia dónde queda el último lugar donde dormiste a salvo.',
    },
    unstoppable: {
      name: 'Imparable',
      text: 'Cuando puedas desmayarte o morir, tira dos dados y quédate con el mejor.',
    },
    mightyHeave: {
      name: 'Fuerza colosal',
      text: 'Alza, sostén o vuelca algo demasiado pesado para un ratón.',
    },
    bowlOver: { name: 'Arrollar', text: 'Embiste a un enemigo. No puede esquivar, y un éxito hace daño.' },
    squeezeThrough: {
      name: 'Escurrirse',
      text: 'Líbrate de cualquier nudo, o pasa por cualquier hueco donde quepa tu hocico.',
    },
    stockStill: {
      name: 'Como una estatua',
      text: 'Mientras no te muevas, quien aún no te ha visto no puede verte.',
    },
    longLeap: { name: 'Gran salto', text: 'Salva de un brinco un arroyo, un muro o una fila de enemigos.' },
    deepPockets: {
      name: 'Bolsillos sin fondo',
      text: 'Resulta que llevas justo la cosita corriente que hace falta.',
    },
    rallyingSqueak: {
      name: 'Chillido de ánimo',
      text: 'Cada amigo que te oiga tiene +1 en su próxima tirada.',
    },
    keenWhiskers: {
      name: 'Bigotes finos',
      text: 'Notas lo que se mueve a pocos cuerpos de ti, incluso a oscuras.',
    },
    findTheGap: {
      name: 'Hallar el hueco',
      text: 'Espera, observa y golpea donde el enemigo no puede esquivar. Un éxito hace daño.',
    },
    coldTrail: {
      name: 'Rastro frío',
      text: 'Sigue un olor de hace días, bajo la lluvia y a través del agua.',
    },
    magellian: {
      name: 'El Manto de Magellian',
      text: 'Magellian es el dios del conocimiento, y cada hilo de su manto es un explorador. Sus sacerdotes jóvenes e inquietos salen al camino con ese nombre.',
      resources: 'Cama, comida y biblioteca en cualquiera de sus templos.',
      duty: 'Enviar informes con regularidad y escribir tu crónica al volver.',
    },
  },
  kinds: {
    sorcery: { all: 'Hechicerías', add: 'Escribir una hechicería' },
    power: { all: 'Poderes', add: 'Escribir un poder' },
    priesthood: { all: 'Sacerdocios', add: 'Describir un sacerdocio' },
    creature: { all: 'Criaturas', add: 'Describir una criatura' },
    scene: { all: 'Escenas', add: 'Escribir una escena' },
    rite: { all: 'Pactos y ritos', add: 'Escribir un pacto o un rito' },
  },
  search: 'Buscar en el saber',
  open: 'Abrir',
  openNamed: (name) => `Abrir ${name}`,
  sorcery: (high, art) => `${high ? 'Alta' : 'Baja'} Hechicería de ${art}`,
  price: (points) => count(points, 'punto', 'puntos'),
  needsFocus: 'requiere Enfoque',
  figures: (hp, armour, venom) => `${hp} PV${armour ? `, armadura ${armour}` : ''}${venom ? ', veneno' : ''}`,
  played: 'Jugada',
  revealed: 'Revelado',
  editor: {
    name: 'Nombre',
    text: 'Qué es',
    told: 'Lo que se cuenta a los jugadores',
    notes: 'Notas solo para ti',
    art: 'Arte',
    high: 'Es Alta Hechicería: requiere su Arte y cuesta 2 de Fatiga',
    price: 'Precio en puntos de poder',
    effort: 'Esfuerzo',
    stat: 'Se tira con',
    harms: 'Un éxito hace daño a un enemigo',
    needsFocus: 'Se activa con Enfoque',
    resources: 'Qué ofrece',
    duty: 'Qué exige',
    side: 'Bando',
    style: 'Cómo lucha',
    hp: 'PV',
    armour: 'Armadura',
    venom: 'Sus golpes llevan veneno',
    cast: 'Quién aparece',
    save: 'Guardar',
    strike: 'Tachar',
    reveal: 'Revelar a la mesa',
    begin: 'Empezar esta escena',
  },
  file: {
    title: 'De mesa en mesa',
    save: 'Guardar el saber en un archivo',
    saveAll: 'Guardarlo con tus escenas, criaturas y ritos',
    secrets: 'Quien tenga ese archivo puede leer tus secretos.',
    name: (table) => `${table} saber.json`,
    open: 'Importar un archivo de saber',
    preview: 'En el archivo',
    add: (n) => `Añadir ${count(n, 'entrada', 'entradas')}`,
    added: (n) => `${count(n, 'entrada añadida', 'entradas añadidas')} al saber.`,
    known: 'Se omiten, porque esta mesa ya las tiene con ese nombre',
    sealed: 'Se omiten, porque solo el DJ puede añadirlas',
    nothingNew: 'No hay nada nuevo que añadir.',
    problems: {
      tooLarge: 'Ese archivo pasa de 16 MB: demasiado para ser saber.',
      notText: 'Ese archivo no es texto UTF-8. Guárdalo como UTF-8, o de nuevo desde Porchlight.',
      notJson:
        'Ese archivo no es JSON completo y válido. Puede estar cortado, o llevar un comentario, una coma de más u otro texto.',
      notLore: 'Es JSON, pero no un archivo de saber de HMice.',
      newer: 'Ese saber viene de un Porchlight más reciente. Actualiza este para abrirlo.',
      empty: 'Ese archivo no contiene ningún saber.',
      tooMany: 'Un archivo de saber admite como máximo 1000 entradas.',
    },
    badEntry: (nth, name, field) =>
      `Entrada ${nth}${name ? ` (${name})` : ''}: el campo «${field}» falta o está mal. No se añadió nada.`,
  },
}
