<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES">
<context>
    <name>AccountCard</name>
    <message>
        <source>Edit {account}</source>
        <translation>Editar {account}</translation>
    </message>
    <message>
        <source>Custody not set</source>
        <translation>Custodia sin indicar</translation>
    </message>
    <message>
        <source>Custodial</source>
        <translation>Con custodio</translation>
    </message>
    <message>
        <source>Self-custody</source>
        <translation>Autocustodia</translation>
    </message>
    <message>
        <source>Rows in its files: {span}.</source>
        <translation>Filas en sus archivos: {span}.</translation>
    </message>
    <message>
        <source>Its files hold only trades: deposits and withdrawals are missing.</source>
        <translation>Sus archivos solo traen compraventas: faltan los depósitos y las retiradas.</translation>
    </message>
    <message>
        <source>A file may be missing: {span}.</source>
        <translation>Puede que falte un archivo: {span}.</translation>
    </message>
    <message>
        <source>No rows between two files: {span}.</source>
        <translation>Sin filas entre dos archivos: {span}.</translation>
    </message>
    <message>
        <source>Other gaps: {count}.</source>
        <translation>Otros huecos: {count}.</translation>
    </message>
    <message>
        <source>How to get it</source>
        <translation>Cómo conseguirlo</translation>
    </message>
    <message>
        <source>How to download more</source>
        <translation>Cómo descargar más</translation>
    </message>
    <message>
        <source>{finding}

You need {export}. {steps}

Files may overlap: no row counts twice.</source>
        <translation>{finding}

Necesitas {export}. {steps}

Los archivos pueden solaparse: ninguna fila cuenta dos veces.</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>Elegir archivos…</translation>
    </message>
</context>
<context>
    <name>AccountDetail</name>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>What do I hold in {account}?</source>
        <translation>¿Qué tengo en {account}?</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coste</translation>
    </message>
    <message>
        <source>Unrealised</source>
        <translation>Latente</translation>
    </message>
    <message>
        <source>At each coin&apos;s average cost</source>
        <translation>Al coste medio de cada moneda</translation>
    </message>
    <message>
        <source>Some history is missing, because balances are below zero: {amounts}.</source>
        <translation>Falta parte del historial, porque hay saldos negativos: {amounts}.</translation>
    </message>
    <message>
        <source>Cash, not in the value: {cash}</source>
        <translation>Efectivo, que no cuenta en el valor: {cash}</translation>
    </message>
</context>
<context>
    <name>AccountDialog</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Sin indicar</translation>
    </message>
    <message>
        <source>Custodial: an exchange holds the keys</source>
        <translation>Con custodio: un exchange guarda las claves</translation>
    </message>
    <message>
        <source>Self-custody: I hold the keys</source>
        <translation>Autocustodia: yo guardo las claves</translation>
    </message>
    <message>
        <source>Custody</source>
        <translation>Custodia</translation>
    </message>
    <message>
        <source>Later files from the same source still go into this account.</source>
        <translation>Los próximos archivos del mismo origen seguirán yendo a esta cuenta.</translation>
    </message>
    <message>
        <source>Coins in self-custody are left out of Modelo 721.</source>
        <translation>Las monedas en autocustodia quedan fuera del Modelo 721.</translation>
    </message>
    <message>
        <source>Edit the account</source>
        <translation>Editar la cuenta</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
</context>
<context>
    <name>AllocationChart</name>
    <message>
        <source>{count} others</source>
        <translation>Otras {count}</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
</context>
<context>
    <name>AmountField</name>
    <message>
        <source>{field}: coin</source>
        <translation>{field}: moneda</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Moneda</translation>
    </message>
</context>
<context>
    <name>Asker</name>
    <message>
        <source>Ask about this: {figure}</source>
        <translation>Preguntar por esto: {figure}</translation>
    </message>
    <message>
        <source>Ask about this</source>
        <translation>Preguntar por esto</translation>
    </message>
</context>
<context>
    <name>AuthoriseDialog</name>
    <message>
        <source>Master password</source>
        <translation>Contraseña maestra</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>BackupActions</name>
    <message>
        <source>Back up my data</source>
        <translation>Hacer una copia de mis datos</translation>
    </message>
    <message>
        <source>It opens on any computer, with the master password that you have today.</source>
        <translation>Se abre en cualquier equipo, con la contraseña maestra que tienes hoy.</translation>
    </message>
    <message>
        <source>Your portfolio and conversations in it are not encrypted.</source>
        <translation>La cartera y las conversaciones que contiene no están cifradas.</translation>
    </message>
    <message>
        <source>Backup saved</source>
        <translation>Copia guardada</translation>
    </message>
    <message>
        <source>Back up first…</source>
        <translation>Hacer antes una copia…</translation>
    </message>
</context>
<context>
    <name>Balances</name>
    <message>
        <source>Balances after the import</source>
        <translation>Saldos tras la importación</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Cuenta</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Moneda</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>A balance below zero means that earlier deposits or purchases are missing. You can import now and add that file later.</source>
        <translation>Un saldo negativo indica que faltan depósitos o compras anteriores. Puedes importar ahora y añadir ese archivo más tarde.</translation>
    </message>
</context>
<context>
    <name>Basics</name>
    <message>
        <source>As in my data</source>
        <translation>La de mis datos</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Divisa</translation>
    </message>
    <message>
        <source>Spain, common territory</source>
        <translation>España, territorio común</translation>
    </message>
    <message>
        <source>Basque Country or Navarre</source>
        <translation>País Vasco o Navarra</translation>
    </message>
    <message>
        <source>Outside Spain</source>
        <translation>Fuera de España</translation>
    </message>
    <message>
        <source>Tax residence</source>
        <translation>Residencia fiscal</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>You will see holdings and gains, but no tax: Criptofolio knows only the income tax of Spain&apos;s common territory.</source>
        <translation>Verás tus posiciones y ganancias, pero no los impuestos: Criptofolio solo conoce el IRPF del territorio común.</translation>
    </message>
</context>
<context>
    <name>BatchCard</name>
    <message>
        <source>The demo</source>
        <translation>La demo</translation>
    </message>
    <message>
        <source>Typed in</source>
        <translation>Escrito a mano</translation>
    </message>
    <message>
        <source>added {date}</source>
        <translation>añadido el {date}</translation>
    </message>
    <message>
        <source>duplicates set aside: {count}</source>
        <translation>duplicados apartados: {count}</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Undo {name}</source>
        <translation>Deshacer {name}</translation>
    </message>
    <message>
        <source>Undo this import?</source>
        <translation>¿Deshacer esta importación?</translation>
    </message>
    <message>
        <source>The transactions that “{name}” added will leave your portfolio, with any edits that you made to them. Those that another imported file also holds will stay.</source>
        <translation>Las operaciones que añadió «{name}» saldrán de tu cartera, con los cambios que les hayas hecho. Se quedarán las que también figuren en otro archivo importado.</translation>
    </message>
    <message>
        <source>Undoing…</source>
        <translation>Deshaciendo…</translation>
    </message>
    <message>
        <source>Undo the import</source>
        <translation>Deshacer la importación</translation>
    </message>
</context>
<context>
    <name>Boxes</name>
    <message>
        <source>See what is left</source>
        <translation>Ver qué falta</translation>
    </message>
    <message>
        <source>Click a value to copy it, and paste it into its box in Renta WEB.</source>
        <translation>Haz clic en un valor para copiarlo y pégalo en su casilla de Renta WEB.</translation>
    </message>
    <message>
        <source>Nothing to type for {year}</source>
        <translation>Nada que escribir para {year}</translation>
    </message>
    <message>
        <source>Your files show no sale, swap or reward that goes into a box.</source>
        <translation>En tus archivos no hay ventas, permutas ni recompensas que vayan en una casilla.</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Conviene saber</translation>
    </message>
    <message>
        <source>Not ready to file</source>
        <translation>Aún no se puede presentar</translation>
    </message>
    <message>
        <source>Renta WEB works these out. Check that it gets the same.</source>
        <translation>Renta WEB calcula estas casillas. Comprueba que le dan lo mismo.</translation>
    </message>
    <message>
        <source>Row {number}: {coin}</source>
        <translation>Fila {number}: {coin}</translation>
    </message>
</context>
<context>
    <name>ChainEditor</name>
    <message>
        <source>Always last. Needs no model, key or network.</source>
        <translation>Siempre el último. No necesita modelo, clave ni red.</translation>
    </message>
    <message>
        <source>Remove the built-in engine</source>
        <translation>Quitar el motor integrado</translation>
    </message>
    <message>
        <source>Built-in engine</source>
        <translation>Motor integrado</translation>
    </message>
    <message>
        <source>Add a model</source>
        <translation>Añadir un modelo</translation>
    </message>
    <message>
        <source>Add the built-in engine</source>
        <translation>Añadir el motor integrado</translation>
    </message>
    <message>
        <source>The first model that can answer writes the answer; if it fails, the next takes over. Drag to reorder. Changes are saved as you make them.</source>
        <translation>Responde el primer modelo que pueda; si falla, sigue el siguiente. Arrastra para ordenarlos. Los cambios se guardan al momento.</translation>
    </message>
    <message>
        <source>For this launch, LLM_PROVIDER replaces this chain with {model}.</source>
        <translation>En este arranque, LLM_PROVIDER sustituye esta cadena por {model}.</translation>
    </message>
</context>
<context>
    <name>ChangeBar</name>
    <message>
        <source>Unchanged, as they have that type or cannot take it: {count}.</source>
        <translation>Sin cambiar, porque ya tienen ese tipo o no lo admiten: {count}.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Undoing…</source>
        <translation>Deshaciendo…</translation>
    </message>
    <message>
        <source>Undone: {change}.</source>
        <translation>Deshecho: {change}.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
</context>
<context>
    <name>ChangePasswordDialog</name>
    <message>
        <source>Current password</source>
        <translation>Contraseña actual</translation>
    </message>
    <message>
        <source>New master password</source>
        <translation>Nueva contraseña maestra</translation>
    </message>
    <message>
        <source>Your data, your API keys and your recovery key stay as they are.</source>
        <translation>Tus datos, tus claves de API y tu clave de recuperación no cambian.</translation>
    </message>
    <message>
        <source>Change the master password</source>
        <translation>Cambiar la contraseña maestra</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
</context>
<context>
    <name>ChangesDialog</name>
    <message>
        <source>Your changes</source>
        <translation>Tus cambios</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Whatever you add, edit or delete is listed here, and can be undone.</source>
        <translation>Lo que añadas, edites o elimines aparecerá aquí, y podrás deshacerlo.</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuándo</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Qué</translation>
    </message>
    <message>
        <source>Undo this change</source>
        <translation>Deshacer este cambio</translation>
    </message>
</context>
<context>
    <name>ChatPage</name>
    <message>
        <source>Show earlier questions</source>
        <translation>Ver preguntas anteriores</translation>
    </message>
</context>
<context>
    <name>ClassBadge</name>
    <message>
        <source>Metered</source>
        <translation>De pago</translation>
    </message>
    <message>
        <source>On {host}</source>
        <translation>En {host}</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>Local</translation>
    </message>
</context>
<context>
    <name>CoinDetail</name>
    <message>
        <source>Type a price</source>
        <translation>Escribir un precio</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Precio</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>How is my {coin} doing?</source>
        <translation>¿Cómo va mi {coin}?</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coste</translation>
    </message>
    <message>
        <source>What is my break-even price for {coin}?</source>
        <translation>¿Cuál es mi precio de equilibrio de {coin}?</translation>
    </message>
    <message>
        <source>Unrealised</source>
        <translation>Latente</translation>
    </message>
    <message>
        <source>Price over time</source>
        <translation>Evolución del precio</translation>
    </message>
    <message>
        <source>A sale takes the oldest open lot first, whichever account it is made in.</source>
        <translation>Una venta consume primero el lote abierto más antiguo, se haga en la cuenta que se haga.</translation>
    </message>
    <message>
        <source>Lots</source>
        <translation>Lotes</translation>
    </message>
    <message>
        <source>Where it is</source>
        <translation>Dónde está</translation>
    </message>
    <message>
        <source>Break-even at {price}</source>
        <translation>Equilibrio en {price}</translation>
    </message>
    <message>
        <source>Break-even</source>
        <translation>Precio de equilibrio</translation>
    </message>
</context>
<context>
    <name>CoinDialog</name>
    <message>
        <source>Where to look it up</source>
        <translation>Dónde buscarla</translation>
    </message>
    <message>
        <source>Its name there</source>
        <translation>Su nombre allí</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Type a price…</source>
        <translation>Escribir un precio…</translation>
    </message>
    <message>
        <source>At the exchange that named it, if any</source>
        <translation>En el exchange del que procede, si lo hay</translation>
    </message>
    <message>
        <source>Nowhere, until I decide</source>
        <translation>En ningún sitio, hasta que lo decida</translation>
    </message>
    <message>
        <source>As {name}</source>
        <translation>Como {name}</translation>
    </message>
    <message>
        <source>Where it was found: that is the right coin</source>
        <translation>Donde se encontró: es la moneda correcta</translation>
    </message>
    <message>
        <source>At the exchanges, by a ticker</source>
        <translation>En los exchanges, por un símbolo</translation>
    </message>
    <message>
        <source>By its id at CoinGecko</source>
        <translation>Por su id en CoinGecko</translation>
    </message>
    <message>
        <source>By its chain and contract</source>
        <translation>Por su red y su contrato</translation>
    </message>
    <message>
        <source>Nowhere</source>
        <translation>En ningún sitio</translation>
    </message>
    <message>
        <source>Several coins can share a ticker: check that Bitvavo, Binance and Kraken mean yours by it.</source>
        <translation>Varias monedas pueden compartir símbolo: comprueba que en Bitvavo, Binance y Kraken corresponde a la tuya.</translation>
    </message>
    <message>
        <source>DefiLlama, and CoinGecko if it is on, will be told this id.</source>
        <translation>Este id se enviará a DefiLlama, y a CoinGecko si está activado.</translation>
    </message>
    <message>
        <source>Saving allows this contract to be sent to DefiLlama. A token with few holders can nearly identify you.</source>
        <translation>Al guardar permites que este contrato se envíe a DefiLlama. Un token con pocos titulares casi puede identificarte.</translation>
    </message>
    <message>
        <source>What was fetched for it is forgotten. Your own prices stay.</source>
        <translation>Se olvida lo que se obtuvo de ella. Tus propios precios se conservan.</translation>
    </message>
    <message>
        <source>On {day} your transactions imply {own}, but the market closed at {fetched}.</source>
        <translation>El {day} tus operaciones implican {own}, pero el mercado cerró a {fetched}.</translation>
    </message>
    <message>
        <source>It may be another coin, so those prices are not being used.</source>
        <translation>Puede ser otra moneda, así que esos precios no se están usando.</translation>
    </message>
    <message>
        <source>Check the rows of that day.</source>
        <translation>Revisa las filas de ese día.</translation>
    </message>
    <message>
        <source>Its price moved more than tenfold in one day: {days}.</source>
        <translation>Su precio se multiplicó o dividió por más de diez en un día: {days}.</translation>
    </message>
</context>
<context>
    <name>Composer</name>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
</context>
<context>
    <name>ConsentDialog</name>
    <message>
        <source>Also fetch the major coins, so that mine stand out less</source>
        <translation>Obtener también las principales monedas, para disimular las mías</translation>
    </message>
    <message>
        <source>Fetch market prices?</source>
        <translation>¿Obtener precios de mercado?</translation>
    </message>
    <message>
        <source>This machine would contact {hosts}.</source>
        <translation>Este equipo se conectaría a {hosts}.</translation>
    </message>
    <message>
        <source>What they learn</source>
        <translation>Qué llegan a saber</translation>
    </message>
    <message>
        <source>Your IP address and when you ask, which an exchange can match to its own customer. For past prices, also which coins you have had and roughly when: to within weeks for a reward or a swap that states no value.</source>
        <translation>Tu dirección IP y cuándo preguntas, que un exchange puede relacionar con su propio cliente. Con los precios pasados, también qué monedas has tenido y más o menos cuándo: con un margen de semanas si una recompensa o una permuta no indica su valor.</translation>
    </message>
    <message>
        <source>What is never sent</source>
        <translation>Qué no se envía nunca</translation>
    </message>
    <message>
        <source>An amount, an account, a wallet&apos;s address or a transaction&apos;s time. Today&apos;s prices are fetched for the whole market, and only a coin that no exchange has priced is asked for by name.</source>
        <translation>Un importe, una cuenta, la dirección de un monedero o la hora de una operación. Los precios de hoy se piden para todo el mercado, y solo se pregunta por su nombre una moneda a la que ningún exchange ha dado precio.</translation>
    </message>
    <message>
        <source>In Settings › Prices you can switch off any source and see each request.</source>
        <translation>En Ajustes › Precios puedes desactivar cualquier fuente y ver cada petición.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>Fetch prices</source>
        <translation>Obtener precios</translation>
    </message>
</context>
<context>
    <name>ConsentView</name>
    <message>
        <source>Don&apos;t allow</source>
        <translation>No permitir</translation>
    </message>
    <message>
        <source>Always allow</source>
        <translation>Permitir siempre</translation>
    </message>
    <message>
        <source>Allow once</source>
        <translation>Permitir esta vez</translation>
    </message>
    <message>
        <source>Keep it here</source>
        <translation>Que no salga</translation>
    </message>
    <message>
        <source>Send it</source>
        <translation>Enviarla</translation>
    </message>
    <message>
        <source>{model} wants to run the plugin “{name}” with: {arguments}</source>
        <translation>{model} quiere ejecutar el complemento «{name}» con: {arguments}</translation>
    </message>
    <message>
        <source>So far this conversation has stayed on this machine. To answer with {model}, its messages and the figures in them would go to {recipient}.</source>
        <translation>Hasta ahora esta conversación no ha salido de este equipo. Para responder con {model}, sus mensajes y sus cifras irían a {recipient}.</translation>
    </message>
    <message>
        <source>LLM_PROVIDER has chosen {model} for this launch. Your questions and the figures that answer them would go to {recipient}.</source>
        <translation>LLM_PROVIDER ha elegido {model} para este arranque. Tus preguntas y las cifras que las responden irían a {recipient}.</translation>
    </message>
    <message>
        <source>If that model fails, now or later, they may also go to {others}.</source>
        <translation>Si ese modelo falla, ahora o más adelante, también podrían ir a {others}.</translation>
    </message>
</context>
<context>
    <name>ConversationList</name>
    <message>
        <source>Search conversations</source>
        <translation>Buscar conversaciones</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Conversations</source>
        <translation>Conversaciones</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Cambiar el nombre</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Rename, export or delete</source>
        <translation>Cambiar el nombre, exportar o eliminar</translation>
    </message>
    <message>
        <source>New conversation</source>
        <translation>Nueva conversación</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>No hay coincidencias.</translation>
    </message>
    <message>
        <source>Your questions are kept here.</source>
        <translation>Aquí se guardan tus preguntas.</translation>
    </message>
    <message>
        <source>Export the conversation</source>
        <translation>Exportar la conversación</translation>
    </message>
    <message>
        <source>“{title}” will be gone for good.</source>
        <translation>«{title}» se borrará para siempre.</translation>
    </message>
    <message>
        <source>Delete this conversation?</source>
        <translation>¿Eliminar esta conversación?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
</context>
<context>
    <name>CopyBox</name>
    <message>
        <source>Copy {box}</source>
        <translation>Copiar {box}</translation>
    </message>
    <message>
        <source>Copied: {value}</source>
        <translation>Copiado: {value}</translation>
    </message>
    <message>
        <source>Copy {value}</source>
        <translation>Copiar {value}</translation>
    </message>
</context>
<context>
    <name>CreateVaultDialog</name>
    <message>
        <source>Master password</source>
        <translation>Contraseña maestra</translation>
    </message>
    <message>
        <source>Also encrypt my portfolio and conversations</source>
        <translation>Cifrar también mi cartera y mis conversaciones</translation>
    </message>
    <message>
        <source>It protects your API keys and your data on this computer. It is never stored or sent anywhere, so nobody can reset it for you.</source>
        <translation>Protege tus claves de API y tus datos en este equipo. No se guarda ni se envía a ningún sitio, así que nadie puede restablecerla por ti.</translation>
    </message>
    <message>
        <source>Set a master password</source>
        <translation>Crea una contraseña maestra</translation>
    </message>
    <message>
        <source>Set password</source>
        <translation>Guardar contraseña</translation>
    </message>
</context>
<context>
    <name>CredentialBadge</name>
    <message>
        <source>No key needed</source>
        <translation>No necesita clave</translation>
    </message>
    <message>
        <source>Key saved</source>
        <translation>Clave guardada</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloqueada</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Sin clave</translation>
    </message>
</context>
<context>
    <name>CustodianDialog</name>
    <message>
        <source>Company name</source>
        <translation>Razón social</translation>
    </message>
    <message>
        <source>Tax number</source>
        <translation>Número fiscal</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>País</translation>
    </message>
    <message>
        <source>Address or website</source>
        <translation>Dirección o web</translation>
    </message>
    <message>
        <source>The custodian of {account} in {year}</source>
        <translation>El custodio de {account} en {year}</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Each record of Modelo 721 names it, as in your contract.</source>
        <translation>Figura en cada registro del Modelo 721, tal como aparece en tu contrato.</translation>
    </message>
</context>
<context>
    <name>Custodians</name>
    <message>
        <source>A company abroad</source>
        <translation>Una empresa extranjera</translation>
    </message>
    <message>
        <source>A company in Spain</source>
        <translation>Una empresa en España</translation>
    </message>
    <message>
        <source>Me: it is my own wallet</source>
        <translation>Yo: es mi monedero</translation>
    </message>
    <message>
        <source>Who held each account&apos;s keys in {year}?</source>
        <translation>¿Quién custodiaba las claves de cada cuenta en {year}?</translation>
    </message>
    <message>
        <source>An exchange&apos;s terms of service name the company and its country.</source>
        <translation>Las condiciones de servicio de cada exchange indican la empresa y su país.</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>Sin responder</translation>
    </message>
    <message>
        <source>Who held the keys: {account}</source>
        <translation>Quién custodiaba las claves: {account}</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>Datos…</translation>
    </message>
    <message>
        <source>Details of {account}</source>
        <translation>Datos de {account}</translation>
    </message>
    <message>
        <source>Holds coins with no price</source>
        <translation>Tiene monedas sin precio</translation>
    </message>
    <message>
        <source>In another year: {answer}</source>
        <translation>En otro año: {answer}</translation>
    </message>
    <message>
        <source>Its balances do not add up</source>
        <translation>Sus saldos no cuadran</translation>
    </message>
</context>
<context>
    <name>DataPage</name>
    <message>
        <source>Your holdings were added.</source>
        <translation>Se han añadido tus posiciones.</translation>
    </message>
</context>
<context>
    <name>DatesDialog</name>
    <message>
        <source>dd/mm/yyyy</source>
        <translation>dd/mm/aaaa</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Primer día</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Último día</translation>
    </message>
    <message>
        <source>Choose dates</source>
        <translation>Elegir fechas</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
</context>
<context>
    <name>Detail</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>See its transactions</source>
        <translation>Ver sus operaciones</translation>
    </message>
</context>
<context>
    <name>Details</name>
    <message>
        <source>The selected transaction</source>
        <translation>La operación seleccionada</translation>
    </message>
    <message>
        <source>Select a transaction to see where it came from.</source>
        <translation>Selecciona una operación para ver de dónde viene.</translation>
    </message>
    <message>
        <source>Select several to relabel or delete them together.</source>
        <translation>Selecciona varias para cambiarles el tipo o eliminarlas a la vez.</translation>
    </message>
    <message>
        <source>called “{label}” there</source>
        <translation>allí figura como «{label}»</translation>
    </message>
    <message>
        <source>reference {reference}</source>
        <translation>referencia {reference}</translation>
    </message>
    <message>
        <source>Note: {note}</source>
        <translation>Nota: {note}</translation>
    </message>
    <message>
        <source>From {file}, line {line}</source>
        <translation>De {file}, línea {line}</translation>
    </message>
    <message>
        <source>From the demo</source>
        <translation>De la demo</translation>
    </message>
    <message>
        <source>Typed in</source>
        <translation>Escrito a mano</translation>
    </message>
    <message>
        <source>Originally: {row}</source>
        <translation>En origen: {row}</translation>
    </message>
    <message>
        <source>The same activity, counted once: {file}, line {line}</source>
        <translation>La misma actividad, contada una vez: {file}, línea {line}</translation>
    </message>
    <message>
        <source>A transfer from {source} to {target}, which is not a sale.</source>
        <translation>Un traspaso de {source} a {target}, que no es una venta.</translation>
    </message>
    <message>
        <source>Perhaps a transfer from {source} to {target}: decide in Review.</source>
        <translation>Quizá sea un traspaso de {source} a {target}: decídelo en Revisión.</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>Disposals</name>
    <message>
        <source>Disposals</source>
        <translation>Transmisiones</translation>
    </message>
    <message>
        <source>No disposals in this year</source>
        <translation>No hay transmisiones en este año</translation>
    </message>
    <message>
        <source>A disposal is a sale, a swap, a payment or a fee paid in coins.</source>
        <translation>Una transmisión es una venta, una permuta, un pago o una comisión pagada en monedas.</translation>
    </message>
    <message>
        <source>Sales, swaps, payments and fees paid in coins: {count}. The newest first.</source>
        <translation>Ventas, permutas, pagos y comisiones en monedas: {count}. Primero las más recientes.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Cuenta</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Monedas</translation>
    </message>
    <message>
        <source>Proceeds</source>
        <translation>Obtenido</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coste</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>desconocido</translation>
    </message>
    <message>
        <source>Gain or loss</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Select one to see which coins it used.</source>
        <translation>Selecciona una para ver qué monedas usó.</translation>
    </message>
    <message>
        <source>See the transaction</source>
        <translation>Ver la operación</translation>
    </message>
    <message>
        <source>Finding its lots…</source>
        <translation>Buscando sus lotes…</translation>
    </message>
    <message>
        <source>The result of a contract uses no coins.</source>
        <translation>El resultado de un contrato no usa monedas.</translation>
    </message>
    <message>
        <source>Acquired</source>
        <translation>Adquirido</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Lots</source>
        <translation>Lotes</translation>
    </message>
    <message>
        <source>It used these lots: the oldest first, from any account.</source>
        <translation>Usó estos lotes: primero los más antiguos, de cualquier cuenta.</translation>
    </message>
    <message>
        <source>No purchase accounts for {coins}.</source>
        <translation>Ninguna compra explica {coins}.</translation>
    </message>
</context>
<context>
    <name>DropZone</name>
    <message>
        <source>Drop your exchange exports here</source>
        <translation>Suelta aquí los archivos de tu exchange</translation>
    </message>
    <message>
        <source>From Kraken, Binance, Coinbase and many more, or any table. They stay on this machine.</source>
        <translation>De Kraken, Binance, Coinbase y muchos más, o cualquier tabla. No salen de este equipo.</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>Elegir archivos…</translation>
    </message>
    <message>
        <source>Type in what you hold</source>
        <translation>Escribir lo que tengo</translation>
    </message>
    <message>
        <source>Which file do I need?</source>
        <translation>¿Qué archivo necesito?</translation>
    </message>
</context>
<context>
    <name>Elsewhere</name>
    <message>
        <source>Net gain or loss in {year}</source>
        <translation>Ganancia o pérdida neta en {year}</translation>
    </message>
    <message>
        <source>What is my realised gain in {year}?</source>
        <translation>¿Cuál es mi ganancia realizada en {year}?</translation>
    </message>
    <message>
        <source>Change residence</source>
        <translation>Cambiar la residencia</translation>
    </message>
    <message>
        <source>Some data is missing, so these figures are not final.</source>
        <translation>Faltan datos, así que estas cifras no son definitivas.</translation>
    </message>
    <message>
        <source>Listed apart</source>
        <translation>Aparte</translation>
    </message>
    <message>
        <source>The Basque Country and Navarre have their own income tax, so no tax or boxes are shown. These gains are in euros, with the oldest coins sold first; your rules may differ. Export them for your adviser.</source>
        <translation>El País Vasco y Navarra tienen su propio IRPF, así que no se muestran la cuota ni las casillas. Estas ganancias están en euros y se venden primero las monedas más antiguas; tus normas pueden ser otras. Expórtalas para tu asesor.</translation>
    </message>
    <message>
        <source>Tax is worked out only for Spain&apos;s common territory, and your residence is set to somewhere else. These gains are in euros, by calendar year, with the oldest coins sold first; your country&apos;s rules may differ. Export them for your adviser.</source>
        <translation>El impuesto solo se calcula para el territorio común de España, y has indicado otra residencia. Estas ganancias están en euros, por año natural, y se venden primero las monedas más antiguas; las normas de tu país pueden ser otras. Expórtalas para tu asesor.</translation>
    </message>
</context>
<context>
    <name>EntryCard</name>
    <message>
        <source>Test</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Drag to reorder, or press Alt+↑ or Alt+↓</source>
        <translation>Arrastra para ordenar, o pulsa Alt+↑ o Alt+↓</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Skipped.</source>
        <translation>Se omite.</translation>
    </message>
    <message>
        <source>Not in the chain until it is filled in.</source>
        <translation>No entra en la cadena hasta que esté completo.</translation>
    </message>
    <message>
        <source>Nothing leaves this machine.</source>
        <translation>Nada sale de este equipo.</translation>
    </message>
    <message>
        <source>{recipient} receives the conversation and the figures that answer it.</source>
        <translation>{recipient} recibe la conversación y las cifras que la responden.</translation>
    </message>
</context>
<context>
    <name>EntryChecks</name>
    <message>
        <source>Download</source>
        <translation>Descargar</translation>
    </message>
    <message>
        <source>Make it metered</source>
        <translation>Marcar como de pago</translation>
    </message>
    <message>
        <source>Found {server} running on this machine.</source>
        <translation>Se ha encontrado {server} en marcha en este equipo.</translation>
    </message>
    <message>
        <source>Testing with a made-up question. None of your data is sent.</source>
        <translation>Probando con una pregunta inventada. No se envía ningún dato tuyo.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Downloading…</source>
        <translation>Descargando…</translation>
    </message>
    <message>
        <source>Downloading: {done} of {total}</source>
        <translation>Descargando: {done} de {total}</translation>
    </message>
    <message>
        <source>The download failed.</source>
        <translation>La descarga ha fallado.</translation>
    </message>
    <message>
        <source>Downloaded and ready.</source>
        <translation>Descargado y listo.</translation>
    </message>
</context>
<context>
    <name>EntryForm</name>
    <message>
        <source>Provider</source>
        <translation>Proveedor</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Context window</source>
        <translation>Ventana de contexto</translation>
    </message>
    <message>
        <source>tokens</source>
        <translation>tokens</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>This is my own server: it is free, and allowed offline</source>
        <translation>Es mi propio servidor: es gratis y se permite sin conexión</translation>
    </message>
    <message>
        <source>Price of input</source>
        <translation>Precio de entrada</translation>
    </message>
    <message>
        <source>Price of output</source>
        <translation>Precio de salida</translation>
    </message>
    <message>
        <source>USD per million tokens: in</source>
        <translation>USD por millón de tokens: entrada</translation>
    </message>
    <message>
        <source>out</source>
        <translation>salida</translation>
    </message>
    <message>
        <source>API format</source>
        <translation>Formato de la API</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>PDF report for an adviser…</source>
        <translation>Informe en PDF para un asesor…</translation>
    </message>
    <message>
        <source>Spreadsheet with every disposal and its lots…</source>
        <translation>Hoja de cálculo con cada transmisión y sus lotes…</translation>
    </message>
    <message>
        <source>CSV with every disposal and its lots…</source>
        <translation>CSV con cada transmisión y sus lotes…</translation>
    </message>
    <message>
        <source>crypto-tax-{year}</source>
        <translation>impuestos-cripto-{year}</translation>
    </message>
    <message>
        <source>Export {year}</source>
        <translation>Exportar {year}</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Saved as {path}. The file is not encrypted.</source>
        <translation>Guardado en {path}. El archivo no está cifrado.</translation>
    </message>
    <message>
        <source>Writing the file</source>
        <translation>Escribiendo el archivo</translation>
    </message>
</context>
<context>
    <name>FactCardView</name>
    <message>
        <source>Show {count} more</source>
        <translation>Ver {count} más</translation>
    </message>
</context>
<context>
    <name>FigureLabel</name>
    <message>
        <source>{label}: click to see its source</source>
        <translation>{label}: haz clic para ver de dónde sale</translation>
    </message>
</context>
<context>
    <name>FiguresView</name>
    <message>
        <source>At most {amount}</source>
        <translation>Como máximo {amount}</translation>
    </message>
    <message>
        <source>{amount}, incomplete</source>
        <translation>{amount}, incompleto</translation>
    </message>
    <message>
        <source>What you got for coins sold, swapped or spent</source>
        <translation>Lo que obtuviste por las monedas vendidas, permutadas o gastadas</translation>
    </message>
    <message>
        <source>What those coins had cost</source>
        <translation>Lo que costaron esas monedas</translation>
    </message>
    <message>
        <source>Data missing</source>
        <translation>Faltan datos</translation>
    </message>
    <message>
        <source>How it is worked out</source>
        <translation>Cómo se calcula</translation>
    </message>
</context>
<context>
    <name>FileCard</name>
    <message>
        <source>Leave out {file}</source>
        <translation>Dejar fuera {file}</translation>
    </message>
    <message>
        <source>Our running balance agrees with the file&apos;s own on every row.</source>
        <translation>Nuestro saldo coincide con el del archivo en todas las filas.</translation>
    </message>
    <message>
        <source>The file&apos;s own balance differs from ours</source>
        <translation>El saldo del archivo no coincide con el nuestro</translation>
    </message>
    <message>
        <source>Imported, but worth a look</source>
        <translation>Importadas, pero conviene revisarlas</translation>
    </message>
    <message>
        <source>Skipped rows</source>
        <translation>Filas omitidas</translation>
    </message>
    <message>
        <source>{source}, into “{account}”</source>
        <translation>{source}, en «{account}»</translation>
    </message>
    <message>
        <source>times in {zone}</source>
        <translation>horas en {zone}</translation>
    </message>
    <message>
        <source>Account and zone…</source>
        <translation>Cuenta y zona…</translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation>Columnas…</translation>
    </message>
    <message>
        <source>Rows read</source>
        <translation>Filas leídas</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevas</translation>
    </message>
    <message>
        <source>Already present</source>
        <translation>Ya presentes</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Omitidas</translation>
    </message>
    <message>
        <source>These rows will count even if another file holds the same activity.</source>
        <translation>Estas filas contarán aunque otro archivo traiga la misma actividad.</translation>
    </message>
    <message>
        <source>Count it once</source>
        <translation>Contarla una vez</translation>
    </message>
    <message>
        <source>Another file holds some of the same activity. It will count only once.</source>
        <translation>Otro archivo trae parte de la misma actividad. Solo contará una vez.</translation>
    </message>
    <message>
        <source>It is not the same</source>
        <translation>No es la misma</translation>
    </message>
    <message>
        <source>This is not an export that Criptofolio recognises. Say what its columns hold, and they will be remembered.</source>
        <translation>Criptofolio no reconoce este archivo. Indica qué contiene cada columna y lo recordará.</translation>
    </message>
    <message>
        <source>Its times are in {zone}</source>
        <translation>Sus horas son de {zone}</translation>
    </message>
    <message>
        <source>Another zone…</source>
        <translation>Otra zona…</translation>
    </message>
    <message>
        <source>It is {coin}</source>
        <translation>Es {coin}</translation>
    </message>
    <message>
        <source>Name the coin…</source>
        <translation>Indicar la moneda…</translation>
    </message>
    <message>
        <source>Match its columns…</source>
        <translation>Asignar sus columnas…</translation>
    </message>
    <message>
        <source>This file cannot be imported.</source>
        <translation>Este archivo no se puede importar.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Empezar de nuevo</translation>
    </message>
</context>
<context>
    <name>FileDialog</name>
    <message>
        <source>As the file says</source>
        <translation>Según el archivo</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Cuenta</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Zona horaria</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Moneda</translation>
    </message>
    <message>
        <source>Give a second account at the same exchange a name of its own.</source>
        <translation>Si tienes otra cuenta en el mismo exchange, dale un nombre propio.</translation>
    </message>
    <message>
        <source>Used only for times whose zone neither the file nor its source fixes.</source>
        <translation>Solo se usa con las horas cuya zona no fijan ni el archivo ni su origen.</translation>
    </message>
    <message>
        <source>About this file</source>
        <translation>Sobre este archivo</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
</context>
<context>
    <name>FiledTotalDialog</name>
    <message>
        <source>Total value declared, in euros</source>
        <translation>Valor total declarado, en euros</translation>
    </message>
    <message>
        <source>Your Modelo 721 for {year}</source>
        <translation>Tu Modelo 721 de {year}</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
</context>
<context>
    <name>FilesConfirmation</name>
    <message>
        <source>My files cover all my accounts up to 31 December {year}</source>
        <translation>Mis archivos cubren todas mis cuentas hasta el 31 de diciembre de {year}</translation>
    </message>
    <message>
        <source>Last transaction up to then, by account. {accounts}</source>
        <translation>Última operación de cada cuenta hasta entonces. {accounts}</translation>
    </message>
</context>
<context>
    <name>FilingDialog</name>
    <message>
        <source>Type what you declared for crypto, in euros, and leave empty what you do not have. It is compared with our figures, and changes none of them.</source>
        <translation>Escribe en euros lo que declaraste por tus criptomonedas y deja vacío lo que no tengas. Se compara con nuestras cifras y no cambia ninguna.</translation>
    </message>
    <message>
        <source>The return that you filed for {year}</source>
        <translation>Tu declaración de {year}</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
</context>
<context>
    <name>FilterBar</name>
    <message>
        <source>Search by coin, note, quantity or reference</source>
        <translation>Busca por moneda, nota, cantidad o referencia</translation>
    </message>
    <message>
        <source>Search transactions</source>
        <translation>Buscar operaciones</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Moneda</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Cuenta</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Fechas</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Clear filters</source>
        <translation>Quitar filtros</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Mostrar todas</translation>
    </message>
    <message>
        <source>All types</source>
        <translation>Todos los tipos</translation>
    </message>
    <message>
        <source>All accounts</source>
        <translation>Todas las cuentas</translation>
    </message>
    <message>
        <source>All transactions</source>
        <translation>Todas las operaciones</translation>
    </message>
    <message>
        <source>Added or edited</source>
        <translation>Añadidas o editadas</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Eliminadas</translation>
    </message>
    <message>
        <source>Duplicates set aside</source>
        <translation>Duplicados apartados</translation>
    </message>
    <message>
        <source>Only the transactions behind what you clicked.</source>
        <translation>Solo las operaciones de las que sale lo que has pulsado.</translation>
    </message>
    <message>
        <source>Only the transactions of one import.</source>
        <translation>Solo las operaciones de una importación.</translation>
    </message>
    <message>
        <source>All coins</source>
        <translation>Todas las monedas</translation>
    </message>
    <message>
        <source>Any date</source>
        <translation>Cualquier fecha</translation>
    </message>
    <message>
        <source>Choose dates…</source>
        <translation>Elegir fechas…</translation>
    </message>
</context>
<context>
    <name>Foreign</name>
    <message>
        <source>Good to know</source>
        <translation>Conviene saber</translation>
    </message>
    <message>
        <source>Modelo 721: coins held abroad</source>
        <translation>Modelo 721: monedas en el extranjero</translation>
    </message>
    <message>
        <source>Do I have to file Modelo 721 for {year}?</source>
        <translation>¿Tengo que presentar el Modelo 721 de {year}?</translation>
    </message>
    <message>
        <source>Changed since you filed</source>
        <translation>Hay cambios desde que declaraste</translation>
    </message>
    <message>
        <source>Filed</source>
        <translation>Declaración presentada</translation>
    </message>
    <message>
        <source>The deadline was {day}</source>
        <translation>El plazo terminó el {day}</translation>
    </message>
    <message>
        <source>Due by {day}: {count} days left</source>
        <translation>Hasta el {day}: quedan {count} días</translation>
    </message>
    <message>
        <source>Due by {day}</source>
        <translation>Hasta el {day}</translation>
    </message>
    <message>
        <source>With custodians abroad: {amount}.</source>
        <translation>En custodios extranjeros: {amount}.</translation>
    </message>
    <message>
        <source>With custodians abroad: at least {amount}.</source>
        <translation>En custodios extranjeros: al menos {amount}.</translation>
    </message>
    <message>
        <source>at least {amount}</source>
        <translation>al menos {amount}</translation>
    </message>
    <message>
        <source>In accounts that you have not answered for: {amount}.</source>
        <translation>En cuentas sin responder: {amount}.</translation>
    </message>
    <message>
        <source>You last filed {amount}, for {year}. It is due again after a rise of more than {rise}, or once you sell or withdraw those coins.</source>
        <translation>La última vez declaraste {amount}, por {year}. Vuelve a ser obligatorio si el valor sube más de {rise}, o si vendes o retiras esas monedas.</translation>
    </message>
    <message>
        <source>It is due above {amount}.</source>
        <translation>Es obligatorio por encima de {amount}.</translation>
    </message>
    <message>
        <source>Fetch prices…</source>
        <translation>Obtener precios…</translation>
    </message>
    <message>
        <source>Price {coin}…</source>
        <translation>Valorar {coin}…</translation>
    </message>
    <message>
        <source>Answer for {year}</source>
        <translation>Responder por {year}</translation>
    </message>
    <message>
        <source>Change my answer</source>
        <translation>Cambiar mi respuesta</translation>
    </message>
    <message>
        <source>Yes, with another total…</source>
        <translation>Sí, con otro total…</translation>
    </message>
    <message>
        <source>No, I did not file it</source>
        <translation>No lo presenté</translation>
    </message>
    <message>
        <source>Yes, with these figures</source>
        <translation>Sí, con estas cifras</translation>
    </message>
    <message>
        <source>Have you filed it for {year}?</source>
        <translation>¿Has presentado el de {year}?</translation>
    </message>
    <message>
        <source>Whether later years are due depends on your last filing.</source>
        <translation>La obligación de los años siguientes depende del último que presentaste.</translation>
    </message>
    <message>
        <source>You did not file it for {year}.</source>
        <translation>No presentaste el de {year}.</translation>
    </message>
    <message>
        <source>You filed it with a total of {amount}.</source>
        <translation>Lo presentaste con un total de {amount}.</translation>
    </message>
    <message>
        <source>Ours now differs by {change}.</source>
        <translation>El nuestro difiere ahora en {change}.</translation>
    </message>
</context>
<context>
    <name>FormRows</name>
    <message>
        <source>Previous rows</source>
        <translation>Filas anteriores</translation>
    </message>
    <message>
        <source>Next rows</source>
        <translation>Filas siguientes</translation>
    </message>
    <message>
        <source>Rows {first} to {last} of {count}</source>
        <translation>Filas {first} a {last} de {count}</translation>
    </message>
</context>
<context>
    <name>GeneralPanel</name>
    <message>
        <source>As the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Apariencia</translation>
    </message>
    <message>
        <source>Data folder</source>
        <translation>Carpeta de datos</translation>
    </message>
</context>
<context>
    <name>GuideDialog</name>
    <message>
        <source>Another one</source>
        <translation>Otro</translation>
    </message>
    <message>
        <source>Exchange, wallet or app</source>
        <translation>Exchange, monedero o aplicación</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Which file do I need?</source>
        <translation>¿Qué archivo necesito?</translation>
    </message>
    <message>
        <source>Download the whole history, from the day you opened the account.</source>
        <translation>Descarga el historial completo, desde el día en que abriste la cuenta.</translation>
    </message>
    <message>
        <source>Download its history as CSV or xlsx and drop it here. You will be asked once what each column means.</source>
        <translation>Descarga su historial en CSV o xlsx y suéltalo aquí. Solo tendrás que indicar una vez qué significa cada columna.</translation>
    </message>
</context>
<context>
    <name>Holdings</name>
    <message>
        <source>By coin</source>
        <translation>Por moneda</translation>
    </message>
    <message>
        <source>By account</source>
        <translation>Por cuenta</translation>
    </message>
    <message>
        <source>Search holdings</source>
        <translation>Buscar posiciones</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>No hay coincidencias.</translation>
    </message>
    <message>
        <source>You hold no coins now.</source>
        <translation>Ahora no tienes monedas.</translation>
    </message>
    <message>
        <source>Choose a coin to see its lots and its history.</source>
        <translation>Elige una moneda para ver sus lotes y su historial.</translation>
    </message>
    <message>
        <source>Lots belong to no account, so an account&apos;s cost is at the average.</source>
        <translation>Los lotes no son de ninguna cuenta, así que el coste de cada cuenta es el medio.</translation>
    </message>
</context>
<context>
    <name>HoldingsDialog</name>
    <message>
        <source>if known</source>
        <translation>si lo sabes</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Moneda</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Total paid</source>
        <translation>Total pagado</translation>
    </message>
    <message>
        <source>Bought on</source>
        <translation>Fecha de compra</translation>
    </message>
    <message>
        <source>dd/mm/yyyy</source>
        <translation>dd/mm/aaaa</translation>
    </message>
    <message>
        <source>Price today</source>
        <translation>Precio de hoy</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Divisa</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Cuenta</translation>
    </message>
    <message>
        <source>An exchange or a wallet</source>
        <translation>Un exchange o un monedero</translation>
    </message>
    <message>
        <source>A coin and its quantity are enough. With what you paid and when, you also get gains and tax; with today&apos;s price, its value.</source>
        <translation>Basta con la moneda y su cantidad. Con lo que pagaste y cuándo, verás también ganancias e impuestos; con el precio de hoy, su valor.</translation>
    </message>
    <message>
        <source>Type in what you hold</source>
        <translation>Escribir lo que tengo</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Amounts in</source>
        <translation>Importes en</translation>
    </message>
    <message>
        <source>Kept at</source>
        <translation>Guardado en</translation>
    </message>
</context>
<context>
    <name>ImportFlow</name>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Añadir archivos…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importando…</translation>
    </message>
    <message>
        <source>Files that would be left out: {count}.</source>
        <translation>Archivos que quedarían fuera: {count}.</translation>
    </message>
    <message>
        <source>Nothing is saved until you import. You can undo it later.</source>
        <translation>No se guarda nada hasta que importes. Después podrás deshacerlo.</translation>
    </message>
    <message>
        <source>Answer the question above to go on.</source>
        <translation>Responde a la pregunta de arriba para continuar.</translation>
    </message>
    <message>
        <source>There is nothing new to import, and nothing has changed.</source>
        <translation>No hay nada nuevo que importar, y nada ha cambiado.</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>There is nothing to ask about yet. Import an export or type in what you hold.</source>
        <translation>Aún no hay datos por los que preguntar. Importa un archivo o escribe lo que tienes.</translation>
    </message>
    <message>
        <source>Add your data</source>
        <translation>Añadir mis datos</translation>
    </message>
    <message>
        <source>Every figure is worked out from your own transactions, on this machine.</source>
        <translation>Cada cifra se calcula con tus propias operaciones, en este equipo.</translation>
    </message>
    <message>
        <source>What would you like to know?</source>
        <translation>¿Qué quieres saber?</translation>
    </message>
</context>
<context>
    <name>KeyCard</name>
    <message>
        <source>API key for {provider}</source>
        <translation>Clave de API de {provider}</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Remove the key</source>
        <translation>Quitar la clave</translation>
    </message>
    <message>
        <source>Get a key ↗</source>
        <translation>Conseguir una clave ↗</translation>
    </message>
    <message>
        <source>Paste another to replace it</source>
        <translation>Pega otra para sustituirla</translation>
    </message>
    <message>
        <source>Paste your API key</source>
        <translation>Pega tu clave de API</translation>
    </message>
</context>
<context>
    <name>KeysForm</name>
    <message>
        <source>Keys are kept encrypted behind your master password. A key sends nothing by itself: only the models in your chain are used.</source>
        <translation>Las claves se guardan cifradas con tu contraseña maestra. Una clave no envía nada por sí sola: solo se usan los modelos de tu cadena.</translation>
    </message>
    <message>
        <source>A custom server gets a field here once its address is in the chain.</source>
        <translation>Un servidor personalizado tendrá aquí su campo cuando su dirección esté en la cadena.</translation>
    </message>
    <message>
        <source>AI Providers</source>
        <translation>Proveedores de IA</translation>
    </message>
    <message>
        <source>The vault is locked, so keys cannot be used or changed.</source>
        <translation>La caja fuerte está bloqueada: las claves no se pueden usar ni cambiar.</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Desbloquear</translation>
    </message>
    <message>
        <source>Set a master password to keep API keys.</source>
        <translation>Crea una contraseña maestra para guardar claves de API.</translation>
    </message>
    <message>
        <source>Set a password</source>
        <translation>Crear contraseña</translation>
    </message>
</context>
<context>
    <name>LabelDialog</name>
    <message>
        <source>Choose…</source>
        <translation>Elige…</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Also the other rows of this problem that can take it: {count} in all</source>
        <translation>También las demás filas de este problema que lo admitan: {count} en total</translation>
    </message>
    <message>
        <source>Its file calls it “{label}”.</source>
        <translation>Su archivo lo llama «{label}».</translation>
    </message>
    <message>
        <source>What was this?</source>
        <translation>¿Qué fue esto?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
</context>
<context>
    <name>LimitField</name>
    <message>
        <source>max {ceiling}</source>
        <translation>máx. {ceiling}</translation>
    </message>
</context>
<context>
    <name>LimitsPanel</name>
    <message>
        <source>The most characters of a result that a metered model is given. Lists are shortened to fit; anything else that is larger is withheld, and the model is told so.</source>
        <translation>El máximo de caracteres de un resultado que recibe un modelo de pago. Las listas se acortan para caber; cualquier otro resultado mayor no se le entrega, y se le avisa.</translation>
    </message>
    <message>
        <source>Budgets of metered models</source>
        <translation>Presupuestos de los modelos de pago</translation>
    </message>
    <message>
        <source>Reset to defaults</source>
        <translation>Restablecer valores</translation>
    </message>
    <message>
        <source>Limits of each profile</source>
        <translation>Límites de cada perfil</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>Local</translation>
    </message>
    <message>
        <source>Metered and mixed</source>
        <translation>De pago y mixto</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Calls to the model for one question</source>
        <translation>Llamadas al modelo por pregunta</translation>
    </message>
    <message>
        <source>Messages remembered</source>
        <translation>Mensajes recordados</translation>
    </message>
    <message>
        <source>How much of the conversation goes with each question</source>
        <translation>Cuánta conversación acompaña a cada pregunta</translation>
    </message>
    <message>
        <source>Holdings listed</source>
        <translation>Posiciones listadas</translation>
    </message>
    <message>
        <source>The largest come first</source>
        <translation>Las mayores van primero</translation>
    </message>
    <message>
        <source>Lots per page</source>
        <translation>Lotes por página</translation>
    </message>
    <message>
        <source>In a coin&apos;s history</source>
        <translation>En el historial de una moneda</translation>
    </message>
    <message>
        <source>Rows per page</source>
        <translation>Filas por página</translation>
    </message>
    <message>
        <source>In lists of transactions</source>
        <translation>En las listas de operaciones</translation>
    </message>
    <message>
        <source>Budget of {tool}</source>
        <translation>Presupuesto de {tool}</translation>
    </message>
</context>
<context>
    <name>LocalBudgets</name>
    <message>
        <source>Characters per tool</source>
        <translation>Caracteres por herramienta</translation>
    </message>
    <message>
        <source>Characters per question</source>
        <translation>Caracteres por pregunta</translation>
    </message>
    <message>
        <source>They follow from the smallest context window in the chain, so that tool results leave room for the conversation.</source>
        <translation>Dependen de la menor ventana de contexto de la cadena, para que los resultados dejen sitio a la conversación.</translation>
    </message>
    <message>
        <source>Budgets of local models</source>
        <translation>Presupuestos de los modelos locales</translation>
    </message>
    <message>
        <source>Context window of {model}</source>
        <translation>Ventana de contexto de {model}</translation>
    </message>
    <message>
        <source>No local model yet. Try a context window</source>
        <translation>Aún no hay modelo local. Prueba una ventana de contexto</translation>
    </message>
    <message>
        <source>tokens</source>
        <translation>tokens</translation>
    </message>
    <message>
        <source>{tokens} tokens × 4 characters × {percent}%</source>
        <translation>{tokens} tokens × 4 caracteres × {percent} %</translation>
    </message>
</context>
<context>
    <name>LockedScreen</name>
    <message>
        <source>Criptofolio is locked</source>
        <translation>Criptofolio está bloqueado</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Desbloquear</translation>
    </message>
</context>
<context>
    <name>Lots</name>
    <message>
        <source>Acquired</source>
        <translation>Adquirido</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Cuenta</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Still held</source>
        <translation>Queda</translation>
    </message>
    <message>
        <source>Cost of one</source>
        <translation>Coste unitario</translation>
    </message>
    <message>
        <source>Unrealised</source>
        <translation>Latente</translation>
    </message>
    <message>
        <source>Lots</source>
        <translation>Lotes</translation>
    </message>
    <message>
        <source>used up</source>
        <translation>agotado</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>desconocido</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Exports (*.csv *.tsv *.txt *.xlsx *.zip);;All files (*)</source>
        <translation>Exportaciones (*.csv *.tsv *.txt *.xlsx *.zip);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Import exports</source>
        <translation>Importar archivos</translation>
    </message>
    <message>
        <source>Something went wrong inside Criptofolio. The details are in {log}.</source>
        <translation>Algo ha fallado dentro de Criptofolio. Los detalles están en {log}.</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>No ha funcionado</translation>
    </message>
</context>
<context>
    <name>Makeup</name>
    <message>
        <source>By coin</source>
        <translation>Por moneda</translation>
    </message>
    <message>
        <source>By account</source>
        <translation>Por cuenta</translation>
    </message>
    <message>
        <source>Allocation</source>
        <translation>Distribución</translation>
    </message>
    <message>
        <source>Concentration</source>
        <translation>Concentración</translation>
    </message>
    <message>
        <source>How concentrated is my portfolio?</source>
        <translation>¿Cómo de concentrada está mi cartera?</translation>
    </message>
    <message>
        <source>Balances below zero are left out.</source>
        <translation>Los saldos negativos quedan fuera.</translation>
    </message>
    <message>
        <source>You hold no coins that have a price.</source>
        <translation>No tienes monedas con precio.</translation>
    </message>
    <message>
        <source>Largest: {coin}</source>
        <translation>La mayor: {coin}</translation>
    </message>
    <message>
        <source>Three largest</source>
        <translation>Las tres mayores</translation>
    </message>
    <message>
        <source>Stablecoins</source>
        <translation>Stablecoins</translation>
    </message>
    <message>
        <source>Equivalent equal holdings</source>
        <translation>Posiciones efectivas</translation>
    </message>
    <message>
        <source>Coins held</source>
        <translation>Monedas en cartera</translation>
    </message>
    <message>
        <source>Cash, not in the value</source>
        <translation>Efectivo, aparte</translation>
    </message>
</context>
<context>
    <name>MapperDialog</name>
    <message>
        <source>The first rows, as they would be read</source>
        <translation>Las primeras filas, tal como se leerían</translation>
    </message>
    <message>
        <source>Use these columns</source>
        <translation>Usar estas columnas</translation>
    </message>
    <message>
        <source>Match the columns</source>
        <translation>Asignar las columnas</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Rows not read: {count}.</source>
        <translation>Filas sin leer: {count}.</translation>
    </message>
    <message>
        <source>If the file never names a coin or currency, type it above.</source>
        <translation>Si el archivo no indica la moneda o la divisa, escríbela arriba.</translation>
    </message>
    <message>
        <source>These rows read well. The next step checks the whole file.</source>
        <translation>Estas filas se leen bien. El siguiente paso comprueba todo el archivo.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Enviado</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>Recibido</translation>
    </message>
    <message>
        <source>Fee</source>
        <translation>Comisión</translation>
    </message>
</context>
<context>
    <name>MapperForm</name>
    <message>
        <source>Account</source>
        <translation>Cuenta</translation>
    </message>
    <message>
        <source>Exchange or wallet</source>
        <translation>Exchange o monedero</translation>
    </message>
    <message>
        <source>The amounts already include the fee</source>
        <translation>Los importes ya incluyen la comisión</translation>
    </message>
    <message>
        <source>What each column holds</source>
        <translation>Qué contiene cada columna</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>Columna {number}</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Sin usar</translation>
    </message>
    <message>
        <source>What each type means</source>
        <translation>Qué significa cada tipo</translation>
    </message>
    <message>
        <source>Decide later</source>
        <translation>Decidir más tarde</translation>
    </message>
    <message>
        <source>Where a row names no coin</source>
        <translation>Si una fila no indica la moneda</translation>
    </message>
</context>
<context>
    <name>MappingCard</name>
    <message>
        <source>A table</source>
        <translation>Una tabla</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Olvidar</translation>
    </message>
</context>
<context>
    <name>MarkdownView</name>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>{label}: click to see its source</source>
        <translation>{label}: haz clic para ver de dónde sale</translation>
    </message>
    <message>
        <source>The rest is too long to show. Copy gives all of it.</source>
        <translation>El resto es demasiado largo para mostrarlo. Con Copiar lo tendrás entero.</translation>
    </message>
</context>
<context>
    <name>Mender</name>
    <message>
        <source>Set aside: {title}.</source>
        <translation>Revisado: {title}.</translation>
    </message>
    <message>
        <source>Back: {title}.</source>
        <translation>De nuevo pendiente: {title}.</translation>
    </message>
    <message>
        <source>They now count as one transfer.</source>
        <translation>Ahora cuentan como un solo traspaso.</translation>
    </message>
    <message>
        <source>They now count as unrelated.</source>
        <translation>Ahora cuentan como operaciones sin relación.</translation>
    </message>
    <message>
        <source>Your answer was taken back.</source>
        <translation>Se ha retirado tu respuesta.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>The price was saved.</source>
        <translation>Se ha guardado el precio.</translation>
    </message>
    <message>
        <source>Add what its files leave out, with the date on which it happened.</source>
        <translation>Añade lo que falta en sus archivos, con la fecha en la que ocurrió.</translation>
    </message>
</context>
<context>
    <name>MenuBar</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>Vie&amp;w</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Vault</source>
        <translation>&amp;Caja fuerte</translation>
    </message>
    <message>
        <source>&amp;Import exports…</source>
        <translation>&amp;Importar archivos…</translation>
    </message>
    <message>
        <source>&amp;Type in holdings…</source>
        <translation>&amp;Escribir posiciones…</translation>
    </message>
    <message>
        <source>Explore the &amp;demo</source>
        <translation>Explorar la &amp;demo</translation>
    </message>
    <message>
        <source>&amp;New conversation</source>
        <translation>&amp;Nueva conversación</translation>
    </message>
    <message>
        <source>&amp;Hide amounts</source>
        <translation>&amp;Ocultar importes</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Set a &amp;password…</source>
        <translation>Crear &amp;contraseña…</translation>
    </message>
    <message>
        <source>&amp;Unlock…</source>
        <translation>&amp;Desbloquear…</translation>
    </message>
    <message>
        <source>&amp;Lock vault</source>
        <translation>&amp;Bloquear la caja fuerte</translation>
    </message>
    <message>
        <source>Lock &amp;everything</source>
        <translation>Bloquear &amp;todo</translation>
    </message>
    <message>
        <source>&amp;Back up…</source>
        <translation>Hacer una &amp;copia de seguridad…</translation>
    </message>
    <message>
        <source>&amp;Restore a backup…</source>
        <translation>&amp;Restaurar una copia…</translation>
    </message>
    <message>
        <source>Delete &amp;all my data…</source>
        <translation>&amp;Borrar todos mis datos…</translation>
    </message>
</context>
<context>
    <name>ModelPicker</name>
    <message>
        <source>Choose or type a model</source>
        <translation>Elige o escribe un modelo</translation>
    </message>
</context>
<context>
    <name>NewPasswordBox</name>
    <message>
        <source>Type it again</source>
        <translation>Repítela</translation>
    </message>
    <message>
        <source>Password strength</source>
        <translation>Fortaleza de la contraseña</translation>
    </message>
    <message>
        <source>Very weak: try several unrelated words</source>
        <translation>Muy débil: usa varias palabras sin relación</translation>
    </message>
    <message>
        <source>Weak: try several unrelated words</source>
        <translation>Débil: usa varias palabras sin relación</translation>
    </message>
    <message>
        <source>Fair: another word would help</source>
        <translation>Aceptable: otra palabra ayudaría</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Buena</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Fuerte</translation>
    </message>
</context>
<context>
    <name>NoHistory</name>
    <message>
        <source>Fetch daily prices…</source>
        <translation>Descargar precios diarios…</translation>
    </message>
    <message>
        <source>Import a price file…</source>
        <translation>Importar un archivo de precios…</translation>
    </message>
    <message>
        <source>There are no daily prices for this period, so there is no chart.</source>
        <translation>No hay precios diarios de este periodo, así que no hay gráfico.</translation>
    </message>
    <message>
        <source>The chart needs a whole day of holdings in this period.</source>
        <translation>El gráfico necesita un día entero con monedas en este periodo.</translation>
    </message>
</context>
<context>
    <name>OllamaCard</name>
    <message>
        <source>Ollama&apos;s address</source>
        <translation>Dirección de Ollama</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>OLLAMA_BASE_URL sets the address for this launch.</source>
        <translation>OLLAMA_BASE_URL fija la dirección en este arranque.</translation>
    </message>
</context>
<context>
    <name>OllamaOffer</name>
    <message>
        <source>Ollama is not running. With it, a free model on this computer can answer questions in any wording, and still nothing leaves the machine.</source>
        <translation>Ollama no está en marcha. Con él, un modelo gratuito en este equipo entiende preguntas formuladas de cualquier manera, y sigue sin salir nada de aquí.</translation>
    </message>
    <message>
        <source>Get Ollama</source>
        <translation>Conseguir Ollama</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Volver a buscar</translation>
    </message>
    <message>
        <source>Ollama is running, but has no model yet. Add an Ollama entry to the chain, type a model&apos;s name and press Download.</source>
        <translation>Ollama está en marcha, pero aún no tiene modelos. Añade Ollama a la cadena, escribe el nombre de un modelo y pulsa Descargar.</translation>
    </message>
    <message>
        <source>Use {model}</source>
        <translation>Usar {model}</translation>
    </message>
    <message>
        <source>Ollama is running.</source>
        <translation>Ollama está en marcha.</translation>
    </message>
    <message>
        <source>Ollama is running. One of its models can write the answers:</source>
        <translation>Ollama está en marcha. Uno de sus modelos puede redactar las respuestas:</translation>
    </message>
</context>
<context>
    <name>OptionsDialog</name>
    <message>
        <source>Mainland Spain and the Balearics</source>
        <translation>Península y Baleares</translation>
    </message>
    <message>
        <source>Canary Islands</source>
        <translation>Canarias</translation>
    </message>
    <message>
        <source>The year ends at midnight in</source>
        <translation>El año termina a medianoche en</translation>
    </message>
    <message>
        <source>Deduct the funding paid on perpetual contracts</source>
        <translation>Deducir la financiación pagada en contratos perpetuos</translation>
    </message>
    <message>
        <source>Tax options</source>
        <translation>Opciones fiscales</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>They apply to every year.</source>
        <translation>Se aplican a todos los años.</translation>
    </message>
    <message>
        <source>Advisers disagree on whether it can be deducted.</source>
        <translation>Los asesores discrepan sobre si es deducible.</translation>
    </message>
</context>
<context>
    <name>OutsideDialog</name>
    <message>
        <source>Net gain on shares, funds or property</source>
        <translation>Ganancia neta en acciones, fondos o inmuebles</translation>
    </message>
    <message>
        <source>Interest and dividends</source>
        <translation>Intereses y dividendos</translation>
    </message>
    <message>
        <source>Proven theft or debt written off</source>
        <translation>Robo acreditado o crédito incobrable</translation>
    </message>
    <message>
        <source>Figures from outside crypto, {year}</source>
        <translation>Otras rentas de {year}</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>In euros. Type a net loss with a minus sign.</source>
        <translation>En euros. Si el saldo es una pérdida, escríbelo con el signo menos.</translation>
    </message>
    <message>
        <source>Capital losses</source>
        <translation>Pérdidas patrimoniales</translation>
    </message>
    <message>
        <source>Negative income</source>
        <translation>Rendimientos negativos</translation>
    </message>
    <message>
        <source>Only those that are not in your files, and each only once: from then on it is carried for you. Your last return lists them.</source>
        <translation>Solo las que no salen de tus archivos, y cada una una sola vez: después se arrastran solas. Figuran en tu última declaración.</translation>
    </message>
    <message>
        <source>Losses still unused when the year began</source>
        <translation>Pérdidas pendientes al empezar el año</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Export everything…</source>
        <translation>Exportar todo…</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>Tus datos</translation>
    </message>
    <message>
        <source>Rows read: {read}. Imported: {imported}. Already present: {present}. Skipped: {skipped}.</source>
        <translation>Filas leídas: {read}. Importadas: {imported}. Ya presentes: {present}. Omitidas: {skipped}.</translation>
    </message>
    <message>
        <source>A file was not imported after all. {reason}</source>
        <translation>Al final, un archivo no se ha importado. {reason}</translation>
    </message>
    <message>
        <source>Not imported: {files}.</source>
        <translation>Sin importar: {files}.</translation>
    </message>
    <message>
        <source>Now ask about it</source>
        <translation>Ya puedes preguntar</translation>
    </message>
    <message>
        <source>Accounts</source>
        <translation>Cuentas</translation>
    </message>
    <message>
        <source>Imported so far</source>
        <translation>Importado hasta ahora</translation>
    </message>
    <message>
        <source>Remembered columns</source>
        <translation>Columnas recordadas</translation>
    </message>
    <message>
        <source>Export every transaction</source>
        <translation>Exportar todas las operaciones</translation>
    </message>
    <message>
        <source>Saved to {path}. Importing it gives back the same figures. It is not encrypted.</source>
        <translation>Guardado en {path}. Al importarlo se obtienen las mismas cifras. No está cifrado.</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
</context>
<context>
    <name>OwnPrices</name>
    <message>
        <source>Prices that you gave</source>
        <translation>Precios que has indicado</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Given as</source>
        <translation>Procedencia</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Precio</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Remove all…</source>
        <translation>Quitar todos…</translation>
    </message>
    <message>
        <source>Every price that you typed or imported for {coin} will be removed.</source>
        <translation>Se quitarán todos los precios de {coin} que hayas escrito o importado.</translation>
    </message>
    <message>
        <source>Remove your prices?</source>
        <translation>¿Quitar tus precios?</translation>
    </message>
</context>
<context>
    <name>PartnerDialog</name>
    <message>
        <source>Find the other end</source>
        <translation>Buscar el otro extremo</translation>
    </message>
    <message>
        <source>No other row can be the other end of this one. Import the account that it came from or went to.</source>
        <translation>Ninguna otra fila puede ser el otro extremo de esta. Importa la cuenta de origen o de destino.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>The likeliest first. A transfer is not a sale, and what was lost on the way counts as its fee.</source>
        <translation>Primero los más probables. Un traspaso no es una venta, y lo que se perdió por el camino cuenta como su comisión.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Pair them</source>
        <translation>Emparejar</translation>
    </message>
</context>
<context>
    <name>PasswordBox</name>
    <message>
        <source>Caps Lock is on.</source>
        <translation>Bloq Mayús está activado.</translation>
    </message>
</context>
<context>
    <name>Pdf</name>
    <message>
        <source>Page {number} of {count}</source>
        <translation>Página {number} de {count}</translation>
    </message>
</context>
<context>
    <name>PluginsPanel</name>
    <message>
        <source>A plugin is a tool from another Python package. Metered models may call the ones that you switch on; local models keep to the core tools.</source>
        <translation>Un complemento es una herramienta de otro paquete de Python. Los modelos de pago pueden usar los que actives; los locales se limitan a las herramientas básicas.</translation>
    </message>
    <message>
        <source>A plugin that is on runs with the same access as Criptofolio, your portfolio included. Switch on only those that you trust.</source>
        <translation>Un complemento activado tiene el mismo acceso que Criptofolio, también a tu cartera. Activa solo los que sean de tu confianza.</translation>
    </message>
    <message>
        <source>No plugins are installed.</source>
        <translation>No hay ningún complemento instalado.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desactivado</translation>
    </message>
    <message>
        <source>Ask before each call</source>
        <translation>Preguntar en cada uso</translation>
    </message>
    <message>
        <source>Always allow</source>
        <translation>Permitir siempre</translation>
    </message>
    <message>
        <source>No longer installed</source>
        <translation>Ya no está instalado</translation>
    </message>
</context>
<context>
    <name>PortfolioPage</name>
    <message>
        <source>Overview</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Holdings</source>
        <translation>Posiciones</translation>
    </message>
    <message>
        <source>Returns and risk</source>
        <translation>Rentabilidad y riesgo</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Review what is missing</source>
        <translation>Revisar lo que falta</translation>
    </message>
    <message>
        <source>Portfolio</source>
        <translation>Cartera</translation>
    </message>
    <message>
        <source>Your portfolio will appear here</source>
        <translation>Tu cartera aparecerá aquí</translation>
    </message>
    <message>
        <source>Import the files that your exchanges export, or type in what you hold. You will see what it is worth, what it cost and how it has done.</source>
        <translation>Importa los archivos que exportan tus exchanges o escribe lo que tienes. Verás cuánto vale, cuánto costó y cómo le ha ido.</translation>
    </message>
    <message>
        <source>Import files</source>
        <translation>Importar archivos</translation>
    </message>
    <message>
        <source>Type in what you hold</source>
        <translation>Escribir lo que tengo</translation>
    </message>
</context>
<context>
    <name>PriceDialog</name>
    <message>
        <source>Coin</source>
        <translation>Moneda</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Price of one unit</source>
        <translation>Precio de una unidad</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Divisa</translation>
    </message>
    <message>
        <source>It replaces any market&apos;s price for that whole day, but not a value that a transaction states. Type 0 for a token that had no market.</source>
        <translation>Sustituye al precio de cualquier mercado durante todo ese día, pero no al valor que indique una operación. Escribe 0 si el token no tenía mercado.</translation>
    </message>
    <message>
        <source>Type a price</source>
        <translation>Escribir un precio</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
</context>
<context>
    <name>PriceImporter</name>
    <message>
        <source>Price files (*.csv *.tsv *.txt *.xlsx *.zip);;All files (*)</source>
        <translation>Archivos de precios (*.csv *.tsv *.txt *.xlsx *.zip);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Import prices</source>
        <translation>Importar precios</translation>
    </message>
    <message>
        <source>Prices imported</source>
        <translation>Precios importados</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>No se ha importado nada</translation>
    </message>
    <message>
        <source>Which is it?</source>
        <translation>¿Cuál es?</translation>
    </message>
    <message>
        <source>Coins: {coins}</source>
        <translation>Monedas: {coins}</translation>
    </message>
    <message>
        <source>Prices added: {count}</source>
        <translation>Precios añadidos: {count}</translation>
    </message>
    <message>
        <source>Already here: {count}</source>
        <translation>Ya estaban: {count}</translation>
    </message>
    <message>
        <source>Rows with no date or no price: {count}</source>
        <translation>Filas sin fecha o sin precio: {count}</translation>
    </message>
</context>
<context>
    <name>PriceStrip</name>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>The prices found for {coin} contradict your transactions. Is it that coin?</source>
        <translation>Los precios encontrados para {coin} contradicen tus operaciones. ¿Es esa moneda?</translation>
    </message>
    <message>
        <source>Check…</source>
        <translation>Comprobar…</translation>
    </message>
    <message>
        <source>Price {coin}…</source>
        <translation>Valorar {coin}…</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Actualizar</translation>
    </message>
    <message>
        <source>Fetch prices…</source>
        <translation>Obtener precios…</translation>
    </message>
    <message>
        <source>Working offline.</source>
        <translation>Trabajas sin conexión.</translation>
    </message>
    <message>
        <source>Market prices would value your coins. Nothing is fetched until you agree.</source>
        <translation>Los precios de mercado valorarían tus monedas. No se obtiene nada hasta que aceptes.</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>No, gracias</translation>
    </message>
    <message>
        <source>Prices: {sources} · {age}.</source>
        <translation>Precios: {sources} · {age}.</translation>
    </message>
    <message>
        <source>You stopped the download.</source>
        <translation>Has detenido la descarga.</translation>
    </message>
    <message>
        <source>No price: {coins}.</source>
        <translation>Sin precio: {coins}.</translation>
    </message>
    <message>
        <source>Only an old price: {coins}.</source>
        <translation>Solo con un precio antiguo: {coins}.</translation>
    </message>
</context>
<context>
    <name>Prices</name>
    <message>
        <source>The demo&apos;s prices are synthetic.</source>
        <translation>Los precios de la demo son sintéticos.</translation>
    </message>
    <message>
        <source>“Work offline” is on, in Settings › Privacy.</source>
        <translation>«Trabajar sin conexión» está activado, en Ajustes › Privacidad.</translation>
    </message>
    <message>
        <source>Every source is off, in Settings › Prices.</source>
        <translation>Todas las fuentes están desactivadas, en Ajustes › Precios.</translation>
    </message>
    <message>
        <source>No prices were fetched</source>
        <translation>No se han obtenido precios</translation>
    </message>
</context>
<context>
    <name>PricesPanel</name>
    <message>
        <source>Fetch market prices</source>
        <translation>Obtener precios de mercado</translation>
    </message>
    <message>
        <source>Also fetch the major coins, so that mine stand out less</source>
        <translation>Obtener también las principales monedas, para disimular las mías</translation>
    </message>
    <message>
        <source>Data provided by CoinGecko</source>
        <translation>Datos proporcionados por CoinGecko</translation>
    </message>
    <message>
        <source>Your coins</source>
        <translation>Tus monedas</translation>
    </message>
    <message>
        <source>Open a coin to say which it is, or to see the prices that you gave it.</source>
        <translation>Abre una moneda para indicar cuál es o ver los precios que le has dado.</translation>
    </message>
    <message>
        <source>is told a coin only for its past prices</source>
        <translation>solo sabe de una moneda al pedirle sus precios pasados</translation>
    </message>
    <message>
        <source>is told the coins that the exchanges lack</source>
        <translation>sabe qué monedas faltan en los exchanges</translation>
    </message>
    <message>
        <source>gives exchange rates, and is told nothing</source>
        <translation>da los tipos de cambio y no sabe nada</translation>
    </message>
    <message>
        <source>See each request…</source>
        <translation>Ver cada petición…</translation>
    </message>
    <message>
        <source>Market prices</source>
        <translation>Precios de mercado</translation>
    </message>
    <message>
        <source>A price that you type or import comes before any market&apos;s, and needs no network. A file needs the columns Date, Coin, Price and Currency.</source>
        <translation>Un precio que escribas o importes va antes que el de cualquier mercado y no necesita conexión. Un archivo necesita las columnas Fecha, Símbolo, Precio y Divisa.</translation>
    </message>
    <message>
        <source>Save a price file…</source>
        <translation>Guardar un archivo de precios…</translation>
    </message>
    <message>
        <source>Type a price…</source>
        <translation>Escribir un precio…</translation>
    </message>
    <message>
        <source>Import prices…</source>
        <translation>Importar precios…</translation>
    </message>
    <message>
        <source>Your own prices</source>
        <translation>Tus propios precios</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Moneda</translation>
    </message>
    <message>
        <source>Latest price</source>
        <translation>Último precio</translation>
    </message>
    <message>
        <source>Source and time</source>
        <translation>Fuente y hora</translation>
    </message>
    <message>
        <source>Past prices</source>
        <translation>Precios pasados</translation>
    </message>
    <message>
        <source>Is it the right coin?</source>
        <translation>¿Es la moneda correcta?</translation>
    </message>
    <message>
        <source>Never looked up</source>
        <translation>Nunca se consulta</translation>
    </message>
    <message>
        <source>Say which coin it is</source>
        <translation>Indica qué moneda es</translation>
    </message>
    <message>
        <source>{priced} of {needed} days</source>
        <translation>{priced} de {needed} días</translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>Compruébala</translation>
    </message>
    <message>
        <source>Nothing is fetched while “Work offline” is on, in the Privacy tab.</source>
        <translation>No se obtiene nada mientras «Trabajar sin conexión» esté activado, en la pestaña Privacidad.</translation>
    </message>
    <message>
        <source>Nothing is fetched for the demo.</source>
        <translation>No se obtiene nada para la demo.</translation>
    </message>
</context>
<context>
    <name>PrivacyPanel</name>
    <message>
        <source>Work offline</source>
        <translation>Trabajar sin conexión</translation>
    </message>
    <message>
        <source>Fetches no prices, and skips every hosted model and cloud models behind Ollama. Local models, servers that you marked as your own and the built-in engine keep answering. Online or not, Criptofolio has no telemetry.</source>
        <translation>No descarga precios y omite todos los modelos alojados y los de la nube tras Ollama. Siguen respondiendo los modelos locales, los servidores que marcaste como tuyos y el motor integrado. Con conexión o sin ella, Criptofolio no tiene telemetría.</translation>
    </message>
    <message>
        <source>Monthly cap</source>
        <translation>Límite mensual</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Checked before every request; failed and stopped ones count too. Once it is reached, metered models are skipped until next month. Under a cap, a model with no known price is skipped until you enter one. Costs are estimates; the provider bills.</source>
        <translation>Se comprueba antes de cada petición; las fallidas y las detenidas también cuentan. Al alcanzarlo, los modelos de pago se omiten hasta el mes siguiente. Con un límite, un modelo sin precio conocido se omite hasta que lo indiques. Los costes son estimados; quien factura es el proveedor.</translation>
    </message>
    <message>
        <source>What leaves this machine</source>
        <translation>Qué sale de este equipo</translation>
    </message>
    <message>
        <source>Spent on models this month</source>
        <translation>Gasto en modelos este mes</translation>
    </message>
    <message>
        <source>Requests whose cost is unknown, and is not in this sum: {count}</source>
        <translation>Peticiones de coste desconocido, que no están en esta suma: {count}</translation>
    </message>
</context>
<context>
    <name>ProblemCard</name>
    <message>
        <source>Rows: {title}</source>
        <translation>Filas: {title}</translation>
    </message>
    <message>
        <source>affected</source>
        <translation>afectados</translation>
    </message>
    <message>
        <source>no known value</source>
        <translation>sin valor conocido</translation>
    </message>
    <message>
        <source>The value that is in doubt. It is not a change in your tax.</source>
        <translation>El valor que está en duda. No es una variación de tu impuesto.</translation>
    </message>
    <message>
        <source>See the transactions</source>
        <translation>Ver las operaciones</translation>
    </message>
    <message>
        <source>Holds up {years}</source>
        <translation>Bloquea {years}</translation>
    </message>
    <message>
        <source>{count} rows</source>
        <translation>{count} filas</translation>
    </message>
    <message>
        <source>If they were a payment or a gift, tax is due: label them.</source>
        <translation>Si fueron un pago o un regalo, tributan: clasifícalas.</translation>
    </message>
    <message>
        <source>Only cash is affected. If the file just leaves out your bank deposits, no gain changes.</source>
        <translation>Solo afecta al efectivo. Si el archivo simplemente omite tus ingresos bancarios, no cambia ninguna ganancia.</translation>
    </message>
    <message>
        <source>Stated balance</source>
        <translation>Saldo del archivo</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Cuenta</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Affected</source>
        <translation>Afectado</translation>
    </message>
    <message>
        <source>Find its prices…</source>
        <translation>Buscar sus precios…</translation>
    </message>
    <message>
        <source>Delete the row</source>
        <translation>Eliminar la fila</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>Dejar pendiente</translation>
    </message>
    <message>
        <source>Enter the rate…</source>
        <translation>Indicar el tipo de cambio…</translation>
    </message>
    <message>
        <source>Enter the original purchases…</source>
        <translation>Añadir las compras originales…</translation>
    </message>
    <message>
        <source>Add what is missing…</source>
        <translation>Añadir lo que falta…</translation>
    </message>
    <message>
        <source>They are in my wallet</source>
        <translation>Están en mi monedero</translation>
    </message>
    <message>
        <source>Enter the price…</source>
        <translation>Indicar el precio…</translation>
    </message>
    <message>
        <source>Enter the value…</source>
        <translation>Indicar el valor…</translation>
    </message>
    <message>
        <source>Enter the cost…</source>
        <translation>Indicar el coste…</translation>
    </message>
    <message>
        <source>Pair as a transfer…</source>
        <translation>Emparejar como traspaso…</translation>
    </message>
    <message>
        <source>Label it…</source>
        <translation>Clasificar…</translation>
    </message>
    <message>
        <source>Import the missing file…</source>
        <translation>Importar el archivo que falta…</translation>
    </message>
    <message>
        <source>Enter the purchase…</source>
        <translation>Añadir la compra…</translation>
    </message>
    <message>
        <source>Edit the row…</source>
        <translation>Editar la fila…</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Dar por revisado</translation>
    </message>
</context>
<context>
    <name>ProfileSummary</name>
    <message>
        <source>No model can answer</source>
        <translation>Ningún modelo puede responder</translation>
    </message>
    <message>
        <source>Add a model that is not skipped, or the built-in engine.</source>
        <translation>Añade un modelo que no se omita, o el motor integrado.</translation>
    </message>
    <message>
        <source>Profile in use: local</source>
        <translation>Perfil en uso: local</translation>
    </message>
    <message>
        <source>Profile in use: metered</source>
        <translation>Perfil en uso: de pago</translation>
    </message>
    <message>
        <source>Profile in use: mixed, with the metered limits</source>
        <translation>Perfil en uso: mixto, con los límites del de pago</translation>
    </message>
    <message>
        <source>Results of up to {tool} characters a tool and {run} a question.</source>
        <translation>Resultados de hasta {tool} caracteres por herramienta y {run} por pregunta.</translation>
    </message>
    <message>
        <source>Each tool&apos;s results have their own budget.</source>
        <translation>Cada herramienta tiene su propio presupuesto.</translation>
    </message>
    <message>
        <source>The built-in engine needs no budget.</source>
        <translation>El motor integrado no necesita presupuesto.</translation>
    </message>
    <message>
        <source>Tools: {tools}. Most steps: {steps}.</source>
        <translation>Herramientas: {tools}. Máximo de pasos: {steps}.</translation>
    </message>
</context>
<context>
    <name>ProgressCard</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>PurchasesDialog</name>
    <message>
        <source>{coins} reached {account} on {day}. Enter the purchases behind them, and each keeps its own date and cost. Their withdrawal is added for you.</source>
        <translation>El {day} llegaron {coins} a {account}. Añade las compras de las que proceden: cada una conserva su fecha y su coste. Su retirada se añade sola.</translation>
    </message>
    <message>
        <source>Bought at</source>
        <translation>Compradas en</translation>
    </message>
    <message>
        <source>On {day}, {coins} left {account} that no file shows you acquiring. Enter the purchase, or several.</source>
        <translation>El {day} salieron de {account} {coins} cuya adquisición no consta en ningún archivo. Añade la compra, o varias.</translation>
    </message>
    <message>
        <source>Kept at</source>
        <translation>Guardado en</translation>
    </message>
    <message>
        <source>Any exchange, even one that has closed</source>
        <translation>Cualquier exchange, aunque haya cerrado</translation>
    </message>
    <message>
        <source>Paid in</source>
        <translation>Pagado en</translation>
    </message>
    <message>
        <source>Bought on</source>
        <translation>Fecha de compra</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Total paid, with fees</source>
        <translation>Total, con comisiones</translation>
    </message>
    <message>
        <source>Another purchase</source>
        <translation>Otra compra</translation>
    </message>
    <message>
        <source>Your purchases of {coin}</source>
        <translation>Tus compras de {coin}</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Added in Review, with the purchases</source>
        <translation>Añadida en Revisión, con las compras</translation>
    </message>
    <message>
        <source>A purchase entered in Review</source>
        <translation>Compra añadida en Revisión</translation>
    </message>
    <message>
        <source>dd/mm/yyyy</source>
        <translation>dd/mm/aaaa</translation>
    </message>
</context>
<context>
    <name>QuestionBox</name>
    <message>
        <source>Your question</source>
        <translation>Tu pregunta</translation>
    </message>
    <message>
        <source>Ask about your holdings, gains or taxes</source>
        <translation>Pregunta por tus posiciones, ganancias o impuestos</translation>
    </message>
</context>
<context>
    <name>Ranges</name>
    <message>
        <source>over the last {count} days</source>
        <translation>en los últimos {count} días</translation>
    </message>
    <message>
        <source>in {year}</source>
        <translation>en {year}</translation>
    </message>
    <message>
        <source>over all time</source>
        <translation>desde el principio</translation>
    </message>
    <message>
        <source>1W</source>
        <translation>1S</translation>
    </message>
    <message>
        <source>1M</source>
        <translation>1M</translation>
    </message>
    <message>
        <source>3M</source>
        <translation>3M</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Este año</translation>
    </message>
    <message>
        <source>1Y</source>
        <translation>1A</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
</context>
<context>
    <name>ReceiptButton</name>
    <message>
        <source>See the receipt</source>
        <translation>Ver el recibo</translation>
    </message>
    <message>
        <source>Sent to {recipients} · {cost}</source>
        <translation>Enviado a {recipients} · {cost}</translation>
    </message>
    <message>
        <source>cost unknown</source>
        <translation>coste desconocido</translation>
    </message>
    <message>
        <source>Nothing left this machine</source>
        <translation>Nada salió de este equipo</translation>
    </message>
</context>
<context>
    <name>ReceiptDialog</name>
    <message>
        <source>What each model received</source>
        <translation>Lo que recibió cada modelo</translation>
    </message>
    <message>
        <source>Costs are estimates; the provider bills.</source>
        <translation>Los costes son estimados; quien factura es el proveedor.</translation>
    </message>
    <message>
        <source>No model outside this application was asked.</source>
        <translation>No se preguntó a ningún modelo externo a esta aplicación.</translation>
    </message>
    <message>
        <source>Receipt</source>
        <translation>Recibo</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>desconocido</translation>
    </message>
    <message>
        <source>Received by: {recipient}
Requests: {requests}
Tokens: {read} read, {written} written
Cost: {cost}
Sent: your question and Criptofolio&apos;s instructions
Earlier messages sent: {earlier}
Tool results sent: {results}</source>
        <translation>Lo recibió: {recipient}
Peticiones: {requests}
Tokens: {read} de entrada, {written} de salida
Coste: {cost}
Enviado: tu pregunta y las instrucciones de Criptofolio
Mensajes anteriores enviados: {earlier}
Resultados de herramientas enviados: {results}</translation>
    </message>
    <message>
        <source>this machine only</source>
        <translation>solo este equipo</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>Records to type</source>
        <translation>Registros que debes escribir</translation>
    </message>
    <message>
        <source>Not ready to file</source>
        <translation>Aún no se puede presentar</translation>
    </message>
    <message>
        <source>One for each custodian and coin. Click a value to copy it.</source>
        <translation>Uno por custodio y moneda. Haz clic en un valor para copiarlo.</translation>
    </message>
    <message>
        <source>Enter them above, under Details.</source>
        <translation>Indícalos arriba, en Datos.</translation>
    </message>
    <message>
        <source>Record {number}: {coin} in {account}</source>
        <translation>Registro {number}: {coin} en {account}</translation>
    </message>
    <message>
        <source>no price</source>
        <translation>sin precio</translation>
    </message>
</context>
<context>
    <name>RecoverDialog</name>
    <message>
        <source>Recovery key</source>
        <translation>Clave de recuperación</translation>
    </message>
    <message>
        <source>New master password</source>
        <translation>Nueva contraseña maestra</translation>
    </message>
    <message>
        <source>You were given it when you set the password. Nothing will be lost.</source>
        <translation>La recibiste al crear la contraseña. No se perderá nada.</translation>
    </message>
    <message>
        <source>Use your recovery key</source>
        <translation>Usa tu clave de recuperación</translation>
    </message>
    <message>
        <source>Set password</source>
        <translation>Guardar contraseña</translation>
    </message>
</context>
<context>
    <name>RecoveryKeyDialog</name>
    <message>
        <source>If you forget your password, this key is the only way to open your data. Print it or write it down, and keep it away from this computer. It will not be shown again.</source>
        <translation>Si olvidas tu contraseña, esta clave es la única forma de abrir tus datos. Imprímela o anótala y guárdala fuera de este equipo. No se volverá a mostrar.</translation>
    </message>
    <message>
        <source>I have kept it somewhere safe</source>
        <translation>La he guardado en un lugar seguro</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Save to print…</source>
        <translation>Guardar para imprimir…</translation>
    </message>
    <message>
        <source>Your recovery key</source>
        <translation>Tu clave de recuperación</translation>
    </message>
</context>
<context>
    <name>Remedy</name>
    <message>
        <source>Unlock</source>
        <translation>Desbloquear</translation>
    </message>
    <message>
        <source>Add key</source>
        <translation>Añadir clave</translation>
    </message>
    <message>
        <source>Download model</source>
        <translation>Descargar modelo</translation>
    </message>
    <message>
        <source>Edit models</source>
        <translation>Editar modelos</translation>
    </message>
    <message>
        <source>Review model</source>
        <translation>Revisar modelo</translation>
    </message>
    <message>
        <source>Enter price</source>
        <translation>Indicar precio</translation>
    </message>
    <message>
        <source>Change cap</source>
        <translation>Cambiar límite</translation>
    </message>
    <message>
        <source>Offline mode</source>
        <translation>Modo sin conexión</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
</context>
<context>
    <name>RememberBox</name>
    <message>
        <source>Remember on this device</source>
        <translation>Recordar en este equipo</translation>
    </message>
    <message>
        <source>Whoever can use your session on this computer can open your data.</source>
        <translation>Quien pueda usar tu sesión en este equipo podrá abrir tus datos.</translation>
    </message>
</context>
<context>
    <name>RequestLog</name>
    <message>
        <source>Requests for prices</source>
        <translation>Peticiones de precios</translation>
    </message>
    <message>
        <source>Unanswered</source>
        <translation>Sin respuesta</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>Respondida</translation>
    </message>
    <message>
        <source>Not listed</source>
        <translation>No cotiza</translation>
    </message>
    <message>
        <source>Asked to wait</source>
        <translation>Pidió esperar</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fallida</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuándo</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>The latest first. No cookie, key or id goes with any of them.</source>
        <translation>Las más recientes primero. Ninguna lleva cookies, claves ni identificadores.</translation>
    </message>
    <message>
        <source>None has been made.</source>
        <translation>No se ha hecho ninguna.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>Rescue</name>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurar una copia de seguridad</translation>
    </message>
    <message>
        <source>Criptofolio backups (*{suffix});;All files (*)</source>
        <translation>Copias de Criptofolio (*{suffix});;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>{name} is damaged or missing. What is left of it will be kept.</source>
        <translation>{name} está dañado o falta. Se conservará lo que quede de él.</translation>
    </message>
    <message>
        <source>Go back to the automatic backup of {day}</source>
        <translation>Volver a la copia automática del {day}</translation>
    </message>
    <message>
        <source>There is no automatic backup: start it empty</source>
        <translation>No hay copia automática: empezarlo vacío</translation>
    </message>
    <message>
        <source>Restore from a backup file…</source>
        <translation>Restaurar desde un archivo de copia…</translation>
    </message>
    <message>
        <source>A file cannot be opened</source>
        <translation>No se puede abrir un archivo</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>Not in this tax</source>
        <translation>Fuera de esta cuota</translation>
    </message>
    <message>
        <source>How much tax do I owe for {year}?</source>
        <translation>¿Cuántos impuestos debo por {year}?</translation>
    </message>
    <message>
        <source>Net gain or loss in {year}</source>
        <translation>Ganancia o pérdida neta en {year}</translation>
    </message>
    <message>
        <source>Estimated tax for {year}, with your outside figures</source>
        <translation>Cuota estimada de {year}, con tus otras rentas</translation>
    </message>
    <message>
        <source>Estimated tax on your crypto for {year}</source>
        <translation>Cuota estimada por tus criptomonedas en {year}</translation>
    </message>
    <message>
        <source>Changed since you filed</source>
        <translation>Hay cambios desde que declaraste</translation>
    </message>
    <message>
        <source>Filed</source>
        <translation>Declaración presentada</translation>
    </message>
    <message>
        <source>Ready to file</source>
        <translation>Lista para presentar</translation>
    </message>
    <message>
        <source>Year in progress</source>
        <translation>Año en curso</translation>
    </message>
    <message>
        <source>Gains only</source>
        <translation>Solo ganancias</translation>
    </message>
    <message>
        <source>Not ready to file</source>
        <translation>Aún no se puede presentar</translation>
    </message>
    <message>
        <source>On a savings base of {base}. Your net result on disposals is {gain}.</source>
        <translation>Sobre una base del ahorro de {base}. El saldo de tus transmisiones es de {gain}.</translation>
    </message>
    <message>
        <source>Your files show no sale or swap in this year.</source>
        <translation>En tus archivos no hay ventas ni permutas de este año.</translation>
    </message>
    <message>
        <source>Airdrops worth {amount} are taxed on top, with your other income.</source>
        <translation>Los airdrops, por valor de {amount}, tributan aparte, con el resto de tu renta.</translation>
    </message>
    <message>
        <source>The losses that it receives have changed since you filed {years}.</source>
        <translation>Las pérdidas que llegan a este año han cambiado desde que declaraste {years}.</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Cifra</translation>
    </message>
    <message>
        <source>As filed</source>
        <translation>Declarado</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferencia</translation>
    </message>
    <message>
        <source>What has changed since you filed</source>
        <translation>Qué ha cambiado desde que declaraste</translation>
    </message>
    <message>
        <source>If the new figures are right, you may need to amend that return.</source>
        <translation>Si las nuevas cifras son correctas, puede que debas rectificar esa declaración.</translation>
    </message>
    <message>
        <source>Modelo 721 has changed since you filed it.</source>
        <translation>El Modelo 721 ha cambiado desde que lo presentaste.</translation>
    </message>
    <message>
        <source>Deadline: {day}.</source>
        <translation>Fin del plazo: {day}.</translation>
    </message>
    <message>
        <source>See Modelo 721</source>
        <translation>Ver el Modelo 721</translation>
    </message>
    <message>
        <source>Gains and losses outside crypto</source>
        <translation>Otras ganancias y pérdidas</translation>
    </message>
    <message>
        <source>Interest and dividends outside crypto</source>
        <translation>Otros intereses y dividendos</translation>
    </message>
    <message>
        <source>{rate}% of {amount}</source>
        <translation>{rate} % de {amount}</translation>
    </message>
    <message>
        <source>Losses of {amount} were followed by a repurchase.</source>
        <translation>Hubo recompra tras pérdidas por {amount}.</translation>
    </message>
    <message>
        <source>Edit outside figures…</source>
        <translation>Editar otras rentas…</translation>
    </message>
    <message>
        <source>Enter outside figures…</source>
        <translation>Añadir otras rentas…</translation>
    </message>
    <message>
        <source>Shares, funds, interest and dividends share this tax with crypto, and so do losses from the last four years. Enter yours for a closer estimate.</source>
        <translation>Las acciones, los fondos, los intereses y los dividendos tributan junto con las criptomonedas, igual que las pérdidas de los cuatro años anteriores. Añade los tuyos para afinar la estimación.</translation>
    </message>
    <message>
        <source>Brought into {year}</source>
        <translation>Pendientes al empezar {year}</translation>
    </message>
    <message>
        <source>Left for the years after {year}</source>
        <translation>Pendientes después de {year}</translation>
    </message>
    <message>
        <source>This year receives and leaves no losses.</source>
        <translation>Este año no recibe ni deja pérdidas pendientes.</translation>
    </message>
    <message>
        <source>Losses of {amount} reach their last year unused, and lapse.</source>
        <translation>Caducan pérdidas por {amount}, que llegan a su último año sin compensar.</translation>
    </message>
    <message>
        <source>Losses carried, and gains outside crypto</source>
        <translation>Pérdidas pendientes y otras rentas</translation>
    </message>
    <message>
        <source>{loss}, usable until {year}</source>
        <translation>{loss}, compensables hasta {year}</translation>
    </message>
    <message>
        <source>Tax options…</source>
        <translation>Opciones fiscales…</translation>
    </message>
    <message>
        <source>What we assumed where there is no official criterion</source>
        <translation>Qué hemos supuesto donde no hay criterio oficial</translation>
    </message>
    <message>
        <source>This is not tax advice: no adviser has reviewed these rules.</source>
        <translation>Esto no es asesoramiento fiscal: ningún asesor ha revisado estas reglas.</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Conviene saber</translation>
    </message>
</context>
<context>
    <name>Returns</name>
    <message>
        <source>Gain</source>
        <translation>Ganancia</translation>
    </message>
    <message>
        <source>How has my portfolio performed {period}?</source>
        <translation>¿Cómo ha ido mi cartera {period}?</translation>
    </message>
    <message>
        <source>Time-weighted</source>
        <translation>TWR (tiempo)</translation>
    </message>
    <message>
        <source>What is my time-weighted return {period}?</source>
        <translation>¿Cuál es mi rentabilidad ponderada por tiempo {period}?</translation>
    </message>
    <message>
        <source>Money-weighted</source>
        <translation>TIR (dinero)</translation>
    </message>
    <message>
        <source>What is my money-weighted return {period}?</source>
        <translation>¿Cuál es mi rentabilidad ponderada por dinero {period}?</translation>
    </message>
    <message>
        <source>Return over time</source>
        <translation>Evolución de la rentabilidad</translation>
    </message>
    <message>
        <source>Drawdown</source>
        <translation>Caída desde máximos</translation>
    </message>
    <message>
        <source>{first} to {last}. Days with a return: {count}</source>
        <translation>Del {first} al {last}. Días: {count}</translation>
    </message>
    <message>
        <source>Today included. Deposits do not count</source>
        <translation>Con hoy y sin contar las aportaciones</translation>
    </message>
    <message>
        <source>How your coins did</source>
        <translation>Lo que rindieron tus monedas</translation>
    </message>
    <message>
        <source>: {ratio} a year</source>
        <translation>: {ratio} al año</translation>
    </message>
    <message>
        <source>How your money did</source>
        <translation>Lo que rindió tu dinero</translation>
    </message>
    <message>
        <source>How your money did, per year</source>
        <translation>Lo que rindió tu dinero al año</translation>
    </message>
    <message>
        <source>One of several rates that fit</source>
        <translation>Es una de varias tasas posibles</translation>
    </message>
    <message>
        <source>Over the same days</source>
        <translation>En los mismos días</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Rentabilidad</translation>
    </message>
    <message>
        <source>Below the peak</source>
        <translation>Bajo el máximo</translation>
    </message>
    <message>
        <source>It never fell below an earlier peak in this period.</source>
        <translation>En este periodo nunca cayó por debajo de un máximo anterior.</translation>
    </message>
    <message>
        <source>The deepest fall was {depth}, from {peak} to {trough}.</source>
        <translation>La mayor caída fue del {depth}, entre el {peak} y el {trough}.</translation>
    </message>
    <message>
        <source>It had recovered by {recovered}.</source>
        <translation>Se recuperó el {recovered}.</translation>
    </message>
    <message>
        <source>It has not recovered yet.</source>
        <translation>Aún no se ha recuperado.</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Review</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Your changes</source>
        <translation>Tus cambios</translation>
    </message>
    <message>
        <source>Nothing to review yet</source>
        <translation>Aún no hay nada que revisar</translation>
    </message>
    <message>
        <source>Import your exchanges&apos; files. Whatever is missing from them will be listed here, each with its fix.</source>
        <translation>Importa los archivos de tus exchanges. Aquí verás lo que les falte, con su solución.</translation>
    </message>
    <message>
        <source>Import files</source>
        <translation>Importar archivos</translation>
    </message>
    <message>
        <source>Go to Taxes</source>
        <translation>Ir a Impuestos</translation>
    </message>
    <message>
        <source>The figures for {years} are incomplete until you fix what is below.</source>
        <translation>Las cifras de {years} estarán incompletas hasta que corrijas lo siguiente.</translation>
    </message>
    <message>
        <source>No tax year is incomplete, but check what is below before you file.</source>
        <translation>Ningún ejercicio está incompleto, pero comprueba lo siguiente antes de presentar.</translation>
    </message>
    <message>
        <source>Nothing to fix</source>
        <translation>Nada que corregir</translation>
    </message>
    <message>
        <source>No problem is left in what you have imported. An account that you never imported cannot be checked.</source>
        <translation>No queda ningún problema en lo que has importado. Una cuenta que nunca importaste no se puede comprobar.</translation>
    </message>
    <message>
        <source>Fix before you file</source>
        <translation>Corrige antes de presentar</translation>
    </message>
    <message>
        <source>Are these transfers between your accounts?</source>
        <translation>¿Son traspasos entre tus cuentas?</translation>
    </message>
    <message>
        <source>Their quantities or times do not quite agree, so they are not paired until you say so. What was lost on the way then counts as a fee.</source>
        <translation>Sus cantidades o sus horas no coinciden del todo, así que no se emparejan hasta que lo confirmes. Lo perdido por el camino cuenta entonces como comisión.</translation>
    </message>
    <message>
        <source>Worth checking</source>
        <translation>Conviene comprobar</translation>
    </message>
    <message>
        <source>Notices that change no figure</source>
        <translation>Avisos que no cambian ninguna cifra</translation>
    </message>
    <message>
        <source>What you have set aside</source>
        <translation>Lo que has dado por revisado</translation>
    </message>
    <message>
        <source>Transfers between your accounts</source>
        <translation>Traspasos entre tus cuentas</translation>
    </message>
    <message>
        <source>Show more ({count} left)</source>
        <translation>Mostrar más (quedan {count})</translation>
    </message>
</context>
<context>
    <name>RiskFigures</name>
    <message>
        <source>What is my value at risk {period}?</source>
        <translation>¿Cuál es mi valor en riesgo {period}?</translation>
    </message>
    <message>
        <source>Volatility</source>
        <translation>Volatilidad</translation>
    </message>
    <message>
        <source>What is my volatility {period}?</source>
        <translation>¿Cuál es mi volatilidad {period}?</translation>
    </message>
    <message>
        <source>Deepest fall</source>
        <translation>Caída máxima</translation>
    </message>
    <message>
        <source>What is my maximum drawdown {period}?</source>
        <translation>¿Cuál es mi caída máxima {period}?</translation>
    </message>
    <message>
        <source>Value at risk</source>
        <translation>Valor en riesgo</translation>
    </message>
    <message>
        <source>Average bad day</source>
        <translation>Día malo medio</translation>
    </message>
    <message>
        <source>Sharpe ratio</source>
        <translation>Ratio de Sharpe</translation>
    </message>
    <message>
        <source>What is my Sharpe ratio {period}?</source>
        <translation>¿Cuál es mi ratio de Sharpe {period}?</translation>
    </message>
    <message>
        <source>Sortino ratio</source>
        <translation>Ratio de Sortino</translation>
    </message>
    <message>
        <source>What is my Sortino ratio {period}?</source>
        <translation>¿Cuál es mi ratio de Sortino {period}?</translation>
    </message>
    <message>
        <source>Beta</source>
        <translation>Beta</translation>
    </message>
    <message>
        <source>What is my beta against bitcoin {period}?</source>
        <translation>¿Cuál es mi beta frente a bitcoin {period}?</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alfa</translation>
    </message>
    <message>
        <source>What is my alpha against bitcoin {period}?</source>
        <translation>¿Cuál es mi alfa frente a bitcoin {period}?</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>Riesgo</translation>
    </message>
    <message>
        <source>From past daily returns, with a risk-free rate of {rate}. They are no forecast.</source>
        <translation>Según las rentabilidades diarias pasadas, con un tipo sin riesgo del {rate}. No son una previsión.</translation>
    </message>
    <message>
        <source>The usual swing in a year</source>
        <translation>La oscilación habitual en un año</translation>
    </message>
    <message>
        <source>Now {ratio} below the peak</source>
        <translation>Ahora, un {ratio} bajo el máximo</translation>
    </message>
    <message>
        <source>Now at a peak</source>
        <translation>Ahora, en máximos</translation>
    </message>
    <message>
        <source>One day in 20 was worse.
{amount} today</source>
        <translation>Fue peor 1 día de 20.
{amount} hoy</translation>
    </message>
    <message>
        <source>Among those days.
{amount} today</source>
        <translation>Entre esos días.
{amount} hoy</translation>
    </message>
    <message>
        <source>Return for each unit of volatility</source>
        <translation>Rentabilidad por unidad de volatilidad</translation>
    </message>
    <message>
        <source>The same, counting only the falls</source>
        <translation>Lo mismo, contando solo las caídas</translation>
    </message>
    <message>
        <source>Against bitcoin, with a correlation of {correlation}</source>
        <translation>Frente a bitcoin, con una correlación de {correlation}</translation>
    </message>
    <message>
        <source>Yearly return that beta does not explain</source>
        <translation>Rentabilidad anual que la beta no explica</translation>
    </message>
</context>
<context>
    <name>RowNotes</name>
    <message>
        <source>See all {count}</source>
        <translation>Ver las {count}</translation>
    </message>
    <message>
        <source>Line {lines}: {reason}</source>
        <translation>Línea {lines}: {reason}</translation>
    </message>
    <message>
        <source>Lines {lines}: {reason}</source>
        <translation>Líneas {lines}: {reason}</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>SavePricesDialog</name>
    <message>
        <source>Coins, separated by commas</source>
        <translation>Monedas, separadas por comas</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Primer día</translation>
    </message>
    <message>
        <source>Fetch and save…</source>
        <translation>Obtener y guardar…</translation>
    </message>
    <message>
        <source>For a machine that never goes online: fetch the daily prices here, and import the file there. It needs no ledger, and holds nothing of yours.</source>
        <translation>Para un equipo que nunca se conecta: obtén aquí los precios diarios e importa allí el archivo. No necesita ninguna cartera y no contiene nada tuyo.</translation>
    </message>
    <message>
        <source>Save a price file</source>
        <translation>Guardar un archivo de precios</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Prices saved in {name}: {count}.</source>
        <translation>Precios guardados en {name}: {count}.</translation>
    </message>
    <message>
        <source>None for {coins}.</source>
        <translation>Ninguno de {coins}.</translation>
    </message>
</context>
<context>
    <name>SecretField</name>
    <message>
        <source>Show or hide (Ctrl+H)</source>
        <translation>Mostrar u ocultar (Ctrl+H)</translation>
    </message>
</context>
<context>
    <name>SecurityPanel</name>
    <message>
        <source>No master password yet</source>
        <translation>Aún no hay contraseña maestra</translation>
    </message>
    <message>
        <source>Your portfolio and conversations are in plain files, and API keys cannot be saved.</source>
        <translation>Tu cartera y tus conversaciones están sin cifrar, y no se pueden guardar claves de API.</translation>
    </message>
    <message>
        <source>Set a password</source>
        <translation>Crear contraseña</translation>
    </message>
    <message>
        <source>Your portfolio, conversations and API keys are encrypted.</source>
        <translation>Tu cartera, tus conversaciones y tus claves de API están cifradas.</translation>
    </message>
    <message>
        <source>Only your API keys are encrypted</source>
        <translation>Solo están cifradas tus claves de API</translation>
    </message>
    <message>
        <source>Your portfolio and conversations are in plain files.</source>
        <translation>Tu cartera y tus conversaciones están sin cifrar.</translation>
    </message>
    <message>
        <source>Encrypt my data</source>
        <translation>Cifrar mis datos</translation>
    </message>
    <message>
        <source>The vault is locked</source>
        <translation>La caja fuerte está bloqueada</translation>
    </message>
    <message>
        <source>Models that need an API key are skipped.</source>
        <translation>Se omiten los modelos que necesitan una clave de API.</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Desbloquear</translation>
    </message>
    <message>
        <source>The vault is unlocked</source>
        <translation>La caja fuerte está desbloqueada</translation>
    </message>
    <message>
        <source>Locking it puts the API keys out of reach. Local models keep answering.</source>
        <translation>Al bloquearla, las claves de API dejan de poder usarse. Los modelos locales siguen respondiendo.</translation>
    </message>
    <message>
        <source>Lock vault</source>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>Stepping away?</source>
        <translation>¿Te ausentas?</translation>
    </message>
    <message>
        <source>Close the encrypted files and clear the window until you unlock it.</source>
        <translation>Cierra los archivos cifrados y vacía la ventana hasta que la desbloquees.</translation>
    </message>
    <message>
        <source>Lock everything</source>
        <translation>Bloquear todo</translation>
    </message>
    <message>
        <source>Master password</source>
        <translation>Contraseña maestra</translation>
    </message>
    <message>
        <source>Changing it keeps your data, your keys and your recovery key.</source>
        <translation>Al cambiarla se conservan tus datos, tus claves y tu clave de recuperación.</translation>
    </message>
    <message>
        <source>Change password</source>
        <translation>Cambiar contraseña</translation>
    </message>
    <message>
        <source>Recovery key</source>
        <translation>Clave de recuperación</translation>
    </message>
    <message>
        <source>It opens the vault if you forget the password. Lost it? Make another.</source>
        <translation>Abre la caja fuerte si olvidas la contraseña. ¿La has perdido? Crea otra.</translation>
    </message>
    <message>
        <source>New recovery key</source>
        <translation>Nueva clave de recuperación</translation>
    </message>
    <message>
        <source>Lock when I have been away</source>
        <translation>Bloquear tras una ausencia de</translation>
    </message>
    <message>
        <source>{minutes} minutes</source>
        <translation>{minutes} minutos</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
</context>
<context>
    <name>SelectionActions</name>
    <message>
        <source>Ask about this</source>
        <translation>Preguntar por esto</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Relabel</source>
        <translation>Cambiar tipo</translation>
    </message>
    <message>
        <source>Join as a trade</source>
        <translation>Unir en un intercambio</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Revertir</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>It is not a duplicate</source>
        <translation>No es un duplicado</translation>
    </message>
    <message>
        <source>Making the change…</source>
        <translation>Aplicando el cambio…</translation>
    </message>
    <message>
        <source>Delete {rows}?</source>
        <translation>¿Eliminar {rows}?</translation>
    </message>
    <message>
        <source>They will stop counting in every figure. You can undo it.</source>
        <translation>Dejarán de contar en todas las cifras. Puedes deshacerlo.</translation>
    </message>
    <message>
        <source>What is my history with {coin}?</source>
        <translation>¿Cuál es mi historial con {coin}?</translation>
    </message>
    <message>
        <source>How is my {coin} doing?</source>
        <translation>¿Cómo va mi {coin}?</translation>
    </message>
    <message>
        <source>What do I hold in {account}?</source>
        <translation>¿Qué tengo en {account}?</translation>
    </message>
    <message>
        <source>How much tax do I owe for {year}?</source>
        <translation>¿Cuántos impuestos debo por {year}?</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Límites</translation>
    </message>
    <message>
        <source>AI Providers</source>
        <translation>Proveedores de IA</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>Privacidad</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>Precios</translation>
    </message>
    <message>
        <source>Security</source>
        <translation>Seguridad</translation>
    </message>
    <message>
        <source>Plugins</source>
        <translation>Complementos</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
</context>
<context>
    <name>Shell</name>
    <message>
        <source>Advisor</source>
        <translation>Asesor</translation>
    </message>
    <message>
        <source>Portfolio</source>
        <translation>Cartera</translation>
    </message>
    <message>
        <source>Transactions</source>
        <translation>Operaciones</translation>
    </message>
    <message>
        <source>Taxes</source>
        <translation>Impuestos</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>Tus datos</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Demo: an invented portfolio with synthetic prices. Nothing is kept.</source>
        <translation>Demo: una cartera inventada con precios sintéticos. No se guarda nada.</translation>
    </message>
    <message>
        <source>Demo: an invented portfolio with synthetic prices.</source>
        <translation>Demo: una cartera inventada con precios sintéticos.</translation>
    </message>
    <message>
        <source>Leave the demo</source>
        <translation>Salir de la demo</translation>
    </message>
</context>
<context>
    <name>SourceDialog</name>
    <message>
        <source>Tool: {title} ({name})</source>
        <translation>Herramienta: {title} ({name})</translation>
    </message>
    <message>
        <source>Plugin: {name}</source>
        <translation>Complemento: {name}</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Show the transactions</source>
        <translation>Ver las operaciones</translation>
    </message>
    <message>
        <source>Transactions behind it: {count}. The latest:</source>
        <translation>Operaciones de las que sale: {count}. Las últimas:</translation>
    </message>
    <message>
        <source>Transactions behind it: {count}</source>
        <translation>Operaciones de las que sale: {count}</translation>
    </message>
</context>
<context>
    <name>StatusBar</name>
    <message>
        <source>Where your next question will go</source>
        <translation>Adónde irá tu próxima pregunta</translation>
    </message>
    <message>
        <source>May reach {names}</source>
        <translation>Puede llegar a {names}</translation>
    </message>
    <message>
        <source>On this machine</source>
        <translation>En este equipo</translation>
    </message>
    <message>
        <source>No model available</source>
        <translation>Ningún modelo disponible</translation>
    </message>
    <message>
        <source>offline</source>
        <translation>sin conexión</translation>
    </message>
    <message>
        <source>model set by LLM_PROVIDER</source>
        <translation>modelo fijado por LLM_PROVIDER</translation>
    </message>
    <message>
        <source>Show amounts</source>
        <translation>Mostrar importes</translation>
    </message>
    <message>
        <source>Hide amounts</source>
        <translation>Ocultar importes</translation>
    </message>
    <message>
        <source>No password set</source>
        <translation>Sin contraseña</translation>
    </message>
    <message>
        <source>Vault locked</source>
        <translation>Caja fuerte bloqueada</translation>
    </message>
    <message>
        <source>Vault unlocked</source>
        <translation>Caja fuerte desbloqueada</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>It can be filed once {year} has ended. Until then, figures will move.</source>
        <translation>Se podrá presentar cuando termine {year}. Hasta entonces, las cifras cambiarán.</translation>
    </message>
    <message>
        <source>Nothing is missing from your data</source>
        <translation>No falta ningún dato</translation>
    </message>
    <message>
        <source>Fill in what is missing</source>
        <translation>Completa lo que falta</translation>
    </message>
    <message>
        <source>An earlier year is incomplete and may carry a loss here: {years}.</source>
        <translation>Un año anterior está incompleto y podría dejar pérdidas pendientes: {years}.</translation>
    </message>
    <message>
        <source>Confirm that your files reach the end of the year</source>
        <translation>Confirma que tus archivos llegan a fin de año</translation>
    </message>
    <message>
        <source>Your files reach the end of the year</source>
        <translation>Tus archivos llegan a fin de año</translation>
    </message>
    <message>
        <source>Show the boxes</source>
        <translation>Ver las casillas</translation>
    </message>
    <message>
        <source>Mark as filed</source>
        <translation>Marcar como presentada</translation>
    </message>
    <message>
        <source>I filed other figures…</source>
        <translation>Declaré otras cifras…</translation>
    </message>
    <message>
        <source>Copy the boxes into Renta WEB, and mark the year as filed</source>
        <translation>Copia las casillas en Renta WEB y marca la declaración como presentada</translation>
    </message>
    <message>
        <source>You typed its figures on {day}. Any difference from ours is shown here.</source>
        <translation>Escribiste sus cifras el {day}. Aquí verás cualquier diferencia con las nuestras.</translation>
    </message>
    <message>
        <source>Its figures were kept on {day}. Any later change is shown here.</source>
        <translation>Sus cifras se guardaron el {day}. Aquí verás cualquier cambio posterior.</translation>
    </message>
    <message>
        <source>Edit the filed figures…</source>
        <translation>Editar las cifras declaradas…</translation>
    </message>
    <message>
        <source>I have amended it</source>
        <translation>Ya la he rectificado</translation>
    </message>
    <message>
        <source>Mark as not filed</source>
        <translation>Marcar como no presentada</translation>
    </message>
    <message>
        <source>You have filed this year</source>
        <translation>Has presentado esta declaración</translation>
    </message>
    <message>
        <source>Mark {year} as filed?</source>
        <translation>¿Marcar la de {year} como presentada?</translation>
    </message>
    <message>
        <source>Today&apos;s figures are kept as the ones that you filed, so that you see any later change to them. Nothing is sent to the tax agency.</source>
        <translation>Las cifras de hoy se guardan como las que declaraste, para que veas cualquier cambio posterior. No se envía nada a la Agencia Tributaria.</translation>
    </message>
    <message>
        <source>Mark {year} as not filed?</source>
        <translation>¿Marcar la de {year} como no presentada?</translation>
    </message>
    <message>
        <source>The figures that you filed are forgotten, and no change to them will show.</source>
        <translation>Se olvidarán las cifras que declaraste y ya no verás sus cambios.</translation>
    </message>
</context>
<context>
    <name>SubjectDialog</name>
    <message>
        <source>Coin</source>
        <translation>Moneda</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Divisa</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Whose prices are these?</source>
        <translation>¿De qué son estos precios?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Value over time</source>
        <translation>Evolución del valor</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>What is my portfolio worth?</source>
        <translation>¿Cuánto vale mi cartera?</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coste</translation>
    </message>
    <message>
        <source>What did my coins cost?</source>
        <translation>¿Cuánto me costaron mis monedas?</translation>
    </message>
    <message>
        <source>Unrealised</source>
        <translation>Latente</translation>
    </message>
    <message>
        <source>What is my unrealised gain?</source>
        <translation>¿Cuál es mi ganancia latente?</translation>
    </message>
    <message>
        <source>Realised</source>
        <translation>Realizado</translation>
    </message>
    <message>
        <source>What is my realised gain over all time?</source>
        <translation>¿Cuál es mi ganancia realizada desde el principio?</translation>
    </message>
    <message>
        <source>Total result</source>
        <translation>Resultado total</translation>
    </message>
    <message>
        <source>What is my total profit or loss?</source>
        <translation>¿Cuál es mi resultado total?</translation>
    </message>
    <message>
        <source>Priced {newest}</source>
        <translation>Precios: {newest}</translation>
    </message>
    <message>
        <source>Priced {newest}; the oldest, {oldest}</source>
        <translation>Precios: {newest}; el más antiguo, {oldest}</translation>
    </message>
    <message>
        <source>{gain} ({ratio}) today</source>
        <translation>{gain} ({ratio}) hoy</translation>
    </message>
    <message>
        <source>{gain} ({ratio}) yesterday</source>
        <translation>{gain} ({ratio}) ayer</translation>
    </message>
    <message>
        <source>Net invested</source>
        <translation>Aportación neta</translation>
    </message>
    <message>
        <source>Of what you hold</source>
        <translation>De lo que tienes</translation>
    </message>
    <message>
        <source>At most: some costs are unknown</source>
        <translation>Como máximo: faltan costes</translation>
    </message>
    <message>
        <source>Incomplete: some sales have no value</source>
        <translation>Incompleto: hay ventas sin valorar</translation>
    </message>
    <message>
        <source>On sales and swaps</source>
        <translation>En ventas y permutas</translation>
    </message>
    <message>
        <source>With rewards and fees</source>
        <translation>Con premios y comisiones</translation>
    </message>
    <message>
        <source>Incomplete: some data is missing</source>
        <translation>Incompleto: faltan datos</translation>
    </message>
</context>
<context>
    <name>Tables</name>
    <message>
        <source>Coin</source>
        <translation>Moneda</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Precio</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coste</translation>
    </message>
    <message>
        <source>Return %</source>
        <translation>Rent. %</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Monedas</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Cuenta</translation>
    </message>
    <message>
        <source>Accounts</source>
        <translation>Cuentas</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Unrealised</source>
        <translation>Latente</translation>
    </message>
    <message>
        <source>incomplete</source>
        <translation>incompleto</translation>
    </message>
    <message>
        <source>at {price}</source>
        <translation>a {price}</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>desconocido</translation>
    </message>
    <message>
        <source>Below zero: {coins}</source>
        <translation>En negativo: {coins}</translation>
    </message>
</context>
<context>
    <name>TaxChanges</name>
    <message>
        <source>This changes a year that has ended. If you filed it, check the return.</source>
        <translation>Esto cambia un año ya terminado. Si lo declaraste, revisa la declaración.</translation>
    </message>
    <message>
        <source>This changes a year that you have filed. Its return may need correcting.</source>
        <translation>Esto cambia un año que ya declaraste. Puede que haya que rectificar la declaración.</translation>
    </message>
    <message>
        <source>net gain</source>
        <translation>ganancia neta</translation>
    </message>
    <message>
        <source>staking and interest</source>
        <translation>staking e intereses</translation>
    </message>
    <message>
        <source>other income</source>
        <translation>otras rentas</translation>
    </message>
    <message>
        <source>tax</source>
        <translation>cuota</translation>
    </message>
    <message>
        <source>now complete</source>
        <translation>ahora está completo</translation>
    </message>
    <message>
        <source>now lacks some data</source>
        <translation>ahora le faltan datos</translation>
    </message>
</context>
<context>
    <name>TaxesPage</name>
    <message>
        <source>Tax year</source>
        <translation>Ejercicio</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Disposals</source>
        <translation>Transmisiones</translation>
    </message>
    <message>
        <source>What if I sell?</source>
        <translation>¿Y si vendo?</translation>
    </message>
    <message>
        <source>Your taxes will appear here</source>
        <translation>Aquí verás tus impuestos</translation>
    </message>
    <message>
        <source>Import the whole history of each exchange. You will see each year&apos;s gains and, if you live in Spain, the tax and what to type into your return.</source>
        <translation>Importa todo el historial de cada exchange. Verás las ganancias de cada año y, si vives en España, el impuesto y qué escribir en tu declaración.</translation>
    </message>
    <message>
        <source>Import files</source>
        <translation>Importar archivos</translation>
    </message>
    <message>
        <source>Taxes</source>
        <translation>Impuestos</translation>
    </message>
    <message>
        <source>{year} · changed since you filed</source>
        <translation>{year} · con cambios tras declarar</translation>
    </message>
    <message>
        <source>{year} · filed</source>
        <translation>{year} · presentada</translation>
    </message>
    <message>
        <source>{year} · data missing</source>
        <translation>{year} · faltan datos</translation>
    </message>
    <message>
        <source>{year} · in progress</source>
        <translation>{year} · en curso</translation>
    </message>
</context>
<context>
    <name>ToolLine</name>
    <message>
        <source>The model asked for a tool that it was not offered</source>
        <translation>El modelo pidió una herramienta que no se le había ofrecido</translation>
    </message>
    <message>
        <source>the model&apos;s arguments were not valid</source>
        <translation>los argumentos del modelo no eran válidos</translation>
    </message>
    <message>
        <source>you did not allow it</source>
        <translation>no lo has permitido</translation>
    </message>
    <message>
        <source>could not be worked out</source>
        <translation>no se ha podido calcular</translation>
    </message>
    <message>
        <source>too large to give to the model</source>
        <translation>demasiado grande para dárselo al modelo</translation>
    </message>
</context>
<context>
    <name>TransactionDialog</name>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Cuenta</translation>
    </message>
    <message>
        <source>Exchange or wallet</source>
        <translation>Exchange o monedero</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>dd/mm/yyyy</source>
        <translation>dd/mm/aaaa</translation>
    </message>
    <message>
        <source>Time ({zone})</source>
        <translation>Hora ({zone})</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Enviado</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>Recibido</translation>
    </message>
    <message>
        <source>Fee</source>
        <translation>Comisión</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>opcional</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>The imported original is kept, and you can go back to it.</source>
        <translation>El original importado se conserva, y puedes volver a él.</translation>
    </message>
    <message>
        <source>Edit the transaction</source>
        <translation>Editar la operación</translation>
    </message>
    <message>
        <source>Add a transaction</source>
        <translation>Añadir una operación</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>To buy, send money and receive a coin. The fee is charged on top.</source>
        <translation>Para comprar, envías dinero y recibes una moneda. La comisión se cobra aparte.</translation>
    </message>
    <message>
        <source>A value that you type here is taken as what these coins cost you.</source>
        <translation>El valor que escribas aquí se toma como lo que te costaron estas monedas.</translation>
    </message>
    <message>
        <source>Fill in either what was sent or what was received.</source>
        <translation>Rellena lo enviado o lo recibido.</translation>
    </message>
    <message>
        <source>The value is what it was worth at the time. The fee is charged on top.</source>
        <translation>El valor es lo que valía en ese momento. La comisión se cobra aparte.</translation>
    </message>
</context>
<context>
    <name>TransactionTable</name>
    <message>
        <source>Transactions</source>
        <translation>Operaciones</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Cuenta</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Enviado</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>Recibido</translation>
    </message>
    <message>
        <source>Fee</source>
        <translation>Comisión</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
</context>
<context>
    <name>TransactionsPage</name>
    <message>
        <source>No transactions yet</source>
        <translation>Aún no hay operaciones</translation>
    </message>
    <message>
        <source>Import your exchanges&apos; files, or add a transaction by hand.</source>
        <translation>Importa los archivos de tus exchanges o añade una operación a mano.</translation>
    </message>
    <message>
        <source>Add a transaction</source>
        <translation>Añadir una operación</translation>
    </message>
    <message>
        <source>No transaction matches</source>
        <translation>Ninguna operación coincide</translation>
    </message>
    <message>
        <source>Try fewer words, or clear the filters.</source>
        <translation>Prueba con menos palabras o quita los filtros.</translation>
    </message>
    <message>
        <source>Clear filters</source>
        <translation>Quitar filtros</translation>
    </message>
    <message>
        <source>Transactions</source>
        <translation>Operaciones</translation>
    </message>
    <message>
        <source>Your changes</source>
        <translation>Tus cambios</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Import files</source>
        <translation>Importar archivos</translation>
    </message>
    <message>
        <source>Selected: {count} of {total}</source>
        <translation>Seleccionadas: {count} de {total}</translation>
    </message>
</context>
<context>
    <name>Transfers</name>
    <message>
        <source>From</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Destino</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Enviado</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>Recibido</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>Emparejado</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>Confirmado</translation>
    </message>
    <message>
        <source>Unrelated</source>
        <translation>Sin relación</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>It is one transfer</source>
        <translation>Es un traspaso</translation>
    </message>
    <message>
        <source>They are unrelated</source>
        <translation>No tienen relación</translation>
    </message>
    <message>
        <source>Take back my answer</source>
        <translation>Retirar mi respuesta</translation>
    </message>
</context>
<context>
    <name>TurnView</name>
    <message>
        <source>Working…</source>
        <translation>Trabajando…</translation>
    </message>
    <message>
        <source>A figure did not match your data. Asking {model} again…</source>
        <translation>Una cifra no cuadraba con tus datos. Preguntando otra vez a {model}…</translation>
    </message>
    <message>
        <source>Trying {model} again…</source>
        <translation>Reintentando con {model}…</translation>
    </message>
    <message>
        <source>Waiting for {model}…</source>
        <translation>Esperando a {model}…</translation>
    </message>
    <message>
        <source>Waiting for your choice…</source>
        <translation>Esperando tu decisión…</translation>
    </message>
    <message>
        <source>Trying {model} again in {seconds} s…</source>
        <translation>Se reintentará con {model} en {seconds} s…</translation>
    </message>
    <message>
        <source>Fix it in Review</source>
        <translation>Corregirlo en Revisión</translation>
    </message>
    <message>
        <source>{model} was skipped. {reason}</source>
        <translation>Se ha omitido {model}. {reason}</translation>
    </message>
    <message>
        <source>{model} did not answer. {reason}</source>
        <translation>{model} no ha respondido. {reason}</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Detenido.</translation>
    </message>
    <message>
        <source>Figures checked</source>
        <translation>Cifras comprobadas</translation>
    </message>
    <message>
        <source>Each matches a result worked out from your data. Click one.</source>
        <translation>Cada una coincide con un resultado calculado con tus datos. Haz clic en cualquiera.</translation>
    </message>
    <message>
        <source>Incomplete data</source>
        <translation>Datos incompletos</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
</context>
<context>
    <name>UnlockDialog</name>
    <message>
        <source>Master password</source>
        <translation>Contraseña maestra</translation>
    </message>
    <message>
        <source>Your portfolio, conversations and API keys are encrypted.</source>
        <translation>Tu cartera, tus conversaciones y tus claves de API están cifradas.</translation>
    </message>
    <message>
        <source>Models that need an API key are skipped until you unlock the vault.</source>
        <translation>Los modelos que necesitan una clave de API se omiten hasta que desbloquees la caja fuerte.</translation>
    </message>
    <message>
        <source>Forgot it?</source>
        <translation>¿La has olvidado?</translation>
    </message>
    <message>
        <source>Unlock Criptofolio</source>
        <translation>Desbloquea Criptofolio</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Desbloquear</translation>
    </message>
</context>
<context>
    <name>ValueDialog</name>
    <message>
        <source>What did these coins cost?</source>
        <translation>¿Cuánto costaron estas monedas?</translation>
    </message>
    <message>
        <source>Total cost</source>
        <translation>Coste total</translation>
    </message>
    <message>
        <source>What you paid for all {coins}, with fees. They count as bought on this row&apos;s date.</source>
        <translation>Lo que pagaste por el total de {coins}, con comisiones. Cuentan como compradas en la fecha de esta fila.</translation>
    </message>
    <message>
        <source>What was it worth?</source>
        <translation>¿Cuánto valía?</translation>
    </message>
    <message>
        <source>Total value</source>
        <translation>Valor total</translation>
    </message>
    <message>
        <source>The whole transaction at the time, before fees. Type 0 for a token that had no market.</source>
        <translation>Toda la operación en aquel momento, sin comisiones. Escribe 0 si el token no tenía mercado.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
</context>
<context>
    <name>VaultActions</name>
    <message>
        <source>Encrypt my data</source>
        <translation>Cifrar mis datos</translation>
    </message>
    <message>
        <source>You will need your password each time you start Criptofolio.</source>
        <translation>Necesitarás tu contraseña cada vez que abras Criptofolio.</translation>
    </message>
    <message>
        <source>Make a new recovery key</source>
        <translation>Crear otra clave de recuperación</translation>
    </message>
    <message>
        <source>The old one will stop working.</source>
        <translation>La anterior dejará de funcionar.</translation>
    </message>
</context>
<context>
    <name>View</name>
    <message>
        <source>See the transactions: {figure}</source>
        <translation>Ver las operaciones: {figure}</translation>
    </message>
    <message>
        <source>See the transactions</source>
        <translation>Ver las operaciones</translation>
    </message>
    <message>
        <source>Fix it in Review</source>
        <translation>Corregirlo en Revisión</translation>
    </message>
</context>
<context>
    <name>Volatility</name>
    <message>
        <source>Year</source>
        <translation>Año</translation>
    </message>
    <message>
        <source>Volatility</source>
        <translation>Volatilidad</translation>
    </message>
    <message>
        <source>Volatility, day by day</source>
        <translation>Volatilidad, día a día</translation>
    </message>
    <message>
        <source>How volatile was my portfolio month by month in {year}?</source>
        <translation>¿Qué volatilidad tuvo mi cartera mes a mes en {year}?</translation>
    </message>
    <message>
        <source>Each day shows the 30 days that end on it.</source>
        <translation>Cada día muestra los 30 días que acaban en él.</translation>
    </message>
    <message>
        <source>This needs daily prices for at least {count} days in a month.</source>
        <translation>Hacen falta precios de al menos {count} días en un mes.</translation>
    </message>
</context>
<context>
    <name>Waiting</name>
    <message>
        <source>Working out your figures…</source>
        <translation>Calculando tus cifras…</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Ask what you own, what you gained and what you owe. Every figure is exact, and nothing leaves this machine unless you choose that.</source>
        <translation>Pregunta qué tienes, cuánto has ganado y cuánto debes. Cada cifra es exacta y nada sale de este equipo salvo que tú lo decidas.</translation>
    </message>
    <message>
        <source>Welcome to Criptofolio</source>
        <translation>Te damos la bienvenida</translation>
    </message>
    <message>
        <source>A master password encrypts your data and API keys. You can also set it later.</source>
        <translation>Una contraseña maestra cifra tus datos y tus claves de API. También puedes crearla más tarde.</translation>
    </message>
    <message>
        <source>Set a password</source>
        <translation>Crear contraseña</translation>
    </message>
    <message>
        <source>Your master password is set.</source>
        <translation>Ya tienes contraseña maestra.</translation>
    </message>
    <message>
        <source>Explore the demo</source>
        <translation>Explorar la demo</translation>
    </message>
    <message>
        <source>Skip for now</source>
        <translation>Ahora no</translation>
    </message>
</context>
<context>
    <name>WhatIf</name>
    <message>
        <source>Coin</source>
        <translation>Moneda</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>all of it</source>
        <translation>todo</translation>
    </message>
    <message>
        <source>Price of one, in euros</source>
        <translation>Precio unitario, en euros</translation>
    </message>
    <message>
        <source>the latest</source>
        <translation>el último</translation>
    </message>
    <message>
        <source>Fee, in euros</source>
        <translation>Comisión, en euros</translation>
    </message>
    <message>
        <source>This is only a trial: nothing is sold or recorded.</source>
        <translation>Es solo una prueba: no se vende ni se registra nada.</translation>
    </message>
    <message>
        <source>What if I sell today?</source>
        <translation>¿Y si vendo hoy?</translation>
    </message>
    <message>
        <source>Work it out</source>
        <translation>Calcular</translation>
    </message>
    <message>
        <source>You hold no coins</source>
        <translation>No tienes monedas</translation>
    </message>
    <message>
        <source>When you do, you can try a sale here and see what it would do to your tax.</source>
        <translation>Cuando las tengas, podrás probar aquí una venta y ver cómo afectaría a tus impuestos.</translation>
    </message>
    <message>
        <source>Selling {coins} at {price}</source>
        <translation>Venta de {coins} a {price}</translation>
    </message>
    <message>
        <source>What you would get, less the fee</source>
        <translation>Lo que obtendrías, menos la comisión</translation>
    </message>
    <message>
        <source>What those coins had cost, with unknown costs as zero</source>
        <translation>Lo que costaron esas monedas, con los costes desconocidos a cero</translation>
    </message>
    <message>
        <source>What those coins had cost</source>
        <translation>Lo que costaron esas monedas</translation>
    </message>
    <message>
        <source>Gain or loss</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>The year&apos;s tax without it</source>
        <translation>Cuota del año sin la venta</translation>
    </message>
    <message>
        <source>The year&apos;s tax with it</source>
        <translation>Cuota del año con la venta</translation>
    </message>
    <message>
        <source>Change in the losses left for later years</source>
        <translation>Cambio en las pérdidas pendientes para otros años</translation>
    </message>
    <message>
        <source>Yours after tax</source>
        <translation>Te quedaría tras impuestos</translation>
    </message>
    <message>
        <source>Your tax for {year} would rise by at most {amount}.</source>
        <translation>Tu cuota de {year} subiría como máximo {amount}.</translation>
    </message>
    <message>
        <source>Your tax for {year} would rise by {amount}.</source>
        <translation>Tu cuota de {year} subiría {amount}.</translation>
    </message>
    <message>
        <source>Your tax for {year} would fall by {amount}.</source>
        <translation>Tu cuota de {year} bajaría {amount}.</translation>
    </message>
    <message>
        <source>Your tax for {year} would not change.</source>
        <translation>Tu cuota de {year} no cambiaría.</translation>
    </message>
    <message>
        <source>Coins that you could sell at a loss</source>
        <translation>Monedas que podrías vender con pérdida</translation>
    </message>
    <message>
        <source>Could selling at a loss lower my tax?</source>
        <translation>¿Pagaría menos impuestos si vendo con pérdidas?</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>Monedas</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Pérdida</translation>
    </message>
    <message>
        <source>Change in tax</source>
        <translation>Cambio en la cuota</translation>
    </message>
    <message>
        <source>Left for later years</source>
        <translation>Para otros años</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>sent {amount}</source>
        <translation>enviado {amount}</translation>
    </message>
    <message>
        <source>received {amount}</source>
        <translation>recibido {amount}</translation>
    </message>
    <message>
        <source>fee {amount}</source>
        <translation>comisión {amount}</translation>
    </message>
    <message>
        <source>value {amount}</source>
        <translation>valor {amount}</translation>
    </message>
    <message>
        <source>Added {rows}</source>
        <translation>Has añadido {rows}</translation>
    </message>
    <message>
        <source>Edited {rows}</source>
        <translation>Has editado {rows}</translation>
    </message>
    <message>
        <source>Relabelled {rows}</source>
        <translation>Has cambiado el tipo de {rows}</translation>
    </message>
    <message>
        <source>Set the value of {rows}</source>
        <translation>Has fijado el valor de {rows}</translation>
    </message>
    <message>
        <source>Deleted {rows}</source>
        <translation>Has eliminado {rows}</translation>
    </message>
    <message>
        <source>Restored {rows}</source>
        <translation>Has restaurado {rows}</translation>
    </message>
    <message>
        <source>An import completed {rows}</source>
        <translation>Una importación completó {rows}</translation>
    </message>
    <message>
        <source>Joined {rows} into a trade</source>
        <translation>Has unido {rows} en un intercambio</translation>
    </message>
    <message>
        <source>Counted {rows} again</source>
        <translation>Has vuelto a contar {rows}</translation>
    </message>
    <message>
        <source>1 transaction</source>
        <translation>1 operación</translation>
    </message>
    <message>
        <source>{count} transactions</source>
        <translation>{count} operaciones</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>{count} years ago</source>
        <translation>hace {count} años</translation>
    </message>
    <message>
        <source>{count} months ago</source>
        <translation>hace {count} meses</translation>
    </message>
    <message>
        <source>{count} days ago</source>
        <translation>hace {count} días</translation>
    </message>
    <message>
        <source>yesterday</source>
        <translation>ayer</translation>
    </message>
    <message>
        <source>today</source>
        <translation>hoy</translation>
    </message>
    <message>
        <source>{count} h ago</source>
        <translation>hace {count} h</translation>
    </message>
    <message>
        <source>{count} min ago</source>
        <translation>hace {count} min</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>ahora mismo</translation>
    </message>
    <message>
        <source>no exchange rate</source>
        <translation>sin tipo de cambio</translation>
    </message>
    <message>
        <source>no price</source>
        <translation>sin precio</translation>
    </message>
    <message>
        <source>Needs daily prices</source>
        <translation>Necesita precios diarios</translation>
    </message>
    <message>
        <source>Has no value for this period</source>
        <translation>No tiene valor en este periodo</translation>
    </message>
    <message>
        <source>Needs at least {count} days</source>
        <translation>Necesita al menos {count} días</translation>
    </message>
    <message>
        <source>Needs a whole day of holdings</source>
        <translation>Necesita un día entero con monedas</translation>
    </message>
    <message>
        <source>Withdrawn to your own wallet</source>
        <translation>Retirado a tu propio monedero</translation>
    </message>
    <message>
        <source>{names} and {count} more</source>
        <translation>{names} y {count} más</translation>
    </message>
    <message>
        <source>Left out, for lack of a price: {coins}</source>
        <translation>Queda fuera por falta de precio: {coins}</translation>
    </message>
    <message>
        <source>{share} of the portfolio</source>
        <translation>{share} de la cartera</translation>
    </message>
    <message>
        <source>{ratio} on the cost</source>
        <translation>{ratio} sobre el coste</translation>
    </message>
    <message>
        <source>Incomplete: some costs are unknown</source>
        <translation>Incompleto: faltan costes</translation>
    </message>
    <message>
        <source>Incomplete: some prices are missing</source>
        <translation>Incompleto: faltan precios</translation>
    </message>
    <message>
        <source>The value is incomplete. It leaves out what has no price: {coins}.</source>
        <translation>El valor está incompleto. No incluye lo que no tiene precio: {coins}.</translation>
    </message>
    <message>
        <source>Some figures are incomplete, because costs or past prices are missing.</source>
        <translation>Algunas cifras están incompletas porque faltan costes o precios pasados.</translation>
    </message>
    <message>
        <source>Left out on the days that they have no price: {coins}.</source>
        <translation>Queda fuera los días en que no tiene precio: {coins}.</translation>
    </message>
    <message>
        <source>The daily prices end on {day}, and so do these figures.</source>
        <translation>Los precios diarios acaban el {day}, y estas cifras también.</translation>
    </message>
</context>
<context>
    <name>YearEndCard</name>
    <message>
        <source>Coins</source>
        <translation>Monedas</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Precio</translation>
    </message>
    <message>
        <source>Source of the price</source>
        <translation>Origen del precio</translation>
    </message>
    <message>
        <source>no price</source>
        <translation>sin precio</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>All your coins on 31 December {year}</source>
        <translation>Todas tus monedas a 31 de diciembre de {year}</translation>
    </message>
    <message>
        <source>All your coins today</source>
        <translation>Todas tus monedas hoy</translation>
    </message>
    <message>
        <source>{amount}, incomplete</source>
        <translation>{amount}, incompleto</translation>
    </message>
    <message>
        <source>no known value</source>
        <translation>sin valor conocido</translation>
    </message>
</context>
<context>
    <name>_DeleteDialog</name>
    <message>
        <source>Your portfolio, conversations, settings, API keys, password and automatic backups will be deleted. Your exports, and backups that you saved elsewhere, stay.</source>
        <translation>Se borrarán tu cartera, tus conversaciones, los ajustes, las claves de API, la contraseña y las copias automáticas. Tus exportaciones y las copias que guardaste en otro lugar se conservan.</translation>
    </message>
    <message>
        <source>I understand that this cannot be undone</source>
        <translation>Entiendo que no se puede deshacer</translation>
    </message>
    <message>
        <source>Delete all my data?</source>
        <translation>¿Borrar todos mis datos?</translation>
    </message>
    <message>
        <source>Delete everything</source>
        <translation>Borrarlo todo</translation>
    </message>
</context>
<context>
    <name>_RestoreDialog</name>
    <message>
        <source>The master password when the backup was made</source>
        <translation>La contraseña maestra de cuando se hizo la copia</translation>
    </message>
    <message>
        <source>Your portfolio, conversations, settings, API keys and password will all be replaced by those of {day}. Anything newer will be lost.</source>
        <translation>Tu cartera, tus conversaciones, los ajustes, las claves de API y la contraseña se sustituirán por los del {day}. Se perderá todo lo posterior.</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>¿Restaurar esta copia?</translation>
    </message>
    <message>
        <source>Replace my data</source>
        <translation>Sustituir mis datos</translation>
    </message>
    <message>
        <source>If you forgot it, type the recovery key instead.</source>
        <translation>Si la has olvidado, escribe en su lugar la clave de recuperación.</translation>
    </message>
</context>
</TS>
