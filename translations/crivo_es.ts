<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>AnalysisPage</name>
    <message>
        <source>Analysis</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Margin of error</source>
        <translation>Margen de error</translation>
    </message>
    <message>
        <source>Find out what goes with a label</source>
        <translation>Averigua qué se asocia con una etiqueta</translation>
    </message>
    <message>
        <source>Choose the columns that may explain a label. An audit, which is a random sample labelled with no suggestions, corrects the model’s predictions. So the results hold for all the posts.</source>
        <translation>Elige las columnas que pueden explicar una etiqueta. Una auditoría, que es una muestra aleatoria etiquetada sin sugerencias, corrige las predicciones del modelo. Así, los resultados valen para todos los mensajes.</translation>
    </message>
    <message>
        <source>Estimates</source>
        <translation>Estimaciones</translation>
    </message>
    <message>
        <source>Plan for a margin of</source>
        <translation>Planear un margen de</translation>
    </message>
    <message>
        <source>Numbers the groups in the exported file, and replaces ids that hold names.</source>
        <translation>Numera los grupos en el archivo exportado y sustituye los id que contienen nombres.</translation>
    </message>
    <message>
        <source>Draw a random audit…</source>
        <translation>Sortear una auditoría…</translation>
    </message>
    <message>
        <source>Estimating…</source>
        <translation>Estimando…</translation>
    </message>
    <message>
        <source> points</source>
        <translation> puntos</translation>
    </message>
    <message>
        <source>Share of “%1”, with 95% intervals</source>
        <translation>Proporción de «%1», con intervalos del 95%</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Término</translation>
    </message>
    <message>
        <source>Percentage points</source>
        <translation>Puntos porcentuales</translation>
    </message>
    <message>
        <source>Log-odds</source>
        <translation>Log-odds</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>Intervalo del 95%</translation>
    </message>
    <message>
        <source>Odds ratio</source>
        <translation>Odds ratio</translation>
    </message>
    <message>
        <source>To reach the margin</source>
        <translation>Para lograr el margen</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 a %3)</translation>
    </message>
    <message>
        <source>Export to</source>
        <translation>Exportar a</translation>
    </message>
    <message>
        <source>Tables (*.csv *.jsonl)</source>
        <translation>Tablas (*.csv *.jsonl)</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportando</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se ha guardado %1</translation>
    </message>
    <message>
        <source>Export for R or Python…</source>
        <translation>Exportar a R o Python…</translation>
    </message>
    <message>
        <source>Replace names with pseudonyms</source>
        <translation>Sustituir los nombres por seudónimos</translation>
    </message>
</context>
<context>
    <name>CarePage</name>
    <message>
        <source>Care</source>
        <translation>Bienestar</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nunca</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>sin límite</translation>
    </message>
    <message>
        <source>Words, with commas between them. A * stands for any ending.</source>
        <translation>Palabras separadas por comas. Un * vale por cualquier terminación.</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lectura</translation>
    </message>
    <message>
        <source>Slurs are the terms of the project&apos;s lexicons, other than the names of targets and sources.</source>
        <translation>Los términos denigrantes son los de los léxicos del proyecto, salvo los nombres de grupos objetivo y de emisores.</translation>
    </message>
    <message>
        <source>Remind me to take a break after</source>
        <translation>Recordarme una pausa tras</translation>
    </message>
    <message>
        <source>F12 hides the window&apos;s contents at once, and brings them back.</source>
        <translation>F12 oculta al instante el contenido de la ventana y lo vuelve a mostrar.</translation>
    </message>
    <message>
        <source>Skip posts with these words</source>
        <translation>Omitir mensajes con estas palabras</translation>
    </message>
    <message>
        <source>Skip posts with these labels</source>
        <translation>Omitir mensajes con estas etiquetas</translation>
    </message>
    <message>
        <source>Daily limit on posts that are probably hateful</source>
        <translation>Límite diario de mensajes probablemente de odio</translation>
    </message>
    <message>
        <source>Skip posts about a group</source>
        <translation>Omitir mensajes sobre un grupo</translation>
    </message>
    <message>
        <source>Such posts go to someone else before you see them. Your team sees only an ordinary skip.</source>
        <translation>Esos mensajes pasan a otra persona antes de que los veas. Tu equipo solo ve una omisión normal.</translation>
    </message>
    <message>
        <source>Posts that mention</source>
        <translation>Mensajes que mencionan</translation>
    </message>
    <message>
        <source>Posts that the model would label</source>
        <translation>Mensajes que el modelo etiquetaría como</translation>
    </message>
    <message>
        <source>These settings are yours alone. They stay on this computer, and are not part of the project.</source>
        <translation>Estos ajustes son solo tuyos. Se quedan en esta máquina y no forman parte del proyecto.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Cover each post until I press a key</source>
        <translation>Tapar cada mensaje hasta que pulse una tecla</translation>
    </message>
    <message>
        <source>Mask slurs</source>
        <translation>Enmascarar términos denigrantes</translation>
    </message>
</context>
<context>
    <name>Claiming</name>
    <message>
        <source>No, I am someone else</source>
        <translation>No, soy otra persona</translation>
    </message>
    <message>
        <source>Yes, I am that person</source>
        <translation>Sí, soy esa persona</translation>
    </message>
    <message>
        <source>Are you the same person?</source>
        <translation>¿Eres la misma persona?</translation>
    </message>
    <message>
        <source>This is a copy of the project file of “%1”. Type your name, so that your labels are credited to you. Without one, you can only read and export.</source>
        <translation>Esta es una copia del archivo de proyecto de «%1». Escribe tu nombre para que tus etiquetas se te atribuyan. Sin nombre, solo puedes leer y exportar.</translation>
    </message>
    <message>
        <source>This copy belongs to “%1”. Type the name of the person who will use it from now on.</source>
        <translation>Esta copia pertenece a «%1». Escribe el nombre de quien la usará a partir de ahora.</translation>
    </message>
    <message>
        <source>Who is using this copy?</source>
        <translation>¿Quién usa esta copia?</translation>
    </message>
</context>
<context>
    <name>CodebookPage</name>
    <message>
        <source>Codebook</source>
        <translation>Manual</translation>
    </message>
</context>
<context>
    <name>CodebookView</name>
    <message>
        <source>Nothing in the codebook has these words.</source>
        <translation>Nada en el manual tiene estas palabras.</translation>
    </message>
</context>
<context>
    <name>ConfusionsPage</name>
    <message>
        <source>Confused labels</source>
        <translation>Etiquetas confundidas</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>%L1 of %L2 posts</source>
        <translation>%L1 de %L2 mensajes</translation>
    </message>
    <message>
        <source>No labels are mixed up</source>
        <translation>No se confunde ninguna etiqueta</translation>
    </message>
    <message>
        <source>Run a pilot, in which two people or more label the same posts. The labels that they confuse appear here, with the posts and their notes.</source>
        <translation>Haz un piloto, en el que dos o más personas etiquetan los mismos mensajes. Las etiquetas que confunden aparecen aquí, con los mensajes y sus notas.</translation>
    </message>
    <message>
        <source>Mixed up on %L1 of the %L2 posts that got either label.</source>
        <translation>Confundidas en %L1 de los %L2 mensajes que recibieron una de las dos.</translation>
    </message>
    <message>
        <source>Since the guidelines last changed: %L1 of %L2.</source>
        <translation>Desde el último cambio de las pautas: %L1 de %L2.</translation>
    </message>
    <message>
        <source>Show more posts</source>
        <translation>Mostrar más mensajes</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Make a rule…</source>
        <translation>Crear una regla…</translation>
    </message>
    <message>
        <source>Ruled: %1</source>
        <translation>Dictamen: %1</translation>
    </message>
</context>
<context>
    <name>CrowdPage</name>
    <message>
        <source>Crowd</source>
        <translation>Crowdsourcing</translation>
    </message>
    <message>
        <source>New study…</source>
        <translation>Nuevo estudio…</translation>
    </message>
    <message>
        <source>No crowd study yet</source>
        <translation>Aún no hay estudios de crowdsourcing</translation>
    </message>
    <message>
        <source>A study is one link for many workers, from a platform such as Prolific. Each agrees to your consent text, labels a set number of posts, and gets a completion code.</source>
        <translation>Un estudio es un solo enlace para muchos participantes, de una plataforma como Prolific. Cada uno acepta tu texto de consentimiento, etiqueta un número fijo de mensajes y recibe un código de finalización.</translation>
    </message>
    <message>
        <source>Close the study…</source>
        <translation>Cerrar el estudio…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>New link…</source>
        <translation>Nuevo enlace…</translation>
    </message>
    <message>
        <source>Save the pay list…</source>
        <translation>Guardar la lista de pagos…</translation>
    </message>
    <message>
        <source>Reopen the study</source>
        <translation>Reabrir el estudio</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>Participante</translation>
    </message>
    <message>
        <source>Name in the project</source>
        <translation>Nombre en el proyecto</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Etiquetados</translation>
    </message>
    <message>
        <source>Checks right</source>
        <translation>Controles bien</translation>
    </message>
    <message>
        <source>Saving the study</source>
        <translation>Guardando el estudio</translation>
    </message>
    <message>
        <source>There is already a study called “%1”.</source>
        <translation>Ya hay un estudio llamado «%1».</translation>
    </message>
    <message>
        <source>Replace the link?</source>
        <translation>¿Sustituir el enlace?</translation>
    </message>
    <message>
        <source>The study&apos;s present link will admit no more workers.</source>
        <translation>El enlace actual del estudio no admitirá más participantes.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>The study&apos;s link</source>
        <translation>El enlace del estudio</translation>
    </message>
    <message>
        <source>Give it to Prolific as the study&apos;s address. Prolific fills in each worker&apos;s id. Crivo cannot show it again.</source>
        <translation>Dáselo a Prolific como dirección del estudio. Prolific rellena el id de cada participante. Crivo no puede volver a mostrarlo.</translation>
    </message>
    <message>
        <source>Close the study?</source>
        <translation>¿Cerrar el estudio?</translation>
    </message>
    <message>
        <source>Nobody else can join. Workers who have begun get no more posts, and are shown the completion code.</source>
        <translation>Nadie más podrá unirse. Quienes ya han empezado no reciben más mensajes y ven el código de finalización.</translation>
    </message>
    <message>
        <source>Close the study</source>
        <translation>Cerrar el estudio</translation>
    </message>
    <message>
        <source>Save the pay list</source>
        <translation>Guardar la lista de pagos</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tablas (*.csv)</translation>
    </message>
    <message>
        <source>Saving the pay list</source>
        <translation>Guardando la lista de pagos</translation>
    </message>
    <message>
        <source>Saved %1. It names the workers, so keep it apart from the data that you share.</source>
        <translation>Se ha guardado %1. Identifica a los participantes, así que guárdalo aparte de los datos que compartas.</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Estudio</translation>
    </message>
</context>
<context>
    <name>FigureCard</name>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>Intervalo del 95%</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source># For annotators</source>
        <translation># Para anotadores</translation>
    </message>
    <message>
        <source>Posts may hold abuse, slurs and threats. Skip any post and stop at any time. The **Care** tab can make the work lighter.</source>
        <translation>Los mensajes pueden contener abusos, insultos y amenazas. Omite cualquiera y para cuando quieras. La pestaña **Bienestar** puede aligerar el trabajo.</translation>
    </message>
    <message>
        <source>## Labelling</source>
        <translation>## Etiquetar</translation>
    </message>
    <message>
        <source>Read the post and the dimmed [conversation](conversations.md) above it. Press the key beside a label. Once every question has an answer, it is saved and the next post appears. Where a question takes any number of labels, press **Enter** when you have them all.</source>
        <translation>Lee el mensaje y la [conversación](conversations.md) atenuada que tiene encima. Pulsa la tecla que hay junto a una etiqueta. Cuando todas las preguntas tienen respuesta, se guarda y aparece el siguiente mensaje. Si una pregunta admite varias etiquetas, pulsa **Enter** cuando las tengas todas.</translation>
    </message>
    <message>
        <source>The arrow keys point at each label and show its guideline. **S** leaves a post to someone else. **U** says that it cannot be judged, which sends it to a lead. **F2** adds a note.</source>
        <translation>Las flechas señalan cada etiqueta y muestran su pauta. **S** deja el mensaje a otra persona. **U** indica que no se puede juzgar, y lo envía a un responsable. **F2** añade una nota.</translation>
    </message>
    <message>
        <source>## Marking words</source>
        <translation>## Marcar palabras</translation>
    </message>
    <message>
        <source>Some questions ask you to mark words in the post. Click a word, or drag over several, and click a mark to take it off. **F3** marks by keyboard, and **-** says that there is nothing to mark. Press **Enter** when you have them all. In a field for your own words, **Ctrl+Enter** saves.</source>
        <translation>Algunas preguntas te piden marcar palabras en el mensaje. Haz clic en una palabra o arrastra sobre varias, y haz clic en una marca para quitarla. **F3** marca con el teclado, y **-** indica que no hay nada que marcar. Pulsa **Enter** cuando las tengas todas. En un campo de texto libre, **Ctrl+Enter** guarda.</translation>
    </message>
    <message>
        <source>## The codebook</source>
        <translation>## El manual</translation>
    </message>
    <message>
        <source>The codebook beside the post says what each label means, with examples. **Ctrl+F** searches it, and the Codebook tab shows it in full. When a lead revises it, you are shown what changed.</source>
        <translation>El manual que hay junto al mensaje dice qué significa cada etiqueta, con ejemplos. **Ctrl+F** busca en él, y la pestaña Manual lo muestra entero. Cuando un responsable lo revisa, se te muestra qué ha cambiado.</translation>
    </message>
    <message>
        <source>## Suggestions</source>
        <translation>## Sugerencias</translation>
    </message>
    <message>
        <source>A dashed label is the model&apos;s suggestion, with its probability, and the words behind it are underlined. **Enter** accepts it, and another label&apos;s key overrides it. The model suggests a rare label even when it is less likely than not, since it would otherwise miss most of them. Your judgement is what counts.</source>
        <translation>La etiqueta con borde discontinuo es la sugerencia del modelo, con su probabilidad, y las palabras que la motivan aparecen subrayadas. **Enter** la acepta, y la tecla de otra etiqueta la sustituye. El modelo sugiere una etiqueta rara aunque su probabilidad no llegue a la mitad, porque si no se le escaparía la mayoría. Lo que cuenta es tu criterio.</translation>
    </message>
    <message>
        <source>Some posts show no suggestion. They measure how well people agree and how common each label is, so treat them like any other. You never see anyone else&apos;s answer while you label.</source>
        <translation>Algunos mensajes no muestran sugerencia. Miden cuánto coinciden las personas y lo frecuente que es cada etiqueta, así que trátalos como los demás. Mientras etiquetas, nunca ves la respuesta de otra persona.</translation>
    </message>
    <message>
        <source>## Practice and feedback</source>
        <translation>## Práctica y comentarios</translation>
    </message>
    <message>
        <source>You may start with practice posts. After each answer, the post stays and shows the team&apos;s answer, with an explanation. **Enter** goes on. If there is a pass mark, only your first answer to each post counts.</source>
        <translation>Puede que empieces con mensajes de práctica. Tras cada respuesta, el mensaje se queda y muestra la respuesta del equipo, con una explicación. **Enter** continúa. Si hay un mínimo para aprobar, solo cuenta tu primera respuesta a cada mensaje.</translation>
    </message>
    <message>
        <source>A lead can reply to your note, or give the reason for a decision on a post that you answered. **New feedback** then appears at the top of the page, and **F4** shows it on that post.</source>
        <translation>Un responsable puede responder a tu nota, o dar el motivo de una decisión sobre un mensaje que respondiste. Entonces aparece **Comentarios nuevos** en la parte superior de la página, y **F4** los muestra en ese mensaje.</translation>
    </message>
    <message>
        <source>## Changing your mind</source>
        <translation>## Cambiar de opinión</translation>
    </message>
    <message>
        <source>**Ctrl+Z** undoes, as far back as you like, also after a restart. **←** goes back through your posts, and **Esc** returns to the queue. The Posts page finds your posts by word, label or state, the skipped ones too.</source>
        <translation>**Ctrl+Z** deshace todo lo que quieras, incluso tras reiniciar. **←** retrocede por tus mensajes, y **Esc** vuelve a la cola. La página Mensajes encuentra los tuyos por palabra, etiqueta o estado, también los omitidos.</translation>
    </message>
    <message>
        <source>Every answer is on disk before the next post appears. If it cannot be saved, the post stays and Crivo says why. If a lead changes the codebook or the scheme, you keep the answer that you are working on.</source>
        <translation>Cada respuesta está en el disco antes de que aparezca el siguiente mensaje. Si no se puede guardar, el mensaje se queda y Crivo explica por qué. Si cambia el manual o el esquema, se conserva la respuesta en curso.</translation>
    </message>
    <message>
        <source>## Care</source>
        <translation>## Bienestar</translation>
    </message>
    <message>
        <source>These settings stay on your computer. They are not in the project, and are never synced. They also cover and mask posts on the Posts and Review pages.</source>
        <translation>Estos ajustes se quedan en tu máquina. No están en el proyecto y nunca se sincronizan. También cubren y enmascaran los mensajes en las páginas Mensajes y Revisión.</translation>
    </message>
    <message>
        <source>- Cover each post until you press a key.
- Mask the slurs that the project&apos;s lexicons list.
- Be reminded to take a break, after 50 minutes unless you say otherwise.
- Stop for the day after so many likely-hateful posts.
- Pass on a target group, by words or by the model&apos;s label. Its posts go to someone else, as an ordinary skip.</source>
        <translation>- Cubrir cada mensaje hasta que pulses una tecla.
- Enmascarar los insultos que figuran en los léxicos del proyecto.
- Recibir un aviso para descansar, a los 50 minutos si no indicas otra cosa.
- Terminar el día tras cierto número de mensajes con probable odio.
- Dejar pasar un grupo objetivo, por palabras o por la etiqueta del modelo. Sus mensajes van a otra persona, como cualquier omisión.</translation>
    </message>
    <message>
        <source>**F12** hides the window&apos;s contents at once. People who share one account on a computer can open each other&apos;s settings.</source>
        <translation>**F12** oculta al instante el contenido de la ventana. Quienes comparten una cuenta en una máquina pueden abrir los ajustes de los demás.</translation>
    </message>
    <message>
        <source>## Your own way</source>
        <translation>## A tu manera</translation>
    </message>
    <message>
        <source>**Ctrl+P** changes who is labelling. The View menu has light and dark, the size of text, and the language. All but English are model-translated. The Help tab lists the keys and changes them.</source>
        <translation>**Ctrl+P** cambia quién etiqueta. El menú Ver tiene los temas claro y oscuro, el tamaño del texto y el idioma. Salvo el inglés, los idiomas los ha traducido un modelo. La pestaña Ayuda enumera las teclas y permite cambiarlas.</translation>
    </message>
</context>
<context>
    <name>HelpPage</name>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>The annotator&apos;s guide</source>
        <translation>Guía de anotación</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Restore the usual keys</source>
        <translation>Restablecer las teclas</translation>
    </message>
    <message>
        <source>Change the key…</source>
        <translation>Cambiar la tecla…</translation>
    </message>
    <message>
        <source>Go to a page</source>
        <translation>Ir a una página</translation>
    </message>
    <message>
        <source>Ctrl+1, 2, …</source>
        <translation>Ctrl+1, 2, …</translation>
    </message>
    <message>
        <source>Go to the next tab</source>
        <translation>Ir a la pestaña siguiente</translation>
    </message>
    <message>
        <source>Ctrl+Tab</source>
        <translation>Ctrl+Tab</translation>
    </message>
    <message>
        <source>Change who is labelling</source>
        <translation>Cambiar quién etiqueta</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>Hide everything, or show it again</source>
        <translation>Ocultar todo o volver a mostrarlo</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Para</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>Pulsa</translation>
    </message>
    <message>
        <source>That key is the same on every page, and cannot be changed.</source>
        <translation>Esa tecla es la misma en todas las páginas y no se puede cambiar.</translation>
    </message>
    <message>
        <source>Press the new key</source>
        <translation>Pulsa la nueva tecla</translation>
    </message>
</context>
<context>
    <name>IntervalChart</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1: %2, from %3 to %4</source>
        <translation>%1: %2, de %3 a %4</translation>
    </message>
    <message>
        <source>%1: no estimate</source>
        <translation>%1: sin estimación</translation>
    </message>
</context>
<context>
    <name>InvitationsPage</name>
    <message>
        <source>Invitations</source>
        <translation>Invitaciones</translation>
    </message>
    <message>
        <source>This computer only</source>
        <translation>Solo esta máquina</translation>
    </message>
    <message>
        <source>The local network</source>
        <translation>La red local</translation>
    </message>
    <message>
        <source>Anywhere, with my certificate</source>
        <translation>Cualquier lugar, con mi certificado</translation>
    </message>
    <message>
        <source>Anywhere, through a reverse proxy</source>
        <translation>Cualquier lugar, con un proxy inverso</translation>
    </message>
    <message>
        <source>any</source>
        <translation>cualquiera</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Puerto</translation>
    </message>
    <message>
        <source>The page&apos;s address</source>
        <translation>La dirección de la página</translation>
    </message>
    <message>
        <source>Labelling in a browser</source>
        <translation>Etiquetar en el navegador</translation>
    </message>
    <message>
        <source>Stop serving</source>
        <translation>Dejar de servir</translation>
    </message>
    <message>
        <source>Start serving</source>
        <translation>Empezar a servir</translation>
    </message>
    <message>
        <source>Serving at %1, for as long as this project is open.</source>
        <translation>Sirviendo en %1 mientras este proyecto esté abierto.</translation>
    </message>
    <message>
        <source>People whom you invite label on any computer or phone, with nothing to install. They get only their own posts.</source>
        <translation>Las personas que invites etiquetan en cualquier ordenador o teléfono, sin instalar nada. Solo reciben sus propios mensajes.</translation>
    </message>
    <message>
        <source>Browsers will warn that they do not know the certificate. It is Crivo&apos;s if its SHA-256 fingerprint is:</source>
        <translation>Los navegadores avisarán de que no conocen el certificado. Es el de Crivo si su huella SHA-256 es:</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Last seen</source>
        <translation>Último acceso</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Etiquetados</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Apartados</translation>
    </message>
    <message>
        <source>Online: %L1</source>
        <translation>En línea: %L1</translation>
    </message>
    <message>
        <source>Enter the address at which annotators will find the page.</source>
        <translation>Escribe la dirección en la que los anotadores encontrarán la página.</translation>
    </message>
    <message>
        <source>The certificate chain</source>
        <translation>La cadena de certificados</translation>
    </message>
    <message>
        <source>Its private key</source>
        <translation>Su clave privada</translation>
    </message>
    <message>
        <source>Invite someone</source>
        <translation>Invitar a alguien</translation>
    </message>
    <message>
        <source>Their name, as it will appear in exports:</source>
        <translation>Su nombre, tal como aparecerá en las exportaciones:</translation>
    </message>
    <message>
        <source>Replace the link?</source>
        <translation>¿Sustituir el enlace?</translation>
    </message>
    <message>
        <source>The link that %1 has now will stop working.</source>
        <translation>El enlace que %1 tiene ahora dejará de funcionar.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>The link for %1</source>
        <translation>El enlace para %1</translation>
    </message>
    <message>
        <source>Whoever has it labels under this name, so send it privately. Crivo cannot show it again.</source>
        <translation>Quien lo tenga etiqueta con este nombre, así que envíalo en privado. Crivo no puede volver a mostrarlo.</translation>
    </message>
    <message>
        <source>Revoke the link?</source>
        <translation>¿Revocar el enlace?</translation>
    </message>
    <message>
        <source>%1 can then see no more posts. Their answers stay.</source>
        <translation>%1 ya no podrá ver más mensajes. Sus respuestas se conservan.</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Revocar</translation>
    </message>
    <message>
        <source>From where the page can be reached</source>
        <translation>Desde dónde se puede acceder a la página</translation>
    </message>
    <message>
        <source>Invite someone…</source>
        <translation>Invitar a alguien…</translation>
    </message>
    <message>
        <source>New link…</source>
        <translation>Nuevo enlace…</translation>
    </message>
    <message>
        <source>Revoke…</source>
        <translation>Revocar…</translation>
    </message>
</context>
<context>
    <name>KeyMap</name>
    <message>
        <source>%1 already has a use: “%2”. Choose another key.</source>
        <translation>%1 ya tiene un uso: «%2». Elige otra tecla.</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
</context>
<context>
    <name>LabelList</name>
    <message>
        <source>Post</source>
        <translation>Mensaje</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Dimensión</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personas</translation>
    </message>
</context>
<context>
    <name>LexiconsPage</name>
    <message>
        <source>Lexicons</source>
        <translation>Léxicos</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Nuevo…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Import a lexicon…</source>
        <translation>Importar un léxico…</translation>
    </message>
    <message>
        <source>No lexicon yet</source>
        <translation>Aún no hay léxicos</translation>
    </message>
    <message>
        <source>A lexicon lists words that name targets, sources of hate or insults, and narrows the pool to the posts that have them. Import a list, or start a new one.</source>
        <translation>Un léxico reúne palabras que nombran grupos objetivo, emisores de odio o insultos, y limita la reserva a los mensajes que las contienen. Importa una lista o empieza una nueva.</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Términos</translation>
    </message>
    <message>
        <source>A word or phrase. End it with * for any ending</source>
        <translation>Palabra o frase. Con * al final, cualquier terminación</translation>
    </message>
    <message>
        <source>A new term</source>
        <translation>Un término nuevo</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoría</translation>
    </message>
    <message>
        <source>Masking…</source>
        <translation>Enmascarado…</translation>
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
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Show the posts with this term</source>
        <translation>Mostrar los mensajes con este término</translation>
    </message>
    <message>
        <source>Remove this term</source>
        <translation>Quitar este término</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>Marcado</translation>
    </message>
    <message>
        <source>Marked as spans, or far more common in posts with %1 than in others.</source>
        <translation>Marcados como fragmentos, o mucho más frecuentes en mensajes con %1 que en los demás.</translation>
    </message>
    <message>
        <source>Far more common in posts with %1 than in the other labelled ones.</source>
        <translation>Mucho más frecuentes en mensajes con %1 que en los demás etiquetados.</translation>
    </message>
    <message>
        <source>None yet. They come once more posts have %1.</source>
        <translation>Aún no hay. Aparecen cuando más mensajes tengan %1.</translation>
    </message>
    <message>
        <source>This deletes “%1” and the pool&apos;s conditions that use it. Earlier phases stay as they are.</source>
        <translation>Esto elimina «%1» y las condiciones de la reserva que lo usan. Las fases anteriores no cambian.</translation>
    </message>
    <message>
        <source>Suggested terms</source>
        <translation>Términos sugeridos</translation>
    </message>
    <message>
        <source>Add to the lexicon</source>
        <translation>Añadir al léxico</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Término</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Mensajes</translation>
    </message>
    <message>
        <source>Posts with “%1”</source>
        <translation>Mensajes con «%1»</translation>
    </message>
    <message>
        <source>New lexicon</source>
        <translation>Nuevo léxico</translation>
    </message>
    <message>
        <source>Its name:</source>
        <translation>Su nombre:</translation>
    </message>
    <message>
        <source>Import a lexicon</source>
        <translation>Importar un léxico</translation>
    </message>
    <message>
        <source>Lists and tables (*.txt *.csv *.tsv *.xlsx *.ods *.json *.jsonl);;All files (*)</source>
        <translation>Listas y tablas (*.txt *.csv *.tsv *.xlsx *.ods *.json *.jsonl);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Which column has the terms?</source>
        <translation>¿Qué columna tiene los términos?</translation>
    </message>
    <message>
        <source>Export the lexicon</source>
        <translation>Exportar el léxico</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tablas (*.csv)</translation>
    </message>
    <message>
        <source>Which categories are slurs?</source>
        <translation>¿Qué categorías son términos denigrantes?</translation>
    </message>
    <message>
        <source>Their terms are masked for annotators who ask for that, and so are terms with no category.</source>
        <translation>Sus términos se enmascaran para los anotadores que lo pidan, igual que los términos sin categoría.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Delete the lexicon</source>
        <translation>Eliminar el léxico</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Lexicon</source>
        <translation>Léxico</translation>
    </message>
    <message>
        <source>The new term&apos;s category</source>
        <translation>Categoría del nuevo término</translation>
    </message>
</context>
<context>
    <name>MachineLabelsPage</name>
    <message>
        <source>Machine labels</source>
        <translation>Etiquetas automáticas</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>What the audit must certify</source>
        <translation>Qué debe certificar la auditoría</translation>
    </message>
    <message>
        <source>Precision at least</source>
        <translation>Precisión mínima</translation>
    </message>
    <message>
        <source>Test the audit</source>
        <translation>Evaluar la auditoría</translation>
    </message>
    <message>
        <source>Precision against posts labelled</source>
        <translation>Precisión según los mensajes etiquetados</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>Omisiones</translation>
    </message>
    <message>
        <source>The audit is a random sample, labelled with no suggestions. The model labels only the posts for which the audit proves both limits, at 95% confidence. People label the rest. You can try other limits as often as you like.</source>
        <translation>La auditoría es una muestra aleatoria, etiquetada sin sugerencias. El modelo etiqueta solo los mensajes para los que la auditoría demuestra ambos límites, con un 95% de confianza. Las personas etiquetan el resto. Puedes probar otros límites cuantas veces quieras.</translation>
    </message>
    <message>
        <source>Misses at most</source>
        <translation>Máximo de omisiones</translation>
    </message>
    <message>
        <source>Pick any point: the limits hold for all of them at once. To see more points, allow more misses.</source>
        <translation>Elige cualquier punto: los límites valen para todos a la vez. Para ver más puntos, permite más omisiones.</translation>
    </message>
    <message>
        <source>Misses are the share of all posts with %1 that get another label.</source>
        <translation>Las omisiones son la proporción de todos los mensajes con %1 que reciben otra etiqueta.</translation>
    </message>
    <message>
        <source>Machine labels for “%1”</source>
        <translation>Etiquetas automáticas de «%1»</translation>
    </message>
    <message>
        <source>They are kept apart from people&apos;s labels, and exported only on request.</source>
        <translation>Se guardan aparte de las etiquetas de las personas y solo se exportan si lo pides.</translation>
    </message>
    <message>
        <source>Withdraw…</source>
        <translation>Retirar…</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Mensajes</translation>
    </message>
    <message>
        <source>Testing the audit</source>
        <translation>Evaluando la auditoría</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Todavía no</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Inalcanzable</translation>
    </message>
    <message>
        <source>Draw a random audit…</source>
        <translation>Sortear una auditoría…</translation>
    </message>
    <message>
        <source>Certified: %L1 of the %L2 unlabelled posts</source>
        <translation>Certificados: %L1 de los %L2 mensajes sin etiquetar</translation>
    </message>
    <message>
        <source>Give these labels</source>
        <translation>Asignar estas etiquetas</translation>
    </message>
    <message>
        <source>Withdraw the machine labels</source>
        <translation>Retirar las etiquetas automáticas</translation>
    </message>
    <message>
        <source>Their posts become unlabelled again. People&apos;s labels stay as they are.</source>
        <translation>Sus mensajes vuelven a quedar sin etiquetar. Las etiquetas de las personas no cambian.</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Dimensión</translation>
    </message>
    <message>
        <source>Posts labelled</source>
        <translation>Mensajes etiquetados</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>%1 Its last good backup is from %2. “crivo restore” makes a new project from it.</source>
        <translation>%1 Su último respaldo válido es del %2. «crivo restore» crea con él un proyecto nuevo.</translation>
    </message>
    <message>
        <source>Waiting for another program to finish writing to the project…</source>
        <translation>Esperando a que otro programa termine de escribir en el proyecto…</translation>
    </message>
    <message>
        <source>Done, but the automatic backup was not made. %1</source>
        <translation>Hecho, pero no se creó el respaldo automático. %1</translation>
    </message>
    <message>
        <source>Posts given to %1: %2</source>
        <translation>Mensajes asignados a %1: %2</translation>
    </message>
    <message>
        <source>Machine labels withdrawn: %L1</source>
        <translation>Etiquetas automáticas retiradas: %L1</translation>
    </message>
    <message>
        <source>%1 has no such backup. Its backups are in the folder %1.backups.</source>
        <translation>%1 no tiene ese respaldo. Sus respaldos están en la carpeta %1.backups.</translation>
    </message>
    <message>
        <source>That is the project as it was at %1.</source>
        <translation>Es el proyecto tal como estaba el %1.</translation>
    </message>
    <message>
        <source>No corpus is borrowed.</source>
        <translation>No hay ningún corpus prestado.</translation>
    </message>
    <message>
        <source>Nothing has been compared on this dimension yet. Leave out --last.</source>
        <translation>Aún no se ha comparado nada en esta dimensión. Quita --last.</translation>
    </message>
    <message>
        <source>%1 Start that with “crivo train”.</source>
        <translation>%1 Inícialo con «crivo train».</translation>
    </message>
    <message>
        <source>There is no display, so the demo runs on the command line.</source>
        <translation>No hay pantalla, así que la demo se ejecuta en la línea de comandos.</translation>
    </message>
    <message>
        <source>Downloading %1 (%2).</source>
        <translation>Descargando %1 (%2).</translation>
    </message>
    <message>
        <source>The project has no encoder. “crivo encoder PROJECT default” fetches one.</source>
        <translation>El proyecto no tiene codificador. «crivo encoder PROJECT default» descarga uno.</translation>
    </message>
    <message>
        <source>The project&apos;s encoder, %1, is not on this machine. Name it to fetch it.</source>
        <translation>El codificador del proyecto, %1, no está en esta máquina. Indica su nombre para descargarlo.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has embedded %Ln post(s).</source>
        <translation>
            <numerusform>%1 ha vectorizado %Ln mensaje.</numerusform>
            <numerusform>%1 ha vectorizado %Ln mensajes.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1, of which labelled: %L2</source>
        <translation>%L1, de ellos etiquetados: %L2</translation>
    </message>
    <message>
        <source>Posts that this would erase permanently: %1. Add --yes to go ahead.</source>
        <translation>Mensajes que esto suprimiría para siempre: %1. Añade --yes para continuar.</translation>
    </message>
    <message>
        <source>Posts erased: %1.</source>
        <translation>Mensajes suprimidos: %1.</translation>
    </message>
    <message>
        <source>The text may still be here:</source>
        <translation>El texto aún puede estar aquí:</translation>
    </message>
    <message>
        <source>Switched on: %1</source>
        <translation>Activados: %1</translation>
    </message>
    <message>
        <source>There is no import %1. Leave out --undo to list them.</source>
        <translation>No existe la importación %1. Quita --undo para ver la lista.</translation>
    </message>
    <message>
        <source>%1 To do so all the same, add --discard-labels.</source>
        <translation>%1 Para hacerlo de todos modos, añade --discard-labels.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>No language model is set up.</source>
        <translation>No hay ningún modelo de lenguaje configurado.</translation>
    </message>
    <message>
        <source>There are no such labels to show.</source>
        <translation>No hay etiquetas de ese tipo que mostrar.</translation>
    </message>
    <message>
        <source>Nothing has been sent. To go ahead, add --send.</source>
        <translation>No se ha enviado nada. Para continuar, añade --send.</translation>
    </message>
    <message>
        <source>No language model has labelled anything here.</source>
        <translation>Ningún modelo de lenguaje ha etiquetado nada aquí.</translation>
    </message>
    <message>
        <source>The lexicon “%1” has no term “%2”. Check its spelling.</source>
        <translation>El léxico «%1» no tiene el término «%2». Revisa cómo está escrito.</translation>
    </message>
    <message>
        <source>“%1” is answered with free text, which no model predicts.</source>
        <translation>«%1» se responde con texto libre, que ningún modelo predice.</translation>
    </message>
    <message>
        <source>No model had %1 labels. “crivo models” lists them.</source>
        <translation>Ningún modelo tuvo %1 etiquetas. «crivo models» muestra la lista.</translation>
    </message>
    <message>
        <source>Only the built-in schemes are translated. Leave out --language.</source>
        <translation>Solo están traducidos los esquemas incorporados. Quita --language.</translation>
    </message>
    <message>
        <source>Made %1. Add posts with “crivo import”.</source>
        <translation>Se ha creado %1. Añade mensajes con «crivo import».</translation>
    </message>
    <message>
        <source>%1 gets no real work before passing the practice. Status: %2.</source>
        <translation>%1 no recibe trabajo real antes de aprobar la práctica. Estado: %2.</translation>
    </message>
    <message>
        <source>The queue is empty.</source>
        <translation>La cola está vacía.</translation>
    </message>
    <message numerus="yes">
        <source>The queue has only %n post(s) left.</source>
        <translation>
            <numerusform>Solo queda %n mensaje en la cola.</numerusform>
            <numerusform>Solo quedan %n mensajes en la cola.</numerusform>
        </translation>
    </message>
    <message>
        <source>No phase is open. Plan one first.</source>
        <translation>No hay ninguna fase abierta. Planifica una primero.</translation>
    </message>
    <message>
        <source>Open posts taken back: %L1</source>
        <translation>Mensajes pendientes retirados: %L1</translation>
    </message>
    <message>
        <source>Posts moved: %L1</source>
        <translation>Mensajes reasignados: %L1</translation>
    </message>
    <message>
        <source>--threshold takes a probability or STRATUM=PROBABILITY, not “%1”.</source>
        <translation>--threshold admite una probabilidad o ESTRATO=PROBABILIDAD, no «%1».</translation>
    </message>
    <message>
        <source>Say what the phase should be, as in --size 500 --strategy random --annotators ana,ben. --dry-run shows the one that Crivo proposes.</source>
        <translation>Indica cómo debe ser la fase, por ejemplo --size 500 --strategy random --annotators ana,ben. --dry-run muestra la que propone Crivo.</translation>
    </message>
    <message>
        <source>This is a dry run. Nothing was changed.</source>
        <translation>Esto es una simulación. No se ha cambiado nada.</translation>
    </message>
    <message>
        <source>The last phase was not complete. Open posts taken back: %L1</source>
        <translation>La última fase no estaba completa. Mensajes pendientes retirados: %L1</translation>
    </message>
    <message>
        <source>All posts of phase %1 are answered, so the deep loop learns from it first. --no-train skips that.</source>
        <translation>Todos los mensajes de la fase %1 están respondidos, así que el ciclo profundo aprende primero de ella. --no-train lo omite.</translation>
    </message>
    <message>
        <source>%1 The filter plans this phase without it.</source>
        <translation>%1 El filtro planifica esta fase por sí solo.</translation>
    </message>
    <message>
        <source>Phase %1: %2</source>
        <translation>Fase %1: %2</translation>
    </message>
    <message>
        <source>There is no phase yet. Plan one with `crivo phase`.</source>
        <translation>Aún no hay ninguna fase. Planifica una con `crivo phase`.</translation>
    </message>
    <message>
        <source>--where takes COLUMN=VALUE, not “%1”.</source>
        <translation>--where admite COLUMNA=VALOR, no «%1».</translation>
    </message>
    <message>
        <source>To draw a random audit: crivo next PROJECT --goal audit --count 400 --annotator NAME</source>
        <translation>Para sortear una auditoría aleatoria: crivo next PROJECT --goal audit --count 400 --annotator NAME</translation>
    </message>
    <message>
        <source>The report is written as HTML, so end the name %1 with .html. For a PDF, print that, or use the window&apos;s Report page.</source>
        <translation>El informe se escribe en HTML, así que termina el nombre %1 en .html. Para obtener un PDF, imprímelo o usa la página Informe de la ventana.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se ha guardado %1</translation>
    </message>
    <message>
        <source>Listed %L1 of %L2.</source>
        <translation>Se muestran %L1 de %L2.</translation>
    </message>
    <message>
        <source>“%1” has several labels, so write each span as [start, end, &quot;label&quot;].</source>
        <translation>«%1» tiene varias etiquetas, así que escribe cada fragmento como [inicio, fin, &quot;etiqueta&quot;].</translation>
    </message>
    <message>
        <source>Give an answer as DIM=LABEL, or --withdraw.</source>
        <translation>Da una respuesta como DIM=ETIQUETA, o usa --withdraw.</translation>
    </message>
    <message>
        <source>You have yet to answer this post blind. Answer it first.</source>
        <translation>Aún tienes que responder a este mensaje a ciegas. Respóndelo primero.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Guardado.</translation>
    </message>
    <message>
        <source>“%1” names no dimension. Write it as DIM=LABEL.</source>
        <translation>«%1» no nombra ninguna dimensión. Escríbelo como DIM=ETIQUETA.</translation>
    </message>
    <message>
        <source>%1 has not answered “%2” for this post.</source>
        <translation>%1 no ha respondido «%2» en este mensaje.</translation>
    </message>
    <message>
        <source>“%1” is now the label to find.</source>
        <translation>«%1» es ahora la etiqueta buscada.</translation>
    </message>
    <message>
        <source>Posts sent back: %1</source>
        <translation>Mensajes devueltos a la cola: %1</translation>
    </message>
    <message>
        <source>This copy has not been synced here before. Give the team&apos;s folder or server.</source>
        <translation>Esta copia nunca se ha sincronizado aquí. Indica la carpeta o el servidor del equipo.</translation>
    </message>
    <message>
        <source>Give the server first, and then the project file to make.</source>
        <translation>Indica primero el servidor y después el archivo de proyecto que se creará.</translation>
    </message>
    <message>
        <source>Made %1 for %2.</source>
        <translation>Se ha creado %1 para %2.</translation>
    </message>
    <message>
        <source>This copy now belongs to %1.</source>
        <translation>Esta copia pertenece ahora a %1.</translation>
    </message>
    <message>
        <source>These new roles have no password: %1. If the server asks for one, run this again with --passwords.</source>
        <translation>Estos roles nuevos no tienen contraseña: %1. Si el servidor la pide, repite el comando con --passwords.</translation>
    </message>
    <message>
        <source>There is no deep model %1. “crivo train --history” lists them.</source>
        <translation>No existe el modelo profundo %1. «crivo train --history» muestra la lista.</translation>
    </message>
    <message>
        <source>crivo-trainer has no job “%1”. Install Crivo again.</source>
        <translation>crivo-trainer no tiene la tarea «%1». Vuelve a instalar Crivo.</translation>
    </message>
    <message>
        <source>The encoder in %1 is damaged, or is not the version that the project chose. Choose the encoder again.</source>
        <translation>El codificador de %1 está dañado o no es la versión que eligió el proyecto. Vuelve a elegir el codificador.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. “crivo --help” lists the commands, which need none.</source>
        <translation>No hay pantalla en la que abrir la ventana. «crivo --help» muestra los comandos, que no la necesitan.</translation>
    </message>
    <message>
        <source>Usable replies: %L1</source>
        <translation>Respuestas utilizables: %L1</translation>
    </message>
    <message>
        <source>Discarded, as outside the scheme or no translation: %L1</source>
        <translation>Descartadas por ser ajenas al esquema o no ser una traducción: %L1</translation>
    </message>
    <message>
        <source>Refused by the model or its content filter: %L1</source>
        <translation>Rechazados por el modelo o su filtro de contenido: %L1</translation>
    </message>
    <message>
        <source>Discarded, as cut off: %L1</source>
        <translation>Descartadas por estar cortadas: %L1</translation>
    </message>
    <message>
        <source>Turned down by the server, perhaps as too long: %L1</source>
        <translation>Rechazadas por el servidor, quizá por demasiado largas: %L1</translation>
    </message>
    <message>
        <source>Timed out: %L1</source>
        <translation>Con el tiempo de espera agotado: %L1</translation>
    </message>
    <message>
        <source>Known from an earlier run, and not sent again: %L1</source>
        <translation>Conocidas de una ejecución anterior y no reenviadas: %L1</translation>
    </message>
    <message>
        <source>The language model&apos;s address must start with http:// or https:// and name a server.</source>
        <translation>La dirección del modelo de lenguaje debe empezar por http:// o https:// y nombrar un servidor.</translation>
    </message>
    <message>
        <source>The address must hold no password or key, and no query but api-version. Put a key in the environment variable %1.</source>
        <translation>La dirección no debe contener contraseña ni clave, ni más parámetros que api-version. Pon la clave en la variable de entorno %1.</translation>
    </message>
    <message>
        <source>no reply came in time</source>
        <translation>no llegó ninguna respuesta a tiempo</translation>
    </message>
    <message>
        <source>%1 (through the proxy %2)</source>
        <translation>%1 (a través del proxy %2)</translation>
    </message>
    <message>
        <source>The language model at %1 did not answer: %2. Check the address, and that its server is running.</source>
        <translation>El modelo de lenguaje de %1 no respondió: %2. Comprueba la dirección y que su servidor esté en marcha.</translation>
    </message>
    <message>
        <source>%1 wants a valid key. Put one in the environment variable %2.</source>
        <translation>%1 pide una clave válida. Ponla en la variable de entorno %2.</translation>
    </message>
    <message>
        <source>%1 redirects elsewhere, and posts go only to the address that you gave. If you trust the other address, give that one.</source>
        <translation>%1 redirige a otro sitio, y los mensajes solo van a la dirección que indicaste. Si confías en la otra dirección, indica esa.</translation>
    </message>
    <message>
        <source>The model at %1 never finishes its replies. Choose one that reasons less.</source>
        <translation>El modelo de %1 nunca termina sus respuestas. Elige uno que razone menos.</translation>
    </message>
    <message>
        <source>%1 does not answer as a chat API does. Check the address.</source>
        <translation>%1 no responde como una API de chat. Comprueba la dirección.</translation>
    </message>
    <message>
        <source>%1 is busy or failing (%2). Try again later.</source>
        <translation>%1 está ocupado o falla (%2). Inténtalo más tarde.</translation>
    </message>
    <message>
        <source>%1 turns the requests down (%2). Check the address and the model&apos;s name.</source>
        <translation>%1 rechaza las solicitudes (%2). Comprueba la dirección y el nombre del modelo.</translation>
    </message>
    <message>
        <source>Could not write %1. Check that its disk has room and is writable.</source>
        <translation>No se pudo escribir %1. Comprueba que su disco tenga espacio y permita escribir.</translation>
    </message>
    <message>
        <source>The thesaurus is not in UTF-8. Save it so, and try again.</source>
        <translation>El tesauro no está en UTF-8. Guárdalo así y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>The thesaurus has no synonyms. Give each group a line, with commas between its words.</source>
        <translation>El tesauro no tiene sinónimos. Pon cada grupo en una línea, con las palabras separadas por comas.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Cancelado. No se ha cambiado nada.</translation>
    </message>
    <message>
        <source>Cannot remove embeddings from %1: %2. Delete that file.</source>
        <translation>No se pueden quitar embeddings de %1: %2. Elimina ese archivo.</translation>
    </message>
    <message>
        <source>Cannot write the embeddings to %1: %2. Check the folder and the free space.</source>
        <translation>No se pueden escribir los embeddings en %1: %2. Comprueba la carpeta y el espacio libre.</translation>
    </message>
    <message>
        <source>The deep loop cannot run with these options: %1.</source>
        <translation>El ciclo profundo no puede ejecutarse con estas opciones: %1.</translation>
    </message>
    <message>
        <source>there must be at least 2 folds</source>
        <translation>debe haber al menos 2 pliegues</translation>
    </message>
    <message>
        <source>every size, count of epochs, patience and quorum must be at least 1</source>
        <translation>los tamaños, las épocas, la paciencia y el cuórum deben ser al menos 1</translation>
    </message>
    <message>
        <source>no count can be negative</source>
        <translation>ninguna cantidad puede ser negativa</translation>
    </message>
    <message>
        <source>the confidence and alpha must lie between 0 and 1</source>
        <translation>la confianza y alfa deben estar entre 0 y 1</translation>
    </message>
    <message>
        <source>The deep model was trained with another encoder. Choose that one, or train again.</source>
        <translation>El modelo profundo se entrenó con otro codificador. Elige ese o vuelve a entrenar.</translation>
    </message>
    <message>
        <source>There is no pretrained encoder, so the ensemble learns from the posts&apos; own word vectors alone. Choose an encoder for better suggestions.</source>
        <translation>No hay codificador preentrenado, así que el ensamble aprende solo de los vectores de palabras de los propios mensajes. Elige un codificador para obtener mejores sugerencias.</translation>
    </message>
    <message>
        <source>The member &quot;%1&quot; was left out: it needs an encoder or parent posts.</source>
        <translation>Se ha excluido el miembro «%1»: necesita un codificador o los mensajes a los que se responde.</translation>
    </message>
    <message>
        <source>None of the chosen members can run. Choose an encoder, or other members.</source>
        <translation>Ninguno de los miembros elegidos puede ejecutarse. Elige un codificador u otros miembros.</translation>
    </message>
    <message>
        <source>Cannot read word vectors from %1: %2. Choose a GloVe .txt or a fastText .vec file.</source>
        <translation>No se pueden leer vectores de palabras de %1: %2. Elige un archivo .txt de GloVe o .vec de fastText.</translation>
    </message>
    <message>
        <source>line %1 has too few numbers</source>
        <translation>a la línea %1 le faltan números</translation>
    </message>
    <message>
        <source>line %1 has something other than numbers</source>
        <translation>la línea %1 contiene algo que no son números</translation>
    </message>
    <message>
        <source>it has no words</source>
        <translation>no contiene palabras</translation>
    </message>
    <message>
        <source>The annotator “%1” in the column “%2” has another vote in this row, so the names may mean different people in each column. Use no column of annotators, and name an annotator for each column of labels.</source>
        <translation>El anotador «%1» de la columna «%2» tiene otro voto en esta fila, así que los nombres pueden referirse a personas distintas en cada columna. No uses columna de anotadores e indica un anotador para cada columna de etiquetas.</translation>
    </message>
    <message>
        <source>The column “%1” has several votes, and it is not clear whose they are. Choose the part that names the annotators, or number the votes.</source>
        <translation>La columna «%1» tiene varios votos y no está claro de quién son. Elige la parte que nombra a los anotadores o numera los votos.</translation>
    </message>
    <message>
        <source>Labels: %1. Annotators: %2. List one label for each.</source>
        <translation>Etiquetas: %1. Anotadores: %2. Indica una etiqueta por cada uno.</translation>
    </message>
    <message>
        <source>answers that were skipped or not submitted</source>
        <translation>respuestas omitidas o no enviadas</translation>
    </message>
    <message>
        <source>The column “%1” holds “%2”, where 0 or 1 is expected. Correct the cell, or read the column as labels.</source>
        <translation>La columna «%1» contiene «%2», donde se espera 0 o 1. Corrige la celda o lee la columna como etiquetas.</translation>
    </message>
    <message>
        <source>empty lists, which doccano also gives to posts that nobody has read</source>
        <translation>listas vacías, que doccano también da a mensajes que nadie ha leído</translation>
    </message>
    <message>
        <source>There are more than %1 columns, which is the limit. Save the file with fewer.</source>
        <translation>Hay más de %1 columnas, que es el límite. Guarda el archivo con menos.</translation>
    </message>
    <message>
        <source>A column&apos;s name is longer than %1 bytes, which is the limit. If the file has no header, read its first row as data.</source>
        <translation>El nombre de una columna supera el límite de %1 bytes. Si el archivo no tiene encabezado, lee su primera fila como datos.</translation>
    </message>
    <message>
        <source>The id %1 in the column “%2” has been rounded, as spreadsheets do to long numbers. Export the file again with ids as text, or ignore that column.</source>
        <translation>El id %1 de la columna «%2» se ha redondeado, como hacen las hojas de cálculo con los números largos. Vuelve a exportar el archivo con los id como texto, o ignora esa columna.</translation>
    </message>
    <message>
        <source>rows with no text</source>
        <translation>filas sin texto</translation>
    </message>
    <message>
        <source>rows with no id</source>
        <translation>filas sin id</translation>
    </message>
    <message>
        <source>labels in rows that were skipped</source>
        <translation>etiquetas en filas omitidas</translation>
    </message>
    <message>
        <source>This post is longer than %1 MB, which is the limit. Shorten it, or look for a quote left open.</source>
        <translation>Este mensaje supera los %1 MB, que es el límite. Acórtalo o busca unas comillas sin cerrar.</translation>
    </message>
    <message>
        <source>The column “%1” holds a text here, where the id of a post is expected. Choose another column for that, or none.</source>
        <translation>La columna «%1» contiene aquí un texto, donde se espera el id de un mensaje. Elige otra columna para eso, o ninguna.</translation>
    </message>
    <message>
        <source>No column has a usual name for the posts&apos; text. The columns are %1. Choose one, or read the file with no header if its first row is a post. To label posts by their ids, choose the columns of ids and labels.</source>
        <translation>Ninguna columna tiene un nombre habitual para el texto de los mensajes. Las columnas son %1. Elige una, o lee el archivo sin encabezado si su primera fila es un mensaje. Para etiquetar mensajes por su id, elige las columnas de id y de etiquetas.</translation>
    </message>
    <message>
        <source>There is no column “%1”. Choose one of these: %2.</source>
        <translation>No hay ninguna columna «%1». Elige una de estas: %2.</translation>
    </message>
    <message>
        <source>The column “%1” holds JSON here, not plain text. Choose another column, or save each post&apos;s text as one string.</source>
        <translation>La columna «%1» contiene aquí JSON, no texto sin formato. Elige otra columna o guarda el texto de cada mensaje como una sola cadena.</translation>
    </message>
    <message>
        <source>The date “%1” may have the day or the month first, and the other dates do not settle it. Choose the order.</source>
        <translation>La fecha «%1» puede empezar por el día o por el mes, y las demás fechas no lo aclaran. Elige el orden.</translation>
    </message>
    <message>
        <source>Parquet</source>
        <translation>Parquet</translation>
    </message>
    <message>
        <source>OpenDocument spreadsheet</source>
        <translation>Hoja de cálculo OpenDocument</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Libro de Excel</translation>
    </message>
    <message>
        <source>ARFF</source>
        <translation>ARFF</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>CoNLL</source>
        <translation>CoNLL</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>One post a line</source>
        <translation>Un mensaje por línea</translation>
    </message>
    <message>
        <source>relations, and answers about one span or about other media</source>
        <translation>relaciones, y respuestas sobre un solo fragmento o sobre otros medios</translation>
    </message>
    <message>
        <source>rankings</source>
        <translation>ordenaciones</translation>
    </message>
    <message>
        <source>answers about one suggested span</source>
        <translation>respuestas sobre un fragmento sugerido</translation>
    </message>
    <message>
        <source>Label Studio</source>
        <translation>Label Studio</translation>
    </message>
    <message>
        <source>Argilla</source>
        <translation>Argilla</translation>
    </message>
    <message>
        <source>Prodigy</source>
        <translation>Prodigy</translation>
    </message>
    <message>
        <source>Potato</source>
        <translation>Potato</translation>
    </message>
    <message>
        <source>parts of the file with no posts</source>
        <translation>partes del archivo sin mensajes</translation>
    </message>
    <message>
        <source>videos with no comments</source>
        <translation>videos sin comentarios</translation>
    </message>
    <message>
        <source>posts that had been deleted</source>
        <translation>mensajes que se habían eliminado</translation>
    </message>
    <message>
        <source>links to comments that are not in the file</source>
        <translation>enlaces a comentarios que no están en el archivo</translation>
    </message>
    <message>
        <source>X API v2</source>
        <translation>X API v2</translation>
    </message>
    <message>
        <source>YouTube API</source>
        <translation>YouTube API</translation>
    </message>
    <message>
        <source>yt-dlp</source>
        <translation>yt-dlp</translation>
    </message>
    <message>
        <source>Reddit</source>
        <translation>Reddit</translation>
    </message>
    <message>
        <source>This JSON is nested more than %1 deep, which is the limit. Save the posts as flat objects.</source>
        <translation>Este JSON tiene más de %1 niveles de anidamiento, que es el límite. Guarda los mensajes como objetos planos.</translation>
    </message>
    <message>
        <source>This JSON value has more than %L1 parts, which is the limit. Save the posts one to a line.</source>
        <translation>Este valor JSON tiene más de %L1 partes, que es el límite. Guarda un mensaje por línea.</translation>
    </message>
    <message>
        <source>This is not valid JSON: “%1”. Check its quotes, commas and brackets.</source>
        <translation>Esto no es JSON válido: «%1». Revisa las comillas, las comas, los corchetes y las llaves.</translation>
    </message>
    <message>
        <source>This cell has several votes, and it is not clear whose they are. Choose the part that names the annotators, or number the votes.</source>
        <translation>Esta celda tiene varios votos y no está claro de quién son. Elige la parte que nombra a los anotadores, o numera los votos.</translation>
    </message>
    <message>
        <source>Lists of spans: %1. Annotators: %2. Give one list for each.</source>
        <translation>Listas de fragmentos: %1. Anotadores: %2. Da una lista para cada uno.</translation>
    </message>
    <message>
        <source>The JSON stops before its end. Fetch or save the file again.</source>
        <translation>El JSON se corta antes del final. Vuelve a descargar o guardar el archivo.</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1 is missing before “%2”.</source>
        <translation>Esto no es JSON válido: falta %1 antes de «%2».</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, línea %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>files in the archive that are not files of posts</source>
        <translation>archivos del comprimido que no son de mensajes</translation>
    </message>
    <message>
        <source>The archive holds no file of posts. Unpack it, and import a CSV, JSON, text or xlsx file from it.</source>
        <translation>El archivo comprimido no contiene ningún archivo de mensajes. Descomprímelo e importa de él un archivo CSV, JSON, de texto o xlsx.</translation>
    </message>
    <message>
        <source>It cannot be unpacked (%1). Fetch it again, or unpack it with another program first.</source>
        <translation>No se puede descomprimir (%1). Vuelve a descargarlo o descomprímelo antes con otro programa.</translation>
    </message>
    <message>
        <source>damaged or cut short</source>
        <translation>dañado o incompleto</translation>
    </message>
    <message>
        <source>It unpacks to more than %1 times its size, which is the limit. If you trust it, unpack it with another program first.</source>
        <translation>Descomprimido ocupa más de %1 veces su tamaño, que es el límite. Si confías en él, descomprímelo antes con otro programa.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>No se puede leer: %1.</translation>
    </message>
    <message>
        <source>There is no such file. Check the name and the folder.</source>
        <translation>Ese archivo no existe. Comprueba el nombre y la carpeta.</translation>
    </message>
    <message>
        <source>It is a folder or a pipe. Name a file instead.</source>
        <translation>Es una carpeta o una tubería. Indica un archivo.</translation>
    </message>
    <message>
        <source>It holds more than %1 files, which is the limit. Join them into fewer.</source>
        <translation>Contiene más de %1 archivos, que es el límite. Júntalos en menos.</translation>
    </message>
    <message>
        <source>Could not write to standard output: %1.</source>
        <translation>No se pudo escribir en la salida estándar: %1.</translation>
    </message>
    <message>
        <source>Could not write %1: %2. Choose a folder that you can write to and that has room.</source>
        <translation>No se pudo escribir %1: %2. Elige una carpeta con espacio en la que puedas escribir.</translation>
    </message>
    <message>
        <source>A quote opens here and is not closed on this line. Close it, and write a line break inside a text as \n.</source>
        <translation>Aquí se abren unas comillas que no se cierran en esta línea. Ciérralas, y escribe los saltos de línea dentro de un texto como \n.</translation>
    </message>
    <message>
        <source>It has no line @data. Add one between the attributes and the rows.</source>
        <translation>No tiene la línea @data. Añádela entre los atributos y las filas.</translation>
    </message>
    <message>
        <source>This is a sparse row. Save the file with every value written out, as Weka&apos;s filter SparseToNonSparse does.</source>
        <translation>Esta fila es dispersa. Guarda el archivo con todos los valores escritos, como hace el filtro SparseToNonSparse de Weka.</translation>
    </message>
    <message>
        <source>This row does not have one value for each of the %1 attributes. Check its commas and quotes.</source>
        <translation>Esta fila no tiene un valor para cada uno de los %1 atributos. Revisa las comas y las comillas.</translation>
    </message>
    <message>
        <source>A quote in this cell is escaped with a backslash, but the file does not do that throughout. Save it with each quote inside a text doubled, or as JSON Lines.</source>
        <translation>En esta celda hay una comilla escapada con barra invertida, pero el archivo no lo hace en todas partes. Guárdalo duplicando cada comilla dentro de un texto, o como JSON Lines.</translation>
    </message>
    <message>
        <source>A quote opens here and is never closed. Close it, and double any quote inside the text.</source>
        <translation>Aquí se abren unas comillas que nunca se cierran. Ciérralas y duplica las que haya dentro del texto.</translation>
    </message>
    <message>
        <source>A quote opens here, and the next one does not end the cell. Close it, and double any quote inside the text.</source>
        <translation>Aquí se abren unas comillas, y las siguientes no terminan la celda. Ciérralas y duplica las que haya dentro del texto.</translation>
    </message>
    <message>
        <source>TSV</source>
        <translation>TSV</translation>
    </message>
    <message>
        <source>rows above the header</source>
        <translation>filas por encima del encabezado</translation>
    </message>
    <message>
        <source>This row has %1 cells, but the table has %2 columns. Put quotes around any text that holds the separator, or give every column a name.</source>
        <translation>Esta fila tiene %1 celdas, pero la tabla tiene %2 columnas. Pon entre comillas los textos que contengan el separador, o da nombre a todas las columnas.</translation>
    </message>
    <message>
        <source>repeats of the header</source>
        <translation>repeticiones del encabezado</translation>
    </message>
    <message>
        <source>The workbook has more than %1 MB of text, which is the limit. Save it as CSV.</source>
        <translation>El libro tiene más de %1 MB de texto, que es el límite. Guárdalo como CSV.</translation>
    </message>
    <message>
        <source>There is no sheet “%1”. Choose one of these: %2.</source>
        <translation>No hay ninguna hoja «%1». Elige una de estas: %2.</translation>
    </message>
    <message>
        <source>This is a workbook of the old xls kind, or one with a password. Save it as xlsx with no password, or as CSV.</source>
        <translation>Es un libro del antiguo formato xls, o tiene contraseña. Guárdalo como xlsx sin contraseña o como CSV.</translation>
    </message>
    <message>
        <source>A workbook cannot be read inside an archive. Unpack it first.</source>
        <translation>No se puede leer un libro dentro de un archivo comprimido. Descomprímelo primero.</translation>
    </message>
    <message>
        <source>sheets other than “%1”</source>
        <translation>hojas distintas de «%1»</translation>
    </message>
    <message>
        <source>A cell is longer than %1 MB, which is the limit. Shorten it, or leave its column out.</source>
        <translation>Una celda supera los %1 MB, que es el límite. Acórtala o excluye su columna.</translation>
    </message>
    <message>
        <source>The workbook is damaged. Open it in a spreadsheet program and save it again.</source>
        <translation>El libro está dañado. Ábrelo con un programa de hojas de cálculo y vuelve a guardarlo.</translation>
    </message>
    <message>
        <source>The row that starts here is longer than %1 MB, which is the limit. Look for a quote or a bracket left open, or save the posts one to a row.</source>
        <translation>La fila que empieza aquí supera los %1 MB, que es el límite. Busca comillas, corchetes o llaves sin cerrar, o guarda un mensaje por fila.</translation>
    </message>
    <message>
        <source>There is no encoding called “%1”. Choose another, such as windows-1252.</source>
        <translation>No hay ninguna codificación llamada «%1». Elige otra, como windows-1252.</translation>
    </message>
    <message>
        <source>This is not text in the encoding %1. Save the file as UTF-8, or choose its encoding, such as windows-1252 or utf-16le.</source>
        <translation>Esto no es texto en la codificación %1. Guarda el archivo como UTF-8 o elige su codificación, como windows-1252 o utf-16le.</translation>
    </message>
    <message>
        <source>it redirects to an unsafe address</source>
        <translation>redirige a una dirección insegura</translation>
    </message>
    <message>
        <source>it redirects without end</source>
        <translation>redirige sin fin</translation>
    </message>
    <message>
        <source>Cannot write %1. Check the free space, or set HF_HOME to another folder.</source>
        <translation>No se puede escribir %1. Comprueba el espacio libre o pon otra carpeta en HF_HOME.</translation>
    </message>
    <message>
        <source>The encoder is not on this machine, or some of its files are missing, and HF_HUB_OFFLINE forbids downloading. Unset that variable, or choose a folder.</source>
        <translation>El codificador no está en esta máquina, o le faltan archivos, y HF_HUB_OFFLINE prohíbe descargarlo. Quita esa variable o elige una carpeta.</translation>
    </message>
    <message>
        <source>%1 is gated. Accept its terms on its page at %2, and set HF_TOKEN to a token of that account.</source>
        <translation>%1 tiene acceso restringido. Acepta sus condiciones en su página de %2 y pon en HF_TOKEN un token de esa cuenta.</translation>
    </message>
    <message>
        <source>%1 has no revision “%2”. Check the name.</source>
        <translation>%1 no tiene ninguna revisión «%2». Comprueba el nombre.</translation>
    </message>
    <message>
        <source>The hub has no encoder %1 that you may read. Check the name, or set HF_TOKEN for a private or gated one.</source>
        <translation>El hub no tiene ningún codificador %1 que puedas leer. Comprueba el nombre, o define HF_TOKEN si es privado o de acceso restringido.</translation>
    </message>
    <message>
        <source>%1 is busy or failing (%2). Try again later. What has arrived is kept.</source>
        <translation>%1 está ocupado o falla (%2). Inténtalo más tarde. Lo que ya ha llegado se conserva.</translation>
    </message>
    <message>
        <source>it answered %1</source>
        <translation>respondió %1</translation>
    </message>
    <message>
        <source>Cannot get %1 from %2: %3. Check the connection and try again. What has arrived is kept.</source>
        <translation>No se puede obtener %1 de %2: %3. Comprueba la conexión y vuelve a intentarlo. Lo ya recibido se conserva.</translation>
    </message>
    <message>
        <source>%1 has no config.json, so it is no encoder that Crivo can run. Choose another.</source>
        <translation>%1 no tiene config.json, así que no es un codificador que Crivo pueda ejecutar. Elige otro.</translation>
    </message>
    <message>
        <source>%1 has no weights in a single safetensors file, and the hub has no converted copy. Choose another encoder, or save this one with transformers and choose its folder.</source>
        <translation>%1 no tiene los pesos en un solo archivo safetensors, y el hub no tiene una copia convertida. Elige otro codificador, o guarda este con transformers y elige su carpeta.</translation>
    </message>
    <message>
        <source>it gives no size or checksum for %1</source>
        <translation>no da el tamaño ni la suma de verificación de %1</translation>
    </message>
    <message>
        <source>The file %1 of %2 arrived with the wrong checksum, and was discarded. Try again.</source>
        <translation>El archivo %1 de %2 llegó con una suma de verificación incorrecta y se descartó. Vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a folder nor a name on the hub. Names look like %2.</source>
        <translation>«%1» no es una carpeta ni un nombre del hub. Los nombres son como %2.</translation>
    </message>
    <message>
        <source>its answer is not that of a model hub</source>
        <translation>su respuesta no es la de un hub de modelos</translation>
    </message>
    <message>
        <source>%1 folds need at least %2 posts to test on, with two different labels, and there are %3 with a gold label. Label more posts, or use fewer folds.</source>
        <translation>Para %1 pliegues hacen falta al menos %2 mensajes de prueba, con dos etiquetas distintas, y hay %3 con etiqueta de referencia. Etiqueta más mensajes o usa menos pliegues.</translation>
    </message>
    <message>
        <source>Duplicates and threads stay together, which leaves %1 groups of posts for %2 folds. Use fewer folds, or let threads be split.</source>
        <translation>Los duplicados y los hilos no se separan, lo que deja %1 grupos de mensajes para %2 pliegues. Usa menos pliegues o permite dividir los hilos.</translation>
    </message>
    <message>
        <source>A fold would have fewer than two different labels to learn from. Label more posts with the rarer answers, or train on more annotators or corpora.</source>
        <translation>Un pliegue tendría menos de dos etiquetas distintas de las que aprender. Etiqueta más mensajes con las respuestas menos frecuentes, o entrena con más anotadores o corpus.</translation>
    </message>
    <message>
        <source>Its training diverged. Try it with other additions or another seed.</source>
        <translation>Su entrenamiento divergió. Prueba con otros complementos u otra semilla.</translation>
    </message>
    <message>
        <source>LightGBM failed: %1</source>
        <translation>LightGBM falló: %1</translation>
    </message>
    <message>
        <source>%1 runs only in crivo-trainer. Choose a classic method here.</source>
        <translation>%1 solo se ejecuta en crivo-trainer. Aquí elige un método clásico.</translation>
    </message>
    <message>
        <source>“%1” needs an encoder, and the project has none. Choose one first.</source>
        <translation>«%1» necesita un codificador, y el proyecto no tiene ninguno. Elige uno primero.</translation>
    </message>
    <message>
        <source>“%1” works on bags of words, which “%2” does not read. Leave it out.</source>
        <translation>«%1» actúa sobre bolsas de palabras, que «%2» no lee. Quítalo.</translation>
    </message>
    <message>
        <source>“%1” and “%2” do the same job. Give a method one of them.</source>
        <translation>«%1» y «%2» hacen lo mismo. Usa solo uno en cada método.</translation>
    </message>
    <message>
        <source>Always the commonest label</source>
        <translation>Siempre la etiqueta más frecuente</translation>
    </message>
    <message>
        <source>Crivo&apos;s filter</source>
        <translation>Filtro de Crivo</translation>
    </message>
    <message>
        <source>Logistic regression</source>
        <translation>Regresión logística</translation>
    </message>
    <message>
        <source>Linear SVM</source>
        <translation>SVM lineal</translation>
    </message>
    <message>
        <source>Multinomial naive Bayes</source>
        <translation>Naive Bayes multinomial</translation>
    </message>
    <message>
        <source>Gaussian naive Bayes</source>
        <translation>Naive Bayes gaussiano</translation>
    </message>
    <message>
        <source>Decision tree</source>
        <translation>Árbol de decisión</translation>
    </message>
    <message>
        <source>Random forest</source>
        <translation>Bosque aleatorio</translation>
    </message>
    <message>
        <source>Extremely randomised trees</source>
        <translation>Árboles extremadamente aleatorios</translation>
    </message>
    <message>
        <source>Random-forest regression of a scale</source>
        <translation>Regresión de una escala con bosque aleatorio</translation>
    </message>
    <message>
        <source>AdaBoost on stumps</source>
        <translation>AdaBoost con árboles de un nivel</translation>
    </message>
    <message>
        <source>LightGBM</source>
        <translation>LightGBM</translation>
    </message>
    <message>
        <source>Boosted oblivious trees, of CatBoost&apos;s kind</source>
        <translation>Boosting de árboles simétricos, como CatBoost</translation>
    </message>
    <message>
        <source>Multilayer perceptron</source>
        <translation>Perceptrón multicapa</translation>
    </message>
    <message>
        <source>Dang&apos;s two-layer stack</source>
        <translation>Apilamiento de dos capas de Dang</translation>
    </message>
    <message>
        <source>CNN on bags of words</source>
        <translation>CNN con bolsas de palabras</translation>
    </message>
    <message>
        <source>BiLSTM on bags of words</source>
        <translation>BiLSTM con bolsas de palabras</translation>
    </message>
    <message>
        <source>CNN on word vectors</source>
        <translation>CNN con vectores de palabras</translation>
    </message>
    <message>
        <source>LSTM on word vectors</source>
        <translation>LSTM con vectores de palabras</translation>
    </message>
    <message>
        <source>BiLSTM on word vectors</source>
        <translation>BiLSTM con vectores de palabras</translation>
    </message>
    <message>
        <source>Label propagation</source>
        <translation>Propagación de etiquetas</translation>
    </message>
    <message>
        <source>GAN-BERT</source>
        <translation>GAN-BERT</translation>
    </message>
    <message>
        <source>Fine-tuned BERT</source>
        <translation>BERT con ajuste fino</translation>
    </message>
    <message>
        <source>Fine-tuned RoBERTa</source>
        <translation>RoBERTa con ajuste fino</translation>
    </message>
    <message>
        <source>Crivo&apos;s ensemble</source>
        <translation>Ensamble de Crivo</translation>
    </message>
    <message>
        <source>Pairs of words that mark a minority label</source>
        <translation>Pares de palabras que marcan una etiqueta minoritaria</translation>
    </message>
    <message>
        <source>Pairs of neighbouring words</source>
        <translation>Pares de palabras contiguas</translation>
    </message>
    <message>
        <source>Only counts of words</source>
        <translation>Solo recuentos de palabras</translation>
    </message>
    <message>
        <source>Only TF-IDF</source>
        <translation>Solo TF-IDF</translation>
    </message>
    <message>
        <source>No extra weight for rare labels</source>
        <translation>Sin peso extra para etiquetas raras</translation>
    </message>
    <message>
        <source>Random over-sampling</source>
        <translation>Sobremuestreo aleatorio</translation>
    </message>
    <message>
        <source>Random under-sampling</source>
        <translation>Submuestreo aleatorio</translation>
    </message>
    <message>
        <source>SMOTE</source>
        <translation>SMOTE</translation>
    </message>
    <message>
        <source>Borderline-SMOTE</source>
        <translation>Borderline-SMOTE</translation>
    </message>
    <message>
        <source>SVM-SMOTE</source>
        <translation>SVM-SMOTE</translation>
    </message>
    <message>
        <source>KMeans-SMOTE</source>
        <translation>KMeans-SMOTE</translation>
    </message>
    <message>
        <source>ADASYN</source>
        <translation>ADASYN</translation>
    </message>
    <message>
        <source>Probabilities calibrated on validation posts</source>
        <translation>Probabilidades calibradas con mensajes de validación</translation>
    </message>
    <message>
        <source>A threshold tuned on validation posts</source>
        <translation>Umbral ajustado con mensajes de validación</translation>
    </message>
    <message>
        <source>There is no method “%1”. Choose among %2.</source>
        <translation>No existe el método «%1». Elige entre %2.</translation>
    </message>
    <message>
        <source>There is no addition “%1”. Choose among %2.</source>
        <translation>No existe el complemento «%1». Elige entre %2.</translation>
    </message>
    <message>
        <source>Some folds have no post to test with these labels, so macro-F1 is unsteady: %1.</source>
        <translation>Algunos pliegues no tienen mensajes de prueba con estas etiquetas, así que el macro-F1 es inestable: %1.</translation>
    </message>
    <message>
        <source>Large threads or many duplicates make the folds uneven: one tests %L1 of the %L2 posts.</source>
        <translation>Los hilos largos o los muchos duplicados desequilibran los pliegues: uno evalúa %L1 de los %L2 mensajes.</translation>
    </message>
    <message>
        <source>By the Nadeau-Bengio test, %1 is not significantly better than any other.</source>
        <translation>Según la prueba de Nadeau-Bengio, %1 no es significativamente mejor que ningún otro.</translation>
    </message>
    <message>
        <source>By the Nadeau-Bengio test, %1 is significantly better than %2.</source>
        <translation>Según la prueba de Nadeau-Bengio, %1 es significativamente mejor que %2.</translation>
    </message>
    <message>
        <source>Tested on %L1 posts in %2 × %3 folds with seed %5, learning “%6” from %L4 posts in each.</source>
        <translation>Evaluado con %L1 mensajes en %2 × %3 pliegues con la semilla %5, aprendiendo «%6» de %L4 mensajes en cada uno.</translation>
    </message>
    <message>
        <source>The saved comparison is damaged. Run it again.</source>
        <translation>La comparación guardada está dañada. Vuelve a ejecutarla.</translation>
    </message>
    <message>
        <source>Means over the folds</source>
        <translation>Medias de los pliegues</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Macro-F1</source>
        <translation>Macro-F1</translation>
    </message>
    <message>
        <source>SD</source>
        <translation>DE</translation>
    </message>
    <message>
        <source>MCC</source>
        <translation>MCC</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>R²</source>
        <translation>R²</translation>
    </message>
    <message>
        <source>MSE</source>
        <translation>ECM</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>%1, by label</source>
        <translation>%1, por etiqueta</translation>
    </message>
    <message>
        <source>True label</source>
        <translation>Etiqueta real</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Exhaustividad</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>As %1</source>
        <translation>Como %1</translation>
    </message>
    <message>
        <source>Differences in macro-F1, with p-values corrected by Bonferroni&apos;s method</source>
        <translation>Diferencias de macro-F1, con valores p corregidos por el método de Bonferroni</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Métodos</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferencia</translation>
    </message>
    <message>
        <source>Nadeau-Bengio</source>
        <translation>Nadeau-Bengio</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Frente a</translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <translation>%1 frente a %2</translation>
    </message>
    <message>
        <source>%1 failed. %2</source>
        <translation>%1 falló. %2</translation>
    </message>
    <message>
        <source>A comparison cannot be written as %1. End the name in .csv, .md or .tex.</source>
        <translation>No se puede escribir una comparación como %1. Termina el nombre en .csv, .md o .tex.</translation>
    </message>
    <message>
        <source>%1 could not be written: %2. Choose another place.</source>
        <translation>No se pudo escribir %1: %2. Elige otro lugar.</translation>
    </message>
    <message>
        <source>A stored model is damaged. Restore the project from a backup.</source>
        <translation>Un modelo guardado está dañado. Restaura el proyecto desde un respaldo.</translation>
    </message>
    <message>
        <source>A stored model comes from a newer version of Crivo. Update Crivo to use it.</source>
        <translation>Un modelo guardado procede de una versión más reciente de Crivo. Actualiza Crivo para usarlo.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>No se puede leer %1: %2.</translation>
    </message>
    <message>
        <source>it is not valid JSON</source>
        <translation>no es JSON válido</translation>
    </message>
    <message>
        <source>a network of the type &quot;%1&quot;</source>
        <translation>una red de tipo «%1»</translation>
    </message>
    <message>
        <source>the pooling &quot;%1&quot;</source>
        <translation>el pooling «%1»</translation>
    </message>
    <message>
        <source>a module of the type &quot;%1&quot;</source>
        <translation>un módulo de tipo «%1»</translation>
    </message>
    <message>
        <source>the modules &quot;%1&quot;</source>
        <translation>los módulos «%1»</translation>
    </message>
    <message>
        <source>The encoder&apos;s file %1 cannot be used: %2. Download the encoder again, or choose another.</source>
        <translation>No se puede usar el archivo %1 del codificador: %2. Vuelve a descargar el codificador o elige otro.</translation>
    </message>
    <message>
        <source>This encoder uses %1, which Crivo cannot run. Choose one of the BERT, DistilBERT, RoBERTa, XLM-R, CamemBERT, MPNet or ModernBERT families.</source>
        <translation>Este codificador usa %1, que Crivo no puede ejecutar. Elige uno de las familias BERT, DistilBERT, RoBERTa, XLM-R, CamemBERT, MPNet o ModernBERT.</translation>
    </message>
    <message>
        <source>the setting &quot;%1&quot;</source>
        <translation>el ajuste «%1»</translation>
    </message>
    <message>
        <source>it holds a list in place of settings</source>
        <translation>contiene una lista en lugar de ajustes</translation>
    </message>
    <message>
        <source>%1 has no config.json. Choose the folder of a Hugging Face checkpoint.</source>
        <translation>%1 no tiene config.json. Elige la carpeta de un checkpoint de Hugging Face.</translation>
    </message>
    <message>
        <source>it gives no %1</source>
        <translation>no indica %1</translation>
    </message>
    <message>
        <source>Python code of its own</source>
        <translation>código Python propio</translation>
    </message>
    <message>
        <source>its sizes do not fit together</source>
        <translation>sus tamaños no concuerdan</translation>
    </message>
    <message>
        <source>the activation &quot;%1&quot;</source>
        <translation>la activación «%1»</translation>
    </message>
    <message>
        <source>relative positions</source>
        <translation>posiciones relativas</translation>
    </message>
    <message>
        <source>The ensemble has too few labels to learn from. Label more posts.</source>
        <translation>El ensamble tiene muy pocas etiquetas de las que aprender. Etiqueta más mensajes.</translation>
    </message>
    <message>
        <source>The ensemble cannot be a member of itself. Choose another method.</source>
        <translation>El ensamble no puede ser miembro de sí mismo. Elige otro método.</translation>
    </message>
    <message>
        <source>the normalizer &quot;%1&quot;</source>
        <translation>el normalizador «%1»</translation>
    </message>
    <message>
        <source>the pre-tokenizer &quot;%1&quot;</source>
        <translation>el pretokenizador «%1»</translation>
    </message>
    <message>
        <source>it is not in the safetensors format</source>
        <translation>no está en formato safetensors</translation>
    </message>
    <message>
        <source>it has no tensor %1</source>
        <translation>no tiene el tensor %1</translation>
    </message>
    <message>
        <source>the tensor %1 does not have the size that config.json gives</source>
        <translation>el tensor %1 no tiene el tamaño que indica config.json</translation>
    </message>
    <message>
        <source>weights of the type &quot;%1&quot;</source>
        <translation>pesos de tipo «%1»</translation>
    </message>
    <message>
        <source>the tensor %1 is cut short</source>
        <translation>el tensor %1 está incompleto</translation>
    </message>
    <message>
        <source>BPE that is not byte-level</source>
        <translation>un BPE que no es a nivel de byte</translation>
    </message>
    <message>
        <source>the tokenizer &quot;%1&quot;</source>
        <translation>el tokenizador «%1»</translation>
    </message>
    <message>
        <source>The tagger is not a token-classification checkpoint. Name one that tags words.</source>
        <translation>El etiquetador gramatical no es un checkpoint de clasificación de tokens. Indica uno que etiquete palabras.</translation>
    </message>
    <message>
        <source>Crivo cannot run a ModernBERT tagger. Name one of another family.</source>
        <translation>Crivo no puede ejecutar un etiquetador gramatical ModernBERT. Indica uno de otra familia.</translation>
    </message>
    <message>
        <source>The deep model does not fit its encoder. Train it again.</source>
        <translation>El modelo profundo no encaja con su codificador. Vuelve a entrenarlo.</translation>
    </message>
    <message>
        <source>it is missing</source>
        <translation>no existe</translation>
    </message>
    <message>
        <source>it lacks the vocabulary, or the tokens that open and close a text</source>
        <translation>le falta el vocabulario o los tokens que abren y cierran un texto</translation>
    </message>
    <message>
        <source>it is not a SentencePiece model</source>
        <translation>no es un modelo de SentencePiece</translation>
    </message>
    <message>
        <source>the tensor %1 is not all numbers</source>
        <translation>el tensor %1 tiene valores que no son números</translation>
    </message>
    <message>
        <source>it does not fit the tokenizer beside it</source>
        <translation>no encaja con el tokenizador que lo acompaña</translation>
    </message>
    <message>
        <source>any label</source>
        <translation>cualquier etiqueta</translation>
    </message>
    <message>
        <source>F1 %1 on words, %2 on whole spans</source>
        <translation>F1 %1 en palabras, %2 en fragmentos enteros</translation>
    </message>
    <message>
        <source>Free text has no alpha, because people can say the same thing in different words.</source>
        <translation>El texto libre no tiene alfa, porque se puede decir lo mismo con otras palabras.</translation>
    </message>
    <message>
        <source>Undefined: no post has a blind answer from two people yet.</source>
        <translation>Indefinido: ningún mensaje tiene aún respuestas a ciegas de dos personas.</translation>
    </message>
    <message>
        <source>Undefined: nobody has marked anything in the shared posts.</source>
        <translation>Indefinido: nadie ha marcado nada en los mensajes comunes.</translation>
    </message>
    <message>
        <source>Undefined: everyone gave the same answer everywhere, so agreement cannot be told from chance.</source>
        <translation>Indefinido: todos dieron siempre la misma respuesta, así que el acuerdo no se distingue del azar.</translation>
    </message>
    <message>
        <source>Reliable.</source>
        <translation>Fiable.</translation>
    </message>
    <message>
        <source>Looks reliable, but more shared posts are needed to be sure.</source>
        <translation>Parece fiable, pero hacen falta más mensajes compartidos para asegurarlo.</translation>
    </message>
    <message>
        <source>Good enough for tentative conclusions.</source>
        <translation>Suficiente para conclusiones provisionales.</translation>
    </message>
    <message>
        <source>Looks good enough for tentative conclusions, but more shared posts are needed to be sure.</source>
        <translation>Parece suficiente para conclusiones provisionales, pero hacen falta más mensajes compartidos para asegurarlo.</translation>
    </message>
    <message>
        <source>Looks too low to rely on, but more shared posts are needed to be sure.</source>
        <translation>Parece demasiado bajo para ser fiable, pero hacen falta más mensajes compartidos para asegurarlo.</translation>
    </message>
    <message>
        <source>Too low to rely on. Discuss the disagreements, and make the guidelines clearer.</source>
        <translation>Demasiado bajo para fiarse. Comenta los desacuerdos y aclara las pautas.</translation>
    </message>
    <message>
        <source>Borrowed corpora</source>
        <translation>Corpus prestados</translation>
    </message>
    <message>
        <source>A language model&apos;s labels</source>
        <translation>Etiquetas de un modelo de lenguaje</translation>
    </message>
    <message>
        <source>Labelled posts from elsewhere. They count for less as you label more</source>
        <translation>Mensajes etiquetados de otra fuente. Pesan menos a medida que etiquetas más</translation>
    </message>
    <message>
        <source>What a language model has said of posts that nobody has labelled</source>
        <translation>Lo que un modelo de lenguaje ha dicho de mensajes que nadie ha etiquetado</translation>
    </message>
    <message>
        <source>Back-translation</source>
        <translation>Retrotraducción</translation>
    </message>
    <message>
        <source>Labelled posts that a language model has translated there and back</source>
        <translation>Mensajes etiquetados que un modelo de lenguaje ha traducido de ida y vuelta</translation>
    </message>
    <message>
        <source>Domain adaptation</source>
        <translation>Adaptación de dominio</translation>
    </message>
    <message>
        <source>Moves insults and targets between borrowed posts and yours, and swaps lexicon terms</source>
        <translation>Traslada insultos y grupos objetivo entre los mensajes prestados y los tuyos, e intercambia términos del léxico</translation>
    </message>
    <message>
        <source>Easy augmentation</source>
        <translation>Aumento simple de datos</translation>
    </message>
    <message>
        <source>Copies of labelled posts with words replaced, inserted, swapped and deleted</source>
        <translation>Copias de mensajes etiquetados con palabras sustituidas, insertadas, intercambiadas y eliminadas</translation>
    </message>
    <message>
        <source>Cold start</source>
        <translation>Arranque en frío</translation>
    </message>
    <message>
        <source>Until there is a model, serves the posts most like the guidelines and lexicons</source>
        <translation>Mientras no haya modelo, ofrece los mensajes más parecidos a las pautas y los léxicos</translation>
    </message>
    <message>
        <source>There is no aid called “%1”. There are: %2.</source>
        <translation>No existe el apoyo «%1». Los que hay son: %2.</translation>
    </message>
    <message>
        <source>Could not read the thesaurus %1. It must be a text file of at most 64 MB.</source>
        <translation>No se pudo leer el tesauro %1. Debe ser un archivo de texto de 64 MB como máximo.</translation>
    </message>
    <message>
        <source>A weight must be above 0 and at most %1.</source>
        <translation>El peso debe ser mayor que 0 y no superar %1.</translation>
    </message>
    <message>
        <source>no text, or no label that fits the scheme</source>
        <translation>sin texto, o sin etiqueta que encaje en el esquema</translation>
    </message>
    <message>
        <source>erased from this project</source>
        <translation>mensajes suprimidos de este proyecto</translation>
    </message>
    <message>
        <source>beyond a sample of %L1</source>
        <translation>fuera de una muestra de %L1</translation>
    </message>
    <message>
        <source>already one of the project&apos;s own posts</source>
        <translation>ya está entre los mensajes del proyecto</translation>
    </message>
    <message>
        <source>its labels are tied</source>
        <translation>sus etiquetas están empatadas</translation>
    </message>
    <message>
        <source>Posts borrowed as “%1”: %2</source>
        <translation>Mensajes prestados como «%1»: %2</translation>
    </message>
    <message>
        <source>Left out (%1): %2</source>
        <translation>Excluidos (%1): %2</translation>
    </message>
    <message>
        <source>%1 has no labelled post to borrow. Choose a file&apos;s column of labels, or match another project&apos;s dimension to one of yours.</source>
        <translation>%1 no tiene mensajes etiquetados que prestar. Elige la columna de etiquetas de un archivo, o asocia una dimensión de otro proyecto a una de las tuyas.</translation>
    </message>
    <message>
        <source>No corpus has been borrowed yet. Borrow one first.</source>
        <translation>Aún no hay ningún corpus prestado. Toma uno prestado primero.</translation>
    </message>
    <message>
        <source>No borrowed corpus is called “%1”. There are: %2.</source>
        <translation>Ningún corpus prestado se llama «%1». Los que hay son: %2.</translation>
    </message>
    <message>
        <source>The project has so many labels that the model needs no extra training data.</source>
        <translation>El proyecto tiene tantas etiquetas que el modelo no necesita datos de entrenamiento adicionales.</translation>
    </message>
    <message>
        <source>There is no extra training data. Borrow a labelled corpus, or switch on augmentation.</source>
        <translation>No hay datos de entrenamiento adicionales. Toma prestado un corpus etiquetado o activa el aumento de datos.</translation>
    </message>
    <message>
        <source>Extra training data is tested once there are about 20 labels, with five that differ from the rest.</source>
        <translation>Los datos de entrenamiento adicionales se prueban cuando hay unas 20 etiquetas, con cinco distintas del resto.</translation>
    </message>
    <message>
        <source>Measured on your first %L1 labels, each held out in turn, and again whenever they have grown by a quarter.</source>
        <translation>Medido con tus primeras %L1 etiquetas, apartadas por turnos, y de nuevo cada vez que aumentan en una cuarta parte.</translation>
    </message>
    <message>
        <source>F1 is from the %L1 random posts among them, and describes the posts that had no label when those were drawn.</source>
        <translation>El F1 procede de los %L1 mensajes aleatorios que hay entre ellos, y describe los mensajes que no tenían etiqueta cuando se sortearon.</translation>
    </message>
    <message>
        <source>Too few are random posts with blind answers, so F1 describes only these posts.</source>
        <translation>Muy pocos son mensajes aleatorios con respuestas a ciegas, así que el F1 solo describe estos mensajes.</translation>
    </message>
    <message>
        <source>in use, until there are labels to judge by</source>
        <translation>en uso, hasta que haya etiquetas para juzgarlo</translation>
    </message>
    <message>
        <source>waiting for labels</source>
        <translation>a la espera de etiquetas</translation>
    </message>
    <message>
        <source>in use: better probabilities</source>
        <translation>en uso: mejores probabilidades</translation>
    </message>
    <message>
        <source>in use: no clear effect</source>
        <translation>en uso: sin efecto claro</translation>
    </message>
    <message>
        <source>left out: worse probabilities</source>
        <translation>excluido: peores probabilidades</translation>
    </message>
    <message>
        <source>left out: no clear gain</source>
        <translation>excluido: sin mejora clara</translation>
    </message>
    <message>
        <source>%1, translated by %2</source>
        <translation>%1, traducido por %2</translation>
    </message>
    <message>
        <source>Posts have been removed since this was planned. Try again.</source>
        <translation>Se han quitado mensajes desde que se planificó esto. Vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>Give the model&apos;s name, as its server knows it.</source>
        <translation>Indica el nombre del modelo, tal como lo conoce su servidor.</translation>
    </message>
    <message>
        <source>the text of %1 posts of the borrowed corpus “%2”</source>
        <translation>el texto de %1 mensajes del corpus prestado «%2»</translation>
    </message>
    <message>
        <source>the text of %1 of this project&apos;s labelled posts</source>
        <translation>el texto de %1 de los mensajes etiquetados de este proyecto</translation>
    </message>
    <message>
        <source>the guidelines and the text of %1 of this project&apos;s labelled posts</source>
        <translation>las pautas y el texto de %1 de los mensajes etiquetados de este proyecto</translation>
    </message>
    <message>
        <source>the guidelines and the text of %1 of this project&apos;s unlabelled posts</source>
        <translation>las pautas y el texto de %1 de los mensajes sin etiquetar de este proyecto</translation>
    </message>
    <message>
        <source>This sends %1 to the model “%2” at %3.</source>
        <translation>Esto envía %1 al modelo «%2» en %3.</translation>
    </message>
    <message numerus="yes">
        <source>It also sends %Ln parent post(s).</source>
        <translation>
            <numerusform>También envía %Ln mensaje al que se responde.</numerusform>
            <numerusform>También envía %Ln mensajes a los que se responde.</numerusform>
        </translation>
    </message>
    <message>
        <source>No ids, authors, notes or people&apos;s labels go with them.</source>
        <translation>No los acompañan id, autores, notas ni etiquetas de personas.</translation>
    </message>
    <message numerus="yes">
        <source>The prompt quotes %Ln example(s), with their rulings. No ids, authors, notes or other labels are sent.</source>
        <translation>
            <numerusform>El prompt cita %Ln ejemplo, con su dictamen. No se envían id, autores, notas ni otras etiquetas.</numerusform>
            <numerusform>El prompt cita %Ln ejemplos, con sus dictámenes. No se envían id, autores, notas ni otras etiquetas.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is another machine, and the connection is not encrypted.</source>
        <translation>Es otra máquina, y la conexión no está cifrada.</translation>
    </message>
    <message>
        <source>They go through the proxy %1, which can read them.</source>
        <translation>Pasan por el proxy %1, que puede leerlos.</translation>
    </message>
    <message>
        <source>They go through the proxy %1.</source>
        <translation>Pasan por el proxy %1.</translation>
    </message>
    <message>
        <source>No language model is set up. Give its address and its name first.</source>
        <translation>No hay ningún modelo de lenguaje configurado. Indica primero su dirección y su nombre.</translation>
    </message>
    <message>
        <source>Name the language of the project&apos;s posts, such as Portuguese.</source>
        <translation>Indica el idioma de los mensajes del proyecto, por ejemplo, portugués.</translation>
    </message>
    <message>
        <source>Name another language to translate through, such as French.</source>
        <translation>Indica otro idioma que sirva de puente, por ejemplo, francés.</translation>
    </message>
    <message>
        <source>There is nothing to send: the project has no such posts, or they have all been done.</source>
        <translation>No hay nada que enviar: el proyecto no tiene mensajes así, o ya se han procesado todos.</translation>
    </message>
    <message>
        <source>No language model called “%1” has labelled anything here.</source>
        <translation>Ningún modelo de lenguaje llamado «%1» ha etiquetado nada aquí.</translation>
    </message>
    <message>
        <source>No borrowed corpus has labels for this dimension. Borrow one first.</source>
        <translation>Ningún corpus prestado tiene etiquetas para esta dimensión. Toma uno prestado primero.</translation>
    </message>
    <message>
        <source>No language model has labelled posts yet. Have one do so first.</source>
        <translation>Ningún modelo de lenguaje ha etiquetado mensajes todavía. Pídeselo primero a uno.</translation>
    </message>
    <message>
        <source>No post has been back-translated on this machine yet. Have a language model do so first.</source>
        <translation>Aún no se ha retrotraducido ningún mensaje en esta máquina. Pídeselo primero a un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>Domain adaptation needs a label to find, and a borrowed corpus or a lexicon with categories.</source>
        <translation>La adaptación de dominio necesita una etiqueta buscada, y un corpus prestado o un léxico con categorías.</translation>
    </message>
    <message>
        <source>“%1” gives no examples to train on.</source>
        <translation>«%1» no da ejemplos con los que entrenar.</translation>
    </message>
    <message>
        <source>%L1% of %L2</source>
        <translation>%L1% de %L2</translation>
    </message>
    <message>
        <source>(skipped)</source>
        <translation>(omitido)</translation>
    </message>
    <message>
        <source>(unclear)</source>
        <translation>(dudoso)</translation>
    </message>
    <message>
        <source>(cleared)</source>
        <translation>(borrada)</translation>
    </message>
    <message>
        <source>%1: %2, %3%</source>
        <translation>%1: %2, %3%</translation>
    </message>
    <message>
        <source>Could not create the cache folder %1. Check that its disk has room and is writable.</source>
        <translation>No se pudo crear la carpeta de caché %1. Comprueba que su disco tenga espacio y permita escribir.</translation>
    </message>
    <message>
        <source>Measured during training on %L1 random posts, each predicted by members that did not train on it.</source>
        <translation>Medido durante el entrenamiento en %L1 mensajes aleatorios, cada uno predicho por miembros que no se entrenaron con él.</translation>
    </message>
    <message>
        <source>Measured during training on all %L1 labelled posts, each predicted by members that did not train on it. They are not a random sample of the corpus.</source>
        <translation>Medido durante el entrenamiento en los %L1 mensajes etiquetados, cada uno predicho por miembros que no se entrenaron con él. No son una muestra aleatoria del corpus.</translation>
    </message>
    <message>
        <source>These scores only compare the members. The model in use has its own score, with the filter&apos;s learning curve.</source>
        <translation>Estas puntuaciones solo comparan a los miembros. El modelo en uso tiene la suya, junto a la curva de aprendizaje del filtro.</translation>
    </message>
    <message>
        <source>Self-training made no pseudo-label.</source>
        <translation>El autoentrenamiento no generó ninguna pseudoetiqueta.</translation>
    </message>
    <message>
        <source>Self-training did not lower the loss, so its rounds were dropped.</source>
        <translation>El autoentrenamiento no redujo la pérdida, así que se descartaron sus rondas.</translation>
    </message>
    <message>
        <source>The model is that of round %L1 of self-training.</source>
        <translation>El modelo es el de la ronda %L1 del autoentrenamiento.</translation>
    </message>
    <message>
        <source>The deep tagger did better than the fast one: character F1 %L1 against %L2, on %L3 held-out posts.</source>
        <translation>El etiquetador profundo superó al rápido: F1 por carácter de %L1 frente a %L2, en %L3 mensajes apartados.</translation>
    </message>
    <message>
        <source>The deep tagger did no better than the fast one, and is not used: character F1 %L1 against %L2, on %L3 held-out posts.</source>
        <translation>El etiquetador profundo no superó al rápido y no se usa: F1 por carácter de %L1 frente a %L2, en %L3 mensajes apartados.</translation>
    </message>
    <message>
        <source>It is now in use. On held-out labels, macro-F1 changed by %1, and the loss by %2.</source>
        <translation>Ya está en uso. Con etiquetas apartadas, el macro-F1 cambió en %1, y la pérdida, en %2.</translation>
    </message>
    <message>
        <source>It is not used. On held-out labels, macro-F1 would have changed by %1, and the loss by %2.</source>
        <translation>No se usa. Con etiquetas apartadas, el macro-F1 habría cambiado en %1, y la pérdida, en %2.</translation>
    </message>
    <message>
        <source>The project has no such deep model.</source>
        <translation>El proyecto no tiene ese modelo profundo.</translation>
    </message>
    <message>
        <source>The deep model is damaged. Train it again.</source>
        <translation>El modelo profundo está dañado. Vuelve a entrenarlo.</translation>
    </message>
    <message>
        <source>The scheme changed as training began. Train again.</source>
        <translation>El esquema cambió al empezar el entrenamiento. Vuelve a entrenar.</translation>
    </message>
    <message>
        <source>This model does not improve the suggestions. It took over because it improves the model that an audit certifies.</source>
        <translation>Este modelo no mejora las sugerencias. Tomó el relevo porque mejora el modelo que certifica una auditoría.</translation>
    </message>
    <message>
        <source>There are too few labels to train on. Label at least 12 posts, with two different answers.</source>
        <translation>Hay muy pocas etiquetas para entrenar. Etiqueta al menos 12 mensajes, con dos respuestas distintas.</translation>
    </message>
    <message>
        <source>“%1” has too few labels so far, and is left to the filter.</source>
        <translation>«%1» aún tiene muy pocas etiquetas y queda a cargo del filtro.</translation>
    </message>
    <message>
        <source>The labelled posts are nearly all copies of one text. Label more posts.</source>
        <translation>Casi todos los mensajes etiquetados son copias de un mismo texto. Etiqueta más mensajes.</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Miembros</translation>
    </message>
    <message>
        <source>Further members, from among the compared methods</source>
        <translation>Otros miembros, de entre los métodos comparados</translation>
    </message>
    <message>
        <source>Rounds of self-training, at most</source>
        <translation>Máximo de rondas de autoentrenamiento</translation>
    </message>
    <message>
        <source>Members that vote on pseudo-labels</source>
        <translation>Miembros que votan las pseudoetiquetas</translation>
    </message>
    <message>
        <source>Voters that must agree</source>
        <translation>Votantes que deben coincidir</translation>
    </message>
    <message>
        <source>Confidence that they must exceed (0 to choose by rank)</source>
        <translation>Confianza que deben superar (0: elegir por orden)</translation>
    </message>
    <message>
        <source>Member that breaks ties</source>
        <translation>Miembro que desempata</translation>
    </message>
    <message>
        <source>Keep the best round, and stop when one does not help</source>
        <translation>Conservar la mejor ronda y parar cuando una no ayude</translation>
    </message>
    <message>
        <source>Sources of extra training data</source>
        <translation>Fuentes de datos de entrenamiento adicionales</translation>
    </message>
    <message>
        <source>Balance the pseudo-labels, so that the rare label is not outnumbered</source>
        <translation>Equilibrar las pseudoetiquetas, para que la etiqueta rara no quede en minoría</translation>
    </message>
    <message>
        <source>Unlabelled posts that the members vote on</source>
        <translation>Mensajes sin etiquetar sobre los que votan los miembros</translation>
    </message>
    <message>
        <source>Unlabelled posts in training</source>
        <translation>Mensajes sin etiquetar en el entrenamiento</translation>
    </message>
    <message>
        <source>Unlabelled posts that the finished model reads</source>
        <translation>Mensajes sin etiquetar que lee el modelo final</translation>
    </message>
    <message>
        <source>Encoder layers that GAN-BERT trains (0 for what suits the machine)</source>
        <translation>Capas del codificador que entrena GAN-BERT (0: según la máquina)</translation>
    </message>
    <message>
        <source>Have GAN-BERT train a small adapter in every layer instead</source>
        <translation>Hacer que GAN-BERT entrene en su lugar un pequeño adaptador en cada capa</translation>
    </message>
    <message>
        <source>Train GAN-BERT with its generator</source>
        <translation>Entrenar GAN-BERT con su generador</translation>
    </message>
    <message>
        <source>What label propagation&apos;s graph is built on</source>
        <translation>Base del grafo de la propagación de etiquetas</translation>
    </message>
    <message>
        <source>Spread labels, in place of holding given ones fixed</source>
        <translation>Difundir las etiquetas en vez de mantener fijas las dadas</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un número de %1 a %2</translation>
    </message>
    <message>
        <source>The option “%1” cannot be “%2”. It takes: %3.</source>
        <translation>La opción «%1» no puede ser «%2». Admite: %3.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Check the folder and the free space.</source>
        <translation>No se puede escribir %1: %2. Comprueba la carpeta y el espacio libre.</translation>
    </message>
    <message>
        <source>Predicted by the filter.</source>
        <translation>Predicho por el filtro.</translation>
    </message>
    <message>
        <source>The encoder %1 is not on this machine.</source>
        <translation>El codificador %1 no está en esta máquina.</translation>
    </message>
    <message>
        <source>Cannot write to %1. Check the folder and the free space.</source>
        <translation>No se puede escribir en %1. Comprueba la carpeta y el espacio libre.</translation>
    </message>
    <message>
        <source>Predicted by the filter, with embeddings.</source>
        <translation>Predicho por el filtro, con embeddings.</translation>
    </message>
    <message>
        <source>Predicted by the filter and the deep model together.</source>
        <translation>Predicho por el filtro y el modelo profundo juntos.</translation>
    </message>
    <message>
        <source>The deep model had no part: this machine lacks its weights or its encoder, or they are damaged. Train again to have it.</source>
        <translation>El modelo profundo no intervino: en esta máquina faltan sus pesos o su codificador, o están dañados. Vuelve a entrenar para tenerlo.</translation>
    </message>
    <message>
        <source>Spans are from the fast and the deep tagger together.</source>
        <translation>Los fragmentos vienen de los etiquetadores rápido y profundo juntos.</translation>
    </message>
    <message>
        <source>Spans are from the fast tagger alone: this machine lacks the deep tagger&apos;s weights or its encoder, or they are damaged. Train again to have it.</source>
        <translation>Los fragmentos vienen solo del etiquetador rápido: los pesos o el codificador del profundo faltan en esta máquina, o están dañados. Vuelve a entrenar para tenerlo.</translation>
    </message>
    <message>
        <source>Spans are from the fast tagger.</source>
        <translation>Los fragmentos vienen del etiquetador rápido.</translation>
    </message>
    <message>
        <source>The program crivo-trainer is missing from %1. Install Crivo again.</source>
        <translation>Falta el programa crivo-trainer en %1. Vuelve a instalar Crivo.</translation>
    </message>
    <message>
        <source>The trainer stopped before it was done. It may have been killed, or have run out of memory. No label was lost: close other programs and try again.</source>
        <translation>El entrenador se detuvo antes de terminar. Puede que se forzara su cierre o que se quedara sin memoria. No se ha perdido ninguna etiqueta: cierra otros programas y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>%1 It said: %2</source>
        <translation>%1 Dijo: %2</translation>
    </message>
    <message>
        <source>Could not start crivo-trainer: %1. Install Crivo again.</source>
        <translation>No se pudo iniciar crivo-trainer: %1. Vuelve a instalar Crivo.</translation>
    </message>
    <message>
        <source>Crivo&apos;s model of abuse fits only the default encoder. Choose that one first.</source>
        <translation>El modelo de ofensas de Crivo solo sirve para el codificador predeterminado. Elige ese primero.</translation>
    </message>
    <message>
        <source>The project has no encoder. Choose one first.</source>
        <translation>El proyecto no tiene codificador. Elige uno primero.</translation>
    </message>
    <message>
        <source>The project&apos;s encoder, %1, is not on this machine. Fetch it, or choose to go without.</source>
        <translation>El codificador del proyecto, %1, no está en esta máquina. Descárgalo o elige prescindir de él.</translation>
    </message>
    <message>
        <source>The models start from this classifier&apos;s own classes.</source>
        <translation>Los modelos parten de las clases de este clasificador.</translation>
    </message>
    <message>
        <source>The models start from Crivo&apos;s model of abuse.</source>
        <translation>Los modelos parten del modelo de ofensas de Crivo.</translation>
    </message>
    <message>
        <source>The encoder is tuned on borrowed posts.</source>
        <translation>El codificador está ajustado con mensajes prestados.</translation>
    </message>
    <message>
        <source>This encoder scores nothing by itself. Choose the default encoder with its adapter, or a text classifier.</source>
        <translation>Este codificador no puntúa nada por sí solo. Elige el codificador predeterminado con su adaptador, o un clasificador de texto.</translation>
    </message>
    <message>
        <source>Posts were erased or taken back during training, so the new model was thrown away. Train again.</source>
        <translation>Se suprimieron o retiraron mensajes durante el entrenamiento, así que se descartó el modelo nuevo. Vuelve a entrenar.</translation>
    </message>
    <message>
        <source>Another Crivo is making %1. Wait for it, or choose another name.</source>
        <translation>Otro Crivo está creando %1. Espera a que termine o elige otro nombre.</translation>
    </message>
    <message>
        <source>Could not create %1: %2.</source>
        <translation>No se pudo crear %1: %2.</translation>
    </message>
    <message>
        <source>This is a demo. Its town, groups and comments are invented and model-written, and its three simulated annotators&apos; labels are model-labelled.</source>
        <translation>Esto es una demo. Su ciudad, sus grupos y sus comentarios son inventados y los escribió un modelo, que también puso las etiquetas de sus tres anotadores simulados.</translation>
    </message>
    <message>
        <source>The scheme has just changed. Please answer this post again.</source>
        <translation>El esquema acaba de cambiar. Vuelve a responder a este mensaje.</translation>
    </message>
    <message>
        <source>The precision must be at least 0.5 and below 1. No audit can certify that there is no error at all.</source>
        <translation>La precisión debe ser al menos 0.5 y menor que 1. Ninguna auditoría puede certificar que no hay ningún error.</translation>
    </message>
    <message>
        <source>The share of posts that may be missed must be from 0 to 1.</source>
        <translation>La proporción de mensajes que se pueden pasar por alto debe ser de 0 a 1.</translation>
    </message>
    <message>
        <source>“%1” is not asked of every post, so a random audit cannot certify it. Choose another dimension.</source>
        <translation>«%1» no se pregunta en todos los mensajes, así que una auditoría aleatoria no puede certificarla. Elige otra dimensión.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Labels that were certified earlier stay (posts: %L1).</source>
        <translation>Las etiquetas certificadas antes se mantienen (mensajes: %L1).</translation>
    </message>
    <message>
        <source>If you withdraw them first, the audit certifies %L1 more in all.</source>
        <translation>Si las retiras primero, la auditoría certifica %L1 más en total.</translation>
    </message>
    <message>
        <source>There is no unlabelled post. Import more.</source>
        <translation>No hay mensajes sin etiquetar. Importa más.</translation>
    </message>
    <message>
        <source>Nothing can be certified at these bounds yet.</source>
        <translation>Aún no se puede certificar nada con estos límites.</translation>
    </message>
    <message>
        <source>At a precision of %L1%, the audit already certifies %L2 posts.</source>
        <translation>Con una precisión del %L1%, la auditoría ya certifica %L2 mensajes.</translation>
    </message>
    <message>
        <source>At 95% confidence, at least %1 of each machine label is right, and at most %2 of all posts with %4 are missed. That rests on %L3 audit posts.</source>
        <translation>Con un 95% de confianza, al menos el %1 de cada etiqueta automática es correcto, y se pasa por alto como máximo el %2 de todos los mensajes con %4. Se basa en %L3 mensajes de auditoría.</translation>
    </message>
    <message>
        <source>With %L1 more audit posts, some labels will be certified at least four times in five.</source>
        <translation>Con %L1 mensajes de auditoría más, se certificarán algunas etiquetas al menos cuatro de cada cinco veces.</translation>
    </message>
    <message>
        <source>These bounds are out of reach: no larger audit is likely enough to certify them for this model. Ask for less, or label more posts to improve the model and then draw a new audit.</source>
        <translation>Estos límites son inalcanzables: ninguna auditoría mayor tiene probabilidad suficiente de certificarlos para este modelo. Exige menos, o etiqueta más mensajes para mejorar el modelo y luego sortea una nueva auditoría.</translation>
    </message>
    <message>
        <source>This needs a random audit of at least %L1 posts, drawn after there is a model.</source>
        <translation>Esto requiere una auditoría aleatoria de al menos %L1 mensajes, extraída cuando ya haya un modelo.</translation>
    </message>
    <message>
        <source>The audit is too small. It needs at least %L1 more posts, and usually several hundred.</source>
        <translation>La auditoría es demasiado pequeña. Necesita al menos %L1 mensajes más, y normalmente varios cientos.</translation>
    </message>
    <message>
        <source>Audit posts that were skipped, unclear or tied count as errors until someone decides (posts: %L1).</source>
        <translation>Los mensajes de auditoría omitidos, dudosos o empatados cuentan como errores hasta que alguien decida (mensajes: %L1).</translation>
    </message>
    <message>
        <source>No labelled post was drawn at random, so nothing can be said of the rest. The share among the labelled posts is no estimate: it depends on how they were picked.</source>
        <translation>Ningún mensaje etiquetado se eligió al azar, así que no se puede decir nada del resto. La proporción entre los etiquetados no es una estimación: depende de cómo se eligieron.</translation>
    </message>
    <message>
        <source>The random audit says nothing about many of the posts, so there is no estimate for all of them.</source>
        <translation>La auditoría aleatoria no dice nada de muchos de los mensajes, así que no hay estimación para el conjunto.</translation>
    </message>
    <message>
        <source>It was drawn from a narrowed pool (%1).</source>
        <translation>Se sorteó de una reserva restringida (%1).</translation>
    </message>
    <message>
        <source>Posts were imported after it was drawn.</source>
        <translation>Se importaron mensajes después del sorteo.</translation>
    </message>
    <message>
        <source>Among the %L1 posts that it was drawn from, %2 are “%3” (95% interval: %4 to %5).</source>
        <translation>Entre los %L1 mensajes de los que se sorteó, %2 son «%3» (intervalo del 95%: %4 a %5).</translation>
    </message>
    <message>
        <source>Every post is labelled, so these are counts and not estimates.</source>
        <translation>Todos los mensajes están etiquetados, así que esto son recuentos y no estimaciones.</translation>
    </message>
    <message>
        <source>Estimated from the random audit (posts: %L1), with 95% intervals.</source>
        <translation>Estimado a partir de la auditoría aleatoria (mensajes: %L1), con intervalos del 95%.</translation>
    </message>
    <message>
        <source>Nearly every post has an answer, so these are counts. The intervals allow for any answer where there is no blind gold.</source>
        <translation>Casi todos los mensajes tienen respuesta, así que son recuentos. Los intervalos admiten cualquier respuesta donde no hay etiqueta de referencia a ciegas.</translation>
    </message>
    <message>
        <source>Audit posts that were imported as a random sample: %L1.</source>
        <translation>Mensajes de auditoría importados como muestra aleatoria: %L1.</translation>
    </message>
    <message>
        <source>Some were drawn from a narrowed pool (%1), and count only for it.</source>
        <translation>Algunos se sortearon de una reserva restringida (%1) y solo cuentan para ella.</translation>
    </message>
    <message>
        <source>Audit posts that were skipped, unclear, tied or not blind widen the intervals until someone decides them (posts: %L1). In the estimate, a tie counts by how such ties tend to be decided.</source>
        <translation>Los mensajes de auditoría omitidos, dudosos, empatados o no etiquetados a ciegas ensanchan los intervalos hasta que alguien los decida (mensajes: %L1). En la estimación, un empate cuenta según cómo suelen decidirse esos empates.</translation>
    </message>
    <message>
        <source>Answers given under a suggestion may have been accepted unread, so they are checked against the audit&apos;s blind answers (posts: %L1).</source>
        <translation>Las respuestas dadas ante una sugerencia pueden haberse aceptado sin leer, así que se contrastan con las respuestas a ciegas de la auditoría (mensajes: %L1).</translation>
    </message>
    <message>
        <source>The intervals allow for other answers that were not blind to be wrong (posts: %L1).</source>
        <translation>Los intervalos admiten que otras respuestas no dadas a ciegas sean erróneas (mensajes: %L1).</translation>
    </message>
    <message>
        <source>No audit has reached a few posts that came later or lie outside its pool (posts: %L1). The estimate assumes that they are like the rest, and the intervals allow for anything.</source>
        <translation>Ninguna auditoría ha alcanzado unos pocos mensajes que llegaron después o quedan fuera de su reserva (mensajes: %L1). La estimación supone que son como el resto, y los intervalos admiten cualquier resultado.</translation>
    </message>
    <message>
        <source>It takes a random audit to tell how many posts with “%1” are still to be found.</source>
        <translation>Hace falta una auditoría aleatoria para saber cuántos mensajes con «%1» quedan por encontrar.</translation>
    </message>
    <message>
        <source>Posts with “%5” found: %L1. Still to be found: about %L2, and from %L3 to %L4 at 95% confidence.</source>
        <translation>Mensajes con «%5» encontrados: %L1. Por encontrar: unos %L2, y de %L3 a %L4 con un 95% de confianza.</translation>
    </message>
    <message>
        <source>Each estimate is a change in the log-odds of “%1”, with the other terms held equal.</source>
        <translation>Cada estimación es un cambio en el log-odds de «%1», con los demás términos constantes.</translation>
    </message>
    <message>
        <source>Each estimate is a change in the share of “%1”, with the other terms held equal.</source>
        <translation>Cada estimación es un cambio en la proporción de «%1», con los demás términos constantes.</translation>
    </message>
    <message>
        <source>The groups of “%1” are compared with “%2”.</source>
        <translation>Los grupos de «%1» se comparan con «%2».</translation>
    </message>
    <message>
        <source>“date” is the change in one year.</source>
        <translation>«date» es el cambio en un año.</translation>
    </message>
    <message>
        <source>Estimated for %L1 posts from a random audit of %L2, with 95% intervals.</source>
        <translation>Estimado para %L1 mensajes a partir de una auditoría aleatoria de %L2, con intervalos del 95%.</translation>
    </message>
    <message>
        <source>Estimated from the labels of %L1 posts, with 95% intervals.</source>
        <translation>Estimado a partir de las etiquetas de %L1 mensajes, con intervalos del 95%.</translation>
    </message>
    <message>
        <source>Only the posts of the pool count (%1).</source>
        <translation>Solo cuentan los mensajes de la reserva (%1).</translation>
    </message>
    <message>
        <source>Posts with no value in one of the columns are left out (posts: %L1).</source>
        <translation>Se excluyen los mensajes sin valor en alguna de las columnas (mensajes: %L1).</translation>
    </message>
    <message>
        <source>Posts that were skipped, unclear, tied, not blind or beyond the audit’s reach widen the intervals until someone decides them (posts: %L1).</source>
        <translation>Los mensajes omitidos, dudosos, empatados, no etiquetados a ciegas o fuera del alcance de la auditoría ensanchan los intervalos hasta que alguien los decida (mensajes: %L1).</translation>
    </message>
    <message>
        <source>Answers given under a suggestion are checked against the audit (posts: %L1).</source>
        <translation>Las respuestas dadas ante una sugerencia se contrastan con la auditoría (mensajes: %L1).</translation>
    </message>
    <message>
        <source>The intervals treat the posts as a sample of a larger source (independent clusters: %L1).</source>
        <translation>Los intervalos tratan los mensajes como muestra de una fuente mayor (conglomerados independientes: %L1).</translation>
    </message>
    <message>
        <source>already within that margin</source>
        <translation>ya dentro de ese margen</translation>
    </message>
    <message>
        <source>about %L1 more audit posts</source>
        <translation>unos %L1 mensajes de auditoría más</translation>
    </message>
    <message>
        <source>out of reach until the undecided posts are decided</source>
        <translation>inalcanzable hasta decidir los mensajes pendientes</translation>
    </message>
    <message>
        <source>out of reach with these posts</source>
        <translation>inalcanzable con estos mensajes</translation>
    </message>
    <message>
        <source>The project has no posts yet. Import some.</source>
        <translation>El proyecto aún no tiene mensajes. Importa algunos.</translation>
    </message>
    <message>
        <source>The pool has no posts. Take a condition out of it.</source>
        <translation>La reserva no tiene mensajes. Quítale una condición.</translation>
    </message>
    <message>
        <source>Others’ answers are left out where you have yet to give your own blind answer (posts: %L1).</source>
        <translation>Las respuestas de los demás se excluyen donde aún no has dado tu respuesta a ciegas (mensajes: %L1).</translation>
    </message>
    <message>
        <source>Only a model is exported for one dimension. The other exports hold them all.</source>
        <translation>Solo un modelo se exporta para una sola dimensión. Las demás exportaciones las contienen todas.</translation>
    </message>
    <message>
        <source>Only labels can be exported with ids in place of text. Export gold, annotations or a dataset.</source>
        <translation>Solo las etiquetas se pueden exportar con id en lugar de texto. Exporta la referencia, las anotaciones o un conjunto de datos.</translation>
    </message>
    <message>
        <source>BIO tags go with labels and their text. Export gold or annotations with the text.</source>
        <translation>Las marcas BIO acompañan a las etiquetas y su texto. Exporta la referencia o las anotaciones con el texto.</translation>
    </message>
    <message>
        <source>BIO tags are made from spans, and the scheme asks for none. Do without them.</source>
        <translation>Las marcas BIO se hacen con fragmentos, y el esquema no pide ninguno. Prescinde de ellas.</translation>
    </message>
    <message>
        <source>This would replace %1, which is not as an export left it. Choose another folder.</source>
        <translation>Esto sustituiría %1, que no está como lo dejó una exportación. Elige otra carpeta.</translation>
    </message>
    <message>
        <source>Rows written: %L1</source>
        <translation>Filas escritas: %L1</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>En %1: %2</translation>
    </message>
    <message>
        <source>Ties left open: %L1</source>
        <translation>Empates sin resolver: %L1</translation>
    </message>
    <message>
        <source>Machine labels, which have the source “model”: %L1</source>
        <translation>Etiquetas automáticas, que tienen el origen «model»: %L1</translation>
    </message>
    <message>
        <source>Overlapping spans, which are whole in the offsets but cut in the BIO tags: %L1</source>
        <translation>Fragmentos solapados, enteros en las posiciones pero cortados en las marcas BIO: %L1</translation>
    </message>
    <message>
        <source>Cells given a leading apostrophe, so that no spreadsheet runs them: %L1. The column crivo:guarded names them.</source>
        <translation>Celdas con un apóstrofo inicial, para que ninguna hoja de cálculo las ejecute: %L1. La columna crivo:guarded indica cuáles.</translation>
    </message>
    <message>
        <source>Gold labels</source>
        <translation>Etiquetas de referencia</translation>
    </message>
    <message>
        <source>A row for each labelled post, by ruling or by vote.</source>
        <translation>Una fila por mensaje etiquetado, por dictamen o por votación.</translation>
    </message>
    <message>
        <source>Every annotation</source>
        <translation>Todas las anotaciones</translation>
    </message>
    <message>
        <source>A row for each answer, with who gave it and how.</source>
        <translation>Una fila por respuesta, con quién la dio y cómo.</translation>
    </message>
    <message>
        <source>The posts</source>
        <translation>Los mensajes</translation>
    </message>
    <message>
        <source>Every post as it was imported, with all its columns.</source>
        <translation>Cada mensaje tal como se importó, con todas sus columnas.</translation>
    </message>
    <message>
        <source>Notes and doubts</source>
        <translation>Notas y dudas</translation>
    </message>
    <message>
        <source>People&apos;s notes, and the posts that they skipped or found unclear.</source>
        <translation>Las notas de las personas y los mensajes que omitieron o marcaron como dudosos.</translation>
    </message>
    <message>
        <source>Checks and practice</source>
        <translation>Controles y práctica</translation>
    </message>
    <message>
        <source>The answers to posts whose gold was known, which are no votes.</source>
        <translation>Las respuestas a mensajes de referencia ya conocida, que no cuentan como votos.</translation>
    </message>
    <message>
        <source>A row for each of its answers, beside people&apos;s gold.</source>
        <translation>Una fila por cada respuesta suya, junto a la referencia de las personas.</translation>
    </message>
    <message>
        <source>A dataset for Hugging Face</source>
        <translation>Un conjunto de datos para Hugging Face</translation>
    </message>
    <message>
        <source>A folder with gold, every vote and a dataset card.</source>
        <translation>Una carpeta con la referencia, todos los votos y una ficha del conjunto de datos.</translation>
    </message>
    <message>
        <source>A model for Hugging Face</source>
        <translation>Un modelo para Hugging Face</translation>
    </message>
    <message>
        <source>The encoder, fine-tuned on gold, with its held-out score.</source>
        <translation>El codificador, con ajuste fino sobre la referencia y su puntuación en mensajes apartados.</translation>
    </message>
    <message>
        <source>There is no export called “%1”.</source>
        <translation>No existe la exportación «%1».</translation>
    </message>
    <message>
        <source>Machine labels, vote shares and splits go with gold labels only. Export gold, or do without them.</source>
        <translation>Las etiquetas automáticas, las proporciones de votos y la división solo van con las etiquetas de referencia. Exporta la referencia o prescinde de ellas.</translation>
    </message>
    <message>
        <source>Writing to %1 would replace a project. Choose another name.</source>
        <translation>Escribir en %1 reemplazaría un proyecto. Elige otro nombre.</translation>
    </message>
    <message>
        <source>Writing to %1 would replace %2. Choose another name.</source>
        <translation>Escribir en %1 reemplazaría %2. Elige otro nombre.</translation>
    </message>
    <message>
        <source>This would replace %1, a file that the project has imported. Choose another name.</source>
        <translation>Esto reemplazaría %1, un archivo que el proyecto ha importado. Elige otro nombre.</translation>
    </message>
    <message>
        <source>Majority</source>
        <translation>Mayoría</translation>
    </message>
    <message>
        <source>The label with the most votes, or the median of a scale.</source>
        <translation>La etiqueta más votada, o la mediana de una escala.</translation>
    </message>
    <message>
        <source>Unanimity</source>
        <translation>Unanimidad</translation>
    </message>
    <message>
        <source>Any disagreement stays open until a lead rules on it.</source>
        <translation>Todo desacuerdo queda abierto hasta que un responsable dictamine.</translation>
    </message>
    <message>
        <source>At least one vote</source>
        <translation>Al menos un voto</translation>
    </message>
    <message>
        <source>One vote is enough for a label that the scheme asks to find, and for any label of a multiple choice.</source>
        <translation>Basta un voto para una etiqueta que el esquema pide buscar, y para cualquier etiqueta de opción múltiple.</translation>
    </message>
    <message>
        <source>Dawid-Skene</source>
        <translation>Dawid-Skene</translation>
    </message>
    <message>
        <source>Votes that differ are weighed by how each person tends to err. Scales keep the median.</source>
        <translation>Los votos discrepantes se ponderan según cómo suele equivocarse cada persona. Las escalas mantienen la mediana.</translation>
    </message>
    <message>
        <source>rows of posts or authors that were erased</source>
        <translation>filas de mensajes o autores suprimidos</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, línea %2: %3</translation>
    </message>
    <message>
        <source>The id “%1” already belongs to a post with another text. If this file is from another source, give its ids a prefix. If it only has remarks on the posts, use no column of texts.</source>
        <translation>El id «%1» ya pertenece a un mensaje con otro texto. Si este archivo es de otra fuente, pon un prefijo a sus id. Si solo tiene observaciones sobre los mensajes, no uses columna de textos.</translation>
    </message>
    <message>
        <source>A file of labels goes with one file of posts. Import the files one at a time.</source>
        <translation>Un archivo de etiquetas acompaña a un solo archivo de mensajes. Importa los archivos de uno en uno.</translation>
    </message>
    <message>
        <source>label cells that stand for no answer</source>
        <translation>celdas de etiqueta que equivalen a no responder</translation>
    </message>
    <message>
        <source>answers to “%1”, which has no place in the scheme</source>
        <translation>respuestas a «%1», que no tiene sitio en el esquema</translation>
    </message>
    <message>
        <source>labels that the same annotator has already given in this file</source>
        <translation>etiquetas que el mismo anotador ya ha dado en este archivo</translation>
    </message>
    <message>
        <source>This post has different labels, and the file does not say whose they are. Choose the column of annotators, or name the annotator of each column of labels.</source>
        <translation>Este mensaje tiene etiquetas distintas, y el archivo no dice de quién son. Elige la columna de anotadores o indica el anotador de cada columna de etiquetas.</translation>
    </message>
    <message>
        <source>labels that a later row of the same annotator replaces</source>
        <translation>etiquetas que reemplaza una fila posterior del mismo anotador</translation>
    </message>
    <message>
        <source>gold labels that differ from the project&apos;s (name an annotator to add them)</source>
        <translation>etiquetas de referencia distintas de las del proyecto (indica un anotador para añadirlas)</translation>
    </message>
    <message>
        <source>empty answers to questions that were not asked</source>
        <translation>respuestas vacías a preguntas que no se hicieron</translation>
    </message>
    <message>
        <source>No post has the id “%1”. Import the posts first, or choose the column of texts.</source>
        <translation>Ningún mensaje tiene el id «%1». Importa primero los mensajes o elige la columna de textos.</translation>
    </message>
    <message>
        <source>The id “%1” is given to two different texts. If a spreadsheet has rounded the ids, export them again as text. Or choose another column of ids.</source>
        <translation>El id «%1» corresponde a dos textos distintos. Si una hoja de cálculo ha redondeado los id, expórtalos de nuevo como texto. O elige otra columna de id.</translation>
    </message>
    <message>
        <source>nothing marked</source>
        <translation>nada marcado</translation>
    </message>
    <message>
        <source>%1 (%2 marked)</source>
        <translation>%1 (marcados: %2)</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>Marked words</source>
        <translation>Palabras marcadas</translation>
    </message>
    <message>
        <source>Free text</source>
        <translation>Texto libre</translation>
    </message>
    <message>
        <source>nothing written</source>
        <translation>nada escrito</translation>
    </message>
    <message>
        <source>Single choice</source>
        <translation>Opción única</translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation>Opción múltiple</translation>
    </message>
    <message>
        <source>Ordinal scale</source>
        <translation>Escala ordinal</translation>
    </message>
    <message>
        <source>Interval scale</source>
        <translation>Escala de intervalo</translation>
    </message>
    <message>
        <source>%L1 more</source>
        <translation>%L1 más</translation>
    </message>
    <message>
        <source>text from “%1”</source>
        <translation>texto de «%1»</translation>
    </message>
    <message>
        <source>id from “%1”</source>
        <translation>id de «%1»</translation>
    </message>
    <message>
        <source>ids made from the texts</source>
        <translation>id generados a partir de los textos</translation>
    </message>
    <message>
        <source>parent from “%1”</source>
        <translation>mensaje respondido de «%1»</translation>
    </message>
    <message>
        <source>thread from “%1”</source>
        <translation>hilo de «%1»</translation>
    </message>
    <message>
        <source>turn from “%1”</source>
        <translation>turno de «%1»</translation>
    </message>
    <message>
        <source>context from %1</source>
        <translation>contexto de %1</translation>
    </message>
    <message>
        <source>title from “%1”</source>
        <translation>título de «%1»</translation>
    </message>
    <message>
        <source>author from “%1”</source>
        <translation>autor de «%1»</translation>
    </message>
    <message>
        <source>date from “%1”</source>
        <translation>fecha de «%1»</translation>
    </message>
    <message>
        <source>annotator from “%1”</source>
        <translation>anotador de «%1»</translation>
    </message>
    <message>
        <source>labels for “%1” from %2</source>
        <translation>etiquetas para «%1» de %2</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <translation>%1 (%2): %3</translation>
    </message>
    <message>
        <source>Kept with the posts: %1</source>
        <translation>Se guardan con los mensajes: %1</translation>
    </message>
    <message>
        <source>Not imported as labels, but may hold some: %1</source>
        <translation>No se importan como etiquetas, pero pueden contener algunas: %1</translation>
    </message>
    <message>
        <source>marked “%1”</source>
        <translation>marcó «%1»</translation>
    </message>
    <message>
        <source>wrote “%1”</source>
        <translation>escribió «%1»</translation>
    </message>
    <message>
        <source>Posts added</source>
        <translation>Mensajes añadidos</translation>
    </message>
    <message>
        <source>Posts already known</source>
        <translation>Mensajes ya conocidos</translation>
    </message>
    <message>
        <source>Rows that are context only</source>
        <translation>Filas que son solo contexto</translation>
    </message>
    <message>
        <source>Context posts added</source>
        <translation>Mensajes de contexto añadidos</translation>
    </message>
    <message>
        <source>Context rows that stay posts until their earlier import is undone</source>
        <translation>Filas de contexto que siguen siendo mensajes hasta deshacer su importación anterior</translation>
    </message>
    <message>
        <source>Rows that only give labels</source>
        <translation>Filas que solo dan etiquetas</translation>
    </message>
    <message>
        <source>Labels added</source>
        <translation>Etiquetas añadidas</translation>
    </message>
    <message>
        <source>Labels that replace an earlier one</source>
        <translation>Etiquetas que reemplazan a una anterior</translation>
    </message>
    <message>
        <source>Labels already known</source>
        <translation>Etiquetas ya conocidas</translation>
    </message>
    <message>
        <source>Labels joined to the same annotator&apos;s in an earlier row</source>
        <translation>Etiquetas unidas a las del mismo anotador en una fila anterior</translation>
    </message>
    <message>
        <source>Phrases that their post repeats, which are marked each time</source>
        <translation>Frases que se repiten en su mensaje, marcadas cada vez</translation>
    </message>
    <message>
        <source>Imported gold labels replaced by the votes behind them</source>
        <translation>Etiquetas de referencia importadas sustituidas por sus votos</translation>
    </message>
    <message>
        <source>Posts in the random sample</source>
        <translation>Mensajes en la muestra aleatoria</translation>
    </message>
    <message>
        <source>Skipped, %1</source>
        <translation>Se omiten %1</translation>
    </message>
    <message>
        <source>Labels that name nobody are credited to: %1</source>
        <translation>Las etiquetas sin nombre se atribuyen a: %1</translation>
    </message>
    <message>
        <source>There was nothing to import.</source>
        <translation>No había nada que importar.</translation>
    </message>
    <message>
        <source>parent %1</source>
        <translation>responde a %1</translation>
    </message>
    <message>
        <source>in reply to “%1”</source>
        <translation>en respuesta a «%1»</translation>
    </message>
    <message>
        <source>thread %1</source>
        <translation>hilo %1</translation>
    </message>
    <message>
        <source>title “%1”</source>
        <translation>título «%1»</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>de %1</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>el %1</translation>
    </message>
    <message>
        <source>not “%1”</source>
        <translation>no «%1»</translation>
    </message>
    <message>
        <source>label “%1”</source>
        <translation>etiqueta «%1»</translation>
    </message>
    <message>
        <source>“%1” predicts a scale. Choose an ordinal or interval dimension.</source>
        <translation>«%1» predice una escala. Elige una dimensión ordinal o de intervalo.</translation>
    </message>
    <message>
        <source>There is nothing to compare. Choose at least one method.</source>
        <translation>No hay nada que comparar. Elige al menos un método.</translation>
    </message>
    <message>
        <source>There is no file %1. Name a file of word vectors, or none.</source>
        <translation>No existe el archivo %1. Indica un archivo de vectores de palabras, o ninguno.</translation>
    </message>
    <message>
        <source>It needs a checkpoint. Name one on the hub, or a folder.</source>
        <translation>Necesita un checkpoint. Indica uno del hub o una carpeta.</translation>
    </message>
    <message>
        <source>%1 is too slow to retrain after every label. From the next training on it is the only deep model, and the filter blends it in.</source>
        <translation>%1 es demasiado lento para reentrenarse tras cada etiqueta. Desde el próximo entrenamiento será el único modelo profundo, y el filtro lo incorpora.</translation>
    </message>
    <message>
        <source>It will use the project&apos;s encoder.</source>
        <translation>Usará el codificador del proyecto.</translation>
    </message>
    <message>
        <source>The project changed while it ran. Run the comparison again.</source>
        <translation>El proyecto cambió durante la ejecución. Repite la comparación.</translation>
    </message>
    <message>
        <source>%1 is now the project&apos;s filter. It retrains after every label.</source>
        <translation>%1 es ahora el filtro del proyecto. Se reentrena tras cada etiqueta.</translation>
    </message>
    <message>
        <source>“%1” is already one of the project&apos;s models.</source>
        <translation>«%1» ya es uno de los modelos del proyecto.</translation>
    </message>
    <message>
        <source>%1 is in the ensemble from the next training on.</source>
        <translation>%1 estará en el ensamble a partir del próximo entrenamiento.</translation>
    </message>
    <message>
        <source>Extra training texts are a setting of the project, and do not come with it.</source>
        <translation>Los textos de entrenamiento adicionales son un ajuste del proyecto y no acompañan al método.</translation>
    </message>
    <message>
        <source>A post can have several labels in “%1”. Name the one to compare methods on.</source>
        <translation>Un mensaje puede tener varias etiquetas en «%1». Indica con cuál comparar los métodos.</translation>
    </message>
    <message>
        <source>No posts were imported from “%1”. Choose among %2.</source>
        <translation>No se importó ningún mensaje de «%1». Elige entre %2.</translation>
    </message>
    <message>
        <source>%L1 of the tested posts are not a random sample with blind answers, so the figures rank the methods but do not tell how they would do on the whole corpus.</source>
        <translation>%L1 de los mensajes de prueba no son una muestra aleatoria con respuestas a ciegas, así que las cifras ordenan los métodos, pero no dicen cómo rendirían en todo el corpus.</translation>
    </message>
    <message>
        <source>%L1 posts are learned from but not tested on, as they are not a random sample with blind answers. So the figures describe the posts that had no label when the test posts were drawn.</source>
        <translation>%L1 mensajes se usan para entrenar, pero no para probar, pues no son una muestra aleatoria con respuestas a ciegas. Así que las cifras describen los mensajes que no tenían etiqueta cuando se sortearon los de prueba.</translation>
    </message>
    <message>
        <source>No import had a column “%1”. Import the parts of speech with the posts, or name a tagger.</source>
        <translation>Ninguna importación tenía la columna «%1». Importa las categorías gramaticales con los mensajes o indica un etiquetador gramatical.</translation>
    </message>
    <message>
        <source>Learned from the labels of %1, and tested against gold.</source>
        <translation>Entrenado con las etiquetas de %1 y evaluado frente a la referencia.</translation>
    </message>
    <message>
        <source>Learned only from the posts of %1.</source>
        <translation>Entrenado solo con los mensajes de %1.</translation>
    </message>
    <message>
        <source>Tested only on the posts of %1.</source>
        <translation>Evaluado solo con los mensajes de %1.</translation>
    </message>
    <message>
        <source>Posts of one thread can be on both sides of a split, which may raise the figures.</source>
        <translation>Los mensajes de un hilo pueden quedar a ambos lados de una división, lo que puede inflar las cifras.</translation>
    </message>
    <message>
        <source>The file&apos;s “%1” has answers of another kind than the dimension “%2”. Choose another dimension for it.</source>
        <translation>«%1», en el archivo, tiene respuestas de otro tipo que la dimensión «%2». Elige otra dimensión.</translation>
    </message>
    <message>
        <source>The scheme has no dimension “%1”. Say which one these spans are for.</source>
        <translation>El esquema no tiene la dimensión «%1». Indica a cuál corresponden estos fragmentos.</translation>
    </message>
    <message>
        <source>A span has no label, and “%1” has several. Give each span its label.</source>
        <translation>Un fragmento no tiene etiqueta, y «%1» tiene varias. Da a cada fragmento su etiqueta.</translation>
    </message>
    <message>
        <source>“%1” stands for several labels, but a span takes only one.</source>
        <translation>«%1» representa varias etiquetas, pero un fragmento solo admite una.</translation>
    </message>
    <message>
        <source>%1 Say which label “%2” stands for.</source>
        <translation>%1 Indica a qué etiqueta corresponde «%2».</translation>
    </message>
    <message>
        <source>“%1” has several labels, but “%2” takes only one. If they are the votes of several people, choose the column of annotators, or number the votes.</source>
        <translation>«%1» tiene varias etiquetas, pero «%2» solo admite una. Si son los votos de varias personas, elige la columna de anotadores o numera los votos.</translation>
    </message>
    <message>
        <source>“%1” has several labels, but “%2” takes only one.</source>
        <translation>«%1» tiene varias etiquetas, pero «%2» solo admite una.</translation>
    </message>
    <message>
        <source>%1: the column for “%2” has over %3 different values, so it is hardly one of labels.</source>
        <translation>%1: la columna de «%2» tiene más de %3 valores distintos, así que difícilmente es de etiquetas.</translation>
    </message>
    <message>
        <source>The file&apos;s own labels</source>
        <translation>Las etiquetas del propio archivo</translation>
    </message>
    <message>
        <source>The model in use: macro-F1 %L1 (95% interval: %L2 to %L3)</source>
        <translation>El modelo en uso: macro-F1 %L1 (intervalo del 95%: %L2 a %L3)</translation>
    </message>
    <message>
        <source>The model in use, on the labelled posts only: macro-F1 %L1 (95% interval: %L2 to %L3)</source>
        <translation>El modelo en uso, solo en los mensajes etiquetados: macro-F1 %L1 (intervalo del 95%: %L2 a %L3)</translation>
    </message>
    <message>
        <source>The model in use, on unlabelled posts: macro-F1 %L1 (95% interval: %L2 to %L3)</source>
        <translation>El modelo en uso, en mensajes sin etiqueta: macro-F1 %L1 (intervalo del 95%: %L2 a %L3)</translation>
    </message>
    <message>
        <source>Measured on %L1 labelled posts, each predicted by a model that did not train on it.</source>
        <translation>Medido en %L1 mensajes etiquetados, cada uno predicho por un modelo que no se entrenó con él.</translation>
    </message>
    <message>
        <source>The interval allows for any decision on random posts that are tied or were skipped (posts: %L1).</source>
        <translation>El intervalo admite cualquier decisión sobre los mensajes aleatorios empatados u omitidos (mensajes: %L1).</translation>
    </message>
    <message>
        <source>Too few are a random sample of the corpus with blind answers, so the figures describe only these posts. Draw a random audit to measure the model on the others.</source>
        <translation>Muy pocos son una muestra aleatoria del corpus con respuestas a ciegas, así que las cifras solo describen estos mensajes. Sortea una auditoría aleatoria para medir el modelo en los demás.</translation>
    </message>
    <message>
        <source>The labels given after the first %L1 contradict the model far more often than the earlier ones. Some of them may be wrong.</source>
        <translation>Las etiquetas posteriores a las primeras %L1 contradicen al modelo mucho más a menudo que las anteriores. Puede que algunas sean erróneas.</translation>
    </message>
    <message>
        <source>no model: free text is not predicted</source>
        <translation>sin modelo: el texto libre no se predice</translation>
    </message>
    <message>
        <source>no model yet: it learns from the first spans that you mark</source>
        <translation>aún sin modelo: aprende de los primeros fragmentos que marques</translation>
    </message>
    <message>
        <source>no model yet: it learns from your first labels</source>
        <translation>aún sin modelo: aprende de tus primeras etiquetas</translation>
    </message>
    <message>
        <source>no model yet: all labels are the same, so search Posts for another kind</source>
        <translation>aún sin modelo: las etiquetas son todas iguales; busca otro tipo en Mensajes</translation>
    </message>
    <message>
        <source>learning: suggestions start after a few more of the rarer labels</source>
        <translation>aprendiendo: habrá sugerencias tras algunas etiquetas raras más</translation>
    </message>
    <message>
        <source>model up to date</source>
        <translation>modelo al día</translation>
    </message>
    <message>
        <source>The strategy “%1” needs an ensemble that is in use. Train it first, put one to use on the Models page, or choose “uncertain”.</source>
        <translation>La estrategia «%1» necesita un ensamble en uso. Entrénalo primero, pon uno en uso en la página Modelos o elige «uncertain».</translation>
    </message>
    <message>
        <source>The strategy “%1” needs a model, and there is none until the labels hold two different answers. Start with a random phase.</source>
        <translation>La estrategia «%1» necesita un modelo, y no lo hay hasta que las etiquetas tengan dos respuestas distintas. Empieza con una fase aleatoria.</translation>
    </message>
    <message>
        <source>The strategy “%1” needs a post that has the label to find, and an author or a thread. There is none yet. Choose another strategy.</source>
        <translation>La estrategia «%1» necesita un mensaje con la etiqueta buscada y con autor o hilo. Aún no hay ninguno. Elige otra estrategia.</translation>
    </message>
    <message>
        <source>The pool has no posts left that nobody has had. Import more, or widen the pool.</source>
        <translation>En la reserva no quedan mensajes que nadie haya recibido. Importa más o amplía la reserva.</translation>
    </message>
    <message numerus="yes">
        <source>The pool has only %Ln post(s) left that nobody has had. Make the phase no larger than that, or widen the pool.</source>
        <translation>
            <numerusform>En la reserva solo queda %Ln mensaje que nadie ha recibido. Limita la fase a ese tamaño o amplía la reserva.</numerusform>
            <numerusform>En la reserva solo quedan %Ln mensajes que nadie ha recibido. Limita la fase a ese tamaño o amplía la reserva.</numerusform>
        </translation>
    </message>
    <message>
        <source>The strategy has only %L1 posts to draw %L2 from, without copies, machine labels and other parts of the pool. Make the phase smaller, allow copies, or cut the pool into fewer parts.</source>
        <translation>La estrategia solo tiene %L1 mensajes de los que extraer %L2, sin contar copias, etiquetas automáticas ni otras partes de la reserva. Reduce la fase, permite copias o divide la reserva en menos partes.</translation>
    </message>
    <message>
        <source>There is a threshold for “%1”, but no post has that value in the column to stratify by. Check the spelling and the column.</source>
        <translation>Hay un umbral para «%1», pero ningún mensaje tiene ese valor en la columna de estratificación. Comprueba la ortografía y la columna.</translation>
    </message>
    <message>
        <source>The scheme has just changed, and the model is being retrained. Try again in a moment.</source>
        <translation>El esquema acaba de cambiar y el modelo se está reentrenando. Vuelve a intentarlo en un momento.</translation>
    </message>
    <message>
        <source>%1 is in more than one of the groups to mix. Choose groups that share no member.</source>
        <translation>%1 está en más de uno de los grupos que se mezclan. Elige grupos sin miembros comunes.</translation>
    </message>
    <message>
        <source>Choose at least one annotator.</source>
        <translation>Elige al menos un anotador.</translation>
    </message>
    <message>
        <source>A phase needs at least one post.</source>
        <translation>Una fase necesita al menos un mensaje.</translation>
    </message>
    <message>
        <source>Someone is among the annotators twice. Name each person once.</source>
        <translation>Alguien figura dos veces entre los anotadores. Indica a cada persona una sola vez.</translation>
    </message>
    <message>
        <source>The overlap and the audit are shares of the phase, from 0 to 1.</source>
        <translation>El solapamiento y la auditoría son proporciones de la fase, de 0 a 1.</translation>
    </message>
    <message>
        <source>An overlap takes two annotators. Add one, or set the overlap to 0.</source>
        <translation>El solapamiento requiere dos anotadores. Añade uno o pon el solapamiento en 0.</translation>
    </message>
    <message>
        <source>The pool is cut into %2 parts (partitions), so there is no part %1. Choose an earlier one, or cut it into more.</source>
        <translation>La reserva está dividida en %2 partes (particiones), así que no existe la parte %1. Elige una anterior, o divídela en más.</translation>
    </message>
    <message>
        <source>A threshold is a probability, from 0 to 1.</source>
        <translation>Un umbral es una probabilidad, de 0 a 1.</translation>
    </message>
    <message>
        <source>Free posts in the pool: %L1. Drawn at random as an audit: %L2. For more than one person: %L3.</source>
        <translation>Mensajes libres en la reserva: %L1. Elegidos al azar como auditoría: %L2. Para más de una persona: %L3.</translation>
    </message>
    <message>
        <source>There is no model yet to say how many posts will be %1.</source>
        <translation>Aún no hay modelo que diga cuántos mensajes tendrán %1.</translation>
    </message>
    <message>
        <source>About %L1 posts are expected to be %3. A random sample would have %L2.</source>
        <translation>Se espera que unos %L1 mensajes tengan %3. Una muestra aleatoria tendría %L2.</translation>
    </message>
    <message>
        <source>These people must pass the practice first: %1.</source>
        <translation>Estas personas deben aprobar antes la práctica: %1.</translation>
    </message>
    <message>
        <source>Phase %1 is answered, but has open ties: %L2</source>
        <translation>La fase %1 está respondida, pero tiene empates sin resolver: %L2</translation>
    </message>
    <message>
        <source>Phase %1 is complete</source>
        <translation>La fase %1 está completa</translation>
    </message>
    <message>
        <source>Phase %1 is closed</source>
        <translation>La fase %1 está cerrada</translation>
    </message>
    <message>
        <source>phase %1 · all answered, with open ties</source>
        <translation>fase %1 · todo respondido, con empates sin resolver</translation>
    </message>
    <message>
        <source>phase %1 complete</source>
        <translation>fase %1 completa</translation>
    </message>
    <message>
        <source>phase %1 · you have finished your part</source>
        <translation>fase %1 · has terminado tu parte</translation>
    </message>
    <message>
        <source>phase %1 · the team has done %L2 of %L3</source>
        <translation>fase %1 · el equipo lleva %L2 de %L3</translation>
    </message>
    <message>
        <source>phase %1 · %L2 of %L3</source>
        <translation>fase %1 · %L2 de %L3</translation>
    </message>
    <message>
        <source>Columns left out, since they first came after the output had begun: %1. To keep them, save the input as a file.</source>
        <translation>Columnas excluidas, pues aparecieron cuando la salida ya había empezado: %1. Para conservarlas, guarda la entrada como archivo.</translation>
    </message>
    <message>
        <source>Not predicted, %1: %2</source>
        <translation>Sin predicción, %1: %2</translation>
    </message>
    <message>
        <source>There is no model yet. Label some posts first, with at least two different answers.</source>
        <translation>Aún no hay modelo. Etiqueta primero algunos mensajes, con al menos dos respuestas distintas.</translation>
    </message>
    <message>
        <source>No column of text was found in %1. Choose one.</source>
        <translation>No se encontró ninguna columna de texto en %1. Elige una.</translation>
    </message>
    <message>
        <source>%1 already exists. Choose another name.</source>
        <translation>%1 ya existe. Elige otro nombre.</translation>
    </message>
    <message>
        <source>%1 is a copy of the project file of “%2”. Say who is using it first.</source>
        <translation>%1 es una copia del archivo de proyecto de «%2». Indica primero quién la usa.</translation>
    </message>
    <message>
        <source>Only a lead can do that. Ask %1.</source>
        <translation>Solo un responsable puede hacer eso. Pídeselo a %1.</translation>
    </message>
    <message>
        <source>This copy belongs to %1, and takes only their own work. Others need a copy of their own, and a lead&apos;s work is for a lead.</source>
        <translation>Esta copia pertenece a %1 y solo admite su trabajo. Los demás necesitan su propia copia, y el trabajo de un responsable corresponde a un responsable.</translation>
    </message>
    <message>
        <source>One person</source>
        <translation>Una persona</translation>
    </message>
    <message>
        <source>Unanimous</source>
        <translation>Unánime</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>At least one</source>
        <translation>Al menos uno</translation>
    </message>
    <message>
        <source>Ruled</source>
        <translation>Dictamen</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Automática</translation>
    </message>
    <message>
        <source>Open ties</source>
        <translation>Empates</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Dimensión</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>indefinido</translation>
    </message>
    <message>
        <source>Asked only where “%1” is one of: %2.</source>
        <translation>Solo se pregunta cuando «%1» es una de estas: %2.</translation>
    </message>
    <message>
        <source>No longer asked.</source>
        <translation>Ya no se pregunta.</translation>
    </message>
    <message>
        <source>Version %1 of its guidelines.</source>
        <translation>Versión %1 de sus pautas.</translation>
    </message>
    <message>
        <source>Data report: %1</source>
        <translation>Informe de datos: %1</translation>
    </message>
    <message>
        <source>Written by Crivo %1 on %2.</source>
        <translation>Generado por Crivo %1 el %2.</translation>
    </message>
    <message>
        <source>This is the demo project. Its posts and labels are model-made.</source>
        <translation>Este es el proyecto de demostración. Sus mensajes y etiquetas los creó un modelo.</translation>
    </message>
    <message>
        <source>Posts: %1. Labelled: %2. Annotators: %3.</source>
        <translation>Mensajes: %1. Etiquetados: %2. Anotadores: %3.</translation>
    </message>
    <message>
        <source>Scheme</source>
        <translation>Esquema</translation>
    </message>
    <message>
        <source>Only a model that labels whole posts can be exported, and “%1” does not ask for that. Choose another dimension, or export a dataset to train on.</source>
        <translation>Solo se puede exportar un modelo que etiquete mensajes enteros, y «%1» no pide eso. Elige otra dimensión, o exporta un conjunto de datos para entrenar.</translation>
    </message>
    <message>
        <source>The project has no encoder to fine-tune. Choose one first.</source>
        <translation>El proyecto no tiene codificador para el ajuste fino. Elige uno primero.</translation>
    </message>
    <message>
        <source>The encoder %1 is not on this machine. Download it first.</source>
        <translation>El codificador %1 no está en esta máquina. Descárgalo primero.</translation>
    </message>
    <message>
        <source>Too few posts have gold for “%1” to fine-tune a model. Label more, with at least two different answers.</source>
        <translation>Muy pocos mensajes tienen referencia en «%1» para el ajuste fino de un modelo. Etiqueta más, con al menos dos respuestas distintas.</translation>
    </message>
    <message>
        <source>No post was held out, so there is no score.</source>
        <translation>No se apartó ningún mensaje, así que no hay puntuación.</translation>
    </message>
    <message>
        <source>Macro-F1 on %1 held-out posts: %2, with a 95% interval of %3 to %4.</source>
        <translation>Macro-F1 en %1 mensajes apartados: %2, con un intervalo del 95% de %3 a %4.</translation>
    </message>
    <message>
        <source>Test posts whose votes are tied, and which are scored by one of them: %L1.</source>
        <translation>Mensajes de prueba con votos empatados, evaluados con uno de ellos: %L1.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>The answer is the likeliest label or, for a multiple choice, each label above one half. %1 has the probabilities for each of these posts.</source>
        <translation>La respuesta es la etiqueta más probable o, en una opción múltiple, cada etiqueta con probabilidad superior a la mitad. %1 tiene las probabilidades de cada uno de estos mensajes.</translation>
    </message>
    <message>
        <source>The encoder %1, fine-tuned by Crivo %2 on %3 labelled posts. It gives the probability of each label.</source>
        <translation>El codificador %1, con ajuste fino de Crivo %2 sobre %3 mensajes etiquetados. Da la probabilidad de cada etiqueta.</translation>
    </message>
    <message>
        <source>Guideline</source>
        <translation>Pauta</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>Held-out score</source>
        <translation>Puntuación en mensajes apartados</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Limitaciones</translation>
    </message>
    <message>
        <source>It has learned from one corpus and its annotators, and may do worse on other posts. Its probabilities are not calibrated. It was trained on posts without their mentions and links, and scored on whole posts.</source>
        <translation>Ha aprendido de un solo corpus y de sus anotadores, y puede rendir peor con otros mensajes. Sus probabilidades no están calibradas. Se entrenó con mensajes sin menciones ni enlaces, y se evaluó con mensajes enteros.</translation>
    </message>
    <message>
        <source>Its weights include an adapter that was trained on other corpora, whose terms may apply.</source>
        <translation>Sus pesos incluyen un adaptador entrenado con otros corpus, cuyas condiciones pueden aplicarse.</translation>
    </message>
    <message>
        <source>It has seen only the posts of which this question was asked.</source>
        <translation>Solo ha visto los mensajes para los que se hizo esta pregunta.</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Referencia</translation>
    </message>
    <message>
        <source>%1 (retired)</source>
        <translation>%1 (retirada)</translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation>Muestreo</translation>
    </message>
    <message>
        <source>Outside phases, the queue is set to draw %1 of its posts at random and show them with no suggestion. People for each such post: %2.</source>
        <translation>Fuera de las fases, la cola está configurada para elegir al azar el %1 de sus mensajes y mostrarlos sin sugerencia. Personas por cada uno de esos mensajes: %2.</translation>
    </message>
    <message>
        <source>How the labelled posts were chosen</source>
        <translation>Cómo se eligieron los mensajes etiquetados</translation>
    </message>
    <message>
        <source>Some posts were drawn from a narrowed pool (%1). They describe that pool only.</source>
        <translation>Algunos mensajes se sortearon de una reserva restringida (%1). Solo describen esa reserva.</translation>
    </message>
    <message>
        <source>The counts of gold labels use all %L1 labelled posts.</source>
        <translation>Los recuentos de etiquetas de referencia usan los %L1 mensajes etiquetados.</translation>
    </message>
    <message>
        <source>Agreement on “%1” uses the %L2 posts with blind answers from two people or more. Readers who were called in to break a tie are left out.</source>
        <translation>El acuerdo en «%1» usa los %L2 mensajes con respuestas a ciegas de dos o más personas. Se excluye a quienes se llamó para desempatar.</translation>
    </message>
    <message>
        <source>No post from a random sample has a blind answer, so model scores and a test file describe only the labelled posts.</source>
        <translation>Ningún mensaje de una muestra aleatoria tiene respuesta a ciegas, así que las puntuaciones de los modelos y un archivo de prueba solo describen los mensajes etiquetados.</translation>
    </message>
    <message>
        <source>Model scores and the test file can use the %L1 posts that are a random sample and have a blind answer.</source>
        <translation>Las puntuaciones de los modelos y el archivo de prueba pueden usar los %L1 mensajes que son una muestra aleatoria y tienen respuesta a ciegas.</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Estrategia</translation>
    </message>
    <message>
        <source>Posts planned</source>
        <translation>Mensajes previstos</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Auditoría</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Solapamiento</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Licencia</translation>
    </message>
    <message>
        <source>On what terms may others use the data? For example: CC BY 4.0</source>
        <translation>¿En qué condiciones pueden otros usar los datos? Por ejemplo: CC BY 4.0</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Idiomas</translation>
    </message>
    <message>
        <source>Which languages are the posts in? For example: pt-BR, en</source>
        <translation>¿En qué idiomas están los mensajes? Por ejemplo: pt-BR, en</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Where and when were the posts collected, and how were they chosen?</source>
        <translation>¿Dónde y cuándo se recogieron los mensajes, y cómo se eligieron?</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>Anotadores</translation>
    </message>
    <message>
        <source>Who are the annotators, and how were they recruited and trained?</source>
        <translation>¿Quiénes son los anotadores, y cómo se los reclutó y formó?</translation>
    </message>
    <message>
        <source>Pay</source>
        <translation>Remuneración</translation>
    </message>
    <message>
        <source>What were the annotators paid, and how does that compare with local wages?</source>
        <translation>¿Cuánto cobraron los anotadores, y cómo se compara con los salarios locales?</translation>
    </message>
    <message>
        <source>Consent</source>
        <translation>Consentimiento</translation>
    </message>
    <message>
        <source>What did the annotators, and the posts&apos; authors, agree to?</source>
        <translation>¿Qué aceptaron los anotadores y los autores de los mensajes?</translation>
    </message>
    <message>
        <source>Ethics</source>
        <translation>Ética</translation>
    </message>
    <message>
        <source>Who reviewed the study, and how were annotators and authors protected from harm?</source>
        <translation>¿Quién evaluó el estudio, y cómo se protegió de daños a anotadores y autores?</translation>
    </message>
    <message>
        <source>The data statement has no field called “%1”.</source>
        <translation>La declaración de datos no tiene un campo llamado «%1».</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>Declaración</translation>
    </message>
    <message>
        <source>Not stated.</source>
        <translation>No se indica.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Role and groups</source>
        <translation>Rol y grupos</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>Blind</source>
        <translation>A ciegas</translation>
    </message>
    <message>
        <source>Median seconds</source>
        <translation>Segundos (mediana)</translation>
    </message>
    <message>
        <source>Matches gold</source>
        <translation>Igual a la ref.</translation>
    </message>
    <message>
        <source>Took suggestion</source>
        <translation>Aceptó sugerencia</translation>
    </message>
    <message>
        <source>Checks right</source>
        <translation>Controles bien</translation>
    </message>
    <message>
        <source>For “%1”. A blind answer was given with no suggestion and no other answer in view. Each person is compared with the ruling, or with the gold of the others&apos; votes.</source>
        <translation>Para «%1». Una respuesta a ciegas es la que se dio sin ver ninguna sugerencia ni otra respuesta. Cada persona se compara con el dictamen, o con la referencia que dan los votos de las demás.</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Acuerdo</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s alpha on blind answers, before any ruling, with 95% intervals from a Bayesian bootstrap over posts. It is nominal for a single choice, uses the MASI distance for a multiple choice, and is ordinal or interval for a scale, where the kappas and Gwet&apos;s coefficient have quadratic weights.</source>
        <translation>Alfa de Krippendorff sobre las respuestas a ciegas, antes de todo dictamen, con intervalos del 95% obtenidos por bootstrap bayesiano sobre los mensajes. Es nominal en la opción única, usa la distancia MASI en la opción múltiple y es ordinal o de intervalo en las escalas, donde los kappas y el coeficiente de Gwet llevan pesos cuadráticos.</translation>
    </message>
    <message>
        <source>For spans it is unitising alpha over characters, with the posts joined end to end. Shared posts: %1. Between pairs of people: %2.</source>
        <translation>Para los fragmentos es el alfa de unitización sobre caracteres, con los mensajes unidos uno tras otro. Mensajes comunes: %1. Entre pares de personas: %2.</translation>
    </message>
    <message>
        <source>Shared posts</source>
        <translation>Mensajes compartidos</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alfa</translation>
    </message>
    <message>
        <source>Raw agreement</source>
        <translation>Acuerdo bruto</translation>
    </message>
    <message>
        <source>Fleiss&apos;s kappa</source>
        <translation>Kappa de Fleiss</translation>
    </message>
    <message>
        <source>Mean Cohen&apos;s kappa</source>
        <translation>Kappa de Cohen medio</translation>
    </message>
    <message>
        <source>Gwet&apos;s AC2</source>
        <translation>AC2 de Gwet</translation>
    </message>
    <message>
        <source>Gwet&apos;s AC1</source>
        <translation>AC1 de Gwet</translation>
    </message>
    <message>
        <source>“%1” or not</source>
        <translation>«%1» o no</translation>
    </message>
    <message>
        <source>Within %1</source>
        <translation>Dentro de %1</translation>
    </message>
    <message>
        <source>Alpha for “%1”</source>
        <translation>Alfa de «%1»</translation>
    </message>
    <message>
        <source>It gives the reasons for the answer to “%1”.</source>
        <translation>Da los motivos de la respuesta a «%1».</translation>
    </message>
    <message>
        <source>Data statement</source>
        <translation>Declaración de datos</translation>
    </message>
    <message>
        <source>Posts with a gold span</source>
        <translation>Mensajes con un fragmento de referencia</translation>
    </message>
    <message>
        <source>Alpha over time, by shared post</source>
        <translation>Alfa a lo largo del tiempo, por mensaje compartido</translation>
    </message>
    <message>
        <source>Language models against the people&apos;s majority</source>
        <translation>Modelos de lenguaje frente a la mayoría de las personas</translation>
    </message>
    <message>
        <source>Cohen&apos;s kappa for each pair</source>
        <translation>Kappa de Cohen de cada par</translation>
    </message>
    <message>
        <source>Posts where one person gave one label, and another the other</source>
        <translation>Mensajes en los que una persona dio una etiqueta y otra dio la otra</translation>
    </message>
    <message>
        <source>Prevalence</source>
        <translation>Prevalencia</translation>
    </message>
    <message>
        <source>Share of all posts by “%1”, with 95% intervals</source>
        <translation>Proporción de todos los mensajes según «%1», con intervalos del 95%</translation>
    </message>
    <message>
        <source>Share of the labelled posts</source>
        <translation>Proporción de los etiquetados</translation>
    </message>
    <message>
        <source>The share of the labelled posts is biased by whatever chose them.</source>
        <translation>La proporción de los mensajes etiquetados está sesgada por la forma de elegirlos.</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>Provenance</source>
        <translation>Procedencia</translation>
    </message>
    <message>
        <source>Gold where votes differ: %1. %2 A lead&apos;s ruling overrides the votes.</source>
        <translation>Referencia cuando los votos difieren: %1. %2 El dictamen de un responsable prevalece sobre los votos.</translation>
    </message>
    <message>
        <source>Machine labels for “%1”: %2, which no other figure here counts. %3</source>
        <translation>Etiquetas automáticas de «%1»: %2, que no cuentan en ninguna otra cifra de este informe. %3</translation>
    </message>
    <message>
        <source>Imported file</source>
        <translation>Archivo importado</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Mensajes</translation>
    </message>
    <message>
        <source>File %1</source>
        <translation>Archivo %1</translation>
    </message>
    <message>
        <source>Posts left out, since they are not random and share a thread, an author or their words with a test post: %L1</source>
        <translation>Mensajes excluidos por no ser aleatorios y compartir hilo, autor o palabras con un mensaje de prueba: %L1</translation>
    </message>
    <message>
        <source>The test file is a random sample, labelled blind.</source>
        <translation>El archivo de prueba es una muestra aleatoria, etiquetada a ciegas.</translation>
    </message>
    <message>
        <source>The test file is not a random sample: too few posts were drawn at random and labelled blind. Scores on it do not hold for the corpus. Draw a random audit.</source>
        <translation>El archivo de prueba no es una muestra aleatoria: muy pocos mensajes se sortearon y etiquetaron a ciegas. Sus puntuaciones no valen para el corpus. Sortea una auditoría aleatoria.</translation>
    </message>
    <message>
        <source>Authors who are in more than one file, since their posts and threads are too many to keep together: %L1 of %L2</source>
        <translation>Autores que están en más de un archivo, por tener demasiados mensajes e hilos para mantenerlos juntos: %L1 de %L2</translation>
    </message>
    <message>
        <source>No split&apos;s share can be negative, and that for training must be above zero.</source>
        <translation>Ningún subconjunto puede tener una proporción negativa, y la de entrenamiento debe ser mayor que cero.</translation>
    </message>
    <message>
        <source>The %1 split would be empty, since threads and duplicates must stay together. Label posts from more threads, or give that split a larger share.</source>
        <translation>El subconjunto %1 quedaría vacío, porque los hilos y los duplicados no se pueden separar. Etiqueta mensajes de más hilos o da a ese subconjunto una proporción mayor.</translation>
    </message>
    <message>
        <source>All posts</source>
        <translation>Todos los mensajes</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>Fase %1</translation>
    </message>
    <message>
        <source>Outside phases</source>
        <translation>Fuera de las fases</translation>
    </message>
    <message>
        <source>%L1 to %L2, by %3</source>
        <translation>%L1 a %L2, hasta el %3</translation>
    </message>
    <message>
        <source>%1 (machine)</source>
        <translation>%1 (máquina)</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>Nobody is in the group “%1”. Put people in groups first.</source>
        <translation>No hay nadie en el grupo «%1». Asigna primero personas a los grupos.</translation>
    </message>
    <message>
        <source>Nobody is in the group “%1”. The groups are: %2.</source>
        <translation>No hay nadie en el grupo «%1». Los grupos son: %2.</translation>
    </message>
    <message>
        <source> or </source>
        <translation> o </translation>
    </message>
    <message>
        <source>anything else</source>
        <translation>cualquier otra</translation>
    </message>
    <message>
        <source>No post has the id “%1”. The ids are in the first column of an export.</source>
        <translation>Ningún mensaje tiene el id «%1». Los id están en la primera columna de las exportaciones.</translation>
    </message>
    <message>
        <source>The scheme has just changed. Please rule on this post again.</source>
        <translation>El esquema acaba de cambiar. Vuelve a dictaminar sobre este mensaje.</translation>
    </message>
    <message>
        <source>This post is no longer in the project.</source>
        <translation>Este mensaje ya no está en el proyecto.</translation>
    </message>
    <message>
        <source>“%1” takes exactly one label.</source>
        <translation>«%1» admite exactamente una etiqueta.</translation>
    </message>
    <message>
        <source>That answer to “%1” does not fit the post, or is too long.</source>
        <translation>Esa respuesta a «%1» no encaja con el mensaje, o es demasiado larga.</translation>
    </message>
    <message>
        <source>“%1” is not asked of this post, because of its gold answer to an earlier question. Rule on that question too.</source>
        <translation>«%1» no se pregunta en este mensaje, por su respuesta de referencia a una pregunta anterior. Dictamina también sobre esa pregunta.</translation>
    </message>
    <message>
        <source>The votes on “%1” are tied.</source>
        <translation>Los votos de «%1» están empatados.</translation>
    </message>
    <message>
        <source>Someone found this post unclear.</source>
        <translation>Alguien marcó este mensaje como dudoso.</translation>
    </message>
    <message>
        <source>People differ on “%1”.</source>
        <translation>Hay desacuerdo en «%1».</translation>
    </message>
    <message>
        <source>A lead has ruled on “%1”.</source>
        <translation>Un responsable ha dictaminado sobre «%1».</translation>
    </message>
    <message>
        <source>A model that never saw this post is %1% sure that “%2” is wrong. It would say “%3”.</source>
        <translation>Un modelo que nunca vio este mensaje cree, con un %1% de seguridad, que «%2» es un error. Diría «%3».</translation>
    </message>
    <message>
        <source>A post much like this one has another answer to “%1”.</source>
        <translation>Un mensaje muy parecido a este tiene otra respuesta en «%1».</translation>
    </message>
    <message>
        <source>All open disputes</source>
        <translation>Todas las disputas abiertas</translation>
    </message>
    <message>
        <source>Ties, disagreements and posts that someone found unclear come here.</source>
        <translation>Aquí llegan los empates, los desacuerdos y los mensajes que alguien marcó como dudosos.</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Empates</translation>
    </message>
    <message>
        <source>Every post with votes has a gold answer.</source>
        <translation>Todo mensaje con votos tiene una respuesta de referencia.</translation>
    </message>
    <message>
        <source>Labels that may be wrong</source>
        <translation>Etiquetas que pueden estar mal</translation>
    </message>
    <message>
        <source>The model finds no label that looks wrong. It needs a few dozen of each kind to tell.</source>
        <translation>El modelo no encuentra ninguna etiqueta que parezca errónea. Necesita unas decenas de cada tipo para saberlo.</translation>
    </message>
    <message>
        <source>Unclear posts</source>
        <translation>Mensajes dudosos</translation>
    </message>
    <message>
        <source>Posts that someone marks as unclear come here.</source>
        <translation>Aquí llegan los mensajes que alguien marca como dudosos.</translation>
    </message>
    <message>
        <source>Disagreements</source>
        <translation>Desacuerdos</translation>
    </message>
    <message>
        <source>Posts where someone was outvoted come here.</source>
        <translation>Aquí llegan los mensajes en los que alguien quedó en minoría.</translation>
    </message>
    <message>
        <source>Rulings so far</source>
        <translation>Dictámenes emitidos</translation>
    </message>
    <message>
        <source>Once you have ruled on posts, you can look them over here.</source>
        <translation>Cuando hayas dictaminado sobre algún mensaje, podrás repasarlo aquí.</translation>
    </message>
    <message>
        <source>Near-duplicates labelled differently</source>
        <translation>Casi duplicados con etiquetas distintas</translation>
    </message>
    <message>
        <source>All labelled posts that are much alike have the same answers.</source>
        <translation>Todos los mensajes etiquetados que se parecen mucho tienen las mismas respuestas.</translation>
    </message>
    <message>
        <source>There is no review queue called “%1”.</source>
        <translation>No existe la cola de revisión «%1».</translation>
    </message>
    <message>
        <source>Only a post with a ruling can be an example. Rule on it first.</source>
        <translation>Solo un mensaje con dictamen puede servir de ejemplo. Dictamina primero.</translation>
    </message>
    <message>
        <source>That person is not a member of this project.</source>
        <translation>Esa persona no es miembro de este proyecto.</translation>
    </message>
    <message>
        <source>Nobody in this project is called “%1”. Its members are: %2.</source>
        <translation>Nadie se llama «%1» en este proyecto. Sus miembros son: %2.</translation>
    </message>
    <message>
        <source>A project needs a lead. Name another one first.</source>
        <translation>Un proyecto necesita un responsable. Nombra antes a otro.</translation>
    </message>
    <message>
        <source>No post has the id “%1”.</source>
        <translation>Ningún mensaje tiene el id «%1».</translation>
    </message>
    <message>
        <source>No post has the author “%1”. Spell the name as the Posts page shows it.</source>
        <translation>Ningún mensaje tiene como autor a «%1». Escribe el nombre como aparece en la página Mensajes.</translation>
    </message>
    <message>
        <source>Other posts that repeat the words. Erase them by these ids.</source>
        <translation>Otros mensajes que repiten las palabras. Suprímelos con estos id.</translation>
    </message>
    <message>
        <source>Notes that repeat the words, on other posts. Erase those posts by these ids.</source>
        <translation>Notas que repiten las palabras, en otros mensajes. Suprime esos mensajes con estos id.</translation>
    </message>
    <message>
        <source>The language model&apos;s prompt</source>
        <translation>El prompt del modelo de lenguaje</translation>
    </message>
    <message>
        <source>Guidelines into which the words were typed. Their earlier versions stay in the history.</source>
        <translation>Pautas en las que se escribieron las palabras. Sus versiones anteriores quedan en el historial.</translation>
    </message>
    <message>
        <source>Name a post or an author to erase.</source>
        <translation>Indica el mensaje o el autor que quieres suprimir.</translation>
    </message>
    <message>
        <source>Posts known only from titles, retweets, undone imports or borrowed corpora: %L1.</source>
        <translation>Mensajes conocidos solo por títulos, retuits, importaciones deshechas o corpus prestados: %L1.</translation>
    </message>
    <message>
        <source>Context posts: %L1.</source>
        <translation>Mensajes de contexto: %L1.</translation>
    </message>
    <message>
        <source>Borrowed texts: %L1.</source>
        <translation>Textos prestados: %L1.</translation>
    </message>
    <message>
        <source>Not found: %1. Check the spelling. If it came with an import that was undone, this clears whatever is left of it.</source>
        <translation>No encontrado: %1. Comprueba cómo está escrito. Si llegó con una importación que se deshizo, esto limpia lo que quede.</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>y %L1 más</translation>
    </message>
    <message>
        <source>The posts are erased from the project, but traces of them remain until Crivo next opens it and can finish the work. %1</source>
        <translation>Los mensajes se han suprimido del proyecto, pero quedarán rastros hasta que Crivo vuelva a abrirlo y pueda terminar la tarea. %1</translation>
    </message>
    <message>
        <source>The import of %1 has already been undone.</source>
        <translation>La importación de %1 ya se ha deshecho.</translation>
    </message>
    <message>
        <source>The import was not undone, because the team&apos;s labels for its posts may be waiting. %1</source>
        <translation>La importación no se deshizo, porque puede haber etiquetas del equipo en espera para sus mensajes. %1</translation>
    </message>
    <message>
        <source>Posts of %1 that have since been labelled or noted: %2. Undoing the import would take that work with them.</source>
        <translation>Mensajes de %1 que han recibido etiquetas o notas desde entonces: %2. Deshacer la importación se llevaría también ese trabajo.</translation>
    </message>
    <message>
        <source>%1 is already open in another window, or is being served. Close that first.</source>
        <translation>%1 ya está abierto en otra ventana o se está sirviendo. Cierra eso primero.</translation>
    </message>
    <message>
        <source>%1 is open on the computer “%2”. Give each person a copy of their own, from the Team page. If it is not open there, delete %3.</source>
        <translation>%1 está abierto en la máquina «%2». Da a cada persona su propia copia, desde la página Equipo. Si no está abierto allí, elimina %3.</translation>
    </message>
    <message>
        <source>“%1” has answers, so it cannot be removed. Retire it instead.</source>
        <translation>«%1» tiene respuestas, así que no se puede quitar. Puedes retirarla.</translation>
    </message>
    <message>
        <source>“%1” has answers, so its kind must stay “%2”. Retire it, and add another question.</source>
        <translation>«%1» tiene respuestas, así que su tipo debe seguir siendo «%2». Retírala y añade otra pregunta.</translation>
    </message>
    <message>
        <source>The label “%1” is in use, so it cannot be removed. Retire it, or merge it into another.</source>
        <translation>La etiqueta «%1» está en uso, así que no se puede quitar. Retírala o fusiónala con otra.</translation>
    </message>
    <message>
        <source>“%1” has answers with several labels or none, so it must stay a multiple choice.</source>
        <translation>«%1» tiene respuestas con varias etiquetas o con ninguna, así que debe seguir siendo de opción múltiple.</translation>
    </message>
    <message>
        <source>The posts have no column “%1”. Choose from: %2.</source>
        <translation>Los mensajes no tienen la columna «%1». Elige entre: %2.</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(ninguno)</translation>
    </message>
    <message>
        <source>The column “%1” has %2 different values. Choose one with at most %3.</source>
        <translation>La columna «%1» tiene %2 valores distintos. Elige una con %3 como máximo.</translation>
    </message>
    <message>
        <source>The posts have just changed, and are still being read. Try again in a moment.</source>
        <translation>Los mensajes acaban de cambiar y aún se están leyendo. Vuelve a intentarlo en un momento.</translation>
    </message>
    <message>
        <source>There is no lexicon “%1”. Import one first.</source>
        <translation>No existe el léxico «%1». Importa uno primero.</translation>
    </message>
    <message>
        <source>There is no lexicon “%1”. Choose from: %2.</source>
        <translation>No existe el léxico «%1». Elige entre: %2.</translation>
    </message>
    <message>
        <source>A lexicon needs a name.</source>
        <translation>Un léxico necesita un nombre.</translation>
    </message>
    <message>
        <source>“%1” cannot be a term. Use words, hashtags or emoji, with no mention or link.</source>
        <translation>«%1» no puede ser un término. Usa palabras, hashtags o emojis, sin menciones ni enlaces.</translation>
    </message>
    <message>
        <source>Terms read: %L1</source>
        <translation>Términos leídos: %L1</translation>
    </message>
    <message>
        <source>Terms read from the column “%2”: %L1</source>
        <translation>Términos leídos de la columna «%2»: %L1</translation>
    </message>
    <message>
        <source>Skipped, terms that can match nothing, such as mentions and links: %L1 (%2)</source>
        <translation>Omitidos, términos que no pueden coincidir con nada, como menciones y enlaces: %L1 (%2)</translation>
    </message>
    <message>
        <source>%1 has no terms. Put one on each line, or in a column called “term”.</source>
        <translation>%1 no tiene términos. Pon uno en cada línea, o en una columna llamada «term».</translation>
    </message>
    <message>
        <source>“%1” is not a date. Write it as in 2026-01-31, 2026-01 or 2026.</source>
        <translation>«%1» no es una fecha. Escríbela como 2026-01-31, 2026-01 o 2026.</translation>
    </message>
    <message>
        <source>has no term of %1</source>
        <translation>no tiene términos de %1</translation>
    </message>
    <message>
        <source>has a term of %1</source>
        <translation>tiene un término de %1</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 es %2</translation>
    </message>
    <message>
        <source>dated from %1 to %2</source>
        <translation>con fecha de %1 a %2</translation>
    </message>
    <message>
        <source>dated %1 or later</source>
        <translation>con fecha %1 o posterior</translation>
    </message>
    <message>
        <source>dated %1 or earlier</source>
        <translation>con fecha %1 o anterior</translation>
    </message>
    <message>
        <source>The lexicon “%1” has no terms.</source>
        <translation>El léxico «%1» no tiene términos.</translation>
    </message>
    <message>
        <source>The lexicon “%1” has no terms in the category “%2”.</source>
        <translation>El léxico «%1» no tiene términos en la categoría «%2».</translation>
    </message>
    <message>
        <source>Add some, or take that condition out of the pool.</source>
        <translation>Añade algunos o quita esa condición de la reserva.</translation>
    </message>
    <message>
        <source>The pool has %L1 of the %L2 posts. Labelled: %L3. Of those, with %5: %L4.</source>
        <translation>La reserva tiene %L1 de los %L2 mensajes. Etiquetados: %L3. De ellos, con %5: %L4.</translation>
    </message>
    <message>
        <source>It has no exact or near copies.</source>
        <translation>No tiene copias exactas ni aproximadas.</translation>
    </message>
    <message>
        <source>Groups of exact or near copies: %L2, with %L1 posts in all. A strategy takes one of each group.</source>
        <translation>Grupos de copias exactas o aproximadas: %L2, con %L1 mensajes en total. Las estrategias toman uno de cada grupo.</translation>
    </message>
    <message>
        <source>Give the team&apos;s folder, a bundle, or the address of its server.</source>
        <translation>Indica la carpeta del equipo, un paquete o la dirección de su servidor.</translation>
    </message>
    <message>
        <source>%1 is a project. Copies sync through a folder, a bundle or a server: sync each with the same one.</source>
        <translation>%1 es un proyecto. Las copias se sincronizan mediante una carpeta, un paquete o un servidor: sincroniza cada una con el mismo.</translation>
    </message>
    <message>
        <source>Only a server has a certificate, and %1 is not one.</source>
        <translation>Solo un servidor tiene certificado, y %1 no lo es.</translation>
    </message>
    <message>
        <source>Could not read the certificate %1. Check the path.</source>
        <translation>No se pudo leer el certificado %1. Comprueba la ruta.</translation>
    </message>
    <message>
        <source>%1 is damaged: it does not say which project it is.</source>
        <translation>%1 está dañado: no indica de qué proyecto es.</translation>
    </message>
    <message>
        <source>Give the address of a server, as postgresql://admin@host/database. A folder needs no preparing.</source>
        <translation>Indica la dirección de un servidor, como postgresql://admin@host/database. Una carpeta no necesita preparación.</translation>
    </message>
    <message>
        <source>%1, line %2: write role:password, for a role that is being admitted.</source>
        <translation>%1, línea %2: escribe rol:contraseña, para un rol que se esté admitiendo.</translation>
    </message>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>No se pudo leer %1: %2.</translation>
    </message>
    <message>
        <source>There is no study called “%1”.</source>
        <translation>No hay ningún estudio llamado «%1».</translation>
    </message>
    <message>
        <source>It belongs to another project.</source>
        <translation>Pertenece a otro proyecto.</translation>
    </message>
    <message>
        <source>Could not set the team&apos;s changes aside in %1: %2. Free some space there.</source>
        <translation>No se pudieron apartar los cambios del equipo en %1: %2. Libera espacio allí.</translation>
    </message>
    <message>
        <source>Change %1 of the device %2 is not valid, so it and that device&apos;s later ones were left out.</source>
        <translation>El cambio %1 del dispositivo %2 no es válido, así que se excluyó junto con los posteriores de ese dispositivo.</translation>
    </message>
    <message>
        <source>Some changes were made by a newer Crivo. Update Crivo to receive them.</source>
        <translation>Algunos cambios se hicieron con un Crivo más reciente. Actualiza Crivo para recibirlos.</translation>
    </message>
    <message>
        <source>Some answers to “%1” do not fit a change to the scheme. They are kept, and show again after a lead has synced.</source>
        <translation>Algunas respuestas a «%1» no encajan con un cambio del esquema. Se conservan y reaparecen cuando un responsable sincronice.</translation>
    </message>
    <message>
        <source>Two leads revised the scheme at the same time, and only the later revision stands. %1</source>
        <translation>Dos responsables modificaron el esquema a la vez, y solo vale la modificación posterior. %1</translation>
    </message>
    <message>
        <source>Two leads changed the same lines of the codebook. Choose between them in its editor.</source>
        <translation>Dos responsables cambiaron las mismas líneas del manual. Elige entre las versiones en su editor.</translation>
    </message>
    <message>
        <source>A change to “%1” would have hidden answers that were given meanwhile, so it was partly taken back. Check the scheme.</source>
        <translation>Un cambio en «%1» habría ocultado respuestas dadas entretanto, así que se revirtió en parte. Revisa el esquema.</translation>
    </message>
    <message>
        <source>The server&apos;s tables are damaged. Prepare a new database with “crivo host”.</source>
        <translation>Las tablas del servidor están dañadas. Prepara una base de datos nueva con «crivo host».</translation>
    </message>
    <message>
        <source>The server takes only your own work, and refused changes in other people&apos;s names (%L1). They stay in this copy. The database&apos;s owner can add them by running “crivo host” on it.</source>
        <translation>El servidor solo acepta tu propio trabajo y rechazó cambios a nombre de otras personas (%L1). Se quedan en esta copia. El propietario de la base de datos puede añadirlos ejecutando «crivo host» sobre ella.</translation>
    </message>
    <message>
        <source>The server refused changes that only a lead may make (%L1). They stay in this copy, and are sent once you are made a lead. Your own labels are still sent.</source>
        <translation>El servidor rechazó cambios que solo puede hacer un responsable (%L1). Se quedan en esta copia y se enviarán cuando te hagan responsable. Tus etiquetas se siguen enviando.</translation>
    </message>
    <message>
        <source>Keep your copy outside the shared folder %1. A project file that is shared while in use gets damaged.</source>
        <translation>Guarda tu copia fuera de la carpeta compartida %1. Un archivo de proyecto que se comparte mientras está en uso se daña.</translation>
    </message>
    <message>
        <source>%1 does not have this project. Check the path, and that its drive is connected.</source>
        <translation>%1 no tiene este proyecto. Comprueba la ruta y que su unidad esté conectada.</translation>
    </message>
    <message>
        <source>%1 holds another project. Choose an empty folder for this one, or join that one.</source>
        <translation>%1 contiene otro proyecto. Elige una carpeta vacía para este o únete a aquel.</translation>
    </message>
    <message>
        <source>%1 holds no project. Check the path, and that a lead has synced with it.</source>
        <translation>%1 no contiene ningún proyecto. Comprueba la ruta y que un responsable haya sincronizado allí.</translation>
    </message>
    <message>
        <source>%1 holds several projects. Choose the folder of one of them, inside it.</source>
        <translation>%1 contiene varios proyectos. Elige, dentro, la carpeta de uno de ellos.</translation>
    </message>
    <message>
        <source>Give your name, as the team knows it.</source>
        <translation>Indica tu nombre, tal como lo conoce el equipo.</translation>
    </message>
    <message>
        <source>The project&apos;s files have not all arrived in %1. Try again when they have.</source>
        <translation>Aún no han llegado a %1 todos los archivos del proyecto. Vuelve a intentarlo cuando lleguen.</translation>
    </message>
    <message>
        <source>Made a new bundle, %1.</source>
        <translation>Se creó un paquete nuevo, %1.</translation>
    </message>
    <message>
        <source>%1 does not have this project. This copy syncs with %2. Check the path.</source>
        <translation>%1 no tiene este proyecto. Esta copia se sincroniza con %2. Comprueba la ruta.</translation>
    </message>
    <message>
        <source>Started sharing in %1. Others join by naming that folder.</source>
        <translation>Se empezó a compartir en %1. Los demás se unen indicando esa carpeta.</translation>
    </message>
    <message>
        <source>This copy now syncs with %1, and no longer with %2.</source>
        <translation>Esta copia se sincroniza ahora con %1, y ya no con %2.</translation>
    </message>
    <message>
        <source>The server knows this account as “%1”. Leave the name out, or use your own account.</source>
        <translation>El servidor conoce esta cuenta como «%1». No indiques el nombre, o usa tu propia cuenta.</translation>
    </message>
    <message>
        <source>Two copies joined as “%1”, each unaware of the other. If they are two people, one must claim their copy under another name, or they will replace each other&apos;s labels.</source>
        <translation>Dos copias se unieron como «%1», sin saber una de la otra. Si son dos personas, una debe reclamar su copia con otro nombre, o se reemplazarán las etiquetas entre sí.</translation>
    </message>
    <message>
        <source>“%1” and “%2” were imported in different copies, and give the same ids to different texts (%3, such as “%4”). The texts of “%2” and their labels are set aside. Undo one of the imports, and import it again with a prefix for its ids.</source>
        <translation>«%1» y «%2» se importaron en copias distintas y dan los mismos id a textos distintos (%3, como «%4»). Los textos de «%2» y sus etiquetas quedan apartados. Deshaz una de las importaciones y repítela con un prefijo para sus id.</translation>
    </message>
    <message>
        <source>Nothing was new.</source>
        <translation>No había nada nuevo.</translation>
    </message>
    <message>
        <source>Changes received: %L1. Changes sent: %L2.</source>
        <translation>Cambios recibidos: %L1. Cambios enviados: %L2.</translation>
    </message>
    <message>
        <source>More are still on their way.</source>
        <translation>Hay más en camino.</translation>
    </message>
    <message>
        <source>Your copy is ready. The others will see that you have joined when they next sync.</source>
        <translation>Tu copia está lista. Los demás verán que te has unido la próxima vez que sincronicen.</translation>
    </message>
    <message>
        <source>Your copy is ready, but its first sync failed. %1</source>
        <translation>Tu copia está lista, pero su primera sincronización falló. %1</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>Responsable</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>Anotador</translation>
    </message>
    <message>
        <source>%1, not in gold or training</source>
        <translation>%1, fuera de la referencia y del entrenamiento</translation>
    </message>
    <message>
        <source>%1, not in training</source>
        <translation>%1, fuera del entrenamiento</translation>
    </message>
    <message>
        <source>%1, not in gold</source>
        <translation>%1, fuera de la referencia</translation>
    </message>
    <message>
        <source>Something that a lead stored in this project is damaged. Restore a backup.</source>
        <translation>Algo que un responsable guardó en este proyecto está dañado. Restaura un respaldo.</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>El nombre no puede estar vacío.</translation>
    </message>
    <message>
        <source>There is already a “%1”. If they are the same person, merge them.</source>
        <translation>Ya existe «%1». Si son la misma persona, fusiona los nombres.</translation>
    </message>
    <message>
        <source>Those names are already the same person.</source>
        <translation>Esos nombres ya son la misma persona.</translation>
    </message>
    <message>
        <source>“%1” has not been merged into anyone.</source>
        <translation>«%1» no se ha fusionado con nadie.</translation>
    </message>
    <message>
        <source>The audit share must lie between 0 and 1, and the overlap must be at least 1.</source>
        <translation>La proporción de auditoría debe estar entre 0 y 1, y el solapamiento debe ser al menos 1.</translation>
    </message>
    <message>
        <source>A project&apos;s name can have at most %1 characters.</source>
        <translation>El nombre de un proyecto puede tener como máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguna</translation>
    </message>
    <message>
        <source>Learn fastest</source>
        <translation>Aprender más rápido</translation>
    </message>
    <message>
        <source>Varied posts that the model is least sure of.</source>
        <translation>Mensajes variados de los que el modelo está menos seguro.</translation>
    </message>
    <message>
        <source>Find rare labels</source>
        <translation>Hallar etiquetas raras</translation>
    </message>
    <message>
        <source>The posts most likely to have a label that the scheme asks to find.</source>
        <translation>Los mensajes con más probabilidad de tener una etiqueta que el esquema pide buscar.</translation>
    </message>
    <message>
        <source>Random posts with no suggestions. They give figures that hold for the whole corpus.</source>
        <translation>Mensajes aleatorios, sin sugerencias. Dan cifras que valen para todo el corpus.</translation>
    </message>
    <message>
        <source>Audit at random</source>
        <translation>Auditar al azar</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aleatoria</translation>
    </message>
    <message>
        <source>Every post has the same chance. It needs no model.</source>
        <translation>Todos los mensajes tienen la misma probabilidad. No necesita modelo.</translation>
    </message>
    <message>
        <source>Proportional to the score</source>
        <translation>Proporcional a la puntuación</translation>
    </message>
    <message>
        <source>The higher the model scores a post, the more likely it is to be drawn.</source>
        <translation>Cuanto más alto puntúa el modelo un mensaje, más probable es que salga.</translation>
    </message>
    <message>
        <source>Half from above a score threshold, and half from below it.</source>
        <translation>La mitad por encima de un umbral de puntuación, y la mitad por debajo.</translation>
    </message>
    <message>
        <source>More posts from the authors and threads where the label to find has come up.</source>
        <translation>Más mensajes de los autores e hilos donde ha aparecido la etiqueta buscada.</translation>
    </message>
    <message>
        <source>Even across bands</source>
        <translation>Uniforme por franjas</translation>
    </message>
    <message>
        <source>As many posts from each tenth of the range of probabilities.</source>
        <translation>La misma cantidad de mensajes de cada décima parte del rango de probabilidades.</translation>
    </message>
    <message>
        <source>High and low</source>
        <translation>Altas y bajas</translation>
    </message>
    <message>
        <source>Top scores</source>
        <translation>Puntuaciones más altas</translation>
    </message>
    <message>
        <source>Uncertain and varied</source>
        <translation>Inciertos y variados</translation>
    </message>
    <message>
        <source>Ensemble disagreement</source>
        <translation>Desacuerdo del ensamble</translation>
    </message>
    <message>
        <source>The posts on which the members of the ensemble differ most.</source>
        <translation>Los mensajes en los que más difieren los miembros del ensamble.</translation>
    </message>
    <message>
        <source>Same authors and threads</source>
        <translation>Mismos autores e hilos</translation>
    </message>
    <message>
        <source>There is no strategy “%1”. Choose from: %2.</source>
        <translation>No existe la estrategia «%1». Elige entre: %2.</translation>
    </message>
    <message>
        <source>“%1” takes free text, so it cannot have labels.</source>
        <translation>«%1» admite texto libre, así que no puede tener etiquetas.</translation>
    </message>
    <message>
        <source>“%1” needs more labels to choose from.</source>
        <translation>«%1» necesita más etiquetas entre las que elegir.</translation>
    </message>
    <message>
        <source>A label of “%1” has no name.</source>
        <translation>Una etiqueta de «%1» no tiene nombre.</translation>
    </message>
    <message>
        <source>“%1” has two labels named “%2”. Rename or merge them.</source>
        <translation>«%1» tiene dos etiquetas llamadas «%2». Renómbralas o fusiónalas.</translation>
    </message>
    <message>
        <source>“%1” is an interval scale, so its labels must be rising numbers. “%2” is not.</source>
        <translation>«%1» es una escala de intervalo, así que sus etiquetas deben ser números crecientes. «%2» no lo cumple.</translation>
    </message>
    <message>
        <source>“%1” can depend only on labels of a dimension that comes before it.</source>
        <translation>«%1» solo puede depender de etiquetas de una dimensión anterior.</translation>
    </message>
    <message>
        <source>“%1” depends on “%2”, which is retired, so it would never be asked.</source>
        <translation>«%1» depende de «%2», que está retirada, así que nunca se preguntaría.</translation>
    </message>
    <message>
        <source>“%1” cannot explain that dimension. Only marked words can explain an answer, and only a choice of labels can be explained.</source>
        <translation>«%1» no puede explicar esa dimensión. Solo las palabras marcadas pueden explicar una respuesta, y solo se puede explicar una elección de etiquetas.</translation>
    </message>
    <message>
        <source>A scheme needs at least one dimension to ask about.</source>
        <translation>Un esquema necesita al menos una dimensión por la que preguntar.</translation>
    </message>
    <message>
        <source>A dimension cannot be named “%1”. Each needs a name of its own, other than “id” and “text”, and without “:” or “=”.</source>
        <translation>Una dimensión no puede llamarse «%1». Cada una necesita un nombre propio, distinto de «id» y «text», y sin «:» ni «=».</translation>
    </message>
    <message>
        <source>“%1” cannot have the key “%2”. Each label needs a digit or a letter of its own, and S and U are kept for skip and unclear.</source>
        <translation>«%1» no puede tener la tecla «%2». Cada etiqueta necesita un dígito o una letra propios, y S y U se reservan para Omitir y Dudoso.</translation>
    </message>
    <message>
        <source>A label cannot be merged into itself.</source>
        <translation>Una etiqueta no se puede fusionar consigo misma.</translation>
    </message>
    <message>
        <source>“%1” is the only label to find. Mark another label to find in its place, and then merge.</source>
        <translation>«%1» es la única etiqueta buscada. Marca otra como buscada en su lugar, y luego fusiona.</translation>
    </message>
    <message>
        <source>“%1” is not a label of “%2”, which has: %3.</source>
        <translation>«%1» no es una etiqueta de «%2», que tiene: %3.</translation>
    </message>
    <message>
        <source>The scheme has no dimension “%1”. It has: %2.</source>
        <translation>El esquema no tiene la dimensión «%1». Tiene: %2.</translation>
    </message>
    <message>
        <source>Expected an object with a “name”, but found %1.</source>
        <translation>Se esperaba un objeto con «name», pero se encontró %1.</translation>
    </message>
    <message>
        <source>“%1” is not a field of a scheme. The fields here are: %2.</source>
        <translation>«%1» no es un campo de un esquema. Aquí los campos son: %2.</translation>
    </message>
    <message>
        <source>“%1” is not a kind of dimension. Use one of: %2.</source>
        <translation>«%1» no es un tipo de dimensión. Usa uno de estos: %2.</translation>
    </message>
    <message>
        <source>This is not a valid scheme: %1.</source>
        <translation>Este esquema no es válido: %1.</translation>
    </message>
    <message>
        <source>“%1” is neither a scheme file that can be read nor a built-in scheme. Those are: %2.</source>
        <translation>«%1» no es un archivo de esquema legible ni un esquema incorporado. Los incorporados son: %2.</translation>
    </message>
    <message>
        <source>Its encoding is not UTF-8. Save it as UTF-8.</source>
        <translation>Su codificación no es UTF-8. Guárdalo en UTF-8.</translation>
    </message>
    <message>
        <source> Ask for it to be sent again.</source>
        <translation> Pide que te lo envíen de nuevo.</translation>
    </message>
    <message>
        <source>Could not read the bundle %1. %2%3</source>
        <translation>No se pudo leer el paquete %1. %2%3</translation>
    </message>
    <message>
        <source>%1 was set up by a newer Crivo. Update Crivo to use it.</source>
        <translation>%1 se configuró con un Crivo más reciente. Actualiza Crivo para usarlo.</translation>
    </message>
    <message>
        <source>Could not write to %1. Check that its drive is connected, and that you may write there.</source>
        <translation>No se pudo escribir en %1. Comprueba que su unidad esté conectada y que tengas permiso de escritura.</translation>
    </message>
    <message>
        <source>Could not read %1. Ask its owner to let you in.</source>
        <translation>No se pudo leer %1. Pide acceso a su propietario.</translation>
    </message>
    <message>
        <source>Could not read %1. %2</source>
        <translation>No se pudo leer %1. %2</translation>
    </message>
    <message>
        <source>It will be replaced when anyone who has its changes syncs.</source>
        <translation>Se reemplazará cuando sincronice alguien que tenga sus cambios.</translation>
    </message>
    <message>
        <source>%1 holds erased text, and could not be removed. Ask its owner to sync, or to delete it.</source>
        <translation>%1 contiene texto suprimido y no se pudo eliminar. Pide a su propietario que sincronice o que lo elimine.</translation>
    </message>
    <message>
        <source>A single change is larger than 512 MB, and cannot be sent.</source>
        <translation>Hay un cambio que ocupa más de 512 MB y no se puede enviar.</translation>
    </message>
    <message>
        <source>It was written by a newer Crivo. Update Crivo to read it.</source>
        <translation>Lo escribió un Crivo más reciente. Actualiza Crivo para leerlo.</translation>
    </message>
    <message>
        <source>It is cut short.</source>
        <translation>Está incompleto.</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>Está dañado.</translation>
    </message>
    <message>
        <source>Could not write to %1: %2. Check that it has room, and that you may write there.</source>
        <translation>No se pudo escribir en %1: %2. Comprueba que haya espacio y que tengas permiso de escritura.</translation>
    </message>
    <message>
        <source>The Unicode tables could not be used (%1). Install Crivo again.</source>
        <translation>No se pudieron usar las tablas de Unicode (%1). Vuelve a instalar Crivo.</translation>
    </message>
    <message>
        <source>Save the chart</source>
        <translation>Guardar el gráfico</translation>
    </message>
    <message>
        <source>Save the chart as PNG or SVG</source>
        <translation>Guardar el gráfico como PNG o SVG</translation>
    </message>
    <message>
        <source>“%1” is not a day. Write it as in 2026-01-31.</source>
        <translation>«%1» no es un día. Escríbelo como en 2026-01-31.</translation>
    </message>
    <message>
        <source>Use %1.</source>
        <translation>Usa %1.</translation>
    </message>
    <message>
        <source>Use %1 COL, or “%1 -” for none.</source>
        <translation>Usa %1 COL, o «%1 -» para ninguna.</translation>
    </message>
    <message>
        <source>For a column of labels, use --label instead of --flag.</source>
        <translation>Para una columna de etiquetas, usa --label en vez de --flag.</translation>
    </message>
    <message>
        <source>Use --text COL, or --no-header, or --id COL with --label DIM=COL.</source>
        <translation>Usa --text COL, o --no-header, o --id COL con --label DIM=COL.</translation>
    </message>
    <message>
        <source>To ignore the ids, use “--id -”.</source>
        <translation>Para ignorar los id, usa «--id -».</translation>
    </message>
    <message>
        <source>Use --html, or --text COL.</source>
        <translation>Usa --html o --text COL.</translation>
    </message>
    <message>
        <source>Use --labels-file PATH. If these are posts after all, use --text COL: in a text file, COL is “text”.</source>
        <translation>Usa --labels-file PATH. Si en realidad son mensajes, usa --text COL: en un archivo de texto, COL es «text».</translation>
    </message>
    <message>
        <source>Use --annotator-column COL, or --numbered-votes.</source>
        <translation>Usa --annotator-column COL o --numbered-votes.</translation>
    </message>
    <message>
        <source>Use --label DIM=COL for a file, or --map THEIRS=OURS for a project.</source>
        <translation>Usa --label DIM=COL para un archivo, o --map THEIRS=OURS para un proyecto.</translation>
    </message>
    <message>
        <source>To make a copy of your own, use “crivo join”.</source>
        <translation>Para crear tu propia copia, usa «crivo join».</translation>
    </message>
    <message>
        <source>If you are that person, add --same-person.</source>
        <translation>Si eres esa persona, añade --same-person.</translation>
    </message>
    <message>
        <source>To move the team there, add --new-place.</source>
        <translation>Para trasladar allí al equipo, añade --new-place.</translation>
    </message>
    <message>
        <source>Give the file with --trust.</source>
        <translation>Indica el archivo con --trust.</translation>
    </message>
    <message>
        <source>%1 To replace it all the same, add --replace.</source>
        <translation>%1 Para reemplazarlo de todos modos, añade --replace.</translation>
    </message>
    <message>
        <source>Crivo ran out of memory. No label was lost. Close other programs and try again.</source>
        <translation>Crivo se quedó sin memoria. No se perdió ninguna etiqueta. Cierra otros programas e inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>Perceptron on the embeddings of a post and its parent</source>
        <translation>Perceptrón sobre embeddings del mensaje y del respondido</translation>
    </message>
    <message>
        <source>Perceptron on embeddings</source>
        <translation>Perceptrón sobre embeddings</translation>
    </message>
    <message>
        <source>Crivo cannot use the proxy in the environment variable %1. Write it as http://host:port or socks5://host:port.</source>
        <translation>Crivo no puede usar el proxy de la variable de entorno %1. Escríbelo como http://host:port o socks5://host:port.</translation>
    </message>
    <message>
        <source>“%1” rests on too few authors or threads to allow for clusters. Leave it out, or do not cluster.</source>
        <translation>«%1» se basa en muy pocos autores o hilos para tener en cuenta los conglomerados. Exclúyelo o no uses conglomerados.</translation>
    </message>
    <message>
        <source>“%1” is the same for every post, so it explains nothing. Leave it out.</source>
        <translation>«%1» es igual en todos los mensajes, así que no explica nada. Exclúyelo.</translation>
    </message>
    <message>
        <source>With “%1” the regression has more than %2 terms. Use fewer columns or groups.</source>
        <translation>Con «%1», la regresión tiene más de %2 términos. Usa menos columnas o grupos.</translation>
    </message>
    <message>
        <source>No labelled post was drawn at random, so nothing can be said of the rest. Draw a random audit, and label it.</source>
        <translation>Ningún mensaje etiquetado se eligió al azar, así que nada puede decirse del resto. Sortea una auditoría aleatoria y etiquétala.</translation>
    </message>
    <message>
        <source>The random audit says nothing about %L1 posts, which were imported after it or lie outside its pool. Draw an audit from all the posts, or analyse only the pool.</source>
        <translation>La auditoría aleatoria no dice nada de %L1 mensajes, que se importaron después o quedan fuera de su reserva. Sortea una auditoría de todos los mensajes o analiza solo la reserva.</translation>
    </message>
    <message>
        <source>No audit post is in the group “%1” of “%2”. Draw a larger audit, or leave the column out.</source>
        <translation>Ningún mensaje de auditoría está en el grupo «%1» de «%2». Sortea una auditoría mayor o excluye la columna.</translation>
    </message>
    <message>
        <source>No labelled post in the group “%1” of “%2” has the label, so its odds are zero (separation). Draw a larger audit, or use a linear regression.</source>
        <translation>Ningún mensaje etiquetado del grupo «%1» de «%2» tiene la etiqueta, así que sus odds son cero (separación). Sortea una auditoría mayor o usa una regresión lineal.</translation>
    </message>
    <message>
        <source>Every labelled post in the group “%1” of “%2” has the label, so its odds are infinite (separation). Draw a larger audit, or use a linear regression.</source>
        <translation>Todos los mensajes etiquetados del grupo «%1» de «%2» tienen la etiqueta, así que sus odds son infinitas (separación). Sortea una auditoría mayor o usa una regresión lineal.</translation>
    </message>
    <message>
        <source>“%1” is the same for every labelled post. Draw a larger audit, or leave it out.</source>
        <translation>«%1» es igual en todos los mensajes etiquetados. Sortea una auditoría mayor o exclúyelo.</translation>
    </message>
    <message>
        <source>“%1” separates the posts with the label from those without it, so its coefficient is infinite (separation). Draw a larger audit, leave it out, or use a linear regression.</source>
        <translation>«%1» separa los mensajes con la etiqueta de los que no la tienen, así que su coeficiente es infinito (separación). Sortea una auditoría mayor, exclúyelo o usa una regresión lineal.</translation>
    </message>
    <message>
        <source>Every labelled post has the label, so there is nothing to explain.</source>
        <translation>Todos los mensajes etiquetados tienen la etiqueta, así que no hay nada que explicar.</translation>
    </message>
    <message>
        <source>No labelled post has the label, so there is nothing to explain.</source>
        <translation>Ningún mensaje etiquetado tiene la etiqueta, así que no hay nada que explicar.</translation>
    </message>
    <message>
        <source>“%1” follows from the columns before it, so its effect cannot be told apart from theirs. Leave one of them out.</source>
        <translation>«%1» se deduce de las columnas anteriores, así que su efecto no puede distinguirse del de ellas. Excluye una.</translation>
    </message>
    <message>
        <source>The coefficient of “%1” grows without limit: the labelled posts are too few, or the columns separate them (separation). Draw a larger audit, use fewer columns, or use a linear regression.</source>
        <translation>El coeficiente de «%1» crece sin límite: hay muy pocos mensajes etiquetados, o las columnas los separan (separación). Sortea una auditoría mayor, usa menos columnas o usa una regresión lineal.</translation>
    </message>
    <message>
        <source>The column “%1” has too many different values to be groups, but “%2” is not a number. Correct that value, or choose another column.</source>
        <translation>La columna «%1» tiene demasiados valores distintos para formar grupos, pero «%2» no es un número. Corrige ese valor o elige otra columna.</translation>
    </message>
    <message>
        <source>The column “%1” has too many different values to be groups.</source>
        <translation>La columna «%1» tiene demasiados valores distintos para formar grupos.</translation>
    </message>
    <message>
        <source>The posts have no dates. Import them with their dates.</source>
        <translation>Los mensajes no tienen fecha. Impórtalos con sus fechas.</translation>
    </message>
    <message>
        <source>The posts are from %1 to %2, so they are all on one side of %3. Choose a day between.</source>
        <translation>Los mensajes van del %1 al %2, así que todos quedan al mismo lado del %3. Elige un día intermedio.</translation>
    </message>
    <message>
        <source>The column “%1” is chosen twice.</source>
        <translation>La columna «%1» se ha elegido dos veces.</translation>
    </message>
    <message>
        <source>No post is in the group “%1” of “%2”.</source>
        <translation>Ningún mensaje está en el grupo «%1» de «%2».</translation>
    </message>
    <message>
        <source>“%1” has no value for any of the posts that are left. Leave it out.</source>
        <translation>«%1» no tiene valor en ninguno de los mensajes que quedan. Exclúyelo.</translation>
    </message>
    <message>
        <source>The posts have no authors to cluster by. Import them with their authors.</source>
        <translation>Los mensajes no tienen autores con los que formar conglomerados. Impórtalos con sus autores.</translation>
    </message>
    <message>
        <source>The posts have no threads to cluster by. Import them with their threads.</source>
        <translation>Los mensajes no tienen hilos con los que formar conglomerados. Impórtalos con sus hilos.</translation>
    </message>
    <message>
        <source>“%1” is not one of the regression&apos;s columns of groups.</source>
        <translation>«%1» no es una de las columnas de grupos de la regresión.</translation>
    </message>
    <message>
        <source>%1 has no labels. Say which column has them.</source>
        <translation>%1 no tiene etiquetas. Indica en qué columna están.</translation>
    </message>
    <message>
        <source>%1 has too few labelled posts to both learn from and test on. If its labels were not found, say which column has them.</source>
        <translation>%1 tiene muy pocos mensajes etiquetados para entrenar y probar. Si no se encontraron sus etiquetas, indica en qué columna están.</translation>
    </message>
    <message>
        <source>The machine labels were given by a newer Crivo. Update Crivo to use them.</source>
        <translation>Las etiquetas automáticas las puso un Crivo más reciente. Actualiza Crivo para usarlas.</translation>
    </message>
    <message>
        <source>There are too few random posts with a rarer label to tell whether the learning curve has flattened. It takes %L1. Draw a random audit.</source>
        <translation>Hay muy pocos mensajes aleatorios con una etiqueta menos frecuente para saber si la curva de aprendizaje se ha aplanado. Hacen falta %L1. Sortea una auditoría aleatoria.</translation>
    </message>
    <message>
        <source>The learning curve has flattened.</source>
        <translation>La curva de aprendizaje se ha aplanado.</translation>
    </message>
    <message>
        <source>The last %L1 labels changed macro-F1 by %2 (95% interval: %3 to %4), on %L5 random test posts.</source>
        <translation>Las últimas %L1 etiquetas cambiaron el macro-F1 en %2 (intervalo del 95%: %3 a %4), en %L5 mensajes de prueba aleatorios.</translation>
    </message>
    <message>
        <source>The learning curve is still rising.</source>
        <translation>La curva de aprendizaje sigue subiendo.</translation>
    </message>
    <message>
        <source>It is too early to tell whether the curve has flattened.</source>
        <translation>Es pronto para saber si la curva se ha aplanado.</translation>
    </message>
    <message>
        <source>No row has a label, so there is no random sample. Choose the column of labels, or import the posts without calling them a random sample.</source>
        <translation>Ninguna fila tiene etiqueta, así que no hay muestra aleatoria. Elige la columna de etiquetas o importa los mensajes sin declararlos muestra aleatoria.</translation>
    </message>
    <message>
        <source>Could not delete %1.</source>
        <translation>No se pudo eliminar %1.</translation>
    </message>
    <message>
        <source>Another program is reading %1.</source>
        <translation>Otro programa está leyendo %1.</translation>
    </message>
    <message>
        <source>Copies of these bundles that were moved or sent, or that cannot be written. Ask for them to be deleted.</source>
        <translation>Copias de estos paquetes que se movieron o enviaron, o en las que no se puede escribir. Pide que se eliminen.</translation>
    </message>
    <message>
        <source>The team&apos;s folder or server and each member&apos;s copy, until they sync. Sync now. The folder or server may also keep backups or a version history.</source>
        <translation>La carpeta o el servidor del equipo y la copia de cada miembro, hasta que se sincronicen. Sincroniza ahora. La carpeta o el servidor también pueden guardar respaldos o un historial de versiones.</translation>
    </message>
    <message>
        <source>Other copies of the project. Sync them, erase there too, or delete them.</source>
        <translation>Otras copias del proyecto. Sincronízalas, suprime también allí o elimínalas.</translation>
    </message>
    <message>
        <source>Projects that borrowed from this one, and have moved or are not yours to change. Erase there too.</source>
        <translation>Proyectos que tomaron prestado de este y que se han movido o no puedes modificar. Suprime también allí.</translation>
    </message>
    <message>
        <source>The files that were imported or borrowed. Edit or delete them.</source>
        <translation>Los archivos importados o prestados. Edítalos o elimínalos.</translation>
    </message>
    <message>
        <source>The files that were exported. Export them again, or delete them.</source>
        <translation>Los archivos exportados. Expórtalos de nuevo o elimínalos.</translation>
    </message>
    <message>
        <source>drawn at random</source>
        <translation>por sorteo</translation>
    </message>
    <message>
        <source>drawn at random from a narrowed pool (%1)</source>
        <translation>por sorteo en una reserva restringida (%1)</translation>
    </message>
    <message>
        <source>taken at random while no model could pick posts</source>
        <translation>al azar, mientras ningún modelo podía elegir mensajes</translation>
    </message>
    <message>
        <source>picked by a model or a phase&apos;s strategy</source>
        <translation>por elección de un modelo o de la estrategia de una fase</translation>
    </message>
    <message>
        <source>picked by an annotator</source>
        <translation>por elección de un anotador</translation>
    </message>
    <message>
        <source>imported, and chosen in an unknown way</source>
        <translation>por importación, con criterio desconocido</translation>
    </message>
    <message>
        <source>The project is labelled in full, so these posts are not a selection from it.</source>
        <translation>El proyecto está etiquetado por completo, así que estos mensajes no son una selección.</translation>
    </message>
    <message>
        <source>%L1 %2</source>
        <translation>%L1 %2</translation>
    </message>
    <message>
        <source>How these posts were chosen: %1.</source>
        <translation>Cómo se eligieron estos mensajes: %1.</translation>
    </message>
    <message>
        <source>They represent the posts that had no label when they were drawn.</source>
        <translation>Representan los mensajes que no tenían etiqueta cuando se extrajeron.</translation>
    </message>
    <message>
        <source>As a model finds the posts with a rare label, that label becomes rarer among the rest than in the whole corpus.</source>
        <translation>A medida que un modelo encuentra los mensajes con una etiqueta rara, esa etiqueta se vuelve más rara en el resto que en todo el corpus.</translation>
    </message>
    <message>
        <source>“%1” is already a lead of this project. If you are someone else, choose another name.</source>
        <translation>«%1» ya es responsable de este proyecto. Si eres otra persona, elige otro nombre.</translation>
    </message>
    <message>
        <source>“%1” already has a copy of this project. If you are someone else, choose another name, or you would replace each other&apos;s labels.</source>
        <translation>«%1» ya tiene una copia de este proyecto. Si eres otra persona, elige otro nombre, o las etiquetas de una reemplazarían las de la otra.</translation>
    </message>
    <message>
        <source>The project was moved to %1. All labels are saved there.</source>
        <translation>El proyecto se movió a %1. Todas las etiquetas están guardadas allí.</translation>
    </message>
    <message>
        <source>%1 recovered</source>
        <translation>%1 recuperado</translation>
    </message>
    <message>
        <source>What it held is saved as %1.</source>
        <translation>Lo que contenía está guardado como %1.</translation>
    </message>
    <message>
        <source>Another file was copied over %1, and is now open. The earlier work is kept only if it was backed up or synced.</source>
        <translation>Se copió otro archivo sobre %1, y ahora está abierto. El trabajo anterior solo se conserva si se respaldó o sincronizó.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 está dañado.</translation>
    </message>
    <message>
        <source>Could not create %1. Choose a name that no file has.</source>
        <translation>No se pudo crear %1. Elige un nombre que no tenga ningún archivo.</translation>
    </message>
    <message>
        <source>The project holds a change made by a newer Crivo. Update Crivo to open it.</source>
        <translation>El proyecto contiene un cambio hecho con un Crivo más reciente. Actualiza Crivo para abrirlo.</translation>
    </message>
    <message>
        <source>The project&apos;s change log is damaged.</source>
        <translation>El registro de cambios del proyecto está dañado.</translation>
    </message>
    <message>
        <source>Another file was copied over %1 while it was open. Open it again.</source>
        <translation>Se copió otro archivo sobre %1 mientras estaba abierto. Ábrelo de nuevo.</translation>
    </message>
    <message>
        <source>%1 was moved to %2 while it was open. Open it there.</source>
        <translation>%1 se movió a %2 mientras estaba abierto. Ábrelo allí.</translation>
    </message>
    <message>
        <source>%1 was deleted or replaced while it was open.</source>
        <translation>%1 se eliminó o reemplazó mientras estaba abierto.</translation>
    </message>
    <message>
        <source>Could not mark %1 as in use. Check that you may write to its folder.</source>
        <translation>No se pudo marcar %1 como en uso. Comprueba que tengas permiso de escritura en su carpeta.</translation>
    </message>
    <message>
        <source>%1 is on a network drive and is open on the computer “%2”. Using it from two at once would damage it: give each person a copy of their own, and sync the copies. If that computer has crashed, delete the folder %3.</source>
        <translation>%1 está en una unidad de red y abierto en la máquina «%2». Usarlo desde dos a la vez lo dañaría: da a cada persona su propia copia y sincroniza las copias. Si esa máquina se ha bloqueado, elimina la carpeta %3.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a Crivo project.</source>
        <translation>%1 está dañado o no es un proyecto de Crivo.</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Crivo. Update Crivo to open it.</source>
        <translation>%1 se guardó con un Crivo más reciente. Actualiza Crivo para abrirlo.</translation>
    </message>
    <message>
        <source>There is no project at %1. Check the path, or make a new project.</source>
        <translation>No hay ningún proyecto en %1. Comprueba la ruta o crea un proyecto nuevo.</translation>
    </message>
    <message>
        <source>Could not save to %1: it is read-only. Make it and its folder writable, and open it again.</source>
        <translation>No se pudo guardar en %1: es de solo lectura. Permite escribir en él y en su carpeta, y vuelve a abrirlo.</translation>
    </message>
    <message>
        <source>Could not save to %1: its disk had no room when it was opened. Free some space, and open it again.</source>
        <translation>No se pudo guardar en %1: su disco no tenía espacio cuando se abrió. Libera espacio y ábrelo de nuevo.</translation>
    </message>
    <message>
        <source>That is not the address of a server. Write it as postgresql://you@host/database, and keep your password in the file ~/.pgpass.</source>
        <translation>Esa no es la dirección de un servidor. Escríbela como postgresql://usuario@host/database y guarda tu contraseña en el archivo ~/.pgpass.</translation>
    </message>
    <message>
        <source>Could not use the address %1: %2.</source>
        <translation>No se pudo usar la dirección %1: %2.</translation>
    </message>
    <message>
        <source>The server&apos;s connect_timeout must be a whole number of seconds.</source>
        <translation>El connect_timeout del servidor debe ser un número entero de segundos.</translation>
    </message>
    <message>
        <source>“%1” cannot be a name on the server.</source>
        <translation>«%1» no puede ser un nombre en el servidor.</translation>
    </message>
    <message>
        <source>Could not set the password of %1: %2.</source>
        <translation>No se pudo establecer la contraseña de %1: %2.</translation>
    </message>
    <message>
        <source>%1 does not offer TLS, so Crivo sent it nothing. Ask its administrator to turn TLS on.</source>
        <translation>%1 no ofrece TLS, así que Crivo no le envió nada. Pide a su administrador que active TLS.</translation>
    </message>
    <message>
        <source>Could not verify the certificate of %1: %2. If the server has a private certificate, ask its administrator for that file, and tell Crivo to trust it.</source>
        <translation>No se pudo verificar el certificado de %1: %2. Si el servidor tiene un certificado privado, pide ese archivo a su administrador e indica a Crivo que confíe en él.</translation>
    </message>
    <message>
        <source>%1 asks for a password. Put it in the file ~/.pgpass, or type it on the Sharing page.</source>
        <translation>%1 pide una contraseña. Ponla en el archivo ~/.pgpass o escríbela en la página Compartir.</translation>
    </message>
    <message>
        <source>%1 did not let you in: %2. Check the address and your password.</source>
        <translation>%1 no te dejó entrar: %2. Comprueba la dirección y tu contraseña.</translation>
    </message>
    <message>
        <source>%1 does not answer. Your work is safe here. Check the connection, and sync again.</source>
        <translation>%1 no responde. Tu trabajo está a salvo aquí. Comprueba la conexión y vuelve a sincronizar.</translation>
    </message>
    <message>
        <source>%1 refused: %2.</source>
        <translation>%1 lo rechazó: %2.</translation>
    </message>
    <message>
        <source>Could not reach %1: %2. Your work is safe here. Check the address and the connection, and sync again.</source>
        <translation>No se pudo conectar con %1: %2. Tu trabajo está a salvo aquí. Comprueba la dirección y la conexión, y vuelve a sincronizar.</translation>
    </message>
    <message>
        <source>Your account is not a member of the team at %1. Ask a lead to add it with “crivo host”.</source>
        <translation>Tu cuenta no es miembro del equipo de %1. Pide a un responsable que la añada con «crivo host».</translation>
    </message>
    <message>
        <source>%1 holds no project. Check the address, or prepare it with “crivo host”.</source>
        <translation>%1 no contiene ningún proyecto. Comprueba la dirección o prepáralo con «crivo host».</translation>
    </message>
    <message>
        <source>Crivo needs PostgreSQL 14 or later, and a database in UTF-8. Name a new database, and it will make one.</source>
        <translation>Crivo necesita PostgreSQL 14 o posterior y una base de datos en UTF-8. Indica el nombre de una nueva y Crivo la creará.</translation>
    </message>
    <message>
        <source>“%1” cannot be an account. Give a shorter one, as in ana=%1.</source>
        <translation>«%1» no puede ser una cuenta. Indica una más corta, como en ana=%1.</translation>
    </message>
    <message>
        <source>“%1” is not an account of this team. “crivo host” without options lists them.</source>
        <translation>«%1» no es una cuenta de este equipo. «crivo host» sin opciones muestra la lista.</translation>
    </message>
    <message>
        <source>%1 holds another project. Give each project a database of its own.</source>
        <translation>%1 contiene otro proyecto. Da a cada proyecto su propia base de datos.</translation>
    </message>
    <message>
        <source>Another program is writing to %1. Try again when it has finished.</source>
        <translation>Otro programa está escribiendo en %1. Vuelve a intentarlo cuando termine.</translation>
    </message>
    <message>
        <source>Could not save to %1: the disk is full. Free some space and try again.</source>
        <translation>No se pudo guardar en %1: el disco está lleno. Libera espacio y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>Could not read or write %1. Check that its disk is connected and has room.</source>
        <translation>No se pudo leer o escribir %1. Comprueba que su disco esté conectado y tenga espacio.</translation>
    </message>
    <message>
        <source>Could not open %1. Check that its folder exists and that you may write there.</source>
        <translation>No se pudo abrir %1. Comprueba que su carpeta exista y que tengas permiso de escritura.</translation>
    </message>
    <message>
        <source>Could not use %1: %2.</source>
        <translation>No se pudo usar %1: %2.</translation>
    </message>
    <message>
        <source>The change is damaged.</source>
        <translation>El cambio está dañado.</translation>
    </message>
    <message>
        <source>%1 is open in another program under another name. Close it there first.</source>
        <translation>%1 está abierto en otro programa con otro nombre. Ciérralo allí primero.</translation>
    </message>
    <message>
        <source>The file that was at %1 before is still open in another program. Close it there first.</source>
        <translation>El archivo que antes estaba en %1 sigue abierto en otro programa. Ciérralo allí primero.</translation>
    </message>
    <message>
        <source>%1-wal belongs to another file, and would damage this one. Move it out of the folder.</source>
        <translation>%1-wal pertenece a otro archivo y dañaría este. Sácalo de la carpeta.</translation>
    </message>
    <message>
        <source>--seed is for the splits. Add --split, or leave it out.</source>
        <translation>--seed es para las particiones. Añade --split o quítalo.</translation>
    </message>
    <message>
        <source>This was a dry run. Nothing was changed.</source>
        <translation>Esto ha sido una simulación. No se ha cambiado nada.</translation>
    </message>
    <message>
        <source>The link of %1 no longer works.</source>
        <translation>El enlace de %1 ya no funciona.</translation>
    </message>
    <message>
        <source>--json needs standard output for its report. Write the rows to a file, or give --jsonl to have them as JSON Lines.</source>
        <translation>--json necesita la salida estándar para su informe. Escribe las filas en un archivo, o usa --jsonl para obtenerlas como JSON Lines.</translation>
    </message>
    <message>
        <source>--jsonl is for standard output. For a file, end its name with .jsonl.</source>
        <translation>--jsonl es para la salida estándar. Para un archivo, termina su nombre en .jsonl.</translation>
    </message>
    <message>
        <source>Could not read %1: %2</source>
        <translation>No se pudo leer %1: %2</translation>
    </message>
    <message>
        <source>%1 is not plain text in UTF-8. Save it as that.</source>
        <translation>%1 no es texto sin formato en UTF-8. Guárdalo así.</translation>
    </message>
    <message>
        <source>Serving at %1. “crivo invite” makes a link for each person. Ctrl+C stops.</source>
        <translation>Sirviendo en %1. «crivo invite» crea un enlace para cada persona. Ctrl+C lo detiene.</translation>
    </message>
    <message>
        <source>The certificate&apos;s SHA-256 fingerprint: %1</source>
        <translation>Huella SHA-256 del certificado: %1</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %1, trained on %Ln post(s).</source>
        <translation>
            <numerusform>Se ha escrito %1, entrenado con %Ln mensaje.</numerusform>
            <numerusform>Se ha escrito %1, entrenado con %Ln mensajes.</numerusform>
        </translation>
    </message>
    <message>
        <source>A part of it unpacks to more than %1 MB, which is the limit. Save it with smaller row groups, or without its largest column.</source>
        <translation>Una parte ocupa más de %1 MB al descomprimirse, que es el límite. Guárdalo con grupos de filas más pequeños o sin su columna más grande.</translation>
    </message>
    <message>
        <source>It cannot be read as Parquet: it is damaged, cut short or encrypted (%1). Fetch it again, or save it as CSV with another program.</source>
        <translation>No se puede leer como Parquet: está dañado, truncado o cifrado (%1). Vuelve a descargarlo o guárdalo como CSV con otro programa.</translation>
    </message>
    <message>
        <source>A column is nested more than %1 deep, which is the limit. Save the file without it.</source>
        <translation>Una columna tiene más de %1 niveles de anidamiento, que es el límite. Guarda el archivo sin ella.</translation>
    </message>
    <message>
        <source>It unpacks to more than %1 times its size, which is the limit. If you trust it, save it as CSV with another program first.</source>
        <translation>Al descomprimirse ocupa más de %1 veces su tamaño, que es el límite. Si confías en él, guárdalo antes como CSV con otro programa.</translation>
    </message>
    <message>
        <source>A text in this row is not UTF-8, as Parquet requires. Save the file again.</source>
        <translation>Un texto de esta fila no está en UTF-8, como exige Parquet. Vuelve a guardar el archivo.</translation>
    </message>
    <message>
        <source>This row has more than %1 MB or %L2 values, which is the limit. Save the file without its largest column.</source>
        <translation>Esta fila tiene más de %1 MB o %L2 valores, que es el límite. Guarda el archivo sin su columna más grande.</translation>
    </message>
    <message>
        <source>Which part of a vote is its label? Choose one of these: %1.</source>
        <translation>¿Qué parte de un voto es su etiqueta? Elige una de estas: %1.</translation>
    </message>
    <message>
        <source>Several rows have the same text and different annotators, but each has its own id in the column “%1”. If they are votes on one post, ignore that column. If they are different posts, choose it as the column of ids.</source>
        <translation>Varias filas tienen el mismo texto y anotadores distintos, pero cada una tiene su propio id en la columna «%1». Si son votos sobre una misma publicación, ignora esa columna. Si son publicaciones distintas, elígela como columna de ids.</translation>
    </message>
    <message>
        <source>Several rows have the same post, and differ in %1. If each row is one person&apos;s vote, choose the column of annotators. If not, say that there is no such column.</source>
        <translation>Varias filas tienen el mismo mensaje y difieren en %1. Si cada fila es el voto de una persona, elige la columna de anotadores. Si no, indica que no hay tal columna.</translation>
    </message>
    <message>
        <source>More than one column could be the posts&apos; text: %1. Choose one.</source>
        <translation>Más de una columna podría ser el texto de los mensajes: %1. Elige una.</translation>
    </message>
    <message>
        <source>The column “%1” holds JSON, not plain text. Save the posts as valid JSON or as a table. To import the JSON as it is, choose that column.</source>
        <translation>La columna «%1» contiene JSON, no texto sin formato. Guarda los mensajes como JSON válido o como tabla. Para importar el JSON tal cual, elige esa columna.</translation>
    </message>
    <message>
        <source>The column “%1” holds HTML. Have it turned into plain text or, to keep the tags, choose that column.</source>
        <translation>La columna «%1» contiene HTML. Conviértelo en texto sin formato o, para conservar las marcas, elige esa columna.</translation>
    </message>
    <message>
        <source>It seems to hold labels or ids, not posts. If it has a label for each line of another file, import that file, with this one as its labels.</source>
        <translation>Parece contener etiquetas o id, no mensajes. Si tiene una etiqueta por cada línea de otro archivo, importa ese archivo, con este como sus etiquetas.</translation>
    </message>
    <message>
        <source>X API v1.1</source>
        <translation>X API v1.1</translation>
    </message>
    <message>
        <source>Zeeschuimer (X)</source>
        <translation>Zeeschuimer (X)</translation>
    </message>
    <message>
        <source>TikTok Research API</source>
        <translation>TikTok Research API</translation>
    </message>
    <message>
        <source>Zeeschuimer (TikTok)</source>
        <translation>Zeeschuimer (TikTok)</translation>
    </message>
    <message>
        <source>Mastodon</source>
        <translation>Mastodon</translation>
    </message>
    <message>
        <source>Bluesky</source>
        <translation>Bluesky</translation>
    </message>
    <message>
        <source>Bluesky Jetstream</source>
        <translation>Bluesky Jetstream</translation>
    </message>
    <message>
        <source>service messages, such as that someone has joined</source>
        <translation>mensajes de servicio, como que alguien se ha unido</translation>
    </message>
    <message>
        <source>Telegram</source>
        <translation>Telegram</translation>
    </message>
    <message>
        <source>Zeeschuimer</source>
        <translation>Zeeschuimer</translation>
    </message>
    <message>
        <source>It holds several files. Unpack it, and choose one.</source>
        <translation>Contiene varios archivos. Descomprímelo y elige uno.</translation>
    </message>
    <message>
        <source>It has ids or texts of its own, so it need not be paired by line. Import it by itself, after the posts.</source>
        <translation>Tiene sus propios id o textos, así que no hace falta emparejarlo por línea. Impórtalo por separado, después de los mensajes.</translation>
    </message>
    <message>
        <source>Rows of posts: %L1. Rows of labels in %3: %L2. To pair them by line, there must be as many of each. Look for a header, a blank line or a post that takes two lines.</source>
        <translation>Filas de mensajes: %L1. Filas de etiquetas en %3: %L2. Para emparejarlas por línea, tiene que haber tantas de unas como de otras. Busca un encabezado, una línea en blanco o un mensaje que ocupe dos líneas.</translation>
    </message>
    <message>
        <source>The part of Crivo that handles Parquet cannot be loaded. Install Crivo again, or use another format. %1</source>
        <translation>No se puede cargar la parte de Crivo que maneja Parquet. Vuelve a instalar Crivo o usa otro formato. %1</translation>
    </message>
    <message>
        <source>A Parquet file cannot be read inside an archive. Unpack it first.</source>
        <translation>No se puede leer un archivo Parquet dentro de un archivo comprimido. Descomprímelo primero.</translation>
    </message>
    <message>
        <source>It takes more than %1 MB, which is the limit for a list of labels or terms. Split it into several files.</source>
        <translation>Ocupa más de %1 MB, que es el límite para una lista de etiquetas o términos. Divídelo en varios archivos.</translation>
    </message>
    <message>
        <source>Standard input cannot be read: %1.</source>
        <translation>No se puede leer la entrada estándar: %1.</translation>
    </message>
    <message>
        <source>Later rows of standard input are laid out otherwise than the first. Save it as a file, and name that.</source>
        <translation>Las filas posteriores de la entrada estándar tienen otra estructura que las primeras. Guárdala como archivo e indica ese archivo.</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>Entrada estándar</translation>
    </message>
    <message>
        <source>Cannot tell which format to write %1 in. End its name with .csv, .jsonl, .parquet or .xlsx.</source>
        <translation>No se sabe en qué formato escribir %1. Termina su nombre en .csv, .jsonl, .parquet o .xlsx.</translation>
    </message>
    <message>
        <source>Its repeated cells come to more than %1 times its size, which is the limit. If you trust it, save it as CSV.</source>
        <translation>Sus celdas repetidas suman más de %1 veces su tamaño, que es el límite. Si confías en él, guárdalo como CSV.</translation>
    </message>
    <message>
        <source>Copy the posts into a spreadsheet, or into a text file with one post on each line, and import that.</source>
        <translation>Copia los mensajes en una hoja de cálculo, o en un archivo de texto con un mensaje por línea, e impórtalo.</translation>
    </message>
    <message>
        <source>Open it in the program that made it, and save it as xlsx or CSV.</source>
        <translation>Ábrelo con el programa que lo creó y guárdalo como xlsx o CSV.</translation>
    </message>
    <message>
        <source>Open it in the program that made it, and export the table as CSV.</source>
        <translation>Ábrelo con el programa que lo creó y exporta la tabla como CSV.</translation>
    </message>
    <message>
        <source>Load it in Python or R, and write the table as CSV or JSON Lines.</source>
        <translation>Cárgalo en Python o R y escribe la tabla como CSV o JSON Lines.</translation>
    </message>
    <message>
        <source>Unpack it, and import the files in it.</source>
        <translation>Descomprímelo e importa los archivos que contiene.</translation>
    </message>
    <message>
        <source>Export the posts again as JSON or CSV. If it is a table, open it in a spreadsheet program and save it as xlsx. If it is a download, you may have saved the web page instead of the file.</source>
        <translation>Vuelve a exportar los mensajes como JSON o CSV. Si es una tabla, ábrela con un programa de hojas de cálculo y guárdala como xlsx. Si es una descarga, quizá guardaste la página web en lugar del archivo.</translation>
    </message>
    <message>
        <source>Remove everything before the first “[”, and save it as a .json file.</source>
        <translation>Quita todo lo anterior al primer «[» y guárdalo como archivo .json.</translation>
    </message>
    <message>
        <source>It only stands for the real file. Fetch that with “git lfs pull”.</source>
        <translation>Solo apunta al archivo real. Descárgalo con «git lfs pull».</translation>
    </message>
    <message>
        <source>Its format is %1, which Crivo does not import. %2</source>
        <translation>Su formato es %1, que Crivo no importa. %2</translation>
    </message>
    <message>
        <source>%1: Which column has the terms? Choose one of these: %2.</source>
        <translation>%1: ¿Qué columna tiene los términos? Elige una de estas: %2.</translation>
    </message>
    <message>
        <source>A sheet holds at most %L1 rows, and there are more. Write Parquet or CSV instead.</source>
        <translation>Una hoja admite como máximo %L1 filas, y hay más. Escribe en Parquet o CSV.</translation>
    </message>
    <message>
        <source>Texts cut at %L1 characters, the most that a cell holds: %L2. In %3 they are at %4. The other formats keep them whole.</source>
        <translation>Textos cortados a %L1 caracteres, lo máximo que cabe en una celda: %L2. En %3 están en %4. Los demás formatos los conservan enteros.</translation>
    </message>
    <message>
        <source>This adapter was trained for another encoder. Choose that encoder, or another adapter.</source>
        <translation>Este adaptador se entrenó para otro codificador. Elige ese codificador u otro adaptador.</translation>
    </message>
    <message>
        <source>The encoder&apos;s adapter is damaged, or comes with a newer release of Crivo. Update Crivo, or go without the adapter.</source>
        <translation>El adaptador del codificador está dañado o viene con una versión más reciente de Crivo. Actualiza Crivo o prescinde del adaptador.</translation>
    </message>
    <message>
        <source>None of these</source>
        <translation>Ninguna de estas</translation>
    </message>
    <message numerus="yes">
        <source>%1: macro-F1 %2 (95% interval %3 to %4) on %Ln post(s).</source>
        <translation>
            <numerusform>%1: macro-F1 %2 (intervalo del 95%: %3 a %4) en %Ln mensaje.</numerusform>
            <numerusform>%1: macro-F1 %2 (intervalo del 95%: %3 a %4) en %Ln mensajes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Missing answers, which count as wrong: %L1.</source>
        <translation>Respuestas que faltan, que cuentan como erróneas: %L1.</translation>
    </message>
    <message>
        <source>A trial needs posts that people have labelled. Label some first.</source>
        <translation>Una prueba necesita mensajes etiquetados por personas. Etiqueta algunos primero.</translation>
    </message>
    <message numerus="yes">
        <source>The labelled posts make only %n sample(s) of this size. Choose an earlier sample, or a smaller size.</source>
        <translation>
            <numerusform>Los mensajes etiquetados solo dan para %n muestra de este tamaño. Elige una muestra anterior o un tamaño menor.</numerusform>
            <numerusform>Los mensajes etiquetados solo dan para %n muestras de este tamaño. Elige una muestra anterior o un tamaño menor.</numerusform>
        </translation>
    </message>
    <message>
        <source>The scheme has changed during the trial. Try again.</source>
        <translation>El esquema ha cambiado durante la prueba. Inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>They are not a random sample, so the scores describe only these posts. Draw a random audit for scores that hold for the rest.</source>
        <translation>No son una muestra aleatoria, así que las puntuaciones solo describen estos mensajes. Sortea una auditoría aleatoria para obtener puntuaciones que valgan para el resto.</translation>
    </message>
    <message>
        <source>Save the marked answers, including suggestions</source>
        <translation>Guardar las respuestas marcadas, incluidas las sugerencias</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Leave the post to someone else</source>
        <translation>Dejar el mensaje a otra persona</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Say that the post cannot be judged</source>
        <translation>Indicar que el mensaje no se puede juzgar</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>Dudoso</translation>
    </message>
    <message>
        <source>Undo, as far back as you like</source>
        <translation>Deshacer, hasta donde quieras</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Go back through your own posts</source>
        <translation>Retroceder por tus mensajes</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Go forward again</source>
        <translation>Volver a avanzar</translation>
    </message>
    <message>
        <source>Return to the queue</source>
        <translation>Volver a la cola</translation>
    </message>
    <message>
        <source>Clear your answer to this post</source>
        <translation>Borrar tu respuesta a este mensaje</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Escribir una nota</translation>
    </message>
    <message>
        <source>Move to the next label, and read its guideline</source>
        <translation>Ir a la siguiente etiqueta y leer su pauta</translation>
    </message>
    <message>
        <source>Move to the previous label</source>
        <translation>Ir a la etiqueta anterior</translation>
    </message>
    <message>
        <source>Choose the highlighted label</source>
        <translation>Elegir la etiqueta resaltada</translation>
    </message>
    <message>
        <source>Scroll down in a long post</source>
        <translation>Bajar en un mensaje largo</translation>
    </message>
    <message>
        <source>Mark words by keyboard, or stop</source>
        <translation>Marcar palabras con el teclado, o parar</translation>
    </message>
    <message>
        <source>Mark parts of words, or whole words again</source>
        <translation>Marcar partes de palabras, o volver a palabras enteras</translation>
    </message>
    <message>
        <source>Say that there is nothing to mark or write</source>
        <translation>Indicar que no hay nada que marcar o escribir</translation>
    </message>
    <message>
        <source>Read back</source>
        <translation>Retroceder en la lectura</translation>
    </message>
    <message>
        <source>Search the codebook</source>
        <translation>Buscar en el manual</translation>
    </message>
    <message>
        <source>In review, make the post an example</source>
        <translation>En la revisión, poner el mensaje como ejemplo</translation>
    </message>
    <message>
        <source>Read new feedback from a lead</source>
        <translation>Leer los comentarios nuevos de un responsable</translation>
    </message>
    <message>
        <source>Switch the queue&apos;s goal</source>
        <translation>Cambiar la meta de la cola</translation>
    </message>
    <message>
        <source>not asked</source>
        <translation>no se pregunta</translation>
    </message>
    <message>
        <source>confirm your earlier answer</source>
        <translation>confirma tu respuesta anterior</translation>
    </message>
    <message>
        <source>any number</source>
        <translation>las que quieras</translation>
    </message>
    <message>
        <source>suggested</source>
        <translation>sugerida</translation>
    </message>
    <message>
        <source>Audit post: chosen at random, with no suggestion</source>
        <translation>Mensaje de auditoría: elegido al azar, sin sugerencia</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Etiquetado</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Omitido</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Respuesta borrada</translation>
    </message>
    <message>
        <source>%1 · %L2 of your %L3</source>
        <translation>%1 · %L2 de tus %L3</translation>
    </message>
    <message>
        <source>Mark the words for “%1” first, or choose “Nothing to mark”.</source>
        <translation>Marca primero las palabras de «%1», o elige «Nada que marcar».</translation>
    </message>
    <message>
        <source>Write an answer to “%1” first, or choose “Nothing to write”.</source>
        <translation>Escribe primero una respuesta a «%1», o elige «Nada que escribir».</translation>
    </message>
    <message>
        <source>Choose a label for “%1” first.</source>
        <translation>Elige primero una etiqueta para «%1».</translation>
    </message>
    <message numerus="yes">
        <source>You have been reading for %n minute(s). This is a good moment for a break. Everything is saved.</source>
        <translation>
            <numerusform>Llevas %n minuto leyendo. Es un buen momento para una pausa. Todo está guardado.</numerusform>
            <numerusform>Llevas %n minutos leyendo. Es un buen momento para una pausa. Todo está guardado.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too few unrelated posts to hold any out, so all are for training.</source>
        <translation>Hay muy pocos mensajes sin relación entre sí para apartar alguno, así que todos son para entrenar.</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Significado</translation>
    </message>
    <message>
        <source>The post&apos;s id.</source>
        <translation>El id del mensaje.</translation>
    </message>
    <message>
        <source>The post.</source>
        <translation>El mensaje.</translation>
    </message>
    <message>
        <source>For each dimension, the gold answer. Missing if open or not asked.</source>
        <translation>Para cada dimensión, la respuesta de referencia. Falta si está pendiente o no se preguntó.</translation>
    </message>
    <message>
        <source>How the gold answer was decided.</source>
        <translation>Cómo se decidió la respuesta de referencia.</translation>
    </message>
    <message>
        <source>A BIO tag for each token. Of overlapping spans, the first keeps its tokens.</source>
        <translation>Una marca BIO por token. Entre fragmentos solapados, el primero conserva sus tokens.</translation>
    </message>
    <message>
        <source>The post&apos;s words, cut where a span starts or ends in one.</source>
        <translation>Las palabras del mensaje, cortadas donde un fragmento empieza o acaba dentro de una.</translation>
    </message>
    <message>
        <source>The votes, and each label&apos;s share.</source>
        <translation>Los votos y la proporción de cada etiqueta.</translation>
    </message>
    <message>
        <source>Who answered, by pseudonym, and their groups.</source>
        <translation>Quién respondió, por seudónimo, y sus grupos.</translation>
    </message>
    <message>
        <source>The question, and their answer.</source>
        <translation>La pregunta y su respuesta.</translation>
    </message>
    <message>
        <source>Whether they answered before seeing a suggestion or another answer.</source>
        <translation>Si respondió antes de ver una sugerencia u otra respuesta.</translation>
    </message>
    <message>
        <source>The version of the guidelines at the time.</source>
        <translation>La versión de las pautas en ese momento.</translation>
    </message>
    <message>
        <source>The phase that assigned the post.</source>
        <translation>La fase que asignó el mensaje.</translation>
    </message>
    <message>
        <source>The time since their previous answer, unless they took a break.</source>
        <translation>El tiempo desde su respuesta anterior, salvo que hiciera una pausa.</translation>
    </message>
    <message>
        <source>How they came to read the post, and how it was chosen.</source>
        <translation>Cómo llegó a leer el mensaje y cómo se eligió este.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Partición</translation>
    </message>
    <message>
        <source>Splits</source>
        <translation>Particiones</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>A span has a start, an end, a label and, where the text is given, a quote. Offsets count Unicode code points from 0, and the end is excluded, as in Python. An empty list says that there is nothing to mark. If the scheme has other kinds of question too, the annotations have each list as JSON text.</source>
        <translation>Un fragmento tiene inicio, fin, etiqueta y, si se incluye el texto, una cita. Las posiciones cuentan puntos de código Unicode desde 0, y el fin se excluye, como en Python. Una lista vacía indica que no hay nada que marcar. Si el esquema tiene además otros tipos de pregunta, las anotaciones llevan cada lista como texto JSON.</translation>
    </message>
    <message>
        <source>The posts&apos; text is left out. Fetch it from its source by the ids.</source>
        <translation>El texto de los mensajes se excluye. Obtenlo de su fuente con los id.</translation>
    </message>
    <message>
        <source>Mentions are replaced by pseudonyms, and links are left out.</source>
        <translation>Las menciones se sustituyen por seudónimos y los enlaces se excluyen.</translation>
    </message>
    <message>
        <source>The whole corpus</source>
        <translation>Todo el corpus</translation>
    </message>
    <message>
        <source>No post is labelled yet. Label some first.</source>
        <translation>Aún no hay mensajes etiquetados. Etiqueta algunos primero.</translation>
    </message>
    <message>
        <source>The split “other” keeps the posts that were left out, and the votes on posts with no gold. Do not train on it if you test on the test split.</source>
        <translation>La partición «other» guarda los mensajes excluidos y los votos de los mensajes sin referencia. No entrenes con ella si evalúas con la partición de prueba.</translation>
    </message>
    <message>
        <source>Posts that came with no id, so that nobody can fetch their text: %L1</source>
        <translation>Mensajes que llegaron sin id, cuyo texto nadie puede obtener: %L1</translation>
    </message>
    <message>
        <source>Could not make the folder %1. Choose a name that no file has, in a folder that you can write to.</source>
        <translation>No se pudo crear la carpeta %1. Elige un nombre que no tenga ningún archivo, en una carpeta en la que puedas escribir.</translation>
    </message>
    <message>
        <source>Could not remove %1, which is from an older export. Remove it, and export again.</source>
        <translation>No se pudo quitar %1, que es de una exportación anterior. Quítalo y vuelve a exportar.</translation>
    </message>
    <message>
        <source>The instructions go with every post. Keep them under %L1 characters.</source>
        <translation>Las instrucciones acompañan a cada mensaje. Mantenlas por debajo de %L1 caracteres.</translation>
    </message>
    <message>
        <source>You had dealt with that post already, so nothing was changed. Go back to see your answer.</source>
        <translation>Ya te habías ocupado de ese mensaje, así que no se ha cambiado nada. Vuelve atrás para ver tu respuesta.</translation>
    </message>
    <message>
        <source>That was not saved, because the page was out of date. It is up to date now.</source>
        <translation>No se ha guardado, porque la página estaba desactualizada. Ya está al día.</translation>
    </message>
    <message>
        <source>Not saved.</source>
        <translation>No se ha guardado.</translation>
    </message>
    <message>
        <source>A study needs a consent text for its workers to agree to.</source>
        <translation>Un estudio necesita un texto de consentimiento que acepten sus participantes.</translation>
    </message>
    <message>
        <source>A study needs at least one worker and one post for each, and fewer checks than posts.</source>
        <translation>Un estudio necesita al menos un participante y un mensaje para cada uno, y menos controles que mensajes.</translation>
    </message>
    <message>
        <source>A study needs a completion code, or an address to send its workers back to.</source>
        <translation>Un estudio necesita un código de finalización o una dirección a la que devolver a sus participantes.</translation>
    </message>
    <message>
        <source>The address to send workers back to must start with https://.</source>
        <translation>La dirección de vuelta de los participantes debe empezar por https://.</translation>
    </message>
    <message>
        <source>%1 · workers: %L2 of %L3 · posts for each: %L4 · checks: %L5</source>
        <translation>%1 · participantes: %L2 de %L3 · mensajes para cada uno: %L4 · controles: %L5</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Cerrado</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abierto</translation>
    </message>
    <message>
        <source>Too few posts have a known answer to serve as checks. Label some posts yourself, or rule on some, and try again.</source>
        <translation>Muy pocos mensajes tienen una respuesta conocida para servir de control. Etiqueta tú algunos mensajes, o dictamina algunos, e inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>This link lacks your participant id. Open it again from the site that sent you.</source>
        <translation>A este enlace le falta tu id de participante. Ábrelo de nuevo desde el sitio que te envió.</translation>
    </message>
    <message>
        <source>This participant id has joined already. Go on in the browser that you began in, or ask the researcher for a new link.</source>
        <translation>Este id de participante ya se ha unido. Continúa en el navegador en el que empezaste o pide un enlace nuevo a quien dirige la investigación.</translation>
    </message>
    <message>
        <source>This study is closed.</source>
        <translation>Este estudio está cerrado.</translation>
    </message>
    <message>
        <source>This study has all the participants that it needs.</source>
        <translation>Este estudio ya tiene todos los participantes que necesita.</translation>
    </message>
    <message>
        <source>You could not be signed in. Reload the page.</source>
        <translation>No se pudo iniciar tu sesión. Recarga la página.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Crivo. Update Crivo to use it.</source>
        <translation>%1 lo escribió un Crivo más reciente. Actualiza Crivo para usarlo.</translation>
    </message>
    <message>
        <source>Could not make the folder %1. Check that you may write there.</source>
        <translation>No se pudo crear la carpeta %1. Comprueba que puedes escribir ahí.</translation>
    </message>
    <message>
        <source>%1 is read-only, so it cannot take anyone&apos;s labels.</source>
        <translation>%1 es de solo lectura, así que no puede recibir las etiquetas de nadie.</translation>
    </message>
    <message>
        <source>This copy syncs with the team&apos;s server as %1, and takes only their own work. Serve from a copy that has joined with the account of the database&apos;s owner.</source>
        <translation>Esta copia se sincroniza con el servidor del equipo como %1 y solo admite el trabajo de esa persona. Sirve desde una copia que se haya unido con la cuenta del propietario de la base de datos.</translation>
    </message>
    <message>
        <source>%1 has not been invited from this computer.</source>
        <translation>%1 no ha recibido una invitación desde esta máquina.</translation>
    </message>
    <message>
        <source>revoked</source>
        <translation>revocado</translation>
    </message>
    <message>
        <source>invited</source>
        <translation>invitado</translation>
    </message>
    <message>
        <source>online</source>
        <translation>en línea</translation>
    </message>
    <message>
        <source>away</source>
        <translation>ausente</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>ha terminado</translation>
    </message>
    <message>
        <source>“%1” is not the address of a page. Give one such as https://label.example.org.</source>
        <translation>«%1» no es la dirección de una página. Indica una como https://label.example.org.</translation>
    </message>
    <message>
        <source>Posts would travel to %1 unencrypted. Give an address that starts with https.</source>
        <translation>Los mensajes viajarían a %1 sin cifrar. Indica una dirección que empiece por https.</translation>
    </message>
    <message>
        <source>Each phase is tested on its random posts with blind answers. They stand for the posts that had no label when it began.</source>
        <translation>Cada fase se prueba con sus mensajes aleatorios con respuestas a ciegas. Representan los mensajes que no tenían etiqueta cuando empezó.</translation>
    </message>
    <message>
        <source>A phase has too few random posts with blind answers, so all the labelled posts of each phase are tested. The figures describe only those posts.</source>
        <translation>Una fase tiene muy pocos mensajes aleatorios con respuestas a ciegas, así que se prueban todos los mensajes etiquetados de cada fase. Las cifras solo describen esos mensajes.</translation>
    </message>
    <message>
        <source>There are too few labels to tell whether tuning helps. Label at least 20 posts, with five that differ from the rest.</source>
        <translation>Hay muy pocas etiquetas para saber si el ajuste ayuda. Etiqueta al menos 20 mensajes, con cinco que difieran del resto.</translation>
    </message>
    <message>
        <source>The tuned encoder is now in use. On held-out labels, macro-F1 went from %L1 to %L2, and the loss from %L3 to %L4.</source>
        <translation>El codificador ajustado ya está en uso. Con etiquetas apartadas, el macro-F1 pasó de %L1 a %L2, y la pérdida, de %L3 a %L4.</translation>
    </message>
    <message>
        <source>Tuning did not help, so the encoder is as it was. On held-out labels, macro-F1 went from %L1 to %L2, and the loss from %L3 to %L4.</source>
        <translation>El ajuste no ayudó, así que el codificador sigue como estaba. Con etiquetas apartadas, el macro-F1 pasó de %L1 a %L2, y la pérdida, de %L3 a %L4.</translation>
    </message>
    <message>
        <source>Posts were erased or the encoder was changed during tuning, so the result was thrown away. Tune again.</source>
        <translation>Se suprimieron mensajes o se cambió el codificador durante el ajuste, así que se descartó el resultado. Vuelve a ajustar.</translation>
    </message>
    <message>
        <source>The borrowed posts are too few to learn from. Borrow a corpus that has at least five posts with a label and five without it.</source>
        <translation>Los mensajes prestados son muy pocos para aprender. Toma prestado un corpus con al menos cinco mensajes con una etiqueta y cinco sin ella.</translation>
    </message>
    <message>
        <source>There is no disagreement to show.</source>
        <translation>No hay desacuerdos que mostrar.</translation>
    </message>
    <message>
        <source>It disagrees with people on these posts. If you edit the prompt to suit them, try another sample afterwards, since this one will score too high.</source>
        <translation>Discrepa de las personas en estos mensajes. Si adaptas el prompt a ellos, prueba después otra muestra, porque esta puntuará demasiado alto.</translation>
    </message>
    <message>
        <source>The trial of the prompt</source>
        <translation>La prueba del prompt</translation>
    </message>
    <message>
        <source>Could not make a certificate for %1.</source>
        <translation>No se pudo crear un certificado para %1.</translation>
    </message>
    <message>
        <source>%1 holds no certificate in PEM format.</source>
        <translation>%1 no contiene ningún certificado en formato PEM.</translation>
    </message>
    <message>
        <source>%1 does not hold the certificate&apos;s private key, in PEM format and with no password.</source>
        <translation>%1 no contiene la clave privada del certificado, en formato PEM y sin contraseña.</translation>
    </message>
    <message>
        <source>Could not write %1: %2.</source>
        <translation>No se pudo escribir %1: %2.</translation>
    </message>
    <message>
        <source>Another program is using port %1. Choose another port.</source>
        <translation>Otro programa está usando el puerto %1. Elige otro puerto.</translation>
    </message>
    <message>
        <source>Could not listen on %1, port %2: %3.</source>
        <translation>No se pudo escuchar en %1, puerto %2: %3.</translation>
    </message>
    <message>
        <source>This page works only at an address that starts with https.</source>
        <translation>Esta página solo funciona en una dirección que empiece por https.</translation>
    </message>
    <message>
        <source>“%1” is not an IP address. 0.0.0.0 stands for all that this computer has.</source>
        <translation>«%1» no es una dirección IP. 0.0.0.0 representa todas las que tiene esta máquina.</translation>
    </message>
    <message>
        <source>Two leads changed the same lines of “%1”.</source>
        <translation>Dos responsables cambiaron las mismas líneas de «%1».</translation>
    </message>
    <message>
        <source>No guideline has changed.</source>
        <translation>No ha cambiado ninguna pauta.</translation>
    </message>
    <message>
        <source>Nothing in the codebook has these words.</source>
        <translation>Nada en el manual tiene estas palabras.</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>No labels are mixed up in the posts that two people have labelled.</source>
        <translation>No se confunde ninguna etiqueta en los mensajes que han etiquetado dos personas.</translation>
    </message>
    <message>
        <source>There is no new feedback.</source>
        <translation>No hay comentarios nuevos.</translation>
    </message>
    <message>
        <source>No note waits for a reply.</source>
        <translation>Ninguna nota espera respuesta.</translation>
    </message>
    <message>
        <source>The share of all posts that are “%1”.</source>
        <translation>La proporción de todos los mensajes que son «%1».</translation>
    </message>
    <message>
        <source>This step cannot be skipped: %1.</source>
        <translation>Este paso no se puede omitir: %1.</translation>
    </message>
    <message>
        <source>Next step: %1</source>
        <translation>Siguiente paso: %1</translation>
    </message>
    <message>
        <source>To skip this step, add --skip.</source>
        <translation>Para omitir este paso, añade --skip.</translation>
    </message>
    <message>
        <source>The post “%1” has no ruling. Give its right answer with `crivo rule`.</source>
        <translation>El mensaje «%1» no tiene dictamen. Da su respuesta correcta con `crivo rule`.</translation>
    </message>
    <message>
        <source>Pass mark: %L1% · posts in one attempt: %L2 · attempts: %L3</source>
        <translation>Mínimo para aprobar: %L1% · mensajes por intento: %L2 · intentos: %L3</translation>
    </message>
    <message>
        <source>Practice is not required.</source>
        <translation>La práctica no es obligatoria.</translation>
    </message>
    <message>
        <source>To put turns in order, choose the column that says which thread each is in.</source>
        <translation>Para ordenar los turnos, elige la columna que dice en qué hilo está cada uno.</translation>
    </message>
    <message>
        <source>To tell the rows that have no label, choose the column of labels.</source>
        <translation>Para distinguir las filas sin etiqueta, elige la columna de etiquetas.</translation>
    </message>
    <message>
        <source>The turn “%1” is no whole number. Choose another column of turn numbers, or none.</source>
        <translation>El turno «%1» no es un número entero. Elige otra columna de números de turno, o ninguna.</translation>
    </message>
    <message>
        <source>The column “%1” holds no list of turns here. Each turn must be a text, or an object with a text.</source>
        <translation>La columna «%1» no tiene aquí una lista de turnos. Cada turno debe ser un texto, o un objeto con un texto.</translation>
    </message>
    <message>
        <source>dialogues with no turns</source>
        <translation>diálogos sin turnos</translation>
    </message>
    <message>
        <source>labels in rows that are context only</source>
        <translation>etiquetas en filas que son solo contexto</translation>
    </message>
    <message>
        <source>The span %1 marks nothing. Its end must be after its start.</source>
        <translation>El fragmento %1 no marca nada. Su fin debe ir después de su inicio.</translation>
    </message>
    <message>
        <source>The span %1 is outside its text, which has a length of %2.</source>
        <translation>El fragmento %1 queda fuera de su texto, cuya longitud es %2.</translation>
    </message>
    <message>
        <source>The span %1 starts or ends inside a character.</source>
        <translation>El fragmento %1 empieza o acaba dentro de un carácter.</translation>
    </message>
    <message>
        <source>The span %1 marks “%2”, but its quote is “%3”.</source>
        <translation>El fragmento %1 marca «%2», pero su cita es «%3».</translation>
    </message>
    <message>
        <source>%1 Correct it. Offsets count from 0, and the end is excluded.</source>
        <translation>%1 Corrígelo. Las posiciones cuentan desde 0, y el fin se excluye.</translation>
    </message>
    <message>
        <source>%1 Correct it, or choose what the file&apos;s offsets count.</source>
        <translation>%1 Corrígelo, o elige qué cuentan las posiciones del archivo.</translation>
    </message>
    <message>
        <source>The token “%1” is not in the text after the tokens before it. Correct it, or choose the column of tokens as the text.</source>
        <translation>El token «%1» no está en el texto tras los tokens anteriores. Corrígelo, o elige la columna de tokens como texto.</translation>
    </message>
    <message>
        <source>Tags: %1. Tokens: %2. List one tag for each token.</source>
        <translation>Marcas: %1. Tokens: %2. Pon una marca por token.</translation>
    </message>
    <message>
        <source>The phrase “%1” is not in the text. Spell it exactly as the post does.</source>
        <translation>La frase «%1» no está en el texto. Escríbela exactamente como en el mensaje.</translation>
    </message>
    <message>
        <source>A span here starts or ends in markup or white space that the stored post does not have. Correct it, or import the text as it is.</source>
        <translation>Aquí un fragmento empieza o acaba en código de formato o espacios que el mensaje guardado no tiene. Corrígelo, o importa el texto tal cual.</translation>
    </message>
    <message>
        <source>This is not a list of spans. Write each as [start, end], as [start, end, label], or as an object with “start” and “end” or with “quote”.</source>
        <translation>Esto no es una lista de fragmentos. Escribe cada uno como [inicio, fin], como [inicio, fin, etiqueta], o como un objeto con «start» y «end» o con «quote».</translation>
    </message>
    <message>
        <source>The tags are numbers, and the file does not say what they stand for. Save them as names, such as O and B-slur.</source>
        <translation>Las marcas son números, y el archivo no dice qué representan. Guárdalas como nombres, como O y B-slur.</translation>
    </message>
    <message>
        <source>The offset %1 is listed twice. If these numbers are tags, save them as names, such as O and B-slur.</source>
        <translation>La posición %1 aparece dos veces. Si estos números son marcas, guárdalas como nombres, como O y B-slur.</translation>
    </message>
    <message>
        <source>“%1” is not an offset. Offsets are whole numbers from 0.</source>
        <translation>«%1» no es una posición. Las posiciones son números enteros desde 0.</translation>
    </message>
    <message>
        <source>This line does not have a token first and a BIO tag last: “%1”. Correct it, and put a blank line between posts.</source>
        <translation>Esta línea no tiene un token al principio y una marca BIO al final: «%1». Corrígela y deja una línea en blanco entre mensajes.</translation>
    </message>
    <message>
        <source>This post has more than %L1 tokens, which is the limit. Put a blank line between posts.</source>
        <translation>Este mensaje tiene más de %L1 tokens, que es el límite. Deja una línea en blanco entre mensajes.</translation>
    </message>
    <message>
        <source>the rarest label of “%1”</source>
        <translation>la etiqueta más rara de «%1»</translation>
    </message>
    <message>
        <source>“%1: %2”</source>
        <translation>«%1: %2»</translation>
    </message>
    <message>
        <source>That text is too long. The limit is %L1 characters.</source>
        <translation>Ese texto es demasiado largo. El límite es de %L1 caracteres.</translation>
    </message>
    <message>
        <source>%1 has no note on this post.</source>
        <translation>%1 no tiene ninguna nota en este mensaje.</translation>
    </message>
    <message>
        <source>You can label other posts once you have passed the practice.</source>
        <translation>Podrás etiquetar otros mensajes cuando apruebes la práctica.</translation>
    </message>
    <message>
        <source>%1: %2 (you answered: %3)</source>
        <translation>%1: %2 (respondiste: %3)</translation>
    </message>
    <message>
        <source>This post no longer has a known answer</source>
        <translation>Este mensaje ya no tiene una respuesta conocida</translation>
    </message>
    <message>
        <source>Partly right. The team&apos;s answer differs in this:</source>
        <translation>Correcto en parte. La respuesta del equipo difiere en esto:</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Correcto.</translation>
    </message>
    <message>
        <source>Not right. The team&apos;s answer is:</source>
        <translation>No es correcto. La respuesta del equipo es:</translation>
    </message>
    <message>
        <source>A lead ruled as you answered</source>
        <translation>Un responsable dictaminó lo mismo que respondiste</translation>
    </message>
    <message>
        <source>A lead has ruled on this post</source>
        <translation>Un responsable ha dictaminado sobre este mensaje</translation>
    </message>
    <message>
        <source>Reply to your note: %1</source>
        <translation>Respuesta a tu nota: %1</translation>
    </message>
    <message>
        <source>A lead has replied to your note</source>
        <translation>Un responsable ha respondido a tu nota</translation>
    </message>
    <message>
        <source>Practice · %L1 of %L2</source>
        <translation>Práctica · %L1 de %L2</translation>
    </message>
    <message>
        <source>You cannot start yet</source>
        <translation>Aún no puedes empezar</translation>
    </message>
    <message>
        <source>You have not passed the practice</source>
        <translation>No has aprobado la práctica</translation>
    </message>
    <message>
        <source>You have finished your assignment</source>
        <translation>Has terminado tu tarea</translation>
    </message>
    <message>
        <source>All your answers in this phase are saved. You can stop here, or go on with other posts.</source>
        <translation>Todas tus respuestas de esta fase están guardadas. Puedes parar aquí o seguir con otros mensajes.</translation>
    </message>
    <message>
        <source>This post is an example in the codebook, where everyone can read its answer. Choose another for practice.</source>
        <translation>Este mensaje es un ejemplo del manual, donde todos pueden leer su respuesta. Elige otro para la práctica.</translation>
    </message>
    <message>
        <source>The pass mark is a share of the answers, from 0 to 1.</source>
        <translation>El mínimo para aprobar es una proporción de las respuestas, de 0 a 1.</translation>
    </message>
    <message>
        <source>Free text is not scored, so this practice cannot have a pass mark.</source>
        <translation>El texto libre no se puntúa, así que esta práctica no puede tener nota mínima.</translation>
    </message>
    <message>
        <source>Practice needs at least one attempt, with at least one post.</source>
        <translation>La práctica necesita al menos un intento, con al menos un mensaje.</translation>
    </message>
    <message>
        <source>The practice set is empty. Add some posts to it first.</source>
        <translation>El conjunto de práctica está vacío. Añádele antes algunos mensajes.</translation>
    </message>
    <message>
        <source>needs no practice</source>
        <translation>no necesita práctica</translation>
    </message>
    <message>
        <source>has not started</source>
        <translation>no ha empezado</translation>
    </message>
    <message>
        <source>can try again</source>
        <translation>puede reintentarlo</translation>
    </message>
    <message>
        <source>practising</source>
        <translation>practicando</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>aprobó</translation>
    </message>
    <message>
        <source>admitted by a lead</source>
        <translation>admitido por un responsable</translation>
    </message>
    <message>
        <source>did not pass</source>
        <translation>no aprobó</translation>
    </message>
    <message>
        <source>needs new practice posts</source>
        <translation>necesita nuevos mensajes de práctica</translation>
    </message>
    <message>
        <source>Right answers: %L1 of %L2.</source>
        <translation>Respuestas correctas: %L1 de %L2.</translation>
    </message>
    <message>
        <source>You did not pass.</source>
        <translation>No has aprobado.</translation>
    </message>
    <message>
        <source>To pass, you must answer at least half of the posts.</source>
        <translation>Para aprobar, debes responder al menos la mitad de los mensajes.</translation>
    </message>
    <message>
        <source>The pass mark is %L1%.</source>
        <translation>El mínimo para aprobar es el %L1%.</translation>
    </message>
    <message>
        <source>You have finished the practice. Real work starts with the next post.</source>
        <translation>Has terminado la práctica. El trabajo real empieza con el siguiente mensaje.</translation>
    </message>
    <message>
        <source>You have seen the practice posts before. A lead can add new ones, or let you start.</source>
        <translation>Ya has visto los mensajes de práctica. Un responsable puede añadir otros, o dejarte empezar.</translation>
    </message>
    <message>
        <source>You have no attempt left. A lead can give you another, or let you start.</source>
        <translation>No te quedan intentos. Un responsable puede darte otro, o dejarte empezar.</translation>
    </message>
    <message>
        <source>Read the codebook again. Then you can try once more, with new posts.</source>
        <translation>Vuelve a leer el manual. Después podrás intentarlo otra vez, con mensajes nuevos.</translation>
    </message>
    <message>
        <source>Annotators mixed up “%3” on %L1 of the %L2 posts that got one of these labels.</source>
        <translation>Los anotadores confundieron «%3» en %L1 de los %L2 mensajes que recibieron una de esas etiquetas.</translation>
    </message>
    <message>
        <source>Asked only if “%1” is: %2.</source>
        <translation>Solo se pregunta si «%1» es: %2.</translation>
    </message>
    <message>
        <source>Version %1, of %2.</source>
        <translation>Versión %1, del %2.</translation>
    </message>
    <message>
        <source>The examples are real posts, and may be offensive.</source>
        <translation>Los ejemplos son mensajes reales y pueden ser ofensivos.</translation>
    </message>
    <message>
        <source>Codebook</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>A codebook is exported as .md, .html or .tex. Give the file one of these endings.</source>
        <translation>Un manual se exporta como .md, .html o .tex. Dale al archivo una de esas extensiones.</translation>
    </message>
    <message>
        <source>%1 cannot be read. Check that the file exists.</source>
        <translation>No se puede leer %1. Comprueba que el archivo existe.</translation>
    </message>
    <message>
        <source>%1 is too long for a codebook. Import a part of it.</source>
        <translation>%1 es demasiado largo para un manual. Importa una parte.</translation>
    </message>
    <message>
        <source>%1 is damaged, or of another kind. Save it as a Word document (.docx), or as Markdown in UTF-8.</source>
        <translation>%1 está dañado o es de otro tipo. Guárdalo como documento de Word (.docx), o como Markdown en UTF-8.</translation>
    </message>
    <message>
        <source>%1 has no text for the codebook.</source>
        <translation>%1 no tiene texto para el manual.</translation>
    </message>
    <message>
        <source>Sections read: %L1</source>
        <translation>Secciones leídas: %L1</translation>
    </message>
    <message>
        <source>Left as they were, since no heading with their name has text: %1</source>
        <translation>Quedan como estaban, pues ningún título con su nombre tiene texto: %1</translation>
    </message>
    <message>
        <source>Pictures and text boxes left out: %L1</source>
        <translation>Imágenes y cuadros de texto omitidos: %L1</translation>
    </message>
    <message>
        <source>Counter-example (%1):</source>
        <translation>Contraejemplo (%1):</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>Ejemplo:</translation>
    </message>
    <message>
        <source>Example (%1):</source>
        <translation>Ejemplo (%1):</translation>
    </message>
    <message>
        <source>That post is no longer in the project.</source>
        <translation>Ese mensaje ya no está en el proyecto.</translation>
    </message>
    <message>
        <source>“%1” is not a choice of labels. Rule on the post under Review.</source>
        <translation>«%1» no es una elección de etiquetas. Dictamina sobre el mensaje en Revisión.</translation>
    </message>
    <message>
        <source>Choose the label that the post has, and another one that it does not have.</source>
        <translation>Elige la etiqueta que tiene el mensaje, y otra que no tiene.</translation>
    </message>
    <message>
        <source>You have yet to label this post yourself. Do that first.</source>
        <translation>Aún tienes que etiquetar tú este mensaje. Hazlo primero.</translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation>Introducción</translation>
    </message>
    <message>
        <source>The codebook has no version %1. The latest is %2.</source>
        <translation>El manual no tiene la versión %1. La última es la %2.</translation>
    </message>
    <message>
        <source>“%1” has two versions of some lines, between &lt;&lt;&lt;&lt;&lt;&lt;&lt; and &gt;&gt;&gt;&gt;&gt;&gt;&gt;. Keep what you want, and delete the rest and the marks.</source>
        <translation>«%1» tiene dos versiones de algunas líneas, entre &lt;&lt;&lt;&lt;&lt;&lt;&lt; y &gt;&gt;&gt;&gt;&gt;&gt;&gt;. Conserva lo que quieras y borra el resto y las marcas.</translation>
    </message>
    <message>
        <source>Too few posts have spans to measure the tagger. Mark a few more.</source>
        <translation>Hay muy pocos mensajes con fragmentos para medir el etiquetador. Marca algunos más.</translation>
    </message>
    <message>
        <source>The fast tagger: character F1 %L1 (95% interval: %L2 to %L3)</source>
        <translation>El etiquetador rápido: F1 por carácter de %L1 (intervalo del 95%: de %L2 a %L3)</translation>
    </message>
    <message>
        <source>The fast tagger, on the marked posts only: character F1 %L1 (95% interval: %L2 to %L3)</source>
        <translation>El etiquetador rápido, solo en los mensajes marcados: F1 por carácter de %L1 (intervalo del 95%: de %L2 a %L3)</translation>
    </message>
    <message>
        <source>It is the mean over %L1 posts, each tagged by a model that did not train on it. Marking nothing would score %L2. Posts with tied spans are left out.</source>
        <translation>Es la media de %L1 mensajes, cada uno marcado por un modelo que no se entrenó con él. No marcar nada daría %L2. Se excluyen los mensajes con fragmentos empatados.</translation>
    </message>
    <message>
        <source>Posts with no blind answer are left out (posts: %L1).</source>
        <translation>Se excluyen los mensajes sin respuesta ciega (mensajes: %L1).</translation>
    </message>
    <message>
        <source>No post is labelled yet.</source>
        <translation>Aún no hay ningún mensaje etiquetado.</translation>
    </message>
    <message>
        <source>A data statement (%1) accompanies the corpus.</source>
        <translation>Una declaración de datos (%1) acompaña al corpus.</translation>
    </message>
    <message>
        <source>This is a demo: its posts are model-written, and its annotators are simulated.</source>
        <translation>Esto es una demo: sus mensajes los escribió un modelo, y sus anotadores son simulados.</translation>
    </message>
    <message>
        <source>We managed the annotation with Crivo %1.</source>
        <translation>Gestionamos la anotación con Crivo %1.</translation>
    </message>
    <message>
        <source>One annotator labelled %1 of %2 posts for %3.</source>
        <translation>Un anotador etiquetó %1 de %2 mensajes en cuanto a %3.</translation>
    </message>
    <message>
        <source>A team of %1 annotators labelled %2 of %3 posts for %4.</source>
        <translation>Un equipo de %1 anotadores etiquetó %2 de %3 mensajes en cuanto a %4.</translation>
    </message>
    <message>
        <source>Two annotators read %1 of these posts.</source>
        <translation>Dos anotadores leyeron %1 de esos mensajes.</translation>
    </message>
    <message>
        <source>Up to %1 annotators read a post, and at least two read %2 of them.</source>
        <translation>Hasta %1 anotadores leyeron cada mensaje, y al menos dos leyeron %2 de ellos.</translation>
    </message>
    <message>
        <source>Of the annotators, %1 passed a practice test with a pass mark of %2.</source>
        <translation>De los anotadores, %1 aprobaron una prueba de práctica con un mínimo del %2.</translation>
    </message>
    <message>
        <source>The guidelines were revised during the annotation.</source>
        <translation>Las pautas se revisaron durante la anotación.</translation>
    </message>
    <message>
        <source>We drew %1 of the labelled posts at random, from the corpus or from a part of it.</source>
        <translation>Extrajimos al azar %1 de los mensajes etiquetados, del corpus o de una parte de él.</translation>
    </message>
    <message>
        <source>We drew %1 of the labelled posts at random.</source>
        <translation>Extrajimos al azar %1 de los mensajes etiquetados.</translation>
    </message>
    <message>
        <source>A model picked %1 of the labelled posts, by active learning (%2).</source>
        <translation>Un modelo eligió %1 de los mensajes etiquetados, mediante aprendizaje activo (%2).</translation>
    </message>
    <message>
        <source>We sampled %1 of the labelled posts by group, author or thread, or from a part of the corpus.</source>
        <translation>Muestreamos %1 de los mensajes etiquetados por grupo, autor o hilo, o de una parte del corpus.</translation>
    </message>
    <message>
        <source>A lead chose %1 of the labelled posts.</source>
        <translation>La coordinación eligió %1 de los mensajes etiquetados.</translation>
    </message>
    <message>
        <source>Annotators chose %1 of the labelled posts themselves.</source>
        <translation>Los propios anotadores eligieron %1 de los mensajes etiquetados.</translation>
    </message>
    <message>
        <source>For %1 of the posts, the labels were imported, and Crivo has no record of how the posts were chosen.</source>
        <translation>En %1 de los mensajes, las etiquetas se importaron, y Crivo no tiene registro de cómo se eligieron los mensajes.</translation>
    </message>
    <message>
        <source>Of all answers, %1 were given after seeing a model&apos;s suggestion or another answer.</source>
        <translation>De todas las respuestas, el %1 se dio tras ver la sugerencia de un modelo u otra respuesta.</translation>
    </message>
    <message>
        <source>Of all answers, %1 were not blind: the annotator may have seen a suggestion, a score or another answer.</source>
        <translation>De todas las respuestas, el %1 no fue a ciegas: el anotador pudo ver una sugerencia, una puntuación u otra respuesta.</translation>
    </message>
    <message>
        <source>A logistic regression on words and their character n-grams suggested spans.</source>
        <translation>Una regresión logística sobre las palabras y sus n-gramas de caracteres sugirió fragmentos.</translation>
    </message>
    <message>
        <source>A logistic regression on words and their character n-grams suggested spans, in the end together with a fine-tuned token classifier.</source>
        <translation>Una regresión logística sobre las palabras y sus n-gramas de caracteres sugirió fragmentos, al final junto con un clasificador de tokens con ajuste fino.</translation>
    </message>
    <message>
        <source>Its final version also used embeddings from %1.</source>
        <translation>Su versión final usó también vectores de %1.</translation>
    </message>
    <message>
        <source>Its final version also used embeddings from %1, with a trained adapter.</source>
        <translation>Su versión final usó también vectores de %1, con un adaptador entrenado.</translation>
    </message>
    <message>
        <source>An ensemble that was trained on the same labels added its votes.</source>
        <translation>Un ensamble entrenado con las mismas etiquetas sumó sus votos.</translation>
    </message>
    <message>
        <source>MASI distance; %1</source>
        <translation>distancia MASI; %1</translation>
    </message>
    <message>
        <source>ordinal</source>
        <translation>ordinal</translation>
    </message>
    <message>
        <source>interval</source>
        <translation>de intervalo</translation>
    </message>
    <message>
        <source>unitising, over characters; %1</source>
        <translation>de unitización, sobre caracteres; %1</translation>
    </message>
    <message>
        <source>nominal</source>
        <translation>nominal</translation>
    </message>
    <message>
        <source>%1 [%2, %3] for “%4” (n = %5; %6)</source>
        <translation>%1 [%2, %3] para «%4» (n = %5; %6)</translation>
    </message>
    <message>
        <source>Agreement between annotators could not be measured.</source>
        <translation>No se pudo medir el acuerdo entre anotadores.</translation>
    </message>
    <message>
        <source>We measured agreement with Krippendorff&apos;s alpha (%1) on the n posts with independent answers, before adjudication, with 95% intervals from a Bayesian bootstrap (%2).</source>
        <translation>Medimos el acuerdo con el alfa de Krippendorff (%1) en los n mensajes con respuestas independientes, antes de los dictámenes, con intervalos del 95% de un bootstrap bayesiano (%2).</translation>
    </message>
    <message>
        <source>Alpha was %1.</source>
        <translation>El alfa fue de %1.</translation>
    </message>
    <message>
        <source>Where answers differed, a majority vote decided.</source>
        <translation>Cuando las respuestas diferían, decidió el voto mayoritario.</translation>
    </message>
    <message>
        <source>Where answers differed, one vote was enough for a target label, for a label of a multiple choice, or for a span.</source>
        <translation>Cuando las respuestas diferían, bastó un voto para una etiqueta buscada, para una etiqueta de opción múltiple o para un fragmento.</translation>
    </message>
    <message>
        <source>Where answers differed, we weighed them by each annotator&apos;s error rates (%1).</source>
        <translation>Cuando las respuestas diferían, las ponderamos por las tasas de error de cada anotador (%1).</translation>
    </message>
    <message>
        <source>On scales we took the median.</source>
        <translation>En las escalas tomamos la mediana.</translation>
    </message>
    <message>
        <source>A lead adjudicated %1 of the posts.</source>
        <translation>Un responsable dictaminó sobre %1 de los mensajes.</translation>
    </message>
    <message>
        <source>%1 for “%2”</source>
        <translation>%1 en «%2»</translation>
    </message>
    <message>
        <source>Ties leave some posts without a gold answer: %1.</source>
        <translation>Los empates dejan algunos mensajes sin respuesta de referencia: %1.</translation>
    </message>
    <message>
        <source>Of all posts, %1 have “%2” for “%3”.</source>
        <translation>De todos los mensajes, el %1 tiene «%2» en «%3».</translation>
    </message>
    <message>
        <source>From a random sample of %1 posts, with the other labelled posts as a census, we estimate that %2 of all posts have “%3” for “%4” (95% interval: %5 to %6, after %7; %8).</source>
        <translation>A partir de una muestra aleatoria de %1 mensajes, con los demás mensajes etiquetados como censo, estimamos que el %2 de todos los mensajes tiene «%3» en «%4» (intervalo del 95%: de %5 a %6, según %7; %8).</translation>
    </message>
    <message>
        <source>A linear classifier labelled another %1 posts for “%2”. These machine labels are marked as such, and no figure above counts them.</source>
        <translation>Un clasificador lineal etiquetó otros %1 mensajes en cuanto a «%2». Estas etiquetas automáticas van marcadas como tales, y ninguna cifra anterior las cuenta.</translation>
    </message>
    <message>
        <source>The encoder %1 (fingerprint %2).</source>
        <translation>El codificador %1 (huella %2).</translation>
    </message>
    <message>
        <source>It has Crivo&apos;s adapter for abusive language (%1).</source>
        <translation>Lleva el adaptador de Crivo para lenguaje ofensivo (%1).</translation>
    </message>
    <message>
        <source>It has an adapter that was tuned in this project (%1).</source>
        <translation>Lleva un adaptador ajustado en este proyecto (%1).</translation>
    </message>
    <message>
        <source>An ensemble of %1, trained on %2.</source>
        <translation>Un ensamble de %1, entrenado el %2.</translation>
    </message>
    <message>
        <source>Its encoder was %1.</source>
        <translation>Su codificador fue %1.</translation>
    </message>
    <message>
        <source>Votes for the filter</source>
        <translation>Votos para el filtro</translation>
    </message>
    <message>
        <source>Votes for the filter, earlier</source>
        <translation>Votos para el filtro, antes</translation>
    </message>
    <message>
        <source>The filter, which picks posts and suggests answers</source>
        <translation>El filtro, que elige mensajes y sugiere respuestas</translation>
    </message>
    <message>
        <source>Embeddings for the filter</source>
        <translation>Vectores para el filtro</translation>
    </message>
    <message>
        <source>Suggested spans</source>
        <translation>Fragmentos sugeridos</translation>
    </message>
    <message>
        <source>A logistic tagger on each word, its character n-grams and its neighbours.</source>
        <translation>Un etiquetador logístico sobre cada palabra, sus n-gramas de caracteres y sus vecinas.</translation>
    </message>
    <message>
        <source>A logistic tagger on each word, its character n-grams and its neighbours, blended with a token classifier that was fine-tuned on the encoder.</source>
        <translation>Un etiquetador logístico sobre cada palabra, sus n-gramas de caracteres y sus vecinas, combinado con un clasificador de tokens con ajuste fino sobre el codificador.</translation>
    </message>
    <message>
        <source>Extra examples, used only where they helped the filter</source>
        <translation>Ejemplos adicionales, usados solo donde ayudaron al filtro</translation>
    </message>
    <message>
        <source>The corpus “%1” (posts: %2).</source>
        <translation>El corpus «%1» (mensajes: %2).</translation>
    </message>
    <message>
        <source>The model was Crivo&apos;s method “%1”, calibrated, and retrained as labels came in.</source>
        <translation>El modelo fue el método «%1» de Crivo, calibrado y reentrenado a medida que llegaban etiquetas.</translation>
    </message>
    <message>
        <source>The model was a calibrated linear support vector machine on word and character n-grams, retrained as labels came in.</source>
        <translation>El modelo fue una máquina de vectores de soporte lineal y calibrada, sobre n-gramas de palabras y de caracteres, reentrenada a medida que llegaban etiquetas.</translation>
    </message>
    <message>
        <source>Used for</source>
        <translation>Uso</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Machine labels for “%1”</source>
        <translation>Etiquetas automáticas de «%1»</translation>
    </message>
    <message>
        <source>A calibrated linear support vector machine on word and character n-grams, with the votes of any ensemble that was in use. It was frozen before its audit was drawn.</source>
        <translation>Una máquina de vectores de soporte lineal y calibrada, sobre n-gramas de palabras y de caracteres, con los votos del ensamble en uso, si lo había. Se congeló antes de extraer su auditoría.</translation>
    </message>
    <message>
        <source>A language model&apos;s labels, which are not part of gold</source>
        <translation>Etiquetas de un modelo de lenguaje, que no forman parte de la referencia</translation>
    </message>
    <message>
        <source>%1 (posts: %2)</source>
        <translation>%1 (mensajes: %2)</translation>
    </message>
    <message>
        <source>No model of Crivo&apos;s picked a labelled post, suggested an answer that was given, or gave a label.</source>
        <translation>Ningún modelo de Crivo eligió un mensaje etiquetado, sugirió una respuesta que se diera ni puso una etiqueta.</translation>
    </message>
    <message>
        <source>Posts that a model picked: %L1. Times that someone saw a suggestion before answering: %L2. The filter and the encoder are listed as they are set now.</source>
        <translation>Mensajes que eligió un modelo: %L1. Veces que alguien vio una sugerencia antes de responder: %L2. El filtro y el codificador figuran tal como están configurados ahora.</translation>
    </message>
    <message>
        <source>The answer to “%1” is longer than %L2 characters, which is the limit. Shorten it.</source>
        <translation>La respuesta a «%1» tiene más de %L2 caracteres, que es el límite. Acórtala.</translation>
    </message>
    <message>
        <source>“%1” takes spans, but the file has labels for whole posts. Choose another dimension for them.</source>
        <translation>«%1» admite fragmentos, pero el archivo tiene etiquetas de mensajes enteros. Elige otra dimensión para ellas.</translation>
    </message>
    <message>
        <source>spans whose label stands for no answer</source>
        <translation>fragmentos cuya etiqueta no corresponde a ninguna respuesta</translation>
    </message>
    <message>
        <source>The id “%1” already belongs to a post with another text. Choose another column of ids or, if this file is from another source, give its ids a prefix.</source>
        <translation>El id «%1» ya pertenece a un mensaje con otro texto. Elige otra columna de id o, si este archivo es de otra fuente, pon un prefijo a sus id.</translation>
    </message>
    <message>
        <source>Import posts</source>
        <translation>Importar mensajes</translation>
    </message>
    <message>
        <source>The project has no posts yet.</source>
        <translation>El proyecto aún no tiene mensajes.</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Write the codebook</source>
        <translation>Escribir el manual</translation>
    </message>
    <message>
        <source>The codebook tells annotators what each label means, with examples. People agree only if it is clear.</source>
        <translation>El manual dice a los anotadores qué significa cada etiqueta, con ejemplos. Solo hay acuerdo si es claro.</translation>
    </message>
    <message>
        <source>Edit the codebook</source>
        <translation>Editar el manual</translation>
    </message>
    <message>
        <source>Keep it as it is</source>
        <translation>Dejarlo como está</translation>
    </message>
    <message>
        <source>Add your annotators</source>
        <translation>Añadir a tus anotadores</translation>
    </message>
    <message>
        <source>It takes two people to measure agreement. They can label on this computer, in a copy of their own, or in a browser.</source>
        <translation>Hacen falta dos personas para medir el acuerdo. Pueden etiquetar en esta máquina, en su propia copia o en un navegador.</translation>
    </message>
    <message>
        <source>Go to Team</source>
        <translation>Ir a Equipo</translation>
    </message>
    <message>
        <source>I work alone</source>
        <translation>Trabajo sin equipo</translation>
    </message>
    <message>
        <source>Look at the practice results</source>
        <translation>Mirar los resultados de la práctica</translation>
    </message>
    <message>
        <source>These people have not passed the practice, and cannot work until you decide: %1.</source>
        <translation>Estas personas no han aprobado la práctica y no pueden trabajar hasta que decidas: %1.</translation>
    </message>
    <message>
        <source>See the results</source>
        <translation>Ver los resultados</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>Label your part of phase %1</source>
        <translation>Etiquetar tu parte de la fase %1</translation>
    </message>
    <message>
        <source>You have done %L1 of your %L2 posts.</source>
        <translation>Has hecho %L1 de tus %L2 mensajes.</translation>
    </message>
    <message>
        <source>Go to Label</source>
        <translation>Ir a Etiquetar</translation>
    </message>
    <message>
        <source>Leave my part to the others</source>
        <translation>Dejar mi parte a los demás</translation>
    </message>
    <message>
        <source>Let the team finish phase %1</source>
        <translation>Dejar que el equipo termine la fase %1</translation>
    </message>
    <message>
        <source>They have done %L1 of %L2 posts. If someone has dropped out, give their posts to the others, or close the phase.</source>
        <translation>Han hecho %L1 de %L2 mensajes. Si alguien lo ha dejado, da sus mensajes a los demás, o cierra la fase.</translation>
    </message>
    <message>
        <source>Go to Phases</source>
        <translation>Ir a Fases</translation>
    </message>
    <message>
        <source>Revise the codebook</source>
        <translation>Revisar el manual</translation>
    </message>
    <message>
        <source>See the confused labels</source>
        <translation>Ver las etiquetas confundidas</translation>
    </message>
    <message>
        <source>Rule on ties</source>
        <translation>Dictaminar sobre empates</translation>
    </message>
    <message>
        <source>Rule on unclear posts</source>
        <translation>Dictaminar sobre mensajes dudosos</translation>
    </message>
    <message>
        <source>A post has no gold label while its votes are tied, or while nobody could answer it. Ties: %L1. Marked as unclear: %L2.</source>
        <translation>Un mensaje no tiene etiqueta de referencia mientras sus votos estén empatados, o mientras nadie haya podido responderlo. Empates: %L1. Marcados como dudosos: %L2.</translation>
    </message>
    <message>
        <source>Go to Review</source>
        <translation>Ir a Revisión</translation>
    </message>
    <message>
        <source>Leave them open</source>
        <translation>Dejarlos sin resolver</translation>
    </message>
    <message>
        <source>Answer the annotators&apos; notes</source>
        <translation>Responder a las notas de los anotadores</translation>
    </message>
    <message>
        <source>If one person has a question, others often have it too. Notes with no reply: %L1.</source>
        <translation>Si una persona tiene una duda, otras suelen tenerla también. Notas sin respuesta: %L1.</translation>
    </message>
    <message>
        <source>Read the notes</source>
        <translation>Leer las notas</translation>
    </message>
    <message>
        <source>Run a pilot</source>
        <translation>Hacer un piloto</translation>
    </message>
    <message>
        <source>Several people label the same few random posts. That shows where the codebook is unclear, before it costs many labels.</source>
        <translation>Varias personas etiquetan los mismos pocos mensajes aleatorios. Así se ve dónde no es claro el manual, antes de que cueste muchas etiquetas.</translation>
    </message>
    <message>
        <source>Plan the pilot…</source>
        <translation>Planificar el piloto…</translation>
    </message>
    <message>
        <source>Skip the pilot</source>
        <translation>Omitir el piloto</translation>
    </message>
    <message>
        <source>Run another pilot</source>
        <translation>Hacer otro piloto</translation>
    </message>
    <message>
        <source>Agreement in the last pilot was %L1, and conclusions need at least %L2. New posts will show whether people agree better now.</source>
        <translation>El acuerdo en el último piloto fue de %L1, y para sacar conclusiones hace falta al menos %L2. Nuevos mensajes mostrarán si ahora hay más acuerdo.</translation>
    </message>
    <message>
        <source>Get the encoder</source>
        <translation>Obtener el codificador</translation>
    </message>
    <message>
        <source>An encoder is a pretrained model that knows what words mean. With it, the suggestions need fewer labels. It is one download, and no post leaves this machine.</source>
        <translation>Un codificador es un modelo preentrenado que sabe qué significan las palabras. Con él, las sugerencias necesitan menos etiquetas. Es una sola descarga, y ningún mensaje sale de esta máquina.</translation>
    </message>
    <message>
        <source>Download…</source>
        <translation>Descargar…</translation>
    </message>
    <message>
        <source>Go without</source>
        <translation>Prescindir</translation>
    </message>
    <message>
        <source>Draw a random audit</source>
        <translation>Extraer una auditoría aleatoria</translation>
    </message>
    <message>
        <source>An audit is a random sample of posts that people label with no suggestions.</source>
        <translation>Una auditoría es una muestra aleatoria de mensajes que se etiquetan sin sugerencias.</translation>
    </message>
    <message>
        <source>Plan the audit…</source>
        <translation>Planificar la auditoría…</translation>
    </message>
    <message>
        <source>Skip the audit</source>
        <translation>Omitir la auditoría</translation>
    </message>
    <message>
        <source>So far there are too few such posts to tell whether the model is still improving.</source>
        <translation>Por ahora hay muy pocos mensajes así para saber si el modelo sigue mejorando.</translation>
    </message>
    <message>
        <source>The model needs labels to learn from before it can pick posts and suggest answers.</source>
        <translation>El modelo necesita etiquetas de las que aprender antes de poder elegir mensajes y sugerir respuestas.</translation>
    </message>
    <message>
        <source>The model can now pick the posts that are most worth labelling.</source>
        <translation>El modelo ya puede elegir los mensajes que más vale la pena etiquetar.</translation>
    </message>
    <message>
        <source>Posts left: %L1.</source>
        <translation>Mensajes restantes: %L1.</translation>
    </message>
    <message>
        <source>There are enough labels</source>
        <translation>Ya hay suficientes etiquetas</translation>
    </message>
    <message>
        <source>Label posts</source>
        <translation>Etiquetar mensajes</translation>
    </message>
    <message>
        <source>Plan phase %1</source>
        <translation>Planificar la fase %1</translation>
    </message>
    <message>
        <source>A phase is a batch of posts that is shared out among the team.</source>
        <translation>Una fase es un lote de mensajes que se reparte entre el equipo.</translation>
    </message>
    <message>
        <source>Plan the phase…</source>
        <translation>Planificar la fase…</translation>
    </message>
    <message>
        <source>It shows how common each label is in all the posts, and how far to trust the model.</source>
        <translation>Muestra la frecuencia de cada etiqueta en todos los mensajes, y hasta dónde fiarse del modelo.</translation>
    </message>
    <message>
        <source>Stop labelling</source>
        <translation>Dejar de etiquetar</translation>
    </message>
    <message>
        <source>More labels no longer improve the model.</source>
        <translation>Más etiquetas ya no mejoran el modelo.</translation>
    </message>
    <message>
        <source>The audit is done. The model can label the remaining posts wherever the audit proves it accurate enough. Posts left: %L1.</source>
        <translation>La auditoría ha terminado. El modelo puede etiquetar los mensajes restantes allí donde la auditoría demuestra que acierta lo suficiente. Mensajes restantes: %L1.</translation>
    </message>
    <message>
        <source>Label the rest by machine</source>
        <translation>Etiquetar el resto automáticamente</translation>
    </message>
    <message>
        <source>Go without machine labels</source>
        <translation>Prescindir de etiquetas automáticas</translation>
    </message>
    <message>
        <source>Fill in the data statement</source>
        <translation>Rellenar la declaración de datos</translation>
    </message>
    <message>
        <source>Reviewers ask where the posts came from, who labelled them, and on what terms. Your answers go into the report and the dataset&apos;s card.</source>
        <translation>Los revisores preguntan de dónde salieron los mensajes, quién los etiquetó y en qué condiciones. Tus respuestas van al informe y a la ficha del conjunto de datos.</translation>
    </message>
    <message>
        <source>Open the form</source>
        <translation>Abrir el formulario</translation>
    </message>
    <message>
        <source>Export the gold labels</source>
        <translation>Exportar las etiquetas de referencia</translation>
    </message>
    <message>
        <source>Gold is the final answer for each post. The labels as they are now have not been exported from this computer.</source>
        <translation>La referencia es la respuesta final de cada mensaje. Las etiquetas, tal como están ahora, no se han exportado desde esta máquina.</translation>
    </message>
    <message>
        <source>Go to Export</source>
        <translation>Ir a Exportar</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Guardar el informe</translation>
    </message>
    <message>
        <source>It has the figures that a paper needs, and a methods paragraph with references.</source>
        <translation>Tiene las cifras que necesita un artículo, y un párrafo de métodos con bibliografía.</translation>
    </message>
    <message>
        <source>Open the report</source>
        <translation>Abrir el informe</translation>
    </message>
    <message>
        <source>The campaign is finished</source>
        <translation>La campaña ha terminado</translation>
    </message>
    <message>
        <source>The gold labels are exported. To go on, import more posts or plan another phase.</source>
        <translation>Las etiquetas de referencia están exportadas. Para seguir, importa más mensajes o planifica otra fase.</translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation>Preparar</translation>
    </message>
    <message>
        <source>Pilot</source>
        <translation>Piloto</translation>
    </message>
    <message>
        <source>Label in phases</source>
        <translation>Etiquetar por fases</translation>
    </message>
    <message>
        <source>Final audit</source>
        <translation>Auditoría final</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>Publicar</translation>
    </message>
    <message>
        <source>Macro-F1 on %L1 random posts that it did not train on.</source>
        <translation>Macro-F1 en %L1 mensajes aleatorios con los que no se entrenó.</translation>
    </message>
    <message>
        <source>Macro-F1 on the labelled posts only, since too few are both random and blind.</source>
        <translation>Macro-F1 solo en los mensajes etiquetados, ya que muy pocos son a la vez aleatorios y ciegos.</translation>
    </message>
    <message>
        <source>1 reader</source>
        <translation>1 lector</translation>
    </message>
    <message>
        <source>%1 readers + 1 on ties</source>
        <translation>%1 lectores + 1 en empates</translation>
    </message>
    <message>
        <source>%1 readers</source>
        <translation>%1 lectores</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%L1 h</source>
        <translation>%L1 h</translation>
    </message>
    <message>
        <source>A post of the overlap needs at least two readers.</source>
        <translation>Un mensaje del solapamiento necesita al menos dos lectores.</translation>
    </message>
    <message>
        <source>Mixing groups and adding a reader need posts with several readers. Raise the overlap.</source>
        <translation>Mezclar grupos y añadir un lector requieren mensajes con varios lectores. Aumenta el solapamiento.</translation>
    </message>
    <message>
        <source>%1 readers for a post need at least %1 annotators. Add some, or choose fewer readers.</source>
        <translation>%1 lectores por mensaje requieren al menos %1 anotadores. Añade algunos, o elige menos lectores.</translation>
    </message>
    <message>
        <source>Everyone reads these posts already, so nobody is left to be one more reader. Add an annotator, or choose fewer readers.</source>
        <translation>Todos leen ya estos mensajes, así que no queda nadie para ser un lector más. Añade un anotador, o elige menos lectores.</translation>
    </message>
    <message>
        <source>None of the annotators is in the group “%1”.</source>
        <translation>Ninguno de los anotadores está en el grupo «%1».</translation>
    </message>
    <message>
        <source>This works only on labels for whole posts, which “%1” does not have. Choose another dimension, such as “%2”.</source>
        <translation>Esto solo funciona con etiquetas de mensajes enteros, que «%1» no tiene. Elige otra dimensión, como «%2».</translation>
    </message>
    <message>
        <source>This works only on labels for whole posts, and the scheme asks only for spans or free text. Add a dimension with a choice of labels.</source>
        <translation>Esto solo funciona con etiquetas de mensajes enteros, y el esquema solo pide fragmentos o texto libre. Añade una dimensión con una elección de etiquetas.</translation>
    </message>
    <message>
        <source>(no answer)</source>
        <translation>(sin respuesta)</translation>
    </message>
    <message>
        <source>Nobody gets a practice post twice, so these rules need %L1 posts. The set has %L2.</source>
        <translation>Nadie recibe dos veces un mensaje de práctica, así que estas reglas requieren %L1 mensajes. El conjunto tiene %L2.</translation>
    </message>
    <message>
        <source>A practice post needs an answer to “%1”.</source>
        <translation>Un mensaje de práctica necesita una respuesta a «%1».</translation>
    </message>
    <message>
        <source>A deep tagger for “%1” needs an encoder. Choose one.</source>
        <translation>Un etiquetador profundo para «%1» necesita un codificador. Elige uno.</translation>
    </message>
    <message>
        <source>A deep tagger for “%1” needs %2 posts with spans. Mark more.</source>
        <translation>Un etiquetador profundo para «%1» necesita %2 mensajes con fragmentos. Marca más.</translation>
    </message>
    <message>
        <source>There are too few labels for the ensemble so far.</source>
        <translation>Aún hay muy pocas etiquetas para el ensamble.</translation>
    </message>
    <message>
        <source>The posts marked for “%1” are nearly all copies of one text. Mark more.</source>
        <translation>Los mensajes marcados para «%1» son casi todos copias de un mismo texto. Marca más.</translation>
    </message>
    <message>
        <source>There is nothing to train: no model predicts free text. Add a dimension with labels or spans.</source>
        <translation>No hay nada que entrenar: ningún modelo predice texto libre. Añade una dimensión con etiquetas o fragmentos.</translation>
    </message>
    <message>
        <source>No post with a known answer is new to %1. Add posts to the practice set, or rule on some, and try again.</source>
        <translation>Ningún mensaje con respuesta conocida es nuevo para %1. Añade mensajes al conjunto de práctica, o dictamina sobre algunos, y vuelve a intentarlo.</translation>
    </message>
</context>
<context>
    <name>NotesPage</name>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>No notes yet</source>
        <translation>Aún no hay notas</translation>
    </message>
    <message>
        <source>Annotators can write a note on any post. You can reply to them here.</source>
        <translation>Los anotadores pueden escribir una nota en cualquier mensaje. Aquí puedes responderles.</translation>
    </message>
    <message>
        <source>Your reply</source>
        <translation>Tu respuesta</translation>
    </message>
    <message>
        <source>Your reply. They see it on the post, once nobody has to answer that post blind.</source>
        <translation>Tu respuesta. La verá en el mensaje cuando ya nadie tenga que responderlo a ciegas.</translation>
    </message>
    <message>
        <source>Leave the notes</source>
        <translation>Salir de las notas</translation>
    </message>
    <message>
        <source>You have written a reply and not sent it.</source>
        <translation>Has escrito una respuesta y no la has enviado.</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>Descartarla</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>cerrada</translation>
    </message>
    <message>
        <source>answered</source>
        <translation>respondida</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>pendiente</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Waiting for a reply: %L1</source>
        <translation>Esperan respuesta: %L1</translation>
    </message>
    <message>
        <source>%1 answered: %2</source>
        <translation>%1 respondió: %2</translation>
    </message>
    <message>
        <source>Not saved.</source>
        <translation>No se ha guardado.</translation>
    </message>
    <message>
        <source>No reply needed</source>
        <translation>No necesita respuesta</translation>
    </message>
    <message>
        <source>Send the reply</source>
        <translation>Enviar la respuesta</translation>
    </message>
</context>
<context>
    <name>OverviewPage</name>
    <message>
        <source>Overview</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Bring back skipped steps</source>
        <translation>Recuperar los pasos omitidos</translation>
    </message>
    <message>
        <source>Rename the project…</source>
        <translation>Renombrar el proyecto…</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personas</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>%L1 of %L2 posts labelled</source>
        <translation>%L1 de %L2 mensajes etiquetados</translation>
    </message>
    <message>
        <source>Alpha for “%1”.</source>
        <translation>Alfa de «%1».</translation>
    </message>
    <message>
        <source>need a ruling</source>
        <translation>sin dictamen</translation>
    </message>
    <message>
        <source>Ties: %L1
Marked as unclear: %L2
Someone was outvoted: %L3</source>
        <translation>Empates: %L1
Marcados como dudosos: %L2
Alguien quedó en minoría: %L3</translation>
    </message>
    <message>
        <source>The share of all posts that have “%1” for “%2”.</source>
        <translation>La proporción de todos los mensajes que tienen «%1» en «%2».</translation>
    </message>
    <message>
        <source>How common a label is can be estimated once a random sample is labelled.</source>
        <translation>La frecuencia de una etiqueta se puede estimar cuando haya una muestra aleatoria etiquetada.</translation>
    </message>
    <message>
        <source>The models are being trained. Get the encoder when that has finished.</source>
        <translation>Se están entrenando los modelos. Obtén el codificador cuando terminen.</translation>
    </message>
    <message>
        <source>Rename the project</source>
        <translation>Renombrar el proyecto</translation>
    </message>
    <message>
        <source>Everyone in the team will see this name.</source>
        <translation>Todo el equipo verá este nombre.</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Acuerdo</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Prevalence</source>
        <translation>Prevalencia</translation>
    </message>
    <message>
        <source>Disputes</source>
        <translation>Disputas</translation>
    </message>
</context>
<context>
    <name>PhasesPage</name>
    <message>
        <source>Phases</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>Plan a phase…</source>
        <translation>Planificar una fase…</translation>
    </message>
    <message>
        <source>Plan the first phase…</source>
        <translation>Planificar la primera fase…</translation>
    </message>
    <message>
        <source>Work in phases</source>
        <translation>Trabaja por fases</translation>
    </message>
    <message>
        <source>Proposed next: %1 (posts: %L2).</source>
        <translation>Siguiente propuesta: %1 (mensajes: %L2).</translation>
    </message>
    <message>
        <source>Plan phase %1…</source>
        <translation>Planificar la fase %1…</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>Anotador</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hechos</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Apartados</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Reassign…</source>
        <translation>Reasignar…</translation>
    </message>
    <message>
        <source>Close the phase…</source>
        <translation>Cerrar la fase…</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>Decided</source>
        <translation>Decididos</translation>
    </message>
    <message>
        <source>Start with a random phase. A fast model, the filter, learns from it and picks the posts of the next phase, so people spend their time on the posts that matter.</source>
        <translation>Empieza con una fase aleatoria. Un modelo rápido, el filtro, aprende de ella y elige los mensajes de la siguiente, para que el tiempo se dedique a los mensajes que importan.</translation>
    </message>
    <message>
        <source>A tied post has no gold until one more annotator reads it, or you rule on it.</source>
        <translation>Un mensaje empatado no tiene referencia hasta que lo lea otro anotador o dictamines sobre él.</translation>
    </message>
    <message>
        <source>A tied post has no gold until you rule on it.</source>
        <translation>Un mensaje empatado no tiene referencia hasta que dictamines sobre él.</translation>
    </message>
    <message>
        <source>Wait for training to finish before planning the next phase.</source>
        <translation>Espera a que termine el entrenamiento antes de planificar la siguiente fase.</translation>
    </message>
    <message>
        <source>Rule on the ties</source>
        <translation>Dictaminar sobre los empates</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Proporción</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Ganancia</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>Fase %1</translation>
    </message>
    <message>
        <source>Show its posts</source>
        <translation>Ver sus mensajes</translation>
    </message>
    <message>
        <source>Yield</source>
        <translation>Rendimiento</translation>
    </message>
    <message>
        <source>What each phase found, compared with the random samples (audits) from the same posts.</source>
        <translation>Lo que encontró cada fase, comparado con las muestras aleatorias (auditorías) de los mismos mensajes.</translation>
    </message>
    <message>
        <source>MCC · F1 for the label to find. The diagonal is cross-validated. Much lower figures elsewhere mean that the phases differ.</source>
        <translation>MCC · F1 de la etiqueta buscada. La diagonal es de validación cruzada. Cifras mucho más bajas fuera de ella indican que las fases difieren.</translation>
    </message>
    <message>
        <source>The phase&apos;s open posts are shared equally among these people.</source>
        <translation>Los mensajes pendientes de la fase se reparten por igual entre estas personas.</translation>
    </message>
    <message>
        <source>Trained on</source>
        <translation>Entrenado con</translation>
    </message>
    <message>
        <source>Tested on %1</source>
        <translation>Evaluado con %1</translation>
    </message>
    <message>
        <source>Training on one phase, testing on another</source>
        <translation>Entrenar con una fase y evaluar con otra</translation>
    </message>
    <message>
        <source>Reassign</source>
        <translation>Reasignar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Posts moved: %L1</source>
        <translation>Mensajes reasignados: %L1</translation>
    </message>
    <message>
        <source>Close the phase</source>
        <translation>Cerrar la fase</translation>
    </message>
    <message>
        <source>Its labels stay, and the posts that are still open go back to the pool.</source>
        <translation>Sus etiquetas se conservan, y los mensajes pendientes vuelven a la reserva.</translation>
    </message>
    <message>
        <source>Close it</source>
        <translation>Cerrarla</translation>
    </message>
</context>
<context>
    <name>PoolPage</name>
    <message>
        <source>Pool</source>
        <translation>Reserva</translation>
    </message>
    <message>
        <source>Show the copies</source>
        <translation>Ver las copias</translation>
    </message>
    <message>
        <source>Copies, group by group</source>
        <translation>Copias, grupo por grupo</translation>
    </message>
    <message>
        <source>Show the posts</source>
        <translation>Ver los mensajes</translation>
    </message>
    <message>
        <source>The pool</source>
        <translation>La reserva</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Condiciones</translation>
    </message>
    <message>
        <source>New phases draw from the posts that meet them all. The queue outside phases draws from every post.</source>
        <translation>Las fases nuevas eligen entre los mensajes que las cumplen todas. Fuera de las fases, la cola elige entre todos los mensajes.</translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation>Añadir una condición</translation>
    </message>
    <message>
        <source>has a term of</source>
        <translation>tiene un término de</translation>
    </message>
    <message>
        <source>has no term of</source>
        <translation>no tiene términos de</translation>
    </message>
    <message>
        <source>YYYY-MM-DD</source>
        <translation>AAAA-MM-DD</translation>
    </message>
    <message>
        <source>The first day</source>
        <translation>El primer día</translation>
    </message>
    <message>
        <source>The last day</source>
        <translation>El último día</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>is</source>
        <translation>es</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Fechas</translation>
    </message>
    <message>
        <source>to</source>
        <translation>a</translation>
    </message>
    <message>
        <source>No lexicon yet</source>
        <translation>Aún no hay léxicos</translation>
    </message>
    <message>
        <source>There are none, so every post is in the pool.</source>
        <translation>No hay ninguna, así que todos los mensajes están en la reserva.</translation>
    </message>
    <message>
        <source>Remove this condition</source>
        <translation>Quitar esta condición</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Contando…</translation>
    </message>
    <message>
        <source>Whether posts have a term</source>
        <translation>Si los mensajes tienen un término</translation>
    </message>
    <message>
        <source>Lexicon</source>
        <translation>Léxico</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
</context>
<context>
    <name>PracticePage</name>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Add posts…</source>
        <translation>Añadir mensajes…</translation>
    </message>
    <message>
        <source>Teach the codebook with practice posts</source>
        <translation>Enseña el manual con mensajes de práctica</translation>
    </message>
    <message>
        <source>Pick some posts, and give each its right answer and an explanation. Annotators answer them before real work, and see your explanation after each one.</source>
        <translation>Elige algunos mensajes y da a cada uno su respuesta correcta y una explicación. Los anotadores los responden antes del trabajo real, y ven tu explicación tras cada uno.</translation>
    </message>
    <message>
        <source>Practice set</source>
        <translation>Conjunto de práctica</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>The share of right answers to the main question</source>
        <translation>La proporción de respuestas correctas a la pregunta principal</translation>
    </message>
    <message>
        <source>Pass mark</source>
        <translation>Mínimo para aprobar</translation>
    </message>
    <message>
        <source>Posts in one attempt</source>
        <translation>Mensajes por intento</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Intentos</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>Anotadores</translation>
    </message>
    <message>
        <source>Post</source>
        <translation>Mensaje</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explicación</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Fallos</translation>
    </message>
    <message>
        <source>Posts: %L1</source>
        <translation>Mensajes: %L1</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>Anotador</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>Require a pass</source>
        <translation>Exigir aprobar</translation>
    </message>
    <message>
        <source>Let them start</source>
        <translation>Dejar empezar</translation>
    </message>
    <message>
        <source>Choosing posts</source>
        <translation>Eligiendo mensajes</translation>
    </message>
    <message>
        <source>Annotators must practise before real work</source>
        <translation>Los anotadores deben practicar antes del trabajo real</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Give another attempt</source>
        <translation>Dar otro intento</translation>
    </message>
</context>
<context>
    <name>PrevalencePage</name>
    <message>
        <source>Prevalence</source>
        <translation>Prevalencia</translation>
    </message>
    <message>
        <source>When to stop</source>
        <translation>Cuándo parar</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>En conjunto</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Por %1</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>In all posts</source>
        <translation>En el total</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>Intervalo del 95%</translation>
    </message>
    <message>
        <source>Among labelled</source>
        <translation>En etiquetados</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Etiquetados</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>How common each label is</source>
        <translation>Frecuencia de cada etiqueta</translation>
    </message>
    <message>
        <source>Draw a random audit…</source>
        <translation>Sortear una auditoría…</translation>
    </message>
    <message>
        <source>In the pool</source>
        <translation>En la reserva</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Dimensión</translation>
    </message>
    <message>
        <source>Break down by</source>
        <translation>Desglosar por</translation>
    </message>
    <message>
        <source>Estimating…</source>
        <translation>Estimando…</translation>
    </message>
</context>
<context>
    <name>PromptDialog</name>
    <message>
        <source>The prompt for labelling</source>
        <translation>El prompt para etiquetar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Your instructions</source>
        <translation>Tus instrucciones</translation>
    </message>
    <message>
        <source>The guidelines and the form of the reply are always added.</source>
        <translation>Las pautas y el formato de la respuesta se añaden siempre.</translation>
    </message>
    <message>
        <source>What the model reads before each post</source>
        <translation>Lo que lee el modelo antes de cada mensaje</translation>
    </message>
    <message>
        <source>Restore the default</source>
        <translation>Restaurar el original</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Send the post that a post replies to</source>
        <translation>Enviar el mensaje al que responde cada mensaje</translation>
    </message>
    <message>
        <source>Send the guidelines&apos; examples, with their rulings</source>
        <translation>Enviar los ejemplos de las pautas, con sus dictámenes</translation>
    </message>
</context>
<context>
    <name>QDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>d MMM yyyy, HH:mm</translation>
    </message>
</context>
<context>
    <name>QuestionBar</name>
    <message>
        <source>Compare groups</source>
        <translation>Comparar grupos</translation>
    </message>
    <message>
        <source>Trend over time</source>
        <translation>Tendencia</translation>
    </message>
    <message>
        <source>Regression</source>
        <translation>Regresión</translation>
    </message>
    <message>
        <source>For these posts</source>
        <translation>Para estos mensajes</translation>
    </message>
    <message>
        <source>For posts like these</source>
        <translation>Para mensajes así</translation>
    </message>
    <message>
        <source>Cluster by author</source>
        <translation>Agrupar por autor</translation>
    </message>
    <message>
        <source>Cluster by thread</source>
        <translation>Agrupar por hilo</translation>
    </message>
    <message>
        <source>Logistic</source>
        <translation>Logística</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>By month</source>
        <translation>Por mes</translation>
    </message>
    <message>
        <source>By year</source>
        <translation>Por año</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>Por día</translation>
    </message>
    <message>
        <source>Day of the event</source>
        <translation>Día del suceso</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: any label to find</source>
        <translation>%1: cualquier etiqueta buscada</translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation>Elegir columna</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Por %1</translation>
    </message>
    <message>
        <source>Against the first group</source>
        <translation>Frente al primer grupo</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Frente a %1</translation>
    </message>
    <message>
        <source>Choose columns</source>
        <translation>Elegir columnas</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>Sobre %1</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Clustering</source>
        <translation>Conglomerados</translation>
    </message>
    <message>
        <source>In the pool</source>
        <translation>En la reserva</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Group to compare with</source>
        <translation>Grupo de referencia</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>Antes y después</translation>
    </message>
    <message>
        <source>Kind of regression</source>
        <translation>Tipo de regresión</translation>
    </message>
</context>
<context>
    <name>SafekeepingPage</name>
    <message>
        <source>Safekeeping</source>
        <translation>Protección</translation>
    </message>
    <message>
        <source>Restore as a new project</source>
        <translation>Restaurar como proyecto nuevo</translation>
    </message>
    <message>
        <source>Undo the import…</source>
        <translation>Deshacer importación…</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Respaldos</translation>
    </message>
    <message>
        <source>Imports</source>
        <translation>Importaciones</translation>
    </message>
    <message>
        <source>Back up now</source>
        <translation>Respaldar ahora</translation>
    </message>
    <message>
        <source>Undoing one takes back the posts and labels that it added.</source>
        <translation>Al deshacer una se retiran los mensajes y las etiquetas que añadió.</translation>
    </message>
    <message>
        <source>Import more…</source>
        <translation>Importar más…</translation>
    </message>
    <message>
        <source>The post with the id</source>
        <translation>El mensaje con el id</translation>
    </message>
    <message>
        <source>All posts by the author</source>
        <translation>Todos los mensajes del autor</translation>
    </message>
    <message>
        <source>Id or author</source>
        <translation>Id o autor</translation>
    </message>
    <message>
        <source>For people who withdraw consent, and posts that a platform has removed. It reaches this project, its backups, and your team&apos;s copies when they next sync, but no file that you have exported.</source>
        <translation>Para quienes retiran su consentimiento y para los mensajes que una plataforma ha eliminado. Afecta a este proyecto, a sus respaldos y a las copias de tu equipo cuando vuelvan a sincronizarse, pero no a los archivos que hayas exportado.</translation>
    </message>
    <message>
        <source>erasing</source>
        <translation>borrando</translation>
    </message>
    <message>
        <source>Erase…</source>
        <translation>Suprimir…</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Creado</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importado</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Mensajes</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>Creando el respaldo</translation>
    </message>
    <message>
        <source>Made every 15 minutes while you work. Fewer of the older ones are kept.</source>
        <translation>Se hacen cada 15 minutos mientras trabajas. De los antiguos se conservan menos.</translation>
    </message>
    <message>
        <source>Erase permanently</source>
        <translation>Suprimir para siempre</translation>
    </message>
    <message>
        <source>The project has no damage, and is backed up.</source>
        <translation>El proyecto no tiene daños y está respaldado.</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>Restaurando</translation>
    </message>
    <message>
        <source>Looking for later work</source>
        <translation>Buscando trabajo posterior</translation>
    </message>
    <message>
        <source>From %1, this takes back %2 and %3.</source>
        <translation>De %1, esto retira %2 y %3.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln post(s)</source>
        <translation>
            <numerusform>%Ln mensaje</numerusform>
            <numerusform>%Ln mensajes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln label(s)</source>
        <translation>
            <numerusform>%Ln etiqueta</numerusform>
            <numerusform>%Ln etiquetas</numerusform>
        </translation>
    </message>
    <message>
        <source>What another import also holds stays.</source>
        <translation>Lo que también contiene otra importación se queda.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of those posts have been labelled or noted since. That work goes too, and is kept only in a backup that is made first.</source>
        <translation>
            <numerusform>%Ln de esos mensajes ha recibido etiquetas o notas desde entonces. Ese trabajo también se retira, y solo se conserva en un respaldo que se crea antes.</numerusform>
            <numerusform>%Ln de esos mensajes han recibido etiquetas o notas desde entonces. Ese trabajo también se retira, y solo se conserva en un respaldo que se crea antes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo the import?</source>
        <translation>¿Deshacer la importación?</translation>
    </message>
    <message>
        <source>Undo it</source>
        <translation>Deshacerla</translation>
    </message>
    <message>
        <source>Undoing the import</source>
        <translation>Deshaciendo la importación</translation>
    </message>
    <message>
        <source>The import of %1 is undone.</source>
        <translation>Se ha deshecho la importación de %1.</translation>
    </message>
    <message>
        <source>Finding the posts</source>
        <translation>Buscando los mensajes</translation>
    </message>
    <message>
        <source>Posts to erase: %L1. Of those, labelled: %L2. Neither Undo nor a backup can bring them back.</source>
        <translation>Mensajes que se suprimirán: %L1. De ellos, etiquetados: %L2. No podrás recuperarlos con Deshacer ni con un respaldo.</translation>
    </message>
    <message>
        <source>The text may still be here afterwards:</source>
        <translation>Después, el texto aún puede estar aquí:</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Suprimir</translation>
    </message>
    <message>
        <source>Erase permanently?</source>
        <translation>¿Suprimir para siempre?</translation>
    </message>
    <message>
        <source>Posts erased: %L1.</source>
        <translation>Mensajes suprimidos: %L1.</translation>
    </message>
    <message>
        <source>Where the text may still be</source>
        <translation>Dónde puede seguir el texto</translation>
    </message>
    <message>
        <source>Crivo cannot erase it from these places.</source>
        <translation>Crivo no puede suprimirlo de estos lugares.</translation>
    </message>
    <message>
        <source>What to erase</source>
        <translation>Qué suprimir</translation>
    </message>
</context>
<context>
    <name>Scheme</name>
    <message>
        <source>Hate or not</source>
        <translation>Odio o no</translation>
    </message>
    <message>
        <source>One yes-or-no question, the quickest way to a first corpus.</source>
        <translation>Una sola pregunta de sí o no, la vía más rápida a un primer corpus.</translation>
    </message>
    <message>
        <source>hate</source>
        <translation>odio</translation>
    </message>
    <message>
        <source>Does this post attack people for who they are?</source>
        <translation>¿Este mensaje ataca a personas por ser quienes son?</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>Nobody is attacked for belonging to a group. Plain rudeness, criticism of ideas or conduct, and hate quoted in order to object to it all go here.</source>
        <translation>No se ataca a nadie por pertenecer a un grupo. Aquí van la simple grosería, la crítica de ideas o conductas y el odio citado para rechazarlo.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>Demeans, threatens or would shut out people because of their origin, colour, faith, gender, sexuality, disability or the like, openly or by hints.</source>
        <translation>Denigra, amenaza o quiere excluir a personas por su origen, color, religión, género, sexualidad, discapacidad o algo similar, abiertamente o con insinuaciones.</translation>
    </message>
    <message>
        <source>Seven kinds of comment</source>
        <translation>Siete tipos de comentario</translation>
    </message>
    <message>
        <source>Six kinds of hate and a class for the rest, which Manzoor et al. (2022) used for transliterated Bengali comments.</source>
        <translation>Seis tipos de odio y una clase para el resto, que Manzoor et al. (2022) usaron con comentarios en bengalí transliterado.</translation>
    </message>
    <message>
        <source>category</source>
        <translation>categoría</translation>
    </message>
    <message>
        <source>Is this comment hateful, and if so, which kind fits best?</source>
        <translation>¿Este comentario expresa odio? Si es así, ¿qué tipo encaja mejor?</translation>
    </message>
    <message>
        <source>not hate</source>
        <translation>sin odio</translation>
    </message>
    <message>
        <source>Shows no hostility to a person or a group.</source>
        <translation>No muestra hostilidad hacia una persona ni un grupo.</translation>
    </message>
    <message>
        <source>appearance</source>
        <translation>apariencia</translation>
    </message>
    <message>
        <source>Mocks or shames somebody for their body, face or clothes.</source>
        <translation>Ridiculiza o avergüenza a alguien por su cuerpo, su cara o su ropa.</translation>
    </message>
    <message>
        <source>racial</source>
        <translation>racial</translation>
    </message>
    <message>
        <source>Attacks people for their race, ethnicity or a like group.</source>
        <translation>Ataca a personas por su raza, su etnia o un grupo similar.</translation>
    </message>
    <message>
        <source>sexual</source>
        <translation>sexual</translation>
    </message>
    <message>
        <source>Harasses or degrades somebody sexually, or looks down on them for their sex.</source>
        <translation>Acosa o degrada sexualmente a alguien, o lo menosprecia por su sexo.</translation>
    </message>
    <message>
        <source>religious</source>
        <translation>religioso</translation>
    </message>
    <message>
        <source>Attacks a faith, its practices or its followers.</source>
        <translation>Ataca una religión, sus prácticas o a sus fieles.</translation>
    </message>
    <message>
        <source>slang</source>
        <translation>jerga</translation>
    </message>
    <message>
        <source>Bullies or insults with swearing or street language, and fits none of the kinds above.</source>
        <translation>Hostiga o insulta con palabrotas o lenguaje callejero, y no encaja en ninguno de los tipos anteriores.</translation>
    </message>
    <message>
        <source>other</source>
        <translation>otro</translation>
    </message>
    <message>
        <source>Hateful in a way that no other kind describes.</source>
        <translation>Expresa odio de una forma que ningún otro tipo describe.</translation>
    </message>
    <message>
        <source>Clean, offensive or hate</source>
        <translation>Inofensivo, ofensivo u odio</translation>
    </message>
    <message>
        <source>Three classes that keep rudeness apart from hate, after Davidson et al. (2017) and the VLSP 2019 task as described by Dang, Lac and Nguyen (2019).</source>
        <translation>Tres clases que separan la grosería del odio, según Davidson et al. (2017) y la tarea VLSP 2019 tal como la describen Dang, Lac y Nguyen (2019).</translation>
    </message>
    <message>
        <source>Is this post abusive, and if so, is the abuse about who somebody is?</source>
        <translation>¿Este mensaje es ofensivo? Si es así, ¿ofende a alguien por ser quien es?</translation>
    </message>
    <message>
        <source>clean</source>
        <translation>inofensivo</translation>
    </message>
    <message>
        <source>Neither rude nor hateful. It may still be angry or disagree sharply.</source>
        <translation>No es grosero ni expresa odio. Aun así, puede mostrar enojo o un fuerte desacuerdo.</translation>
    </message>
    <message>
        <source>offensive</source>
        <translation>ofensivo</translation>
    </message>
    <message>
        <source>Insults, swears or is crude, but not because of the group that somebody belongs to.</source>
        <translation>Insulta, usa palabrotas o es vulgar, pero no por el grupo al que alguien pertenece.</translation>
    </message>
    <message>
        <source>Demeans or threatens people because of their origin, colour, faith, gender, sexuality, disability or the like. Choose this when a post is both hateful and rude.</source>
        <translation>Denigra o amenaza a personas por su origen, color, religión, género, sexualidad, discapacidad o algo similar. Elige esta opción si un mensaje expresa odio y además es grosero.</translation>
    </message>
    <message>
        <source>Hate and offensiveness</source>
        <translation>Odio y grado de ofensa</translation>
    </message>
    <message>
        <source>A yes or no on hate and a rating of offensiveness from 1 to 10, after Roberts&apos;s “Automated hate speech detection in a low-resource environment”.</source>
        <translation>Un sí o no sobre el odio y un grado de ofensa de 1 a 10, según «Automated hate speech detection in a low-resource environment», de Roberts.</translation>
    </message>
    <message>
        <source>Read in its thread, is this post hate speech?</source>
        <translation>Leído en su hilo, ¿este mensaje es discurso de odio?</translation>
    </message>
    <message>
        <source>It lacks a plain intent to harm, or it stirs up no hatred of a group. It may still be very offensive.</source>
        <translation>No tiene una intención clara de dañar, o no incita al odio contra un grupo. Aun así, puede ser muy ofensivo.</translation>
    </message>
    <message>
        <source>It is plainly meant to hurt, harm or bring harm on people, and it spreads hatred of the group that they belong to.</source>
        <translation>Busca claramente herir, dañar o provocar daño a personas, y difunde odio contra el grupo al que pertenecen.</translation>
    </message>
    <message>
        <source>offensiveness</source>
        <translation>grado de ofensa</translation>
    </message>
    <message>
        <source>How much would this post offend a typical reader, whatever you feel yourself?</source>
        <translation>¿Cuánto ofendería este mensaje a un lector típico, al margen de lo que sientas tú?</translation>
    </message>
    <message>
        <source>Nobody would take offence.</source>
        <translation>Nadie se ofendería.</translation>
    </message>
    <message>
        <source>Blunt or tactless, and no more.</source>
        <translation>Brusco o sin tacto, nada más.</translation>
    </message>
    <message>
        <source>A little rude, so that some readers would frown.</source>
        <translation>Algo grosero; algunos lectores lo verían mal.</translation>
    </message>
    <message>
        <source>Rude enough for most readers to notice.</source>
        <translation>Lo bastante grosero para que la mayoría lo note.</translation>
    </message>
    <message>
        <source>A clear insult or crude language, which many would mind.</source>
        <translation>Un insulto claro o lenguaje vulgar, que molestaría a muchos.</translation>
    </message>
    <message>
        <source>Harsh and meant to sting, so that most would mind.</source>
        <translation>Duro y con ánimo de herir; molestaría a la mayoría.</translation>
    </message>
    <message>
        <source>Abusive enough that many would report it.</source>
        <translation>Tan injurioso que muchos lo denunciarían.</translation>
    </message>
    <message>
        <source>Degrading enough to upset almost anyone.</source>
        <translation>Tan degradante que afectaría a casi cualquiera.</translation>
    </message>
    <message>
        <source>Vicious or threatening, and shocking to read.</source>
        <translation>Cruel o amenazante; impacta al leerlo.</translation>
    </message>
    <message>
        <source>As offensive as a post can be.</source>
        <translation>Lo más ofensivo que puede ser un mensaje.</translation>
    </message>
    <message>
        <source>Discourse, target, rhetoric and sentiment</source>
        <translation>Discurso, objetivo, retórica y sentimiento</translation>
    </message>
    <message>
        <source>The four dimensions of the Portuguese CO-Hate and FIGHT corpora (Santos 2022), which tell open hate from veiled hate and from counterspeech.</source>
        <translation>Las cuatro dimensiones de los corpus portugueses CO-Hate y FIGHT (Santos 2022), que distinguen el odio abierto del odio velado y del contradiscurso.</translation>
    </message>
    <message>
        <source>discourse</source>
        <translation>discurso</translation>
    </message>
    <message>
        <source>Read in its conversation, what is this comment doing?</source>
        <translation>Leído en su conversación, ¿qué hace este comentario?</translation>
    </message>
    <message>
        <source>explicit hate</source>
        <translation>odio explícito</translation>
    </message>
    <message>
        <source>Openly degrades or threatens a vulnerable group, or somebody for belonging to it, usually in insulting words. Cheering on such a comment counts too.</source>
        <translation>Degrada o amenaza abiertamente a un grupo vulnerable, o a alguien por pertenecer a él, normalmente con insultos. Aplaudir un comentario así también cuenta.</translation>
    </message>
    <message>
        <source>implicit hate</source>
        <translation>odio implícito</translation>
    </message>
    <message>
        <source>Conveys the same hostility under cover of irony, comparison or hints, often without one rude word. Cheering on such a comment counts too.</source>
        <translation>Transmite la misma hostilidad al amparo de la ironía, la comparación o la insinuación, a menudo sin una sola grosería. Aplaudir un comentario así también cuenta.</translation>
    </message>
    <message>
        <source>Insults or abuses somebody, but not for their social identity.</source>
        <translation>Insulta o agrede a alguien, pero no por su identidad social.</translation>
    </message>
    <message>
        <source>counterspeech</source>
        <translation>contradiscurso</translation>
    </message>
    <message>
        <source>Answers hate by calling it out or setting the facts straight.</source>
        <translation>Responde al odio denunciándolo o aclarando los hechos.</translation>
    </message>
    <message>
        <source>not relevant</source>
        <translation>no relevante</translation>
    </message>
    <message>
        <source>Neither hateful nor offensive, and not an answer to hate.</source>
        <translation>No expresa odio, no es ofensivo y no responde al odio.</translation>
    </message>
    <message>
        <source>target</source>
        <translation>objetivo</translation>
    </message>
    <message>
        <source>Whom does the hate concern? Choose all that apply.</source>
        <translation>¿A quién se refiere el odio? Elige todas las que correspondan.</translation>
    </message>
    <message>
        <source>african descent</source>
        <translation>afrodescendientes</translation>
    </message>
    <message>
        <source>Black people and others with African ancestry.</source>
        <translation>Personas negras y otras de ascendencia africana.</translation>
    </message>
    <message>
        <source>roma</source>
        <translation>pueblo gitano</translation>
    </message>
    <message>
        <source>Roma people or their communities.</source>
        <translation>Personas gitanas (romaníes) o sus comunidades.</translation>
    </message>
    <message>
        <source>lgbtqi</source>
        <translation>lgbtqi</translation>
    </message>
    <message>
        <source>People singled out for their sexual orientation, gender identity or sex characteristics.</source>
        <translation>Personas señaladas por su orientación sexual, su identidad de género o sus características sexuales.</translation>
    </message>
    <message>
        <source>racism</source>
        <translation>racismo</translation>
    </message>
    <message>
        <source>Race or skin colour in general, when none of the named groups fits.</source>
        <translation>La raza o el color de piel en general, cuando no encaja ninguno de los grupos nombrados.</translation>
    </message>
    <message>
        <source>xenophobia</source>
        <translation>xenofobia</translation>
    </message>
    <message>
        <source>Foreigners or migrants in general, when none of the named groups fits.</source>
        <translation>Extranjeros o migrantes en general, cuando no encaja ninguno de los grupos nombrados.</translation>
    </message>
    <message>
        <source>A group that is not listed here.</source>
        <translation>Un grupo que no figura aquí.</translation>
    </message>
    <message>
        <source>rhetorical strategy</source>
        <translation>estrategia retórica</translation>
    </message>
    <message>
        <source>How does the comment make its point? Choose all that apply.</source>
        <translation>¿Cómo transmite su idea el comentario? Elige todas las que correspondan.</translation>
    </message>
    <message>
        <source>fear appeal</source>
        <translation>apelación al miedo</translation>
    </message>
    <message>
        <source>Paints people as a danger, or warns of what will happen if nothing is done.</source>
        <translation>Presenta a personas como un peligro, o advierte de lo que pasará si no se hace nada.</translation>
    </message>
    <message>
        <source>call to action</source>
        <translation>llamada a la acción</translation>
    </message>
    <message>
        <source>Urges readers or the authorities to do something.</source>
        <translation>Insta a los lectores o a las autoridades a hacer algo.</translation>
    </message>
    <message>
        <source>personal attack</source>
        <translation>ataque personal</translation>
    </message>
    <message>
        <source>Goes for a person instead of what they said.</source>
        <translation>Va contra la persona y no contra lo que dijo.</translation>
    </message>
    <message>
        <source>stereotype</source>
        <translation>estereotipo</translation>
    </message>
    <message>
        <source>Pins one trait on everybody in a group.</source>
        <translation>Atribuye un mismo rasgo a todos los miembros de un grupo.</translation>
    </message>
    <message>
        <source>irony or humour</source>
        <translation>ironía o humor</translation>
    </message>
    <message>
        <source>Jokes, is sarcastic, or says the opposite of what it means.</source>
        <translation>Bromea, es sarcástico o dice lo contrario de lo que quiere decir.</translation>
    </message>
    <message>
        <source>rhetorical question</source>
        <translation>pregunta retórica</translation>
    </message>
    <message>
        <source>Makes a claim in the form of a question that wants no answer.</source>
        <translation>Afirma algo en forma de una pregunta que no espera respuesta.</translation>
    </message>
    <message>
        <source>Uses a device that is not listed here.</source>
        <translation>Usa un recurso que no figura aquí.</translation>
    </message>
    <message>
        <source>sentiment</source>
        <translation>sentimiento</translation>
    </message>
    <message>
        <source>What feeling does the comment express, and how strongly?</source>
        <translation>¿Qué sentimiento expresa el comentario, y con qué intensidad?</translation>
    </message>
    <message>
        <source>very negative</source>
        <translation>muy negativo</translation>
    </message>
    <message>
        <source>Rage, disgust or contempt.</source>
        <translation>Ira, asco o desprecio.</translation>
    </message>
    <message>
        <source>negative</source>
        <translation>negativo</translation>
    </message>
    <message>
        <source>Annoyance, worry or disapproval.</source>
        <translation>Molestia, preocupación o desaprobación.</translation>
    </message>
    <message>
        <source>neutral</source>
        <translation>neutro</translation>
    </message>
    <message>
        <source>No clear feeling either way.</source>
        <translation>Ningún sentimiento claro en un sentido u otro.</translation>
    </message>
    <message>
        <source>positive</source>
        <translation>positivo</translation>
    </message>
    <message>
        <source>Approval, sympathy or hope.</source>
        <translation>Aprobación, empatía o esperanza.</translation>
    </message>
    <message>
        <source>very positive</source>
        <translation>muy positivo</translation>
    </message>
    <message>
        <source>Delight, love or warm praise.</source>
        <translation>Alegría, amor o elogio caluroso.</translation>
    </message>
</context>
<context>
    <name>Section</name>
    <message>
        <source>Label</source>
        <translation>Etiquetar</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Mensajes</translation>
    </message>
    <message>
        <source>Codebook</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Acuerdo</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Estimates</source>
        <translation>Estimaciones</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Proyecto</translation>
    </message>
</context>
<context>
    <name>SectionList</name>
    <message>
        <source>Sections</source>
        <translation>Secciones</translation>
    </message>
</context>
<context>
    <name>StatementPage</name>
    <message>
        <source>Data statement</source>
        <translation>Declaración de datos</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>These answers go into the report and the dataset&apos;s card, as you write them.</source>
        <translation>Estas respuestas van al informe y a la ficha del conjunto de datos, tal como las escribes.</translation>
    </message>
    <message>
        <source>Not saved.</source>
        <translation>No se ha guardado.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Guardado.</translation>
    </message>
</context>
<context>
    <name>StepCard</name>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Open ties: %L1</source>
        <translation>Empates sin resolver: %L1</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Completa</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Cerrado</translation>
    </message>
    <message>
        <source>And %L1 more</source>
        <translation>Y %L1 más</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Siguiente paso</translation>
    </message>
    <message>
        <source>Working out the next step…</source>
        <translation>Calculando el siguiente paso…</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>Fase %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Labelled in all</source>
        <translation>Total etiquetado</translation>
    </message>
    <message>
        <source>No phase yet. A phase is a batch of posts that is shared out among the team.</source>
        <translation>Aún no hay fases. Una fase es un lote de mensajes que se reparte entre el equipo.</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hechos</translation>
    </message>
    <message>
        <source>Pilot</source>
        <translation>Piloto</translation>
    </message>
</context>
<context>
    <name>StudyDialog</name>
    <message>
        <source>Crowd study</source>
        <translation>Estudio de crowdsourcing</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Consent text</source>
        <translation>Texto de consentimiento</translation>
    </message>
    <message>
        <source>Workers, at most</source>
        <translation>Máximo de participantes</translation>
    </message>
    <message>
        <source>Posts for each</source>
        <translation>Mensajes para cada uno</translation>
    </message>
    <message>
        <source>Attention checks among them</source>
        <translation>Controles de atención entre ellos</translation>
    </message>
    <message>
        <source>Completion code</source>
        <translation>Código de finalización</translation>
    </message>
    <message>
        <source>Address to return to</source>
        <translation>Dirección de vuelta</translation>
    </message>
    <message>
        <source>Who runs the study, what workers will see, and what is done with their answers.</source>
        <translation>Quién dirige el estudio, qué verán los participantes y qué se hace con sus respuestas.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
</context>
<context>
    <name>VersionsPage</name>
    <message>
        <source>Versions</source>
        <translation>Versiones</translation>
    </message>
    <message>
        <source>What it changed</source>
        <translation>Lo que cambió</translation>
    </message>
    <message>
        <source>What has changed since</source>
        <translation>Lo que ha cambiado desde entonces</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Versión %1</translation>
    </message>
    <message>
        <source>Restore version %1?</source>
        <translation>¿Restaurar la versión %1?</translation>
    </message>
    <message>
        <source>Its guidelines are published again as a new version. The labels stay as they are now.</source>
        <translation>Sus pautas se publican de nuevo como una versión nueva. Las etiquetas quedan como están ahora.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>Qué mostrar</translation>
    </message>
    <message>
        <source>Restore this version…</source>
        <translation>Restaurar esta versión…</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
</context>
<context>
    <name>WebPage</name>
    <message>
        <source>Codebook</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Search the codebook</source>
        <translation>Buscar en el manual</translation>
    </message>
    <message>
        <source>Nothing in the codebook has these words.</source>
        <translation>Nada en el manual tiene estas palabras.</translation>
    </message>
    <message>
        <source>Please read the codebook before you start.</source>
        <translation>Lee el manual antes de empezar.</translation>
    </message>
    <message>
        <source>The codebook has changed.</source>
        <translation>El manual ha cambiado.</translation>
    </message>
    <message>
        <source>Read it</source>
        <translation>Leerlo</translation>
    </message>
    <message>
        <source>I have read it</source>
        <translation>Lo he leído</translation>
    </message>
    <message>
        <source>Press the new key</source>
        <translation>Pulsa la nueva tecla</translation>
    </message>
    <message>
        <source>%1 already has a use. Choose another key.</source>
        <translation>%1 ya tiene un uso. Elige otra tecla.</translation>
    </message>
    <message>
        <source>Restore the usual keys</source>
        <translation>Restablecer las teclas</translation>
    </message>
    <message>
        <source>Care</source>
        <translation>Bienestar</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Show the page again</source>
        <translation>Volver a mostrar la página</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Post</source>
        <translation>Mensaje</translation>
    </message>
    <message>
        <source>Earlier in the conversation</source>
        <translation>Antes, en la conversación</translation>
    </message>
    <message>
        <source>Show the whole conversation</source>
        <translation>Mostrar toda la conversación</translation>
    </message>
    <message>
        <source>Show the whole post</source>
        <translation>Ver el mensaje completo</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>suggested</source>
        <translation>sugerida</translation>
    </message>
    <message>
        <source>Mark by keyboard</source>
        <translation>Marcar con el teclado</translation>
    </message>
    <message>
        <source>Parts of words</source>
        <translation>Partes de palabras</translation>
    </message>
    <message>
        <source>Take this mark off</source>
        <translation>Quitar esta marca</translation>
    </message>
    <message>
        <source>Click a word, or drag over several. Click again to unmark.</source>
        <translation>Haz clic en una palabra o arrastra sobre varias. Otro clic la desmarca.</translation>
    </message>
    <message>
        <source>Arrows move, Shift extends, Space marks, Del unmarks, Esc leaves.</source>
        <translation>Las flechas mueven, Mayús amplía, Espacio marca, Supr desmarca, Esc sale.</translation>
    </message>
    <message>
        <source>Nothing to mark</source>
        <translation>Nada que marcar</translation>
    </message>
    <message>
        <source>Nothing to write</source>
        <translation>Nada que escribir</translation>
    </message>
    <message>
        <source>Ctrl+Enter saves, and Esc leaves this field</source>
        <translation>Ctrl+Enter guarda, y Esc sale de este campo</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>Añadir nota</translation>
    </message>
    <message>
        <source>New feedback: %1</source>
        <translation>Comentarios nuevos: %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Go on with other posts</source>
        <translation>Seguir con otros mensajes</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Adelante</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Return to the queue</source>
        <translation>Volver a la cola</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>%1 labelled</source>
        <translation>Etiquetados: %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Sin guardar</translation>
    </message>
    <message>
        <source>Not saved yet: the server does not answer. Keep this page open, and it will try again.</source>
        <translation>Aún sin guardar: el servidor no responde. Deja esta página abierta y lo volverá a intentar.</translation>
    </message>
    <message>
        <source>The server does not answer. This page will try again.</source>
        <translation>El servidor no responde. Esta página lo volverá a intentar.</translation>
    </message>
    <message>
        <source>Keys pressed while the server did not answer were ignored. Check your last answer.</source>
        <translation>Se ignoraron las teclas pulsadas mientras el servidor no respondía. Revisa tu última respuesta.</translation>
    </message>
    <message>
        <source>You are now labelling as %1, whose link was opened in this browser.</source>
        <translation>Ahora etiquetas como %1, cuyo enlace se abrió en este navegador.</translation>
    </message>
    <message>
        <source>The study has closed. Your earlier answers are saved, but not the last one.</source>
        <translation>El estudio se ha cerrado. Tus respuestas anteriores están guardadas, pero la última no.</translation>
    </message>
    <message>
        <source>That was not saved. Reload the page, and try again.</source>
        <translation>No se ha guardado. Recarga la página e inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>These posts may hold abuse, slurs and threats</source>
        <translation>Estos mensajes pueden contener ofensas, términos denigrantes y amenazas</translation>
    </message>
    <message>
        <source>You may skip any post and stop at any time, and you do not have to give a reason. Under Care you can cover posts, mask slurs, set a daily limit and skip posts about a group.</source>
        <translation>Puedes omitir cualquier mensaje y parar cuando quieras, sin dar explicaciones. En Bienestar puedes tapar mensajes, enmascarar términos denigrantes, fijar un límite diario y omitir mensajes sobre un grupo.</translation>
    </message>
    <message>
        <source>Daily limit on posts that are probably hateful (0 for none)</source>
        <translation>Límite diario de mensajes probablemente de odio (0: sin límite)</translation>
    </message>
    <message>
        <source>Skip posts about a group</source>
        <translation>Omitir mensajes sobre un grupo</translation>
    </message>
    <message>
        <source>Start labelling</source>
        <translation>Empezar a etiquetar</translation>
    </message>
    <message>
        <source>Click a key to change it.</source>
        <translation>Haz clic en una tecla para cambiarla.</translation>
    </message>
    <message>
        <source>The post is covered</source>
        <translation>El mensaje está tapado</translation>
    </message>
    <message>
        <source>Read it when you are ready, or skip it unread.</source>
        <translation>Léelo cuando quieras, u omítelo sin leerlo.</translation>
    </message>
    <message>
        <source>Read the post</source>
        <translation>Leer el mensaje</translation>
    </message>
    <message>
        <source>That is your limit for today</source>
        <translation>Has llegado a tu límite de hoy</translation>
    </message>
    <message>
        <source>Everything is saved. You can change the limit under Care.</source>
        <translation>Todo está guardado. Puedes cambiar el límite en Bienestar.</translation>
    </message>
    <message>
        <source>Your queue is empty</source>
        <translation>Tu cola está vacía</translation>
    </message>
    <message>
        <source>Every post is labelled or with someone else. You can go back over your own.</source>
        <translation>Todos los mensajes están etiquetados o los tiene otra persona. Puedes repasar los tuyos.</translation>
    </message>
    <message>
        <source>You need an invitation</source>
        <translation>Necesitas una invitación</translation>
    </message>
    <message>
        <source>Open the link that you were sent. If it no longer works, ask for a new one.</source>
        <translation>Abre el enlace que te enviaron. Si ya no funciona, pide uno nuevo.</translation>
    </message>
    <message>
        <source>Before you begin</source>
        <translation>Antes de empezar</translation>
    </message>
    <message>
        <source>Posts to label: %1</source>
        <translation>Mensajes por etiquetar: %1</translation>
    </message>
    <message>
        <source>I agree, and want to take part</source>
        <translation>Acepto y quiero participar</translation>
    </message>
    <message>
        <source>I do not agree</source>
        <translation>No acepto</translation>
    </message>
    <message>
        <source>You have not joined the study</source>
        <translation>No te has unido al estudio</translation>
    </message>
    <message>
        <source>Nothing was recorded. Please return the study on the site that sent you.</source>
        <translation>No se ha registrado nada. Devuelve el estudio en el sitio que te envió.</translation>
    </message>
    <message>
        <source>You cannot take part</source>
        <translation>No puedes participar</translation>
    </message>
    <message>
        <source>Thank you. You have finished.</source>
        <translation>Gracias. Has terminado.</translation>
    </message>
    <message>
        <source>All your answers are saved.</source>
        <translation>Todas tus respuestas están guardadas.</translation>
    </message>
    <message>
        <source>Your completion code</source>
        <translation>Tu código de finalización</translation>
    </message>
    <message>
        <source>Complete your submission</source>
        <translation>Completar tu envío</translation>
    </message>
    <message>
        <source>These settings are yours alone. They are kept in this browser, and are not part of the project.</source>
        <translation>Estos ajustes son solo tuyos. Se guardan en este navegador y no forman parte del proyecto.</translation>
    </message>
    <message>
        <source>Cover each post until I press a key</source>
        <translation>Tapar cada mensaje hasta que pulse una tecla</translation>
    </message>
    <message>
        <source>Mask slurs</source>
        <translation>Enmascarar términos denigrantes</translation>
    </message>
    <message>
        <source>Minutes until a reminder to take a break (0 for never)</source>
        <translation>Minutos hasta un recordatorio de pausa (0: nunca)</translation>
    </message>
    <message>
        <source>Such posts go to someone else before you see them. Your team sees only an ordinary skip.</source>
        <translation>Esos mensajes pasan a otra persona antes de que los veas. Tu equipo solo ve una omisión normal.</translation>
    </message>
    <message>
        <source>Posts that mention</source>
        <translation>Mensajes que mencionan</translation>
    </message>
    <message>
        <source>Words, with commas between them. A * stands for any ending.</source>
        <translation>Palabras separadas por comas. Un * vale por cualquier terminación.</translation>
    </message>
    <message>
        <source>Posts that the model would label</source>
        <translation>Mensajes que el modelo etiquetaría como</translation>
    </message>
    <message>
        <source>Read the post, and choose a label for each question. Once every question has an answer, it is saved and the next post appears. Where a question takes any number of labels, choose Accept when you have them all.</source>
        <translation>Lee el mensaje y elige una etiqueta para cada pregunta. Cuando todas tienen respuesta, se guarda y aparece el siguiente. Si una pregunta admite cualquier número de etiquetas, elige Aceptar cuando las tengas todas.</translation>
    </message>
    <message>
        <source>A dashed label is the model&apos;s suggestion, and the words behind it are underlined. Accept takes it, and any other label overrides it. Your judgement is what counts.</source>
        <translation>La etiqueta con borde discontinuo es la sugerencia del modelo, y las palabras que la motivan aparecen subrayadas. Aceptar la toma, y cualquier otra etiqueta la sustituye. Lo que cuenta es tu criterio.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Use letters and digits as keys</source>
        <translation>Usar letras y dígitos como atajos</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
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
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Cerrar sesión</translation>
    </message>
</context>
<context>
    <name>crivo::BackupLoop</name>
    <message>
        <source>no backup: %1</source>
        <translation>sin respaldo: %1</translation>
    </message>
    <message>
        <source>the project file is damaged</source>
        <translation>el archivo del proyecto está dañado</translation>
    </message>
</context>
<context>
    <name>crivo::DeepLoop</name>
    <message>
        <source>downloading the encoder</source>
        <translation>descargando el codificador</translation>
    </message>
    <message>
        <source>embedding the posts</source>
        <translation>vectorizando los mensajes</translation>
    </message>
    <message>
        <source>training the ensemble</source>
        <translation>entrenando el ensamble</translation>
    </message>
    <message>
        <source>tuning the encoder</source>
        <translation>ajustando el codificador</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: %2, %3</source>
        <translation>%1: %2, %3</translation>
    </message>
    <message>
        <source>under a minute left</source>
        <translation>queda menos de un minuto</translation>
    </message>
    <message>
        <source>about %L1 min left</source>
        <translation>aprox. %L1 min más</translation>
    </message>
</context>
<context>
    <name>crivo::FastLoop</name>
    <message>
        <source>the model could not train, but labels are saved: %1</source>
        <translation>no se pudo entrenar el modelo, pero las etiquetas están guardadas: %1</translation>
    </message>
    <message>
        <source>reading the posts…</source>
        <translation>leyendo los mensajes…</translation>
    </message>
</context>
<context>
    <name>crivo::SyncLoop</name>
    <message>
        <source>Syncing with the team</source>
        <translation>Sincronizando con el equipo</translation>
    </message>
    <message>
        <source>offline</source>
        <translation>sin conexión</translation>
    </message>
    <message>
        <source>sync has a problem: see Team</source>
        <translation>problema de sincronización: mira Equipo</translation>
    </message>
    <message>
        <source>syncing…</source>
        <translation>sincronizando…</translation>
    </message>
    <message>
        <source>synced at %1</source>
        <translation>sincronizado: %1</translation>
    </message>
</context>
<context>
    <name>crivo::ui::AgreementPage</name>
    <message>
        <source>Agreement</source>
        <translation>Acuerdo</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s alpha, with a 95% interval: 1 is full agreement and 0 is chance. From 0.800 it is reliable, and from 0.667 tentative.</source>
        <translation>Alfa de Krippendorff, con un intervalo del 95%: 1 es acuerdo total y 0 es azar. Desde 0,800 es fiable, y desde 0,667, provisional.</translation>
    </message>
    <message>
        <source>No agreement to measure yet</source>
        <translation>Aún no hay acuerdo que medir</translation>
    </message>
    <message>
        <source>Have a second person label too. They get some of the same random posts as the first, and agreement appears here.</source>
        <translation>Haz que etiquete también una segunda persona. Recibirá algunos de los mismos mensajes aleatorios que la primera, y el acuerdo aparecerá aquí.</translation>
    </message>
    <message>
        <source>posts with two or more answers: %L1</source>
        <translation>mensajes con dos o más respuestas: %L1</translation>
    </message>
    <message>
        <source>answers left out as not blind: %L1</source>
        <translation>respuestas excluidas por no ser a ciegas: %L1</translation>
    </message>
    <message>
        <source>posts left out until you have answered them: %L1</source>
        <translation>mensajes excluidos hasta que los respondas: %L1</translation>
    </message>
    <message>
        <source>tie-breaks left out: %L1</source>
        <translation>desempates excluidos: %L1</translation>
    </message>
    <message>
        <source>Agreement on “%1”, disputed posts first</source>
        <translation>Acuerdo en «%1», primero los mensajes en disputa</translation>
    </message>
    <message>
        <source>Break it down</source>
        <translation>Desglosar</translation>
    </message>
    <message>
        <source>Open its posts</source>
        <translation>Abrir sus mensajes</translation>
    </message>
</context>
<context>
    <name>crivo::ui::AnnotatorsPage</name>
    <message>
        <source>Annotators</source>
        <translation>Anotadores</translation>
    </message>
    <message>
        <source>Gold here is the ruling, or what the others&apos; votes give. Click a share to open the posts where the person differed.</source>
        <translation>Aquí la referencia es el dictamen, o lo que dan los votos de los demás. Haz clic en un porcentaje para abrir los mensajes en los que la persona discrepó.</translation>
    </message>
    <message>
        <source>How often each gives each label</source>
        <translation>Con qué frecuencia da cada persona cada etiqueta</translation>
    </message>
    <message>
        <source> posts</source>
        <translation> mensajes</translation>
    </message>
    <message>
        <source>How many posts</source>
        <translation>Cuántos mensajes</translation>
    </message>
    <message>
        <source>Posts with known answers</source>
        <translation>Mensajes con respuesta conocida</translation>
    </message>
    <message>
        <source>Practice comes first in the person&apos;s queue, with feedback on each post. Checks are hidden among the others. Both use posts that a lead has labelled or ruled on, or that people agree on, and practice starts with the practice set. Neither counts in gold, agreement or training.</source>
        <translation>La práctica va primero en la cola de la persona, con corrección en cada mensaje. Los controles van ocultos entre los demás. Ambos usan mensajes que un responsable ha etiquetado o dictaminado, o en los que hay acuerdo, y la práctica empieza por el conjunto de práctica. No cuentan en la referencia, el acuerdo ni el entrenamiento.</translation>
    </message>
    <message>
        <source>Give as practice</source>
        <translation>Dar como práctica</translation>
    </message>
    <message>
        <source>Hide as checks</source>
        <translation>Ocultar como controles</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>Per post</source>
        <translation>Por mensaje</translation>
    </message>
    <message>
        <source>Matches gold</source>
        <translation>Igual a la ref.</translation>
    </message>
    <message>
        <source>Took suggestion</source>
        <translation>Aceptó sugerencia</translation>
    </message>
    <message>
        <source>Checks right</source>
        <translation>Controles bien</translation>
    </message>
    <message>
        <source>Practice right</source>
        <translation>Práctica bien</translation>
    </message>
    <message>
        <source>Still to do</source>
        <translation>Pendientes</translation>
    </message>
    <message>
        <source>Where %1 differs from gold</source>
        <translation>Donde %1 difiere de la referencia</translation>
    </message>
    <message>
        <source>Where %1 overrode the suggestion</source>
        <translation>Donde %1 no siguió la sugerencia</translation>
    </message>
    <message>
        <source>Checks that %1 missed</source>
        <translation>Controles que falló %1</translation>
    </message>
    <message>
        <source>Practice posts that %1 missed</source>
        <translation>Mensajes de práctica que falló %1</translation>
    </message>
    <message>
        <source>Choosing posts</source>
        <translation>Eligiendo mensajes</translation>
    </message>
    <message>
        <source>Posts given to %1: %2</source>
        <translation>Mensajes asignados a %1: %2</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Dimensión</translation>
    </message>
    <message>
        <source>Who gets the posts</source>
        <translation>Quién recibe los mensajes</translation>
    </message>
</context>
<context>
    <name>crivo::ui::AnswerPanel</name>
    <message>
        <source>Nothing to write</source>
        <translation>Nada que escribir</translation>
    </message>
    <message>
        <source>Nothing to mark</source>
        <translation>Nada que marcar</translation>
    </message>
</context>
<context>
    <name>crivo::ui::Banner</name>
    <message>
        <source>%1 Its last good backup is from %2. It opens as a new project, and this file is left as it is.</source>
        <translation>%1 Su último respaldo válido es del %2. Se abre como un proyecto nuevo, y este archivo queda como está.</translation>
    </message>
    <message>
        <source>Open the backup</source>
        <translation>Abrir el respaldo</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>Restaurando</translation>
    </message>
</context>
<context>
    <name>crivo::ui::BasisBar</name>
    <message>
        <source>People who saw the same suggestion agree more than they would have, so this overstates agreement.</source>
        <translation>Quienes vieron la misma sugerencia coinciden más de lo que lo habrían hecho, así que esto sobrestima el acuerdo.</translation>
    </message>
    <message>
        <source>All phases</source>
        <translation>Todas las fases</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>Fase %1</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>%1 of %2 people</source>
        <translation>%1 de %2 personas</translation>
    </message>
    <message>
        <source>The group “%1”</source>
        <translation>El grupo «%1»</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Include answers given with a suggestion</source>
        <translation>Incluir respuestas con sugerencia</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Fase</translation>
    </message>
</context>
<context>
    <name>crivo::ui::BorrowWizard</name>
    <message>
        <source>Borrow a corpus</source>
        <translation>Tomar prestado un corpus</translation>
    </message>
    <message>
        <source>Borrow</source>
        <translation>Tomar prestado</translation>
    </message>
    <message>
        <source>Which of that project&apos;s dimensions do you want to borrow?</source>
        <translation>¿Qué dimensión de ese proyecto quieres tomar prestada?</translation>
    </message>
    <message>
        <source>Reading the labels</source>
        <translation>Leyendo las etiquetas</translation>
    </message>
    <message>
        <source>Borrowing</source>
        <translation>Tomando prestado el corpus</translation>
    </message>
</context>
<context>
    <name>crivo::ui::BreakdownPage</name>
    <message>
        <source>Alpha</source>
        <translation>Alfa</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>Intervalo del 95%</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>Desglose</translation>
    </message>
    <message>
        <source>Pairs by Cohen&apos;s kappa</source>
        <translation>Pares por kappa de Cohen</translation>
    </message>
    <message>
        <source>Pairs by alpha</source>
        <translation>Pares por alfa</translation>
    </message>
    <message>
        <source>Pairs by raw agreement</source>
        <translation>Pares por acuerdo bruto</translation>
    </message>
    <message>
        <source>Merge labels…</source>
        <translation>Fusionar etiquetas…</translation>
    </message>
    <message>
        <source>Pairs by F1 on words</source>
        <translation>Pares por F1 en palabras</translation>
    </message>
    <message>
        <source>Pairs by F1 on whole spans</source>
        <translation>Pares por F1 en fragmentos enteros</translation>
    </message>
    <message>
        <source>Leave out the other labels</source>
        <translation>Excluir las demás etiquetas</translation>
    </message>
    <message>
        <source>Keep all labels apart</source>
        <translation>Separar las etiquetas</translation>
    </message>
    <message>
        <source>Read the answers</source>
        <translation>Leer las respuestas</translation>
    </message>
    <message>
        <source>Nothing to measure</source>
        <translation>Nada que medir</translation>
    </message>
    <message>
        <source>Nothing to break down yet</source>
        <translation>Aún no hay nada que desglosar</translation>
    </message>
    <message>
        <source>Once two people have labelled the same posts, this page shows who differs from whom, and on which labels.</source>
        <translation>Cuando dos personas hayan etiquetado los mismos mensajes, esta página mostrará quién discrepa de quién y en qué etiquetas.</translation>
    </message>
    <message>
        <source>Within each group</source>
        <translation>Dentro de cada grupo</translation>
    </message>
    <message>
        <source>In each phase</source>
        <translation>En cada fase</translation>
    </message>
    <message>
        <source>Over time, in the order that the posts were answered</source>
        <translation>A lo largo del tiempo, en el orden en que se respondió</translation>
    </message>
    <message>
        <source>Language models against the people&apos;s majority</source>
        <translation>Modelos de lenguaje frente a la mayoría de las personas</translation>
    </message>
    <message numerus="yes">
        <source>Open its %Ln post(s)</source>
        <translation>
            <numerusform>Abrir %Ln mensaje</numerusform>
            <numerusform>Abrir sus %Ln mensajes</numerusform>
        </translation>
    </message>
    <message>
        <source>Close answers get partial credit, by quadratic weights.</source>
        <translation>Las respuestas cercanas cuentan en parte, con pesos cuadráticos.</translation>
    </message>
    <message>
        <source>Alpha, %1</source>
        <translation>Alfa, %1</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s alpha, with its 95% interval.</source>
        <translation>Alfa de Krippendorff, con su intervalo del 95%.</translation>
    </message>
    <message>
        <source>F1 on words</source>
        <translation>F1 en palabras</translation>
    </message>
    <message>
        <source>How often a word that one person marked has the same label from another.</source>
        <translation>Con qué frecuencia una palabra que marcó una persona recibe la misma etiqueta de otra.</translation>
    </message>
    <message>
        <source>F1 on whole spans</source>
        <translation>F1 en fragmentos enteros</translation>
    </message>
    <message>
        <source>How often another person marked exactly the same span.</source>
        <translation>Con qué frecuencia otra persona marcó exactamente el mismo fragmento.</translation>
    </message>
    <message>
        <source>Raw agreement</source>
        <translation>Acuerdo bruto</translation>
    </message>
    <message>
        <source>How often two answers are exactly the same.</source>
        <translation>Con qué frecuencia dos respuestas son idénticas.</translation>
    </message>
    <message>
        <source>Fleiss&apos;s kappa</source>
        <translation>Kappa de Fleiss</translation>
    </message>
    <message>
        <source>Agreement beyond chance, for many people.</source>
        <translation>Acuerdo más allá del azar, para varias personas.</translation>
    </message>
    <message>
        <source>Cohen&apos;s kappa</source>
        <translation>Kappa de Cohen</translation>
    </message>
    <message>
        <source>The mean over the pairs of people, each weighed by its posts.</source>
        <translation>La media de los pares de personas, cada uno ponderado por sus mensajes.</translation>
    </message>
    <message>
        <source>Gwet&apos;s AC2</source>
        <translation>AC2 de Gwet</translation>
    </message>
    <message>
        <source>Gwet&apos;s AC1</source>
        <translation>AC1 de Gwet</translation>
    </message>
    <message>
        <source>Unlike the others it stays high when one label is rare, even if people differ on that label.</source>
        <translation>A diferencia de los otros, sigue alto cuando una etiqueta es rara, aunque las personas difieran en ella.</translation>
    </message>
    <message>
        <source>%1
Posts: %2
F1 on words %3, alpha %4, F1 on whole spans %5</source>
        <translation>%1
Mensajes: %2
F1 en palabras %3, alfa %4, F1 en fragmentos enteros %5</translation>
    </message>
    <message>
        <source>%1
Posts: %2
Cohen&apos;s kappa %3, alpha %4, raw agreement %5</source>
        <translation>%1
Mensajes: %2
Kappa de Cohen %3, alfa %4, acuerdo bruto %5</translation>
    </message>
    <message>
        <source>Agreement of each pair</source>
        <translation>Acuerdo de cada par</translation>
    </message>
    <message>
        <source>Who agrees with whom</source>
        <translation>Quién coincide con quién</translation>
    </message>
    <message>
        <source>Each pair, on the posts that they share.</source>
        <translation>Cada par, en los mensajes que comparte.</translation>
    </message>
    <message>
        <source>Two people gave “%1”</source>
        <translation>Dos personas dieron «%1»</translation>
    </message>
    <message>
        <source>“%1” confused with “%2”</source>
        <translation>Confusión de «%1» con «%2»</translation>
    </message>
    <message>
        <source>Labels given to the same post</source>
        <translation>Etiquetas dadas al mismo mensaje</translation>
    </message>
    <message>
        <source>Which labels are confused</source>
        <translation>Qué etiquetas se confunden</translation>
    </message>
    <message>
        <source>Posts where one person gave one label, and another the other.</source>
        <translation>Mensajes en los que una persona dio una etiqueta y otra dio la otra.</translation>
    </message>
    <message>
        <source>Without %1</source>
        <translation>Sin %1</translation>
    </message>
    <message>
        <source>Took the suggestion</source>
        <translation>Aceptó la sugerencia</translation>
    </message>
    <message>
        <source>Where %1 overrode the suggestion</source>
        <translation>Donde %1 no siguió la sugerencia</translation>
    </message>
    <message>
        <source>Disputed posts that %1 answered</source>
        <translation>Mensajes en disputa que respondió %1</translation>
    </message>
    <message>
        <source>With each person left out</source>
        <translation>Excluyendo a cada persona</translation>
    </message>
    <message>
        <source>Where alpha rises, that person reads the guidelines differently.</source>
        <translation>Si alfa sube, esa persona interpreta las pautas de otro modo.</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Mensajes</translation>
    </message>
    <message>
        <source>%1, disputed posts first</source>
        <translation>%1, primero los mensajes en disputa</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Dimensión</translation>
    </message>
    <message>
        <source>Against all other labels, as yes or no</source>
        <translation>Frente a las demás etiquetas, como sí o no</translation>
    </message>
    <message>
        <source>Measure for pairs</source>
        <translation>Medida para los pares</translation>
    </message>
</context>
<context>
    <name>crivo::ui::CodebookEditorPage</name>
    <message>
        <source>Guidelines</source>
        <translation>Pautas</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>The draft cannot be saved</source>
        <translation>No se puede guardar el borrador</translation>
    </message>
    <message>
        <source>It will be lost when the project is closed, unless you publish it.</source>
        <translation>Se perderá al cerrar el proyecto, a menos que lo publiques.</translation>
    </message>
    <message>
        <source>Leave anyway</source>
        <translation>Salir de todos modos</translation>
    </message>
    <message>
        <source>When does this label apply, and when does it not?</source>
        <translation>¿Cuándo se aplica esta etiqueta, y cuándo no?</translation>
    </message>
    <message>
        <source>What is the study about, and what holds for every question?</source>
        <translation>¿De qué trata el estudio, y qué vale para todas las preguntas?</translation>
    </message>
    <message>
        <source>The question that annotators answer</source>
        <translation>La pregunta que responden los anotadores</translation>
    </message>
    <message>
        <source>Two leads changed the same lines of: %1. Both versions are there, between &lt;&lt;&lt;&lt;&lt;&lt;&lt; and &gt;&gt;&gt;&gt;&gt;&gt;&gt;. Keep what you want, and delete the rest. Until then annotators see the second.</source>
        <translation>Dos responsables cambiaron las mismas líneas de: %1. Están las dos versiones, entre &lt;&lt;&lt;&lt;&lt;&lt;&lt; y &gt;&gt;&gt;&gt;&gt;&gt;&gt;. Conserva lo que quieras y borra el resto. Hasta entonces, los anotadores ven la segunda.</translation>
    </message>
    <message>
        <source>Annotators see this version.</source>
        <translation>Los anotadores ven esta versión.</translation>
    </message>
    <message>
        <source>Draft, not saved yet.</source>
        <translation>Borrador, aún sin guardar.</translation>
    </message>
    <message>
        <source>Draft saved. Only you see it.</source>
        <translation>Borrador guardado. Solo lo ves tú.</translation>
    </message>
    <message>
        <source>Not saved.</source>
        <translation>No se ha guardado.</translation>
    </message>
    <message>
        <source>Published. Annotators are shown what changed.</source>
        <translation>Publicado. A los anotadores se les muestra qué ha cambiado.</translation>
    </message>
    <message>
        <source>Send earlier posts back…</source>
        <translation>Devolver mensajes anteriores…</translation>
    </message>
    <message>
        <source>Discard the draft?</source>
        <translation>¿Descartar el borrador?</translation>
    </message>
    <message>
        <source>Your changes to all sections will be lost.</source>
        <translation>Se perderán tus cambios en todas las secciones.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Import a codebook</source>
        <translation>Importar un manual</translation>
    </message>
    <message>
        <source>Markdown and Word (*.md *.markdown *.txt *.docx);;All files (*)</source>
        <translation>Markdown y Word (*.md *.markdown *.txt *.docx);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Replace your changes?</source>
        <translation>¿Sustituir tus cambios?</translation>
    </message>
    <message>
        <source>The file has text for sections that you have edited in this draft.</source>
        <translation>El archivo tiene texto para secciones que has editado en este borrador.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Quote the examples, which are real posts</source>
        <translation>Citar los ejemplos, que son mensajes reales</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>A web page, for printing or for Word</source>
        <translation>Una página web, para imprimir o para Word</translation>
    </message>
    <message>
        <source>Export the codebook</source>
        <translation>Exportar el manual</translation>
    </message>
    <message>
        <source>The published version is exported, ready for a paper&apos;s appendix.</source>
        <translation>Se exporta la versión publicada, lista para el apéndice de un artículo.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se ha guardado %1.</translation>
    </message>
    <message>
        <source>Remove an example</source>
        <translation>Quitar un ejemplo</translation>
    </message>
    <message>
        <source>The ruling on the post stays.</source>
        <translation>El dictamen sobre el mensaje se mantiene.</translation>
    </message>
    <message>
        <source>Add an example…</source>
        <translation>Añadir un ejemplo…</translation>
    </message>
    <message>
        <source>Remove one…</source>
        <translation>Quitar uno…</translation>
    </message>
    <message>
        <source>Discard the draft…</source>
        <translation>Descartar el borrador…</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>Publicar</translation>
    </message>
</context>
<context>
    <name>crivo::ui::CodebookPane</name>
    <message>
        <source>Search the codebook</source>
        <translation>Buscar en el manual</translation>
    </message>
    <message>
        <source>Please read the codebook before you start.</source>
        <translation>Lee el manual antes de empezar.</translation>
    </message>
    <message>
        <source>The codebook has changed.</source>
        <translation>El manual ha cambiado.</translation>
    </message>
    <message>
        <source>I have read it</source>
        <translation>Lo he leído</translation>
    </message>
    <message>
        <source>Codebook</source>
        <translation>Manual</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ComparePage</name>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Comparing. You can go on working.</source>
        <translation>Comparando. Puedes seguir trabajando.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Go back to Crivo&apos;s filter</source>
        <translation>Volver al filtro de Crivo</translation>
    </message>
    <message>
        <source>Nothing has been compared yet</source>
        <translation>Aún no se ha comparado nada</translation>
    </message>
    <message>
        <source>Once some posts have gold labels, press Compare to cross-validate the usual methods on them. You get baselines for a paper, and the best model for its cost.</source>
        <translation>Cuando algunos mensajes tengan etiquetas de referencia, pulsa Comparar para hacer con ellos una validación cruzada de los métodos habituales. Obtendrás líneas base para un artículo y el mejor modelo para lo que cuesta.</translation>
    </message>
    <message>
        <source>Not every method could run. The reasons are below the tables.</source>
        <translation>No se pudieron ejecutar todos los métodos. Los motivos están debajo de las tablas.</translation>
    </message>
    <message>
        <source>The difference in macro-F1, and its p-value after Bonferroni&apos;s correction. A star marks those below 0.05.</source>
        <translation>La diferencia de macro-F1 y su valor p tras la corrección de Bonferroni. Un asterisco marca los inferiores a 0,05.</translation>
    </message>
    <message>
        <source>%1 is the project&apos;s filter.</source>
        <translation>%1 es el filtro del proyecto.</translation>
    </message>
    <message>
        <source>Stopped. The folds that were finished are kept.</source>
        <translation>Detenido. Se conservan los pliegues terminados.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>%1 That training has begun.</source>
        <translation>%1 Ese entrenamiento ya ha empezado.</translation>
    </message>
    <message>
        <source>Export the comparison</source>
        <translation>Exportar la comparación</translation>
    </message>
    <message>
        <source>Markdown (*.md);;LaTeX (*.tex);;CSV (*.csv)</source>
        <translation>Markdown (*.md);;LaTeX (*.tex);;CSV (*.csv)</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Se ha guardado como %1.</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Dimensión</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>Comparar…</translation>
    </message>
    <message>
        <source>Add to the ensemble</source>
        <translation>Añadir al ensamble</translation>
    </message>
    <message>
        <source>Use as the filter</source>
        <translation>Usar como filtro</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ComparisonDialog</name>
    <message>
        <source>Compare methods</source>
        <translation>Comparar métodos</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Métodos</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protocolo</translation>
    </message>
    <message>
        <source>Pretrained parts</source>
        <translation>Partes preentrenadas</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Methods to compare</source>
        <translation>Métodos que comparar</translation>
    </message>
    <message>
        <source>Additions</source>
        <translation>Complementos</translation>
    </message>
    <message>
        <source>Try each of these methods,</source>
        <translation>Probar cada uno de estos métodos,</translation>
    </message>
    <message>
        <source>alone and with each of these additions.</source>
        <translation>solo y con cada uno de estos complementos.</translation>
    </message>
    <message>
        <source>To compare. You can edit it, and join several additions, as in lr+pairs+threshold.</source>
        <translation>Lo que se comparará. Puedes editarlo y unir varios complementos, como en lr+pairs+threshold.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Búsqueda</translation>
    </message>
    <message>
        <source>A small grid</source>
        <translation>Una cuadrícula pequeña</translation>
    </message>
    <message>
        <source>Bayesian optimisation</source>
        <translation>Optimización bayesiana</translation>
    </message>
    <message>
        <source> s in each fold</source>
        <translation> s por pliegue</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Mensajes</translation>
    </message>
    <message>
        <source>Label to find</source>
        <translation>Etiqueta que hallar</translation>
    </message>
    <message>
        <source>Each of them</source>
        <translation>Cada una de ellas</translation>
    </message>
    <message>
        <source>Learn from</source>
        <translation>Aprender de</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Train on</source>
        <translation>Entrenar con</translation>
    </message>
    <message>
        <source>All imports</source>
        <translation>Todas las importaciones</translation>
    </message>
    <message>
        <source>Test on</source>
        <translation>Evaluar con</translation>
    </message>
    <message>
        <source>Let threads be split between folds</source>
        <translation>Permitir dividir los hilos entre pliegues</translation>
    </message>
    <message>
        <source>Also test on posts that a model picked</source>
        <translation>Evaluar también con mensajes elegidos por un modelo</translation>
    </message>
    <message>
        <source>Cross-validation</source>
        <translation>Validación cruzada</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Pliegues</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Repeticiones</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Tune by</source>
        <translation>Ajustar con</translation>
    </message>
    <message>
        <source>Time to tune</source>
        <translation>Tiempo de ajuste</translation>
    </message>
    <message>
        <source>Do not reuse earlier runs</source>
        <translation>No reutilizar ejecuciones anteriores</translation>
    </message>
    <message>
        <source>A checkpoint is a name on the Hugging Face hub, or a folder. If a chosen method needs one that is not on this machine, it is downloaded, which can take a gigabyte.</source>
        <translation>Un checkpoint es un nombre del hub de Hugging Face o una carpeta. Si un método elegido necesita uno que no está en esta máquina, se descarga, y puede ocupar un gigabyte.</translation>
    </message>
    <message>
        <source>BERT</source>
        <translation>BERT</translation>
    </message>
    <message>
        <source>Such as google-bert/bert-base-multilingual-cased</source>
        <translation>P. ej., google-bert/bert-base-multilingual-cased</translation>
    </message>
    <message>
        <source>RoBERTa</source>
        <translation>RoBERTa</translation>
    </message>
    <message>
        <source>Such as FacebookAI/xlm-roberta-base</source>
        <translation>P. ej., FacebookAI/xlm-roberta-base</translation>
    </message>
    <message>
        <source>Word vectors</source>
        <translation>Vectores de palabras</translation>
    </message>
    <message>
        <source>A GloVe or fastText file. Left empty, they are trained on the posts</source>
        <translation>Archivo de GloVe o fastText. Si no hay, se entrenan con los mensajes</translation>
    </message>
    <message>
        <source>Parts of speech</source>
        <translation>Categorías gramaticales</translation>
    </message>
    <message>
        <source>From no column</source>
        <translation>De ninguna columna</translation>
    </message>
    <message>
        <source>Tagger</source>
        <translation>Etiquetador gramatical</translation>
    </message>
    <message>
        <source>A token-classification checkpoint, in place of a column</source>
        <translation>Un checkpoint de clasificación de tokens, en vez de una columna</translation>
    </message>
    <message>
        <source>Tick at least one method.</source>
        <translation>Marca al menos un método.</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ComparisonJob</name>
    <message>
        <source>comparing methods, %1</source>
        <translation>comparando métodos, %1</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ConversationOptions</name>
    <message>
        <source>Context is shown above its replies, and is never labelled or counted.</source>
        <translation>El contexto se muestra encima de sus respuestas, y nunca se etiqueta ni se cuenta.</translation>
    </message>
    <message>
        <source>Value that marks context</source>
        <translation>Valor que indica contexto</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Each row replies to the one before it in its thread.</source>
        <translation>Cada fila responde a la anterior de su hilo.</translation>
    </message>
    <message>
        <source>List of turns</source>
        <translation>Lista de turnos</translation>
    </message>
    <message>
        <source>Field with a list of turns</source>
        <translation>Campo con una lista de turnos</translation>
    </message>
    <message>
        <source>Context only</source>
        <translation>Solo contexto</translation>
    </message>
    <message>
        <source>As the file marks it</source>
        <translation>Según indica el archivo</translation>
    </message>
    <message>
        <source>No rows</source>
        <translation>Ninguna fila</translation>
    </message>
    <message>
        <source>Rows with no label</source>
        <translation>Filas sin etiqueta</translation>
    </message>
    <message>
        <source>All but the last turn</source>
        <translation>Todos los turnos menos el último</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>Todas las filas</translation>
    </message>
    <message>
        <source>Rows where “%1” is</source>
        <translation>Filas en las que «%1» es</translation>
    </message>
    <message>
        <source>Threads are in order</source>
        <translation>Los hilos están en orden</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ConversationView</name>
    <message>
        <source>Show the whole conversation</source>
        <translation>Mostrar toda la conversación</translation>
    </message>
    <message>
        <source>Earlier in the conversation</source>
        <translation>Antes, en la conversación</translation>
    </message>
</context>
<context>
    <name>crivo::ui::CostChart</name>
    <message>
        <source>Macro-F1 against time</source>
        <translation>Macro-F1 frente al tiempo</translation>
    </message>
    <message>
        <source>%1: macro-F1 %2 ± %3, in %4 processor seconds</source>
        <translation>%1: macro-F1 %2 ± %3, en %4 segundos de procesador</translation>
    </message>
    <message>
        <source>Macro-F1</source>
        <translation>Macro-F1</translation>
    </message>
    <message>
        <source>Processor seconds</source>
        <translation>Segundos de procesador</translation>
    </message>
    <message>
        <source>Best for their time</source>
        <translation>Mejores para lo que tardan</translation>
    </message>
</context>
<context>
    <name>crivo::ui::DeepOptionsDialog</name>
    <message>
        <source>Options of the ensemble</source>
        <translation>Opciones del ensamble</translation>
    </message>
    <message>
        <source>GloVe or fastText file for the CNN</source>
        <translation>Archivo de GloVe o fastText para la CNN</translation>
    </message>
    <message>
        <source>Trained on the posts</source>
        <translation>Entrenados con los mensajes</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Examinar…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Restore the defaults</source>
        <translation>Restablecer valores</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>crivo::ui::DesignForm</name>
    <message>
        <source>If every post has</source>
        <translation>Si cada mensaje tiene</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Solapamiento</translation>
    </message>
    <message>
        <source>The share of the posts that more than one person reads. Agreement is measured on these.</source>
        <translation>La proporción de los mensajes que lee más de una persona. El acuerdo se mide en ellos.</translation>
    </message>
    <message>
        <source>A post on which no answer has a majority goes to one more annotator. That answer counts for gold, and not for agreement.</source>
        <translation>Un mensaje en el que ninguna respuesta tiene mayoría pasa a un anotador más. Esa respuesta cuenta para la referencia, pero no para el acuerdo.</translation>
    </message>
    <message>
        <source>Groups to mix</source>
        <translation>Grupos que mezclar</translation>
    </message>
    <message>
        <source>Each post&apos;s readers come from the ticked groups as evenly as possible. People in none of them count as one more group.</source>
        <translation>Los lectores de cada mensaje salen de los grupos marcados, del modo más equilibrado posible. Quienes no están en ninguno cuentan como un grupo más.</translation>
    </message>
    <message>
        <source>read by</source>
        <translation>leídos por</translation>
    </message>
    <message>
        <source>Mix groups</source>
        <translation>Mezclar grupos</translation>
    </message>
    <message>
        <source>%L1 people</source>
        <translation>%L1 personas</translation>
    </message>
    <message>
        <source>everyone</source>
        <translation>todos</translation>
    </message>
    <message>
        <source>Readers for each of those posts</source>
        <translation>Lectores de cada uno de esos mensajes</translation>
    </message>
    <message>
        <source>One more reader where they disagree</source>
        <translation>Un lector más si discrepan</translation>
    </message>
</context>
<context>
    <name>crivo::ui::DimensionEditor</name>
    <message>
        <source>The marked words are the reasons for this answer, and help its model to learn.</source>
        <translation>Las palabras marcadas son los motivos de esta respuesta, y ayudan a su modelo a aprender.</translation>
    </message>
    <message>
        <source>No longer asked. Its answers are kept and exported.</source>
        <translation>Ya no se pregunta. Sus respuestas se conservan y se exportan.</translation>
    </message>
    <message>
        <source>The question that annotators answer</source>
        <translation>La pregunta que responden los anotadores</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Guideline</source>
        <translation>Pauta</translation>
    </message>
    <message>
        <source>Asked</source>
        <translation>Se pregunta</translation>
    </message>
    <message>
        <source>Explains</source>
        <translation>Explica</translation>
    </message>
    <message>
        <source>Edit it in the codebook.</source>
        <translation>Edítala en el manual.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 es %2</translation>
    </message>
    <message>
        <source> or </source>
        <translation> o </translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Siempre</translation>
    </message>
    <message>
        <source>When %1</source>
        <translation>Cuando %1</translation>
    </message>
    <message>
        <source>, and </source>
        <translation>, y </translation>
    </message>
    <message>
        <source>When %1 is %2</source>
        <translation>Cuando %1 es %2</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>Retirada</translation>
    </message>
    <message>
        <source>Annotators answer in their own words.</source>
        <translation>Los anotadores responden con sus propias palabras.</translation>
    </message>
</context>
<context>
    <name>crivo::ui::EncoderBar</name>
    <message>
        <source>Download…</source>
        <translation>Descargar…</translation>
    </message>
    <message>
        <source>Go on embedding</source>
        <translation>Seguir vectorizando</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Try a text…</source>
        <translation>Probar un texto…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The trainer&apos;s progress</source>
        <translation>Progreso del entrenador</translation>
    </message>
    <message>
        <source>No pretrained encoder</source>
        <translation>Sin codificador preentrenado</translation>
    </message>
    <message>
        <source>An encoder knows what words mean before your first label, so the models need far fewer labels. Without one, the ensemble learns from the project&apos;s own words.</source>
        <translation>Un codificador sabe qué significan las palabras antes de tu primera etiqueta, así que los modelos necesitan muchas menos. Sin él, el ensamble aprende de las palabras del propio proyecto.</translation>
    </message>
    <message>
        <source>The project&apos;s encoder is not on this machine. Training needs it, and labelling does not.</source>
        <translation>El codificador del proyecto no está en esta máquina. Hace falta para entrenar, pero no para etiquetar.</translation>
    </message>
    <message>
        <source>Encoder · %L1 of %L2 posts embedded</source>
        <translation>Codificador · %L1 de %L2 mensajes vectorizados</translation>
    </message>
    <message>
        <source>Choose an encoder</source>
        <translation>Elegir un codificador</translation>
    </message>
    <message>
        <source>It must be of the BERT, DistilBERT, RoBERTa, XLM-R, CamemBERT, MPNet or ModernBERT family.</source>
        <translation>Debe ser de la familia BERT, DistilBERT, RoBERTa, XLM-R, CamemBERT, MPNet o ModernBERT.</translation>
    </message>
    <message>
        <source>A model on huggingface.co</source>
        <translation>Un modelo de huggingface.co</translation>
    </message>
    <message>
        <source>A folder on this machine</source>
        <translation>Una carpeta de esta máquina</translation>
    </message>
    <message>
        <source>No encoder</source>
        <translation>Sin codificador</translation>
    </message>
    <message>
        <source>The model&apos;s name</source>
        <translation>Nombre del modelo</translation>
    </message>
    <message>
        <source>Change the encoder?</source>
        <translation>¿Cambiar el codificador?</translation>
    </message>
    <message>
        <source>The posts will be embedded again, and any tuning is dropped. Labels, certificates and the models&apos; history stay as they are.</source>
        <translation>Los mensajes se vectorizarán de nuevo y se descarta cualquier ajuste. Las etiquetas, los certificados y el historial de los modelos quedan como están.</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>Cambiarlo</translation>
    </message>
    <message>
        <source>Changing the encoder</source>
        <translation>Cambiando el codificador</translation>
    </message>
    <message>
        <source>Try a text</source>
        <translation>Probar un texto</translation>
    </message>
    <message>
        <source>See what the encoder says of a text before it has any of your labels.</source>
        <translation>Mira qué dice el codificador de un texto antes de tener ninguna etiqueta tuya.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Asking for the size of the download</source>
        <translation>Consultando el tamaño de la descarga</translation>
    </message>
    <message>
        <source>Download the encoder</source>
        <translation>Descargar el codificador</translation>
    </message>
    <message>
        <source>%1 is a download of %2. No post leaves this machine.</source>
        <translation>%1 es una descarga de %2. Ningún mensaje sale de esta máquina.</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Descargar</translation>
    </message>
    <message>
        <source>Start from Crivo&apos;s model of abuse</source>
        <translation>Partir del modelo de ofensas de Crivo</translation>
    </message>
</context>
<context>
    <name>crivo::ui::EnsemblePage</name>
    <message>
        <source>Ensemble</source>
        <translation>Ensamble</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Entrenar</translation>
    </message>
    <message>
        <source>Use this model</source>
        <translation>Usar este modelo</translation>
    </message>
    <message>
        <source>Use the filter alone</source>
        <translation>Usar solo el filtro</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Opciones…</translation>
    </message>
    <message>
        <source>No deep model yet</source>
        <translation>Aún no hay modelo profundo</translation>
    </message>
    <message>
        <source>Train one once you have a few hundred labels. It takes some minutes, and you can go on labelling meanwhile.</source>
        <translation>Entrena uno cuando tengas unos cientos de etiquetas. Tarda unos minutos, y mientras tanto puedes seguir etiquetando.</translation>
    </message>
    <message>
        <source>Members compared, by macro-F1</source>
        <translation>Miembros comparados por macro-F1</translation>
    </message>
    <message>
        <source>What the ensemble confuses</source>
        <translation>Qué confunde el ensamble</translation>
    </message>
    <message>
        <source>Click a cell to see its posts.</source>
        <translation>Haz clic en una celda para ver sus mensajes.</translation>
    </message>
    <message>
        <source>Model %L1 · %2 · %L3 labels</source>
        <translation>Modelo %L1 · %2 · %L3 etiquetas</translation>
    </message>
    <message>
        <source>%1 · in use</source>
        <translation>%1 · en uso</translation>
    </message>
    <message>
        <source>This model is damaged, and the suggestions do without it. Train again.</source>
        <translation>Este modelo está dañado, y las sugerencias prescinden de él. Vuelve a entrenar.</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>Miembro</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Juntos</translation>
    </message>
    <message>
        <source>Pseudo-labels</source>
        <translation>Pseudoetiquetas</translation>
    </message>
    <message>
        <source>Labels only</source>
        <translation>Solo etiquetas</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Ronda %L1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguna</translation>
    </message>
    <message>
        <source>Gold ↓  Predicted →</source>
        <translation>Referencia ↓  Predicción →</translation>
    </message>
    <message>
        <source>Posts whose gold is “%1”, and for which the ensemble predicted “%2”.</source>
        <translation>Mensajes cuya referencia es «%1» y para los que el ensamble predijo «%2».</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Dimensión</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ExportPage</name>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Estimates, the report and the models follow it too.</source>
        <translation>Las estimaciones, el informe y los modelos también siguen esta regla.</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Qué</translation>
    </message>
    <message>
        <source>JSON Lines, for training</source>
        <translation>JSON Lines, para entrenar</translation>
    </message>
    <message>
        <source>Parquet, for large corpora</source>
        <translation>Parquet, para corpus grandes</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Libro de Excel</translation>
    </message>
    <message>
        <source>File to write</source>
        <translation>Archivo de destino</translation>
    </message>
    <message>
        <source>For authors, mentions and annotators. Links, e-mail addresses and the source&apos;s other columns are left out. A post can still be found by its words or id.</source>
        <translation>Para autores, menciones y anotadores. Se excluyen los enlaces, las direcciones de correo y las demás columnas del origen. Un mensaje aún se puede localizar por sus palabras o su id.</translation>
    </message>
    <message>
        <source>Many platforms forbid passing on the text of posts.</source>
        <translation>Muchas plataformas prohíben redistribuir el texto de los mensajes.</translation>
    </message>
    <message>
        <source>Into files for training, validation and test. Threads and duplicates stay together.</source>
        <translation>En archivos de entrenamiento, validación y prueba. Los hilos y los duplicados no se separan.</translation>
    </message>
    <message>
        <source>% to validate</source>
        <translation>% validación</translation>
    </message>
    <message>
        <source>Share for validation</source>
        <translation>Proporción para validación</translation>
    </message>
    <message>
        <source>% to test</source>
        <translation>% prueba</translation>
    </message>
    <message>
        <source>Share for testing</source>
        <translation>Proporción para prueba</translation>
    </message>
    <message>
        <source>Choose a file of posts</source>
        <translation>Elegir un archivo de mensajes</translation>
    </message>
    <message>
        <source>Run the model</source>
        <translation>Ejecutar el modelo</translation>
    </message>
    <message>
        <source>Which column holds the posts&apos; text?</source>
        <translation>¿Qué columna tiene el texto de los mensajes?</translation>
    </message>
    <message>
        <source>Save the predictions</source>
        <translation>Guardar las predicciones</translation>
    </message>
    <message>
        <source>Predicting</source>
        <translation>Prediciendo</translation>
    </message>
    <message>
        <source>How</source>
        <translation>Cómo</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Where the gold labels come from</source>
        <translation>De dónde salen las etiquetas de referencia</translation>
    </message>
    <message>
        <source>When votes differ</source>
        <translation>Si los votos difieren</translation>
    </message>
    <message>
        <source>Export to</source>
        <translation>Exportar a</translation>
    </message>
    <message>
        <source>The project has imported %1, and an export may not hold all that it does.</source>
        <translation>El proyecto ha importado %1, y una exportación puede no incluir todo lo que contiene ese archivo.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>¿Reemplazar el archivo?</translation>
    </message>
    <message>
        <source>This already exists:
%1</source>
        <translation>Ya existe:
%1</translation>
    </message>
    <message>
        <source>Run the model over a file…</source>
        <translation>Ejecutar el modelo en un archivo…</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>Otherwise CSV puts an apostrophe before cells that a spreadsheet would run. For training a model, use this or another format.</source>
        <translation>Si no, CSV pone un apóstrofo delante de las celdas que una hoja de cálculo ejecutaría. Para entrenar un modelo, usa esta opción u otro formato.</translation>
    </message>
    <message>
        <source>Tables (%1)</source>
        <translation>Tablas (%1)</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportando</translation>
    </message>
    <message>
        <source>Saved in %1</source>
        <translation>Se ha guardado en %1</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se ha guardado %1</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Dimensión</translation>
    </message>
    <message>
        <source>Leave every cell exactly as it is</source>
        <translation>Dejar todas las celdas tal cual</translation>
    </message>
    <message>
        <source>Replace names with pseudonyms</source>
        <translation>Sustituir los nombres por seudónimos</translation>
    </message>
    <message>
        <source>Leave out the text, and give ids only</source>
        <translation>Excluir el texto y dar solo los id</translation>
    </message>
    <message>
        <source>Add machine labels, marked as such</source>
        <translation>Añadir las etiquetas automáticas, marcadas</translation>
    </message>
    <message>
        <source>Add each label&apos;s share of the votes</source>
        <translation>Añadir la proporción de votos por etiqueta</translation>
    </message>
    <message>
        <source>Add tokens and BIO tags for the spans</source>
        <translation>Añadir tokens y marcas BIO de los fragmentos</translation>
    </message>
    <message>
        <source>Split, holding out</source>
        <translation>Dividir, apartando</translation>
    </message>
    <message>
        <source>Gold rule</source>
        <translation>Regla de referencia</translation>
    </message>
</context>
<context>
    <name>crivo::ui::FeedbackCard</name>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>crivo::ui::FileStep</name>
    <message>
        <source>Keep as is</source>
        <translation>Dejar tal cual</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Reply to</source>
        <translation>Responde a</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>Hilo</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>Anotador</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>0/1 for a label</source>
        <translation>0/1 para una etiqueta</translation>
    </message>
    <message>
        <source>Turn number</source>
        <translation>Número de turno</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Contexto</translation>
    </message>
    <message>
        <source>Spans</source>
        <translation>Fragmentos</translation>
    </message>
    <message>
        <source>Free text</source>
        <translation>Texto libre</translation>
    </message>
    <message>
        <source>Drop a file here, or choose one</source>
        <translation>Suelta aquí un archivo o elige uno</translation>
    </message>
    <message>
        <source>File of posts</source>
        <translation>Archivo de mensajes</translation>
    </message>
    <message>
        <source>Prefix for ids</source>
        <translation>Prefijo de los id</translation>
    </message>
    <message>
        <source>Keeps apart sources whose ids clash.</source>
        <translation>Distingue fuentes cuyos id coinciden.</translation>
    </message>
    <message>
        <source>Check that each column has the right role. Only the text is needed.</source>
        <translation>Comprueba que cada columna tiene la función correcta. Solo hace falta el texto.</translation>
    </message>
    <message>
        <source>The column “%1” seems to hold spans.</source>
        <translation>La columna «%1» parece contener fragmentos.</translation>
    </message>
    <message>
        <source>There is no such column</source>
        <translation>No hay tal columna</translation>
    </message>
    <message>
        <source>The corpus to borrow</source>
        <translation>El corpus que tomas prestado</translation>
    </message>
    <message>
        <source>Your posts</source>
        <translation>Tus mensajes</translation>
    </message>
    <message>
        <source>Check which column has the text, and which the labels.</source>
        <translation>Comprueba qué columna tiene el texto y cuál las etiquetas.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>0/1 columns</source>
        <translation>Columnas 0/1</translation>
    </message>
    <message>
        <source>Choose files of posts</source>
        <translation>Elegir archivos de mensajes</translation>
    </message>
    <message>
        <source>Which column has the posts? Choose “Text” above it.</source>
        <translation>¿Qué columna tiene los mensajes? Elige «Texto» encima de ella.</translation>
    </message>
    <message>
        <source>The column “%1” seems to hold labels.</source>
        <translation>La columna «%1» parece contener etiquetas.</translation>
    </message>
    <message>
        <source>Use them</source>
        <translation>Usarlas</translation>
    </message>
    <message>
        <source>Import them too</source>
        <translation>Importarlas también</translation>
    </message>
    <message>
        <source>Columns that hold only 0 and 1: %1. Each may stand for a label.</source>
        <translation>Columnas que solo contienen 0 y 1: %1. Cada una puede representar una etiqueta.</translation>
    </message>
    <message>
        <source>Which column has the labels? Choose “Labels” above it.</source>
        <translation>¿Qué columna tiene las etiquetas? Elige «Etiquetas» encima de ella.</translation>
    </message>
    <message>
        <source>Ignore these ids</source>
        <translation>Ignorar estos id</translation>
    </message>
    <message>
        <source>Keep these ids</source>
        <translation>Conservar estos ids</translation>
    </message>
    <message>
        <source>Choose a file of posts</source>
        <translation>Elegir un archivo de mensajes</translation>
    </message>
    <message>
        <source>Files of posts (%1);;All files (*)</source>
        <translation>Archivos de mensajes (%1);;Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>crivo::ui::FilterBar</name>
    <message>
        <source>Search for words, an &quot;exact phrase&quot;, an author or an id</source>
        <translation>Busca palabras, una &quot;frase exacta&quot;, un autor o un id</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Answers that you later give to posts seen like this no longer count as blind, and are left out of agreement.</source>
        <translation>Las respuestas que des después a mensajes vistos así ya no cuentan como dadas a ciegas, y se excluyen del acuerdo.</translation>
    </message>
    <message>
        <source>Any state</source>
        <translation>Todo estado</translation>
    </message>
    <message>
        <source>Not labelled</source>
        <translation>Sin etiquetar</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Etiquetados</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Omitidos</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>Dudosos</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Resp. borrada</translation>
    </message>
    <message>
        <source>With a note</source>
        <translation>Con nota</translation>
    </message>
    <message>
        <source>Any score</source>
        <translation>Toda puntuación</translation>
    </message>
    <message>
        <source>75% or more</source>
        <translation>75% o más</translation>
    </message>
    <message>
        <source>50% or more</source>
        <translation>50% o más</translation>
    </message>
    <message>
        <source>25% to 75%</source>
        <translation>25% a 75%</translation>
    </message>
    <message>
        <source>Up to 25%</source>
        <translation>Hasta 25%</translation>
    </message>
    <message>
        <source>As imported</source>
        <translation>Como se importaron</translation>
    </message>
    <message>
        <source>Highest score first</source>
        <translation>Mayor puntuación</translation>
    </message>
    <message>
        <source>Lowest score first</source>
        <translation>Menor puntuación</translation>
    </message>
    <message>
        <source>Show scores and everyone&apos;s answers</source>
        <translation>Ver puntuaciones y respuestas de todos</translation>
    </message>
    <message>
        <source>Show scores</source>
        <translation>Ver puntuaciones</translation>
    </message>
    <message>
        <source>Any label</source>
        <translation>Toda etiqueta</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>Anotador</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
</context>
<context>
    <name>crivo::ui::FreeTextField</name>
    <message>
        <source>Ctrl+Enter saves, and Esc leaves this field</source>
        <translation>Ctrl+Enter guarda, y Esc sale de este campo</translation>
    </message>
</context>
<context>
    <name>crivo::ui::HeadStartPage</name>
    <message>
        <source>Head start</source>
        <translation>Ventaja inicial</translation>
    </message>
    <message>
        <source>What helps</source>
        <translation>Qué ayuda</translation>
    </message>
    <message>
        <source>Borrowed corpora</source>
        <translation>Corpus prestados</translation>
    </message>
    <message>
        <source>Borrow a corpus…</source>
        <translation>Tomar un corpus…</translation>
    </message>
    <message>
        <source>Synonyms come from word vectors.</source>
        <translation>Los sinónimos salen de los vectores de palabras.</translation>
    </message>
    <message>
        <source>Synonyms come from %1.</source>
        <translation>Los sinónimos salen de %1.</translation>
    </message>
    <message>
        <source>Thesaurus…</source>
        <translation>Tesauro…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>Corpus</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Mensajes</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>In-domain</source>
        <translation>Intradominio</translation>
    </message>
    <message>
        <source>Cross-domain</source>
        <translation>Interdominio</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>De %1</translation>
    </message>
    <message>
        <source>The encoder will learn from the borrowed corpora. That takes some minutes, and you can go on labelling. The result is kept only if it predicts your own labels no worse.</source>
        <translation>El codificador aprenderá de los corpus prestados. Tarda unos minutos, y puedes seguir etiquetando. El resultado solo se conserva si no predice peor tus propias etiquetas.</translation>
    </message>
    <message>
        <source>Extra training data to try</source>
        <translation>Datos de entrenamiento adicionales que probar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The first few hundred labels cost the most. With a labelled file or another project, the model starts from what others have already labelled.

Borrowed posts are used only for training. They never reach the queue, agreement, prevalence or gold.</source>
        <translation>Los primeros cientos de etiquetas son los que más cuestan. Con un archivo etiquetado u otro proyecto, el modelo parte de lo que otros ya han etiquetado.

Los mensajes prestados solo se usan para entrenar. Nunca llegan a la cola, el acuerdo, la prevalencia ni la referencia.</translation>
    </message>
    <message>
        <source>Macro-F1 of a model that learns from the corpus alone: in-domain on its own held-out posts, and cross-domain on your labels.</source>
        <translation>Macro-F1 de un modelo que aprende solo del corpus: intradominio, con sus propios mensajes apartados, e interdominio, con tus etiquetas.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Aid</source>
        <translation>Apoyo</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>F1 without</source>
        <translation>F1 sin él</translation>
    </message>
    <message>
        <source>F1 with</source>
        <translation>F1 con él</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Midiendo…</translation>
    </message>
    <message>
        <source>Counting the labels</source>
        <translation>Contando las etiquetas</translation>
    </message>
    <message>
        <source>Tune the encoder</source>
        <translation>Ajustar el codificador</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>How much should “%1” count? The usual weight is 1.</source>
        <translation>¿Cuánto debe contar «%1»? El peso habitual es 1.</translation>
    </message>
    <message>
        <source>Remove the corpus?</source>
        <translation>¿Quitar el corpus?</translation>
    </message>
    <message>
        <source>The models will no longer learn from “%1”.</source>
        <translation>Los modelos dejarán de aprender de «%1».</translation>
    </message>
    <message>
        <source>Choose a thesaurus</source>
        <translation>Elegir un tesauro</translation>
    </message>
    <message>
        <source>Thesauri (*.dat *.txt *.csv *.tsv)</source>
        <translation>Tesauros (*.dat *.txt *.csv *.tsv)</translation>
    </message>
    <message>
        <source>Reading the thesaurus</source>
        <translation>Leyendo el tesauro</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Dimensión</translation>
    </message>
    <message>
        <source>Tune the encoder…</source>
        <translation>Ajustar el codificador…</translation>
    </message>
    <message>
        <source>Weight…</source>
        <translation>Peso…</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ImportWizard</name>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Nuevo proyecto</translation>
    </message>
    <message>
        <source>Create the project</source>
        <translation>Crear el proyecto</translation>
    </message>
    <message>
        <source>Dry run</source>
        <translation>Simular</translation>
    </message>
    <message>
        <source>Shows what would be imported, and changes nothing.</source>
        <translation>Muestra lo que se importaría, sin cambiar nada.</translation>
    </message>
    <message>
        <source>Reading the labels</source>
        <translation>Leyendo las etiquetas</translation>
    </message>
    <message>
        <source>The first posts</source>
        <translation>Los primeros mensajes</translation>
    </message>
    <message>
        <source>Nothing was changed. The first posts:</source>
        <translation>No se ha cambiado nada. Los primeros mensajes:</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Importando</translation>
    </message>
</context>
<context>
    <name>crivo::ui::IntervalBar</name>
    <message>
        <source>%1, with an interval from %2 to %3</source>
        <translation>%1, con un intervalo de %2 a %3</translation>
    </message>
</context>
<context>
    <name>crivo::ui::JoinDialog</name>
    <message>
        <source>Your name, as the team knows it</source>
        <translation>Tu nombre, tal como lo conoce el equipo</translation>
    </message>
    <message>
        <source>Join a team</source>
        <translation>Unirse a un equipo</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Your copy</source>
        <translation>Tu copia</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>You get your own copy of the project. It works offline, and syncs with the others.</source>
        <translation>Recibes tu propia copia del proyecto. Funciona sin conexión y se sincroniza con las demás.</translation>
    </message>
    <message>
        <source>The folder, server or bundle that your lead named</source>
        <translation>La carpeta, el servidor o el paquete que indicó tu responsable</translation>
    </message>
    <message>
        <source>Keep your copy on this computer, outside the shared folder</source>
        <translation>Guarda tu copia en esta máquina, fuera de la carpeta compartida</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Fetching the project</source>
        <translation>Obteniendo el proyecto</translation>
    </message>
    <message>
        <source>team</source>
        <translation>equipo</translation>
    </message>
    <message>
        <source>Keep your copy as</source>
        <translation>Guardar tu copia como</translation>
    </message>
    <message>
        <source>Crivo projects (*.crivo)</source>
        <translation>Proyectos de Crivo (*.crivo)</translation>
    </message>
</context>
<context>
    <name>crivo::ui::LabelPage</name>
    <message>
        <source>Label</source>
        <translation>Etiquetar</translation>
    </message>
    <message>
        <source>The queue&apos;s goal</source>
        <translation>La meta de la cola</translation>
    </message>
    <message>
        <source>Import posts…</source>
        <translation>Importar mensajes…</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Start labelling</source>
        <translation>Empezar a etiquetar</translation>
    </message>
    <message>
        <source>These posts may hold abuse, slurs and threats</source>
        <translation>Estos mensajes pueden contener ofensas, términos denigrantes y amenazas</translation>
    </message>
    <message>
        <source>Not saved.</source>
        <translation>No se ha guardado.</translation>
    </message>
    <message>
        <source>No post yet</source>
        <translation>Aún no hay mensaje</translation>
    </message>
    <message>
        <source>The next post appears as soon as the project can be saved.</source>
        <translation>El siguiente mensaje aparecerá en cuanto se pueda guardar el proyecto.</translation>
    </message>
    <message>
        <source>Add a note (%1)</source>
        <translation>Añadir nota (%1)</translation>
    </message>
    <message>
        <source>You may skip any post and stop at any time, and you do not have to give a reason. The Care tab can cover posts, mask slurs, set a daily limit and skip posts about a group. F12 hides everything at once.</source>
        <translation>Puedes omitir cualquier mensaje y parar cuando quieras, sin dar explicaciones. La pestaña Bienestar permite tapar mensajes, enmascarar términos denigrantes, fijar un límite diario y omitir mensajes sobre un grupo. F12 lo oculta todo al instante.</translation>
    </message>
    <message>
        <source>New feedback: %1</source>
        <translation>Comentarios nuevos: %1</translation>
    </message>
    <message>
        <source>The post is covered</source>
        <translation>El mensaje está tapado</translation>
    </message>
    <message>
        <source>Press Space to read it, or skip it unread.</source>
        <translation>Pulsa Espacio para leerlo, u omítelo sin leer.</translation>
    </message>
    <message>
        <source>That is your limit for today</source>
        <translation>Has llegado a tu límite de hoy</translation>
    </message>
    <message>
        <source>Everything is saved. You can change the limit on the Care tab.</source>
        <translation>Todo está guardado. Puedes cambiar el límite en la pestaña Bienestar.</translation>
    </message>
    <message>
        <source>No posts yet</source>
        <translation>Aún no hay mensajes</translation>
    </message>
    <message>
        <source>Import a file of posts, and the first one will appear here.</source>
        <translation>Importa un archivo de mensajes y el primero aparecerá aquí.</translation>
    </message>
    <message>
        <source>Your queue is empty</source>
        <translation>Tu cola está vacía</translation>
    </message>
    <message>
        <source>Every post is labelled or with someone else. Press ← to look back over your own, or find those that you skipped on the Posts page.</source>
        <translation>Todos los mensajes están etiquetados o los tiene otra persona. Pulsa ← para repasar los tuyos, o busca los que omitiste en la página Mensajes.</translation>
    </message>
    <message>
        <source>%1 · Esc returns</source>
        <translation>%1 · Esc para volver</translation>
    </message>
    <message>
        <source>Go on with other posts</source>
        <translation>Seguir con otros mensajes</translation>
    </message>
    <message>
        <source>Do not show this to anyone else on this computer</source>
        <translation>No mostrar esto a nadie más en esta máquina</translation>
    </message>
</context>
<context>
    <name>crivo::ui::LabelsEditor</name>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Tecla</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>Retirada</translation>
    </message>
    <message>
        <source>Guideline</source>
        <translation>Pauta</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>The model looks for posts with this label, which is usually a rare one.</source>
        <translation>El modelo busca mensajes con esta etiqueta, que suele ser rara.</translation>
    </message>
    <message>
        <source>No longer offered. Answers that have it keep it.</source>
        <translation>Ya no se ofrece. Las respuestas que la tienen la conservan.</translation>
    </message>
    <message>
        <source>Add a label</source>
        <translation>Añadir una etiqueta</translation>
    </message>
    <message>
        <source>Remove the label</source>
        <translation>Quitar la etiqueta</translation>
    </message>
    <message>
        <source>Move the label up</source>
        <translation>Subir la etiqueta</translation>
    </message>
    <message>
        <source>Move the label down</source>
        <translation>Bajar la etiqueta</translation>
    </message>
    <message>
        <source>Merge into…</source>
        <translation>Fusionar con…</translation>
    </message>
    <message>
        <source>Double-click a cell to edit it.</source>
        <translation>Haz doble clic en una celda para editarla.</translation>
    </message>
    <message>
        <source>Its name, as it will appear in exports:</source>
        <translation>Su nombre, tal como aparecerá en las exportaciones:</translation>
    </message>
    <message>
        <source>Answers with “%1” will count for:</source>
        <translation>Las respuestas con «%1» contarán como:</translation>
    </message>
    <message>
        <source>Merge two labels</source>
        <translation>Fusionar dos etiquetas</translation>
    </message>
</context>
<context>
    <name>crivo::ui::LabelsStep</name>
    <message>
        <source>The labels in the file</source>
        <translation>Las etiquetas del archivo</translation>
    </message>
    <message>
        <source>Say what each of the file&apos;s values stands for in the scheme.</source>
        <translation>Indica a qué equivale en el esquema cada valor del archivo.</translation>
    </message>
    <message>
        <source>what the file&apos;s format says</source>
        <translation>lo que indica el formato del archivo</translation>
    </message>
    <message>
        <source>code points, as in Python</source>
        <translation>puntos de código, como en Python</translation>
    </message>
    <message>
        <source>UTF-16 units, as in JavaScript</source>
        <translation>unidades UTF-16, como en JavaScript</translation>
    </message>
    <message>
        <source>UTF-8 bytes</source>
        <translation>bytes UTF-8</translation>
    </message>
    <message>
        <source>graphemes</source>
        <translation>grafemas</translation>
    </message>
    <message>
        <source>Tick this only if every post had the same chance of being labelled. Prevalence and model scores then use these labels. A balanced set, or one found by keywords, is not a random sample.</source>
        <translation>Márcalo solo si todos los mensajes tuvieron la misma probabilidad de ser etiquetados. La prevalencia y las puntuaciones de los modelos usarán entonces estas etiquetas. Un conjunto equilibrado, o hallado por palabras clave, no es una muestra aleatoria.</translation>
    </message>
    <message>
        <source>“%1” stands for different labels in two columns. Import them one at a time.</source>
        <translation>«%1» significa etiquetas distintas en dos columnas. Impórtalas de una en una.</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Dimensión</translation>
    </message>
    <message>
        <source>Nothing: leave out</source>
        <translation>Nada: excluir</translation>
    </message>
    <message>
        <source>as the file says</source>
        <translation>según el archivo</translation>
    </message>
    <message>
        <source>the file&apos;s name</source>
        <translation>nombre del archivo</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>“%1” is</source>
        <translation>«%1» es</translation>
    </message>
    <message>
        <source>A span with no label is</source>
        <translation>Un fragmento sin etiqueta es</translation>
    </message>
    <message>
        <source>Given by</source>
        <translation>Dadas por</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Responde a</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Sin respuesta</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>Sin etiqueta</translation>
    </message>
    <message>
        <source>The annotators saw suggestions, so these labels are not blind</source>
        <translation>Los anotadores vieron sugerencias, así que estas etiquetas no son a ciegas</translation>
    </message>
    <message>
        <source>The labelled posts are a random sample of all the posts</source>
        <translation>Los mensajes etiquetados son una muestra aleatoria del total</translation>
    </message>
    <message>
        <source>Offsets count</source>
        <translation>Las posiciones cuentan</translation>
    </message>
</context>
<context>
    <name>crivo::ui::LanguageModelPage</name>
    <message>
        <source>Language model</source>
        <translation>Modelo de lenguaje</translation>
    </message>
    <message>
        <source>Machine annotators</source>
        <translation>Anotadores automáticos</translation>
    </message>
    <message>
        <source>Show its labels</source>
        <translation>Mostrar sus etiquetas</translation>
    </message>
    <message>
        <source>Show its disagreements</source>
        <translation>Mostrar sus desacuerdos</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>A language model&apos;s labels can train Crivo&apos;s own model, and the Agreement page compares them with people&apos;s. They never count in people&apos;s alpha or in gold.</source>
        <translation>Las etiquetas de un modelo de lenguaje pueden entrenar el modelo propio de Crivo, y la página Acuerdo las compara con las de las personas. Nunca cuentan en el alfa de las personas ni en la referencia.</translation>
    </message>
    <message>
        <source>Of llama.cpp, Ollama, vLLM, OpenAI or Azure</source>
        <translation>De llama.cpp, Ollama, vLLM, OpenAI o Azure</translation>
    </message>
    <message>
        <source>As the server knows it</source>
        <translation>Tal como lo conoce el servidor</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Time-out</source>
        <translation>Espera máx.</translation>
    </message>
    <message>
        <source>Requests at once</source>
        <translation>Solicitudes simultáneas</translation>
    </message>
    <message>
        <source>Switch off</source>
        <translation>Desactivar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Your model</source>
        <translation>Tu modelo</translation>
    </message>
    <message>
        <source>This is kept in your own settings, and never in the project. If the server wants a key, put it in the environment variable %1.</source>
        <translation>Esto se guarda en tus propios ajustes, nunca en el proyecto. Si el servidor pide una clave, ponla en la variable de entorno %1.</translation>
    </message>
    <message>
        <source>Label posts that nobody has labelled</source>
        <translation>Etiquetar mensajes que nadie ha etiquetado</translation>
    </message>
    <message>
        <source>Label posts that people have labelled</source>
        <translation>Etiquetar mensajes ya etiquetados por personas</translation>
    </message>
    <message>
        <source>Back-translate labelled posts</source>
        <translation>Retrotraducir mensajes etiquetados</translation>
    </message>
    <message>
        <source>Try the prompt on labelled posts</source>
        <translation>Probar el prompt con mensajes etiquetados</translation>
    </message>
    <message>
        <source>Translate a borrowed corpus</source>
        <translation>Traducir un corpus prestado</translation>
    </message>
    <message>
        <source>Such as Portuguese</source>
        <translation>P. ej., portugués</translation>
    </message>
    <message>
        <source>Such as French</source>
        <translation>P. ej., francés</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>Corpus</translation>
    </message>
    <message>
        <source>Your language</source>
        <translation>Tu idioma</translation>
    </message>
    <message>
        <source>Through</source>
        <translation>Idioma puente</translation>
    </message>
    <message>
        <source>Posts, at most</source>
        <translation>Máx. de mensajes</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Muestra</translation>
    </message>
    <message>
        <source>Edit the prompt…</source>
        <translation>Editar el prompt…</translation>
    </message>
    <message>
        <source>Run the language model</source>
        <translation>Ejecutar el modelo de lenguaje</translation>
    </message>
    <message>
        <source>It follows your guidelines. Crivo&apos;s own model learns from its labels while they help.</source>
        <translation>Sigue tus pautas. El modelo propio de Crivo aprende de sus etiquetas mientras ayuden.</translation>
    </message>
    <message>
        <source>Crivo&apos;s own model learns from the new wordings if they help.</source>
        <translation>El modelo propio de Crivo aprende de las nuevas redacciones si ayudan.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Activado</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desactivado</translation>
    </message>
    <message>
        <source>It follows your guidelines, so that you can see how well it agrees with people.</source>
        <translation>Sigue tus pautas, para que veas cuánto coincide con las personas.</translation>
    </message>
    <message>
        <source>It gets a score, and no label is kept. Samples of one size share no post.</source>
        <translation>Recibe una puntuación y no se guarda ninguna etiqueta. Las muestras del mismo tamaño no comparten mensajes.</translation>
    </message>
    <message>
        <source>The translations become a borrowed corpus of their own.</source>
        <translation>Las traducciones pasan a ser un corpus prestado aparte.</translation>
    </message>
    <message>
        <source>You see what would go where before anything is sent.</source>
        <translation>Antes de enviar nada verás qué se enviaría y adónde.</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Mensajes</translation>
    </message>
    <message>
        <source>Send these posts?</source>
        <translation>¿Enviar estos mensajes?</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Choosing the posts</source>
        <translation>Eligiendo los mensajes</translation>
    </message>
    <message>
        <source>Asking the language model</source>
        <translation>Consultando al modelo de lenguaje</translation>
    </message>
    <message>
        <source>Reading the labels</source>
        <translation>Leyendo las etiquetas</translation>
    </message>
    <message>
        <source>Up to %L1 posts are listed, and the export has all. Any answer that you now give to these posts does not count as blind.</source>
        <translation>Se muestran hasta %L1 mensajes, y la exportación los tiene todos. Las respuestas que des ahora a estos mensajes no cuentan como a ciegas.</translation>
    </message>
    <message>
        <source>There are no such labels to show.</source>
        <translation>No hay etiquetas de ese tipo que mostrar.</translation>
    </message>
    <message>
        <source>Remove its labels?</source>
        <translation>¿Quitar sus etiquetas?</translation>
    </message>
    <message>
        <source>All labels by “%1” will be removed.</source>
        <translation>Se quitarán todas las etiquetas de «%1».</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Review and send…</source>
        <translation>Revisar y enviar…</translation>
    </message>
    <message>
        <source>Remove its labels</source>
        <translation>Quitar sus etiquetas</translation>
    </message>
</context>
<context>
    <name>crivo::ui::LineChart</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>crivo::ui::MainWindow</name>
    <message>
        <source>%1 – Crivo</source>
        <translation>%1 – Crivo</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Oculto</translation>
    </message>
    <message>
        <source>Press F12 to continue.</source>
        <translation>Pulsa F12 para continuar.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;New project…</source>
        <translation>&amp;Nuevo proyecto…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open the &amp;demo</source>
        <translation>Abrir la &amp;demo</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importar…</translation>
    </message>
    <message>
        <source>&amp;Close project</source>
        <translation>&amp;Cerrar proyecto</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Como el &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>La&amp;rger text</source>
        <translation>Texto más &amp;grande</translation>
    </message>
    <message>
        <source>S&amp;maller text</source>
        <translation>Texto más &amp;pequeño</translation>
    </message>
    <message>
        <source>&amp;Usual text size</source>
        <translation>Tamaño de texto &amp;normal</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Hide everything</source>
        <translation>Ocultar &amp;todo</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Guide and keys</source>
        <translation>&amp;Guía y teclas</translation>
    </message>
    <message>
        <source>&amp;About Crivo</source>
        <translation>&amp;Acerca de Crivo</translation>
    </message>
    <message>
        <source>Crivo %1</source>
        <translation>Crivo %1</translation>
    </message>
    <message>
        <source>Label social-media posts, with a model that learns as you go. Free software under the MIT licence.</source>
        <translation>Etiqueta mensajes de redes sociales con un modelo que aprende sobre la marcha. Software libre con licencia MIT.</translation>
    </message>
    <message>
        <source>All but English are model-translated</source>
        <translation>Salvo el inglés, todos los tradujo un modelo</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>Abrir un proyecto</translation>
    </message>
    <message>
        <source>Crivo projects (*.crivo)</source>
        <translation>Proyectos de Crivo (*.crivo)</translation>
    </message>
    <message>
        <source>A model is being trained</source>
        <translation>Se está entrenando un modelo</translation>
    </message>
    <message>
        <source>If you continue, it stops. No label is lost.</source>
        <translation>Si continúas, se detiene. No se pierde ninguna etiqueta.</translation>
    </message>
    <message>
        <source>If you continue, annotators in browsers must wait until it is served again. No label is lost.</source>
        <translation>Si continúas, los anotadores en navegadores tendrán que esperar a que se vuelva a servir. No se pierde ninguna etiqueta.</translation>
    </message>
    <message>
        <source>Stop it</source>
        <translation>Detenerlo</translation>
    </message>
    <message>
        <source>The project is being served</source>
        <translation>El proyecto se está sirviendo</translation>
    </message>
    <message>
        <source>Stop serving</source>
        <translation>Dejar de servir</translation>
    </message>
</context>
<context>
    <name>crivo::ui::MarkdownEdit</name>
    <message>
        <source>Guideline</source>
        <translation>Pauta</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Negrita</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>Cursiva</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Caso</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
</context>
<context>
    <name>crivo::ui::Marker</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Mark by keyboard</source>
        <translation>Marcar con el teclado</translation>
    </message>
    <message>
        <source>Parts of words</source>
        <translation>Partes de palabras</translation>
    </message>
    <message>
        <source>Arrows move, Shift extends, Space marks, Del unmarks, Esc leaves.</source>
        <translation>Las flechas mueven, Mayús amplía, Espacio marca, Supr desmarca, Esc sale.</translation>
    </message>
    <message>
        <source>Click a word, or drag over several. Click again to unmark.</source>
        <translation>Haz clic en una palabra o arrastra sobre varias. Otro clic la desmarca.</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ModelsPage</name>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>Use this model</source>
        <translation>Usar este modelo</translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation>Curva de aprendizaje</translation>
    </message>
    <message>
        <source>Click a point, or use the arrow keys, to see that model&apos;s figures.</source>
        <translation>Haz clic en un punto, o usa las flechas, para ver las cifras de ese modelo.</translation>
    </message>
    <message>
        <source>By label, over all characters</source>
        <translation>Por etiqueta, sobre todos los caracteres</translation>
    </message>
    <message>
        <source>The filter is the fast model. It retrains after every label, picks posts and suggests answers.</source>
        <translation>El filtro es el modelo rápido. Se reentrena tras cada etiqueta, elige mensajes y sugiere respuestas.</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Midiendo…</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>Sin modelo</translation>
    </message>
    <message>
        <source>The scheme asks only for free text, which no model predicts.</source>
        <translation>El esquema solo pide texto libre, que ningún modelo predice.</translation>
    </message>
    <message>
        <source>No model to measure yet</source>
        <translation>Aún no hay modelo que medir</translation>
    </message>
    <message>
        <source>Label some posts, with a few of each answer. If one label is rare, search the Posts page for its first examples.</source>
        <translation>Etiqueta algunos mensajes, con unos cuantos de cada respuesta. Si una etiqueta es rara, busca sus primeros ejemplos en la página Mensajes.</translation>
    </message>
    <message>
        <source>Macro-F1</source>
        <translation>Macro-F1</translation>
    </message>
    <message>
        <source>Accuracy on new labels</source>
        <translation>Exactitud en etiquetas nuevas</translation>
    </message>
    <message>
        <source>The model from %L1 posts: macro-F1 %2</source>
        <translation>El modelo con %L1 mensajes: macro-F1 %2</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Exhaustividad</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Mensajes</translation>
    </message>
    <message>
        <source>A deep tagger may do better. Train one on the Ensemble page, with an encoder.</source>
        <translation>Un etiquetador profundo puede hacerlo mejor. Entrena uno en la página Ensamble, con un codificador.</translation>
    </message>
    <message>
        <source>An earlier model is in use. New labels are saved, but the model does not learn from them.</source>
        <translation>Está en uso un modelo anterior. Las etiquetas nuevas se guardan, pero el modelo no aprende de ellas.</translation>
    </message>
    <message>
        <source>Learn from all labels</source>
        <translation>Aprender de todas</translation>
    </message>
    <message>
        <source>Go back to that model</source>
        <translation>Volver a ese modelo</translation>
    </message>
    <message>
        <source>These scores are not from a random sample, so they do not hold for the whole corpus.</source>
        <translation>Estas puntuaciones no proceden de una muestra aleatoria, así que no valen para todo el corpus.</translation>
    </message>
    <message>
        <source>Draw a random audit…</source>
        <translation>Sortear una auditoría…</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Dimensión</translation>
    </message>
    <message>
        <source>The learning curve</source>
        <translation>La curva de aprendizaje</translation>
    </message>
    <message>
        <source>Labelled posts learned from</source>
        <translation>Mensajes etiquetados de los que aprendió</translation>
    </message>
</context>
<context>
    <name>crivo::ui::OpinionCards</name>
    <message>
        <source>Take from %1</source>
        <translation>Tomar la de %1</translation>
    </message>
</context>
<context>
    <name>crivo::ui::PlaceField</name>
    <message>
        <source>A shared folder, or postgresql://you@host/database</source>
        <translation>Una carpeta compartida o postgresql://usuario@host/database</translation>
    </message>
    <message>
        <source>The team&apos;s folder or server</source>
        <translation>La carpeta o el servidor del equipo</translation>
    </message>
    <message>
        <source>Password, unless it is in ~/.pgpass. Crivo forgets it when you quit.</source>
        <translation>Contraseña, si no está en ~/.pgpass. Crivo la olvida al salir.</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Contraseña</translation>
    </message>
    <message>
        <source>A certificate to trust, if the server has a private one</source>
        <translation>Un certificado de confianza, si el del servidor es privado</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Certificado</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Carpeta…</translation>
    </message>
    <message>
        <source>The team&apos;s folder</source>
        <translation>La carpeta del equipo</translation>
    </message>
    <message>
        <source>Bundle…</source>
        <translation>Paquete…</translation>
    </message>
    <message>
        <source>The bundle that you were sent</source>
        <translation>El paquete que te enviaron</translation>
    </message>
    <message>
        <source>Certificate…</source>
        <translation>Certificado…</translation>
    </message>
    <message>
        <source>The certificate to trust</source>
        <translation>El certificado en el que confiar</translation>
    </message>
    <message>
        <source>Certificates (*.crt *.pem *.cer);;All files (*)</source>
        <translation>Certificados (*.crt *.pem *.cer);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Crivo bundles (*.crivo-bundle)</source>
        <translation>Paquetes de Crivo (*.crivo-bundle)</translation>
    </message>
</context>
<context>
    <name>crivo::ui::PlanDialog</name>
    <message>
        <source>Annotators</source>
        <translation>Anotadores</translation>
    </message>
    <message>
        <source>Start the phase</source>
        <translation>Iniciar la fase</translation>
    </message>
    <message>
        <source>Plan phase %1</source>
        <translation>Planificar la fase %1</translation>
    </message>
    <message>
        <source>Plan phase %1, a pilot</source>
        <translation>Planificar la fase %1, un piloto</translation>
    </message>
    <message>
        <source>This closes phase %1, and takes back the posts that are still open in it.</source>
        <translation>Esto cierra la fase %1 y retira los mensajes que siguen pendientes en ella.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>This share is drawn at random from the whole pool, and labelled with no suggestions. Prevalence and machine labels depend on it.</source>
        <translation>Esta parte se extrae al azar de toda la reserva y se etiqueta sin sugerencias. La prevalencia y las etiquetas automáticas dependen de ella.</translation>
    </message>
    <message>
        <source>Strata are the groups of posts with the same value in a column. Each is drawn from.</source>
        <translation>Los estratos son los grupos de mensajes con el mismo valor en una columna. Se extrae de cada uno.</translation>
    </message>
    <message>
        <source>Cut the pool into random parts, and draw from just one. The next phase takes the next.</source>
        <translation>Divide la reserva en partes aleatorias y extrae de una sola. La siguiente fase toma la siguiente.</translation>
    </message>
    <message>
        <source>Number of parts</source>
        <translation>Número de partes</translation>
    </message>
    <message>
        <source>Stratify by</source>
        <translation>Estratificar por</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partición</translation>
    </message>
    <message>
        <source>in proportion</source>
        <translation>en proporción</translation>
    </message>
    <message>
        <source>evenly</source>
        <translation>por igual</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Mensajes</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Estrategia</translation>
    </message>
    <message>
        <source>Others appear once they join, or you add them on the Team page.</source>
        <translation>Los demás aparecen cuando se unen, o cuando los añades en la página Equipo.</translation>
    </message>
    <message>
        <source>Random audit</source>
        <translation>Auditoría aleatoria</translation>
    </message>
    <message>
        <source>Strata</source>
        <translation>Estratos</translation>
    </message>
    <message>
        <source>of</source>
        <translation>de</translation>
    </message>
    <message>
        <source>Part of the pool</source>
        <translation>Parte de la reserva</translation>
    </message>
    <message>
        <source>The whole phase counts as a random audit.</source>
        <translation>Toda la fase cuenta como auditoría aleatoria.</translation>
    </message>
    <message>
        <source>%1: %2 in %3</source>
        <translation>%1: %2 en %3</translation>
    </message>
    <message>
        <source>others: %L1</source>
        <translation>otros: %L1</translation>
    </message>
    <message>
        <source>About %1 of work in all. %2.</source>
        <translation>En total, aproximadamente %1 de trabajo. %2.</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 de %3</translation>
    </message>
    <message>
        <source>Drag the line to set the threshold.</source>
        <translation>Arrastra la línea para fijar el umbral.</translation>
    </message>
    <message>
        <source>Drawing the posts</source>
        <translation>Eligiendo los mensajes</translation>
    </message>
    <message>
        <source>Share of each group</source>
        <translation>Proporción de cada grupo</translation>
    </message>
    <message>
        <source>Keep to the pool&apos;s conditions</source>
        <translation>Respetar las condiciones de la reserva</translation>
    </message>
    <message>
        <source>Allow copies of other posts</source>
        <translation>Permitir copias de otros mensajes</translation>
    </message>
    <message>
        <source>The group to show</source>
        <translation>El grupo que se muestra</translation>
    </message>
</context>
<context>
    <name>crivo::ui::PostCover</name>
    <message>
        <source>(covered)</source>
        <translation>(tapado)</translation>
    </message>
    <message>
        <source>(you chose to skip posts like this)</source>
        <translation>(elegiste omitir mensajes como este)</translation>
    </message>
    <message>
        <source>These posts may hold abuse, slurs and threats, and are covered.</source>
        <translation>Estos mensajes pueden contener ofensas, términos denigrantes y amenazas, y están tapados.</translation>
    </message>
    <message>
        <source>Uncover them</source>
        <translation>Destaparlos</translation>
    </message>
</context>
<context>
    <name>crivo::ui::PostView</name>
    <message>
        <source>Show the whole post</source>
        <translation>Ver el mensaje completo</translation>
    </message>
</context>
<context>
    <name>crivo::ui::PostsModel</name>
    <message numerus="yes">
        <source>%n hidden</source>
        <translation>
            <numerusform>%n oculta</numerusform>
            <numerusform>%n ocultas</numerusform>
        </translation>
    </message>
    <message>
        <source>Post</source>
        <translation>Mensaje</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Tu respuesta</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Otros</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punt.</translation>
    </message>
</context>
<context>
    <name>crivo::ui::PostsPage</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1
Note: %2</source>
        <translation>%1
Nota: %2</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Mensajes</translation>
    </message>
    <message>
        <source>Indexing for search: %1</source>
        <translation>Indexando para buscar: %1</translation>
    </message>
    <message>
        <source>Post</source>
        <translation>Mensaje</translation>
    </message>
    <message>
        <source>Similar posts</source>
        <translation>Similares</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Duplicados</translation>
    </message>
    <message>
        <source>Label this post</source>
        <translation>Etiquetar este</translation>
    </message>
    <message>
        <source>Show all posts</source>
        <translation>Ver todos</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Posts: %L1</source>
        <translation>Mensajes: %L1</translation>
    </message>
    <message>
        <source>No posts match</source>
        <translation>Ningún mensaje coincide</translation>
    </message>
    <message>
        <source>Try fewer words, or loosen the filters.</source>
        <translation>Prueba con menos palabras o con filtros más amplios.</translation>
    </message>
    <message>
        <source>Try fewer words, or loosen the filters. They go by your own answers only.</source>
        <translation>Prueba con menos palabras o con filtros más amplios. Solo tienen en cuenta tus propias respuestas.</translation>
    </message>
    <message>
        <source>Other people&apos;s answers are hidden, so that yours stay blind.</source>
        <translation>Las respuestas de los demás están ocultas, para que las tuyas sigan siendo a ciegas.</translation>
    </message>
    <message>
        <source>The ensemble&apos;s members say</source>
        <translation>Los miembros del ensamble dicen</translation>
    </message>
    <message>
        <source>The first post, and those nearest to it in meaning.</source>
        <translation>El primer mensaje y los de significado más cercano.</translation>
    </message>
    <message>
        <source>The first post, and those that share most of its words.</source>
        <translation>El primer mensaje y los que comparten más palabras con él.</translation>
    </message>
    <message>
        <source>The first post, and its copies and near-copies.</source>
        <translation>El primer mensaje y sus copias exactas o aproximadas.</translation>
    </message>
    <message>
        <source>This post has no copy or near-copy.</source>
        <translation>Este mensaje no tiene copias exactas ni aproximadas.</translation>
    </message>
</context>
<context>
    <name>crivo::ui::PracticeDialog</name>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Add to the set</source>
        <translation>Añadir al conjunto</translation>
    </message>
    <message>
        <source>Edit a practice post</source>
        <translation>Editar un mensaje de práctica</translation>
    </message>
    <message>
        <source>Add practice posts</source>
        <translation>Añadir mensajes de práctica</translation>
    </message>
    <message>
        <source>Search by words or id</source>
        <translation>Buscar por palabras o id</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Mensajes</translation>
    </message>
    <message>
        <source>Why is this the right answer? People read this after they have answered.</source>
        <translation>¿Por qué es esta la respuesta correcta? Se lee después de responder.</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explicación</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hechos</translation>
    </message>
    <message>
        <source>The answer that you mark becomes the post&apos;s ruling.</source>
        <translation>La respuesta que marques pasa a ser el dictamen del mensaje.</translation>
    </message>
    <message>
        <source>No post was found that is not in the set already.</source>
        <translation>No se encontró ningún mensaje que no esté ya en el conjunto.</translation>
    </message>
    <message>
        <source>Added to the practice set.</source>
        <translation>Añadido al conjunto de práctica.</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ProjectStep</name>
    <message>
        <source>Schemes</source>
        <translation>Esquemas</translation>
    </message>
    <message>
        <source>Start from a model that knows abuse</source>
        <translation>Partir de un modelo que reconoce las ofensas</translation>
    </message>
    <message>
        <source>Start from a model that knows abuse (a download of about 480 MB)</source>
        <translation>Partir de un modelo que reconoce las ofensas (descarga de unos 480 MB)</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Project name</source>
        <translation>Nombre del proyecto</translation>
    </message>
    <message>
        <source>Recommended: it finds likely posts at once, and its suggestions need far fewer labels. No post leaves this machine.</source>
        <translation>Recomendado: encuentra enseguida los mensajes probables, y sus sugerencias necesitan muchas menos etiquetas. Ningún mensaje sale de esta máquina.</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Encoder</source>
        <translation>Codificador</translation>
    </message>
    <message>
        <source>What to ask about each post</source>
        <translation>Qué preguntar sobre cada mensaje</translation>
    </message>
    <message>
        <source>You can edit the scheme at any time, also once it is in use.</source>
        <translation>Puedes editar el esquema en cualquier momento, aunque ya esté en uso.</translation>
    </message>
    <message>
        <source>Use a scheme file…</source>
        <translation>Usar archivo de esquema…</translation>
    </message>
    <message>
        <source>Scheme</source>
        <translation>Esquema</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Nuevo proyecto</translation>
    </message>
    <message>
        <source>Your scheme</source>
        <translation>Tu esquema</translation>
    </message>
    <message>
        <source>Choose a scheme file</source>
        <translation>Elegir un archivo de esquema</translation>
    </message>
    <message>
        <source>Schemes (*.json)</source>
        <translation>Esquemas (*.json)</translation>
    </message>
    <message>
        <source>Save the project as</source>
        <translation>Guardar el proyecto como</translation>
    </message>
    <message>
        <source>Crivo projects (*.crivo)</source>
        <translation>Proyectos de Crivo (*.crivo)</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ProjectView</name>
    <message>
        <source>Only a lead can import. Ask %1.</source>
        <translation>Solo un responsable puede importar. Pídeselo a %1.</translation>
    </message>
    <message>
        <source>A demo: model-written and model-labelled.</source>
        <translation>Una demo: escrita y etiquetada por un modelo.</translation>
    </message>
    <message>
        <source>Who is labelling (Ctrl+P)</source>
        <translation>Quién etiqueta (Ctrl+P)</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>&amp;Say who is using this copy…</source>
        <translation>&amp;Indicar quién usa esta copia…</translation>
    </message>
    <message>
        <source>%1 (lead)</source>
        <translation>%1 (resp.)</translation>
    </message>
    <message>
        <source>&amp;Someone else…</source>
        <translation>&amp;Otra persona…</translation>
    </message>
    <message>
        <source>Who is labelling?</source>
        <translation>¿Quién etiqueta?</translation>
    </message>
    <message>
        <source>Your name, as it will appear in exports:</source>
        <translation>Tu nombre, tal como aparecerá en las exportaciones:</translation>
    </message>
    <message>
        <source>&amp;Hand this copy over…</source>
        <translation>&amp;Traspasar esta copia…</translation>
    </message>
    <message>
        <source>&amp;Correct my name…</source>
        <translation>&amp;Corregir mi nombre…</translation>
    </message>
    <message>
        <source>This file is a copy. You can read and export it, but not change it.</source>
        <translation>Este archivo es una copia. Puedes leerlo y exportarlo, pero no modificarlo.</translation>
    </message>
    <message>
        <source>Say who is using it…</source>
        <translation>Indicar quién lo usa…</translation>
    </message>
    <message>
        <source>Correct my name</source>
        <translation>Corregir mi nombre</translation>
    </message>
    <message>
        <source>Your labels move to the new name.</source>
        <translation>Tus etiquetas pasan al nuevo nombre.</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ReadingOptions</name>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>Western (windows-1252)</source>
        <translation>Occidental (windows-1252)</translation>
    </message>
    <message>
        <source>Central European (windows-1250)</source>
        <translation>Centroeuropea (windows-1250)</translation>
    </message>
    <message>
        <source>Cyrillic (windows-1251)</source>
        <translation>Cirílica (windows-1251)</translation>
    </message>
    <message>
        <source>Turkish (windows-1254)</source>
        <translation>Turca (windows-1254)</translation>
    </message>
    <message>
        <source>Arabic (windows-1256)</source>
        <translation>Árabe (windows-1256)</translation>
    </message>
    <message>
        <source>Vietnamese (windows-1258)</source>
        <translation>Vietnamita (windows-1258)</translation>
    </message>
    <message>
        <source>Mac (macintosh)</source>
        <translation>Mac (macintosh)</translation>
    </message>
    <message>
        <source>Chinese (GB18030)</source>
        <translation>China (GB18030)</translation>
    </message>
    <message>
        <source>Japanese (Shift_JIS)</source>
        <translation>Japonesa (Shift_JIS)</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Día primero</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Mes primero</translation>
    </message>
    <message>
        <source>Detect the order of dates</source>
        <translation>Detectar el orden de las fechas</translation>
    </message>
    <message>
        <source>Choose an encoding, or type its name.</source>
        <translation>Elige una codificación o escribe su nombre.</translation>
    </message>
    <message>
        <source>A list of labels in a cell holds the votes of several people with no names.</source>
        <translation>Una lista de etiquetas en una celda contiene los votos de varias personas sin nombre.</translation>
    </message>
    <message>
        <source>Second file, with a line of labels for each post</source>
        <translation>Segundo archivo, con una línea de etiquetas por mensaje</translation>
    </message>
    <message>
        <source>File of labels</source>
        <translation>Archivo de etiquetas</translation>
    </message>
    <message>
        <source>Choose a file of labels</source>
        <translation>Elegir un archivo de etiquetas</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Choose below the encoding under which the preview reads right.</source>
        <translation>Elige abajo la codificación con la que la vista previa se lee bien.</translation>
    </message>
    <message>
        <source>Choose “Day first” or “Month first” below, and check the dates in the preview.</source>
        <translation>Elige abajo «Día primero» o «Mes primero» y comprueba las fechas en la vista previa.</translation>
    </message>
    <message>
        <source>For plain text, tick “%1” below.</source>
        <translation>Para texto sin formato, marca «%1» abajo.</translation>
    </message>
    <message>
        <source>To number them, tick “%1” below.</source>
        <translation>Para numerarlos, marca «%1» abajo.</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Fechas</translation>
    </message>
    <message>
        <source>First row names the columns</source>
        <translation>La primera fila es el encabezado</translation>
    </message>
    <message>
        <source>Turn HTML into text</source>
        <translation>Convertir HTML en texto</translation>
    </message>
    <message>
        <source>Lists are votes</source>
        <translation>Las listas son votos</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ReasonField</name>
    <message>
        <source>Give the annotators a reason for your ruling</source>
        <translation>Da a los anotadores el motivo de tu dictamen</translation>
    </message>
    <message>
        <source>Reason for the ruling</source>
        <translation>Motivo del dictamen</translation>
    </message>
    <message>
        <source>Add the post to the practice set, with your reason as its explanation</source>
        <translation>Añadir el mensaje al conjunto de práctica, con tu motivo como explicación</translation>
    </message>
    <message>
        <source>Not saved.</source>
        <translation>No se ha guardado.</translation>
    </message>
    <message>
        <source>Use for practice</source>
        <translation>Usar para práctica</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ReportPage</name>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>Copy the methods</source>
        <translation>Copiar los métodos</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Guardar PDF…</translation>
    </message>
    <message>
        <source>Save as HTML…</source>
        <translation>Guardar HTML…</translation>
    </message>
    <message>
        <source>The report</source>
        <translation>El informe</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>Generando el informe…</translation>
    </message>
    <message>
        <source>The methods paragraph and its references are on the clipboard.</source>
        <translation>El párrafo de métodos y su bibliografía están en el portapapeles.</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Guardar el informe</translation>
    </message>
    <message>
        <source>Reports (*.%1)</source>
        <translation>Informes (*.%1)</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>Generando el informe</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se ha guardado %1</translation>
    </message>
    <message>
        <source>Name the annotators</source>
        <translation>Nombrar a los anotadores</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ReviewPage</name>
    <message>
        <source>Disputes</source>
        <translation>Disputas</translation>
    </message>
    <message>
        <source>Likely errors</source>
        <translation>Errores probables</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Volver a buscar</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Dictaminar</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Leave the post as it is</source>
        <translation>Dejar el mensaje como está</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Undo your last ruling</source>
        <translation>Deshacer tu último dictamen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Go back to the post before</source>
        <translation>Volver al mensaje anterior</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Ejemplo</translation>
    </message>
    <message>
        <source>Save the marked answers as the post&apos;s gold</source>
        <translation>Guardar las respuestas marcadas como referencia del mensaje</translation>
    </message>
    <message>
        <source>Withdraw the ruling, so that the votes decide</source>
        <translation>Retirar el dictamen, para que decidan los votos</translation>
    </message>
    <message>
        <source>Rule as marked and quote the post in the codebook, or stop quoting it</source>
        <translation>Dictaminar lo marcado y citar el mensaje en el manual, o dejar de citarlo</translation>
    </message>
    <message>
        <source>Not saved.</source>
        <translation>No se ha guardado.</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Nothing to review</source>
        <translation>Nada que revisar</translation>
    </message>
    <message>
        <source>That was the last one</source>
        <translation>Ese era el último</translation>
    </message>
    <message>
        <source>Press ← to go back over them, or look again for what you skipped and what is new.</source>
        <translation>Pulsa ← para repasarlos, o vuelve a buscar lo que omitiste y lo nuevo.</translation>
    </message>
    <message>
        <source>Ruled, and an example: %1</source>
        <translation>Dictamen, y ejemplo: %1</translation>
    </message>
    <message>
        <source>Ruled: %1</source>
        <translation>Dictamen: %1</translation>
    </message>
    <message>
        <source>%1
Its gold: %2</source>
        <translation>%1
Su referencia: %2</translation>
    </message>
    <message>
        <source>(skipped)</source>
        <translation>(omitido)</translation>
    </message>
    <message>
        <source>(unclear)</source>
        <translation>(dudoso)</translation>
    </message>
    <message>
        <source>(cleared)</source>
        <translation>(borrada)</translation>
    </message>
    <message>
        <source>%1 (not in gold)</source>
        <translation>%1 (fuera de la referencia)</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Quién</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Which posts</source>
        <translation>Qué mensajes</translation>
    </message>
</context>
<context>
    <name>crivo::ui::RuleDialog</name>
    <message>
        <source>Add an example</source>
        <translation>Añadir un ejemplo</translation>
    </message>
    <message>
        <source>Make a rule</source>
        <translation>Crear una regla</translation>
    </message>
    <message>
        <source>Search the posts by words or by id</source>
        <translation>Buscar los mensajes por palabras o por id</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Mensajes</translation>
    </message>
    <message>
        <source>Optional. It is added to the label&apos;s guideline, and published</source>
        <translation>Opcional. Se añade a la pauta de la etiqueta y se publica</translation>
    </message>
    <message>
        <source>It is</source>
        <translation>Es</translation>
    </message>
    <message>
        <source>It is not</source>
        <translation>No es</translation>
    </message>
    <message>
        <source>The rule</source>
        <translation>La regla</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>This becomes your ruling on the post. Under “It is not”, a quoted post is a counter-example. Whoever sees it can no longer label it blind.</source>
        <translation>Esto pasa a ser tu dictamen sobre el mensaje. En «No es», un mensaje citado es un contraejemplo. Quien lo vea ya no podrá etiquetarlo a ciegas.</translation>
    </message>
    <message>
        <source>Choose a post first.</source>
        <translation>Elige primero un mensaje.</translation>
    </message>
    <message>
        <source>Quote the post in the codebook</source>
        <translation>Citar el mensaje en el manual</translation>
    </message>
</context>
<context>
    <name>crivo::ui::SchemePage</name>
    <message>
        <source>Scheme</source>
        <translation>Esquema</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>Descartar cambios</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>The scheme has unsaved changes</source>
        <translation>El esquema tiene cambios sin guardar</translation>
    </message>
    <message>
        <source>What do you want to do with them?</source>
        <translation>¿Qué quieres hacer con ellos?</translation>
    </message>
    <message>
        <source>Save them</source>
        <translation>Guardarlos</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>Descartarlos</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>Dimensiones</translation>
    </message>
    <message>
        <source>Add a dimension</source>
        <translation>Añadir una dimensión</translation>
    </message>
    <message>
        <source>Remove the dimension</source>
        <translation>Quitar la dimensión</translation>
    </message>
    <message>
        <source>Ask it earlier</source>
        <translation>Preguntarla antes</translation>
    </message>
    <message>
        <source>Ask it later</source>
        <translation>Preguntarla después</translation>
    </message>
    <message>
        <source>Posts labelled before “%1” had its present guidelines: %2. Their answers stand until new ones are given.</source>
        <translation>Mensajes etiquetados antes de que «%1» tuviera sus pautas actuales: %2. Sus respuestas valen hasta que se den otras.</translation>
    </message>
    <message>
        <source>Send them back to the queue</source>
        <translation>Devolverlos a la cola</translation>
    </message>
    <message>
        <source>Its name, which becomes a column of exports:</source>
        <translation>Su nombre, que será una columna de las exportaciones:</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ScoreHistogram</name>
    <message>
        <source>The model&apos;s probabilities, and the threshold between high and low</source>
        <translation>Las probabilidades del modelo, y el umbral entre altas y bajas</translation>
    </message>
    <message numerus="yes">
        <source>%1 to %2: %Ln post(s)</source>
        <translation>
            <numerusform>%1 a %2: %Ln mensaje</numerusform>
            <numerusform>%1 a %2: %Ln mensajes</numerusform>
        </translation>
    </message>
    <message>
        <source>Posts by the model&apos;s probability, on a logarithmic scale</source>
        <translation>Mensajes según la probabilidad del modelo, en escala logarítmica</translation>
    </message>
</context>
<context>
    <name>crivo::ui::Serving</name>
    <message>
        <source>First start serving, on the Invitations tab. The link works only then.</source>
        <translation>Primero empieza a servir, en la pestaña Invitaciones. Solo entonces funciona el enlace.</translation>
    </message>
    <message>
        <source>serving annotators</source>
        <translation>sirviendo a los anotadores</translation>
    </message>
    <message>
        <source>annotators in browsers are waiting: %1</source>
        <translation>hay anotadores esperando en sus navegadores: %1</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Enlace</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>The link as a QR code</source>
        <translation>El enlace como código QR</translation>
    </message>
</context>
<context>
    <name>crivo::ui::SharingPage</name>
    <message>
        <source>Sharing</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Sync now</source>
        <translation>Sincronizar</translation>
    </message>
    <message>
        <source>Start sharing</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>This project is not shared</source>
        <translation>Este proyecto no está compartido</translation>
    </message>
    <message>
        <source>Syncing…</source>
        <translation>Sincronizando…</translation>
    </message>
    <message>
        <source>A large update is waiting</source>
        <translation>Hay una actualización grande en espera</translation>
    </message>
    <message>
        <source>Synced %1. Some files are still on their way</source>
        <translation>Sincronizado: %1. Aún hay archivos en camino</translation>
    </message>
    <message>
        <source>Synced %1</source>
        <translation>Sincronizado: %1</translation>
    </message>
    <message>
        <source>Stop sharing</source>
        <translation>Dejar de compartir</translation>
    </message>
    <message>
        <source>Make this copy mine</source>
        <translation>Hacer mía esta copia</translation>
    </message>
    <message>
        <source>Save a bundle…</source>
        <translation>Guardar paquete…</translation>
    </message>
    <message>
        <source>Save a bundle</source>
        <translation>Guardar un paquete</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>A mano</translation>
    </message>
    <message>
        <source>Not synced. Your work is saved on this computer</source>
        <translation>Sin sincronizar. Tu trabajo está guardado en esta máquina</translation>
    </message>
    <message>
        <source>Synced %1. Your latest work will be sent soon</source>
        <translation>Sincronizado: %1. Tu último trabajo se enviará pronto</translation>
    </message>
    <message>
        <source>Import a bundle…</source>
        <translation>Importar un paquete…</translation>
    </message>
    <message>
        <source>Import a bundle</source>
        <translation>Importar un paquete</translation>
    </message>
    <message>
        <source>A bundle is one file with all the posts and labels, to send by email or on a USB drive.</source>
        <translation>Un paquete es un solo archivo con todos los mensajes y etiquetas, para enviar por correo o en una memoria USB.</translation>
    </message>
    <message>
        <source>The server lets in only members, takes each one&apos;s own work, and leaves the rest to leads. “crivo host” prepares it.</source>
        <translation>El servidor solo deja entrar a los miembros, acepta el trabajo propio de cada uno y deja lo demás a los responsables. «crivo host» lo prepara.</translation>
    </message>
    <message>
        <source>Use a folder on a network drive, or one that Nextcloud, Syncthing or Dropbox shares. Others then choose “Join a team” and name the same folder. Whoever can write to it is trusted: they can read everything, and act as anyone.</source>
        <translation>Usa una carpeta de una unidad de red, o una compartida con Nextcloud, Syncthing o Dropbox. Después, los demás eligen «Unirse a un equipo» e indican la misma carpeta. Se confía en cualquiera que pueda escribir en ella: puede leerlo todo y actuar en nombre de quien sea.</translation>
    </message>
    <message>
        <source>%1 (this copy)</source>
        <translation>%1 (esta copia)</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>Responsable</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>Anotador</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Aún ninguna</translation>
    </message>
    <message>
        <source>Has a copy</source>
        <translation>Tiene copia</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rol</translation>
    </message>
    <message>
        <source>Latest label received</source>
        <translation>Última etiqueta recibida</translation>
    </message>
    <message>
        <source>No, the path is wrong</source>
        <translation>No, la ruta está mal</translation>
    </message>
    <message>
        <source>Yes, and I will tell the others to move too</source>
        <translation>Sí, y avisaré a los demás del traslado</translation>
    </message>
    <message>
        <source>Move the team to this folder?</source>
        <translation>¿Trasladar el equipo a esta carpeta?</translation>
    </message>
</context>
<context>
    <name>crivo::ui::SnapshotPage</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>crivo::ui::StartPage</name>
    <message>
        <source>New project…</source>
        <translation>Nuevo proyecto…</translation>
    </message>
    <message>
        <source>Drop a file of posts here</source>
        <translation>Suelta aquí un archivo de mensajes</translation>
    </message>
    <message>
        <source>A table, JSON Lines, or a dump from a platform. You will see a preview before anything is made.</source>
        <translation>Una tabla, JSON Lines o un volcado de una plataforma. Verás una vista previa antes de crear nada.</translation>
    </message>
    <message>
        <source>Label posts with a model that learns as you go.</source>
        <translation>Etiqueta mensajes con un modelo que aprende sobre la marcha.</translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation>Abrir un proyecto…</translation>
    </message>
    <message>
        <source>Join a team…</source>
        <translation>Unirse a un equipo…</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>Probar la demo</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Proyectos recientes</translation>
    </message>
</context>
<context>
    <name>crivo::ui::StatusLine</name>
    <message>
        <source>%L1 by you</source>
        <translation>%L1 por ti</translation>
    </message>
    <message>
        <source>%L1 of %L2 labelled and saved</source>
        <translation>%L1 de %L2 etiquetados y guardados</translation>
    </message>
</context>
<context>
    <name>crivo::ui::StepWizard</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
</context>
<context>
    <name>crivo::ui::TeamPage</name>
    <message>
        <source>Team</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>Add a person…</source>
        <translation>Añadir persona…</translation>
    </message>
    <message>
        <source>Leaving someone out deletes nothing, and does not change agreement.</source>
        <translation>Excluir a alguien no elimina nada ni cambia el acuerdo.</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Groups…</source>
        <translation>Grupos…</translation>
    </message>
    <message>
        <source>Make a lead</source>
        <translation>Hacer responsable</translation>
    </message>
    <message>
        <source>Merge into…</source>
        <translation>Fusionar con…</translation>
    </message>
    <message>
        <source>Undo a merge…</source>
        <translation>Deshacer fusión…</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Audit share</source>
        <translation>Proporción de auditoría</translation>
    </message>
    <message>
        <source>People for each audit post</source>
        <translation>Personas por mensaje de auditoría</translation>
    </message>
    <message>
        <source>The random audit</source>
        <translation>La auditoría aleatoria</translation>
    </message>
    <message>
        <source>Part of everyone&apos;s queue is drawn at random and shown with no suggestion. Those posts go to more than one person, so they measure both agreement and the model. All others go to one person.</source>
        <translation>Una parte de la cola de cada persona se elige al azar y se muestra sin sugerencia. Esos mensajes van a más de una persona, así que miden tanto el acuerdo como el modelo. Todos los demás van a una sola.</translation>
    </message>
    <message>
        <source>Share of the queue</source>
        <translation>Proporción de la cola</translation>
    </message>
    <message>
        <source>People for each post</source>
        <translation>Personas por mensaje</translation>
    </message>
    <message>
        <source>%1 (also %2)</source>
        <translation>%1 (también %2)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rol</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Etiquetados</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Omitidos</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>Dudosos</translation>
    </message>
    <message>
        <source>Make an annotator</source>
        <translation>Hacer anotador</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>Añadir una persona</translation>
    </message>
    <message>
        <source>Their name, as it will appear in exports:</source>
        <translation>Su nombre, tal como aparecerá en las exportaciones:</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Their labels move to the new name.</source>
        <translation>Sus etiquetas pasan al nuevo nombre.</translation>
    </message>
    <message>
        <source>Who is “%1” the same person as? Where both names answered a post, the later answer counts. This can be undone.</source>
        <translation>¿Quién es la misma persona que «%1»? Si ambos nombres respondieron a un mensaje, cuenta la respuesta más reciente. Esto se puede deshacer.</translation>
    </message>
    <message>
        <source>Which name belongs to a separate person?</source>
        <translation>¿Qué nombre es de otra persona?</translation>
    </message>
    <message>
        <source>The groups that %1 belongs to, with commas between:</source>
        <translation>Los grupos a los que pertenece %1, separados por comas:</translation>
    </message>
    <message>
        <source>Merge two names</source>
        <translation>Fusionar dos nombres</translation>
    </message>
    <message>
        <source>Undo a merge</source>
        <translation>Deshacer una fusión</translation>
    </message>
    <message>
        <source>Counts in gold</source>
        <translation>Cuenta en la referencia</translation>
    </message>
    <message>
        <source>Teaches the models</source>
        <translation>Enseña a los modelos</translation>
    </message>
</context>
<context>
    <name>crivo::ui::Workspace</name>
    <message>
        <source>Waiting for other work on the project to be saved</source>
        <translation>Esperando a que se guarde otro trabajo del proyecto</translation>
    </message>
    <message>
        <source>the trainer failed, but labels are saved: see Models</source>
        <translation>el entrenador falló, pero las etiquetas están guardadas: mira Modelos</translation>
    </message>
</context>
</TS>
