## Words used on many screens

track-hp = PV
track-sp = PE
creep-name = Escalofríos
ties-count =
    { $count ->
        [one] { $count } lazo
       *[other] { $count } lazos
    }
harm-amount =
    { $track ->
        [hp] { $points } de daño
       *[sp] { $points } de conmoción
    }
creature-dice =
    { $kind ->
        [hd] { $dice } DG
       *[sd] { $dice } DC
    }
name-something = Algo
name-creepyEvent =
    { $hasSaid ->
        [true] «{ $said }»
       *[false] el suceso
    }
name-ritualAgainst = el ritual contra { WITHIN($creature) }
kind-person = Persona
kind-place = Lugar
kind-item = Objeto
fate-dead = Murió
fate-mad = Enloqueció
mark-creepier = Más inquietante
mark-inDanger = En peligro
mark-neither = Nada
tab-town = Pueblo
tab-ledger = Libro
tab-prep = Planes

## A new character

newCharacter-title = ¿Quién eres?
newCharacter-another = Crear un personaje
newCharacter-explain =
    Eres joven, y nunca has vivido fuera de este pueblo, lejos de todo. Hace dos generaciones, algo llegó aquí. Tus abuelos saben qué. Tus padres cambian de tema. No se ha ido del todo, y tú has empezado a notarlo.

    Los dados te dan 1d6 de salud, 1d6 de estabilidad y 1d6 escalofríos: cuánto se te ha metido dentro este lugar.
newCharacter-name = El nombre de tu personaje
newCharacter-roll = Tirar 3 dados

## The sheet

sheet-trackInFull-hp = Salud
sheet-trackInFull-sp = Estabilidad
sheet-test-hp = Prueba física
sheet-test-sp = Mental, social
sheet-rollTest-hp = Hacer una prueba física
sheet-rollTest-sp = Hacer una prueba mental o social
sheet-penalty-hp = −4 físico
sheet-penalty-sp = −4 mental, social
sheet-shed = Exceso de { $points }
sheet-room =
    { $points ->
        [0] Al límite
       *[other] Margen de { $points }
    }
sheet-owes = Debe { $points }, de los próximos
sheet-level = Nivel { $level }
sheet-xp = { $xp } / { $next } PX
sheet-corruption = Corrupción
sheet-until =
    { $affliction ->
        [mutation] A { $points } de mutar
       *[delusion] A { $points } de delirar
    }
sheet-scene = En escena
sheet-emptyScene = Cuando el DJ describa algo que te inquiete, dale un escalofrío.
sheet-grieving = Le toca el duelo a { $name }. Conmoción restante: { $left }.
sheet-roundsLeft =
    { $rounds ->
        [0] En su final
        [1] Queda 1 ronda
       *[other] Quedan { $rounds } rondas
    }
sheet-many = Son { $standing }
sheet-giveCreep = Escalofrío
sheet-ties = Lazos
sheet-harm = Daño
sheet-interact = Actuar
sheet-morning = Mañana
sheet-justBegun = Alguien acaba de empezar el día { $day }.
sheet-startAnother = Empezar otro

## A character’s details

details-name = Nombre
details-age = Edad
details-looks = Aspecto
details-belongings = Pertenencias
details-notes = Notas
details-stats = CA { $ac } · MV { $mv }
details-noWeapon = Sin armas, para empezar

## Giving creep

give-title = Dar un escalofrío
give-holding = { $name } tiene { $points }
give-said = ¿Qué viste? (opcional)
give-friends = Contárselo a alguien
give-elsewhere = En el resto del pueblo
give-somethingNew = Algo nuevo
give-nameAndGive = Darle un escalofrío

## Taking harm

harm-title = Sufrir daño
harm-of-hp = Daño, a los PV
harm-of-sp = Conmoción, a los PE
harm-take =
    { $track ->
        [hp] Perder { $points } PV
       *[sp] Perder { $points } PE
    }

## Visiting a person, place or item

visit-title = Lazos afectivos
visit-explain = Una buena escena crea lazos; cualquiera puede gastarlos para curarse.
visit-someoneNew = Alguien nuevo
visit-strained = Relación tensa ({ $points }): los próximos lazos la reparan primero
visit-given =
    { $points ->
        [one] { $points } escalofrío de los jugadores
       *[other] { $points } escalofríos de los jugadores
    }
visit-said = Un recuerdo (opcional)
visit-goodScene = Buena escena: 1d3 lazos
visit-healWith =
    { $track ->
        [hp] Gastar lazos en PV
       *[sp] Gastar lazos en PE
    }
visit-heal =
    { $track ->
        [hp] Curar { $points } PV
       *[sp] Curar { $points } PE
    }
visit-unhurt = PV y PE están al máximo: no hay nada que curar.
visit-confide = Desahogarse y darle escalofríos
visit-confideThis =
    { $points ->
        [one] Confiarle { $points } escalofrío
       *[other] Confiarle { $points } escalofríos
    }
visit-interact = Actuar
visit-interactTitle = Actuar: tira un d6
visit-interactWhy = Con un 1, lo que guarda escalofríos se agita.
visit-quarrel = Discusión
visit-ask = Pedir al DJ
visit-asks-investigating = Indagar
visit-asks-studying = Estudiar
visit-asks-ritual = Ritual
visit-waiting =
    { $asks ->
        [investigating] Pedido, a la espera del DJ: indagar.
        [studying] Pedido, a la espera del DJ: estudiar.
       *[ritual] Pedido, a la espera del DJ: ritual.
    }
visit-confidedBy = Confidente de { LIST($names) }
visit-notes = Notas compartidas
visit-notesOn = Notas compartidas sobre { $name }
visit-story = Notas e historial
visit-hasNotes = Notas e historial (hay notas)
visit-creepHistory = Historial de escalofríos
visit-tiesHistory = Historial de lazos

## Fighting

fight-explain = Atacar es una prueba física.
fight-bare = Atacar sin armas: d4
fight-armed = Atacar con un arma: d6
fight-nextRound = Siguiente ronda

## Rituals

ritual-against = Ritual: { $creature }
ritual-title = Rituales
ritual-heading = { CAP($ritual) }
ritual-begin = Empezar { WITHIN($ritual) }
ritual-learnedBy = Lo aprendió { $name }
ritual-join = Unirse al ritual
ritual-pledge = Únete, y gasta PE al final para golpear más fuerte
ritual-changePledge = Estás oficiando. PE que gastarás al final
ritual-pledgeThis = Unirse con { $points } PE
ritual-caster =
    { $points ->
        [0] { $name }
       *[other] { $name } ({ $points } PE)
    }
ritual-casters = En el ritual: { LIST($names) }
ritual-ready = El ritual está listo
ritual-finish = Completarlo: tirar 1d6
ritual-broken = El ritual se rompe
ritual-brokenWhy = Cada oficiante está a 0.
ritual-letGo = Abandonarlo
ritual-toll = Reparte { $points } de conmoción
ritual-takeToll = Asumirla
ritual-otherShares = Repartir de otro modo
ritual-unshared =
    { $points ->
        [0] Todo repartido
       *[other] { $points } por repartir
    }

## What a player is asked: saves, corruption, grief and levels

due-save = Sálvate, o sufre { harm-amount }
due-rollSave =
    { $track ->
        [hp]
            { $penalised ->
                [true] Tirar salvación física con −4
               *[false] Tirar salvación física
            }
       *[sp]
            { $penalised ->
                [true] Tirar salvación mental con −4
               *[false] Tirar salvación mental
            }
    }
due-corruption-hp = Tus PV llegaron a 0
due-corruption-sp = Tus PE llegaron a 0
due-corruption-ritual = El ritual deja su marca
due-takeCorruption = Tomar 1 de corrupción
due-sacrifice = Sacrificio…
due-affliction-mutation = Tu cuerpo está cambiando
due-affliction-delusion = Tu mente flaquea
due-writeMyOwn = Escribirlo yo
due-describe = ¿Qué ha cambiado en ti?
due-keep = Guardar
due-grief = Te toca llorar por { WITHIN($name) }
due-griefLeft = Conmoción restante: { $left }. ¿Cuánta asumes?
due-take = Sufrir { $points } de conmoción
due-memory =
    { $ofFriend ->
        [true] { $friend } recuerda: «{ $said }»
       *[false] Recuerdas: «{ $said }»
    }
due-unwritten =
    { $ofFriend ->
        [true] { $friend } recuerda un buen día en su compañía.
       *[false] Recuerdas un buen día en su compañía.
    }
due-missed =
    { $days ->
        [1] Pasó 1 mañana, y el grupo ganó { $xp } PX.
       *[other] Pasaron { $days } mañanas, y el grupo ganó { $xp } PX.
    }
levelUp-title = Sube al nivel { $level }
levelUp-rolled = { $die } en PV y PE, y { $die } en escalofríos.
levelUp-enterDice = Anotar mis dados
levelUp-split = Tomar { $hp } PV y { $sp } PE
sacrifice-title = Dejar la historia
sacrifice-explain =
    { $points ->
        [one] En lugar de la corrupción, { $name } se va para siempre y cura hasta { $points } punto a alguien del grupo.
       *[other] En lugar de la corrupción, { $name } se va para siempre y cura hasta { $points } puntos a alguien del grupo.
    }
sacrifice-lastWords = Últimas palabras (opcional)
sacrifice-heal =
    { $track ->
        [hp] Curar los PV { DE($name) }
       *[sp] Curar los PE { DE($name) }
    }
sacrifice-nobody = No hay nadie más a quien curar.
sacrifice-sure = ¿Es el fin { DE($name) }?
sacrifice-after = Su nombre queda en la memoria. Creas un personaje nuevo, que recibe las mejoras de todos los niveles hasta ahora.
sacrifice-confirm = Es el fin

## Mutations and delusions

affliction-prompt-mutation-1 = Tu sombra llega un instante después que tú.
affliction-prompt-mutation-2 = Cuando llueve se te abren pequeñas branquias tras las orejas.
affliction-prompt-mutation-3 = Te ha salido un sexto dedo, con demasiadas falanges.
affliction-prompt-mutation-4 = Tus ojos brillan como los de un zorro ante los faros.
affliction-prompt-mutation-5 = De noche te crece musgo en los pliegues de la piel.
affliction-prompt-mutation-6 = Los dientes se te caen y vuelven a salir, cada vez unos cuantos más.
affliction-prompt-mutation-7 = Tu aliento hace vaho hasta en el día más caluroso.
affliction-prompt-mutation-8 = Algo se revuelve bajo tus costillas cuando mientes.
affliction-prompt-mutation-9 = Tu pelo flota como si estuvieras bajo el agua.
affliction-prompt-mutation-10 = Tus cortes cierran rápido, y dejan letras en vez de cicatrices.
affliction-prompt-mutation-11 = Bajo tu voz hay otra, más grave.
affliction-prompt-mutation-12 = Las polillas se posan en ti y no hay forma de espantarlas.
affliction-prompt-delusion-1 = Tu casa tiene una habitación más que antes.
affliction-prompt-delusion-2 = A uno de tus padres lo sustituyeron el invierno pasado.
affliction-prompt-delusion-3 = La radio te habla entre emisora y emisora.
affliction-prompt-delusion-4 = Ya moriste una vez, y nadie tiene corazón para decírtelo.
affliction-prompt-delusion-5 = Los espejos van con algo de retraso, y lo hacen a propósito.
affliction-prompt-delusion-6 = Nada malo puede pasar mientras sigas contando.
affliction-prompt-delusion-7 = Tenías un mellizo, y nadie lo admite.
affliction-prompt-delusion-8 = Todos los caminos que salen del pueblo vuelven a él.
affliction-prompt-delusion-9 = Los perros saben lo que hiciste. Tú no.
affliction-prompt-delusion-10 = Todo lo que dibujes estará aquí por la mañana.
affliction-prompt-delusion-11 = Siempre es el mismo martes, y solo tú lo has notado.
affliction-prompt-delusion-12 = La cosa de la oscuridad se siente sola, y tiene buenas intenciones.
affliction-mutation = Mutación
affliction-delusion = Delirio
affliction-earlier = Ver { $count } más

## The Town tab

town-empty = Personas, lugares y objetos aparecen aquí según avanza la historia.
town-search = Buscar en el pueblo
town-name = Su nombre
town-kind = Qué es
town-askKind = { $action }. ¿Qué es?
town-edit-open = Cambiar su nombre o lo que es
town-edit-save = Guardar
town-edit-remove = Quitar
town-add = Añadir a la escena
town-notes = Lo que sabemos
town-notesHint = Toda la mesa puede escribir aquí.
town-memorial = En memoria
town-gaveAllFor = Lo dio todo por { $name }
town-unsealed = El libro, sin sello
town-page =
    { $holds ->
        [1]
            { $spent ->
                [1] Guardaba { $holds } escalofrío; { $spent } gastado
               *[other] Guardaba { $holds } escalofrío; { $spent } gastados
            }
       *[other]
            { $spent ->
                [1] Guardaba { $holds } escalofríos; { $spent } gastado
               *[other] Guardaba { $holds } escalofríos; { $spent } gastados
            }
    }
town-really = En realidad: { $alias }
party-title = El grupo
party-creep =
    { $count ->
        [one] Escalofrío
       *[other] Escalofríos
    }
party-due-catchUp = Poniéndose al día
party-due-save = Toca salvación
party-due-corruption = Toca corrupción
party-due-affliction = Cambio pendiente
party-due-grief = Le toca el duelo
party-due-casting = Ritual pendiente
party-due-level = Nivel pendiente
party-penalty-hp = −4 físico
party-penalty-sp = −4 mental

## Notices to a player

news-handOff =
    { $hasSaid ->
        [true] { $from } te pasó un escalofrío: «{ $said }»
       *[false] { $from } te pasó un escalofrío.
    }
news-handBack = { $from } te devolvió tu escalofrío.
news-unsettle =
    { $points ->
        [one] El DJ te dio { $points } escalofrío.
       *[other] El DJ te dio { $points } escalofríos.
    }
news-struck =
    { $track ->
        [hp] { $name } te golpeó: −{ $points } PV.
       *[sp] { $name } te golpeó: −{ $points } PE.
    }
news-handItBack = Devolver

## The GM’s home screen

gm-pool = Reserva
gm-openSession = Sesión y asientos. Reserva { $left }
gm-buys =
    { $creatureDice ->
        [0] Paga un suceso de { $eventDice }d
       *[other] Paga un suceso de { $eventDice }d o una criatura de { $creatureDice }d
    }
gm-lair = Guarida
gm-corruption = Corrupción { $points }
gm-afflicted =
    { $changes ->
        [one] { $changes } secuela
       *[other] { $changes } secuelas
    }
gm-duty = Debes gastar escalofríos { DE($name) }
gm-emptyScene = Añade las personas, lugares y objetos que describas. Así los jugadores podrán darles escalofríos.
gm-clearScene = Vaciar la escena
gm-bringIn = Traer algo
gm-emptyLedger = Todo lo que guarda escalofríos aparece aquí, con lo que solo tú sabes.
gm-lurking = Fuera de la vista
gm-unrevealed = Aún sin revelar
gm-placeOn = Colocar un escalofrío en { WITHIN($name) }
gm-dock-xp = PX
gm-dock-add = Añadir
gm-dock-creep = Escalofrío
gm-dock-spend = Gastar
gm-session-button = Sesión
gm-session-refill =
    { $level ->
        [one] Una nueva sesión te da { $level } escalofrío para colocar: uno por cada nivel del grupo.
       *[other] Una nueva sesión te da { $level } escalofríos para colocar: uno por cada nivel del grupo.
    }
gm-session-expires = Lo que queda en tu reserva ({ $left }) se perderá.
gm-session-carries = Lo que queda en tu reserva ({ $left }) se conserva.
gm-session-held = Aún retienes { $xp } PX.
gm-session-history = En qué se fue la reserva
gm-session-xpOwed = Conceder los PX pendientes
gm-unsettle-title = Dar escalofríos
gm-unsettle-why = Por algo inquietante que nadie premió.
gm-unsettle-everyone = Todos
gm-unsettle-give =
    { $points ->
        [one] { $name }: { $points } escalofrío
       *[other] { $name }: { $points } escalofríos
    }

## Called tests

gm-dock-dice = Dados
call-title = Pedir una prueba
call-who = Quién tira
call-ask-hp = Pedir una prueba física
call-ask-sp = Pedir una prueba mental o social
call-waiting = sin tirar
call-answer =
    { $passed ->
        [true] éxito ({ $total })
       *[false] fallo ({ $total })
    }
call-end = Cerrar la prueba
due-test = El DJ pide una prueba
due-testPenalised = { $roll } con −4
party-due-test = Toca prueba
state-test = { $name } tiene una prueba pendiente.
event-callTest =
    { $track ->
        [hp] El DJ pidió una prueba física a { LIST($to) }.
       *[sp] El DJ pidió una prueba mental o social a { LIST($to) }.
    }
event-endCalls = La prueba terminó.

## What the GM is asked

gm-due-confided = Alguien se desahogó con { WITHIN($name) }
gm-due-confidedWhy = ¿Cómo le afecta? Solo tú lo sabrás.
gm-due-fallen =
    { $standing ->
        [0] { $name } ha caído
       *[other] { $name }: aún { $standing } en pie
    }
gm-due-risen = Se deshizo un golpe: { $name } sigue con vida
gm-due-leaveIt = Dejar en la sombra
gm-due-fallenWhy = Los jugadores aún no lo saben.
gm-due-tellThem = Contarlo a la mesa
gm-due-asks =
    { $asks ->
        [investigating] { $who } pide indagar sobre { WITHIN($thing) }
        [studying] { $who } pide hacer un estudio sobre { WITHIN($thing) }
       *[ritual] { $who } pide aprender un ritual con { WITHIN($thing) }
    }
gm-due-holds =
    { $unchanged ->
        [true]
            { $holds ->
                [1] Guarda { $holds } escalofrío.
               *[other] Guarda { $holds } escalofríos.
            }
       *[false]
            { $held ->
                [1] Guardaba { $held } escalofrío cuando lo pidió.
               *[other] Guardaba { $held } escalofríos cuando lo pidió.
            }
    }
gm-due-nothing = Sin PX
gm-due-noRitual = No hay ninguno
gm-due-teach = Enseñar uno…
gm-due-refund = La pérdida { DE($name) } pesa más que sus lazos
gm-due-refundWhy = Se gastaron lazos en otro teléfono, o se deshicieron: el duelo del grupo tiene { $points } de más.
gm-due-refundIt = Devolver { $points }
gm-due-overspent =
    { $points ->
        [one] { $name } debe { $points } escalofrío
       *[other] { $name } debe { $points } escalofríos
    }
gm-due-overspentWhy = Escalofríos que ya gastaste se retiraron, o se gastaron también en otro teléfono.
gm-due-letItOwe = Dejar la deuda
gm-due-forgive = Poner a 0
gm-due-forgiven = Ya se había gastado.
gm-due-lateTies = { $name } ganó lazos en el momento de su pérdida
gm-due-grieveThem = Sumarlos al duelo
gm-due-doubledHit = ¿Se anotó este golpe dos veces?
gm-due-undoOne = Deshacer uno
gm-due-bothHappened = Fueron dos
gm-due-double = { $name } aparece dos veces
gm-due-merge = Fusionar
gm-due-distinct = No son lo mismo
gm-due-noCreep = Al grupo no le quedan escalofríos
gm-due-noCreepWhy = Describe algo inquietante y da más a todos.
gm-teach-title = ¿Qué ritual?
gm-teach-against = Contra { WITHIN($name) }
gm-teach-xp = Retener los { $xp } PX, que delatarían cuántos escalofríos guarda
gm-teach-write = Escribir un ritual
gm-teach-name = Su nombre
gm-teach-effect = Su único efecto
gm-teach-keep = Guardarlo en el libro
reconcile-title = ¿Cuánto guarda cada cosa?
reconcile-why = Este libro sabe lo que dieron los jugadores, pero no lo que el DJ anterior colocó o gastó.
reconcile-open = Repasarlas
reconcile-pool = Queda en la reserva de esta sesión
reconcile-allSpent = Poner todo a 0
reconcile-confirm = Así es

## A page of the ledger

gm-thing-sum =
    { $placed ->
        [1]
            { $spent ->
                [1] { $given } de los jugadores, { $placed } colocado, { $spent } gastado
               *[other] { $given } de los jugadores, { $placed } colocado, { $spent } gastados
            }
       *[other]
            { $spent ->
                [1] { $given } de los jugadores, { $placed } colocados, { $spent } gastado
               *[other] { $given } de los jugadores, { $placed } colocados, { $spent } gastados
            }
    }
gm-thing-place = Colocar 1 de la reserva (hay { $left })
gm-thing-spend = Gastar…
gm-thing-more = Más: identidad, muerte, fusión…
gm-thing-playersNotes = Las notas de los jugadores
gm-thing-alias = Qué es en realidad
gm-thing-lair = Una guarida o un enclave
gm-thing-tellAlias = Revelar qué es en realidad
gm-thing-aliasTold = { $name } es en realidad { WITHIN($alias) }.
gm-thing-tellNote = Revelar la nota
gm-thing-noteTold = { $name }: { $note }
gm-thing-fates-dead = Muere
gm-thing-fates-mad = Enloquece
gm-thing-merge = Fusionar
gm-thing-mergeKeeps = { $kept } se queda, y hereda los escalofríos, los lazos y las notas { DE($gone) }.
gm-thing-mergeNow = Fusionar
gm-thing-mergeInto = { $name } es lo mismo que…
gm-thing-note = Nota privada
gm-thing-inScene = En escena
gm-thing-mark = Cómo le afectaron las confidencias
gm-thing-reveal = Revelar a los jugadores
gm-thing-prepare = Dejar en secreto por ahora
gm-thing-edit = Renombrar
gm-thing-save = Guardar
gm-thing-remove = Quitar
gm-thing-xp = Dar PX

## Spending creep

gm-spend-title = Gastar escalofríos
gm-spend-from = ¿Quién paga?
gm-spend-nothing = Nada guarda escalofríos todavía. Los dan los jugadores, y tú puedes colocar los de tu reserva.
gm-spend-held =
    { $points ->
        [one] { $points } escalofrío
       *[other] { $points } escalofríos
    }
gm-spend-holds = Guarda { $points }. Un suceso cuesta 1 por dado; una criatura, 2.
gm-spend-name = Su nombre (todos lo ven)
gm-spend-events-hp = Suceso: dados de daño
gm-spend-events-sp = Suceso: dados de conmoción
gm-spend-event =
    { $track ->
        [hp] Suceso de { $dice }d6 de daño
       *[sp] Suceso de { $dice }d6 de conmoción
    }
gm-spend-creatures-hd = Criatura: dados de golpe, la hieren los golpes
gm-spend-creatures-sd = Criatura: dados de conmoción, la hieren los rituales
gm-spend-creature =
    { $cost ->
        [one] Criatura de { creature-dice } por { $cost } escalofrío
       *[other] Criatura de { creature-dice } por { $cost } escalofríos
    }
gm-spend-cost = cuesta { $points }
gm-spend-options = Hordas y otras opciones
gm-spend-nearLair = Cerca de una guarida, un enclave o una hora augurada
gm-spend-copies = Cuántas
gm-spend-swapHarm = Daña el otro marcador (DG: PE; DC: PV)
gm-spend-hidden = Dejarla oculta en el libro por ahora
gm-spend-noHiddenEvents = Solo una criatura puede quedar oculta. Un suceso ocurre al instante.
gm-spend-narrate = Gastar sin dados
gm-spend-spendThis =
    { $points ->
        [one] Gastar { $points } escalofrío
       *[other] Gastar { $points } escalofríos
    }

## Drafts, truths and backgrounds

draft-creature =
    { $track ->
        [hp] Criatura de { creature-dice } que causa daño
       *[sp] Criatura de { creature-dice } que causa conmoción
    }
event-divine =
    { $on ->
        [true] El día { $day } queda marcado como hora augurada.
       *[false] El día { $day } ya no es una hora augurada.
    }
event-truth = El grupo descubrió la verdad del nivel { $level }.
told-title = La verdad, hasta ahora
told-read = Leerla
told-headline = Lo que nunca nos contaron
told-choice-ledger = El libro
told-choice-truths = Las verdades que no contaste
finale-drafts = Lo que nunca ocurrió
print-truths = Verdades
print-told = Contada
print-cluesFound = Pistas halladas
print-drafts = Borradores
print-cost = Coste
print-happened = Ya ocurrió
print-remains = Restos: { $name }
print-divined = Horas auguradas
print-day = Día { $day }
print-backgrounds = Quiénes son
background-ask = ¿Quién soy? Tres preguntas
background-decline = Dejar las preguntas para luego
background-raised = Se crio con: { $name }
background-grandparent = { $name } no habla de esto: { $said }
background-refuge = Su refugio: { $name }
event-background =
    { $question ->
        [raised] { $who } se crio con { $thing }.
        [grandparent] { $who } sabe de qué no quiere hablar { $thing }.
       *[refuge] Cuando todo va mal, { $who } corre a buscar { A($thing) }.
    }

## The GM’s side of a fight

gm-fight-title = El combate
gm-fight-stats =
    { $attacks ->
        [one] { creature-dice } · { $attacks } ataque por hacer
       *[other] { creature-dice } · { $attacks } ataques por hacer
    }
gm-fight-hurtBy-hd = Solo la hieren los golpes.
gm-fight-hurtBy-sd = Solo la hieren los rituales.
gm-fight-health = Salud
gm-fight-of = de { $max }
gm-fight-horde = ×{ $standing }
gm-fight-attack = Ataca
gm-fight-leaves = Sale de escena
gm-fight-appears = Hacerla entrar

## Awarding XP

gm-xp-for-sighting = Avistarlo
gm-xp-for-investigating = Indagar
gm-xp-for-studying = Estudiar sus restos
gm-xp-for-ritual = Aprender un ritual
gm-xp-for-surviving = Sobrevivir
gm-xp-for-other = Cantidad libre
gm-xp-feat =
    { $reason ->
        [sighting] Avistar { WITHIN($subject) }
       *[other] Estudiar { WITHIN($subject) }
    }
gm-xp-title = PX del grupo
gm-xp-forThing = PX: { $name }
gm-xp-hint = Una cantidad puede delatar el libro. Retén los premios y entrégalos luego de una vez.
gm-xp-grant = +{ $xp }
gm-xp-hold = Retener
gm-xp-waive = No
gm-xp-labelled = { $action }: { $feat }
gm-xp-held = { $xp } PX retenidos
gm-xp-release = Entregar
gm-xp-dice = Sus dados
gm-xp-paid = Ya pagado
gm-xp-nothing = Nada que pagar
gm-xp-amount = Cantidad
gm-xp-amountAccepts = Escribe un número entero de 1 a { $most }.
gm-xp-grantTyped = Dar
gm-xp-remains = Más sucesos y criaturas
gm-xp-forSomething = Por algo en escena

## The Prep tab

gm-prep-fed = Lo que alimentan los jugadores
gm-prep-nothingFed = Nada todavía. Donde dan escalofríos es donde quieren más.
gm-prep-given = { $points } de los jugadores
gm-prep-loved = Seres queridos en peligro
gm-prep-nobodyLoved = Nadie todavía. Aquí aparece quien tiene lazos y además guarda escalofríos, o a quien marcaste en peligro.
gm-prep-rituals = Rituales que nadie ha aprendido
gm-prep-finale = El final de la campaña
gm-prep-unseal = Quitar el sello del libro
prepShelf-things = Gente, lugares y objetos
prepShelf-drafts = Sucesos y criaturas
prepShelf-truths = Verdades
tonight-how = Tú eres el DJ. Hay tres veladas de escenas, y la primera te enseña el juego mientras lo diriges. Tus amigos se unen con sus teléfonos.
tonight-run = Dirigir este pueblo
tonight-deal = Sortear otro pueblo
prepShelf-addThing = Añadir una persona, un lugar o un objeto
prepShelf-met = Conocido
prepShelf-openPage = Pistas y borradores
prepShelf-openLedger = Escalofríos, PX y más
prepShelf-publicName = La mesa ya lo conoce, así que verá el cambio.
prepShelf-tests-hp = prueba física
prepShelf-tests-sp = prueba mental, prueba social
prepShelf-callTest =
    { $track ->
        [hp] Pedir una prueba física
       *[sp] Pedir una prueba mental o social
    }
gm-find-tell = Contárselo
gm-find-tellAndGrant = Contar y dar { $xp }
gm-find-tellAndHold = Contar, PX luego
gm-find-nothing = Aquí no hay nada
gm-find-type = Escribir lo que encuentran
gm-find-words = Lo que encuentran
gm-find-onBoard = Todos lo leen, y queda entre sus pistas.

## Importing a list

list-title = Importar una lista
list-explain = Personas, lugares, monstruos, escenas y lo demás, desde tus apuntes o una hoja de cálculo. Las notas y los planes quedan sellados.
list-paste = Pégala o escríbela
list-example =
    Personas
    Doña Alicia - lleva la panadería
    Lugares
    El viejo molino
list-open = Abrir un archivo
list-flaw-tooLarge = Eso pasa de 1 MB. Impórtalo en varias listas más cortas.
list-flaw-notText = Ese archivo no es un texto que se pueda leer aquí. Guárdalo como CSV UTF-8, o copia su contenido y pégalo aquí.
list-flaw-empty = En esa lista no hay nombres.
list-flaw-tooMany = Son más de 1000 nombres. Impórtalos en varias listas más cortas.
list-flaw-tooWide = La fila { $row } tiene más de 200 columnas.
list-flaw-tooLong = Son más de 30 000 líneas. Impórtalas en varias listas más cortas.
list-found =
    { $count ->
        [one]
            { $leftOut ->
                [0] { $count } nombre nuevo
               *[other] { $count } nombre nuevo, { $leftOut } fuera
            }
       *[other]
            { $leftOut ->
                [0] { $count } nombres nuevos
               *[other] { $count } nombres nuevos, { $leftOut } fuera
            }
    }
list-howToEdit = Toca una fila para cambiarla. Desmárcala para dejarla fuera.
list-namesIn-label = Dónde están los nombres
list-namesIn-found = Como se encontraron
list-namesIn-headings = En los títulos
list-namesIn-lines = Bajo los títulos
list-namesIn-column = Columna «{ $label }»
list-search = Buscar en la lista
list-onlyLeftOut = Ver solo lo que queda fuera
list-row = Fila { $row }
list-include = Importar { $name }
list-name = Nombre
list-kind = Tipo
list-note = Nota sellada
list-leftOut-nameless = Queda fuera hasta que tenga nombre.
list-leftOut-longName = Queda fuera: su nombre pasa de 80 caracteres.
list-leftOut-longNote = Queda fuera: su nota pasa de 50 000 caracteres.
list-leftOut-longPrep = Queda fuera: es demasiado largo. Una pista admite 1000 caracteres, y un texto para leer o las notas de una escena, 4000.
list-kinds-creature = Criatura
list-kinds-event = Suceso
list-kinds-ritual = Ritual
list-kinds-scene = Escena
list-kinds-clue = Pista
list-kinds-handout = Documento
list-kinds-premise = Premisa
list-session = Sesión { $session }
list-dice =
    { $kind ->
        [hd] { $dice } DG
        [sd] { $dice } DC
        [hp] { $dice }d6 de daño
       *[sp] { $dice }d6 de conmoción
    }
list-holder = Se guarda en
list-keptOn = Se guarda en: { $name }
list-looseEnds = Cabos sueltos
list-asAdventure = Tu lista
list-sceneHint = Las líneas entre comillas, o tras >, se leen en voz alta. Una línea también puede empezar por «Sesión:», «Lugar:», «Reparto:» o «Pista:».
list-aloudHint = Las líneas entre comillas, o tras >, son para los jugadores. Tus notas van a la página de campaña.
list-foundWithPrep =
    { $leftOut ->
        [0] { $count } por traer
       *[other] { $count } por traer, { $leftOut } fuera
    }
list-addedWithPrep = Listo: { $count } de tu lista. Las escenas y lo demás están en Planes.
list-campaignFull = La página de campaña pasaría de 50 000 caracteres. Desmarca o acorta una premisa.
list-changedMeanwhile = El libro cambió mientras tanto, así que solo entraron las personas, los lugares y los objetos. Vuelve a traer la lista para lo demás.
list-leftOut-repeat = Queda fuera: ese nombre ya está.
list-everyoneSees = Todos los jugadores verán estos nombres
list-showThem = Mostrarlos
list-back = Volver a la lista
list-kindOfTheRest = Qué son los demás, si la lista no lo dice
list-addSecretly = Añadir en secreto
list-addOpenly = Añadir a la vista
list-added =
    { $count ->
        [one] { $count } nombre importado.
       *[other] { $count } nombres importados.
    }
list-takenOut = Se retiró la lista.
list-takenOutBut =
    { $count ->
        [one] Se retiró la lista, salvo { $count } nombre con escalofríos, lazos o notas nuevas.
       *[other] Se retiró la lista, salvo { $count } nombres con escalofríos, lazos o notas nuevas.
    }

## Exporting the ledger

ledgerFile-save = Exportar el libro (CSV)
ledgerFile-fileName = { $table } libro (secreto).csv
ledgerFile-made = Ese archivo no está sellado: quien lo abra puede leer tus secretos.
ledgerFile-column-name = Nombre
ledgerFile-column-kind = Tipo
ledgerFile-column-known = Conocido por los jugadores
ledgerFile-column-holds = Escalofríos guardados
ledgerFile-column-given = Escalofríos dados
ledgerFile-column-spent = Escalofríos gastados
ledgerFile-column-ties = Lazos
ledgerFile-column-mark = Marca
ledgerFile-column-alias = En realidad
ledgerFile-column-note = Nota
ledgerFile-yes = sí
ledgerFile-no = no

## Suggested names and details

suggest-familyName = [Vela|Cuervo|Mota|Salcedo|Prieto|Luna|Ortiga|Tejada|Lobo|Durán]
suggest-when = [De noche|Cuando llueve|Los domingos|Cuando suena la campana|Con niebla|Cuando canta un niño]
suggest-person-name = [Señora|Señor|Doctora|Tía|Padre|La viuda] { suggest-familyName }
suggest-person-detail = { suggest-when }, [olvida parpadear|su sombra llega tarde|cava en el jardín|habla con tu voz|se cuenta los dientes|llama a los muertos].
suggest-place-name = [La granja|El motel|La cantera|La capilla|El huerto|El taller|La casa] de los { suggest-familyName }
suggest-place-detail = { suggest-when }, [hay una puerta más|el suelo está tibio|los pájaros callan allí|algo golpea abajo|la salida se aleja|aparecen huellas mojadas].
suggest-item-name = [La muñeca|La llave|El espejo|La cinta|La máscara|El reloj|La maleta] [del ahogado|del desván|de la viuda|del pozo|sin dueño|de la escuela]
suggest-item-detail = { suggest-when }, [tiene pulso|huele al lago|le crece pelo|vuelve a su casa|susurra una fecha|lleva tu nombre].
suggest-creature-name = [El Hombre|La Novia|El Perro|La Visita|El Niño|El Ciervo] [sin ojos|del río|que sonríe|gris|que espera|de cera]
suggest-creature-detail = { suggest-when }, [pide entrar|lleva la cara de un amigo|camina hacia atrás|llora como un bebé|deja regalos|se deja ver solo por los perros].

## The history

event-character =
    { $creep ->
        [one] { $who } llegó al pueblo con { $hp } PV, { $sp } PE y { $creep } escalofrío.
       *[other] { $who } llegó al pueblo con { $hp } PV, { $sp } PE y { $creep } escalofríos.
    }
event-thing = { $thing } entró en la historia.
event-meet = El grupo descubrió esto: { LIST($names) }.
event-editThing = Se editó: { $thing }.
event-removeThing = { $thing } ya no figura en el pueblo.
event-scene =
    { $inScene ->
        [true] { $thing } entró en escena.
       *[false] { $thing } salió de escena.
    }
event-clearScene = Cambió la escena.
event-give = { $who } dio un escalofrío { A($thing) }.
event-confide =
    { $points ->
        [one] { $who } se desahogó con { WITHIN($thing) }, y le dio { $points } escalofrío.
       *[other] { $who } se desahogó con { WITHIN($thing) }, y le dio { $points } escalofríos.
    }
event-handOff = { $who } pasó un escalofrío { A($to) }.
event-handBack = { $who } devolvió un escalofrío { A($to) }.
event-unsettle =
    { $points ->
        [one] El DJ dio { $points } escalofrío a { LIST($to) }.
       *[other] El DJ dio { $points } escalofríos a { LIST($to) }.
    }
event-harm = { $who } sufrió { harm-amount }.
event-goodScene =
    { $die ->
        [one] { $who } tuvo una buena escena con { WITHIN($thing) }: { $die } lazo.
       *[other] { $who } tuvo una buena escena con { WITHIN($thing) }: { $die } lazos.
    }
event-heal =
    { $track ->
        [hp] { $who } visitó { A($thing) } y recuperó { $points } PV.
       *[sp] { $who } visitó { A($thing) } y recuperó { $points } PE.
    }
event-morning = Mañana del día { $day }: +1 PV y PE, hasta el máximo.
event-session =
    { $pool ->
        [one] Sesión { $session }. El DJ recibe { $pool } escalofrío para colocar.
       *[other] Sesión { $session }. El DJ recibe { $pool } escalofríos para colocar.
    }
event-grantXp =
    { $reason ->
        [sighting] El grupo ganó { $xp } PX por avistar { WITHIN($subject) }.
        [investigating] El grupo ganó { $xp } PX por indagar sobre { WITHIN($subject) }.
        [studying] El grupo ganó { $xp } PX por estudiar { WITHIN($subject) }.
        [ritual] El grupo ganó { $xp } PX por un ritual aprendido { DE($subject) }.
        [surviving] El grupo ganó { $xp } PX por sobrevivir.
       *[other] El grupo ganó { $xp } PX.
    }
event-releaseXp = El grupo ganó { $xp } PX.
event-recountXp = Se recontaron los PX del grupo, para que cada premio cuente una vez: { SIGNED($xp) }.
event-levelUp =
    { $creep ->
        [one] { $who } llegó al nivel { $level }: +{ $hp } PV, +{ $sp } PE, +{ $creep } escalofrío.
       *[other] { $who } llegó al nivel { $level }: +{ $hp } PV, +{ $sp } PE, +{ $creep } escalofríos.
    }
event-practice = Tu práctica empieza aquí.
event-target = Regla casera: pruebas y salvaciones piden { $target } o más.
event-test =
    { $passed ->
        [true]
            { $track ->
                [hp] { $who } superó una prueba física con { $rolled }.
               *[sp] { $who } superó una prueba mental o social con { $rolled }.
            }
       *[false]
            { $track ->
                [hp] { $who } falló una prueba física con { $rolled }.
               *[sp] { $who } falló una prueba mental o social con { $rolled }.
            }
    }
event-save =
    { $passed ->
        [true]
            { $points ->
                [0] { $who } superó la salvación con { $rolled }.
               *[other] { $who } superó la salvación con { $rolled }, y sufrió { harm-amount }.
            }
       *[false]
            { $points ->
                [0] { $who } falló la salvación con { $rolled }.
               *[other] { $who } falló la salvación con { $rolled }, y sufrió { harm-amount }.
            }
    }
event-interact = { $who } interactuó con { WITHIN($thing) }.
event-event = Algo pasó: salvación, o { harm-amount }.
event-creature =
    { $standing ->
        [1] Apareció { WITHIN($creature) }.
       *[other] Apareció { WITHIN($creature) }: son { $standing }.
    }
event-attack =
    { $passed ->
        [true] { $who } golpeó { A($creature) } con { $rolled }: { $points } de daño.
       *[false] { $who } no alcanzó { A($creature) } con { $rolled }.
    }
event-struck =
    { $die ->
        [0] { $creature } no alcanzó { A($who) }.
       *[other]
            { $points ->
                [0] { $creature } golpeó { A($who) }.
               *[other] { $creature } golpeó { A($who) }: { harm-amount }.
            }
    }
event-fall =
    { $standing ->
        [0] { $creature } ya no está.
       *[other] { $creature }: aún { $standing } en pie.
    }
event-round = Empezó otra ronda.
event-corrupt =
    { $cause ->
        [hp] { $who } ganó un punto de corrupción a 0 PV.
        [sp] { $who } ganó un punto de corrupción a 0 PE.
        [ritual] { $who } ganó un punto de corrupción por un ritual.
       *[other] { $who } ganó un punto de corrupción.
    }
event-afflict =
    { $affliction ->
        [mutation] { $who } tiene una nueva mutación.
       *[delusion] { $who } tiene un nuevo delirio.
    }
event-sacrifice =
    { $track ->
        [hp] { $who } dejó la historia para curar { $points } PV { A($heir) }.
       *[sp] { $who } dejó la historia para curar { $points } PE { A($heir) }.
    }
event-quarrel =
    { $points ->
        [one] { $who } discutió con { WITHIN($thing) }, que perdió { $points } lazo.
       *[other] { $who } discutió con { WITHIN($thing) }, que perdió { $points } lazos.
    }
event-lose =
    { $fate ->
        [dead]
            { $points ->
                [0] { $thing } murió.
               *[other] { $thing } murió, y dejó { $points } de conmoción por repartir.
            }
       *[mad]
            { $points ->
                [0] { $thing } enloqueció.
               *[other] { $thing } enloqueció, y dejó { $points } de conmoción por repartir.
            }
    }
event-grieve = { $who } sufrió { $points } de conmoción por { WITHIN($thing) }.
event-refund = El duelo por { WITHIN($thing) } se rebajó en { $points }: esos lazos ya estaban gastados.
event-ask =
    { $asks ->
        [investigating] { $who } pidió indagar sobre { WITHIN($thing) }.
        [studying] { $who } pidió hacer un estudio sobre { WITHIN($thing) }.
       *[ritual] { $who } pidió aprender un ritual con { WITHIN($thing) }.
    }
event-answer =
    { $xp ->
        [0] El DJ respondió { A($who) } sobre { WITHIN($thing) }.
       *[other] El DJ respondió { A($who) } sobre { WITHIN($thing) }. El grupo ganó { $xp } PX.
    }
event-teach =
    { $xp ->
        [0] { $who } aprendió { WITHIN($ritual) } gracias { A($thing) }.
       *[other] { $who } aprendió { WITHIN($ritual) } gracias { A($thing) }. El grupo ganó { $xp } PX.
    }
event-cast =
    { $die ->
        [one] { $who } empezó { WITHIN($ritual) }. Dura { $die } ronda.
       *[other] { $who } empezó { WITHIN($ritual) }. Dura { $die } rondas.
    }
event-pledge =
    { $points ->
        [0] { $who } se unió { A($ritual) }.
       *[other] { $who } se unió { A($ritual) }, y gastará { $points } PE.
    }
event-castEnds =
    { $onCasters ->
        [true] { CAP($ritual) } se completó: { $points } de conmoción a repartir entre oficiantes.
       *[false] { CAP($ritual) } se completó: { $points } de conmoción.
    }
event-castBreaks = { CAP($ritual) } se rompió: cada oficiante estaba a 0.
event-toll = La conmoción { DE($ritual) } cayó sobre { LIST($shares) }.
event-merge = { LIST($thing, WITHIN($into)) } se fusionaron.
event-unseal = El DJ quitó el sello del libro.
event-stir =
    { $points ->
        [0] Salió un 1 con { WITHIN($thing) }, que no guarda escalofríos.
       *[other] { $thing } se agitó y ganó un escalofrío. El DJ debe gastar de ahí.
    }
event-spawn =
    { $points ->
        [one] El DJ gastó { $points } escalofrío { DE($thing) } en { WITHIN($creature) }, con { $total } de salud.
       *[other] El DJ gastó { $points } escalofríos { DE($thing) } en { WITHIN($creature) }, con { $total } de salud.
    }
event-swing = { $creature } sacó { $die } + { $bonus } contra { $who }.
event-wound =
    { $isBlow ->
        [true]
            { $immune ->
                [true] El golpe { DE($who) } no le hizo nada { A($creature) }, que es inmune.
               *[false] El golpe { DE($who) } le quitó { $points } de salud { A($creature) }.
            }
       *[false]
            { $immune ->
                [true] El ritual no le hizo nada { A($creature) }, que es inmune.
               *[false] El ritual le quitó { $points } de salud { A($creature) }.
            }
    }
event-writeRitual = El DJ escribió el ritual «{ $name }».
event-stock = El DJ confirmó cuánto guarda cada cosa.
event-list =
    { $things ->
        [0] El DJ importó las notas de una lista.
       *[other]
            { $dropped ->
                [true]
                    { $things ->
                        [one] Se retiró una lista de { $things } nombre.
                       *[other] Se retiró una lista de { $things } nombres.
                    }
               *[false]
                    { $things ->
                        [one] Se importó una lista de { $things } nombre.
                       *[other] Se importó una lista de { $things } nombres.
                    }
            }
    }
event-recountHeld = Se recontaron los PX retenidos, para que cada premio cuente una vez. Son { $xp }.
event-lapse = { $thing } ya no obliga a gastar.
event-waveOff = Se dejó como estaba.
event-holdXp =
    { $reason ->
        [sighting] El DJ retuvo { $xp } PX por avistar { WITHIN($subject) }.
        [investigating] El DJ retuvo { $xp } PX por indagar sobre { WITHIN($subject) }.
        [studying] El DJ retuvo { $xp } PX por estudiar { WITHIN($subject) }.
        [ritual] El DJ retuvo { $xp } PX por un ritual aprendido { DE($subject) }.
        [surviving] El DJ retuvo { $xp } PX por sobrevivir.
       *[other] El DJ retuvo { $xp } PX.
    }
event-waiveXp =
    { $reason ->
        [sighting] El DJ no dio PX por avistar { WITHIN($subject) }.
        [investigating] El DJ no dio PX por indagar sobre { WITHIN($subject) }.
        [studying] El DJ no dio PX por estudiar { WITHIN($subject) }.
        [ritual] El DJ no dio PX por un ritual aprendido { DE($subject) }.
        [surviving] El DJ no dio PX por sobrevivir.
       *[other] El DJ no dio PX.
    }
event-prepare = El DJ preparó a escondidas: { $thing }.
event-discard = El DJ descartó: { $thing }.
event-note = El DJ escribió una nota sobre { WITHIN($thing) }.
event-mark =
    { $mark ->
        [creepier] El DJ marcó { A($thing) }: más inquietante.
        [inDanger] El DJ marcó { A($thing) }: en peligro.
       *[neither] El DJ marcó { A($thing) }: nada.
    }
event-place = El DJ colocó un escalofrío de la reserva en { WITHIN($thing) }.
event-spend =
    { $points ->
        [one] El DJ gastó { $points } escalofrío { DE($thing) }.
       *[other] El DJ gastó { $points } escalofríos { DE($thing) }.
    }

## The name of a number, in its history and in corrections

account-track =
    { $track ->
        [hp] PV { DE($name) }
       *[sp] PE { DE($name) }
    }
account-max =
    { $track ->
        [hp] PV máximos { DE($name) }
       *[sp] PE máximos { DE($name) }
    }
account-corruption = Corrupción { DE($name) }
account-health = Salud { DE($name) }
account-maxHealth = Salud máxima { DE($name) }
account-creep = Escalofríos { DE($name) }
account-ties = Lazos { DE($name) }
account-pool = Reserva del DJ
account-xp = PX del grupo
account-heldXp = PX retenidos

## What an undo would change

state-save = { $name } debe salvarse de { harm-amount }.
state-corruption = { $name } debe tomar { $count } de corrupción.
state-mutation =
    { $count ->
        [one] { $name } debe describir { $count } mutación.
       *[other] { $name } debe describir { $count } mutaciones.
    }
state-delusion =
    { $count ->
        [one] { $name } debe describir { $count } delirio.
       *[other] { $name } debe describir { $count } delirios.
    }
state-grief = Le toca { A($name) } llorar por { WITHIN($lost) }, con { $left } de conmoción por repartir.
state-castEnds = { $name } debe terminar { $ritual }.
state-levelDue = { $name } debe subir al nivel { $level }.
state-catchUp = { $name } debe ponerse al día.
state-level = El grupo está en el nivel { $level }.
state-dead = { $name } ha muerto.
state-mad = { $name } ha enloquecido.
state-strayTies = { $name } tiene lazos, pero no es una persona.
state-overpaid =
    { $points ->
        [one] Sobrevivir se ha premiado por { $points } punto más de los que se perdieron. Las próximas pérdidas lo compensarán.
       *[other] Sobrevivir se ha premiado por { $points } puntos más de los que se perdieron. Las próximas pérdidas lo compensarán.
    }
state-creature =
    { $standing ->
        [1] { $name } está aquí.
       *[other] { $name } está aquí, y son { $standing }.
    }
state-lurking = { $name } vive, fuera de la vista de los jugadores.
state-casting = { CAP($ritual) } está en curso.
state-request = { $name } espera la respuesta del DJ sobre { WITHIN($thing) }.
state-duty = El DJ debe gastar escalofríos { DE($thing) }.

## Why a command was refused

refusal-noSuchThing = Eso no está en el pueblo.
refusal-noCreep = No hay escalofríos que dar. El DJ reparte más cuando pasa algo inquietante.
refusal-notEnoughCreep = Ahí no hay tantos escalofríos.
refusal-toSelf = El escalofrío tiene que ir a otra persona.
refusal-notPenalised = Regla casera: solo un personaje penalizado puede pasar escalofríos.
refusal-notAPerson = Solo una persona puede recibir confidencias o tener lazos.
refusal-staysAPerson = Quien tiene lazos, o se ha perdido, sigue siendo una persona.
refusal-notEnoughTies = No quedan tantos lazos. Una buena escena da más.
refusal-pastMaximum = Los lazos no curan por encima del máximo.
refusal-poolEmpty = La reserva está vacía. Se llena cuando empiezas la siguiente sesión.
refusal-nothingHeld = No hay PX retenidos.
refusal-lostToUs = Ya es tarde para visitas.
refusal-noTies = No tiene lazos que perder.
refusal-noSuchCreature = Esa criatura no está aquí.
refusal-noLair = Una copia cuesta un escalofrío solo cerca de una guarida, un enclave o una hora augurada.
refusal-outOfAttacks = Ya hizo todos sus ataques. Empieza la siguiente ronda.
refusal-nobodyPresent = No hay ningún personaje presente para sufrirlo.
refusal-alreadyAsked = Eso ya se le pidió al DJ.
refusal-holdsNoCreep = Un ritual solo se aprende de algo que guarde escalofríos.
refusal-noSuchRitual = Nadie conoce ese ritual.
refusal-tooSpent = A 0 PV o PE no puedes empezar un ritual, pero sí unirte a uno.
refusal-notEnoughSp = No hay tantos PE que gastar.
refusal-sharesWrong = Las partes deben sumar la tirada.
refusal-stillHolds = Aún guarda escalofríos o lazos, así que se queda.

## What each real die is for

die-character-1 = Para los PV
die-character-2 = Para los PE
die-character-3 = Para los escalofríos
die-levelUp-1 = Para repartir entre PV y PE
die-levelUp-2 = Para los escalofríos
die-test-1 = Para la prueba. Indica solo el dado: la penalización se resta sola
die-save-1 = Para la salvación. Indica solo el dado: la penalización se resta sola
die-attack-1 = Para acertar. Indica solo el dado: la penalización se resta sola
die-attack-2 = Para el daño
die-struck-1 = Para acertar. Indica solo el dado
die-struck-2 = Para los puntos que quita
die-interact-1 = Para la interacción
die-goodScene-1 = Para los lazos. Con un d6, divide entre dos y redondea hacia arriba
die-event-1 = Para los puntos que quita el suceso
die-spawn-1 = Para su salud
die-cast-1 = Para las rondas que dura
die-castEnds-1 = Para la conmoción del ritual

## House rules

houseRule-sturdyStart = Un personaje nuevo tiene al menos 3 PV y 3 PE
houseRule-penaltyByMaximum = La penalización compara los escalofríos con los PV y PE máximos
houseRule-handOffWhenPenalised = Solo un personaje penalizado puede pasar escalofríos
houseRule-xpForPointsRolled = Sobrevivir paga todos los puntos de la tirada, incluso bajo 0
houseRule-saveHalves = Una salvación superada lo deja en la mitad, redondeando hacia abajo
houseRule-afflictionWhenCrossing = Solo la corrupción que rebasa un máximo hace mutar o delirar
houseRule-poolCarriesOver = Lo que sobra de la reserva del DJ pasa a la sesión siguiente
houseRule-target = Una prueba pide
houseRule-target-changed = Pruebas y salvaciones piden { $value } o más

## The rule book

rule-characters-title = Un personaje nuevo
rule-characters-text = Eres joven, en un pueblo que algo tocó hace dos generaciones. Tira 1d6 para la salud (PV), 1d6 para la estabilidad (PE) y 1d6 para los escalofríos. Tu clase de armadura es 9, tu movimiento es 12, y no llevas armas.
rule-characters-ruling = Los PV y PE que saques son también tus máximos. Una regla casera los sube a 3. El movimiento solo decide persecuciones. Tres preguntas opcionales te unen a gente del pueblo, que empieza sin lazos.
rule-tests-title = Pruebas y penalizaciones
rule-tests-text = Mientras tus escalofríos superen tus PV, las pruebas físicas tienen −4. Mientras superen tus PE, lo tienen las mentales y sociales.
rule-tests-ruling = Una prueba es un d20 que pide 11. Los escalofríos se comparan con tus PV y PE actuales, y el empate no penaliza. Hay reglas caseras que cambian el objetivo, o comparan con el máximo. Una tirada vale aunque un escalofrío llegue tarde desde otro teléfono. El DJ puede pedir una prueba; si no se tira, caduca con la escena o el día.
rule-giving-title = Dar escalofríos
rule-giving-text = Cuando el DJ describa una persona, un lugar o un objeto que te inquiete, dale un escalofrío. Así el DJ sabe de qué quieres más, y de ahí saca el grupo sus PX. Si algo inquietante queda sin premio, o al grupo se le acaban, el DJ reparte de 1 a 3.
rule-giving-ruling = Cada vez das uno de tus puntos. Si dos teléfonos dan tu último punto, valen los dos, y lo devuelves con el próximo escalofrío que ganes.
rule-handOff-title = Pasar un escalofrío a alguien del grupo
rule-handOff-text = Cuando cargues con demasiados, cuéntale a otro personaje lo que viste, y uno de tus escalofríos pasa a ser suyo.
rule-handOff-ruling = Tú decides cuánto es demasiado. El punto pasa al instante, incluso a un teléfono en reposo, y te lo pueden devolver. Una regla casera solo lo permite mientras tengas penalización.
rule-confiding-title = Desahogarse
rule-confiding-text = Puedes desahogarte con alguien del pueblo y dejarle escalofríos. Eso puede volver a esa persona más extraña, o ponerla en peligro.
rule-confiding-ruling = Da cuantos quieras de los que tengas. El DJ decide el efecto en secreto.
rule-interacting-title = Actuar (interactuar)
rule-interacting-text = Siempre que trates con algo que guarde escalofríos, tira un d6. Con un 1 gana otro, y el DJ debe gastar al menos uno en un suceso o una criatura.
rule-interacting-ruling = Tiras con cualquier cosa, así que la tirada no te dice nada. La obligación sigue en la pantalla del DJ hasta que la cumple.
rule-events-title = Sucesos y salvaciones
rule-events-text = El DJ puede gastar escalofríos en cualquier momento. Un punto paga un suceso con un dado de daño o de conmoción. Golpea a todo el grupo, una vez, y permite una salvación.
rule-events-ruling = Paga la cosa que guarda los escalofríos, y cada punto extra añade un dado. Una tirada sirve para todos los presentes. El daño pide una prueba física y la conmoción, una mental; el éxito lo evita todo o, por regla casera, la mitad, y sufres la mitad menor. Un suceso preparado cuesta lo mismo.
rule-creatures-title = Criaturas
rule-creatures-text = Dos escalofríos pagan cada dado de golpe (DG) o dado de conmoción (DC) de una criatura, que se queda en la historia. Debe acertar para quitar 1d6 de PV o PE, y tiene un ataque extra por cada dos dados.
rule-creatures-ruling = Tiene un d6 de salud por dado. Acierta cuando d20, más sus dados, menos 1, llega a 19 menos tu clase de armadura. Los dados de golpe dañan los PV y los de conmoción, los PE, salvo que el DJ diga otra cosa.
rule-fighting-title = Contraatacar
rule-fighting-text = Solo el daño físico hiere a una criatura con dados de golpe. Solo los rituales hieren a una con dados de conmoción.
rule-fighting-ruling = Un ataque es una prueba física, y hace d4, o d6 con un arma. Tu teléfono nunca dice a qué clase te enfrentas. Un golpe cae sobre un solo miembro de una horda, y lo que sobra se pierde.
rule-hordes-title = Hordas
rule-hordes-text = Cerca de una guarida, un enclave de los mitos o una hora augurada, cada criatura extra cuesta solo un escalofrío.
rule-hordes-ruling = Son copias de la primera, salud incluida: tres criaturas de dos dados cuestan 4 + 1 + 1. Una hora augurada es un día entero que marca el DJ, y vale en todo el pueblo.
rule-xp-title = Experiencia
rule-xp-text = Los PX son del grupo. Avistar un suceso o una criatura da 100 por dado. Indagar da 50 por cada escalofrío que haya allí. Estudiar lo que dejaron atrás da 100. Sobrevivir da 100 por cada punto de daño o conmoción sufrido. Aprender un ritual da 100 por cada escalofrío de su fuente.
rule-xp-ruling = Avistar y estudiar pagan una vez por cada cosa, y cuentan todos los dados de una horda. Volver a indagar solo paga los escalofríos añadidos desde entonces. Sobrevivir cuenta los puntos perdidos de verdad o, por regla casera, todos los de la tirada, pero no el duelo ni los rituales. El DJ puede retener premios y entregarlos de una vez. Los restos cuentan como una sola cosa con lo que los dejó.
rule-levels-title = Niveles
rule-levels-text = Cada 2000 PX, el grupo se adentra un nivel más. Cada personaje reparte 1d6 entre PV y PE, y gana 1d6 escalofríos.
rule-levels-ruling = Se empieza en el nivel 1, y los PX que sobran se conservan. El reparto sube el valor actual y el máximo. Los niveles esperan a quien esté ausente, y un personaje nuevo los recibe todos. El DJ puede guardar una verdad sobre el pueblo para cada nivel. No cambia ningún número.
rule-pool-title = La reserva del DJ
rule-pool-text = En cada sesión, el DJ tiene tantos escalofríos como el nivel del grupo, para colocarlos en cualquier persona, objeto o lugar.
rule-pool-ruling = Se colocan en secreto. Lo que sobra se pierde con la sesión, salvo que una regla casera lo conserve.
rule-corruption-title = Corrupción
rule-corruption-text = Caer a 0 PV o 0 PE no te saca del juego. Cuesta un punto de corrupción.
rule-corruption-ruling = Un marcador se detiene en 0, y no cuesta nada más hasta que suba y vuelva a caer.
rule-afflictions-title = Mutaciones y delirios
rule-afflictions-text = La corrupción por encima de tus PV máximos trae una mutación. Por encima de tus PE máximos, trae un delirio.
rule-afflictions-ruling = Cuenta cada punto que quede por encima de un máximo, y un mismo punto puede traer ambas cosas. Una regla casera cuenta solo el que lo rebasa. Escribe tu idea, o toma una de las nuestras.
rule-sacrifice-title = El sacrificio
rule-sacrifice-text = En lugar de tomar un punto de corrupción, puedes renunciar a tu personaje para devolver a otro tantos PV o PE como el nivel del grupo.
rule-sacrifice-ruling = Se ofrece con cada corrupción. Tu personaje queda en la memoria, y creas uno nuevo.
rule-mornings-title = Mañanas
rule-mornings-text = Cada mañana, cada personaje recupera 1 PV y 1 PE.
rule-mornings-ruling = Nunca por encima del máximo, y también los ausentes. Si dos teléfonos empiezan el mismo día, ocurre una sola vez.
rule-ties-title = Lazos afectivos
rule-ties-text = Juega o narra una buena escena con una persona, y esta gana 1d3 lazos. Cualquier personaje puede visitarla después y gastar lazos en PV o PE. Una discusión le quita tantos lazos como el nivel del grupo.
rule-ties-ruling = Los lazos son públicos. Cada uno cura un punto, hasta el máximo, y una discusión se detiene en 0. Si dos teléfonos gastan el último lazo, ambos curan, y la relación queda tensa hasta que nuevos lazos la reparen.
rule-grief-title = Duelo
rule-grief-text = Cuando alguien con lazos muere o enloquece, el grupo sufre esos lazos como conmoción. Por turnos, cada cual asume al menos 1, hasta que no quede nada.
rule-grief-ruling = Los turnos siguen los asientos desde la izquierda del DJ, entre los presentes. Mientras alguien tenga PE, nadie asume más de los que tiene, y se salta a quien esté a 0. El DJ puede responder por cualquiera.
rule-learning-title = Aprender un ritual
rule-learning-text = Un ritual se aprende de alguien o algo que guarde escalofríos, al precio de un punto de corrupción. Sirve contra una criatura concreta.
rule-learning-ruling = Siempre puedes pedirlo, y el DJ responde. La fuente conserva sus escalofríos. Una vez aprendido, cualquiera del grupo puede oficiarlo. Una horda cuenta como una sola criatura, así que el daño la atraviesa.
rule-casting-title = Oficiar un ritual
rule-casting-text = Un ritual dura d6 rondas y causa 1d6 de conmoción. Cada oficiante puede gastar PE para sumarlos, punto por punto.
rule-casting-ruling = Todos los teléfonos comparten la misma cuenta. Los PE se pagan al final, y pueden dejarte a 0. El ritual se rompe si cada oficiante está a 0 PV o 0 PE. Termina sin coste si su criatura cae o se va antes.
rule-written-title = Rituales escritos
rule-written-text = El DJ puede inventar un ritual con un único efecto muy preciso. Oficiarlo causa 1d6 de conmoción a quienes participan, repartida como quieran.
rule-written-ruling = Dura d6 rondas como cualquier otro, y las partes deben sumar la tirada.

## The practice table

practice-maya-name = Maya
practice-maya-age = 16
practice-maya-looks = La chaqueta de su hermano, tinta en los dedos.
practice-maya-belongings = Una linterna, un pase de autobús
practice-theo-name = Theo
practice-theo-age = 17
practice-theo-looks = Alto, y pide perdón por ello.
practice-theo-belongings = Una bicicleta sin frenos
practice-june-name = June
practice-june-age = 15
practice-june-looks = Lo nota todo, dice la mitad.
practice-june-belongings = El diario de su abuela
practice-radio-name = La radio muerta
practice-radio-note = De noche da el tiempo de mañana.
practice-caretaker-name = El conserje
practice-caretaker-note = No ha envejecido desde la inundación.
practice-librarian-name = Doña Alicia
practice-librarian-note = Ella misma retiró del estante los periódicos de 1961.
practice-mill-name = El viejo molino
practice-mill-note = La rueda gira contra la corriente.
practice-well-name = El pozo bajo la escuela
practice-well-note = Revélalo cuando sigan al conserje.
practice-goodScene = Dejó abierta la biblioteca hasta que paró de llover.
coach-handOff = Los escalofríos miden cuánto te afecta el pueblo. Maya tiene más que PV y PE: está a −4. Toca Escalofrío y luego Theo.
coach-give = También puedes darlos a lo que te inquiete. Como jugador, dale uno al viejo molino.
coach-heal = Maya está herida, y la gente cura. Como Maya, toca Lazos, visita a doña Alicia y gasta un lazo en PV.
coach-place = Toma el asiento del DJ, arriba. Toca + para alimentar el molino en secreto: los jugadores nunca ven su total.
coach-event = Lo que los jugadores alimentan se vuelve contra ellos. Toca Gastar, el viejo molino y 1 dado de conmoción.
coach-save = Golpea a todos. Toma el asiento de Theo y tira la salvación que espera en su ficha.
coach-grantXp = Enfrentarse al pueblo da PX. Como DJ, toca PX y da el premio por sobrevivir.
coach-levelUp = Eso es un nivel. Como Theo, responde a lo que espera en la ficha y elige el reparto.
coach-progress = { $step }/{ $steps }
coach-done = Ese es todo el ciclo. En una mesa de verdad, cada asiento es un teléfono.
coach-leave = Crear o unirse

## The table display

display-quiet = El pueblo está en calma.
display-grieves = Duelo: { $name }
display-rounds =
    { $count ->
        [1] ronda restante
       *[other] rondas restantes
    }
display-event = Algo pasa
display-toResist-hp = de daño por evitar
display-toResist-sp = de conmoción por evitar
display-ready = llega a su fin
display-broken = roto
display-toll = de conmoción por repartir

## The Gazette: a session’s recap

recap-masthead = La Gaceta de { $town }
recap-empty = Aún no hay noticias. Da un escalofrío a lo que te inquiete, di qué viste, y saldrá aquí.
recap-quiet = Todo en calma, por ahora
recap-events = Las secuelas
recap-obituaries = In memoriam
recap-overheard = Se oye por ahí
recap-notices = Avisos

## The Gazette’s sentences and headlines

recap-sentence-give-1 =
    { COUNT($who) ->
        [one]
            { $count ->
                [one] { LIST($who) } ha notado algo raro en { $subject } ({ $count } escalofrío).
               *[other] { LIST($who) } ha notado algo raro en { $subject } ({ $count } escalofríos).
            }
       *[other]
            { $count ->
                [one] { LIST($who) } han notado algo raro en { $subject } ({ $count } escalofrío).
               *[other] { LIST($who) } han notado algo raro en { $subject } ({ $count } escalofríos).
            }
    }
recap-sentence-give-2 =
    { $count ->
        [one] Algo no anda bien con { $subject }, según { LIST($who) } ({ $count } escalofrío).
       *[other] Algo no anda bien con { $subject }, según { LIST($who) } ({ $count } escalofríos).
    }
recap-sentence-give-3 = { "" }
recap-sentence-confide =
    { COUNT($who) ->
        [one] { LIST($who) } ha hecho confidencias.
       *[other] { LIST($who) } han hecho confidencias.
    }
recap-sentence-look =
    { COUNT($who) ->
        [one] { LIST($who) } ha ido a mirar de cerca.
       *[other] { LIST($who) } han ido a mirar de cerca.
    }
recap-sentence-goodScene =
    { COUNT($who) ->
        [one] { LIST($who) } ha pasado un buen rato con { $subject }.
       *[other] { LIST($who) } han pasado un buen rato con { $subject }.
    }
recap-sentence-heal =
    { COUNT($who) ->
        [one] { LIST($who) } ha encontrado consuelo.
       *[other] { LIST($who) } han encontrado consuelo.
    }
recap-sentence-quarrel = Los vecinos oyeron una pelea con { LIST($who) }.
recap-sentence-teach =
    { COUNT($who) ->
        [one] { LIST($who) } ha aprendido { $what }.
       *[other] { LIST($who) } han aprendido { $what }.
    }
recap-sentence-dead = Lamentamos anunciar que { $subject } ha muerto.
recap-sentence-mad = { $subject } ya no reconoce a nadie.
recap-sentence-grieve = La pérdida pesa sobre { LIST($who) }.
recap-sentence-creature =
    { $hasWhat ->
        [true] Los testigos describen { $subject }, { $what } en total.
       *[false] Los testigos describen { $subject }.
    }
recap-sentence-attack =
    { COUNT($who) ->
        [one]
            { $count ->
                [0] { LIST($who) } ha luchado, en vano.
                [one] { LIST($who) } ha luchado y acertado { $count } golpe.
               *[other] { LIST($who) } ha luchado y acertado { $count } golpes.
            }
       *[other]
            { $count ->
                [0] { LIST($who) } han luchado, en vano.
                [one] { LIST($who) } han luchado y acertado { $count } golpe.
               *[other] { LIST($who) } han luchado y acertado { $count } golpes.
            }
    }
recap-sentence-struck =
    { COUNT($who) ->
        [one] { LIST($who) } ha pagado caro el encuentro.
       *[other] { LIST($who) } han pagado caro el encuentro.
    }
recap-sentence-ritual = Se oyeron cánticos: { $what } ha concluido.
recap-sentence-gone =
    { $reversed ->
        [true] Hubo calma por un tiempo.
       *[false] No se ha visto nada desde entonces.
    }
recap-sentence-event =
    { $count ->
        [one] Las autoridades no logran explicar { $count } suceso extraño.
       *[other] Las autoridades no logran explicar { $count } sucesos extraños.
    }
recap-sentence-saved =
    { COUNT($who) ->
        [one] { LIST($who) } ha escapado por poco.
       *[other] { LIST($who) } han escapado por poco.
    }
recap-sentence-caught =
    { COUNT($who) ->
        [one] { LIST($who) } ha sufrido lo peor.
       *[other] { LIST($who) } han sufrido lo peor.
    }
recap-sentence-corrupt =
    { COUNT($who) ->
        [one] { LIST($who) } ha cambiado, dicen sus amistades.
       *[other] { LIST($who) } han cambiado, dicen sus amistades.
    }
recap-sentence-afflict = El médico no hace comentarios.
recap-sentence-sacrifice = { $subject } lo dio todo para que { $what } siguiera adelante.
recap-sentence-character = El pueblo recibe a { LIST($who) }.
recap-sentence-thing = Novedades en estas páginas: { LIST($who) }.
recap-sentence-harm = Pronta recuperación a { LIST($who) }.
recap-sentence-handOff =
    { COUNT($who) ->
        [one] { LIST($who) } ha hecho correr rumores.
       *[other] { LIST($who) } han hecho correr rumores.
    }
recap-sentence-levelUp = Felicidades a { LIST($who) } por el nivel { $what }.
recap-sentence-xp = El grupo ha ganado { $count } PX.
recap-sentence-disclose = Nos ha llegado una página del libro.
recap-sentence-brief = También dan que hablar: { LIST($who) }.
recap-sentence-asTold = { $what }
recap-headline-sacrifice = { $subject } lo da todo
recap-headline-dead = Luto por { $subject }
recap-headline-mad = { $subject } pierde la razón
recap-headline-gone = { $subject }: ¿se acabó?
recap-headline-creature-1 = Cierren las puertas: { $subject }
recap-headline-creature-2 = { "" }
recap-headline-afflict = ¿Qué pasa con { LIST($who) }?
recap-headline-event-1 = «No hay motivo de alarma»
recap-headline-event-2 = Nadie vio nada
recap-headline-teach = { $subject }: un secreto sale a la luz
recap-headline-quarrel = Duras palabras con { $subject }
recap-headline-corrupt = Temor por { LIST($who) }
recap-headline-give-1 = { $subject }: crece la inquietud
recap-headline-give-2 = ¿Qué pasa con { $subject }?
recap-headline-give-3 = { "" }
recap-headline-goodScene = { $subject }: una amistad

## The Gazette’s final edition

finale-title = Última edición
finale-unsealWhy = Todos leerán el libro entero: cosas, notas, criaturas, rituales y PX retenidos. Verás la página antes.
finale-truth = En qué acabaron los escalofríos
finale-incidents =
    { $count ->
        [one] { $count } suceso extraño
       *[other] { $count } sucesos extraños
    }
finale-gave =
    { $count ->
        [one] { $who } dio { $count } escalofrío
       *[other] { $who } dio { $count } escalofríos
    }
finale-gift =
    { $count ->
        [one] { $thing }: { $count } escalofrío.
       *[other] { $thing }: { $count } escalofríos.
    }
finale-became = Eso trajo { LIST($made) }.
finale-spent = El DJ gastó de ahí.
finale-waits = Eso sigue ahí, esperando.
finale-theRest = El resto: { LIST($things) }.
finale-lair = Era una guarida o un lugar señalado.
finale-duty = Se había agitado, y el DJ aún debía gastar { $count } de ahí.
finale-creature =
    { $dice ->
        [one] { $dice } dado. Salud: { $health }.
       *[other] { $dice } dados. Salud: { $health }.
    }
finale-eventFiles = Sucesos
finale-event =
    { $dice ->
        [one] { $name }: { $dice } dado.
       *[other] { $name }: { $dice } dados.
    }
finale-leftOver = Lo que quedó
finale-heldXp = El DJ retenía { $xp } PX.
finale-pool =
    { $count ->
        [one] Al DJ le quedaba por colocar: { $count } escalofrío.
       *[other] Al DJ le quedaba por colocar: { $count } escalofríos.
    }

## The web of the town

graph-title = La red del pueblo
graph-empty = Da un escalofrío o juega una buena escena, y aparecerá el primer hilo.
graph-xp = PX
graph-style-uncanny = Escalofríos
graph-style-care = Lazos
graph-style-blows = Golpes
graph-style-secret = Origen
graph-kind-person = Persona
graph-kind-place = Lugar
graph-kind-item = Objeto
graph-kind-creature = Criatura
graph-hidden = sin revelar
graph-lair = guarida
graph-mark-creepier = más inquietante
graph-mark-inDanger = en peligro
graph-holds =
    { $count ->
        [1] guarda { $count } escalofrío, gastó { $spent }
       *[other] guarda { $count } escalofríos, gastó { $spent }
    }
graph-really = en realidad { $alias }
graph-edge-give =
    { $points ->
        [one] { $from } dio { $points } escalofrío { A($to) }.
       *[other] { $from } dio { $points } escalofríos { A($to) }.
    }
graph-edge-confide =
    { $points ->
        [one] { $from } confió { $points } escalofrío { A($to) }.
       *[other] { $from } confió { $points } escalofríos { A($to) }.
    }
graph-edge-goodScene =
    { $points ->
        [one] { $from } creó { $points } lazo con { $to }.
       *[other] { $from } creó { $points } lazos con { $to }.
    }
graph-edge-heal =
    { $points ->
        [one] { $from } gastó { $points } lazo con { $to } para sanar.
       *[other] { $from } gastó { $points } lazos con { $to } para sanar.
    }
graph-edge-quarrel =
    { $points ->
        [one] { $from } rompió { $points } lazo con { $to }.
       *[other] { $from } rompió { $points } lazos con { $to }.
    }
graph-edge-grieve = { $from } sufrió { $points } de conmoción por { $to }.
graph-edge-attack = { $from } sacó { $points } de daño contra { $to }.
graph-edge-struck = { $from } infligió { $points } { A($to) }.
graph-edge-place =
    { $points ->
        [one] Pusiste { $points } escalofrío aquí.
       *[other] Pusiste { $points } escalofríos aquí.
    }
graph-edge-stir =
    { $points ->
        [one] Interactuar añadió { $points } escalofrío.
       *[other] Interactuar añadió { $points } escalofríos.
    }
graph-edge-spawn =
    { $points ->
        [one] { $from } engendró { A($to) }, por { $points } escalofrío.
       *[other] { $from } engendró { A($to) }, por { $points } escalofríos.
    }

## Playtest figures

stats-penalties = Personajes con penalización al empezar: { $started } de { $characters }. Tiradas a −4: { $penalised } de { $rolls }.
stats-pace = Sesiones por nivel, a este ritmo: { NUMBER($sessions) }.
stats-odds-test = Pruebas superadas
stats-odds-save = Salvaciones superadas
stats-odds-attack = Ataques acertados
stats-odds-free = Éxitos sin penalización
stats-odds-penalised = Éxitos a −4
stats-odds-interact = Un 1 al interactuar
stats-creep-dice = De los dados
stats-creep-unsettle = Del DJ
stats-creep-handOff = Pasados a amigos
stats-creep-give = Dados a cosas
stats-creep-confide = Confiados
stats-corruption-hp = A 0 PV
stats-corruption-sp = A 0 PE
stats-corruption-ritual = Por rituales
stats-corruption-mutation = Mutaciones
stats-corruption-delusion = Delirios
stats-xp-sighting = Avistar
stats-xp-investigating = Investigar
stats-xp-studying = Estudiar
stats-xp-surviving = Sobrevivir
stats-xp-ritual = Rituales
stats-xp-other = Otros, o retenidos
stats-bySession-rolls = Tiradas
stats-bySession-give = Escalofríos
stats-bySession-harm = Daño
stats-bySession-xp = PX
stats-sealed-place = Escalofríos colocados
stats-sealed-stir = Ganados con un 1
stats-sealed-spend = Gastados en sucesos
stats-sealed-spawn = Gastados en criaturas
stats-sealed-held = PX retenidos

## Printed pages

print-over =
    { $byMaximum ->
        [true]
            { $track ->
                [hp] si escalofríos > PV máx.
               *[sp] si escalofríos > PE máx.
            }
       *[false]
            { $track ->
                [hp] si escalofríos > PV
               *[sp] si escalofríos > PE
            }
    }
print-corrupts = Una a 0 PV o 0 PE. Por encima de los PV máx.: una mutación. Por encima de los PE máx.: un delirio.
print-level = Nivel
print-test = Prueba
print-creatures = Criaturas
print-deals =
    { $track ->
        [hp] Un golpe quita 1d6 PV.
       *[sp] Un golpe quita 1d6 PE.
    }
print-needs = Tira un d20: { $target } o más es un éxito.
print-ruling-characters = Tu tirada es también tu máximo.
print-ruling-events = Cada escalofrío más añade un dado. La salvación es una prueba física contra el daño, mental contra la conmoción.
print-ruling-fighting = Un ataque es una prueba física, de d4, o d6 con un arma.
print-ruling-levels = El máximo también sube.
print-ruling-mornings = Nunca por encima del máximo.
print-ruling-ties = Un lazo cura un punto.
print-ruling-casting = Se paga al final. Se rompe si cada oficiante está a 0 PV o 0 PE.
print-otherwise-penaltyByMaximum = Compara con los PV y PE actuales.
print-otherwise-xpForPointsRolled = Solo cuentan los puntos perdidos de verdad.
print-otherwise-saveHalves = Un éxito lo evita todo.
print-otherwise-afflictionWhenCrossing = Cada punto por encima cuenta.
print-otherwise-poolCarriesOver = Lo que sobra se pierde.
