import { count, de } from './grammar.es.ts'
import type { Catalogue } from './links.ts'

export const es: Catalogue = {
  pair: {
    title: 'Conectar un teléfono',
    join: 'Unirse a una mesa',
    how: {
      member:
        'Pídele que toque «Unirse a una mesa» o «Conectar un teléfono». En el mismo wifi, cada cual escanea el código del otro.',
      newcomer:
        'Pide a alguien de la mesa que toque «Conectar un teléfono». En el mismo wifi, cada cual escanea el código del otro.',
      returning:
        'Pide a alguien que siga conectado que toque «Conectar un teléfono» y escanee esto. Si no hay nadie, cada cual escanea el código del otro.',
      invitation:
        'Basta con escanear esto con la cámara o con «Unirse a una mesa». Quien lo tenga puede entrar: muéstralo solo a tu mesa.',
    },
    stages: {
      preparing: 'Permite la cámara, para que este teléfono escanee el suyo.',
      scanned: 'Ya tienes su código. Ahora, que escanee este.',
      connecting: 'Ambos escaneados. Conectando…',
      unreachable: 'Los teléfonos no logran comunicarse.',
      noNetwork: 'Este teléfono no puede conectarse ahora.',
    },
    camera: {
      refused:
        'La cámara no tiene permiso aquí. Dáselo en los ajustes del navegador, o intercambia los códigos como texto.',
      missing: 'No hay ninguna cámara libre: intercambia los códigos como texto.',
    },
    refusals: {
      notACard: 'Ese no es un código de Porchlight. Usa el de su pantalla «Conectar» o «Unirse».',
      cardDamaged: 'Ese código está cortado o alterado. Cópialo entero otra vez.',
      cardNewer: 'Ese código es de otra versión de Porchlight. Actualiza los dos teléfonos.',
      ownCard: 'Ese es el código de este teléfono. Necesitas el suyo.',
      cardUsed: 'Ese código ya se usó. Pídele que abra «Conectar un teléfono» para tener otro.',
      cardStale:
        'Ese código ya no vale: su teléfono escaneó uno anterior. Que escanee este, y luego escanea el suyo otra vez.',
      cardForeign: 'Ese código es de otra mesa. Para venir a esta, debe tocar «Unirse a una mesa».',
      neitherSeated:
        'Los dos teléfonos intentan unirse. Alguien de la mesa debe tocar «Conectar un teléfono».',
      linkDropped: 'La conexión se cortó antes de tiempo. Hay que volver a escanear los dos códigos.',
      tableFull: 'En una mesa caben 100 teléfonos. El DJ puede quitar los viejos en la pestaña Mesa.',
      theyWereRemoved: 'El DJ quitó ese teléfono de la mesa, y puede readmitirlo en la pestaña Mesa.',
      removed: 'El DJ quitó este teléfono de la mesa, y puede readmitirlo en la pestaña Mesa.',
      invitationDamaged: 'Esa invitación está cortada o alterada. Pídela entera otra vez.',
    },
    yourCode: 'El código de este teléfono',
    yourCodeAsText: 'Envíale tu código',
    viewfinder: 'Cámara',
    invitation: 'O envíale este enlace',
    useText: 'Intercambiar códigos como texto',
    useCards: 'Mejor intercambiar códigos',
    useSight: '¿Sin wifi? Sincronizar a la vista',
    copy: 'Copiar',
    paste: 'Pega su código',
    startAgain: 'Empezar de nuevo',
    linked: 'Los teléfonos están conectados.',
    another: 'Conectar otro',
  },
  check: {
    noNetwork: {
      cause: 'Este teléfono no está en ninguna red',
      cure: 'Entra en el wifi de la mesa o en el punto de acceso de alguien; no hace falta internet. Si el punto de acceso es de este teléfono, usa el de otro.',
    },
    cameraRefused: {
      cause: 'La cámara no tiene permiso',
      cure: 'Sin él, el navegador oculta la dirección de este teléfono. Permite la cámara en los ajustes de este sitio y recarga.',
    },
    localNetwork: {
      cause: 'Este sitio no tiene acceso a dispositivos cercanos',
      cure: 'Permite «Red local» en los ajustes de este sitio y empieza de nuevo.',
    },
    differentNetworks: {
      cause: 'Los teléfonos parecen estar en redes distintas',
      cure: 'Pon los dos en el mismo wifi, sin VPN, y empieza de nuevo.',
    },
    isolated: {
      cause: 'Este wifi parece aislar los teléfonos',
      cure: 'Suele pasar con el wifi de invitados o de un café. Usa el punto de acceso de alguien, o sincroniza a la vista. Si el navegador pidió acceso a dispositivos cercanos, permítelo.',
    },
  },
  arriving: {
    looking: 'Buscando la mesa. Uno de sus teléfonos debe estar activo, con Porchlight abierto.',
    coming: 'La mesa está en camino.',
    progress: 'Cuánto ha llegado',
    stalled: {
      nobody:
        'Ningún teléfono responde. Comprueba que este está en el wifi de la mesa y que la invitación es reciente. El wifi de invitados suele aislar los teléfonos.',
      noMeetingPoint: 'La mesa no ha llegado. Vuelve a conectar con uno de sus teléfonos.',
    },
    swapCodes: 'Mejor intercambiar códigos',
  },
  back: {
    title: 'Rescatar una mesa',
    explain:
      'Cuando cambia la dirección de este anfitrión, los teléfonos ya no encuentran sus mesas. Él guarda una copia cerrada de cada una, que se abre con el código de recuperación del DJ. Luego los jugadores vuelven a unirse y eligen sus personajes.',
    submit: 'Rescatarla',
    refusals: {
      notKept: 'Este anfitrión no tiene ninguna mesa con ese código. Guarda aquellas cuyo DJ ha jugado aquí.',
      hostAway:
        'El anfitrión no respondió. Comprueba que está en marcha y que este teléfono está en su wifi.',
    },
  },
  sight: {
    title: 'Sincronizar a la vista',
    steps: {
      opening:
        'Con esta pantalla abierta en los dos, que escanee este código o escanea tú el suyo; luego, cada teléfono dirá qué hacer.',
      introducing:
        'Pide a alguien de la mesa que abra «Sincronizar a la vista» y escanee esto. Luego escanea su código.',
      answering: 'Ya tienes su código. Ahora, que escanee este.',
      inStep: 'Este teléfono y el suyo tienen lo mismo. El suyo también lo dirá cuando escanee esto.',
    },
    catching: (percent) => `No te muevas: ${percent} %`,
    takes: (seconds) =>
      seconds < 90
        ? `Escanearlo lleva cerca de ${count(seconds, 'segundo', 'segundos')}.`
        : `Escanearlo lleva cerca de ${Math.round(seconds / 60)} minutos. Un archivo es más rápido.`,
    done: 'Ir a la mesa',
    noCamera: 'Sin cámara, usa un archivo.',
    sendFile: 'Guardar un archivo',
    openFile: 'Abrir un archivo',
    refusals: {
      notAFrame: 'Ese código no es para esto. Pídele que abra también «Sincronizar a la vista».',
      frameNewer: 'Ese código es de otra versión de Porchlight. Actualiza los dos teléfonos.',
      frameDamaged: 'No se pudo leer ese código. Pídele que vuelva a abrir «Sincronizar a la vista».',
      tooMuchToShow: 'Es demasiado para pasarlo a la vista. Usa un archivo.',
      sightForeign: 'Ese código es de otra mesa.',
      notForThisPhone: 'Ese código era para otro teléfono. Que escanee antes este.',
    },
  },
  scan: {
    thisPhone: 'Este teléfono necesita un escaneo para volver a conectarse.',
    showCode: 'Ver el código',
    theirs: (name) => `El teléfono ${de(name)} cerró o recargó la app. Con un escaneo vuelve.`,
    scanIt: 'Escanearlo',
  },
  meeting: {
    title: 'Punto de encuentro',
    none: 'Sin punto de encuentro: los teléfonos se conectan escaneándose.',
    reached: 'En el punto de encuentro: basta un escaneo para unirse, y ninguno tras recargar.',
    copyBehind: 'El anfitrión está apagado o lleno: su copia de la mesa va atrasada.',
    away: 'El punto de encuentro no responde. Los teléfonos conectados siguen jugando.',
    explain:
      'Un punto de encuentro permite que los teléfonos se encuentren sin escanear. No puede leer ni cambiar la mesa, pero ve cuándo están ahí. Déjalo vacío para no usar uno propio.',
    address: 'Su dirección',
    example: 'wss://example.org/meet',
    refusals: {
      badAddress: 'Esa no es la dirección de un punto de encuentro. Debe ser como wss://example.org/meet.',
    },
  },
  phones: {
    keepAwake: 'Mantener la pantalla encendida en la mesa',
    remove: 'Quitar',
    former: (phone) => `${phone} (el anterior)`,
    removeThis: (phone) => `Quitar: ${phone}`,
    removing: [
      'No recibirá nada nuevo de los teléfonos que ya lo sepan, ni tampoco quien tenga una invitación antigua.',
      'Conserva lo que ya tiene. El personaje se queda, y otro teléfono puede retomarlo.',
    ],
    removed: 'Quitado.',
    letBackIn: 'Readmitir',
    phones: 'Teléfonos',
    noPhones: 'Aún no se ha unido otro teléfono. Cada uno se conecta a cualquiera que ya esté aquí.',
    delivery: {
      linked: {
        arrived: 'Conectado, y tiene todo lo que hiciste.',
        waiting: 'Conectado. Tu última acción va en camino.',
      },
      asleep: {
        arrived: 'En reposo o fuera de alcance. Tiene todo lo que hiciste.',
        waiting: 'En reposo o fuera de alcance. Recibirá lo que hiciste al conectarse.',
      },
      lost: {
        arrived: 'Cerrado o recargado, con todo lo que hiciste. Con un escaneo vuelve.',
        waiting: 'Cerrado o recargado. Con un escaneo vuelve, con lo que hiciste.',
      },
      unlinked: { arrived: 'Sin conectar.', waiting: 'Sin conectar. Recibirá lo nuevo al conectarse.' },
    },
  },
}
