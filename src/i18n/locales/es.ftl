### The notes for translators are in en.ftl.

## The app

app-name = Porchlight
app-tagline = Las mismas fichas de personaje en todos los teléfonos de la mesa. Sin cuenta, sin servidor, sin internet.
app-back = Volver
app-save = Guardar
app-notHere = Esa mesa no está en este teléfono. Únete desde cualquiera que la tenga.
app-unknownGame = Esta versión no tiene el juego de esta mesa. Actualiza Porchlight para abrirla.

## What a phone or its owner is called

people-someone = Alguien
people-gm = el DJ
people-earlierGm = un DJ anterior
people-gmShort = DJ
people-newcomer = alguien nuevo
people-phoneOf = Teléfono { DE($name) }

## Tabs and screens

places-due = hay algo pendiente
places-tables = Tus mesas
places-table = Mesa
places-link = Invitar
places-sheet = Ficha
places-history = Historial
places-rules = Reglas

## Whether the last action is saved, and has reached the other phones

sync-saved = Guardado
sync-saving = Guardando…
sync-failed = Sin guardar
sync-alone = Guardado · sin conectar
sync-relayed = Guardado · enviado
sync-sending = Enviando…
sync-arrived = Llegó a todos
sync-some = Llegó a { $reached } de { $all }

## The character sheet

sheet-details = Detalles
sheet-characters = Personajes en este teléfono

## Controls

ui-close = Cerrar
ui-fileReady = El archivo está listo.
ui-cancel = Cancelar
ui-theRule = La regla
ui-less = Menos: { $what }
ui-more = Más: { $what }
ui-tooLong = Se pasa por { NUMBER($excess) }: el límite es de { NUMBER($most) } caracteres. No se ha cortado nada. Acórtalo para seguir.
ui-tooLongToSave = Se pasa por { NUMBER($excess) }: el límite es de { NUMBER($most) } caracteres. No se ha cortado nada, pero el texto se queda solo en tu teléfono hasta que lo acortes.
ui-discard = Descartar mis cambios
ui-discarded = Se han descartado tus cambios.
ui-bringBack = Recuperarlos
ui-startAgain = Empezar de nuevo
ui-dismiss = Ocultar
ui-failed = Porchlight no pudo abrir esto. Lo guardado no ha cambiado.
ui-toTables = Tus mesas
ui-tryAgain = Reintentar

## When something fails

failure-full = Este teléfono está lleno, así que no se guardó. Libera espacio y vuelve a intentarlo.
failure-storage = El navegador no deja a Porchlight usar su almacenamiento. Comprueba que este teléfono tiene espacio y admite datos de sitios, y vuelve a intentarlo.
failure-download = No se pudo descargar una parte de Porchlight. Comprueba la conexión y recarga.
failure-clipboard = El navegador no permitió copiar. Selecciona el texto y cópialo a mano.
failure-share = Este teléfono no permitió compartir. Guarda el archivo y envíalo.
failure-fullScreen = El navegador no permitió la pantalla completa.
failure-file = No se pudo leer ese archivo. Si está en una carpeta en la nube, descárgalo primero.
failure-tooLarge = Esta mesa supera lo que cabe en una copia de seguridad o en un enlace.
failure-memory = Este teléfono se quedó sin memoria. Cierra otras aplicaciones y vuelve a intentarlo.
failure-insecure = Porchlight necesita una dirección que empiece por https.
failure-unknown = No funcionó, por un fallo de Porchlight. Vuelve a intentarlo.

## The list of tables

tables-title = Tus mesas
tables-join = Unirse a una mesa
tables-start = Crear una mesa
tables-practice = Mesa de práctica
tables-asGm = DJ
tables-asPlayer = Jugador
tables-arriving = Una mesa en camino
tables-unreadable =
    { $count ->
        [one] Esta versión no puede abrir { $count } mesa de este teléfono. No se borró nada. Actualiza Porchlight.
       *[other] Esta versión no puede abrir { $count } mesas de este teléfono. No se borró nada. Actualiza Porchlight.
    }
tables-install = Instalar en este dispositivo
tables-update = Actualizar Porchlight
tables-updateDropsLinks = Al actualizar se recarga la app, y sus conexiones se cortan un momento.
tables-notUpdated-unsaved = Queda juego sin guardar, y se perdería al actualizar.
tables-notUpdated-otherTabs = Cierra antes las otras pestañas y ventanas de Porchlight.
tables-offlineReady = Listo para jugar sin internet.
tables-onlineOnly = Este navegador no puede guardar la app: solo se abre mientras su dirección responda.

## The games, as the list of tables offers them

game-town-name = Creepy Town
game-town-about = Jóvenes en un pueblo tocado por algo. Lo que los inquieta lo alimenta.
game-town-tonight = Jugar esta noche
game-town-readyMade-label = Probar una mesa de práctica
game-town-readyMade-name = Valdezarzas
game-hmice-name = HMice
game-hmice-about = Fantasía ligera para héroes pequeños: espadas de aguja, magia silvestre y un mundo enorme.
game-hmice-readyMade-label = HMice: aventura de Halloween
game-hmice-readyMade-name = La calabaza silvestre

## The practice table

practiceTable-kept = Tu mesa de práctica está como la dejaste. Empezar de nuevo borra lo que jugaste en ella.
practiceTable-continue = Continuar
practiceTable-startAgain = Empezar de nuevo

## Starting a table

newTable-game = El juego
newTable-explain = Serás DJ. Este teléfono guarda la llave de tu libro secreto; los jugadores lo escanean para unirse.
newTable-name = Nombre de la mesa
newTable-start = Empezar como DJ

## The story tab

story-title = La historia hasta ahora
storyPages-title = Lo que sabe la mesa
storyPages-board = Pistas
storyPages-map = Mapa
storyPages-pocket = Bolsillo
story-history = Diario
story-recap = Resumen
story-web = Red
story-chart = Gráfica

## The Table tab

table-more-safety = Líneas y velos
table-more-display = Pantalla de mesa
table-more-print = Imprimir
table-more-playtest = Informe de prueba
table-language = Idioma
table-languageNeeds-network = { $language } aún no está en este teléfono. Vuelve a elegirlo cuando tengas internet.
table-languageNeeds-update = { $language } aún no está en este teléfono. Actualiza Porchlight y vuelve a elegirlo con internet.
table-title = Mesa
table-practiceHasNoLinks = En una mesa de verdad, aquí conectas los teléfonos y ves a quién le llegó tu última acción.
table-seats = De quién es este teléfono
table-rename = Renombrar la mesa
table-thisPhone = Este teléfono
table-theme = Colores
table-themes-night = Noche
table-themes-day = Día
table-themes-contrast = Contraste
table-remove = Quitar esta mesa de este teléfono
table-removeNow = Quitar
table-lastCopy = Ningún teléfono conectado ha confirmado que tenga toda esta mesa. Puede ser la última copia, y quitarla no se puede deshacer.
table-othersKeepIt = Los demás teléfonos conservan la mesa, y puedes volver a unirte.
table-ledgerNeedsCode = Después, solo el código de recuperación abrirá el libro.

## Characters

character-nameTaken = Ya hay «{ $name }» en esta mesa. Añade una palabra para distinguirlos.
character-away = Ausente
character-everyoneReads = Toda la mesa puede leer esto.
character-orClaim = O retoma un personaje
character-acting = Llevas a { $name }
character-nameKept = Sigue llamándose { $name }.

## Lines of the history that every game has

event-claim = { $who } cambió de teléfono.
event-standIn =
    { $on ->
        [true] { $who } ahora se juega desde un segundo teléfono.
       *[false] { $who } ya no se juega desde un segundo teléfono.
    }
event-removeCharacter = Se quitó de la mesa a { $who }.
event-attendance =
    { $away ->
        [true] { $who } está ausente.
       *[false] { $who } volvió.
    }
event-caughtUp = { $who } se puso al día.
event-seating = Cambiaron los asientos.
event-session = Empezó la sesión { $session }.
event-houseNumber = Regla casera: { $rule }, { $points }.
event-endSession = Terminó la sesión { $session }.
event-houseRule =
    { $on ->
        [true] Regla casera activada: { $rule }.
       *[false] Regla casera desactivada: { $rule }.
    }
event-correct =
    { $withResult ->
        [true] { $account }: corrección de { SIGNED($points) }, queda en { $becomes }.
       *[false] { $account }: corrección de { SIGNED($points) }.
    }
event-disclose = El DJ reveló esto del libro:
event-beginScene = Escena: { $name }
event-clue = Se encontró una pista.
event-handout =
    { $on ->
        [screen] Se puso un documento en la pantalla de mesa.
       *[phones] Se mostró un documento a todos.
    }
event-takeDown = Se quitó el documento de la pantalla de mesa.
event-whisper = Un susurro.
event-question =
    { $state ->
        [answered] Una pregunta ya tiene respuesta.
        [removed] Se quitó una pregunta.
       *[open] Se colgó una pregunta.
    }
event-fileClue = Una pista cambió de sitio en el tablero.
event-pin = Se movió un lugar en el mapa.
event-showMap = El DJ cambió el mapa.
event-unsealStory = El DJ abrió lo que la partida nunca alcanzó.
event-adventure =
    { $dropped ->
        [true] Se quitó del libro: { $name }.
       *[false] Se añadió al libro: { $name }.
    }
event-prep = Tu preparación está guardada.
event-unprep = Quitado de tu preparación. { $name }

## Why an action was refused

refusal-noSuchCharacter = Ese personaje no está en la mesa.
refusal-noName = Necesita un nombre.
refusal-noWords = Escribe primero unas palabras.
refusal-badAmount = Esa cantidad no vale aquí.
refusal-alreadyDone = Eso ya está hecho.
refusal-nothingDue = Ahora no se debe nada por eso.
refusal-noReason = Da un motivo, para que el historial explique el cambio.
refusal-outOfBounds = Escribe un número entero. Un marcador no sale de sus límites, un máximo es al menos 1, y lo demás, 0 o más.
refusal-locked = El libro está bloqueado.
refusal-noPhone = El teléfono de ese personaje ha dejado la mesa. Alguien debe llevarlo antes a otro teléfono.
refusal-notYourWhispers = Solo el teléfono de un personaje puede susurrar en su nombre.
refusal-noRoom = Esta mesa está llena y no admite más juego. Guarda una copia y sigue en una mesa nueva.
refusal-tooLong = Es demasiado largo para anotarlo.
refusal-alreadyUndone = Eso ya se deshizo.
refusal-onlyGmCanUndo = El registro del DJ ya respondió a eso, así que solo el DJ puede deshacerlo.
refusal-tooLateToUndo = El juego ha avanzado: ya no se puede deshacer.
refusal-notPairingCode = Ese no es un código de Porchlight. Usa el de su pantalla «Invitar».
refusal-pairingCodeDamaged = Ese código está cortado o alterado. Cópialo entero otra vez.
refusal-pairingCodeNewer = Ese código es de otra versión de Porchlight. Actualiza los dos teléfonos.
refusal-ownCode = Ese es el código de este teléfono. Necesitas el suyo.
refusal-pairingCodeUsed = Ese código ya se usó. Pídele que abra «Invitar» para tener otro.
refusal-pairingCodeStale = Ese código ya no vale: su teléfono escaneó uno anterior. Que escanee este, y luego escanea el suyo otra vez.
refusal-otherTable = Ese código es de otra mesa. Para venir a esta, debe tocar «Unirse a una mesa».
refusal-neitherIsMember = Los dos teléfonos intentan unirse. Alguien de la mesa debe tocar «Invitar».
refusal-linkDropped = La conexión se cortó antes de tiempo. Hay que volver a escanear los dos códigos.
refusal-tableFull = En una mesa caben 100 teléfonos. El DJ puede quitar los viejos en la pestaña Mesa.
refusal-theyWereRemoved = El DJ quitó ese teléfono de la mesa, y puede readmitirlo en la pestaña Mesa.
refusal-removed = El DJ quitó este teléfono de la mesa, y puede readmitirlo en la pestaña Mesa.
refusal-invitationDamaged = Esa invitación está cortada o alterada. Pídela entera otra vez.
refusal-notKept = Este anfitrión no tiene ninguna mesa con ese código. Guarda aquellas cuyo DJ ha jugado aquí.
refusal-codeRetired = Ese código ya no es el de la mesa, y no trae nada. Escribe el último código del DJ actual.
refusal-hostAway = El anfitrión no respondió. Comprueba que está en marcha y que este teléfono está en su wifi.
refusal-notAFrame = Ese código no es para esto. Pídele que abra también «Sincronizar a la vista».
refusal-frameNewer = Ese código es de otra versión de Porchlight. Actualiza los dos teléfonos.
refusal-frameDamaged = No se pudo leer ese código. Pídele que vuelva a abrir «Sincronizar a la vista».
refusal-tooMuchToShow = Es demasiado para pasarlo a la vista. Usa un archivo.
refusal-sightForeign = Ese código es de otra mesa.
refusal-notForThisPhone = Ese código era para otro teléfono. Que escanee antes este.
refusal-badAddress = Esa no es la dirección de un punto de encuentro. Debe ser como wss://example.org/meet.
refusal-notOffered = Esa oferta no era para este teléfono. Pide al DJ que la repita.
refusal-wrongPin = Ese no es el PIN.
refusal-pinWait = Demasiados intentos. Espera medio minuto.
refusal-codeLength = Un código de recuperación tiene 28 letras y cifras, en siete grupos de cuatro.
refusal-codeTypo = Ese código tiene una errata. Revísalo grupo por grupo.
refusal-codeEarlier = Ese código es de un DJ anterior. Para recuperar la mesa con él, ábrela y ve a la pestaña Mesa.
refusal-codeReplaced = Ese código se sustituyó. Escribe el más reciente.
refusal-codeForeign = Ese código abre el libro de otra mesa, tiene una errata o es más reciente que esta copia de la mesa.
refusal-fileTooLarge = Ese archivo contiene más que cualquier mesa: más de 512 MB, más de 256 MB al descomprimirlo, o demasiadas partes. No se restauró nada.
refusal-notATableFile = En ese archivo no hay ninguna mesa. Una copia es un texto UTF-8 que termina en un bloque de letras tras PORCHTABLE.
refusal-fileNewer = Ese archivo es de un Porchlight más nuevo. Actualiza este y vuelve a intentarlo.
refusal-fileDamaged = Ese archivo está cortado o alterado. No se restauró nada. Prueba con otra copia.
refusal-notAJpeg = Hay una imagen dañada, o que no es un JPEG.
refusal-pictureTooLarge = Hay una imagen de más de 300 kB, o de más de 1600 píxeles de lado.
refusal-tooManyPictures = Una mesa admite 100 imágenes, y las que se mostraron se quedan. Quita la imagen de un documento que nunca se mostró.
picture-onItsWay = Esta imagen está en camino. Aparecerá aquí cuando esté al alcance un teléfono que la tenga.
picture-dropped = Esta imagen se borró para dejar sitio a otras.
picture-toSend =
    { $count ->
        [one] Deja abierto este dispositivo: aún se está enviando una imagen.
       *[other] Deja abierto este dispositivo: aún se están enviando { $count } imágenes.
    }
picture-toCome =
    { $count ->
        [one] Una imagen sigue en camino a este teléfono. Deja abierto el dispositivo que la tiene.
       *[other] { $count } imágenes siguen en camino a este teléfono. Deja abierto el dispositivo que las tiene.
    }

## Catching up after an absence

catchUp-title = Mientras no estabas
catchUp-read = Ponerme al día
catchUp-quiet = No pasó nada de interés.
catchUp-done = Estoy al día

## The GM reveals a line of the ledger

reveal-offer = Revelar
reveal-sure = ¿Contárselo a todos?
reveal-proceed = Revelarlo

## A character was moved to another phone

sheetMoved-title = { $name } pasó a otro teléfono
sheetMoved-why = Alguien dijo allí que { $name } es su personaje. No se perdió nada de su ficha.
sheetMoved-leave = Está bien
sheetMoved-takeBack = Recuperar a { $name }

## Playing someone else’s character

proxy-theirs = { $name } se juega en otro teléfono.
proxy-standIn = Llevar a { $name } por alguien
proxy-claim = { $name } es mi personaje: traer aquí
proxy-standInWhy = Puedes llevarlo también aquí.
proxy-claimWhy = ¿Es tu personaje, en un teléfono nuevo? El otro teléfono lo pierde, recibe un aviso y puede recuperarlo.
proxy-handOver = Bloquear y prestar este teléfono
proxy-stop = Dejar de llevar este personaje aquí
proxy-remove = Quitar este personaje

## The rule book

ruleBook-title = Las reglas
ruleBook-search = Buscar en las reglas
ruleBook-noMatch = Ninguna regla lo menciona.
ruleBook-ours = Nuestro criterio
ruleBook-all = Todas las reglas

## Correcting a number

correct-open = Corregir este número
correct-maximum = El máximo
correct-now = Ahora es { $points }.
correct-secret = Solo tú verás esta corrección.
correct-to = El valor correcto
correct-reason = Por qué
correct-save = Corregir

## House rules

houseRules-title = Reglas caseras
houseRules-changed = { $rule }: { $value }
houseRules-none = Esta mesa sigue las reglas al pie de la letra.
houseRules-fromNowOn = Un cambio vale de ahora en adelante.

## Searching a list

finder-noMatch = No hay nada con ese nombre.
finder-more = Ver más ({ $count })

## The history

history-empty = Aquí aún no ha pasado nada.
history-earlier = Ver lo anterior
history-sealed = Sellado
history-found = Se creó la mesa.
history-rename = La mesa ahora se llama { $name }.
history-admit = { CAP($host) } dejó entrar al teléfono { DE($guest) }.
history-came = Se unió el teléfono { DE($name) }.
history-shutOut = Se quitó el teléfono { DE($name) }.
history-left = El teléfono { DE($name) } dejó la mesa.
history-newCode = El DJ cambió el código de recuperación.
history-missedPlay = Dos teléfonos fueron DJ por separado. Lo que el otro selló mientras tanto sigue sellado.
history-joinCodes = Los teléfonos del DJ reunieron lo que cada uno selló por separado.
history-meetAt = Cambió el punto de encuentro.
history-recover = El libro se abrió en otro teléfono con el código de recuperación.
history-continued = El DJ abrió el libro en otro de sus dispositivos.
history-succession-offered = El DJ ofreció ceder la mesa.
history-succession-calledOff = Se retiró la oferta de ceder la mesa.
history-succession-declined =
    { $hasName ->
        [true] { $name } no aceptó ser DJ.
       *[false] Otro teléfono no aceptó ser DJ.
    }
history-succession-accepted =
    { $hasName ->
        [true] { $name } es ahora DJ, con el libro.
       *[false] Otro teléfono es ahora DJ, con el libro.
    }
history-succession-appointed =
    { $hasName ->
        [true] { $name } es ahora DJ, con un libro nuevo.
       *[false] Otro teléfono es ahora DJ, con un libro nuevo.
    }
history-succession-returned = Un DJ anterior recuperó la mesa.
history-undo = { CAP($name) } deshizo esto:
history-undone = Deshecho: { $what }
history-undoneWith = { $what } Y { $count } acciones más que venían de ello.
history-undoButton = Deshacer
history-undoThis = Deshacer: { $what }
history-unknown = Algo de una versión más nueva de Porchlight. Sus puntos cuentan.
history-unreadable =
    { $count ->
        [one] Hay { $count } entrada ilegible. Lo ilegible se conserva, pero no cuenta.
       *[other] Hay { $count } entradas ilegibles. Lo ilegible se conserva, pero no cuenta.
    }
history-status-undone = Deshecho.
history-status-duplicate = Otro teléfono también lo hizo, así que cuenta una vez.
history-spill-over = { $track }: al máximo, { $points } más sin usar.
history-spill-under = { $track }: al mínimo, { $points } más sin nada que restar.

## Rolling real dice

realDice-roll = Tira un d{ $sides }
realDice-shows = ¿Qué salió?
realDice-face = Salió { $face }
realDice-soFar = Hasta ahora: { $faces }
realDice-rollForMe = Tira por mí
realDice-real = Tiro dados de verdad

## Free dice

freeDice-title = Tirar dados
freeDice-explain = Toca cada dado que quieras, hasta { $most }.
freeDice-add = Añadir un d{ $sides }
freeDice-secretly = En secreto: solo lo ves tú
freeDice-roll =
    { $count ->
        [0] Tirar
        [one] Tirar 1 dado
       *[other] Tirar { $count } dados
    }
event-freeRoll =
    { $byGm ->
        [true] El DJ tiró { $notation }: { $total }.
       *[false] { $who } tiró { $notation }: { $total }.
    }

## The warning before undoing something that later play built on

undo-builtOn = Lo jugado después depende de esto
undo-anyway = Deshacer igualmente
undo-goesWith = Se deshace con ello
undo-figures = Números que cambiarían
undo-begins = Pasaría a ser cierto
undo-ends = Dejaría de ser cierto
undo-stays = Se queda como está
undo-nothing = Lo jugado después lo ha sustituido todo, así que nada cambiaría.
undo-figure = { $name }: de { $from } a { $to }
undo-now = { $name }: ahora { $figure }.
undo-inStory = { $name } está en la historia.
undo-away = { $name } no está.
undo-onePhone = Una misma persona lleva a { LIST($names) }.

## The GM’s home screen

gm-lock = Bloquear
gm-tell = Contar
gm-tellTitle = Susurrar o mostrar un documento
gm-tellWaiting = Contar: hay un susurro pendiente
gm-noPlayers = Aún no hay nadie. Invita a los jugadores, o crea un personaje en este teléfono.
gm-contact-here = en este teléfono
gm-contact-linked = conectado
gm-contact-heard = última vez: { $when }
gm-contact-silent = sin conectar
gm-code-title = Anota tu código de recuperación
gm-code-why = Si pierdes este teléfono, es la única forma de volver a abrir tu libro.
gm-code-show = Ver el código
gm-session-title = Sesión { $session }
gm-session-withDay = Día { $day } · Sesión { $session }
gm-session-start = Empezar la sesión { $session }
gm-session-end = Terminar la sesión { $session }
gm-session-ended = Terminó la sesión { $session }
gm-session-next = Empezar la siguiente
gm-session-seats = Quién está, desde tu izquierda
gm-session-earlier = Adelantar un puesto a { $name }

## Linking two phones

pair-join = Unirse a una mesa
pair-again = Volver a conectar
pair-steps-scan = 1. Escanea el suyo
pair-steps-show = 2. Muestra el tuyo
pair-how-member = En este wifi, cada cual escanea esto por turno, con la cámara o con «Unirse a una mesa». Quien lo escanea entra.
pair-how-newcomer = Pide a alguien de la mesa que toque «Invitar». Entra en su wifi y apunta a su código.
pair-how-returning = Pide a alguien de la mesa que toque «Invitar» y escanea su código. Si falla, que escanee este.
pair-how-invitation = Basta con escanear esto con la cámara o con «Unirse a una mesa». Quien lo tenga puede entrar: muéstralo solo a tu mesa.
pair-stages-preparing = Permite la cámara, para que este teléfono escanee el suyo.
pair-stages-signalling = Ya tienes su código. Conectando…
pair-stages-scanned = Un escaneo no bastó. Que escanee este código desde su pantalla «Invitar».
pair-stages-connecting = Conectando…
pair-stages-unreachable = Los teléfonos no logran comunicarse.
pair-stages-noNetwork = Este teléfono no puede conectarse ahora.
pair-camera-refused = La cámara no tiene permiso aquí. Dáselo en los ajustes del navegador, o intercambia los códigos como texto.
pair-camera-missing = No hay ninguna cámara libre: intercambia los códigos como texto.
pair-yourCode = El código de este teléfono
pair-yourCodeAsText = Envíale tu código
pair-viewfinder = Cámara
pair-invitation = O envíale este enlace
pair-useText = Intercambiar códigos como texto
pair-usePairingCodes = Mejor intercambiar códigos
pair-useSight = ¿Sin wifi? Sincronizar a la vista
pair-copy = Copiar
pair-paste = Pega su código
pair-startAgain = Empezar de nuevo
pair-scanHere = Volver a escanear su código
pair-linked = Los teléfonos están conectados.
invite-linked =
    { $count ->
        [0] Aún no hay otro teléfono conectado.
        [one] Hay { $count } teléfono más conectado.
       *[other] Hay { $count } teléfonos más conectados.
    }
invite-scanBack = Si su teléfono muestra su propio código, escanéalo aquí.
invite-app = Antes de la partida, envíales la app
invite-whoIsIn = Quién está
invite-nobody = Por ahora, solo este teléfono.
invite-here = Conectado.
invite-away = Ausente.
invite-ready = Listo para jugar sin conexión.
invite-notReady = Puede necesitar internet para abrir la app.
invite-nextStep = El siguiente paso, según el teléfono
invite-kinds-iphone = iPhone o iPad
invite-steps-iphone = Abre el enlace en Safari, toca «Compartir» y añádelo a la pantalla de inicio. Abre esa app una vez con internet, y únete desde ella.
invite-kinds-android = Android
invite-steps-android = Abre el enlace una vez en Chrome, con internet. Después, la cámara del teléfono abre este código.
invite-kinds-computer = Un ordenador o una tele
invite-steps-computer = Abre el enlace y toca «Unirse a una mesa». Sin cámara, intercambia los códigos como texto.

## Why two phones cannot link

linkTrouble-noNetwork-cause = Este teléfono no está en ninguna red
linkTrouble-noNetwork-cure = Entra en el wifi de la mesa o en el punto de acceso de alguien; no hace falta internet. Si el punto de acceso es de este teléfono, usa el de otro.
linkTrouble-cameraRefused-cause = La cámara no tiene permiso
linkTrouble-cameraRefused-cure = Sin él, el navegador oculta la dirección de este teléfono. Permite la cámara en los ajustes de este sitio y recarga.
linkTrouble-localNetwork-cause = Este sitio no tiene acceso a dispositivos cercanos
linkTrouble-localNetwork-cure = Permite «Red local» en los ajustes de este sitio y empieza de nuevo.
linkTrouble-differentNetworks-cause = Los teléfonos parecen estar en redes distintas
linkTrouble-differentNetworks-cure = Pon los dos en el mismo wifi, sin VPN, y empieza de nuevo.
linkTrouble-isolated-cause = Este wifi parece aislar los teléfonos
linkTrouble-isolated-cure = Suele pasar con el wifi de invitados o de un café. Usa el punto de acceso de alguien, o sincroniza a la vista. Si el navegador pidió acceso a dispositivos cercanos, permítelo.
linkTrouble-ownHotspot-cause = Uno de los teléfonos parece ser el iPhone que da el punto de acceso
linkTrouble-ownHotspot-cure = Safari no puede conectarse por su propio punto de acceso. Créalo en un teléfono que no juegue, usa un punto de encuentro, o sincroniza a la vista.
linkTrouble-mobileData-cause = Uno de los teléfonos parece usar los datos móviles
linkTrouble-mobileData-cure = Los teléfonos evitan un wifi sin internet. Apaga los datos móviles en ambos, sigue en el wifi y empieza de nuevo.
linkTrouble-noWebRtc-cause = Este navegador no puede conectarse a otro teléfono
linkTrouble-noWebRtc-cure = El modo de aislamiento lo impide, igual que el navegador interno de algunas apps. Excluye este sitio, o ábrelo en Safari o Chrome. Un enlace de invitación y la sincronización a la vista siguen funcionando.

## Waiting for a table to arrive

arriving-looking = Buscando la mesa. Uno de sus teléfonos debe estar activo, con Porchlight abierto.
arriving-coming = La mesa está en camino.
arriving-progress = Cuánto ha llegado
arriving-stalled-nobody = Ningún teléfono responde. Comprueba que este está en el wifi de la mesa y que la invitación es reciente. El wifi de invitados suele aislar los teléfonos.
arriving-stalled-noMeetingPoint = La mesa no ha llegado. Vuelve a conectar con uno de sus teléfonos.
arriving-swapCodes = Mejor intercambiar códigos

## Bringing a table back from the host

bringBack-title = Rescatar una mesa
bringBack-explain = Cuando cambia la dirección de este anfitrión, los teléfonos ya no encuentran sus mesas. Él guarda una copia cerrada de cada una, que se abre con el código de recuperación del DJ. Luego los jugadores vuelven a unirse y eligen sus personajes.
bringBack-submit = Rescatarla

## Syncing by sight, with moving QR codes

sight-title = Sincronizar a la vista
sight-steps-opening = Con esta pantalla abierta en los dos, que escanee este código o escanea tú el suyo; luego, cada teléfono dirá qué hacer.
sight-steps-introducing = Pide a alguien de la mesa que abra «Sincronizar a la vista» y escanee esto. Luego escanea su código.
sight-steps-answering = Ya tienes su código. Ahora, que escanee este.
sight-steps-inStep = Este teléfono y el suyo tienen lo mismo. El suyo también lo dirá cuando escanee esto.
sight-steps-lacksPicture = Los dos tienen la misma partida, pero aquí falta una imagen. Deja que escaneen esto: si su teléfono la tiene, la mostrará después.
sight-steps-showsPicture = Los dos tienen la misma partida. Esta es una imagen que les falta: deja que la escaneen, o déjala para después.
sight-catching = No te muevas: { $percent } %
sight-takes =
    { $short ->
        [true]
            { $seconds ->
                [one] Escanearlo lleva cerca de { $seconds } segundo.
               *[other] Escanearlo lleva cerca de { $seconds } segundos.
            }
       *[false] Escanearlo lleva cerca de { $minutes } minutos. Un archivo es más rápido.
    }
sight-done = Ir a la mesa
sight-noCamera = Sin cámara, usa un archivo.
sight-sendFile = Guardar un archivo
sight-openFile = Abrir un archivo

## When a link needs a new scan

scan-nobody = Ningún otro teléfono responde. Despierta uno, o conecta con un escaneo.

## The meeting point

meeting-title = Punto de encuentro
meeting-none = Sin punto de encuentro: los teléfonos se conectan en un mismo wifi, con un escaneo.
meeting-reached = En el punto de encuentro: los teléfonos que se alcanzan se conectan sin escanear.
meeting-relaying = En el punto de encuentro: el juego llega por cualquier red, y espera ahí a los teléfonos ausentes.
meeting-full = El punto de encuentro está lleno: el juego nuevo no pasa por él. Avisa a quien lo gestiona.
meeting-copyBehind = El anfitrión no tiene la clave que recupera esta mesa.
meeting-away = El punto de encuentro no responde. Los teléfonos conectados siguen jugando.
meeting-explain = Un punto de encuentro permite que los teléfonos se encuentren, y guarda una copia cifrada del juego para los ausentes. No puede leer ni cambiar la mesa, pero ve cuándo están ahí. Déjalo vacío para no usar uno propio.
meeting-address = Su dirección
meeting-example = wss://example.org/meet

## A phone that can no longer link

leftOut-removed-title = El DJ quitó este teléfono
leftOut-removed-means = Conserva lo que tiene, pero ya no está conectado. El DJ puede readmitirlo.
leftOut-unknown-title = Este teléfono necesita una invitación nueva
leftOut-unknown-means = La mesa cambió su secreto al quitar un teléfono. Abre una invitación reciente, o escanea un teléfono de la mesa.

## The list of phones

phones-keepAwake = Mantener la pantalla encendida en la mesa
phones-mayLock = Este teléfono no deja que la app mantenga la pantalla encendida. Pon el bloqueo automático en «Nunca» durante la partida.
phones-remove = Quitar
phones-former = { $phone } (el anterior)
phones-removeThis = Quitar: { $phone }
phones-removing-1 = No recibirá nada nuevo de los teléfonos que ya lo sepan, ni tampoco quien tenga una invitación antigua.
phones-removing-2 = Conserva lo que ya tiene. El personaje se queda, y otro teléfono puede retomarlo.
phones-removed = Quitado.
phones-numbered = { $phone } (n.º { $number })
phones-thisOne = Los teléfonos se numeran según llegan. Este es el n.º { $number }.
phones-changesCode = Tuvo la llave de tu libro, así que recibes un código de recuperación nuevo para anotar.
phones-left = Se fue: borró la mesa.
phones-letBackIn = Readmitir
phones-phones = Teléfonos
phones-noPhones = Aún no se ha unido otro teléfono. Cada uno se conecta a cualquiera que ya esté aquí.
phones-delivery-linked-arrived = Conectado, y tiene todo lo que hiciste.
phones-delivery-linked-waiting = Conectado. Tu última acción va en camino.
phones-delivery-asleep-arrived = En reposo o fuera de alcance. Tiene todo lo que hiciste.
phones-delivery-asleep-waiting = En reposo o fuera de alcance. Recibirá lo que hiciste al conectarse.
phones-delivery-unlinked-arrived = Sin conectar.
phones-delivery-unlinked-waiting = Sin conectar. Recibirá lo nuevo al conectarse.

## The GM’s PIN and recovery code, and handing the table over

keys-code = Código de recuperación
keys-showCode = Ver el código de recuperación
keys-continue = Seguir en mi teléfono
keys-codeExplained = Cada teléfono de la mesa lleva tu libro, sellado. Si pierdes este teléfono o tu PIN, solo este código lo abre. Anótalo donde no miren los jugadores.
keys-writtenDown = Ya lo anoté
keys-iAmGm = Soy DJ: abrir el libro aquí
keys-typeCode = Las 28 letras y cifras que anotaste
keys-openLedger = Abrir el libro
keys-choosePin = Elegir un PIN
keys-changePin = Cambiar el PIN
keys-pinExplained = Bloquea el libro cuando sueltas este teléfono.
keys-newPin = Cuatro cifras
keys-pinAgain = Las mismas cuatro otra vez
keys-pinsDiffer = No coinciden. Empieza de nuevo.
keys-pinSet = PIN guardado.
keys-locked = El libro está bloqueado
keys-enterPin = Escribe el PIN del DJ
keys-forgotPin = Usar el código de recuperación
keys-erase = Borrar una cifra
keys-newCode-title = Cambiar el código de recuperación
keys-newCode-means = Recibes un código nuevo para anotar, que abre todo el libro. El anterior deja de servir, y no abre nada de lo que selles desde ahora.
keys-newCode-alsoSentTo = Estos también reciben el código nuevo, así que quita antes los que no deban tenerlo: { $phones }.
keys-newCode-confirm = Cambiarlo
keys-newCode-changed = Tu código de recuperación cambió
keys-newCode-show = Ver el código nuevo
keys-newCode-replacesOld = Este código es nuevo. Anótalo y guarda otra copia de seguridad: las anteriores solo se abren con el código antiguo.
keys-replaced-title = Otro teléfono ocupó el puesto de DJ
keys-replaced-means = Este teléfono pasa al lado de los jugadores. Tu libro se guarda como lo dejaste.
keys-replaced-understood = Seguir jugando
keys-handOver-title = Ceder la mesa a otro DJ
keys-handOver-nobody = Conecta antes el teléfono del nuevo DJ.
keys-handOver-keep = Seguir como DJ
keys-handOver-to = Ceder al { UNCAP($phone) }
keys-handOver-means-1 = Ese teléfono recibe la llave de todo el libro, notas incluidas. Lo que lea, leído queda.
keys-handOver-means-2 = Cuando acepte, pasas al lado de los jugadores y no podrás leer lo que selle. Podrás recuperar la mesa, con el libro como lo dejaste.
keys-handOver-means-3 = Si la rechaza, o retiras la oferta, recibes un código de recuperación nuevo para anotar.
keys-handOver-confirm = Ceder
keys-handOver-waiting = { $phone }: aún no ha aceptado la mesa.
keys-handOver-callOff = Retirar la oferta
keys-heir-title = El DJ te cede la mesa
keys-heir-means = Recibes todo el libro y tu propio código de recuperación.
keys-heir-accept = Ser DJ
keys-heir-decline = No, gracias
keys-lost-title = El código se perdió
keys-lost-means-1 = Si el teléfono del DJ aún abre el libro, mejor pídele que ceda la mesa.
keys-lost-means-2 = Si no, y la mesa está de acuerdo, serás DJ con un libro nuevo. Fichas, cosas e historial se quedan. Las notas y los secretos de antes siguen sellados, y se te preguntará cuánto guarda aún cada cosa.
keys-lost-means-3 = Todos lo verán en el historial.
keys-lost-confirm = Ser DJ
keys-takeBack-title = Recuperar la mesa
keys-takeBack-means-1 = La mesa cambió de DJ o de código desde entonces. Vuelves a ser DJ, con el libro como estaba entonces y un código de recuperación nuevo. Lo que se selló después sigue sellado.
keys-takeBack-means-2 = Todos lo verán en el historial.
keys-takeBack-confirm = Recuperarla

## Storage

storage-title = Ponerla a salvo
storage-persistent = Este navegador ha prometido conservar la mesa.
storage-notPersistent = Este navegador puede borrar la mesa si le falta espacio. Instalar la app reduce el riesgo.

## Saving a backup

backup-save = Guardar copia de seguridad
backup-share = Compartir
backup-shareIt = Compartir una copia
backup-holder = Quien tenga el archivo puede leer lo mismo que los jugadores y unirse a la mesa, pero no leer el libro del DJ.
backup-made = La copia está hecha. Quien tenga el archivo puede leer lo mismo que los jugadores y unirse a la mesa, pero no leer el libro del DJ.
backup-lacksPictures =
    { $count ->
        [one] Le falta una imagen que no ha llegado a este teléfono.
       *[other] Le faltan { $count } imágenes que no han llegado a este teléfono.
    }
backup-fileName = { $table } { $day } (copia de Porchlight).txt
backup-preface =
    Copia de seguridad de Porchlight de «{ $table }», hecha el { DATETIME($now, dateStyle: "medium", timeStyle: "short") }.
    Para usarla, abre Porchlight y toca «Restaurar una copia».
    Quien tenga el archivo puede leer lo mismo que los jugadores y unirse a la mesa, pero no leer el libro del DJ.
    Las líneas entre llaves son para leerlas. Al restaurar solo se usa el bloque de letras del final.

## Restoring a backup

restore-open = Restaurar una copia
restore-title = Restaurar { $table }
restore-adds = Esto añade { LIST($gains) }.
restore-addsLatest = Esto añade { LIST($gains) }. Lo último, del { DATETIME($newest, dateStyle: "medium", timeStyle: "short") }:
restore-addsNothing = Este teléfono ya tiene todo el juego público de esta copia.
restore-lines =
    { $count ->
        [one] { $count } línea de historial
       *[other] { $count } líneas de historial
    }
restore-sheets =
    { $count ->
        [one] cambios en { $count } ficha
       *[other] cambios en { $count } fichas
    }
restore-pictures =
    { $count ->
        [one] { $count } imagen
       *[other] { $count } imágenes
    }
restore-isNew = Después, elige tu personaje. El DJ abre el libro con el código de recuperación, en la pestaña Mesa.
restore-merges = No se reemplaza nada en este teléfono, y nada cuenta dos veces. Lo que le falte del libro también llega, aún sellado.
restore-confirm = Restaurar
restore-done = La copia añadió { LIST($gains) }.
restore-doneNothing = Este teléfono ya tenía todo el juego público de esta copia.
restore-removed-holds = Este archivo trae juego que viene, o puede venir, de un teléfono que el DJ quitó: { LIST($gains) }. Se deja fuera, salvo que lo pidas.
restore-ledgerChanges = cambios en el libro
restore-removed-include = Restaurar también el juego del teléfono quitado
restore-removed-done = La copia añadió { LIST($gains) }. El juego del teléfono quitado se dejó fuera.
restore-removed-doneNothing = El juego del teléfono quitado se dejó fuera.

## Exporting the history

export-save = Exportar el historial (CSV)
export-fileName = { $table } historial.csv
export-columns-1 = Cuándo
export-columns-2 = Quién
export-columns-3 = Qué pasó
export-columns-4 = Palabras
export-columns-5 = Dados
export-columns-6 = Cuenta
export-status-counted = sí
export-status-undone = deshecho
export-status-duplicate = duplicado

## Storage warnings

unsaved-title = Este teléfono no puede guardar
unsaved-why = Su almacenamiento está lleno, o ha dejado de funcionar. Deja la app abierta: conserva tu partida y sigue intentándolo.
filling-title =
    { $percent ->
        [100] Esta mesa está llena
       *[other] Esta mesa está llena al { $percent } %
    }
filling-why = En una mesa solo cabe lo que pueden llevar una copia y un enlace. Una vez llena, se puede leer, copiar y unirse a ella, pero no admite más juego. Guarda una copia y piensa en seguir en una mesa nueva.
notSent-tooLarge = Un teléfono respondió, pero su mesa pasa de 256 MB, más de lo que puede llevar un enlace.
notSent-earlierVersion = Un teléfono respondió, pero la mesa no ha llegado. Tiene un Porchlight anterior, que no puede enviar una mesa de más de 64 MB. Actualízalo y vuelve a enlazar.
notSent-answered = Un teléfono respondió, pero la mesa aún no ha llegado. Mantén encendido un teléfono que la tenga, con Porchlight abierto.
damaged-title = Parte de la copia de este teléfono está dañada
damaged-why = Puede que aquí falte algo de lo jugado. Conecta otro teléfono o restaura una copia para recuperarlo.
damaged-whole = La mesa está dañada en este teléfono. Otro teléfono o una copia de seguridad la recupera.
damaged-understood = Entendido

## Safari erases the storage of a site that is not installed

safari-installFirst = Instala antes de jugar
safari-why = Safari borra las mesas de una pestaña tras una semana sin visitas. La app instalada las conserva.
safari-how = Toca «Compartir» en Safari y añade Porchlight a la pantalla de inicio. Ábrelo desde ahí una vez, mientras tengas internet.
safari-joinInApp = En la app instalada, toca «Unirse a una mesa» y escanea el código o pega este enlace.
safari-copyLink = Copiar el enlace
safari-linkCopied = Copiado. En la app, pégalo en «Intercambiar códigos como texto».
safari-joinHere = Unirse aquí, en Safari
safari-atRisk = Safari puede borrar esta mesa
safari-move = Pasarla a la app
safari-later = Ahora no
safari-steps-save = 1. Guarda una copia de seguridad.
safari-steps-install = 2. { $how }
safari-steps-restore = 3. En la app, toca «Restaurar una copia» y elige el archivo.
safari-steps-claim = 4. Elige tu personaje.
safari-steps-openLedger = 4. En la pestaña Mesa, abre el libro con tu código de recuperación.

## The pause button

pause-raise = Pausar el juego
pause-title = Hagamos una pausa
pause-means = Nadie tiene que decir quién la pidió ni por qué. Respiremos. La historia puede avanzar, retroceder o esperar.
pause-alone = No hay otro teléfono conectado: solo este está en pausa. Muéstralo, o di «pausa».
pause-some = Algunos teléfonos no están conectados y no se han pausado.
pause-lift = Podemos seguir

## Lines and veils

safety-title = Líneas y velos
safety-explain = Todo el mundo ve la lista y puede cambiarla. Nada dice quién pidió qué.
safety-aboutPause = En cualquier momento, el botón de la esquina de arriba pausa todos los teléfonos conectados.
safety-changed = Las líneas y velos han cambiado
safety-read = Leerlos
safety-kinds-line-title = Líneas
safety-kinds-line-means = Una línea nunca entra en la historia.
safety-kinds-line-add = Que sea una línea
safety-kinds-veil-title = Velos
safety-kinds-veil-means = Un velo puede ocurrir, pero fuera de escena.
safety-kinds-veil-add = Que sea un velo
safety-none = Nada por ahora.
safety-add = Añadir
safety-other = Otra cosa
safety-subject = ¿De qué se trata?
safety-remove = Quitar
safety-removeThis = Quitar: { $subject }
safety-removing = Se quita de todos los teléfonos. Puede que alguien aún lo necesite.
safety-common-sex = Contenido sexual
safety-common-selfHarm = Autolesiones y suicidio
safety-common-abuse = Maltrato en casa
safety-common-bullying = Acoso
safety-common-bigotry = Discriminación
safety-common-animals = Daño a animales
safety-common-gore = Gore
safety-common-spiders = Arañas e insectos
safety-refusals-badLength = Escribe unas palabras, con 80 caracteres como mucho.
safety-refusals-tooMany = La lista está llena. Quita antes un tema.

## Recaps

recap-session = Sesión { $session }
recap-sessions = Sesiones
recap-read = Leer el resumen de la sesión { $session }
recap-open = Leer
recap-save = Guardar
recap-share = Compartir
recap-stillSealed = Esta página aparece cuando el DJ quita el sello del libro.
recap-forTheEnd = Cuando termine la historia
recap-unseal = Quitar el sello del libro
recap-everything = Todo el libro
storyRecap-scenes = La velada, escena a escena
storyRecap-clues = Lo que se averiguó
storyRecap-handouts = Papeles que salieron a la luz
storyRecap-missed-campaign = Lo que sabía el DJ
storyRecap-missed-clue = Pistas que nadie encontró
storyRecap-missed-handout = Papeles que la mesa nunca vio
storyRecap-missed-scene = Escenas que nunca llegaron
storyRecap-choice = La página de campaña, y las pistas y documentos que se perdieron
recap-preview = Esto es exactamente lo que todos leerán. No se puede deshacer.
recap-keepSealed = Dejar sellado
recap-nothingSealed = El libro no tiene nada de eso.
recap-unsealNow = Quitar el sello

## The web of relationships, and the chart

web-showSecrets = Mostrar los secretos
web-gmOnly = Solo el DJ
web-tapOne = Toca un nombre para seguir sus hilos.
web-find = Buscar un nombre
web-loose = Aún no llega ningún hilo.
web-letGo = Cerrar
web-measure = Qué trazar
web-chart = { $measure }, sesión a sesión
web-nobody = La gráfica empieza con el primer personaje.
web-group = El grupo
web-scale = Escala de { $low } a { $high }. Cifras de la sesión { $session }.
web-maximum = Los puntos marcan el máximo.
web-range = entre { $low } y { $high }
web-notYet = aún no está
web-closeUp = Solo esta sesión

## The playtest report

playtest-about = Para el autor del juego. No lleva nombres, ni nada que la mesa haya escrito.
playtest-withLedger = Añadir las cifras del libro
playtest-ledger = Según el libro
playtest-sessions =
    { $count ->
        [one] { $count } sesión
       *[other] { $count } sesiones
    }
playtest-dice = Los dados y las probabilidades
playtest-odds-1 = Tiradas
playtest-odds-2 = Real
playtest-odds-3 = Previsto
playtest-amounts-1 = Total
playtest-amounts-2 = Por sesión
playtest-rules = Uso de cada regla
playtest-aboutAnswers = Para el autor del juego. Termina con las respuestas de los jugadores, sin firma pero tal como se escribieron: léelas antes de enviarlo.
playtest-withAnswers = Añadir las respuestas de los jugadores
playtest-questions = Dos preguntas para cada jugador
playtest-question-best = ¿Qué momento le contarías a un amigo?
playtest-question-change = ¿Qué regla te estorbó, y cómo?
playtest-leftOut =
    { $count ->
        [0] Aún no hay respuestas. Cada jugador responde en su teléfono.
        [one] { $count } respuesta, que no va en esta copia.
       *[other] { $count } respuestas, que no van en esta copia.
    }
playtest-yours = Tus respuestas
playtest-yoursWhy = Toda la mesa puede leerlas, y añadirlas al informe sin tu nombre.

## Printing

print-print = Imprimir
print-sheets = Fichas
print-ledger = Libro
print-party = Todo el grupo
print-blank = En blanco
print-name = Nombre
print-notes = Notas
print-secret = Secreto · solo DJ
print-italics = En cursiva: nuestro criterio.
print-emptyLedger = Aún no hay nada escrito aquí.
print-about-sheets = Una página por ficha. Marca tus valores a lápiz cuando cambien.
print-about-rules = Una página, como se juega en esta mesa.
print-about-ledger = El papel no tiene candado. Quédate junto a la impresora.
print-about-handouts = Una página cada uno, para pasarlos por la mesa.
storyPrint-handouts = Documentos
storyPrint-campaign = La campaña
storyPrint-scenes = Escenas
storyPrint-played = Jugada
storyPrint-aloud = Para leer: «{ $text }»

## The table screen

display-device = La pantalla de mesa
display-use = Usar como pantalla de mesa
display-explain = Pon una tableta o una tele a la vista de todos. Muestra el grupo, la escena, la cuenta atrás y la última tirada, y nunca tiene la clave del DJ.
display-hadKey = Este aparato ha tenido la clave del DJ, así que no puede serlo. Conecta otro y elige esto allí.
display-stop = Dejar de ser la pantalla de mesa
display-fullScreen = Pantalla completa
display-alone = Sin conexión: conectar
display-nobody = La luz está encendida. Aún no hay nadie.
display-lastRoll = Última tirada
display-more = y { $count } más
display-name = la pantalla de mesa

## Portraits

portrait-camera = Tomar una foto
portrait-choose = Elegir un retrato
portrait-remove = Quitar el retrato
portrait-hung = Toda la mesa verá este retrato.
portrait-huge = Esa imagen pasa de 30 MB o 65 megapíxeles.
portrait-heic = Este navegador no lee HEIC. Elige un JPEG.
portrait-damaged = Esa imagen está dañada.
portrait-notAPicture = Ese archivo no es una imagen JPEG, PNG o WebP.
portrait-notInPlay = Eso ya no está en la historia.
portrait-tooMany = La mesa tiene 40 retratos. Quita uno primero.

## Making up a name

suggest-makeOne = Inventar
suggest-another = Otro detalle
suggest-keep = Guardarlo en mi nota sellada
suggest-noneLeft = Todos los nombres de la lista están en uso.

## Accessibility

access-dice = Dados: { $faces }.
access-shortcuts = Atajos de una tecla
