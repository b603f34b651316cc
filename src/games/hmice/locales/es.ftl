### HMice in Spanish. The comments for translators are in en.ftl.

## Stats and skills

stat-agility = Agilidad
stat-brawn = Fuerza
stat-cleverness = Astucia
stat-perception = Percepción
stat-magic = Magia

skill-acrobatics = Acrobacias
skill-stealth = Sigilo
skill-tinkering = Maña
skill-climbing = Escalada
skill-hauling = Acarreo
skill-swimming = Natación
skill-healing = Curación
skill-learning = Erudición
skill-persuasion = Persuasión
skill-foraging = Recolección
skill-lookout = Vigilancia
skill-tracking = Rastreo
skill-compel = Influjo
skill-reshape = Moldeo
skill-tug = Tirón
skill-spark = Chispa
skill-scry = Videncia
skill-whisper = Susurro
skill-disguise = Disfraz

## Words that many screens use

figure-hp = PV
figure-fatigue = Fatiga
figure-focus = Enfoque
figure-hero = Héroe

points-hero =
    { $points ->
        [one] { $points } punto de héroe
       *[other] { $points } puntos de héroe
    }
points-skillPoints =
    { $points ->
        [one] { $points } punto de habilidad
       *[other] { $points } puntos de habilidad
    }
points-powerPoints =
    { $points ->
        [one] { $points } punto de poder
       *[other] { $points } puntos de poder
    }

percent = { $percent } %

side-foe = Enemigo
side-friend = Aliado
side-cover = Cobertura
side-load = Carga

style-melee = Melé
style-missile = Disparo
style-thrown = Arrojadiza
style-dodge = Esquiva

effort-effortless = Sin esfuerzo
effort-normal = Normal
effort-draining = Fatigoso
effort-veryDraining = Agotador

size-small = Pequeño
size-large = Grande

result-failure = Fallo
result-partial = Parcial
result-success = Éxito
result-overwhelming = Aplastante
result-double = Doble
result-triple = Triple

fate-up = En pie
fate-out = Sin sentido
fate-dying = Agonizando
fate-dead = Sin vida

familiarity-region = Región
familiarity-weapon = Arma
familiarity-creature = Criatura

tab-tale = Cuento
tab-lore = Saber
tab-prep = Planes

something = Algo

unarmed = Uñas y dientes
either = { $one } o { $other }
partialMeans = Funciona, con un precio que pone el DJ.

## How a roll came out

outcome =
    { $outcome ->
        [failure] fallo
        [partial] éxito parcial
       *[success]
            { $steps ->
               *[1] éxito
                [2] éxito aplastante
                [3] éxito aplastante doble
                [4] éxito aplastante triple
            }
        [tie] empate
        [defeat]
            { $steps ->
               *[1] derrota
                [2] derrota aplastante
                [3] derrota aplastante doble
                [4] derrota aplastante triple
            }
        [miss] fallo
        [hit]
            { $steps ->
               *[1] golpe
                [2] golpe aplastante
                [3] golpe aplastante doble
                [4] golpe aplastante triple
            }
        [dodged] golpe esquivado
        [taken]
            { $steps ->
               *[1] golpe recibido
                [2] golpe aplastante recibido
                [3] golpe aplastante doble recibido
                [4] golpe aplastante triple recibido
            }
    }

## The sheet

sheet-fatigueLeft = saldo { $points }
sheet-owes = debe { $points }
sheet-armour = Arm. { $level }
sheet-roll = Tirar { $what }, { SIGNED($bonus) }, { $percent } %
sheet-treat = Tratar el veneno de { $name }
sheet-treatBand = Tratar el veneno: { $name }
sheet-unspent = Puntos por gastar: { $points }
sheet-extras = Sumar a la próxima tirada
sheet-useFocus = Enfoque +1
sheet-against =
    { $bonus ->
        [0] contra { $difficulty }
       *[other] contra { $difficulty }, { SIGNED($bonus) }
    }
sheet-checks = Pruebas
sheet-scene = En escena
sheet-emptyScene = Cuando el DJ pregunte qué haces, toca un atributo o una habilidad para tirar.
sheet-turn-mice = Ronda { $round }: ratones
sheet-turn-foes = Ronda { $round }: enemigos
sheet-acted = Ya actuaste
sheet-endTurn = Acabar turno
sheet-waiting = Falta que tire el teléfono del DJ.
sheet-standing = { $standing } en pie
sheet-harm = Daño
sheet-focus = Enfoque
sheet-other = Tirada
sheet-cast = Magia
sheet-powers = Poderes
sheet-attack = Atacar

## What is due

due-label-brace = Debe tirar herida
due-label-choice = Debe elegir
due-label-damage = Debe tirar daño
due-label-venom = Prueba de veneno
due-label-dodge = Debe esquivar
due-label-oppose = Tirada enfrentada
due-label-check = Debe una prueba
due-label-rest = Debe curarse
due-label-catchUp = Poniéndose al día
due-roll =
    { $hasPercent ->
        [true] Tirar { $what } { SIGNED($bonus) } · { $percent } %
       *[false] Tirar { $what } { SIGNED($bonus) }
    }
due-pass = Pasar
due-check = El DJ pide { $what } contra { $against }
due-needs = Te falta la familiaridad «{ $name }».
due-opposed = { $name } sacó { $total } contra ti
due-attacked = { $name } te ataca con { $total }
due-otherWay = De otro modo
due-dodge =
    { $more ->
        [0] Te atacan: { $name }
       *[other] Te atacan: { $name } (y luego { $more } más)
    }
due-hit = Das en el blanco: { $name }
due-damage =
    { $brawn ->
        [0] Tirar { $dice }d6 de daño
       *[other] Tirar { $dice }d6{ SIGNED($brawn) } de daño
    }
due-twelve = 12 natural: { outcome }
due-overwhelming = Tu conjuro: { outcome }
due-choice-keep = Dejarlo así
due-choice-hero = Gastar un punto de héroe: { outcome }
due-choice-focus = Gastar el Enfoque: { outcome }
due-choice-drop = Recuperar lo pagado: { outcome }
due-injured = Una herida te deja con { NUMERAL($left) } PV
due-fate = { $fate } { $percent } %
due-brace = Tirar
due-noWorse = No empeora
due-noRoll = Que así sea
due-venom = El veneno avanza: { $failures } de 3 fallos
due-rest = Una noche de sueño
due-heal = Recuperar 1d6 PV

## A mouse’s condition

condition-out = Sin sentido
condition-dying = Agonizando
condition-dead = Sin vida
condition-wakesIn =
    { $minutes ->
        [one] Vuelves en ti en { $minutes } minuto.
       *[other] Vuelves en ti en { $minutes } minutos.
    }
condition-diesIn =
    { $minutes ->
        [one] Sin magia, mueres en { $minutes } minuto.
       *[other] Sin magia, mueres en { $minutes } minutos.
    }
condition-awake = Estás consciente y puedes actuar.
condition-untilTreated = Duermes hasta que te traten el veneno.
condition-revivable = Hasta la próxima noche, Resurrección puede traerte de vuelta.
condition-beyond = Ya es tarde para Resurrección.
condition-wake = Despertar (1 punto de héroe)
condition-bury = Dar sepultura
condition-clock = { $fate }: { $minutes } min
condition-poisoned = Veneno, { $failures } de 3
condition-captured = En cautiverio
condition-acted = Ya actuó

## Harm and healing

harm-title = Daño y curación
harm-armoured = Mi armadura detiene { $level }
harm-take = Sufrir daño
harm-lose = Sufrir { $points } de daño
harm-heal = Curarse
harm-gain = Recuperar { $points } PV

## Another roll, and its odds

roll-title = Otra tirada
roll-next = La próxima tirada
roll-stat = Atributo
roll-skill = Habilidad
roll-noSkill = Ninguna
roll-against = Dificultad
roll-bonus = Modificador
roll-odds = Probabilidades
roll-sum = 2d6 { $terms }, contra { $against }
roll-answering = Responden con { $stat }
roll-ways = { $ways }/36
roll-roll = Tirar
roll-done = Listo
roll-opposed = O tirar contra
roll-answeredWith = Responden con

term-armour = armadura
term-focus = Enfoque
term-cover = cobertura
term-subtlety = sutileza
term-bonus = circunstancias

## Attacking

attack-title = Atacar
attack-nobody = No hay enemigos en escena.
attack-friends = Atacar a un aliado
attack-with = Atacar { A($target) }: { $weapon }, { SIGNED($bonus) }

## Magic and powers

cast-title = Magia y poderes
cast-none = Este ratón no tiene Artes, hechicerías ni poderes. Se compran con puntos de poder, al dorso de la ficha.
cast-size = Tamaño
cast-effort = Esfuerzo
cast-subtlety = Penalización por sutileza
cast-hero = Puntos de héroe en vez de Fatiga
cast-target = Sobre quién
cast-nobody = Ningún enemigo
cast-art = Arte
cast-always = Siempre activo
cast-cost =
    { COUNT($costs) ->
        [0] Precio: ninguno.
       *[other] Precio: { LIST($costs) }.
    }
cast-use = Usar { $name }
cast-roll = Tirar { $name } contra { $against }

cost-fatigue = { $points } de Fatiga
cost-concentration = concentración total
cost-focus = tu Enfoque

## The back of the sheet

details-armour = Armadura
details-armoured = Detiene { $level } de daño y resta { $level } a las pruebas de Agilidad.
details-name = Nombre
details-gear = Equipo
details-notes = Notas
details-combat = Combate
details-change = Gastar puntos o cambiar equipo
details-toSpend = { $points } por gastar
details-weapons = Armas
details-familiarities = Familiaridades
details-magic = Magia y poderes
details-resources = Recursos
details-duty = Deber
details-report = Un informe que enviar
details-send = Enviar el informe
details-sentOn = Día { $day }
details-noReports = Aún no hay informes.
details-chronicle = Crónica

## Making a mouse

newCharacter-another = Crear un ratón

builder-title = ¿Quién eres?
builder-pregens = Elegir un ratón ya hecho
builder-taken = Ya en juego
builder-own = Crear el mío
builder-name = El nombre de tu ratón
builder-steps-stats = Atrib.
builder-steps-skills = Habil.
builder-steps-powers = Poderes
builder-steps-gear = Equipo
builder-step = Paso
builder-next = Sigue: { $step }
builder-finish = Terminar
builder-left-statPoints = atrib.
builder-left-skillPoints = habil.
builder-left-regionPoints = región
builder-left-powerPoints = poder
builder-overspent =
    { $points ->
        [one] { $name } ha gastado { $points } punto de más.
       *[other] { $name } ha gastado { $points } puntos de más.
    }
builder-pointsLeft = Quedan
builder-aboutStats-agility = Rapidez, pasos callados y filos
builder-aboutStats-brawn = Músculo y aguante
builder-aboutStats-cleverness = Ingenio, encanto y conocimientos
builder-aboutStats-perception = Sentidos agudos y buena puntería
builder-aboutStats-magic = Lanzar y resistir conjuros. Con 0 o menos, no lanzas ninguno
builder-skill = { $name } ({ $stat })
builder-skills = Habilidades
builder-ownSkill = Una habilidad tuya
builder-unadded = Falta añadir «{ $name }». Toca su tipo debajo, o bórralo.
builder-instead = Mejor un ratón ya hecho
builder-addAs = Añadir: { $kind }
builder-familiarities = Familiaridades
builder-aboutFamiliarities = Las regiones donde has vivido gastan primero sus 4 puntos. Lo demás cuesta puntos de habilidad.
builder-familiarity = Una región, arma o criatura
builder-arts = Artes
builder-priesthood = Sacerdocio
builder-armour = Armadura
builder-aboutArmour = Cada nivel detiene 1 de daño y resta 1 a las pruebas de Agilidad.
builder-weapons = Armas
builder-weapon = Un arma
builder-drop = Quitar { $name }

## The Tale tab

tale-title = El cuento
tale-party = Los ratones
tale-scenes = La historia hasta ahora
tale-search = Buscar en la historia
tale-noScenes = Cada escena aparece aquí cuando el DJ la empieza.
tale-notes = Lo que sabemos

## The GM’s screen

gm-dock-night = Noche
gm-dock-grant = Dar
gm-dock-creature = Criatura
gm-dock-scene = Escena
gm-dock-call = Prueba
gm-session = Sesión y asientos
gm-everyone = Todos
gm-due-unknown = El libro no tiene cifras para { $name }
gm-due-unknownWhy = Estas criaturas vienen del libro de un DJ anterior. Retíralas y saca las tuyas.
gm-due-dice = Tira por { $name }, contra { $mouse }
gm-due-venom = Tira por { $name }, contra el veneno
gm-due-roll = Anotar los dados
gm-due-dying = Agonizando: { LIST($names) }
gm-due-out = Sin sentido: { LIST($names) }
gm-due-minute = Pasa un minuto
gm-fight-start-mice = Lucha: ratones primero
gm-fight-start-foes = Lucha: enemigos primero
gm-fight-pass-mice = Turno enemigo
gm-fight-pass-foes = Van los ratones
gm-fight-end = Acabar la lucha
gm-fight-waitingFor = Por actuar: { LIST($names) }
gm-fight-allActed = Ya actuaron todos.
gm-fight-attack = Atacar
gm-fight-attackAll = { $name }: atacar a los ratones
gm-fight-attackBand = { $name }: atacar a { $foe }
gm-band-figures =
    { $damage ->
        [0] Ataque { SIGNED($attack) } · Esquiva { SIGNED($dodge) } · daño d6
       *[other] Ataque { SIGNED($attack) } · Esquiva { SIGNED($dodge) } · daño d6{ SIGNED($damage) }
    }
gm-band-health = N.º { $nth }: { $hp } PV
gm-band-left = { $standing } en pie · PV { $health }
gm-band-attackers = Cuántos atacan a un ratón
gm-band-onMice = Atacar
gm-band-allMice = A todos por igual
gm-band-onBands = O atacar, con tirada automática
gm-band-harm = Quitar PV al primero en pie, sin contar la armadura
gm-band-lose = Quitar { $points } PV
gm-band-sendOff = Retirar de la escena
gm-bringOn-title = Sacar una criatura
gm-bringOn-count = Cuántas
gm-bringOn-none = Aún no hay criaturas en tu libro.
gm-bringOn-stock = Añadir las de la aventura de Halloween
gm-bringOn-cast = A escena: { $band }
gm-scene-why = Quien lleve veneno en la sangre repite la prueba.
gm-scene-first = Conecta los teléfonos de los jugadores, deja que cada cual elija un ratón y empieza.
gm-scene-none = No hay escena en curso. Toca Escena para nombrar una, o Criatura para sacar un enemigo.
gm-scene-stillHere = Aún en escena: { LIST($names) }
gm-scene-stay = Se quedan
gm-scene-leave = Dejarlos atrás
gm-call-title = Pedir una prueba
gm-call-who = A quién
gm-call-against = Dificultad
gm-call-needs = Exigir familiaridad (opcional)
gm-call-asked = { $what } contra { $against }
gm-call-waiting = por tirar
gm-call-passed = no tiró
gm-call-stats = Un atributo
gm-call-skills = O una habilidad
gm-call-either = Una de dos: cada ratón tira la mejor
gm-call-partial = Parcial: funciona, pero cuesta tiempo, ruido o algo que llevan. Di qué.
gm-grant-title = Dar puntos
gm-grant-what = Cuáles
gm-grant-pools-hero = Héroe
gm-grant-pools-skillPoints = Habilidad
gm-grant-pools-powerPoints = Poder
gm-grant-to = { $points } para { $name }
gm-conditions-title = Veneno, captura y clemencia
gm-conditions-poisoned = Veneno
gm-conditions-captured = En cautiverio
gm-conditions-recover = Reanimar

## The haul

haul-progress =
    { $knocks ->
        [0] Tramo { $nth } de { $stretches }
        [one] Tramo { $nth } de { $stretches } · { $knocks } golpe
       *[other] Tramo { $nth } de { $stretches } · { $knocks } golpes
    }
haul-stretches =
    { $stretches ->
        [one] { $stretches } tramo
       *[other] { $stretches } tramos
    }
haul-toGo =
    { $stretches ->
        [one] tramo por delante
       *[other] tramos por delante
    }
haul-how = Pide una prueba a todos para este tramo.
haul-on-well = Avanzar: todo va bien
haul-on-costly = Avanzar, con un precio
haul-on-knock = Avanzar: la carga se lleva un golpe
haul-arrives-whole = La carga llega entera.
haul-arrives-battered = La carga llega magullada.
haul-arrives-broken = La carga llega en pedazos.
event-haul = Los ratones agarraron las cuerdas: { $name }.
event-stretch =
    { $went ->
        [well] { $name }: un tramo sin tropiezos.
        [costly] { $name }: un tramo ganado, con un precio.
       *[knock] { $name }: un mal tramo, y un buen golpe.
    }

## Lore

lore-kind-sorcery-all = Hechicerías
lore-kind-sorcery-add = Escribir una hechicería
lore-kind-power-all = Poderes
lore-kind-power-add = Escribir un poder
lore-kind-priesthood-all = Sacerdocios
lore-kind-priesthood-add = Describir un sacerdocio
lore-kind-creature-all = Criaturas
lore-kind-creature-add = Describir una criatura
lore-kind-place-all = Lugares
lore-kind-place-add = Describir un lugar
lore-editMap = Editar el mapa
lore-kind-rite-all = Pactos y ritos
lore-kind-rite-add = Escribir un pacto o un rito
lore-search = Buscar en el saber
lore-open = Abrir
lore-openNamed = Abrir { $name }
lore-sorcery =
    { $high ->
        [true] Alta Hechicería de { $art }
       *[false] Baja Hechicería de { $art }
    }
lore-price =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
lore-needsFocus = requiere Enfoque
lore-figures =
    { $armour ->
        [0]
            { $venom ->
                [true] { $hp } PV, veneno
               *[false] { $hp } PV
            }
       *[other]
            { $venom ->
                [true] { $hp } PV, armadura { $armour }, veneno
               *[false] { $hp } PV, armadura { $armour }
            }
    }
lore-revealed = Revelado
lore-editedSince = La mesa tiene el texto anterior

## The lore editor

editor-name = Nombre
editor-text = Qué es
editor-told = Lo que se cuenta a los jugadores
editor-notes = Notas solo para ti
editor-art = Arte
editor-high = Es Alta Hechicería: requiere su Arte y cuesta 2 de Fatiga
editor-price = Precio en puntos de poder
editor-effort = Esfuerzo
editor-stat = Se tira con
editor-harms = Un éxito hace daño a un enemigo
editor-needsFocus = Se activa con Enfoque
editor-resources = Qué ofrece
editor-duty = Qué exige
editor-side = Bando
editor-style = Cómo lucha
editor-hp = PV
editor-armour = Armadura
editor-venom = Sus golpes llevan veneno
editor-poisoned = Entra con veneno en la sangre
editor-stretches = Tramos del camino
editor-save = Guardar
editor-add = Añadir
editor-rename = Cambiar el nombre
editor-strike = Tachar
editor-exampleCheck = Rastreo contra 9
editor-reveal = Revelar a la mesa
editor-retell = Dar este texto a la mesa

## Lore files

loreFile-title = De mesa en mesa
loreFile-save = Guardar el saber en un archivo
loreFile-name = { $table } saber.json
loreFile-open = Importar un archivo de saber
loreFile-forEveryone = Toda la mesa leerá esto
loreFile-preview = En el archivo
loreFile-add =
    { $count ->
        [one] Añadir { $count } entrada
       *[other] Añadir { $count } entradas
    }
loreFile-added =
    { $count ->
        [one] { $count } entrada añadida al saber.
       *[other] { $count } entradas añadidas al saber.
    }
loreFile-known = Se omiten, porque esta mesa ya las tiene con ese nombre
loreFile-sealed = Se omiten, porque el DJ los trae desde Planes
loreFile-untitled = El archivo de saber
loreFile-nothingNew = No hay nada nuevo que añadir.
loreFile-problem-tooLarge = Ese archivo pasa de 16 MB: demasiado para ser saber.
loreFile-problem-notText = Ese archivo no es texto UTF-8. Guárdalo como UTF-8, o de nuevo desde Porchlight.
loreFile-problem-notJson = Ese archivo no es JSON completo y válido. Puede estar cortado, o llevar un comentario, una coma de más u otro texto.
loreFile-problem-notLore = Es JSON, pero no un archivo de saber de HMice.
loreFile-problem-newer = Ese saber viene de un Porchlight más reciente. Actualiza este para abrirlo.
loreFile-problem-empty = Ese archivo no contiene ningún saber.
loreFile-problem-tooMany = Un archivo de saber admite como máximo 1000 entradas.
loreFile-longEntry =
    { $hasName ->
        [true] Entrada { $nth } ({ $name }): el campo «{ $field }» es demasiado largo, el límite es { NUMBER($most) }. No se añadió nada.
       *[false] Entrada { $nth }: el campo «{ $field }» es demasiado largo, el límite es { NUMBER($most) }. No se añadió nada.
    }
loreFile-badEntry =
    { $hasName ->
        [true] Entrada { $nth } ({ $name }): el campo «{ $field }» falta o está mal. No se añadió nada.
       *[false] Entrada { $nth }: el campo «{ $field }» falta o está mal. No se añadió nada.
    }

## Suggested names and details

suggest-creature-name = [Cardo|Canela|Guijarro|Ortiga|Pepita|Malva], [el sapo|la comadreja|la urraca|el escarabajo|el topo|el tritón]
suggest-creature-detail = [Al atardecer|Con luna llena|Con la primera helada|Cuando canta el búho|Los días de fiesta], [vende adivinanzas|lleva un dedal por corona|hace lo que sea por mermelada|busca un botón perdido|canta a los caracoles].
suggest-scene-name = [La tetera|La bota|El tronco|El molino|El mercado] [bajo el musgo|de las hadas|de oro|que duerme|al revés]
suggest-scene-detail = [Al atardecer|Con luna llena|Con la primera helada|Cuando canta el búho|Los días de fiesta], [las luciérnagas señalan el camino|se abre una puertita|huele a pan caliente|los hongos cuchichean|una hoja hace de barca].

## House rules

houseRule-bestFamiliarity = Solo la mejor familiaridad suma a una tirada
houseRule-focusRaises = El Enfoque puede mejorar un 12 natural, en vez de un punto de héroe
houseRule-higherStat = El combate usa el mayor atributo de cada par, no ambos
houseRule-armourInCombat = La armadura también estorba en las tiradas de combate con Agilidad
houseRule-olderFatigue = Un conjuro grande siempre cuesta 1 de Fatiga, salvo con un 12 natural
houseRule-olderPrice = Una Alta Hechicería cuesta al menos 2 puntos
houseRule-skillPoints = Puntos de habilidad iniciales
houseRule-powerPoints = Puntos de poder iniciales
houseRule-baseHp = PV iniciales, sin contar la Fuerza

## Real dice

die-two-1 = El primero de dos dados
die-two-2 = El segundo de dos dados
die-contest-1 = El primer dado de la criatura
die-contest-2 = El segundo dado de la criatura
die-bandResist-1 = El primer dado de la criatura
die-bandResist-2 = El segundo dado de la criatura
die-damage-1 = Daño
die-wound-1 = El daño de la criatura
die-brace-1 = Por la herida
die-rest-1 = PV recuperados
die-skirmish-1 = Por las criaturas

## Why something was refused

refusal-noName = Falta un nombre, o unas palabras.
refusal-statRange = Un atributo va de −1 a 4.
refusal-noStatPoints = Los cinco atributos suman 7. Baja otro primero.
refusal-statPointsLeft = Los cinco atributos deben sumar 7. Gasta el resto primero.
refusal-rankRange = Una habilidad va de −1 a 4, y una familiaridad de 1 a 4.
refusal-noSkillPoints = No quedan puntos de habilidad para eso.
refusal-noPowerPoints = No quedan suficientes puntos de poder para eso.
refusal-armourRange = La armadura va de 0 a 4.
refusal-namedTwice = Ese nombre ya está en uso.
refusal-changedMeanwhile = Este ratón cambió mientras tanto en otro teléfono. Cierra y vuelve a empezar.
refusal-needsMagic = Las Artes y las hechicerías requieren al menos 1 en Magia.
refusal-needsArt = Una Alta Hechicería, o la habilidad en un Arte, requiere ese Arte.
refusal-notKnown = Este ratón no tiene eso.
refusal-notFamiliar = Esa prueba requiere una familiaridad que este ratón no tiene.
refusal-outCold = Un ratón sin sentido no puede hacer nada.
refusal-dead = Ese ratón está muerto.
refusal-asleep = El veneno los tiene dormidos hasta que alguien los trate.
refusal-hauling = Esta escena ya tiene su carga. Empieza otra escena para la siguiente.
refusal-captured = Un ratón cautivo no tiene armas.
refusal-noFocus = Eso requiere Enfoque. Usa antes una acción para enfocarte.
refusal-focused = Un ratón solo tiene un Enfoque a la vez.
refusal-noHeroPoint = No hay puntos de héroe que gastar.
refusal-tooTired = No queda suficiente Fatiga. Un punto de héroe puede sustituir 1.
refusal-noSuchTarget = Ese objetivo no está aquí, o no está en pie.
refusal-beyondRevival = Resurrección requiere a alguien que agonice o haya muerto desde la última noche.
refusal-notPoisoned = No tiene veneno en la sangre.
refusal-nobodyDown = Nadie está sin sentido ni agonizando, así que no corre ningún reloj.
refusal-injuryWaits = Tira primero por la herida. Después podrá cambiar la Fuerza.
refusal-someoneDying = Un ratón agoniza, o aún debe tirar por su vida. Sálvalo, o deja pasar los minutos, antes de la noche.
refusal-inAFight = Nadie duerme en plena lucha. Acábala primero.
refusal-nobodyPresent = No hay ningún ratón presente y en pie.
refusal-noSuchLore = Eso ya no figura en el saber.
refusal-loreInUse = Un ratón lo tiene. Quítalo antes de su ficha.
refusal-noPriesthood = Solo quien ejerce un sacerdocio envía informes.

## The history

event-mouse = { $who } se unió al cuento.
event-rebuild = { $who } cambió de habilidades, poderes o equipo.
event-grant =
    { COUNT($to) ->
        [1]
            { $pool ->
               *[hero] { LIST($to) } ganó { points-hero }.
                [skillPoints] { LIST($to) } ganó { points-skillPoints }.
                [powerPoints] { LIST($to) } ganó { points-powerPoints }.
            }
       *[other]
            { $pool ->
               *[hero] { LIST($to) } ganaron { points-hero }.
                [skillPoints] { LIST($to) } ganaron { points-skillPoints }.
                [powerPoints] { LIST($to) } ganaron { points-powerPoints }.
            }
    }
event-check = { $who } tiró: { outcome } contra { $against } ({ $sum }).
event-call =
    { $hasFamiliarity ->
        [true] El DJ pidió { A(LIST($to)) } una prueba de { $what } contra { $against } (familiaridad: { $familiarity }).
       *[false] El DJ pidió { A(LIST($to)) } una prueba de { $what } contra { $against }.
    }
event-pass = { $who } no tiró.
event-choose =
    { $choice ->
       *[keep] { $who } mantuvo la tirada: { outcome }.
        [hero] { $who } gastó un punto de héroe: { outcome }.
        [focus] { $who } gastó su Enfoque: { outcome }.
        [drop] { $who } bajó un grado para guardar fuerzas: { outcome }.
    }
event-focus = { $who } se tomó un momento para enfocarse.
event-challenge = { $who } tiró contra { $target }: { $sum }.
event-attack =
    { $hasWeapon ->
        [true] { $who } atacó { A($target) } ({ $weapon }): { $sum }.
       *[false] { $who } atacó { A($target) }: { $sum }.
    }
event-dodge = { $who } intentó esquivar { A($target) }: { $sum }.
event-oppose = { $who } contra { $target }: { outcome } ({ $sum }).
event-contest = { $who } contra { $target }: { outcome }.
event-damage = { $who } hizo { $points } de daño { A($target) }, menos la armadura.
event-blow =
    { $fell ->
        [true]
            { $standing ->
                [0] { $who } derribó a su rival. { $band }: nadie en pie.
               *[other] { $who } derribó a su rival. { $band }: { $standing } en pie.
            }
       *[false]
            { $standing ->
                [0] { $who } acertó el golpe. { $band }: nadie en pie.
               *[other] { $who } acertó el golpe. { $band }: { $standing } en pie.
            }
    }
event-wound =
    { $points ->
        [0] { $who } aguantó un golpe sin daño ({ $band }).
       *[other]
            { $venom ->
                [true] { $who } sufrió { $points } de daño y veneno ({ $band }).
               *[false] { $who } sufrió { $points } de daño ({ $band }).
            }
    }
event-hurt = { $who } sufrió { $points } de daño.
event-mend = { $who } recuperó { $points } PV.
event-brace =
    { $stillOut ->
        [true] Con { NUMERAL($left) } PV, { $who } sigue sin sentido.
       *[false]
            { $fate ->
                [up] Con { NUMERAL($left) } PV, { $who } sigue en pie.
                [out] Con { NUMERAL($left) } PV, { $who } se desmaya.
                [dying] Con { NUMERAL($left) } PV, { $who } agoniza.
               *[dead] Con { NUMERAL($left) } PV, { $who } muere.
            }
    }
event-wake = { $who } gastó un punto de héroe y despertó.
event-minute = Pasó un minuto.
event-minute-woke = { $who } volvió en sí.
event-minute-died = { $who } murió.
event-recover = Reanimaron { A($who) }.
event-capture =
    { $on ->
        [true] { $who } está en cautiverio.
       *[false] { $who } está libre.
    }
event-bury = { $who } descansa en paz.
event-poison =
    { $on ->
        [true] { $who } tiene veneno en la sangre.
       *[false] { $who } ya no tiene veneno en la sangre.
    }
event-resist = { $who } luchó contra el veneno: { outcome } contra { $against } ({ $sum }).
event-treat = { $who } trató el veneno { DE($target) }: { outcome } contra { $against } ({ $sum }).
event-poisonBand =
    { $on ->
        [true] Con veneno en la sangre: { $band }.
       *[false] Ya sin veneno: { $band }.
    }
event-bandResist =
    { $outcome ->
        [held] { $band }: el veneno no avanza, por ahora.
        [out] { $band }: sin sentido, hasta que se trate el veneno.
       *[spreads] { $band }: el veneno avanza, { $failures } de 3.
    }
spellUsed =
    { $large ->
        [true]
            { $hasTarget ->
                [true] { $who } usó { $what } a lo grande sobre { $target }
               *[false] { $who } usó { $what } a lo grande
            }
       *[false]
            { $hasTarget ->
                [true] { $who } usó { $what } sobre { $target }
               *[false] { $who } usó { $what }
            }
    }
event-cast =
    { COUNT($costs) ->
        [0] { spellUsed }: { outcome } contra { $against } ({ $sum }).
       *[other] { spellUsed }, a cambio de { LIST($costs) }: { outcome } contra { $against } ({ $sum }).
    }
event-work =
    { COUNT($costs) ->
        [0] { spellUsed }.
       *[other] { spellUsed }, a cambio de { LIST($costs) }.
    }
event-turn =
    { $side ->
        [none] Acabó la lucha.
        [mice] Ronda { $round }: ratones.
       *[foes] Ronda { $round }: enemigos.
    }
event-acted = { $who } ya actuó.
event-band = A escena: { $band }.
event-standing =
    { $standing ->
        [0] { $band }: nadie en pie.
       *[other] { $band }: { $standing } en pie.
    }
event-sendOff = Fuera de escena: { $band }.
event-onslaught = { $band }: ataque contra { LIST($targets) }.
event-skirmish =
    { $standing ->
        [0] { $band } al ataque. { $target }: nadie en pie.
       *[other] { $band } al ataque. { $target }: { $standing } en pie.
    }
event-night = Pasó una noche. Día { $day }.
event-rest = Una noche de sueño devolvió { $points } PV { A($who) }.
event-scene = Escena: { $name }
event-lore =
    { $struck ->
        [true] Se tachó: { $name }.
       *[false] Se anotó: { $name }.
    }
event-rite = Un rito salió a la luz: { $name }.
event-report = { $who } envió un informe.
event-foeRoll = Tirada { DE($band) }: { $sum }.
event-foeHurt = { $band }: { $points } PV menos.

## The names of numbers in the history

account-of = { $name }: { $what }
account-maximum = { $what } (máximo)
account-nth = { $name }, n.º { $nth }
account-hp = PV
account-fatigue = reserva de Fatiga
account-focus = Enfoque
account-hero = puntos de héroe
account-skillPoints = puntos de habilidad recibidos
account-powerPoints = puntos de poder recibidos

## The chronicle

recap-masthead = Crónica: { $table }
recap-empty = La página está en blanco. Empieza una escena, atrévete a algo, y quedará escrito aquí.
recap-quiet = En el camino
recap-margin = Al margen
recap-sentence-mouse =
    { COUNT($who) ->
        [1] { LIST($who) } entró en la compañía.
       *[other] { LIST($who) } entraron en la compañía.
    }
recap-sentence-foes = Entonces llegó el peligro: { LIST($who) }.
recap-sentence-friends = Llegó ayuda: { LIST($who) }.
recap-sentence-passed =
    { COUNT($who) ->
        [1] { LIST($who) } superó la prueba.
       *[other] { LIST($who) } superaron la prueba.
    }
recap-sentence-failed = La suerte dio la espalda a { LIST($who) }.
recap-sentence-great =
    { COUNT($who) ->
        [1]
            { $hasWhat ->
                [true] { LIST($who) } logró una hazaña ({ $what }) que aún se canta.
               *[false] { LIST($who) } logró una hazaña que aún se canta.
            }
       *[other]
            { $hasWhat ->
                [true] { LIST($who) } lograron una hazaña ({ $what }) que aún se canta.
               *[false] { LIST($who) } lograron una hazaña que aún se canta.
            }
    }
recap-sentence-cast =
    { COUNT($who) ->
        [1] { LIST($who) } usó { $what }.
       *[other] { LIST($who) } usaron { $what }.
    }
recap-sentence-fizzled =
    { COUNT($who) ->
        [1] { LIST($who) } usó { $what }, en vano.
       *[other] { LIST($who) } usaron { $what }, en vano.
    }
recap-sentence-fight = Hubo que luchar.
recap-sentence-mighty =
    { COUNT($who) ->
        [1] { LIST($who) } golpeó como el rayo.
       *[other] { LIST($who) } golpearon como el rayo.
    }
recap-sentence-felled =
    { COUNT($who) ->
        [1]
            { $count ->
                [0] { LIST($who) } atacó al enemigo ({ $what }).
                [one] { LIST($who) } atacó al enemigo ({ $what }), con { $count } baja enemiga.
               *[other] { LIST($who) } atacó al enemigo ({ $what }), con { $count } bajas enemigas.
            }
       *[other]
            { $count ->
                [0] { LIST($who) } atacaron al enemigo ({ $what }).
                [one] { LIST($who) } atacaron al enemigo ({ $what }), con { $count } baja enemiga.
               *[other] { LIST($who) } atacaron al enemigo ({ $what }), con { $count } bajas enemigas.
            }
    }
recap-sentence-hurt =
    { COUNT($who) ->
        [1] { LIST($who) } sangró aquel día.
       *[other] { LIST($who) } sangraron aquel día.
    }
recap-sentence-venom = El veneno alcanzó a { LIST($who) }.
recap-sentence-out =
    { COUNT($who) ->
        [1] { LIST($who) } quedó sin sentido.
       *[other] { LIST($who) } quedaron sin sentido.
    }
recap-sentence-woke =
    { COUNT($who) ->
        [1] { LIST($who) } recobró el sentido.
       *[other] { LIST($who) } recobraron el sentido.
    }
recap-sentence-dying = La muerte rondaba a { LIST($who) }.
recap-sentence-dead = Aquí la muerte se llevó a { LIST($who) }.
recap-sentence-revived =
    { COUNT($who) ->
        [1] Pero { LIST($who) } respiró de nuevo.
       *[other] Pero { LIST($who) } respiraron de nuevo.
    }
recap-sentence-captured = El enemigo se llevó a { LIST($who) }.
recap-sentence-freed =
    { COUNT($who) ->
        [1] { LIST($who) } recobró la libertad.
       *[other] { LIST($who) } recobraron la libertad.
    }
recap-sentence-peace =
    { $count ->
        [one] Tras { $count } ronda, todo acabó.
       *[other] Tras { $count } rondas, todo acabó.
    }
recap-sentence-night = Cayó la noche, y la compañía durmió.
recap-headline-dead = La caída de { LIST($who) }
recap-headline-revived = El regreso de { LIST($who) }
recap-headline-captured = La captura de { LIST($who) }
recap-headline-felled = { $what }: la lucha
recap-headline-great = La hazaña de { LIST($who) }
recap-finale = Las últimas páginas
recap-unsealWhy = Todos leerán las partes del libro que actives. No se puede deshacer.
recap-untold = Lo que los ratones nunca supieron
recap-played = Tras las escenas jugadas
recap-sealed-scene = Escenas sin jugar
recap-sealed-place = Lugares
recap-sealed-creature = Criaturas
recap-sealed-rite = Ritos
recap-sealed-notes = Las notas del DJ

## The table screen

display-quiet = El cuento está por empezar.
display-turn-mice = Actúan los ratones
display-turn-foes = Actúan los enemigos
display-round = Ronda { $round }
display-toAct = Ronda { $round } · { $mice } por actuar
display-toRoll = aún por tirar
display-dying = { $name } agoniza
display-minutes =
    { $minutes ->
        [1] minuto restante
       *[other] minutos restantes
    }

## The web and the chart

graph-title = La red del cuento
graph-empty = Tira en una escena o encuentra una criatura, y aparecerá el primer hilo.
graph-fatigue = Fatiga restante
graph-pool-hero = Heroísmo
graph-pool-skillPoints = Habilidades
graph-pool-powerPoints = Poderes
graph-style-blows = Golpes
graph-style-uncanny = Magia
graph-style-care = Curas
graph-style-paths = Caminos
graph-style-secret = Por venir
graph-kind-creature = Criatura
graph-kind-scene = Escena
graph-kind-place = Sacerdocio
graph-hidden = sin revelar
graph-left = aún { $hp } PV
graph-edge-damage = { $from } sacó { $points } de daño contra { $to }.
graph-edge-wound = { $from }: { $points } de daño { A($to) }.
graph-edge-skirmish =
    { $points ->
        [one] { $from }: { $points } vez al asalto contra { $to }.
       *[other] { $from }: { $points } veces al asalto contra { $to }.
    }
graph-edge-challenge =
    { $points ->
        [one] { $from } desafió { A($to) } { $points } vez.
       *[other] { $from } desafió { A($to) } { $points } veces.
    }
graph-edge-cast =
    { $points ->
        [one] { $from } usó magia o un poder sobre { $to } { $points } vez.
       *[other] { $from } usó magia o un poder sobre { $to } { $points } veces.
    }
graph-edge-treat =
    { $points ->
        [one] { $from } atendió { A($to) } { $points } vez.
       *[other] { $from } atendió { A($to) } { $points } veces.
    }
graph-edge-rolled =
    { $points ->
        [one] { $from } tiró { $points } vez en «{ $to }».
       *[other] { $from } tiró { $points } veces en «{ $to }».
    }
graph-edge-came = { $from }: { $points } en «{ $to }».
graph-edge-serves = { $from } sirve { A($to) }.
graph-edge-waits = { $from }: { $points } por venir en «{ $to }».

## Playtest figures

playtest-length = Rondas por combate, en promedio: { NUMBER($rounds) }.
playtest-spending-granted = Puntos de héroe recibidos
playtest-spending-hero = Puntos de héroe gastados
playtest-spending-fatigue = Fatiga gastada
playtest-fighting-fights = Combates
playtest-fighting-rounds = Rondas
playtest-fighting-hits = Ataques acertados
playtest-fighting-misses = Ataques fallados
playtest-fighting-dodged = Esquivas logradas
playtest-fighting-struck = Esquivas falladas
playtest-injuries = Heridas
playtest-harm-injuries = Heridas
playtest-harm-harm = Daño recibido
playtest-spells = Hechizos y poderes
playtest-own = Los de la mesa
playtest-bySession-rolls = Tiradas
playtest-bySession-fights = Combates
playtest-bySession-harm = Daño
playtest-bySession-fatigue = Fatiga
playtest-sealed-foeRolls = Tiradas de criaturas
playtest-sealed-harm = PV perdidos por criaturas

## Printed pages

print-hurt = Herida bajo 6: te desmayas si un d6 supera tus PV. Bajo −1: agonizas si un d6 es menor que tu déficit.
print-reports = Informes enviados
print-skills = Habilidades
print-totals = total que se suma a 2d6
print-points = Al empezar, puntos de habilidad: { $skill }; de poder: { $power }.
print-hp = PV: { $base } + Fuerza. Un golpe causa un d6, más Fuerza en melé, y un d6 por grado aplastante. Una noche cura un d6.
print-ruling-fighting = La Esquiva se opone al ataque, y un empate falla.
print-ruling-dying = Esos minutos son tres pasos del reloj del DJ.
print-ruling-fatigue = Fatiga: 3 + Fuerza, y vuelve cada noche. Empiezas con 1 punto de héroe.
print-ruling-sorceries = Una Alta Hechicería exige su Arte.
print-ruling-revival = Despierta con 1 PV.
print-otherwise-bestFamiliarity = Todas se suman.
print-otherwise-armourInCombat = La armadura no estorba en combate.

## The Arts

art-compel-small = Empujar una mente a dudar, o a atreverse. Suele valer +1 en una tirada.
art-compel-large = Contagiar un sentimiento a una multitud, o a toda una madriguera.
art-reshape-small = Trabajar madera, tela o barro como si fueran cera: arreglar una correa, despuntar una espina.
art-reshape-large = Abrir paso en un terraplén, o cerrar un seto entretejiéndolo.
art-tug-small = Atraer o empujar, desde el otro lado de un cuarto, lo que alzaría una pata.
art-tug-large = Arrastrar la carga de tres ratones, o derribar a alguien.
art-spark-small = Encender una mecha, calentar un nido o dar un breve resplandor.
art-spark-large = Incendiar un matorral, o deslumbrar a cuantos miran.
art-scry-small = Sentir cerca la magia, o algo que conoces.
art-scry-large = Ver en agua quieta un lugar lejano donde has estado.
art-whisper-small = Entender una lengua extraña, o enviar unas palabras a una mente a la vista.
art-whisper-large = Llegar a un amigo lejano, o Gritar en una mente para abrumarla.
art-disguise-small = Hacer que una cosa parezca otra, o nada en especial.
art-disguise-large = Ocultar a todo un grupo, o asustar al enemigo con un monstruo que no existe.

## Sorceries, powers and priesthoods that every table has

stock-levitation-name = Levitación
stock-levitation-text = Elévate, o eleva a un amigo, y flota sin prisa durante la escena.
stock-lightning-name = Rayo
stock-lightning-text = Un rayo salta de tu pata a un enemigo que veas.
stock-sculptMetal-name = Esculpir metal
stock-sculptMetal-text = Hierro, estaño y alambre se ablandan en tus patas y conservan la forma que les das.
stock-hallucination-name = Alucinación
stock-hallucination-text = Una criatura se pierde en visiones, hasta mucho después de que te vayas.
stock-contactDarkGod-name = Llamar al dios oscuro
stock-contactDarkGod-text = Algo antiguo escucha, y quizá responda. Se acordará de ti.
stock-paralyze-name = Parálisis
stock-paralyze-text = Una criatura no mueve ni un bigote durante una ronda, y otra más por cada grado.
stock-revival-name = Resurrección
stock-revival-text = Devuelve a 1 PV a quien agoniza o acaba de morir. Tira contra 7, más sus PV bajo 0.
stock-fireflyLamp-name = Farol de luciérnaga
stock-fireflyLamp-text = Una luz fría te sigue, o va adonde señales, hasta el alba.
stock-homingThread-name = Hilo de regreso
stock-homingThread-text = Sabes hacia dónde queda el último lugar donde dormiste a salvo.
stock-unstoppable-name = Imparable
stock-unstoppable-text = Cuando puedas desmayarte o morir, tira dos dados y quédate con el mejor.
stock-mightyHeave-name = Fuerza colosal
stock-mightyHeave-text = Alza, sostén o vuelca algo demasiado pesado para un ratón.
stock-bowlOver-name = Arrollar
stock-bowlOver-text = Embiste a un enemigo. No puede esquivar, y un éxito hace daño.
stock-squeezeThrough-name = Escurrirse
stock-squeezeThrough-text = Líbrate de cualquier nudo, o pasa por cualquier hueco donde quepa tu hocico.
stock-stockStill-name = Como una estatua
stock-stockStill-text = Mientras no te muevas, quien aún no te ha visto no puede verte.
stock-longLeap-name = Gran salto
stock-longLeap-text = Salva de un brinco un arroyo, un muro o una fila de enemigos.
stock-deepPockets-name = Bolsillos sin fondo
stock-deepPockets-text = Resulta que llevas justo la cosita corriente que hace falta.
stock-rallyingSqueak-name = Chillido de ánimo
stock-rallyingSqueak-text = Cada amigo que te oiga tiene +1 en su próxima tirada.
stock-keenWhiskers-name = Bigotes finos
stock-keenWhiskers-text = Notas lo que se mueve a pocos cuerpos de ti, incluso a oscuras.
stock-findTheGap-name = Hallar el hueco
stock-findTheGap-text = Espera, observa y golpea donde el enemigo no puede esquivar. Un éxito hace daño.
stock-coldTrail-name = Rastro frío
stock-coldTrail-text = Sigue un olor de hace días, bajo la lluvia y a través del agua.
stock-magellian-name = El Manto de Magellian
stock-magellian-text = Magellian es el dios del conocimiento, y cada hilo de su manto es un explorador. Sus sacerdotes jóvenes e inquietos salen al camino con ese nombre.
stock-magellian-resources = Cama, comida y biblioteca en cualquiera de sus templos.
stock-magellian-duty = Enviar informes con regularidad y escribir tu crónica al volver.
stock-tallow-name = Las Mechas de Madre Sebo
stock-tallow-text = Madre Sebo es la diosa del hogar, y todos los fuegos de los ratones salieron del suyo. Sus Mechas llevan una brasa de madriguera en madriguera, en una cáscara de nuez.
stock-tallow-resources = Una brasa que la lluvia no apaga, y un sitio junto al fuego de cualquier ratón, para ti y tus amigos.
stock-tallow-duty = No echar a nadie de tu fuego, ni a un enemigo. Informar de cada hogar que encuentres frío.
stock-gleaners-name = Los Espigadores del Viejo Rastrojo
stock-gleaners-text = El Viejo Rastrojo es el dios de lo que queda: el último grano, los perdidos y los muertos. Sus Espigadores van tras las cosechas y las batallas, y traen a casa lo que otros dejaron caer.
stock-gleaners-resources = Las señales que marcan las despensas enterradas de la orden: comida, cuerda y vendas, nunca a más de un día.
stock-gleaners-duty = No dejar a nadie atrás, vivo o muerto. Informar del nombre de cada caído, y de dónde yace.

## The ready-made mice

pregen-bramble-role = Espada errante
pregen-bramble-about = Lleva una coraza de bellota, y jamás ha huido a tiempo.
pregen-wren-role = Vigía
pregen-wren-about = Vio a los escorpiones antes que nadie, y quiere que conste.
pregen-sorrel-role = Herborista
pregen-sorrel-about = Trajo a un ratón de vuelta de la muerte, y aún sueña con ello.
pregen-cinder-role = Alma de tormenta
pregen-cinder-about = Voló el tejado de la academia y tuvo que irse.
pregen-quill-role = Escriba de Magellian
pregen-quill-about = Lo está anotando todo, y le debe tres informes al templo.
pregen-tuck-role = Arreglatodo
pregen-tuck-about = Vino por la paga, con equipaje para cualquier desastre.

## The rule book

rule-stats-title = Atributos
rule-stats-text = Un ratón tiene Agilidad, Fuerza, Astucia, Percepción y Magia. Cada uno va de −1 a 4, y juntos suman 7. Casi todos los ratones tienen 0 en casi todo. Con Magia 0 o menos no lanzas conjuros.
rule-stats-ruling = Hay cinco atributos, aunque el autor una vez cuenta cuatro.
rule-skills-title = Habilidades y puntos
rule-skills-text = Una habilidad va de 0 a 4. Muy rara vez es −1, en algo que se te da muy mal.
rule-skills-ruling = Un ratón nuevo tiene 6 puntos de habilidad y 2 de poder, y hay reglas caseras para cambiarlos. Las habilidades iniciales son nuestras, y puedes añadir las tuyas. Una habilidad a −1 no devuelve ningún punto. El DJ da más puntos después, que gastas al dorso de la ficha.
rule-familiarities-title = Familiaridades
rule-familiarities-text = Conocer una región, un arma o una criatura suma a toda prueba relacionada. Tienes 4 puntos extra para regiones donde has vivido, que van con Astucia. Hay cosas que no pueden saberse sin la familiaridad adecuada.
rule-familiarities-ruling = Las demás cuestan puntos de habilidad. Se suman todas las que vengan al caso, o solo la mejor, por regla casera. En combate, la que se llame como tu arma o tu enemigo se suma sola: cuentan las palabras enteras, en singular o en plural. Si no, tócala antes de tirar; una región sigue activa hasta que vuelvas a tocarla.
rule-checks-title = Pruebas
rule-checks-text = Tira 2d6 y suma un atributo, una habilidad, familiaridades y cualquier modificador. Un 9 es un éxito parcial, de 10 a 13 un éxito, 14 uno aplastante, 19 uno doble y 24 uno triple.
rule-checks-ruling = Contra otra dificultad, los tramos se mueven con ella: un margen de 0, 1, 5, 10 y 15. El porcentaje de un botón es la probabilidad de un éxito parcial o mejor. Un éxito parcial logra lo que se intentaba, con un precio que pone el DJ: tiempo, ruido o algo que se lleva. Si el DJ pide una de dos habilidades, tiras la mejor.
rule-opposed-title = Tiradas enfrentadas
rule-opposed-text = Tiran ambos bandos. Con totales iguales hay empate. Ganar por 1 a 4 es un éxito, y por 5 o más, un éxito aplastante.
rule-opposed-ruling = Los márgenes siguen como en una prueba. Cada ratón tira en su teléfono. La tirada de una criatura se hace en el libro del DJ, y solo conoces el desenlace.
rule-twelve-title = El 12 natural
rule-twelve-text = Si ambos dados sacan 6, puedes gastar un punto de héroe para subir un grado el resultado: de fallo a empate, de empate a éxito, y así sucesivamente.
rule-twelve-ruling = Eliges sabiendo ya el resultado, y solo si un grado lo cambia. El triple es el tope. Si dos ratones enfrentados sacan 12, ninguno puede subirlo. Una regla casera permite pagar con Enfoque.
rule-fighting-title = Combate
rule-fighting-text = El combate no usa habilidades. Melé es Agilidad + Fuerza; Disparo, Agilidad + Percepción; Arrojadiza, Fuerza + Percepción; y Esquiva, Agilidad + Astucia. La familiaridad con el arma se suma.
rule-fighting-ruling = Al ataque se opone la Esquiva, y un empate falla. Los bandos se turnan; el marcador muestra quién actuó, pero no frena a nadie. Un golpe contra un grupo cae sobre el primero en pie, y una criatura queda fuera con 0 PV. Un ataque cuyos dados faltan por tirar termina con quien lo hizo, o con el combate. Una regla casera usa solo el mayor atributo de cada par.
rule-damage-title = Daño, armadura y descanso
rule-damage-text = Cada nivel de armadura detiene 1 de daño y resta 1 a las habilidades de Agilidad.
rule-damage-ruling = Tienes 10 + Fuerza PV. Un golpe hace un d6, más la Fuerza en melé, y otro d6 por cada grado aplastante. La armadura estorba en toda prueba de Agilidad, con habilidad o sin ella, pero en combate solo por regla casera. Una noche cura un d6.
rule-passingOut-title = Desmayarse
rule-passingOut-text = Cuando una herida te deja con menos de 6 PV, tira un d6. Si supera tus PV, te desmayas unos minutos. Un punto de héroe te despierta al instante.
rule-passingOut-ruling = Tiras con cada herida así, salvo que el resultado sea seguro. Unos minutos son tres pasos del reloj del DJ. Los ataques que te faltaba esquivar se descartan cuando caes. La tirada se descarta si antes te curan hasta 6 PV, o te reviven.
rule-dying-title = Agonizar
rule-dying-text = Cuando una herida te deja por debajo de −1 PV, tira un d6. Si es menor que tus puntos bajo 0, agonizas: sin magia te quedan minutos de vida. Si es 5 menos, mueres.
rule-dying-ruling = Cinco menos, o peor, es la muerte. Quien agoniza muere al tercer minuto del DJ, y la curación corriente no lo impide. Mientras tanto, un punto de héroe puede mantenerte consciente.
rule-unstoppable-title = Imparable
rule-unstoppable-text = Por 1 punto, tiras dos dados cuando puedas desmayarte o morir, y te quedas con el mejor.
rule-unstoppable-ruling = Es el menor para el desmayo y el mayor para la agonía, nunca su suma.
rule-fatigue-title = Fatiga y puntos de héroe
rule-fatigue-text = La magia fuerte y algunos poderes cuestan Fatiga. Los puntos de héroe son escasos, y pueden gastarse en su lugar.
rule-fatigue-ruling = Tienes 3 + Fuerza de Fatiga para gastar, y toda vuelve en una noche. Empiezas con 1 punto de héroe, y cada uno sustituye 1 de Fatiga. Si dos teléfonos gastan el último, valen ambos gastos y debes el siguiente.
rule-focus-title = Enfoque
rule-focus-text = El Enfoque es un +1 que espera a que lo pongas en una tirada o actives con él un poder.
rule-focus-ruling = Tomarlo es una acción, y solo tienes uno a la vez.
rule-arts-title = Las siete Artes
rule-arts-text = Las Artes son Influjo, Moldeo, Tirón, Chispa, Videncia, Susurro y Disfraz. Cada una cuesta 1 punto. Para un conjuro, tira Magia y tu habilidad en el Arte contra 9.
rule-arts-ruling = Son siete, aunque el autor una vez dice seis. Los efectos de Moldeo, Tirón, Chispa y Videncia son nuestros. Las siete se describen en Saber.
rule-sizes-title = Conjuros pequeños y grandes
rule-sizes-text = Un conjuro pequeño solo requiere su tirada. Uno grande exige además concentración total o 1 de Fatiga, y dobla toda penalización por sutileza. Con un éxito aplastante, puedes bajar un grado para recuperar la Fatiga.
rule-sizes-ruling = Un conjuro grande que no cuesta Fatiga exige concentración. Bajar un grado también devuelve el punto de héroe que lo pagó. Por regla casera, un conjuro grande siempre cuesta 1 de Fatiga, salvo con un 12 natural.
rule-effort-title = Esfuerzo
rule-effort-text = Un conjuro sin esfuerzo funciona sin más. Uno normal requiere una tirada. Uno fatigoso, una tirada y Fatiga; y uno agotador, además, concentración total.
rule-effort-ruling = Cada hechicería y cada poder tiene uno de los cuatro. En un Arte, decide el DJ. El precio se paga con la tirada, aunque falle.
rule-sorceries-title = Hechicerías
rule-sorceries-text = Una hechicería es un conjuro especial, que se compra aparte y se tira con un Arte contra 11. Una Baja Hechicería cuesta 1 punto. Una Alta Hechicería cuesta al menos 1, y 2 de Fatiga cada vez.
rule-sorceries-ruling = Una Alta Hechicería requiere su Arte, y cuesta 1 salvo que su entrada diga más; una regla casera lo sube a 2. Si es dañina, hace un d6 con un éxito, y otro por cada grado aplastante. Escribe las tuyas en Saber.
rule-revival-title = Resurrección
rule-revival-text = Por 1 punto, esta hechicería de Moldeo revive a quien acaba de morir. Exige 2 de Fatiga y una tirada contra 7 más sus PV bajo 0.
rule-revival-ruling = Basta un éxito parcial: el ratón despierta con 1 PV. También salva a quien agoniza, que puede intentarlo por su cuenta si está consciente. «Acaba de morir» vale hasta la noche siguiente.
rule-powers-title = Poderes, pactos y ritos
rule-powers-text = Un ratón no necesita magia para tener poderes. Los mayores efectos son cosa de Pactos Oscuros y Ritos Prohibidos, que sirven para mover una historia.
rule-powers-ruling = Todos los poderes salvo Imparable son nuestros, y puedes escribir más. Si uno requiere tirada, usa su atributo contra 9. El DJ escribe los ritos en el libro, y son secretos hasta que se revelan.
rule-priests-title = Sacerdocios
rule-priests-text = Unirte a un sacerdocio te da sus recursos y un deber. Magellian es el dios del conocimiento. Sus sacerdotes errantes, el Manto, envían informes y escriben una crónica al volver.
rule-priests-ruling = No cuesta puntos. El deber, los informes y la crónica están al dorso de la ficha. Describe otros sacerdocios en Saber.
rule-venom-title = Veneno, barricadas y captura
rule-venom-text = Un ratón envenenado se desmaya poco a poco, si nadie lo trata.
rule-venom-ruling = Una herida venenosa exige una prueba de Fuerza en cada nueva escena en la que estés. Tras tres fallos, duermes hasta que te traten, con Astucia y Curación contra 9. Una barricada en pie da +2 a Esquiva. Un ratón cautivo no tiene armas ni cobertura. Las criaturas se envenenan y se tratan igual, toda la banda a la vez. Dormidas no atacan, y pierden cualquier tirada contra ellas.
rule-hauling-title = Arrastrar una carga
rule-hauling-text = Lo que se cosecha hay que arrastrarlo hasta casa.
rule-hauling-ruling = Cada tramo es una prueba para todos. Si la mitad de quienes tiran tiene éxito, va bien; si hace falta un éxito parcial, tiene un precio; si no, la carga se lleva un golpe. Llega entera sin golpes, en pedazos si se llevó uno en la mayoría de los tramos, y si no, magullada.
