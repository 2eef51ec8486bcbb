<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>AnalysisPage</name>
    <message>
        <source>Analysis</source>
        <translation>Análise</translation>
    </message>
    <message>
        <source>Margin of error</source>
        <translation>Margem de erro</translation>
    </message>
    <message>
        <source>Find out what goes with a label</source>
        <translation>Descubra o que se associa a um rótulo</translation>
    </message>
    <message>
        <source>Choose the columns that may explain a label. An audit, which is a random sample labelled with no suggestions, corrects the model’s predictions. So the results hold for all the posts.</source>
        <translation>Escolha as colunas que podem explicar um rótulo. Uma auditoria, que é uma amostra aleatória rotulada sem sugestões, corrige as previsões do modelo. Assim, os resultados valem para todos os posts.</translation>
    </message>
    <message>
        <source>Estimates</source>
        <translation>Estimativas</translation>
    </message>
    <message>
        <source>Plan for a margin of</source>
        <translation>Planejar margem de</translation>
    </message>
    <message>
        <source>Numbers the groups in the exported file, and replaces ids that hold names.</source>
        <translation>Numera os grupos no arquivo exportado e substitui os ids que contêm nomes.</translation>
    </message>
    <message>
        <source>Draw a random audit…</source>
        <translation>Sortear uma auditoria…</translation>
    </message>
    <message>
        <source>Estimating…</source>
        <translation>Estimando…</translation>
    </message>
    <message>
        <source> points</source>
        <translation> pontos</translation>
    </message>
    <message>
        <source>Share of “%1”, with 95% intervals</source>
        <translation>Proporção de “%1”, com intervalos de 95%</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Termo</translation>
    </message>
    <message>
        <source>Percentage points</source>
        <translation>Pontos percentuais</translation>
    </message>
    <message>
        <source>Log-odds</source>
        <translation>Log-odds</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>Intervalo de 95%</translation>
    </message>
    <message>
        <source>Odds ratio</source>
        <translation>Razão de chances</translation>
    </message>
    <message>
        <source>To reach the margin</source>
        <translation>Para atingir a margem</translation>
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
        <translation>Exportar para</translation>
    </message>
    <message>
        <source>Tables (*.csv *.jsonl)</source>
        <translation>Tabelas (*.csv *.jsonl)</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportando</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 foi salvo</translation>
    </message>
    <message>
        <source>Export for R or Python…</source>
        <translation>Exportar para R ou Python…</translation>
    </message>
    <message>
        <source>Replace names with pseudonyms</source>
        <translation>Trocar nomes por pseudônimos</translation>
    </message>
</context>
<context>
    <name>CarePage</name>
    <message>
        <source>Care</source>
        <translation>Bem-estar</translation>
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
        <translation>sem limite</translation>
    </message>
    <message>
        <source>Words, with commas between them. A * stands for any ending.</source>
        <translation>Palavras, separadas por vírgulas. Um * vale por qualquer terminação.</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Leitura</translation>
    </message>
    <message>
        <source>Slurs are the terms of the project&apos;s lexicons, other than the names of targets and sources.</source>
        <translation>Injúrias são os termos dos léxicos do projeto, exceto os nomes de alvos e de fontes.</translation>
    </message>
    <message>
        <source>Remind me to take a break after</source>
        <translation>Lembrar-me de fazer uma pausa após</translation>
    </message>
    <message>
        <source>F12 hides the window&apos;s contents at once, and brings them back.</source>
        <translation>F12 oculta de imediato o conteúdo da janela e volta a mostrá-lo.</translation>
    </message>
    <message>
        <source>Skip posts with these words</source>
        <translation>Pular posts com estas palavras</translation>
    </message>
    <message>
        <source>Skip posts with these labels</source>
        <translation>Pular posts com estes rótulos</translation>
    </message>
    <message>
        <source>Daily limit on posts that are probably hateful</source>
        <translation>Limite diário de posts provavelmente de ódio</translation>
    </message>
    <message>
        <source>Skip posts about a group</source>
        <translation>Pular posts sobre um grupo</translation>
    </message>
    <message>
        <source>Such posts go to someone else before you see them. Your team sees only an ordinary skip.</source>
        <translation>Esses posts vão para outra pessoa antes que você os veja. Para a equipe, é só mais um post pulado.</translation>
    </message>
    <message>
        <source>Posts that mention</source>
        <translation>Posts que mencionam</translation>
    </message>
    <message>
        <source>Posts that the model would label</source>
        <translation>Posts que o modelo rotularia como</translation>
    </message>
    <message>
        <source>These settings are yours alone. They stay on this computer, and are not part of the project.</source>
        <translation>Estas configurações são só suas. Ficam neste computador e não fazem parte do projeto.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Cover each post until I press a key</source>
        <translation>Cobrir cada post até eu pressionar uma tecla</translation>
    </message>
    <message>
        <source>Mask slurs</source>
        <translation>Mascarar injúrias</translation>
    </message>
</context>
<context>
    <name>Claiming</name>
    <message>
        <source>No, I am someone else</source>
        <translation>Não, sou outra pessoa</translation>
    </message>
    <message>
        <source>Yes, I am that person</source>
        <translation>Sim, sou essa pessoa</translation>
    </message>
    <message>
        <source>Are you the same person?</source>
        <translation>Você é a mesma pessoa?</translation>
    </message>
    <message>
        <source>This is a copy of the project file of “%1”. Type your name, so that your labels are credited to you. Without one, you can only read and export.</source>
        <translation>Esta é uma cópia do arquivo de projeto de “%1”. Digite o seu nome, para que os seus rótulos sejam atribuídos a você. Sem nome, você só pode ler e exportar.</translation>
    </message>
    <message>
        <source>This copy belongs to “%1”. Type the name of the person who will use it from now on.</source>
        <translation>Esta cópia pertence a “%1”. Digite o nome de quem vai usá-la daqui em diante.</translation>
    </message>
    <message>
        <source>Who is using this copy?</source>
        <translation>Quem está usando esta cópia?</translation>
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
        <translation>Nada no manual tem estas palavras.</translation>
    </message>
</context>
<context>
    <name>ConfusionsPage</name>
    <message>
        <source>Confused labels</source>
        <translation>Rótulos confundidos</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Procurando…</translation>
    </message>
    <message>
        <source>%L1 of %L2 posts</source>
        <translation>%L1 de %L2 posts</translation>
    </message>
    <message>
        <source>No labels are mixed up</source>
        <translation>Nenhum rótulo é confundido</translation>
    </message>
    <message>
        <source>Run a pilot, in which two people or more label the same posts. The labels that they confuse appear here, with the posts and their notes.</source>
        <translation>Faça um piloto, em que duas ou mais pessoas rotulam os mesmos posts. Os rótulos que elas confundem aparecem aqui, com os posts e as suas notas.</translation>
    </message>
    <message>
        <source>Mixed up on %L1 of the %L2 posts that got either label.</source>
        <translation>Confundidos em %L1 dos %L2 posts que receberam um dos dois rótulos.</translation>
    </message>
    <message>
        <source>Since the guidelines last changed: %L1 of %L2.</source>
        <translation>Desde a última mudança nas diretrizes: %L1 de %L2.</translation>
    </message>
    <message>
        <source>Show more posts</source>
        <translation>Mostrar mais posts</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Make a rule…</source>
        <translation>Criar uma regra…</translation>
    </message>
    <message>
        <source>Ruled: %1</source>
        <translation>Adjudicado: %1</translation>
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
        <translation>Novo estudo…</translation>
    </message>
    <message>
        <source>No crowd study yet</source>
        <translation>Ainda não há estudo de crowdsourcing</translation>
    </message>
    <message>
        <source>A study is one link for many workers, from a platform such as Prolific. Each agrees to your consent text, labels a set number of posts, and gets a completion code.</source>
        <translation>Um estudo é um só link para muitos participantes, de uma plataforma como a Prolific. Cada um aceita o seu termo de consentimento, rotula um número fixo de posts e recebe um código de conclusão.</translation>
    </message>
    <message>
        <source>Close the study…</source>
        <translation>Encerrar o estudo…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>New link…</source>
        <translation>Novo link…</translation>
    </message>
    <message>
        <source>Save the pay list…</source>
        <translation>Salvar a lista de pagamento…</translation>
    </message>
    <message>
        <source>Reopen the study</source>
        <translation>Reabrir o estudo</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>Participante</translation>
    </message>
    <message>
        <source>Name in the project</source>
        <translation>Nome no projeto</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Rotulados</translation>
    </message>
    <message>
        <source>Checks right</source>
        <translation>Verif. certas</translation>
    </message>
    <message>
        <source>Saving the study</source>
        <translation>Salvando o estudo</translation>
    </message>
    <message>
        <source>There is already a study called “%1”.</source>
        <translation>Já existe um estudo chamado “%1”.</translation>
    </message>
    <message>
        <source>Replace the link?</source>
        <translation>Substituir o link?</translation>
    </message>
    <message>
        <source>The study&apos;s present link will admit no more workers.</source>
        <translation>O link atual do estudo não admitirá mais participantes.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Substituir</translation>
    </message>
    <message>
        <source>The study&apos;s link</source>
        <translation>O link do estudo</translation>
    </message>
    <message>
        <source>Give it to Prolific as the study&apos;s address. Prolific fills in each worker&apos;s id. Crivo cannot show it again.</source>
        <translation>Informe-o à Prolific como endereço do estudo. A Prolific preenche o id de cada participante. O Crivo não pode mostrá-lo de novo.</translation>
    </message>
    <message>
        <source>Close the study?</source>
        <translation>Encerrar o estudo?</translation>
    </message>
    <message>
        <source>Nobody else can join. Workers who have begun get no more posts, and are shown the completion code.</source>
        <translation>Ninguém mais poderá entrar. Quem já começou não recebe mais posts e vê o código de conclusão.</translation>
    </message>
    <message>
        <source>Close the study</source>
        <translation>Encerrar o estudo</translation>
    </message>
    <message>
        <source>Save the pay list</source>
        <translation>Salvar a lista de pagamento</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tabelas (*.csv)</translation>
    </message>
    <message>
        <source>Saving the pay list</source>
        <translation>Salvando a lista de pagamento</translation>
    </message>
    <message>
        <source>Saved %1. It names the workers, so keep it apart from the data that you share.</source>
        <translation>%1 foi salvo. Ele identifica os participantes, por isso guarde-o separado dos dados que você compartilha.</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Estudo</translation>
    </message>
</context>
<context>
    <name>FigureCard</name>
    <message>
        <source>Details</source>
        <translation>Detalhes</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>Intervalo de 95%</translation>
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
        <translation>Os posts podem conter abuso, insultos e ameaças. Pule qualquer post e pare quando quiser. A aba **Bem-estar** pode tornar o trabalho mais leve.</translation>
    </message>
    <message>
        <source>## Labelling</source>
        <translation>## Rotular</translation>
    </message>
    <message>
        <source>Read the post and the dimmed [conversation](conversations.md) above it. Press the key beside a label. Once every question has an answer, it is saved and the next post appears. Where a question takes any number of labels, press **Enter** when you have them all.</source>
        <translation>Leia o post e a [conversa](conversations.md) esmaecida acima dele. Pressione a tecla ao lado de um rótulo. Quando todas as perguntas têm resposta, ela é salva e aparece o post seguinte. Se uma pergunta aceita vários rótulos, pressione **Enter** depois de marcar todos.</translation>
    </message>
    <message>
        <source>The arrow keys point at each label and show its guideline. **S** leaves a post to someone else. **U** says that it cannot be judged, which sends it to a lead. **F2** adds a note.</source>
        <translation>As setas apontam para cada rótulo e mostram a sua diretriz. **S** deixa o post para outra pessoa. **U** indica que não é possível julgá-lo, e o envia a um coordenador. **F2** adiciona uma nota.</translation>
    </message>
    <message>
        <source>## Marking words</source>
        <translation>## Marcar palavras</translation>
    </message>
    <message>
        <source>Some questions ask you to mark words in the post. Click a word, or drag over several, and click a mark to take it off. **F3** marks by keyboard, and **-** says that there is nothing to mark. Press **Enter** when you have them all. In a field for your own words, **Ctrl+Enter** saves.</source>
        <translation>Algumas perguntas pedem que você marque palavras no post. Clique em uma palavra ou arraste sobre várias, e clique em uma marca para tirá-la. **F3** marca pelo teclado, e **-** diz que não há nada a marcar. Pressione **Enter** depois de marcar todas. Em um campo de texto livre, **Ctrl+Enter** salva.</translation>
    </message>
    <message>
        <source>## The codebook</source>
        <translation>## O manual</translation>
    </message>
    <message>
        <source>The codebook beside the post says what each label means, with examples. **Ctrl+F** searches it, and the Codebook tab shows it in full. When a lead revises it, you are shown what changed.</source>
        <translation>O manual ao lado do post diz o que cada rótulo significa, com exemplos. **Ctrl+F** busca nele, e a aba Manual o mostra por inteiro. Quando um coordenador o revisa, você vê o que mudou.</translation>
    </message>
    <message>
        <source>## Suggestions</source>
        <translation>## Sugestões</translation>
    </message>
    <message>
        <source>A dashed label is the model&apos;s suggestion, with its probability, and the words behind it are underlined. **Enter** accepts it, and another label&apos;s key overrides it. The model suggests a rare label even when it is less likely than not, since it would otherwise miss most of them. Your judgement is what counts.</source>
        <translation>O rótulo tracejado é a sugestão do modelo, com a sua probabilidade, e as palavras que a motivam ficam sublinhadas. **Enter** aceita a sugestão, e a tecla de outro rótulo a substitui. O modelo sugere um rótulo raro mesmo com probabilidade abaixo da metade, pois senão deixaria passar a maioria. O que vale é o seu julgamento.</translation>
    </message>
    <message>
        <source>Some posts show no suggestion. They measure how well people agree and how common each label is, so treat them like any other. You never see anyone else&apos;s answer while you label.</source>
        <translation>Alguns posts não mostram sugestão. Eles medem a concordância entre as pessoas e a frequência de cada rótulo, por isso trate-os como os outros. Enquanto rotula, você nunca vê a resposta de outra pessoa.</translation>
    </message>
    <message>
        <source>## Practice and feedback</source>
        <translation>## Prática e retorno</translation>
    </message>
    <message>
        <source>You may start with practice posts. After each answer, the post stays and shows the team&apos;s answer, with an explanation. **Enter** goes on. If there is a pass mark, only your first answer to each post counts.</source>
        <translation>Talvez você comece com posts de prática. Após cada resposta, o post continua na tela e mostra a resposta da equipe, com uma explicação. **Enter** avança. Se houver um mínimo para aprovação, só conta a sua primeira resposta a cada post.</translation>
    </message>
    <message>
        <source>A lead can reply to your note, or give the reason for a decision on a post that you answered. **New feedback** then appears at the top of the page, and **F4** shows it on that post.</source>
        <translation>Um coordenador pode responder à sua nota, ou dar o motivo de uma decisão sobre um post que você respondeu. Então aparece **Novo retorno** no alto da página, e **F4** o mostra nesse post.</translation>
    </message>
    <message>
        <source>## Changing your mind</source>
        <translation>## Mudar de ideia</translation>
    </message>
    <message>
        <source>**Ctrl+Z** undoes, as far back as you like, also after a restart. **←** goes back through your posts, and **Esc** returns to the queue. The Posts page finds your posts by word, label or state, the skipped ones too.</source>
        <translation>**Ctrl+Z** desfaz quanto você quiser, mesmo depois de reiniciar. **←** volta pelos seus posts, e **Esc** retorna à fila. A página Posts encontra os seus posts por palavra, rótulo ou estado, inclusive os pulados.</translation>
    </message>
    <message>
        <source>Every answer is on disk before the next post appears. If it cannot be saved, the post stays and Crivo says why. If a lead changes the codebook or the scheme, you keep the answer that you are working on.</source>
        <translation>Cada resposta fica gravada no disco antes de aparecer o post seguinte. Se não puder ser salva, o post permanece e o Crivo diz por quê. Se o manual ou o esquema mudar, você mantém a resposta em que está trabalhando.</translation>
    </message>
    <message>
        <source>## Care</source>
        <translation>## Bem-estar</translation>
    </message>
    <message>
        <source>These settings stay on your computer. They are not in the project, and are never synced. They also cover and mask posts on the Posts and Review pages.</source>
        <translation>Estas opções ficam no seu computador. Não fazem parte do projeto e nunca são sincronizadas. Também cobrem e mascaram os posts nas páginas Posts e Revisão.</translation>
    </message>
    <message>
        <source>- Cover each post until you press a key.
- Mask the slurs that the project&apos;s lexicons list.
- Be reminded to take a break, after 50 minutes unless you say otherwise.
- Stop for the day after so many likely-hateful posts.
- Pass on a target group, by words or by the model&apos;s label. Its posts go to someone else, as an ordinary skip.</source>
        <translation>- Cobrir cada post até você pressionar uma tecla.
- Mascarar os insultos listados nos léxicos do projeto.
- Receber um lembrete de pausa, após 50 minutos se você não escolher outro tempo.
- Encerrar o dia após certo número de posts com provável ódio.
- Dispensar um grupo-alvo, por palavras ou pelo rótulo do modelo. Esses posts vão para outra pessoa, como qualquer post pulado.</translation>
    </message>
    <message>
        <source>**F12** hides the window&apos;s contents at once. People who share one account on a computer can open each other&apos;s settings.</source>
        <translation>**F12** oculta de imediato o conteúdo da janela. Quem usa a mesma conta de um computador pode abrir as opções dos outros.</translation>
    </message>
    <message>
        <source>## Your own way</source>
        <translation>## Do seu jeito</translation>
    </message>
    <message>
        <source>**Ctrl+P** changes who is labelling. The View menu has light and dark, the size of text, and the language. All but English are model-translated. The Help tab lists the keys and changes them.</source>
        <translation>**Ctrl+P** troca quem está rotulando. O menu Ver tem os temas claro e escuro, o tamanho do texto e o idioma. Exceto o inglês, os idiomas foram traduzidos por um modelo. A aba Ajuda lista as teclas e permite alterá-las.</translation>
    </message>
</context>
<context>
    <name>HelpPage</name>
    <message>
        <source>Help</source>
        <translation>Ajuda</translation>
    </message>
    <message>
        <source>The annotator&apos;s guide</source>
        <translation>Guia do anotador</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Restore the usual keys</source>
        <translation>Restaurar as teclas habituais</translation>
    </message>
    <message>
        <source>Change the key…</source>
        <translation>Mudar a tecla…</translation>
    </message>
    <message>
        <source>Go to a page</source>
        <translation>Ir para uma página</translation>
    </message>
    <message>
        <source>Ctrl+1, 2, …</source>
        <translation>Ctrl+1, 2, …</translation>
    </message>
    <message>
        <source>Go to the next tab</source>
        <translation>Ir para a aba seguinte</translation>
    </message>
    <message>
        <source>Ctrl+Tab</source>
        <translation>Ctrl+Tab</translation>
    </message>
    <message>
        <source>Change who is labelling</source>
        <translation>Mudar quem está rotulando</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>Hide everything, or show it again</source>
        <translation>Ocultar tudo ou voltar a mostrar</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Para</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>Pressione</translation>
    </message>
    <message>
        <source>That key is the same on every page, and cannot be changed.</source>
        <translation>Essa tecla é a mesma em todas as páginas e não pode ser mudada.</translation>
    </message>
    <message>
        <source>Press the new key</source>
        <translation>Pressione a nova tecla</translation>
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
        <translation>%1: sem estimativa</translation>
    </message>
</context>
<context>
    <name>InvitationsPage</name>
    <message>
        <source>Invitations</source>
        <translation>Convites</translation>
    </message>
    <message>
        <source>This computer only</source>
        <translation>Só este computador</translation>
    </message>
    <message>
        <source>The local network</source>
        <translation>A rede local</translation>
    </message>
    <message>
        <source>Anywhere, with my certificate</source>
        <translation>Qualquer lugar, com o meu certificado</translation>
    </message>
    <message>
        <source>Anywhere, through a reverse proxy</source>
        <translation>Qualquer lugar, por um proxy reverso</translation>
    </message>
    <message>
        <source>any</source>
        <translation>qualquer</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Porta</translation>
    </message>
    <message>
        <source>The page&apos;s address</source>
        <translation>O endereço da página</translation>
    </message>
    <message>
        <source>Labelling in a browser</source>
        <translation>Rotular no navegador</translation>
    </message>
    <message>
        <source>Stop serving</source>
        <translation>Parar de servir</translation>
    </message>
    <message>
        <source>Start serving</source>
        <translation>Começar a servir</translation>
    </message>
    <message>
        <source>Serving at %1, for as long as this project is open.</source>
        <translation>Servindo em %1, enquanto este projeto estiver aberto.</translation>
    </message>
    <message>
        <source>People whom you invite label on any computer or phone, with nothing to install. They get only their own posts.</source>
        <translation>Quem você convida rotula em qualquer computador ou celular, sem instalar nada. Cada pessoa recebe só os seus posts.</translation>
    </message>
    <message>
        <source>Browsers will warn that they do not know the certificate. It is Crivo&apos;s if its SHA-256 fingerprint is:</source>
        <translation>Os navegadores avisarão que não conhecem o certificado. Ele é do Crivo se a impressão digital SHA-256 for:</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Last seen</source>
        <translation>Último acesso</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Rotulados</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Postos de lado</translation>
    </message>
    <message>
        <source>Online: %L1</source>
        <translation>Online: %L1</translation>
    </message>
    <message>
        <source>Enter the address at which annotators will find the page.</source>
        <translation>Digite o endereço em que os anotadores encontrarão a página.</translation>
    </message>
    <message>
        <source>The certificate chain</source>
        <translation>A cadeia de certificados</translation>
    </message>
    <message>
        <source>Its private key</source>
        <translation>A chave privada</translation>
    </message>
    <message>
        <source>Invite someone</source>
        <translation>Convidar alguém</translation>
    </message>
    <message>
        <source>Their name, as it will appear in exports:</source>
        <translation>Nome da pessoa, como aparecerá nas exportações:</translation>
    </message>
    <message>
        <source>Replace the link?</source>
        <translation>Substituir o link?</translation>
    </message>
    <message>
        <source>The link that %1 has now will stop working.</source>
        <translation>O link que %1 tem agora deixará de funcionar.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Substituir</translation>
    </message>
    <message>
        <source>The link for %1</source>
        <translation>O link para %1</translation>
    </message>
    <message>
        <source>Whoever has it labels under this name, so send it privately. Crivo cannot show it again.</source>
        <translation>Quem tiver o link rotula com este nome, por isso envie-o em particular. O Crivo não pode mostrá-lo de novo.</translation>
    </message>
    <message>
        <source>Revoke the link?</source>
        <translation>Revogar o link?</translation>
    </message>
    <message>
        <source>%1 can then see no more posts. Their answers stay.</source>
        <translation>%1 não poderá mais ver posts. As respostas já dadas ficam.</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Revogar</translation>
    </message>
    <message>
        <source>From where the page can be reached</source>
        <translation>De onde a página pode ser acessada</translation>
    </message>
    <message>
        <source>Invite someone…</source>
        <translation>Convidar alguém…</translation>
    </message>
    <message>
        <source>New link…</source>
        <translation>Novo link…</translation>
    </message>
    <message>
        <source>Revoke…</source>
        <translation>Revogar…</translation>
    </message>
</context>
<context>
    <name>KeyMap</name>
    <message>
        <source>%1 already has a use: “%2”. Choose another key.</source>
        <translation>%1 já tem uma função: “%2”. Escolha outra tecla.</translation>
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
        <translation>Post</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Dimensão</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Pessoas</translation>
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
        <translation>Novo…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Import a lexicon…</source>
        <translation>Importar um léxico…</translation>
    </message>
    <message>
        <source>No lexicon yet</source>
        <translation>Ainda não há léxico</translation>
    </message>
    <message>
        <source>A lexicon lists words that name targets, sources of hate or insults, and narrows the pool to the posts that have them. Import a list, or start a new one.</source>
        <translation>Um léxico reúne palavras que nomeiam alvos, fontes de ódio ou insultos, e restringe o universo aos posts que as contêm. Importe uma lista ou comece uma nova.</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Termos</translation>
    </message>
    <message>
        <source>A word or phrase. End it with * for any ending</source>
        <translation>Palavra ou expressão. Com * no fim, vale qualquer terminação</translation>
    </message>
    <message>
        <source>A new term</source>
        <translation>Um novo termo</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoria</translation>
    </message>
    <message>
        <source>Masking…</source>
        <translation>Mascaramento…</translation>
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
        <translation>Adicionar</translation>
    </message>
    <message>
        <source>Show the posts with this term</source>
        <translation>Mostrar os posts com este termo</translation>
    </message>
    <message>
        <source>Remove this term</source>
        <translation>Remover este termo</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>Marcado</translation>
    </message>
    <message>
        <source>Marked as spans, or far more common in posts with %1 than in others.</source>
        <translation>Marcados como trechos, ou muito mais comuns em posts com %1 do que nos outros.</translation>
    </message>
    <message>
        <source>Far more common in posts with %1 than in the other labelled ones.</source>
        <translation>Muito mais comuns em posts com %1 do que nos outros já rotulados.</translation>
    </message>
    <message>
        <source>None yet. They come once more posts have %1.</source>
        <translation>Nenhum ainda. Eles aparecem quando mais posts tiverem %1.</translation>
    </message>
    <message>
        <source>This deletes “%1” and the pool&apos;s conditions that use it. Earlier phases stay as they are.</source>
        <translation>Isto exclui “%1” e as condições do universo que o usam. As fases anteriores ficam como estão.</translation>
    </message>
    <message>
        <source>Suggested terms</source>
        <translation>Termos sugeridos</translation>
    </message>
    <message>
        <source>Add to the lexicon</source>
        <translation>Adicionar ao léxico</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Termo</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Posts</translation>
    </message>
    <message>
        <source>Posts with “%1”</source>
        <translation>Posts com “%1”</translation>
    </message>
    <message>
        <source>New lexicon</source>
        <translation>Novo léxico</translation>
    </message>
    <message>
        <source>Its name:</source>
        <translation>Nome:</translation>
    </message>
    <message>
        <source>Import a lexicon</source>
        <translation>Importar um léxico</translation>
    </message>
    <message>
        <source>Lists and tables (*.txt *.csv *.tsv *.xlsx *.ods *.json *.jsonl);;All files (*)</source>
        <translation>Listas e tabelas (*.txt *.csv *.tsv *.xlsx *.ods *.json *.jsonl);;Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Which column has the terms?</source>
        <translation>Qual coluna tem os termos?</translation>
    </message>
    <message>
        <source>Export the lexicon</source>
        <translation>Exportar o léxico</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tabelas (*.csv)</translation>
    </message>
    <message>
        <source>Which categories are slurs?</source>
        <translation>Quais categorias são injúrias?</translation>
    </message>
    <message>
        <source>Their terms are masked for annotators who ask for that, and so are terms with no category.</source>
        <translation>Os termos delas são mascarados para os anotadores que pedirem, assim como os termos sem categoria.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Delete the lexicon</source>
        <translation>Eliminar o léxico</translation>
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
        <translation>Categoria do novo termo</translation>
    </message>
</context>
<context>
    <name>MachineLabelsPage</name>
    <message>
        <source>Machine labels</source>
        <translation>Rótulos automáticos</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precisão</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>What the audit must certify</source>
        <translation>O que a auditoria deve certificar</translation>
    </message>
    <message>
        <source>Precision at least</source>
        <translation>Precisão mínima</translation>
    </message>
    <message>
        <source>Test the audit</source>
        <translation>Testar a auditoria</translation>
    </message>
    <message>
        <source>Precision against posts labelled</source>
        <translation>Precisão por posts rotulados</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>Omissões</translation>
    </message>
    <message>
        <source>The audit is a random sample, labelled with no suggestions. The model labels only the posts for which the audit proves both limits, at 95% confidence. People label the rest. You can try other limits as often as you like.</source>
        <translation>A auditoria é uma amostra aleatória, rotulada sem sugestões. O modelo rotula só os posts para os quais a auditoria comprova os dois limites, com 95% de confiança. As pessoas rotulam o resto. Você pode testar outros limites quantas vezes quiser.</translation>
    </message>
    <message>
        <source>Misses at most</source>
        <translation>Máximo de omissões</translation>
    </message>
    <message>
        <source>Pick any point: the limits hold for all of them at once. To see more points, allow more misses.</source>
        <translation>Escolha qualquer ponto: os limites valem para todos ao mesmo tempo. Para ver mais pontos, permita mais omissões.</translation>
    </message>
    <message>
        <source>Misses are the share of all posts with %1 that get another label.</source>
        <translation>Omissões são a proporção de todos os posts com %1 que recebem outro rótulo.</translation>
    </message>
    <message>
        <source>Machine labels for “%1”</source>
        <translation>Rótulos automáticos para “%1”</translation>
    </message>
    <message>
        <source>They are kept apart from people&apos;s labels, and exported only on request.</source>
        <translation>Ficam separados dos rótulos das pessoas e só são exportados a pedido.</translation>
    </message>
    <message>
        <source>Withdraw…</source>
        <translation>Retirar…</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Rótulo</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Posts</translation>
    </message>
    <message>
        <source>Testing the audit</source>
        <translation>Testando a auditoria</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Ainda não</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Fora de alcance</translation>
    </message>
    <message>
        <source>Draw a random audit…</source>
        <translation>Sortear uma auditoria…</translation>
    </message>
    <message>
        <source>Certified: %L1 of the %L2 unlabelled posts</source>
        <translation>Certificados: %L1 dos %L2 posts sem rótulo</translation>
    </message>
    <message>
        <source>Give these labels</source>
        <translation>Aplicar estes rótulos</translation>
    </message>
    <message>
        <source>Withdraw the machine labels</source>
        <translation>Retirar os rótulos automáticos</translation>
    </message>
    <message>
        <source>Their posts become unlabelled again. People&apos;s labels stay as they are.</source>
        <translation>Esses posts voltam a ficar sem rótulo. Os rótulos das pessoas ficam como estão.</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Dimensão</translation>
    </message>
    <message>
        <source>Posts labelled</source>
        <translation>Posts rotulados</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>%1 Its last good backup is from %2. “crivo restore” makes a new project from it.</source>
        <translation>%1 O último backup em bom estado é de %2. “crivo restore” cria um novo projeto a partir dele.</translation>
    </message>
    <message>
        <source>Waiting for another program to finish writing to the project…</source>
        <translation>Esperando outro programa terminar de gravar no projeto…</translation>
    </message>
    <message>
        <source>Done, but the automatic backup was not made. %1</source>
        <translation>Concluído, mas o backup automático não foi feito. %1</translation>
    </message>
    <message>
        <source>Posts given to %1: %2</source>
        <translation>Posts atribuídos a %1: %2</translation>
    </message>
    <message>
        <source>Machine labels withdrawn: %L1</source>
        <translation>Rótulos automáticos retirados: %L1</translation>
    </message>
    <message>
        <source>%1 has no such backup. Its backups are in the folder %1.backups.</source>
        <translation>%1 não tem esse backup. Os backups estão na pasta %1.backups.</translation>
    </message>
    <message>
        <source>That is the project as it was at %1.</source>
        <translation>Esse é o projeto como estava em %1.</translation>
    </message>
    <message>
        <source>No corpus is borrowed.</source>
        <translation>Não há corpus emprestado.</translation>
    </message>
    <message>
        <source>Nothing has been compared on this dimension yet. Leave out --last.</source>
        <translation>Ainda não houve comparação nesta dimensão. Omita --last.</translation>
    </message>
    <message>
        <source>%1 Start that with “crivo train”.</source>
        <translation>%1 Inicie-o com “crivo train”.</translation>
    </message>
    <message>
        <source>There is no display, so the demo runs on the command line.</source>
        <translation>Não há ambiente gráfico, por isso a demonstração é executada na linha de comando.</translation>
    </message>
    <message>
        <source>Downloading %1 (%2).</source>
        <translation>Baixando %1 (%2).</translation>
    </message>
    <message>
        <source>The project has no encoder. “crivo encoder PROJECT default” fetches one.</source>
        <translation>O projeto não tem codificador. “crivo encoder PROJECT default” obtém um.</translation>
    </message>
    <message>
        <source>The project&apos;s encoder, %1, is not on this machine. Name it to fetch it.</source>
        <translation>O codificador do projeto, %1, não está neste computador. Indique o nome dele para obtê-lo.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has embedded %Ln post(s).</source>
        <translation>
            <numerusform>%1 gerou o embedding de %Ln post.</numerusform>
            <numerusform>%1 gerou os embeddings de %Ln posts.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1, of which labelled: %L2</source>
        <translation>%L1, dos quais rotulados: %L2</translation>
    </message>
    <message>
        <source>Posts that this would erase permanently: %1. Add --yes to go ahead.</source>
        <translation>Posts que isto apagaria para sempre: %1. Acrescente --yes para prosseguir.</translation>
    </message>
    <message>
        <source>Posts erased: %1.</source>
        <translation>Posts apagados: %1.</translation>
    </message>
    <message>
        <source>The text may still be here:</source>
        <translation>O texto ainda pode estar aqui:</translation>
    </message>
    <message>
        <source>Switched on: %1</source>
        <translation>Ativados: %1</translation>
    </message>
    <message>
        <source>There is no import %1. Leave out --undo to list them.</source>
        <translation>Não existe a importação %1. Omita --undo para ver a lista.</translation>
    </message>
    <message>
        <source>%1 To do so all the same, add --discard-labels.</source>
        <translation>%1 Para fazer isso mesmo assim, acrescente --discard-labels.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 em %2</translation>
    </message>
    <message>
        <source>No language model is set up.</source>
        <translation>Não há modelo de linguagem configurado.</translation>
    </message>
    <message>
        <source>There are no such labels to show.</source>
        <translation>Não há rótulos desse tipo para mostrar.</translation>
    </message>
    <message>
        <source>Nothing has been sent. To go ahead, add --send.</source>
        <translation>Nada foi enviado. Para prosseguir, acrescente --send.</translation>
    </message>
    <message>
        <source>No language model has labelled anything here.</source>
        <translation>Nenhum modelo de linguagem rotulou nada aqui.</translation>
    </message>
    <message>
        <source>The lexicon “%1” has no term “%2”. Check its spelling.</source>
        <translation>O léxico “%1” não tem o termo “%2”. Verifique a grafia.</translation>
    </message>
    <message>
        <source>“%1” is answered with free text, which no model predicts.</source>
        <translation>“%1” é respondida com texto livre, que nenhum modelo prevê.</translation>
    </message>
    <message>
        <source>No model had %1 labels. “crivo models” lists them.</source>
        <translation>Nenhum modelo teve %1 rótulos. “crivo models” mostra a lista.</translation>
    </message>
    <message>
        <source>Only the built-in schemes are translated. Leave out --language.</source>
        <translation>Só os esquemas predefinidos são traduzidos. Omita --language.</translation>
    </message>
    <message>
        <source>Made %1. Add posts with “crivo import”.</source>
        <translation>%1 foi criado. Adicione posts com “crivo import”.</translation>
    </message>
    <message>
        <source>%1 gets no real work before passing the practice. Status: %2.</source>
        <translation>%1 não recebe trabalho real antes de passar na prática. Situação: %2.</translation>
    </message>
    <message>
        <source>The queue is empty.</source>
        <translation>A fila está vazia.</translation>
    </message>
    <message numerus="yes">
        <source>The queue has only %n post(s) left.</source>
        <translation>
            <numerusform>Resta apenas %n post na fila.</numerusform>
            <numerusform>Restam apenas %n posts na fila.</numerusform>
        </translation>
    </message>
    <message>
        <source>No phase is open. Plan one first.</source>
        <translation>Não há fase aberta. Planeje uma primeiro.</translation>
    </message>
    <message>
        <source>Open posts taken back: %L1</source>
        <translation>Posts pendentes recolhidos: %L1</translation>
    </message>
    <message>
        <source>Posts moved: %L1</source>
        <translation>Posts transferidos: %L1</translation>
    </message>
    <message>
        <source>--threshold takes a probability or STRATUM=PROBABILITY, not “%1”.</source>
        <translation>--threshold aceita uma probabilidade ou ESTRATO=PROBABILIDADE, e não “%1”.</translation>
    </message>
    <message>
        <source>Say what the phase should be, as in --size 500 --strategy random --annotators ana,ben. --dry-run shows the one that Crivo proposes.</source>
        <translation>Diga como deve ser a fase, por exemplo --size 500 --strategy random --annotators ana,ben. --dry-run mostra a que o Crivo propõe.</translation>
    </message>
    <message>
        <source>This is a dry run. Nothing was changed.</source>
        <translation>Isto é uma simulação. Nada foi alterado.</translation>
    </message>
    <message>
        <source>The last phase was not complete. Open posts taken back: %L1</source>
        <translation>A última fase não estava concluída. Posts pendentes recolhidos: %L1</translation>
    </message>
    <message>
        <source>All posts of phase %1 are answered, so the deep loop learns from it first. --no-train skips that.</source>
        <translation>Todos os posts da fase %1 foram respondidos, então o ciclo profundo aprende com ela primeiro. --no-train pula isso.</translation>
    </message>
    <message>
        <source>%1 The filter plans this phase without it.</source>
        <translation>%1 Esta fase é planejada só com o filtro.</translation>
    </message>
    <message>
        <source>Phase %1: %2</source>
        <translation>Fase %1: %2</translation>
    </message>
    <message>
        <source>There is no phase yet. Plan one with `crivo phase`.</source>
        <translation>Ainda não há fases. Planeje uma com `crivo phase`.</translation>
    </message>
    <message>
        <source>--where takes COLUMN=VALUE, not “%1”.</source>
        <translation>--where aceita COLUNA=VALOR, e não “%1”.</translation>
    </message>
    <message>
        <source>To draw a random audit: crivo next PROJECT --goal audit --count 400 --annotator NAME</source>
        <translation>Para sortear uma auditoria aleatória: crivo next PROJECT --goal audit --count 400 --annotator NAME</translation>
    </message>
    <message>
        <source>The report is written as HTML, so end the name %1 with .html. For a PDF, print that, or use the window&apos;s Report page.</source>
        <translation>O relatório é escrito em HTML, por isso termine o nome %1 com .html. Para ter um PDF, imprima-o ou use a página Relatório da janela.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 foi salvo</translation>
    </message>
    <message>
        <source>Listed %L1 of %L2.</source>
        <translation>Listados: %L1 de %L2.</translation>
    </message>
    <message>
        <source>“%1” has several labels, so write each span as [start, end, &quot;label&quot;].</source>
        <translation>“%1” tem vários rótulos, então escreva cada trecho como [início, fim, &quot;rótulo&quot;].</translation>
    </message>
    <message>
        <source>Give an answer as DIM=LABEL, or --withdraw.</source>
        <translation>Dê uma resposta como DIM=RÓTULO, ou use --withdraw.</translation>
    </message>
    <message>
        <source>You have yet to answer this post blind. Answer it first.</source>
        <translation>Você ainda tem de responder a este post às cegas. Responda primeiro.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Salvo.</translation>
    </message>
    <message>
        <source>“%1” names no dimension. Write it as DIM=LABEL.</source>
        <translation>“%1” não indica uma dimensão. Escreva como DIM=RÓTULO.</translation>
    </message>
    <message>
        <source>%1 has not answered “%2” for this post.</source>
        <translation>%1 não respondeu “%2” neste post.</translation>
    </message>
    <message>
        <source>“%1” is now the label to find.</source>
        <translation>“%1” é agora o rótulo procurado.</translation>
    </message>
    <message>
        <source>Posts sent back: %1</source>
        <translation>Posts devolvidos: %1</translation>
    </message>
    <message>
        <source>This copy has not been synced here before. Give the team&apos;s folder or server.</source>
        <translation>Esta cópia ainda não foi sincronizada aqui. Indique a pasta ou o servidor da equipe.</translation>
    </message>
    <message>
        <source>Give the server first, and then the project file to make.</source>
        <translation>Indique primeiro o servidor e depois o arquivo de projeto a criar.</translation>
    </message>
    <message>
        <source>Made %1 for %2.</source>
        <translation>%1 foi criado para %2.</translation>
    </message>
    <message>
        <source>This copy now belongs to %1.</source>
        <translation>Esta cópia agora pertence a %1.</translation>
    </message>
    <message>
        <source>These new roles have no password: %1. If the server asks for one, run this again with --passwords.</source>
        <translation>Estes novos papéis (roles) não têm senha: %1. Se o servidor pedir uma, execute de novo com --passwords.</translation>
    </message>
    <message>
        <source>There is no deep model %1. “crivo train --history” lists them.</source>
        <translation>Não existe o modelo profundo %1. “crivo train --history” mostra a lista.</translation>
    </message>
    <message>
        <source>crivo-trainer has no job “%1”. Install Crivo again.</source>
        <translation>O crivo-trainer não tem a tarefa “%1”. Reinstale o Crivo.</translation>
    </message>
    <message>
        <source>The encoder in %1 is damaged, or is not the version that the project chose. Choose the encoder again.</source>
        <translation>O codificador em %1 está danificado ou não é a versão que o projeto escolheu. Escolha o codificador de novo.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. “crivo --help” lists the commands, which need none.</source>
        <translation>Não há ambiente gráfico para abrir a janela. “crivo --help” lista os comandos, que não precisam dele.</translation>
    </message>
    <message>
        <source>Usable replies: %L1</source>
        <translation>Respostas utilizáveis: %L1</translation>
    </message>
    <message>
        <source>Discarded, as outside the scheme or no translation: %L1</source>
        <translation>Descartadas por estarem fora do esquema ou não serem tradução: %L1</translation>
    </message>
    <message>
        <source>Refused by the model or its content filter: %L1</source>
        <translation>Recusados pelo modelo ou pelo seu filtro de conteúdo: %L1</translation>
    </message>
    <message>
        <source>Discarded, as cut off: %L1</source>
        <translation>Descartadas por virem cortadas: %L1</translation>
    </message>
    <message>
        <source>Turned down by the server, perhaps as too long: %L1</source>
        <translation>Rejeitadas pelo servidor, talvez pelo tamanho: %L1</translation>
    </message>
    <message>
        <source>Timed out: %L1</source>
        <translation>Tempo esgotado: %L1</translation>
    </message>
    <message>
        <source>Known from an earlier run, and not sent again: %L1</source>
        <translation>Conhecidas de uma execução anterior, e não pedidas de novo: %L1</translation>
    </message>
    <message>
        <source>The language model&apos;s address must start with http:// or https:// and name a server.</source>
        <translation>O endereço do modelo de linguagem deve começar com http:// ou https:// e indicar um servidor.</translation>
    </message>
    <message>
        <source>The address must hold no password or key, and no query but api-version. Put a key in the environment variable %1.</source>
        <translation>O endereço não pode conter senha nem chave, nem outro parâmetro além de api-version. Ponha a chave na variável de ambiente %1.</translation>
    </message>
    <message>
        <source>no reply came in time</source>
        <translation>nenhuma resposta chegou a tempo</translation>
    </message>
    <message>
        <source>%1 (through the proxy %2)</source>
        <translation>%1 (pelo proxy %2)</translation>
    </message>
    <message>
        <source>The language model at %1 did not answer: %2. Check the address, and that its server is running.</source>
        <translation>O modelo de linguagem em %1 não respondeu: %2. Verifique o endereço e se o servidor está em execução.</translation>
    </message>
    <message>
        <source>%1 wants a valid key. Put one in the environment variable %2.</source>
        <translation>%1 exige uma chave válida. Ponha uma na variável de ambiente %2.</translation>
    </message>
    <message>
        <source>%1 redirects elsewhere, and posts go only to the address that you gave. If you trust the other address, give that one.</source>
        <translation>%1 redireciona para outro lugar, e os posts só vão para o endereço que você indicou. Se confia no outro endereço, indique esse.</translation>
    </message>
    <message>
        <source>The model at %1 never finishes its replies. Choose one that reasons less.</source>
        <translation>O modelo em %1 nunca termina as respostas. Escolha um que raciocine menos.</translation>
    </message>
    <message>
        <source>%1 does not answer as a chat API does. Check the address.</source>
        <translation>%1 não responde como uma API de chat. Verifique o endereço.</translation>
    </message>
    <message>
        <source>%1 is busy or failing (%2). Try again later.</source>
        <translation>%1 está ocupado ou com falhas (%2). Tente mais tarde.</translation>
    </message>
    <message>
        <source>%1 turns the requests down (%2). Check the address and the model&apos;s name.</source>
        <translation>%1 rejeita os pedidos (%2). Verifique o endereço e o nome do modelo.</translation>
    </message>
    <message>
        <source>Could not write %1. Check that its disk has room and is writable.</source>
        <translation>Não foi possível gravar %1. Verifique se o disco tem espaço e permite gravação.</translation>
    </message>
    <message>
        <source>The thesaurus is not in UTF-8. Save it so, and try again.</source>
        <translation>O tesauro não está em UTF-8. Salve-o nessa codificação e tente de novo.</translation>
    </message>
    <message>
        <source>The thesaurus has no synonyms. Give each group a line, with commas between its words.</source>
        <translation>O tesauro não tem sinônimos. Ponha cada grupo em uma linha, com vírgulas entre as palavras.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Cancelado. Nada foi alterado.</translation>
    </message>
    <message>
        <source>Cannot remove embeddings from %1: %2. Delete that file.</source>
        <translation>Não é possível remover embeddings de %1: %2. Elimine esse arquivo.</translation>
    </message>
    <message>
        <source>Cannot write the embeddings to %1: %2. Check the folder and the free space.</source>
        <translation>Não é possível gravar os embeddings em %1: %2. Verifique a pasta e o espaço livre.</translation>
    </message>
    <message>
        <source>The deep loop cannot run with these options: %1.</source>
        <translation>O ciclo profundo não pode ser executado com estas opções: %1.</translation>
    </message>
    <message>
        <source>there must be at least 2 folds</source>
        <translation>são necessários pelo menos 2 folds</translation>
    </message>
    <message>
        <source>every size, count of epochs, patience and quorum must be at least 1</source>
        <translation>tamanhos, números de épocas, paciência e quórum devem ser pelo menos 1</translation>
    </message>
    <message>
        <source>no count can be negative</source>
        <translation>nenhuma contagem pode ser negativa</translation>
    </message>
    <message>
        <source>the confidence and alpha must lie between 0 and 1</source>
        <translation>a confiança e o alfa devem estar entre 0 e 1</translation>
    </message>
    <message>
        <source>The deep model was trained with another encoder. Choose that one, or train again.</source>
        <translation>O modelo profundo foi treinado com outro codificador. Escolha esse ou treine de novo.</translation>
    </message>
    <message>
        <source>There is no pretrained encoder, so the ensemble learns from the posts&apos; own word vectors alone. Choose an encoder for better suggestions.</source>
        <translation>Não há codificador pré-treinado, por isso o ensemble aprende só com os vetores de palavras dos próprios posts. Escolha um codificador para ter sugestões melhores.</translation>
    </message>
    <message>
        <source>The member &quot;%1&quot; was left out: it needs an encoder or parent posts.</source>
        <translation>O membro “%1” ficou de fora: precisa de um codificador ou dos posts a que se responde.</translation>
    </message>
    <message>
        <source>None of the chosen members can run. Choose an encoder, or other members.</source>
        <translation>Nenhum dos membros escolhidos pode ser executado. Escolha um codificador ou outros membros.</translation>
    </message>
    <message>
        <source>Cannot read word vectors from %1: %2. Choose a GloVe .txt or a fastText .vec file.</source>
        <translation>Não é possível ler vetores de palavras de %1: %2. Escolha um arquivo .txt do GloVe ou .vec do fastText.</translation>
    </message>
    <message>
        <source>line %1 has too few numbers</source>
        <translation>faltam números na linha %1</translation>
    </message>
    <message>
        <source>line %1 has something other than numbers</source>
        <translation>a linha %1 tem algo que não é número</translation>
    </message>
    <message>
        <source>it has no words</source>
        <translation>não contém palavras</translation>
    </message>
    <message>
        <source>The annotator “%1” in the column “%2” has another vote in this row, so the names may mean different people in each column. Use no column of annotators, and name an annotator for each column of labels.</source>
        <translation>O anotador “%1” da coluna “%2” tem outro voto nesta linha, por isso os nomes podem indicar pessoas diferentes em cada coluna. Não use coluna de anotadores e indique um anotador para cada coluna de rótulos.</translation>
    </message>
    <message>
        <source>The column “%1” has several votes, and it is not clear whose they are. Choose the part that names the annotators, or number the votes.</source>
        <translation>A coluna “%1” tem vários votos, e não está claro de quem são. Escolha a parte que identifica os anotadores ou numere os votos.</translation>
    </message>
    <message>
        <source>Labels: %1. Annotators: %2. List one label for each.</source>
        <translation>Rótulos: %1. Anotadores: %2. Indique um rótulo para cada um.</translation>
    </message>
    <message>
        <source>answers that were skipped or not submitted</source>
        <translation>respostas puladas ou não enviadas</translation>
    </message>
    <message>
        <source>The column “%1” holds “%2”, where 0 or 1 is expected. Correct the cell, or read the column as labels.</source>
        <translation>A coluna “%1” contém “%2”, onde se espera 0 ou 1. Corrija a célula ou leia a coluna como rótulos.</translation>
    </message>
    <message>
        <source>empty lists, which doccano also gives to posts that nobody has read</source>
        <translation>listas vazias, que o doccano também dá a posts que ninguém leu</translation>
    </message>
    <message>
        <source>There are more than %1 columns, which is the limit. Save the file with fewer.</source>
        <translation>Há mais de %1 colunas, que é o limite. Salve o arquivo com menos.</translation>
    </message>
    <message>
        <source>A column&apos;s name is longer than %1 bytes, which is the limit. If the file has no header, read its first row as data.</source>
        <translation>O nome de uma coluna passa do limite de %1 bytes. Se o arquivo não tem cabeçalho, leia a primeira linha como dados.</translation>
    </message>
    <message>
        <source>The id %1 in the column “%2” has been rounded, as spreadsheets do to long numbers. Export the file again with ids as text, or ignore that column.</source>
        <translation>O id %1 da coluna “%2” foi arredondado, como as planilhas fazem com números longos. Exporte o arquivo de novo com os ids como texto, ou ignore essa coluna.</translation>
    </message>
    <message>
        <source>rows with no text</source>
        <translation>linhas sem texto</translation>
    </message>
    <message>
        <source>rows with no id</source>
        <translation>linhas sem id</translation>
    </message>
    <message>
        <source>labels in rows that were skipped</source>
        <translation>rótulos em linhas que foram puladas</translation>
    </message>
    <message>
        <source>This post is longer than %1 MB, which is the limit. Shorten it, or look for a quote left open.</source>
        <translation>Este post tem mais de %1 MB, que é o limite. Encurte-o ou procure aspas que ficaram abertas.</translation>
    </message>
    <message>
        <source>The column “%1” holds a text here, where the id of a post is expected. Choose another column for that, or none.</source>
        <translation>A coluna “%1” tem aqui um texto, onde se espera o id de um post. Escolha outra coluna para isso, ou nenhuma.</translation>
    </message>
    <message>
        <source>No column has a usual name for the posts&apos; text. The columns are %1. Choose one, or read the file with no header if its first row is a post. To label posts by their ids, choose the columns of ids and labels.</source>
        <translation>Nenhuma coluna tem um nome usual para o texto dos posts. As colunas são %1. Escolha uma, ou leia o arquivo sem cabeçalho se a primeira linha for um post. Para rotular posts pelos ids, escolha as colunas de ids e de rótulos.</translation>
    </message>
    <message>
        <source>There is no column “%1”. Choose one of these: %2.</source>
        <translation>Não há coluna “%1”. Escolha uma destas: %2.</translation>
    </message>
    <message>
        <source>The column “%1” holds JSON here, not plain text. Choose another column, or save each post&apos;s text as one string.</source>
        <translation>A coluna “%1” tem aqui JSON, e não texto simples. Escolha outra coluna ou salve o texto de cada post como uma única string.</translation>
    </message>
    <message>
        <source>The date “%1” may have the day or the month first, and the other dates do not settle it. Choose the order.</source>
        <translation>A data “%1” pode começar pelo dia ou pelo mês, e as outras datas não resolvem a dúvida. Escolha a ordem.</translation>
    </message>
    <message>
        <source>Parquet</source>
        <translation>Parquet</translation>
    </message>
    <message>
        <source>OpenDocument spreadsheet</source>
        <translation>Planilha OpenDocument</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Planilha do Excel</translation>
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
        <translation>Um post por linha</translation>
    </message>
    <message>
        <source>relations, and answers about one span or about other media</source>
        <translation>relações, e respostas sobre um único trecho ou sobre outras mídias</translation>
    </message>
    <message>
        <source>rankings</source>
        <translation>ordenações</translation>
    </message>
    <message>
        <source>answers about one suggested span</source>
        <translation>respostas sobre um trecho sugerido</translation>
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
        <translation>partes do arquivo sem posts</translation>
    </message>
    <message>
        <source>videos with no comments</source>
        <translation>vídeos sem comentários</translation>
    </message>
    <message>
        <source>posts that had been deleted</source>
        <translation>posts que tinham sido eliminados</translation>
    </message>
    <message>
        <source>links to comments that are not in the file</source>
        <translation>links para comentários que não estão no arquivo</translation>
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
        <translation>Este JSON tem mais de %1 níveis de aninhamento, que é o limite. Salve os posts como objetos simples.</translation>
    </message>
    <message>
        <source>This JSON value has more than %L1 parts, which is the limit. Save the posts one to a line.</source>
        <translation>Este valor JSON tem mais de %L1 partes, que é o limite. Salve um post por linha.</translation>
    </message>
    <message>
        <source>This is not valid JSON: “%1”. Check its quotes, commas and brackets.</source>
        <translation>Isto não é JSON válido: “%1”. Verifique as aspas, as vírgulas, as chaves e os colchetes.</translation>
    </message>
    <message>
        <source>This cell has several votes, and it is not clear whose they are. Choose the part that names the annotators, or number the votes.</source>
        <translation>Esta célula tem vários votos, e não está claro de quem são. Escolha a parte que nomeia os anotadores, ou numere os votos.</translation>
    </message>
    <message>
        <source>Lists of spans: %1. Annotators: %2. Give one list for each.</source>
        <translation>Listas de trechos: %1. Anotadores: %2. Dê uma lista para cada um.</translation>
    </message>
    <message>
        <source>The JSON stops before its end. Fetch or save the file again.</source>
        <translation>O JSON termina antes do fim. Obtenha ou salve o arquivo de novo.</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1 is missing before “%2”.</source>
        <translation>Isto não é JSON válido: falta %1 antes de “%2”.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 em %2</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, linha %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>files in the archive that are not files of posts</source>
        <translation>itens do arquivo compactado que não são arquivos de posts</translation>
    </message>
    <message>
        <source>The archive holds no file of posts. Unpack it, and import a CSV, JSON, text or xlsx file from it.</source>
        <translation>O arquivo compactado não contém arquivos de posts. Descompacte-o e importe dele um arquivo CSV, JSON, de texto ou xlsx.</translation>
    </message>
    <message>
        <source>It cannot be unpacked (%1). Fetch it again, or unpack it with another program first.</source>
        <translation>Não é possível descompactá-lo (%1). Obtenha-o de novo ou descompacte-o antes com outro programa.</translation>
    </message>
    <message>
        <source>damaged or cut short</source>
        <translation>danificado ou incompleto</translation>
    </message>
    <message>
        <source>It unpacks to more than %1 times its size, which is the limit. If you trust it, unpack it with another program first.</source>
        <translation>Descompactado, fica com mais de %1 vezes o tamanho, que é o limite. Se confia nele, descompacte-o antes com outro programa.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>Não é possível lê-lo: %1.</translation>
    </message>
    <message>
        <source>There is no such file. Check the name and the folder.</source>
        <translation>Esse arquivo não existe. Verifique o nome e a pasta.</translation>
    </message>
    <message>
        <source>It is a folder or a pipe. Name a file instead.</source>
        <translation>É uma pasta ou um pipe. Indique um arquivo.</translation>
    </message>
    <message>
        <source>It holds more than %1 files, which is the limit. Join them into fewer.</source>
        <translation>Contém mais de %1 arquivos, que é o limite. Junte-os em menos arquivos.</translation>
    </message>
    <message>
        <source>Could not write to standard output: %1.</source>
        <translation>Não foi possível escrever na saída padrão: %1.</translation>
    </message>
    <message>
        <source>Could not write %1: %2. Choose a folder that you can write to and that has room.</source>
        <translation>Não foi possível gravar %1: %2. Escolha uma pasta em que possa gravar e que tenha espaço.</translation>
    </message>
    <message>
        <source>A quote opens here and is not closed on this line. Close it, and write a line break inside a text as \n.</source>
        <translation>Aqui se abrem aspas que não se fecham nesta linha. Feche-as e escreva as quebras de linha dentro de um texto como \n.</translation>
    </message>
    <message>
        <source>It has no line @data. Add one between the attributes and the rows.</source>
        <translation>Falta a linha @data. Acrescente-a entre os atributos e as linhas de dados.</translation>
    </message>
    <message>
        <source>This is a sparse row. Save the file with every value written out, as Weka&apos;s filter SparseToNonSparse does.</source>
        <translation>Esta linha é esparsa. Salve o arquivo com todos os valores explícitos, como faz o filtro SparseToNonSparse do Weka.</translation>
    </message>
    <message>
        <source>This row does not have one value for each of the %1 attributes. Check its commas and quotes.</source>
        <translation>Esta linha não tem um valor para cada um dos %1 atributos. Verifique as vírgulas e as aspas.</translation>
    </message>
    <message>
        <source>A quote in this cell is escaped with a backslash, but the file does not do that throughout. Save it with each quote inside a text doubled, or as JSON Lines.</source>
        <translation>Nesta célula há aspas escapadas com barra invertida, mas o arquivo não faz isso em toda parte. Salve-o duplicando as aspas dentro dos textos, ou como JSON Lines.</translation>
    </message>
    <message>
        <source>A quote opens here and is never closed. Close it, and double any quote inside the text.</source>
        <translation>Aqui se abrem aspas que nunca se fecham. Feche-as e duplique as aspas dentro do texto.</translation>
    </message>
    <message>
        <source>A quote opens here, and the next one does not end the cell. Close it, and double any quote inside the text.</source>
        <translation>Aqui se abrem aspas, e as seguintes não encerram a célula. Feche-as e duplique as aspas dentro do texto.</translation>
    </message>
    <message>
        <source>TSV</source>
        <translation>TSV</translation>
    </message>
    <message>
        <source>rows above the header</source>
        <translation>linhas acima do cabeçalho</translation>
    </message>
    <message>
        <source>This row has %1 cells, but the table has %2 columns. Put quotes around any text that holds the separator, or give every column a name.</source>
        <translation>Esta linha tem %1 células, mas a tabela tem %2 colunas. Ponha entre aspas os textos que contêm o separador, ou dê nome a todas as colunas.</translation>
    </message>
    <message>
        <source>repeats of the header</source>
        <translation>repetições do cabeçalho</translation>
    </message>
    <message>
        <source>The workbook has more than %1 MB of text, which is the limit. Save it as CSV.</source>
        <translation>A planilha tem mais de %1 MB de texto, que é o limite. Salve-a como CSV.</translation>
    </message>
    <message>
        <source>There is no sheet “%1”. Choose one of these: %2.</source>
        <translation>Não há folha “%1”. Escolha uma destas: %2.</translation>
    </message>
    <message>
        <source>This is a workbook of the old xls kind, or one with a password. Save it as xlsx with no password, or as CSV.</source>
        <translation>Esta planilha é do antigo tipo xls ou tem senha. Salve-a como xlsx sem senha, ou como CSV.</translation>
    </message>
    <message>
        <source>A workbook cannot be read inside an archive. Unpack it first.</source>
        <translation>Não é possível ler uma planilha dentro de um arquivo compactado. Descompacte-o primeiro.</translation>
    </message>
    <message>
        <source>sheets other than “%1”</source>
        <translation>outras folhas além de “%1”</translation>
    </message>
    <message>
        <source>A cell is longer than %1 MB, which is the limit. Shorten it, or leave its column out.</source>
        <translation>Uma célula tem mais de %1 MB, que é o limite. Encurte-a ou deixe a coluna de fora.</translation>
    </message>
    <message>
        <source>The workbook is damaged. Open it in a spreadsheet program and save it again.</source>
        <translation>A planilha está danificada. Abra-a em um editor de planilhas e salve-a de novo.</translation>
    </message>
    <message>
        <source>The row that starts here is longer than %1 MB, which is the limit. Look for a quote or a bracket left open, or save the posts one to a row.</source>
        <translation>A linha que começa aqui tem mais de %1 MB, que é o limite. Procure aspas, chaves ou colchetes que ficaram abertos, ou salve um post por linha.</translation>
    </message>
    <message>
        <source>There is no encoding called “%1”. Choose another, such as windows-1252.</source>
        <translation>Não há codificação chamada “%1”. Escolha outra, como windows-1252.</translation>
    </message>
    <message>
        <source>This is not text in the encoding %1. Save the file as UTF-8, or choose its encoding, such as windows-1252 or utf-16le.</source>
        <translation>Isto não é texto na codificação %1. Salve o arquivo como UTF-8 ou escolha a codificação dele, como windows-1252 ou utf-16le.</translation>
    </message>
    <message>
        <source>it redirects to an unsafe address</source>
        <translation>redireciona para um endereço inseguro</translation>
    </message>
    <message>
        <source>it redirects without end</source>
        <translation>redireciona sem parar</translation>
    </message>
    <message>
        <source>Cannot write %1. Check the free space, or set HF_HOME to another folder.</source>
        <translation>Não é possível gravar %1. Verifique o espaço livre ou aponte HF_HOME para outra pasta.</translation>
    </message>
    <message>
        <source>The encoder is not on this machine, or some of its files are missing, and HF_HUB_OFFLINE forbids downloading. Unset that variable, or choose a folder.</source>
        <translation>O codificador não está neste computador, ou faltam alguns dos seus arquivos, e HF_HUB_OFFLINE proíbe baixá-lo. Remova essa variável ou escolha uma pasta.</translation>
    </message>
    <message>
        <source>%1 is gated. Accept its terms on its page at %2, and set HF_TOKEN to a token of that account.</source>
        <translation>%1 tem acesso restrito. Aceite os termos na página dele em %2 e defina HF_TOKEN com um token dessa conta.</translation>
    </message>
    <message>
        <source>%1 has no revision “%2”. Check the name.</source>
        <translation>%1 não tem a revisão “%2”. Confira o nome.</translation>
    </message>
    <message>
        <source>The hub has no encoder %1 that you may read. Check the name, or set HF_TOKEN for a private or gated one.</source>
        <translation>O hub não tem um codificador %1 que você possa ler. Verifique o nome, ou defina HF_TOKEN se ele for privado ou restrito.</translation>
    </message>
    <message>
        <source>%1 is busy or failing (%2). Try again later. What has arrived is kept.</source>
        <translation>%1 está ocupado ou com falhas (%2). Tente mais tarde. O que já chegou fica guardado.</translation>
    </message>
    <message>
        <source>it answered %1</source>
        <translation>a resposta foi %1</translation>
    </message>
    <message>
        <source>Cannot get %1 from %2: %3. Check the connection and try again. What has arrived is kept.</source>
        <translation>Não é possível obter %1 de %2: %3. Verifique a conexão e tente de novo. O que já chegou fica guardado.</translation>
    </message>
    <message>
        <source>%1 has no config.json, so it is no encoder that Crivo can run. Choose another.</source>
        <translation>%1 não tem config.json, por isso não é um codificador que o Crivo possa executar. Escolha outro.</translation>
    </message>
    <message>
        <source>%1 has no weights in a single safetensors file, and the hub has no converted copy. Choose another encoder, or save this one with transformers and choose its folder.</source>
        <translation>%1 não tem os pesos em um único arquivo safetensors, e o hub não tem cópia convertida. Escolha outro codificador, ou salve este com transformers e escolha a pasta dele.</translation>
    </message>
    <message>
        <source>it gives no size or checksum for %1</source>
        <translation>não informa o tamanho ou a soma de verificação de %1</translation>
    </message>
    <message>
        <source>The file %1 of %2 arrived with the wrong checksum, and was discarded. Try again.</source>
        <translation>O arquivo %1 de %2 chegou com a soma de verificação errada e foi descartado. Tente de novo.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a folder nor a name on the hub. Names look like %2.</source>
        <translation>“%1” não é uma pasta nem um nome no hub. Os nomes têm a forma %2.</translation>
    </message>
    <message>
        <source>its answer is not that of a model hub</source>
        <translation>a resposta não é a de um hub de modelos</translation>
    </message>
    <message>
        <source>%1 folds need at least %2 posts to test on, with two different labels, and there are %3 with a gold label. Label more posts, or use fewer folds.</source>
        <translation>%1 folds precisam de pelo menos %2 posts para teste, com dois rótulos diferentes, e há %3 com rótulo padrão-ouro. Rotule mais posts ou use menos folds.</translation>
    </message>
    <message>
        <source>Duplicates and threads stay together, which leaves %1 groups of posts for %2 folds. Use fewer folds, or let threads be split.</source>
        <translation>Duplicatas e conversas ficam juntas, o que deixa %1 grupos de posts para %2 folds. Use menos folds ou permita dividir as conversas.</translation>
    </message>
    <message>
        <source>A fold would have fewer than two different labels to learn from. Label more posts with the rarer answers, or train on more annotators or corpora.</source>
        <translation>Um fold teria menos de dois rótulos diferentes com que aprender. Rotule mais posts com as respostas mais raras, ou treine com mais anotadores ou corpora.</translation>
    </message>
    <message>
        <source>Its training diverged. Try it with other additions or another seed.</source>
        <translation>O treino divergiu. Tente com outros complementos ou outra semente.</translation>
    </message>
    <message>
        <source>LightGBM failed: %1</source>
        <translation>O LightGBM falhou: %1</translation>
    </message>
    <message>
        <source>%1 runs only in crivo-trainer. Choose a classic method here.</source>
        <translation>%1 só funciona no crivo-trainer. Escolha aqui um método clássico.</translation>
    </message>
    <message>
        <source>“%1” needs an encoder, and the project has none. Choose one first.</source>
        <translation>“%1” precisa de um codificador, e o projeto não tem nenhum. Escolha um primeiro.</translation>
    </message>
    <message>
        <source>“%1” works on bags of words, which “%2” does not read. Leave it out.</source>
        <translation>“%1” trabalha com sacos de palavras, que “%2” não lê. Deixe-o de fora.</translation>
    </message>
    <message>
        <source>“%1” and “%2” do the same job. Give a method one of them.</source>
        <translation>“%1” e “%2” têm a mesma função. Use só um deles em cada método.</translation>
    </message>
    <message>
        <source>Always the commonest label</source>
        <translation>Sempre o rótulo mais comum</translation>
    </message>
    <message>
        <source>Crivo&apos;s filter</source>
        <translation>Filtro do Crivo</translation>
    </message>
    <message>
        <source>Logistic regression</source>
        <translation>Regressão logística</translation>
    </message>
    <message>
        <source>Linear SVM</source>
        <translation>SVM linear</translation>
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
        <translation>Árvore de decisão</translation>
    </message>
    <message>
        <source>Random forest</source>
        <translation>Floresta aleatória</translation>
    </message>
    <message>
        <source>Extremely randomised trees</source>
        <translation>Árvores extremamente aleatórias</translation>
    </message>
    <message>
        <source>Random-forest regression of a scale</source>
        <translation>Regressão de uma escala por floresta aleatória</translation>
    </message>
    <message>
        <source>AdaBoost on stumps</source>
        <translation>AdaBoost com árvores de um nível</translation>
    </message>
    <message>
        <source>LightGBM</source>
        <translation>LightGBM</translation>
    </message>
    <message>
        <source>Boosted oblivious trees, of CatBoost&apos;s kind</source>
        <translation>Boosting de árvores simétricas, como no CatBoost</translation>
    </message>
    <message>
        <source>Multilayer perceptron</source>
        <translation>Perceptron multicamadas</translation>
    </message>
    <message>
        <source>Dang&apos;s two-layer stack</source>
        <translation>Empilhamento de duas camadas de Dang</translation>
    </message>
    <message>
        <source>CNN on bags of words</source>
        <translation>CNN com sacos de palavras</translation>
    </message>
    <message>
        <source>BiLSTM on bags of words</source>
        <translation>BiLSTM com sacos de palavras</translation>
    </message>
    <message>
        <source>CNN on word vectors</source>
        <translation>CNN com vetores de palavras</translation>
    </message>
    <message>
        <source>LSTM on word vectors</source>
        <translation>LSTM com vetores de palavras</translation>
    </message>
    <message>
        <source>BiLSTM on word vectors</source>
        <translation>BiLSTM com vetores de palavras</translation>
    </message>
    <message>
        <source>Label propagation</source>
        <translation>Propagação de rótulos</translation>
    </message>
    <message>
        <source>GAN-BERT</source>
        <translation>GAN-BERT</translation>
    </message>
    <message>
        <source>Fine-tuned BERT</source>
        <translation>BERT com ajuste fino</translation>
    </message>
    <message>
        <source>Fine-tuned RoBERTa</source>
        <translation>RoBERTa com ajuste fino</translation>
    </message>
    <message>
        <source>Crivo&apos;s ensemble</source>
        <translation>Ensemble do Crivo</translation>
    </message>
    <message>
        <source>Pairs of words that mark a minority label</source>
        <translation>Pares de palavras que marcam um rótulo minoritário</translation>
    </message>
    <message>
        <source>Pairs of neighbouring words</source>
        <translation>Pares de palavras vizinhas</translation>
    </message>
    <message>
        <source>Only counts of words</source>
        <translation>Só contagens de palavras</translation>
    </message>
    <message>
        <source>Only TF-IDF</source>
        <translation>Só TF-IDF</translation>
    </message>
    <message>
        <source>No extra weight for rare labels</source>
        <translation>Sem peso extra para rótulos raros</translation>
    </message>
    <message>
        <source>Random over-sampling</source>
        <translation>Sobreamostragem aleatória</translation>
    </message>
    <message>
        <source>Random under-sampling</source>
        <translation>Subamostragem aleatória</translation>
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
        <translation>Probabilidades calibradas em posts de validação</translation>
    </message>
    <message>
        <source>A threshold tuned on validation posts</source>
        <translation>Limiar ajustado em posts de validação</translation>
    </message>
    <message>
        <source>There is no method “%1”. Choose among %2.</source>
        <translation>Não existe o método “%1”. Escolha entre %2.</translation>
    </message>
    <message>
        <source>There is no addition “%1”. Choose among %2.</source>
        <translation>Não existe o complemento “%1”. Escolha entre %2.</translation>
    </message>
    <message>
        <source>Some folds have no post to test with these labels, so macro-F1 is unsteady: %1.</source>
        <translation>Alguns folds não têm posts de teste com estes rótulos, por isso o macro-F1 é instável: %1.</translation>
    </message>
    <message>
        <source>Large threads or many duplicates make the folds uneven: one tests %L1 of the %L2 posts.</source>
        <translation>Conversas longas ou muitas duplicatas tornam os folds desiguais: um deles testa %L1 dos %L2 posts.</translation>
    </message>
    <message>
        <source>By the Nadeau-Bengio test, %1 is not significantly better than any other.</source>
        <translation>Pelo teste de Nadeau-Bengio, %1 não é significativamente melhor que nenhum outro.</translation>
    </message>
    <message>
        <source>By the Nadeau-Bengio test, %1 is significantly better than %2.</source>
        <translation>Pelo teste de Nadeau-Bengio, %1 é significativamente melhor que %2.</translation>
    </message>
    <message>
        <source>Tested on %L1 posts in %2 × %3 folds with seed %5, learning “%6” from %L4 posts in each.</source>
        <translation>Testado em %L1 posts, em %2 × %3 folds com a semente %5, aprendendo “%6” com %L4 posts em cada um.</translation>
    </message>
    <message>
        <source>The saved comparison is damaged. Run it again.</source>
        <translation>A comparação salva está danificada. Execute-a de novo.</translation>
    </message>
    <message>
        <source>Means over the folds</source>
        <translation>Médias dos folds</translation>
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
        <translation>DP</translation>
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
        <translation>MSE</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>%1, by label</source>
        <translation>%1, por rótulo</translation>
    </message>
    <message>
        <source>True label</source>
        <translation>Rótulo real</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precisão</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Revocação</translation>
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
        <translation>Diferenças de macro-F1, com valores-p corrigidos pelo método de Bonferroni</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Métodos</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferença</translation>
    </message>
    <message>
        <source>Nadeau-Bengio</source>
        <translation>Nadeau-Bengio</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contra</translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <translation>%1 sobre %2</translation>
    </message>
    <message>
        <source>%1 failed. %2</source>
        <translation>%1 falhou. %2</translation>
    </message>
    <message>
        <source>A comparison cannot be written as %1. End the name in .csv, .md or .tex.</source>
        <translation>Uma comparação não pode ser gravada como %1. Termine o nome com .csv, .md ou .tex.</translation>
    </message>
    <message>
        <source>%1 could not be written: %2. Choose another place.</source>
        <translation>Não foi possível gravar %1: %2. Escolha outro lugar.</translation>
    </message>
    <message>
        <source>A stored model is damaged. Restore the project from a backup.</source>
        <translation>Um modelo guardado está danificado. Restaure o projeto a partir de um backup.</translation>
    </message>
    <message>
        <source>A stored model comes from a newer version of Crivo. Update Crivo to use it.</source>
        <translation>Um modelo guardado vem de uma versão mais recente do Crivo. Atualize o Crivo para usá-lo.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>Não é possível ler %1: %2.</translation>
    </message>
    <message>
        <source>it is not valid JSON</source>
        <translation>não é JSON válido</translation>
    </message>
    <message>
        <source>a network of the type &quot;%1&quot;</source>
        <translation>uma rede do tipo “%1”</translation>
    </message>
    <message>
        <source>the pooling &quot;%1&quot;</source>
        <translation>o pooling “%1”</translation>
    </message>
    <message>
        <source>a module of the type &quot;%1&quot;</source>
        <translation>um módulo do tipo “%1”</translation>
    </message>
    <message>
        <source>the modules &quot;%1&quot;</source>
        <translation>os módulos “%1”</translation>
    </message>
    <message>
        <source>The encoder&apos;s file %1 cannot be used: %2. Download the encoder again, or choose another.</source>
        <translation>O arquivo %1 do codificador não pode ser usado: %2. Baixe o codificador de novo ou escolha outro.</translation>
    </message>
    <message>
        <source>This encoder uses %1, which Crivo cannot run. Choose one of the BERT, DistilBERT, RoBERTa, XLM-R, CamemBERT, MPNet or ModernBERT families.</source>
        <translation>Este codificador usa %1, que o Crivo não consegue executar. Escolha um das famílias BERT, DistilBERT, RoBERTa, XLM-R, CamemBERT, MPNet ou ModernBERT.</translation>
    </message>
    <message>
        <source>the setting &quot;%1&quot;</source>
        <translation>a configuração “%1”</translation>
    </message>
    <message>
        <source>it holds a list in place of settings</source>
        <translation>contém uma lista em vez de configurações</translation>
    </message>
    <message>
        <source>%1 has no config.json. Choose the folder of a Hugging Face checkpoint.</source>
        <translation>%1 não tem config.json. Escolha a pasta de um checkpoint do Hugging Face.</translation>
    </message>
    <message>
        <source>it gives no %1</source>
        <translation>não informa %1</translation>
    </message>
    <message>
        <source>Python code of its own</source>
        <translation>código Python próprio</translation>
    </message>
    <message>
        <source>its sizes do not fit together</source>
        <translation>os tamanhos não são compatíveis entre si</translation>
    </message>
    <message>
        <source>the activation &quot;%1&quot;</source>
        <translation>a ativação “%1”</translation>
    </message>
    <message>
        <source>relative positions</source>
        <translation>posições relativas</translation>
    </message>
    <message>
        <source>The ensemble has too few labels to learn from. Label more posts.</source>
        <translation>O ensemble ainda não tem rótulos suficientes para aprender. Rotule mais posts.</translation>
    </message>
    <message>
        <source>The ensemble cannot be a member of itself. Choose another method.</source>
        <translation>O ensemble não pode ser membro de si mesmo. Escolha outro método.</translation>
    </message>
    <message>
        <source>the normalizer &quot;%1&quot;</source>
        <translation>o normalizador “%1”</translation>
    </message>
    <message>
        <source>the pre-tokenizer &quot;%1&quot;</source>
        <translation>o pré-tokenizador “%1”</translation>
    </message>
    <message>
        <source>it is not in the safetensors format</source>
        <translation>não está no formato safetensors</translation>
    </message>
    <message>
        <source>it has no tensor %1</source>
        <translation>não tem o tensor %1</translation>
    </message>
    <message>
        <source>the tensor %1 does not have the size that config.json gives</source>
        <translation>o tensor %1 não tem o tamanho indicado em config.json</translation>
    </message>
    <message>
        <source>weights of the type &quot;%1&quot;</source>
        <translation>pesos do tipo “%1”</translation>
    </message>
    <message>
        <source>the tensor %1 is cut short</source>
        <translation>o tensor %1 está incompleto</translation>
    </message>
    <message>
        <source>BPE that is not byte-level</source>
        <translation>um BPE que não opera em bytes</translation>
    </message>
    <message>
        <source>the tokenizer &quot;%1&quot;</source>
        <translation>o tokenizador “%1”</translation>
    </message>
    <message>
        <source>The tagger is not a token-classification checkpoint. Name one that tags words.</source>
        <translation>O etiquetador não é um checkpoint de classificação de tokens. Indique um que etiquete palavras.</translation>
    </message>
    <message>
        <source>Crivo cannot run a ModernBERT tagger. Name one of another family.</source>
        <translation>O Crivo não consegue executar um etiquetador ModernBERT. Indique um de outra família.</translation>
    </message>
    <message>
        <source>The deep model does not fit its encoder. Train it again.</source>
        <translation>O modelo profundo não é compatível com o seu codificador. Treine-o de novo.</translation>
    </message>
    <message>
        <source>it is missing</source>
        <translation>não foi encontrado</translation>
    </message>
    <message>
        <source>it lacks the vocabulary, or the tokens that open and close a text</source>
        <translation>faltam o vocabulário ou os tokens que abrem e fecham um texto</translation>
    </message>
    <message>
        <source>it is not a SentencePiece model</source>
        <translation>não é um modelo SentencePiece</translation>
    </message>
    <message>
        <source>the tensor %1 is not all numbers</source>
        <translation>o tensor %1 tem valores que não são números</translation>
    </message>
    <message>
        <source>it does not fit the tokenizer beside it</source>
        <translation>não é compatível com o tokenizador que o acompanha</translation>
    </message>
    <message>
        <source>any label</source>
        <translation>qualquer rótulo</translation>
    </message>
    <message>
        <source>F1 %1 on words, %2 on whole spans</source>
        <translation>F1 %1 em palavras, %2 em trechos inteiros</translation>
    </message>
    <message>
        <source>Free text has no alpha, because people can say the same thing in different words.</source>
        <translation>Texto livre não tem alfa, pois as pessoas podem dizer o mesmo com outras palavras.</translation>
    </message>
    <message>
        <source>Undefined: no post has a blind answer from two people yet.</source>
        <translation>Indefinido: ainda nenhum post tem uma resposta às cegas de duas pessoas.</translation>
    </message>
    <message>
        <source>Undefined: nobody has marked anything in the shared posts.</source>
        <translation>Indefinido: ninguém marcou nada nos posts em comum.</translation>
    </message>
    <message>
        <source>Undefined: everyone gave the same answer everywhere, so agreement cannot be told from chance.</source>
        <translation>Indefinido: todos deram sempre a mesma resposta, por isso não se distingue a concordância do acaso.</translation>
    </message>
    <message>
        <source>Reliable.</source>
        <translation>Confiável.</translation>
    </message>
    <message>
        <source>Looks reliable, but more shared posts are needed to be sure.</source>
        <translation>Parece confiável, mas são necessários mais posts em comum para ter certeza.</translation>
    </message>
    <message>
        <source>Good enough for tentative conclusions.</source>
        <translation>Suficiente para conclusões provisórias.</translation>
    </message>
    <message>
        <source>Looks good enough for tentative conclusions, but more shared posts are needed to be sure.</source>
        <translation>Parece suficiente para conclusões provisórias, mas são necessários mais posts em comum para ter certeza.</translation>
    </message>
    <message>
        <source>Looks too low to rely on, but more shared posts are needed to be sure.</source>
        <translation>Parece baixo demais para ser confiável, mas são necessários mais posts em comum para ter certeza.</translation>
    </message>
    <message>
        <source>Too low to rely on. Discuss the disagreements, and make the guidelines clearer.</source>
        <translation>Baixo demais para confiar. Discuta as divergências e torne as diretrizes mais claras.</translation>
    </message>
    <message>
        <source>Borrowed corpora</source>
        <translation>Corpora emprestados</translation>
    </message>
    <message>
        <source>A language model&apos;s labels</source>
        <translation>Rótulos de um modelo de linguagem</translation>
    </message>
    <message>
        <source>Labelled posts from elsewhere. They count for less as you label more</source>
        <translation>Posts rotulados de outra fonte. Pesam menos à medida que você rotula mais</translation>
    </message>
    <message>
        <source>What a language model has said of posts that nobody has labelled</source>
        <translation>O que um modelo de linguagem disse de posts que ninguém rotulou</translation>
    </message>
    <message>
        <source>Back-translation</source>
        <translation>Retrotradução</translation>
    </message>
    <message>
        <source>Labelled posts that a language model has translated there and back</source>
        <translation>Posts rotulados que um modelo de linguagem traduziu para outro idioma e de volta</translation>
    </message>
    <message>
        <source>Domain adaptation</source>
        <translation>Adaptação de domínio</translation>
    </message>
    <message>
        <source>Moves insults and targets between borrowed posts and yours, and swaps lexicon terms</source>
        <translation>Move insultos e alvos entre os posts emprestados e os seus, e troca termos dos léxicos</translation>
    </message>
    <message>
        <source>Easy augmentation</source>
        <translation>Aumento simples de dados</translation>
    </message>
    <message>
        <source>Copies of labelled posts with words replaced, inserted, swapped and deleted</source>
        <translation>Cópias de posts rotulados com palavras substituídas, inseridas, trocadas de lugar e removidas</translation>
    </message>
    <message>
        <source>Cold start</source>
        <translation>Partida a frio</translation>
    </message>
    <message>
        <source>Until there is a model, serves the posts most like the guidelines and lexicons</source>
        <translation>Enquanto não há modelo, apresenta os posts mais parecidos com as diretrizes e os léxicos</translation>
    </message>
    <message>
        <source>There is no aid called “%1”. There are: %2.</source>
        <translation>Não existe o auxílio “%1”. Existem: %2.</translation>
    </message>
    <message>
        <source>Could not read the thesaurus %1. It must be a text file of at most 64 MB.</source>
        <translation>Não foi possível ler o tesauro %1. Deve ser um arquivo de texto de até 64 MB.</translation>
    </message>
    <message>
        <source>A weight must be above 0 and at most %1.</source>
        <translation>O peso deve ser maior que 0 e no máximo %1.</translation>
    </message>
    <message>
        <source>no text, or no label that fits the scheme</source>
        <translation>sem texto, ou sem rótulo que sirva no esquema</translation>
    </message>
    <message>
        <source>erased from this project</source>
        <translation>apagados deste projeto</translation>
    </message>
    <message>
        <source>beyond a sample of %L1</source>
        <translation>além de uma amostra de %L1</translation>
    </message>
    <message>
        <source>already one of the project&apos;s own posts</source>
        <translation>já é um dos posts do próprio projeto</translation>
    </message>
    <message>
        <source>its labels are tied</source>
        <translation>os rótulos estão empatados</translation>
    </message>
    <message>
        <source>Posts borrowed as “%1”: %2</source>
        <translation>Posts emprestados como “%1”: %2</translation>
    </message>
    <message>
        <source>Left out (%1): %2</source>
        <translation>Ficaram de fora (%1): %2</translation>
    </message>
    <message>
        <source>%1 has no labelled post to borrow. Choose a file&apos;s column of labels, or match another project&apos;s dimension to one of yours.</source>
        <translation>%1 não tem posts rotulados para emprestar. Escolha a coluna de rótulos de um arquivo, ou associe uma dimensão de outro projeto a uma das suas.</translation>
    </message>
    <message>
        <source>No corpus has been borrowed yet. Borrow one first.</source>
        <translation>Ainda não há corpus emprestado. Tome um emprestado primeiro.</translation>
    </message>
    <message>
        <source>No borrowed corpus is called “%1”. There are: %2.</source>
        <translation>Nenhum corpus emprestado se chama “%1”. Existem: %2.</translation>
    </message>
    <message>
        <source>The project has so many labels that the model needs no extra training data.</source>
        <translation>O projeto tem tantos rótulos que o modelo não precisa de dados de treino extras.</translation>
    </message>
    <message>
        <source>There is no extra training data. Borrow a labelled corpus, or switch on augmentation.</source>
        <translation>Não há dados de treino extras. Tome emprestado um corpus rotulado ou ative o aumento de dados.</translation>
    </message>
    <message>
        <source>Extra training data is tested once there are about 20 labels, with five that differ from the rest.</source>
        <translation>Os dados de treino extras são testados quando há cerca de 20 rótulos, com cinco diferentes dos demais.</translation>
    </message>
    <message>
        <source>Measured on your first %L1 labels, each held out in turn, and again whenever they have grown by a quarter.</source>
        <translation>Medido nos seus primeiros %L1 rótulos, reservando um de cada vez, e de novo sempre que eles aumentam em um quarto.</translation>
    </message>
    <message>
        <source>F1 is from the %L1 random posts among them, and describes the posts that had no label when those were drawn.</source>
        <translation>O F1 vem dos %L1 posts aleatórios entre eles e descreve os posts que não tinham rótulo quando esses foram sorteados.</translation>
    </message>
    <message>
        <source>Too few are random posts with blind answers, so F1 describes only these posts.</source>
        <translation>Muito poucos são posts aleatórios com respostas às cegas, por isso o F1 descreve só estes posts.</translation>
    </message>
    <message>
        <source>in use, until there are labels to judge by</source>
        <translation>em uso, até haver rótulos para avaliar</translation>
    </message>
    <message>
        <source>waiting for labels</source>
        <translation>à espera de rótulos</translation>
    </message>
    <message>
        <source>in use: better probabilities</source>
        <translation>em uso: probabilidades melhores</translation>
    </message>
    <message>
        <source>in use: no clear effect</source>
        <translation>em uso: sem efeito claro</translation>
    </message>
    <message>
        <source>left out: worse probabilities</source>
        <translation>de fora: probabilidades piores</translation>
    </message>
    <message>
        <source>left out: no clear gain</source>
        <translation>de fora: sem ganho claro</translation>
    </message>
    <message>
        <source>%1, translated by %2</source>
        <translation>%1, traduzido por %2</translation>
    </message>
    <message>
        <source>Posts have been removed since this was planned. Try again.</source>
        <translation>Foram removidos posts desde que isto foi planejado. Tente de novo.</translation>
    </message>
    <message>
        <source>Give the model&apos;s name, as its server knows it.</source>
        <translation>Indique o nome do modelo, tal como o servidor o conhece.</translation>
    </message>
    <message>
        <source>the text of %1 posts of the borrowed corpus “%2”</source>
        <translation>o texto de %1 posts do corpus emprestado “%2”</translation>
    </message>
    <message>
        <source>the text of %1 of this project&apos;s labelled posts</source>
        <translation>o texto de %1 dos posts rotulados deste projeto</translation>
    </message>
    <message>
        <source>the guidelines and the text of %1 of this project&apos;s labelled posts</source>
        <translation>as diretrizes e o texto de %1 dos posts rotulados deste projeto</translation>
    </message>
    <message>
        <source>the guidelines and the text of %1 of this project&apos;s unlabelled posts</source>
        <translation>as diretrizes e o texto de %1 dos posts sem rótulo deste projeto</translation>
    </message>
    <message>
        <source>This sends %1 to the model “%2” at %3.</source>
        <translation>Isto envia %1 ao modelo “%2” em %3.</translation>
    </message>
    <message numerus="yes">
        <source>It also sends %Ln parent post(s).</source>
        <translation>
            <numerusform>Envia também %Ln post respondido.</numerusform>
            <numerusform>Envia também %Ln posts respondidos.</numerusform>
        </translation>
    </message>
    <message>
        <source>No ids, authors, notes or people&apos;s labels go with them.</source>
        <translation>Não vão junto ids, autores, notas nem rótulos dados por pessoas.</translation>
    </message>
    <message numerus="yes">
        <source>The prompt quotes %Ln example(s), with their rulings. No ids, authors, notes or other labels are sent.</source>
        <translation>
            <numerusform>O prompt cita %Ln exemplo, com a sua adjudicação. Não são enviados ids, autores, notas nem outros rótulos.</numerusform>
            <numerusform>O prompt cita %Ln exemplos, com as suas adjudicações. Não são enviados ids, autores, notas nem outros rótulos.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is another machine, and the connection is not encrypted.</source>
        <translation>Trata-se de outro computador, e a conexão não é criptografada.</translation>
    </message>
    <message>
        <source>They go through the proxy %1, which can read them.</source>
        <translation>Eles passam pelo proxy %1, que pode lê-los.</translation>
    </message>
    <message>
        <source>They go through the proxy %1.</source>
        <translation>Eles passam pelo proxy %1.</translation>
    </message>
    <message>
        <source>No language model is set up. Give its address and its name first.</source>
        <translation>Nenhum modelo de linguagem está configurado. Informe primeiro o endereço e o nome dele.</translation>
    </message>
    <message>
        <source>Name the language of the project&apos;s posts, such as Portuguese.</source>
        <translation>Indique o idioma dos posts do projeto, como português.</translation>
    </message>
    <message>
        <source>Name another language to translate through, such as French.</source>
        <translation>Indique outro idioma para servir de intermediário, como francês.</translation>
    </message>
    <message>
        <source>There is nothing to send: the project has no such posts, or they have all been done.</source>
        <translation>Não há nada a enviar: o projeto não tem posts desse tipo, ou todos já foram tratados.</translation>
    </message>
    <message>
        <source>No language model called “%1” has labelled anything here.</source>
        <translation>Nenhum modelo de linguagem chamado “%1” rotulou nada aqui.</translation>
    </message>
    <message>
        <source>No borrowed corpus has labels for this dimension. Borrow one first.</source>
        <translation>Nenhum corpus emprestado tem rótulos para esta dimensão. Tome um emprestado primeiro.</translation>
    </message>
    <message>
        <source>No language model has labelled posts yet. Have one do so first.</source>
        <translation>Nenhum modelo de linguagem rotulou posts ainda. Peça isso a um deles primeiro.</translation>
    </message>
    <message>
        <source>No post has been back-translated on this machine yet. Have a language model do so first.</source>
        <translation>Nenhum post foi retrotraduzido neste computador ainda. Peça isso a um modelo de linguagem primeiro.</translation>
    </message>
    <message>
        <source>Domain adaptation needs a label to find, and a borrowed corpus or a lexicon with categories.</source>
        <translation>A adaptação de domínio precisa de um rótulo procurado, e de um corpus emprestado ou de um léxico com categorias.</translation>
    </message>
    <message>
        <source>“%1” gives no examples to train on.</source>
        <translation>“%1” não fornece exemplos para o treino.</translation>
    </message>
    <message>
        <source>%L1% of %L2</source>
        <translation>%L1% de %L2</translation>
    </message>
    <message>
        <source>(skipped)</source>
        <translation>(pulado)</translation>
    </message>
    <message>
        <source>(unclear)</source>
        <translation>(ambíguo)</translation>
    </message>
    <message>
        <source>(cleared)</source>
        <translation>(anulado)</translation>
    </message>
    <message>
        <source>%1: %2, %3%</source>
        <translation>%1: %2, %3%</translation>
    </message>
    <message>
        <source>Could not create the cache folder %1. Check that its disk has room and is writable.</source>
        <translation>Não foi possível criar a pasta de cache %1. Verifique se o disco tem espaço e permite gravação.</translation>
    </message>
    <message>
        <source>Measured during training on %L1 random posts, each predicted by members that did not train on it.</source>
        <translation>Medido durante o treino em %L1 posts aleatórios, cada um previsto por membros que não treinaram com ele.</translation>
    </message>
    <message>
        <source>Measured during training on all %L1 labelled posts, each predicted by members that did not train on it. They are not a random sample of the corpus.</source>
        <translation>Medido durante o treino em todos os %L1 posts rotulados, cada um previsto por membros que não treinaram com ele. Eles não são uma amostra aleatória do corpus.</translation>
    </message>
    <message>
        <source>These scores only compare the members. The model in use has its own score, with the filter&apos;s learning curve.</source>
        <translation>Estas pontuações só comparam os membros. O modelo em uso tem a sua própria, junto à curva de aprendizagem do filtro.</translation>
    </message>
    <message>
        <source>Self-training made no pseudo-label.</source>
        <translation>O autotreino não gerou pseudorrótulos.</translation>
    </message>
    <message>
        <source>Self-training did not lower the loss, so its rounds were dropped.</source>
        <translation>O autotreino não reduziu a perda, por isso as rodadas foram descartadas.</translation>
    </message>
    <message>
        <source>The model is that of round %L1 of self-training.</source>
        <translation>O modelo é o da rodada %L1 do autotreino.</translation>
    </message>
    <message>
        <source>The deep tagger did better than the fast one: character F1 %L1 against %L2, on %L3 held-out posts.</source>
        <translation>O etiquetador profundo foi melhor que o rápido: F1 por caractere de %L1 contra %L2, em %L3 posts reservados.</translation>
    </message>
    <message>
        <source>The deep tagger did no better than the fast one, and is not used: character F1 %L1 against %L2, on %L3 held-out posts.</source>
        <translation>O etiquetador profundo não foi melhor que o rápido e não é usado: F1 por caractere de %L1 contra %L2, em %L3 posts reservados.</translation>
    </message>
    <message>
        <source>It is now in use. On held-out labels, macro-F1 changed by %1, and the loss by %2.</source>
        <translation>Agora está em uso. Nos rótulos reservados, o macro-F1 variou %1, e a perda, %2.</translation>
    </message>
    <message>
        <source>It is not used. On held-out labels, macro-F1 would have changed by %1, and the loss by %2.</source>
        <translation>Não é usado. Nos rótulos reservados, o macro-F1 teria variado %1, e a perda, %2.</translation>
    </message>
    <message>
        <source>The project has no such deep model.</source>
        <translation>O projeto não tem esse modelo profundo.</translation>
    </message>
    <message>
        <source>The deep model is damaged. Train it again.</source>
        <translation>O modelo profundo está danificado. Treine-o de novo.</translation>
    </message>
    <message>
        <source>The scheme changed as training began. Train again.</source>
        <translation>O esquema mudou quando o treino começava. Treine de novo.</translation>
    </message>
    <message>
        <source>This model does not improve the suggestions. It took over because it improves the model that an audit certifies.</source>
        <translation>Este modelo não melhora as sugestões. Entrou em uso porque melhora o modelo que uma auditoria certifica.</translation>
    </message>
    <message>
        <source>There are too few labels to train on. Label at least 12 posts, with two different answers.</source>
        <translation>Não há rótulos suficientes para treinar. Rotule pelo menos 12 posts, com duas respostas diferentes.</translation>
    </message>
    <message>
        <source>“%1” has too few labels so far, and is left to the filter.</source>
        <translation>“%1” ainda tem poucos rótulos e fica a cargo do filtro.</translation>
    </message>
    <message>
        <source>The labelled posts are nearly all copies of one text. Label more posts.</source>
        <translation>Os posts rotulados são quase todos cópias do mesmo texto. Rotule mais posts.</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Membros</translation>
    </message>
    <message>
        <source>Further members, from among the compared methods</source>
        <translation>Outros membros, entre os métodos comparados</translation>
    </message>
    <message>
        <source>Rounds of self-training, at most</source>
        <translation>Máximo de rodadas de autotreino</translation>
    </message>
    <message>
        <source>Members that vote on pseudo-labels</source>
        <translation>Membros que votam nos pseudorrótulos</translation>
    </message>
    <message>
        <source>Voters that must agree</source>
        <translation>Votantes que devem concordar</translation>
    </message>
    <message>
        <source>Confidence that they must exceed (0 to choose by rank)</source>
        <translation>Confiança que devem superar (0: escolher pela ordem)</translation>
    </message>
    <message>
        <source>Member that breaks ties</source>
        <translation>Membro que desempata</translation>
    </message>
    <message>
        <source>Keep the best round, and stop when one does not help</source>
        <translation>Ficar com a melhor rodada e parar quando uma não ajudar</translation>
    </message>
    <message>
        <source>Sources of extra training data</source>
        <translation>Fontes de dados de treino extras</translation>
    </message>
    <message>
        <source>Balance the pseudo-labels, so that the rare label is not outnumbered</source>
        <translation>Equilibrar os pseudorrótulos, para que o rótulo raro não fique em minoria</translation>
    </message>
    <message>
        <source>Unlabelled posts that the members vote on</source>
        <translation>Posts sem rótulo em que os membros votam</translation>
    </message>
    <message>
        <source>Unlabelled posts in training</source>
        <translation>Posts sem rótulo no treino</translation>
    </message>
    <message>
        <source>Unlabelled posts that the finished model reads</source>
        <translation>Posts sem rótulo que o modelo final lê</translation>
    </message>
    <message>
        <source>Encoder layers that GAN-BERT trains (0 for what suits the machine)</source>
        <translation>Camadas do codificador que o GAN-BERT treina (0: conforme o computador)</translation>
    </message>
    <message>
        <source>Have GAN-BERT train a small adapter in every layer instead</source>
        <translation>Em vez disso, fazer o GAN-BERT treinar um pequeno adaptador em cada camada</translation>
    </message>
    <message>
        <source>Train GAN-BERT with its generator</source>
        <translation>Treinar o GAN-BERT com o gerador</translation>
    </message>
    <message>
        <source>What label propagation&apos;s graph is built on</source>
        <translation>Base do grafo da propagação de rótulos</translation>
    </message>
    <message>
        <source>Spread labels, in place of holding given ones fixed</source>
        <translation>Difundir os rótulos, em vez de manter fixos os que foram dados</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>um número de %1 a %2</translation>
    </message>
    <message>
        <source>The option “%1” cannot be “%2”. It takes: %3.</source>
        <translation>A opção “%1” não pode ser “%2”. Ela aceita: %3.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Check the folder and the free space.</source>
        <translation>Não é possível gravar %1: %2. Verifique a pasta e o espaço livre.</translation>
    </message>
    <message>
        <source>Predicted by the filter.</source>
        <translation>Previsto pelo filtro.</translation>
    </message>
    <message>
        <source>The encoder %1 is not on this machine.</source>
        <translation>O codificador %1 não está neste computador.</translation>
    </message>
    <message>
        <source>Cannot write to %1. Check the folder and the free space.</source>
        <translation>Não é possível gravar em %1. Verifique a pasta e o espaço livre.</translation>
    </message>
    <message>
        <source>Predicted by the filter, with embeddings.</source>
        <translation>Previsto pelo filtro, com embeddings.</translation>
    </message>
    <message>
        <source>Predicted by the filter and the deep model together.</source>
        <translation>Previsto pelo filtro e pelo modelo profundo em conjunto.</translation>
    </message>
    <message>
        <source>The deep model had no part: this machine lacks its weights or its encoder, or they are damaged. Train again to have it.</source>
        <translation>O modelo profundo não participou: os pesos ou o codificador não estão neste computador, ou estão danificados. Treine de novo para contar com ele.</translation>
    </message>
    <message>
        <source>Spans are from the fast and the deep tagger together.</source>
        <translation>Os trechos vêm dos etiquetadores rápido e profundo juntos.</translation>
    </message>
    <message>
        <source>Spans are from the fast tagger alone: this machine lacks the deep tagger&apos;s weights or its encoder, or they are damaged. Train again to have it.</source>
        <translation>Os trechos vêm só do etiquetador rápido: os pesos ou o codificador do profundo faltam neste computador, ou estão danificados. Treine de novo para tê-lo.</translation>
    </message>
    <message>
        <source>Spans are from the fast tagger.</source>
        <translation>Os trechos vêm do etiquetador rápido.</translation>
    </message>
    <message>
        <source>The program crivo-trainer is missing from %1. Install Crivo again.</source>
        <translation>O programa crivo-trainer não está em %1. Reinstale o Crivo.</translation>
    </message>
    <message>
        <source>The trainer stopped before it was done. It may have been killed, or have run out of memory. No label was lost: close other programs and try again.</source>
        <translation>O treinador parou antes de terminar. Pode ter sido encerrado ou ter ficado sem memória. Nenhum rótulo se perdeu: feche outros programas e tente de novo.</translation>
    </message>
    <message>
        <source>%1 It said: %2</source>
        <translation>%1 A mensagem foi: %2</translation>
    </message>
    <message>
        <source>Could not start crivo-trainer: %1. Install Crivo again.</source>
        <translation>Não foi possível iniciar o crivo-trainer: %1. Reinstale o Crivo.</translation>
    </message>
    <message>
        <source>Crivo&apos;s model of abuse fits only the default encoder. Choose that one first.</source>
        <translation>O modelo de linguagem abusiva do Crivo só serve para o codificador padrão. Escolha-o primeiro.</translation>
    </message>
    <message>
        <source>The project has no encoder. Choose one first.</source>
        <translation>O projeto não tem codificador. Escolha um primeiro.</translation>
    </message>
    <message>
        <source>The project&apos;s encoder, %1, is not on this machine. Fetch it, or choose to go without.</source>
        <translation>O codificador do projeto, %1, não está neste computador. Obtenha-o ou opte por dispensá-lo.</translation>
    </message>
    <message>
        <source>The models start from this classifier&apos;s own classes.</source>
        <translation>Os modelos partem das classes deste classificador.</translation>
    </message>
    <message>
        <source>The models start from Crivo&apos;s model of abuse.</source>
        <translation>Os modelos partem do modelo de linguagem abusiva do Crivo.</translation>
    </message>
    <message>
        <source>The encoder is tuned on borrowed posts.</source>
        <translation>O codificador foi ajustado com posts emprestados.</translation>
    </message>
    <message>
        <source>This encoder scores nothing by itself. Choose the default encoder with its adapter, or a text classifier.</source>
        <translation>Este codificador não pontua nada sozinho. Escolha o codificador padrão com o seu adaptador, ou um classificador de texto.</translation>
    </message>
    <message>
        <source>Posts were erased or taken back during training, so the new model was thrown away. Train again.</source>
        <translation>Houve posts apagados ou retirados durante o treino, por isso o novo modelo foi descartado. Treine de novo.</translation>
    </message>
    <message>
        <source>Another Crivo is making %1. Wait for it, or choose another name.</source>
        <translation>Outro Crivo está criando %1. Espere por ele ou escolha outro nome.</translation>
    </message>
    <message>
        <source>Could not create %1: %2.</source>
        <translation>Não foi possível criar %1: %2.</translation>
    </message>
    <message>
        <source>This is a demo. Its town, groups and comments are invented and model-written, and its three simulated annotators&apos; labels are model-labelled.</source>
        <translation>Isto é uma demonstração. A cidade, os grupos e os comentários são inventados e foram escritos por um modelo, e os rótulos dos três anotadores simulados foram dados por um modelo.</translation>
    </message>
    <message>
        <source>The scheme has just changed. Please answer this post again.</source>
        <translation>O esquema acaba de mudar. Por favor, responda a este post de novo.</translation>
    </message>
    <message>
        <source>The precision must be at least 0.5 and below 1. No audit can certify that there is no error at all.</source>
        <translation>A precisão deve ser de pelo menos 0.5 e menor que 1. Nenhuma auditoria pode certificar que não há erro algum.</translation>
    </message>
    <message>
        <source>The share of posts that may be missed must be from 0 to 1.</source>
        <translation>A proporção de posts que podem ser omitidos deve ser de 0 a 1.</translation>
    </message>
    <message>
        <source>“%1” is not asked of every post, so a random audit cannot certify it. Choose another dimension.</source>
        <translation>“%1” não se aplica a todos os posts, por isso uma auditoria aleatória não pode certificá-la. Escolha outra dimensão.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Labels that were certified earlier stay (posts: %L1).</source>
        <translation>Os rótulos certificados antes permanecem (posts: %L1).</translation>
    </message>
    <message>
        <source>If you withdraw them first, the audit certifies %L1 more in all.</source>
        <translation>Se você os retirar primeiro, a auditoria certifica mais %L1 no total.</translation>
    </message>
    <message>
        <source>There is no unlabelled post. Import more.</source>
        <translation>Não há posts sem rótulo. Importe mais.</translation>
    </message>
    <message>
        <source>Nothing can be certified at these bounds yet.</source>
        <translation>Ainda não é possível certificar nada com estes limites.</translation>
    </message>
    <message>
        <source>At a precision of %L1%, the audit already certifies %L2 posts.</source>
        <translation>Com precisão de %L1%, a auditoria já certifica %L2 posts.</translation>
    </message>
    <message>
        <source>At 95% confidence, at least %1 of each machine label is right, and at most %2 of all posts with %4 are missed. That rests on %L3 audit posts.</source>
        <translation>Com 95% de confiança, pelo menos %1 de cada rótulo automático está certo, e no máximo %2 de todos os posts com %4 são omitidos. Isso se baseia em %L3 posts de auditoria.</translation>
    </message>
    <message>
        <source>With %L1 more audit posts, some labels will be certified at least four times in five.</source>
        <translation>Com mais %L1 posts de auditoria, alguns rótulos serão certificados pelo menos quatro vezes em cinco.</translation>
    </message>
    <message>
        <source>These bounds are out of reach: no larger audit is likely enough to certify them for this model. Ask for less, or label more posts to improve the model and then draw a new audit.</source>
        <translation>Estes limites estão fora de alcance: nenhuma auditoria maior tem probabilidade suficiente de certificá-los para este modelo. Exija menos, ou rotule mais posts para melhorar o modelo e depois sorteie uma nova auditoria.</translation>
    </message>
    <message>
        <source>This needs a random audit of at least %L1 posts, drawn after there is a model.</source>
        <translation>Isto exige uma auditoria aleatória de pelo menos %L1 posts, sorteada depois que houver um modelo.</translation>
    </message>
    <message>
        <source>The audit is too small. It needs at least %L1 more posts, and usually several hundred.</source>
        <translation>A auditoria é pequena demais. Precisa de pelo menos mais %L1 posts, e em geral de várias centenas.</translation>
    </message>
    <message>
        <source>Audit posts that were skipped, unclear or tied count as errors until someone decides (posts: %L1).</source>
        <translation>Os posts de auditoria pulados, ambíguos ou empatados contam como erros até que alguém decida (posts: %L1).</translation>
    </message>
    <message>
        <source>No labelled post was drawn at random, so nothing can be said of the rest. The share among the labelled posts is no estimate: it depends on how they were picked.</source>
        <translation>Nenhum post rotulado foi sorteado, por isso nada se pode dizer do resto. A proporção entre os posts rotulados não é uma estimativa: depende de como foram escolhidos.</translation>
    </message>
    <message>
        <source>The random audit says nothing about many of the posts, so there is no estimate for all of them.</source>
        <translation>A auditoria aleatória nada diz sobre muitos dos posts, por isso não há estimativa para o conjunto.</translation>
    </message>
    <message>
        <source>It was drawn from a narrowed pool (%1).</source>
        <translation>Ela foi sorteada de um universo restrito (%1).</translation>
    </message>
    <message>
        <source>Posts were imported after it was drawn.</source>
        <translation>Foram importados posts depois do sorteio.</translation>
    </message>
    <message>
        <source>Among the %L1 posts that it was drawn from, %2 are “%3” (95% interval: %4 to %5).</source>
        <translation>Entre os %L1 posts de que ela foi sorteada, %2 são “%3” (intervalo de 95%: %4 a %5).</translation>
    </message>
    <message>
        <source>Every post is labelled, so these are counts and not estimates.</source>
        <translation>Todos os posts estão rotulados, por isso estas são contagens, e não estimativas.</translation>
    </message>
    <message>
        <source>Estimated from the random audit (posts: %L1), with 95% intervals.</source>
        <translation>Estimado a partir da auditoria aleatória (posts: %L1), com intervalos de 95%.</translation>
    </message>
    <message>
        <source>Nearly every post has an answer, so these are counts. The intervals allow for any answer where there is no blind gold.</source>
        <translation>Quase todos os posts têm resposta, por isso estes valores são contagens. Os intervalos admitem qualquer resposta onde não há padrão-ouro às cegas.</translation>
    </message>
    <message>
        <source>Audit posts that were imported as a random sample: %L1.</source>
        <translation>Posts de auditoria importados como amostra aleatória: %L1.</translation>
    </message>
    <message>
        <source>Some were drawn from a narrowed pool (%1), and count only for it.</source>
        <translation>Alguns foram sorteados de um universo restrito (%1) e só valem para ele.</translation>
    </message>
    <message>
        <source>Audit posts that were skipped, unclear, tied or not blind widen the intervals until someone decides them (posts: %L1). In the estimate, a tie counts by how such ties tend to be decided.</source>
        <translation>Posts de auditoria pulados, ambíguos, empatados ou não rotulados às cegas alargam os intervalos até que alguém os decida (posts: %L1). Na estimativa, um empate conta conforme esses empates costumam ser decididos.</translation>
    </message>
    <message>
        <source>Answers given under a suggestion may have been accepted unread, so they are checked against the audit&apos;s blind answers (posts: %L1).</source>
        <translation>Respostas dadas diante de uma sugestão podem ter sido aceitas sem leitura, por isso são conferidas com as respostas às cegas da auditoria (posts: %L1).</translation>
    </message>
    <message>
        <source>The intervals allow for other answers that were not blind to be wrong (posts: %L1).</source>
        <translation>Os intervalos admitem que outras respostas não dadas às cegas estejam erradas (posts: %L1).</translation>
    </message>
    <message>
        <source>No audit has reached a few posts that came later or lie outside its pool (posts: %L1). The estimate assumes that they are like the rest, and the intervals allow for anything.</source>
        <translation>Nenhuma auditoria alcançou alguns posts que chegaram depois ou estão fora do universo dela (posts: %L1). A estimativa supõe que são como os demais, e os intervalos admitem qualquer resultado.</translation>
    </message>
    <message>
        <source>It takes a random audit to tell how many posts with “%1” are still to be found.</source>
        <translation>É preciso uma auditoria aleatória para saber quantos posts com “%1” ainda faltam encontrar.</translation>
    </message>
    <message>
        <source>Posts with “%5” found: %L1. Still to be found: about %L2, and from %L3 to %L4 at 95% confidence.</source>
        <translation>Posts com “%5” encontrados: %L1. Ainda por encontrar: cerca de %L2, e de %L3 a %L4 com 95% de confiança.</translation>
    </message>
    <message>
        <source>Each estimate is a change in the log-odds of “%1”, with the other terms held equal.</source>
        <translation>Cada estimativa é uma variação no log-odds de “%1”, mantidos constantes os outros termos.</translation>
    </message>
    <message>
        <source>Each estimate is a change in the share of “%1”, with the other terms held equal.</source>
        <translation>Cada estimativa é uma variação na proporção de “%1”, mantidos constantes os outros termos.</translation>
    </message>
    <message>
        <source>The groups of “%1” are compared with “%2”.</source>
        <translation>Os grupos de “%1” são comparados com “%2”.</translation>
    </message>
    <message>
        <source>“date” is the change in one year.</source>
        <translation>“date” é a variação em um ano.</translation>
    </message>
    <message>
        <source>Estimated for %L1 posts from a random audit of %L2, with 95% intervals.</source>
        <translation>Estimado para %L1 posts a partir de uma auditoria aleatória de %L2, com intervalos de 95%.</translation>
    </message>
    <message>
        <source>Estimated from the labels of %L1 posts, with 95% intervals.</source>
        <translation>Estimado a partir dos rótulos de %L1 posts, com intervalos de 95%.</translation>
    </message>
    <message>
        <source>Only the posts of the pool count (%1).</source>
        <translation>Só contam os posts do universo (%1).</translation>
    </message>
    <message>
        <source>Posts with no value in one of the columns are left out (posts: %L1).</source>
        <translation>Posts sem valor em uma das colunas ficam de fora (posts: %L1).</translation>
    </message>
    <message>
        <source>Posts that were skipped, unclear, tied, not blind or beyond the audit’s reach widen the intervals until someone decides them (posts: %L1).</source>
        <translation>Posts pulados, ambíguos, empatados, não rotulados às cegas ou fora do alcance da auditoria alargam os intervalos até que alguém os decida (posts: %L1).</translation>
    </message>
    <message>
        <source>Answers given under a suggestion are checked against the audit (posts: %L1).</source>
        <translation>Respostas dadas diante de uma sugestão são conferidas com a auditoria (posts: %L1).</translation>
    </message>
    <message>
        <source>The intervals treat the posts as a sample of a larger source (independent clusters: %L1).</source>
        <translation>Os intervalos tratam os posts como amostra de uma fonte maior (clusters independentes: %L1).</translation>
    </message>
    <message>
        <source>already within that margin</source>
        <translation>já dentro dessa margem</translation>
    </message>
    <message>
        <source>about %L1 more audit posts</source>
        <translation>mais uns %L1 posts de auditoria</translation>
    </message>
    <message>
        <source>out of reach until the undecided posts are decided</source>
        <translation>fora de alcance até se decidirem os posts pendentes</translation>
    </message>
    <message>
        <source>out of reach with these posts</source>
        <translation>fora de alcance com estes posts</translation>
    </message>
    <message>
        <source>The project has no posts yet. Import some.</source>
        <translation>O projeto ainda não tem posts. Importe alguns.</translation>
    </message>
    <message>
        <source>The pool has no posts. Take a condition out of it.</source>
        <translation>O universo não tem posts. Remova uma das condições.</translation>
    </message>
    <message>
        <source>Others’ answers are left out where you have yet to give your own blind answer (posts: %L1).</source>
        <translation>As respostas dos outros ficam de fora onde você ainda não deu a sua resposta às cegas (posts: %L1).</translation>
    </message>
    <message>
        <source>Only a model is exported for one dimension. The other exports hold them all.</source>
        <translation>Só um modelo é exportado para uma única dimensão. As outras exportações contêm todas.</translation>
    </message>
    <message>
        <source>Only labels can be exported with ids in place of text. Export gold, annotations or a dataset.</source>
        <translation>Só rótulos podem ser exportados com ids no lugar do texto. Exporte o padrão-ouro, as anotações ou um conjunto de dados.</translation>
    </message>
    <message>
        <source>BIO tags go with labels and their text. Export gold or annotations with the text.</source>
        <translation>As tags BIO acompanham os rótulos e o seu texto. Exporte o padrão-ouro ou as anotações com o texto.</translation>
    </message>
    <message>
        <source>BIO tags are made from spans, and the scheme asks for none. Do without them.</source>
        <translation>As tags BIO são feitas de trechos, e o esquema não pede nenhum. Exporte sem elas.</translation>
    </message>
    <message>
        <source>This would replace %1, which is not as an export left it. Choose another folder.</source>
        <translation>Isto substituiria %1, que não está como uma exportação o deixou. Escolha outra pasta.</translation>
    </message>
    <message>
        <source>Rows written: %L1</source>
        <translation>Linhas gravadas: %L1</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>Em %1: %2</translation>
    </message>
    <message>
        <source>Ties left open: %L1</source>
        <translation>Empates em aberto: %L1</translation>
    </message>
    <message>
        <source>Machine labels, which have the source “model”: %L1</source>
        <translation>Rótulos automáticos, que têm a origem “model”: %L1</translation>
    </message>
    <message>
        <source>Overlapping spans, which are whole in the offsets but cut in the BIO tags: %L1</source>
        <translation>Trechos sobrepostos, inteiros nas posições mas cortados nas tags BIO: %L1</translation>
    </message>
    <message>
        <source>Cells given a leading apostrophe, so that no spreadsheet runs them: %L1. The column crivo:guarded names them.</source>
        <translation>Células que receberam um apóstrofo inicial, para que nenhuma planilha as execute: %L1. A coluna crivo:guarded indica quais são.</translation>
    </message>
    <message>
        <source>Gold labels</source>
        <translation>Rótulos padrão-ouro</translation>
    </message>
    <message>
        <source>A row for each labelled post, by ruling or by vote.</source>
        <translation>Uma linha por post rotulado, por adjudicação ou por votação.</translation>
    </message>
    <message>
        <source>Every annotation</source>
        <translation>Todas as anotações</translation>
    </message>
    <message>
        <source>A row for each answer, with who gave it and how.</source>
        <translation>Uma linha por resposta, com quem a deu e como.</translation>
    </message>
    <message>
        <source>The posts</source>
        <translation>Os posts</translation>
    </message>
    <message>
        <source>Every post as it was imported, with all its columns.</source>
        <translation>Cada post tal como foi importado, com todas as colunas.</translation>
    </message>
    <message>
        <source>Notes and doubts</source>
        <translation>Notas e dúvidas</translation>
    </message>
    <message>
        <source>People&apos;s notes, and the posts that they skipped or found unclear.</source>
        <translation>As notas das pessoas e os posts que elas pularam ou acharam ambíguos.</translation>
    </message>
    <message>
        <source>Checks and practice</source>
        <translation>Verificações e prática</translation>
    </message>
    <message>
        <source>The answers to posts whose gold was known, which are no votes.</source>
        <translation>As respostas a posts com padrão-ouro já conhecido, que não contam como votos.</translation>
    </message>
    <message>
        <source>A row for each of its answers, beside people&apos;s gold.</source>
        <translation>Uma linha por resposta dele, ao lado do padrão-ouro das pessoas.</translation>
    </message>
    <message>
        <source>A dataset for Hugging Face</source>
        <translation>Um conjunto de dados para o Hugging Face</translation>
    </message>
    <message>
        <source>A folder with gold, every vote and a dataset card.</source>
        <translation>Uma pasta com o padrão-ouro, todos os votos e uma ficha do conjunto de dados.</translation>
    </message>
    <message>
        <source>A model for Hugging Face</source>
        <translation>Um modelo para o Hugging Face</translation>
    </message>
    <message>
        <source>The encoder, fine-tuned on gold, with its held-out score.</source>
        <translation>O codificador, com ajuste fino no padrão-ouro e a pontuação nos posts reservados.</translation>
    </message>
    <message>
        <source>There is no export called “%1”.</source>
        <translation>Não existe a exportação “%1”.</translation>
    </message>
    <message>
        <source>Machine labels, vote shares and splits go with gold labels only. Export gold, or do without them.</source>
        <translation>Rótulos automáticos, proporções de votos e divisão em conjuntos só acompanham os rótulos padrão-ouro. Exporte o padrão-ouro ou dispense-os.</translation>
    </message>
    <message>
        <source>Writing to %1 would replace a project. Choose another name.</source>
        <translation>Gravar em %1 substituiria um projeto. Escolha outro nome.</translation>
    </message>
    <message>
        <source>Writing to %1 would replace %2. Choose another name.</source>
        <translation>Gravar em %1 substituiria %2. Escolha outro nome.</translation>
    </message>
    <message>
        <source>This would replace %1, a file that the project has imported. Choose another name.</source>
        <translation>Isto substituiria %1, um arquivo que o projeto importou. Escolha outro nome.</translation>
    </message>
    <message>
        <source>Majority</source>
        <translation>Maioria</translation>
    </message>
    <message>
        <source>The label with the most votes, or the median of a scale.</source>
        <translation>O rótulo mais votado, ou a mediana de uma escala.</translation>
    </message>
    <message>
        <source>Unanimity</source>
        <translation>Unanimidade</translation>
    </message>
    <message>
        <source>Any disagreement stays open until a lead rules on it.</source>
        <translation>Qualquer discordância fica em aberto até que um coordenador a adjudique.</translation>
    </message>
    <message>
        <source>At least one vote</source>
        <translation>Pelo menos um voto</translation>
    </message>
    <message>
        <source>One vote is enough for a label that the scheme asks to find, and for any label of a multiple choice.</source>
        <translation>Basta um voto para um rótulo que o esquema manda procurar, e para qualquer rótulo de uma escolha múltipla.</translation>
    </message>
    <message>
        <source>Dawid-Skene</source>
        <translation>Dawid-Skene</translation>
    </message>
    <message>
        <source>Votes that differ are weighed by how each person tends to err. Scales keep the median.</source>
        <translation>Os votos divergentes são ponderados pelo modo como cada pessoa costuma errar. As escalas mantêm a mediana.</translation>
    </message>
    <message>
        <source>rows of posts or authors that were erased</source>
        <translation>linhas de posts ou autores que foram apagados</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, linha %2: %3</translation>
    </message>
    <message>
        <source>The id “%1” already belongs to a post with another text. If this file is from another source, give its ids a prefix. If it only has remarks on the posts, use no column of texts.</source>
        <translation>O id “%1” já pertence a um post com outro texto. Se este arquivo é de outra fonte, dê um prefixo aos ids dele. Se ele só tem observações sobre os posts, não use coluna de textos.</translation>
    </message>
    <message>
        <source>A file of labels goes with one file of posts. Import the files one at a time.</source>
        <translation>Um arquivo de rótulos acompanha um só arquivo de posts. Importe os arquivos um de cada vez.</translation>
    </message>
    <message>
        <source>label cells that stand for no answer</source>
        <translation>células de rótulo que significam ausência de resposta</translation>
    </message>
    <message>
        <source>answers to “%1”, which has no place in the scheme</source>
        <translation>respostas a “%1”, que não tem lugar no esquema</translation>
    </message>
    <message>
        <source>labels that the same annotator has already given in this file</source>
        <translation>rótulos que o mesmo anotador já deu neste arquivo</translation>
    </message>
    <message>
        <source>This post has different labels, and the file does not say whose they are. Choose the column of annotators, or name the annotator of each column of labels.</source>
        <translation>Este post tem rótulos diferentes, e o arquivo não diz de quem são. Escolha a coluna de anotadores ou indique o anotador de cada coluna de rótulos.</translation>
    </message>
    <message>
        <source>labels that a later row of the same annotator replaces</source>
        <translation>rótulos substituídos por uma linha posterior do mesmo anotador</translation>
    </message>
    <message>
        <source>gold labels that differ from the project&apos;s (name an annotator to add them)</source>
        <translation>rótulos padrão-ouro diferentes dos do projeto (indique um anotador para adicioná-los)</translation>
    </message>
    <message>
        <source>empty answers to questions that were not asked</source>
        <translation>respostas vazias a perguntas que não foram feitas</translation>
    </message>
    <message>
        <source>No post has the id “%1”. Import the posts first, or choose the column of texts.</source>
        <translation>Nenhum post tem o id “%1”. Importe os posts primeiro ou escolha a coluna de textos.</translation>
    </message>
    <message>
        <source>The id “%1” is given to two different texts. If a spreadsheet has rounded the ids, export them again as text. Or choose another column of ids.</source>
        <translation>O id “%1” foi dado a dois textos diferentes. Se uma planilha arredondou os ids, exporte-os de novo como texto. Ou escolha outra coluna de ids.</translation>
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
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Marked words</source>
        <translation>Palavras marcadas</translation>
    </message>
    <message>
        <source>Free text</source>
        <translation>Texto livre</translation>
    </message>
    <message>
        <source>nothing written</source>
        <translation>nada escrito</translation>
    </message>
    <message>
        <source>Single choice</source>
        <translation>Escolha única</translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation>Escolha múltipla</translation>
    </message>
    <message>
        <source>Ordinal scale</source>
        <translation>Escala ordinal</translation>
    </message>
    <message>
        <source>Interval scale</source>
        <translation>Escala intervalar</translation>
    </message>
    <message>
        <source>%L1 more</source>
        <translation>mais %L1</translation>
    </message>
    <message>
        <source>text from “%1”</source>
        <translation>texto de “%1”</translation>
    </message>
    <message>
        <source>id from “%1”</source>
        <translation>id de “%1”</translation>
    </message>
    <message>
        <source>ids made from the texts</source>
        <translation>ids gerados a partir dos textos</translation>
    </message>
    <message>
        <source>parent from “%1”</source>
        <translation>post respondido de “%1”</translation>
    </message>
    <message>
        <source>thread from “%1”</source>
        <translation>conversa de “%1”</translation>
    </message>
    <message>
        <source>turn from “%1”</source>
        <translation>turno de “%1”</translation>
    </message>
    <message>
        <source>context from %1</source>
        <translation>contexto de %1</translation>
    </message>
    <message>
        <source>title from “%1”</source>
        <translation>título de “%1”</translation>
    </message>
    <message>
        <source>author from “%1”</source>
        <translation>autor de “%1”</translation>
    </message>
    <message>
        <source>date from “%1”</source>
        <translation>data de “%1”</translation>
    </message>
    <message>
        <source>annotator from “%1”</source>
        <translation>anotador de “%1”</translation>
    </message>
    <message>
        <source>labels for “%1” from %2</source>
        <translation>rótulos para “%1” de %2</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <translation>%1 (%2): %3</translation>
    </message>
    <message>
        <source>Kept with the posts: %1</source>
        <translation>Guardadas com os posts: %1</translation>
    </message>
    <message>
        <source>Not imported as labels, but may hold some: %1</source>
        <translation>Não importadas como rótulos, mas podem conter alguns: %1</translation>
    </message>
    <message>
        <source>marked “%1”</source>
        <translation>marcou “%1”</translation>
    </message>
    <message>
        <source>wrote “%1”</source>
        <translation>escreveu “%1”</translation>
    </message>
    <message>
        <source>Posts added</source>
        <translation>Posts adicionados</translation>
    </message>
    <message>
        <source>Posts already known</source>
        <translation>Posts já conhecidos</translation>
    </message>
    <message>
        <source>Rows that are context only</source>
        <translation>Linhas que são só contexto</translation>
    </message>
    <message>
        <source>Context posts added</source>
        <translation>Posts de contexto adicionados</translation>
    </message>
    <message>
        <source>Context rows that stay posts until their earlier import is undone</source>
        <translation>Linhas de contexto que continuam sendo posts até que a sua importação anterior seja desfeita</translation>
    </message>
    <message>
        <source>Rows that only give labels</source>
        <translation>Linhas que só dão rótulos</translation>
    </message>
    <message>
        <source>Labels added</source>
        <translation>Rótulos adicionados</translation>
    </message>
    <message>
        <source>Labels that replace an earlier one</source>
        <translation>Rótulos que substituem um anterior</translation>
    </message>
    <message>
        <source>Labels already known</source>
        <translation>Rótulos já conhecidos</translation>
    </message>
    <message>
        <source>Labels joined to the same annotator&apos;s in an earlier row</source>
        <translation>Rótulos unidos aos do mesmo anotador em uma linha anterior</translation>
    </message>
    <message>
        <source>Phrases that their post repeats, which are marked each time</source>
        <translation>Expressões que se repetem no post, marcadas a cada vez</translation>
    </message>
    <message>
        <source>Imported gold labels replaced by the votes behind them</source>
        <translation>Rótulos padrão-ouro importados substituídos pelos votos de origem</translation>
    </message>
    <message>
        <source>Posts in the random sample</source>
        <translation>Posts na amostra aleatória</translation>
    </message>
    <message>
        <source>Skipped, %1</source>
        <translation>Itens ignorados, %1</translation>
    </message>
    <message>
        <source>Labels that name nobody are credited to: %1</source>
        <translation>Rótulos sem nome são atribuídos a: %1</translation>
    </message>
    <message>
        <source>There was nothing to import.</source>
        <translation>Não havia nada para importar.</translation>
    </message>
    <message>
        <source>parent %1</source>
        <translation>responde a %1</translation>
    </message>
    <message>
        <source>in reply to “%1”</source>
        <translation>em resposta a “%1”</translation>
    </message>
    <message>
        <source>thread %1</source>
        <translation>conversa %1</translation>
    </message>
    <message>
        <source>title “%1”</source>
        <translation>título “%1”</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>por %1</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>em %1</translation>
    </message>
    <message>
        <source>not “%1”</source>
        <translation>não “%1”</translation>
    </message>
    <message>
        <source>label “%1”</source>
        <translation>rótulo “%1”</translation>
    </message>
    <message>
        <source>“%1” predicts a scale. Choose an ordinal or interval dimension.</source>
        <translation>“%1” prevê uma escala. Escolha uma dimensão ordinal ou intervalar.</translation>
    </message>
    <message>
        <source>There is nothing to compare. Choose at least one method.</source>
        <translation>Não há nada para comparar. Escolha pelo menos um método.</translation>
    </message>
    <message>
        <source>There is no file %1. Name a file of word vectors, or none.</source>
        <translation>Não existe o arquivo %1. Indique um arquivo de vetores de palavras, ou nenhum.</translation>
    </message>
    <message>
        <source>It needs a checkpoint. Name one on the hub, or a folder.</source>
        <translation>Precisa de um checkpoint. Indique um do hub ou uma pasta.</translation>
    </message>
    <message>
        <source>%1 is too slow to retrain after every label. From the next training on it is the only deep model, and the filter blends it in.</source>
        <translation>%1 é lento demais para treinar de novo a cada rótulo. A partir do próximo treino, será o único modelo profundo, e o filtro o incorpora.</translation>
    </message>
    <message>
        <source>It will use the project&apos;s encoder.</source>
        <translation>Vai usar o codificador do projeto.</translation>
    </message>
    <message>
        <source>The project changed while it ran. Run the comparison again.</source>
        <translation>O projeto mudou durante a execução. Execute a comparação de novo.</translation>
    </message>
    <message>
        <source>%1 is now the project&apos;s filter. It retrains after every label.</source>
        <translation>%1 agora é o filtro do projeto. Ele treina de novo a cada rótulo.</translation>
    </message>
    <message>
        <source>“%1” is already one of the project&apos;s models.</source>
        <translation>“%1” já é um dos modelos do projeto.</translation>
    </message>
    <message>
        <source>%1 is in the ensemble from the next training on.</source>
        <translation>%1 fará parte do ensemble a partir do próximo treino.</translation>
    </message>
    <message>
        <source>Extra training texts are a setting of the project, and do not come with it.</source>
        <translation>Os textos extras de treino são uma configuração do projeto e não vêm com o método.</translation>
    </message>
    <message>
        <source>A post can have several labels in “%1”. Name the one to compare methods on.</source>
        <translation>Um post pode ter vários rótulos em “%1”. Indique em qual deles comparar os métodos.</translation>
    </message>
    <message>
        <source>No posts were imported from “%1”. Choose among %2.</source>
        <translation>Nenhum post foi importado de “%1”. Escolha entre %2.</translation>
    </message>
    <message>
        <source>%L1 of the tested posts are not a random sample with blind answers, so the figures rank the methods but do not tell how they would do on the whole corpus.</source>
        <translation>%L1 dos posts testados não são uma amostra aleatória com respostas às cegas, por isso os números ordenam os métodos, mas não dizem como se sairiam em todo o corpus.</translation>
    </message>
    <message>
        <source>%L1 posts are learned from but not tested on, as they are not a random sample with blind answers. So the figures describe the posts that had no label when the test posts were drawn.</source>
        <translation>%L1 posts servem para treino, mas não para teste, pois não são uma amostra aleatória com respostas às cegas. Assim, os números descrevem os posts que não tinham rótulo quando os posts de teste foram sorteados.</translation>
    </message>
    <message>
        <source>No import had a column “%1”. Import the parts of speech with the posts, or name a tagger.</source>
        <translation>Nenhuma importação tinha a coluna “%1”. Importe as classes gramaticais com os posts ou indique um etiquetador.</translation>
    </message>
    <message>
        <source>Learned from the labels of %1, and tested against gold.</source>
        <translation>Treinado com os rótulos de %1 e testado contra o padrão-ouro.</translation>
    </message>
    <message>
        <source>Learned only from the posts of %1.</source>
        <translation>Treinado só com os posts de %1.</translation>
    </message>
    <message>
        <source>Tested only on the posts of %1.</source>
        <translation>Testado só nos posts de %1.</translation>
    </message>
    <message>
        <source>Posts of one thread can be on both sides of a split, which may raise the figures.</source>
        <translation>Posts da mesma conversa podem ficar dos dois lados de uma divisão, o que pode elevar os números.</translation>
    </message>
    <message>
        <source>The file&apos;s “%1” has answers of another kind than the dimension “%2”. Choose another dimension for it.</source>
        <translation>“%1”, no arquivo, tem respostas de outro tipo que as da dimensão “%2”. Escolha outra dimensão.</translation>
    </message>
    <message>
        <source>The scheme has no dimension “%1”. Say which one these spans are for.</source>
        <translation>O esquema não tem a dimensão “%1”. Diga a qual pertencem estes trechos.</translation>
    </message>
    <message>
        <source>A span has no label, and “%1” has several. Give each span its label.</source>
        <translation>Um trecho não tem rótulo, e “%1” tem vários. Dê a cada trecho o seu rótulo.</translation>
    </message>
    <message>
        <source>“%1” stands for several labels, but a span takes only one.</source>
        <translation>“%1” representa vários rótulos, mas um trecho só aceita um.</translation>
    </message>
    <message>
        <source>%1 Say which label “%2” stands for.</source>
        <translation>%1 Diga a que rótulo “%2” corresponde.</translation>
    </message>
    <message>
        <source>“%1” has several labels, but “%2” takes only one. If they are the votes of several people, choose the column of annotators, or number the votes.</source>
        <translation>“%1” tem vários rótulos, mas “%2” aceita só um. Se são os votos de várias pessoas, escolha a coluna de anotadores ou numere os votos.</translation>
    </message>
    <message>
        <source>“%1” has several labels, but “%2” takes only one.</source>
        <translation>“%1” tem vários rótulos, mas “%2” só aceita um.</translation>
    </message>
    <message>
        <source>%1: the column for “%2” has over %3 different values, so it is hardly one of labels.</source>
        <translation>%1: a coluna de “%2” tem mais de %3 valores diferentes, por isso dificilmente é de rótulos.</translation>
    </message>
    <message>
        <source>The file&apos;s own labels</source>
        <translation>Os rótulos do próprio arquivo</translation>
    </message>
    <message>
        <source>The model in use: macro-F1 %L1 (95% interval: %L2 to %L3)</source>
        <translation>O modelo em uso: macro-F1 %L1 (intervalo de 95%: %L2 a %L3)</translation>
    </message>
    <message>
        <source>The model in use, on the labelled posts only: macro-F1 %L1 (95% interval: %L2 to %L3)</source>
        <translation>O modelo em uso, só nos posts rotulados: macro-F1 %L1 (intervalo de 95%: %L2 a %L3)</translation>
    </message>
    <message>
        <source>The model in use, on unlabelled posts: macro-F1 %L1 (95% interval: %L2 to %L3)</source>
        <translation>O modelo em uso, nos posts sem rótulo: macro-F1 %L1 (intervalo de 95%: %L2 a %L3)</translation>
    </message>
    <message>
        <source>Measured on %L1 labelled posts, each predicted by a model that did not train on it.</source>
        <translation>Medido em %L1 posts rotulados, cada um previsto por um modelo que não treinou com ele.</translation>
    </message>
    <message>
        <source>The interval allows for any decision on random posts that are tied or were skipped (posts: %L1).</source>
        <translation>O intervalo admite qualquer decisão sobre os posts aleatórios empatados ou pulados (posts: %L1).</translation>
    </message>
    <message>
        <source>Too few are a random sample of the corpus with blind answers, so the figures describe only these posts. Draw a random audit to measure the model on the others.</source>
        <translation>Muito poucos são uma amostra aleatória do corpus com respostas às cegas, por isso os números descrevem só estes posts. Sorteie uma auditoria aleatória para medir o modelo nos demais.</translation>
    </message>
    <message>
        <source>The labels given after the first %L1 contradict the model far more often than the earlier ones. Some of them may be wrong.</source>
        <translation>Os rótulos dados depois dos primeiros %L1 contradizem o modelo com muito mais frequência do que os anteriores. Alguns podem estar errados.</translation>
    </message>
    <message>
        <source>no model: free text is not predicted</source>
        <translation>sem modelo: texto livre não é previsto</translation>
    </message>
    <message>
        <source>no model yet: it learns from the first spans that you mark</source>
        <translation>ainda sem modelo: ele aprende com os primeiros trechos que você marcar</translation>
    </message>
    <message>
        <source>no model yet: it learns from your first labels</source>
        <translation>ainda sem modelo: ele aprende com os primeiros rótulos</translation>
    </message>
    <message>
        <source>no model yet: all labels are the same, so search Posts for another kind</source>
        <translation>ainda sem modelo: os rótulos são todos iguais, procure outro tipo em Posts</translation>
    </message>
    <message>
        <source>learning: suggestions start after a few more of the rarer labels</source>
        <translation>aprendendo: as sugestões começam com mais alguns rótulos raros</translation>
    </message>
    <message>
        <source>model up to date</source>
        <translation>modelo em dia</translation>
    </message>
    <message>
        <source>The strategy “%1” needs an ensemble that is in use. Train it first, put one to use on the Models page, or choose “uncertain”.</source>
        <translation>A estratégia “%1” precisa de um ensemble em uso. Treine-o primeiro, ponha um em uso na página Modelos ou escolha “uncertain”.</translation>
    </message>
    <message>
        <source>The strategy “%1” needs a model, and there is none until the labels hold two different answers. Start with a random phase.</source>
        <translation>A estratégia “%1” precisa de um modelo, e não há nenhum até que os rótulos tenham duas respostas diferentes. Comece com uma fase aleatória.</translation>
    </message>
    <message>
        <source>The strategy “%1” needs a post that has the label to find, and an author or a thread. There is none yet. Choose another strategy.</source>
        <translation>A estratégia “%1” precisa de um post com o rótulo procurado e com autor ou conversa. Ainda não há nenhum. Escolha outra estratégia.</translation>
    </message>
    <message>
        <source>The pool has no posts left that nobody has had. Import more, or widen the pool.</source>
        <translation>O universo já não tem posts que ninguém tenha recebido. Importe mais ou amplie o universo.</translation>
    </message>
    <message numerus="yes">
        <source>The pool has only %Ln post(s) left that nobody has had. Make the phase no larger than that, or widen the pool.</source>
        <translation>
            <numerusform>Resta no universo apenas %Ln post que ninguém recebeu. Limite a fase a esse tamanho ou amplie o universo.</numerusform>
            <numerusform>Restam no universo apenas %Ln posts que ninguém recebeu. Limite a fase a esse tamanho ou amplie o universo.</numerusform>
        </translation>
    </message>
    <message>
        <source>The strategy has only %L1 posts to draw %L2 from, without copies, machine labels and other parts of the pool. Make the phase smaller, allow copies, or cut the pool into fewer parts.</source>
        <translation>A estratégia só tem %L1 posts de onde tirar %L2, sem contar cópias, rótulos automáticos e outras partes do universo. Reduza a fase, permita cópias ou divida o universo em menos partes.</translation>
    </message>
    <message>
        <source>There is a threshold for “%1”, but no post has that value in the column to stratify by. Check the spelling and the column.</source>
        <translation>Há um limiar para “%1”, mas nenhum post tem esse valor na coluna de estratificação. Verifique a grafia e a coluna.</translation>
    </message>
    <message>
        <source>The scheme has just changed, and the model is being retrained. Try again in a moment.</source>
        <translation>O esquema acaba de mudar, e o modelo está sendo retreinado. Tente de novo em instantes.</translation>
    </message>
    <message>
        <source>%1 is in more than one of the groups to mix. Choose groups that share no member.</source>
        <translation>%1 está em mais de um dos grupos a misturar. Escolha grupos sem membros em comum.</translation>
    </message>
    <message>
        <source>Choose at least one annotator.</source>
        <translation>Escolha pelo menos um anotador.</translation>
    </message>
    <message>
        <source>A phase needs at least one post.</source>
        <translation>Uma fase precisa de pelo menos um post.</translation>
    </message>
    <message>
        <source>Someone is among the annotators twice. Name each person once.</source>
        <translation>Alguém aparece duas vezes entre os anotadores. Indique cada pessoa uma só vez.</translation>
    </message>
    <message>
        <source>The overlap and the audit are shares of the phase, from 0 to 1.</source>
        <translation>A sobreposição e a auditoria são proporções da fase, de 0 a 1.</translation>
    </message>
    <message>
        <source>An overlap takes two annotators. Add one, or set the overlap to 0.</source>
        <translation>A sobreposição exige dois anotadores. Adicione um ou defina a sobreposição como 0.</translation>
    </message>
    <message>
        <source>The pool is cut into %2 parts (partitions), so there is no part %1. Choose an earlier one, or cut it into more.</source>
        <translation>O universo está dividido em %2 partes (partições), então não existe a parte %1. Escolha uma anterior, ou divida-o em mais partes.</translation>
    </message>
    <message>
        <source>A threshold is a probability, from 0 to 1.</source>
        <translation>Um limiar é uma probabilidade, de 0 a 1.</translation>
    </message>
    <message>
        <source>Free posts in the pool: %L1. Drawn at random as an audit: %L2. For more than one person: %L3.</source>
        <translation>Posts livres no universo: %L1. Sorteados para auditoria: %L2. Para mais de uma pessoa: %L3.</translation>
    </message>
    <message>
        <source>There is no model yet to say how many posts will be %1.</source>
        <translation>Ainda não há modelo para dizer quantos posts terão %1.</translation>
    </message>
    <message>
        <source>About %L1 posts are expected to be %3. A random sample would have %L2.</source>
        <translation>Cerca de %L1 posts devem ter %3. Uma amostra aleatória teria %L2.</translation>
    </message>
    <message>
        <source>These people must pass the practice first: %1.</source>
        <translation>Estas pessoas precisam passar na prática primeiro: %1.</translation>
    </message>
    <message>
        <source>Phase %1 is answered, but has open ties: %L2</source>
        <translation>A fase %1 está respondida, mas tem empates em aberto: %L2</translation>
    </message>
    <message>
        <source>Phase %1 is complete</source>
        <translation>A fase %1 está concluída</translation>
    </message>
    <message>
        <source>Phase %1 is closed</source>
        <translation>A fase %1 está encerrada</translation>
    </message>
    <message>
        <source>phase %1 · all answered, with open ties</source>
        <translation>fase %1 · tudo respondido, com empates em aberto</translation>
    </message>
    <message>
        <source>phase %1 complete</source>
        <translation>fase %1 concluída</translation>
    </message>
    <message>
        <source>phase %1 · you have finished your part</source>
        <translation>fase %1 · você terminou a sua parte</translation>
    </message>
    <message>
        <source>phase %1 · the team has done %L2 of %L3</source>
        <translation>fase %1 · a equipe fez %L2 de %L3</translation>
    </message>
    <message>
        <source>phase %1 · %L2 of %L3</source>
        <translation>fase %1 · %L2 de %L3</translation>
    </message>
    <message>
        <source>Columns left out, since they first came after the output had begun: %1. To keep them, save the input as a file.</source>
        <translation>Colunas deixadas de fora, pois só apareceram depois de a saída começar: %1. Para mantê-las, salve a entrada como arquivo.</translation>
    </message>
    <message>
        <source>Not predicted, %1: %2</source>
        <translation>Sem previsão, %1: %2</translation>
    </message>
    <message>
        <source>There is no model yet. Label some posts first, with at least two different answers.</source>
        <translation>Ainda não há modelo. Rotule alguns posts primeiro, com pelo menos duas respostas diferentes.</translation>
    </message>
    <message>
        <source>No column of text was found in %1. Choose one.</source>
        <translation>Nenhuma coluna de texto foi encontrada em %1. Escolha uma.</translation>
    </message>
    <message>
        <source>%1 already exists. Choose another name.</source>
        <translation>%1 já existe. Escolha outro nome.</translation>
    </message>
    <message>
        <source>%1 is a copy of the project file of “%2”. Say who is using it first.</source>
        <translation>%1 é uma cópia do arquivo de projeto de “%2”. Diga primeiro quem a está usando.</translation>
    </message>
    <message>
        <source>Only a lead can do that. Ask %1.</source>
        <translation>Só um coordenador pode fazer isso. Peça a %1.</translation>
    </message>
    <message>
        <source>This copy belongs to %1, and takes only their own work. Others need a copy of their own, and a lead&apos;s work is for a lead.</source>
        <translation>Esta cópia pertence a %1 e só aceita o trabalho dessa pessoa. Os outros precisam de uma cópia própria, e o trabalho de coordenação cabe a um coordenador.</translation>
    </message>
    <message>
        <source>One person</source>
        <translation>Uma pessoa</translation>
    </message>
    <message>
        <source>Unanimous</source>
        <translation>Unânime</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>At least one</source>
        <translation>Pelo menos um</translation>
    </message>
    <message>
        <source>Ruled</source>
        <translation>Adjudicado</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Open ties</source>
        <translation>Empates</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Dimensão</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>indefinido</translation>
    </message>
    <message>
        <source>Asked only where “%1” is one of: %2.</source>
        <translation>Só se aplica quando “%1” é um destes: %2.</translation>
    </message>
    <message>
        <source>No longer asked.</source>
        <translation>Já não se aplica.</translation>
    </message>
    <message>
        <source>Version %1 of its guidelines.</source>
        <translation>Versão %1 das diretrizes.</translation>
    </message>
    <message>
        <source>Data report: %1</source>
        <translation>Relatório dos dados: %1</translation>
    </message>
    <message>
        <source>Written by Crivo %1 on %2.</source>
        <translation>Gerado pelo Crivo %1 em %2.</translation>
    </message>
    <message>
        <source>This is the demo project. Its posts and labels are model-made.</source>
        <translation>Este é o projeto de demonstração. Os posts e os rótulos foram gerados por um modelo.</translation>
    </message>
    <message>
        <source>Posts: %1. Labelled: %2. Annotators: %3.</source>
        <translation>Posts: %1. Rotulados: %2. Anotadores: %3.</translation>
    </message>
    <message>
        <source>Scheme</source>
        <translation>Esquema</translation>
    </message>
    <message>
        <source>Only a model that labels whole posts can be exported, and “%1” does not ask for that. Choose another dimension, or export a dataset to train on.</source>
        <translation>Só um modelo que rotula posts inteiros pode ser exportado, e “%1” não pede isso. Escolha outra dimensão, ou exporte um conjunto de dados para treino.</translation>
    </message>
    <message>
        <source>The project has no encoder to fine-tune. Choose one first.</source>
        <translation>O projeto não tem codificador para o ajuste fino. Escolha um primeiro.</translation>
    </message>
    <message>
        <source>The encoder %1 is not on this machine. Download it first.</source>
        <translation>O codificador %1 não está neste computador. Baixe-o primeiro.</translation>
    </message>
    <message>
        <source>Too few posts have gold for “%1” to fine-tune a model. Label more, with at least two different answers.</source>
        <translation>Muito poucos posts têm padrão-ouro para “%1” para o ajuste fino de um modelo. Rotule mais, com pelo menos duas respostas diferentes.</translation>
    </message>
    <message>
        <source>No post was held out, so there is no score.</source>
        <translation>Nenhum post foi reservado, por isso não há pontuação.</translation>
    </message>
    <message>
        <source>Macro-F1 on %1 held-out posts: %2, with a 95% interval of %3 to %4.</source>
        <translation>Macro-F1 em %1 posts reservados: %2, com intervalo de 95% de %3 a %4.</translation>
    </message>
    <message>
        <source>Test posts whose votes are tied, and which are scored by one of them: %L1.</source>
        <translation>Posts de teste com votos empatados, avaliados por um desses votos: %L1.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Rótulo</translation>
    </message>
    <message>
        <source>The answer is the likeliest label or, for a multiple choice, each label above one half. %1 has the probabilities for each of these posts.</source>
        <translation>A resposta é o rótulo mais provável ou, na escolha múltipla, cada rótulo com probabilidade acima da metade. %1 tem as probabilidades de cada um destes posts.</translation>
    </message>
    <message>
        <source>The encoder %1, fine-tuned by Crivo %2 on %3 labelled posts. It gives the probability of each label.</source>
        <translation>O codificador %1, com ajuste fino feito pelo Crivo %2 em %3 posts rotulados. Ele dá a probabilidade de cada rótulo.</translation>
    </message>
    <message>
        <source>Guideline</source>
        <translation>Diretriz</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Rótulos</translation>
    </message>
    <message>
        <source>Held-out score</source>
        <translation>Pontuação nos posts reservados</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Limitações</translation>
    </message>
    <message>
        <source>It has learned from one corpus and its annotators, and may do worse on other posts. Its probabilities are not calibrated. It was trained on posts without their mentions and links, and scored on whole posts.</source>
        <translation>Ele aprendeu com um só corpus e os seus anotadores, e pode se sair pior em outros posts. As probabilidades não são calibradas. Foi treinado em posts sem menções nem links, e avaliado em posts inteiros.</translation>
    </message>
    <message>
        <source>Its weights include an adapter that was trained on other corpora, whose terms may apply.</source>
        <translation>Os pesos incluem um adaptador treinado em outros corpora, cujos termos podem se aplicar.</translation>
    </message>
    <message>
        <source>It has seen only the posts of which this question was asked.</source>
        <translation>Ele só viu os posts para os quais esta pergunta foi feita.</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Padrão-ouro</translation>
    </message>
    <message>
        <source>%1 (retired)</source>
        <translation>%1 (fora de uso)</translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation>Amostragem</translation>
    </message>
    <message>
        <source>Outside phases, the queue is set to draw %1 of its posts at random and show them with no suggestion. People for each such post: %2.</source>
        <translation>Fora das fases, a fila está configurada para sortear %1 dos posts e mostrá-los sem sugestão. Pessoas para cada um desses posts: %2.</translation>
    </message>
    <message>
        <source>How the labelled posts were chosen</source>
        <translation>Como foram escolhidos os posts rotulados</translation>
    </message>
    <message>
        <source>Some posts were drawn from a narrowed pool (%1). They describe that pool only.</source>
        <translation>Alguns posts foram sorteados de um universo restrito (%1). Eles descrevem só esse universo.</translation>
    </message>
    <message>
        <source>The counts of gold labels use all %L1 labelled posts.</source>
        <translation>As contagens de rótulos padrão-ouro usam todos os %L1 posts rotulados.</translation>
    </message>
    <message>
        <source>Agreement on “%1” uses the %L2 posts with blind answers from two people or more. Readers who were called in to break a tie are left out.</source>
        <translation>A concordância em “%1” usa os %L2 posts com respostas às cegas de duas ou mais pessoas. Quem foi chamado para desempatar fica de fora.</translation>
    </message>
    <message>
        <source>No post from a random sample has a blind answer, so model scores and a test file describe only the labelled posts.</source>
        <translation>Nenhum post de uma amostra aleatória tem resposta às cegas, por isso as pontuações dos modelos e um arquivo de teste descrevem só os posts rotulados.</translation>
    </message>
    <message>
        <source>Model scores and the test file can use the %L1 posts that are a random sample and have a blind answer.</source>
        <translation>As pontuações dos modelos e o arquivo de teste podem usar os %L1 posts que são uma amostra aleatória e têm resposta às cegas.</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Estratégia</translation>
    </message>
    <message>
        <source>Posts planned</source>
        <translation>Posts previstos</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Auditoria</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Sobreposição</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Licença</translation>
    </message>
    <message>
        <source>On what terms may others use the data? For example: CC BY 4.0</source>
        <translation>Em que termos outros podem usar os dados? Por exemplo: CC BY 4.0</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Idiomas</translation>
    </message>
    <message>
        <source>Which languages are the posts in? For example: pt-BR, en</source>
        <translation>Em que idiomas estão os posts? Por exemplo: pt-BR, en</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Fonte</translation>
    </message>
    <message>
        <source>Where and when were the posts collected, and how were they chosen?</source>
        <translation>Onde e quando os posts foram coletados, e como foram escolhidos?</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>Anotadores</translation>
    </message>
    <message>
        <source>Who are the annotators, and how were they recruited and trained?</source>
        <translation>Quem são os anotadores, e como foram recrutados e treinados?</translation>
    </message>
    <message>
        <source>Pay</source>
        <translation>Remuneração</translation>
    </message>
    <message>
        <source>What were the annotators paid, and how does that compare with local wages?</source>
        <translation>Quanto os anotadores receberam, e como isso se compara aos salários locais?</translation>
    </message>
    <message>
        <source>Consent</source>
        <translation>Consentimento</translation>
    </message>
    <message>
        <source>What did the annotators, and the posts&apos; authors, agree to?</source>
        <translation>Com o que concordaram os anotadores e os autores dos posts?</translation>
    </message>
    <message>
        <source>Ethics</source>
        <translation>Ética</translation>
    </message>
    <message>
        <source>Who reviewed the study, and how were annotators and authors protected from harm?</source>
        <translation>Quem avaliou o estudo, e como anotadores e autores foram protegidos de danos?</translation>
    </message>
    <message>
        <source>The data statement has no field called “%1”.</source>
        <translation>A declaração de dados não tem um campo chamado “%1”.</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>Declaração</translation>
    </message>
    <message>
        <source>Not stated.</source>
        <translation>Não informado.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Role and groups</source>
        <translation>Papel e grupos</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respostas</translation>
    </message>
    <message>
        <source>Blind</source>
        <translation>Às cegas</translation>
    </message>
    <message>
        <source>Median seconds</source>
        <translation>Mediana (s)</translation>
    </message>
    <message>
        <source>Matches gold</source>
        <translation>Igual ao padrão</translation>
    </message>
    <message>
        <source>Took suggestion</source>
        <translation>Aceitou sugestão</translation>
    </message>
    <message>
        <source>Checks right</source>
        <translation>Verif. certas</translation>
    </message>
    <message>
        <source>For “%1”. A blind answer was given with no suggestion and no other answer in view. Each person is compared with the ruling, or with the gold of the others&apos; votes.</source>
        <translation>Para “%1”. Uma resposta às cegas foi dada sem sugestão e sem outra resposta à vista. Cada pessoa é comparada com a adjudicação ou com o padrão-ouro dos votos das outras.</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Concordância</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s alpha on blind answers, before any ruling, with 95% intervals from a Bayesian bootstrap over posts. It is nominal for a single choice, uses the MASI distance for a multiple choice, and is ordinal or interval for a scale, where the kappas and Gwet&apos;s coefficient have quadratic weights.</source>
        <translation>Alfa de Krippendorff nas respostas às cegas, antes de qualquer adjudicação, com intervalos de 95% obtidos por bootstrap bayesiano sobre os posts. É nominal na escolha única, usa a distância MASI na escolha múltipla e é ordinal ou intervalar nas escalas, em que os kappas e o coeficiente de Gwet têm pesos quadráticos.</translation>
    </message>
    <message>
        <source>For spans it is unitising alpha over characters, with the posts joined end to end. Shared posts: %1. Between pairs of people: %2.</source>
        <translation>Para trechos, é o alfa de unitização sobre caracteres, com os posts unidos em sequência. Posts em comum: %1. Entre pares de pessoas: %2.</translation>
    </message>
    <message>
        <source>Shared posts</source>
        <translation>Posts em comum</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alfa</translation>
    </message>
    <message>
        <source>Raw agreement</source>
        <translation>Concordância bruta</translation>
    </message>
    <message>
        <source>Fleiss&apos;s kappa</source>
        <translation>Kappa de Fleiss</translation>
    </message>
    <message>
        <source>Mean Cohen&apos;s kappa</source>
        <translation>Kappa de Cohen médio</translation>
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
        <translation>“%1” ou não</translation>
    </message>
    <message>
        <source>Within %1</source>
        <translation>No grupo %1</translation>
    </message>
    <message>
        <source>Alpha for “%1”</source>
        <translation>Alfa de “%1”</translation>
    </message>
    <message>
        <source>It gives the reasons for the answer to “%1”.</source>
        <translation>Dá os motivos da resposta a “%1”.</translation>
    </message>
    <message>
        <source>Data statement</source>
        <translation>Declaração de dados</translation>
    </message>
    <message>
        <source>Posts with a gold span</source>
        <translation>Posts com trecho padrão-ouro</translation>
    </message>
    <message>
        <source>Alpha over time, by shared post</source>
        <translation>Alfa ao longo do tempo, por post em comum</translation>
    </message>
    <message>
        <source>Language models against the people&apos;s majority</source>
        <translation>Modelos de linguagem contra a maioria das pessoas</translation>
    </message>
    <message>
        <source>Cohen&apos;s kappa for each pair</source>
        <translation>Kappa de Cohen de cada par</translation>
    </message>
    <message>
        <source>Posts where one person gave one label, and another the other</source>
        <translation>Posts em que uma pessoa deu um rótulo, e outra deu o outro</translation>
    </message>
    <message>
        <source>Prevalence</source>
        <translation>Prevalência</translation>
    </message>
    <message>
        <source>Share of all posts by “%1”, with 95% intervals</source>
        <translation>Proporção de todos os posts por “%1”, com intervalos de 95%</translation>
    </message>
    <message>
        <source>Share of the labelled posts</source>
        <translation>Proporção dos posts rotulados</translation>
    </message>
    <message>
        <source>The share of the labelled posts is biased by whatever chose them.</source>
        <translation>A proporção dos posts rotulados é enviesada pelo modo como foram escolhidos.</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>Provenance</source>
        <translation>Proveniência</translation>
    </message>
    <message>
        <source>Gold where votes differ: %1. %2 A lead&apos;s ruling overrides the votes.</source>
        <translation>Padrão-ouro quando os votos diferem: %1. %2 A adjudicação de um coordenador prevalece sobre os votos.</translation>
    </message>
    <message>
        <source>Machine labels for “%1”: %2, which no other figure here counts. %3</source>
        <translation>Rótulos automáticos para “%1”: %2, que não entram em nenhum outro número aqui. %3</translation>
    </message>
    <message>
        <source>Imported file</source>
        <translation>Arquivo importado</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Posts</translation>
    </message>
    <message>
        <source>File %1</source>
        <translation>Arquivo %1</translation>
    </message>
    <message>
        <source>Posts left out, since they are not random and share a thread, an author or their words with a test post: %L1</source>
        <translation>Posts excluídos por não serem aleatórios e terem conversa, autor ou palavras em comum com um post de teste: %L1</translation>
    </message>
    <message>
        <source>The test file is a random sample, labelled blind.</source>
        <translation>O arquivo de teste é uma amostra aleatória, rotulada às cegas.</translation>
    </message>
    <message>
        <source>The test file is not a random sample: too few posts were drawn at random and labelled blind. Scores on it do not hold for the corpus. Draw a random audit.</source>
        <translation>O arquivo de teste não é uma amostra aleatória: muito poucos posts foram sorteados e rotulados às cegas. As pontuações nele não valem para o corpus. Sorteie uma auditoria aleatória.</translation>
    </message>
    <message>
        <source>Authors who are in more than one file, since their posts and threads are too many to keep together: %L1 of %L2</source>
        <translation>Autores que estão em mais de um arquivo, por terem posts e conversas demais para ficarem juntos: %L1 de %L2</translation>
    </message>
    <message>
        <source>No split&apos;s share can be negative, and that for training must be above zero.</source>
        <translation>Nenhum conjunto pode ter proporção negativa, e a do treino deve ser maior que zero.</translation>
    </message>
    <message>
        <source>The %1 split would be empty, since threads and duplicates must stay together. Label posts from more threads, or give that split a larger share.</source>
        <translation>O conjunto %1 ficaria vazio, pois conversas e duplicatas devem ficar juntas. Rotule posts de mais conversas ou dê a esse conjunto uma proporção maior.</translation>
    </message>
    <message>
        <source>All posts</source>
        <translation>Todos os posts</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>Fase %1</translation>
    </message>
    <message>
        <source>Outside phases</source>
        <translation>Fora das fases</translation>
    </message>
    <message>
        <source>%L1 to %L2, by %3</source>
        <translation>%L1 a %L2, até %3</translation>
    </message>
    <message>
        <source>%1 (machine)</source>
        <translation>%1 (automático)</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 e %2</translation>
    </message>
    <message>
        <source>Nobody is in the group “%1”. Put people in groups first.</source>
        <translation>Não há ninguém no grupo “%1”. Distribua as pessoas em grupos primeiro.</translation>
    </message>
    <message>
        <source>Nobody is in the group “%1”. The groups are: %2.</source>
        <translation>Não há ninguém no grupo “%1”. Os grupos são: %2.</translation>
    </message>
    <message>
        <source> or </source>
        <translation> ou </translation>
    </message>
    <message>
        <source>anything else</source>
        <translation>qualquer outro</translation>
    </message>
    <message>
        <source>No post has the id “%1”. The ids are in the first column of an export.</source>
        <translation>Nenhum post tem o id “%1”. Os ids estão na primeira coluna de uma exportação.</translation>
    </message>
    <message>
        <source>The scheme has just changed. Please rule on this post again.</source>
        <translation>O esquema acaba de mudar. Por favor, adjudique este post de novo.</translation>
    </message>
    <message>
        <source>This post is no longer in the project.</source>
        <translation>Este post já não está no projeto.</translation>
    </message>
    <message>
        <source>“%1” takes exactly one label.</source>
        <translation>“%1” aceita exatamente um rótulo.</translation>
    </message>
    <message>
        <source>That answer to “%1” does not fit the post, or is too long.</source>
        <translation>Essa resposta a “%1” não corresponde ao post, ou é longa demais.</translation>
    </message>
    <message>
        <source>“%1” is not asked of this post, because of its gold answer to an earlier question. Rule on that question too.</source>
        <translation>“%1” não é perguntada neste post, por causa da resposta padrão-ouro a uma pergunta anterior. Adjudique essa pergunta também.</translation>
    </message>
    <message>
        <source>The votes on “%1” are tied.</source>
        <translation>Os votos em “%1” estão empatados.</translation>
    </message>
    <message>
        <source>Someone found this post unclear.</source>
        <translation>Alguém achou este post ambíguo.</translation>
    </message>
    <message>
        <source>People differ on “%1”.</source>
        <translation>As pessoas discordam em “%1”.</translation>
    </message>
    <message>
        <source>A lead has ruled on “%1”.</source>
        <translation>Um coordenador adjudicou “%1”.</translation>
    </message>
    <message>
        <source>A model that never saw this post is %1% sure that “%2” is wrong. It would say “%3”.</source>
        <translation>Um modelo que nunca viu este post tem %1% de certeza de que “%2” está errado. Ele diria “%3”.</translation>
    </message>
    <message>
        <source>A post much like this one has another answer to “%1”.</source>
        <translation>Um post muito parecido com este tem outra resposta em “%1”.</translation>
    </message>
    <message>
        <source>All open disputes</source>
        <translation>Todos os conflitos em aberto</translation>
    </message>
    <message>
        <source>Ties, disagreements and posts that someone found unclear come here.</source>
        <translation>Empates, discordâncias e posts que alguém achou ambíguos vêm para cá.</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Empates</translation>
    </message>
    <message>
        <source>Every post with votes has a gold answer.</source>
        <translation>Todo post com votos tem uma resposta padrão-ouro.</translation>
    </message>
    <message>
        <source>Labels that may be wrong</source>
        <translation>Rótulos que podem estar errados</translation>
    </message>
    <message>
        <source>The model finds no label that looks wrong. It needs a few dozen of each kind to tell.</source>
        <translation>O modelo não encontra nenhum rótulo que pareça errado. Precisa de algumas dezenas de cada tipo para saber.</translation>
    </message>
    <message>
        <source>Unclear posts</source>
        <translation>Posts ambíguos</translation>
    </message>
    <message>
        <source>Posts that someone marks as unclear come here.</source>
        <translation>Os posts que alguém marca como ambíguos vêm para cá.</translation>
    </message>
    <message>
        <source>Disagreements</source>
        <translation>Discordâncias</translation>
    </message>
    <message>
        <source>Posts where someone was outvoted come here.</source>
        <translation>Os posts em que alguém foi voto vencido vêm para cá.</translation>
    </message>
    <message>
        <source>Rulings so far</source>
        <translation>Adjudicações feitas</translation>
    </message>
    <message>
        <source>Once you have ruled on posts, you can look them over here.</source>
        <translation>Depois de adjudicar posts, você pode revê-los aqui.</translation>
    </message>
    <message>
        <source>Near-duplicates labelled differently</source>
        <translation>Quase duplicatas com rótulos diferentes</translation>
    </message>
    <message>
        <source>All labelled posts that are much alike have the same answers.</source>
        <translation>Todos os posts rotulados muito parecidos têm as mesmas respostas.</translation>
    </message>
    <message>
        <source>There is no review queue called “%1”.</source>
        <translation>Não existe a fila de revisão “%1”.</translation>
    </message>
    <message>
        <source>Only a post with a ruling can be an example. Rule on it first.</source>
        <translation>Só um post adjudicado pode servir de exemplo. Adjudique-o primeiro.</translation>
    </message>
    <message>
        <source>That person is not a member of this project.</source>
        <translation>Essa pessoa não é membro deste projeto.</translation>
    </message>
    <message>
        <source>Nobody in this project is called “%1”. Its members are: %2.</source>
        <translation>Ninguém neste projeto se chama “%1”. Os membros são: %2.</translation>
    </message>
    <message>
        <source>A project needs a lead. Name another one first.</source>
        <translation>Um projeto precisa de um coordenador. Nomeie outro primeiro.</translation>
    </message>
    <message>
        <source>No post has the id “%1”.</source>
        <translation>Nenhum post tem o id “%1”.</translation>
    </message>
    <message>
        <source>No post has the author “%1”. Spell the name as the Posts page shows it.</source>
        <translation>Nenhum post tem o autor “%1”. Escreva o nome como aparece na página Posts.</translation>
    </message>
    <message>
        <source>Other posts that repeat the words. Erase them by these ids.</source>
        <translation>Outros posts que repetem as palavras. Apague-os por estes ids.</translation>
    </message>
    <message>
        <source>Notes that repeat the words, on other posts. Erase those posts by these ids.</source>
        <translation>Notas que repetem as palavras, em outros posts. Apague esses posts por estes ids.</translation>
    </message>
    <message>
        <source>The language model&apos;s prompt</source>
        <translation>O prompt do modelo de linguagem</translation>
    </message>
    <message>
        <source>Guidelines into which the words were typed. Their earlier versions stay in the history.</source>
        <translation>Diretrizes em que as palavras foram digitadas. As versões anteriores delas ficam no histórico.</translation>
    </message>
    <message>
        <source>Name a post or an author to erase.</source>
        <translation>Indique um post ou um autor para apagar.</translation>
    </message>
    <message>
        <source>Posts known only from titles, retweets, undone imports or borrowed corpora: %L1.</source>
        <translation>Posts conhecidos só por títulos, retweets, importações desfeitas ou corpora emprestados: %L1.</translation>
    </message>
    <message>
        <source>Context posts: %L1.</source>
        <translation>Posts de contexto: %L1.</translation>
    </message>
    <message>
        <source>Borrowed texts: %L1.</source>
        <translation>Textos emprestados: %L1.</translation>
    </message>
    <message>
        <source>Not found: %1. Check the spelling. If it came with an import that was undone, this clears whatever is left of it.</source>
        <translation>Não encontrado: %1. Confira a grafia. Se veio de uma importação desfeita, isto limpa o que tiver restado.</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>e mais %L1</translation>
    </message>
    <message>
        <source>The posts are erased from the project, but traces of them remain until Crivo next opens it and can finish the work. %1</source>
        <translation>Os posts foram apagados do projeto, mas restam vestígios deles até que o Crivo volte a abri-lo e possa concluir o trabalho. %1</translation>
    </message>
    <message>
        <source>The import of %1 has already been undone.</source>
        <translation>A importação de %1 já foi desfeita.</translation>
    </message>
    <message>
        <source>The import was not undone, because the team&apos;s labels for its posts may be waiting. %1</source>
        <translation>A importação não foi desfeita, porque pode haver rótulos da equipe à espera para os posts dela. %1</translation>
    </message>
    <message>
        <source>Posts of %1 that have since been labelled or noted: %2. Undoing the import would take that work with them.</source>
        <translation>Posts de %1 que receberam rótulos ou notas desde então: %2. Desfazer a importação levaria esse trabalho junto.</translation>
    </message>
    <message>
        <source>%1 is already open in another window, or is being served. Close that first.</source>
        <translation>%1 já está aberto em outra janela ou está sendo servido. Encerre isso primeiro.</translation>
    </message>
    <message>
        <source>%1 is open on the computer “%2”. Give each person a copy of their own, from the Team page. If it is not open there, delete %3.</source>
        <translation>%1 está aberto no computador “%2”. Dê a cada pessoa uma cópia própria, na página Equipe. Se não estiver aberto lá, elimine %3.</translation>
    </message>
    <message>
        <source>“%1” has answers, so it cannot be removed. Retire it instead.</source>
        <translation>“%1” tem respostas, por isso não pode ser removida. Marque-a como fora de uso.</translation>
    </message>
    <message>
        <source>“%1” has answers, so its kind must stay “%2”. Retire it, and add another question.</source>
        <translation>“%1” tem respostas, então o seu tipo deve continuar “%2”. Tire-a de uso e adicione outra pergunta.</translation>
    </message>
    <message>
        <source>The label “%1” is in use, so it cannot be removed. Retire it, or merge it into another.</source>
        <translation>O rótulo “%1” foi usado, por isso não pode ser removido. Marque-o como fora de uso ou una-o a outro.</translation>
    </message>
    <message>
        <source>“%1” has answers with several labels or none, so it must stay a multiple choice.</source>
        <translation>“%1” tem respostas com vários rótulos ou nenhum, por isso deve continuar a ser de escolha múltipla.</translation>
    </message>
    <message>
        <source>The posts have no column “%1”. Choose from: %2.</source>
        <translation>Os posts não têm a coluna “%1”. Escolha entre: %2.</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(nenhum)</translation>
    </message>
    <message>
        <source>The column “%1” has %2 different values. Choose one with at most %3.</source>
        <translation>A coluna “%1” tem %2 valores diferentes. Escolha uma com no máximo %3.</translation>
    </message>
    <message>
        <source>The posts have just changed, and are still being read. Try again in a moment.</source>
        <translation>Os posts acabam de mudar e ainda estão sendo lidos. Tente de novo daqui a pouco.</translation>
    </message>
    <message>
        <source>There is no lexicon “%1”. Import one first.</source>
        <translation>Não existe o léxico “%1”. Importe um primeiro.</translation>
    </message>
    <message>
        <source>There is no lexicon “%1”. Choose from: %2.</source>
        <translation>Não existe o léxico “%1”. Escolha entre: %2.</translation>
    </message>
    <message>
        <source>A lexicon needs a name.</source>
        <translation>Um léxico precisa de um nome.</translation>
    </message>
    <message>
        <source>“%1” cannot be a term. Use words, hashtags or emoji, with no mention or link.</source>
        <translation>“%1” não pode ser um termo. Use palavras, hashtags ou emojis, sem menções nem links.</translation>
    </message>
    <message>
        <source>Terms read: %L1</source>
        <translation>Termos lidos: %L1</translation>
    </message>
    <message>
        <source>Terms read from the column “%2”: %L1</source>
        <translation>Termos lidos da coluna “%2”: %L1</translation>
    </message>
    <message>
        <source>Skipped, terms that can match nothing, such as mentions and links: %L1 (%2)</source>
        <translation>Pulados, termos que não podem corresponder a nada, como menções e links: %L1 (%2)</translation>
    </message>
    <message>
        <source>%1 has no terms. Put one on each line, or in a column called “term”.</source>
        <translation>%1 não tem termos. Ponha um em cada linha, ou em uma coluna chamada “term”.</translation>
    </message>
    <message>
        <source>“%1” is not a date. Write it as in 2026-01-31, 2026-01 or 2026.</source>
        <translation>“%1” não é uma data. Escreva-a como 2026-01-31, 2026-01 ou 2026.</translation>
    </message>
    <message>
        <source>has no term of %1</source>
        <translation>não tem termo de %1</translation>
    </message>
    <message>
        <source>has a term of %1</source>
        <translation>tem um termo de %1</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 é %2</translation>
    </message>
    <message>
        <source>dated from %1 to %2</source>
        <translation>com data de %1 a %2</translation>
    </message>
    <message>
        <source>dated %1 or later</source>
        <translation>com data a partir de %1</translation>
    </message>
    <message>
        <source>dated %1 or earlier</source>
        <translation>com data até %1</translation>
    </message>
    <message>
        <source>The lexicon “%1” has no terms.</source>
        <translation>O léxico “%1” não tem termos.</translation>
    </message>
    <message>
        <source>The lexicon “%1” has no terms in the category “%2”.</source>
        <translation>O léxico “%1” não tem termos na categoria “%2”.</translation>
    </message>
    <message>
        <source>Add some, or take that condition out of the pool.</source>
        <translation>Adicione alguns ou remova essa condição do universo.</translation>
    </message>
    <message>
        <source>The pool has %L1 of the %L2 posts. Labelled: %L3. Of those, with %5: %L4.</source>
        <translation>O universo tem %L1 dos %L2 posts. Rotulados: %L3. Desses, com %5: %L4.</translation>
    </message>
    <message>
        <source>It has no exact or near copies.</source>
        <translation>Não há nele cópias exatas nem aproximadas.</translation>
    </message>
    <message>
        <source>Groups of exact or near copies: %L2, with %L1 posts in all. A strategy takes one of each group.</source>
        <translation>Grupos de cópias exatas ou aproximadas: %L2, com %L1 posts ao todo. Uma estratégia escolhe um de cada grupo.</translation>
    </message>
    <message>
        <source>Give the team&apos;s folder, a bundle, or the address of its server.</source>
        <translation>Indique a pasta da equipe, um pacote ou o endereço do servidor.</translation>
    </message>
    <message>
        <source>%1 is a project. Copies sync through a folder, a bundle or a server: sync each with the same one.</source>
        <translation>%1 é um projeto. As cópias sincronizam por uma pasta, um pacote ou um servidor: sincronize cada uma com o mesmo.</translation>
    </message>
    <message>
        <source>Only a server has a certificate, and %1 is not one.</source>
        <translation>Só um servidor tem certificado, e %1 não é um servidor.</translation>
    </message>
    <message>
        <source>Could not read the certificate %1. Check the path.</source>
        <translation>Não foi possível ler o certificado %1. Confira o caminho.</translation>
    </message>
    <message>
        <source>%1 is damaged: it does not say which project it is.</source>
        <translation>%1 está danificado: não diz de que projeto se trata.</translation>
    </message>
    <message>
        <source>Give the address of a server, as postgresql://admin@host/database. A folder needs no preparing.</source>
        <translation>Indique o endereço de um servidor, como postgresql://admin@host/database. Uma pasta não precisa de preparação.</translation>
    </message>
    <message>
        <source>%1, line %2: write role:password, for a role that is being admitted.</source>
        <translation>%1, linha %2: escreva papel:senha, para um papel que está sendo admitido.</translation>
    </message>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>Não foi possível ler %1: %2.</translation>
    </message>
    <message>
        <source>There is no study called “%1”.</source>
        <translation>Não há estudo chamado “%1”.</translation>
    </message>
    <message>
        <source>It belongs to another project.</source>
        <translation>Pertence a outro projeto.</translation>
    </message>
    <message>
        <source>Could not set the team&apos;s changes aside in %1: %2. Free some space there.</source>
        <translation>Não foi possível guardar à parte as alterações da equipe em %1: %2. Libere algum espaço lá.</translation>
    </message>
    <message>
        <source>Change %1 of the device %2 is not valid, so it and that device&apos;s later ones were left out.</source>
        <translation>A alteração %1 do dispositivo %2 não é válida, por isso ela e as seguintes desse dispositivo ficaram de fora.</translation>
    </message>
    <message>
        <source>Some changes were made by a newer Crivo. Update Crivo to receive them.</source>
        <translation>Algumas alterações foram feitas por um Crivo mais recente. Atualize o Crivo para recebê-las.</translation>
    </message>
    <message>
        <source>Some answers to “%1” do not fit a change to the scheme. They are kept, and show again after a lead has synced.</source>
        <translation>Algumas respostas a “%1” não se ajustam a uma alteração do esquema. Elas são mantidas e voltam a aparecer depois que um coordenador sincronizar.</translation>
    </message>
    <message>
        <source>Two leads revised the scheme at the same time, and only the later revision stands. %1</source>
        <translation>Dois coordenadores alteraram o esquema ao mesmo tempo, e só vale a alteração mais recente. %1</translation>
    </message>
    <message>
        <source>Two leads changed the same lines of the codebook. Choose between them in its editor.</source>
        <translation>Dois coordenadores mudaram as mesmas linhas do manual. Escolha entre as versões no editor dele.</translation>
    </message>
    <message>
        <source>A change to “%1” would have hidden answers that were given meanwhile, so it was partly taken back. Check the scheme.</source>
        <translation>Uma alteração em “%1” teria ocultado respostas dadas nesse meio-tempo, por isso foi revertida em parte. Confira o esquema.</translation>
    </message>
    <message>
        <source>The server&apos;s tables are damaged. Prepare a new database with “crivo host”.</source>
        <translation>As tabelas do servidor estão danificadas. Prepare uma nova base de dados com “crivo host”.</translation>
    </message>
    <message>
        <source>The server takes only your own work, and refused changes in other people&apos;s names (%L1). They stay in this copy. The database&apos;s owner can add them by running “crivo host” on it.</source>
        <translation>O servidor só aceita o seu próprio trabalho e recusou alterações em nome de outras pessoas (%L1). Elas ficam nesta cópia. O dono da base de dados pode adicioná-las executando “crivo host” sobre esta cópia.</translation>
    </message>
    <message>
        <source>The server refused changes that only a lead may make (%L1). They stay in this copy, and are sent once you are made a lead. Your own labels are still sent.</source>
        <translation>O servidor recusou alterações que só um coordenador pode fazer (%L1). Elas ficam nesta cópia e são enviadas quando você se tornar coordenador. Os seus rótulos continuam sendo enviados.</translation>
    </message>
    <message>
        <source>Keep your copy outside the shared folder %1. A project file that is shared while in use gets damaged.</source>
        <translation>Mantenha a sua cópia fora da pasta compartilhada %1. Um arquivo de projeto compartilhado enquanto está em uso acaba danificado.</translation>
    </message>
    <message>
        <source>%1 does not have this project. Check the path, and that its drive is connected.</source>
        <translation>%1 não tem este projeto. Verifique o caminho e se a unidade está conectada.</translation>
    </message>
    <message>
        <source>%1 holds another project. Choose an empty folder for this one, or join that one.</source>
        <translation>%1 contém outro projeto. Escolha uma pasta vazia para este, ou entre naquele.</translation>
    </message>
    <message>
        <source>%1 holds no project. Check the path, and that a lead has synced with it.</source>
        <translation>%1 não contém nenhum projeto. Verifique o caminho e se um coordenador já sincronizou com esse lugar.</translation>
    </message>
    <message>
        <source>%1 holds several projects. Choose the folder of one of them, inside it.</source>
        <translation>%1 contém vários projetos. Escolha, lá dentro, a pasta de um deles.</translation>
    </message>
    <message>
        <source>Give your name, as the team knows it.</source>
        <translation>Indique o seu nome, como a equipe o conhece.</translation>
    </message>
    <message>
        <source>The project&apos;s files have not all arrived in %1. Try again when they have.</source>
        <translation>Os arquivos do projeto ainda não chegaram todos a %1. Tente de novo quando tiverem chegado.</translation>
    </message>
    <message>
        <source>Made a new bundle, %1.</source>
        <translation>Foi criado um novo pacote, %1.</translation>
    </message>
    <message>
        <source>%1 does not have this project. This copy syncs with %2. Check the path.</source>
        <translation>%1 não tem este projeto. Esta cópia sincroniza com %2. Confira o caminho.</translation>
    </message>
    <message>
        <source>Started sharing in %1. Others join by naming that folder.</source>
        <translation>O compartilhamento começou em %1. Os outros entram indicando essa pasta.</translation>
    </message>
    <message>
        <source>This copy now syncs with %1, and no longer with %2.</source>
        <translation>Esta cópia agora sincroniza com %1, e não mais com %2.</translation>
    </message>
    <message>
        <source>The server knows this account as “%1”. Leave the name out, or use your own account.</source>
        <translation>O servidor conhece esta conta como “%1”. Omita o nome ou use a sua própria conta.</translation>
    </message>
    <message>
        <source>Two copies joined as “%1”, each unaware of the other. If they are two people, one must claim their copy under another name, or they will replace each other&apos;s labels.</source>
        <translation>Duas cópias entraram como “%1”, sem saber uma da outra. Se forem duas pessoas, uma deve assumir a sua cópia com outro nome, ou uma substituirá os rótulos da outra.</translation>
    </message>
    <message>
        <source>“%1” and “%2” were imported in different copies, and give the same ids to different texts (%3, such as “%4”). The texts of “%2” and their labels are set aside. Undo one of the imports, and import it again with a prefix for its ids.</source>
        <translation>“%1” e “%2” foram importados em cópias diferentes e dão os mesmos ids a textos diferentes (%3, como “%4”). Os textos de “%2” e os respectivos rótulos foram postos de lado. Desfaça uma das importações e repita-a com um prefixo para os ids.</translation>
    </message>
    <message>
        <source>Nothing was new.</source>
        <translation>Não havia nada de novo.</translation>
    </message>
    <message>
        <source>Changes received: %L1. Changes sent: %L2.</source>
        <translation>Alterações recebidas: %L1. Alterações enviadas: %L2.</translation>
    </message>
    <message>
        <source>More are still on their way.</source>
        <translation>Há mais a caminho.</translation>
    </message>
    <message>
        <source>Your copy is ready. The others will see that you have joined when they next sync.</source>
        <translation>A sua cópia está pronta. Os outros verão que você entrou na próxima vez que sincronizarem.</translation>
    </message>
    <message>
        <source>Your copy is ready, but its first sync failed. %1</source>
        <translation>A sua cópia está pronta, mas a primeira sincronização falhou. %1</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>Coordenador</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>Anotador</translation>
    </message>
    <message>
        <source>%1, not in gold or training</source>
        <translation>%1, fora do padrão-ouro e do treino</translation>
    </message>
    <message>
        <source>%1, not in training</source>
        <translation>%1, fora do treino</translation>
    </message>
    <message>
        <source>%1, not in gold</source>
        <translation>%1, fora do padrão-ouro</translation>
    </message>
    <message>
        <source>Something that a lead stored in this project is damaged. Restore a backup.</source>
        <translation>Algo que um coordenador guardou neste projeto está danificado. Restaure um backup.</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>O nome não pode ficar vazio.</translation>
    </message>
    <message>
        <source>There is already a “%1”. If they are the same person, merge them.</source>
        <translation>Já existe “%1”. Se for a mesma pessoa, una os nomes.</translation>
    </message>
    <message>
        <source>Those names are already the same person.</source>
        <translation>Esses nomes já são a mesma pessoa.</translation>
    </message>
    <message>
        <source>“%1” has not been merged into anyone.</source>
        <translation>O nome “%1” não foi unido a nenhum outro.</translation>
    </message>
    <message>
        <source>The audit share must lie between 0 and 1, and the overlap must be at least 1.</source>
        <translation>A proporção de auditoria deve estar entre 0 e 1, e a sobreposição deve ser de pelo menos 1.</translation>
    </message>
    <message>
        <source>A project&apos;s name can have at most %1 characters.</source>
        <translation>O nome de um projeto pode ter no máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nenhum</translation>
    </message>
    <message>
        <source>Learn fastest</source>
        <translation>Aprender mais rápido</translation>
    </message>
    <message>
        <source>Varied posts that the model is least sure of.</source>
        <translation>Posts variados sobre os quais o modelo tem menos certeza.</translation>
    </message>
    <message>
        <source>Find rare labels</source>
        <translation>Achar rótulos raros</translation>
    </message>
    <message>
        <source>The posts most likely to have a label that the scheme asks to find.</source>
        <translation>Os posts com maior probabilidade de ter um rótulo que o esquema manda procurar.</translation>
    </message>
    <message>
        <source>Random posts with no suggestions. They give figures that hold for the whole corpus.</source>
        <translation>Posts aleatórios, sem sugestões. Dão números que valem para todo o corpus.</translation>
    </message>
    <message>
        <source>Audit at random</source>
        <translation>Auditar ao acaso</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aleatória</translation>
    </message>
    <message>
        <source>Every post has the same chance. It needs no model.</source>
        <translation>Todos os posts têm a mesma probabilidade. Não precisa de modelo.</translation>
    </message>
    <message>
        <source>Proportional to the score</source>
        <translation>Proporcional à pontuação</translation>
    </message>
    <message>
        <source>The higher the model scores a post, the more likely it is to be drawn.</source>
        <translation>Quanto maior a pontuação que o modelo dá a um post, maior a chance de ele ser sorteado.</translation>
    </message>
    <message>
        <source>Half from above a score threshold, and half from below it.</source>
        <translation>Metade acima de um limiar de pontuação, e metade abaixo dele.</translation>
    </message>
    <message>
        <source>More posts from the authors and threads where the label to find has come up.</source>
        <translation>Mais posts dos autores e das conversas em que o rótulo procurado apareceu.</translation>
    </message>
    <message>
        <source>Even across bands</source>
        <translation>Igual entre faixas</translation>
    </message>
    <message>
        <source>As many posts from each tenth of the range of probabilities.</source>
        <translation>O mesmo número de posts de cada décimo da escala de probabilidades.</translation>
    </message>
    <message>
        <source>High and low</source>
        <translation>Altas e baixas</translation>
    </message>
    <message>
        <source>Top scores</source>
        <translation>Maiores pontuações</translation>
    </message>
    <message>
        <source>Uncertain and varied</source>
        <translation>Incertos e variados</translation>
    </message>
    <message>
        <source>Ensemble disagreement</source>
        <translation>Discordância do ensemble</translation>
    </message>
    <message>
        <source>The posts on which the members of the ensemble differ most.</source>
        <translation>Os posts em que os membros do ensemble mais discordam.</translation>
    </message>
    <message>
        <source>Same authors and threads</source>
        <translation>Mesmos autores e conversas</translation>
    </message>
    <message>
        <source>There is no strategy “%1”. Choose from: %2.</source>
        <translation>Não existe a estratégia “%1”. Escolha entre: %2.</translation>
    </message>
    <message>
        <source>“%1” takes free text, so it cannot have labels.</source>
        <translation>“%1” recebe texto livre, então não pode ter rótulos.</translation>
    </message>
    <message>
        <source>“%1” needs more labels to choose from.</source>
        <translation>“%1” precisa de mais rótulos para escolher.</translation>
    </message>
    <message>
        <source>A label of “%1” has no name.</source>
        <translation>Um rótulo de “%1” não tem nome.</translation>
    </message>
    <message>
        <source>“%1” has two labels named “%2”. Rename or merge them.</source>
        <translation>“%1” tem dois rótulos chamados “%2”. Renomeie-os ou una-os.</translation>
    </message>
    <message>
        <source>“%1” is an interval scale, so its labels must be rising numbers. “%2” is not.</source>
        <translation>“%1” é uma escala intervalar, por isso os rótulos devem ser números crescentes. Não é o caso de “%2”.</translation>
    </message>
    <message>
        <source>“%1” can depend only on labels of a dimension that comes before it.</source>
        <translation>“%1” só pode depender de rótulos de uma dimensão anterior.</translation>
    </message>
    <message>
        <source>“%1” depends on “%2”, which is retired, so it would never be asked.</source>
        <translation>“%1” depende de “%2”, que está fora de uso, por isso nunca se aplicaria.</translation>
    </message>
    <message>
        <source>“%1” cannot explain that dimension. Only marked words can explain an answer, and only a choice of labels can be explained.</source>
        <translation>“%1” não pode explicar essa dimensão. Só palavras marcadas podem explicar uma resposta, e só uma escolha de rótulos pode ser explicada.</translation>
    </message>
    <message>
        <source>A scheme needs at least one dimension to ask about.</source>
        <translation>Um esquema precisa de pelo menos uma dimensão para perguntar.</translation>
    </message>
    <message>
        <source>A dimension cannot be named “%1”. Each needs a name of its own, other than “id” and “text”, and without “:” or “=”.</source>
        <translation>Uma dimensão não pode se chamar “%1”. Cada uma precisa de um nome próprio, diferente de “id” e “text”, e sem “:” nem “=”.</translation>
    </message>
    <message>
        <source>“%1” cannot have the key “%2”. Each label needs a digit or a letter of its own, and S and U are kept for skip and unclear.</source>
        <translation>“%1” não pode ter a tecla “%2”. Cada rótulo precisa de um dígito ou uma letra só seus, e S e U estão reservadas para Pular e Ambíguo.</translation>
    </message>
    <message>
        <source>A label cannot be merged into itself.</source>
        <translation>Um rótulo não pode ser unido a si mesmo.</translation>
    </message>
    <message>
        <source>“%1” is the only label to find. Mark another label to find in its place, and then merge.</source>
        <translation>“%1” é o único rótulo procurado. Marque outro como procurado no lugar dele, e depois una-os.</translation>
    </message>
    <message>
        <source>“%1” is not a label of “%2”, which has: %3.</source>
        <translation>“%1” não é um rótulo de “%2”, que tem: %3.</translation>
    </message>
    <message>
        <source>The scheme has no dimension “%1”. It has: %2.</source>
        <translation>O esquema não tem a dimensão “%1”. Ele tem: %2.</translation>
    </message>
    <message>
        <source>Expected an object with a “name”, but found %1.</source>
        <translation>Esperava-se um objeto com “name”, mas foi encontrado %1.</translation>
    </message>
    <message>
        <source>“%1” is not a field of a scheme. The fields here are: %2.</source>
        <translation>“%1” não é um campo de esquema. Os campos aqui são: %2.</translation>
    </message>
    <message>
        <source>“%1” is not a kind of dimension. Use one of: %2.</source>
        <translation>“%1” não é um tipo de dimensão. Use um destes: %2.</translation>
    </message>
    <message>
        <source>This is not a valid scheme: %1.</source>
        <translation>Este esquema não é válido: %1.</translation>
    </message>
    <message>
        <source>“%1” is neither a scheme file that can be read nor a built-in scheme. Those are: %2.</source>
        <translation>“%1” não é um arquivo de esquema legível nem um esquema predefinido. Os predefinidos são: %2.</translation>
    </message>
    <message>
        <source>Its encoding is not UTF-8. Save it as UTF-8.</source>
        <translation>A codificação não é UTF-8. Salve-o em UTF-8.</translation>
    </message>
    <message>
        <source> Ask for it to be sent again.</source>
        <translation> Peça que o enviem de novo.</translation>
    </message>
    <message>
        <source>Could not read the bundle %1. %2%3</source>
        <translation>Não foi possível ler o pacote %1. %2%3</translation>
    </message>
    <message>
        <source>%1 was set up by a newer Crivo. Update Crivo to use it.</source>
        <translation>%1 foi configurado por um Crivo mais recente. Atualize o Crivo para usá-lo.</translation>
    </message>
    <message>
        <source>Could not write to %1. Check that its drive is connected, and that you may write there.</source>
        <translation>Não foi possível gravar em %1. Verifique se a unidade está conectada e se você pode gravar lá.</translation>
    </message>
    <message>
        <source>Could not read %1. Ask its owner to let you in.</source>
        <translation>Não foi possível ler %1. Peça acesso ao dono.</translation>
    </message>
    <message>
        <source>Could not read %1. %2</source>
        <translation>Não foi possível ler %1. %2</translation>
    </message>
    <message>
        <source>It will be replaced when anyone who has its changes syncs.</source>
        <translation>Será substituído quando alguém que tenha essas alterações sincronizar.</translation>
    </message>
    <message>
        <source>%1 holds erased text, and could not be removed. Ask its owner to sync, or to delete it.</source>
        <translation>%1 contém texto apagado e não pôde ser removido. Peça ao dono que sincronize ou que o elimine.</translation>
    </message>
    <message>
        <source>A single change is larger than 512 MB, and cannot be sent.</source>
        <translation>Uma única alteração tem mais de 512 MB e não pode ser enviada.</translation>
    </message>
    <message>
        <source>It was written by a newer Crivo. Update Crivo to read it.</source>
        <translation>Foi gravado por um Crivo mais recente. Atualize o Crivo para lê-lo.</translation>
    </message>
    <message>
        <source>It is cut short.</source>
        <translation>Está incompleto.</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>Está danificado.</translation>
    </message>
    <message>
        <source>Could not write to %1: %2. Check that it has room, and that you may write there.</source>
        <translation>Não foi possível gravar em %1: %2. Verifique se há espaço e se você pode gravar lá.</translation>
    </message>
    <message>
        <source>The Unicode tables could not be used (%1). Install Crivo again.</source>
        <translation>Não foi possível usar as tabelas Unicode (%1). Reinstale o Crivo.</translation>
    </message>
    <message>
        <source>Save the chart</source>
        <translation>Salvar o gráfico</translation>
    </message>
    <message>
        <source>Save the chart as PNG or SVG</source>
        <translation>Salvar o gráfico como PNG ou SVG</translation>
    </message>
    <message>
        <source>“%1” is not a day. Write it as in 2026-01-31.</source>
        <translation>“%1” não é um dia. Escreva como em 2026-01-31.</translation>
    </message>
    <message>
        <source>Use %1.</source>
        <translation>Use %1.</translation>
    </message>
    <message>
        <source>Use %1 COL, or “%1 -” for none.</source>
        <translation>Use %1 COL, ou “%1 -” para nenhuma.</translation>
    </message>
    <message>
        <source>For a column of labels, use --label instead of --flag.</source>
        <translation>Para uma coluna de rótulos, use --label em vez de --flag.</translation>
    </message>
    <message>
        <source>Use --text COL, or --no-header, or --id COL with --label DIM=COL.</source>
        <translation>Use --text COL, ou --no-header, ou --id COL com --label DIM=COL.</translation>
    </message>
    <message>
        <source>To ignore the ids, use “--id -”.</source>
        <translation>Para ignorar os ids, use “--id -”.</translation>
    </message>
    <message>
        <source>Use --html, or --text COL.</source>
        <translation>Use --html ou --text COL.</translation>
    </message>
    <message>
        <source>Use --labels-file PATH. If these are posts after all, use --text COL: in a text file, COL is “text”.</source>
        <translation>Use --labels-file PATH. Se afinal são posts, use --text COL: em um arquivo de texto, COL é “text”.</translation>
    </message>
    <message>
        <source>Use --annotator-column COL, or --numbered-votes.</source>
        <translation>Use --annotator-column COL ou --numbered-votes.</translation>
    </message>
    <message>
        <source>Use --label DIM=COL for a file, or --map THEIRS=OURS for a project.</source>
        <translation>Use --label DIM=COL para um arquivo, ou --map THEIRS=OURS para um projeto.</translation>
    </message>
    <message>
        <source>To make a copy of your own, use “crivo join”.</source>
        <translation>Para criar uma cópia própria, use “crivo join”.</translation>
    </message>
    <message>
        <source>If you are that person, add --same-person.</source>
        <translation>Se você é essa pessoa, acrescente --same-person.</translation>
    </message>
    <message>
        <source>To move the team there, add --new-place.</source>
        <translation>Para mudar a equipe para lá, acrescente --new-place.</translation>
    </message>
    <message>
        <source>Give the file with --trust.</source>
        <translation>Indique o arquivo com --trust.</translation>
    </message>
    <message>
        <source>%1 To replace it all the same, add --replace.</source>
        <translation>%1 Para substituí-lo mesmo assim, acrescente --replace.</translation>
    </message>
    <message>
        <source>Crivo ran out of memory. No label was lost. Close other programs and try again.</source>
        <translation>O Crivo ficou sem memória. Nenhum rótulo foi perdido. Feche outros programas e tente de novo.</translation>
    </message>
    <message>
        <source>Perceptron on the embeddings of a post and its parent</source>
        <translation>Perceptron nos embeddings do post e do post respondido</translation>
    </message>
    <message>
        <source>Perceptron on embeddings</source>
        <translation>Perceptron em embeddings</translation>
    </message>
    <message>
        <source>Crivo cannot use the proxy in the environment variable %1. Write it as http://host:port or socks5://host:port.</source>
        <translation>O Crivo não consegue usar o proxy da variável de ambiente %1. Escreva-o como http://host:port ou socks5://host:port.</translation>
    </message>
    <message>
        <source>“%1” rests on too few authors or threads to allow for clusters. Leave it out, or do not cluster.</source>
        <translation>“%1” se apoia em muito poucos autores ou conversas para considerar clusters. Deixe-o de fora ou não use clusters.</translation>
    </message>
    <message>
        <source>“%1” is the same for every post, so it explains nothing. Leave it out.</source>
        <translation>“%1” é igual em todos os posts, por isso não explica nada. Deixe-o de fora.</translation>
    </message>
    <message>
        <source>With “%1” the regression has more than %2 terms. Use fewer columns or groups.</source>
        <translation>Com “%1”, a regressão tem mais de %2 termos. Use menos colunas ou grupos.</translation>
    </message>
    <message>
        <source>No labelled post was drawn at random, so nothing can be said of the rest. Draw a random audit, and label it.</source>
        <translation>Nenhum post rotulado foi sorteado, por isso nada se pode dizer dos demais. Sorteie uma auditoria aleatória e rotule-a.</translation>
    </message>
    <message>
        <source>The random audit says nothing about %L1 posts, which were imported after it or lie outside its pool. Draw an audit from all the posts, or analyse only the pool.</source>
        <translation>A auditoria aleatória nada diz sobre %L1 posts, que foram importados depois dela ou estão fora do seu universo. Sorteie uma auditoria de todos os posts ou analise só o universo.</translation>
    </message>
    <message>
        <source>No audit post is in the group “%1” of “%2”. Draw a larger audit, or leave the column out.</source>
        <translation>Nenhum post de auditoria está no grupo “%1” de “%2”. Sorteie uma auditoria maior ou deixe a coluna de fora.</translation>
    </message>
    <message>
        <source>No labelled post in the group “%1” of “%2” has the label, so its odds are zero (separation). Draw a larger audit, or use a linear regression.</source>
        <translation>Nenhum post rotulado do grupo “%1” de “%2” tem o rótulo, por isso as suas chances são zero (separação). Sorteie uma auditoria maior ou use uma regressão linear.</translation>
    </message>
    <message>
        <source>Every labelled post in the group “%1” of “%2” has the label, so its odds are infinite (separation). Draw a larger audit, or use a linear regression.</source>
        <translation>Todos os posts rotulados do grupo “%1” de “%2” têm o rótulo, por isso as suas chances são infinitas (separação). Sorteie uma auditoria maior ou use uma regressão linear.</translation>
    </message>
    <message>
        <source>“%1” is the same for every labelled post. Draw a larger audit, or leave it out.</source>
        <translation>“%1” é igual em todos os posts rotulados. Sorteie uma auditoria maior ou deixe-o de fora.</translation>
    </message>
    <message>
        <source>“%1” separates the posts with the label from those without it, so its coefficient is infinite (separation). Draw a larger audit, leave it out, or use a linear regression.</source>
        <translation>“%1” separa os posts com o rótulo dos que não o têm, por isso o seu coeficiente é infinito (separação). Sorteie uma auditoria maior, deixe-o de fora ou use uma regressão linear.</translation>
    </message>
    <message>
        <source>Every labelled post has the label, so there is nothing to explain.</source>
        <translation>Todos os posts rotulados têm o rótulo, por isso não há nada a explicar.</translation>
    </message>
    <message>
        <source>No labelled post has the label, so there is nothing to explain.</source>
        <translation>Nenhum post rotulado tem o rótulo, por isso não há nada a explicar.</translation>
    </message>
    <message>
        <source>“%1” follows from the columns before it, so its effect cannot be told apart from theirs. Leave one of them out.</source>
        <translation>“%1” decorre das colunas anteriores, por isso o seu efeito não se distingue do delas. Deixe uma de fora.</translation>
    </message>
    <message>
        <source>The coefficient of “%1” grows without limit: the labelled posts are too few, or the columns separate them (separation). Draw a larger audit, use fewer columns, or use a linear regression.</source>
        <translation>O coeficiente de “%1” cresce sem limite: os posts rotulados são muito poucos, ou as colunas os separam (separação). Sorteie uma auditoria maior, use menos colunas ou use uma regressão linear.</translation>
    </message>
    <message>
        <source>The column “%1” has too many different values to be groups, but “%2” is not a number. Correct that value, or choose another column.</source>
        <translation>A coluna “%1” tem valores diferentes demais para formar grupos, mas “%2” não é um número. Corrija esse valor ou escolha outra coluna.</translation>
    </message>
    <message>
        <source>The column “%1” has too many different values to be groups.</source>
        <translation>A coluna “%1” tem valores diferentes demais para formar grupos.</translation>
    </message>
    <message>
        <source>The posts have no dates. Import them with their dates.</source>
        <translation>Os posts não têm data. Importe-os com as datas.</translation>
    </message>
    <message>
        <source>The posts are from %1 to %2, so they are all on one side of %3. Choose a day between.</source>
        <translation>Os posts vão de %1 a %2, por isso estão todos do mesmo lado de %3. Escolha um dia entre essas datas.</translation>
    </message>
    <message>
        <source>The column “%1” is chosen twice.</source>
        <translation>A coluna “%1” foi escolhida duas vezes.</translation>
    </message>
    <message>
        <source>No post is in the group “%1” of “%2”.</source>
        <translation>Nenhum post está no grupo “%1” de “%2”.</translation>
    </message>
    <message>
        <source>“%1” has no value for any of the posts that are left. Leave it out.</source>
        <translation>“%1” não tem valor em nenhum dos posts restantes. Deixe-o de fora.</translation>
    </message>
    <message>
        <source>The posts have no authors to cluster by. Import them with their authors.</source>
        <translation>Os posts não têm autores para formar clusters. Importe-os com os autores.</translation>
    </message>
    <message>
        <source>The posts have no threads to cluster by. Import them with their threads.</source>
        <translation>Os posts não têm conversas para formar clusters. Importe-os com as conversas.</translation>
    </message>
    <message>
        <source>“%1” is not one of the regression&apos;s columns of groups.</source>
        <translation>“%1” não é uma das colunas de grupos da regressão.</translation>
    </message>
    <message>
        <source>%1 has no labels. Say which column has them.</source>
        <translation>%1 não tem rótulos. Diga em que coluna eles estão.</translation>
    </message>
    <message>
        <source>%1 has too few labelled posts to both learn from and test on. If its labels were not found, say which column has them.</source>
        <translation>%1 tem muito poucos posts rotulados para treinar e testar. Se os rótulos não foram encontrados, diga em que coluna estão.</translation>
    </message>
    <message>
        <source>The machine labels were given by a newer Crivo. Update Crivo to use them.</source>
        <translation>Os rótulos automáticos foram dados por um Crivo mais recente. Atualize o Crivo para usá-los.</translation>
    </message>
    <message>
        <source>There are too few random posts with a rarer label to tell whether the learning curve has flattened. It takes %L1. Draw a random audit.</source>
        <translation>Há muito poucos posts aleatórios com um rótulo mais raro para saber se a curva de aprendizagem se estabilizou. São necessários %L1. Sorteie uma auditoria aleatória.</translation>
    </message>
    <message>
        <source>The learning curve has flattened.</source>
        <translation>A curva de aprendizagem se estabilizou.</translation>
    </message>
    <message>
        <source>The last %L1 labels changed macro-F1 by %2 (95% interval: %3 to %4), on %L5 random test posts.</source>
        <translation>Os últimos %L1 rótulos mudaram o macro-F1 em %2 (intervalo de 95%: %3 a %4), em %L5 posts de teste aleatórios.</translation>
    </message>
    <message>
        <source>The learning curve is still rising.</source>
        <translation>A curva de aprendizagem ainda está subindo.</translation>
    </message>
    <message>
        <source>It is too early to tell whether the curve has flattened.</source>
        <translation>É cedo para saber se a curva se estabilizou.</translation>
    </message>
    <message>
        <source>No row has a label, so there is no random sample. Choose the column of labels, or import the posts without calling them a random sample.</source>
        <translation>Nenhuma linha tem rótulo, por isso não há amostra aleatória. Escolha a coluna de rótulos ou importe os posts sem declará-los amostra aleatória.</translation>
    </message>
    <message>
        <source>Could not delete %1.</source>
        <translation>Não foi possível eliminar %1.</translation>
    </message>
    <message>
        <source>Another program is reading %1.</source>
        <translation>Outro programa está lendo %1.</translation>
    </message>
    <message>
        <source>Copies of these bundles that were moved or sent, or that cannot be written. Ask for them to be deleted.</source>
        <translation>Cópias destes pacotes que foram movidas ou enviadas, ou em que não se pode gravar. Peça que sejam eliminadas.</translation>
    </message>
    <message>
        <source>The team&apos;s folder or server and each member&apos;s copy, until they sync. Sync now. The folder or server may also keep backups or a version history.</source>
        <translation>A pasta ou o servidor da equipe e a cópia de cada membro, até sincronizarem. Sincronize agora. A pasta ou o servidor também podem guardar backups ou um histórico de versões.</translation>
    </message>
    <message>
        <source>Other copies of the project. Sync them, erase there too, or delete them.</source>
        <translation>Outras cópias do projeto. Sincronize-as, apague nelas também ou elimine-as.</translation>
    </message>
    <message>
        <source>Projects that borrowed from this one, and have moved or are not yours to change. Erase there too.</source>
        <translation>Projetos que tomaram emprestado deste e que mudaram de lugar ou que você não pode alterar. Apague neles também.</translation>
    </message>
    <message>
        <source>The files that were imported or borrowed. Edit or delete them.</source>
        <translation>Os arquivos importados ou emprestados. Edite-os ou elimine-os.</translation>
    </message>
    <message>
        <source>The files that were exported. Export them again, or delete them.</source>
        <translation>Os arquivos exportados. Exporte-os de novo ou elimine-os.</translation>
    </message>
    <message>
        <source>drawn at random</source>
        <translation>por sorteio</translation>
    </message>
    <message>
        <source>drawn at random from a narrowed pool (%1)</source>
        <translation>por sorteio em um universo restrito (%1)</translation>
    </message>
    <message>
        <source>taken at random while no model could pick posts</source>
        <translation>ao acaso, enquanto nenhum modelo podia escolher posts</translation>
    </message>
    <message>
        <source>picked by a model or a phase&apos;s strategy</source>
        <translation>por escolha de um modelo ou da estratégia de uma fase</translation>
    </message>
    <message>
        <source>picked by an annotator</source>
        <translation>por escolha de um anotador</translation>
    </message>
    <message>
        <source>imported, and chosen in an unknown way</source>
        <translation>por importação, com critério desconhecido</translation>
    </message>
    <message>
        <source>The project is labelled in full, so these posts are not a selection from it.</source>
        <translation>O projeto está todo rotulado, por isso estes posts não são uma seleção dele.</translation>
    </message>
    <message>
        <source>%L1 %2</source>
        <translation>%L1 %2</translation>
    </message>
    <message>
        <source>How these posts were chosen: %1.</source>
        <translation>Como estes posts foram escolhidos: %1.</translation>
    </message>
    <message>
        <source>They represent the posts that had no label when they were drawn.</source>
        <translation>Eles representam os posts que não tinham rótulo quando foram sorteados.</translation>
    </message>
    <message>
        <source>As a model finds the posts with a rare label, that label becomes rarer among the rest than in the whole corpus.</source>
        <translation>À medida que um modelo encontra os posts com um rótulo raro, esse rótulo fica mais raro no restante do que em todo o corpus.</translation>
    </message>
    <message>
        <source>“%1” is already a lead of this project. If you are someone else, choose another name.</source>
        <translation>“%1” já coordena este projeto. Se você é outra pessoa, escolha outro nome.</translation>
    </message>
    <message>
        <source>“%1” already has a copy of this project. If you are someone else, choose another name, or you would replace each other&apos;s labels.</source>
        <translation>“%1” já tem uma cópia deste projeto. Se você é outra pessoa, escolha outro nome, ou vocês substituiriam os rótulos um do outro.</translation>
    </message>
    <message>
        <source>The project was moved to %1. All labels are saved there.</source>
        <translation>O projeto foi movido para %1. Todos os rótulos estão salvos lá.</translation>
    </message>
    <message>
        <source>%1 recovered</source>
        <translation>%1 recuperado</translation>
    </message>
    <message>
        <source>What it held is saved as %1.</source>
        <translation>O que ele continha está salvo como %1.</translation>
    </message>
    <message>
        <source>Another file was copied over %1, and is now open. The earlier work is kept only if it was backed up or synced.</source>
        <translation>Outro arquivo foi copiado por cima de %1 e agora está aberto. O trabalho anterior só se mantém se tiver backup ou tiver sido sincronizado.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 está danificado.</translation>
    </message>
    <message>
        <source>Could not create %1. Choose a name that no file has.</source>
        <translation>Não foi possível criar %1. Escolha um nome que nenhum arquivo tenha.</translation>
    </message>
    <message>
        <source>The project holds a change made by a newer Crivo. Update Crivo to open it.</source>
        <translation>O projeto contém uma alteração feita por um Crivo mais recente. Atualize o Crivo para abri-lo.</translation>
    </message>
    <message>
        <source>The project&apos;s change log is damaged.</source>
        <translation>O histórico de alterações do projeto está danificado.</translation>
    </message>
    <message>
        <source>Another file was copied over %1 while it was open. Open it again.</source>
        <translation>Outro arquivo foi copiado por cima de %1 enquanto ele estava aberto. Abra-o de novo.</translation>
    </message>
    <message>
        <source>%1 was moved to %2 while it was open. Open it there.</source>
        <translation>%1 foi movido para %2 enquanto estava aberto. Abra-o lá.</translation>
    </message>
    <message>
        <source>%1 was deleted or replaced while it was open.</source>
        <translation>%1 foi eliminado ou substituído enquanto estava aberto.</translation>
    </message>
    <message>
        <source>Could not mark %1 as in use. Check that you may write to its folder.</source>
        <translation>Não foi possível marcar %1 como em uso. Verifique se você pode gravar na pasta dele.</translation>
    </message>
    <message>
        <source>%1 is on a network drive and is open on the computer “%2”. Using it from two at once would damage it: give each person a copy of their own, and sync the copies. If that computer has crashed, delete the folder %3.</source>
        <translation>%1 está em uma unidade de rede e está aberto no computador “%2”. Usá-lo em dois ao mesmo tempo o danificaria: dê a cada pessoa uma cópia própria e sincronize as cópias. Se esse computador falhou, elimine a pasta %3.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a Crivo project.</source>
        <translation>%1 está danificado ou não é um projeto do Crivo.</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Crivo. Update Crivo to open it.</source>
        <translation>%1 foi salvo por um Crivo mais recente. Atualize o Crivo para abri-lo.</translation>
    </message>
    <message>
        <source>There is no project at %1. Check the path, or make a new project.</source>
        <translation>Não há projeto em %1. Confira o caminho ou crie um novo projeto.</translation>
    </message>
    <message>
        <source>Could not save to %1: it is read-only. Make it and its folder writable, and open it again.</source>
        <translation>Não foi possível salvar em %1: é só de leitura. Permita a gravação nele e na pasta, e abra-o de novo.</translation>
    </message>
    <message>
        <source>Could not save to %1: its disk had no room when it was opened. Free some space, and open it again.</source>
        <translation>Não foi possível salvar em %1: o disco não tinha espaço quando ele foi aberto. Libere espaço e abra-o de novo.</translation>
    </message>
    <message>
        <source>That is not the address of a server. Write it as postgresql://you@host/database, and keep your password in the file ~/.pgpass.</source>
        <translation>Isso não é o endereço de um servidor. Escreva-o como postgresql://you@host/database e guarde a senha no arquivo ~/.pgpass.</translation>
    </message>
    <message>
        <source>Could not use the address %1: %2.</source>
        <translation>Não foi possível usar o endereço %1: %2.</translation>
    </message>
    <message>
        <source>The server&apos;s connect_timeout must be a whole number of seconds.</source>
        <translation>O connect_timeout do servidor deve ser um número inteiro de segundos.</translation>
    </message>
    <message>
        <source>“%1” cannot be a name on the server.</source>
        <translation>“%1” não pode ser um nome no servidor.</translation>
    </message>
    <message>
        <source>Could not set the password of %1: %2.</source>
        <translation>Não foi possível definir a senha de %1: %2.</translation>
    </message>
    <message>
        <source>%1 does not offer TLS, so Crivo sent it nothing. Ask its administrator to turn TLS on.</source>
        <translation>%1 não oferece TLS, por isso o Crivo não lhe enviou nada. Peça ao administrador que ative o TLS.</translation>
    </message>
    <message>
        <source>Could not verify the certificate of %1: %2. If the server has a private certificate, ask its administrator for that file, and tell Crivo to trust it.</source>
        <translation>Não foi possível verificar o certificado de %1: %2. Se o servidor tem um certificado privado, peça esse arquivo ao administrador e diga ao Crivo que confie nele.</translation>
    </message>
    <message>
        <source>%1 asks for a password. Put it in the file ~/.pgpass, or type it on the Sharing page.</source>
        <translation>%1 pede uma senha. Ponha-a no arquivo ~/.pgpass ou digite-a na página Compartilhar.</translation>
    </message>
    <message>
        <source>%1 did not let you in: %2. Check the address and your password.</source>
        <translation>%1 não permitiu a sua entrada: %2. Verifique o endereço e a senha.</translation>
    </message>
    <message>
        <source>%1 does not answer. Your work is safe here. Check the connection, and sync again.</source>
        <translation>%1 não responde. O seu trabalho está seguro aqui. Verifique a conexão e sincronize de novo.</translation>
    </message>
    <message>
        <source>%1 refused: %2.</source>
        <translation>%1 recusou: %2.</translation>
    </message>
    <message>
        <source>Could not reach %1: %2. Your work is safe here. Check the address and the connection, and sync again.</source>
        <translation>Não foi possível chegar a %1: %2. O seu trabalho está seguro aqui. Verifique o endereço e a conexão, e sincronize de novo.</translation>
    </message>
    <message>
        <source>Your account is not a member of the team at %1. Ask a lead to add it with “crivo host”.</source>
        <translation>A sua conta não faz parte da equipe em %1. Peça a um coordenador que a adicione com “crivo host”.</translation>
    </message>
    <message>
        <source>%1 holds no project. Check the address, or prepare it with “crivo host”.</source>
        <translation>%1 não contém nenhum projeto. Verifique o endereço ou prepare-o com “crivo host”.</translation>
    </message>
    <message>
        <source>Crivo needs PostgreSQL 14 or later, and a database in UTF-8. Name a new database, and it will make one.</source>
        <translation>O Crivo precisa do PostgreSQL 14 ou posterior e de uma base de dados em UTF-8. Indique o nome de uma base nova, e ela será criada.</translation>
    </message>
    <message>
        <source>“%1” cannot be an account. Give a shorter one, as in ana=%1.</source>
        <translation>“%1” não pode ser uma conta. Indique uma mais curta, como em ana=%1.</translation>
    </message>
    <message>
        <source>“%1” is not an account of this team. “crivo host” without options lists them.</source>
        <translation>“%1” não é uma conta desta equipe. “crivo host” sem opções mostra a lista.</translation>
    </message>
    <message>
        <source>%1 holds another project. Give each project a database of its own.</source>
        <translation>%1 contém outro projeto. Dê a cada projeto uma base de dados própria.</translation>
    </message>
    <message>
        <source>Another program is writing to %1. Try again when it has finished.</source>
        <translation>Outro programa está gravando em %1. Tente de novo quando ele terminar.</translation>
    </message>
    <message>
        <source>Could not save to %1: the disk is full. Free some space and try again.</source>
        <translation>Não foi possível salvar em %1: o disco está cheio. Libere algum espaço e tente de novo.</translation>
    </message>
    <message>
        <source>Could not read or write %1. Check that its disk is connected and has room.</source>
        <translation>Não foi possível ler ou gravar %1. Verifique se o disco está conectado e tem espaço.</translation>
    </message>
    <message>
        <source>Could not open %1. Check that its folder exists and that you may write there.</source>
        <translation>Não foi possível abrir %1. Verifique se a pasta existe e se você pode gravar nela.</translation>
    </message>
    <message>
        <source>Could not use %1: %2.</source>
        <translation>Não foi possível usar %1: %2.</translation>
    </message>
    <message>
        <source>The change is damaged.</source>
        <translation>A alteração está danificada.</translation>
    </message>
    <message>
        <source>%1 is open in another program under another name. Close it there first.</source>
        <translation>%1 está aberto em outro programa com outro nome. Feche-o lá primeiro.</translation>
    </message>
    <message>
        <source>The file that was at %1 before is still open in another program. Close it there first.</source>
        <translation>O arquivo que antes estava em %1 ainda está aberto em outro programa. Feche-o lá primeiro.</translation>
    </message>
    <message>
        <source>%1-wal belongs to another file, and would damage this one. Move it out of the folder.</source>
        <translation>%1-wal pertence a outro arquivo e danificaria este. Tire-o da pasta.</translation>
    </message>
    <message>
        <source>--seed is for the splits. Add --split, or leave it out.</source>
        <translation>--seed é para as divisões. Acrescente --split ou deixe-o de fora.</translation>
    </message>
    <message>
        <source>This was a dry run. Nothing was changed.</source>
        <translation>Isto foi uma simulação. Nada foi alterado.</translation>
    </message>
    <message>
        <source>The link of %1 no longer works.</source>
        <translation>O link de %1 não funciona mais.</translation>
    </message>
    <message>
        <source>--json needs standard output for its report. Write the rows to a file, or give --jsonl to have them as JSON Lines.</source>
        <translation>--json precisa da saída padrão para o seu relatório. Grave as linhas em um arquivo, ou use --jsonl para tê-las como JSON Lines.</translation>
    </message>
    <message>
        <source>--jsonl is for standard output. For a file, end its name with .jsonl.</source>
        <translation>--jsonl é para a saída padrão. Para um arquivo, termine o nome com .jsonl.</translation>
    </message>
    <message>
        <source>Could not read %1: %2</source>
        <translation>Não foi possível ler %1: %2</translation>
    </message>
    <message>
        <source>%1 is not plain text in UTF-8. Save it as that.</source>
        <translation>%1 não é texto simples em UTF-8. Salve-o assim.</translation>
    </message>
    <message>
        <source>Serving at %1. “crivo invite” makes a link for each person. Ctrl+C stops.</source>
        <translation>Servindo em %1. “crivo invite” cria um link para cada pessoa. Ctrl+C encerra.</translation>
    </message>
    <message>
        <source>The certificate&apos;s SHA-256 fingerprint: %1</source>
        <translation>Impressão digital SHA-256 do certificado: %1</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %1, trained on %Ln post(s).</source>
        <translation>
            <numerusform>%1 foi gravado, treinado em %Ln post.</numerusform>
            <numerusform>%1 foi gravado, treinado em %Ln posts.</numerusform>
        </translation>
    </message>
    <message>
        <source>A part of it unpacks to more than %1 MB, which is the limit. Save it with smaller row groups, or without its largest column.</source>
        <translation>Uma parte dele, descompactada, passa de %1 MB, que é o limite. Salve-o com grupos de linhas menores ou sem a maior coluna.</translation>
    </message>
    <message>
        <source>It cannot be read as Parquet: it is damaged, cut short or encrypted (%1). Fetch it again, or save it as CSV with another program.</source>
        <translation>Não é possível lê-lo como Parquet: está danificado, truncado ou criptografado (%1). Baixe-o de novo ou salve-o como CSV com outro programa.</translation>
    </message>
    <message>
        <source>A column is nested more than %1 deep, which is the limit. Save the file without it.</source>
        <translation>Uma coluna tem mais de %1 níveis de aninhamento, que é o limite. Salve o arquivo sem ela.</translation>
    </message>
    <message>
        <source>It unpacks to more than %1 times its size, which is the limit. If you trust it, save it as CSV with another program first.</source>
        <translation>Descompactado, ele passa de %1 vezes o seu tamanho, que é o limite. Se confia nele, salve-o antes como CSV com outro programa.</translation>
    </message>
    <message>
        <source>A text in this row is not UTF-8, as Parquet requires. Save the file again.</source>
        <translation>Um texto desta linha não está em UTF-8, como o Parquet exige. Salve o arquivo de novo.</translation>
    </message>
    <message>
        <source>This row has more than %1 MB or %L2 values, which is the limit. Save the file without its largest column.</source>
        <translation>Esta linha tem mais de %1 MB ou %L2 valores, que é o limite. Salve o arquivo sem a maior coluna.</translation>
    </message>
    <message>
        <source>Which part of a vote is its label? Choose one of these: %1.</source>
        <translation>Qual parte de um voto é o rótulo? Escolha uma destas: %1.</translation>
    </message>
    <message>
        <source>Several rows have the same text and different annotators, but each has its own id in the column “%1”. If they are votes on one post, ignore that column. If they are different posts, choose it as the column of ids.</source>
        <translation>Várias linhas têm o mesmo texto e anotadores diferentes, mas cada uma tem seu próprio id na coluna “%1”. Se são votos sobre um mesmo post, ignore essa coluna. Se são posts diferentes, escolha-a como a coluna de ids.</translation>
    </message>
    <message>
        <source>Several rows have the same post, and differ in %1. If each row is one person&apos;s vote, choose the column of annotators. If not, say that there is no such column.</source>
        <translation>Várias linhas têm o mesmo post e diferem em %1. Se cada linha é o voto de uma pessoa, escolha a coluna de anotadores. Se não, indique que não há essa coluna.</translation>
    </message>
    <message>
        <source>More than one column could be the posts&apos; text: %1. Choose one.</source>
        <translation>Mais de uma coluna pode ser o texto dos posts: %1. Escolha uma.</translation>
    </message>
    <message>
        <source>The column “%1” holds JSON, not plain text. Save the posts as valid JSON or as a table. To import the JSON as it is, choose that column.</source>
        <translation>A coluna “%1” contém JSON, e não texto simples. Salve os posts como JSON válido ou como tabela. Para importar o JSON como está, escolha essa coluna.</translation>
    </message>
    <message>
        <source>The column “%1” holds HTML. Have it turned into plain text or, to keep the tags, choose that column.</source>
        <translation>A coluna “%1” contém HTML. Converta-o em texto simples ou, para manter as tags, escolha essa coluna.</translation>
    </message>
    <message>
        <source>It seems to hold labels or ids, not posts. If it has a label for each line of another file, import that file, with this one as its labels.</source>
        <translation>Parece conter rótulos ou ids, e não posts. Se tem um rótulo para cada linha de outro arquivo, importe aquele arquivo, com este como os seus rótulos.</translation>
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
        <translation>mensagens de serviço, como a de que alguém entrou</translation>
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
        <translation>Ele contém vários arquivos. Descompacte-o e escolha um.</translation>
    </message>
    <message>
        <source>It has ids or texts of its own, so it need not be paired by line. Import it by itself, after the posts.</source>
        <translation>Ele tem ids ou textos próprios, por isso não precisa ser pareado por linha. Importe-o sozinho, depois dos posts.</translation>
    </message>
    <message>
        <source>Rows of posts: %L1. Rows of labels in %3: %L2. To pair them by line, there must be as many of each. Look for a header, a blank line or a post that takes two lines.</source>
        <translation>Linhas de posts: %L1. Linhas de rótulos em %3: %L2. Para pareá-las por linha, os números têm de ser iguais. Procure um cabeçalho, uma linha em branco ou um post que ocupe duas linhas.</translation>
    </message>
    <message>
        <source>The part of Crivo that handles Parquet cannot be loaded. Install Crivo again, or use another format. %1</source>
        <translation>Não é possível carregar a parte do Crivo que trata do Parquet. Instale o Crivo de novo ou use outro formato. %1</translation>
    </message>
    <message>
        <source>A Parquet file cannot be read inside an archive. Unpack it first.</source>
        <translation>Não é possível ler um arquivo Parquet dentro de um arquivo compactado. Descompacte-o primeiro.</translation>
    </message>
    <message>
        <source>It takes more than %1 MB, which is the limit for a list of labels or terms. Split it into several files.</source>
        <translation>Ele ocupa mais de %1 MB, que é o limite para uma lista de rótulos ou termos. Divida-o em vários arquivos.</translation>
    </message>
    <message>
        <source>Standard input cannot be read: %1.</source>
        <translation>Não é possível ler a entrada padrão: %1.</translation>
    </message>
    <message>
        <source>Later rows of standard input are laid out otherwise than the first. Save it as a file, and name that.</source>
        <translation>As linhas seguintes da entrada padrão têm estrutura diferente das primeiras. Salve-a como arquivo e indique esse arquivo.</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>Entrada padrão</translation>
    </message>
    <message>
        <source>Cannot tell which format to write %1 in. End its name with .csv, .jsonl, .parquet or .xlsx.</source>
        <translation>Não é possível saber em que formato gravar %1. Termine o nome com .csv, .jsonl, .parquet ou .xlsx.</translation>
    </message>
    <message>
        <source>Its repeated cells come to more than %1 times its size, which is the limit. If you trust it, save it as CSV.</source>
        <translation>As células repetidas somam mais de %1 vezes o tamanho dele, que é o limite. Se confia nele, salve-o como CSV.</translation>
    </message>
    <message>
        <source>Copy the posts into a spreadsheet, or into a text file with one post on each line, and import that.</source>
        <translation>Copie os posts para uma planilha, ou para um arquivo de texto com um post por linha, e importe esse arquivo.</translation>
    </message>
    <message>
        <source>Open it in the program that made it, and save it as xlsx or CSV.</source>
        <translation>Abra-o no programa que o criou e salve-o como xlsx ou CSV.</translation>
    </message>
    <message>
        <source>Open it in the program that made it, and export the table as CSV.</source>
        <translation>Abra-o no programa que o criou e exporte a tabela como CSV.</translation>
    </message>
    <message>
        <source>Load it in Python or R, and write the table as CSV or JSON Lines.</source>
        <translation>Carregue-o no Python ou no R e grave a tabela como CSV ou JSON Lines.</translation>
    </message>
    <message>
        <source>Unpack it, and import the files in it.</source>
        <translation>Descompacte-o e importe os arquivos que ele contém.</translation>
    </message>
    <message>
        <source>Export the posts again as JSON or CSV. If it is a table, open it in a spreadsheet program and save it as xlsx. If it is a download, you may have saved the web page instead of the file.</source>
        <translation>Exporte os posts de novo como JSON ou CSV. Se for uma tabela, abra-a em um editor de planilhas e salve-a como xlsx. Se for um download, talvez você tenha salvado a página da web em vez do arquivo.</translation>
    </message>
    <message>
        <source>Remove everything before the first “[”, and save it as a .json file.</source>
        <translation>Remova tudo o que vem antes do primeiro “[” e salve-o como arquivo .json.</translation>
    </message>
    <message>
        <source>It only stands for the real file. Fetch that with “git lfs pull”.</source>
        <translation>Ele só aponta para o arquivo real. Baixe esse arquivo com “git lfs pull”.</translation>
    </message>
    <message>
        <source>Its format is %1, which Crivo does not import. %2</source>
        <translation>O formato dele é %1, que o Crivo não importa. %2</translation>
    </message>
    <message>
        <source>%1: Which column has the terms? Choose one of these: %2.</source>
        <translation>%1: Qual coluna tem os termos? Escolha uma destas: %2.</translation>
    </message>
    <message>
        <source>A sheet holds at most %L1 rows, and there are more. Write Parquet or CSV instead.</source>
        <translation>Uma folha comporta no máximo %L1 linhas, e há mais. Grave em Parquet ou CSV.</translation>
    </message>
    <message>
        <source>Texts cut at %L1 characters, the most that a cell holds: %L2. In %3 they are at %4. The other formats keep them whole.</source>
        <translation>Textos cortados em %L1 caracteres, o máximo que cabe em uma célula: %L2. Em %3, estão em %4. Os outros formatos os mantêm inteiros.</translation>
    </message>
    <message>
        <source>This adapter was trained for another encoder. Choose that encoder, or another adapter.</source>
        <translation>Este adaptador foi treinado para outro codificador. Escolha esse codificador ou outro adaptador.</translation>
    </message>
    <message>
        <source>The encoder&apos;s adapter is damaged, or comes with a newer release of Crivo. Update Crivo, or go without the adapter.</source>
        <translation>O adaptador do codificador está danificado ou vem com uma versão mais nova do Crivo. Atualize o Crivo ou fique sem o adaptador.</translation>
    </message>
    <message>
        <source>None of these</source>
        <translation>Nenhum destes</translation>
    </message>
    <message numerus="yes">
        <source>%1: macro-F1 %2 (95% interval %3 to %4) on %Ln post(s).</source>
        <translation>
            <numerusform>%1: macro-F1 %2 (intervalo de 95%: %3 a %4) em %Ln post.</numerusform>
            <numerusform>%1: macro-F1 %2 (intervalo de 95%: %3 a %4) em %Ln posts.</numerusform>
        </translation>
    </message>
    <message>
        <source>Missing answers, which count as wrong: %L1.</source>
        <translation>Respostas ausentes, que contam como erradas: %L1.</translation>
    </message>
    <message>
        <source>A trial needs posts that people have labelled. Label some first.</source>
        <translation>Um teste precisa de posts rotulados por pessoas. Rotule alguns primeiro.</translation>
    </message>
    <message numerus="yes">
        <source>The labelled posts make only %n sample(s) of this size. Choose an earlier sample, or a smaller size.</source>
        <translation>
            <numerusform>Os posts rotulados dão só %n amostra deste tamanho. Escolha uma amostra anterior ou um tamanho menor.</numerusform>
            <numerusform>Os posts rotulados dão só %n amostras deste tamanho. Escolha uma amostra anterior ou um tamanho menor.</numerusform>
        </translation>
    </message>
    <message>
        <source>The scheme has changed during the trial. Try again.</source>
        <translation>O esquema mudou durante o teste. Tente de novo.</translation>
    </message>
    <message>
        <source>They are not a random sample, so the scores describe only these posts. Draw a random audit for scores that hold for the rest.</source>
        <translation>Eles não são uma amostra aleatória, por isso as pontuações descrevem só estes posts. Sorteie uma auditoria aleatória para ter pontuações que valham para os demais.</translation>
    </message>
    <message>
        <source>Save the marked answers, including suggestions</source>
        <translation>Salvar as respostas marcadas, incluindo as sugestões</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceitar</translation>
    </message>
    <message>
        <source>Leave the post to someone else</source>
        <translation>Deixar o post para outra pessoa</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Pular</translation>
    </message>
    <message>
        <source>Say that the post cannot be judged</source>
        <translation>Dizer que não é possível julgar o post</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>Ambíguo</translation>
    </message>
    <message>
        <source>Undo, as far back as you like</source>
        <translation>Desfazer, até onde quiser</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Go back through your own posts</source>
        <translation>Voltar pelos seus próprios posts</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Go forward again</source>
        <translation>Avançar de novo</translation>
    </message>
    <message>
        <source>Return to the queue</source>
        <translation>Retornar à fila</translation>
    </message>
    <message>
        <source>Clear your answer to this post</source>
        <translation>Anular a sua resposta a este post</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Escrever uma nota</translation>
    </message>
    <message>
        <source>Move to the next label, and read its guideline</source>
        <translation>Ir ao próximo rótulo e ler a sua diretriz</translation>
    </message>
    <message>
        <source>Move to the previous label</source>
        <translation>Ir ao rótulo anterior</translation>
    </message>
    <message>
        <source>Choose the highlighted label</source>
        <translation>Escolher o rótulo em destaque</translation>
    </message>
    <message>
        <source>Scroll down in a long post</source>
        <translation>Rolar para baixo em um post longo</translation>
    </message>
    <message>
        <source>Mark words by keyboard, or stop</source>
        <translation>Marcar palavras pelo teclado, ou parar</translation>
    </message>
    <message>
        <source>Mark parts of words, or whole words again</source>
        <translation>Marcar partes de palavras, ou voltar a palavras inteiras</translation>
    </message>
    <message>
        <source>Say that there is nothing to mark or write</source>
        <translation>Dizer que não há nada a marcar ou escrever</translation>
    </message>
    <message>
        <source>Read back</source>
        <translation>Subir no texto</translation>
    </message>
    <message>
        <source>Search the codebook</source>
        <translation>Buscar no manual</translation>
    </message>
    <message>
        <source>In review, make the post an example</source>
        <translation>Na revisão, tornar o post um exemplo</translation>
    </message>
    <message>
        <source>Read new feedback from a lead</source>
        <translation>Ler o novo retorno de um coordenador</translation>
    </message>
    <message>
        <source>Switch the queue&apos;s goal</source>
        <translation>Mudar o objetivo da fila</translation>
    </message>
    <message>
        <source>not asked</source>
        <translation>não se aplica</translation>
    </message>
    <message>
        <source>confirm your earlier answer</source>
        <translation>confirme a sua resposta anterior</translation>
    </message>
    <message>
        <source>any number</source>
        <translation>quantos quiser</translation>
    </message>
    <message>
        <source>suggested</source>
        <translation>sugerido</translation>
    </message>
    <message>
        <source>Audit post: chosen at random, with no suggestion</source>
        <translation>Post de auditoria: sorteado, sem sugestão</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Rotulado</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Pulado</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Anulado</translation>
    </message>
    <message>
        <source>%1 · %L2 of your %L3</source>
        <translation>%1 · %L2 dos seus %L3</translation>
    </message>
    <message>
        <source>Mark the words for “%1” first, or choose “Nothing to mark”.</source>
        <translation>Marque primeiro as palavras de “%1”, ou escolha “Nada a marcar”.</translation>
    </message>
    <message>
        <source>Write an answer to “%1” first, or choose “Nothing to write”.</source>
        <translation>Escreva primeiro uma resposta a “%1”, ou escolha “Nada a escrever”.</translation>
    </message>
    <message>
        <source>Choose a label for “%1” first.</source>
        <translation>Escolha primeiro um rótulo para “%1”.</translation>
    </message>
    <message numerus="yes">
        <source>You have been reading for %n minute(s). This is a good moment for a break. Everything is saved.</source>
        <translation>
            <numerusform>Você está lendo há %n minuto. É um bom momento para uma pausa. Tudo está salvo.</numerusform>
            <numerusform>Você está lendo há %n minutos. É um bom momento para uma pausa. Tudo está salvo.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too few unrelated posts to hold any out, so all are for training.</source>
        <translation>Há muito poucos posts sem relação entre si para reservar algum, por isso todos vão para o treino.</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabela</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Coluna</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Significado</translation>
    </message>
    <message>
        <source>The post&apos;s id.</source>
        <translation>O id do post.</translation>
    </message>
    <message>
        <source>The post.</source>
        <translation>O post.</translation>
    </message>
    <message>
        <source>For each dimension, the gold answer. Missing if open or not asked.</source>
        <translation>Para cada dimensão, a resposta do padrão-ouro. Ausente se estiver em aberto ou se a pergunta não foi feita.</translation>
    </message>
    <message>
        <source>How the gold answer was decided.</source>
        <translation>Como a resposta do padrão-ouro foi decidida.</translation>
    </message>
    <message>
        <source>A BIO tag for each token. Of overlapping spans, the first keeps its tokens.</source>
        <translation>Uma tag BIO para cada token. Entre trechos sobrepostos, o primeiro fica com os seus tokens.</translation>
    </message>
    <message>
        <source>The post&apos;s words, cut where a span starts or ends in one.</source>
        <translation>As palavras do post, cortadas onde um trecho começa ou termina dentro de uma.</translation>
    </message>
    <message>
        <source>The votes, and each label&apos;s share.</source>
        <translation>Os votos e a proporção de cada rótulo.</translation>
    </message>
    <message>
        <source>Who answered, by pseudonym, and their groups.</source>
        <translation>Quem respondeu, por pseudônimo, e os seus grupos.</translation>
    </message>
    <message>
        <source>The question, and their answer.</source>
        <translation>A pergunta e a resposta da pessoa.</translation>
    </message>
    <message>
        <source>Whether they answered before seeing a suggestion or another answer.</source>
        <translation>Se a pessoa respondeu antes de ver uma sugestão ou outra resposta.</translation>
    </message>
    <message>
        <source>The version of the guidelines at the time.</source>
        <translation>A versão das diretrizes na ocasião.</translation>
    </message>
    <message>
        <source>The phase that assigned the post.</source>
        <translation>A fase que atribuiu o post.</translation>
    </message>
    <message>
        <source>The time since their previous answer, unless they took a break.</source>
        <translation>O tempo desde a resposta anterior da pessoa, a menos que tenha feito uma pausa.</translation>
    </message>
    <message>
        <source>How they came to read the post, and how it was chosen.</source>
        <translation>Como a pessoa chegou ao post e como ele foi escolhido.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Divisão</translation>
    </message>
    <message>
        <source>Splits</source>
        <translation>Divisões</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colunas</translation>
    </message>
    <message>
        <source>A span has a start, an end, a label and, where the text is given, a quote. Offsets count Unicode code points from 0, and the end is excluded, as in Python. An empty list says that there is nothing to mark. If the scheme has other kinds of question too, the annotations have each list as JSON text.</source>
        <translation>Um trecho tem início, fim, rótulo e, quando o texto é incluído, uma citação. As posições contam pontos de código Unicode a partir de 0, e o fim é excluído, como em Python. Uma lista vazia diz que não há nada a marcar. Se o esquema tiver também outros tipos de pergunta, as anotações trazem cada lista como texto JSON.</translation>
    </message>
    <message>
        <source>The posts&apos; text is left out. Fetch it from its source by the ids.</source>
        <translation>O texto dos posts fica de fora. Obtenha-o na fonte, pelos ids.</translation>
    </message>
    <message>
        <source>Mentions are replaced by pseudonyms, and links are left out.</source>
        <translation>As menções são trocadas por pseudônimos, e os links ficam de fora.</translation>
    </message>
    <message>
        <source>The whole corpus</source>
        <translation>O corpus inteiro</translation>
    </message>
    <message>
        <source>No post is labelled yet. Label some first.</source>
        <translation>Ainda não há posts rotulados. Rotule alguns primeiro.</translation>
    </message>
    <message>
        <source>The split “other” keeps the posts that were left out, and the votes on posts with no gold. Do not train on it if you test on the test split.</source>
        <translation>A divisão “other” guarda os posts que ficaram de fora e os votos em posts sem padrão-ouro. Não treine com ela se for testar na divisão de teste.</translation>
    </message>
    <message>
        <source>Posts that came with no id, so that nobody can fetch their text: %L1</source>
        <translation>Posts que vieram sem id, cujo texto ninguém pode obter: %L1</translation>
    </message>
    <message>
        <source>Could not make the folder %1. Choose a name that no file has, in a folder that you can write to.</source>
        <translation>Não foi possível criar a pasta %1. Escolha um nome que nenhum arquivo tenha, em uma pasta em que você possa gravar.</translation>
    </message>
    <message>
        <source>Could not remove %1, which is from an older export. Remove it, and export again.</source>
        <translation>Não foi possível remover %1, que é de uma exportação anterior. Remova-o e exporte de novo.</translation>
    </message>
    <message>
        <source>The instructions go with every post. Keep them under %L1 characters.</source>
        <translation>As instruções vão com cada post. Mantenha-as com menos de %L1 caracteres.</translation>
    </message>
    <message>
        <source>You had dealt with that post already, so nothing was changed. Go back to see your answer.</source>
        <translation>Você já tinha tratado desse post, por isso nada foi alterado. Volte para ver a sua resposta.</translation>
    </message>
    <message>
        <source>That was not saved, because the page was out of date. It is up to date now.</source>
        <translation>Isso não foi salvo, porque a página estava desatualizada. Agora ela está em dia.</translation>
    </message>
    <message>
        <source>Not saved.</source>
        <translation>Não foi salvo.</translation>
    </message>
    <message>
        <source>A study needs a consent text for its workers to agree to.</source>
        <translation>Um estudo precisa de um termo de consentimento para os participantes aceitarem.</translation>
    </message>
    <message>
        <source>A study needs at least one worker and one post for each, and fewer checks than posts.</source>
        <translation>Um estudo precisa de pelo menos um participante e um post para cada um, e de menos verificações do que posts.</translation>
    </message>
    <message>
        <source>A study needs a completion code, or an address to send its workers back to.</source>
        <translation>Um estudo precisa de um código de conclusão ou de um endereço para onde devolver os participantes.</translation>
    </message>
    <message>
        <source>The address to send workers back to must start with https://.</source>
        <translation>O endereço de retorno dos participantes deve começar com https://.</translation>
    </message>
    <message>
        <source>%1 · workers: %L2 of %L3 · posts for each: %L4 · checks: %L5</source>
        <translation>%1 · participantes: %L2 de %L3 · posts para cada: %L4 · verificações: %L5</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Encerrado</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Aberto</translation>
    </message>
    <message>
        <source>Too few posts have a known answer to serve as checks. Label some posts yourself, or rule on some, and try again.</source>
        <translation>Muito poucos posts têm resposta conhecida para servir de verificação. Rotule você mesmo alguns posts, ou adjudique alguns, e tente de novo.</translation>
    </message>
    <message>
        <source>This link lacks your participant id. Open it again from the site that sent you.</source>
        <translation>Falta neste link o seu id de participante. Abra-o de novo a partir do site que encaminhou você.</translation>
    </message>
    <message>
        <source>This participant id has joined already. Go on in the browser that you began in, or ask the researcher for a new link.</source>
        <translation>Este id de participante já entrou. Continue no navegador em que você começou ou peça um novo link a quem conduz a pesquisa.</translation>
    </message>
    <message>
        <source>This study is closed.</source>
        <translation>Este estudo está encerrado.</translation>
    </message>
    <message>
        <source>This study has all the participants that it needs.</source>
        <translation>Este estudo já tem todos os participantes de que precisa.</translation>
    </message>
    <message>
        <source>You could not be signed in. Reload the page.</source>
        <translation>Não foi possível iniciar a sua sessão. Recarregue a página.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Crivo. Update Crivo to use it.</source>
        <translation>%1 foi gravado por um Crivo mais novo. Atualize o Crivo para usá-lo.</translation>
    </message>
    <message>
        <source>Could not make the folder %1. Check that you may write there.</source>
        <translation>Não foi possível criar a pasta %1. Confira se você pode gravar ali.</translation>
    </message>
    <message>
        <source>%1 is read-only, so it cannot take anyone&apos;s labels.</source>
        <translation>%1 é somente leitura, por isso não pode receber os rótulos de ninguém.</translation>
    </message>
    <message>
        <source>This copy syncs with the team&apos;s server as %1, and takes only their own work. Serve from a copy that has joined with the account of the database&apos;s owner.</source>
        <translation>Esta cópia sincroniza com o servidor da equipe como %1 e só aceita o trabalho dessa pessoa. Sirva a partir de uma cópia que tenha entrado com a conta do dono do banco de dados.</translation>
    </message>
    <message>
        <source>%1 has not been invited from this computer.</source>
        <translation>%1 não recebeu convite deste computador.</translation>
    </message>
    <message>
        <source>revoked</source>
        <translation>revogado</translation>
    </message>
    <message>
        <source>invited</source>
        <translation>convidado</translation>
    </message>
    <message>
        <source>online</source>
        <translation>online</translation>
    </message>
    <message>
        <source>away</source>
        <translation>ausente</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>concluiu</translation>
    </message>
    <message>
        <source>“%1” is not the address of a page. Give one such as https://label.example.org.</source>
        <translation>“%1” não é o endereço de uma página. Indique um como https://label.example.org.</translation>
    </message>
    <message>
        <source>Posts would travel to %1 unencrypted. Give an address that starts with https.</source>
        <translation>Os posts iriam para %1 sem criptografia. Indique um endereço que comece com https.</translation>
    </message>
    <message>
        <source>Each phase is tested on its random posts with blind answers. They stand for the posts that had no label when it began.</source>
        <translation>Cada fase é testada nos seus posts aleatórios com respostas às cegas. Eles representam os posts que não tinham rótulo quando ela começou.</translation>
    </message>
    <message>
        <source>A phase has too few random posts with blind answers, so all the labelled posts of each phase are tested. The figures describe only those posts.</source>
        <translation>Uma fase tem muito poucos posts aleatórios com respostas às cegas, por isso são testados todos os posts rotulados de cada fase. Os números descrevem só esses posts.</translation>
    </message>
    <message>
        <source>There are too few labels to tell whether tuning helps. Label at least 20 posts, with five that differ from the rest.</source>
        <translation>Há muito poucos rótulos para saber se o ajuste ajuda. Rotule pelo menos 20 posts, com cinco que difiram dos demais.</translation>
    </message>
    <message>
        <source>The tuned encoder is now in use. On held-out labels, macro-F1 went from %L1 to %L2, and the loss from %L3 to %L4.</source>
        <translation>O codificador ajustado está em uso. Nos rótulos reservados, o macro-F1 passou de %L1 para %L2, e a perda, de %L3 para %L4.</translation>
    </message>
    <message>
        <source>Tuning did not help, so the encoder is as it was. On held-out labels, macro-F1 went from %L1 to %L2, and the loss from %L3 to %L4.</source>
        <translation>O ajuste não ajudou, por isso o codificador ficou como estava. Nos rótulos reservados, o macro-F1 passou de %L1 para %L2, e a perda, de %L3 para %L4.</translation>
    </message>
    <message>
        <source>Posts were erased or the encoder was changed during tuning, so the result was thrown away. Tune again.</source>
        <translation>Posts foram apagados ou o codificador foi trocado durante o ajuste, por isso o resultado foi descartado. Ajuste de novo.</translation>
    </message>
    <message>
        <source>The borrowed posts are too few to learn from. Borrow a corpus that has at least five posts with a label and five without it.</source>
        <translation>Os posts emprestados são muito poucos para aprender. Tome emprestado um corpus com pelo menos cinco posts com um rótulo e cinco sem ele.</translation>
    </message>
    <message>
        <source>There is no disagreement to show.</source>
        <translation>Não há discordâncias para mostrar.</translation>
    </message>
    <message>
        <source>It disagrees with people on these posts. If you edit the prompt to suit them, try another sample afterwards, since this one will score too high.</source>
        <translation>Ele discorda das pessoas nestes posts. Se você adaptar o prompt a eles, teste depois outra amostra, pois esta terá pontuação alta demais.</translation>
    </message>
    <message>
        <source>The trial of the prompt</source>
        <translation>O teste do prompt</translation>
    </message>
    <message>
        <source>Could not make a certificate for %1.</source>
        <translation>Não foi possível criar um certificado para %1.</translation>
    </message>
    <message>
        <source>%1 holds no certificate in PEM format.</source>
        <translation>%1 não contém um certificado no formato PEM.</translation>
    </message>
    <message>
        <source>%1 does not hold the certificate&apos;s private key, in PEM format and with no password.</source>
        <translation>%1 não contém a chave privada do certificado, no formato PEM e sem senha.</translation>
    </message>
    <message>
        <source>Could not write %1: %2.</source>
        <translation>Não foi possível gravar %1: %2.</translation>
    </message>
    <message>
        <source>Another program is using port %1. Choose another port.</source>
        <translation>Outro programa está usando a porta %1. Escolha outra porta.</translation>
    </message>
    <message>
        <source>Could not listen on %1, port %2: %3.</source>
        <translation>Não foi possível escutar em %1, porta %2: %3.</translation>
    </message>
    <message>
        <source>This page works only at an address that starts with https.</source>
        <translation>Esta página só funciona em um endereço que comece com https.</translation>
    </message>
    <message>
        <source>“%1” is not an IP address. 0.0.0.0 stands for all that this computer has.</source>
        <translation>“%1” não é um endereço IP. 0.0.0.0 representa todos os que este computador tem.</translation>
    </message>
    <message>
        <source>Two leads changed the same lines of “%1”.</source>
        <translation>Dois coordenadores mudaram as mesmas linhas de “%1”.</translation>
    </message>
    <message>
        <source>No guideline has changed.</source>
        <translation>Nenhuma diretriz mudou.</translation>
    </message>
    <message>
        <source>Nothing in the codebook has these words.</source>
        <translation>Nada no manual tem estas palavras.</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>No labels are mixed up in the posts that two people have labelled.</source>
        <translation>Nenhum rótulo é confundido nos posts que duas pessoas rotularam.</translation>
    </message>
    <message>
        <source>There is no new feedback.</source>
        <translation>Não há novo retorno.</translation>
    </message>
    <message>
        <source>No note waits for a reply.</source>
        <translation>Nenhuma nota espera resposta.</translation>
    </message>
    <message>
        <source>The share of all posts that are “%1”.</source>
        <translation>A proporção de todos os posts que são “%1”.</translation>
    </message>
    <message>
        <source>This step cannot be skipped: %1.</source>
        <translation>Esta etapa não pode ser pulada: %1.</translation>
    </message>
    <message>
        <source>Next step: %1</source>
        <translation>Próxima etapa: %1</translation>
    </message>
    <message>
        <source>To skip this step, add --skip.</source>
        <translation>Para pular esta etapa, acrescente --skip.</translation>
    </message>
    <message>
        <source>The post “%1” has no ruling. Give its right answer with `crivo rule`.</source>
        <translation>O post “%1” não tem adjudicação. Dê a resposta certa com `crivo rule`.</translation>
    </message>
    <message>
        <source>Pass mark: %L1% · posts in one attempt: %L2 · attempts: %L3</source>
        <translation>Mínimo para aprovação: %L1% · posts por tentativa: %L2 · tentativas: %L3</translation>
    </message>
    <message>
        <source>Practice is not required.</source>
        <translation>A prática não é obrigatória.</translation>
    </message>
    <message>
        <source>To put turns in order, choose the column that says which thread each is in.</source>
        <translation>Para ordenar os turnos, escolha a coluna que diz em que conversa cada um está.</translation>
    </message>
    <message>
        <source>To tell the rows that have no label, choose the column of labels.</source>
        <translation>Para identificar as linhas sem rótulo, escolha a coluna de rótulos.</translation>
    </message>
    <message>
        <source>The turn “%1” is no whole number. Choose another column of turn numbers, or none.</source>
        <translation>O turno “%1” não é um número inteiro. Escolha outra coluna de números de turno, ou nenhuma.</translation>
    </message>
    <message>
        <source>The column “%1” holds no list of turns here. Each turn must be a text, or an object with a text.</source>
        <translation>A coluna “%1” não tem aqui uma lista de turnos. Cada turno deve ser um texto, ou um objeto com um texto.</translation>
    </message>
    <message>
        <source>dialogues with no turns</source>
        <translation>diálogos sem turnos</translation>
    </message>
    <message>
        <source>labels in rows that are context only</source>
        <translation>rótulos em linhas que são só contexto</translation>
    </message>
    <message>
        <source>The span %1 marks nothing. Its end must be after its start.</source>
        <translation>O trecho %1 não marca nada. O fim deve vir depois do início.</translation>
    </message>
    <message>
        <source>The span %1 is outside its text, which has a length of %2.</source>
        <translation>O trecho %1 está fora do texto, cujo tamanho é %2.</translation>
    </message>
    <message>
        <source>The span %1 starts or ends inside a character.</source>
        <translation>O trecho %1 começa ou termina dentro de um caractere.</translation>
    </message>
    <message>
        <source>The span %1 marks “%2”, but its quote is “%3”.</source>
        <translation>O trecho %1 marca “%2”, mas a sua citação é “%3”.</translation>
    </message>
    <message>
        <source>%1 Correct it. Offsets count from 0, and the end is excluded.</source>
        <translation>%1 Corrija-o. As posições contam a partir de 0, e o fim é excluído.</translation>
    </message>
    <message>
        <source>%1 Correct it, or choose what the file&apos;s offsets count.</source>
        <translation>%1 Corrija-o, ou escolha o que as posições do arquivo contam.</translation>
    </message>
    <message>
        <source>The token “%1” is not in the text after the tokens before it. Correct it, or choose the column of tokens as the text.</source>
        <translation>O token “%1” não está no texto depois dos tokens anteriores. Corrija-o, ou escolha a coluna de tokens como texto.</translation>
    </message>
    <message>
        <source>Tags: %1. Tokens: %2. List one tag for each token.</source>
        <translation>Tags: %1. Tokens: %2. Liste uma tag para cada token.</translation>
    </message>
    <message>
        <source>The phrase “%1” is not in the text. Spell it exactly as the post does.</source>
        <translation>A expressão “%1” não está no texto. Escreva-a exatamente como no post.</translation>
    </message>
    <message>
        <source>A span here starts or ends in markup or white space that the stored post does not have. Correct it, or import the text as it is.</source>
        <translation>Um trecho aqui começa ou termina em marcação ou espaço em branco que o post armazenado não tem. Corrija-o, ou importe o texto como está.</translation>
    </message>
    <message>
        <source>This is not a list of spans. Write each as [start, end], as [start, end, label], or as an object with “start” and “end” or with “quote”.</source>
        <translation>Isto não é uma lista de trechos. Escreva cada um como [início, fim], como [início, fim, rótulo], ou como um objeto com “start” e “end” ou com “quote”.</translation>
    </message>
    <message>
        <source>The tags are numbers, and the file does not say what they stand for. Save them as names, such as O and B-slur.</source>
        <translation>As tags são números, e o arquivo não diz o que representam. Salve-as como nomes, como O e B-slur.</translation>
    </message>
    <message>
        <source>The offset %1 is listed twice. If these numbers are tags, save them as names, such as O and B-slur.</source>
        <translation>A posição %1 aparece duas vezes. Se estes números são tags, salve-as como nomes, como O e B-slur.</translation>
    </message>
    <message>
        <source>“%1” is not an offset. Offsets are whole numbers from 0.</source>
        <translation>“%1” não é uma posição. As posições são números inteiros a partir de 0.</translation>
    </message>
    <message>
        <source>This line does not have a token first and a BIO tag last: “%1”. Correct it, and put a blank line between posts.</source>
        <translation>Esta linha não tem um token no início e uma tag BIO no fim: “%1”. Corrija-a e deixe uma linha em branco entre os posts.</translation>
    </message>
    <message>
        <source>This post has more than %L1 tokens, which is the limit. Put a blank line between posts.</source>
        <translation>Este post tem mais de %L1 tokens, que é o limite. Deixe uma linha em branco entre os posts.</translation>
    </message>
    <message>
        <source>the rarest label of “%1”</source>
        <translation>o rótulo mais raro de “%1”</translation>
    </message>
    <message>
        <source>“%1: %2”</source>
        <translation>“%1: %2”</translation>
    </message>
    <message>
        <source>That text is too long. The limit is %L1 characters.</source>
        <translation>Esse texto é longo demais. O limite é de %L1 caracteres.</translation>
    </message>
    <message>
        <source>%1 has no note on this post.</source>
        <translation>%1 não tem nota neste post.</translation>
    </message>
    <message>
        <source>You can label other posts once you have passed the practice.</source>
        <translation>Você poderá rotular outros posts quando passar na prática.</translation>
    </message>
    <message>
        <source>%1: %2 (you answered: %3)</source>
        <translation>%1: %2 (você respondeu: %3)</translation>
    </message>
    <message>
        <source>This post no longer has a known answer</source>
        <translation>Este post não tem mais uma resposta conhecida</translation>
    </message>
    <message>
        <source>Partly right. The team&apos;s answer differs in this:</source>
        <translation>Certo em parte. A resposta da equipe difere nisto:</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Certo.</translation>
    </message>
    <message>
        <source>Not right. The team&apos;s answer is:</source>
        <translation>Não está certo. A resposta da equipe é:</translation>
    </message>
    <message>
        <source>A lead ruled as you answered</source>
        <translation>Um coordenador adjudicou como você respondeu</translation>
    </message>
    <message>
        <source>A lead has ruled on this post</source>
        <translation>Um coordenador adjudicou este post</translation>
    </message>
    <message>
        <source>Reply to your note: %1</source>
        <translation>Resposta à sua nota: %1</translation>
    </message>
    <message>
        <source>A lead has replied to your note</source>
        <translation>Um coordenador respondeu à sua nota</translation>
    </message>
    <message>
        <source>Practice · %L1 of %L2</source>
        <translation>Prática · %L1 de %L2</translation>
    </message>
    <message>
        <source>You cannot start yet</source>
        <translation>Você ainda não pode começar</translation>
    </message>
    <message>
        <source>You have not passed the practice</source>
        <translation>Você não passou na prática</translation>
    </message>
    <message>
        <source>You have finished your assignment</source>
        <translation>Você terminou a sua tarefa</translation>
    </message>
    <message>
        <source>All your answers in this phase are saved. You can stop here, or go on with other posts.</source>
        <translation>Todas as suas respostas nesta fase estão salvas. Você pode parar aqui ou seguir com outros posts.</translation>
    </message>
    <message>
        <source>This post is an example in the codebook, where everyone can read its answer. Choose another for practice.</source>
        <translation>Este post é um exemplo do manual, onde todos podem ler a resposta. Escolha outro para a prática.</translation>
    </message>
    <message>
        <source>The pass mark is a share of the answers, from 0 to 1.</source>
        <translation>O mínimo para aprovação é uma proporção das respostas, de 0 a 1.</translation>
    </message>
    <message>
        <source>Free text is not scored, so this practice cannot have a pass mark.</source>
        <translation>Texto livre não é pontuado, por isso esta prática não pode ter um mínimo para aprovação.</translation>
    </message>
    <message>
        <source>Practice needs at least one attempt, with at least one post.</source>
        <translation>A prática precisa de pelo menos uma tentativa, com pelo menos um post.</translation>
    </message>
    <message>
        <source>The practice set is empty. Add some posts to it first.</source>
        <translation>O conjunto de prática está vazio. Adicione alguns posts primeiro.</translation>
    </message>
    <message>
        <source>needs no practice</source>
        <translation>não precisa de prática</translation>
    </message>
    <message>
        <source>has not started</source>
        <translation>não começou</translation>
    </message>
    <message>
        <source>can try again</source>
        <translation>pode tentar de novo</translation>
    </message>
    <message>
        <source>practising</source>
        <translation>praticando</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>passou</translation>
    </message>
    <message>
        <source>admitted by a lead</source>
        <translation>liberado por um coordenador</translation>
    </message>
    <message>
        <source>did not pass</source>
        <translation>não passou</translation>
    </message>
    <message>
        <source>needs new practice posts</source>
        <translation>precisa de novos posts de prática</translation>
    </message>
    <message>
        <source>Right answers: %L1 of %L2.</source>
        <translation>Respostas certas: %L1 de %L2.</translation>
    </message>
    <message>
        <source>You did not pass.</source>
        <translation>Você não passou.</translation>
    </message>
    <message>
        <source>To pass, you must answer at least half of the posts.</source>
        <translation>Para passar, você precisa responder a pelo menos metade dos posts.</translation>
    </message>
    <message>
        <source>The pass mark is %L1%.</source>
        <translation>O mínimo para aprovação é %L1%.</translation>
    </message>
    <message>
        <source>You have finished the practice. Real work starts with the next post.</source>
        <translation>Você terminou a prática. O trabalho real começa no próximo post.</translation>
    </message>
    <message>
        <source>You have seen the practice posts before. A lead can add new ones, or let you start.</source>
        <translation>Você já viu os posts de prática. Um coordenador pode adicionar novos, ou deixar você começar.</translation>
    </message>
    <message>
        <source>You have no attempt left. A lead can give you another, or let you start.</source>
        <translation>Você não tem mais tentativas. Um coordenador pode dar outra, ou deixar você começar.</translation>
    </message>
    <message>
        <source>Read the codebook again. Then you can try once more, with new posts.</source>
        <translation>Leia o manual de novo. Depois você pode tentar mais uma vez, com novos posts.</translation>
    </message>
    <message>
        <source>Annotators mixed up “%3” on %L1 of the %L2 posts that got one of these labels.</source>
        <translation>Os anotadores confundiram “%3” em %L1 dos %L2 posts que receberam um desses rótulos.</translation>
    </message>
    <message>
        <source>Asked only if “%1” is: %2.</source>
        <translation>Perguntada só se “%1” for: %2.</translation>
    </message>
    <message>
        <source>Version %1, of %2.</source>
        <translation>Versão %1, de %2.</translation>
    </message>
    <message>
        <source>The examples are real posts, and may be offensive.</source>
        <translation>Os exemplos são posts reais e podem ser ofensivos.</translation>
    </message>
    <message>
        <source>Codebook</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>A codebook is exported as .md, .html or .tex. Give the file one of these endings.</source>
        <translation>Um manual é exportado como .md, .html ou .tex. Dê ao arquivo uma dessas extensões.</translation>
    </message>
    <message>
        <source>%1 cannot be read. Check that the file exists.</source>
        <translation>Não é possível ler %1. Verifique se o arquivo existe.</translation>
    </message>
    <message>
        <source>%1 is too long for a codebook. Import a part of it.</source>
        <translation>%1 é longo demais para um manual. Importe uma parte dele.</translation>
    </message>
    <message>
        <source>%1 is damaged, or of another kind. Save it as a Word document (.docx), or as Markdown in UTF-8.</source>
        <translation>%1 está danificado ou é de outro tipo. Salve-o como documento do Word (.docx), ou como Markdown em UTF-8.</translation>
    </message>
    <message>
        <source>%1 has no text for the codebook.</source>
        <translation>%1 não tem texto para o manual.</translation>
    </message>
    <message>
        <source>Sections read: %L1</source>
        <translation>Seções lidas: %L1</translation>
    </message>
    <message>
        <source>Left as they were, since no heading with their name has text: %1</source>
        <translation>Ficaram como estavam, pois nenhum título com o seu nome tem texto: %1</translation>
    </message>
    <message>
        <source>Pictures and text boxes left out: %L1</source>
        <translation>Imagens e caixas de texto deixadas de fora: %L1</translation>
    </message>
    <message>
        <source>Counter-example (%1):</source>
        <translation>Contraexemplo (%1):</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>Exemplo:</translation>
    </message>
    <message>
        <source>Example (%1):</source>
        <translation>Exemplo (%1):</translation>
    </message>
    <message>
        <source>That post is no longer in the project.</source>
        <translation>Esse post não está mais no projeto.</translation>
    </message>
    <message>
        <source>“%1” is not a choice of labels. Rule on the post under Review.</source>
        <translation>“%1” não é uma escolha de rótulos. Adjudique o post em Revisão.</translation>
    </message>
    <message>
        <source>Choose the label that the post has, and another one that it does not have.</source>
        <translation>Escolha o rótulo que o post tem, e outro que ele não tem.</translation>
    </message>
    <message>
        <source>You have yet to label this post yourself. Do that first.</source>
        <translation>Você ainda tem de rotular este post. Faça isso primeiro.</translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation>Introdução</translation>
    </message>
    <message>
        <source>The codebook has no version %1. The latest is %2.</source>
        <translation>O manual não tem a versão %1. A mais recente é a %2.</translation>
    </message>
    <message>
        <source>“%1” has two versions of some lines, between &lt;&lt;&lt;&lt;&lt;&lt;&lt; and &gt;&gt;&gt;&gt;&gt;&gt;&gt;. Keep what you want, and delete the rest and the marks.</source>
        <translation>“%1” tem duas versões de algumas linhas, entre &lt;&lt;&lt;&lt;&lt;&lt;&lt; e &gt;&gt;&gt;&gt;&gt;&gt;&gt;. Mantenha o que quiser e exclua o resto e as marcas.</translation>
    </message>
    <message>
        <source>Too few posts have spans to measure the tagger. Mark a few more.</source>
        <translation>Há poucos posts com trechos para avaliar o etiquetador. Marque mais alguns.</translation>
    </message>
    <message>
        <source>The fast tagger: character F1 %L1 (95% interval: %L2 to %L3)</source>
        <translation>O etiquetador rápido: F1 por caractere de %L1 (intervalo de 95%: %L2 a %L3)</translation>
    </message>
    <message>
        <source>The fast tagger, on the marked posts only: character F1 %L1 (95% interval: %L2 to %L3)</source>
        <translation>O etiquetador rápido, só nos posts marcados: F1 por caractere de %L1 (intervalo de 95%: %L2 a %L3)</translation>
    </message>
    <message>
        <source>It is the mean over %L1 posts, each tagged by a model that did not train on it. Marking nothing would score %L2. Posts with tied spans are left out.</source>
        <translation>É a média de %L1 posts, cada um etiquetado por um modelo que não treinou com ele. Não marcar nada daria %L2. Posts com trechos empatados ficam de fora.</translation>
    </message>
    <message>
        <source>Posts with no blind answer are left out (posts: %L1).</source>
        <translation>Posts sem resposta cega ficam de fora (posts: %L1).</translation>
    </message>
    <message>
        <source>No post is labelled yet.</source>
        <translation>Nenhum post foi rotulado ainda.</translation>
    </message>
    <message>
        <source>A data statement (%1) accompanies the corpus.</source>
        <translation>Uma declaração de dados (%1) acompanha o corpus.</translation>
    </message>
    <message>
        <source>This is a demo: its posts are model-written, and its annotators are simulated.</source>
        <translation>Isto é uma demonstração: os posts foram escritos por um modelo, e os anotadores são simulados.</translation>
    </message>
    <message>
        <source>We managed the annotation with Crivo %1.</source>
        <translation>Gerenciamos a anotação com o Crivo %1.</translation>
    </message>
    <message>
        <source>One annotator labelled %1 of %2 posts for %3.</source>
        <translation>Um anotador rotulou %1 de %2 posts quanto a %3.</translation>
    </message>
    <message>
        <source>A team of %1 annotators labelled %2 of %3 posts for %4.</source>
        <translation>Uma equipe de %1 anotadores rotulou %2 de %3 posts quanto a %4.</translation>
    </message>
    <message>
        <source>Two annotators read %1 of these posts.</source>
        <translation>Dois anotadores leram %1 desses posts.</translation>
    </message>
    <message>
        <source>Up to %1 annotators read a post, and at least two read %2 of them.</source>
        <translation>Até %1 anotadores leram cada post, e pelo menos dois leram %2 deles.</translation>
    </message>
    <message>
        <source>Of the annotators, %1 passed a practice test with a pass mark of %2.</source>
        <translation>Dos anotadores, %1 obtiveram aprovação em um teste de prática com mínimo de %2.</translation>
    </message>
    <message>
        <source>The guidelines were revised during the annotation.</source>
        <translation>As diretrizes foram revisadas durante a anotação.</translation>
    </message>
    <message>
        <source>We drew %1 of the labelled posts at random, from the corpus or from a part of it.</source>
        <translation>Sorteamos %1 dos posts rotulados, do corpus ou de uma parte dele.</translation>
    </message>
    <message>
        <source>We drew %1 of the labelled posts at random.</source>
        <translation>Sorteamos %1 dos posts rotulados.</translation>
    </message>
    <message>
        <source>A model picked %1 of the labelled posts, by active learning (%2).</source>
        <translation>Um modelo escolheu %1 dos posts rotulados, por aprendizado ativo (%2).</translation>
    </message>
    <message>
        <source>We sampled %1 of the labelled posts by group, author or thread, or from a part of the corpus.</source>
        <translation>Amostramos %1 dos posts rotulados por grupo, autor ou conversa, ou de uma parte do corpus.</translation>
    </message>
    <message>
        <source>A lead chose %1 of the labelled posts.</source>
        <translation>A coordenação escolheu %1 dos posts rotulados.</translation>
    </message>
    <message>
        <source>Annotators chose %1 of the labelled posts themselves.</source>
        <translation>Os próprios anotadores escolheram %1 dos posts rotulados.</translation>
    </message>
    <message>
        <source>For %1 of the posts, the labels were imported, and Crivo has no record of how the posts were chosen.</source>
        <translation>Em %1 dos posts, os rótulos foram importados, e o Crivo não tem registro de como os posts foram escolhidos.</translation>
    </message>
    <message>
        <source>Of all answers, %1 were given after seeing a model&apos;s suggestion or another answer.</source>
        <translation>De todas as respostas, %1 foram dadas após ver a sugestão de um modelo ou outra resposta.</translation>
    </message>
    <message>
        <source>Of all answers, %1 were not blind: the annotator may have seen a suggestion, a score or another answer.</source>
        <translation>De todas as respostas, %1 não foram às cegas: o anotador pode ter visto uma sugestão, uma pontuação ou outra resposta.</translation>
    </message>
    <message>
        <source>A logistic regression on words and their character n-grams suggested spans.</source>
        <translation>Uma regressão logística sobre as palavras e os seus n-gramas de caracteres sugeriu trechos.</translation>
    </message>
    <message>
        <source>A logistic regression on words and their character n-grams suggested spans, in the end together with a fine-tuned token classifier.</source>
        <translation>Uma regressão logística sobre as palavras e os seus n-gramas de caracteres sugeriu trechos, no final junto com um classificador de tokens com ajuste fino.</translation>
    </message>
    <message>
        <source>Its final version also used embeddings from %1.</source>
        <translation>A sua versão final também usou embeddings de %1.</translation>
    </message>
    <message>
        <source>Its final version also used embeddings from %1, with a trained adapter.</source>
        <translation>A sua versão final também usou embeddings de %1, com um adaptador treinado.</translation>
    </message>
    <message>
        <source>An ensemble that was trained on the same labels added its votes.</source>
        <translation>Um ensemble treinado com os mesmos rótulos somou os seus votos.</translation>
    </message>
    <message>
        <source>MASI distance; %1</source>
        <translation>distância MASI; %1</translation>
    </message>
    <message>
        <source>ordinal</source>
        <translation>ordinal</translation>
    </message>
    <message>
        <source>interval</source>
        <translation>intervalar</translation>
    </message>
    <message>
        <source>unitising, over characters; %1</source>
        <translation>de unitização, sobre caracteres; %1</translation>
    </message>
    <message>
        <source>nominal</source>
        <translation>nominal</translation>
    </message>
    <message>
        <source>%1 [%2, %3] for “%4” (n = %5; %6)</source>
        <translation>%1 [%2, %3] para “%4” (n = %5; %6)</translation>
    </message>
    <message>
        <source>Agreement between annotators could not be measured.</source>
        <translation>Não foi possível medir a concordância entre os anotadores.</translation>
    </message>
    <message>
        <source>We measured agreement with Krippendorff&apos;s alpha (%1) on the n posts with independent answers, before adjudication, with 95% intervals from a Bayesian bootstrap (%2).</source>
        <translation>Medimos a concordância com o alfa de Krippendorff (%1) nos n posts com respostas independentes, antes da adjudicação, com intervalos de 95% de um bootstrap bayesiano (%2).</translation>
    </message>
    <message>
        <source>Alpha was %1.</source>
        <translation>O alfa foi de %1.</translation>
    </message>
    <message>
        <source>Where answers differed, a majority vote decided.</source>
        <translation>Quando as respostas diferiram, decidiu o voto da maioria.</translation>
    </message>
    <message>
        <source>Where answers differed, one vote was enough for a target label, for a label of a multiple choice, or for a span.</source>
        <translation>Quando as respostas diferiram, bastou um voto para um rótulo procurado, para um rótulo de escolha múltipla ou para um trecho.</translation>
    </message>
    <message>
        <source>Where answers differed, we weighed them by each annotator&apos;s error rates (%1).</source>
        <translation>Quando as respostas diferiram, nós as ponderamos pelas taxas de erro de cada anotador (%1).</translation>
    </message>
    <message>
        <source>On scales we took the median.</source>
        <translation>Nas escalas, usamos a mediana.</translation>
    </message>
    <message>
        <source>A lead adjudicated %1 of the posts.</source>
        <translation>Um coordenador adjudicou %1 dos posts.</translation>
    </message>
    <message>
        <source>%1 for “%2”</source>
        <translation>%1 em “%2”</translation>
    </message>
    <message>
        <source>Ties leave some posts without a gold answer: %1.</source>
        <translation>Empates deixam alguns posts sem resposta padrão-ouro: %1.</translation>
    </message>
    <message>
        <source>Of all posts, %1 have “%2” for “%3”.</source>
        <translation>De todos os posts, %1 têm “%2” em “%3”.</translation>
    </message>
    <message>
        <source>From a random sample of %1 posts, with the other labelled posts as a census, we estimate that %2 of all posts have “%3” for “%4” (95% interval: %5 to %6, after %7; %8).</source>
        <translation>A partir de uma amostra aleatória de %1 posts, com os demais posts rotulados como censo, estimamos que %2 de todos os posts têm “%3” em “%4” (intervalo de 95%: %5 a %6, segundo %7; %8).</translation>
    </message>
    <message>
        <source>A linear classifier labelled another %1 posts for “%2”. These machine labels are marked as such, and no figure above counts them.</source>
        <translation>Um classificador linear rotulou outros %1 posts quanto a “%2”. Esses rótulos automáticos são identificados como tais, e nenhum número acima os inclui.</translation>
    </message>
    <message>
        <source>The encoder %1 (fingerprint %2).</source>
        <translation>O codificador %1 (impressão digital %2).</translation>
    </message>
    <message>
        <source>It has Crivo&apos;s adapter for abusive language (%1).</source>
        <translation>Ele tem o adaptador do Crivo para linguagem abusiva (%1).</translation>
    </message>
    <message>
        <source>It has an adapter that was tuned in this project (%1).</source>
        <translation>Ele tem um adaptador ajustado neste projeto (%1).</translation>
    </message>
    <message>
        <source>An ensemble of %1, trained on %2.</source>
        <translation>Um ensemble de %1, treinado em %2.</translation>
    </message>
    <message>
        <source>Its encoder was %1.</source>
        <translation>O seu codificador foi %1.</translation>
    </message>
    <message>
        <source>Votes for the filter</source>
        <translation>Votos para o filtro</translation>
    </message>
    <message>
        <source>Votes for the filter, earlier</source>
        <translation>Votos para o filtro, anteriormente</translation>
    </message>
    <message>
        <source>The filter, which picks posts and suggests answers</source>
        <translation>O filtro, que escolhe posts e sugere respostas</translation>
    </message>
    <message>
        <source>Embeddings for the filter</source>
        <translation>Embeddings para o filtro</translation>
    </message>
    <message>
        <source>Suggested spans</source>
        <translation>Trechos sugeridos</translation>
    </message>
    <message>
        <source>A logistic tagger on each word, its character n-grams and its neighbours.</source>
        <translation>Um etiquetador logístico sobre cada palavra, os seus n-gramas de caracteres e as suas vizinhas.</translation>
    </message>
    <message>
        <source>A logistic tagger on each word, its character n-grams and its neighbours, blended with a token classifier that was fine-tuned on the encoder.</source>
        <translation>Um etiquetador logístico sobre cada palavra, os seus n-gramas de caracteres e as suas vizinhas, combinado com um classificador de tokens com ajuste fino sobre o codificador.</translation>
    </message>
    <message>
        <source>Extra examples, used only where they helped the filter</source>
        <translation>Exemplos extras, usados só onde ajudaram o filtro</translation>
    </message>
    <message>
        <source>The corpus “%1” (posts: %2).</source>
        <translation>O corpus “%1” (posts: %2).</translation>
    </message>
    <message>
        <source>The model was Crivo&apos;s method “%1”, calibrated, and retrained as labels came in.</source>
        <translation>O modelo foi o método “%1” do Crivo, calibrado e retreinado à medida que os rótulos chegavam.</translation>
    </message>
    <message>
        <source>The model was a calibrated linear support vector machine on word and character n-grams, retrained as labels came in.</source>
        <translation>O modelo foi uma máquina de vetores de suporte linear e calibrada, sobre n-gramas de palavras e de caracteres, retreinada à medida que os rótulos chegavam.</translation>
    </message>
    <message>
        <source>Used for</source>
        <translation>Usado para</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Machine labels for “%1”</source>
        <translation>Rótulos automáticos para “%1”</translation>
    </message>
    <message>
        <source>A calibrated linear support vector machine on word and character n-grams, with the votes of any ensemble that was in use. It was frozen before its audit was drawn.</source>
        <translation>Uma máquina de vetores de suporte linear e calibrada, sobre n-gramas de palavras e de caracteres, com os votos do ensemble em uso, se havia um. Foi congelada antes do sorteio da sua auditoria.</translation>
    </message>
    <message>
        <source>A language model&apos;s labels, which are not part of gold</source>
        <translation>Rótulos de um modelo de linguagem, que não fazem parte do padrão-ouro</translation>
    </message>
    <message>
        <source>%1 (posts: %2)</source>
        <translation>%1 (posts: %2)</translation>
    </message>
    <message>
        <source>No model of Crivo&apos;s picked a labelled post, suggested an answer that was given, or gave a label.</source>
        <translation>Nenhum modelo do Crivo escolheu um post rotulado, sugeriu uma resposta que foi dada ou deu um rótulo.</translation>
    </message>
    <message>
        <source>Posts that a model picked: %L1. Times that someone saw a suggestion before answering: %L2. The filter and the encoder are listed as they are set now.</source>
        <translation>Posts escolhidos por um modelo: %L1. Vezes em que alguém viu uma sugestão antes de responder: %L2. O filtro e o codificador aparecem como estão configurados agora.</translation>
    </message>
    <message>
        <source>The answer to “%1” is longer than %L2 characters, which is the limit. Shorten it.</source>
        <translation>A resposta a “%1” tem mais de %L2 caracteres, que é o limite. Encurte-a.</translation>
    </message>
    <message>
        <source>“%1” takes spans, but the file has labels for whole posts. Choose another dimension for them.</source>
        <translation>“%1” recebe trechos, mas o arquivo tem rótulos de posts inteiros. Escolha outra dimensão para eles.</translation>
    </message>
    <message>
        <source>spans whose label stands for no answer</source>
        <translation>trechos cujo rótulo não corresponde a nenhuma resposta</translation>
    </message>
    <message>
        <source>The id “%1” already belongs to a post with another text. Choose another column of ids or, if this file is from another source, give its ids a prefix.</source>
        <translation>O id “%1” já pertence a um post com outro texto. Escolha outra coluna de ids ou, se este arquivo vem de outra fonte, dê um prefixo aos seus ids.</translation>
    </message>
    <message>
        <source>Import posts</source>
        <translation>Importar posts</translation>
    </message>
    <message>
        <source>The project has no posts yet.</source>
        <translation>O projeto ainda não tem posts.</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Write the codebook</source>
        <translation>Escrever o manual</translation>
    </message>
    <message>
        <source>The codebook tells annotators what each label means, with examples. People agree only if it is clear.</source>
        <translation>O manual diz aos anotadores o que cada rótulo significa, com exemplos. As pessoas só concordam se ele for claro.</translation>
    </message>
    <message>
        <source>Edit the codebook</source>
        <translation>Editar o manual</translation>
    </message>
    <message>
        <source>Keep it as it is</source>
        <translation>Manter como está</translation>
    </message>
    <message>
        <source>Add your annotators</source>
        <translation>Adicionar os anotadores</translation>
    </message>
    <message>
        <source>It takes two people to measure agreement. They can label on this computer, in a copy of their own, or in a browser.</source>
        <translation>São precisas duas pessoas para medir a concordância. Elas podem rotular neste computador, em uma cópia própria ou no navegador.</translation>
    </message>
    <message>
        <source>Go to Team</source>
        <translation>Ir para Equipe</translation>
    </message>
    <message>
        <source>I work alone</source>
        <translation>Trabalho sem equipe</translation>
    </message>
    <message>
        <source>Look at the practice results</source>
        <translation>Ver os resultados da prática</translation>
    </message>
    <message>
        <source>These people have not passed the practice, and cannot work until you decide: %1.</source>
        <translation>Estas pessoas não passaram na prática e não podem trabalhar até você decidir: %1.</translation>
    </message>
    <message>
        <source>See the results</source>
        <translation>Ver os resultados</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Agora não</translation>
    </message>
    <message>
        <source>Label your part of phase %1</source>
        <translation>Rotular a sua parte da fase %1</translation>
    </message>
    <message>
        <source>You have done %L1 of your %L2 posts.</source>
        <translation>Você fez %L1 dos seus %L2 posts.</translation>
    </message>
    <message>
        <source>Go to Label</source>
        <translation>Ir para Rotular</translation>
    </message>
    <message>
        <source>Leave my part to the others</source>
        <translation>Deixar a minha parte para os outros</translation>
    </message>
    <message>
        <source>Let the team finish phase %1</source>
        <translation>Deixar a equipe terminar a fase %1</translation>
    </message>
    <message>
        <source>They have done %L1 of %L2 posts. If someone has dropped out, give their posts to the others, or close the phase.</source>
        <translation>A equipe fez %L1 de %L2 posts. Se alguém desistiu, passe os seus posts aos outros, ou encerre a fase.</translation>
    </message>
    <message>
        <source>Go to Phases</source>
        <translation>Ir para Fases</translation>
    </message>
    <message>
        <source>Revise the codebook</source>
        <translation>Revisar o manual</translation>
    </message>
    <message>
        <source>See the confused labels</source>
        <translation>Ver os rótulos confundidos</translation>
    </message>
    <message>
        <source>Rule on ties</source>
        <translation>Adjudicar empates</translation>
    </message>
    <message>
        <source>Rule on unclear posts</source>
        <translation>Adjudicar posts ambíguos</translation>
    </message>
    <message>
        <source>A post has no gold label while its votes are tied, or while nobody could answer it. Ties: %L1. Marked as unclear: %L2.</source>
        <translation>Um post não tem rótulo padrão-ouro enquanto os votos estão empatados, ou enquanto ninguém consegue respondê-lo. Empates: %L1. Marcados como ambíguos: %L2.</translation>
    </message>
    <message>
        <source>Go to Review</source>
        <translation>Ir para Revisão</translation>
    </message>
    <message>
        <source>Leave them open</source>
        <translation>Deixar em aberto</translation>
    </message>
    <message>
        <source>Answer the annotators&apos; notes</source>
        <translation>Responder às notas dos anotadores</translation>
    </message>
    <message>
        <source>If one person has a question, others often have it too. Notes with no reply: %L1.</source>
        <translation>Se uma pessoa tem uma dúvida, outras costumam ter também. Notas sem resposta: %L1.</translation>
    </message>
    <message>
        <source>Read the notes</source>
        <translation>Ler as notas</translation>
    </message>
    <message>
        <source>Run a pilot</source>
        <translation>Fazer um piloto</translation>
    </message>
    <message>
        <source>Several people label the same few random posts. That shows where the codebook is unclear, before it costs many labels.</source>
        <translation>Várias pessoas rotulam os mesmos poucos posts aleatórios. Isso mostra onde o manual não é claro, antes que custe muitos rótulos.</translation>
    </message>
    <message>
        <source>Plan the pilot…</source>
        <translation>Planejar o piloto…</translation>
    </message>
    <message>
        <source>Skip the pilot</source>
        <translation>Pular o piloto</translation>
    </message>
    <message>
        <source>Run another pilot</source>
        <translation>Fazer outro piloto</translation>
    </message>
    <message>
        <source>Agreement in the last pilot was %L1, and conclusions need at least %L2. New posts will show whether people agree better now.</source>
        <translation>A concordância no último piloto foi de %L1, e tirar conclusões exige pelo menos %L2. Novos posts mostrarão se as pessoas concordam mais agora.</translation>
    </message>
    <message>
        <source>Get the encoder</source>
        <translation>Obter o codificador</translation>
    </message>
    <message>
        <source>An encoder is a pretrained model that knows what words mean. With it, the suggestions need fewer labels. It is one download, and no post leaves this machine.</source>
        <translation>Um codificador é um modelo pré-treinado que sabe o que as palavras significam. Com ele, as sugestões precisam de menos rótulos. É um único download, e nenhum post sai deste computador.</translation>
    </message>
    <message>
        <source>Download…</source>
        <translation>Baixar…</translation>
    </message>
    <message>
        <source>Go without</source>
        <translation>Dispensar</translation>
    </message>
    <message>
        <source>Draw a random audit</source>
        <translation>Sortear uma auditoria</translation>
    </message>
    <message>
        <source>An audit is a random sample of posts that people label with no suggestions.</source>
        <translation>Uma auditoria é uma amostra aleatória de posts que as pessoas rotulam sem sugestões.</translation>
    </message>
    <message>
        <source>Plan the audit…</source>
        <translation>Planejar a auditoria…</translation>
    </message>
    <message>
        <source>Skip the audit</source>
        <translation>Pular a auditoria</translation>
    </message>
    <message>
        <source>So far there are too few such posts to tell whether the model is still improving.</source>
        <translation>Por enquanto há poucos posts assim para saber se o modelo ainda está melhorando.</translation>
    </message>
    <message>
        <source>The model needs labels to learn from before it can pick posts and suggest answers.</source>
        <translation>O modelo precisa de rótulos para aprender antes de poder escolher posts e sugerir respostas.</translation>
    </message>
    <message>
        <source>The model can now pick the posts that are most worth labelling.</source>
        <translation>O modelo já pode escolher os posts que mais vale a pena rotular.</translation>
    </message>
    <message>
        <source>Posts left: %L1.</source>
        <translation>Posts restantes: %L1.</translation>
    </message>
    <message>
        <source>There are enough labels</source>
        <translation>Já há rótulos suficientes</translation>
    </message>
    <message>
        <source>Label posts</source>
        <translation>Rotular posts</translation>
    </message>
    <message>
        <source>Plan phase %1</source>
        <translation>Planejar a fase %1</translation>
    </message>
    <message>
        <source>A phase is a batch of posts that is shared out among the team.</source>
        <translation>Uma fase é um lote de posts dividido entre a equipe.</translation>
    </message>
    <message>
        <source>Plan the phase…</source>
        <translation>Planejar a fase…</translation>
    </message>
    <message>
        <source>It shows how common each label is in all the posts, and how far to trust the model.</source>
        <translation>Ela mostra a frequência de cada rótulo em todos os posts, e até onde confiar no modelo.</translation>
    </message>
    <message>
        <source>Stop labelling</source>
        <translation>Parar de rotular</translation>
    </message>
    <message>
        <source>More labels no longer improve the model.</source>
        <translation>Mais rótulos já não melhoram o modelo.</translation>
    </message>
    <message>
        <source>The audit is done. The model can label the remaining posts wherever the audit proves it accurate enough. Posts left: %L1.</source>
        <translation>A auditoria terminou. O modelo pode rotular os posts restantes onde a auditoria comprova que ele acerta o bastante. Posts restantes: %L1.</translation>
    </message>
    <message>
        <source>Label the rest by machine</source>
        <translation>Rotular o resto automaticamente</translation>
    </message>
    <message>
        <source>Go without machine labels</source>
        <translation>Dispensar os rótulos automáticos</translation>
    </message>
    <message>
        <source>Fill in the data statement</source>
        <translation>Preencher a declaração de dados</translation>
    </message>
    <message>
        <source>Reviewers ask where the posts came from, who labelled them, and on what terms. Your answers go into the report and the dataset&apos;s card.</source>
        <translation>Os revisores perguntam de onde vieram os posts, quem os rotulou e em que condições. As suas respostas entram no relatório e na ficha do conjunto de dados.</translation>
    </message>
    <message>
        <source>Open the form</source>
        <translation>Abrir o formulário</translation>
    </message>
    <message>
        <source>Export the gold labels</source>
        <translation>Exportar os rótulos padrão-ouro</translation>
    </message>
    <message>
        <source>Gold is the final answer for each post. The labels as they are now have not been exported from this computer.</source>
        <translation>O padrão-ouro é a resposta final de cada post. Os rótulos, como estão agora, não foram exportados deste computador.</translation>
    </message>
    <message>
        <source>Go to Export</source>
        <translation>Ir para Exportar</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Salvar o relatório</translation>
    </message>
    <message>
        <source>It has the figures that a paper needs, and a methods paragraph with references.</source>
        <translation>Ele traz os números de que um artigo precisa, e um parágrafo de métodos com referências.</translation>
    </message>
    <message>
        <source>Open the report</source>
        <translation>Abrir o relatório</translation>
    </message>
    <message>
        <source>The campaign is finished</source>
        <translation>A campanha terminou</translation>
    </message>
    <message>
        <source>The gold labels are exported. To go on, import more posts or plan another phase.</source>
        <translation>Os rótulos padrão-ouro foram exportados. Para continuar, importe mais posts ou planeje outra fase.</translation>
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
        <translation>Rotular em fases</translation>
    </message>
    <message>
        <source>Final audit</source>
        <translation>Auditoria final</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>Publicar</translation>
    </message>
    <message>
        <source>Macro-F1 on %L1 random posts that it did not train on.</source>
        <translation>Macro-F1 em %L1 posts aleatórios com que não treinou.</translation>
    </message>
    <message>
        <source>Macro-F1 on the labelled posts only, since too few are both random and blind.</source>
        <translation>Macro-F1 só nos posts rotulados, pois poucos são ao mesmo tempo sorteados e cegos.</translation>
    </message>
    <message>
        <source>1 reader</source>
        <translation>1 leitor</translation>
    </message>
    <message>
        <source>%1 readers + 1 on ties</source>
        <translation>%1 leitores + 1 nos empates</translation>
    </message>
    <message>
        <source>%1 readers</source>
        <translation>%1 leitores</translation>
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
        <translation>Um post da sobreposição precisa de pelo menos dois leitores.</translation>
    </message>
    <message>
        <source>Mixing groups and adding a reader need posts with several readers. Raise the overlap.</source>
        <translation>Misturar grupos e acrescentar um leitor exigem posts com vários leitores. Aumente a sobreposição.</translation>
    </message>
    <message>
        <source>%1 readers for a post need at least %1 annotators. Add some, or choose fewer readers.</source>
        <translation>%1 leitores por post exigem pelo menos %1 anotadores. Adicione alguns, ou escolha menos leitores.</translation>
    </message>
    <message>
        <source>Everyone reads these posts already, so nobody is left to be one more reader. Add an annotator, or choose fewer readers.</source>
        <translation>Todos já leem estes posts, então não sobra ninguém para ser mais um leitor. Adicione um anotador, ou escolha menos leitores.</translation>
    </message>
    <message>
        <source>None of the annotators is in the group “%1”.</source>
        <translation>Nenhum dos anotadores está no grupo “%1”.</translation>
    </message>
    <message>
        <source>This works only on labels for whole posts, which “%1” does not have. Choose another dimension, such as “%2”.</source>
        <translation>Isto só funciona com rótulos de posts inteiros, que “%1” não tem. Escolha outra dimensão, como “%2”.</translation>
    </message>
    <message>
        <source>This works only on labels for whole posts, and the scheme asks only for spans or free text. Add a dimension with a choice of labels.</source>
        <translation>Isto só funciona com rótulos de posts inteiros, e o esquema só pede trechos ou texto livre. Adicione uma dimensão com escolha de rótulos.</translation>
    </message>
    <message>
        <source>(no answer)</source>
        <translation>(sem resposta)</translation>
    </message>
    <message>
        <source>Nobody gets a practice post twice, so these rules need %L1 posts. The set has %L2.</source>
        <translation>Ninguém recebe o mesmo post de prática duas vezes, então estas regras exigem %L1 posts. O conjunto tem %L2.</translation>
    </message>
    <message>
        <source>A practice post needs an answer to “%1”.</source>
        <translation>Um post de prática precisa de uma resposta a “%1”.</translation>
    </message>
    <message>
        <source>A deep tagger for “%1” needs an encoder. Choose one.</source>
        <translation>Um etiquetador profundo para “%1” precisa de um codificador. Escolha um.</translation>
    </message>
    <message>
        <source>A deep tagger for “%1” needs %2 posts with spans. Mark more.</source>
        <translation>Um etiquetador profundo para “%1” precisa de %2 posts com trechos. Marque mais.</translation>
    </message>
    <message>
        <source>There are too few labels for the ensemble so far.</source>
        <translation>Ainda há poucos rótulos para o ensemble.</translation>
    </message>
    <message>
        <source>The posts marked for “%1” are nearly all copies of one text. Mark more.</source>
        <translation>Os posts marcados para “%1” são quase todos cópias de um só texto. Marque mais.</translation>
    </message>
    <message>
        <source>There is nothing to train: no model predicts free text. Add a dimension with labels or spans.</source>
        <translation>Não há nada a treinar: nenhum modelo prevê texto livre. Adicione uma dimensão com rótulos ou trechos.</translation>
    </message>
    <message>
        <source>No post with a known answer is new to %1. Add posts to the practice set, or rule on some, and try again.</source>
        <translation>Nenhum post com resposta conhecida é novo para %1. Adicione posts ao conjunto de prática, ou adjudique alguns, e tente de novo.</translation>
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
        <translation>Ainda não há notas</translation>
    </message>
    <message>
        <source>Annotators can write a note on any post. You can reply to them here.</source>
        <translation>Os anotadores podem escrever uma nota em qualquer post. Você pode respondê-las aqui.</translation>
    </message>
    <message>
        <source>Your reply</source>
        <translation>A sua resposta</translation>
    </message>
    <message>
        <source>Your reply. They see it on the post, once nobody has to answer that post blind.</source>
        <translation>A sua resposta. A pessoa a vê no post quando ninguém mais tiver de respondê-lo às cegas.</translation>
    </message>
    <message>
        <source>Leave the notes</source>
        <translation>Sair das notas</translation>
    </message>
    <message>
        <source>You have written a reply and not sent it.</source>
        <translation>Você escreveu uma resposta e não a enviou.</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>encerrada</translation>
    </message>
    <message>
        <source>answered</source>
        <translation>respondida</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>aguardando</translation>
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
        <translation>Resposta</translation>
    </message>
    <message>
        <source>Waiting for a reply: %L1</source>
        <translation>Aguardando resposta: %L1</translation>
    </message>
    <message>
        <source>%1 answered: %2</source>
        <translation>%1 respondeu: %2</translation>
    </message>
    <message>
        <source>Not saved.</source>
        <translation>Não foi salvo.</translation>
    </message>
    <message>
        <source>No reply needed</source>
        <translation>Não precisa de resposta</translation>
    </message>
    <message>
        <source>Send the reply</source>
        <translation>Enviar a resposta</translation>
    </message>
</context>
<context>
    <name>OverviewPage</name>
    <message>
        <source>Overview</source>
        <translation>Visão geral</translation>
    </message>
    <message>
        <source>Bring back skipped steps</source>
        <translation>Trazer de volta as etapas puladas</translation>
    </message>
    <message>
        <source>Rename the project…</source>
        <translation>Renomear o projeto…</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Pessoas</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>%L1 of %L2 posts labelled</source>
        <translation>%L1 de %L2 posts rotulados</translation>
    </message>
    <message>
        <source>Alpha for “%1”.</source>
        <translation>Alfa de “%1”.</translation>
    </message>
    <message>
        <source>need a ruling</source>
        <translation>a adjudicar</translation>
    </message>
    <message>
        <source>Ties: %L1
Marked as unclear: %L2
Someone was outvoted: %L3</source>
        <translation>Empates: %L1
Marcados como ambíguos: %L2
Alguém foi voto vencido: %L3</translation>
    </message>
    <message>
        <source>The share of all posts that have “%1” for “%2”.</source>
        <translation>A proporção de todos os posts que têm “%1” em “%2”.</translation>
    </message>
    <message>
        <source>How common a label is can be estimated once a random sample is labelled.</source>
        <translation>A frequência de um rótulo pode ser estimada quando uma amostra aleatória estiver rotulada.</translation>
    </message>
    <message>
        <source>The models are being trained. Get the encoder when that has finished.</source>
        <translation>Os modelos estão sendo treinados. Obtenha o codificador quando isso terminar.</translation>
    </message>
    <message>
        <source>Rename the project</source>
        <translation>Renomear o projeto</translation>
    </message>
    <message>
        <source>Everyone in the team will see this name.</source>
        <translation>Todos na equipe verão este nome.</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Concordância</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Prevalence</source>
        <translation>Prevalência</translation>
    </message>
    <message>
        <source>Disputes</source>
        <translation>Conflitos</translation>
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
        <translation>Planejar uma fase…</translation>
    </message>
    <message>
        <source>Plan the first phase…</source>
        <translation>Planejar a primeira fase…</translation>
    </message>
    <message>
        <source>Work in phases</source>
        <translation>Trabalhe em fases</translation>
    </message>
    <message>
        <source>Proposed next: %1 (posts: %L2).</source>
        <translation>Proposta para a seguinte: %1 (posts: %L2).</translation>
    </message>
    <message>
        <source>Plan phase %1…</source>
        <translation>Planejar a fase %1…</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>Anotador</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Feitos</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Postos de lado</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Reassign…</source>
        <translation>Redistribuir…</translation>
    </message>
    <message>
        <source>Close the phase…</source>
        <translation>Encerrar a fase…</translation>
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
        <translation>Comece com uma fase aleatória. Um modelo rápido, o filtro, aprende com ela e escolhe os posts da fase seguinte, para que as pessoas gastem o tempo nos posts que importam.</translation>
    </message>
    <message>
        <source>A tied post has no gold until one more annotator reads it, or you rule on it.</source>
        <translation>Um post empatado não tem padrão-ouro até que mais um anotador o leia, ou você o adjudique.</translation>
    </message>
    <message>
        <source>A tied post has no gold until you rule on it.</source>
        <translation>Um post empatado não tem padrão-ouro até que você o adjudique.</translation>
    </message>
    <message>
        <source>Wait for training to finish before planning the next phase.</source>
        <translation>Espere o treino terminar antes de planejar a próxima fase.</translation>
    </message>
    <message>
        <source>Rule on the ties</source>
        <translation>Adjudicar os empates</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Proporção</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Ao acaso</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Ganho</translation>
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
        <translation>Ver os posts</translation>
    </message>
    <message>
        <source>Yield</source>
        <translation>Rendimento</translation>
    </message>
    <message>
        <source>What each phase found, compared with the random samples (audits) from the same posts.</source>
        <translation>O que cada fase encontrou, comparado com as amostras aleatórias (auditorias) dos mesmos posts.</translation>
    </message>
    <message>
        <source>MCC · F1 for the label to find. The diagonal is cross-validated. Much lower figures elsewhere mean that the phases differ.</source>
        <translation>MCC · F1 do rótulo procurado. A diagonal vem de validação cruzada. Valores bem menores fora dela indicam que as fases diferem.</translation>
    </message>
    <message>
        <source>The phase&apos;s open posts are shared equally among these people.</source>
        <translation>Os posts em aberto da fase são divididos igualmente entre estas pessoas.</translation>
    </message>
    <message>
        <source>Trained on</source>
        <translation>Treino na</translation>
    </message>
    <message>
        <source>Tested on %1</source>
        <translation>Teste na %1</translation>
    </message>
    <message>
        <source>Training on one phase, testing on another</source>
        <translation>Treino em uma fase, teste em outra</translation>
    </message>
    <message>
        <source>Reassign</source>
        <translation>Redistribuir</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Posts moved: %L1</source>
        <translation>Posts transferidos: %L1</translation>
    </message>
    <message>
        <source>Close the phase</source>
        <translation>Encerrar a fase</translation>
    </message>
    <message>
        <source>Its labels stay, and the posts that are still open go back to the pool.</source>
        <translation>Os rótulos ficam, e os posts ainda pendentes voltam para o universo.</translation>
    </message>
    <message>
        <source>Close it</source>
        <translation>Encerrar</translation>
    </message>
</context>
<context>
    <name>PoolPage</name>
    <message>
        <source>Pool</source>
        <translation>Universo</translation>
    </message>
    <message>
        <source>Show the copies</source>
        <translation>Ver as cópias</translation>
    </message>
    <message>
        <source>Copies, group by group</source>
        <translation>Cópias, grupo a grupo</translation>
    </message>
    <message>
        <source>Show the posts</source>
        <translation>Ver os posts</translation>
    </message>
    <message>
        <source>The pool</source>
        <translation>O universo</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Condições</translation>
    </message>
    <message>
        <source>New phases draw from the posts that meet them all. The queue outside phases draws from every post.</source>
        <translation>As novas fases usam os posts que cumprem todas elas. Fora das fases, a fila usa todos os posts.</translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation>Adicionar uma condição</translation>
    </message>
    <message>
        <source>has a term of</source>
        <translation>tem um termo de</translation>
    </message>
    <message>
        <source>has no term of</source>
        <translation>não tem termo de</translation>
    </message>
    <message>
        <source>YYYY-MM-DD</source>
        <translation>AAAA-MM-DD</translation>
    </message>
    <message>
        <source>The first day</source>
        <translation>O primeiro dia</translation>
    </message>
    <message>
        <source>The last day</source>
        <translation>O último dia</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palavras</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Coluna</translation>
    </message>
    <message>
        <source>is</source>
        <translation>é</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Datas</translation>
    </message>
    <message>
        <source>to</source>
        <translation>a</translation>
    </message>
    <message>
        <source>No lexicon yet</source>
        <translation>Ainda não há léxico</translation>
    </message>
    <message>
        <source>There are none, so every post is in the pool.</source>
        <translation>Não há nenhuma, por isso todos os posts estão no universo.</translation>
    </message>
    <message>
        <source>Remove this condition</source>
        <translation>Remover esta condição</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Contando…</translation>
    </message>
    <message>
        <source>Whether posts have a term</source>
        <translation>Se os posts têm um termo</translation>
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
        <translation>Prática</translation>
    </message>
    <message>
        <source>Add posts…</source>
        <translation>Adicionar posts…</translation>
    </message>
    <message>
        <source>Teach the codebook with practice posts</source>
        <translation>Ensine o manual com posts de prática</translation>
    </message>
    <message>
        <source>Pick some posts, and give each its right answer and an explanation. Annotators answer them before real work, and see your explanation after each one.</source>
        <translation>Escolha alguns posts e dê a cada um a resposta certa e uma explicação. Os anotadores os respondem antes do trabalho real, e veem a sua explicação após cada um.</translation>
    </message>
    <message>
        <source>Practice set</source>
        <translation>Conjunto de prática</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>The share of right answers to the main question</source>
        <translation>A proporção de respostas certas à pergunta principal</translation>
    </message>
    <message>
        <source>Pass mark</source>
        <translation>Mínimo para aprovação</translation>
    </message>
    <message>
        <source>Posts in one attempt</source>
        <translation>Posts por tentativa</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Tentativas</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>Anotadores</translation>
    </message>
    <message>
        <source>Post</source>
        <translation>Post</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Resposta</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explicação</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Erros</translation>
    </message>
    <message>
        <source>Posts: %L1</source>
        <translation>Posts: %L1</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>Anotador</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Situação</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Acertos</translation>
    </message>
    <message>
        <source>Require a pass</source>
        <translation>Exigir aprovação</translation>
    </message>
    <message>
        <source>Let them start</source>
        <translation>Deixar começar</translation>
    </message>
    <message>
        <source>Choosing posts</source>
        <translation>Escolhendo posts</translation>
    </message>
    <message>
        <source>Annotators must practise before real work</source>
        <translation>Os anotadores devem praticar antes do trabalho real</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Give another attempt</source>
        <translation>Dar outra tentativa</translation>
    </message>
</context>
<context>
    <name>PrevalencePage</name>
    <message>
        <source>Prevalence</source>
        <translation>Prevalência</translation>
    </message>
    <message>
        <source>When to stop</source>
        <translation>Quando parar</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>Geral</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Por %1</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Rótulo</translation>
    </message>
    <message>
        <source>In all posts</source>
        <translation>Em todos</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>Intervalo de 95%</translation>
    </message>
    <message>
        <source>Among labelled</source>
        <translation>Nos rotulados</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Rotulados</translation>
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
        <translation>A frequência de cada rótulo</translation>
    </message>
    <message>
        <source>Draw a random audit…</source>
        <translation>Sortear uma auditoria…</translation>
    </message>
    <message>
        <source>In the pool</source>
        <translation>No universo</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Dimensão</translation>
    </message>
    <message>
        <source>Break down by</source>
        <translation>Detalhar por</translation>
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
        <translation>O prompt para rotular</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Your instructions</source>
        <translation>As suas instruções</translation>
    </message>
    <message>
        <source>The guidelines and the form of the reply are always added.</source>
        <translation>As diretrizes e o formato da resposta são sempre acrescentados.</translation>
    </message>
    <message>
        <source>What the model reads before each post</source>
        <translation>O que o modelo lê antes de cada post</translation>
    </message>
    <message>
        <source>Restore the default</source>
        <translation>Restaurar o padrão</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Send the post that a post replies to</source>
        <translation>Enviar o post a que um post responde</translation>
    </message>
    <message>
        <source>Send the guidelines&apos; examples, with their rulings</source>
        <translation>Enviar os exemplos das diretrizes, com as adjudicações</translation>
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
        <translation>OK</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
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
        <translation>Tendência</translation>
    </message>
    <message>
        <source>Regression</source>
        <translation>Regressão</translation>
    </message>
    <message>
        <source>For these posts</source>
        <translation>Para estes posts</translation>
    </message>
    <message>
        <source>For posts like these</source>
        <translation>Para posts como estes</translation>
    </message>
    <message>
        <source>Cluster by author</source>
        <translation>Clusters por autor</translation>
    </message>
    <message>
        <source>Cluster by thread</source>
        <translation>Clusters por conversa</translation>
    </message>
    <message>
        <source>Logistic</source>
        <translation>Logística</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>By month</source>
        <translation>Por mês</translation>
    </message>
    <message>
        <source>By year</source>
        <translation>Por ano</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>Por dia</translation>
    </message>
    <message>
        <source>Day of the event</source>
        <translation>Dia do evento</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: any label to find</source>
        <translation>%1: qualquer rótulo procurado</translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation>Escolher coluna</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Por %1</translation>
    </message>
    <message>
        <source>Against the first group</source>
        <translation>Frente ao 1º grupo</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Frente a %1</translation>
    </message>
    <message>
        <source>Choose columns</source>
        <translation>Escolher colunas</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>Sobre %1</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pergunta</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Rótulo</translation>
    </message>
    <message>
        <source>Clustering</source>
        <translation>Clusters</translation>
    </message>
    <message>
        <source>In the pool</source>
        <translation>No universo</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Coluna</translation>
    </message>
    <message>
        <source>Group to compare with</source>
        <translation>Grupo de referência</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Período</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>Antes e depois</translation>
    </message>
    <message>
        <source>Kind of regression</source>
        <translation>Tipo de regressão</translation>
    </message>
</context>
<context>
    <name>SafekeepingPage</name>
    <message>
        <source>Safekeeping</source>
        <translation>Salvaguarda</translation>
    </message>
    <message>
        <source>Restore as a new project</source>
        <translation>Restaurar como novo projeto</translation>
    </message>
    <message>
        <source>Undo the import…</source>
        <translation>Desfazer a importação…</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Backups</translation>
    </message>
    <message>
        <source>Imports</source>
        <translation>Importações</translation>
    </message>
    <message>
        <source>Back up now</source>
        <translation>Fazer backup</translation>
    </message>
    <message>
        <source>Undoing one takes back the posts and labels that it added.</source>
        <translation>Desfazer uma delas retira os posts e os rótulos que ela adicionou.</translation>
    </message>
    <message>
        <source>Import more…</source>
        <translation>Importar mais…</translation>
    </message>
    <message>
        <source>The post with the id</source>
        <translation>O post com o id</translation>
    </message>
    <message>
        <source>All posts by the author</source>
        <translation>Todos os posts do autor</translation>
    </message>
    <message>
        <source>Id or author</source>
        <translation>Id ou autor</translation>
    </message>
    <message>
        <source>For people who withdraw consent, and posts that a platform has removed. It reaches this project, its backups, and your team&apos;s copies when they next sync, but no file that you have exported.</source>
        <translation>Para pessoas que retiram o consentimento e posts que uma plataforma removeu. Abrange este projeto, os backups e as cópias da equipe na próxima sincronização, mas nenhum arquivo que você tenha exportado.</translation>
    </message>
    <message>
        <source>erasing</source>
        <translation>apagando</translation>
    </message>
    <message>
        <source>Erase…</source>
        <translation>Apagar…</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Feito em</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Arquivo</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importado em</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Posts</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Rótulos</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>Fazendo backup</translation>
    </message>
    <message>
        <source>Made every 15 minutes while you work. Fewer of the older ones are kept.</source>
        <translation>Feitos a cada 15 minutos enquanto você trabalha. Dos mais antigos, guardam-se menos.</translation>
    </message>
    <message>
        <source>Erase permanently</source>
        <translation>Apagar para sempre</translation>
    </message>
    <message>
        <source>The project has no damage, and is backed up.</source>
        <translation>O projeto não tem danos e tem backup.</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>Restaurando</translation>
    </message>
    <message>
        <source>Looking for later work</source>
        <translation>Procurando trabalho posterior</translation>
    </message>
    <message>
        <source>From %1, this takes back %2 and %3.</source>
        <translation>De %1, isto retira %2 e %3.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln post(s)</source>
        <translation>
            <numerusform>%Ln post</numerusform>
            <numerusform>%Ln posts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln label(s)</source>
        <translation>
            <numerusform>%Ln rótulo</numerusform>
            <numerusform>%Ln rótulos</numerusform>
        </translation>
    </message>
    <message>
        <source>What another import also holds stays.</source>
        <translation>O que outra importação também contém permanece.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of those posts have been labelled or noted since. That work goes too, and is kept only in a backup that is made first.</source>
        <translation>
            <numerusform>%Ln desses posts recebeu rótulos ou notas depois. Esse trabalho também é retirado, e fica apenas em um backup feito antes.</numerusform>
            <numerusform>%Ln desses posts receberam rótulos ou notas depois. Esse trabalho também é retirado, e fica apenas em um backup feito antes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo the import?</source>
        <translation>Desfazer a importação?</translation>
    </message>
    <message>
        <source>Undo it</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Undoing the import</source>
        <translation>Desfazendo a importação</translation>
    </message>
    <message>
        <source>The import of %1 is undone.</source>
        <translation>A importação de %1 foi desfeita.</translation>
    </message>
    <message>
        <source>Finding the posts</source>
        <translation>Localizando os posts</translation>
    </message>
    <message>
        <source>Posts to erase: %L1. Of those, labelled: %L2. Neither Undo nor a backup can bring them back.</source>
        <translation>Posts a apagar: %L1. Desses, rotulados: %L2. Nem Desfazer nem um backup poderão recuperá-los.</translation>
    </message>
    <message>
        <source>The text may still be here afterwards:</source>
        <translation>Depois, o texto ainda pode estar aqui:</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Erase permanently?</source>
        <translation>Apagar para sempre?</translation>
    </message>
    <message>
        <source>Posts erased: %L1.</source>
        <translation>Posts apagados: %L1.</translation>
    </message>
    <message>
        <source>Where the text may still be</source>
        <translation>Onde o texto ainda pode estar</translation>
    </message>
    <message>
        <source>Crivo cannot erase it from these places.</source>
        <translation>O Crivo não consegue apagá-lo destes lugares.</translation>
    </message>
    <message>
        <source>What to erase</source>
        <translation>O que apagar</translation>
    </message>
</context>
<context>
    <name>Scheme</name>
    <message>
        <source>Hate or not</source>
        <translation>Ódio ou não</translation>
    </message>
    <message>
        <source>One yes-or-no question, the quickest way to a first corpus.</source>
        <translation>Uma pergunta de sim ou não, o caminho mais rápido para um primeiro corpus.</translation>
    </message>
    <message>
        <source>hate</source>
        <translation>ódio</translation>
    </message>
    <message>
        <source>Does this post attack people for who they are?</source>
        <translation>Este post ataca pessoas por serem quem são?</translation>
    </message>
    <message>
        <source>no</source>
        <translation>não</translation>
    </message>
    <message>
        <source>Nobody is attacked for belonging to a group. Plain rudeness, criticism of ideas or conduct, and hate quoted in order to object to it all go here.</source>
        <translation>Ninguém é atacado por pertencer a um grupo. Entram aqui a simples grosseria, a crítica a ideias ou condutas e o ódio citado para ser contestado.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sim</translation>
    </message>
    <message>
        <source>Demeans, threatens or would shut out people because of their origin, colour, faith, gender, sexuality, disability or the like, openly or by hints.</source>
        <translation>Rebaixa, ameaça ou quer excluir pessoas por causa de origem, cor, religião, gênero, sexualidade, deficiência ou algo semelhante, abertamente ou por insinuações.</translation>
    </message>
    <message>
        <source>Seven kinds of comment</source>
        <translation>Sete tipos de comentário</translation>
    </message>
    <message>
        <source>Six kinds of hate and a class for the rest, which Manzoor et al. (2022) used for transliterated Bengali comments.</source>
        <translation>Seis tipos de ódio e uma classe para o resto, que Manzoor et al. (2022) usaram em comentários em bengali transliterado.</translation>
    </message>
    <message>
        <source>category</source>
        <translation>categoria</translation>
    </message>
    <message>
        <source>Is this comment hateful, and if so, which kind fits best?</source>
        <translation>Este comentário é de ódio? Se for, que tipo o descreve melhor?</translation>
    </message>
    <message>
        <source>not hate</source>
        <translation>sem ódio</translation>
    </message>
    <message>
        <source>Shows no hostility to a person or a group.</source>
        <translation>Não mostra hostilidade a uma pessoa ou a um grupo.</translation>
    </message>
    <message>
        <source>appearance</source>
        <translation>aparência</translation>
    </message>
    <message>
        <source>Mocks or shames somebody for their body, face or clothes.</source>
        <translation>Ridiculariza ou humilha alguém pelo corpo, pelo rosto ou pela roupa.</translation>
    </message>
    <message>
        <source>racial</source>
        <translation>racial</translation>
    </message>
    <message>
        <source>Attacks people for their race, ethnicity or a like group.</source>
        <translation>Ataca pessoas pela raça, pela etnia ou por pertencerem a um grupo semelhante.</translation>
    </message>
    <message>
        <source>sexual</source>
        <translation>sexual</translation>
    </message>
    <message>
        <source>Harasses or degrades somebody sexually, or looks down on them for their sex.</source>
        <translation>Assedia ou degrada alguém sexualmente, ou menospreza alguém por causa do seu sexo.</translation>
    </message>
    <message>
        <source>religious</source>
        <translation>religioso</translation>
    </message>
    <message>
        <source>Attacks a faith, its practices or its followers.</source>
        <translation>Ataca uma religião, as suas práticas ou os seus fiéis.</translation>
    </message>
    <message>
        <source>slang</source>
        <translation>palavrões</translation>
    </message>
    <message>
        <source>Bullies or insults with swearing or street language, and fits none of the kinds above.</source>
        <translation>Intimida ou insulta com palavrões ou linguagem de rua, e não se enquadra em nenhum dos tipos acima.</translation>
    </message>
    <message>
        <source>other</source>
        <translation>outro</translation>
    </message>
    <message>
        <source>Hateful in a way that no other kind describes.</source>
        <translation>Expressa ódio de um modo que nenhum outro tipo descreve.</translation>
    </message>
    <message>
        <source>Clean, offensive or hate</source>
        <translation>Inofensivo, ofensivo ou ódio</translation>
    </message>
    <message>
        <source>Three classes that keep rudeness apart from hate, after Davidson et al. (2017) and the VLSP 2019 task as described by Dang, Lac and Nguyen (2019).</source>
        <translation>Três classes que separam a grosseria do ódio, segundo Davidson et al. (2017) e a tarefa VLSP 2019, tal como descrita por Dang, Lac e Nguyen (2019).</translation>
    </message>
    <message>
        <source>Is this post abusive, and if so, is the abuse about who somebody is?</source>
        <translation>Este post é abusivo? Se for, o ataque tem a ver com quem a pessoa é?</translation>
    </message>
    <message>
        <source>clean</source>
        <translation>inofensivo</translation>
    </message>
    <message>
        <source>Neither rude nor hateful. It may still be angry or disagree sharply.</source>
        <translation>Não é grosseiro nem de ódio. Ainda assim, pode mostrar raiva ou forte discordância.</translation>
    </message>
    <message>
        <source>offensive</source>
        <translation>ofensivo</translation>
    </message>
    <message>
        <source>Insults, swears or is crude, but not because of the group that somebody belongs to.</source>
        <translation>Insulta, usa palavrões ou é vulgar, mas não por causa do grupo a que alguém pertence.</translation>
    </message>
    <message>
        <source>Demeans or threatens people because of their origin, colour, faith, gender, sexuality, disability or the like. Choose this when a post is both hateful and rude.</source>
        <translation>Rebaixa ou ameaça pessoas por causa de origem, cor, religião, gênero, sexualidade, deficiência ou algo semelhante. Escolha este rótulo quando o post for ao mesmo tempo de ódio e grosseiro.</translation>
    </message>
    <message>
        <source>Hate and offensiveness</source>
        <translation>Ódio e ofensividade</translation>
    </message>
    <message>
        <source>A yes or no on hate and a rating of offensiveness from 1 to 10, after Roberts&apos;s “Automated hate speech detection in a low-resource environment”.</source>
        <translation>Um sim ou não sobre ódio e uma nota de ofensividade de 1 a 10, segundo “Automated hate speech detection in a low-resource environment”, de Roberts.</translation>
    </message>
    <message>
        <source>Read in its thread, is this post hate speech?</source>
        <translation>Lido no contexto da conversa, este post é discurso de ódio?</translation>
    </message>
    <message>
        <source>It lacks a plain intent to harm, or it stirs up no hatred of a group. It may still be very offensive.</source>
        <translation>Não tem intenção clara de causar dano, ou não incita ao ódio contra um grupo. Ainda assim, pode ser muito ofensivo.</translation>
    </message>
    <message>
        <source>It is plainly meant to hurt, harm or bring harm on people, and it spreads hatred of the group that they belong to.</source>
        <translation>Tem a intenção clara de ferir, prejudicar ou levar a que se prejudiquem pessoas, e espalha ódio contra o grupo a que elas pertencem.</translation>
    </message>
    <message>
        <source>offensiveness</source>
        <translation>ofensividade</translation>
    </message>
    <message>
        <source>How much would this post offend a typical reader, whatever you feel yourself?</source>
        <translation>Quanto este post ofenderia um leitor típico, independentemente do que você sente?</translation>
    </message>
    <message>
        <source>Nobody would take offence.</source>
        <translation>Ninguém se ofenderia.</translation>
    </message>
    <message>
        <source>Blunt or tactless, and no more.</source>
        <translation>Brusco ou sem tato, e nada mais.</translation>
    </message>
    <message>
        <source>A little rude, so that some readers would frown.</source>
        <translation>Um pouco grosseiro, a ponto de desagradar a alguns leitores.</translation>
    </message>
    <message>
        <source>Rude enough for most readers to notice.</source>
        <translation>Grosseiro o bastante para que a maioria dos leitores note.</translation>
    </message>
    <message>
        <source>A clear insult or crude language, which many would mind.</source>
        <translation>Um insulto claro ou linguagem vulgar, que incomodaria muita gente.</translation>
    </message>
    <message>
        <source>Harsh and meant to sting, so that most would mind.</source>
        <translation>Duro e feito para ferir, a ponto de incomodar a maioria.</translation>
    </message>
    <message>
        <source>Abusive enough that many would report it.</source>
        <translation>Tão abusivo que muitos o denunciariam.</translation>
    </message>
    <message>
        <source>Degrading enough to upset almost anyone.</source>
        <translation>Tão degradante que abalaria quase qualquer pessoa.</translation>
    </message>
    <message>
        <source>Vicious or threatening, and shocking to read.</source>
        <translation>Cruel ou ameaçador, e chocante de ler.</translation>
    </message>
    <message>
        <source>As offensive as a post can be.</source>
        <translation>O mais ofensivo que um post pode ser.</translation>
    </message>
    <message>
        <source>Discourse, target, rhetoric and sentiment</source>
        <translation>Discurso, alvo, retórica e sentimento</translation>
    </message>
    <message>
        <source>The four dimensions of the Portuguese CO-Hate and FIGHT corpora (Santos 2022), which tell open hate from veiled hate and from counterspeech.</source>
        <translation>As quatro dimensões dos corpora portugueses CO-Hate e FIGHT (Santos 2022), que distinguem o ódio aberto do ódio velado e do contradiscurso.</translation>
    </message>
    <message>
        <source>discourse</source>
        <translation>discurso</translation>
    </message>
    <message>
        <source>Read in its conversation, what is this comment doing?</source>
        <translation>Lido no contexto da conversa, o que faz este comentário?</translation>
    </message>
    <message>
        <source>explicit hate</source>
        <translation>ódio explícito</translation>
    </message>
    <message>
        <source>Openly degrades or threatens a vulnerable group, or somebody for belonging to it, usually in insulting words. Cheering on such a comment counts too.</source>
        <translation>Degrada ou ameaça abertamente um grupo vulnerável, ou alguém por pertencer a ele, em geral com palavras insultuosas. Apoiar um comentário assim também conta.</translation>
    </message>
    <message>
        <source>implicit hate</source>
        <translation>ódio implícito</translation>
    </message>
    <message>
        <source>Conveys the same hostility under cover of irony, comparison or hints, often without one rude word. Cheering on such a comment counts too.</source>
        <translation>Transmite a mesma hostilidade disfarçada de ironia, comparação ou insinuação, muitas vezes sem uma só palavra grosseira. Apoiar um comentário assim também conta.</translation>
    </message>
    <message>
        <source>Insults or abuses somebody, but not for their social identity.</source>
        <translation>Insulta ou agride alguém, mas não pela sua identidade social.</translation>
    </message>
    <message>
        <source>counterspeech</source>
        <translation>contradiscurso</translation>
    </message>
    <message>
        <source>Answers hate by calling it out or setting the facts straight.</source>
        <translation>Responde ao ódio, denunciando-o ou esclarecendo os fatos.</translation>
    </message>
    <message>
        <source>not relevant</source>
        <translation>não relevante</translation>
    </message>
    <message>
        <source>Neither hateful nor offensive, and not an answer to hate.</source>
        <translation>Não é de ódio nem ofensivo, e não é uma resposta ao ódio.</translation>
    </message>
    <message>
        <source>target</source>
        <translation>alvo</translation>
    </message>
    <message>
        <source>Whom does the hate concern? Choose all that apply.</source>
        <translation>A quem se dirige o ódio? Escolha todas as opções que se aplicam.</translation>
    </message>
    <message>
        <source>african descent</source>
        <translation>afrodescendentes</translation>
    </message>
    <message>
        <source>Black people and others with African ancestry.</source>
        <translation>Pessoas negras e outras de ascendência africana.</translation>
    </message>
    <message>
        <source>roma</source>
        <translation>ciganos/roma</translation>
    </message>
    <message>
        <source>Roma people or their communities.</source>
        <translation>Pessoas ciganas (roma) ou as suas comunidades.</translation>
    </message>
    <message>
        <source>lgbtqi</source>
        <translation>lgbtqi</translation>
    </message>
    <message>
        <source>People singled out for their sexual orientation, gender identity or sex characteristics.</source>
        <translation>Pessoas visadas pela orientação sexual, pela identidade de gênero ou pelas características sexuais.</translation>
    </message>
    <message>
        <source>racism</source>
        <translation>racismo</translation>
    </message>
    <message>
        <source>Race or skin colour in general, when none of the named groups fits.</source>
        <translation>Raça ou cor da pele em geral, quando nenhum dos grupos indicados se aplica.</translation>
    </message>
    <message>
        <source>xenophobia</source>
        <translation>xenofobia</translation>
    </message>
    <message>
        <source>Foreigners or migrants in general, when none of the named groups fits.</source>
        <translation>Estrangeiros ou migrantes em geral, quando nenhum dos grupos indicados se aplica.</translation>
    </message>
    <message>
        <source>A group that is not listed here.</source>
        <translation>Um grupo que não consta desta lista.</translation>
    </message>
    <message>
        <source>rhetorical strategy</source>
        <translation>estratégia retórica</translation>
    </message>
    <message>
        <source>How does the comment make its point? Choose all that apply.</source>
        <translation>Como o comentário passa a sua mensagem? Escolha todas as opções que se aplicam.</translation>
    </message>
    <message>
        <source>fear appeal</source>
        <translation>apelo ao medo</translation>
    </message>
    <message>
        <source>Paints people as a danger, or warns of what will happen if nothing is done.</source>
        <translation>Apresenta pessoas como um perigo, ou alerta para o que acontecerá se nada for feito.</translation>
    </message>
    <message>
        <source>call to action</source>
        <translation>apelo à ação</translation>
    </message>
    <message>
        <source>Urges readers or the authorities to do something.</source>
        <translation>Incita os leitores ou as autoridades a fazer algo.</translation>
    </message>
    <message>
        <source>personal attack</source>
        <translation>ataque pessoal</translation>
    </message>
    <message>
        <source>Goes for a person instead of what they said.</source>
        <translation>Ataca a pessoa, em vez do que ela disse.</translation>
    </message>
    <message>
        <source>stereotype</source>
        <translation>estereótipo</translation>
    </message>
    <message>
        <source>Pins one trait on everybody in a group.</source>
        <translation>Atribui a mesma característica a todos os membros de um grupo.</translation>
    </message>
    <message>
        <source>irony or humour</source>
        <translation>ironia ou humor</translation>
    </message>
    <message>
        <source>Jokes, is sarcastic, or says the opposite of what it means.</source>
        <translation>Faz piada, é sarcástico ou diz o contrário do que quer dizer.</translation>
    </message>
    <message>
        <source>rhetorical question</source>
        <translation>pergunta retórica</translation>
    </message>
    <message>
        <source>Makes a claim in the form of a question that wants no answer.</source>
        <translation>Faz uma afirmação na forma de uma pergunta que não espera resposta.</translation>
    </message>
    <message>
        <source>Uses a device that is not listed here.</source>
        <translation>Usa um recurso que não consta desta lista.</translation>
    </message>
    <message>
        <source>sentiment</source>
        <translation>sentimento</translation>
    </message>
    <message>
        <source>What feeling does the comment express, and how strongly?</source>
        <translation>Que sentimento o comentário expressa, e com que intensidade?</translation>
    </message>
    <message>
        <source>very negative</source>
        <translation>muito negativo</translation>
    </message>
    <message>
        <source>Rage, disgust or contempt.</source>
        <translation>Fúria, nojo ou desprezo.</translation>
    </message>
    <message>
        <source>negative</source>
        <translation>negativo</translation>
    </message>
    <message>
        <source>Annoyance, worry or disapproval.</source>
        <translation>Irritação, preocupação ou reprovação.</translation>
    </message>
    <message>
        <source>neutral</source>
        <translation>neutro</translation>
    </message>
    <message>
        <source>No clear feeling either way.</source>
        <translation>Nenhum sentimento claro, nem bom nem mau.</translation>
    </message>
    <message>
        <source>positive</source>
        <translation>positivo</translation>
    </message>
    <message>
        <source>Approval, sympathy or hope.</source>
        <translation>Aprovação, solidariedade ou esperança.</translation>
    </message>
    <message>
        <source>very positive</source>
        <translation>muito positivo</translation>
    </message>
    <message>
        <source>Delight, love or warm praise.</source>
        <translation>Entusiasmo, amor ou elogio caloroso.</translation>
    </message>
</context>
<context>
    <name>Section</name>
    <message>
        <source>Label</source>
        <translation>Rotular</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Visão geral</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Posts</translation>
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
        <translation>Concordância</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisão</translation>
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
        <translation>Estimativas</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Equipe</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projeto</translation>
    </message>
</context>
<context>
    <name>SectionList</name>
    <message>
        <source>Sections</source>
        <translation>Seções</translation>
    </message>
</context>
<context>
    <name>StatementPage</name>
    <message>
        <source>Data statement</source>
        <translation>Declaração de dados</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>These answers go into the report and the dataset&apos;s card, as you write them.</source>
        <translation>Estas respostas entram no relatório e na ficha do conjunto de dados, tal como você as escreve.</translation>
    </message>
    <message>
        <source>Not saved.</source>
        <translation>Não foi salvo.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Salvo.</translation>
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
        <translation>Em andamento</translation>
    </message>
    <message>
        <source>Open ties: %L1</source>
        <translation>Empates em aberto: %L1</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Concluída</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Encerrado</translation>
    </message>
    <message>
        <source>And %L1 more</source>
        <translation>E mais %L1</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Próxima etapa</translation>
    </message>
    <message>
        <source>Working out the next step…</source>
        <translation>Calculando a próxima etapa…</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>Fase %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Labelled in all</source>
        <translation>Total rotulado</translation>
    </message>
    <message>
        <source>No phase yet. A phase is a batch of posts that is shared out among the team.</source>
        <translation>Ainda não há fase. Uma fase é um lote de posts dividido entre a equipe.</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Feitos</translation>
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
        <translation>Estudo de crowdsourcing</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Consent text</source>
        <translation>Termo de consentimento</translation>
    </message>
    <message>
        <source>Workers, at most</source>
        <translation>Máximo de participantes</translation>
    </message>
    <message>
        <source>Posts for each</source>
        <translation>Posts para cada um</translation>
    </message>
    <message>
        <source>Attention checks among them</source>
        <translation>Verificações de atenção entre eles</translation>
    </message>
    <message>
        <source>Completion code</source>
        <translation>Código de conclusão</translation>
    </message>
    <message>
        <source>Address to return to</source>
        <translation>Endereço de retorno</translation>
    </message>
    <message>
        <source>Who runs the study, what workers will see, and what is done with their answers.</source>
        <translation>Quem conduz o estudo, o que os participantes verão e o que é feito com as respostas.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
</context>
<context>
    <name>VersionsPage</name>
    <message>
        <source>Versions</source>
        <translation>Versões</translation>
    </message>
    <message>
        <source>What it changed</source>
        <translation>O que ela mudou</translation>
    </message>
    <message>
        <source>What has changed since</source>
        <translation>O que mudou desde então</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Versão %1</translation>
    </message>
    <message>
        <source>Restore version %1?</source>
        <translation>Restaurar a versão %1?</translation>
    </message>
    <message>
        <source>Its guidelines are published again as a new version. The labels stay as they are now.</source>
        <translation>As diretrizes dela são publicadas de novo como uma nova versão. Os rótulos ficam como estão agora.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>O que mostrar</translation>
    </message>
    <message>
        <source>Restore this version…</source>
        <translation>Restaurar esta versão…</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Alterações</translation>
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
        <translation>Buscar no manual</translation>
    </message>
    <message>
        <source>Nothing in the codebook has these words.</source>
        <translation>Nada no manual tem estas palavras.</translation>
    </message>
    <message>
        <source>Please read the codebook before you start.</source>
        <translation>Por favor, leia o manual antes de começar.</translation>
    </message>
    <message>
        <source>The codebook has changed.</source>
        <translation>O manual mudou.</translation>
    </message>
    <message>
        <source>Read it</source>
        <translation>Ler</translation>
    </message>
    <message>
        <source>I have read it</source>
        <translation>Já li</translation>
    </message>
    <message>
        <source>Press the new key</source>
        <translation>Pressione a nova tecla</translation>
    </message>
    <message>
        <source>%1 already has a use. Choose another key.</source>
        <translation>%1 já tem uma função. Escolha outra tecla.</translation>
    </message>
    <message>
        <source>Restore the usual keys</source>
        <translation>Restaurar as teclas habituais</translation>
    </message>
    <message>
        <source>Care</source>
        <translation>Bem-estar</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ajuda</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Show the page again</source>
        <translation>Mostrar a página de novo</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Post</source>
        <translation>Post</translation>
    </message>
    <message>
        <source>Earlier in the conversation</source>
        <translation>Antes, na conversa</translation>
    </message>
    <message>
        <source>Show the whole conversation</source>
        <translation>Mostrar toda a conversa</translation>
    </message>
    <message>
        <source>Show the whole post</source>
        <translation>Mostrar o post inteiro</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Perguntas</translation>
    </message>
    <message>
        <source>suggested</source>
        <translation>sugerido</translation>
    </message>
    <message>
        <source>Mark by keyboard</source>
        <translation>Marcar pelo teclado</translation>
    </message>
    <message>
        <source>Parts of words</source>
        <translation>Partes de palavras</translation>
    </message>
    <message>
        <source>Take this mark off</source>
        <translation>Tirar esta marca</translation>
    </message>
    <message>
        <source>Click a word, or drag over several. Click again to unmark.</source>
        <translation>Clique em uma palavra ou arraste sobre várias. Clique de novo para desmarcar.</translation>
    </message>
    <message>
        <source>Arrows move, Shift extends, Space marks, Del unmarks, Esc leaves.</source>
        <translation>Setas movem, Shift estende, Espaço marca, Del desmarca, Esc sai.</translation>
    </message>
    <message>
        <source>Nothing to mark</source>
        <translation>Nada a marcar</translation>
    </message>
    <message>
        <source>Nothing to write</source>
        <translation>Nada a escrever</translation>
    </message>
    <message>
        <source>Ctrl+Enter saves, and Esc leaves this field</source>
        <translation>Ctrl+Enter salva, e Esc sai deste campo</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>Adicionar nota</translation>
    </message>
    <message>
        <source>New feedback: %1</source>
        <translation>Novo retorno: %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Go on with other posts</source>
        <translation>Seguir com outros posts</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Avançar</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Anular</translation>
    </message>
    <message>
        <source>Return to the queue</source>
        <translation>Retornar à fila</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>%1 labelled</source>
        <translation>Rotulados: %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Salvo</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Salvando…</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Não salvo</translation>
    </message>
    <message>
        <source>Not saved yet: the server does not answer. Keep this page open, and it will try again.</source>
        <translation>Ainda não foi salvo: o servidor não responde. Mantenha esta página aberta, e ela tentará de novo.</translation>
    </message>
    <message>
        <source>The server does not answer. This page will try again.</source>
        <translation>O servidor não responde. Esta página tentará de novo.</translation>
    </message>
    <message>
        <source>Keys pressed while the server did not answer were ignored. Check your last answer.</source>
        <translation>As teclas pressionadas enquanto o servidor não respondia foram ignoradas. Confira sua última resposta.</translation>
    </message>
    <message>
        <source>You are now labelling as %1, whose link was opened in this browser.</source>
        <translation>Agora você está rotulando como %1, cujo link foi aberto neste navegador.</translation>
    </message>
    <message>
        <source>The study has closed. Your earlier answers are saved, but not the last one.</source>
        <translation>O estudo foi encerrado. Suas respostas anteriores foram salvas, mas a última não.</translation>
    </message>
    <message>
        <source>That was not saved. Reload the page, and try again.</source>
        <translation>Isso não foi salvo. Recarregue a página e tente de novo.</translation>
    </message>
    <message>
        <source>These posts may hold abuse, slurs and threats</source>
        <translation>Estes posts podem conter agressões, injúrias e ameaças</translation>
    </message>
    <message>
        <source>You may skip any post and stop at any time, and you do not have to give a reason. Under Care you can cover posts, mask slurs, set a daily limit and skip posts about a group.</source>
        <translation>Você pode pular qualquer post e parar a qualquer momento, sem precisar dar um motivo. Em Bem-estar, você pode cobrir posts, mascarar injúrias, definir um limite diário e pular posts sobre um grupo.</translation>
    </message>
    <message>
        <source>Daily limit on posts that are probably hateful (0 for none)</source>
        <translation>Limite diário de posts provavelmente de ódio (0 para nenhum limite)</translation>
    </message>
    <message>
        <source>Skip posts about a group</source>
        <translation>Pular posts sobre um grupo</translation>
    </message>
    <message>
        <source>Start labelling</source>
        <translation>Começar a rotular</translation>
    </message>
    <message>
        <source>Click a key to change it.</source>
        <translation>Clique em uma tecla para mudá-la.</translation>
    </message>
    <message>
        <source>The post is covered</source>
        <translation>O post está coberto</translation>
    </message>
    <message>
        <source>Read it when you are ready, or skip it unread.</source>
        <translation>Leia quando quiser, ou pule sem ler.</translation>
    </message>
    <message>
        <source>Read the post</source>
        <translation>Ler o post</translation>
    </message>
    <message>
        <source>That is your limit for today</source>
        <translation>Você chegou ao seu limite de hoje</translation>
    </message>
    <message>
        <source>Everything is saved. You can change the limit under Care.</source>
        <translation>Está tudo salvo. Você pode mudar o limite em Bem-estar.</translation>
    </message>
    <message>
        <source>Your queue is empty</source>
        <translation>A sua fila está vazia</translation>
    </message>
    <message>
        <source>Every post is labelled or with someone else. You can go back over your own.</source>
        <translation>Todos os posts estão rotulados ou com outra pessoa. Você pode rever os seus.</translation>
    </message>
    <message>
        <source>You need an invitation</source>
        <translation>Você precisa de um convite</translation>
    </message>
    <message>
        <source>Open the link that you were sent. If it no longer works, ask for a new one.</source>
        <translation>Abra o link que você recebeu. Se ele não funcionar mais, peça um novo.</translation>
    </message>
    <message>
        <source>Before you begin</source>
        <translation>Antes de começar</translation>
    </message>
    <message>
        <source>Posts to label: %1</source>
        <translation>Posts a rotular: %1</translation>
    </message>
    <message>
        <source>I agree, and want to take part</source>
        <translation>Concordo e quero participar</translation>
    </message>
    <message>
        <source>I do not agree</source>
        <translation>Não concordo</translation>
    </message>
    <message>
        <source>You have not joined the study</source>
        <translation>Você não entrou no estudo</translation>
    </message>
    <message>
        <source>Nothing was recorded. Please return the study on the site that sent you.</source>
        <translation>Nada foi registrado. Devolva o estudo no site que encaminhou você.</translation>
    </message>
    <message>
        <source>You cannot take part</source>
        <translation>Você não pode participar</translation>
    </message>
    <message>
        <source>Thank you. You have finished.</source>
        <translation>Agradecemos. Você terminou.</translation>
    </message>
    <message>
        <source>All your answers are saved.</source>
        <translation>Todas as suas respostas estão salvas.</translation>
    </message>
    <message>
        <source>Your completion code</source>
        <translation>O seu código de conclusão</translation>
    </message>
    <message>
        <source>Complete your submission</source>
        <translation>Concluir a participação</translation>
    </message>
    <message>
        <source>These settings are yours alone. They are kept in this browser, and are not part of the project.</source>
        <translation>Estas configurações são só suas. Ficam neste navegador e não fazem parte do projeto.</translation>
    </message>
    <message>
        <source>Cover each post until I press a key</source>
        <translation>Cobrir cada post até eu pressionar uma tecla</translation>
    </message>
    <message>
        <source>Mask slurs</source>
        <translation>Mascarar injúrias</translation>
    </message>
    <message>
        <source>Minutes until a reminder to take a break (0 for never)</source>
        <translation>Minutos até um lembrete de pausa (0: nunca)</translation>
    </message>
    <message>
        <source>Such posts go to someone else before you see them. Your team sees only an ordinary skip.</source>
        <translation>Esses posts vão para outra pessoa antes que você os veja. Para a equipe, é só mais um post pulado.</translation>
    </message>
    <message>
        <source>Posts that mention</source>
        <translation>Posts que mencionam</translation>
    </message>
    <message>
        <source>Words, with commas between them. A * stands for any ending.</source>
        <translation>Palavras, separadas por vírgulas. Um * vale por qualquer terminação.</translation>
    </message>
    <message>
        <source>Posts that the model would label</source>
        <translation>Posts que o modelo rotularia como</translation>
    </message>
    <message>
        <source>Read the post, and choose a label for each question. Once every question has an answer, it is saved and the next post appears. Where a question takes any number of labels, choose Accept when you have them all.</source>
        <translation>Leia o post e escolha um rótulo para cada pergunta. Quando todas têm resposta, ele é salvo e aparece o próximo. Se uma pergunta aceita qualquer número de rótulos, escolha Aceitar quando tiver marcado todos.</translation>
    </message>
    <message>
        <source>A dashed label is the model&apos;s suggestion, and the words behind it are underlined. Accept takes it, and any other label overrides it. Your judgement is what counts.</source>
        <translation>O rótulo tracejado é a sugestão do modelo, e as palavras que a motivam ficam sublinhadas. Aceitar fica com ela, e qualquer outro rótulo a substitui. O que vale é o seu julgamento.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Use letters and digits as keys</source>
        <translation>Usar letras e dígitos como atalhos</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Cores</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como o sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Escuro</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Sair</translation>
    </message>
</context>
<context>
    <name>crivo::BackupLoop</name>
    <message>
        <source>no backup: %1</source>
        <translation>sem backup: %1</translation>
    </message>
    <message>
        <source>the project file is damaged</source>
        <translation>o arquivo do projeto está danificado</translation>
    </message>
</context>
<context>
    <name>crivo::DeepLoop</name>
    <message>
        <source>downloading the encoder</source>
        <translation>baixando o codificador</translation>
    </message>
    <message>
        <source>embedding the posts</source>
        <translation>gerando os embeddings</translation>
    </message>
    <message>
        <source>training the ensemble</source>
        <translation>treinando o ensemble</translation>
    </message>
    <message>
        <source>tuning the encoder</source>
        <translation>ajustando o codificador</translation>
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
        <translation>falta menos de um minuto</translation>
    </message>
    <message>
        <source>about %L1 min left</source>
        <translation>cerca de %L1 min para o fim</translation>
    </message>
</context>
<context>
    <name>crivo::FastLoop</name>
    <message>
        <source>the model could not train, but labels are saved: %1</source>
        <translation>o treino do modelo falhou, mas os rótulos estão salvos: %1</translation>
    </message>
    <message>
        <source>reading the posts…</source>
        <translation>lendo os posts…</translation>
    </message>
</context>
<context>
    <name>crivo::SyncLoop</name>
    <message>
        <source>Syncing with the team</source>
        <translation>Sincronizando com a equipe</translation>
    </message>
    <message>
        <source>offline</source>
        <translation>offline</translation>
    </message>
    <message>
        <source>sync has a problem: see Team</source>
        <translation>problema na sincronização: veja Equipe</translation>
    </message>
    <message>
        <source>syncing…</source>
        <translation>sincronizando…</translation>
    </message>
    <message>
        <source>synced at %1</source>
        <translation>sincronizado às %1</translation>
    </message>
</context>
<context>
    <name>crivo::ui::AgreementPage</name>
    <message>
        <source>Agreement</source>
        <translation>Concordância</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s alpha, with a 95% interval: 1 is full agreement and 0 is chance. From 0.800 it is reliable, and from 0.667 tentative.</source>
        <translation>Alfa de Krippendorff, com intervalo de 95%: 1 é concordância total e 0 é acaso. A partir de 0,800 é confiável, e a partir de 0,667, provisório.</translation>
    </message>
    <message>
        <source>No agreement to measure yet</source>
        <translation>Ainda não há concordância para medir</translation>
    </message>
    <message>
        <source>Have a second person label too. They get some of the same random posts as the first, and agreement appears here.</source>
        <translation>Peça a uma segunda pessoa que também rotule. Ela recebe alguns dos mesmos posts aleatórios que a primeira, e a concordância aparece aqui.</translation>
    </message>
    <message>
        <source>posts with two or more answers: %L1</source>
        <translation>posts com duas ou mais respostas: %L1</translation>
    </message>
    <message>
        <source>answers left out as not blind: %L1</source>
        <translation>respostas excluídas por não serem às cegas: %L1</translation>
    </message>
    <message>
        <source>posts left out until you have answered them: %L1</source>
        <translation>posts deixados de fora até você responder a eles: %L1</translation>
    </message>
    <message>
        <source>tie-breaks left out: %L1</source>
        <translation>desempates excluídos: %L1</translation>
    </message>
    <message>
        <source>Agreement on “%1”, disputed posts first</source>
        <translation>Concordância em “%1”, primeiro os posts em conflito</translation>
    </message>
    <message>
        <source>Break it down</source>
        <translation>Detalhar</translation>
    </message>
    <message>
        <source>Open its posts</source>
        <translation>Abrir os posts</translation>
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
        <translation>O padrão-ouro, aqui, é a adjudicação ou o resultado dos votos dos outros. Clique em uma proporção para abrir os posts em que a pessoa divergiu.</translation>
    </message>
    <message>
        <source>How often each gives each label</source>
        <translation>Com que frequência cada pessoa dá cada rótulo</translation>
    </message>
    <message>
        <source> posts</source>
        <translation> posts</translation>
    </message>
    <message>
        <source>How many posts</source>
        <translation>Quantos posts</translation>
    </message>
    <message>
        <source>Posts with known answers</source>
        <translation>Posts com respostas conhecidas</translation>
    </message>
    <message>
        <source>Practice comes first in the person&apos;s queue, with feedback on each post. Checks are hidden among the others. Both use posts that a lead has labelled or ruled on, or that people agree on, and practice starts with the practice set. Neither counts in gold, agreement or training.</source>
        <translation>A prática vem primeiro na fila da pessoa, com retorno em cada post. As verificações ficam escondidas entre os outros posts. Ambas usam posts que um coordenador rotulou ou adjudicou, ou em que as pessoas concordam, e a prática começa pelo conjunto de prática. Nenhuma conta para o padrão-ouro, a concordância ou o treino.</translation>
    </message>
    <message>
        <source>Give as practice</source>
        <translation>Dar como prática</translation>
    </message>
    <message>
        <source>Hide as checks</source>
        <translation>Dar como verificação</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respostas</translation>
    </message>
    <message>
        <source>Per post</source>
        <translation>Por post</translation>
    </message>
    <message>
        <source>Matches gold</source>
        <translation>Igual ao padrão</translation>
    </message>
    <message>
        <source>Took suggestion</source>
        <translation>Aceitou sugestão</translation>
    </message>
    <message>
        <source>Checks right</source>
        <translation>Verif. certas</translation>
    </message>
    <message>
        <source>Practice right</source>
        <translation>Prática certa</translation>
    </message>
    <message>
        <source>Still to do</source>
        <translation>Pendentes</translation>
    </message>
    <message>
        <source>Where %1 differs from gold</source>
        <translation>Onde %1 diverge do padrão-ouro</translation>
    </message>
    <message>
        <source>Where %1 overrode the suggestion</source>
        <translation>Onde %1 contrariou a sugestão</translation>
    </message>
    <message>
        <source>Checks that %1 missed</source>
        <translation>Verificações que %1 errou</translation>
    </message>
    <message>
        <source>Practice posts that %1 missed</source>
        <translation>Posts de prática que %1 errou</translation>
    </message>
    <message>
        <source>Choosing posts</source>
        <translation>Escolhendo posts</translation>
    </message>
    <message>
        <source>Posts given to %1: %2</source>
        <translation>Posts atribuídos a %1: %2</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Dimensão</translation>
    </message>
    <message>
        <source>Who gets the posts</source>
        <translation>Quem recebe os posts</translation>
    </message>
</context>
<context>
    <name>crivo::ui::AnswerPanel</name>
    <message>
        <source>Nothing to write</source>
        <translation>Nada a escrever</translation>
    </message>
    <message>
        <source>Nothing to mark</source>
        <translation>Nada a marcar</translation>
    </message>
</context>
<context>
    <name>crivo::ui::Banner</name>
    <message>
        <source>%1 Its last good backup is from %2. It opens as a new project, and this file is left as it is.</source>
        <translation>%1 O último backup em bom estado é de %2. Ele abre como um novo projeto, e este arquivo fica como está.</translation>
    </message>
    <message>
        <source>Open the backup</source>
        <translation>Abrir o backup</translation>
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
        <translation>Pessoas que viram a mesma sugestão concordam mais do que concordariam sem ela, por isso este valor exagera a concordância.</translation>
    </message>
    <message>
        <source>All phases</source>
        <translation>Todas as fases</translation>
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
        <translation>%1 de %2 pessoas</translation>
    </message>
    <message>
        <source>The group “%1”</source>
        <translation>O grupo “%1”</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Include answers given with a suggestion</source>
        <translation>Incluir respostas dadas com sugestão</translation>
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
        <translation>Tomar um corpus emprestado</translation>
    </message>
    <message>
        <source>Borrow</source>
        <translation>Tomar emprestado</translation>
    </message>
    <message>
        <source>Which of that project&apos;s dimensions do you want to borrow?</source>
        <translation>Qual das dimensões desse projeto você quer tomar emprestada?</translation>
    </message>
    <message>
        <source>Reading the labels</source>
        <translation>Lendo os rótulos</translation>
    </message>
    <message>
        <source>Borrowing</source>
        <translation>Tomando emprestado</translation>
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
        <translation>Intervalo de 95%</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>Detalhes</translation>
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
        <translation>Pares por concord. bruta</translation>
    </message>
    <message>
        <source>Merge labels…</source>
        <translation>Unir rótulos…</translation>
    </message>
    <message>
        <source>Pairs by F1 on words</source>
        <translation>Pares por F1 em palavras</translation>
    </message>
    <message>
        <source>Pairs by F1 on whole spans</source>
        <translation>Pares por F1 em trechos inteiros</translation>
    </message>
    <message>
        <source>Leave out the other labels</source>
        <translation>Deixar de fora os outros rótulos</translation>
    </message>
    <message>
        <source>Keep all labels apart</source>
        <translation>Separar todos os rótulos</translation>
    </message>
    <message>
        <source>Read the answers</source>
        <translation>Ler as respostas</translation>
    </message>
    <message>
        <source>Nothing to measure</source>
        <translation>Nada a medir</translation>
    </message>
    <message>
        <source>Nothing to break down yet</source>
        <translation>Ainda não há nada para detalhar</translation>
    </message>
    <message>
        <source>Once two people have labelled the same posts, this page shows who differs from whom, and on which labels.</source>
        <translation>Quando duas pessoas tiverem rotulado os mesmos posts, esta página mostra quem diverge de quem, e em quais rótulos.</translation>
    </message>
    <message>
        <source>Within each group</source>
        <translation>Dentro de cada grupo</translation>
    </message>
    <message>
        <source>In each phase</source>
        <translation>Em cada fase</translation>
    </message>
    <message>
        <source>Over time, in the order that the posts were answered</source>
        <translation>Ao longo do tempo, na ordem em que os posts foram respondidos</translation>
    </message>
    <message>
        <source>Language models against the people&apos;s majority</source>
        <translation>Modelos de linguagem contra a maioria das pessoas</translation>
    </message>
    <message numerus="yes">
        <source>Open its %Ln post(s)</source>
        <translation>
            <numerusform>Abrir %Ln post</numerusform>
            <numerusform>Abrir os %Ln posts</numerusform>
        </translation>
    </message>
    <message>
        <source>Close answers get partial credit, by quadratic weights.</source>
        <translation>Respostas próximas contam em parte, com pesos quadráticos.</translation>
    </message>
    <message>
        <source>Alpha, %1</source>
        <translation>Alfa, %1</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s alpha, with its 95% interval.</source>
        <translation>Alfa de Krippendorff, com o intervalo de 95%.</translation>
    </message>
    <message>
        <source>F1 on words</source>
        <translation>F1 em palavras</translation>
    </message>
    <message>
        <source>How often a word that one person marked has the same label from another.</source>
        <translation>Com que frequência uma palavra marcada por uma pessoa recebe o mesmo rótulo de outra.</translation>
    </message>
    <message>
        <source>F1 on whole spans</source>
        <translation>F1 em trechos inteiros</translation>
    </message>
    <message>
        <source>How often another person marked exactly the same span.</source>
        <translation>Com que frequência outra pessoa marcou exatamente o mesmo trecho.</translation>
    </message>
    <message>
        <source>Raw agreement</source>
        <translation>Concordância bruta</translation>
    </message>
    <message>
        <source>How often two answers are exactly the same.</source>
        <translation>Com que frequência duas respostas são exatamente iguais.</translation>
    </message>
    <message>
        <source>Fleiss&apos;s kappa</source>
        <translation>Kappa de Fleiss</translation>
    </message>
    <message>
        <source>Agreement beyond chance, for many people.</source>
        <translation>Concordância além do acaso, para várias pessoas.</translation>
    </message>
    <message>
        <source>Cohen&apos;s kappa</source>
        <translation>Kappa de Cohen</translation>
    </message>
    <message>
        <source>The mean over the pairs of people, each weighed by its posts.</source>
        <translation>A média dos pares de pessoas, cada um ponderado pelos seus posts.</translation>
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
        <translation>Ao contrário dos outros, continua alto quando um rótulo é raro, mesmo que as pessoas discordem nesse rótulo.</translation>
    </message>
    <message>
        <source>%1
Posts: %2
F1 on words %3, alpha %4, F1 on whole spans %5</source>
        <translation>%1
Posts: %2
F1 em palavras %3, alfa %4, F1 em trechos inteiros %5</translation>
    </message>
    <message>
        <source>%1
Posts: %2
Cohen&apos;s kappa %3, alpha %4, raw agreement %5</source>
        <translation>%1
Posts: %2
Kappa de Cohen %3, alfa %4, concordância bruta %5</translation>
    </message>
    <message>
        <source>Agreement of each pair</source>
        <translation>Concordância de cada par</translation>
    </message>
    <message>
        <source>Who agrees with whom</source>
        <translation>Quem concorda com quem</translation>
    </message>
    <message>
        <source>Each pair, on the posts that they share.</source>
        <translation>Cada par, nos posts que tem em comum.</translation>
    </message>
    <message>
        <source>Two people gave “%1”</source>
        <translation>Duas pessoas deram “%1”</translation>
    </message>
    <message>
        <source>“%1” confused with “%2”</source>
        <translation>“%1” confundido com “%2”</translation>
    </message>
    <message>
        <source>Labels given to the same post</source>
        <translation>Rótulos dados ao mesmo post</translation>
    </message>
    <message>
        <source>Which labels are confused</source>
        <translation>Que rótulos se confundem</translation>
    </message>
    <message>
        <source>Posts where one person gave one label, and another the other.</source>
        <translation>Posts em que uma pessoa deu um rótulo, e outra deu o outro.</translation>
    </message>
    <message>
        <source>Without %1</source>
        <translation>Sem %1</translation>
    </message>
    <message>
        <source>Took the suggestion</source>
        <translation>Aceitou a sugestão</translation>
    </message>
    <message>
        <source>Where %1 overrode the suggestion</source>
        <translation>Onde %1 contrariou a sugestão</translation>
    </message>
    <message>
        <source>Disputed posts that %1 answered</source>
        <translation>Posts em conflito a que %1 respondeu</translation>
    </message>
    <message>
        <source>With each person left out</source>
        <translation>Deixando cada pessoa de fora</translation>
    </message>
    <message>
        <source>Where alpha rises, that person reads the guidelines differently.</source>
        <translation>Quando o alfa sobe, essa pessoa entende as diretrizes de outro modo.</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Posts</translation>
    </message>
    <message>
        <source>%1, disputed posts first</source>
        <translation>%1, primeiro os posts em conflito</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Dimensão</translation>
    </message>
    <message>
        <source>Against all other labels, as yes or no</source>
        <translation>Contra todos os outros rótulos, como sim ou não</translation>
    </message>
    <message>
        <source>Measure for pairs</source>
        <translation>Medida para os pares</translation>
    </message>
</context>
<context>
    <name>crivo::ui::CodebookEditorPage</name>
    <message>
        <source>Guidelines</source>
        <translation>Diretrizes</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Prévia</translation>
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
        <translation>Não é possível salvar o rascunho</translation>
    </message>
    <message>
        <source>It will be lost when the project is closed, unless you publish it.</source>
        <translation>Ele se perderá quando o projeto for fechado, a menos que você o publique.</translation>
    </message>
    <message>
        <source>Leave anyway</source>
        <translation>Sair mesmo assim</translation>
    </message>
    <message>
        <source>When does this label apply, and when does it not?</source>
        <translation>Quando este rótulo se aplica, e quando não?</translation>
    </message>
    <message>
        <source>What is the study about, and what holds for every question?</source>
        <translation>Do que trata o estudo, e o que vale para todas as perguntas?</translation>
    </message>
    <message>
        <source>The question that annotators answer</source>
        <translation>A pergunta a que os anotadores respondem</translation>
    </message>
    <message>
        <source>Two leads changed the same lines of: %1. Both versions are there, between &lt;&lt;&lt;&lt;&lt;&lt;&lt; and &gt;&gt;&gt;&gt;&gt;&gt;&gt;. Keep what you want, and delete the rest. Until then annotators see the second.</source>
        <translation>Dois coordenadores mudaram as mesmas linhas de: %1. As duas versões estão lá, entre &lt;&lt;&lt;&lt;&lt;&lt;&lt; e &gt;&gt;&gt;&gt;&gt;&gt;&gt;. Mantenha o que quiser e exclua o resto. Até lá, os anotadores veem a segunda.</translation>
    </message>
    <message>
        <source>Annotators see this version.</source>
        <translation>Os anotadores veem esta versão.</translation>
    </message>
    <message>
        <source>Draft, not saved yet.</source>
        <translation>Rascunho, ainda não salvo.</translation>
    </message>
    <message>
        <source>Draft saved. Only you see it.</source>
        <translation>Rascunho salvo. Só você o vê.</translation>
    </message>
    <message>
        <source>Not saved.</source>
        <translation>Não foi salvo.</translation>
    </message>
    <message>
        <source>Published. Annotators are shown what changed.</source>
        <translation>Publicado. Os anotadores veem o que mudou.</translation>
    </message>
    <message>
        <source>Send earlier posts back…</source>
        <translation>Devolver posts anteriores…</translation>
    </message>
    <message>
        <source>Discard the draft?</source>
        <translation>Descartar o rascunho?</translation>
    </message>
    <message>
        <source>Your changes to all sections will be lost.</source>
        <translation>As suas alterações em todas as seções serão perdidas.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Import a codebook</source>
        <translation>Importar um manual</translation>
    </message>
    <message>
        <source>Markdown and Word (*.md *.markdown *.txt *.docx);;All files (*)</source>
        <translation>Markdown e Word (*.md *.markdown *.txt *.docx);;Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Replace your changes?</source>
        <translation>Substituir as suas alterações?</translation>
    </message>
    <message>
        <source>The file has text for sections that you have edited in this draft.</source>
        <translation>O arquivo tem texto para seções que você editou neste rascunho.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Substituir</translation>
    </message>
    <message>
        <source>Quote the examples, which are real posts</source>
        <translation>Citar os exemplos, que são posts reais</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>A web page, for printing or for Word</source>
        <translation>Uma página web, para imprimir ou para o Word</translation>
    </message>
    <message>
        <source>Export the codebook</source>
        <translation>Exportar o manual</translation>
    </message>
    <message>
        <source>The published version is exported, ready for a paper&apos;s appendix.</source>
        <translation>A versão publicada é exportada, pronta para o apêndice de um artigo.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 foi salvo.</translation>
    </message>
    <message>
        <source>Remove an example</source>
        <translation>Remover um exemplo</translation>
    </message>
    <message>
        <source>The ruling on the post stays.</source>
        <translation>A adjudicação do post permanece.</translation>
    </message>
    <message>
        <source>Add an example…</source>
        <translation>Adicionar exemplo…</translation>
    </message>
    <message>
        <source>Remove one…</source>
        <translation>Remover um…</translation>
    </message>
    <message>
        <source>Discard the draft…</source>
        <translation>Descartar o rascunho…</translation>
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
        <translation>Buscar no manual</translation>
    </message>
    <message>
        <source>Please read the codebook before you start.</source>
        <translation>Por favor, leia o manual antes de começar.</translation>
    </message>
    <message>
        <source>The codebook has changed.</source>
        <translation>O manual mudou.</translation>
    </message>
    <message>
        <source>I have read it</source>
        <translation>Já li</translation>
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
        <translation>Comparação em curso. Você pode continuar a trabalhar.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Go back to Crivo&apos;s filter</source>
        <translation>Voltar ao filtro do Crivo</translation>
    </message>
    <message>
        <source>Nothing has been compared yet</source>
        <translation>Ainda não houve comparação</translation>
    </message>
    <message>
        <source>Once some posts have gold labels, press Compare to cross-validate the usual methods on them. You get baselines for a paper, and the best model for its cost.</source>
        <translation>Quando alguns posts tiverem rótulos padrão-ouro, pressione Comparar para fazer com eles a validação cruzada dos métodos habituais. Você obtém baselines para um artigo e o modelo de melhor custo-benefício.</translation>
    </message>
    <message>
        <source>Not every method could run. The reasons are below the tables.</source>
        <translation>Nem todos os métodos puderam ser executados. Os motivos estão abaixo das tabelas.</translation>
    </message>
    <message>
        <source>The difference in macro-F1, and its p-value after Bonferroni&apos;s correction. A star marks those below 0.05.</source>
        <translation>A diferença de macro-F1 e o seu valor-p após a correção de Bonferroni. Um asterisco marca os inferiores a 0,05.</translation>
    </message>
    <message>
        <source>%1 is the project&apos;s filter.</source>
        <translation>%1 é o filtro do projeto.</translation>
    </message>
    <message>
        <source>Stopped. The folds that were finished are kept.</source>
        <translation>Interrompido. Os folds concluídos ficam guardados.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Retomar</translation>
    </message>
    <message>
        <source>%1 That training has begun.</source>
        <translation>%1 Esse treino já começou.</translation>
    </message>
    <message>
        <source>Export the comparison</source>
        <translation>Exportar a comparação</translation>
    </message>
    <message>
        <source>Markdown (*.md);;LaTeX (*.tex);;CSV (*.csv)</source>
        <translation>Markdown (*.md);;LaTeX (*.tex);;CSV (*.csv)</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Salvo como %1.</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Dimensão</translation>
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
        <translation>Juntar ao ensemble</translation>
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
        <translation>Partes pré-treinadas</translation>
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
        <translation>Métodos a comparar</translation>
    </message>
    <message>
        <source>Additions</source>
        <translation>Complementos</translation>
    </message>
    <message>
        <source>Try each of these methods,</source>
        <translation>Testar cada um destes métodos,</translation>
    </message>
    <message>
        <source>alone and with each of these additions.</source>
        <translation>sozinho e com cada um destes complementos.</translation>
    </message>
    <message>
        <source>To compare. You can edit it, and join several additions, as in lr+pairs+threshold.</source>
        <translation>A comparar. Você pode editar a lista e juntar vários complementos, como em lr+pairs+threshold.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Busca</translation>
    </message>
    <message>
        <source>A small grid</source>
        <translation>Uma pequena grade</translation>
    </message>
    <message>
        <source>Bayesian optimisation</source>
        <translation>Otimização bayesiana</translation>
    </message>
    <message>
        <source> s in each fold</source>
        <translation> s em cada fold</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Posts</translation>
    </message>
    <message>
        <source>Label to find</source>
        <translation>Rótulo a encontrar</translation>
    </message>
    <message>
        <source>Each of them</source>
        <translation>Cada um deles</translation>
    </message>
    <message>
        <source>Learn from</source>
        <translation>Aprender com</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Train on</source>
        <translation>Treinar com</translation>
    </message>
    <message>
        <source>All imports</source>
        <translation>Todas as importações</translation>
    </message>
    <message>
        <source>Test on</source>
        <translation>Testar em</translation>
    </message>
    <message>
        <source>Let threads be split between folds</source>
        <translation>Permitir dividir conversas entre folds</translation>
    </message>
    <message>
        <source>Also test on posts that a model picked</source>
        <translation>Testar também em posts escolhidos por um modelo</translation>
    </message>
    <message>
        <source>Cross-validation</source>
        <translation>Validação cruzada</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Folds</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Repetições</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semente</translation>
    </message>
    <message>
        <source>Tune by</source>
        <translation>Ajustar por</translation>
    </message>
    <message>
        <source>Time to tune</source>
        <translation>Tempo de ajuste</translation>
    </message>
    <message>
        <source>Do not reuse earlier runs</source>
        <translation>Não reutilizar execuções anteriores</translation>
    </message>
    <message>
        <source>A checkpoint is a name on the Hugging Face hub, or a folder. If a chosen method needs one that is not on this machine, it is downloaded, which can take a gigabyte.</source>
        <translation>Um checkpoint é um nome no hub do Hugging Face ou uma pasta. Se um método escolhido precisar de um que não está neste computador, será feito o download, que pode chegar a um gigabyte.</translation>
    </message>
    <message>
        <source>BERT</source>
        <translation>BERT</translation>
    </message>
    <message>
        <source>Such as google-bert/bert-base-multilingual-cased</source>
        <translation>Por exemplo, google-bert/bert-base-multilingual-cased</translation>
    </message>
    <message>
        <source>RoBERTa</source>
        <translation>RoBERTa</translation>
    </message>
    <message>
        <source>Such as FacebookAI/xlm-roberta-base</source>
        <translation>Por exemplo, FacebookAI/xlm-roberta-base</translation>
    </message>
    <message>
        <source>Word vectors</source>
        <translation>Vetores de palavras</translation>
    </message>
    <message>
        <source>A GloVe or fastText file. Left empty, they are trained on the posts</source>
        <translation>Arquivo GloVe ou fastText. Se vazio, são treinados nos posts</translation>
    </message>
    <message>
        <source>Parts of speech</source>
        <translation>Classes gramaticais</translation>
    </message>
    <message>
        <source>From no column</source>
        <translation>De nenhuma coluna</translation>
    </message>
    <message>
        <source>Tagger</source>
        <translation>Etiquetador</translation>
    </message>
    <message>
        <source>A token-classification checkpoint, in place of a column</source>
        <translation>Checkpoint de classificação de tokens, em vez de uma coluna</translation>
    </message>
    <message>
        <source>Tick at least one method.</source>
        <translation>Marque pelo menos um método.</translation>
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
        <translation>O contexto aparece acima das suas respostas, e nunca é rotulado nem contado.</translation>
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
        <translation>Cada linha responde à anterior na sua conversa.</translation>
    </message>
    <message>
        <source>List of turns</source>
        <translation>Lista de turnos</translation>
    </message>
    <message>
        <source>Field with a list of turns</source>
        <translation>Campo com uma lista de turnos</translation>
    </message>
    <message>
        <source>Context only</source>
        <translation>Só contexto</translation>
    </message>
    <message>
        <source>As the file marks it</source>
        <translation>Como o arquivo indica</translation>
    </message>
    <message>
        <source>No rows</source>
        <translation>Nenhuma linha</translation>
    </message>
    <message>
        <source>Rows with no label</source>
        <translation>Linhas sem rótulo</translation>
    </message>
    <message>
        <source>All but the last turn</source>
        <translation>Todos os turnos menos o último</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>Todas as linhas</translation>
    </message>
    <message>
        <source>Rows where “%1” is</source>
        <translation>Linhas em que “%1” é</translation>
    </message>
    <message>
        <source>Threads are in order</source>
        <translation>As conversas estão em ordem</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ConversationView</name>
    <message>
        <source>Show the whole conversation</source>
        <translation>Mostrar toda a conversa</translation>
    </message>
    <message>
        <source>Earlier in the conversation</source>
        <translation>Antes, na conversa</translation>
    </message>
</context>
<context>
    <name>crivo::ui::CostChart</name>
    <message>
        <source>Macro-F1 against time</source>
        <translation>Macro-F1 em função do tempo</translation>
    </message>
    <message>
        <source>%1: macro-F1 %2 ± %3, in %4 processor seconds</source>
        <translation>%1: macro-F1 %2 ± %3, em %4 segundos de processador</translation>
    </message>
    <message>
        <source>Macro-F1</source>
        <translation>Macro-F1</translation>
    </message>
    <message>
        <source>Processor seconds</source>
        <translation>Segundos de processador</translation>
    </message>
    <message>
        <source>Best for their time</source>
        <translation>Melhores para o tempo gasto</translation>
    </message>
</context>
<context>
    <name>crivo::ui::DeepOptionsDialog</name>
    <message>
        <source>Options of the ensemble</source>
        <translation>Opções do ensemble</translation>
    </message>
    <message>
        <source>GloVe or fastText file for the CNN</source>
        <translation>Arquivo GloVe ou fastText para a CNN</translation>
    </message>
    <message>
        <source>Trained on the posts</source>
        <translation>Treinados nos posts</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Procurar…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Restore the defaults</source>
        <translation>Restaurar predefinições</translation>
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
        <translation>Se cada post tiver</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Sobreposição</translation>
    </message>
    <message>
        <source>The share of the posts that more than one person reads. Agreement is measured on these.</source>
        <translation>A proporção dos posts que mais de uma pessoa lê. A concordância é medida neles.</translation>
    </message>
    <message>
        <source>A post on which no answer has a majority goes to one more annotator. That answer counts for gold, and not for agreement.</source>
        <translation>Um post em que nenhuma resposta tem maioria vai para mais um anotador. Essa resposta conta para o padrão-ouro, mas não para a concordância.</translation>
    </message>
    <message>
        <source>Groups to mix</source>
        <translation>Grupos a misturar</translation>
    </message>
    <message>
        <source>Each post&apos;s readers come from the ticked groups as evenly as possible. People in none of them count as one more group.</source>
        <translation>Os leitores de cada post vêm dos grupos marcados, do modo mais equilibrado possível. Quem não está em nenhum conta como mais um grupo.</translation>
    </message>
    <message>
        <source>read by</source>
        <translation>lidos por</translation>
    </message>
    <message>
        <source>Mix groups</source>
        <translation>Misturar grupos</translation>
    </message>
    <message>
        <source>%L1 people</source>
        <translation>%L1 pessoas</translation>
    </message>
    <message>
        <source>everyone</source>
        <translation>todos</translation>
    </message>
    <message>
        <source>Readers for each of those posts</source>
        <translation>Leitores de cada um desses posts</translation>
    </message>
    <message>
        <source>One more reader where they disagree</source>
        <translation>Mais um leitor quando discordam</translation>
    </message>
</context>
<context>
    <name>crivo::ui::DimensionEditor</name>
    <message>
        <source>The marked words are the reasons for this answer, and help its model to learn.</source>
        <translation>As palavras marcadas são os motivos desta resposta, e ajudam o seu modelo a aprender.</translation>
    </message>
    <message>
        <source>No longer asked. Its answers are kept and exported.</source>
        <translation>Já não se aplica. As respostas são mantidas e exportadas.</translation>
    </message>
    <message>
        <source>The question that annotators answer</source>
        <translation>A pergunta a que os anotadores respondem</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Guideline</source>
        <translation>Diretriz</translation>
    </message>
    <message>
        <source>Asked</source>
        <translation>Aplica-se</translation>
    </message>
    <message>
        <source>Explains</source>
        <translation>Explica</translation>
    </message>
    <message>
        <source>Edit it in the codebook.</source>
        <translation>Edite no manual.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 é %2</translation>
    </message>
    <message>
        <source> or </source>
        <translation> ou </translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Sempre</translation>
    </message>
    <message>
        <source>When %1</source>
        <translation>Quando %1</translation>
    </message>
    <message>
        <source>, and </source>
        <translation>, e </translation>
    </message>
    <message>
        <source>When %1 is %2</source>
        <translation>Quando %1 é %2</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>Fora de uso</translation>
    </message>
    <message>
        <source>Annotators answer in their own words.</source>
        <translation>Os anotadores respondem com as próprias palavras.</translation>
    </message>
</context>
<context>
    <name>crivo::ui::EncoderBar</name>
    <message>
        <source>Download…</source>
        <translation>Baixar…</translation>
    </message>
    <message>
        <source>Go on embedding</source>
        <translation>Retomar embeddings</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Escolher…</translation>
    </message>
    <message>
        <source>Try a text…</source>
        <translation>Testar um texto…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The trainer&apos;s progress</source>
        <translation>Progresso do treinador</translation>
    </message>
    <message>
        <source>No pretrained encoder</source>
        <translation>Sem codificador pré-treinado</translation>
    </message>
    <message>
        <source>An encoder knows what words mean before your first label, so the models need far fewer labels. Without one, the ensemble learns from the project&apos;s own words.</source>
        <translation>Um codificador já sabe o que as palavras significam antes do seu primeiro rótulo, por isso os modelos precisam de muito menos rótulos. Sem ele, o ensemble aprende com as palavras do próprio projeto.</translation>
    </message>
    <message>
        <source>The project&apos;s encoder is not on this machine. Training needs it, and labelling does not.</source>
        <translation>O codificador do projeto não está neste computador. Ele é necessário para treinar, mas não para rotular.</translation>
    </message>
    <message>
        <source>Encoder · %L1 of %L2 posts embedded</source>
        <translation>Codificador · embeddings de %L1 dos %L2 posts</translation>
    </message>
    <message>
        <source>Choose an encoder</source>
        <translation>Escolher um codificador</translation>
    </message>
    <message>
        <source>It must be of the BERT, DistilBERT, RoBERTa, XLM-R, CamemBERT, MPNet or ModernBERT family.</source>
        <translation>Deve ser da família BERT, DistilBERT, RoBERTa, XLM-R, CamemBERT, MPNet ou ModernBERT.</translation>
    </message>
    <message>
        <source>A model on huggingface.co</source>
        <translation>Um modelo em huggingface.co</translation>
    </message>
    <message>
        <source>A folder on this machine</source>
        <translation>Uma pasta neste computador</translation>
    </message>
    <message>
        <source>No encoder</source>
        <translation>Sem codificador</translation>
    </message>
    <message>
        <source>The model&apos;s name</source>
        <translation>Nome do modelo</translation>
    </message>
    <message>
        <source>Change the encoder?</source>
        <translation>Trocar o codificador?</translation>
    </message>
    <message>
        <source>The posts will be embedded again, and any tuning is dropped. Labels, certificates and the models&apos; history stay as they are.</source>
        <translation>Os embeddings dos posts serão gerados de novo, e qualquer ajuste é descartado. Os rótulos, os certificados e o histórico dos modelos ficam como estão.</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>Trocar</translation>
    </message>
    <message>
        <source>Changing the encoder</source>
        <translation>Trocando o codificador</translation>
    </message>
    <message>
        <source>Try a text</source>
        <translation>Testar um texto</translation>
    </message>
    <message>
        <source>See what the encoder says of a text before it has any of your labels.</source>
        <translation>Veja o que o codificador diz de um texto antes de ter qualquer rótulo seu.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Asking for the size of the download</source>
        <translation>Consultando o tamanho do download</translation>
    </message>
    <message>
        <source>Download the encoder</source>
        <translation>Baixar o codificador</translation>
    </message>
    <message>
        <source>%1 is a download of %2. No post leaves this machine.</source>
        <translation>%1 é um download de %2. Nenhum post sai deste computador.</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Baixar</translation>
    </message>
    <message>
        <source>Start from Crivo&apos;s model of abuse</source>
        <translation>Partir do modelo de linguagem abusiva do Crivo</translation>
    </message>
</context>
<context>
    <name>crivo::ui::EnsemblePage</name>
    <message>
        <source>Ensemble</source>
        <translation>Ensemble</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Treinar</translation>
    </message>
    <message>
        <source>Use this model</source>
        <translation>Usar este modelo</translation>
    </message>
    <message>
        <source>Use the filter alone</source>
        <translation>Usar só o filtro</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Opções…</translation>
    </message>
    <message>
        <source>No deep model yet</source>
        <translation>Ainda não há modelo profundo</translation>
    </message>
    <message>
        <source>Train one once you have a few hundred labels. It takes some minutes, and you can go on labelling meanwhile.</source>
        <translation>Treine um quando tiver algumas centenas de rótulos. Leva alguns minutos, e você pode continuar a rotular enquanto isso.</translation>
    </message>
    <message>
        <source>Members compared, by macro-F1</source>
        <translation>Membros comparados por macro-F1</translation>
    </message>
    <message>
        <source>What the ensemble confuses</source>
        <translation>O que o ensemble confunde</translation>
    </message>
    <message>
        <source>Click a cell to see its posts.</source>
        <translation>Clique em uma célula para ver os posts.</translation>
    </message>
    <message>
        <source>Model %L1 · %2 · %L3 labels</source>
        <translation>Modelo %L1 · %2 · %L3 rótulos</translation>
    </message>
    <message>
        <source>%1 · in use</source>
        <translation>%1 · em uso</translation>
    </message>
    <message>
        <source>This model is damaged, and the suggestions do without it. Train again.</source>
        <translation>Este modelo está danificado, e as sugestões são feitas sem ele. Treine de novo.</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>Membro</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Em conjunto</translation>
    </message>
    <message>
        <source>Pseudo-labels</source>
        <translation>Pseudorrótulos</translation>
    </message>
    <message>
        <source>Labels only</source>
        <translation>Só rótulos</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Rodada %L1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nenhum</translation>
    </message>
    <message>
        <source>Gold ↓  Predicted →</source>
        <translation>Padrão-ouro ↓  Previsto →</translation>
    </message>
    <message>
        <source>Posts whose gold is “%1”, and for which the ensemble predicted “%2”.</source>
        <translation>Posts cujo padrão-ouro é “%1” e para os quais o ensemble previu “%2”.</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Dimensão</translation>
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
        <translation>As estimativas, o relatório e os modelos também seguem esta regra.</translation>
    </message>
    <message>
        <source>What</source>
        <translation>O quê</translation>
    </message>
    <message>
        <source>JSON Lines, for training</source>
        <translation>JSON Lines, para treino</translation>
    </message>
    <message>
        <source>Parquet, for large corpora</source>
        <translation>Parquet, para corpora grandes</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Planilha do Excel</translation>
    </message>
    <message>
        <source>File to write</source>
        <translation>Arquivo a gravar</translation>
    </message>
    <message>
        <source>For authors, mentions and annotators. Links, e-mail addresses and the source&apos;s other columns are left out. A post can still be found by its words or id.</source>
        <translation>Para autores, menções e anotadores. Links, endereços de e-mail e as outras colunas da fonte ficam de fora. Ainda é possível encontrar um post pelas palavras ou pelo id.</translation>
    </message>
    <message>
        <source>Many platforms forbid passing on the text of posts.</source>
        <translation>Muitas plataformas proíbem repassar o texto dos posts.</translation>
    </message>
    <message>
        <source>Into files for training, validation and test. Threads and duplicates stay together.</source>
        <translation>Em arquivos de treino, validação e teste. Conversas e duplicatas ficam juntas.</translation>
    </message>
    <message>
        <source>% to validate</source>
        <translation>% para validar</translation>
    </message>
    <message>
        <source>Share for validation</source>
        <translation>Proporção para validação</translation>
    </message>
    <message>
        <source>% to test</source>
        <translation>% para testar</translation>
    </message>
    <message>
        <source>Share for testing</source>
        <translation>Proporção para teste</translation>
    </message>
    <message>
        <source>Choose a file of posts</source>
        <translation>Escolher um arquivo de posts</translation>
    </message>
    <message>
        <source>Run the model</source>
        <translation>Executar o modelo</translation>
    </message>
    <message>
        <source>Which column holds the posts&apos; text?</source>
        <translation>Qual coluna tem o texto dos posts?</translation>
    </message>
    <message>
        <source>Save the predictions</source>
        <translation>Salvar as previsões</translation>
    </message>
    <message>
        <source>Predicting</source>
        <translation>Prevendo</translation>
    </message>
    <message>
        <source>How</source>
        <translation>Como</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Escolher…</translation>
    </message>
    <message>
        <source>Where the gold labels come from</source>
        <translation>De onde vêm os rótulos padrão-ouro</translation>
    </message>
    <message>
        <source>When votes differ</source>
        <translation>Se os votos diferem</translation>
    </message>
    <message>
        <source>Export to</source>
        <translation>Exportar para</translation>
    </message>
    <message>
        <source>The project has imported %1, and an export may not hold all that it does.</source>
        <translation>O projeto importou %1, e uma exportação pode não conter tudo o que esse arquivo contém.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Substituir o arquivo?</translation>
    </message>
    <message>
        <source>This already exists:
%1</source>
        <translation>Isto já existe:
%1</translation>
    </message>
    <message>
        <source>Run the model over a file…</source>
        <translation>Executar o modelo em um arquivo…</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>Otherwise CSV puts an apostrophe before cells that a spreadsheet would run. For training a model, use this or another format.</source>
        <translation>Caso contrário, o CSV põe um apóstrofo antes das células que uma planilha executaria. Para treinar um modelo, use esta opção ou outro formato.</translation>
    </message>
    <message>
        <source>Tables (%1)</source>
        <translation>Tabelas (%1)</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Substituir</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportando</translation>
    </message>
    <message>
        <source>Saved in %1</source>
        <translation>Salvo em %1</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 foi salvo</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Dimensão</translation>
    </message>
    <message>
        <source>Leave every cell exactly as it is</source>
        <translation>Deixar as células exatamente como estão</translation>
    </message>
    <message>
        <source>Replace names with pseudonyms</source>
        <translation>Trocar nomes por pseudônimos</translation>
    </message>
    <message>
        <source>Leave out the text, and give ids only</source>
        <translation>Omitir o texto e dar só os ids</translation>
    </message>
    <message>
        <source>Add machine labels, marked as such</source>
        <translation>Incluir rótulos automáticos, identificados</translation>
    </message>
    <message>
        <source>Add each label&apos;s share of the votes</source>
        <translation>Incluir a proporção de votos de cada rótulo</translation>
    </message>
    <message>
        <source>Add tokens and BIO tags for the spans</source>
        <translation>Incluir tokens e tags BIO dos trechos</translation>
    </message>
    <message>
        <source>Split, holding out</source>
        <translation>Dividir, reservando</translation>
    </message>
    <message>
        <source>Gold rule</source>
        <translation>Regra do padrão-ouro</translation>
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
        <translation>Manter</translation>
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
        <translation>Resposta a</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>Conversa</translation>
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
        <translation>Data</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>Anotador</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Rótulos</translation>
    </message>
    <message>
        <source>0/1 for a label</source>
        <translation>0/1 para um rótulo</translation>
    </message>
    <message>
        <source>Turn number</source>
        <translation>Número do turno</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Contexto</translation>
    </message>
    <message>
        <source>Spans</source>
        <translation>Trechos</translation>
    </message>
    <message>
        <source>Free text</source>
        <translation>Texto livre</translation>
    </message>
    <message>
        <source>Drop a file here, or choose one</source>
        <translation>Arraste um arquivo para cá ou escolha um</translation>
    </message>
    <message>
        <source>File of posts</source>
        <translation>Arquivo de posts</translation>
    </message>
    <message>
        <source>Prefix for ids</source>
        <translation>Prefixo dos ids</translation>
    </message>
    <message>
        <source>Keeps apart sources whose ids clash.</source>
        <translation>Separa fontes cujos ids coincidem.</translation>
    </message>
    <message>
        <source>Check that each column has the right role. Only the text is needed.</source>
        <translation>Verifique se cada coluna tem o papel certo. Só o texto é necessário.</translation>
    </message>
    <message>
        <source>The column “%1” seems to hold spans.</source>
        <translation>A coluna “%1” parece conter trechos.</translation>
    </message>
    <message>
        <source>There is no such column</source>
        <translation>Não há essa coluna</translation>
    </message>
    <message>
        <source>The corpus to borrow</source>
        <translation>O corpus a tomar emprestado</translation>
    </message>
    <message>
        <source>Your posts</source>
        <translation>Os seus posts</translation>
    </message>
    <message>
        <source>Check which column has the text, and which the labels.</source>
        <translation>Verifique qual coluna tem o texto e qual tem os rótulos.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Escolher…</translation>
    </message>
    <message>
        <source>0/1 columns</source>
        <translation>Colunas 0/1</translation>
    </message>
    <message>
        <source>Choose files of posts</source>
        <translation>Escolher arquivos de posts</translation>
    </message>
    <message>
        <source>Which column has the posts? Choose “Text” above it.</source>
        <translation>Qual coluna tem os posts? Escolha “Texto” acima dela.</translation>
    </message>
    <message>
        <source>The column “%1” seems to hold labels.</source>
        <translation>A coluna “%1” parece conter rótulos.</translation>
    </message>
    <message>
        <source>Use them</source>
        <translation>Usá-los</translation>
    </message>
    <message>
        <source>Import them too</source>
        <translation>Importá-los também</translation>
    </message>
    <message>
        <source>Columns that hold only 0 and 1: %1. Each may stand for a label.</source>
        <translation>Colunas que contêm só 0 e 1: %1. Cada uma pode representar um rótulo.</translation>
    </message>
    <message>
        <source>Which column has the labels? Choose “Labels” above it.</source>
        <translation>Qual coluna tem os rótulos? Escolha “Rótulos” acima dela.</translation>
    </message>
    <message>
        <source>Ignore these ids</source>
        <translation>Ignorar estes ids</translation>
    </message>
    <message>
        <source>Keep these ids</source>
        <translation>Manter estes ids</translation>
    </message>
    <message>
        <source>Choose a file of posts</source>
        <translation>Escolher um arquivo de posts</translation>
    </message>
    <message>
        <source>Files of posts (%1);;All files (*)</source>
        <translation>Arquivos de posts (%1);;Todos os arquivos (*)</translation>
    </message>
</context>
<context>
    <name>crivo::ui::FilterBar</name>
    <message>
        <source>Search for words, an &quot;exact phrase&quot;, an author or an id</source>
        <translation>Pesquise palavras, uma &quot;frase exata&quot;, um autor ou um id</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Pesquisar</translation>
    </message>
    <message>
        <source>Answers that you later give to posts seen like this no longer count as blind, and are left out of agreement.</source>
        <translation>As respostas que você der depois a posts vistos assim já não contam como às cegas, e ficam fora da concordância.</translation>
    </message>
    <message>
        <source>Any state</source>
        <translation>Estado: todos</translation>
    </message>
    <message>
        <source>Not labelled</source>
        <translation>Sem rótulo</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Rotulados</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Pulados</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>Ambíguos</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Anulados</translation>
    </message>
    <message>
        <source>With a note</source>
        <translation>Com nota</translation>
    </message>
    <message>
        <source>Any score</source>
        <translation>Pontuação: todas</translation>
    </message>
    <message>
        <source>75% or more</source>
        <translation>75% ou mais</translation>
    </message>
    <message>
        <source>50% or more</source>
        <translation>50% ou mais</translation>
    </message>
    <message>
        <source>25% to 75%</source>
        <translation>25% a 75%</translation>
    </message>
    <message>
        <source>Up to 25%</source>
        <translation>Até 25%</translation>
    </message>
    <message>
        <source>As imported</source>
        <translation>Como importados</translation>
    </message>
    <message>
        <source>Highest score first</source>
        <translation>Maior pontuação</translation>
    </message>
    <message>
        <source>Lowest score first</source>
        <translation>Menor pontuação</translation>
    </message>
    <message>
        <source>Show scores and everyone&apos;s answers</source>
        <translation>Mostrar as pontuações e as respostas de todos</translation>
    </message>
    <message>
        <source>Show scores</source>
        <translation>Ver pontuações</translation>
    </message>
    <message>
        <source>Any label</source>
        <translation>Rótulo: todos</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Rótulo</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>Anotador</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pontuação</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordem</translation>
    </message>
</context>
<context>
    <name>crivo::ui::FreeTextField</name>
    <message>
        <source>Ctrl+Enter saves, and Esc leaves this field</source>
        <translation>Ctrl+Enter salva, e Esc sai deste campo</translation>
    </message>
</context>
<context>
    <name>crivo::ui::HeadStartPage</name>
    <message>
        <source>Head start</source>
        <translation>Impulso inicial</translation>
    </message>
    <message>
        <source>What helps</source>
        <translation>O que ajuda</translation>
    </message>
    <message>
        <source>Borrowed corpora</source>
        <translation>Corpora emprestados</translation>
    </message>
    <message>
        <source>Borrow a corpus…</source>
        <translation>Tomar emprestado…</translation>
    </message>
    <message>
        <source>Synonyms come from word vectors.</source>
        <translation>Os sinônimos vêm dos vetores de palavras.</translation>
    </message>
    <message>
        <source>Synonyms come from %1.</source>
        <translation>Os sinônimos vêm de %1.</translation>
    </message>
    <message>
        <source>Thesaurus…</source>
        <translation>Tesauro…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>Corpus</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Posts</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>In-domain</source>
        <translation>No domínio</translation>
    </message>
    <message>
        <source>Cross-domain</source>
        <translation>Entre domínios</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>De %1</translation>
    </message>
    <message>
        <source>The encoder will learn from the borrowed corpora. That takes some minutes, and you can go on labelling. The result is kept only if it predicts your own labels no worse.</source>
        <translation>O codificador aprenderá com os corpora emprestados. Isso leva alguns minutos, e você pode continuar rotulando. O resultado só é mantido se não previr pior os seus rótulos.</translation>
    </message>
    <message>
        <source>Extra training data to try</source>
        <translation>Dados de treino extras a testar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The first few hundred labels cost the most. With a labelled file or another project, the model starts from what others have already labelled.

Borrowed posts are used only for training. They never reach the queue, agreement, prevalence or gold.</source>
        <translation>As primeiras centenas de rótulos são as que mais custam. Com um arquivo rotulado ou outro projeto, o modelo parte do que outros já rotularam.

Os posts emprestados servem só para o treino. Nunca chegam à fila, à concordância, à prevalência nem ao padrão-ouro.</translation>
    </message>
    <message>
        <source>Macro-F1 of a model that learns from the corpus alone: in-domain on its own held-out posts, and cross-domain on your labels.</source>
        <translation>Macro-F1 de um modelo que aprende só com o corpus: no domínio, com posts reservados do próprio corpus, e entre domínios, com os rótulos do seu projeto.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Aid</source>
        <translation>Auxílio</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Exemplos</translation>
    </message>
    <message>
        <source>F1 without</source>
        <translation>F1 sem</translation>
    </message>
    <message>
        <source>F1 with</source>
        <translation>F1 com</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Medindo…</translation>
    </message>
    <message>
        <source>Counting the labels</source>
        <translation>Contando os rótulos</translation>
    </message>
    <message>
        <source>Tune the encoder</source>
        <translation>Ajustar o codificador</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>How much should “%1” count? The usual weight is 1.</source>
        <translation>Quanto deve contar “%1”? O peso habitual é 1.</translation>
    </message>
    <message>
        <source>Remove the corpus?</source>
        <translation>Remover o corpus?</translation>
    </message>
    <message>
        <source>The models will no longer learn from “%1”.</source>
        <translation>Os modelos deixarão de aprender com “%1”.</translation>
    </message>
    <message>
        <source>Choose a thesaurus</source>
        <translation>Escolher um tesauro</translation>
    </message>
    <message>
        <source>Thesauri (*.dat *.txt *.csv *.tsv)</source>
        <translation>Tesauros (*.dat *.txt *.csv *.tsv)</translation>
    </message>
    <message>
        <source>Reading the thesaurus</source>
        <translation>Lendo o tesauro</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Dimensão</translation>
    </message>
    <message>
        <source>Tune the encoder…</source>
        <translation>Ajustar o codificador…</translation>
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
        <translation>Novo projeto</translation>
    </message>
    <message>
        <source>Create the project</source>
        <translation>Criar o projeto</translation>
    </message>
    <message>
        <source>Dry run</source>
        <translation>Simular</translation>
    </message>
    <message>
        <source>Shows what would be imported, and changes nothing.</source>
        <translation>Mostra o que seria importado, sem alterar nada.</translation>
    </message>
    <message>
        <source>Reading the labels</source>
        <translation>Lendo os rótulos</translation>
    </message>
    <message>
        <source>The first posts</source>
        <translation>Os primeiros posts</translation>
    </message>
    <message>
        <source>Nothing was changed. The first posts:</source>
        <translation>Nada foi alterado. Os primeiros posts:</translation>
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
        <translation>%1, com intervalo de %2 a %3</translation>
    </message>
</context>
<context>
    <name>crivo::ui::JoinDialog</name>
    <message>
        <source>Your name, as the team knows it</source>
        <translation>O seu nome, como a equipe o conhece</translation>
    </message>
    <message>
        <source>Join a team</source>
        <translation>Entrar em uma equipe</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>O seu nome</translation>
    </message>
    <message>
        <source>Your copy</source>
        <translation>A sua cópia</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>You get your own copy of the project. It works offline, and syncs with the others.</source>
        <translation>Você recebe a sua própria cópia do projeto. Ela funciona sem internet e sincroniza com as outras.</translation>
    </message>
    <message>
        <source>The folder, server or bundle that your lead named</source>
        <translation>A pasta, o servidor ou o pacote que o coordenador indicou</translation>
    </message>
    <message>
        <source>Keep your copy on this computer, outside the shared folder</source>
        <translation>Guarde a sua cópia neste computador, fora da pasta compartilhada</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Escolher…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Fetching the project</source>
        <translation>Obtendo o projeto</translation>
    </message>
    <message>
        <source>team</source>
        <translation>equipe</translation>
    </message>
    <message>
        <source>Keep your copy as</source>
        <translation>Salvar a sua cópia como</translation>
    </message>
    <message>
        <source>Crivo projects (*.crivo)</source>
        <translation>Projetos do Crivo (*.crivo)</translation>
    </message>
</context>
<context>
    <name>crivo::ui::LabelPage</name>
    <message>
        <source>Label</source>
        <translation>Rotular</translation>
    </message>
    <message>
        <source>The queue&apos;s goal</source>
        <translation>O objetivo da fila</translation>
    </message>
    <message>
        <source>Import posts…</source>
        <translation>Importar posts…</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Start labelling</source>
        <translation>Começar a rotular</translation>
    </message>
    <message>
        <source>These posts may hold abuse, slurs and threats</source>
        <translation>Estes posts podem conter agressões, injúrias e ameaças</translation>
    </message>
    <message>
        <source>Not saved.</source>
        <translation>Não foi salvo.</translation>
    </message>
    <message>
        <source>No post yet</source>
        <translation>Ainda não há post</translation>
    </message>
    <message>
        <source>The next post appears as soon as the project can be saved.</source>
        <translation>O próximo post aparece assim que for possível salvar o projeto.</translation>
    </message>
    <message>
        <source>Add a note (%1)</source>
        <translation>Adicionar nota (%1)</translation>
    </message>
    <message>
        <source>You may skip any post and stop at any time, and you do not have to give a reason. The Care tab can cover posts, mask slurs, set a daily limit and skip posts about a group. F12 hides everything at once.</source>
        <translation>Você pode pular qualquer post e parar a qualquer momento, sem precisar dar um motivo. A aba Bem-estar permite cobrir posts, mascarar injúrias, definir um limite diário e pular posts sobre um grupo. F12 esconde tudo de uma vez.</translation>
    </message>
    <message>
        <source>New feedback: %1</source>
        <translation>Novo retorno: %1</translation>
    </message>
    <message>
        <source>The post is covered</source>
        <translation>O post está coberto</translation>
    </message>
    <message>
        <source>Press Space to read it, or skip it unread.</source>
        <translation>Pressione Espaço para lê-lo, ou pule-o sem ler.</translation>
    </message>
    <message>
        <source>That is your limit for today</source>
        <translation>Você chegou ao seu limite de hoje</translation>
    </message>
    <message>
        <source>Everything is saved. You can change the limit on the Care tab.</source>
        <translation>Tudo está salvo. Você pode mudar o limite na aba Bem-estar.</translation>
    </message>
    <message>
        <source>No posts yet</source>
        <translation>Ainda não há posts</translation>
    </message>
    <message>
        <source>Import a file of posts, and the first one will appear here.</source>
        <translation>Importe um arquivo de posts, e o primeiro aparecerá aqui.</translation>
    </message>
    <message>
        <source>Your queue is empty</source>
        <translation>A sua fila está vazia</translation>
    </message>
    <message>
        <source>Every post is labelled or with someone else. Press ← to look back over your own, or find those that you skipped on the Posts page.</source>
        <translation>Todos os posts estão rotulados ou com outra pessoa. Pressione ← para rever os seus, ou procure os que pulou na página Posts.</translation>
    </message>
    <message>
        <source>%1 · Esc returns</source>
        <translation>%1 · Esc retorna</translation>
    </message>
    <message>
        <source>Go on with other posts</source>
        <translation>Seguir com outros posts</translation>
    </message>
    <message>
        <source>Do not show this to anyone else on this computer</source>
        <translation>Não mostrar isto a mais ninguém neste computador</translation>
    </message>
</context>
<context>
    <name>crivo::ui::LabelsEditor</name>
    <message>
        <source>Label</source>
        <translation>Rótulo</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Tecla</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>Fora de uso</translation>
    </message>
    <message>
        <source>Guideline</source>
        <translation>Diretriz</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Procurar</translation>
    </message>
    <message>
        <source>The model looks for posts with this label, which is usually a rare one.</source>
        <translation>O modelo procura posts com este rótulo, que costuma ser raro.</translation>
    </message>
    <message>
        <source>No longer offered. Answers that have it keep it.</source>
        <translation>Já não é oferecido. Continua nas respostas que o têm.</translation>
    </message>
    <message>
        <source>Add a label</source>
        <translation>Adicionar um rótulo</translation>
    </message>
    <message>
        <source>Remove the label</source>
        <translation>Remover o rótulo</translation>
    </message>
    <message>
        <source>Move the label up</source>
        <translation>Mover o rótulo para cima</translation>
    </message>
    <message>
        <source>Move the label down</source>
        <translation>Mover o rótulo para baixo</translation>
    </message>
    <message>
        <source>Merge into…</source>
        <translation>Unir a…</translation>
    </message>
    <message>
        <source>Double-click a cell to edit it.</source>
        <translation>Clique duas vezes em uma célula para editá-la.</translation>
    </message>
    <message>
        <source>Its name, as it will appear in exports:</source>
        <translation>Nome, como aparecerá nas exportações:</translation>
    </message>
    <message>
        <source>Answers with “%1” will count for:</source>
        <translation>As respostas com “%1” contarão como:</translation>
    </message>
    <message>
        <source>Merge two labels</source>
        <translation>Unir dois rótulos</translation>
    </message>
</context>
<context>
    <name>crivo::ui::LabelsStep</name>
    <message>
        <source>The labels in the file</source>
        <translation>Os rótulos do arquivo</translation>
    </message>
    <message>
        <source>Say what each of the file&apos;s values stands for in the scheme.</source>
        <translation>Diga a que corresponde, no esquema, cada valor do arquivo.</translation>
    </message>
    <message>
        <source>what the file&apos;s format says</source>
        <translation>o que o formato do arquivo define</translation>
    </message>
    <message>
        <source>code points, as in Python</source>
        <translation>pontos de código, como em Python</translation>
    </message>
    <message>
        <source>UTF-16 units, as in JavaScript</source>
        <translation>unidades UTF-16, como em JavaScript</translation>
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
        <translation>Marque só se todos os posts tiveram a mesma probabilidade de ser rotulados. A prevalência e as pontuações dos modelos passam a usar estes rótulos. Um conjunto balanceado, ou obtido por palavras-chave, não é uma amostra aleatória.</translation>
    </message>
    <message>
        <source>“%1” stands for different labels in two columns. Import them one at a time.</source>
        <translation>“%1” significa rótulos diferentes em duas colunas. Importe uma de cada vez.</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Dimensão</translation>
    </message>
    <message>
        <source>Nothing: leave out</source>
        <translation>Nada: deixar de fora</translation>
    </message>
    <message>
        <source>as the file says</source>
        <translation>quem o arquivo indica</translation>
    </message>
    <message>
        <source>the file&apos;s name</source>
        <translation>o nome do arquivo</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Escolher…</translation>
    </message>
    <message>
        <source>“%1” is</source>
        <translation>“%1” é</translation>
    </message>
    <message>
        <source>A span with no label is</source>
        <translation>Um trecho sem rótulo é</translation>
    </message>
    <message>
        <source>Given by</source>
        <translation>Dados por</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Responde a</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Sem resposta</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>Sem rótulo</translation>
    </message>
    <message>
        <source>The annotators saw suggestions, so these labels are not blind</source>
        <translation>Os anotadores viram sugestões, por isso estes rótulos não são às cegas</translation>
    </message>
    <message>
        <source>The labelled posts are a random sample of all the posts</source>
        <translation>Os posts rotulados são uma amostra aleatória de todos</translation>
    </message>
    <message>
        <source>Offsets count</source>
        <translation>As posições contam</translation>
    </message>
</context>
<context>
    <name>crivo::ui::LanguageModelPage</name>
    <message>
        <source>Language model</source>
        <translation>Modelo de linguagem</translation>
    </message>
    <message>
        <source>Machine annotators</source>
        <translation>Anotadores automáticos</translation>
    </message>
    <message>
        <source>Show its labels</source>
        <translation>Mostrar os rótulos</translation>
    </message>
    <message>
        <source>Show its disagreements</source>
        <translation>Mostrar as discordâncias</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>A language model&apos;s labels can train Crivo&apos;s own model, and the Agreement page compares them with people&apos;s. They never count in people&apos;s alpha or in gold.</source>
        <translation>Os rótulos de um modelo de linguagem podem treinar o modelo do próprio Crivo, e a página Concordância os compara com os das pessoas. Nunca contam no alfa das pessoas nem no padrão-ouro.</translation>
    </message>
    <message>
        <source>Of llama.cpp, Ollama, vLLM, OpenAI or Azure</source>
        <translation>Do llama.cpp, Ollama, vLLM, OpenAI ou Azure</translation>
    </message>
    <message>
        <source>As the server knows it</source>
        <translation>Como o servidor o conhece</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Endereço</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Time-out</source>
        <translation>Tempo limite</translation>
    </message>
    <message>
        <source>Requests at once</source>
        <translation>Requisições simultâneas</translation>
    </message>
    <message>
        <source>Switch off</source>
        <translation>Desativar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Your model</source>
        <translation>O seu modelo</translation>
    </message>
    <message>
        <source>This is kept in your own settings, and never in the project. If the server wants a key, put it in the environment variable %1.</source>
        <translation>Isto fica nas suas configurações pessoais, nunca no projeto. Se o servidor exigir uma chave, ponha-a na variável de ambiente %1.</translation>
    </message>
    <message>
        <source>Label posts that nobody has labelled</source>
        <translation>Rotular posts que ninguém rotulou</translation>
    </message>
    <message>
        <source>Label posts that people have labelled</source>
        <translation>Rotular posts que as pessoas rotularam</translation>
    </message>
    <message>
        <source>Back-translate labelled posts</source>
        <translation>Retrotraduzir posts rotulados</translation>
    </message>
    <message>
        <source>Try the prompt on labelled posts</source>
        <translation>Testar o prompt em posts rotulados</translation>
    </message>
    <message>
        <source>Translate a borrowed corpus</source>
        <translation>Traduzir um corpus emprestado</translation>
    </message>
    <message>
        <source>Such as Portuguese</source>
        <translation>Por exemplo, português</translation>
    </message>
    <message>
        <source>Such as French</source>
        <translation>Por exemplo, francês</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Tarefa</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>Corpus</translation>
    </message>
    <message>
        <source>Your language</source>
        <translation>O seu idioma</translation>
    </message>
    <message>
        <source>Through</source>
        <translation>Passando por</translation>
    </message>
    <message>
        <source>Posts, at most</source>
        <translation>Máximo de posts</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Amostra</translation>
    </message>
    <message>
        <source>Edit the prompt…</source>
        <translation>Editar o prompt…</translation>
    </message>
    <message>
        <source>Run the language model</source>
        <translation>Executar o modelo de linguagem</translation>
    </message>
    <message>
        <source>It follows your guidelines. Crivo&apos;s own model learns from its labels while they help.</source>
        <translation>Ele segue as suas diretrizes. O modelo do próprio Crivo aprende com os rótulos dele enquanto ajudarem.</translation>
    </message>
    <message>
        <source>Crivo&apos;s own model learns from the new wordings if they help.</source>
        <translation>O modelo do próprio Crivo aprende com as novas redações, se ajudarem.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Ativado</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desativado</translation>
    </message>
    <message>
        <source>It follows your guidelines, so that you can see how well it agrees with people.</source>
        <translation>Ele segue as suas diretrizes, para que você veja quanto ele concorda com as pessoas.</translation>
    </message>
    <message>
        <source>It gets a score, and no label is kept. Samples of one size share no post.</source>
        <translation>Ele recebe uma pontuação, e nenhum rótulo é guardado. Amostras do mesmo tamanho não têm posts em comum.</translation>
    </message>
    <message>
        <source>The translations become a borrowed corpus of their own.</source>
        <translation>As traduções passam a ser um corpus emprestado à parte.</translation>
    </message>
    <message>
        <source>You see what would go where before anything is sent.</source>
        <translation>Antes de qualquer envio, você vê o que iria para onde.</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Posts</translation>
    </message>
    <message>
        <source>Send these posts?</source>
        <translation>Enviar estes posts?</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Choosing the posts</source>
        <translation>Escolhendo os posts</translation>
    </message>
    <message>
        <source>Asking the language model</source>
        <translation>Consultando o modelo de linguagem</translation>
    </message>
    <message>
        <source>Reading the labels</source>
        <translation>Lendo os rótulos</translation>
    </message>
    <message>
        <source>Up to %L1 posts are listed, and the export has all. Any answer that you now give to these posts does not count as blind.</source>
        <translation>São listados até %L1 posts, e a exportação tem todos. Qualquer resposta que você der agora a estes posts não conta como às cegas.</translation>
    </message>
    <message>
        <source>There are no such labels to show.</source>
        <translation>Não há rótulos desse tipo para mostrar.</translation>
    </message>
    <message>
        <source>Remove its labels?</source>
        <translation>Remover os rótulos dele?</translation>
    </message>
    <message>
        <source>All labels by “%1” will be removed.</source>
        <translation>Todos os rótulos de “%1” serão removidos.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Review and send…</source>
        <translation>Conferir e enviar…</translation>
    </message>
    <message>
        <source>Remove its labels</source>
        <translation>Remover os rótulos</translation>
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
        <translation>Pressione F12 para continuar.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Arquivo</translation>
    </message>
    <message>
        <source>&amp;New project…</source>
        <translation>&amp;Novo projeto…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open the &amp;demo</source>
        <translation>Abrir a &amp;demonstração</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importar…</translation>
    </message>
    <message>
        <source>&amp;Close project</source>
        <translation>&amp;Fechar o projeto</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Sair</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Como o &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Escuro</translation>
    </message>
    <message>
        <source>La&amp;rger text</source>
        <translation>Texto &amp;maior</translation>
    </message>
    <message>
        <source>S&amp;maller text</source>
        <translation>Texto me&amp;nor</translation>
    </message>
    <message>
        <source>&amp;Usual text size</source>
        <translation>&amp;Tamanho habitual do texto</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Hide everything</source>
        <translation>&amp;Ocultar tudo</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>&amp;Guide and keys</source>
        <translation>&amp;Guia e teclas</translation>
    </message>
    <message>
        <source>&amp;About Crivo</source>
        <translation>&amp;Sobre o Crivo</translation>
    </message>
    <message>
        <source>Crivo %1</source>
        <translation>Crivo %1</translation>
    </message>
    <message>
        <source>Label social-media posts, with a model that learns as you go. Free software under the MIT licence.</source>
        <translation>Rotule posts de redes sociais com um modelo que aprende enquanto você trabalha. Software livre sob a licença MIT.</translation>
    </message>
    <message>
        <source>All but English are model-translated</source>
        <translation>Exceto o inglês, todos foram traduzidos por um modelo</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>Abrir um projeto</translation>
    </message>
    <message>
        <source>Crivo projects (*.crivo)</source>
        <translation>Projetos do Crivo (*.crivo)</translation>
    </message>
    <message>
        <source>A model is being trained</source>
        <translation>Um modelo está sendo treinado</translation>
    </message>
    <message>
        <source>If you continue, it stops. No label is lost.</source>
        <translation>Se você continuar, isso é interrompido. Nenhum rótulo se perde.</translation>
    </message>
    <message>
        <source>If you continue, annotators in browsers must wait until it is served again. No label is lost.</source>
        <translation>Se você continuar, os anotadores nos navegadores terão de esperar até que o projeto seja servido de novo. Nenhum rótulo se perde.</translation>
    </message>
    <message>
        <source>Stop it</source>
        <translation>Interromper</translation>
    </message>
    <message>
        <source>The project is being served</source>
        <translation>O projeto está sendo servido</translation>
    </message>
    <message>
        <source>Stop serving</source>
        <translation>Parar de servir</translation>
    </message>
</context>
<context>
    <name>crivo::ui::MarkdownEdit</name>
    <message>
        <source>Guideline</source>
        <translation>Diretriz</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Negrito</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>Itálico</translation>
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
        <translation>Tabela</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Caso</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Rótulo</translation>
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
        <translation>Marcar pelo teclado</translation>
    </message>
    <message>
        <source>Parts of words</source>
        <translation>Partes de palavras</translation>
    </message>
    <message>
        <source>Arrows move, Shift extends, Space marks, Del unmarks, Esc leaves.</source>
        <translation>Setas movem, Shift estende, Espaço marca, Del desmarca, Esc sai.</translation>
    </message>
    <message>
        <source>Click a word, or drag over several. Click again to unmark.</source>
        <translation>Clique em uma palavra ou arraste sobre várias. Clique de novo para desmarcar.</translation>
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
        <translation>Curva de aprendizagem</translation>
    </message>
    <message>
        <source>Click a point, or use the arrow keys, to see that model&apos;s figures.</source>
        <translation>Clique em um ponto, ou use as setas, para ver os números desse modelo.</translation>
    </message>
    <message>
        <source>By label, over all characters</source>
        <translation>Por rótulo, sobre todos os caracteres</translation>
    </message>
    <message>
        <source>The filter is the fast model. It retrains after every label, picks posts and suggests answers.</source>
        <translation>O filtro é o modelo rápido. Ele é retreinado após cada rótulo, escolhe posts e sugere respostas.</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Medindo…</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>Sem modelo</translation>
    </message>
    <message>
        <source>The scheme asks only for free text, which no model predicts.</source>
        <translation>O esquema só pede texto livre, que nenhum modelo prevê.</translation>
    </message>
    <message>
        <source>No model to measure yet</source>
        <translation>Ainda não há modelo para medir</translation>
    </message>
    <message>
        <source>Label some posts, with a few of each answer. If one label is rare, search the Posts page for its first examples.</source>
        <translation>Rotule alguns posts, com alguns de cada resposta. Se um rótulo for raro, procure os primeiros exemplos na página Posts.</translation>
    </message>
    <message>
        <source>Macro-F1</source>
        <translation>Macro-F1</translation>
    </message>
    <message>
        <source>Accuracy on new labels</source>
        <translation>Acurácia em rótulos novos</translation>
    </message>
    <message>
        <source>The model from %L1 posts: macro-F1 %2</source>
        <translation>O modelo de %L1 posts: macro-F1 %2</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Rótulo</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precisão</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Revocação</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Posts</translation>
    </message>
    <message>
        <source>A deep tagger may do better. Train one on the Ensemble page, with an encoder.</source>
        <translation>Um etiquetador profundo pode se sair melhor. Treine um na página Ensemble, com um codificador.</translation>
    </message>
    <message>
        <source>An earlier model is in use. New labels are saved, but the model does not learn from them.</source>
        <translation>Está em uso um modelo anterior. Os novos rótulos são salvos, mas o modelo não aprende com eles.</translation>
    </message>
    <message>
        <source>Learn from all labels</source>
        <translation>Usar todos os rótulos</translation>
    </message>
    <message>
        <source>Go back to that model</source>
        <translation>Voltar a esse modelo</translation>
    </message>
    <message>
        <source>These scores are not from a random sample, so they do not hold for the whole corpus.</source>
        <translation>Estas pontuações não vêm de uma amostra aleatória, por isso não valem para todo o corpus.</translation>
    </message>
    <message>
        <source>Draw a random audit…</source>
        <translation>Sortear uma auditoria…</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Dimensão</translation>
    </message>
    <message>
        <source>The learning curve</source>
        <translation>A curva de aprendizagem</translation>
    </message>
    <message>
        <source>Labelled posts learned from</source>
        <translation>Posts rotulados usados no treino</translation>
    </message>
</context>
<context>
    <name>crivo::ui::OpinionCards</name>
    <message>
        <source>Take from %1</source>
        <translation>Usar a de %1</translation>
    </message>
</context>
<context>
    <name>crivo::ui::PlaceField</name>
    <message>
        <source>A shared folder, or postgresql://you@host/database</source>
        <translation>Uma pasta compartilhada ou postgresql://you@host/database</translation>
    </message>
    <message>
        <source>The team&apos;s folder or server</source>
        <translation>A pasta ou o servidor da equipe</translation>
    </message>
    <message>
        <source>Password, unless it is in ~/.pgpass. Crivo forgets it when you quit.</source>
        <translation>Senha, se não estiver em ~/.pgpass. O Crivo a esquece quando você sai.</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Senha</translation>
    </message>
    <message>
        <source>A certificate to trust, if the server has a private one</source>
        <translation>Um certificado em que confiar, se o do servidor for privado</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Certificado</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Pasta…</translation>
    </message>
    <message>
        <source>The team&apos;s folder</source>
        <translation>A pasta da equipe</translation>
    </message>
    <message>
        <source>Bundle…</source>
        <translation>Pacote…</translation>
    </message>
    <message>
        <source>The bundle that you were sent</source>
        <translation>O pacote que você recebeu</translation>
    </message>
    <message>
        <source>Certificate…</source>
        <translation>Certificado…</translation>
    </message>
    <message>
        <source>The certificate to trust</source>
        <translation>O certificado em que confiar</translation>
    </message>
    <message>
        <source>Certificates (*.crt *.pem *.cer);;All files (*)</source>
        <translation>Certificados (*.crt *.pem *.cer);;Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Crivo bundles (*.crivo-bundle)</source>
        <translation>Pacotes do Crivo (*.crivo-bundle)</translation>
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
        <translation>Iniciar a fase</translation>
    </message>
    <message>
        <source>Plan phase %1</source>
        <translation>Planejar a fase %1</translation>
    </message>
    <message>
        <source>Plan phase %1, a pilot</source>
        <translation>Planejar a fase %1, um piloto</translation>
    </message>
    <message>
        <source>This closes phase %1, and takes back the posts that are still open in it.</source>
        <translation>Isto encerra a fase %1 e recolhe os posts que ainda estão pendentes nela.</translation>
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
        <translation>Esta parte é sorteada de todo o universo e rotulada sem sugestões. A prevalência e os rótulos automáticos dependem dela.</translation>
    </message>
    <message>
        <source>Strata are the groups of posts with the same value in a column. Each is drawn from.</source>
        <translation>Estratos são os grupos de posts com o mesmo valor em uma coluna. Tiram-se posts de cada um.</translation>
    </message>
    <message>
        <source>Cut the pool into random parts, and draw from just one. The next phase takes the next.</source>
        <translation>Divida o universo em partes aleatórias e tire posts de apenas uma. A fase seguinte usa a próxima.</translation>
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
        <translation>Partição</translation>
    </message>
    <message>
        <source>in proportion</source>
        <translation>em proporção</translation>
    </message>
    <message>
        <source>evenly</source>
        <translation>por igual</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Posts</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Estratégia</translation>
    </message>
    <message>
        <source>Others appear once they join, or you add them on the Team page.</source>
        <translation>Os outros aparecem quando entram, ou quando você os adiciona na página Equipe.</translation>
    </message>
    <message>
        <source>Random audit</source>
        <translation>Auditoria aleatória</translation>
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
        <translation>Parte do universo</translation>
    </message>
    <message>
        <source>The whole phase counts as a random audit.</source>
        <translation>A fase inteira conta como auditoria aleatória.</translation>
    </message>
    <message>
        <source>%1: %2 in %3</source>
        <translation>%1: %2 em %3</translation>
    </message>
    <message>
        <source>others: %L1</source>
        <translation>outros: %L1</translation>
    </message>
    <message>
        <source>About %1 of work in all. %2.</source>
        <translation>Cerca de %1 de trabalho ao todo. %2.</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 de %3</translation>
    </message>
    <message>
        <source>Drag the line to set the threshold.</source>
        <translation>Arraste a linha para definir o limiar.</translation>
    </message>
    <message>
        <source>Drawing the posts</source>
        <translation>Selecionando os posts</translation>
    </message>
    <message>
        <source>Share of each group</source>
        <translation>Proporção de cada grupo</translation>
    </message>
    <message>
        <source>Keep to the pool&apos;s conditions</source>
        <translation>Respeitar as condições do universo</translation>
    </message>
    <message>
        <source>Allow copies of other posts</source>
        <translation>Permitir cópias de outros posts</translation>
    </message>
    <message>
        <source>The group to show</source>
        <translation>O grupo a mostrar</translation>
    </message>
</context>
<context>
    <name>crivo::ui::PostCover</name>
    <message>
        <source>(covered)</source>
        <translation>(coberto)</translation>
    </message>
    <message>
        <source>(you chose to skip posts like this)</source>
        <translation>(você escolheu pular posts como este)</translation>
    </message>
    <message>
        <source>These posts may hold abuse, slurs and threats, and are covered.</source>
        <translation>Estes posts podem conter agressões, injúrias e ameaças, e estão cobertos.</translation>
    </message>
    <message>
        <source>Uncover them</source>
        <translation>Mostrá-los</translation>
    </message>
</context>
<context>
    <name>crivo::ui::PostView</name>
    <message>
        <source>Show the whole post</source>
        <translation>Mostrar o post inteiro</translation>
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
        <translation>Post</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Sua resposta</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Outros</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pontuação</translation>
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
        <translation>Posts</translation>
    </message>
    <message>
        <source>Indexing for search: %1</source>
        <translation>Indexando para a pesquisa: %1</translation>
    </message>
    <message>
        <source>Post</source>
        <translation>Post</translation>
    </message>
    <message>
        <source>Similar posts</source>
        <translation>Semelhantes</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Duplicatas</translation>
    </message>
    <message>
        <source>Label this post</source>
        <translation>Rotular este post</translation>
    </message>
    <message>
        <source>Show all posts</source>
        <translation>Ver todos os posts</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Posts: %L1</source>
        <translation>Posts: %L1</translation>
    </message>
    <message>
        <source>No posts match</source>
        <translation>Nenhum post corresponde</translation>
    </message>
    <message>
        <source>Try fewer words, or loosen the filters.</source>
        <translation>Tente menos palavras ou filtros menos restritos.</translation>
    </message>
    <message>
        <source>Try fewer words, or loosen the filters. They go by your own answers only.</source>
        <translation>Tente menos palavras ou filtros menos restritos. Eles só consideram as suas próprias respostas.</translation>
    </message>
    <message>
        <source>Other people&apos;s answers are hidden, so that yours stay blind.</source>
        <translation>As respostas das outras pessoas estão ocultas, para que as suas continuem às cegas.</translation>
    </message>
    <message>
        <source>The ensemble&apos;s members say</source>
        <translation>Os membros do ensemble dizem</translation>
    </message>
    <message>
        <source>The first post, and those nearest to it in meaning.</source>
        <translation>O primeiro post e os mais próximos dele em significado.</translation>
    </message>
    <message>
        <source>The first post, and those that share most of its words.</source>
        <translation>O primeiro post e os que têm mais palavras em comum com ele.</translation>
    </message>
    <message>
        <source>The first post, and its copies and near-copies.</source>
        <translation>O primeiro post e as suas cópias, exatas ou aproximadas.</translation>
    </message>
    <message>
        <source>This post has no copy or near-copy.</source>
        <translation>Este post não tem cópias, exatas ou aproximadas.</translation>
    </message>
</context>
<context>
    <name>crivo::ui::PracticeDialog</name>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Add to the set</source>
        <translation>Adicionar ao conjunto</translation>
    </message>
    <message>
        <source>Edit a practice post</source>
        <translation>Editar um post de prática</translation>
    </message>
    <message>
        <source>Add practice posts</source>
        <translation>Adicionar posts de prática</translation>
    </message>
    <message>
        <source>Search by words or id</source>
        <translation>Buscar por palavras ou id</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Pesquisar</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Posts</translation>
    </message>
    <message>
        <source>Why is this the right answer? People read this after they have answered.</source>
        <translation>Por que esta é a resposta certa? As pessoas leem isto depois de responder.</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explicação</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Feitos</translation>
    </message>
    <message>
        <source>The answer that you mark becomes the post&apos;s ruling.</source>
        <translation>A resposta que você marcar se torna a adjudicação do post.</translation>
    </message>
    <message>
        <source>No post was found that is not in the set already.</source>
        <translation>Não foi encontrado nenhum post que já não esteja no conjunto.</translation>
    </message>
    <message>
        <source>Added to the practice set.</source>
        <translation>Adicionado ao conjunto de prática.</translation>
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
        <translation>Partir de um modelo que reconhece linguagem abusiva</translation>
    </message>
    <message>
        <source>Start from a model that knows abuse (a download of about 480 MB)</source>
        <translation>Partir de um modelo que reconhece linguagem abusiva (download de cerca de 480 MB)</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>O seu nome</translation>
    </message>
    <message>
        <source>Project name</source>
        <translation>Nome do projeto</translation>
    </message>
    <message>
        <source>Recommended: it finds likely posts at once, and its suggestions need far fewer labels. No post leaves this machine.</source>
        <translation>Recomendado: encontra logo os posts prováveis, e as sugestões precisam de muito menos rótulos. Nenhum post sai deste computador.</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Salvar como</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Escolher…</translation>
    </message>
    <message>
        <source>Encoder</source>
        <translation>Codificador</translation>
    </message>
    <message>
        <source>What to ask about each post</source>
        <translation>O que perguntar sobre cada post</translation>
    </message>
    <message>
        <source>You can edit the scheme at any time, also once it is in use.</source>
        <translation>Você pode editar o esquema a qualquer momento, mesmo já em uso.</translation>
    </message>
    <message>
        <source>Use a scheme file…</source>
        <translation>Usar arquivo de esquema…</translation>
    </message>
    <message>
        <source>Scheme</source>
        <translation>Esquema</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Novo projeto</translation>
    </message>
    <message>
        <source>Your scheme</source>
        <translation>O seu esquema</translation>
    </message>
    <message>
        <source>Choose a scheme file</source>
        <translation>Escolher um arquivo de esquema</translation>
    </message>
    <message>
        <source>Schemes (*.json)</source>
        <translation>Esquemas (*.json)</translation>
    </message>
    <message>
        <source>Save the project as</source>
        <translation>Salvar o projeto como</translation>
    </message>
    <message>
        <source>Crivo projects (*.crivo)</source>
        <translation>Projetos do Crivo (*.crivo)</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ProjectView</name>
    <message>
        <source>Only a lead can import. Ask %1.</source>
        <translation>Só um coordenador pode importar. Peça a %1.</translation>
    </message>
    <message>
        <source>A demo: model-written and model-labelled.</source>
        <translation>Demonstração: escrita e rotulada por um modelo.</translation>
    </message>
    <message>
        <source>Who is labelling (Ctrl+P)</source>
        <translation>Quem está rotulando (Ctrl+P)</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mais</translation>
    </message>
    <message>
        <source>&amp;Say who is using this copy…</source>
        <translation>&amp;Dizer quem usa esta cópia…</translation>
    </message>
    <message>
        <source>%1 (lead)</source>
        <translation>%1 (coord.)</translation>
    </message>
    <message>
        <source>&amp;Someone else…</source>
        <translation>&amp;Outra pessoa…</translation>
    </message>
    <message>
        <source>Who is labelling?</source>
        <translation>Quem está rotulando?</translation>
    </message>
    <message>
        <source>Your name, as it will appear in exports:</source>
        <translation>O seu nome, como aparecerá nas exportações:</translation>
    </message>
    <message>
        <source>&amp;Hand this copy over…</source>
        <translation>&amp;Transferir esta cópia…</translation>
    </message>
    <message>
        <source>&amp;Correct my name…</source>
        <translation>&amp;Corrigir o meu nome…</translation>
    </message>
    <message>
        <source>This file is a copy. You can read and export it, but not change it.</source>
        <translation>Este arquivo é uma cópia. Você pode lê-lo e exportá-lo, mas não alterá-lo.</translation>
    </message>
    <message>
        <source>Say who is using it…</source>
        <translation>Dizer quem o usa…</translation>
    </message>
    <message>
        <source>Correct my name</source>
        <translation>Corrigir o meu nome</translation>
    </message>
    <message>
        <source>Your labels move to the new name.</source>
        <translation>Os seus rótulos passam para o novo nome.</translation>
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
        <translation>Ocidental (windows-1252)</translation>
    </message>
    <message>
        <source>Central European (windows-1250)</source>
        <translation>Europa Central (windows-1250)</translation>
    </message>
    <message>
        <source>Cyrillic (windows-1251)</source>
        <translation>Cirílico (windows-1251)</translation>
    </message>
    <message>
        <source>Turkish (windows-1254)</source>
        <translation>Turco (windows-1254)</translation>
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
        <translation>Chinês (GB18030)</translation>
    </message>
    <message>
        <source>Japanese (Shift_JIS)</source>
        <translation>Japonês (Shift_JIS)</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Dia primeiro</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Mês primeiro</translation>
    </message>
    <message>
        <source>Detect the order of dates</source>
        <translation>Detectar a ordem das datas</translation>
    </message>
    <message>
        <source>Choose an encoding, or type its name.</source>
        <translation>Escolha uma codificação ou digite o nome dela.</translation>
    </message>
    <message>
        <source>A list of labels in a cell holds the votes of several people with no names.</source>
        <translation>Uma lista de rótulos em uma célula contém os votos de várias pessoas sem nome.</translation>
    </message>
    <message>
        <source>Second file, with a line of labels for each post</source>
        <translation>Segundo arquivo, com uma linha de rótulos para cada post</translation>
    </message>
    <message>
        <source>File of labels</source>
        <translation>Arquivo de rótulos</translation>
    </message>
    <message>
        <source>Choose a file of labels</source>
        <translation>Escolher um arquivo de rótulos</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Escolher…</translation>
    </message>
    <message>
        <source>Choose below the encoding under which the preview reads right.</source>
        <translation>Escolha abaixo a codificação com a qual a prévia fica legível.</translation>
    </message>
    <message>
        <source>Choose “Day first” or “Month first” below, and check the dates in the preview.</source>
        <translation>Escolha “Dia primeiro” ou “Mês primeiro” abaixo e confira as datas na prévia.</translation>
    </message>
    <message>
        <source>For plain text, tick “%1” below.</source>
        <translation>Para texto simples, marque “%1” abaixo.</translation>
    </message>
    <message>
        <source>To number them, tick “%1” below.</source>
        <translation>Para numerá-los, marque “%1” abaixo.</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Folha</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificação</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Datas</translation>
    </message>
    <message>
        <source>First row names the columns</source>
        <translation>A 1ª linha é o cabeçalho</translation>
    </message>
    <message>
        <source>Turn HTML into text</source>
        <translation>Converter HTML em texto</translation>
    </message>
    <message>
        <source>Lists are votes</source>
        <translation>Listas são votos</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ReasonField</name>
    <message>
        <source>Give the annotators a reason for your ruling</source>
        <translation>Dê aos anotadores o motivo da sua adjudicação</translation>
    </message>
    <message>
        <source>Reason for the ruling</source>
        <translation>Motivo da adjudicação</translation>
    </message>
    <message>
        <source>Add the post to the practice set, with your reason as its explanation</source>
        <translation>Adicionar o post ao conjunto de prática, com o seu motivo como explicação</translation>
    </message>
    <message>
        <source>Not saved.</source>
        <translation>Não foi salvo.</translation>
    </message>
    <message>
        <source>Use for practice</source>
        <translation>Usar na prática</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ReportPage</name>
    <message>
        <source>Report</source>
        <translation>Relatório</translation>
    </message>
    <message>
        <source>Copy the methods</source>
        <translation>Copiar os métodos</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Salvar em PDF…</translation>
    </message>
    <message>
        <source>Save as HTML…</source>
        <translation>Salvar em HTML…</translation>
    </message>
    <message>
        <source>The report</source>
        <translation>O relatório</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>Gerando o relatório…</translation>
    </message>
    <message>
        <source>The methods paragraph and its references are on the clipboard.</source>
        <translation>O parágrafo de métodos e as suas referências estão na área de transferência.</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Salvar o relatório</translation>
    </message>
    <message>
        <source>Reports (*.%1)</source>
        <translation>Relatórios (*.%1)</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>Gerando o relatório</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 foi salvo</translation>
    </message>
    <message>
        <source>Name the annotators</source>
        <translation>Identificar os anotadores</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ReviewPage</name>
    <message>
        <source>Disputes</source>
        <translation>Conflitos</translation>
    </message>
    <message>
        <source>Likely errors</source>
        <translation>Erros prováveis</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Procurar de novo</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Procurando…</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Adjudicar</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Pular</translation>
    </message>
    <message>
        <source>Leave the post as it is</source>
        <translation>Deixar o post como está</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Undo your last ruling</source>
        <translation>Desfazer a sua última adjudicação</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Go back to the post before</source>
        <translation>Voltar ao post anterior</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Exemplo</translation>
    </message>
    <message>
        <source>Save the marked answers as the post&apos;s gold</source>
        <translation>Salvar as respostas marcadas como padrão-ouro do post</translation>
    </message>
    <message>
        <source>Withdraw the ruling, so that the votes decide</source>
        <translation>Retirar a adjudicação, para que os votos decidam</translation>
    </message>
    <message>
        <source>Rule as marked and quote the post in the codebook, or stop quoting it</source>
        <translation>Adjudicar como marcado e citar o post no manual, ou deixar de citá-lo</translation>
    </message>
    <message>
        <source>Not saved.</source>
        <translation>Não foi salvo.</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Nothing to review</source>
        <translation>Nada a rever</translation>
    </message>
    <message>
        <source>That was the last one</source>
        <translation>Esse era o último</translation>
    </message>
    <message>
        <source>Press ← to go back over them, or look again for what you skipped and what is new.</source>
        <translation>Pressione ← para revê-los, ou procure de novo para ver os que pulou e os novos.</translation>
    </message>
    <message>
        <source>Ruled, and an example: %1</source>
        <translation>Adjudicado, e é exemplo: %1</translation>
    </message>
    <message>
        <source>Ruled: %1</source>
        <translation>Adjudicado: %1</translation>
    </message>
    <message>
        <source>%1
Its gold: %2</source>
        <translation>%1
Padrão-ouro: %2</translation>
    </message>
    <message>
        <source>(skipped)</source>
        <translation>(pulado)</translation>
    </message>
    <message>
        <source>(unclear)</source>
        <translation>(ambíguo)</translation>
    </message>
    <message>
        <source>(cleared)</source>
        <translation>(anulado)</translation>
    </message>
    <message>
        <source>%1 (not in gold)</source>
        <translation>%1 (fora do padrão-ouro)</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Quem</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Resposta</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Which posts</source>
        <translation>Que posts</translation>
    </message>
</context>
<context>
    <name>crivo::ui::RuleDialog</name>
    <message>
        <source>Add an example</source>
        <translation>Adicionar um exemplo</translation>
    </message>
    <message>
        <source>Make a rule</source>
        <translation>Criar uma regra</translation>
    </message>
    <message>
        <source>Search the posts by words or by id</source>
        <translation>Buscar os posts por palavras ou por id</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Posts</translation>
    </message>
    <message>
        <source>Optional. It is added to the label&apos;s guideline, and published</source>
        <translation>Opcional. É acrescentada à diretriz do rótulo e publicada</translation>
    </message>
    <message>
        <source>It is</source>
        <translation>É</translation>
    </message>
    <message>
        <source>It is not</source>
        <translation>Não é</translation>
    </message>
    <message>
        <source>The rule</source>
        <translation>A regra</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>This becomes your ruling on the post. Under “It is not”, a quoted post is a counter-example. Whoever sees it can no longer label it blind.</source>
        <translation>Isto se torna a sua adjudicação do post. Em “Não é”, um post citado é um contraexemplo. Quem o vir não poderá mais rotulá-lo às cegas.</translation>
    </message>
    <message>
        <source>Choose a post first.</source>
        <translation>Escolha um post primeiro.</translation>
    </message>
    <message>
        <source>Quote the post in the codebook</source>
        <translation>Citar o post no manual</translation>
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
        <translation>Descartar alterações</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>The scheme has unsaved changes</source>
        <translation>O esquema tem alterações não salvas</translation>
    </message>
    <message>
        <source>What do you want to do with them?</source>
        <translation>O que você quer fazer com elas?</translation>
    </message>
    <message>
        <source>Save them</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>Dimensões</translation>
    </message>
    <message>
        <source>Add a dimension</source>
        <translation>Adicionar uma dimensão</translation>
    </message>
    <message>
        <source>Remove the dimension</source>
        <translation>Remover a dimensão</translation>
    </message>
    <message>
        <source>Ask it earlier</source>
        <translation>Perguntar antes</translation>
    </message>
    <message>
        <source>Ask it later</source>
        <translation>Perguntar depois</translation>
    </message>
    <message>
        <source>Posts labelled before “%1” had its present guidelines: %2. Their answers stand until new ones are given.</source>
        <translation>Posts rotulados antes de “%1” ter as diretrizes atuais: %2. As respostas valem até que sejam dadas novas.</translation>
    </message>
    <message>
        <source>Send them back to the queue</source>
        <translation>Devolvê-los à fila</translation>
    </message>
    <message>
        <source>Its name, which becomes a column of exports:</source>
        <translation>Nome, que será uma coluna das exportações:</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ScoreHistogram</name>
    <message>
        <source>The model&apos;s probabilities, and the threshold between high and low</source>
        <translation>As probabilidades do modelo, e o limiar entre altas e baixas</translation>
    </message>
    <message numerus="yes">
        <source>%1 to %2: %Ln post(s)</source>
        <translation>
            <numerusform>%1 a %2: %Ln post</numerusform>
            <numerusform>%1 a %2: %Ln posts</numerusform>
        </translation>
    </message>
    <message>
        <source>Posts by the model&apos;s probability, on a logarithmic scale</source>
        <translation>Posts por probabilidade do modelo, em escala logarítmica</translation>
    </message>
</context>
<context>
    <name>crivo::ui::Serving</name>
    <message>
        <source>First start serving, on the Invitations tab. The link works only then.</source>
        <translation>Primeiro comece a servir, na aba Convites. Só então o link funciona.</translation>
    </message>
    <message>
        <source>serving annotators</source>
        <translation>servindo os anotadores</translation>
    </message>
    <message>
        <source>annotators in browsers are waiting: %1</source>
        <translation>anotadores nos navegadores estão esperando: %1</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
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
        <translation>O link como código QR</translation>
    </message>
</context>
<context>
    <name>crivo::ui::SharingPage</name>
    <message>
        <source>Sharing</source>
        <translation>Compartilhar</translation>
    </message>
    <message>
        <source>Sync now</source>
        <translation>Sincronizar</translation>
    </message>
    <message>
        <source>Start sharing</source>
        <translation>Compartilhar</translation>
    </message>
    <message>
        <source>This project is not shared</source>
        <translation>Este projeto não é compartilhado</translation>
    </message>
    <message>
        <source>Syncing…</source>
        <translation>Sincronizando…</translation>
    </message>
    <message>
        <source>A large update is waiting</source>
        <translation>Há uma grande atualização à espera</translation>
    </message>
    <message>
        <source>Synced %1. Some files are still on their way</source>
        <translation>Sincronizado em %1. Alguns arquivos ainda estão a caminho</translation>
    </message>
    <message>
        <source>Synced %1</source>
        <translation>Sincronizado em %1</translation>
    </message>
    <message>
        <source>Stop sharing</source>
        <translation>Parar de compartilhar</translation>
    </message>
    <message>
        <source>Make this copy mine</source>
        <translation>Assumir esta cópia</translation>
    </message>
    <message>
        <source>Save a bundle…</source>
        <translation>Salvar pacote…</translation>
    </message>
    <message>
        <source>Save a bundle</source>
        <translation>Salvar um pacote</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>À mão</translation>
    </message>
    <message>
        <source>Not synced. Your work is saved on this computer</source>
        <translation>Não sincronizado. O seu trabalho está salvo neste computador</translation>
    </message>
    <message>
        <source>Synced %1. Your latest work will be sent soon</source>
        <translation>Sincronizado em %1. O seu trabalho mais recente será enviado em breve</translation>
    </message>
    <message>
        <source>Import a bundle…</source>
        <translation>Importar um pacote…</translation>
    </message>
    <message>
        <source>Import a bundle</source>
        <translation>Importar um pacote</translation>
    </message>
    <message>
        <source>A bundle is one file with all the posts and labels, to send by email or on a USB drive.</source>
        <translation>Um pacote é um único arquivo com todos os posts e rótulos, para enviar por e-mail ou em um pen drive.</translation>
    </message>
    <message>
        <source>The server lets in only members, takes each one&apos;s own work, and leaves the rest to leads. “crivo host” prepares it.</source>
        <translation>O servidor só admite membros, aceita de cada um o seu próprio trabalho e reserva o resto aos coordenadores. “crivo host” prepara-o.</translation>
    </message>
    <message>
        <source>Use a folder on a network drive, or one that Nextcloud, Syncthing or Dropbox shares. Others then choose “Join a team” and name the same folder. Whoever can write to it is trusted: they can read everything, and act as anyone.</source>
        <translation>Use uma pasta em uma unidade de rede, ou uma compartilhada pelo Nextcloud, Syncthing ou Dropbox. Depois, os outros escolhem “Entrar em uma equipe” e indicam a mesma pasta. Confia-se em quem puder gravar nela: essa pessoa pode ler tudo e agir em nome de qualquer um.</translation>
    </message>
    <message>
        <source>%1 (this copy)</source>
        <translation>%1 (esta cópia)</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>Coordenador</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>Anotador</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Nenhum ainda</translation>
    </message>
    <message>
        <source>Has a copy</source>
        <translation>Tem uma cópia</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Latest label received</source>
        <translation>Último rótulo recebido</translation>
    </message>
    <message>
        <source>No, the path is wrong</source>
        <translation>Não, o caminho está errado</translation>
    </message>
    <message>
        <source>Yes, and I will tell the others to move too</source>
        <translation>Sim, e vou avisar os outros para mudarem</translation>
    </message>
    <message>
        <source>Move the team to this folder?</source>
        <translation>Mudar a equipe para esta pasta?</translation>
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
        <translation>Novo projeto…</translation>
    </message>
    <message>
        <source>Drop a file of posts here</source>
        <translation>Arraste um arquivo de posts para cá</translation>
    </message>
    <message>
        <source>A table, JSON Lines, or a dump from a platform. You will see a preview before anything is made.</source>
        <translation>Uma tabela, JSON Lines ou dados extraídos de uma plataforma. Você verá uma pré-visualização antes de criar o projeto.</translation>
    </message>
    <message>
        <source>Label posts with a model that learns as you go.</source>
        <translation>Rotule posts com um modelo que aprende com você.</translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation>Abrir um projeto…</translation>
    </message>
    <message>
        <source>Join a team…</source>
        <translation>Entrar em uma equipe…</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>Ver a demonstração</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Projetos recentes</translation>
    </message>
</context>
<context>
    <name>crivo::ui::StatusLine</name>
    <message>
        <source>%L1 by you</source>
        <translation>%L1 por você</translation>
    </message>
    <message>
        <source>%L1 of %L2 labelled and saved</source>
        <translation>%L1 de %L2 rotulados e salvos</translation>
    </message>
</context>
<context>
    <name>crivo::ui::StepWizard</name>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Avançar</translation>
    </message>
</context>
<context>
    <name>crivo::ui::TeamPage</name>
    <message>
        <source>Team</source>
        <translation>Equipe</translation>
    </message>
    <message>
        <source>Add a person…</source>
        <translation>Adicionar pessoa…</translation>
    </message>
    <message>
        <source>Leaving someone out deletes nothing, and does not change agreement.</source>
        <translation>Deixar alguém de fora não elimina nada nem altera a concordância.</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renomear…</translation>
    </message>
    <message>
        <source>Groups…</source>
        <translation>Grupos…</translation>
    </message>
    <message>
        <source>Make a lead</source>
        <translation>Tornar coordenador</translation>
    </message>
    <message>
        <source>Merge into…</source>
        <translation>Unir a…</translation>
    </message>
    <message>
        <source>Undo a merge…</source>
        <translation>Desfazer união…</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Audit share</source>
        <translation>Proporção de auditoria</translation>
    </message>
    <message>
        <source>People for each audit post</source>
        <translation>Pessoas por post de auditoria</translation>
    </message>
    <message>
        <source>The random audit</source>
        <translation>A auditoria aleatória</translation>
    </message>
    <message>
        <source>Part of everyone&apos;s queue is drawn at random and shown with no suggestion. Those posts go to more than one person, so they measure both agreement and the model. All others go to one person.</source>
        <translation>Parte da fila de cada pessoa é sorteada e mostrada sem sugestão. Esses posts vão para mais de uma pessoa, por isso medem tanto a concordância quanto o modelo. Todos os outros vão para uma só pessoa.</translation>
    </message>
    <message>
        <source>Share of the queue</source>
        <translation>Proporção da fila</translation>
    </message>
    <message>
        <source>People for each post</source>
        <translation>Pessoas por post</translation>
    </message>
    <message>
        <source>%1 (also %2)</source>
        <translation>%1 (também %2)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Rotulados</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Pulados</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>Ambíguos</translation>
    </message>
    <message>
        <source>Make an annotator</source>
        <translation>Tornar anotador</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>Adicionar uma pessoa</translation>
    </message>
    <message>
        <source>Their name, as it will appear in exports:</source>
        <translation>Nome da pessoa, como aparecerá nas exportações:</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renomear</translation>
    </message>
    <message>
        <source>Their labels move to the new name.</source>
        <translation>Os rótulos da pessoa passam para o novo nome.</translation>
    </message>
    <message>
        <source>Who is “%1” the same person as? Where both names answered a post, the later answer counts. This can be undone.</source>
        <translation>“%1” é a mesma pessoa que quem? Se os dois nomes responderam a um post, vale a resposta mais recente. Isto pode ser desfeito.</translation>
    </message>
    <message>
        <source>Which name belongs to a separate person?</source>
        <translation>Qual nome é de outra pessoa?</translation>
    </message>
    <message>
        <source>The groups that %1 belongs to, with commas between:</source>
        <translation>Os grupos a que %1 pertence, separados por vírgulas:</translation>
    </message>
    <message>
        <source>Merge two names</source>
        <translation>Unir dois nomes</translation>
    </message>
    <message>
        <source>Undo a merge</source>
        <translation>Desfazer uma união</translation>
    </message>
    <message>
        <source>Counts in gold</source>
        <translation>Conta no padrão-ouro</translation>
    </message>
    <message>
        <source>Teaches the models</source>
        <translation>Ensina os modelos</translation>
    </message>
</context>
<context>
    <name>crivo::ui::Workspace</name>
    <message>
        <source>Waiting for other work on the project to be saved</source>
        <translation>Esperando que outro trabalho no projeto seja salvo</translation>
    </message>
    <message>
        <source>the trainer failed, but labels are saved: see Models</source>
        <translation>o treinador falhou, mas os rótulos estão salvos: veja Modelos</translation>
    </message>
</context>
</TS>
