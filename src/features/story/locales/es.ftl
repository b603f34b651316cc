## Prep

prep-title = Preparación
prep-contents = Tu preparación
prep-search = Buscar
prep-name = Nombre
prep-untitled = Sin título
prep-unmet = Aún desconocido
prep-back = Volver a la lista
prep-previous = Página anterior
prep-next = Página siguiente
prep-earlier = Antes
prep-later = Después
prep-gone = Esta página se quitó. Deshazlo en el historial para recuperarla.
prep-liveTable = La mesa, en directo
campaign-title = Página de campaña
campaign-label = Solo para ti
campaign-read = Leerla
campaign-write = Editarla
campaign-hint = Empieza una línea con # para un título o con - para una lista, y pon *asteriscos* en lo importante. Cada nombre de tu preparación se vuelve un enlace.

## Scenes

scene-title = Escenas
scene-add = Escribir una escena
scene-none = En escena
scene-new = Nueva escena
scene-where = Nombra una escena tuya
scene-begin = Empezar
scene-open = Empezar: { $name }
scene-next = Siguiente: { $name }
scene-beginThis = Empezar esta escena
scene-retell = Dar este texto a la mesa
scene-willRead = La mesa leerá
scene-willReadNext = En la siguiente escena, la mesa leerá
scene-willMeet = Nuevo para ellos: { LIST($names) }
scene-showHandout = Mostrar: { $name }
scene-lastOfSession = Es la última escena de esta noche. La siguiente es para la sesión { $session }.
scene-field-text = Lo que se cuenta a los jugadores
scene-field-notes = Notas solo para ti
scene-notesHint = Nombra aquí un documento, o una tirada como «{ $example }», y será un botón al jugar la escena.
scene-cast = Dónde y con quién
scene-nobodyYet = Todo lo que añadas a tu preparación puede entrar en una escena.
scene-choosePlace = Elegir su lugar
scene-addToCast = Añadir a alguien o algo
scene-takeOut = Quitar: { $name }
scene-session = Sesión
scene-position = Escena { $nth } de { $count }
scene-played = Jugada
scene-wasPlayed = Esta escena ya se jugó. La mesa conserva el texto que se le leyó.
scene-remove = Quitar esta escena

## Clues

clue-title = Pistas, por orden de hallazgo
clue-label = Pista { $nth }
clue-found = Pista { $nth }, encontrada
clue-add = Añadir una pista
clue-earlier = Subir la pista { $nth }
clue-remove = Quitar la pista { $nth }
clue-next = Siguiente pista · { $from }
clue-give = Dar esta pista
board-empty = Lo que averigüéis se reúne aquí. Empezad por una pregunta que queráis responder.
board-question = Haz una pregunta
board-ask = Colgarla
board-loose = Pistas sueltas
board-hint = Toca una pista para ponerla bajo una pregunta.
board-search = Buscar una pista
board-file = Ponerla bajo una pregunta
board-askFirst = Aún no hay preguntas. Escribe una en lo alto del tablero.
board-unfile = Dejarla suelta
board-answered = Resuelta
board-markAnswered = Marcar como resuelta
board-reopen = Reabrirla
board-remove = Quitarla

## Handouts

handoutPrep-title = Documentos
handoutPrep-add = Escribir un documento
handoutPrep-style = Tipo de documento
handoutPrep-style-letter = Carta
handoutPrep-style-clipping = Recorte
handoutPrep-style-picture = Imagen
handoutPrep-text = Lo que dice
handoutPrep-caption = Lo que muestra, en palabras
handoutPrep-choosePicture = Elegir una imagen
handoutPrep-noPicture = Quitar la imagen
handoutPrep-show = Mostrárselo a…
handoutPrep-remove = Quitar este documento

## The map

map-picture =
    { $count ->
        [one] Un mapa con { $count } lugar, listado debajo
       *[other] Un mapa con { $count } lugares, listados debajo
    }
map-empty = Los lugares aparecen aquí al entrar en la historia.
map-gmHint = Toca un lugar para situar allí la escena. La mesa solo ve los lugares que conoce.
map-here = Estáis aquí
map-goThere = Situar aquí la escena
map-beginScene = Empezar: { $name }
map-moveHint = Toca un lugar, y luego el sitio donde va.
map-moving = Toca el mapa para mover esto: { $name }.
map-held = En movimiento
map-nudge-west = Mover a la izquierda
map-nudge-north = Mover hacia arriba
map-nudge-south = Mover hacia abajo
map-nudge-east = Mover a la derecha
map-choosePicture = Usar una imagen tuya
map-useDrawn = Usar el mapa dibujado
map-show = Dar este mapa a la mesa

## The adventure file

adventure-title = Archivo de aventura
adventure-about = Toda tu preparación en un archivo, para otra mesa u otro DJ. Quien lo tenga puede leer tus secretos.
adventure-save = Guardar la aventura
adventure-open = Importar una
adventure-fileName = { $table } aventura.json
adventure-sealed = Esto va a tu libro. La mesa no ve nada hasta que lo muestres.
adventure-nothingNew = No hay nada nuevo que añadir.
adventure-clues =
    { $count ->
        [one] { $count } pista
       *[other] { $count } pistas
    }
adventure-kept = Ya estaban, y se quedan igual
adventure-add = Añadirla a mi preparación
adventure-added = Añadido a tu preparación: { $name }. Solo ahora puedes retirarlo todo.
adventure-takeBack = Retirarlo
adventure-takenBack = Retirado: { $name }.
adventure-pictureMissing = Una imagen aún no ha llegado a este dispositivo. Conéctalo con el que la tiene y vuelve a guardar.
adventure-unknownName = Menciona «{ $name }», que no está ni en el archivo ni en esta mesa. No se añadió nada.
adventure-campaignFull = Su página de campaña y la tuya pasan juntas de 50 000 caracteres. Acorta primero la tuya.
adventure-partTooLong = Una de sus escenas o notas es demasiado grande para guardarla. No se añadió nada.
adventure-badPart =
    { $hasName ->
        [true] Al archivo le falta un valor, o lo tiene mal, en { $where }, en «{ $name }».
       *[false] Al archivo le falta un valor, o lo tiene mal, en { $where }.
    }
adventure-longPart =
    { $hasName ->
        [true] El archivo tiene un texto o una lista demasiado largos en { $where }, en «{ $name }».
       *[false] El archivo tiene un texto o una lista demasiado largos en { $where }.
    }
adventure-badPicture = La imagen «{ $name }» del archivo falta, está dañada o es demasiado grande.
adventure-problem-tooLarge = Ese archivo es demasiado grande para ser una aventura. El límite es de 60 MB.
adventure-problem-notText = Ese archivo no es texto. El nombre de una aventura acaba en .json.
adventure-problem-empty = Ese archivo está vacío.
adventure-problem-notJson = Ese archivo no es JSON completo y válido. Puede estar cortado, o tener una coma de más u otro texto.
adventure-problem-notAdventure = Es JSON, pero no una aventura de Porchlight.
adventure-problem-newer = Esa aventura viene de un Porchlight más nuevo. Actualiza este para abrirla.
adventure-problem-otherGame = Esa aventura es para otro juego.
adventure-problem-tooManyPictures = Esa aventura tiene más imágenes de las que caben en una mesa.
