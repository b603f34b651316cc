## The device that has the ledger

continue-preparing = Si el navegador pide la cámara, permítela: ayuda a que los dos dispositivos se encuentren.
continue-scan = Escanea esto con la cámara de tu teléfono, o con «Unirse a una mesa» en su app.
continue-scanOnWifi = Conecta tu teléfono a este wifi. Escanea esto con su cámara, o con «Unirse a una mesa» en su app.
continue-private = Quien lo escanea se une a la mesa. Nadie recibe el libro hasta que lo confirmes aquí.
continue-link = O abre este enlace en tu teléfono
continue-scanBack = Si tu teléfono muestra su propio código, escanéalo aquí.
continue-question = ¿El teléfono que tienes en la mano muestra este número?
continue-means = { $phone } recibirá todo el libro. Lo que lea, leído queda.
continue-yes = Sí, enviarle el libro
continue-no = No, no es mi teléfono
continue-declined = Ese teléfono no recibió ningún secreto. Está en la mesa como el de un jugador: puedes quitarlo en la pestaña Mesa.
continue-several = Más de un teléfono ha escaneado este código, así que ninguno recibe el libro. Muestra uno nuevo solo a tu teléfono.
continue-newCode = Mostrar un código nuevo
continue-onItsWay = El libro va en camino. Si tu teléfono se ha desconectado, lo recibirá cuando vuelva a conectarse.
continue-done = Tu teléfono tiene el libro, con el mismo código de recuperación. Puedes seguir preparando aquí: los dos se ponen al día cada vez que se conectan.
continue-back = Volver a la mesa
continue-needsLedger = Empieza en el dispositivo donde está abierto el libro del DJ.

## The phone that asks for it

continue-compare = Comprueba que tu otra pantalla muestra este número y confírmalo allí.
continue-looking = Buscando el dispositivo que mostró el código. Deja su pantalla abierta.
continue-expired = Ese código ya no está en pantalla, así que este teléfono sigue siendo de jugador. En tu otro dispositivo, elige «Seguir en mi teléfono» para tener uno nuevo.
refusal-isDisplay = Una pantalla de mesa nunca guarda el libro.
continue-scanAgain = Volver a escanear el código
