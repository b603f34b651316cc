import type { Catalogue } from './keys.ts'

export const es: Catalogue = {
  code: 'Código de recuperación',
  showCode: 'Ver el código de recuperación',
  codeExplained:
    'Cada teléfono de la mesa lleva tu libro, sellado. Si pierdes este teléfono o tu PIN, solo este código lo abre. Anótalo donde no miren los jugadores.',
  writtenDown: 'Ya lo anoté',
  iAmGm: 'Soy DJ: abrir el libro aquí',
  typeCode: 'Las 28 letras y cifras que anotaste',
  openLedger: 'Abrir el libro',
  choosePin: 'Elegir un PIN',
  changePin: 'Cambiar el PIN',
  pinExplained: 'Bloquea el libro cuando sueltas este teléfono.',
  newPin: 'Cuatro cifras',
  pinAgain: 'Las mismas cuatro otra vez',
  pinsDiffer: 'No coinciden. Empieza de nuevo.',
  pinSet: 'PIN guardado.',
  locked: 'El libro está bloqueado',
  enterPin: 'Escribe el PIN del DJ',
  forgotPin: 'Usar el código de recuperación',
  erase: 'Borrar una cifra',
  handOver: {
    title: 'Ceder la mesa a otro DJ',
    nobody: 'Conecta antes el teléfono del nuevo DJ.',
    keep: 'Seguir como DJ',
    to: (phone) => `Ceder al ${phone.replace('T', 't')}`,
    means: [
      'Ese teléfono recibe la llave de todo el libro, notas incluidas. No hay vuelta atrás.',
      'Cuando acepte, pasas al lado de los jugadores y no podrás leer lo que selle.',
    ],
    confirm: 'Ceder',
    waiting: (phone) => `${phone}: aún no ha aceptado la mesa.`,
    callOff: 'Retirar la oferta',
  },
  heir: {
    title: 'El DJ te cede la mesa',
    means: 'Recibes todo el libro y tu propio código de recuperación.',
    accept: 'Ser DJ',
    decline: 'No, gracias',
  },
  lost: {
    title: 'El código se perdió',
    means: [
      'Si el teléfono del DJ aún abre el libro, mejor pídele que ceda la mesa.',
      'Si no, y la mesa está de acuerdo, serás DJ con un libro nuevo. Fichas, cosas e historial se quedan. Las notas y los secretos de antes siguen sellados, y se te preguntará cuánto guarda aún cada cosa.',
      'Todos lo verán en el historial.',
    ],
    confirm: 'Ser DJ',
  },
  takeBack: {
    title: 'Recuperar la mesa',
    means: [
      'La mesa cambió de DJ desde entonces. Vuelves a ser DJ, con el libro como lo dejaste. Lo que se selló después sigue sellado.',
      'Todos lo verán en el historial.',
    ],
    confirm: 'Recuperarla',
  },
  refusals: {
    notOffered: 'Esa oferta no era para este teléfono. Pide al DJ que la repita.',
    wrongPin: 'Ese no es el PIN.',
    pinWait: 'Demasiados intentos. Espera medio minuto.',
    codeLength: 'Un código de recuperación tiene 28 letras y cifras, en siete grupos de cuatro.',
    codeTypo: 'Ese código tiene una errata. Revísalo grupo por grupo.',
    codeEarlier:
      'Ese código es de un DJ anterior. Para recuperar la mesa con él, ábrela y ve a la pestaña Mesa.',
    codeForeign: 'Ese código abre el libro de otra mesa, o tiene una errata.',
  },
}
