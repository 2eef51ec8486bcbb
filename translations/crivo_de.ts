<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>AnalysisPage</name>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Margin of error</source>
        <translation>Fehlermarge</translation>
    </message>
    <message>
        <source>Find out what goes with a label</source>
        <translation>Herausfinden, was mit einem Label einhergeht</translation>
    </message>
    <message>
        <source>Choose the columns that may explain a label. An audit, which is a random sample labelled with no suggestions, corrects the model’s predictions. So the results hold for all the posts.</source>
        <translation>Wählen Sie die Spalten, die ein Label erklären könnten. Ein Audit, also eine ohne Vorschläge gelabelte Zufallsstichprobe, korrigiert die Vorhersagen des Modells. So gelten die Ergebnisse für alle Beiträge.</translation>
    </message>
    <message>
        <source>Estimates</source>
        <translation>Schätzungen</translation>
    </message>
    <message>
        <source>Plan for a margin of</source>
        <translation>Angestrebte Marge</translation>
    </message>
    <message>
        <source>Numbers the groups in the exported file, and replaces ids that hold names.</source>
        <translation>Nummeriert die Gruppen in der exportierten Datei und ersetzt IDs, die Namen enthalten.</translation>
    </message>
    <message>
        <source>Draw a random audit…</source>
        <translation>Zufallsaudit ziehen…</translation>
    </message>
    <message>
        <source>Estimating…</source>
        <translation>Wird geschätzt…</translation>
    </message>
    <message>
        <source> points</source>
        <translation> Punkte</translation>
    </message>
    <message>
        <source>Share of “%1”, with 95% intervals</source>
        <translation>Anteil von „%1“, mit 95-%-Intervallen</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Term</translation>
    </message>
    <message>
        <source>Percentage points</source>
        <translation>Prozentpunkte</translation>
    </message>
    <message>
        <source>Log-odds</source>
        <translation>Log-Odds</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95-%-Intervall</translation>
    </message>
    <message>
        <source>Odds ratio</source>
        <translation>Odds Ratio</translation>
    </message>
    <message>
        <source>To reach the margin</source>
        <translation>Nötig für die Marge</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 bis %3)</translation>
    </message>
    <message>
        <source>Export to</source>
        <translation>Exportieren nach</translation>
    </message>
    <message>
        <source>Tables (*.csv *.jsonl)</source>
        <translation>Tabellen (*.csv *.jsonl)</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export läuft</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Export for R or Python…</source>
        <translation>Export für R oder Python…</translation>
    </message>
    <message>
        <source>Replace names with pseudonyms</source>
        <translation>Namen durch Pseudonyme ersetzen</translation>
    </message>
</context>
<context>
    <name>CarePage</name>
    <message>
        <source>Care</source>
        <translation>Selbstschutz</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>kein Limit</translation>
    </message>
    <message>
        <source>Words, with commas between them. A * stands for any ending.</source>
        <translation>Wörter, durch Kommas getrennt. Ein * steht für eine beliebige Endung.</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Slurs are the terms of the project&apos;s lexicons, other than the names of targets and sources.</source>
        <translation>Als Schimpfwörter gelten die Begriffe in den Lexika des Projekts, außer den Namen von Zielen und Quellen.</translation>
    </message>
    <message>
        <source>Remind me to take a break after</source>
        <translation>An eine Pause erinnern nach</translation>
    </message>
    <message>
        <source>F12 hides the window&apos;s contents at once, and brings them back.</source>
        <translation>F12 blendet den Fensterinhalt sofort aus und wieder ein.</translation>
    </message>
    <message>
        <source>Skip posts with these words</source>
        <translation>Beiträge mit diesen Wörtern auslassen</translation>
    </message>
    <message>
        <source>Skip posts with these labels</source>
        <translation>Beiträge mit diesen Labels auslassen</translation>
    </message>
    <message>
        <source>Daily limit on posts that are probably hateful</source>
        <translation>Tageslimit für wahrscheinlich hasserfüllte Beiträge</translation>
    </message>
    <message>
        <source>Skip posts about a group</source>
        <translation>Beiträge über eine Gruppe auslassen</translation>
    </message>
    <message>
        <source>Such posts go to someone else before you see them. Your team sees only an ordinary skip.</source>
        <translation>Solche Beiträge gehen an jemand anderen, bevor Sie sie sehen. Ihr Team sieht nur ein gewöhnliches Auslassen.</translation>
    </message>
    <message>
        <source>Posts that mention</source>
        <translation>Beiträge mit den Wörtern</translation>
    </message>
    <message>
        <source>Posts that the model would label</source>
        <translation>Beiträge, die das Modell so labeln würde</translation>
    </message>
    <message>
        <source>These settings are yours alone. They stay on this computer, and are not part of the project.</source>
        <translation>Diese Einstellungen gelten nur für Sie. Sie bleiben auf diesem Computer und sind nicht Teil des Projekts.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Cover each post until I press a key</source>
        <translation>Jeden Beitrag verdecken, bis ich eine Taste drücke</translation>
    </message>
    <message>
        <source>Mask slurs</source>
        <translation>Schimpfwörter maskieren</translation>
    </message>
</context>
<context>
    <name>Claiming</name>
    <message>
        <source>No, I am someone else</source>
        <translation>Nein, ich bin jemand anderes</translation>
    </message>
    <message>
        <source>Yes, I am that person</source>
        <translation>Ja, das bin ich</translation>
    </message>
    <message>
        <source>Are you the same person?</source>
        <translation>Sind Sie dieselbe Person?</translation>
    </message>
    <message>
        <source>This is a copy of the project file of “%1”. Type your name, so that your labels are credited to you. Without one, you can only read and export.</source>
        <translation>Dies ist eine Kopie der Projektdatei von „%1“. Geben Sie Ihren Namen ein, damit Ihre Labels Ihnen zugeordnet werden. Ohne Namen können Sie nur lesen und exportieren.</translation>
    </message>
    <message>
        <source>This copy belongs to “%1”. Type the name of the person who will use it from now on.</source>
        <translation>Diese Kopie gehört „%1“. Geben Sie den Namen der Person ein, die sie von nun an nutzt.</translation>
    </message>
    <message>
        <source>Who is using this copy?</source>
        <translation>Wer nutzt diese Kopie?</translation>
    </message>
</context>
<context>
    <name>CodebookPage</name>
    <message>
        <source>Codebook</source>
        <translation>Codebuch</translation>
    </message>
</context>
<context>
    <name>CodebookView</name>
    <message>
        <source>Nothing in the codebook has these words.</source>
        <translation>Diese Wörter kommen im Codebuch nicht vor.</translation>
    </message>
</context>
<context>
    <name>ConfusionsPage</name>
    <message>
        <source>Confused labels</source>
        <translation>Verwechselte Labels</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>%L1 of %L2 posts</source>
        <translation>%L1 von %L2 Beiträgen</translation>
    </message>
    <message>
        <source>No labels are mixed up</source>
        <translation>Keine Labels werden verwechselt</translation>
    </message>
    <message>
        <source>Run a pilot, in which two people or more label the same posts. The labels that they confuse appear here, with the posts and their notes.</source>
        <translation>Starten Sie eine Pilotphase, in der mindestens zwei Personen dieselben Beiträge labeln. Die Labels, die sie verwechseln, erscheinen hier, mit den Beiträgen und ihren Notizen.</translation>
    </message>
    <message>
        <source>Mixed up on %L1 of the %L2 posts that got either label.</source>
        <translation>Verwechselt bei %L1 der %L2 Beiträge, die eines der beiden Labels bekamen.</translation>
    </message>
    <message>
        <source>Since the guidelines last changed: %L1 of %L2.</source>
        <translation>Seit der letzten Änderung der Richtlinien: %L1 von %L2.</translation>
    </message>
    <message>
        <source>Show more posts</source>
        <translation>Mehr Beiträge zeigen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Make a rule…</source>
        <translation>Regel aufstellen…</translation>
    </message>
    <message>
        <source>Ruled: %1</source>
        <translation>Entschieden: %1</translation>
    </message>
</context>
<context>
    <name>CrowdPage</name>
    <message>
        <source>Crowd</source>
        <translation>Crowd</translation>
    </message>
    <message>
        <source>New study…</source>
        <translation>Neue Studie…</translation>
    </message>
    <message>
        <source>No crowd study yet</source>
        <translation>Noch keine Crowd-Studie</translation>
    </message>
    <message>
        <source>A study is one link for many workers, from a platform such as Prolific. Each agrees to your consent text, labels a set number of posts, and gets a completion code.</source>
        <translation>Eine Studie ist ein einziger Link für viele Teilnehmende von einer Plattform wie Prolific. Jede Person stimmt Ihrem Einwilligungstext zu, labelt eine feste Zahl von Beiträgen und erhält einen Abschlusscode.</translation>
    </message>
    <message>
        <source>Close the study…</source>
        <translation>Studie schließen…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>New link…</source>
        <translation>Neuer Link…</translation>
    </message>
    <message>
        <source>Save the pay list…</source>
        <translation>Zahlungsliste speichern…</translation>
    </message>
    <message>
        <source>Reopen the study</source>
        <translation>Studie wieder öffnen</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>Teilnehmer:in</translation>
    </message>
    <message>
        <source>Name in the project</source>
        <translation>Name im Projekt</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Gelabelt</translation>
    </message>
    <message>
        <source>Checks right</source>
        <translation>Kontrollen ok</translation>
    </message>
    <message>
        <source>Saving the study</source>
        <translation>Studie wird gespeichert</translation>
    </message>
    <message>
        <source>There is already a study called “%1”.</source>
        <translation>Es gibt schon eine Studie namens „%1“.</translation>
    </message>
    <message>
        <source>Replace the link?</source>
        <translation>Link ersetzen?</translation>
    </message>
    <message>
        <source>The study&apos;s present link will admit no more workers.</source>
        <translation>Der bisherige Link der Studie lässt dann niemanden mehr zu.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>The study&apos;s link</source>
        <translation>Der Link der Studie</translation>
    </message>
    <message>
        <source>Give it to Prolific as the study&apos;s address. Prolific fills in each worker&apos;s id. Crivo cannot show it again.</source>
        <translation>Geben Sie ihn bei Prolific als Adresse der Studie an. Prolific setzt die ID jeder Person ein. Crivo kann ihn nicht noch einmal anzeigen.</translation>
    </message>
    <message>
        <source>Close the study?</source>
        <translation>Studie schließen?</translation>
    </message>
    <message>
        <source>Nobody else can join. Workers who have begun get no more posts, and are shown the completion code.</source>
        <translation>Niemand kann mehr beitreten. Wer schon begonnen hat, erhält keine Beiträge mehr und sieht den Abschlusscode.</translation>
    </message>
    <message>
        <source>Close the study</source>
        <translation>Studie schließen</translation>
    </message>
    <message>
        <source>Save the pay list</source>
        <translation>Zahlungsliste speichern</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>Saving the pay list</source>
        <translation>Zahlungsliste wird gespeichert</translation>
    </message>
    <message>
        <source>Saved %1. It names the workers, so keep it apart from the data that you share.</source>
        <translation>%1 wurde gespeichert. Die Datei nennt die Teilnehmenden. Halten Sie sie daher getrennt von den Daten, die Sie weitergeben.</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studie</translation>
    </message>
</context>
<context>
    <name>FigureCard</name>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95-%-Intervall</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source># For annotators</source>
        <translation># Für Annotierende</translation>
    </message>
    <message>
        <source>Posts may hold abuse, slurs and threats. Skip any post and stop at any time. The **Care** tab can make the work lighter.</source>
        <translation>Beiträge können Beschimpfungen, Schmähwörter und Drohungen enthalten. Sie dürfen jeden Beitrag auslassen und jederzeit aufhören. Der Reiter **Selbstschutz** kann die Arbeit erleichtern.</translation>
    </message>
    <message>
        <source>## Labelling</source>
        <translation>## Labeln</translation>
    </message>
    <message>
        <source>Read the post and the dimmed [conversation](conversations.md) above it. Press the key beside a label. Once every question has an answer, it is saved and the next post appears. Where a question takes any number of labels, press **Enter** when you have them all.</source>
        <translation>Lesen Sie den Beitrag und das blass gezeigte [Gespräch](conversations.md) darüber. Drücken Sie die Taste neben einem Label. Sobald jede Frage beantwortet ist, wird gespeichert und der nächste Beitrag erscheint. Erlaubt eine Frage mehrere Labels, drücken Sie **Enter**, wenn Sie alle haben.</translation>
    </message>
    <message>
        <source>The arrow keys point at each label and show its guideline. **S** leaves a post to someone else. **U** says that it cannot be judged, which sends it to a lead. **F2** adds a note.</source>
        <translation>Die Pfeiltasten zeigen auf jedes Label und nennen seine Richtlinie. **S** überlässt einen Beitrag jemand anderem. **U** sagt, dass er sich nicht beurteilen lässt, und schickt ihn an die Leitung. **F2** fügt eine Notiz hinzu.</translation>
    </message>
    <message>
        <source>## Marking words</source>
        <translation>## Wörter markieren</translation>
    </message>
    <message>
        <source>Some questions ask you to mark words in the post. Click a word, or drag over several, and click a mark to take it off. **F3** marks by keyboard, and **-** says that there is nothing to mark. Press **Enter** when you have them all. In a field for your own words, **Ctrl+Enter** saves.</source>
        <translation>Bei manchen Fragen markieren Sie Wörter im Beitrag. Klicken Sie auf ein Wort oder ziehen Sie über mehrere. Ein Klick auf eine Markierung entfernt sie. Mit **F3** markieren Sie per Tastatur, und **-** bedeutet, dass es nichts zu markieren gibt. Drücken Sie **Enter**, wenn Sie alle haben. In einem Feld für eigene Worte speichert **Strg+Enter**.</translation>
    </message>
    <message>
        <source>## The codebook</source>
        <translation>## Das Codebuch</translation>
    </message>
    <message>
        <source>The codebook beside the post says what each label means, with examples. **Ctrl+F** searches it, and the Codebook tab shows it in full. When a lead revises it, you are shown what changed.</source>
        <translation>Das Codebuch neben dem Beitrag erklärt jedes Label, mit Beispielen. **Strg+F** durchsucht es, und der Tab Codebuch zeigt es ganz. Wenn die Leitung es überarbeitet, sehen Sie, was sich geändert hat.</translation>
    </message>
    <message>
        <source>## Suggestions</source>
        <translation>## Vorschläge</translation>
    </message>
    <message>
        <source>A dashed label is the model&apos;s suggestion, with its probability, and the words behind it are underlined. **Enter** accepts it, and another label&apos;s key overrides it. The model suggests a rare label even when it is less likely than not, since it would otherwise miss most of them. Your judgement is what counts.</source>
        <translation>Ein gestricheltes Label ist der Vorschlag des Modells, mit seiner Wahrscheinlichkeit, und die Wörter dahinter sind unterstrichen. **Enter** nimmt ihn an, die Taste eines anderen Labels ersetzt ihn. Das Modell schlägt ein seltenes Label auch dann vor, wenn es eher unwahrscheinlich ist, da es sonst die meisten Fälle übersähe. Es zählt Ihr Urteil.</translation>
    </message>
    <message>
        <source>Some posts show no suggestion. They measure how well people agree and how common each label is, so treat them like any other. You never see anyone else&apos;s answer while you label.</source>
        <translation>Manche Beiträge zeigen keinen Vorschlag. Sie messen, wie gut die Beteiligten übereinstimmen und wie häufig jedes Label ist. Behandeln Sie sie also wie alle anderen. Beim Labeln sehen Sie nie die Antwort einer anderen Person.</translation>
    </message>
    <message>
        <source>## Practice and feedback</source>
        <translation>## Übung und Rückmeldung</translation>
    </message>
    <message>
        <source>You may start with practice posts. After each answer, the post stays and shows the team&apos;s answer, with an explanation. **Enter** goes on. If there is a pass mark, only your first answer to each post counts.</source>
        <translation>Vielleicht beginnen Sie mit Übungsbeiträgen. Nach jeder Antwort bleibt der Beitrag stehen und zeigt die Antwort des Teams, mit einer Erklärung. Mit **Enter** geht es weiter. Gibt es eine Bestehensgrenze, zählt nur Ihre erste Antwort zu jedem Beitrag.</translation>
    </message>
    <message>
        <source>A lead can reply to your note, or give the reason for a decision on a post that you answered. **New feedback** then appears at the top of the page, and **F4** shows it on that post.</source>
        <translation>Die Leitung kann auf Ihre Notiz antworten oder eine Entscheidung zu einem Beitrag begründen, den Sie beantwortet haben. Dann erscheint oben auf der Seite **Neue Rückmeldung**, und **F4** zeigt sie an diesem Beitrag.</translation>
    </message>
    <message>
        <source>## Changing your mind</source>
        <translation>## Die Meinung ändern</translation>
    </message>
    <message>
        <source>**Ctrl+Z** undoes, as far back as you like, also after a restart. **←** goes back through your posts, and **Esc** returns to the queue. The Posts page finds your posts by word, label or state, the skipped ones too.</source>
        <translation>**Strg+Z** macht rückgängig, so weit Sie wollen, auch nach einem Neustart. **←** blättert durch Ihre Beiträge zurück, **Esc** kehrt zur Warteschlange zurück. Die Seite Beiträge findet Ihre Beiträge nach Wort, Label oder Status, auch die ausgelassenen.</translation>
    </message>
    <message>
        <source>Every answer is on disk before the next post appears. If it cannot be saved, the post stays and Crivo says why. If a lead changes the codebook or the scheme, you keep the answer that you are working on.</source>
        <translation>Jede Antwort ist gespeichert, bevor der nächste Beitrag erscheint. Gelingt das nicht, bleibt der Beitrag stehen und Crivo nennt den Grund. Wird das Codebuch oder das Schema geändert, bleibt die begonnene Antwort erhalten.</translation>
    </message>
    <message>
        <source>## Care</source>
        <translation>## Selbstschutz</translation>
    </message>
    <message>
        <source>These settings stay on your computer. They are not in the project, and are never synced. They also cover and mask posts on the Posts and Review pages.</source>
        <translation>Diese Einstellungen bleiben auf Ihrem Computer. Sie stehen nicht im Projekt und werden nie synchronisiert. Sie verdecken und maskieren Beiträge auch auf den Seiten Beiträge und Prüfung.</translation>
    </message>
    <message>
        <source>- Cover each post until you press a key.
- Mask the slurs that the project&apos;s lexicons list.
- Be reminded to take a break, after 50 minutes unless you say otherwise.
- Stop for the day after so many likely-hateful posts.
- Pass on a target group, by words or by the model&apos;s label. Its posts go to someone else, as an ordinary skip.</source>
        <translation>- Jeden Beitrag verdecken, bis Sie eine Taste drücken.
- Die Schmähwörter aus den Lexika des Projekts maskieren.
- An eine Pause erinnert werden, nach 50 Minuten, wenn Sie nichts anderes wählen.
- Nach einer bestimmten Zahl wahrscheinlicher Hassbeiträge für den Tag aufhören.
- Eine Zielgruppe abgeben, nach Wörtern oder nach dem Label des Modells. Ihre Beiträge gehen an jemand anderen, wie beim gewöhnlichen Auslassen.</translation>
    </message>
    <message>
        <source>**F12** hides the window&apos;s contents at once. People who share one account on a computer can open each other&apos;s settings.</source>
        <translation>**F12** verbirgt sofort den Inhalt des Fensters. Wer sich ein Konto auf einem Computer teilt, kann die Einstellungen der anderen öffnen.</translation>
    </message>
    <message>
        <source>## Your own way</source>
        <translation>## Auf Ihre Art</translation>
    </message>
    <message>
        <source>**Ctrl+P** changes who is labelling. The View menu has light and dark, the size of text, and the language. All but English are model-translated. The Help tab lists the keys and changes them.</source>
        <translation>**Strg+P** wechselt, wer labelt. Das Menü Ansicht bietet Hell und Dunkel, die Textgröße und die Sprache. Alle Sprachen außer Englisch hat ein Modell übersetzt. Der Reiter Hilfe nennt die Tasten und ändert sie.</translation>
    </message>
</context>
<context>
    <name>HelpPage</name>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>The annotator&apos;s guide</source>
        <translation>Anleitung zum Labeln</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Restore the usual keys</source>
        <translation>Tasten zurücksetzen</translation>
    </message>
    <message>
        <source>Change the key…</source>
        <translation>Taste ändern…</translation>
    </message>
    <message>
        <source>Go to a page</source>
        <translation>Zu einer Seite wechseln</translation>
    </message>
    <message>
        <source>Ctrl+1, 2, …</source>
        <translation>Strg+1, 2, …</translation>
    </message>
    <message>
        <source>Go to the next tab</source>
        <translation>Zum nächsten Tab wechseln</translation>
    </message>
    <message>
        <source>Ctrl+Tab</source>
        <translation>Strg+Tab</translation>
    </message>
    <message>
        <source>Change who is labelling</source>
        <translation>Wechseln, wer labelt</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Strg+P</translation>
    </message>
    <message>
        <source>Hide everything, or show it again</source>
        <translation>Alles aus- oder wieder einblenden</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>That key is the same on every page, and cannot be changed.</source>
        <translation>Diese Taste ist auf allen Seiten gleich und lässt sich nicht ändern.</translation>
    </message>
    <message>
        <source>Press the new key</source>
        <translation>Drücken Sie die neue Taste</translation>
    </message>
</context>
<context>
    <name>IntervalChart</name>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1: %2, from %3 to %4</source>
        <translation>%1: %2, von %3 bis %4</translation>
    </message>
    <message>
        <source>%1: no estimate</source>
        <translation>%1: keine Schätzung</translation>
    </message>
</context>
<context>
    <name>InvitationsPage</name>
    <message>
        <source>Invitations</source>
        <translation>Einladungen</translation>
    </message>
    <message>
        <source>This computer only</source>
        <translation>Nur dieser Computer</translation>
    </message>
    <message>
        <source>The local network</source>
        <translation>Das lokale Netzwerk</translation>
    </message>
    <message>
        <source>Anywhere, with my certificate</source>
        <translation>Überall, mit meinem Zertifikat</translation>
    </message>
    <message>
        <source>Anywhere, through a reverse proxy</source>
        <translation>Überall, über einen Reverse-Proxy</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>The page&apos;s address</source>
        <translation>Die Adresse der Seite</translation>
    </message>
    <message>
        <source>Labelling in a browser</source>
        <translation>Labeln im Browser</translation>
    </message>
    <message>
        <source>Stop serving</source>
        <translation>Bereitstellung beenden</translation>
    </message>
    <message>
        <source>Start serving</source>
        <translation>Bereitstellen</translation>
    </message>
    <message>
        <source>Serving at %1, for as long as this project is open.</source>
        <translation>Bereitgestellt unter %1, solange dieses Projekt geöffnet ist.</translation>
    </message>
    <message>
        <source>People whom you invite label on any computer or phone, with nothing to install. They get only their own posts.</source>
        <translation>Wen Sie einladen, labelt an jedem Computer oder Telefon, ohne etwas zu installieren. Alle erhalten nur ihre eigenen Beiträge.</translation>
    </message>
    <message>
        <source>Browsers will warn that they do not know the certificate. It is Crivo&apos;s if its SHA-256 fingerprint is:</source>
        <translation>Browser werden warnen, dass sie das Zertifikat nicht kennen. Es stammt von Crivo, wenn sein SHA-256-Fingerabdruck so lautet:</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Last seen</source>
        <translation>Zuletzt gesehen</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Gelabelt</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Zurückgestellt</translation>
    </message>
    <message>
        <source>Online: %L1</source>
        <translation>Online: %L1</translation>
    </message>
    <message>
        <source>Enter the address at which annotators will find the page.</source>
        <translation>Geben Sie die Adresse ein, unter der die Annotierenden die Seite finden.</translation>
    </message>
    <message>
        <source>The certificate chain</source>
        <translation>Die Zertifikatskette</translation>
    </message>
    <message>
        <source>Its private key</source>
        <translation>Der private Schlüssel</translation>
    </message>
    <message>
        <source>Invite someone</source>
        <translation>Jemanden einladen</translation>
    </message>
    <message>
        <source>Their name, as it will appear in exports:</source>
        <translation>Name der Person, wie er in Exporten erscheint:</translation>
    </message>
    <message>
        <source>Replace the link?</source>
        <translation>Link ersetzen?</translation>
    </message>
    <message>
        <source>The link that %1 has now will stop working.</source>
        <translation>Der Link, den %1 jetzt hat, funktioniert dann nicht mehr.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>The link for %1</source>
        <translation>Der Link für %1</translation>
    </message>
    <message>
        <source>Whoever has it labels under this name, so send it privately. Crivo cannot show it again.</source>
        <translation>Wer ihn hat, labelt unter diesem Namen. Senden Sie ihn daher vertraulich. Crivo kann ihn nicht noch einmal anzeigen.</translation>
    </message>
    <message>
        <source>Revoke the link?</source>
        <translation>Link widerrufen?</translation>
    </message>
    <message>
        <source>%1 can then see no more posts. Their answers stay.</source>
        <translation>%1 sieht dann keine Beiträge mehr. Die Antworten bleiben erhalten.</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Widerrufen</translation>
    </message>
    <message>
        <source>From where the page can be reached</source>
        <translation>Von wo die Seite erreichbar ist</translation>
    </message>
    <message>
        <source>Invite someone…</source>
        <translation>Jemanden einladen…</translation>
    </message>
    <message>
        <source>New link…</source>
        <translation>Neuer Link…</translation>
    </message>
    <message>
        <source>Revoke…</source>
        <translation>Widerrufen…</translation>
    </message>
</context>
<context>
    <name>KeyMap</name>
    <message>
        <source>%1 already has a use: “%2”. Choose another key.</source>
        <translation>%1 ist schon belegt: „%2“. Wählen Sie eine andere Taste.</translation>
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
        <translation>Beitrag</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Dimension</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Menschen</translation>
    </message>
</context>
<context>
    <name>LexiconsPage</name>
    <message>
        <source>Lexicons</source>
        <translation>Lexika</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Import a lexicon…</source>
        <translation>Lexikon importieren…</translation>
    </message>
    <message>
        <source>No lexicon yet</source>
        <translation>Noch kein Lexikon</translation>
    </message>
    <message>
        <source>A lexicon lists words that name targets, sources of hate or insults, and narrows the pool to the posts that have them. Import a list, or start a new one.</source>
        <translation>Ein Lexikon sammelt Wörter für Ziele und Quellen von Hass oder für Beleidigungen und grenzt den Pool auf die Beiträge ein, die sie enthalten. Importieren Sie eine Liste oder legen Sie eine neue an.</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Begriffe</translation>
    </message>
    <message>
        <source>A word or phrase. End it with * for any ending</source>
        <translation>Wort oder Wendung. Mit * am Ende für beliebige Endungen</translation>
    </message>
    <message>
        <source>A new term</source>
        <translation>Ein neuer Begriff</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>Masking…</source>
        <translation>Maskierung…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Show the posts with this term</source>
        <translation>Beiträge mit diesem Begriff zeigen</translation>
    </message>
    <message>
        <source>Remove this term</source>
        <translation>Diesen Begriff entfernen</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>Markiert</translation>
    </message>
    <message>
        <source>Marked as spans, or far more common in posts with %1 than in others.</source>
        <translation>Als Textstellen markiert oder in Beiträgen mit %1 weit häufiger als in anderen.</translation>
    </message>
    <message>
        <source>Far more common in posts with %1 than in the other labelled ones.</source>
        <translation>In Beiträgen mit %1 weit häufiger als in den anderen gelabelten.</translation>
    </message>
    <message>
        <source>None yet. They come once more posts have %1.</source>
        <translation>Noch keine. Sie erscheinen, sobald es mehr Beiträge mit %1 gibt.</translation>
    </message>
    <message>
        <source>This deletes “%1” and the pool&apos;s conditions that use it. Earlier phases stay as they are.</source>
        <translation>Das löscht „%1“ und die Bedingungen des Pools, die es verwenden. Frühere Phasen bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Suggested terms</source>
        <translation>Vorgeschlagene Begriffe</translation>
    </message>
    <message>
        <source>Add to the lexicon</source>
        <translation>Ins Lexikon aufnehmen</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Begriff</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Beiträge</translation>
    </message>
    <message>
        <source>Posts with “%1”</source>
        <translation>Beiträge mit „%1“</translation>
    </message>
    <message>
        <source>New lexicon</source>
        <translation>Neues Lexikon</translation>
    </message>
    <message>
        <source>Its name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Import a lexicon</source>
        <translation>Lexikon importieren</translation>
    </message>
    <message>
        <source>Lists and tables (*.txt *.csv *.tsv *.xlsx *.ods *.json *.jsonl);;All files (*)</source>
        <translation>Listen und Tabellen (*.txt *.csv *.tsv *.xlsx *.ods *.json *.jsonl);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Which column has the terms?</source>
        <translation>Welche Spalte enthält die Begriffe?</translation>
    </message>
    <message>
        <source>Export the lexicon</source>
        <translation>Lexikon exportieren</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>Which categories are slurs?</source>
        <translation>Welche Kategorien sind Schimpfwörter?</translation>
    </message>
    <message>
        <source>Their terms are masked for annotators who ask for that, and so are terms with no category.</source>
        <translation>Ihre Begriffe werden für Annotierende maskiert, die das wünschen, ebenso Begriffe ohne Kategorie.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Delete the lexicon</source>
        <translation>Lexikon löschen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Lexicon</source>
        <translation>Lexikon</translation>
    </message>
    <message>
        <source>The new term&apos;s category</source>
        <translation>Kategorie des neuen Begriffs</translation>
    </message>
</context>
<context>
    <name>MachineLabelsPage</name>
    <message>
        <source>Machine labels</source>
        <translation>Maschinenlabels</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precision</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>What the audit must certify</source>
        <translation>Was das Audit absichern muss</translation>
    </message>
    <message>
        <source>Precision at least</source>
        <translation>Precision mindestens</translation>
    </message>
    <message>
        <source>Test the audit</source>
        <translation>Audit testen</translation>
    </message>
    <message>
        <source>Precision against posts labelled</source>
        <translation>Precision nach gelabelten Beiträgen</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>Übersehen</translation>
    </message>
    <message>
        <source>The audit is a random sample, labelled with no suggestions. The model labels only the posts for which the audit proves both limits, at 95% confidence. People label the rest. You can try other limits as often as you like.</source>
        <translation>Das Audit ist eine Zufallsstichprobe, die ohne Vorschläge gelabelt wird. Das Modell labelt nur die Beiträge, für die das Audit beide Grenzen mit 95% Konfidenz belegt. Den Rest labeln Menschen. Sie können beliebig oft andere Grenzen ausprobieren.</translation>
    </message>
    <message>
        <source>Misses at most</source>
        <translation>Höchstens übersehen</translation>
    </message>
    <message>
        <source>Pick any point: the limits hold for all of them at once. To see more points, allow more misses.</source>
        <translation>Wählen Sie einen beliebigen Punkt: Die Grenzen gelten für alle zugleich. Für mehr Punkte erlauben Sie mehr übersehene Beiträge.</translation>
    </message>
    <message>
        <source>Misses are the share of all posts with %1 that get another label.</source>
        <translation>„Übersehen“ ist der Anteil aller Beiträge mit %1, die ein anderes Label bekommen.</translation>
    </message>
    <message>
        <source>Machine labels for “%1”</source>
        <translation>Maschinenlabels für „%1“</translation>
    </message>
    <message>
        <source>They are kept apart from people&apos;s labels, and exported only on request.</source>
        <translation>Sie bleiben von den menschlichen Labels getrennt und werden nur auf Wunsch exportiert.</translation>
    </message>
    <message>
        <source>Withdraw…</source>
        <translation>Zurückziehen…</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Beiträge</translation>
    </message>
    <message>
        <source>Testing the audit</source>
        <translation>Audit wird getestet</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Noch nicht</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Unerreichbar</translation>
    </message>
    <message>
        <source>Draw a random audit…</source>
        <translation>Zufallsaudit ziehen…</translation>
    </message>
    <message>
        <source>Certified: %L1 of the %L2 unlabelled posts</source>
        <translation>Abgesichert: %L1 der %L2 ungelabelten Beiträge</translation>
    </message>
    <message>
        <source>Give these labels</source>
        <translation>Diese Labels vergeben</translation>
    </message>
    <message>
        <source>Withdraw the machine labels</source>
        <translation>Maschinenlabels zurückziehen</translation>
    </message>
    <message>
        <source>Their posts become unlabelled again. People&apos;s labels stay as they are.</source>
        <translation>Die Beiträge sind danach wieder ungelabelt. Menschliche Labels bleiben unverändert.</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Zurückziehen</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Dimension</translation>
    </message>
    <message>
        <source>Posts labelled</source>
        <translation>Gelabelte Beiträge</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>%1 Its last good backup is from %2. “crivo restore” makes a new project from it.</source>
        <translation>%1 Das letzte intakte Backup ist vom %2. „crivo restore“ erstellt daraus ein neues Projekt.</translation>
    </message>
    <message>
        <source>Waiting for another program to finish writing to the project…</source>
        <translation>Warten, bis ein anderes Programm fertig ins Projekt geschrieben hat…</translation>
    </message>
    <message>
        <source>Done, but the automatic backup was not made. %1</source>
        <translation>Erledigt, aber das automatische Backup wurde nicht erstellt. %1</translation>
    </message>
    <message>
        <source>Posts given to %1: %2</source>
        <translation>An %1 vergebene Beiträge: %2</translation>
    </message>
    <message>
        <source>Machine labels withdrawn: %L1</source>
        <translation>Zurückgezogene Maschinenlabels: %L1</translation>
    </message>
    <message>
        <source>%1 has no such backup. Its backups are in the folder %1.backups.</source>
        <translation>Für %1 gibt es kein solches Backup. Die Backups liegen im Ordner %1.backups.</translation>
    </message>
    <message>
        <source>That is the project as it was at %1.</source>
        <translation>Das ist das Projekt mit Stand vom %1.</translation>
    </message>
    <message>
        <source>No corpus is borrowed.</source>
        <translation>Es ist kein Korpus geliehen.</translation>
    </message>
    <message>
        <source>Nothing has been compared on this dimension yet. Leave out --last.</source>
        <translation>Für diese Dimension wurde noch nichts verglichen. Lassen Sie --last weg.</translation>
    </message>
    <message>
        <source>%1 Start that with “crivo train”.</source>
        <translation>%1 Starten Sie es mit „crivo train“.</translation>
    </message>
    <message>
        <source>There is no display, so the demo runs on the command line.</source>
        <translation>Es gibt keinen Bildschirm, daher läuft die Demo auf der Kommandozeile.</translation>
    </message>
    <message>
        <source>Downloading %1 (%2).</source>
        <translation>%1 wird heruntergeladen (%2).</translation>
    </message>
    <message>
        <source>The project has no encoder. “crivo encoder PROJECT default” fetches one.</source>
        <translation>Das Projekt hat keinen Encoder. „crivo encoder PROJECT default“ lädt einen herunter.</translation>
    </message>
    <message>
        <source>The project&apos;s encoder, %1, is not on this machine. Name it to fetch it.</source>
        <translation>Der Encoder des Projekts, %1, ist nicht auf diesem Computer. Geben Sie seinen Namen an, um ihn herunterzuladen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has embedded %Ln post(s).</source>
        <translation>
            <numerusform>%1 hat %Ln Beitrag eingebettet.</numerusform>
            <numerusform>%1 hat %Ln Beiträge eingebettet.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1, of which labelled: %L2</source>
        <translation>%L1, davon gelabelt: %L2</translation>
    </message>
    <message>
        <source>Posts that this would erase permanently: %1. Add --yes to go ahead.</source>
        <translation>Beiträge, die das endgültig löschen würde: %1. Fügen Sie --yes hinzu, um fortzufahren.</translation>
    </message>
    <message>
        <source>Posts erased: %1.</source>
        <translation>Gelöschte Beiträge: %1.</translation>
    </message>
    <message>
        <source>The text may still be here:</source>
        <translation>Der Text kann noch hier sein:</translation>
    </message>
    <message>
        <source>Switched on: %1</source>
        <translation>Eingeschaltet: %1</translation>
    </message>
    <message>
        <source>There is no import %1. Leave out --undo to list them.</source>
        <translation>Es gibt keinen Import %1. Lassen Sie --undo weg, um die Importe aufzulisten.</translation>
    </message>
    <message>
        <source>%1 To do so all the same, add --discard-labels.</source>
        <translation>%1 Um es trotzdem zu tun, fügen Sie --discard-labels hinzu.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 unter %2</translation>
    </message>
    <message>
        <source>No language model is set up.</source>
        <translation>Es ist kein Sprachmodell eingerichtet.</translation>
    </message>
    <message>
        <source>There are no such labels to show.</source>
        <translation>Es gibt keine solchen Labels zum Anzeigen.</translation>
    </message>
    <message>
        <source>Nothing has been sent. To go ahead, add --send.</source>
        <translation>Es wurde nichts gesendet. Fügen Sie --send hinzu, um fortzufahren.</translation>
    </message>
    <message>
        <source>No language model has labelled anything here.</source>
        <translation>Hier hat noch kein Sprachmodell etwas gelabelt.</translation>
    </message>
    <message>
        <source>The lexicon “%1” has no term “%2”. Check its spelling.</source>
        <translation>Das Lexikon „%1“ enthält keinen Begriff „%2“. Prüfen Sie die Schreibweise.</translation>
    </message>
    <message>
        <source>“%1” is answered with free text, which no model predicts.</source>
        <translation>„%1“ wird mit Freitext beantwortet, den kein Modell vorhersagt.</translation>
    </message>
    <message>
        <source>No model had %1 labels. “crivo models” lists them.</source>
        <translation>Kein Modell hatte %1 Labels. „crivo models“ listet die Modelle auf.</translation>
    </message>
    <message>
        <source>Only the built-in schemes are translated. Leave out --language.</source>
        <translation>Nur die mitgelieferten Schemata sind übersetzt. Lassen Sie --language weg.</translation>
    </message>
    <message>
        <source>Made %1. Add posts with “crivo import”.</source>
        <translation>%1 wurde erstellt. Fügen Sie mit „crivo import“ Beiträge hinzu.</translation>
    </message>
    <message>
        <source>%1 gets no real work before passing the practice. Status: %2.</source>
        <translation>%1 bekommt erst nach bestandener Übung echte Arbeit. Status: %2.</translation>
    </message>
    <message>
        <source>The queue is empty.</source>
        <translation>Die Warteschlange ist leer.</translation>
    </message>
    <message numerus="yes">
        <source>The queue has only %n post(s) left.</source>
        <translation>
            <numerusform>In der Warteschlange ist nur noch %n Beitrag.</numerusform>
            <numerusform>In der Warteschlange sind nur noch %n Beiträge.</numerusform>
        </translation>
    </message>
    <message>
        <source>No phase is open. Plan one first.</source>
        <translation>Es ist keine Phase offen. Planen Sie zuerst eine.</translation>
    </message>
    <message>
        <source>Open posts taken back: %L1</source>
        <translation>Zurückgenommene offene Beiträge: %L1</translation>
    </message>
    <message>
        <source>Posts moved: %L1</source>
        <translation>Verschobene Beiträge: %L1</translation>
    </message>
    <message>
        <source>--threshold takes a probability or STRATUM=PROBABILITY, not “%1”.</source>
        <translation>--threshold erwartet eine Wahrscheinlichkeit oder SCHICHT=WAHRSCHEINLICHKEIT, nicht „%1“.</translation>
    </message>
    <message>
        <source>Say what the phase should be, as in --size 500 --strategy random --annotators ana,ben. --dry-run shows the one that Crivo proposes.</source>
        <translation>Geben Sie an, wie die Phase aussehen soll, etwa --size 500 --strategy random --annotators ana,ben. --dry-run zeigt, was Crivo vorschlägt.</translation>
    </message>
    <message>
        <source>This is a dry run. Nothing was changed.</source>
        <translation>Dies ist ein Probelauf. Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>The last phase was not complete. Open posts taken back: %L1</source>
        <translation>Die letzte Phase war nicht fertig. Zurückgenommene offene Beiträge: %L1</translation>
    </message>
    <message>
        <source>All posts of phase %1 are answered, so the deep loop learns from it first. --no-train skips that.</source>
        <translation>Alle Beiträge der Phase %1 sind beantwortet, daher lernt der Deep Loop zuerst daraus. --no-train überspringt das.</translation>
    </message>
    <message>
        <source>%1 The filter plans this phase without it.</source>
        <translation>%1 Der Filter plant diese Phase ohne das Deep-Modell.</translation>
    </message>
    <message>
        <source>Phase %1: %2</source>
        <translation>Phase %1: %2</translation>
    </message>
    <message>
        <source>There is no phase yet. Plan one with `crivo phase`.</source>
        <translation>Es gibt noch keine Phase. Planen Sie eine mit `crivo phase`.</translation>
    </message>
    <message>
        <source>--where takes COLUMN=VALUE, not “%1”.</source>
        <translation>--where erwartet SPALTE=WERT, nicht „%1“.</translation>
    </message>
    <message>
        <source>To draw a random audit: crivo next PROJECT --goal audit --count 400 --annotator NAME</source>
        <translation>So ziehen Sie ein Zufallsaudit: crivo next PROJECT --goal audit --count 400 --annotator NAME</translation>
    </message>
    <message>
        <source>The report is written as HTML, so end the name %1 with .html. For a PDF, print that, or use the window&apos;s Report page.</source>
        <translation>Der Bericht wird als HTML geschrieben, der Name %1 muss also auf .html enden. Für ein PDF drucken Sie ihn oder nutzen Sie die Seite „Bericht“ im Fenster.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Listed %L1 of %L2.</source>
        <translation>%L1 von %L2 aufgelistet.</translation>
    </message>
    <message>
        <source>“%1” has several labels, so write each span as [start, end, &quot;label&quot;].</source>
        <translation>„%1“ hat mehrere Labels. Schreiben Sie daher jede Textstelle als [Anfang, Ende, &quot;Label&quot;].</translation>
    </message>
    <message>
        <source>Give an answer as DIM=LABEL, or --withdraw.</source>
        <translation>Geben Sie eine Antwort als DIM=LABEL an, oder --withdraw.</translation>
    </message>
    <message>
        <source>You have yet to answer this post blind. Answer it first.</source>
        <translation>Sie müssen diesen Beitrag noch blind beantworten. Tun Sie das zuerst.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Gespeichert.</translation>
    </message>
    <message>
        <source>“%1” names no dimension. Write it as DIM=LABEL.</source>
        <translation>„%1“ nennt keine Dimension. Schreiben Sie DIM=LABEL.</translation>
    </message>
    <message>
        <source>%1 has not answered “%2” for this post.</source>
        <translation>%1 hat „%2“ für diesen Beitrag nicht beantwortet.</translation>
    </message>
    <message>
        <source>“%1” is now the label to find.</source>
        <translation>„%1“ ist jetzt das gesuchte Label.</translation>
    </message>
    <message>
        <source>Posts sent back: %1</source>
        <translation>Zurückgeschickte Beiträge: %1</translation>
    </message>
    <message>
        <source>This copy has not been synced here before. Give the team&apos;s folder or server.</source>
        <translation>Diese Kopie wurde hier noch nie synchronisiert. Geben Sie den Ordner oder Server des Teams an.</translation>
    </message>
    <message>
        <source>Give the server first, and then the project file to make.</source>
        <translation>Geben Sie zuerst den Server an, dann die zu erstellende Projektdatei.</translation>
    </message>
    <message>
        <source>Made %1 for %2.</source>
        <translation>%1 wurde für %2 erstellt.</translation>
    </message>
    <message>
        <source>This copy now belongs to %1.</source>
        <translation>Diese Kopie gehört jetzt %1.</translation>
    </message>
    <message>
        <source>These new roles have no password: %1. If the server asks for one, run this again with --passwords.</source>
        <translation>Diese neuen Rollen haben kein Passwort: %1. Falls der Server eines verlangt, wiederholen Sie den Befehl mit --passwords.</translation>
    </message>
    <message>
        <source>There is no deep model %1. “crivo train --history” lists them.</source>
        <translation>Es gibt kein Deep-Modell %1. „crivo train --history“ listet die Modelle auf.</translation>
    </message>
    <message>
        <source>crivo-trainer has no job “%1”. Install Crivo again.</source>
        <translation>crivo-trainer kennt keinen Auftrag „%1“. Installieren Sie Crivo neu.</translation>
    </message>
    <message>
        <source>The encoder in %1 is damaged, or is not the version that the project chose. Choose the encoder again.</source>
        <translation>Der Encoder in %1 ist beschädigt oder nicht die im Projekt gewählte Version. Wählen Sie den Encoder erneut.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. “crivo --help” lists the commands, which need none.</source>
        <translation>Es gibt keinen Bildschirm für das Fenster. „crivo --help“ listet die Befehle auf, die keinen brauchen.</translation>
    </message>
    <message>
        <source>Usable replies: %L1</source>
        <translation>Brauchbare Antworten: %L1</translation>
    </message>
    <message>
        <source>Discarded, as outside the scheme or no translation: %L1</source>
        <translation>Verworfen, da außerhalb des Schemas oder keine Übersetzung: %L1</translation>
    </message>
    <message>
        <source>Refused by the model or its content filter: %L1</source>
        <translation>Vom Modell oder seinem Inhaltsfilter abgelehnt: %L1</translation>
    </message>
    <message>
        <source>Discarded, as cut off: %L1</source>
        <translation>Verworfen, da abgeschnitten: %L1</translation>
    </message>
    <message>
        <source>Turned down by the server, perhaps as too long: %L1</source>
        <translation>Vom Server abgelehnt, vielleicht weil zu lang: %L1</translation>
    </message>
    <message>
        <source>Timed out: %L1</source>
        <translation>Zeitlimit überschritten: %L1</translation>
    </message>
    <message>
        <source>Known from an earlier run, and not sent again: %L1</source>
        <translation>Aus einem früheren Lauf bekannt und nicht erneut gesendet: %L1</translation>
    </message>
    <message>
        <source>The language model&apos;s address must start with http:// or https:// and name a server.</source>
        <translation>Die Adresse des Sprachmodells muss mit http:// oder https:// beginnen und einen Server nennen.</translation>
    </message>
    <message>
        <source>The address must hold no password or key, and no query but api-version. Put a key in the environment variable %1.</source>
        <translation>Die Adresse darf kein Passwort, keinen Schlüssel und keinen Parameter außer api-version enthalten. Legen Sie den Schlüssel in die Umgebungsvariable %1.</translation>
    </message>
    <message>
        <source>no reply came in time</source>
        <translation>es kam keine rechtzeitige Antwort</translation>
    </message>
    <message>
        <source>%1 (through the proxy %2)</source>
        <translation>%1 (über den Proxy %2)</translation>
    </message>
    <message>
        <source>The language model at %1 did not answer: %2. Check the address, and that its server is running.</source>
        <translation>Das Sprachmodell unter %1 hat nicht geantwortet: %2. Prüfen Sie die Adresse und ob der Server läuft.</translation>
    </message>
    <message>
        <source>%1 wants a valid key. Put one in the environment variable %2.</source>
        <translation>%1 verlangt einen gültigen Schlüssel. Hinterlegen Sie ihn in der Umgebungsvariable %2.</translation>
    </message>
    <message>
        <source>%1 redirects elsewhere, and posts go only to the address that you gave. If you trust the other address, give that one.</source>
        <translation>%1 leitet weiter, doch Beiträge gehen nur an die Adresse, die Sie angegeben haben. Wenn Sie der anderen Adresse vertrauen, geben Sie diese an.</translation>
    </message>
    <message>
        <source>The model at %1 never finishes its replies. Choose one that reasons less.</source>
        <translation>Das Modell unter %1 bringt seine Antworten nie zu Ende. Wählen Sie eines, das weniger lange nachdenkt.</translation>
    </message>
    <message>
        <source>%1 does not answer as a chat API does. Check the address.</source>
        <translation>%1 antwortet nicht wie eine Chat-API. Prüfen Sie die Adresse.</translation>
    </message>
    <message>
        <source>%1 is busy or failing (%2). Try again later.</source>
        <translation>%1 ist ausgelastet oder gestört (%2). Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>%1 turns the requests down (%2). Check the address and the model&apos;s name.</source>
        <translation>%1 lehnt die Anfragen ab (%2). Prüfen Sie die Adresse und den Namen des Modells.</translation>
    </message>
    <message>
        <source>Could not write %1. Check that its disk has room and is writable.</source>
        <translation>%1 konnte nicht geschrieben werden. Prüfen Sie, ob der Datenträger Platz hat und beschreibbar ist.</translation>
    </message>
    <message>
        <source>The thesaurus is not in UTF-8. Save it so, and try again.</source>
        <translation>Der Thesaurus ist nicht in UTF-8 kodiert. Speichern Sie ihn so und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The thesaurus has no synonyms. Give each group a line, with commas between its words.</source>
        <translation>Der Thesaurus enthält keine Synonyme. Schreiben Sie jede Gruppe in eine Zeile, mit Kommas zwischen den Wörtern.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Abgebrochen. Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Cannot remove embeddings from %1: %2. Delete that file.</source>
        <translation>Die Embeddings lassen sich nicht aus %1 entfernen: %2. Löschen Sie diese Datei.</translation>
    </message>
    <message>
        <source>Cannot write the embeddings to %1: %2. Check the folder and the free space.</source>
        <translation>Die Embeddings lassen sich nicht in %1 schreiben: %2. Prüfen Sie den Ordner und den freien Speicherplatz.</translation>
    </message>
    <message>
        <source>The deep loop cannot run with these options: %1.</source>
        <translation>Der Deep Loop kann mit diesen Optionen nicht laufen: %1.</translation>
    </message>
    <message>
        <source>there must be at least 2 folds</source>
        <translation>es muss mindestens 2 Folds geben</translation>
    </message>
    <message>
        <source>every size, count of epochs, patience and quorum must be at least 1</source>
        <translation>alle Größen, Epochenzahlen, Patience-Werte und Quoren müssen mindestens 1 sein</translation>
    </message>
    <message>
        <source>no count can be negative</source>
        <translation>keine Anzahl darf negativ sein</translation>
    </message>
    <message>
        <source>the confidence and alpha must lie between 0 and 1</source>
        <translation>Konfidenz und Alpha müssen zwischen 0 und 1 liegen</translation>
    </message>
    <message>
        <source>The deep model was trained with another encoder. Choose that one, or train again.</source>
        <translation>Das Deep-Modell wurde mit einem anderen Encoder trainiert. Wählen Sie diesen oder trainieren Sie neu.</translation>
    </message>
    <message>
        <source>There is no pretrained encoder, so the ensemble learns from the posts&apos; own word vectors alone. Choose an encoder for better suggestions.</source>
        <translation>Es gibt keinen vortrainierten Encoder, daher lernt das Ensemble nur aus den Wortvektoren der Beiträge selbst. Wählen Sie einen Encoder, um bessere Vorschläge zu erhalten.</translation>
    </message>
    <message>
        <source>The member &quot;%1&quot; was left out: it needs an encoder or parent posts.</source>
        <translation>Das Mitglied „%1“ wurde weggelassen: Es braucht einen Encoder oder übergeordnete Beiträge.</translation>
    </message>
    <message>
        <source>None of the chosen members can run. Choose an encoder, or other members.</source>
        <translation>Keines der gewählten Mitglieder kann laufen. Wählen Sie einen Encoder oder andere Mitglieder.</translation>
    </message>
    <message>
        <source>Cannot read word vectors from %1: %2. Choose a GloVe .txt or a fastText .vec file.</source>
        <translation>Aus %1 lassen sich keine Wortvektoren lesen: %2. Wählen Sie eine GloVe-Datei (.txt) oder eine fastText-Datei (.vec).</translation>
    </message>
    <message>
        <source>line %1 has too few numbers</source>
        <translation>Zeile %1 enthält zu wenige Zahlen</translation>
    </message>
    <message>
        <source>line %1 has something other than numbers</source>
        <translation>Zeile %1 enthält nicht nur Zahlen</translation>
    </message>
    <message>
        <source>it has no words</source>
        <translation>die Datei enthält keine Wörter</translation>
    </message>
    <message>
        <source>The annotator “%1” in the column “%2” has another vote in this row, so the names may mean different people in each column. Use no column of annotators, and name an annotator for each column of labels.</source>
        <translation>„%1“ in der Spalte „%2“ hat in dieser Zeile noch eine Stimme, daher meinen die Namen vielleicht in jeder Spalte andere Personen. Verwenden Sie keine Spalte für Annotierende und nennen Sie für jede Label-Spalte eine Person.</translation>
    </message>
    <message>
        <source>The column “%1” has several votes, and it is not clear whose they are. Choose the part that names the annotators, or number the votes.</source>
        <translation>Die Spalte „%1“ enthält mehrere Stimmen, und es ist unklar, von wem. Wählen Sie den Teil, der die Annotierenden nennt, oder nummerieren Sie die Stimmen.</translation>
    </message>
    <message>
        <source>Labels: %1. Annotators: %2. List one label for each.</source>
        <translation>Labels: %1. Annotierende: %2. Geben Sie pro Person ein Label an.</translation>
    </message>
    <message>
        <source>answers that were skipped or not submitted</source>
        <translation>ausgelassene oder nicht abgeschickte Antworten</translation>
    </message>
    <message>
        <source>The column “%1” holds “%2”, where 0 or 1 is expected. Correct the cell, or read the column as labels.</source>
        <translation>Die Spalte „%1“ enthält „%2“, wo 0 oder 1 erwartet wird. Korrigieren Sie die Zelle oder lesen Sie die Spalte als Labels.</translation>
    </message>
    <message>
        <source>empty lists, which doccano also gives to posts that nobody has read</source>
        <translation>leere Listen, die doccano auch ungelesenen Beiträgen gibt</translation>
    </message>
    <message>
        <source>There are more than %1 columns, which is the limit. Save the file with fewer.</source>
        <translation>Es gibt mehr als die zulässigen %1 Spalten. Speichern Sie die Datei mit weniger Spalten.</translation>
    </message>
    <message>
        <source>A column&apos;s name is longer than %1 bytes, which is the limit. If the file has no header, read its first row as data.</source>
        <translation>Ein Spaltenname überschreitet die Grenze von %1 Bytes. Hat die Datei keine Kopfzeile, lesen Sie ihre erste Zeile als Daten.</translation>
    </message>
    <message>
        <source>The id %1 in the column “%2” has been rounded, as spreadsheets do to long numbers. Export the file again with ids as text, or ignore that column.</source>
        <translation>Die ID %1 in der Spalte „%2“ wurde gerundet, wie es Tabellenkalkulationen mit langen Zahlen tun. Exportieren Sie die Datei erneut mit IDs als Text, oder ignorieren Sie diese Spalte.</translation>
    </message>
    <message>
        <source>rows with no text</source>
        <translation>Zeilen ohne Text</translation>
    </message>
    <message>
        <source>rows with no id</source>
        <translation>Zeilen ohne ID</translation>
    </message>
    <message>
        <source>labels in rows that were skipped</source>
        <translation>Labels in ausgelassenen Zeilen</translation>
    </message>
    <message>
        <source>This post is longer than %1 MB, which is the limit. Shorten it, or look for a quote left open.</source>
        <translation>Dieser Beitrag ist länger als die zulässigen %1 MB. Kürzen Sie ihn oder suchen Sie nach einem nicht geschlossenen Anführungszeichen.</translation>
    </message>
    <message>
        <source>The column “%1” holds a text here, where the id of a post is expected. Choose another column for that, or none.</source>
        <translation>Die Spalte „%1“ enthält hier einen Text, wo die ID eines Beitrags erwartet wird. Wählen Sie dafür eine andere Spalte oder keine.</translation>
    </message>
    <message>
        <source>No column has a usual name for the posts&apos; text. The columns are %1. Choose one, or read the file with no header if its first row is a post. To label posts by their ids, choose the columns of ids and labels.</source>
        <translation>Keine Spalte hat einen üblichen Namen für den Text der Beiträge. Die Spalten sind %1. Wählen Sie eine, oder lesen Sie die Datei ohne Kopfzeile, falls die erste Zeile ein Beitrag ist. Um Beiträge über ihre IDs zu labeln, wählen Sie die Spalten mit IDs und Labels.</translation>
    </message>
    <message>
        <source>There is no column “%1”. Choose one of these: %2.</source>
        <translation>Es gibt keine Spalte „%1“. Wählen Sie eine von diesen: %2.</translation>
    </message>
    <message>
        <source>The column “%1” holds JSON here, not plain text. Choose another column, or save each post&apos;s text as one string.</source>
        <translation>Die Spalte „%1“ enthält hier JSON statt reinen Text. Wählen Sie eine andere Spalte oder speichern Sie den Text jedes Beitrags als eine Zeichenkette.</translation>
    </message>
    <message>
        <source>The date “%1” may have the day or the month first, and the other dates do not settle it. Choose the order.</source>
        <translation>Im Datum „%1“ kann der Tag oder der Monat zuerst stehen, und die anderen Datumsangaben klären das nicht. Wählen Sie die Reihenfolge.</translation>
    </message>
    <message>
        <source>Parquet</source>
        <translation>Parquet</translation>
    </message>
    <message>
        <source>OpenDocument spreadsheet</source>
        <translation>OpenDocument-Tabelle</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel-Arbeitsmappe</translation>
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
        <translation>Ein Beitrag pro Zeile</translation>
    </message>
    <message>
        <source>relations, and answers about one span or about other media</source>
        <translation>Relationen sowie Antworten zu einer einzelnen Textstelle oder zu anderen Medien</translation>
    </message>
    <message>
        <source>rankings</source>
        <translation>Rangfolgen</translation>
    </message>
    <message>
        <source>answers about one suggested span</source>
        <translation>Antworten zu einer vorgeschlagenen Textstelle</translation>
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
        <translation>Teile der Datei ohne Beiträge</translation>
    </message>
    <message>
        <source>videos with no comments</source>
        <translation>Videos ohne Kommentare</translation>
    </message>
    <message>
        <source>posts that had been deleted</source>
        <translation>bereits gelöschte Beiträge</translation>
    </message>
    <message>
        <source>links to comments that are not in the file</source>
        <translation>Verweise auf Kommentare, die nicht in der Datei sind</translation>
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
        <translation>Dieses JSON ist tiefer verschachtelt als die zulässigen %1 Ebenen. Speichern Sie die Beiträge als flache Objekte.</translation>
    </message>
    <message>
        <source>This JSON value has more than %L1 parts, which is the limit. Save the posts one to a line.</source>
        <translation>Dieser JSON-Wert hat mehr als die zulässigen %L1 Teile. Speichern Sie einen Beitrag pro Zeile.</translation>
    </message>
    <message>
        <source>This is not valid JSON: “%1”. Check its quotes, commas and brackets.</source>
        <translation>Das ist kein gültiges JSON: „%1“. Prüfen Sie Anführungszeichen, Kommas und Klammern.</translation>
    </message>
    <message>
        <source>This cell has several votes, and it is not clear whose they are. Choose the part that names the annotators, or number the votes.</source>
        <translation>Diese Zelle hat mehrere Stimmen, und es ist unklar, von wem. Wählen Sie den Teil, der die Annotierenden nennt, oder nummerieren Sie die Stimmen.</translation>
    </message>
    <message>
        <source>Lists of spans: %1. Annotators: %2. Give one list for each.</source>
        <translation>Listen von Textstellen: %1. Annotierende: %2. Geben Sie für jede Person eine Liste an.</translation>
    </message>
    <message>
        <source>The JSON stops before its end. Fetch or save the file again.</source>
        <translation>Das JSON bricht vorzeitig ab. Laden oder speichern Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1 is missing before “%2”.</source>
        <translation>Das ist kein gültiges JSON: Vor „%2“ fehlt %1.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>files in the archive that are not files of posts</source>
        <translation>Dateien im Archiv, die keine Beitragsdateien sind</translation>
    </message>
    <message>
        <source>The archive holds no file of posts. Unpack it, and import a CSV, JSON, text or xlsx file from it.</source>
        <translation>Das Archiv enthält keine Datei mit Beiträgen. Entpacken Sie es und importieren Sie daraus eine CSV-, JSON-, Text- oder xlsx-Datei.</translation>
    </message>
    <message>
        <source>It cannot be unpacked (%1). Fetch it again, or unpack it with another program first.</source>
        <translation>Die Datei lässt sich nicht entpacken (%1). Laden Sie sie erneut herunter oder entpacken Sie sie zuerst mit einem anderen Programm.</translation>
    </message>
    <message>
        <source>damaged or cut short</source>
        <translation>beschädigt oder unvollständig</translation>
    </message>
    <message>
        <source>It unpacks to more than %1 times its size, which is the limit. If you trust it, unpack it with another program first.</source>
        <translation>Die Datei wächst beim Entpacken auf mehr als das zulässige %1-Fache. Wenn Sie ihr vertrauen, entpacken Sie sie zuerst mit einem anderen Programm.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>Die Datei lässt sich nicht lesen: %1.</translation>
    </message>
    <message>
        <source>There is no such file. Check the name and the folder.</source>
        <translation>Diese Datei gibt es nicht. Prüfen Sie den Namen und den Ordner.</translation>
    </message>
    <message>
        <source>It is a folder or a pipe. Name a file instead.</source>
        <translation>Das ist ein Ordner oder eine Pipe. Geben Sie stattdessen eine Datei an.</translation>
    </message>
    <message>
        <source>It holds more than %1 files, which is the limit. Join them into fewer.</source>
        <translation>Das Archiv enthält mehr als die zulässigen %1 Dateien. Fassen Sie sie zu weniger Dateien zusammen.</translation>
    </message>
    <message>
        <source>Could not write to standard output: %1.</source>
        <translation>Schreiben auf die Standardausgabe fehlgeschlagen: %1.</translation>
    </message>
    <message>
        <source>Could not write %1: %2. Choose a folder that you can write to and that has room.</source>
        <translation>%1 konnte nicht geschrieben werden: %2. Wählen Sie einen beschreibbaren Ordner mit genug Platz.</translation>
    </message>
    <message>
        <source>A quote opens here and is not closed on this line. Close it, and write a line break inside a text as \n.</source>
        <translation>Hier öffnet ein Anführungszeichen, das in dieser Zeile nicht geschlossen wird. Schließen Sie es und schreiben Sie Zeilenumbrüche im Text als \n.</translation>
    </message>
    <message>
        <source>It has no line @data. Add one between the attributes and the rows.</source>
        <translation>Die Zeile @data fehlt. Fügen Sie sie zwischen den Attributen und den Datenzeilen ein.</translation>
    </message>
    <message>
        <source>This is a sparse row. Save the file with every value written out, as Weka&apos;s filter SparseToNonSparse does.</source>
        <translation>Diese Zeile steht im Sparse-Format. Speichern Sie die Datei mit allen Werten ausgeschrieben, wie es Wekas Filter SparseToNonSparse tut.</translation>
    </message>
    <message>
        <source>This row does not have one value for each of the %1 attributes. Check its commas and quotes.</source>
        <translation>Diese Zeile hat nicht genau einen Wert für jedes der %1 Attribute. Prüfen Sie Kommas und Anführungszeichen.</translation>
    </message>
    <message>
        <source>A quote in this cell is escaped with a backslash, but the file does not do that throughout. Save it with each quote inside a text doubled, or as JSON Lines.</source>
        <translation>Ein Anführungszeichen in dieser Zelle ist mit einem Backslash maskiert, aber die Datei tut das nicht durchgehend. Speichern Sie sie mit verdoppelten Anführungszeichen innerhalb der Texte oder als JSON Lines.</translation>
    </message>
    <message>
        <source>A quote opens here and is never closed. Close it, and double any quote inside the text.</source>
        <translation>Hier öffnet ein Anführungszeichen, das nie geschlossen wird. Schließen Sie es und verdoppeln Sie Anführungszeichen im Text.</translation>
    </message>
    <message>
        <source>A quote opens here, and the next one does not end the cell. Close it, and double any quote inside the text.</source>
        <translation>Hier öffnet ein Anführungszeichen, und das nächste beendet die Zelle nicht. Schließen Sie es und verdoppeln Sie Anführungszeichen im Text.</translation>
    </message>
    <message>
        <source>TSV</source>
        <translation>TSV</translation>
    </message>
    <message>
        <source>rows above the header</source>
        <translation>Zeilen über der Kopfzeile</translation>
    </message>
    <message>
        <source>This row has %1 cells, but the table has %2 columns. Put quotes around any text that holds the separator, or give every column a name.</source>
        <translation>Diese Zeile hat %1 Zellen, die Tabelle aber %2 Spalten. Setzen Sie Text, der das Trennzeichen enthält, in Anführungszeichen oder geben Sie jeder Spalte einen Namen.</translation>
    </message>
    <message>
        <source>repeats of the header</source>
        <translation>Wiederholungen der Kopfzeile</translation>
    </message>
    <message>
        <source>The workbook has more than %1 MB of text, which is the limit. Save it as CSV.</source>
        <translation>Die Arbeitsmappe enthält mehr als die zulässigen %1 MB Text. Speichern Sie sie als CSV.</translation>
    </message>
    <message>
        <source>There is no sheet “%1”. Choose one of these: %2.</source>
        <translation>Es gibt kein Blatt „%1“. Wählen Sie eines von diesen: %2.</translation>
    </message>
    <message>
        <source>This is a workbook of the old xls kind, or one with a password. Save it as xlsx with no password, or as CSV.</source>
        <translation>Diese Arbeitsmappe hat das alte xls-Format oder ein Passwort. Speichern Sie sie als xlsx ohne Passwort oder als CSV.</translation>
    </message>
    <message>
        <source>A workbook cannot be read inside an archive. Unpack it first.</source>
        <translation>Eine Arbeitsmappe lässt sich nicht innerhalb eines Archivs lesen. Entpacken Sie sie zuerst.</translation>
    </message>
    <message>
        <source>sheets other than “%1”</source>
        <translation>andere Blätter als „%1“</translation>
    </message>
    <message>
        <source>A cell is longer than %1 MB, which is the limit. Shorten it, or leave its column out.</source>
        <translation>Eine Zelle ist länger als die zulässigen %1 MB. Kürzen Sie sie oder lassen Sie ihre Spalte weg.</translation>
    </message>
    <message>
        <source>The workbook is damaged. Open it in a spreadsheet program and save it again.</source>
        <translation>Die Arbeitsmappe ist beschädigt. Öffnen Sie sie in einer Tabellenkalkulation und speichern Sie sie erneut.</translation>
    </message>
    <message>
        <source>The row that starts here is longer than %1 MB, which is the limit. Look for a quote or a bracket left open, or save the posts one to a row.</source>
        <translation>Die hier beginnende Zeile ist länger als die zulässigen %1 MB. Suchen Sie nach einem offenen Anführungszeichen oder einer offenen Klammer oder speichern Sie einen Beitrag pro Zeile.</translation>
    </message>
    <message>
        <source>There is no encoding called “%1”. Choose another, such as windows-1252.</source>
        <translation>Es gibt keine Kodierung namens „%1“. Wählen Sie eine andere, etwa windows-1252.</translation>
    </message>
    <message>
        <source>This is not text in the encoding %1. Save the file as UTF-8, or choose its encoding, such as windows-1252 or utf-16le.</source>
        <translation>Dies ist kein Text in der Kodierung %1. Speichern Sie die Datei als UTF-8 oder wählen Sie ihre Kodierung, etwa windows-1252 oder utf-16le.</translation>
    </message>
    <message>
        <source>it redirects to an unsafe address</source>
        <translation>der Server leitet an eine unsichere Adresse weiter</translation>
    </message>
    <message>
        <source>it redirects without end</source>
        <translation>der Server leitet endlos weiter</translation>
    </message>
    <message>
        <source>Cannot write %1. Check the free space, or set HF_HOME to another folder.</source>
        <translation>%1 lässt sich nicht schreiben. Prüfen Sie den freien Speicherplatz oder setzen Sie HF_HOME auf einen anderen Ordner.</translation>
    </message>
    <message>
        <source>The encoder is not on this machine, or some of its files are missing, and HF_HUB_OFFLINE forbids downloading. Unset that variable, or choose a folder.</source>
        <translation>Der Encoder ist nicht auf diesem Computer, oder einige seiner Dateien fehlen, und HF_HUB_OFFLINE verbietet das Herunterladen. Entfernen Sie diese Variable oder wählen Sie einen Ordner.</translation>
    </message>
    <message>
        <source>%1 is gated. Accept its terms on its page at %2, and set HF_TOKEN to a token of that account.</source>
        <translation>%1 ist zugangsbeschränkt. Akzeptieren Sie die Bedingungen auf seiner Seite bei %2 und setzen Sie HF_TOKEN auf ein Token dieses Kontos.</translation>
    </message>
    <message>
        <source>%1 has no revision “%2”. Check the name.</source>
        <translation>%1 hat keine Revision „%2“. Prüfen Sie den Namen.</translation>
    </message>
    <message>
        <source>The hub has no encoder %1 that you may read. Check the name, or set HF_TOKEN for a private or gated one.</source>
        <translation>Auf dem Hub gibt es keinen Encoder %1, den Sie lesen dürfen. Prüfen Sie den Namen oder setzen Sie HF_TOKEN, falls er privat oder zugangsbeschränkt ist.</translation>
    </message>
    <message>
        <source>%1 is busy or failing (%2). Try again later. What has arrived is kept.</source>
        <translation>%1 ist ausgelastet oder gestört (%2). Versuchen Sie es später erneut. Was angekommen ist, bleibt erhalten.</translation>
    </message>
    <message>
        <source>it answered %1</source>
        <translation>der Server antwortete mit %1</translation>
    </message>
    <message>
        <source>Cannot get %1 from %2: %3. Check the connection and try again. What has arrived is kept.</source>
        <translation>%1 lässt sich nicht von %2 laden: %3. Prüfen Sie die Verbindung und versuchen Sie es erneut. Bereits Geladenes bleibt erhalten.</translation>
    </message>
    <message>
        <source>%1 has no config.json, so it is no encoder that Crivo can run. Choose another.</source>
        <translation>%1 hat keine config.json und ist daher kein Encoder, den Crivo ausführen kann. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>%1 has no weights in a single safetensors file, and the hub has no converted copy. Choose another encoder, or save this one with transformers and choose its folder.</source>
        <translation>%1 hat keine Gewichte in einer einzelnen safetensors-Datei, und der Hub hat keine konvertierte Kopie. Wählen Sie einen anderen Encoder, oder speichern Sie diesen mit transformers und wählen Sie seinen Ordner.</translation>
    </message>
    <message>
        <source>it gives no size or checksum for %1</source>
        <translation>der Server nennt keine Größe oder Prüfsumme für %1</translation>
    </message>
    <message>
        <source>The file %1 of %2 arrived with the wrong checksum, and was discarded. Try again.</source>
        <translation>Die Datei %1 von %2 kam mit falscher Prüfsumme an und wurde verworfen. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a folder nor a name on the hub. Names look like %2.</source>
        <translation>„%1“ ist weder ein Ordner noch ein Name auf dem Hub. Namen sehen so aus: %2.</translation>
    </message>
    <message>
        <source>its answer is not that of a model hub</source>
        <translation>die Antwort stammt nicht von einem Modell-Hub</translation>
    </message>
    <message>
        <source>%1 folds need at least %2 posts to test on, with two different labels, and there are %3 with a gold label. Label more posts, or use fewer folds.</source>
        <translation>%1 Folds brauchen zum Testen mindestens %2 Beiträge mit zwei verschiedenen Labels, es gibt aber %3 mit Gold-Label. Labeln Sie mehr Beiträge oder verwenden Sie weniger Folds.</translation>
    </message>
    <message>
        <source>Duplicates and threads stay together, which leaves %1 groups of posts for %2 folds. Use fewer folds, or let threads be split.</source>
        <translation>Duplikate und Threads bleiben zusammen, sodass %1 Gruppen von Beiträgen für %2 Folds bleiben. Verwenden Sie weniger Folds oder lassen Sie Threads aufteilen.</translation>
    </message>
    <message>
        <source>A fold would have fewer than two different labels to learn from. Label more posts with the rarer answers, or train on more annotators or corpora.</source>
        <translation>Ein Fold hätte weniger als zwei verschiedene Labels zum Lernen. Labeln Sie mehr Beiträge mit den selteneren Antworten oder trainieren Sie mit mehr Annotierenden oder Korpora.</translation>
    </message>
    <message>
        <source>Its training diverged. Try it with other additions or another seed.</source>
        <translation>Das Training ist divergiert. Versuchen Sie es mit anderen Zusätzen oder einem anderen Seed.</translation>
    </message>
    <message>
        <source>LightGBM failed: %1</source>
        <translation>LightGBM ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>%1 runs only in crivo-trainer. Choose a classic method here.</source>
        <translation>%1 läuft nur in crivo-trainer. Wählen Sie hier eine klassische Methode.</translation>
    </message>
    <message>
        <source>“%1” needs an encoder, and the project has none. Choose one first.</source>
        <translation>„%1“ braucht einen Encoder, und das Projekt hat keinen. Wählen Sie zuerst einen.</translation>
    </message>
    <message>
        <source>“%1” works on bags of words, which “%2” does not read. Leave it out.</source>
        <translation>„%1“ arbeitet mit Bag-of-Words, was „%2“ nicht liest. Lassen Sie den Zusatz weg.</translation>
    </message>
    <message>
        <source>“%1” and “%2” do the same job. Give a method one of them.</source>
        <translation>„%1“ und „%2“ erfüllen denselben Zweck. Geben Sie einer Methode nur eines davon.</translation>
    </message>
    <message>
        <source>Always the commonest label</source>
        <translation>Immer das häufigste Label</translation>
    </message>
    <message>
        <source>Crivo&apos;s filter</source>
        <translation>Crivos Filter</translation>
    </message>
    <message>
        <source>Logistic regression</source>
        <translation>Logistische Regression</translation>
    </message>
    <message>
        <source>Linear SVM</source>
        <translation>Lineare SVM</translation>
    </message>
    <message>
        <source>Multinomial naive Bayes</source>
        <translation>Multinomialer Naive Bayes</translation>
    </message>
    <message>
        <source>Gaussian naive Bayes</source>
        <translation>Gaußscher Naive Bayes</translation>
    </message>
    <message>
        <source>Decision tree</source>
        <translation>Entscheidungsbaum</translation>
    </message>
    <message>
        <source>Random forest</source>
        <translation>Random Forest</translation>
    </message>
    <message>
        <source>Extremely randomised trees</source>
        <translation>Extremely Randomized Trees</translation>
    </message>
    <message>
        <source>Random-forest regression of a scale</source>
        <translation>Random-Forest-Regression einer Skala</translation>
    </message>
    <message>
        <source>AdaBoost on stumps</source>
        <translation>AdaBoost mit Baumstümpfen</translation>
    </message>
    <message>
        <source>LightGBM</source>
        <translation>LightGBM</translation>
    </message>
    <message>
        <source>Boosted oblivious trees, of CatBoost&apos;s kind</source>
        <translation>Geboostete Oblivious Trees wie bei CatBoost</translation>
    </message>
    <message>
        <source>Multilayer perceptron</source>
        <translation>Mehrschichtiges Perzeptron</translation>
    </message>
    <message>
        <source>Dang&apos;s two-layer stack</source>
        <translation>Zweistufiges Stacking nach Dang</translation>
    </message>
    <message>
        <source>CNN on bags of words</source>
        <translation>CNN auf Bag-of-Words</translation>
    </message>
    <message>
        <source>BiLSTM on bags of words</source>
        <translation>BiLSTM auf Bag-of-Words</translation>
    </message>
    <message>
        <source>CNN on word vectors</source>
        <translation>CNN auf Wortvektoren</translation>
    </message>
    <message>
        <source>LSTM on word vectors</source>
        <translation>LSTM auf Wortvektoren</translation>
    </message>
    <message>
        <source>BiLSTM on word vectors</source>
        <translation>BiLSTM auf Wortvektoren</translation>
    </message>
    <message>
        <source>Label propagation</source>
        <translation>Label Propagation</translation>
    </message>
    <message>
        <source>GAN-BERT</source>
        <translation>GAN-BERT</translation>
    </message>
    <message>
        <source>Fine-tuned BERT</source>
        <translation>BERT mit Fine-Tuning</translation>
    </message>
    <message>
        <source>Fine-tuned RoBERTa</source>
        <translation>RoBERTa mit Fine-Tuning</translation>
    </message>
    <message>
        <source>Crivo&apos;s ensemble</source>
        <translation>Crivos Ensemble</translation>
    </message>
    <message>
        <source>Pairs of words that mark a minority label</source>
        <translation>Wortpaare, die ein seltenes Label anzeigen</translation>
    </message>
    <message>
        <source>Pairs of neighbouring words</source>
        <translation>Paare benachbarter Wörter</translation>
    </message>
    <message>
        <source>Only counts of words</source>
        <translation>Nur Worthäufigkeiten</translation>
    </message>
    <message>
        <source>Only TF-IDF</source>
        <translation>Nur TF-IDF</translation>
    </message>
    <message>
        <source>No extra weight for rare labels</source>
        <translation>Kein Zusatzgewicht für seltene Labels</translation>
    </message>
    <message>
        <source>Random over-sampling</source>
        <translation>Zufälliges Oversampling</translation>
    </message>
    <message>
        <source>Random under-sampling</source>
        <translation>Zufälliges Undersampling</translation>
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
        <translation>An Validierungsdaten kalibrierte Wahrscheinlichkeiten</translation>
    </message>
    <message>
        <source>A threshold tuned on validation posts</source>
        <translation>An Validierungsdaten optimierter Schwellenwert</translation>
    </message>
    <message>
        <source>There is no method “%1”. Choose among %2.</source>
        <translation>Es gibt keine Methode „%1“. Zur Wahl stehen %2.</translation>
    </message>
    <message>
        <source>There is no addition “%1”. Choose among %2.</source>
        <translation>Es gibt keinen Zusatz „%1“. Zur Wahl stehen %2.</translation>
    </message>
    <message>
        <source>Some folds have no post to test with these labels, so macro-F1 is unsteady: %1.</source>
        <translation>In manchen Folds fehlen Testbeiträge mit diesen Labels, daher schwankt Makro-F1: %1.</translation>
    </message>
    <message>
        <source>Large threads or many duplicates make the folds uneven: one tests %L1 of the %L2 posts.</source>
        <translation>Große Threads oder viele Duplikate machen die Folds ungleich: Einer testet %L1 der %L2 Beiträge.</translation>
    </message>
    <message>
        <source>By the Nadeau-Bengio test, %1 is not significantly better than any other.</source>
        <translation>Laut Nadeau-Bengio-Test ist %1 nicht signifikant besser als irgendeine andere Methode.</translation>
    </message>
    <message>
        <source>By the Nadeau-Bengio test, %1 is significantly better than %2.</source>
        <translation>Laut Nadeau-Bengio-Test ist %1 signifikant besser als %2.</translation>
    </message>
    <message>
        <source>Tested on %L1 posts in %2 × %3 folds with seed %5, learning “%6” from %L4 posts in each.</source>
        <translation>Getestet an %L1 Beiträgen in %2 × %3 Folds mit Seed %5; „%6“ wurde jeweils aus %L4 Beiträgen gelernt.</translation>
    </message>
    <message>
        <source>The saved comparison is damaged. Run it again.</source>
        <translation>Der gespeicherte Vergleich ist beschädigt. Führen Sie ihn erneut aus.</translation>
    </message>
    <message>
        <source>Means over the folds</source>
        <translation>Mittelwerte über die Folds</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Macro-F1</source>
        <translation>Makro-F1</translation>
    </message>
    <message>
        <source>SD</source>
        <translation>SD</translation>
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
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>%1, by label</source>
        <translation>%1, nach Label</translation>
    </message>
    <message>
        <source>True label</source>
        <translation>Wahres Label</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precision</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>As %1</source>
        <translation>Als %1</translation>
    </message>
    <message>
        <source>Differences in macro-F1, with p-values corrected by Bonferroni&apos;s method</source>
        <translation>Unterschiede in Makro-F1, mit Bonferroni-korrigierten p-Werten</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Methoden</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Nadeau-Bengio</source>
        <translation>Nadeau-Bengio</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <translation>%1 vor %2</translation>
    </message>
    <message>
        <source>%1 failed. %2</source>
        <translation>%1 ist fehlgeschlagen. %2</translation>
    </message>
    <message>
        <source>A comparison cannot be written as %1. End the name in .csv, .md or .tex.</source>
        <translation>Ein Vergleich lässt sich nicht als %1 schreiben. Lassen Sie den Namen auf .csv, .md oder .tex enden.</translation>
    </message>
    <message>
        <source>%1 could not be written: %2. Choose another place.</source>
        <translation>%1 konnte nicht geschrieben werden: %2. Wählen Sie einen anderen Ort.</translation>
    </message>
    <message>
        <source>A stored model is damaged. Restore the project from a backup.</source>
        <translation>Ein gespeichertes Modell ist beschädigt. Stellen Sie das Projekt aus einem Backup wieder her.</translation>
    </message>
    <message>
        <source>A stored model comes from a newer version of Crivo. Update Crivo to use it.</source>
        <translation>Ein gespeichertes Modell stammt aus einer neueren Crivo-Version. Aktualisieren Sie Crivo, um es zu nutzen.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 lässt sich nicht lesen: %2.</translation>
    </message>
    <message>
        <source>it is not valid JSON</source>
        <translation>kein gültiges JSON</translation>
    </message>
    <message>
        <source>a network of the type &quot;%1&quot;</source>
        <translation>ein Netz vom Typ „%1“</translation>
    </message>
    <message>
        <source>the pooling &quot;%1&quot;</source>
        <translation>das Pooling „%1“</translation>
    </message>
    <message>
        <source>a module of the type &quot;%1&quot;</source>
        <translation>ein Modul vom Typ „%1“</translation>
    </message>
    <message>
        <source>the modules &quot;%1&quot;</source>
        <translation>die Module „%1“</translation>
    </message>
    <message>
        <source>The encoder&apos;s file %1 cannot be used: %2. Download the encoder again, or choose another.</source>
        <translation>Die Datei %1 des Encoders ist unbrauchbar: %2. Laden Sie den Encoder erneut herunter oder wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>This encoder uses %1, which Crivo cannot run. Choose one of the BERT, DistilBERT, RoBERTa, XLM-R, CamemBERT, MPNet or ModernBERT families.</source>
        <translation>Dieser Encoder verwendet %1, was Crivo nicht ausführen kann. Wählen Sie einen aus den Familien BERT, DistilBERT, RoBERTa, XLM-R, CamemBERT, MPNet oder ModernBERT.</translation>
    </message>
    <message>
        <source>the setting &quot;%1&quot;</source>
        <translation>die Einstellung „%1“</translation>
    </message>
    <message>
        <source>it holds a list in place of settings</source>
        <translation>sie enthält eine Liste statt Einstellungen</translation>
    </message>
    <message>
        <source>%1 has no config.json. Choose the folder of a Hugging Face checkpoint.</source>
        <translation>%1 enthält keine config.json. Wählen Sie den Ordner eines Hugging-Face-Checkpoints.</translation>
    </message>
    <message>
        <source>it gives no %1</source>
        <translation>die Angabe %1 fehlt</translation>
    </message>
    <message>
        <source>Python code of its own</source>
        <translation>eigenen Python-Code</translation>
    </message>
    <message>
        <source>its sizes do not fit together</source>
        <translation>ihre Größenangaben passen nicht zusammen</translation>
    </message>
    <message>
        <source>the activation &quot;%1&quot;</source>
        <translation>die Aktivierung „%1“</translation>
    </message>
    <message>
        <source>relative positions</source>
        <translation>relative Positionen</translation>
    </message>
    <message>
        <source>The ensemble has too few labels to learn from. Label more posts.</source>
        <translation>Das Ensemble hat zu wenige Labels zum Lernen. Labeln Sie mehr Beiträge.</translation>
    </message>
    <message>
        <source>The ensemble cannot be a member of itself. Choose another method.</source>
        <translation>Das Ensemble kann nicht sein eigenes Mitglied sein. Wählen Sie eine andere Methode.</translation>
    </message>
    <message>
        <source>the normalizer &quot;%1&quot;</source>
        <translation>den Normalizer „%1“</translation>
    </message>
    <message>
        <source>the pre-tokenizer &quot;%1&quot;</source>
        <translation>den Pre-Tokenizer „%1“</translation>
    </message>
    <message>
        <source>it is not in the safetensors format</source>
        <translation>sie hat nicht das safetensors-Format</translation>
    </message>
    <message>
        <source>it has no tensor %1</source>
        <translation>sie enthält keinen Tensor %1</translation>
    </message>
    <message>
        <source>the tensor %1 does not have the size that config.json gives</source>
        <translation>der Tensor %1 hat nicht die in config.json angegebene Größe</translation>
    </message>
    <message>
        <source>weights of the type &quot;%1&quot;</source>
        <translation>Gewichte vom Typ „%1“</translation>
    </message>
    <message>
        <source>the tensor %1 is cut short</source>
        <translation>der Tensor %1 ist unvollständig</translation>
    </message>
    <message>
        <source>BPE that is not byte-level</source>
        <translation>BPE ohne Byte-Ebene</translation>
    </message>
    <message>
        <source>the tokenizer &quot;%1&quot;</source>
        <translation>den Tokenizer „%1“</translation>
    </message>
    <message>
        <source>The tagger is not a token-classification checkpoint. Name one that tags words.</source>
        <translation>Der Tagger ist kein Checkpoint zur Token-Klassifikation. Geben Sie einen an, der Wörter taggt.</translation>
    </message>
    <message>
        <source>Crivo cannot run a ModernBERT tagger. Name one of another family.</source>
        <translation>Crivo kann keinen ModernBERT-Tagger ausführen. Geben Sie einen aus einer anderen Familie an.</translation>
    </message>
    <message>
        <source>The deep model does not fit its encoder. Train it again.</source>
        <translation>Das Deep-Modell passt nicht zu seinem Encoder. Trainieren Sie es neu.</translation>
    </message>
    <message>
        <source>it is missing</source>
        <translation>sie fehlt</translation>
    </message>
    <message>
        <source>it lacks the vocabulary, or the tokens that open and close a text</source>
        <translation>ihr fehlen das Vokabular oder die Token für Anfang und Ende eines Texts</translation>
    </message>
    <message>
        <source>it is not a SentencePiece model</source>
        <translation>sie ist kein SentencePiece-Modell</translation>
    </message>
    <message>
        <source>the tensor %1 is not all numbers</source>
        <translation>der Tensor %1 enthält nicht nur Zahlen</translation>
    </message>
    <message>
        <source>it does not fit the tokenizer beside it</source>
        <translation>sie passt nicht zum beiliegenden Tokenizer</translation>
    </message>
    <message>
        <source>any label</source>
        <translation>beliebiges Label</translation>
    </message>
    <message>
        <source>F1 %1 on words, %2 on whole spans</source>
        <translation>F1 %1 auf Wörtern, %2 auf ganzen Textstellen</translation>
    </message>
    <message>
        <source>Free text has no alpha, because people can say the same thing in different words.</source>
        <translation>Freitext hat kein Alpha, weil man dasselbe mit anderen Worten sagen kann.</translation>
    </message>
    <message>
        <source>Undefined: no post has a blind answer from two people yet.</source>
        <translation>Nicht definiert: Noch kein Beitrag hat blinde Antworten von zwei Personen.</translation>
    </message>
    <message>
        <source>Undefined: nobody has marked anything in the shared posts.</source>
        <translation>Nicht definiert: In den gemeinsamen Beiträgen hat niemand etwas markiert.</translation>
    </message>
    <message>
        <source>Undefined: everyone gave the same answer everywhere, so agreement cannot be told from chance.</source>
        <translation>Nicht definiert: Alle haben überall gleich geantwortet, daher lässt sich Übereinstimmung nicht von Zufall unterscheiden.</translation>
    </message>
    <message>
        <source>Reliable.</source>
        <translation>Zuverlässig.</translation>
    </message>
    <message>
        <source>Looks reliable, but more shared posts are needed to be sure.</source>
        <translation>Wirkt zuverlässig, aber für Gewissheit braucht es mehr gemeinsame Beiträge.</translation>
    </message>
    <message>
        <source>Good enough for tentative conclusions.</source>
        <translation>Gut genug für vorläufige Schlüsse.</translation>
    </message>
    <message>
        <source>Looks good enough for tentative conclusions, but more shared posts are needed to be sure.</source>
        <translation>Wirkt gut genug für vorläufige Schlüsse, aber für Gewissheit braucht es mehr gemeinsame Beiträge.</translation>
    </message>
    <message>
        <source>Looks too low to rely on, but more shared posts are needed to be sure.</source>
        <translation>Wirkt zu niedrig, um sich darauf zu verlassen, aber für Gewissheit braucht es mehr gemeinsame Beiträge.</translation>
    </message>
    <message>
        <source>Too low to rely on. Discuss the disagreements, and make the guidelines clearer.</source>
        <translation>Zu niedrig, um sich darauf zu verlassen. Besprechen Sie die Abweichungen und machen Sie die Richtlinien klarer.</translation>
    </message>
    <message>
        <source>Borrowed corpora</source>
        <translation>Geliehene Korpora</translation>
    </message>
    <message>
        <source>A language model&apos;s labels</source>
        <translation>Labels eines Sprachmodells</translation>
    </message>
    <message>
        <source>Labelled posts from elsewhere. They count for less as you label more</source>
        <translation>Gelabelte Beiträge von anderswo. Sie zählen weniger, je mehr Sie labeln</translation>
    </message>
    <message>
        <source>What a language model has said of posts that nobody has labelled</source>
        <translation>Was ein Sprachmodell zu Beiträgen gesagt hat, die niemand gelabelt hat</translation>
    </message>
    <message>
        <source>Back-translation</source>
        <translation>Rückübersetzung</translation>
    </message>
    <message>
        <source>Labelled posts that a language model has translated there and back</source>
        <translation>Gelabelte Beiträge, die ein Sprachmodell hin- und zurückübersetzt hat</translation>
    </message>
    <message>
        <source>Domain adaptation</source>
        <translation>Domänenanpassung</translation>
    </message>
    <message>
        <source>Moves insults and targets between borrowed posts and yours, and swaps lexicon terms</source>
        <translation>Überträgt Beleidigungen und Ziele zwischen geliehenen und eigenen Beiträgen und tauscht Lexikonbegriffe aus</translation>
    </message>
    <message>
        <source>Easy augmentation</source>
        <translation>Einfache Augmentierung</translation>
    </message>
    <message>
        <source>Copies of labelled posts with words replaced, inserted, swapped and deleted</source>
        <translation>Kopien gelabelter Beiträge mit ersetzten, eingefügten, vertauschten und gelöschten Wörtern</translation>
    </message>
    <message>
        <source>Cold start</source>
        <translation>Kaltstart</translation>
    </message>
    <message>
        <source>Until there is a model, serves the posts most like the guidelines and lexicons</source>
        <translation>Legt, bis es ein Modell gibt, die Beiträge vor, die den Richtlinien und Lexika am ähnlichsten sind</translation>
    </message>
    <message>
        <source>There is no aid called “%1”. There are: %2.</source>
        <translation>Es gibt kein Hilfsmittel namens „%1“. Vorhanden sind: %2.</translation>
    </message>
    <message>
        <source>Could not read the thesaurus %1. It must be a text file of at most 64 MB.</source>
        <translation>Der Thesaurus %1 konnte nicht gelesen werden. Er muss eine Textdatei von höchstens 64 MB sein.</translation>
    </message>
    <message>
        <source>A weight must be above 0 and at most %1.</source>
        <translation>Ein Gewicht muss größer als 0 sein und darf höchstens %1 betragen.</translation>
    </message>
    <message>
        <source>no text, or no label that fits the scheme</source>
        <translation>kein Text oder kein Label, das zum Schema passt</translation>
    </message>
    <message>
        <source>erased from this project</source>
        <translation>aus diesem Projekt gelöscht</translation>
    </message>
    <message>
        <source>beyond a sample of %L1</source>
        <translation>über eine Stichprobe von %L1 hinaus</translation>
    </message>
    <message>
        <source>already one of the project&apos;s own posts</source>
        <translation>schon ein eigener Beitrag des Projekts</translation>
    </message>
    <message>
        <source>its labels are tied</source>
        <translation>Gleichstand bei den Labels</translation>
    </message>
    <message>
        <source>Posts borrowed as “%1”: %2</source>
        <translation>Als „%1“ geliehene Beiträge: %2</translation>
    </message>
    <message>
        <source>Left out (%1): %2</source>
        <translation>Weggelassen (%1): %2</translation>
    </message>
    <message>
        <source>%1 has no labelled post to borrow. Choose a file&apos;s column of labels, or match another project&apos;s dimension to one of yours.</source>
        <translation>%1 hat keinen gelabelten Beitrag zum Leihen. Wählen Sie die Label-Spalte einer Datei oder ordnen Sie die Dimension eines anderen Projekts einer eigenen zu.</translation>
    </message>
    <message>
        <source>No corpus has been borrowed yet. Borrow one first.</source>
        <translation>Es wurde noch kein Korpus geliehen. Leihen Sie zuerst eines.</translation>
    </message>
    <message>
        <source>No borrowed corpus is called “%1”. There are: %2.</source>
        <translation>Kein geliehenes Korpus heißt „%1“. Vorhanden sind: %2.</translation>
    </message>
    <message>
        <source>The project has so many labels that the model needs no extra training data.</source>
        <translation>Das Projekt hat so viele Labels, dass das Modell keine zusätzlichen Trainingsdaten braucht.</translation>
    </message>
    <message>
        <source>There is no extra training data. Borrow a labelled corpus, or switch on augmentation.</source>
        <translation>Es gibt keine zusätzlichen Trainingsdaten. Leihen Sie ein gelabeltes Korpus oder schalten Sie die Augmentierung ein.</translation>
    </message>
    <message>
        <source>Extra training data is tested once there are about 20 labels, with five that differ from the rest.</source>
        <translation>Zusätzliche Trainingsdaten werden getestet, sobald es etwa 20 Labels gibt, von denen fünf vom Rest abweichen.</translation>
    </message>
    <message>
        <source>Measured on your first %L1 labels, each held out in turn, and again whenever they have grown by a quarter.</source>
        <translation>Gemessen an Ihren ersten %L1 Labels, die reihum zurückgehalten wurden, und erneut, sobald es ein Viertel mehr sind.</translation>
    </message>
    <message>
        <source>F1 is from the %L1 random posts among them, and describes the posts that had no label when those were drawn.</source>
        <translation>F1 stammt von den %L1 zufälligen Beiträgen darunter und beschreibt die Beiträge, die bei deren Ziehung kein Label hatten.</translation>
    </message>
    <message>
        <source>Too few are random posts with blind answers, so F1 describes only these posts.</source>
        <translation>Zu wenige sind zufällige Beiträge mit blinden Antworten, daher beschreibt F1 nur diese Beiträge.</translation>
    </message>
    <message>
        <source>in use, until there are labels to judge by</source>
        <translation>aktiv, bis es Labels zur Beurteilung gibt</translation>
    </message>
    <message>
        <source>waiting for labels</source>
        <translation>wartet auf Labels</translation>
    </message>
    <message>
        <source>in use: better probabilities</source>
        <translation>aktiv: bessere Wahrscheinlichkeiten</translation>
    </message>
    <message>
        <source>in use: no clear effect</source>
        <translation>aktiv: kein klarer Effekt</translation>
    </message>
    <message>
        <source>left out: worse probabilities</source>
        <translation>inaktiv: schlechtere Wahrscheinlichkeiten</translation>
    </message>
    <message>
        <source>left out: no clear gain</source>
        <translation>inaktiv: kein klarer Gewinn</translation>
    </message>
    <message>
        <source>%1, translated by %2</source>
        <translation>%1, übersetzt von %2</translation>
    </message>
    <message>
        <source>Posts have been removed since this was planned. Try again.</source>
        <translation>Seit der Planung wurden Beiträge entfernt. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Give the model&apos;s name, as its server knows it.</source>
        <translation>Geben Sie den Namen des Modells so an, wie sein Server ihn kennt.</translation>
    </message>
    <message>
        <source>the text of %1 posts of the borrowed corpus “%2”</source>
        <translation>den Text von %1 Beiträgen des geliehenen Korpus „%2“</translation>
    </message>
    <message>
        <source>the text of %1 of this project&apos;s labelled posts</source>
        <translation>den Text von %1 gelabelten Beiträgen dieses Projekts</translation>
    </message>
    <message>
        <source>the guidelines and the text of %1 of this project&apos;s labelled posts</source>
        <translation>die Richtlinien und den Text von %1 gelabelten Beiträgen dieses Projekts</translation>
    </message>
    <message>
        <source>the guidelines and the text of %1 of this project&apos;s unlabelled posts</source>
        <translation>die Richtlinien und den Text von %1 ungelabelten Beiträgen dieses Projekts</translation>
    </message>
    <message>
        <source>This sends %1 to the model “%2” at %3.</source>
        <translation>Dies sendet %1 an das Modell „%2“ unter %3.</translation>
    </message>
    <message numerus="yes">
        <source>It also sends %Ln parent post(s).</source>
        <translation>
            <numerusform>Außerdem wird %Ln übergeordneter Beitrag gesendet.</numerusform>
            <numerusform>Außerdem werden %Ln übergeordnete Beiträge gesendet.</numerusform>
        </translation>
    </message>
    <message>
        <source>No ids, authors, notes or people&apos;s labels go with them.</source>
        <translation>IDs, Verfassende, Notizen und Labels von Menschen werden nicht mitgesendet.</translation>
    </message>
    <message numerus="yes">
        <source>The prompt quotes %Ln example(s), with their rulings. No ids, authors, notes or other labels are sent.</source>
        <translation>
            <numerusform>Der Prompt zitiert %Ln Beispiel mit seiner Entscheidung. IDs, Verfassende, Notizen und andere Labels werden nicht gesendet.</numerusform>
            <numerusform>Der Prompt zitiert %Ln Beispiele mit ihren Entscheidungen. IDs, Verfassende, Notizen und andere Labels werden nicht gesendet.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is another machine, and the connection is not encrypted.</source>
        <translation>Das ist ein anderer Computer, und die Verbindung ist nicht verschlüsselt.</translation>
    </message>
    <message>
        <source>They go through the proxy %1, which can read them.</source>
        <translation>Sie laufen über den Proxy %1, der sie lesen kann.</translation>
    </message>
    <message>
        <source>They go through the proxy %1.</source>
        <translation>Sie laufen über den Proxy %1.</translation>
    </message>
    <message>
        <source>No language model is set up. Give its address and its name first.</source>
        <translation>Es ist kein Sprachmodell eingerichtet. Geben Sie zuerst seine Adresse und seinen Namen an.</translation>
    </message>
    <message>
        <source>Name the language of the project&apos;s posts, such as Portuguese.</source>
        <translation>Geben Sie die Sprache der Beiträge im Projekt an, etwa Portugiesisch.</translation>
    </message>
    <message>
        <source>Name another language to translate through, such as French.</source>
        <translation>Geben Sie eine andere Sprache als Zwischensprache an, etwa Französisch.</translation>
    </message>
    <message>
        <source>There is nothing to send: the project has no such posts, or they have all been done.</source>
        <translation>Es gibt nichts zu senden: Das Projekt hat keine solchen Beiträge, oder alle sind schon erledigt.</translation>
    </message>
    <message>
        <source>No language model called “%1” has labelled anything here.</source>
        <translation>Kein Sprachmodell namens „%1“ hat hier etwas gelabelt.</translation>
    </message>
    <message>
        <source>No borrowed corpus has labels for this dimension. Borrow one first.</source>
        <translation>Kein geliehenes Korpus hat Labels für diese Dimension. Leihen Sie zuerst eines.</translation>
    </message>
    <message>
        <source>No language model has labelled posts yet. Have one do so first.</source>
        <translation>Noch hat kein Sprachmodell Beiträge gelabelt. Beauftragen Sie zuerst eines damit.</translation>
    </message>
    <message>
        <source>No post has been back-translated on this machine yet. Have a language model do so first.</source>
        <translation>Auf diesem Computer wurde noch kein Beitrag rückübersetzt. Beauftragen Sie zuerst ein Sprachmodell damit.</translation>
    </message>
    <message>
        <source>Domain adaptation needs a label to find, and a borrowed corpus or a lexicon with categories.</source>
        <translation>Die Domänenanpassung braucht ein gesuchtes Label sowie ein geliehenes Korpus oder ein Lexikon mit Kategorien.</translation>
    </message>
    <message>
        <source>“%1” gives no examples to train on.</source>
        <translation>„%1“ liefert keine Trainingsbeispiele.</translation>
    </message>
    <message>
        <source>%L1% of %L2</source>
        <translation>%L1&#xa0;% von %L2</translation>
    </message>
    <message>
        <source>(skipped)</source>
        <translation>(ausgelassen)</translation>
    </message>
    <message>
        <source>(unclear)</source>
        <translation>(unklar)</translation>
    </message>
    <message>
        <source>(cleared)</source>
        <translation>(geleert)</translation>
    </message>
    <message>
        <source>%1: %2, %3%</source>
        <translation>%1: %2, %3&#xa0;%</translation>
    </message>
    <message>
        <source>Could not create the cache folder %1. Check that its disk has room and is writable.</source>
        <translation>Der Cache-Ordner %1 konnte nicht erstellt werden. Prüfen Sie, ob der Datenträger Platz hat und beschreibbar ist.</translation>
    </message>
    <message>
        <source>Measured during training on %L1 random posts, each predicted by members that did not train on it.</source>
        <translation>Beim Training an %L1 zufälligen Beiträgen gemessen, jeder vorhergesagt von Mitgliedern, die nicht mit ihm trainiert wurden.</translation>
    </message>
    <message>
        <source>Measured during training on all %L1 labelled posts, each predicted by members that did not train on it. They are not a random sample of the corpus.</source>
        <translation>Beim Training an allen %L1 gelabelten Beiträgen gemessen, jeder vorhergesagt von Mitgliedern, die nicht mit ihm trainiert wurden. Sie sind keine Zufallsstichprobe des Korpus.</translation>
    </message>
    <message>
        <source>These scores only compare the members. The model in use has its own score, with the filter&apos;s learning curve.</source>
        <translation>Diese Scores vergleichen nur die Mitglieder. Das aktive Modell hat einen eigenen Score, bei der Lernkurve des Filters.</translation>
    </message>
    <message>
        <source>Self-training made no pseudo-label.</source>
        <translation>Das Self-Training hat kein Pseudo-Label erzeugt.</translation>
    </message>
    <message>
        <source>Self-training did not lower the loss, so its rounds were dropped.</source>
        <translation>Das Self-Training hat den Loss nicht gesenkt, daher wurden seine Runden verworfen.</translation>
    </message>
    <message>
        <source>The model is that of round %L1 of self-training.</source>
        <translation>Das Modell stammt aus Runde %L1 des Self-Trainings.</translation>
    </message>
    <message>
        <source>The deep tagger did better than the fast one: character F1 %L1 against %L2, on %L3 held-out posts.</source>
        <translation>Der tiefe Tagger war besser als der schnelle: Zeichen-F1 %L1 gegenüber %L2, auf %L3 zurückgehaltenen Beiträgen.</translation>
    </message>
    <message>
        <source>The deep tagger did no better than the fast one, and is not used: character F1 %L1 against %L2, on %L3 held-out posts.</source>
        <translation>Der tiefe Tagger war nicht besser als der schnelle und wird nicht verwendet: Zeichen-F1 %L1 gegenüber %L2, auf %L3 zurückgehaltenen Beiträgen.</translation>
    </message>
    <message>
        <source>It is now in use. On held-out labels, macro-F1 changed by %1, and the loss by %2.</source>
        <translation>Es ist jetzt aktiv. Auf zurückgehaltenen Labels änderte sich Makro-F1 um %1 und der Loss um %2.</translation>
    </message>
    <message>
        <source>It is not used. On held-out labels, macro-F1 would have changed by %1, and the loss by %2.</source>
        <translation>Es wird nicht verwendet. Auf zurückgehaltenen Labels hätte sich Makro-F1 um %1 geändert und der Loss um %2.</translation>
    </message>
    <message>
        <source>The project has no such deep model.</source>
        <translation>Das Projekt hat kein solches Deep-Modell.</translation>
    </message>
    <message>
        <source>The deep model is damaged. Train it again.</source>
        <translation>Das Deep-Modell ist beschädigt. Trainieren Sie es neu.</translation>
    </message>
    <message>
        <source>The scheme changed as training began. Train again.</source>
        <translation>Das Schema hat sich zu Beginn des Trainings geändert. Trainieren Sie erneut.</translation>
    </message>
    <message>
        <source>This model does not improve the suggestions. It took over because it improves the model that an audit certifies.</source>
        <translation>Dieses Modell verbessert die Vorschläge nicht. Es ist aktiv, weil es das Modell verbessert, das ein Audit zertifiziert.</translation>
    </message>
    <message>
        <source>There are too few labels to train on. Label at least 12 posts, with two different answers.</source>
        <translation>Es gibt zu wenige Labels zum Trainieren. Labeln Sie mindestens 12 Beiträge, mit zwei verschiedenen Antworten.</translation>
    </message>
    <message>
        <source>“%1” has too few labels so far, and is left to the filter.</source>
        <translation>„%1“ hat bisher zu wenige Labels und bleibt dem Filter überlassen.</translation>
    </message>
    <message>
        <source>The labelled posts are nearly all copies of one text. Label more posts.</source>
        <translation>Die gelabelten Beiträge sind fast alle Kopien desselben Texts. Labeln Sie mehr Beiträge.</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Mitglieder</translation>
    </message>
    <message>
        <source>Further members, from among the compared methods</source>
        <translation>Weitere Mitglieder aus den verglichenen Methoden</translation>
    </message>
    <message>
        <source>Rounds of self-training, at most</source>
        <translation>Self-Training-Runden, höchstens</translation>
    </message>
    <message>
        <source>Members that vote on pseudo-labels</source>
        <translation>Mitglieder, die über Pseudo-Labels abstimmen</translation>
    </message>
    <message>
        <source>Voters that must agree</source>
        <translation>Nötige übereinstimmende Stimmen</translation>
    </message>
    <message>
        <source>Confidence that they must exceed (0 to choose by rank)</source>
        <translation>Konfidenz, die sie übertreffen müssen (0: nach Rang wählen)</translation>
    </message>
    <message>
        <source>Member that breaks ties</source>
        <translation>Mitglied, das bei Gleichstand entscheidet</translation>
    </message>
    <message>
        <source>Keep the best round, and stop when one does not help</source>
        <translation>Beste Runde behalten und stoppen, wenn eine nichts bringt</translation>
    </message>
    <message>
        <source>Sources of extra training data</source>
        <translation>Quellen zusätzlicher Trainingsdaten</translation>
    </message>
    <message>
        <source>Balance the pseudo-labels, so that the rare label is not outnumbered</source>
        <translation>Pseudo-Labels ausgleichen, damit das seltene Label nicht untergeht</translation>
    </message>
    <message>
        <source>Unlabelled posts that the members vote on</source>
        <translation>Ungelabelte Beiträge, über die die Mitglieder abstimmen</translation>
    </message>
    <message>
        <source>Unlabelled posts in training</source>
        <translation>Ungelabelte Beiträge im Training</translation>
    </message>
    <message>
        <source>Unlabelled posts that the finished model reads</source>
        <translation>Ungelabelte Beiträge, die das fertige Modell liest</translation>
    </message>
    <message>
        <source>Encoder layers that GAN-BERT trains (0 for what suits the machine)</source>
        <translation>Encoder-Schichten, die GAN-BERT trainiert (0: passend zum Computer)</translation>
    </message>
    <message>
        <source>Have GAN-BERT train a small adapter in every layer instead</source>
        <translation>GAN-BERT stattdessen in jeder Schicht einen kleinen Adapter trainieren lassen</translation>
    </message>
    <message>
        <source>Train GAN-BERT with its generator</source>
        <translation>GAN-BERT mit seinem Generator trainieren</translation>
    </message>
    <message>
        <source>What label propagation&apos;s graph is built on</source>
        <translation>Grundlage des Graphen für Label Propagation</translation>
    </message>
    <message>
        <source>Spread labels, in place of holding given ones fixed</source>
        <translation>Label Spreading, statt vorgegebene Labels festzuhalten</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>The option “%1” cannot be “%2”. It takes: %3.</source>
        <translation>Die Option „%1“ kann nicht „%2“ sein. Möglich ist: %3.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Check the folder and the free space.</source>
        <translation>%1 lässt sich nicht schreiben: %2. Prüfen Sie den Ordner und den freien Speicherplatz.</translation>
    </message>
    <message>
        <source>Predicted by the filter.</source>
        <translation>Vom Filter vorhergesagt.</translation>
    </message>
    <message>
        <source>The encoder %1 is not on this machine.</source>
        <translation>Der Encoder %1 ist nicht auf diesem Computer.</translation>
    </message>
    <message>
        <source>Cannot write to %1. Check the folder and the free space.</source>
        <translation>In %1 lässt sich nicht schreiben. Prüfen Sie den Ordner und den freien Speicherplatz.</translation>
    </message>
    <message>
        <source>Predicted by the filter, with embeddings.</source>
        <translation>Vom Filter vorhergesagt, mit Embeddings.</translation>
    </message>
    <message>
        <source>Predicted by the filter and the deep model together.</source>
        <translation>Von Filter und Deep-Modell gemeinsam vorhergesagt.</translation>
    </message>
    <message>
        <source>The deep model had no part: this machine lacks its weights or its encoder, or they are damaged. Train again to have it.</source>
        <translation>Das Deep-Modell war nicht beteiligt: Seine Gewichte oder sein Encoder fehlen auf diesem Computer oder sind beschädigt. Trainieren Sie erneut, um es zu nutzen.</translation>
    </message>
    <message>
        <source>Spans are from the fast and the deep tagger together.</source>
        <translation>Die Textstellen stammen vom schnellen und vom tiefen Tagger zusammen.</translation>
    </message>
    <message>
        <source>Spans are from the fast tagger alone: this machine lacks the deep tagger&apos;s weights or its encoder, or they are damaged. Train again to have it.</source>
        <translation>Die Textstellen stammen nur vom schnellen Tagger: Gewichte oder Encoder des tiefen Taggers fehlen auf diesem Computer oder sind beschädigt. Trainieren Sie erneut, um ihn zu erhalten.</translation>
    </message>
    <message>
        <source>Spans are from the fast tagger.</source>
        <translation>Die Textstellen stammen vom schnellen Tagger.</translation>
    </message>
    <message>
        <source>The program crivo-trainer is missing from %1. Install Crivo again.</source>
        <translation>Das Programm crivo-trainer fehlt in %1. Installieren Sie Crivo neu.</translation>
    </message>
    <message>
        <source>The trainer stopped before it was done. It may have been killed, or have run out of memory. No label was lost: close other programs and try again.</source>
        <translation>Der Trainer hat vorzeitig aufgehört. Vielleicht wurde er beendet, oder der Arbeitsspeicher reichte nicht. Kein Label ist verloren: Schließen Sie andere Programme und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 It said: %2</source>
        <translation>%1 Seine Meldung: %2</translation>
    </message>
    <message>
        <source>Could not start crivo-trainer: %1. Install Crivo again.</source>
        <translation>crivo-trainer konnte nicht gestartet werden: %1. Installieren Sie Crivo neu.</translation>
    </message>
    <message>
        <source>Crivo&apos;s model of abuse fits only the default encoder. Choose that one first.</source>
        <translation>Crivos Modell für Beleidigungen passt nur zum Standard-Encoder. Wählen Sie zuerst diesen.</translation>
    </message>
    <message>
        <source>The project has no encoder. Choose one first.</source>
        <translation>Das Projekt hat keinen Encoder. Wählen Sie zuerst einen.</translation>
    </message>
    <message>
        <source>The project&apos;s encoder, %1, is not on this machine. Fetch it, or choose to go without.</source>
        <translation>Der Encoder des Projekts, %1, ist nicht auf diesem Computer. Laden Sie ihn herunter oder arbeiten Sie ohne Encoder.</translation>
    </message>
    <message>
        <source>The models start from this classifier&apos;s own classes.</source>
        <translation>Die Modelle gehen von den Klassen dieses Klassifikators aus.</translation>
    </message>
    <message>
        <source>The models start from Crivo&apos;s model of abuse.</source>
        <translation>Die Modelle gehen von Crivos Modell für Beleidigungen aus.</translation>
    </message>
    <message>
        <source>The encoder is tuned on borrowed posts.</source>
        <translation>Der Encoder ist mit geliehenen Beiträgen getunt.</translation>
    </message>
    <message>
        <source>This encoder scores nothing by itself. Choose the default encoder with its adapter, or a text classifier.</source>
        <translation>Dieser Encoder bewertet von sich aus nichts. Wählen Sie den Standard-Encoder mit seinem Adapter oder einen Textklassifikator.</translation>
    </message>
    <message>
        <source>Posts were erased or taken back during training, so the new model was thrown away. Train again.</source>
        <translation>Während des Trainings wurden Beiträge gelöscht oder zurückgenommen, daher wurde das neue Modell verworfen. Trainieren Sie erneut.</translation>
    </message>
    <message>
        <source>Another Crivo is making %1. Wait for it, or choose another name.</source>
        <translation>Ein anderes Crivo erstellt gerade %1. Warten Sie darauf oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Could not create %1: %2.</source>
        <translation>%1 konnte nicht erstellt werden: %2.</translation>
    </message>
    <message>
        <source>This is a demo. Its town, groups and comments are invented and model-written, and its three simulated annotators&apos; labels are model-labelled.</source>
        <translation>Dies ist eine Demo. Stadt, Gruppen und Kommentare sind erfunden und von einem Modell verfasst. Auch die Labels der drei simulierten Annotierenden stammen von einem Modell.</translation>
    </message>
    <message>
        <source>The scheme has just changed. Please answer this post again.</source>
        <translation>Das Schema wurde gerade geändert. Bitte beantworten Sie diesen Beitrag erneut.</translation>
    </message>
    <message>
        <source>The precision must be at least 0.5 and below 1. No audit can certify that there is no error at all.</source>
        <translation>Die Precision muss mindestens 0,5 und kleiner als 1 sein. Kein Audit kann absichern, dass es gar keine Fehler gibt.</translation>
    </message>
    <message>
        <source>The share of posts that may be missed must be from 0 to 1.</source>
        <translation>Der Anteil der Beiträge, die übersehen werden dürfen, muss zwischen 0 und 1 liegen.</translation>
    </message>
    <message>
        <source>“%1” is not asked of every post, so a random audit cannot certify it. Choose another dimension.</source>
        <translation>„%1“ wird nicht bei jedem Beitrag gefragt und lässt sich daher nicht durch ein Zufallsaudit absichern. Wählen Sie eine andere Dimension.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Labels that were certified earlier stay (posts: %L1).</source>
        <translation>Früher abgesicherte Labels bleiben (Beiträge: %L1).</translation>
    </message>
    <message>
        <source>If you withdraw them first, the audit certifies %L1 more in all.</source>
        <translation>Wenn Sie sie zuerst zurückziehen, sichert das Audit insgesamt %L1 mehr ab.</translation>
    </message>
    <message>
        <source>There is no unlabelled post. Import more.</source>
        <translation>Es gibt keinen ungelabelten Beitrag. Importieren Sie weitere.</translation>
    </message>
    <message>
        <source>Nothing can be certified at these bounds yet.</source>
        <translation>Mit diesen Schranken lässt sich noch nichts absichern.</translation>
    </message>
    <message>
        <source>At a precision of %L1%, the audit already certifies %L2 posts.</source>
        <translation>Bei einer Precision von %L1 % sichert das Audit bereits %L2 Beiträge ab.</translation>
    </message>
    <message>
        <source>At 95% confidence, at least %1 of each machine label is right, and at most %2 of all posts with %4 are missed. That rests on %L3 audit posts.</source>
        <translation>Mit 95% Konfidenz sind mindestens %1 jedes Maschinenlabels richtig, und höchstens %2 aller Beiträge mit %4 werden übersehen. Das beruht auf %L3 Audit-Beiträgen.</translation>
    </message>
    <message>
        <source>With %L1 more audit posts, some labels will be certified at least four times in five.</source>
        <translation>Mit %L1 weiteren Audit-Beiträgen werden in mindestens vier von fünf Fällen einige Labels abgesichert.</translation>
    </message>
    <message>
        <source>These bounds are out of reach: no larger audit is likely enough to certify them for this model. Ask for less, or label more posts to improve the model and then draw a new audit.</source>
        <translation>Diese Schranken sind unerreichbar: Kein größeres Audit sichert sie für dieses Modell mit ausreichender Wahrscheinlichkeit ab. Verlangen Sie weniger, oder labeln Sie mehr Beiträge, um das Modell zu verbessern, und ziehen Sie dann ein neues Audit.</translation>
    </message>
    <message>
        <source>This needs a random audit of at least %L1 posts, drawn after there is a model.</source>
        <translation>Das braucht ein zufälliges Audit von mindestens %L1 Beiträgen, gezogen, nachdem es ein Modell gibt.</translation>
    </message>
    <message>
        <source>The audit is too small. It needs at least %L1 more posts, and usually several hundred.</source>
        <translation>Das Audit ist zu klein. Es braucht mindestens %L1 weitere Beiträge, meist mehrere hundert.</translation>
    </message>
    <message>
        <source>Audit posts that were skipped, unclear or tied count as errors until someone decides (posts: %L1).</source>
        <translation>Ausgelassene oder unklare Audit-Beiträge und solche mit Gleichstand zählen als Fehler, bis jemand entscheidet (Beiträge: %L1).</translation>
    </message>
    <message>
        <source>No labelled post was drawn at random, so nothing can be said of the rest. The share among the labelled posts is no estimate: it depends on how they were picked.</source>
        <translation>Kein gelabelter Beitrag wurde zufällig gezogen, daher lässt sich über den Rest nichts sagen. Der Anteil unter den gelabelten Beiträgen ist keine Schätzung: Er hängt davon ab, wie sie ausgewählt wurden.</translation>
    </message>
    <message>
        <source>The random audit says nothing about many of the posts, so there is no estimate for all of them.</source>
        <translation>Das Zufallsaudit sagt über viele Beiträge nichts aus, daher gibt es keine Schätzung für die Gesamtheit.</translation>
    </message>
    <message>
        <source>It was drawn from a narrowed pool (%1).</source>
        <translation>Es wurde aus einem eingegrenzten Pool gezogen (%1).</translation>
    </message>
    <message>
        <source>Posts were imported after it was drawn.</source>
        <translation>Nach der Ziehung wurden Beiträge importiert.</translation>
    </message>
    <message>
        <source>Among the %L1 posts that it was drawn from, %2 are “%3” (95% interval: %4 to %5).</source>
        <translation>Von den %L1 Beiträgen, aus denen es gezogen wurde, sind %2 „%3“ (95-%-Intervall: %4 bis %5).</translation>
    </message>
    <message>
        <source>Every post is labelled, so these are counts and not estimates.</source>
        <translation>Alle Beiträge sind gelabelt, daher sind dies Zählungen und keine Schätzungen.</translation>
    </message>
    <message>
        <source>Estimated from the random audit (posts: %L1), with 95% intervals.</source>
        <translation>Geschätzt aus dem Zufallsaudit (Beiträge: %L1), mit 95-%-Intervallen.</translation>
    </message>
    <message>
        <source>Nearly every post has an answer, so these are counts. The intervals allow for any answer where there is no blind gold.</source>
        <translation>Fast jeder Beitrag hat eine Antwort, daher sind dies Zählungen. Wo ein blindes Gold-Label fehlt, lassen die Intervalle jede Antwort zu.</translation>
    </message>
    <message>
        <source>Audit posts that were imported as a random sample: %L1.</source>
        <translation>Als Zufallsstichprobe importierte Audit-Beiträge: %L1.</translation>
    </message>
    <message>
        <source>Some were drawn from a narrowed pool (%1), and count only for it.</source>
        <translation>Einige wurden aus einem eingegrenzten Pool gezogen (%1) und zählen nur für ihn.</translation>
    </message>
    <message>
        <source>Audit posts that were skipped, unclear, tied or not blind widen the intervals until someone decides them (posts: %L1). In the estimate, a tie counts by how such ties tend to be decided.</source>
        <translation>Audit-Beiträge, die ausgelassen, unklar, im Gleichstand oder nicht blind sind, verbreitern die Intervalle, bis jemand sie entscheidet (Beiträge: %L1). In der Schätzung zählt ein Gleichstand so, wie solche Gleichstände meist entschieden werden.</translation>
    </message>
    <message>
        <source>Answers given under a suggestion may have been accepted unread, so they are checked against the audit&apos;s blind answers (posts: %L1).</source>
        <translation>Antworten mit Vorschlag wurden vielleicht ungelesen übernommen und werden daher an den blinden Antworten des Audits geprüft (Beiträge: %L1).</translation>
    </message>
    <message>
        <source>The intervals allow for other answers that were not blind to be wrong (posts: %L1).</source>
        <translation>Die Intervalle berücksichtigen, dass andere nicht blinde Antworten falsch sein können (Beiträge: %L1).</translation>
    </message>
    <message>
        <source>No audit has reached a few posts that came later or lie outside its pool (posts: %L1). The estimate assumes that they are like the rest, and the intervals allow for anything.</source>
        <translation>Einige Beiträge, die später kamen oder außerhalb des Pools liegen, hat kein Audit erreicht (Beiträge: %L1). Die Schätzung nimmt an, dass sie wie die übrigen sind, und die Intervalle lassen alles zu.</translation>
    </message>
    <message>
        <source>It takes a random audit to tell how many posts with “%1” are still to be found.</source>
        <translation>Nur ein zufälliges Audit zeigt, wie viele Beiträge mit „%1“ noch zu finden sind.</translation>
    </message>
    <message>
        <source>Posts with “%5” found: %L1. Still to be found: about %L2, and from %L3 to %L4 at 95% confidence.</source>
        <translation>Gefundene Beiträge mit „%5“: %L1. Noch zu finden: etwa %L2, und %L3 bis %L4 mit 95% Konfidenz.</translation>
    </message>
    <message>
        <source>Each estimate is a change in the log-odds of “%1”, with the other terms held equal.</source>
        <translation>Jede Schätzung ist eine Änderung der Log-Odds von „%1“, wenn die anderen Terme konstant bleiben.</translation>
    </message>
    <message>
        <source>Each estimate is a change in the share of “%1”, with the other terms held equal.</source>
        <translation>Jede Schätzung ist eine Änderung des Anteils von „%1“, wenn die anderen Terme konstant bleiben.</translation>
    </message>
    <message>
        <source>The groups of “%1” are compared with “%2”.</source>
        <translation>Die Gruppen von „%1“ werden mit „%2“ verglichen.</translation>
    </message>
    <message>
        <source>“date” is the change in one year.</source>
        <translation>„date“ ist die Änderung in einem Jahr.</translation>
    </message>
    <message>
        <source>Estimated for %L1 posts from a random audit of %L2, with 95% intervals.</source>
        <translation>Für %L1 Beiträge aus einem Zufallsaudit von %L2 geschätzt, mit 95-%-Intervallen.</translation>
    </message>
    <message>
        <source>Estimated from the labels of %L1 posts, with 95% intervals.</source>
        <translation>Aus den Labels von %L1 Beiträgen geschätzt, mit 95-%-Intervallen.</translation>
    </message>
    <message>
        <source>Only the posts of the pool count (%1).</source>
        <translation>Nur die Beiträge des Pools zählen (%1).</translation>
    </message>
    <message>
        <source>Posts with no value in one of the columns are left out (posts: %L1).</source>
        <translation>Beiträge ohne Wert in einer der Spalten werden weggelassen (Beiträge: %L1).</translation>
    </message>
    <message>
        <source>Posts that were skipped, unclear, tied, not blind or beyond the audit’s reach widen the intervals until someone decides them (posts: %L1).</source>
        <translation>Beiträge, die ausgelassen, unklar, im Gleichstand, nicht blind oder vom Audit nicht erfasst sind, verbreitern die Intervalle, bis jemand sie entscheidet (Beiträge: %L1).</translation>
    </message>
    <message>
        <source>Answers given under a suggestion are checked against the audit (posts: %L1).</source>
        <translation>Antworten mit Vorschlag werden am Audit geprüft (Beiträge: %L1).</translation>
    </message>
    <message>
        <source>The intervals treat the posts as a sample of a larger source (independent clusters: %L1).</source>
        <translation>Die Intervalle behandeln die Beiträge als Stichprobe einer größeren Quelle (unabhängige Cluster: %L1).</translation>
    </message>
    <message>
        <source>already within that margin</source>
        <translation>schon innerhalb der Marge</translation>
    </message>
    <message>
        <source>about %L1 more audit posts</source>
        <translation>etwa %L1 weitere Audit-Beiträge</translation>
    </message>
    <message>
        <source>out of reach until the undecided posts are decided</source>
        <translation>unerreichbar, bis die offenen Beiträge entschieden sind</translation>
    </message>
    <message>
        <source>out of reach with these posts</source>
        <translation>mit diesen Beiträgen unerreichbar</translation>
    </message>
    <message>
        <source>The project has no posts yet. Import some.</source>
        <translation>Das Projekt hat noch keine Beiträge. Importieren Sie welche.</translation>
    </message>
    <message>
        <source>The pool has no posts. Take a condition out of it.</source>
        <translation>Der Pool enthält keine Beiträge. Entfernen Sie eine Bedingung.</translation>
    </message>
    <message>
        <source>Others’ answers are left out where you have yet to give your own blind answer (posts: %L1).</source>
        <translation>Die Antworten anderer fehlen dort, wo Ihre eigene blinde Antwort noch aussteht (Beiträge: %L1).</translation>
    </message>
    <message>
        <source>Only a model is exported for one dimension. The other exports hold them all.</source>
        <translation>Nur ein Modell wird für eine einzelne Dimension exportiert. Die anderen Exporte enthalten alle.</translation>
    </message>
    <message>
        <source>Only labels can be exported with ids in place of text. Export gold, annotations or a dataset.</source>
        <translation>Nur Labels lassen sich mit IDs statt Text exportieren. Exportieren Sie Gold, Annotationen oder einen Datensatz.</translation>
    </message>
    <message>
        <source>BIO tags go with labels and their text. Export gold or annotations with the text.</source>
        <translation>BIO-Tags gehören zu Labels und ihrem Text. Exportieren Sie Gold oder Annotationen mit dem Text.</translation>
    </message>
    <message>
        <source>BIO tags are made from spans, and the scheme asks for none. Do without them.</source>
        <translation>BIO-Tags entstehen aus Textstellen, und das Schema fragt nach keinen. Lassen Sie sie weg.</translation>
    </message>
    <message>
        <source>This would replace %1, which is not as an export left it. Choose another folder.</source>
        <translation>Dies würde %1 ersetzen, das nicht so ist, wie ein Export es hinterlassen hat. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Rows written: %L1</source>
        <translation>Geschriebene Zeilen: %L1</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>In %1: %2</translation>
    </message>
    <message>
        <source>Ties left open: %L1</source>
        <translation>Offene Gleichstände: %L1</translation>
    </message>
    <message>
        <source>Machine labels, which have the source “model”: %L1</source>
        <translation>Maschinenlabels, mit der Quelle „model“: %L1</translation>
    </message>
    <message>
        <source>Overlapping spans, which are whole in the offsets but cut in the BIO tags: %L1</source>
        <translation>Überlappende Textstellen, in den Offsets vollständig, in den BIO-Tags aber gekürzt: %L1</translation>
    </message>
    <message>
        <source>Cells given a leading apostrophe, so that no spreadsheet runs them: %L1. The column crivo:guarded names them.</source>
        <translation>Zellen mit vorangestelltem Apostroph, damit keine Tabellenkalkulation sie ausführt: %L1. Die Spalte crivo:guarded nennt sie.</translation>
    </message>
    <message>
        <source>Gold labels</source>
        <translation>Gold-Labels</translation>
    </message>
    <message>
        <source>A row for each labelled post, by ruling or by vote.</source>
        <translation>Eine Zeile pro gelabeltem Beitrag, nach Entscheidung oder Abstimmung.</translation>
    </message>
    <message>
        <source>Every annotation</source>
        <translation>Alle Annotationen</translation>
    </message>
    <message>
        <source>A row for each answer, with who gave it and how.</source>
        <translation>Eine Zeile je Antwort, mit Angabe, wer sie wie gegeben hat.</translation>
    </message>
    <message>
        <source>The posts</source>
        <translation>Die Beiträge</translation>
    </message>
    <message>
        <source>Every post as it was imported, with all its columns.</source>
        <translation>Jeder Beitrag, wie er importiert wurde, mit allen Spalten.</translation>
    </message>
    <message>
        <source>Notes and doubts</source>
        <translation>Notizen und Zweifel</translation>
    </message>
    <message>
        <source>People&apos;s notes, and the posts that they skipped or found unclear.</source>
        <translation>Die Notizen des Teams und die ausgelassenen oder unklaren Beiträge.</translation>
    </message>
    <message>
        <source>Checks and practice</source>
        <translation>Kontrollen und Übungen</translation>
    </message>
    <message>
        <source>The answers to posts whose gold was known, which are no votes.</source>
        <translation>Die Antworten zu Beiträgen mit bekanntem Gold. Sie zählen nicht als Stimmen.</translation>
    </message>
    <message>
        <source>A row for each of its answers, beside people&apos;s gold.</source>
        <translation>Eine Zeile je Antwort des Modells, neben dem Gold der Menschen.</translation>
    </message>
    <message>
        <source>A dataset for Hugging Face</source>
        <translation>Ein Datensatz für Hugging Face</translation>
    </message>
    <message>
        <source>A folder with gold, every vote and a dataset card.</source>
        <translation>Ein Ordner mit Gold, allen Stimmen und einer Datensatzkarte.</translation>
    </message>
    <message>
        <source>A model for Hugging Face</source>
        <translation>Ein Modell für Hugging Face</translation>
    </message>
    <message>
        <source>The encoder, fine-tuned on gold, with its held-out score.</source>
        <translation>Der Encoder nach Fine-Tuning auf Gold, mit seinem Wert auf zurückgehaltenen Beiträgen.</translation>
    </message>
    <message>
        <source>There is no export called “%1”.</source>
        <translation>Es gibt keinen Export namens „%1“.</translation>
    </message>
    <message>
        <source>Machine labels, vote shares and splits go with gold labels only. Export gold, or do without them.</source>
        <translation>Maschinenlabels, Stimmenanteile und Splits gibt es nur mit Gold-Labels. Exportieren Sie Gold oder verzichten Sie darauf.</translation>
    </message>
    <message>
        <source>Writing to %1 would replace a project. Choose another name.</source>
        <translation>Das Schreiben nach %1 würde ein Projekt ersetzen. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Writing to %1 would replace %2. Choose another name.</source>
        <translation>Das Schreiben nach %1 würde %2 ersetzen. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>This would replace %1, a file that the project has imported. Choose another name.</source>
        <translation>Das würde %1 ersetzen, eine Datei, die das Projekt importiert hat. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Majority</source>
        <translation>Mehrheit</translation>
    </message>
    <message>
        <source>The label with the most votes, or the median of a scale.</source>
        <translation>Das Label mit den meisten Stimmen oder der Median einer Skala.</translation>
    </message>
    <message>
        <source>Unanimity</source>
        <translation>Einstimmigkeit</translation>
    </message>
    <message>
        <source>Any disagreement stays open until a lead rules on it.</source>
        <translation>Jede Abweichung bleibt offen, bis die Leitung entscheidet.</translation>
    </message>
    <message>
        <source>At least one vote</source>
        <translation>Mindestens eine Stimme</translation>
    </message>
    <message>
        <source>One vote is enough for a label that the scheme asks to find, and for any label of a multiple choice.</source>
        <translation>Eine Stimme genügt für ein Label, das laut Schema gesucht wird, und für jedes Label einer Mehrfachauswahl.</translation>
    </message>
    <message>
        <source>Dawid-Skene</source>
        <translation>Dawid-Skene</translation>
    </message>
    <message>
        <source>Votes that differ are weighed by how each person tends to err. Scales keep the median.</source>
        <translation>Abweichende Stimmen werden danach gewichtet, wie sich jede Person typischerweise irrt. Bei Skalen bleibt es beim Median.</translation>
    </message>
    <message>
        <source>rows of posts or authors that were erased</source>
        <translation>Zeilen gelöschter Beiträge oder Autor:innen</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>The id “%1” already belongs to a post with another text. If this file is from another source, give its ids a prefix. If it only has remarks on the posts, use no column of texts.</source>
        <translation>Die ID „%1“ gehört schon zu einem Beitrag mit anderem Text. Stammt diese Datei aus einer anderen Quelle, geben Sie ihren IDs ein Präfix. Enthält sie nur Anmerkungen zu den Beiträgen, verwenden Sie keine Textspalte.</translation>
    </message>
    <message>
        <source>A file of labels goes with one file of posts. Import the files one at a time.</source>
        <translation>Eine Label-Datei gehört zu genau einer Beitragsdatei. Importieren Sie die Dateien einzeln.</translation>
    </message>
    <message>
        <source>label cells that stand for no answer</source>
        <translation>Label-Zellen, die für keine Antwort stehen</translation>
    </message>
    <message>
        <source>answers to “%1”, which has no place in the scheme</source>
        <translation>Antworten zu „%1“, das im Schema keinen Platz hat</translation>
    </message>
    <message>
        <source>labels that the same annotator has already given in this file</source>
        <translation>Labels, die dieselbe Person in dieser Datei schon vergeben hat</translation>
    </message>
    <message>
        <source>This post has different labels, and the file does not say whose they are. Choose the column of annotators, or name the annotator of each column of labels.</source>
        <translation>Dieser Beitrag hat verschiedene Labels, und die Datei sagt nicht, von wem sie stammen. Wählen Sie die Spalte der Annotierenden oder nennen Sie zu jeder Label-Spalte die Person.</translation>
    </message>
    <message>
        <source>labels that a later row of the same annotator replaces</source>
        <translation>Labels, die eine spätere Zeile derselben Person ersetzt</translation>
    </message>
    <message>
        <source>gold labels that differ from the project&apos;s (name an annotator to add them)</source>
        <translation>Gold-Labels, die von denen des Projekts abweichen (zum Hinzufügen eine Person nennen)</translation>
    </message>
    <message>
        <source>empty answers to questions that were not asked</source>
        <translation>leere Antworten auf nicht gestellte Fragen</translation>
    </message>
    <message>
        <source>No post has the id “%1”. Import the posts first, or choose the column of texts.</source>
        <translation>Kein Beitrag hat die ID „%1“. Importieren Sie zuerst die Beiträge oder wählen Sie die Textspalte.</translation>
    </message>
    <message>
        <source>The id “%1” is given to two different texts. If a spreadsheet has rounded the ids, export them again as text. Or choose another column of ids.</source>
        <translation>Die ID „%1“ steht bei zwei verschiedenen Texten. Hat eine Tabellenkalkulation die IDs gerundet, exportieren Sie sie erneut als Text. Oder wählen Sie eine andere ID-Spalte.</translation>
    </message>
    <message>
        <source>nothing marked</source>
        <translation>nichts markiert</translation>
    </message>
    <message>
        <source>%1 (%2 marked)</source>
        <translation>%1 (%2 markiert)</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Marked words</source>
        <translation>Markierte Wörter</translation>
    </message>
    <message>
        <source>Free text</source>
        <translation>Freitext</translation>
    </message>
    <message>
        <source>nothing written</source>
        <translation>nichts geschrieben</translation>
    </message>
    <message>
        <source>Single choice</source>
        <translation>Einfachauswahl</translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation>Mehrfachauswahl</translation>
    </message>
    <message>
        <source>Ordinal scale</source>
        <translation>Ordinalskala</translation>
    </message>
    <message>
        <source>Interval scale</source>
        <translation>Intervallskala</translation>
    </message>
    <message>
        <source>%L1 more</source>
        <translation>%L1 weitere</translation>
    </message>
    <message>
        <source>text from “%1”</source>
        <translation>Text aus „%1“</translation>
    </message>
    <message>
        <source>id from “%1”</source>
        <translation>ID aus „%1“</translation>
    </message>
    <message>
        <source>ids made from the texts</source>
        <translation>aus den Texten gebildete IDs</translation>
    </message>
    <message>
        <source>parent from “%1”</source>
        <translation>Elternbeitrag aus „%1“</translation>
    </message>
    <message>
        <source>thread from “%1”</source>
        <translation>Thread aus „%1“</translation>
    </message>
    <message>
        <source>turn from “%1”</source>
        <translation>Turn aus „%1“</translation>
    </message>
    <message>
        <source>context from %1</source>
        <translation>Kontext aus %1</translation>
    </message>
    <message>
        <source>title from “%1”</source>
        <translation>Titel aus „%1“</translation>
    </message>
    <message>
        <source>author from “%1”</source>
        <translation>Autor:in aus „%1“</translation>
    </message>
    <message>
        <source>date from “%1”</source>
        <translation>Datum aus „%1“</translation>
    </message>
    <message>
        <source>annotator from “%1”</source>
        <translation>Annotator:in aus „%1“</translation>
    </message>
    <message>
        <source>labels for “%1” from %2</source>
        <translation>Labels für „%1“ aus %2</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <translation>%1 (%2): %3</translation>
    </message>
    <message>
        <source>Kept with the posts: %1</source>
        <translation>Mit den Beiträgen gespeichert: %1</translation>
    </message>
    <message>
        <source>Not imported as labels, but may hold some: %1</source>
        <translation>Nicht als Labels importiert, könnten aber welche enthalten: %1</translation>
    </message>
    <message>
        <source>marked “%1”</source>
        <translation>markierte „%1“</translation>
    </message>
    <message>
        <source>wrote “%1”</source>
        <translation>schrieb „%1“</translation>
    </message>
    <message>
        <source>Posts added</source>
        <translation>Hinzugefügte Beiträge</translation>
    </message>
    <message>
        <source>Posts already known</source>
        <translation>Schon bekannte Beiträge</translation>
    </message>
    <message>
        <source>Rows that are context only</source>
        <translation>Zeilen, die nur Kontext sind</translation>
    </message>
    <message>
        <source>Context posts added</source>
        <translation>Hinzugefügte Kontextbeiträge</translation>
    </message>
    <message>
        <source>Context rows that stay posts until their earlier import is undone</source>
        <translation>Kontextzeilen, die Beiträge bleiben, bis ihr früherer Import rückgängig gemacht wird</translation>
    </message>
    <message>
        <source>Rows that only give labels</source>
        <translation>Zeilen, die nur Labels angeben</translation>
    </message>
    <message>
        <source>Labels added</source>
        <translation>Hinzugefügte Labels</translation>
    </message>
    <message>
        <source>Labels that replace an earlier one</source>
        <translation>Labels, die ein früheres ersetzen</translation>
    </message>
    <message>
        <source>Labels already known</source>
        <translation>Schon bekannte Labels</translation>
    </message>
    <message>
        <source>Labels joined to the same annotator&apos;s in an earlier row</source>
        <translation>Labels, die mit denen derselben Person aus einer früheren Zeile vereint wurden</translation>
    </message>
    <message>
        <source>Phrases that their post repeats, which are marked each time</source>
        <translation>Wendungen, die im Beitrag mehrmals vorkommen und jedes Mal markiert werden</translation>
    </message>
    <message>
        <source>Imported gold labels replaced by the votes behind them</source>
        <translation>Importierte Gold-Labels, ersetzt durch die zugrunde liegenden Stimmen</translation>
    </message>
    <message>
        <source>Posts in the random sample</source>
        <translation>Beiträge in der Zufallsstichprobe</translation>
    </message>
    <message>
        <source>Skipped, %1</source>
        <translation>Ausgelassen, %1</translation>
    </message>
    <message>
        <source>Labels that name nobody are credited to: %1</source>
        <translation>Labels ohne Namen werden zugeordnet zu: %1</translation>
    </message>
    <message>
        <source>There was nothing to import.</source>
        <translation>Es gab nichts zu importieren.</translation>
    </message>
    <message>
        <source>parent %1</source>
        <translation>Elternbeitrag %1</translation>
    </message>
    <message>
        <source>in reply to “%1”</source>
        <translation>als Antwort auf „%1“</translation>
    </message>
    <message>
        <source>thread %1</source>
        <translation>Thread %1</translation>
    </message>
    <message>
        <source>title “%1”</source>
        <translation>Titel „%1“</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>am %1</translation>
    </message>
    <message>
        <source>not “%1”</source>
        <translation>nicht „%1“</translation>
    </message>
    <message>
        <source>label “%1”</source>
        <translation>Label „%1“</translation>
    </message>
    <message>
        <source>“%1” predicts a scale. Choose an ordinal or interval dimension.</source>
        <translation>„%1“ sagt eine Skala vorher. Wählen Sie eine Dimension mit Ordinal- oder Intervallskala.</translation>
    </message>
    <message>
        <source>There is nothing to compare. Choose at least one method.</source>
        <translation>Es gibt nichts zu vergleichen. Wählen Sie mindestens eine Methode.</translation>
    </message>
    <message>
        <source>There is no file %1. Name a file of word vectors, or none.</source>
        <translation>Es gibt keine Datei %1. Geben Sie eine Datei mit Wortvektoren an oder gar keine.</translation>
    </message>
    <message>
        <source>It needs a checkpoint. Name one on the hub, or a folder.</source>
        <translation>Dafür ist ein Checkpoint nötig. Nennen Sie einen auf dem Hub oder einen Ordner.</translation>
    </message>
    <message>
        <source>%1 is too slow to retrain after every label. From the next training on it is the only deep model, and the filter blends it in.</source>
        <translation>%1 ist zu langsam, um nach jedem Label neu zu trainieren. Ab dem nächsten Training ist es das einzige Deep-Modell, und der Filter bezieht es ein.</translation>
    </message>
    <message>
        <source>It will use the project&apos;s encoder.</source>
        <translation>Es wird den Encoder des Projekts verwenden.</translation>
    </message>
    <message>
        <source>The project changed while it ran. Run the comparison again.</source>
        <translation>Das Projekt hat sich während des Laufs geändert. Führen Sie den Vergleich erneut aus.</translation>
    </message>
    <message>
        <source>%1 is now the project&apos;s filter. It retrains after every label.</source>
        <translation>%1 ist jetzt der Filter des Projekts. Er wird nach jedem Label neu trainiert.</translation>
    </message>
    <message>
        <source>“%1” is already one of the project&apos;s models.</source>
        <translation>„%1“ gehört schon zu den Modellen des Projekts.</translation>
    </message>
    <message>
        <source>%1 is in the ensemble from the next training on.</source>
        <translation>%1 gehört ab dem nächsten Training zum Ensemble.</translation>
    </message>
    <message>
        <source>Extra training texts are a setting of the project, and do not come with it.</source>
        <translation>Zusätzliche Trainingstexte sind eine Einstellung des Projekts und werden nicht mit übernommen.</translation>
    </message>
    <message>
        <source>A post can have several labels in “%1”. Name the one to compare methods on.</source>
        <translation>Ein Beitrag kann bei „%1“ mehrere Labels haben. Geben Sie das Label an, an dem die Methoden verglichen werden sollen.</translation>
    </message>
    <message>
        <source>No posts were imported from “%1”. Choose among %2.</source>
        <translation>Aus „%1“ wurden keine Beiträge importiert. Zur Wahl stehen %2.</translation>
    </message>
    <message>
        <source>%L1 of the tested posts are not a random sample with blind answers, so the figures rank the methods but do not tell how they would do on the whole corpus.</source>
        <translation>%L1 der getesteten Beiträge sind keine Zufallsstichprobe mit blinden Antworten. Die Zahlen ordnen daher die Methoden, sagen aber nicht, wie sie im ganzen Korpus abschneiden würden.</translation>
    </message>
    <message>
        <source>%L1 posts are learned from but not tested on, as they are not a random sample with blind answers. So the figures describe the posts that had no label when the test posts were drawn.</source>
        <translation>%L1 Beiträge dienen zum Lernen, aber nicht zum Testen, da sie keine Zufallsstichprobe mit blinden Antworten sind. Die Zahlen beschreiben daher die Beiträge, die bei der Ziehung der Testbeiträge kein Label hatten.</translation>
    </message>
    <message>
        <source>No import had a column “%1”. Import the parts of speech with the posts, or name a tagger.</source>
        <translation>Kein Import hatte eine Spalte „%1“. Importieren Sie die Wortarten mit den Beiträgen oder geben Sie einen Tagger an.</translation>
    </message>
    <message>
        <source>Learned from the labels of %1, and tested against gold.</source>
        <translation>Aus den Labels von %1 gelernt und gegen Gold getestet.</translation>
    </message>
    <message>
        <source>Learned only from the posts of %1.</source>
        <translation>Nur aus den Beiträgen von %1 gelernt.</translation>
    </message>
    <message>
        <source>Tested only on the posts of %1.</source>
        <translation>Nur an den Beiträgen von %1 getestet.</translation>
    </message>
    <message>
        <source>Posts of one thread can be on both sides of a split, which may raise the figures.</source>
        <translation>Beiträge eines Threads können auf beiden Seiten eines Splits liegen, was die Werte erhöhen kann.</translation>
    </message>
    <message>
        <source>The file&apos;s “%1” has answers of another kind than the dimension “%2”. Choose another dimension for it.</source>
        <translation>„%1“ in der Datei hat Antworten anderer Art als die Dimension „%2“. Wählen Sie dafür eine andere Dimension.</translation>
    </message>
    <message>
        <source>The scheme has no dimension “%1”. Say which one these spans are for.</source>
        <translation>Das Schema hat keine Dimension „%1“. Geben Sie an, zu welcher diese Textstellen gehören.</translation>
    </message>
    <message>
        <source>A span has no label, and “%1” has several. Give each span its label.</source>
        <translation>Eine Textstelle hat kein Label, und „%1“ hat mehrere. Geben Sie jeder Textstelle ihr Label.</translation>
    </message>
    <message>
        <source>“%1” stands for several labels, but a span takes only one.</source>
        <translation>„%1“ steht für mehrere Labels, aber eine Textstelle hat nur eines.</translation>
    </message>
    <message>
        <source>%1 Say which label “%2” stands for.</source>
        <translation>%1 Geben Sie an, für welches Label „%2“ steht.</translation>
    </message>
    <message>
        <source>“%1” has several labels, but “%2” takes only one. If they are the votes of several people, choose the column of annotators, or number the votes.</source>
        <translation>„%1“ hat mehrere Labels, aber „%2“ erlaubt nur eines. Sind es die Stimmen mehrerer Personen, wählen Sie die Spalte der Annotierenden oder nummerieren Sie die Stimmen.</translation>
    </message>
    <message>
        <source>“%1” has several labels, but “%2” takes only one.</source>
        <translation>„%1“ enthält mehrere Labels, aber „%2“ erlaubt nur eines.</translation>
    </message>
    <message>
        <source>%1: the column for “%2” has over %3 different values, so it is hardly one of labels.</source>
        <translation>%1: Die Spalte für „%2“ hat über %3 verschiedene Werte und enthält daher wohl keine Labels.</translation>
    </message>
    <message>
        <source>The file&apos;s own labels</source>
        <translation>Die Labels aus der Datei</translation>
    </message>
    <message>
        <source>The model in use: macro-F1 %L1 (95% interval: %L2 to %L3)</source>
        <translation>Das aktive Modell: Makro-F1 %L1 (95-%-Intervall: %L2 bis %L3)</translation>
    </message>
    <message>
        <source>The model in use, on the labelled posts only: macro-F1 %L1 (95% interval: %L2 to %L3)</source>
        <translation>Das aktive Modell, nur auf gelabelten Beiträgen: Makro-F1 %L1 (95-%-Intervall: %L2 bis %L3)</translation>
    </message>
    <message>
        <source>The model in use, on unlabelled posts: macro-F1 %L1 (95% interval: %L2 to %L3)</source>
        <translation>Das aktive Modell auf ungelabelten Beiträgen: Makro-F1 %L1 (95-%-Intervall: %L2 bis %L3)</translation>
    </message>
    <message>
        <source>Measured on %L1 labelled posts, each predicted by a model that did not train on it.</source>
        <translation>An %L1 gelabelten Beiträgen gemessen, jeder vorhergesagt von einem Modell, das nicht mit ihm trainiert wurde.</translation>
    </message>
    <message>
        <source>The interval allows for any decision on random posts that are tied or were skipped (posts: %L1).</source>
        <translation>Das Intervall lässt jede Entscheidung über zufällige Beiträge zu, die im Gleichstand sind oder ausgelassen wurden (Beiträge: %L1).</translation>
    </message>
    <message>
        <source>Too few are a random sample of the corpus with blind answers, so the figures describe only these posts. Draw a random audit to measure the model on the others.</source>
        <translation>Zu wenige sind eine Zufallsstichprobe des Korpus mit blinden Antworten, daher beschreiben die Zahlen nur diese Beiträge. Ziehen Sie ein zufälliges Audit, um das Modell an den übrigen zu messen.</translation>
    </message>
    <message>
        <source>The labels given after the first %L1 contradict the model far more often than the earlier ones. Some of them may be wrong.</source>
        <translation>Die Labels nach den ersten %L1 widersprechen dem Modell weit öfter als die früheren. Einige davon sind vielleicht falsch.</translation>
    </message>
    <message>
        <source>no model: free text is not predicted</source>
        <translation>kein Modell: Freitext wird nicht vorhergesagt</translation>
    </message>
    <message>
        <source>no model yet: it learns from the first spans that you mark</source>
        <translation>noch kein Modell: Es lernt aus den ersten Textstellen, die Sie markieren</translation>
    </message>
    <message>
        <source>no model yet: it learns from your first labels</source>
        <translation>noch kein Modell: Es lernt aus Ihren ersten Labels</translation>
    </message>
    <message>
        <source>no model yet: all labels are the same, so search Posts for another kind</source>
        <translation>noch kein Modell: alle Labels gleich, suchen Sie unter „Beiträge“ andere Fälle</translation>
    </message>
    <message>
        <source>learning: suggestions start after a few more of the rarer labels</source>
        <translation>lernt: Vorschläge folgen nach ein paar weiteren seltenen Labels</translation>
    </message>
    <message>
        <source>model up to date</source>
        <translation>Modell aktuell</translation>
    </message>
    <message>
        <source>The strategy “%1” needs an ensemble that is in use. Train it first, put one to use on the Models page, or choose “uncertain”.</source>
        <translation>Die Strategie „%1“ braucht ein aktives Ensemble. Trainieren Sie zuerst eines, aktivieren Sie eines auf der Seite „Modelle“ oder wählen Sie „uncertain“.</translation>
    </message>
    <message>
        <source>The strategy “%1” needs a model, and there is none until the labels hold two different answers. Start with a random phase.</source>
        <translation>Die Strategie „%1“ braucht ein Modell, und das gibt es erst, wenn die Labels zwei verschiedene Antworten enthalten. Beginnen Sie mit einer Zufallsphase.</translation>
    </message>
    <message>
        <source>The strategy “%1” needs a post that has the label to find, and an author or a thread. There is none yet. Choose another strategy.</source>
        <translation>Die Strategie „%1“ braucht einen Beitrag mit dem gesuchten Label und mit Verfassenden oder Thread. Es gibt noch keinen. Wählen Sie eine andere Strategie.</translation>
    </message>
    <message>
        <source>The pool has no posts left that nobody has had. Import more, or widen the pool.</source>
        <translation>Im Pool sind keine unvergebenen Beiträge mehr. Importieren Sie weitere oder erweitern Sie den Pool.</translation>
    </message>
    <message numerus="yes">
        <source>The pool has only %Ln post(s) left that nobody has had. Make the phase no larger than that, or widen the pool.</source>
        <translation>
            <numerusform>Im Pool ist nur noch %Ln unvergebener Beitrag. Machen Sie die Phase nicht größer oder erweitern Sie den Pool.</numerusform>
            <numerusform>Im Pool sind nur noch %Ln unvergebene Beiträge. Machen Sie die Phase nicht größer oder erweitern Sie den Pool.</numerusform>
        </translation>
    </message>
    <message>
        <source>The strategy has only %L1 posts to draw %L2 from, without copies, machine labels and other parts of the pool. Make the phase smaller, allow copies, or cut the pool into fewer parts.</source>
        <translation>Die Strategie hat nur %L1 Beiträge, um %L2 zu ziehen, ohne Kopien, Maschinenlabels und andere Teile des Pools. Verkleinern Sie die Phase, erlauben Sie Kopien oder zerlegen Sie den Pool in weniger Teile.</translation>
    </message>
    <message>
        <source>There is a threshold for “%1”, but no post has that value in the column to stratify by. Check the spelling and the column.</source>
        <translation>Es gibt einen Schwellenwert für „%1“, aber kein Beitrag hat diesen Wert in der Spalte, nach der geschichtet wird. Prüfen Sie Schreibweise und Spalte.</translation>
    </message>
    <message>
        <source>The scheme has just changed, and the model is being retrained. Try again in a moment.</source>
        <translation>Das Schema wurde gerade geändert, und das Modell wird neu trainiert. Versuchen Sie es gleich noch einmal.</translation>
    </message>
    <message>
        <source>%1 is in more than one of the groups to mix. Choose groups that share no member.</source>
        <translation>%1 ist in mehreren der zu mischenden Gruppen. Wählen Sie Gruppen ohne gemeinsame Mitglieder.</translation>
    </message>
    <message>
        <source>Choose at least one annotator.</source>
        <translation>Wählen Sie mindestens eine Person zum Labeln.</translation>
    </message>
    <message>
        <source>A phase needs at least one post.</source>
        <translation>Eine Phase braucht mindestens einen Beitrag.</translation>
    </message>
    <message>
        <source>Someone is among the annotators twice. Name each person once.</source>
        <translation>Jemand steht doppelt unter den Annotierenden. Nennen Sie jede Person nur einmal.</translation>
    </message>
    <message>
        <source>The overlap and the audit are shares of the phase, from 0 to 1.</source>
        <translation>Überlappung und Audit sind Anteile der Phase, von 0 bis 1.</translation>
    </message>
    <message>
        <source>An overlap takes two annotators. Add one, or set the overlap to 0.</source>
        <translation>Eine Überlappung braucht zwei Annotierende. Fügen Sie jemanden hinzu oder setzen Sie die Überlappung auf 0.</translation>
    </message>
    <message>
        <source>The pool is cut into %2 parts (partitions), so there is no part %1. Choose an earlier one, or cut it into more.</source>
        <translation>Der Pool ist in %2 Teile (Partitionen) zerlegt, daher gibt es keinen Teil %1. Wählen Sie einen früheren oder zerlegen Sie ihn in mehr Teile.</translation>
    </message>
    <message>
        <source>A threshold is a probability, from 0 to 1.</source>
        <translation>Ein Schwellenwert ist eine Wahrscheinlichkeit, von 0 bis 1.</translation>
    </message>
    <message>
        <source>Free posts in the pool: %L1. Drawn at random as an audit: %L2. For more than one person: %L3.</source>
        <translation>Freie Beiträge im Pool: %L1. Zufällig als Audit gezogen: %L2. Für mehr als eine Person: %L3.</translation>
    </message>
    <message>
        <source>There is no model yet to say how many posts will be %1.</source>
        <translation>Es gibt noch kein Modell, das sagt, wie viele Beiträge %1 haben werden.</translation>
    </message>
    <message>
        <source>About %L1 posts are expected to be %3. A random sample would have %L2.</source>
        <translation>Etwa %L1 Beiträge dürften %3 haben. In einer Zufallsstichprobe wären es %L2.</translation>
    </message>
    <message>
        <source>These people must pass the practice first: %1.</source>
        <translation>Diese Personen müssen zuerst die Übung bestehen: %1.</translation>
    </message>
    <message>
        <source>Phase %1 is answered, but has open ties: %L2</source>
        <translation>Phase %1 ist beantwortet, hat aber offene Gleichstände: %L2</translation>
    </message>
    <message>
        <source>Phase %1 is complete</source>
        <translation>Phase %1 ist fertig</translation>
    </message>
    <message>
        <source>Phase %1 is closed</source>
        <translation>Phase %1 ist geschlossen</translation>
    </message>
    <message>
        <source>phase %1 · all answered, with open ties</source>
        <translation>Phase %1 · alles beantwortet, mit offenen Gleichständen</translation>
    </message>
    <message>
        <source>phase %1 complete</source>
        <translation>Phase %1 fertig</translation>
    </message>
    <message>
        <source>phase %1 · you have finished your part</source>
        <translation>Phase %1 · Ihr Teil ist erledigt</translation>
    </message>
    <message>
        <source>phase %1 · the team has done %L2 of %L3</source>
        <translation>Phase %1 · Team: %L2 von %L3 erledigt</translation>
    </message>
    <message>
        <source>phase %1 · %L2 of %L3</source>
        <translation>Phase %1 · %L2 von %L3</translation>
    </message>
    <message>
        <source>Columns left out, since they first came after the output had begun: %1. To keep them, save the input as a file.</source>
        <translation>Weggelassene Spalten, da sie erst nach Beginn der Ausgabe auftraten: %1. Um sie zu behalten, speichern Sie die Eingabe als Datei.</translation>
    </message>
    <message>
        <source>Not predicted, %1: %2</source>
        <translation>Ohne Vorhersage, %1: %2</translation>
    </message>
    <message>
        <source>There is no model yet. Label some posts first, with at least two different answers.</source>
        <translation>Es gibt noch kein Modell. Labeln Sie zuerst einige Beiträge, mit mindestens zwei verschiedenen Antworten.</translation>
    </message>
    <message>
        <source>No column of text was found in %1. Choose one.</source>
        <translation>In %1 wurde keine Textspalte gefunden. Wählen Sie eine.</translation>
    </message>
    <message>
        <source>%1 already exists. Choose another name.</source>
        <translation>%1 existiert bereits. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 is a copy of the project file of “%2”. Say who is using it first.</source>
        <translation>%1 ist eine Kopie der Projektdatei von „%2“. Geben Sie zuerst an, wer sie nutzt.</translation>
    </message>
    <message>
        <source>Only a lead can do that. Ask %1.</source>
        <translation>Das kann nur die Leitung. Wenden Sie sich an %1.</translation>
    </message>
    <message>
        <source>This copy belongs to %1, and takes only their own work. Others need a copy of their own, and a lead&apos;s work is for a lead.</source>
        <translation>Diese Kopie gehört %1 und nimmt nur die Arbeit dieser Person an. Andere brauchen eine eigene Kopie, und Leitungsaufgaben sind der Leitung vorbehalten.</translation>
    </message>
    <message>
        <source>One person</source>
        <translation>Eine Person</translation>
    </message>
    <message>
        <source>Unanimous</source>
        <translation>Einstimmig</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>At least one</source>
        <translation>Mindestens eine</translation>
    </message>
    <message>
        <source>Ruled</source>
        <translation>Entschieden</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Maschine</translation>
    </message>
    <message>
        <source>Open ties</source>
        <translation>Offene Gleichstände</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Dimension</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>nicht definiert</translation>
    </message>
    <message>
        <source>Asked only where “%1” is one of: %2.</source>
        <translation>Nur gefragt, wenn „%1“ einen dieser Werte hat: %2.</translation>
    </message>
    <message>
        <source>No longer asked.</source>
        <translation>Wird nicht mehr gefragt.</translation>
    </message>
    <message>
        <source>Version %1 of its guidelines.</source>
        <translation>Version %1 der Richtlinien.</translation>
    </message>
    <message>
        <source>Data report: %1</source>
        <translation>Datenbericht: %1</translation>
    </message>
    <message>
        <source>Written by Crivo %1 on %2.</source>
        <translation>Erstellt mit Crivo %1 am %2.</translation>
    </message>
    <message>
        <source>This is the demo project. Its posts and labels are model-made.</source>
        <translation>Dies ist das Demoprojekt. Seine Beiträge und Labels stammen von einem Modell.</translation>
    </message>
    <message>
        <source>Posts: %1. Labelled: %2. Annotators: %3.</source>
        <translation>Beiträge: %1. Gelabelt: %2. Annotierende: %3.</translation>
    </message>
    <message>
        <source>Scheme</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>Only a model that labels whole posts can be exported, and “%1” does not ask for that. Choose another dimension, or export a dataset to train on.</source>
        <translation>Nur ein Modell, das ganze Beiträge labelt, lässt sich exportieren, und danach fragt „%1“ nicht. Wählen Sie eine andere Dimension oder exportieren Sie einen Datensatz zum Trainieren.</translation>
    </message>
    <message>
        <source>The project has no encoder to fine-tune. Choose one first.</source>
        <translation>Das Projekt hat keinen Encoder fürs Fine-Tuning. Wählen Sie zuerst einen.</translation>
    </message>
    <message>
        <source>The encoder %1 is not on this machine. Download it first.</source>
        <translation>Der Encoder %1 ist nicht auf diesem Computer. Laden Sie ihn zuerst herunter.</translation>
    </message>
    <message>
        <source>Too few posts have gold for “%1” to fine-tune a model. Label more, with at least two different answers.</source>
        <translation>Zu wenige Beiträge haben Gold für „%1“ für das Fine-Tuning eines Modells. Labeln Sie mehr, mit mindestens zwei verschiedenen Antworten.</translation>
    </message>
    <message>
        <source>No post was held out, so there is no score.</source>
        <translation>Kein Beitrag wurde zurückgehalten, daher gibt es keinen Wert.</translation>
    </message>
    <message>
        <source>Macro-F1 on %1 held-out posts: %2, with a 95% interval of %3 to %4.</source>
        <translation>Makro-F1 auf %1 zurückgehaltenen Beiträgen: %2, mit einem 95-%-Intervall von %3 bis %4.</translation>
    </message>
    <message>
        <source>Test posts whose votes are tied, and which are scored by one of them: %L1.</source>
        <translation>Testbeiträge mit Stimmengleichstand, die an einer der Stimmen gemessen werden: %L1.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>The answer is the likeliest label or, for a multiple choice, each label above one half. %1 has the probabilities for each of these posts.</source>
        <translation>Die Antwort ist das wahrscheinlichste Label oder, bei Mehrfachauswahl, jedes Label über ein Halb. %1 enthält die Wahrscheinlichkeiten für jeden dieser Beiträge.</translation>
    </message>
    <message>
        <source>The encoder %1, fine-tuned by Crivo %2 on %3 labelled posts. It gives the probability of each label.</source>
        <translation>Der Encoder %1 nach Fine-Tuning durch Crivo %2 auf %3 gelabelten Beiträgen. Er gibt die Wahrscheinlichkeit jedes Labels an.</translation>
    </message>
    <message>
        <source>Guideline</source>
        <translation>Richtlinie</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Held-out score</source>
        <translation>Wert auf zurückgehaltenen Beiträgen</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>It has learned from one corpus and its annotators, and may do worse on other posts. Its probabilities are not calibrated. It was trained on posts without their mentions and links, and scored on whole posts.</source>
        <translation>Es hat von einem Korpus und dessen Annotierenden gelernt und kann bei anderen Beiträgen schlechter abschneiden. Seine Wahrscheinlichkeiten sind nicht kalibriert. Es wurde auf Beiträgen ohne Erwähnungen und Links trainiert und an ganzen Beiträgen gemessen.</translation>
    </message>
    <message>
        <source>Its weights include an adapter that was trained on other corpora, whose terms may apply.</source>
        <translation>Seine Gewichte enthalten einen Adapter, der auf anderen Korpora trainiert wurde, deren Bedingungen gelten können.</translation>
    </message>
    <message>
        <source>It has seen only the posts of which this question was asked.</source>
        <translation>Es hat nur die Beiträge gesehen, zu denen diese Frage gestellt wurde.</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>%1 (retired)</source>
        <translation>%1 (stillgelegt)</translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation>Stichprobenziehung</translation>
    </message>
    <message>
        <source>Outside phases, the queue is set to draw %1 of its posts at random and show them with no suggestion. People for each such post: %2.</source>
        <translation>Außerhalb von Phasen zieht die Warteschlange laut Einstellung %1 ihrer Beiträge zufällig und zeigt sie ohne Vorschlag. Personen pro solchem Beitrag: %2.</translation>
    </message>
    <message>
        <source>How the labelled posts were chosen</source>
        <translation>Wie die gelabelten Beiträge ausgewählt wurden</translation>
    </message>
    <message>
        <source>Some posts were drawn from a narrowed pool (%1). They describe that pool only.</source>
        <translation>Einige Beiträge wurden aus einem eingegrenzten Pool gezogen (%1). Sie beschreiben nur diesen Pool.</translation>
    </message>
    <message>
        <source>The counts of gold labels use all %L1 labelled posts.</source>
        <translation>Die Zählungen der Gold-Labels nutzen alle %L1 gelabelten Beiträge.</translation>
    </message>
    <message>
        <source>Agreement on “%1” uses the %L2 posts with blind answers from two people or more. Readers who were called in to break a tie are left out.</source>
        <translation>Die Übereinstimmung bei „%1“ nutzt die %L2 Beiträge mit blinden Antworten von mindestens zwei Personen. Wer zum Auflösen eines Gleichstands hinzukam, wird weggelassen.</translation>
    </message>
    <message>
        <source>No post from a random sample has a blind answer, so model scores and a test file describe only the labelled posts.</source>
        <translation>Kein Beitrag aus einer Zufallsstichprobe hat eine blinde Antwort, daher beschreiben Modellwerte und eine Testdatei nur die gelabelten Beiträge.</translation>
    </message>
    <message>
        <source>Model scores and the test file can use the %L1 posts that are a random sample and have a blind answer.</source>
        <translation>Modellwerte und die Testdatei können die %L1 Beiträge nutzen, die eine Zufallsstichprobe sind und eine blinde Antwort haben.</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strategie</translation>
    </message>
    <message>
        <source>Posts planned</source>
        <translation>Geplante Beiträge</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Audit</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Überlappung</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Lizenz</translation>
    </message>
    <message>
        <source>On what terms may others use the data? For example: CC BY 4.0</source>
        <translation>Zu welchen Bedingungen dürfen andere die Daten nutzen? Zum Beispiel: CC BY 4.0</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Sprachen</translation>
    </message>
    <message>
        <source>Which languages are the posts in? For example: pt-BR, en</source>
        <translation>In welchen Sprachen sind die Beiträge? Zum Beispiel: pt-BR, en</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Where and when were the posts collected, and how were they chosen?</source>
        <translation>Wo und wann wurden die Beiträge gesammelt, und wie wurden sie ausgewählt?</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>Annotierende</translation>
    </message>
    <message>
        <source>Who are the annotators, and how were they recruited and trained?</source>
        <translation>Wer sind die Annotierenden, und wie wurden sie angeworben und geschult?</translation>
    </message>
    <message>
        <source>Pay</source>
        <translation>Bezahlung</translation>
    </message>
    <message>
        <source>What were the annotators paid, and how does that compare with local wages?</source>
        <translation>Wie wurden die Annotierenden bezahlt, und wie verhält sich das zu den örtlichen Löhnen?</translation>
    </message>
    <message>
        <source>Consent</source>
        <translation>Einwilligung</translation>
    </message>
    <message>
        <source>What did the annotators, and the posts&apos; authors, agree to?</source>
        <translation>Wozu haben die Annotierenden und die Verfassenden der Beiträge eingewilligt?</translation>
    </message>
    <message>
        <source>Ethics</source>
        <translation>Ethik</translation>
    </message>
    <message>
        <source>Who reviewed the study, and how were annotators and authors protected from harm?</source>
        <translation>Wer hat die Studie begutachtet, und wie wurden Annotierende und Verfassende vor Schaden geschützt?</translation>
    </message>
    <message>
        <source>The data statement has no field called “%1”.</source>
        <translation>Die Datenerklärung hat kein Feld namens „%1“.</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>Angabe</translation>
    </message>
    <message>
        <source>Not stated.</source>
        <translation>Keine Angabe.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Role and groups</source>
        <translation>Rolle und Gruppen</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Blind</source>
        <translation>Blind</translation>
    </message>
    <message>
        <source>Median seconds</source>
        <translation>Sekunden (Median)</translation>
    </message>
    <message>
        <source>Matches gold</source>
        <translation>Wie Gold</translation>
    </message>
    <message>
        <source>Took suggestion</source>
        <translation>Wie Vorschlag</translation>
    </message>
    <message>
        <source>Checks right</source>
        <translation>Kontrollen richtig</translation>
    </message>
    <message>
        <source>For “%1”. A blind answer was given with no suggestion and no other answer in view. Each person is compared with the ruling, or with the gold of the others&apos; votes.</source>
        <translation>Für „%1“. Bei einer blinden Antwort war weder ein Vorschlag noch eine andere Antwort zu sehen. Jede Person wird mit der Entscheidung der Leitung oder mit dem Gold aus den Stimmen der anderen verglichen.</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Übereinstimmung</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s alpha on blind answers, before any ruling, with 95% intervals from a Bayesian bootstrap over posts. It is nominal for a single choice, uses the MASI distance for a multiple choice, and is ordinal or interval for a scale, where the kappas and Gwet&apos;s coefficient have quadratic weights.</source>
        <translation>Krippendorffs Alpha für blinde Antworten, vor jeder Entscheidung, mit 95-%-Intervallen aus einem Bayes-Bootstrap über die Beiträge. Es ist bei einer Einfachauswahl nominal, nutzt bei einer Mehrfachauswahl die MASI-Distanz und ist bei einer Skala ordinal oder intervallskaliert; dort sind die Kappas und Gwets Koeffizient quadratisch gewichtet.</translation>
    </message>
    <message>
        <source>For spans it is unitising alpha over characters, with the posts joined end to end. Shared posts: %1. Between pairs of people: %2.</source>
        <translation>Bei Textstellen ist es das Unitizing-Alpha über Zeichen, mit aneinandergereihten Beiträgen. Gemeinsame Beiträge: %1. Zwischen je zwei Personen: %2.</translation>
    </message>
    <message>
        <source>Shared posts</source>
        <translation>Gemeinsame Beiträge</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>Raw agreement</source>
        <translation>Rohe Übereinstimmung</translation>
    </message>
    <message>
        <source>Fleiss&apos;s kappa</source>
        <translation>Fleiss’ Kappa</translation>
    </message>
    <message>
        <source>Mean Cohen&apos;s kappa</source>
        <translation>Cohens Kappa (Mittel)</translation>
    </message>
    <message>
        <source>Gwet&apos;s AC2</source>
        <translation>Gwets AC2</translation>
    </message>
    <message>
        <source>Gwet&apos;s AC1</source>
        <translation>Gwets AC1</translation>
    </message>
    <message>
        <source>“%1” or not</source>
        <translation>„%1“ oder nicht</translation>
    </message>
    <message>
        <source>Within %1</source>
        <translation>Innerhalb von %1</translation>
    </message>
    <message>
        <source>Alpha for “%1”</source>
        <translation>Alpha für „%1“</translation>
    </message>
    <message>
        <source>It gives the reasons for the answer to “%1”.</source>
        <translation>Sie nennt die Gründe für die Antwort auf „%1“.</translation>
    </message>
    <message>
        <source>Data statement</source>
        <translation>Datenerklärung</translation>
    </message>
    <message>
        <source>Posts with a gold span</source>
        <translation>Beiträge mit Gold-Textstelle</translation>
    </message>
    <message>
        <source>Alpha over time, by shared post</source>
        <translation>Alpha im Zeitverlauf, nach gemeinsamem Beitrag</translation>
    </message>
    <message>
        <source>Language models against the people&apos;s majority</source>
        <translation>Sprachmodelle im Vergleich zur menschlichen Mehrheit</translation>
    </message>
    <message>
        <source>Cohen&apos;s kappa for each pair</source>
        <translation>Cohens Kappa für jedes Paar</translation>
    </message>
    <message>
        <source>Posts where one person gave one label, and another the other</source>
        <translation>Beiträge, bei denen eine Person das eine Label vergab und eine zweite das andere</translation>
    </message>
    <message>
        <source>Prevalence</source>
        <translation>Prävalenz</translation>
    </message>
    <message>
        <source>Share of all posts by “%1”, with 95% intervals</source>
        <translation>Anteil an allen Beiträgen nach „%1“, mit 95-%-Intervallen</translation>
    </message>
    <message>
        <source>Share of the labelled posts</source>
        <translation>Anteil an den gelabelten Beiträgen</translation>
    </message>
    <message>
        <source>The share of the labelled posts is biased by whatever chose them.</source>
        <translation>Der Anteil an den gelabelten Beiträgen ist durch die Art ihrer Auswahl verzerrt.</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Provenance</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Gold where votes differ: %1. %2 A lead&apos;s ruling overrides the votes.</source>
        <translation>Gold bei abweichenden Stimmen: %1. %2 Eine Entscheidung der Leitung geht den Stimmen vor.</translation>
    </message>
    <message>
        <source>Machine labels for “%1”: %2, which no other figure here counts. %3</source>
        <translation>Maschinenlabels für „%1“: %2. Sie fließen hier in keine andere Zahl ein. %3</translation>
    </message>
    <message>
        <source>Imported file</source>
        <translation>Importierte Datei</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Beiträge</translation>
    </message>
    <message>
        <source>File %1</source>
        <translation>Datei %1</translation>
    </message>
    <message>
        <source>Posts left out, since they are not random and share a thread, an author or their words with a test post: %L1</source>
        <translation>Weggelassene Beiträge, da sie nicht zufällig sind und Thread, Autor:in oder Wortlaut mit einem Testbeitrag teilen: %L1</translation>
    </message>
    <message>
        <source>The test file is a random sample, labelled blind.</source>
        <translation>Die Testdatei ist eine blind gelabelte Zufallsstichprobe.</translation>
    </message>
    <message>
        <source>The test file is not a random sample: too few posts were drawn at random and labelled blind. Scores on it do not hold for the corpus. Draw a random audit.</source>
        <translation>Die Testdatei ist keine Zufallsstichprobe: Zu wenige Beiträge wurden zufällig gezogen und blind gelabelt. Scores darauf gelten nicht für das Korpus. Ziehen Sie ein Zufallsaudit.</translation>
    </message>
    <message>
        <source>Authors who are in more than one file, since their posts and threads are too many to keep together: %L1 of %L2</source>
        <translation>Autor:innen in mehr als einer Datei, da ihre Beiträge und Threads zu viele sind, um zusammenzubleiben: %L1 von %L2</translation>
    </message>
    <message>
        <source>No split&apos;s share can be negative, and that for training must be above zero.</source>
        <translation>Kein Split darf einen negativen Anteil haben, und der Anteil fürs Training muss größer als null sein.</translation>
    </message>
    <message>
        <source>The %1 split would be empty, since threads and duplicates must stay together. Label posts from more threads, or give that split a larger share.</source>
        <translation>Der Split „%1“ wäre leer, da Threads und Duplikate zusammenbleiben müssen. Labeln Sie Beiträge aus mehr Threads oder geben Sie diesem Split einen größeren Anteil.</translation>
    </message>
    <message>
        <source>All posts</source>
        <translation>Alle Beiträge</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>Phase %1</translation>
    </message>
    <message>
        <source>Outside phases</source>
        <translation>Außerhalb von Phasen</translation>
    </message>
    <message>
        <source>%L1 to %L2, by %3</source>
        <translation>%L1 bis %L2, Stand %3</translation>
    </message>
    <message>
        <source>%1 (machine)</source>
        <translation>%1 (Maschine)</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>Nobody is in the group “%1”. Put people in groups first.</source>
        <translation>Niemand ist in der Gruppe „%1“. Ordnen Sie zuerst Personen Gruppen zu.</translation>
    </message>
    <message>
        <source>Nobody is in the group “%1”. The groups are: %2.</source>
        <translation>Niemand ist in der Gruppe „%1“. Die Gruppen sind: %2.</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>anything else</source>
        <translation>alles andere</translation>
    </message>
    <message>
        <source>No post has the id “%1”. The ids are in the first column of an export.</source>
        <translation>Kein Beitrag hat die ID „%1“. Die IDs stehen in der ersten Spalte eines Exports.</translation>
    </message>
    <message>
        <source>The scheme has just changed. Please rule on this post again.</source>
        <translation>Das Schema wurde gerade geändert. Bitte entscheiden Sie erneut über diesen Beitrag.</translation>
    </message>
    <message>
        <source>This post is no longer in the project.</source>
        <translation>Dieser Beitrag ist nicht mehr im Projekt.</translation>
    </message>
    <message>
        <source>“%1” takes exactly one label.</source>
        <translation>„%1“ verlangt genau ein Label.</translation>
    </message>
    <message>
        <source>That answer to “%1” does not fit the post, or is too long.</source>
        <translation>Diese Antwort auf „%1“ passt nicht zum Beitrag oder ist zu lang.</translation>
    </message>
    <message>
        <source>“%1” is not asked of this post, because of its gold answer to an earlier question. Rule on that question too.</source>
        <translation>„%1“ wird bei diesem Beitrag wegen seiner Gold-Antwort auf eine frühere Frage nicht gefragt. Entscheiden Sie auch über jene Frage.</translation>
    </message>
    <message>
        <source>The votes on “%1” are tied.</source>
        <translation>Bei „%1“ herrscht Gleichstand.</translation>
    </message>
    <message>
        <source>Someone found this post unclear.</source>
        <translation>Jemand fand diesen Beitrag unklar.</translation>
    </message>
    <message>
        <source>People differ on “%1”.</source>
        <translation>Die Antworten zu „%1“ weichen voneinander ab.</translation>
    </message>
    <message>
        <source>A lead has ruled on “%1”.</source>
        <translation>Die Leitung hat über „%1“ entschieden.</translation>
    </message>
    <message>
        <source>A model that never saw this post is %1% sure that “%2” is wrong. It would say “%3”.</source>
        <translation>Ein Modell, das diesen Beitrag nie gesehen hat, hält „%2“ zu %1&#xa0;% für falsch. Es würde „%3“ sagen.</translation>
    </message>
    <message>
        <source>A post much like this one has another answer to “%1”.</source>
        <translation>Ein sehr ähnlicher Beitrag hat bei „%1“ eine andere Antwort.</translation>
    </message>
    <message>
        <source>All open disputes</source>
        <translation>Alle offenen Streitfälle</translation>
    </message>
    <message>
        <source>Ties, disagreements and posts that someone found unclear come here.</source>
        <translation>Hier erscheinen Gleichstände, Abweichungen und Beiträge, die jemand unklar fand.</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Gleichstände</translation>
    </message>
    <message>
        <source>Every post with votes has a gold answer.</source>
        <translation>Jeder Beitrag mit Stimmen hat eine Gold-Antwort.</translation>
    </message>
    <message>
        <source>Labels that may be wrong</source>
        <translation>Möglicherweise falsche Labels</translation>
    </message>
    <message>
        <source>The model finds no label that looks wrong. It needs a few dozen of each kind to tell.</source>
        <translation>Das Modell findet kein Label, das falsch aussieht. Dafür braucht es einige Dutzend von jeder Art.</translation>
    </message>
    <message>
        <source>Unclear posts</source>
        <translation>Unklare Beiträge</translation>
    </message>
    <message>
        <source>Posts that someone marks as unclear come here.</source>
        <translation>Hier erscheinen Beiträge, die jemand als unklar markiert.</translation>
    </message>
    <message>
        <source>Disagreements</source>
        <translation>Abweichungen</translation>
    </message>
    <message>
        <source>Posts where someone was outvoted come here.</source>
        <translation>Hier erscheinen Beiträge, bei denen jemand überstimmt wurde.</translation>
    </message>
    <message>
        <source>Rulings so far</source>
        <translation>Bisherige Entscheidungen</translation>
    </message>
    <message>
        <source>Once you have ruled on posts, you can look them over here.</source>
        <translation>Sobald Sie über Beiträge entschieden haben, können Sie sie hier durchsehen.</translation>
    </message>
    <message>
        <source>Near-duplicates labelled differently</source>
        <translation>Verschieden gelabelte Fast-Duplikate</translation>
    </message>
    <message>
        <source>All labelled posts that are much alike have the same answers.</source>
        <translation>Alle gelabelten Beiträge, die sich stark ähneln, haben dieselben Antworten.</translation>
    </message>
    <message>
        <source>There is no review queue called “%1”.</source>
        <translation>Es gibt keine Prüfliste namens „%1“.</translation>
    </message>
    <message>
        <source>Only a post with a ruling can be an example. Rule on it first.</source>
        <translation>Nur ein entschiedener Beitrag kann ein Beispiel sein. Entscheiden Sie zuerst darüber.</translation>
    </message>
    <message>
        <source>That person is not a member of this project.</source>
        <translation>Diese Person ist kein Mitglied des Projekts.</translation>
    </message>
    <message>
        <source>Nobody in this project is called “%1”. Its members are: %2.</source>
        <translation>Niemand in diesem Projekt heißt „%1“. Die Mitglieder sind: %2.</translation>
    </message>
    <message>
        <source>A project needs a lead. Name another one first.</source>
        <translation>Ein Projekt braucht eine Leitung. Benennen Sie zuerst eine andere.</translation>
    </message>
    <message>
        <source>No post has the id “%1”.</source>
        <translation>Kein Beitrag hat die ID „%1“.</translation>
    </message>
    <message>
        <source>No post has the author “%1”. Spell the name as the Posts page shows it.</source>
        <translation>Kein Beitrag stammt von „%1“. Schreiben Sie den Namen so, wie die Seite „Beiträge“ ihn zeigt.</translation>
    </message>
    <message>
        <source>Other posts that repeat the words. Erase them by these ids.</source>
        <translation>Andere Beiträge, die den Wortlaut wiederholen. Löschen Sie sie über diese IDs.</translation>
    </message>
    <message>
        <source>Notes that repeat the words, on other posts. Erase those posts by these ids.</source>
        <translation>Notizen zu anderen Beiträgen, die den Wortlaut wiederholen. Löschen Sie jene Beiträge über diese IDs.</translation>
    </message>
    <message>
        <source>The language model&apos;s prompt</source>
        <translation>Der Prompt des Sprachmodells</translation>
    </message>
    <message>
        <source>Guidelines into which the words were typed. Their earlier versions stay in the history.</source>
        <translation>Richtlinien, in die der Wortlaut eingegeben wurde. Ihre früheren Versionen bleiben im Verlauf.</translation>
    </message>
    <message>
        <source>Name a post or an author to erase.</source>
        <translation>Geben Sie an, welcher Beitrag oder wessen Beiträge gelöscht werden sollen.</translation>
    </message>
    <message>
        <source>Posts known only from titles, retweets, undone imports or borrowed corpora: %L1.</source>
        <translation>Beiträge, die nur aus Titeln, Retweets, rückgängig gemachten Importen oder geliehenen Korpora bekannt sind: %L1.</translation>
    </message>
    <message>
        <source>Context posts: %L1.</source>
        <translation>Kontextbeiträge: %L1.</translation>
    </message>
    <message>
        <source>Borrowed texts: %L1.</source>
        <translation>Geliehene Texte: %L1.</translation>
    </message>
    <message>
        <source>Not found: %1. Check the spelling. If it came with an import that was undone, this clears whatever is left of it.</source>
        <translation>Nicht gefunden: %1. Prüfen Sie die Schreibweise. Kam es mit einem rückgängig gemachten Import, werden hiermit alle Reste entfernt.</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>und %L1 weitere</translation>
    </message>
    <message>
        <source>The posts are erased from the project, but traces of them remain until Crivo next opens it and can finish the work. %1</source>
        <translation>Die Beiträge sind aus dem Projekt gelöscht, aber Spuren bleiben, bis Crivo es das nächste Mal öffnet und die Arbeit abschließen kann. %1</translation>
    </message>
    <message>
        <source>The import of %1 has already been undone.</source>
        <translation>Der Import von %1 wurde schon rückgängig gemacht.</translation>
    </message>
    <message>
        <source>The import was not undone, because the team&apos;s labels for its posts may be waiting. %1</source>
        <translation>Der Import wurde nicht rückgängig gemacht, weil noch Labels des Teams zu seinen Beiträgen warten könnten. %1</translation>
    </message>
    <message>
        <source>Posts of %1 that have since been labelled or noted: %2. Undoing the import would take that work with them.</source>
        <translation>Beiträge aus %1, die seither Labels oder Notizen erhalten haben: %2. Mit dem Rückgängigmachen des Imports ginge diese Arbeit verloren.</translation>
    </message>
    <message>
        <source>%1 is already open in another window, or is being served. Close that first.</source>
        <translation>%1 ist schon in einem anderen Fenster geöffnet oder wird bereitgestellt. Beenden Sie das zuerst.</translation>
    </message>
    <message>
        <source>%1 is open on the computer “%2”. Give each person a copy of their own, from the Team page. If it is not open there, delete %3.</source>
        <translation>%1 ist auf dem Computer „%2“ geöffnet. Geben Sie jeder Person über die Seite „Team“ eine eigene Kopie. Falls das Projekt dort nicht geöffnet ist, löschen Sie %3.</translation>
    </message>
    <message>
        <source>“%1” has answers, so it cannot be removed. Retire it instead.</source>
        <translation>„%1“ hat Antworten und lässt sich daher nicht entfernen. Legen Sie die Dimension stattdessen still.</translation>
    </message>
    <message>
        <source>“%1” has answers, so its kind must stay “%2”. Retire it, and add another question.</source>
        <translation>„%1“ hat Antworten, daher muss die Art „%2“ bleiben. Legen Sie die Frage still und fügen Sie eine andere hinzu.</translation>
    </message>
    <message>
        <source>The label “%1” is in use, so it cannot be removed. Retire it, or merge it into another.</source>
        <translation>Das Label „%1“ wird verwendet und lässt sich daher nicht entfernen. Legen Sie es still oder führen Sie es mit einem anderen zusammen.</translation>
    </message>
    <message>
        <source>“%1” has answers with several labels or none, so it must stay a multiple choice.</source>
        <translation>„%1“ hat Antworten mit mehreren Labels oder ohne Label und muss daher eine Mehrfachauswahl bleiben.</translation>
    </message>
    <message>
        <source>The posts have no column “%1”. Choose from: %2.</source>
        <translation>Die Beiträge haben keine Spalte „%1“. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(ohne)</translation>
    </message>
    <message>
        <source>The column “%1” has %2 different values. Choose one with at most %3.</source>
        <translation>Die Spalte „%1“ hat %2 verschiedene Werte. Wählen Sie eine mit höchstens %3.</translation>
    </message>
    <message>
        <source>The posts have just changed, and are still being read. Try again in a moment.</source>
        <translation>Die Beiträge haben sich gerade geändert und werden noch gelesen. Versuchen Sie es gleich noch einmal.</translation>
    </message>
    <message>
        <source>There is no lexicon “%1”. Import one first.</source>
        <translation>Es gibt kein Lexikon „%1“. Importieren Sie zuerst eines.</translation>
    </message>
    <message>
        <source>There is no lexicon “%1”. Choose from: %2.</source>
        <translation>Es gibt kein Lexikon „%1“. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>A lexicon needs a name.</source>
        <translation>Ein Lexikon braucht einen Namen.</translation>
    </message>
    <message>
        <source>“%1” cannot be a term. Use words, hashtags or emoji, with no mention or link.</source>
        <translation>„%1“ kann kein Begriff sein. Verwenden Sie Wörter, Hashtags oder Emojis, ohne Erwähnungen und Links.</translation>
    </message>
    <message>
        <source>Terms read: %L1</source>
        <translation>Gelesene Begriffe: %L1</translation>
    </message>
    <message>
        <source>Terms read from the column “%2”: %L1</source>
        <translation>Aus der Spalte „%2“ gelesene Begriffe: %L1</translation>
    </message>
    <message>
        <source>Skipped, terms that can match nothing, such as mentions and links: %L1 (%2)</source>
        <translation>Ausgelassen, Begriffe, die auf nichts passen können, etwa Erwähnungen und Links: %L1 (%2)</translation>
    </message>
    <message>
        <source>%1 has no terms. Put one on each line, or in a column called “term”.</source>
        <translation>%1 enthält keine Begriffe. Schreiben Sie einen pro Zeile oder in eine Spalte namens „term“.</translation>
    </message>
    <message>
        <source>“%1” is not a date. Write it as in 2026-01-31, 2026-01 or 2026.</source>
        <translation>„%1“ ist kein Datum. Schreiben Sie es wie 2026-01-31, 2026-01 oder 2026.</translation>
    </message>
    <message>
        <source>has no term of %1</source>
        <translation>enthält keinen Begriff aus %1</translation>
    </message>
    <message>
        <source>has a term of %1</source>
        <translation>enthält einen Begriff aus %1</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>dated from %1 to %2</source>
        <translation>datiert von %1 bis %2</translation>
    </message>
    <message>
        <source>dated %1 or later</source>
        <translation>datiert ab %1</translation>
    </message>
    <message>
        <source>dated %1 or earlier</source>
        <translation>datiert bis %1</translation>
    </message>
    <message>
        <source>The lexicon “%1” has no terms.</source>
        <translation>Das Lexikon „%1“ enthält keine Begriffe.</translation>
    </message>
    <message>
        <source>The lexicon “%1” has no terms in the category “%2”.</source>
        <translation>Das Lexikon „%1“ enthält keine Begriffe der Kategorie „%2“.</translation>
    </message>
    <message>
        <source>Add some, or take that condition out of the pool.</source>
        <translation>Fügen Sie welche hinzu oder entfernen Sie diese Bedingung aus dem Pool.</translation>
    </message>
    <message>
        <source>The pool has %L1 of the %L2 posts. Labelled: %L3. Of those, with %5: %L4.</source>
        <translation>Der Pool hat %L1 der %L2 Beiträge. Gelabelt: %L3. Davon mit %5: %L4.</translation>
    </message>
    <message>
        <source>It has no exact or near copies.</source>
        <translation>Er enthält keine gleichen oder fast gleichen Kopien.</translation>
    </message>
    <message>
        <source>Groups of exact or near copies: %L2, with %L1 posts in all. A strategy takes one of each group.</source>
        <translation>Gruppen gleicher oder fast gleicher Kopien: %L2, mit insgesamt %L1 Beiträgen. Eine Strategie nimmt aus jeder Gruppe einen.</translation>
    </message>
    <message>
        <source>Give the team&apos;s folder, a bundle, or the address of its server.</source>
        <translation>Geben Sie den Ordner des Teams, ein Paket oder die Adresse des Servers an.</translation>
    </message>
    <message>
        <source>%1 is a project. Copies sync through a folder, a bundle or a server: sync each with the same one.</source>
        <translation>%1 ist ein Projekt. Kopien synchronisieren sich über einen Ordner, ein Paket oder einen Server: Verwenden Sie für alle denselben Weg.</translation>
    </message>
    <message>
        <source>Only a server has a certificate, and %1 is not one.</source>
        <translation>Nur ein Server hat ein Zertifikat, und %1 ist keiner.</translation>
    </message>
    <message>
        <source>Could not read the certificate %1. Check the path.</source>
        <translation>Das Zertifikat %1 ließ sich nicht lesen. Prüfen Sie den Pfad.</translation>
    </message>
    <message>
        <source>%1 is damaged: it does not say which project it is.</source>
        <translation>%1 ist beschädigt: Es fehlt die Angabe, um welches Projekt es sich handelt.</translation>
    </message>
    <message>
        <source>Give the address of a server, as postgresql://admin@host/database. A folder needs no preparing.</source>
        <translation>Geben Sie die Adresse eines Servers an, etwa postgresql://admin@host/database. Ein Ordner braucht keine Vorbereitung.</translation>
    </message>
    <message>
        <source>%1, line %2: write role:password, for a role that is being admitted.</source>
        <translation>%1, Zeile %2: Schreiben Sie Rolle:Passwort, für eine Rolle, die gerade zugelassen wird.</translation>
    </message>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>%1 konnte nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>There is no study called “%1”.</source>
        <translation>Es gibt keine Studie namens „%1“.</translation>
    </message>
    <message>
        <source>It belongs to another project.</source>
        <translation>Die Datei gehört zu einem anderen Projekt.</translation>
    </message>
    <message>
        <source>Could not set the team&apos;s changes aside in %1: %2. Free some space there.</source>
        <translation>Die Änderungen des Teams konnten nicht in %1 zwischengespeichert werden: %2. Geben Sie dort Speicherplatz frei.</translation>
    </message>
    <message>
        <source>Change %1 of the device %2 is not valid, so it and that device&apos;s later ones were left out.</source>
        <translation>Änderung %1 des Geräts %2 ist ungültig, daher wurden sie und die späteren Änderungen dieses Geräts weggelassen.</translation>
    </message>
    <message>
        <source>Some changes were made by a newer Crivo. Update Crivo to receive them.</source>
        <translation>Einige Änderungen stammen aus einer neueren Crivo-Version. Aktualisieren Sie Crivo, um sie zu empfangen.</translation>
    </message>
    <message>
        <source>Some answers to “%1” do not fit a change to the scheme. They are kept, and show again after a lead has synced.</source>
        <translation>Einige Antworten zu „%1“ passen nicht zu einer Änderung des Schemas. Sie bleiben erhalten und erscheinen wieder, sobald die Leitung synchronisiert hat.</translation>
    </message>
    <message>
        <source>Two leads revised the scheme at the same time, and only the later revision stands. %1</source>
        <translation>Zwei Personen der Leitung haben das Schema gleichzeitig überarbeitet, und nur die spätere Fassung gilt. %1</translation>
    </message>
    <message>
        <source>Two leads changed the same lines of the codebook. Choose between them in its editor.</source>
        <translation>Zwei Leitende haben dieselben Zeilen des Codebuchs geändert. Wählen Sie im Editor zwischen den Fassungen.</translation>
    </message>
    <message>
        <source>A change to “%1” would have hidden answers that were given meanwhile, so it was partly taken back. Check the scheme.</source>
        <translation>Eine Änderung an „%1“ hätte inzwischen gegebene Antworten verborgen und wurde daher teilweise zurückgenommen. Prüfen Sie das Schema.</translation>
    </message>
    <message>
        <source>The server&apos;s tables are damaged. Prepare a new database with “crivo host”.</source>
        <translation>Die Tabellen des Servers sind beschädigt. Richten Sie mit „crivo host“ eine neue Datenbank ein.</translation>
    </message>
    <message>
        <source>The server takes only your own work, and refused changes in other people&apos;s names (%L1). They stay in this copy. The database&apos;s owner can add them by running “crivo host” on it.</source>
        <translation>Der Server nimmt nur Ihre eigene Arbeit an und hat Änderungen im Namen anderer abgelehnt (%L1). Diese bleiben in dieser Kopie. Die Person, der die Datenbank gehört, kann sie hinzufügen, indem sie „crivo host“ mit dieser Kopie ausführt.</translation>
    </message>
    <message>
        <source>The server refused changes that only a lead may make (%L1). They stay in this copy, and are sent once you are made a lead. Your own labels are still sent.</source>
        <translation>Der Server hat Änderungen abgelehnt, die nur die Leitung machen darf (%L1). Sie bleiben in dieser Kopie und werden gesendet, sobald Sie zur Leitung gehören. Ihre eigenen Labels werden weiter gesendet.</translation>
    </message>
    <message>
        <source>Keep your copy outside the shared folder %1. A project file that is shared while in use gets damaged.</source>
        <translation>Bewahren Sie Ihre Kopie außerhalb des geteilten Ordners %1 auf. Eine Projektdatei, die während der Nutzung geteilt wird, nimmt Schaden.</translation>
    </message>
    <message>
        <source>%1 does not have this project. Check the path, and that its drive is connected.</source>
        <translation>%1 enthält dieses Projekt nicht. Prüfen Sie den Pfad und ob das Laufwerk verbunden ist.</translation>
    </message>
    <message>
        <source>%1 holds another project. Choose an empty folder for this one, or join that one.</source>
        <translation>%1 enthält ein anderes Projekt. Wählen Sie für dieses einen leeren Ordner oder treten Sie dem anderen bei.</translation>
    </message>
    <message>
        <source>%1 holds no project. Check the path, and that a lead has synced with it.</source>
        <translation>%1 enthält kein Projekt. Prüfen Sie den Pfad und ob die Leitung schon damit synchronisiert hat.</translation>
    </message>
    <message>
        <source>%1 holds several projects. Choose the folder of one of them, inside it.</source>
        <translation>%1 enthält mehrere Projekte. Wählen Sie darin den Ordner eines dieser Projekte.</translation>
    </message>
    <message>
        <source>Give your name, as the team knows it.</source>
        <translation>Geben Sie Ihren Namen so an, wie das Team ihn kennt.</translation>
    </message>
    <message>
        <source>The project&apos;s files have not all arrived in %1. Try again when they have.</source>
        <translation>Die Dateien des Projekts sind noch nicht alle in %1 angekommen. Versuchen Sie es erneut, sobald sie da sind.</translation>
    </message>
    <message>
        <source>Made a new bundle, %1.</source>
        <translation>Neues Paket erstellt: %1.</translation>
    </message>
    <message>
        <source>%1 does not have this project. This copy syncs with %2. Check the path.</source>
        <translation>%1 enthält dieses Projekt nicht. Diese Kopie synchronisiert sich mit %2. Prüfen Sie den Pfad.</translation>
    </message>
    <message>
        <source>Started sharing in %1. Others join by naming that folder.</source>
        <translation>Das Projekt wird jetzt in %1 geteilt. Andere treten bei, indem sie diesen Ordner angeben.</translation>
    </message>
    <message>
        <source>This copy now syncs with %1, and no longer with %2.</source>
        <translation>Diese Kopie synchronisiert sich jetzt mit %1 und nicht mehr mit %2.</translation>
    </message>
    <message>
        <source>The server knows this account as “%1”. Leave the name out, or use your own account.</source>
        <translation>Der Server kennt dieses Konto als „%1“. Lassen Sie den Namen weg oder verwenden Sie Ihr eigenes Konto.</translation>
    </message>
    <message>
        <source>Two copies joined as “%1”, each unaware of the other. If they are two people, one must claim their copy under another name, or they will replace each other&apos;s labels.</source>
        <translation>Zwei Kopien sind als „%1“ beigetreten, ohne voneinander zu wissen. Sind es zwei Personen, muss eine ihre Kopie unter anderem Namen übernehmen, sonst ersetzen sie gegenseitig ihre Labels.</translation>
    </message>
    <message>
        <source>“%1” and “%2” were imported in different copies, and give the same ids to different texts (%3, such as “%4”). The texts of “%2” and their labels are set aside. Undo one of the imports, and import it again with a prefix for its ids.</source>
        <translation>„%1“ und „%2“ wurden in verschiedenen Kopien importiert und geben verschiedenen Texten dieselben IDs (%3, etwa „%4“). Die Texte aus „%2“ und ihre Labels sind zurückgestellt. Machen Sie einen der Importe rückgängig und wiederholen Sie ihn mit einem Präfix für die IDs.</translation>
    </message>
    <message>
        <source>Nothing was new.</source>
        <translation>Es gab nichts Neues.</translation>
    </message>
    <message>
        <source>Changes received: %L1. Changes sent: %L2.</source>
        <translation>Empfangene Änderungen: %L1. Gesendete Änderungen: %L2.</translation>
    </message>
    <message>
        <source>More are still on their way.</source>
        <translation>Weitere sind noch unterwegs.</translation>
    </message>
    <message>
        <source>Your copy is ready. The others will see that you have joined when they next sync.</source>
        <translation>Ihre Kopie ist bereit. Die anderen sehen beim nächsten Synchronisieren, dass Sie beigetreten sind.</translation>
    </message>
    <message>
        <source>Your copy is ready, but its first sync failed. %1</source>
        <translation>Ihre Kopie ist bereit, aber die erste Synchronisierung ist fehlgeschlagen. %1</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>Leitung</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>Annotator:in</translation>
    </message>
    <message>
        <source>%1, not in gold or training</source>
        <translation>%1, nicht in Gold und Training</translation>
    </message>
    <message>
        <source>%1, not in training</source>
        <translation>%1, nicht im Training</translation>
    </message>
    <message>
        <source>%1, not in gold</source>
        <translation>%1, nicht in Gold</translation>
    </message>
    <message>
        <source>Something that a lead stored in this project is damaged. Restore a backup.</source>
        <translation>Etwas, das die Leitung in diesem Projekt gespeichert hat, ist beschädigt. Stellen Sie ein Backup wieder her.</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Ein Name darf nicht leer sein.</translation>
    </message>
    <message>
        <source>There is already a “%1”. If they are the same person, merge them.</source>
        <translation>„%1“ gibt es schon. Ist es dieselbe Person, führen Sie die Namen zusammen.</translation>
    </message>
    <message>
        <source>Those names are already the same person.</source>
        <translation>Diese Namen gehören schon zur selben Person.</translation>
    </message>
    <message>
        <source>“%1” has not been merged into anyone.</source>
        <translation>„%1“ wurde mit niemandem zusammengeführt.</translation>
    </message>
    <message>
        <source>The audit share must lie between 0 and 1, and the overlap must be at least 1.</source>
        <translation>Der Audit-Anteil muss zwischen 0 und 1 liegen und die Überlappung mindestens 1 betragen.</translation>
    </message>
    <message>
        <source>A project&apos;s name can have at most %1 characters.</source>
        <translation>Ein Projektname darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keines</translation>
    </message>
    <message>
        <source>Learn fastest</source>
        <translation>Schnell lernen</translation>
    </message>
    <message>
        <source>Varied posts that the model is least sure of.</source>
        <translation>Vielfältige Beiträge, bei denen das Modell am unsichersten ist.</translation>
    </message>
    <message>
        <source>Find rare labels</source>
        <translation>Seltene Labels finden</translation>
    </message>
    <message>
        <source>The posts most likely to have a label that the scheme asks to find.</source>
        <translation>Die Beiträge, die am wahrscheinlichsten ein laut Schema gesuchtes Label haben.</translation>
    </message>
    <message>
        <source>Random posts with no suggestions. They give figures that hold for the whole corpus.</source>
        <translation>Zufällige Beiträge ohne Vorschläge. Sie liefern Zahlen, die für das ganze Korpus gelten.</translation>
    </message>
    <message>
        <source>Audit at random</source>
        <translation>Zufallsaudit</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Every post has the same chance. It needs no model.</source>
        <translation>Jeder Beitrag hat dieselbe Chance. Dafür ist kein Modell nötig.</translation>
    </message>
    <message>
        <source>Proportional to the score</source>
        <translation>Proportional zum Score</translation>
    </message>
    <message>
        <source>The higher the model scores a post, the more likely it is to be drawn.</source>
        <translation>Je höher das Modell einen Beitrag bewertet, desto eher wird er gezogen.</translation>
    </message>
    <message>
        <source>Half from above a score threshold, and half from below it.</source>
        <translation>Die Hälfte oberhalb eines Score-Schwellenwerts, die Hälfte darunter.</translation>
    </message>
    <message>
        <source>More posts from the authors and threads where the label to find has come up.</source>
        <translation>Mehr Beiträge von den Verfassenden und aus den Threads, bei denen das gesuchte Label vorkam.</translation>
    </message>
    <message>
        <source>Even across bands</source>
        <translation>Gleich viele je Bereich</translation>
    </message>
    <message>
        <source>As many posts from each tenth of the range of probabilities.</source>
        <translation>Gleich viele Beiträge aus jedem Zehntel des Wahrscheinlichkeitsbereichs.</translation>
    </message>
    <message>
        <source>High and low</source>
        <translation>Hoch und niedrig</translation>
    </message>
    <message>
        <source>Top scores</source>
        <translation>Höchste Scores</translation>
    </message>
    <message>
        <source>Uncertain and varied</source>
        <translation>Unsicher und vielfältig</translation>
    </message>
    <message>
        <source>Ensemble disagreement</source>
        <translation>Uneinigkeit im Ensemble</translation>
    </message>
    <message>
        <source>The posts on which the members of the ensemble differ most.</source>
        <translation>Die Beiträge, bei denen die Mitglieder des Ensembles am stärksten voneinander abweichen.</translation>
    </message>
    <message>
        <source>Same authors and threads</source>
        <translation>Gleiche Autor:innen und Threads</translation>
    </message>
    <message>
        <source>There is no strategy “%1”. Choose from: %2.</source>
        <translation>Es gibt keine Strategie „%1“. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>“%1” takes free text, so it cannot have labels.</source>
        <translation>„%1“ nimmt Freitext an und kann daher keine Labels haben.</translation>
    </message>
    <message>
        <source>“%1” needs more labels to choose from.</source>
        <translation>„%1“ braucht mehr Labels zur Auswahl.</translation>
    </message>
    <message>
        <source>A label of “%1” has no name.</source>
        <translation>Ein Label von „%1“ hat keinen Namen.</translation>
    </message>
    <message>
        <source>“%1” has two labels named “%2”. Rename or merge them.</source>
        <translation>„%1“ hat zwei Labels namens „%2“. Benennen Sie sie um oder führen Sie sie zusammen.</translation>
    </message>
    <message>
        <source>“%1” is an interval scale, so its labels must be rising numbers. “%2” is not.</source>
        <translation>„%1“ ist eine Intervallskala, daher müssen die Labels aufsteigende Zahlen sein. Für „%2“ gilt das nicht.</translation>
    </message>
    <message>
        <source>“%1” can depend only on labels of a dimension that comes before it.</source>
        <translation>„%1“ kann nur von Labels einer vorangehenden Dimension abhängen.</translation>
    </message>
    <message>
        <source>“%1” depends on “%2”, which is retired, so it would never be asked.</source>
        <translation>„%1“ hängt von „%2“ ab, das stillgelegt ist, und würde daher nie gefragt.</translation>
    </message>
    <message>
        <source>“%1” cannot explain that dimension. Only marked words can explain an answer, and only a choice of labels can be explained.</source>
        <translation>„%1“ kann diese Dimension nicht erklären. Nur markierte Wörter können eine Antwort erklären, und nur eine Auswahl von Labels lässt sich erklären.</translation>
    </message>
    <message>
        <source>A scheme needs at least one dimension to ask about.</source>
        <translation>Ein Schema braucht mindestens eine Dimension, nach der gefragt wird.</translation>
    </message>
    <message>
        <source>A dimension cannot be named “%1”. Each needs a name of its own, other than “id” and “text”, and without “:” or “=”.</source>
        <translation>Eine Dimension kann nicht „%1“ heißen. Jede braucht einen eigenen Namen, der weder „id“ noch „text“ lautet und weder „:“ noch „=“ enthält.</translation>
    </message>
    <message>
        <source>“%1” cannot have the key “%2”. Each label needs a digit or a letter of its own, and S and U are kept for skip and unclear.</source>
        <translation>„%1“ kann nicht die Taste „%2“ haben. Jedes Label braucht eine eigene Ziffer oder einen eigenen Buchstaben, und S und U sind für „Auslassen“ und „Unklar“ reserviert.</translation>
    </message>
    <message>
        <source>A label cannot be merged into itself.</source>
        <translation>Ein Label lässt sich nicht mit sich selbst zusammenführen.</translation>
    </message>
    <message>
        <source>“%1” is the only label to find. Mark another label to find in its place, and then merge.</source>
        <translation>„%1“ ist das einzige gesuchte Label. Markieren Sie stattdessen ein anderes als gesucht und führen Sie dann zusammen.</translation>
    </message>
    <message>
        <source>“%1” is not a label of “%2”, which has: %3.</source>
        <translation>„%1“ ist kein Label von „%2“. Dort gibt es: %3.</translation>
    </message>
    <message>
        <source>The scheme has no dimension “%1”. It has: %2.</source>
        <translation>Das Schema hat keine Dimension „%1“. Es hat: %2.</translation>
    </message>
    <message>
        <source>Expected an object with a “name”, but found %1.</source>
        <translation>Erwartet wurde ein Objekt mit „name“, gefunden wurde %1.</translation>
    </message>
    <message>
        <source>“%1” is not a field of a scheme. The fields here are: %2.</source>
        <translation>„%1“ ist kein Feld eines Schemas. Die Felder hier sind: %2.</translation>
    </message>
    <message>
        <source>“%1” is not a kind of dimension. Use one of: %2.</source>
        <translation>„%1“ ist keine Art von Dimension. Verwenden Sie eine von diesen: %2.</translation>
    </message>
    <message>
        <source>This is not a valid scheme: %1.</source>
        <translation>Das ist kein gültiges Schema: %1.</translation>
    </message>
    <message>
        <source>“%1” is neither a scheme file that can be read nor a built-in scheme. Those are: %2.</source>
        <translation>„%1“ ist weder eine lesbare Schemadatei noch ein mitgeliefertes Schema. Mitgeliefert sind: %2.</translation>
    </message>
    <message>
        <source>Its encoding is not UTF-8. Save it as UTF-8.</source>
        <translation>Die Datei ist nicht in UTF-8 kodiert. Speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
        <source> Ask for it to be sent again.</source>
        <translation> Lassen Sie sich das Paket erneut schicken.</translation>
    </message>
    <message>
        <source>Could not read the bundle %1. %2%3</source>
        <translation>Das Paket %1 konnte nicht gelesen werden. %2%3</translation>
    </message>
    <message>
        <source>%1 was set up by a newer Crivo. Update Crivo to use it.</source>
        <translation>%1 wurde mit einer neueren Crivo-Version eingerichtet. Aktualisieren Sie Crivo, um damit zu arbeiten.</translation>
    </message>
    <message>
        <source>Could not write to %1. Check that its drive is connected, and that you may write there.</source>
        <translation>In %1 konnte nicht geschrieben werden. Prüfen Sie, ob das Laufwerk verbunden ist und ob Sie dort schreiben dürfen.</translation>
    </message>
    <message>
        <source>Could not read %1. Ask its owner to let you in.</source>
        <translation>%1 konnte nicht gelesen werden. Bitten Sie die Person, der es gehört, um Zugriff.</translation>
    </message>
    <message>
        <source>Could not read %1. %2</source>
        <translation>%1 konnte nicht gelesen werden. %2</translation>
    </message>
    <message>
        <source>It will be replaced when anyone who has its changes syncs.</source>
        <translation>Die Datei wird ersetzt, sobald jemand synchronisiert, der ihre Änderungen hat.</translation>
    </message>
    <message>
        <source>%1 holds erased text, and could not be removed. Ask its owner to sync, or to delete it.</source>
        <translation>%1 enthält gelöschten Text und konnte nicht entfernt werden. Bitten Sie die Person, der die Datei gehört, zu synchronisieren oder sie zu löschen.</translation>
    </message>
    <message>
        <source>A single change is larger than 512 MB, and cannot be sent.</source>
        <translation>Eine einzelne Änderung ist größer als 512 MB und kann nicht gesendet werden.</translation>
    </message>
    <message>
        <source>It was written by a newer Crivo. Update Crivo to read it.</source>
        <translation>Die Datei stammt aus einer neueren Crivo-Version. Aktualisieren Sie Crivo, um sie zu lesen.</translation>
    </message>
    <message>
        <source>It is cut short.</source>
        <translation>Die Datei ist unvollständig.</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>Die Datei ist beschädigt.</translation>
    </message>
    <message>
        <source>Could not write to %1: %2. Check that it has room, and that you may write there.</source>
        <translation>In %1 konnte nicht geschrieben werden: %2. Prüfen Sie, ob dort Platz ist und ob Sie dort schreiben dürfen.</translation>
    </message>
    <message>
        <source>The Unicode tables could not be used (%1). Install Crivo again.</source>
        <translation>Die Unicode-Tabellen konnten nicht verwendet werden (%1). Installieren Sie Crivo neu.</translation>
    </message>
    <message>
        <source>Save the chart</source>
        <translation>Diagramm speichern</translation>
    </message>
    <message>
        <source>Save the chart as PNG or SVG</source>
        <translation>Diagramm als PNG oder SVG speichern</translation>
    </message>
    <message>
        <source>“%1” is not a day. Write it as in 2026-01-31.</source>
        <translation>„%1“ ist kein Tag. Schreiben Sie ihn wie 2026-01-31.</translation>
    </message>
    <message>
        <source>Use %1.</source>
        <translation>Verwenden Sie %1.</translation>
    </message>
    <message>
        <source>Use %1 COL, or “%1 -” for none.</source>
        <translation>Verwenden Sie %1 COL, oder „%1 -“ für keine.</translation>
    </message>
    <message>
        <source>For a column of labels, use --label instead of --flag.</source>
        <translation>Verwenden Sie für eine Label-Spalte --label statt --flag.</translation>
    </message>
    <message>
        <source>Use --text COL, or --no-header, or --id COL with --label DIM=COL.</source>
        <translation>Verwenden Sie --text COL oder --no-header oder --id COL mit --label DIM=COL.</translation>
    </message>
    <message>
        <source>To ignore the ids, use “--id -”.</source>
        <translation>Um die IDs zu ignorieren, verwenden Sie „--id -“.</translation>
    </message>
    <message>
        <source>Use --html, or --text COL.</source>
        <translation>Verwenden Sie --html oder --text COL.</translation>
    </message>
    <message>
        <source>Use --labels-file PATH. If these are posts after all, use --text COL: in a text file, COL is “text”.</source>
        <translation>Verwenden Sie --labels-file PATH. Sind es doch Beiträge, verwenden Sie --text COL: In einer Textdatei ist COL „text“.</translation>
    </message>
    <message>
        <source>Use --annotator-column COL, or --numbered-votes.</source>
        <translation>Verwenden Sie --annotator-column COL oder --numbered-votes.</translation>
    </message>
    <message>
        <source>Use --label DIM=COL for a file, or --map THEIRS=OURS for a project.</source>
        <translation>Verwenden Sie --label DIM=COL für eine Datei oder --map THEIRS=OURS für ein Projekt.</translation>
    </message>
    <message>
        <source>To make a copy of your own, use “crivo join”.</source>
        <translation>Eine eigene Kopie erstellen Sie mit „crivo join“.</translation>
    </message>
    <message>
        <source>If you are that person, add --same-person.</source>
        <translation>Wenn Sie diese Person sind, fügen Sie --same-person hinzu.</translation>
    </message>
    <message>
        <source>To move the team there, add --new-place.</source>
        <translation>Um das Team dorthin zu verlegen, fügen Sie --new-place hinzu.</translation>
    </message>
    <message>
        <source>Give the file with --trust.</source>
        <translation>Geben Sie die Datei mit --trust an.</translation>
    </message>
    <message>
        <source>%1 To replace it all the same, add --replace.</source>
        <translation>%1 Um die Datei trotzdem zu ersetzen, fügen Sie --replace hinzu.</translation>
    </message>
    <message>
        <source>Crivo ran out of memory. No label was lost. Close other programs and try again.</source>
        <translation>Crivo ist der Arbeitsspeicher ausgegangen. Kein Label ging verloren. Schließen Sie andere Programme und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Perceptron on the embeddings of a post and its parent</source>
        <translation>Perzeptron auf Embeddings von Beitrag und Elternbeitrag</translation>
    </message>
    <message>
        <source>Perceptron on embeddings</source>
        <translation>Perzeptron auf Embeddings</translation>
    </message>
    <message>
        <source>Crivo cannot use the proxy in the environment variable %1. Write it as http://host:port or socks5://host:port.</source>
        <translation>Crivo kann den Proxy in der Umgebungsvariable %1 nicht verwenden. Schreiben Sie ihn als http://host:port oder socks5://host:port.</translation>
    </message>
    <message>
        <source>“%1” rests on too few authors or threads to allow for clusters. Leave it out, or do not cluster.</source>
        <translation>„%1“ beruht auf zu wenigen Autor:innen oder Threads, um Cluster zu berücksichtigen. Lassen Sie es weg oder verzichten Sie auf Cluster.</translation>
    </message>
    <message>
        <source>“%1” is the same for every post, so it explains nothing. Leave it out.</source>
        <translation>„%1“ ist bei allen Beiträgen gleich und erklärt daher nichts. Lassen Sie es weg.</translation>
    </message>
    <message>
        <source>With “%1” the regression has more than %2 terms. Use fewer columns or groups.</source>
        <translation>Mit „%1“ hat die Regression mehr als %2 Terme. Verwenden Sie weniger Spalten oder Gruppen.</translation>
    </message>
    <message>
        <source>No labelled post was drawn at random, so nothing can be said of the rest. Draw a random audit, and label it.</source>
        <translation>Kein gelabelter Beitrag wurde zufällig gezogen, daher lässt sich über den Rest nichts sagen. Ziehen Sie ein Zufallsaudit und labeln Sie es.</translation>
    </message>
    <message>
        <source>The random audit says nothing about %L1 posts, which were imported after it or lie outside its pool. Draw an audit from all the posts, or analyse only the pool.</source>
        <translation>Das Zufallsaudit sagt nichts über %L1 Beiträge, die später importiert wurden oder außerhalb seines Pools liegen. Ziehen Sie ein Audit aus allen Beiträgen oder analysieren Sie nur den Pool.</translation>
    </message>
    <message>
        <source>No audit post is in the group “%1” of “%2”. Draw a larger audit, or leave the column out.</source>
        <translation>Kein Audit-Beitrag liegt in der Gruppe „%1“ von „%2“. Ziehen Sie ein größeres Audit oder lassen Sie die Spalte weg.</translation>
    </message>
    <message>
        <source>No labelled post in the group “%1” of “%2” has the label, so its odds are zero (separation). Draw a larger audit, or use a linear regression.</source>
        <translation>Kein gelabelter Beitrag in der Gruppe „%1“ von „%2“ hat das Label, daher sind ihre Odds null (Separation). Ziehen Sie ein größeres Audit oder verwenden Sie eine lineare Regression.</translation>
    </message>
    <message>
        <source>Every labelled post in the group “%1” of “%2” has the label, so its odds are infinite (separation). Draw a larger audit, or use a linear regression.</source>
        <translation>Jeder gelabelte Beitrag in der Gruppe „%1“ von „%2“ hat das Label, daher sind ihre Odds unendlich (Separation). Ziehen Sie ein größeres Audit oder verwenden Sie eine lineare Regression.</translation>
    </message>
    <message>
        <source>“%1” is the same for every labelled post. Draw a larger audit, or leave it out.</source>
        <translation>„%1“ ist bei allen gelabelten Beiträgen gleich. Ziehen Sie ein größeres Audit oder lassen Sie es weg.</translation>
    </message>
    <message>
        <source>“%1” separates the posts with the label from those without it, so its coefficient is infinite (separation). Draw a larger audit, leave it out, or use a linear regression.</source>
        <translation>„%1“ trennt die Beiträge mit dem Label von denen ohne, daher ist sein Koeffizient unendlich (Separation). Ziehen Sie ein größeres Audit, lassen Sie es weg oder verwenden Sie eine lineare Regression.</translation>
    </message>
    <message>
        <source>Every labelled post has the label, so there is nothing to explain.</source>
        <translation>Jeder gelabelte Beitrag hat das Label, daher gibt es nichts zu erklären.</translation>
    </message>
    <message>
        <source>No labelled post has the label, so there is nothing to explain.</source>
        <translation>Kein gelabelter Beitrag hat das Label, daher gibt es nichts zu erklären.</translation>
    </message>
    <message>
        <source>“%1” follows from the columns before it, so its effect cannot be told apart from theirs. Leave one of them out.</source>
        <translation>„%1“ ergibt sich aus den Spalten davor, daher lässt sich sein Effekt nicht von ihrem trennen. Lassen Sie eine davon weg.</translation>
    </message>
    <message>
        <source>The coefficient of “%1” grows without limit: the labelled posts are too few, or the columns separate them (separation). Draw a larger audit, use fewer columns, or use a linear regression.</source>
        <translation>Der Koeffizient von „%1“ wächst unbegrenzt: Es gibt zu wenige gelabelte Beiträge, oder die Spalten trennen sie (Separation). Ziehen Sie ein größeres Audit, verwenden Sie weniger Spalten oder eine lineare Regression.</translation>
    </message>
    <message>
        <source>The column “%1” has too many different values to be groups, but “%2” is not a number. Correct that value, or choose another column.</source>
        <translation>Die Spalte „%1“ hat zu viele verschiedene Werte für Gruppen, aber „%2“ ist keine Zahl. Korrigieren Sie diesen Wert oder wählen Sie eine andere Spalte.</translation>
    </message>
    <message>
        <source>The column “%1” has too many different values to be groups.</source>
        <translation>Die Spalte „%1“ hat zu viele verschiedene Werte für Gruppen.</translation>
    </message>
    <message>
        <source>The posts have no dates. Import them with their dates.</source>
        <translation>Die Beiträge haben kein Datum. Importieren Sie sie mit Datum.</translation>
    </message>
    <message>
        <source>The posts are from %1 to %2, so they are all on one side of %3. Choose a day between.</source>
        <translation>Die Beiträge reichen vom %1 bis zum %2 und liegen daher alle auf einer Seite des %3. Wählen Sie einen Tag dazwischen.</translation>
    </message>
    <message>
        <source>The column “%1” is chosen twice.</source>
        <translation>Die Spalte „%1“ ist doppelt gewählt.</translation>
    </message>
    <message>
        <source>No post is in the group “%1” of “%2”.</source>
        <translation>Kein Beitrag liegt in der Gruppe „%1“ von „%2“.</translation>
    </message>
    <message>
        <source>“%1” has no value for any of the posts that are left. Leave it out.</source>
        <translation>„%1“ hat bei keinem der verbleibenden Beiträge einen Wert. Lassen Sie es weg.</translation>
    </message>
    <message>
        <source>The posts have no authors to cluster by. Import them with their authors.</source>
        <translation>Die Beiträge haben keine Autor:innen, nach denen sich clustern ließe. Importieren Sie sie mit ihren Autor:innen.</translation>
    </message>
    <message>
        <source>The posts have no threads to cluster by. Import them with their threads.</source>
        <translation>Die Beiträge haben keine Threads, nach denen sich clustern ließe. Importieren Sie sie mit ihren Threads.</translation>
    </message>
    <message>
        <source>“%1” is not one of the regression&apos;s columns of groups.</source>
        <translation>„%1“ ist keine der Gruppenspalten der Regression.</translation>
    </message>
    <message>
        <source>%1 has no labels. Say which column has them.</source>
        <translation>%1 hat keine Labels. Geben Sie an, in welcher Spalte sie stehen.</translation>
    </message>
    <message>
        <source>%1 has too few labelled posts to both learn from and test on. If its labels were not found, say which column has them.</source>
        <translation>%1 hat zu wenige gelabelte Beiträge, um daraus zu lernen und daran zu testen. Wurden die Labels nicht gefunden, geben Sie ihre Spalte an.</translation>
    </message>
    <message>
        <source>The machine labels were given by a newer Crivo. Update Crivo to use them.</source>
        <translation>Die Maschinenlabels stammen von einem neueren Crivo. Aktualisieren Sie Crivo, um sie zu nutzen.</translation>
    </message>
    <message>
        <source>There are too few random posts with a rarer label to tell whether the learning curve has flattened. It takes %L1. Draw a random audit.</source>
        <translation>Es gibt zu wenige zufällige Beiträge mit einem selteneren Label, um zu sagen, ob die Lernkurve abgeflacht ist. Nötig sind %L1. Ziehen Sie ein Zufallsaudit.</translation>
    </message>
    <message>
        <source>The learning curve has flattened.</source>
        <translation>Die Lernkurve ist abgeflacht.</translation>
    </message>
    <message>
        <source>The last %L1 labels changed macro-F1 by %2 (95% interval: %3 to %4), on %L5 random test posts.</source>
        <translation>Die letzten %L1 Labels haben Makro-F1 um %2 verändert (95-%-Intervall: %3 bis %4), auf %L5 zufälligen Testbeiträgen.</translation>
    </message>
    <message>
        <source>The learning curve is still rising.</source>
        <translation>Die Lernkurve steigt noch.</translation>
    </message>
    <message>
        <source>It is too early to tell whether the curve has flattened.</source>
        <translation>Es ist zu früh, um zu sagen, ob die Kurve abgeflacht ist.</translation>
    </message>
    <message>
        <source>No row has a label, so there is no random sample. Choose the column of labels, or import the posts without calling them a random sample.</source>
        <translation>Keine Zeile hat ein Label, daher gibt es keine Zufallsstichprobe. Wählen Sie die Label-Spalte oder importieren Sie die Beiträge, ohne sie als Zufallsstichprobe auszuweisen.</translation>
    </message>
    <message>
        <source>Could not delete %1.</source>
        <translation>%1 ließ sich nicht löschen.</translation>
    </message>
    <message>
        <source>Another program is reading %1.</source>
        <translation>Ein anderes Programm liest gerade %1.</translation>
    </message>
    <message>
        <source>Copies of these bundles that were moved or sent, or that cannot be written. Ask for them to be deleted.</source>
        <translation>Kopien dieser Pakete, die verschoben oder verschickt wurden oder nicht beschreibbar sind. Bitten Sie um ihre Löschung.</translation>
    </message>
    <message>
        <source>The team&apos;s folder or server and each member&apos;s copy, until they sync. Sync now. The folder or server may also keep backups or a version history.</source>
        <translation>Ordner oder Server des Teams und die Kopie jedes Mitglieds, bis sie synchronisiert sind. Synchronisieren Sie jetzt. Ordner oder Server können auch Backups oder einen Versionsverlauf aufbewahren.</translation>
    </message>
    <message>
        <source>Other copies of the project. Sync them, erase there too, or delete them.</source>
        <translation>Andere Kopien des Projekts. Synchronisieren Sie sie, löschen Sie den Text auch dort oder entfernen Sie die Kopien.</translation>
    </message>
    <message>
        <source>Projects that borrowed from this one, and have moved or are not yours to change. Erase there too.</source>
        <translation>Projekte, die aus diesem geliehen haben und verschoben wurden oder die Sie nicht ändern dürfen. Löschen Sie auch dort.</translation>
    </message>
    <message>
        <source>The files that were imported or borrowed. Edit or delete them.</source>
        <translation>Die importierten oder geliehenen Dateien. Bearbeiten oder löschen Sie sie.</translation>
    </message>
    <message>
        <source>The files that were exported. Export them again, or delete them.</source>
        <translation>Die exportierten Dateien. Exportieren Sie sie erneut oder löschen Sie sie.</translation>
    </message>
    <message>
        <source>drawn at random</source>
        <translation>zufällig gezogen</translation>
    </message>
    <message>
        <source>drawn at random from a narrowed pool (%1)</source>
        <translation>zufällig aus einem eingegrenzten Pool gezogen (%1)</translation>
    </message>
    <message>
        <source>taken at random while no model could pick posts</source>
        <translation>zufällig genommen, solange kein Modell Beiträge auswählen konnte</translation>
    </message>
    <message>
        <source>picked by a model or a phase&apos;s strategy</source>
        <translation>von einem Modell oder der Strategie einer Phase gewählt</translation>
    </message>
    <message>
        <source>picked by an annotator</source>
        <translation>von Annotierenden gewählt</translation>
    </message>
    <message>
        <source>imported, and chosen in an unknown way</source>
        <translation>importiert und auf unbekannte Weise gewählt</translation>
    </message>
    <message>
        <source>The project is labelled in full, so these posts are not a selection from it.</source>
        <translation>Das Projekt ist vollständig gelabelt, daher sind diese Beiträge keine Auswahl daraus.</translation>
    </message>
    <message>
        <source>%L1 %2</source>
        <translation>%L1 %2</translation>
    </message>
    <message>
        <source>How these posts were chosen: %1.</source>
        <translation>Wie diese Beiträge gewählt wurden: %1.</translation>
    </message>
    <message>
        <source>They represent the posts that had no label when they were drawn.</source>
        <translation>Sie stehen für die Beiträge, die bei der Ziehung kein Label hatten.</translation>
    </message>
    <message>
        <source>As a model finds the posts with a rare label, that label becomes rarer among the rest than in the whole corpus.</source>
        <translation>Wenn ein Modell die Beiträge mit einem seltenen Label findet, wird dieses Label im Rest seltener als im ganzen Korpus.</translation>
    </message>
    <message>
        <source>“%1” is already a lead of this project. If you are someone else, choose another name.</source>
        <translation>„%1“ gehört schon zur Leitung dieses Projekts. Wenn Sie jemand anderes sind, wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>“%1” already has a copy of this project. If you are someone else, choose another name, or you would replace each other&apos;s labels.</source>
        <translation>„%1“ hat schon eine Kopie dieses Projekts. Wenn Sie jemand anderes sind, wählen Sie einen anderen Namen, sonst würden Sie gegenseitig Ihre Labels ersetzen.</translation>
    </message>
    <message>
        <source>The project was moved to %1. All labels are saved there.</source>
        <translation>Das Projekt wurde nach %1 verschoben. Alle Labels sind dort gespeichert.</translation>
    </message>
    <message>
        <source>%1 recovered</source>
        <translation>%1 wiederhergestellt</translation>
    </message>
    <message>
        <source>What it held is saved as %1.</source>
        <translation>Der Inhalt ist als %1 gespeichert.</translation>
    </message>
    <message>
        <source>Another file was copied over %1, and is now open. The earlier work is kept only if it was backed up or synced.</source>
        <translation>Eine andere Datei wurde über %1 kopiert und ist jetzt geöffnet. Die frühere Arbeit bleibt nur erhalten, wenn sie gesichert oder synchronisiert wurde.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 ist beschädigt.</translation>
    </message>
    <message>
        <source>Could not create %1. Choose a name that no file has.</source>
        <translation>%1 konnte nicht erstellt werden. Wählen Sie einen Namen, den noch keine Datei hat.</translation>
    </message>
    <message>
        <source>The project holds a change made by a newer Crivo. Update Crivo to open it.</source>
        <translation>Das Projekt enthält eine Änderung aus einer neueren Crivo-Version. Aktualisieren Sie Crivo, um es zu öffnen.</translation>
    </message>
    <message>
        <source>The project&apos;s change log is damaged.</source>
        <translation>Das Änderungsprotokoll des Projekts ist beschädigt.</translation>
    </message>
    <message>
        <source>Another file was copied over %1 while it was open. Open it again.</source>
        <translation>Eine andere Datei wurde über %1 kopiert, während es geöffnet war. Öffnen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 was moved to %2 while it was open. Open it there.</source>
        <translation>%1 wurde nach %2 verschoben, während es geöffnet war. Öffnen Sie es dort.</translation>
    </message>
    <message>
        <source>%1 was deleted or replaced while it was open.</source>
        <translation>%1 wurde gelöscht oder ersetzt, während es geöffnet war.</translation>
    </message>
    <message>
        <source>Could not mark %1 as in use. Check that you may write to its folder.</source>
        <translation>%1 konnte nicht als geöffnet markiert werden. Prüfen Sie, ob Sie in den Ordner schreiben dürfen.</translation>
    </message>
    <message>
        <source>%1 is on a network drive and is open on the computer “%2”. Using it from two at once would damage it: give each person a copy of their own, and sync the copies. If that computer has crashed, delete the folder %3.</source>
        <translation>%1 liegt auf einem Netzlaufwerk und ist auf dem Computer „%2“ geöffnet. Die Nutzung von zwei Computern zugleich würde die Datei beschädigen: Geben Sie jeder Person eine eigene Kopie und synchronisieren Sie die Kopien. Falls jener Computer abgestürzt ist, löschen Sie den Ordner %3.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a Crivo project.</source>
        <translation>%1 ist beschädigt oder kein Crivo-Projekt.</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Crivo. Update Crivo to open it.</source>
        <translation>%1 wurde mit einer neueren Crivo-Version gespeichert. Aktualisieren Sie Crivo, um die Datei zu öffnen.</translation>
    </message>
    <message>
        <source>There is no project at %1. Check the path, or make a new project.</source>
        <translation>Unter %1 gibt es kein Projekt. Prüfen Sie den Pfad oder erstellen Sie ein neues Projekt.</translation>
    </message>
    <message>
        <source>Could not save to %1: it is read-only. Make it and its folder writable, and open it again.</source>
        <translation>In %1 konnte nicht gespeichert werden: Die Datei ist schreibgeschützt. Machen Sie sie und ihren Ordner beschreibbar und öffnen Sie sie erneut.</translation>
    </message>
    <message>
        <source>Could not save to %1: its disk had no room when it was opened. Free some space, and open it again.</source>
        <translation>Speichern in %1 war nicht möglich: Der Datenträger war beim Öffnen voll. Schaffen Sie Platz und öffnen Sie es erneut.</translation>
    </message>
    <message>
        <source>That is not the address of a server. Write it as postgresql://you@host/database, and keep your password in the file ~/.pgpass.</source>
        <translation>Das ist keine Serveradresse. Schreiben Sie sie als postgresql://you@host/database und hinterlegen Sie Ihr Passwort in der Datei ~/.pgpass.</translation>
    </message>
    <message>
        <source>Could not use the address %1: %2.</source>
        <translation>Die Adresse %1 ließ sich nicht verwenden: %2.</translation>
    </message>
    <message>
        <source>The server&apos;s connect_timeout must be a whole number of seconds.</source>
        <translation>Der connect_timeout des Servers muss eine ganze Zahl von Sekunden sein.</translation>
    </message>
    <message>
        <source>“%1” cannot be a name on the server.</source>
        <translation>„%1“ ist als Name auf dem Server nicht möglich.</translation>
    </message>
    <message>
        <source>Could not set the password of %1: %2.</source>
        <translation>Das Passwort von %1 konnte nicht gesetzt werden: %2.</translation>
    </message>
    <message>
        <source>%1 does not offer TLS, so Crivo sent it nothing. Ask its administrator to turn TLS on.</source>
        <translation>%1 bietet kein TLS an, daher hat Crivo nichts gesendet. Bitten Sie die Administration, TLS einzuschalten.</translation>
    </message>
    <message>
        <source>Could not verify the certificate of %1: %2. If the server has a private certificate, ask its administrator for that file, and tell Crivo to trust it.</source>
        <translation>Das Zertifikat von %1 ließ sich nicht verifizieren: %2. Hat der Server ein privates Zertifikat, bitten Sie die Administration um diese Datei und weisen Sie Crivo an, ihr zu vertrauen.</translation>
    </message>
    <message>
        <source>%1 asks for a password. Put it in the file ~/.pgpass, or type it on the Sharing page.</source>
        <translation>%1 verlangt ein Passwort. Hinterlegen Sie es in der Datei ~/.pgpass oder geben Sie es auf der Seite „Teilen“ ein.</translation>
    </message>
    <message>
        <source>%1 did not let you in: %2. Check the address and your password.</source>
        <translation>%1 hat den Zugang verweigert: %2. Prüfen Sie die Adresse und Ihr Passwort.</translation>
    </message>
    <message>
        <source>%1 does not answer. Your work is safe here. Check the connection, and sync again.</source>
        <translation>%1 antwortet nicht. Ihre Arbeit ist hier sicher. Prüfen Sie die Verbindung und synchronisieren Sie erneut.</translation>
    </message>
    <message>
        <source>%1 refused: %2.</source>
        <translation>%1 hat abgelehnt: %2.</translation>
    </message>
    <message>
        <source>Could not reach %1: %2. Your work is safe here. Check the address and the connection, and sync again.</source>
        <translation>%1 ist nicht erreichbar: %2. Ihre Arbeit ist hier sicher. Prüfen Sie Adresse und Verbindung und synchronisieren Sie erneut.</translation>
    </message>
    <message>
        <source>Your account is not a member of the team at %1. Ask a lead to add it with “crivo host”.</source>
        <translation>Ihr Konto gehört nicht zum Team auf %1. Bitten Sie die Leitung, es mit „crivo host“ hinzuzufügen.</translation>
    </message>
    <message>
        <source>%1 holds no project. Check the address, or prepare it with “crivo host”.</source>
        <translation>%1 enthält kein Projekt. Prüfen Sie die Adresse oder richten Sie den Server mit „crivo host“ ein.</translation>
    </message>
    <message>
        <source>Crivo needs PostgreSQL 14 or later, and a database in UTF-8. Name a new database, and it will make one.</source>
        <translation>Crivo braucht PostgreSQL 14 oder neuer und eine Datenbank in UTF-8. Geben Sie eine neue Datenbank an, dann legt Crivo sie an.</translation>
    </message>
    <message>
        <source>“%1” cannot be an account. Give a shorter one, as in ana=%1.</source>
        <translation>„%1“ ist als Konto nicht möglich. Geben Sie ein kürzeres an, etwa ana=%1.</translation>
    </message>
    <message>
        <source>“%1” is not an account of this team. “crivo host” without options lists them.</source>
        <translation>„%1“ ist kein Konto dieses Teams. „crivo host“ ohne Optionen listet die Konten auf.</translation>
    </message>
    <message>
        <source>%1 holds another project. Give each project a database of its own.</source>
        <translation>%1 enthält ein anderes Projekt. Geben Sie jedem Projekt eine eigene Datenbank.</translation>
    </message>
    <message>
        <source>Another program is writing to %1. Try again when it has finished.</source>
        <translation>Ein anderes Programm schreibt gerade in %1. Versuchen Sie es erneut, wenn es fertig ist.</translation>
    </message>
    <message>
        <source>Could not save to %1: the disk is full. Free some space and try again.</source>
        <translation>In %1 konnte nicht gespeichert werden: Der Datenträger ist voll. Geben Sie Speicherplatz frei und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Could not read or write %1. Check that its disk is connected and has room.</source>
        <translation>%1 konnte nicht gelesen oder geschrieben werden. Prüfen Sie, ob der Datenträger verbunden ist und Platz hat.</translation>
    </message>
    <message>
        <source>Could not open %1. Check that its folder exists and that you may write there.</source>
        <translation>%1 konnte nicht geöffnet werden. Prüfen Sie, ob der Ordner existiert und ob Sie dort schreiben dürfen.</translation>
    </message>
    <message>
        <source>Could not use %1: %2.</source>
        <translation>%1 konnte nicht verwendet werden: %2.</translation>
    </message>
    <message>
        <source>The change is damaged.</source>
        <translation>Die Änderung ist beschädigt.</translation>
    </message>
    <message>
        <source>%1 is open in another program under another name. Close it there first.</source>
        <translation>%1 ist unter anderem Namen in einem anderen Programm geöffnet. Schließen Sie es zuerst dort.</translation>
    </message>
    <message>
        <source>The file that was at %1 before is still open in another program. Close it there first.</source>
        <translation>Die Datei, die vorher unter %1 lag, ist noch in einem anderen Programm geöffnet. Schließen Sie sie zuerst dort.</translation>
    </message>
    <message>
        <source>%1-wal belongs to another file, and would damage this one. Move it out of the folder.</source>
        <translation>%1-wal gehört zu einer anderen Datei und würde diese beschädigen. Verschieben Sie es aus dem Ordner.</translation>
    </message>
    <message>
        <source>--seed is for the splits. Add --split, or leave it out.</source>
        <translation>--seed gilt für die Aufteilung. Ergänzen Sie --split oder lassen Sie es weg.</translation>
    </message>
    <message>
        <source>This was a dry run. Nothing was changed.</source>
        <translation>Dies war ein Probelauf. Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>The link of %1 no longer works.</source>
        <translation>Der Link von %1 funktioniert nicht mehr.</translation>
    </message>
    <message>
        <source>--json needs standard output for its report. Write the rows to a file, or give --jsonl to have them as JSON Lines.</source>
        <translation>--json braucht die Standardausgabe für seinen Bericht. Schreiben Sie die Zeilen in eine Datei, oder geben Sie --jsonl an, um sie als JSON Lines zu erhalten.</translation>
    </message>
    <message>
        <source>--jsonl is for standard output. For a file, end its name with .jsonl.</source>
        <translation>--jsonl gilt für die Standardausgabe. Lassen Sie bei einer Datei den Namen auf .jsonl enden.</translation>
    </message>
    <message>
        <source>Could not read %1: %2</source>
        <translation>%1 konnte nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>%1 is not plain text in UTF-8. Save it as that.</source>
        <translation>%1 ist kein reiner Text in UTF-8. Speichern Sie die Datei so.</translation>
    </message>
    <message>
        <source>Serving at %1. “crivo invite” makes a link for each person. Ctrl+C stops.</source>
        <translation>Bereitgestellt unter %1. „crivo invite“ erstellt für jede Person einen Link. Strg+C beendet.</translation>
    </message>
    <message>
        <source>The certificate&apos;s SHA-256 fingerprint: %1</source>
        <translation>SHA-256-Fingerabdruck des Zertifikats: %1</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %1, trained on %Ln post(s).</source>
        <translation>
            <numerusform>%1 wurde geschrieben, trainiert auf %Ln Beitrag.</numerusform>
            <numerusform>%1 wurde geschrieben, trainiert auf %Ln Beiträgen.</numerusform>
        </translation>
    </message>
    <message>
        <source>A part of it unpacks to more than %1 MB, which is the limit. Save it with smaller row groups, or without its largest column.</source>
        <translation>Ein Teil davon ist entpackt größer als das Limit von %1 MB. Speichern Sie die Datei mit kleineren Zeilengruppen oder ohne ihre größte Spalte.</translation>
    </message>
    <message>
        <source>It cannot be read as Parquet: it is damaged, cut short or encrypted (%1). Fetch it again, or save it as CSV with another program.</source>
        <translation>Die Datei lässt sich nicht als Parquet lesen: Sie ist beschädigt, abgeschnitten oder verschlüsselt (%1). Holen Sie sie erneut oder speichern Sie sie mit einem anderen Programm als CSV.</translation>
    </message>
    <message>
        <source>A column is nested more than %1 deep, which is the limit. Save the file without it.</source>
        <translation>Eine Spalte ist tiefer verschachtelt als das Limit von %1 Ebenen. Speichern Sie die Datei ohne sie.</translation>
    </message>
    <message>
        <source>It unpacks to more than %1 times its size, which is the limit. If you trust it, save it as CSV with another program first.</source>
        <translation>Entpackt ist die Datei mehr als %1-mal so groß, was das Limit ist. Wenn Sie ihr vertrauen, speichern Sie sie zuerst mit einem anderen Programm als CSV.</translation>
    </message>
    <message>
        <source>A text in this row is not UTF-8, as Parquet requires. Save the file again.</source>
        <translation>Ein Text in dieser Zeile ist nicht UTF-8, wie Parquet es verlangt. Speichern Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>This row has more than %1 MB or %L2 values, which is the limit. Save the file without its largest column.</source>
        <translation>Diese Zeile überschreitet das Limit von %1 MB oder %L2 Werten. Speichern Sie die Datei ohne ihre größte Spalte.</translation>
    </message>
    <message>
        <source>Which part of a vote is its label? Choose one of these: %1.</source>
        <translation>Welcher Teil einer Stimme ist ihr Label? Wählen Sie einen von diesen: %1.</translation>
    </message>
    <message>
        <source>Several rows have the same text and different annotators, but each has its own id in the column “%1”. If they are votes on one post, ignore that column. If they are different posts, choose it as the column of ids.</source>
        <translation>Mehrere Zeilen haben denselben Text und verschiedene Annotierende, aber jede hat eine eigene ID in der Spalte „%1“. Sind es Stimmen zu einem Beitrag, diese Spalte ignorieren. Sind es verschiedene Beiträge, sie als ID-Spalte wählen.</translation>
    </message>
    <message>
        <source>Several rows have the same post, and differ in %1. If each row is one person&apos;s vote, choose the column of annotators. If not, say that there is no such column.</source>
        <translation>Mehrere Zeilen haben denselben Beitrag und unterscheiden sich in %1. Ist jede Zeile die Stimme einer Person, wählen Sie die Spalte der Annotierenden. Sonst geben Sie an, dass es keine solche Spalte gibt.</translation>
    </message>
    <message>
        <source>More than one column could be the posts&apos; text: %1. Choose one.</source>
        <translation>Mehr als eine Spalte könnte der Text der Beiträge sein: %1. Wählen Sie eine.</translation>
    </message>
    <message>
        <source>The column “%1” holds JSON, not plain text. Save the posts as valid JSON or as a table. To import the JSON as it is, choose that column.</source>
        <translation>Die Spalte „%1“ enthält JSON statt reinen Text. Speichern Sie die Beiträge als gültiges JSON oder als Tabelle. Um das JSON unverändert zu importieren, wählen Sie diese Spalte.</translation>
    </message>
    <message>
        <source>The column “%1” holds HTML. Have it turned into plain text or, to keep the tags, choose that column.</source>
        <translation>Die Spalte „%1“ enthält HTML. Lassen Sie es in reinen Text umwandeln, oder wählen Sie diese Spalte, um die Tags zu behalten.</translation>
    </message>
    <message>
        <source>It seems to hold labels or ids, not posts. If it has a label for each line of another file, import that file, with this one as its labels.</source>
        <translation>Die Datei scheint Labels oder IDs zu enthalten, keine Beiträge. Hat sie ein Label für jede Zeile einer anderen Datei, importieren Sie jene Datei mit dieser als Label-Datei.</translation>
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
        <translation>Systemnachrichten, etwa dass jemand beigetreten ist</translation>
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
        <translation>Das Archiv enthält mehrere Dateien. Entpacken Sie es und wählen Sie eine.</translation>
    </message>
    <message>
        <source>It has ids or texts of its own, so it need not be paired by line. Import it by itself, after the posts.</source>
        <translation>Die Datei hat eigene IDs oder Texte und muss daher nicht zeilenweise zugeordnet werden. Importieren Sie sie einzeln, nach den Beiträgen.</translation>
    </message>
    <message>
        <source>Rows of posts: %L1. Rows of labels in %3: %L2. To pair them by line, there must be as many of each. Look for a header, a blank line or a post that takes two lines.</source>
        <translation>Zeilen mit Beiträgen: %L1. Zeilen mit Labels in %3: %L2. Für die zeilenweise Zuordnung müssen es gleich viele sein. Suchen Sie nach einer Kopfzeile, einer Leerzeile oder einem Beitrag über zwei Zeilen.</translation>
    </message>
    <message>
        <source>The part of Crivo that handles Parquet cannot be loaded. Install Crivo again, or use another format. %1</source>
        <translation>Der Teil von Crivo für Parquet lässt sich nicht laden. Installieren Sie Crivo erneut oder verwenden Sie ein anderes Format. %1</translation>
    </message>
    <message>
        <source>A Parquet file cannot be read inside an archive. Unpack it first.</source>
        <translation>Eine Parquet-Datei lässt sich nicht innerhalb eines Archivs lesen. Entpacken Sie sie zuerst.</translation>
    </message>
    <message>
        <source>It takes more than %1 MB, which is the limit for a list of labels or terms. Split it into several files.</source>
        <translation>Die Datei ist größer als %1 MB, das Limit für eine Liste von Labels oder Begriffen. Teilen Sie sie in mehrere Dateien auf.</translation>
    </message>
    <message>
        <source>Standard input cannot be read: %1.</source>
        <translation>Die Standardeingabe lässt sich nicht lesen: %1.</translation>
    </message>
    <message>
        <source>Later rows of standard input are laid out otherwise than the first. Save it as a file, and name that.</source>
        <translation>Spätere Zeilen der Standardeingabe sind anders aufgebaut als die ersten. Speichern Sie sie als Datei und geben Sie diese an.</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>Cannot tell which format to write %1 in. End its name with .csv, .jsonl, .parquet or .xlsx.</source>
        <translation>Es ist unklar, in welchem Format %1 geschrieben werden soll. Lassen Sie den Namen auf .csv, .jsonl, .parquet oder .xlsx enden.</translation>
    </message>
    <message>
        <source>Its repeated cells come to more than %1 times its size, which is the limit. If you trust it, save it as CSV.</source>
        <translation>Die wiederholten Zellen ergeben mehr als das %1-Fache der Dateigröße, was das Limit ist. Wenn Sie der Datei vertrauen, speichern Sie sie als CSV.</translation>
    </message>
    <message>
        <source>Copy the posts into a spreadsheet, or into a text file with one post on each line, and import that.</source>
        <translation>Kopieren Sie die Beiträge in eine Tabelle oder in eine Textdatei mit einem Beitrag je Zeile und importieren Sie diese.</translation>
    </message>
    <message>
        <source>Open it in the program that made it, and save it as xlsx or CSV.</source>
        <translation>Öffnen Sie die Datei in dem Programm, das sie erstellt hat, und speichern Sie sie als xlsx oder CSV.</translation>
    </message>
    <message>
        <source>Open it in the program that made it, and export the table as CSV.</source>
        <translation>Öffnen Sie die Datei in dem Programm, das sie erstellt hat, und exportieren Sie die Tabelle als CSV.</translation>
    </message>
    <message>
        <source>Load it in Python or R, and write the table as CSV or JSON Lines.</source>
        <translation>Laden Sie die Datei in Python oder R und schreiben Sie die Tabelle als CSV oder JSON Lines.</translation>
    </message>
    <message>
        <source>Unpack it, and import the files in it.</source>
        <translation>Entpacken Sie das Archiv und importieren Sie die Dateien darin.</translation>
    </message>
    <message>
        <source>Export the posts again as JSON or CSV. If it is a table, open it in a spreadsheet program and save it as xlsx. If it is a download, you may have saved the web page instead of the file.</source>
        <translation>Exportieren Sie die Beiträge erneut als JSON oder CSV. Ist es eine Tabelle, öffnen Sie sie in einer Tabellenkalkulation und speichern Sie sie als xlsx. Ist es ein Download, haben Sie vielleicht die Webseite statt der Datei gespeichert.</translation>
    </message>
    <message>
        <source>Remove everything before the first “[”, and save it as a .json file.</source>
        <translation>Entfernen Sie alles vor dem ersten „[“ und speichern Sie den Rest als .json-Datei.</translation>
    </message>
    <message>
        <source>It only stands for the real file. Fetch that with “git lfs pull”.</source>
        <translation>Die Datei ist nur ein Platzhalter für die echte. Holen Sie diese mit „git lfs pull“.</translation>
    </message>
    <message>
        <source>Its format is %1, which Crivo does not import. %2</source>
        <translation>Das Format ist %1, das Crivo nicht importiert. %2</translation>
    </message>
    <message>
        <source>%1: Which column has the terms? Choose one of these: %2.</source>
        <translation>%1: Welche Spalte enthält die Begriffe? Wählen Sie eine von diesen: %2.</translation>
    </message>
    <message>
        <source>A sheet holds at most %L1 rows, and there are more. Write Parquet or CSV instead.</source>
        <translation>Ein Blatt fasst höchstens %L1 Zeilen, und es sind mehr. Schreiben Sie stattdessen Parquet oder CSV.</translation>
    </message>
    <message>
        <source>Texts cut at %L1 characters, the most that a cell holds: %L2. In %3 they are at %4. The other formats keep them whole.</source>
        <translation>Texte, die auf %L1 Zeichen gekürzt wurden, das Maximum einer Zelle: %L2. In %3 stehen sie in %4. Die anderen Formate behalten sie vollständig.</translation>
    </message>
    <message>
        <source>This adapter was trained for another encoder. Choose that encoder, or another adapter.</source>
        <translation>Dieser Adapter wurde für einen anderen Encoder trainiert. Wählen Sie jenen Encoder oder einen anderen Adapter.</translation>
    </message>
    <message>
        <source>The encoder&apos;s adapter is damaged, or comes with a newer release of Crivo. Update Crivo, or go without the adapter.</source>
        <translation>Der Adapter des Encoders ist beschädigt oder gehört zu einer neueren Version von Crivo. Aktualisieren Sie Crivo oder verzichten Sie auf den Adapter.</translation>
    </message>
    <message>
        <source>None of these</source>
        <translation>Keines davon</translation>
    </message>
    <message numerus="yes">
        <source>%1: macro-F1 %2 (95% interval %3 to %4) on %Ln post(s).</source>
        <translation>
            <numerusform>%1: Makro-F1 %2 (95-%-Intervall %3 bis %4) auf %Ln Beitrag.</numerusform>
            <numerusform>%1: Makro-F1 %2 (95-%-Intervall %3 bis %4) auf %Ln Beiträgen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Missing answers, which count as wrong: %L1.</source>
        <translation>Fehlende Antworten, die als falsch zählen: %L1.</translation>
    </message>
    <message>
        <source>A trial needs posts that people have labelled. Label some first.</source>
        <translation>Ein Test braucht Beiträge, die Menschen gelabelt haben. Labeln Sie zuerst einige.</translation>
    </message>
    <message numerus="yes">
        <source>The labelled posts make only %n sample(s) of this size. Choose an earlier sample, or a smaller size.</source>
        <translation>
            <numerusform>Die gelabelten Beiträge ergeben nur %n Stichprobe dieser Größe. Wählen Sie eine frühere Stichprobe oder eine kleinere Größe.</numerusform>
            <numerusform>Die gelabelten Beiträge ergeben nur %n Stichproben dieser Größe. Wählen Sie eine frühere Stichprobe oder eine kleinere Größe.</numerusform>
        </translation>
    </message>
    <message>
        <source>The scheme has changed during the trial. Try again.</source>
        <translation>Das Schema hat sich während des Tests geändert. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>They are not a random sample, so the scores describe only these posts. Draw a random audit for scores that hold for the rest.</source>
        <translation>Sie sind keine Zufallsstichprobe, daher beschreiben die Werte nur diese Beiträge. Ziehen Sie ein zufälliges Audit für Werte, die auch für den Rest gelten.</translation>
    </message>
    <message>
        <source>Save the marked answers, including suggestions</source>
        <translation>Die markierten Antworten speichern, samt Vorschlägen</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Leave the post to someone else</source>
        <translation>Den Beitrag jemand anderem überlassen</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Say that the post cannot be judged</source>
        <translation>Den Beitrag als nicht beurteilbar melden</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>Unklar</translation>
    </message>
    <message>
        <source>Undo, as far back as you like</source>
        <translation>Rückgängig machen, beliebig weit</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Go back through your own posts</source>
        <translation>In den eigenen Beiträgen zurückblättern</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Go forward again</source>
        <translation>Wieder vorblättern</translation>
    </message>
    <message>
        <source>Return to the queue</source>
        <translation>Zur Warteschlange zurückkehren</translation>
    </message>
    <message>
        <source>Clear your answer to this post</source>
        <translation>Die eigene Antwort zu diesem Beitrag leeren</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Eine Notiz schreiben</translation>
    </message>
    <message>
        <source>Move to the next label, and read its guideline</source>
        <translation>Zum nächsten Label gehen und seine Richtlinie lesen</translation>
    </message>
    <message>
        <source>Move to the previous label</source>
        <translation>Zum vorigen Label gehen</translation>
    </message>
    <message>
        <source>Choose the highlighted label</source>
        <translation>Das hervorgehobene Label wählen</translation>
    </message>
    <message>
        <source>Scroll down in a long post</source>
        <translation>In einem langen Beitrag nach unten scrollen</translation>
    </message>
    <message>
        <source>Mark words by keyboard, or stop</source>
        <translation>Wörter per Tastatur markieren oder aufhören</translation>
    </message>
    <message>
        <source>Mark parts of words, or whole words again</source>
        <translation>Wortteile markieren oder wieder ganze Wörter</translation>
    </message>
    <message>
        <source>Say that there is nothing to mark or write</source>
        <translation>Angeben, dass es nichts zu markieren oder zu schreiben gibt</translation>
    </message>
    <message>
        <source>Read back</source>
        <translation>Im Beitrag zurückgehen</translation>
    </message>
    <message>
        <source>Search the codebook</source>
        <translation>Codebuch durchsuchen</translation>
    </message>
    <message>
        <source>In review, make the post an example</source>
        <translation>In der Prüfung den Beitrag zum Beispiel machen</translation>
    </message>
    <message>
        <source>Read new feedback from a lead</source>
        <translation>Neue Rückmeldung der Leitung lesen</translation>
    </message>
    <message>
        <source>Switch the queue&apos;s goal</source>
        <translation>Das Ziel der Warteschlange wechseln</translation>
    </message>
    <message>
        <source>not asked</source>
        <translation>nicht gefragt</translation>
    </message>
    <message>
        <source>confirm your earlier answer</source>
        <translation>frühere Antwort bestätigen</translation>
    </message>
    <message>
        <source>any number</source>
        <translation>beliebig viele</translation>
    </message>
    <message>
        <source>suggested</source>
        <translation>vorgeschlagen</translation>
    </message>
    <message>
        <source>Audit post: chosen at random, with no suggestion</source>
        <translation>Audit-Beitrag: zufällig gewählt, ohne Vorschlag</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Gelabelt</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Geleert</translation>
    </message>
    <message>
        <source>%1 · %L2 of your %L3</source>
        <translation>%1 · %L2 von Ihren %L3</translation>
    </message>
    <message>
        <source>Mark the words for “%1” first, or choose “Nothing to mark”.</source>
        <translation>Markieren Sie zuerst die Wörter für „%1“ oder wählen Sie „Nichts zu markieren“.</translation>
    </message>
    <message>
        <source>Write an answer to “%1” first, or choose “Nothing to write”.</source>
        <translation>Schreiben Sie zuerst eine Antwort auf „%1“ oder wählen Sie „Nichts zu schreiben“.</translation>
    </message>
    <message>
        <source>Choose a label for “%1” first.</source>
        <translation>Wählen Sie zuerst ein Label für „%1“.</translation>
    </message>
    <message numerus="yes">
        <source>You have been reading for %n minute(s). This is a good moment for a break. Everything is saved.</source>
        <translation>
            <numerusform>Sie lesen seit %n Minute. Jetzt ist ein guter Moment für eine Pause. Alles ist gespeichert.</numerusform>
            <numerusform>Sie lesen seit %n Minuten. Jetzt ist ein guter Moment für eine Pause. Alles ist gespeichert.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too few unrelated posts to hold any out, so all are for training.</source>
        <translation>Es gibt zu wenige voneinander unabhängige Beiträge, um welche zurückzuhalten, daher dienen alle dem Training.</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>The post&apos;s id.</source>
        <translation>Die ID des Beitrags.</translation>
    </message>
    <message>
        <source>The post.</source>
        <translation>Der Beitrag.</translation>
    </message>
    <message>
        <source>For each dimension, the gold answer. Missing if open or not asked.</source>
        <translation>Für jede Dimension die Gold-Antwort. Fehlt, wenn offen oder nicht gefragt.</translation>
    </message>
    <message>
        <source>How the gold answer was decided.</source>
        <translation>Wie die Gold-Antwort entschieden wurde.</translation>
    </message>
    <message>
        <source>A BIO tag for each token. Of overlapping spans, the first keeps its tokens.</source>
        <translation>Ein BIO-Tag für jedes Token. Bei überlappenden Textstellen behält die erste ihre Tokens.</translation>
    </message>
    <message>
        <source>The post&apos;s words, cut where a span starts or ends in one.</source>
        <translation>Die Wörter des Beitrags, geteilt, wo eine Textstelle mitten im Wort beginnt oder endet.</translation>
    </message>
    <message>
        <source>The votes, and each label&apos;s share.</source>
        <translation>Die Stimmen und der Anteil jedes Labels.</translation>
    </message>
    <message>
        <source>Who answered, by pseudonym, and their groups.</source>
        <translation>Wer geantwortet hat, unter Pseudonym, und die Gruppen der Person.</translation>
    </message>
    <message>
        <source>The question, and their answer.</source>
        <translation>Die Frage und die Antwort der Person.</translation>
    </message>
    <message>
        <source>Whether they answered before seeing a suggestion or another answer.</source>
        <translation>Ob die Person geantwortet hat, bevor sie einen Vorschlag oder eine andere Antwort sah.</translation>
    </message>
    <message>
        <source>The version of the guidelines at the time.</source>
        <translation>Die damalige Version der Richtlinien.</translation>
    </message>
    <message>
        <source>The phase that assigned the post.</source>
        <translation>Die Phase, die den Beitrag zugewiesen hat.</translation>
    </message>
    <message>
        <source>The time since their previous answer, unless they took a break.</source>
        <translation>Die Zeit seit der vorigen Antwort der Person, außer nach einer Pause.</translation>
    </message>
    <message>
        <source>How they came to read the post, and how it was chosen.</source>
        <translation>Wie die Person zu dem Beitrag kam und wie er ausgewählt wurde.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Teilmenge</translation>
    </message>
    <message>
        <source>Splits</source>
        <translation>Teilmengen</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>A span has a start, an end, a label and, where the text is given, a quote. Offsets count Unicode code points from 0, and the end is excluded, as in Python. An empty list says that there is nothing to mark. If the scheme has other kinds of question too, the annotations have each list as JSON text.</source>
        <translation>Eine Textstelle hat Anfang, Ende, Label und, wenn der Text beiliegt, ein Zitat. Offsets zählen Unicode-Codepunkte ab 0, und das Ende ist ausgeschlossen, wie in Python. Eine leere Liste bedeutet, dass es nichts zu markieren gibt. Hat das Schema auch andere Fragearten, enthalten die Annotationen jede Liste als JSON-Text.</translation>
    </message>
    <message>
        <source>The posts&apos; text is left out. Fetch it from its source by the ids.</source>
        <translation>Der Text der Beiträge ist weggelassen. Holen Sie ihn anhand der IDs von seiner Quelle.</translation>
    </message>
    <message>
        <source>Mentions are replaced by pseudonyms, and links are left out.</source>
        <translation>Erwähnungen sind durch Pseudonyme ersetzt, und Links sind weggelassen.</translation>
    </message>
    <message>
        <source>The whole corpus</source>
        <translation>Das ganze Korpus</translation>
    </message>
    <message>
        <source>No post is labelled yet. Label some first.</source>
        <translation>Noch ist kein Beitrag gelabelt. Labeln Sie zuerst einige.</translation>
    </message>
    <message>
        <source>The split “other” keeps the posts that were left out, and the votes on posts with no gold. Do not train on it if you test on the test split.</source>
        <translation>Die Teilmenge „other“ enthält die weggelassenen Beiträge und die Stimmen zu Beiträgen ohne Gold. Trainieren Sie nicht darauf, wenn Sie auf der Test-Teilmenge testen.</translation>
    </message>
    <message>
        <source>Posts that came with no id, so that nobody can fetch their text: %L1</source>
        <translation>Beiträge, die ohne ID kamen, sodass niemand ihren Text abrufen kann: %L1</translation>
    </message>
    <message>
        <source>Could not make the folder %1. Choose a name that no file has, in a folder that you can write to.</source>
        <translation>Der Ordner %1 konnte nicht erstellt werden. Wählen Sie einen Namen, den keine Datei hat, in einem Ordner, in den Sie schreiben dürfen.</translation>
    </message>
    <message>
        <source>Could not remove %1, which is from an older export. Remove it, and export again.</source>
        <translation>%1 aus einem älteren Export konnte nicht entfernt werden. Entfernen Sie es und exportieren Sie erneut.</translation>
    </message>
    <message>
        <source>The instructions go with every post. Keep them under %L1 characters.</source>
        <translation>Die Anweisungen gehen mit jedem Beitrag mit. Halten Sie sie unter %L1 Zeichen.</translation>
    </message>
    <message>
        <source>You had dealt with that post already, so nothing was changed. Go back to see your answer.</source>
        <translation>Sie hatten diesen Beitrag schon bearbeitet, daher wurde nichts geändert. Gehen Sie zurück, um Ihre Antwort zu sehen.</translation>
    </message>
    <message>
        <source>That was not saved, because the page was out of date. It is up to date now.</source>
        <translation>Das wurde nicht gespeichert, weil die Seite veraltet war. Jetzt ist sie aktuell.</translation>
    </message>
    <message>
        <source>Not saved.</source>
        <translation>Nicht gespeichert.</translation>
    </message>
    <message>
        <source>A study needs a consent text for its workers to agree to.</source>
        <translation>Eine Studie braucht einen Einwilligungstext, dem die Teilnehmenden zustimmen.</translation>
    </message>
    <message>
        <source>A study needs at least one worker and one post for each, and fewer checks than posts.</source>
        <translation>Eine Studie braucht mindestens eine Person und einen Beitrag je Person sowie weniger Kontrollen als Beiträge.</translation>
    </message>
    <message>
        <source>A study needs a completion code, or an address to send its workers back to.</source>
        <translation>Eine Studie braucht einen Abschlusscode oder eine Adresse, zu der die Teilnehmenden zurückkehren.</translation>
    </message>
    <message>
        <source>The address to send workers back to must start with https://.</source>
        <translation>Die Rückkehradresse für die Teilnehmenden muss mit https:// beginnen.</translation>
    </message>
    <message>
        <source>%1 · workers: %L2 of %L3 · posts for each: %L4 · checks: %L5</source>
        <translation>%1 · Teilnehmende: %L2 von %L3 · Beiträge je Person: %L4 · Kontrollen: %L5</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Geschlossen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Too few posts have a known answer to serve as checks. Label some posts yourself, or rule on some, and try again.</source>
        <translation>Zu wenige Beiträge haben eine bekannte Antwort, um als Kontrollen zu dienen. Labeln Sie selbst einige Beiträge oder entscheiden Sie über einige, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>This link lacks your participant id. Open it again from the site that sent you.</source>
        <translation>Diesem Link fehlt Ihre Teilnahme-ID. Öffnen Sie ihn erneut über die Website, von der Sie kommen.</translation>
    </message>
    <message>
        <source>This participant id has joined already. Go on in the browser that you began in, or ask the researcher for a new link.</source>
        <translation>Diese Teilnahme-ID ist schon beigetreten. Machen Sie in dem Browser weiter, in dem Sie begonnen haben, oder bitten Sie die Studienleitung um einen neuen Link.</translation>
    </message>
    <message>
        <source>This study is closed.</source>
        <translation>Diese Studie ist geschlossen.</translation>
    </message>
    <message>
        <source>This study has all the participants that it needs.</source>
        <translation>Diese Studie hat schon genug Teilnehmende.</translation>
    </message>
    <message>
        <source>You could not be signed in. Reload the page.</source>
        <translation>Sie konnten nicht angemeldet werden. Laden Sie die Seite neu.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Crivo. Update Crivo to use it.</source>
        <translation>%1 wurde von einem neueren Crivo geschrieben. Aktualisieren Sie Crivo, um es zu verwenden.</translation>
    </message>
    <message>
        <source>Could not make the folder %1. Check that you may write there.</source>
        <translation>Der Ordner %1 konnte nicht erstellt werden. Prüfen Sie, ob Sie dort schreiben dürfen.</translation>
    </message>
    <message>
        <source>%1 is read-only, so it cannot take anyone&apos;s labels.</source>
        <translation>%1 ist schreibgeschützt und kann daher keine Labels aufnehmen.</translation>
    </message>
    <message>
        <source>This copy syncs with the team&apos;s server as %1, and takes only their own work. Serve from a copy that has joined with the account of the database&apos;s owner.</source>
        <translation>Diese Kopie synchronisiert sich als %1 mit dem Server des Teams und nimmt nur die Arbeit dieser Person an. Stellen Sie von einer Kopie aus bereit, die mit dem Eigentümerkonto der Datenbank beigetreten ist.</translation>
    </message>
    <message>
        <source>%1 has not been invited from this computer.</source>
        <translation>%1 wurde nicht von diesem Computer aus eingeladen.</translation>
    </message>
    <message>
        <source>revoked</source>
        <translation>widerrufen</translation>
    </message>
    <message>
        <source>invited</source>
        <translation>eingeladen</translation>
    </message>
    <message>
        <source>online</source>
        <translation>online</translation>
    </message>
    <message>
        <source>away</source>
        <translation>abwesend</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>fertig</translation>
    </message>
    <message>
        <source>“%1” is not the address of a page. Give one such as https://label.example.org.</source>
        <translation>„%1“ ist keine Adresse einer Seite. Geben Sie eine wie https://label.example.org an.</translation>
    </message>
    <message>
        <source>Posts would travel to %1 unencrypted. Give an address that starts with https.</source>
        <translation>Beiträge gingen unverschlüsselt an %1. Geben Sie eine Adresse an, die mit https beginnt.</translation>
    </message>
    <message>
        <source>Each phase is tested on its random posts with blind answers. They stand for the posts that had no label when it began.</source>
        <translation>Jede Phase wird an ihren zufälligen Beiträgen mit blinden Antworten getestet. Sie stehen für die Beiträge, die zu ihrem Beginn kein Label hatten.</translation>
    </message>
    <message>
        <source>A phase has too few random posts with blind answers, so all the labelled posts of each phase are tested. The figures describe only those posts.</source>
        <translation>Eine Phase hat zu wenige zufällige Beiträge mit blinden Antworten, daher werden alle gelabelten Beiträge jeder Phase getestet. Die Zahlen beschreiben nur diese Beiträge.</translation>
    </message>
    <message>
        <source>There are too few labels to tell whether tuning helps. Label at least 20 posts, with five that differ from the rest.</source>
        <translation>Es gibt zu wenige Labels, um zu sagen, ob Tuning hilft. Labeln Sie mindestens 20 Beiträge, darunter fünf, die sich vom Rest unterscheiden.</translation>
    </message>
    <message>
        <source>The tuned encoder is now in use. On held-out labels, macro-F1 went from %L1 to %L2, and the loss from %L3 to %L4.</source>
        <translation>Der getunte Encoder ist jetzt aktiv. Auf zurückgehaltenen Labels ging Makro-F1 von %L1 auf %L2 und der Loss von %L3 auf %L4.</translation>
    </message>
    <message>
        <source>Tuning did not help, so the encoder is as it was. On held-out labels, macro-F1 went from %L1 to %L2, and the loss from %L3 to %L4.</source>
        <translation>Das Tuning hat nicht geholfen, daher bleibt der Encoder, wie er war. Auf zurückgehaltenen Labels ging Makro-F1 von %L1 auf %L2 und der Loss von %L3 auf %L4.</translation>
    </message>
    <message>
        <source>Posts were erased or the encoder was changed during tuning, so the result was thrown away. Tune again.</source>
        <translation>Während des Tunings wurden Beiträge gelöscht oder der Encoder gewechselt, daher wurde das Ergebnis verworfen. Tunen Sie erneut.</translation>
    </message>
    <message>
        <source>The borrowed posts are too few to learn from. Borrow a corpus that has at least five posts with a label and five without it.</source>
        <translation>Die geliehenen Beiträge sind zu wenige zum Lernen. Leihen Sie ein Korpus mit mindestens fünf Beiträgen mit einem Label und fünf ohne dieses.</translation>
    </message>
    <message>
        <source>There is no disagreement to show.</source>
        <translation>Es gibt keine Abweichung zum Anzeigen.</translation>
    </message>
    <message>
        <source>It disagrees with people on these posts. If you edit the prompt to suit them, try another sample afterwards, since this one will score too high.</source>
        <translation>Bei diesen Beiträgen weicht es von den Menschen ab. Wenn Sie den Prompt daran anpassen, testen Sie danach eine andere Stichprobe, da diese zu gut abschneiden wird.</translation>
    </message>
    <message>
        <source>The trial of the prompt</source>
        <translation>Der Test des Prompts</translation>
    </message>
    <message>
        <source>Could not make a certificate for %1.</source>
        <translation>Für %1 konnte kein Zertifikat erstellt werden.</translation>
    </message>
    <message>
        <source>%1 holds no certificate in PEM format.</source>
        <translation>%1 enthält kein Zertifikat im PEM-Format.</translation>
    </message>
    <message>
        <source>%1 does not hold the certificate&apos;s private key, in PEM format and with no password.</source>
        <translation>%1 enthält nicht den privaten Schlüssel des Zertifikats im PEM-Format und ohne Passwort.</translation>
    </message>
    <message>
        <source>Could not write %1: %2.</source>
        <translation>%1 konnte nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>Another program is using port %1. Choose another port.</source>
        <translation>Ein anderes Programm verwendet Port %1. Wählen Sie einen anderen Port.</translation>
    </message>
    <message>
        <source>Could not listen on %1, port %2: %3.</source>
        <translation>Auf %1, Port %2, können keine Verbindungen angenommen werden: %3.</translation>
    </message>
    <message>
        <source>This page works only at an address that starts with https.</source>
        <translation>Diese Seite funktioniert nur unter einer Adresse, die mit https beginnt.</translation>
    </message>
    <message>
        <source>“%1” is not an IP address. 0.0.0.0 stands for all that this computer has.</source>
        <translation>„%1“ ist keine IP-Adresse. 0.0.0.0 steht für alle, die dieser Computer hat.</translation>
    </message>
    <message>
        <source>Two leads changed the same lines of “%1”.</source>
        <translation>Zwei Leitende haben dieselben Zeilen von „%1“ geändert.</translation>
    </message>
    <message>
        <source>No guideline has changed.</source>
        <translation>Keine Richtlinie hat sich geändert.</translation>
    </message>
    <message>
        <source>Nothing in the codebook has these words.</source>
        <translation>Diese Wörter kommen im Codebuch nicht vor.</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>No labels are mixed up in the posts that two people have labelled.</source>
        <translation>In den Beiträgen, die zwei Personen gelabelt haben, werden keine Labels verwechselt.</translation>
    </message>
    <message>
        <source>There is no new feedback.</source>
        <translation>Es gibt keine neue Rückmeldung.</translation>
    </message>
    <message>
        <source>No note waits for a reply.</source>
        <translation>Keine Notiz wartet auf Antwort.</translation>
    </message>
    <message>
        <source>The share of all posts that are “%1”.</source>
        <translation>Der Anteil aller Beiträge, die „%1“ sind.</translation>
    </message>
    <message>
        <source>This step cannot be skipped: %1.</source>
        <translation>Dieser Schritt lässt sich nicht auslassen: %1.</translation>
    </message>
    <message>
        <source>Next step: %1</source>
        <translation>Nächster Schritt: %1</translation>
    </message>
    <message>
        <source>To skip this step, add --skip.</source>
        <translation>Um diesen Schritt auszulassen, fügen Sie --skip hinzu.</translation>
    </message>
    <message>
        <source>The post “%1” has no ruling. Give its right answer with `crivo rule`.</source>
        <translation>Der Beitrag „%1“ hat keine Entscheidung. Geben Sie die richtige Antwort mit `crivo rule` an.</translation>
    </message>
    <message>
        <source>Pass mark: %L1% · posts in one attempt: %L2 · attempts: %L3</source>
        <translation>Bestehensgrenze: %L1% · Beiträge pro Versuch: %L2 · Versuche: %L3</translation>
    </message>
    <message>
        <source>Practice is not required.</source>
        <translation>Die Übung ist nicht Pflicht.</translation>
    </message>
    <message>
        <source>To put turns in order, choose the column that says which thread each is in.</source>
        <translation>Um Turns zu ordnen, wählen Sie die Spalte, die ihren Thread angibt.</translation>
    </message>
    <message>
        <source>To tell the rows that have no label, choose the column of labels.</source>
        <translation>Um die Zeilen ohne Label zu erkennen, wählen Sie die Spalte der Labels.</translation>
    </message>
    <message>
        <source>The turn “%1” is no whole number. Choose another column of turn numbers, or none.</source>
        <translation>Der Turn „%1“ ist keine ganze Zahl. Wählen Sie eine andere Spalte mit Turn-Nummern oder keine.</translation>
    </message>
    <message>
        <source>The column “%1” holds no list of turns here. Each turn must be a text, or an object with a text.</source>
        <translation>Die Spalte „%1“ enthält hier keine Liste von Turns. Jeder Turn muss ein Text oder ein Objekt mit einem Text sein.</translation>
    </message>
    <message>
        <source>dialogues with no turns</source>
        <translation>Dialoge ohne Turns</translation>
    </message>
    <message>
        <source>labels in rows that are context only</source>
        <translation>Labels in Zeilen, die nur Kontext sind</translation>
    </message>
    <message>
        <source>The span %1 marks nothing. Its end must be after its start.</source>
        <translation>Die Textstelle %1 markiert nichts. Ihr Ende muss nach ihrem Anfang liegen.</translation>
    </message>
    <message>
        <source>The span %1 is outside its text, which has a length of %2.</source>
        <translation>Die Textstelle %1 liegt außerhalb ihres Texts, der die Länge %2 hat.</translation>
    </message>
    <message>
        <source>The span %1 starts or ends inside a character.</source>
        <translation>Die Textstelle %1 beginnt oder endet mitten in einem Zeichen.</translation>
    </message>
    <message>
        <source>The span %1 marks “%2”, but its quote is “%3”.</source>
        <translation>Die Textstelle %1 markiert „%2“, aber ihr Zitat ist „%3“.</translation>
    </message>
    <message>
        <source>%1 Correct it. Offsets count from 0, and the end is excluded.</source>
        <translation>%1 Korrigieren Sie das. Offsets zählen ab 0, und das Ende ist ausgeschlossen.</translation>
    </message>
    <message>
        <source>%1 Correct it, or choose what the file&apos;s offsets count.</source>
        <translation>%1 Korrigieren Sie das oder wählen Sie, was die Offsets der Datei zählen.</translation>
    </message>
    <message>
        <source>The token “%1” is not in the text after the tokens before it. Correct it, or choose the column of tokens as the text.</source>
        <translation>Das Token „%1“ steht im Text nicht nach den vorigen Tokens. Korrigieren Sie es oder wählen Sie die Spalte der Tokens als Text.</translation>
    </message>
    <message>
        <source>Tags: %1. Tokens: %2. List one tag for each token.</source>
        <translation>Tags: %1. Tokens: %2. Geben Sie für jedes Token ein Tag an.</translation>
    </message>
    <message>
        <source>The phrase “%1” is not in the text. Spell it exactly as the post does.</source>
        <translation>Die Wendung „%1“ steht nicht im Text. Schreiben Sie sie genau wie im Beitrag.</translation>
    </message>
    <message>
        <source>A span here starts or ends in markup or white space that the stored post does not have. Correct it, or import the text as it is.</source>
        <translation>Eine Textstelle beginnt oder endet hier in Markup oder Leerraum, den der gespeicherte Beitrag nicht hat. Korrigieren Sie sie oder importieren Sie den Text unverändert.</translation>
    </message>
    <message>
        <source>This is not a list of spans. Write each as [start, end], as [start, end, label], or as an object with “start” and “end” or with “quote”.</source>
        <translation>Das ist keine Liste von Textstellen. Schreiben Sie jede als [Anfang, Ende], als [Anfang, Ende, Label] oder als Objekt mit „start“ und „end“ oder mit „quote“.</translation>
    </message>
    <message>
        <source>The tags are numbers, and the file does not say what they stand for. Save them as names, such as O and B-slur.</source>
        <translation>Die Tags sind Zahlen, und die Datei sagt nicht, wofür sie stehen. Speichern Sie sie als Namen, etwa O und B-slur.</translation>
    </message>
    <message>
        <source>The offset %1 is listed twice. If these numbers are tags, save them as names, such as O and B-slur.</source>
        <translation>Der Offset %1 kommt zweimal vor. Falls diese Zahlen Tags sind, speichern Sie sie als Namen, etwa O und B-slur.</translation>
    </message>
    <message>
        <source>“%1” is not an offset. Offsets are whole numbers from 0.</source>
        <translation>„%1“ ist kein Offset. Offsets sind ganze Zahlen ab 0.</translation>
    </message>
    <message>
        <source>This line does not have a token first and a BIO tag last: “%1”. Correct it, and put a blank line between posts.</source>
        <translation>Diese Zeile hat nicht vorn ein Token und hinten ein BIO-Tag: „%1“. Korrigieren Sie sie und setzen Sie eine Leerzeile zwischen die Beiträge.</translation>
    </message>
    <message>
        <source>This post has more than %L1 tokens, which is the limit. Put a blank line between posts.</source>
        <translation>Dieser Beitrag überschreitet die Grenze von %L1 Tokens. Setzen Sie eine Leerzeile zwischen die Beiträge.</translation>
    </message>
    <message>
        <source>the rarest label of “%1”</source>
        <translation>„%1: seltenstes Label“</translation>
    </message>
    <message>
        <source>“%1: %2”</source>
        <translation>„%1: %2“</translation>
    </message>
    <message>
        <source>That text is too long. The limit is %L1 characters.</source>
        <translation>Dieser Text ist zu lang. Die Grenze liegt bei %L1 Zeichen.</translation>
    </message>
    <message>
        <source>%1 has no note on this post.</source>
        <translation>%1 hat keine Notiz zu diesem Beitrag.</translation>
    </message>
    <message>
        <source>You can label other posts once you have passed the practice.</source>
        <translation>Andere Beiträge können Sie labeln, sobald Sie die Übung bestanden haben.</translation>
    </message>
    <message>
        <source>%1: %2 (you answered: %3)</source>
        <translation>%1: %2 (Ihre Antwort: %3)</translation>
    </message>
    <message>
        <source>This post no longer has a known answer</source>
        <translation>Dieser Beitrag hat keine bekannte Antwort mehr</translation>
    </message>
    <message>
        <source>Partly right. The team&apos;s answer differs in this:</source>
        <translation>Teilweise richtig. Die Antwort des Teams weicht hierin ab:</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Richtig.</translation>
    </message>
    <message>
        <source>Not right. The team&apos;s answer is:</source>
        <translation>Nicht richtig. Die Antwort des Teams ist:</translation>
    </message>
    <message>
        <source>A lead ruled as you answered</source>
        <translation>Die Leitung hat so entschieden, wie Sie geantwortet haben</translation>
    </message>
    <message>
        <source>A lead has ruled on this post</source>
        <translation>Die Leitung hat über diesen Beitrag entschieden</translation>
    </message>
    <message>
        <source>Reply to your note: %1</source>
        <translation>Antwort auf Ihre Notiz: %1</translation>
    </message>
    <message>
        <source>A lead has replied to your note</source>
        <translation>Die Leitung hat auf Ihre Notiz geantwortet</translation>
    </message>
    <message>
        <source>Practice · %L1 of %L2</source>
        <translation>Übung · %L1 von %L2</translation>
    </message>
    <message>
        <source>You cannot start yet</source>
        <translation>Sie können noch nicht beginnen</translation>
    </message>
    <message>
        <source>You have not passed the practice</source>
        <translation>Sie haben die Übung nicht bestanden</translation>
    </message>
    <message>
        <source>You have finished your assignment</source>
        <translation>Sie haben Ihre Aufgabe erledigt</translation>
    </message>
    <message>
        <source>All your answers in this phase are saved. You can stop here, or go on with other posts.</source>
        <translation>Alle Ihre Antworten in dieser Phase sind gespeichert. Sie können hier aufhören oder mit anderen Beiträgen weitermachen.</translation>
    </message>
    <message>
        <source>This post is an example in the codebook, where everyone can read its answer. Choose another for practice.</source>
        <translation>Dieser Beitrag ist ein Beispiel im Codebuch, wo alle seine Antwort lesen können. Wählen Sie zum Üben einen anderen.</translation>
    </message>
    <message>
        <source>The pass mark is a share of the answers, from 0 to 1.</source>
        <translation>Die Bestehensgrenze ist ein Anteil der Antworten, von 0 bis 1.</translation>
    </message>
    <message>
        <source>Free text is not scored, so this practice cannot have a pass mark.</source>
        <translation>Freitext wird nicht bewertet, daher kann diese Übung keine Bestehensgrenze haben.</translation>
    </message>
    <message>
        <source>Practice needs at least one attempt, with at least one post.</source>
        <translation>Die Übung braucht mindestens einen Versuch mit mindestens einem Beitrag.</translation>
    </message>
    <message>
        <source>The practice set is empty. Add some posts to it first.</source>
        <translation>Das Übungsset ist leer. Fügen Sie zuerst einige Beiträge hinzu.</translation>
    </message>
    <message>
        <source>needs no practice</source>
        <translation>braucht keine Übung</translation>
    </message>
    <message>
        <source>has not started</source>
        <translation>hat nicht begonnen</translation>
    </message>
    <message>
        <source>can try again</source>
        <translation>darf es erneut versuchen</translation>
    </message>
    <message>
        <source>practising</source>
        <translation>übt</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>bestanden</translation>
    </message>
    <message>
        <source>admitted by a lead</source>
        <translation>von der Leitung zugelassen</translation>
    </message>
    <message>
        <source>did not pass</source>
        <translation>nicht bestanden</translation>
    </message>
    <message>
        <source>needs new practice posts</source>
        <translation>braucht neue Übungsbeiträge</translation>
    </message>
    <message>
        <source>Right answers: %L1 of %L2.</source>
        <translation>Richtige Antworten: %L1 von %L2.</translation>
    </message>
    <message>
        <source>You did not pass.</source>
        <translation>Sie haben nicht bestanden.</translation>
    </message>
    <message>
        <source>To pass, you must answer at least half of the posts.</source>
        <translation>Zum Bestehen müssen Sie mindestens die Hälfte der Beiträge beantworten.</translation>
    </message>
    <message>
        <source>The pass mark is %L1%.</source>
        <translation>Die Bestehensgrenze liegt bei %L1%.</translation>
    </message>
    <message>
        <source>You have finished the practice. Real work starts with the next post.</source>
        <translation>Sie haben die Übung beendet. Mit dem nächsten Beitrag beginnt die echte Arbeit.</translation>
    </message>
    <message>
        <source>You have seen the practice posts before. A lead can add new ones, or let you start.</source>
        <translation>Sie kennen die Übungsbeiträge schon. Die Leitung kann neue hinzufügen oder Sie beginnen lassen.</translation>
    </message>
    <message>
        <source>You have no attempt left. A lead can give you another, or let you start.</source>
        <translation>Sie haben keinen Versuch mehr. Die Leitung kann Ihnen einen weiteren geben oder Sie beginnen lassen.</translation>
    </message>
    <message>
        <source>Read the codebook again. Then you can try once more, with new posts.</source>
        <translation>Lesen Sie das Codebuch noch einmal. Dann können Sie es mit neuen Beiträgen erneut versuchen.</translation>
    </message>
    <message>
        <source>Annotators mixed up “%3” on %L1 of the %L2 posts that got one of these labels.</source>
        <translation>Annotierende verwechselten „%3“ bei %L1 der %L2 Beiträge, die eines dieser Labels bekamen.</translation>
    </message>
    <message>
        <source>Asked only if “%1” is: %2.</source>
        <translation>Nur gefragt, wenn „%1“ lautet: %2.</translation>
    </message>
    <message>
        <source>Version %1, of %2.</source>
        <translation>Version %1 vom %2.</translation>
    </message>
    <message>
        <source>The examples are real posts, and may be offensive.</source>
        <translation>Die Beispiele sind echte Beiträge und können verletzend sein.</translation>
    </message>
    <message>
        <source>Codebook</source>
        <translation>Codebuch</translation>
    </message>
    <message>
        <source>A codebook is exported as .md, .html or .tex. Give the file one of these endings.</source>
        <translation>Ein Codebuch wird als .md, .html oder .tex exportiert. Geben Sie der Datei eine dieser Endungen.</translation>
    </message>
    <message>
        <source>%1 cannot be read. Check that the file exists.</source>
        <translation>%1 lässt sich nicht lesen. Prüfen Sie, ob die Datei existiert.</translation>
    </message>
    <message>
        <source>%1 is too long for a codebook. Import a part of it.</source>
        <translation>%1 ist zu lang für ein Codebuch. Importieren Sie einen Teil davon.</translation>
    </message>
    <message>
        <source>%1 is damaged, or of another kind. Save it as a Word document (.docx), or as Markdown in UTF-8.</source>
        <translation>%1 ist beschädigt oder von anderer Art. Speichern Sie die Datei als Word-Dokument (.docx) oder als Markdown in UTF-8.</translation>
    </message>
    <message>
        <source>%1 has no text for the codebook.</source>
        <translation>%1 enthält keinen Text für das Codebuch.</translation>
    </message>
    <message>
        <source>Sections read: %L1</source>
        <translation>Gelesene Abschnitte: %L1</translation>
    </message>
    <message>
        <source>Left as they were, since no heading with their name has text: %1</source>
        <translation>Unverändert, da keine Überschrift mit ihrem Namen Text hat: %1</translation>
    </message>
    <message>
        <source>Pictures and text boxes left out: %L1</source>
        <translation>Weggelassene Bilder und Textfelder: %L1</translation>
    </message>
    <message>
        <source>Counter-example (%1):</source>
        <translation>Gegenbeispiel (%1):</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>Beispiel:</translation>
    </message>
    <message>
        <source>Example (%1):</source>
        <translation>Beispiel (%1):</translation>
    </message>
    <message>
        <source>That post is no longer in the project.</source>
        <translation>Dieser Beitrag ist nicht mehr im Projekt.</translation>
    </message>
    <message>
        <source>“%1” is not a choice of labels. Rule on the post under Review.</source>
        <translation>„%1“ ist keine Auswahl von Labels. Entscheiden Sie unter Prüfung über den Beitrag.</translation>
    </message>
    <message>
        <source>Choose the label that the post has, and another one that it does not have.</source>
        <translation>Wählen Sie das Label, das der Beitrag hat, und ein anderes, das er nicht hat.</translation>
    </message>
    <message>
        <source>You have yet to label this post yourself. Do that first.</source>
        <translation>Sie müssen diesen Beitrag noch selbst labeln. Tun Sie das zuerst.</translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation>Einleitung</translation>
    </message>
    <message>
        <source>The codebook has no version %1. The latest is %2.</source>
        <translation>Das Codebuch hat keine Version %1. Die neueste ist %2.</translation>
    </message>
    <message>
        <source>“%1” has two versions of some lines, between &lt;&lt;&lt;&lt;&lt;&lt;&lt; and &gt;&gt;&gt;&gt;&gt;&gt;&gt;. Keep what you want, and delete the rest and the marks.</source>
        <translation>„%1“ hat zwei Fassungen einiger Zeilen, zwischen &lt;&lt;&lt;&lt;&lt;&lt;&lt; und &gt;&gt;&gt;&gt;&gt;&gt;&gt;. Behalten Sie, was Sie möchten, und löschen Sie den Rest und die Trennzeichen.</translation>
    </message>
    <message>
        <source>Too few posts have spans to measure the tagger. Mark a few more.</source>
        <translation>Zu wenige Beiträge haben Textstellen, um den Tagger zu messen. Markieren Sie noch einige.</translation>
    </message>
    <message>
        <source>The fast tagger: character F1 %L1 (95% interval: %L2 to %L3)</source>
        <translation>Der schnelle Tagger: Zeichen-F1 %L1 (95-%-Intervall: %L2 bis %L3)</translation>
    </message>
    <message>
        <source>The fast tagger, on the marked posts only: character F1 %L1 (95% interval: %L2 to %L3)</source>
        <translation>Der schnelle Tagger, nur auf den markierten Beiträgen: Zeichen-F1 %L1 (95-%-Intervall: %L2 bis %L3)</translation>
    </message>
    <message>
        <source>It is the mean over %L1 posts, each tagged by a model that did not train on it. Marking nothing would score %L2. Posts with tied spans are left out.</source>
        <translation>Es ist der Mittelwert über %L1 Beiträge, jeder getaggt von einem Modell, das nicht auf ihm trainiert wurde. Nichts zu markieren ergäbe %L2. Beiträge mit Gleichstand bei den Textstellen fehlen darin.</translation>
    </message>
    <message>
        <source>Posts with no blind answer are left out (posts: %L1).</source>
        <translation>Beiträge ohne blinde Antwort werden weggelassen (Beiträge: %L1).</translation>
    </message>
    <message>
        <source>No post is labelled yet.</source>
        <translation>Noch ist kein Beitrag gelabelt.</translation>
    </message>
    <message>
        <source>A data statement (%1) accompanies the corpus.</source>
        <translation>Dem Korpus liegt eine Datenerklärung (%1) bei.</translation>
    </message>
    <message>
        <source>This is a demo: its posts are model-written, and its annotators are simulated.</source>
        <translation>Dies ist eine Demo: Die Beiträge hat ein Modell geschrieben, und die Annotierenden sind simuliert.</translation>
    </message>
    <message>
        <source>We managed the annotation with Crivo %1.</source>
        <translation>Die Annotation haben wir mit Crivo %1 organisiert.</translation>
    </message>
    <message>
        <source>One annotator labelled %1 of %2 posts for %3.</source>
        <translation>Eine Person labelte %1 von %2 Beiträgen hinsichtlich %3.</translation>
    </message>
    <message>
        <source>A team of %1 annotators labelled %2 of %3 posts for %4.</source>
        <translation>Ein Team aus %1 Annotierenden labelte %2 von %3 Beiträgen hinsichtlich %4.</translation>
    </message>
    <message>
        <source>Two annotators read %1 of these posts.</source>
        <translation>Zwei Annotierende lasen %1 dieser Beiträge.</translation>
    </message>
    <message>
        <source>Up to %1 annotators read a post, and at least two read %2 of them.</source>
        <translation>Bis zu %1 Annotierende lasen einen Beitrag, und mindestens zwei lasen %2 der Beiträge.</translation>
    </message>
    <message>
        <source>Of the annotators, %1 passed a practice test with a pass mark of %2.</source>
        <translation>Von den Annotierenden bestanden %1 einen Übungstest mit einer Bestehensgrenze von %2.</translation>
    </message>
    <message>
        <source>The guidelines were revised during the annotation.</source>
        <translation>Die Richtlinien wurden während der Annotation überarbeitet.</translation>
    </message>
    <message>
        <source>We drew %1 of the labelled posts at random, from the corpus or from a part of it.</source>
        <translation>Wir zogen %1 der gelabelten Beiträge zufällig, aus dem Korpus oder einem Teil davon.</translation>
    </message>
    <message>
        <source>We drew %1 of the labelled posts at random.</source>
        <translation>Wir zogen %1 der gelabelten Beiträge zufällig.</translation>
    </message>
    <message>
        <source>A model picked %1 of the labelled posts, by active learning (%2).</source>
        <translation>Ein Modell wählte %1 der gelabelten Beiträge durch aktives Lernen aus (%2).</translation>
    </message>
    <message>
        <source>We sampled %1 of the labelled posts by group, author or thread, or from a part of the corpus.</source>
        <translation>Wir zogen %1 der gelabelten Beiträge nach Gruppe, Verfassenden oder Thread oder aus einem Teil des Korpus.</translation>
    </message>
    <message>
        <source>A lead chose %1 of the labelled posts.</source>
        <translation>Die Leitung wählte %1 der gelabelten Beiträge aus.</translation>
    </message>
    <message>
        <source>Annotators chose %1 of the labelled posts themselves.</source>
        <translation>Die Annotierenden wählten %1 der gelabelten Beiträge selbst aus.</translation>
    </message>
    <message>
        <source>For %1 of the posts, the labels were imported, and Crivo has no record of how the posts were chosen.</source>
        <translation>Bei %1 der Beiträge wurden die Labels importiert, und Crivo hat keine Angaben dazu, wie die Beiträge ausgewählt wurden.</translation>
    </message>
    <message>
        <source>Of all answers, %1 were given after seeing a model&apos;s suggestion or another answer.</source>
        <translation>%1 aller Antworten wurden gegeben, nachdem ein Modellvorschlag oder eine andere Antwort zu sehen war.</translation>
    </message>
    <message>
        <source>Of all answers, %1 were not blind: the annotator may have seen a suggestion, a score or another answer.</source>
        <translation>%1 aller Antworten waren nicht blind: Die Person kann einen Vorschlag, einen Score oder eine andere Antwort gesehen haben.</translation>
    </message>
    <message>
        <source>A logistic regression on words and their character n-grams suggested spans.</source>
        <translation>Eine logistische Regression auf Wörtern und ihren Zeichen-n-Grammen schlug Textstellen vor.</translation>
    </message>
    <message>
        <source>A logistic regression on words and their character n-grams suggested spans, in the end together with a fine-tuned token classifier.</source>
        <translation>Eine logistische Regression auf Wörtern und ihren Zeichen-n-Grammen schlug Textstellen vor, zuletzt zusammen mit einem Token-Klassifikator aus dem Fine-Tuning.</translation>
    </message>
    <message>
        <source>Its final version also used embeddings from %1.</source>
        <translation>Seine letzte Version nutzte außerdem Embeddings von %1.</translation>
    </message>
    <message>
        <source>Its final version also used embeddings from %1, with a trained adapter.</source>
        <translation>Seine letzte Version nutzte außerdem Embeddings von %1, mit einem trainierten Adapter.</translation>
    </message>
    <message>
        <source>An ensemble that was trained on the same labels added its votes.</source>
        <translation>Ein auf denselben Labels trainiertes Ensemble steuerte seine Stimmen bei.</translation>
    </message>
    <message>
        <source>MASI distance; %1</source>
        <translation>MASI-Distanz; %1</translation>
    </message>
    <message>
        <source>ordinal</source>
        <translation>ordinal</translation>
    </message>
    <message>
        <source>interval</source>
        <translation>intervallskaliert</translation>
    </message>
    <message>
        <source>unitising, over characters; %1</source>
        <translation>Unitizing, über Zeichen; %1</translation>
    </message>
    <message>
        <source>nominal</source>
        <translation>nominal</translation>
    </message>
    <message>
        <source>%1 [%2, %3] for “%4” (n = %5; %6)</source>
        <translation>%1 [%2, %3] für „%4“ (n = %5; %6)</translation>
    </message>
    <message>
        <source>Agreement between annotators could not be measured.</source>
        <translation>Die Übereinstimmung zwischen den Annotierenden ließ sich nicht messen.</translation>
    </message>
    <message>
        <source>We measured agreement with Krippendorff&apos;s alpha (%1) on the n posts with independent answers, before adjudication, with 95% intervals from a Bayesian bootstrap (%2).</source>
        <translation>Die Übereinstimmung maßen wir mit Krippendorffs Alpha (%1) auf den n Beiträgen mit unabhängigen Antworten, vor den Entscheidungen der Leitung, mit 95-%-Intervallen aus einem Bayes-Bootstrap (%2).</translation>
    </message>
    <message>
        <source>Alpha was %1.</source>
        <translation>Alpha betrug %1.</translation>
    </message>
    <message>
        <source>Where answers differed, a majority vote decided.</source>
        <translation>Bei abweichenden Antworten entschied die Mehrheit.</translation>
    </message>
    <message>
        <source>Where answers differed, one vote was enough for a target label, for a label of a multiple choice, or for a span.</source>
        <translation>Bei abweichenden Antworten genügte eine Stimme für ein gesuchtes Label, für ein Label einer Mehrfachauswahl oder für eine Textstelle.</translation>
    </message>
    <message>
        <source>Where answers differed, we weighed them by each annotator&apos;s error rates (%1).</source>
        <translation>Abweichende Antworten gewichteten wir nach den Fehlerraten der jeweiligen Person (%1).</translation>
    </message>
    <message>
        <source>On scales we took the median.</source>
        <translation>Bei Skalen nahmen wir den Median.</translation>
    </message>
    <message>
        <source>A lead adjudicated %1 of the posts.</source>
        <translation>Die Leitung entschied über %1 der Beiträge.</translation>
    </message>
    <message>
        <source>%1 for “%2”</source>
        <translation>%1 bei „%2“</translation>
    </message>
    <message>
        <source>Ties leave some posts without a gold answer: %1.</source>
        <translation>Wegen Gleichständen bleiben einige Beiträge ohne Gold-Antwort: %1.</translation>
    </message>
    <message>
        <source>Of all posts, %1 have “%2” for “%3”.</source>
        <translation>%1 aller Beiträge haben „%2“ bei „%3“.</translation>
    </message>
    <message>
        <source>From a random sample of %1 posts, with the other labelled posts as a census, we estimate that %2 of all posts have “%3” for “%4” (95% interval: %5 to %6, after %7; %8).</source>
        <translation>Aus einer Zufallsstichprobe von %1 Beiträgen, mit den übrigen gelabelten Beiträgen als Vollerhebung, schätzen wir, dass %2 aller Beiträge „%3“ bei „%4“ haben (95-%-Intervall: %5 bis %6, nach %7; %8).</translation>
    </message>
    <message>
        <source>A linear classifier labelled another %1 posts for “%2”. These machine labels are marked as such, and no figure above counts them.</source>
        <translation>Ein linearer Klassifikator labelte weitere %1 Beiträge hinsichtlich „%2“. Diese Maschinenlabels sind gekennzeichnet und gehen in keine der obigen Zahlen ein.</translation>
    </message>
    <message>
        <source>The encoder %1 (fingerprint %2).</source>
        <translation>Der Encoder %1 (Fingerabdruck %2).</translation>
    </message>
    <message>
        <source>It has Crivo&apos;s adapter for abusive language (%1).</source>
        <translation>Er hat Crivos Adapter für beleidigende Sprache (%1).</translation>
    </message>
    <message>
        <source>It has an adapter that was tuned in this project (%1).</source>
        <translation>Er hat einen Adapter, der in diesem Projekt angepasst wurde (%1).</translation>
    </message>
    <message>
        <source>An ensemble of %1, trained on %2.</source>
        <translation>Ein Ensemble aus %1, trainiert am %2.</translation>
    </message>
    <message>
        <source>Its encoder was %1.</source>
        <translation>Sein Encoder war %1.</translation>
    </message>
    <message>
        <source>Votes for the filter</source>
        <translation>Stimmen für den Filter</translation>
    </message>
    <message>
        <source>Votes for the filter, earlier</source>
        <translation>Stimmen für den Filter, früher</translation>
    </message>
    <message>
        <source>The filter, which picks posts and suggests answers</source>
        <translation>Der Filter, der Beiträge auswählt und Antworten vorschlägt</translation>
    </message>
    <message>
        <source>Embeddings for the filter</source>
        <translation>Embeddings für den Filter</translation>
    </message>
    <message>
        <source>Suggested spans</source>
        <translation>Vorgeschlagene Textstellen</translation>
    </message>
    <message>
        <source>A logistic tagger on each word, its character n-grams and its neighbours.</source>
        <translation>Ein logistischer Tagger auf jedem Wort, seinen Zeichen-n-Grammen und seinen Nachbarn.</translation>
    </message>
    <message>
        <source>A logistic tagger on each word, its character n-grams and its neighbours, blended with a token classifier that was fine-tuned on the encoder.</source>
        <translation>Ein logistischer Tagger auf jedem Wort, seinen Zeichen-n-Grammen und seinen Nachbarn, kombiniert mit einem Token-Klassifikator aus dem Fine-Tuning des Encoders.</translation>
    </message>
    <message>
        <source>Extra examples, used only where they helped the filter</source>
        <translation>Zusätzliche Beispiele, nur verwendet, wo sie dem Filter halfen</translation>
    </message>
    <message>
        <source>The corpus “%1” (posts: %2).</source>
        <translation>Das Korpus „%1“ (Beiträge: %2).</translation>
    </message>
    <message>
        <source>The model was Crivo&apos;s method “%1”, calibrated, and retrained as labels came in.</source>
        <translation>Das Modell war Crivos Methode „%1“, kalibriert und mit jedem Zuwachs an Labels neu trainiert.</translation>
    </message>
    <message>
        <source>The model was a calibrated linear support vector machine on word and character n-grams, retrained as labels came in.</source>
        <translation>Das Modell war eine kalibrierte lineare Support Vector Machine auf Wort- und Zeichen-n-Grammen, mit jedem Zuwachs an Labels neu trainiert.</translation>
    </message>
    <message>
        <source>Used for</source>
        <translation>Verwendet für</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Machine labels for “%1”</source>
        <translation>Maschinenlabels für „%1“</translation>
    </message>
    <message>
        <source>A calibrated linear support vector machine on word and character n-grams, with the votes of any ensemble that was in use. It was frozen before its audit was drawn.</source>
        <translation>Eine kalibrierte lineare Support Vector Machine auf Wort- und Zeichen-n-Grammen, mit den Stimmen eines etwaigen aktiven Ensembles. Sie wurde eingefroren, bevor ihr Audit gezogen wurde.</translation>
    </message>
    <message>
        <source>A language model&apos;s labels, which are not part of gold</source>
        <translation>Labels eines Sprachmodells, die nicht zu Gold gehören</translation>
    </message>
    <message>
        <source>%1 (posts: %2)</source>
        <translation>%1 (Beiträge: %2)</translation>
    </message>
    <message>
        <source>No model of Crivo&apos;s picked a labelled post, suggested an answer that was given, or gave a label.</source>
        <translation>Kein Modell von Crivo hat einen gelabelten Beitrag ausgewählt, eine gegebene Antwort vorgeschlagen oder ein Label vergeben.</translation>
    </message>
    <message>
        <source>Posts that a model picked: %L1. Times that someone saw a suggestion before answering: %L2. The filter and the encoder are listed as they are set now.</source>
        <translation>Von einem Modell ausgewählte Beiträge: %L1. Fälle, in denen jemand vor dem Antworten einen Vorschlag sah: %L2. Filter und Encoder sind so aufgeführt, wie sie jetzt eingestellt sind.</translation>
    </message>
    <message>
        <source>The answer to “%1” is longer than %L2 characters, which is the limit. Shorten it.</source>
        <translation>Die Antwort auf „%1“ überschreitet die Grenze von %L2 Zeichen. Kürzen Sie sie.</translation>
    </message>
    <message>
        <source>“%1” takes spans, but the file has labels for whole posts. Choose another dimension for them.</source>
        <translation>„%1“ nimmt Textstellen an, aber die Datei hat Labels für ganze Beiträge. Wählen Sie dafür eine andere Dimension.</translation>
    </message>
    <message>
        <source>spans whose label stands for no answer</source>
        <translation>Textstellen, deren Label für keine Antwort steht</translation>
    </message>
    <message>
        <source>The id “%1” already belongs to a post with another text. Choose another column of ids or, if this file is from another source, give its ids a prefix.</source>
        <translation>Die ID „%1“ gehört schon zu einem Beitrag mit anderem Text. Wählen Sie eine andere ID-Spalte oder geben Sie den IDs ein Präfix, falls diese Datei aus einer anderen Quelle stammt.</translation>
    </message>
    <message>
        <source>Import posts</source>
        <translation>Beiträge importieren</translation>
    </message>
    <message>
        <source>The project has no posts yet.</source>
        <translation>Das Projekt hat noch keine Beiträge.</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Write the codebook</source>
        <translation>Codebuch schreiben</translation>
    </message>
    <message>
        <source>The codebook tells annotators what each label means, with examples. People agree only if it is clear.</source>
        <translation>Das Codebuch erklärt den Annotierenden jedes Label, mit Beispielen. Nur wenn es klar ist, stimmen sie überein.</translation>
    </message>
    <message>
        <source>Edit the codebook</source>
        <translation>Codebuch bearbeiten</translation>
    </message>
    <message>
        <source>Keep it as it is</source>
        <translation>So lassen</translation>
    </message>
    <message>
        <source>Add your annotators</source>
        <translation>Annotierende hinzufügen</translation>
    </message>
    <message>
        <source>It takes two people to measure agreement. They can label on this computer, in a copy of their own, or in a browser.</source>
        <translation>Um Übereinstimmung zu messen, braucht es zwei Personen. Sie können an diesem Computer, in einer eigenen Kopie oder im Browser labeln.</translation>
    </message>
    <message>
        <source>Go to Team</source>
        <translation>Zum Team</translation>
    </message>
    <message>
        <source>I work alone</source>
        <translation>Ich arbeite allein</translation>
    </message>
    <message>
        <source>Look at the practice results</source>
        <translation>Übungsergebnisse ansehen</translation>
    </message>
    <message>
        <source>These people have not passed the practice, and cannot work until you decide: %1.</source>
        <translation>Diese Personen haben die Übung nicht bestanden und können erst arbeiten, wenn Sie entscheiden: %1.</translation>
    </message>
    <message>
        <source>See the results</source>
        <translation>Ergebnisse ansehen</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nicht jetzt</translation>
    </message>
    <message>
        <source>Label your part of phase %1</source>
        <translation>Ihren Teil der Phase %1 labeln</translation>
    </message>
    <message>
        <source>You have done %L1 of your %L2 posts.</source>
        <translation>Sie haben %L1 Ihrer %L2 Beiträge erledigt.</translation>
    </message>
    <message>
        <source>Go to Label</source>
        <translation>Zum Labeln</translation>
    </message>
    <message>
        <source>Leave my part to the others</source>
        <translation>Meinen Teil den anderen überlassen</translation>
    </message>
    <message>
        <source>Let the team finish phase %1</source>
        <translation>Das Team Phase %1 beenden lassen</translation>
    </message>
    <message>
        <source>They have done %L1 of %L2 posts. If someone has dropped out, give their posts to the others, or close the phase.</source>
        <translation>Das Team hat %L1 von %L2 Beiträgen erledigt. Ist jemand ausgestiegen, geben Sie die Beiträge den anderen oder schließen Sie die Phase.</translation>
    </message>
    <message>
        <source>Go to Phases</source>
        <translation>Zu den Phasen</translation>
    </message>
    <message>
        <source>Revise the codebook</source>
        <translation>Codebuch überarbeiten</translation>
    </message>
    <message>
        <source>See the confused labels</source>
        <translation>Verwechselte Labels ansehen</translation>
    </message>
    <message>
        <source>Rule on ties</source>
        <translation>Gleichstände entscheiden</translation>
    </message>
    <message>
        <source>Rule on unclear posts</source>
        <translation>Unklare Beiträge entscheiden</translation>
    </message>
    <message>
        <source>A post has no gold label while its votes are tied, or while nobody could answer it. Ties: %L1. Marked as unclear: %L2.</source>
        <translation>Ein Beitrag hat kein Gold-Label, solange Gleichstand herrscht oder niemand ihn beantworten konnte. Gleichstände: %L1. Als unklar markiert: %L2.</translation>
    </message>
    <message>
        <source>Go to Review</source>
        <translation>Zur Prüfung</translation>
    </message>
    <message>
        <source>Leave them open</source>
        <translation>Offen lassen</translation>
    </message>
    <message>
        <source>Answer the annotators&apos; notes</source>
        <translation>Notizen der Annotierenden beantworten</translation>
    </message>
    <message>
        <source>If one person has a question, others often have it too. Notes with no reply: %L1.</source>
        <translation>Hat eine Person eine Frage, haben andere sie oft auch. Notizen ohne Antwort: %L1.</translation>
    </message>
    <message>
        <source>Read the notes</source>
        <translation>Notizen lesen</translation>
    </message>
    <message>
        <source>Run a pilot</source>
        <translation>Pilotphase durchführen</translation>
    </message>
    <message>
        <source>Several people label the same few random posts. That shows where the codebook is unclear, before it costs many labels.</source>
        <translation>Mehrere Personen labeln dieselben wenigen zufälligen Beiträge. Das zeigt, wo das Codebuch unklar ist, bevor es viele Labels kostet.</translation>
    </message>
    <message>
        <source>Plan the pilot…</source>
        <translation>Pilotphase planen…</translation>
    </message>
    <message>
        <source>Skip the pilot</source>
        <translation>Pilotphase auslassen</translation>
    </message>
    <message>
        <source>Run another pilot</source>
        <translation>Weitere Pilotphase durchführen</translation>
    </message>
    <message>
        <source>Agreement in the last pilot was %L1, and conclusions need at least %L2. New posts will show whether people agree better now.</source>
        <translation>Die Übereinstimmung in der letzten Pilotphase war %L1, und Schlussfolgerungen brauchen mindestens %L2. Neue Beiträge zeigen, ob sie jetzt besser ist.</translation>
    </message>
    <message>
        <source>Get the encoder</source>
        <translation>Encoder holen</translation>
    </message>
    <message>
        <source>An encoder is a pretrained model that knows what words mean. With it, the suggestions need fewer labels. It is one download, and no post leaves this machine.</source>
        <translation>Ein Encoder ist ein vortrainiertes Modell, das die Bedeutung von Wörtern kennt. Mit ihm brauchen die Vorschläge weniger Labels. Es ist ein einziger Download, und kein Beitrag verlässt diesen Computer.</translation>
    </message>
    <message>
        <source>Download…</source>
        <translation>Herunterladen…</translation>
    </message>
    <message>
        <source>Go without</source>
        <translation>Verzichten</translation>
    </message>
    <message>
        <source>Draw a random audit</source>
        <translation>Zufälliges Audit ziehen</translation>
    </message>
    <message>
        <source>An audit is a random sample of posts that people label with no suggestions.</source>
        <translation>Ein Audit ist eine Zufallsstichprobe von Beiträgen, die ohne Vorschläge gelabelt werden.</translation>
    </message>
    <message>
        <source>Plan the audit…</source>
        <translation>Audit planen…</translation>
    </message>
    <message>
        <source>Skip the audit</source>
        <translation>Audit auslassen</translation>
    </message>
    <message>
        <source>So far there are too few such posts to tell whether the model is still improving.</source>
        <translation>Bisher gibt es zu wenige solche Beiträge, um zu sagen, ob das Modell noch besser wird.</translation>
    </message>
    <message>
        <source>The model needs labels to learn from before it can pick posts and suggest answers.</source>
        <translation>Das Modell braucht Labels zum Lernen, bevor es Beiträge auswählen und Antworten vorschlagen kann.</translation>
    </message>
    <message>
        <source>The model can now pick the posts that are most worth labelling.</source>
        <translation>Das Modell kann jetzt die Beiträge auswählen, bei denen sich das Labeln am meisten lohnt.</translation>
    </message>
    <message>
        <source>Posts left: %L1.</source>
        <translation>Verbleibende Beiträge: %L1.</translation>
    </message>
    <message>
        <source>There are enough labels</source>
        <translation>Es gibt genug Labels</translation>
    </message>
    <message>
        <source>Label posts</source>
        <translation>Beiträge labeln</translation>
    </message>
    <message>
        <source>Plan phase %1</source>
        <translation>Phase %1 planen</translation>
    </message>
    <message>
        <source>A phase is a batch of posts that is shared out among the team.</source>
        <translation>Eine Phase ist ein Stapel Beiträge, der im Team aufgeteilt wird.</translation>
    </message>
    <message>
        <source>Plan the phase…</source>
        <translation>Phase planen…</translation>
    </message>
    <message>
        <source>It shows how common each label is in all the posts, and how far to trust the model.</source>
        <translation>Es zeigt, wie häufig jedes Label in allen Beiträgen ist und wie weit dem Modell zu trauen ist.</translation>
    </message>
    <message>
        <source>Stop labelling</source>
        <translation>Labeln beenden</translation>
    </message>
    <message>
        <source>More labels no longer improve the model.</source>
        <translation>Weitere Labels verbessern das Modell nicht mehr.</translation>
    </message>
    <message>
        <source>The audit is done. The model can label the remaining posts wherever the audit proves it accurate enough. Posts left: %L1.</source>
        <translation>Das Audit ist fertig. Das Modell kann die übrigen Beiträge dort labeln, wo es laut Audit genau genug ist. Verbleibende Beiträge: %L1.</translation>
    </message>
    <message>
        <source>Label the rest by machine</source>
        <translation>Den Rest maschinell labeln</translation>
    </message>
    <message>
        <source>Go without machine labels</source>
        <translation>Auf Maschinenlabels verzichten</translation>
    </message>
    <message>
        <source>Fill in the data statement</source>
        <translation>Datenerklärung ausfüllen</translation>
    </message>
    <message>
        <source>Reviewers ask where the posts came from, who labelled them, and on what terms. Your answers go into the report and the dataset&apos;s card.</source>
        <translation>Gutachtende fragen, woher die Beiträge stammen, wer sie gelabelt hat und zu welchen Bedingungen. Ihre Antworten kommen in den Bericht und die Datensatzkarte.</translation>
    </message>
    <message>
        <source>Open the form</source>
        <translation>Formular öffnen</translation>
    </message>
    <message>
        <source>Export the gold labels</source>
        <translation>Gold-Labels exportieren</translation>
    </message>
    <message>
        <source>Gold is the final answer for each post. The labels as they are now have not been exported from this computer.</source>
        <translation>Gold ist die endgültige Antwort zu jedem Beitrag. Der jetzige Stand der Labels wurde von diesem Computer noch nicht exportiert.</translation>
    </message>
    <message>
        <source>Go to Export</source>
        <translation>Zum Export</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>It has the figures that a paper needs, and a methods paragraph with references.</source>
        <translation>Er enthält die Zahlen für eine Publikation und einen Methodenabsatz mit Quellen.</translation>
    </message>
    <message>
        <source>Open the report</source>
        <translation>Bericht öffnen</translation>
    </message>
    <message>
        <source>The campaign is finished</source>
        <translation>Die Kampagne ist abgeschlossen</translation>
    </message>
    <message>
        <source>The gold labels are exported. To go on, import more posts or plan another phase.</source>
        <translation>Die Gold-Labels sind exportiert. Um weiterzumachen, importieren Sie mehr Beiträge oder planen Sie eine weitere Phase.</translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation>Vorbereiten</translation>
    </message>
    <message>
        <source>Pilot</source>
        <translation>Pilotphase</translation>
    </message>
    <message>
        <source>Label in phases</source>
        <translation>In Phasen labeln</translation>
    </message>
    <message>
        <source>Final audit</source>
        <translation>Abschlussaudit</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>Veröffentlichen</translation>
    </message>
    <message>
        <source>Macro-F1 on %L1 random posts that it did not train on.</source>
        <translation>Makro-F1 auf %L1 zufälligen Beiträgen, auf denen es nicht trainiert wurde.</translation>
    </message>
    <message>
        <source>Macro-F1 on the labelled posts only, since too few are both random and blind.</source>
        <translation>Makro-F1 nur auf den gelabelten Beiträgen, da zu wenige zugleich zufällig und blind sind.</translation>
    </message>
    <message>
        <source>1 reader</source>
        <translation>1 Person</translation>
    </message>
    <message>
        <source>%1 readers + 1 on ties</source>
        <translation>%1 Personen + 1 bei Gleichstand</translation>
    </message>
    <message>
        <source>%1 readers</source>
        <translation>%1 Personen</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%L1 h</source>
        <translation>%L1 Std.</translation>
    </message>
    <message>
        <source>A post of the overlap needs at least two readers.</source>
        <translation>Ein Beitrag der Überlappung braucht mindestens zwei Lesende.</translation>
    </message>
    <message>
        <source>Mixing groups and adding a reader need posts with several readers. Raise the overlap.</source>
        <translation>Um Gruppen zu mischen oder eine Person hinzuzuziehen, braucht es Beiträge mit mehreren Lesenden. Erhöhen Sie die Überlappung.</translation>
    </message>
    <message>
        <source>%1 readers for a post need at least %1 annotators. Add some, or choose fewer readers.</source>
        <translation>%1 Lesende pro Beitrag brauchen mindestens %1 Annotierende. Fügen Sie welche hinzu oder wählen Sie weniger Lesende.</translation>
    </message>
    <message>
        <source>Everyone reads these posts already, so nobody is left to be one more reader. Add an annotator, or choose fewer readers.</source>
        <translation>Alle lesen diese Beiträge schon, also bleibt niemand zum Hinzuziehen. Fügen Sie eine Person hinzu oder wählen Sie weniger Lesende.</translation>
    </message>
    <message>
        <source>None of the annotators is in the group “%1”.</source>
        <translation>Niemand von den Annotierenden ist in der Gruppe „%1“.</translation>
    </message>
    <message>
        <source>This works only on labels for whole posts, which “%1” does not have. Choose another dimension, such as “%2”.</source>
        <translation>Das geht nur mit Labels für ganze Beiträge, die „%1“ nicht hat. Wählen Sie eine andere Dimension, etwa „%2“.</translation>
    </message>
    <message>
        <source>This works only on labels for whole posts, and the scheme asks only for spans or free text. Add a dimension with a choice of labels.</source>
        <translation>Das geht nur mit Labels für ganze Beiträge, und das Schema fragt nur nach Textstellen oder Freitext. Fügen Sie eine Dimension mit einer Auswahl von Labels hinzu.</translation>
    </message>
    <message>
        <source>(no answer)</source>
        <translation>(keine Antwort)</translation>
    </message>
    <message>
        <source>Nobody gets a practice post twice, so these rules need %L1 posts. The set has %L2.</source>
        <translation>Niemand bekommt einen Übungsbeitrag zweimal, daher brauchen diese Regeln %L1 Beiträge. Das Set hat %L2.</translation>
    </message>
    <message>
        <source>A practice post needs an answer to “%1”.</source>
        <translation>Ein Übungsbeitrag braucht eine Antwort auf „%1“.</translation>
    </message>
    <message>
        <source>A deep tagger for “%1” needs an encoder. Choose one.</source>
        <translation>Ein tiefer Tagger für „%1“ braucht einen Encoder. Wählen Sie einen.</translation>
    </message>
    <message>
        <source>A deep tagger for “%1” needs %2 posts with spans. Mark more.</source>
        <translation>Ein tiefer Tagger für „%1“ braucht %2 Beiträge mit Textstellen. Markieren Sie mehr.</translation>
    </message>
    <message>
        <source>There are too few labels for the ensemble so far.</source>
        <translation>Für das Ensemble gibt es bisher zu wenige Labels.</translation>
    </message>
    <message>
        <source>The posts marked for “%1” are nearly all copies of one text. Mark more.</source>
        <translation>Die für „%1“ markierten Beiträge sind fast alle Kopien eines Texts. Markieren Sie mehr.</translation>
    </message>
    <message>
        <source>There is nothing to train: no model predicts free text. Add a dimension with labels or spans.</source>
        <translation>Es gibt nichts zu trainieren: Kein Modell sagt Freitext vorher. Fügen Sie eine Dimension mit Labels oder Textstellen hinzu.</translation>
    </message>
    <message>
        <source>No post with a known answer is new to %1. Add posts to the practice set, or rule on some, and try again.</source>
        <translation>Kein Beitrag mit bekannter Antwort ist für %1 neu. Fügen Sie der Übung Beiträge hinzu oder entscheiden Sie einige, und versuchen Sie es erneut.</translation>
    </message>
</context>
<context>
    <name>NotesPage</name>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>No notes yet</source>
        <translation>Noch keine Notizen</translation>
    </message>
    <message>
        <source>Annotators can write a note on any post. You can reply to them here.</source>
        <translation>Annotierende können zu jedem Beitrag eine Notiz schreiben. Hier können Sie darauf antworten.</translation>
    </message>
    <message>
        <source>Your reply</source>
        <translation>Ihre Antwort</translation>
    </message>
    <message>
        <source>Your reply. They see it on the post, once nobody has to answer that post blind.</source>
        <translation>Ihre Antwort. Die Person sieht sie am Beitrag, sobald ihn niemand mehr blind beantworten muss.</translation>
    </message>
    <message>
        <source>Leave the notes</source>
        <translation>Notizen verlassen</translation>
    </message>
    <message>
        <source>You have written a reply and not sent it.</source>
        <translation>Sie haben eine Antwort geschrieben und nicht gesendet.</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>geschlossen</translation>
    </message>
    <message>
        <source>answered</source>
        <translation>beantwortet</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>wartet</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Waiting for a reply: %L1</source>
        <translation>Warten auf Antwort: %L1</translation>
    </message>
    <message>
        <source>%1 answered: %2</source>
        <translation>%1 antwortete: %2</translation>
    </message>
    <message>
        <source>Not saved.</source>
        <translation>Nicht gespeichert.</translation>
    </message>
    <message>
        <source>No reply needed</source>
        <translation>Keine Antwort nötig</translation>
    </message>
    <message>
        <source>Send the reply</source>
        <translation>Antwort senden</translation>
    </message>
</context>
<context>
    <name>OverviewPage</name>
    <message>
        <source>Overview</source>
        <translation>Überblick</translation>
    </message>
    <message>
        <source>Bring back skipped steps</source>
        <translation>Ausgelassene Schritte zurückholen</translation>
    </message>
    <message>
        <source>Rename the project…</source>
        <translation>Projekt umbenennen…</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Menschen</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Phasen</translation>
    </message>
    <message>
        <source>%L1 of %L2 posts labelled</source>
        <translation>%L1 von %L2 Beiträgen gelabelt</translation>
    </message>
    <message>
        <source>Alpha for “%1”.</source>
        <translation>Alpha für „%1“.</translation>
    </message>
    <message>
        <source>need a ruling</source>
        <translation>zu entscheiden</translation>
    </message>
    <message>
        <source>Ties: %L1
Marked as unclear: %L2
Someone was outvoted: %L3</source>
        <translation>Gleichstände: %L1
Als unklar markiert: %L2
Jemand wurde überstimmt: %L3</translation>
    </message>
    <message>
        <source>The share of all posts that have “%1” for “%2”.</source>
        <translation>Der Anteil aller Beiträge, die „%1“ bei „%2“ haben.</translation>
    </message>
    <message>
        <source>How common a label is can be estimated once a random sample is labelled.</source>
        <translation>Wie häufig ein Label ist, lässt sich schätzen, sobald eine Zufallsstichprobe gelabelt ist.</translation>
    </message>
    <message>
        <source>The models are being trained. Get the encoder when that has finished.</source>
        <translation>Die Modelle werden gerade trainiert. Holen Sie den Encoder danach.</translation>
    </message>
    <message>
        <source>Rename the project</source>
        <translation>Projekt umbenennen</translation>
    </message>
    <message>
        <source>Everyone in the team will see this name.</source>
        <translation>Alle im Team sehen diesen Namen.</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Reliabilität</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Prevalence</source>
        <translation>Prävalenz</translation>
    </message>
    <message>
        <source>Disputes</source>
        <translation>Streitfälle</translation>
    </message>
</context>
<context>
    <name>PhasesPage</name>
    <message>
        <source>Phases</source>
        <translation>Phasen</translation>
    </message>
    <message>
        <source>Plan a phase…</source>
        <translation>Phase planen…</translation>
    </message>
    <message>
        <source>Plan the first phase…</source>
        <translation>Erste Phase planen…</translation>
    </message>
    <message>
        <source>Work in phases</source>
        <translation>In Phasen arbeiten</translation>
    </message>
    <message>
        <source>Proposed next: %1 (posts: %L2).</source>
        <translation>Vorschlag für die nächste: %1 (Beiträge: %L2).</translation>
    </message>
    <message>
        <source>Plan phase %1…</source>
        <translation>Phase %1 planen…</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>Annotator:in</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Zurückgestellt</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>Reassign…</source>
        <translation>Neu verteilen…</translation>
    </message>
    <message>
        <source>Close the phase…</source>
        <translation>Phase schließen…</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Decided</source>
        <translation>Geklärt</translation>
    </message>
    <message>
        <source>Start with a random phase. A fast model, the filter, learns from it and picks the posts of the next phase, so people spend their time on the posts that matter.</source>
        <translation>Beginnen Sie mit einer Zufallsphase. Ein schnelles Modell, der Filter, lernt daraus und wählt die Beiträge der nächsten Phase, damit die Zeit in die wichtigen Beiträge fließt.</translation>
    </message>
    <message>
        <source>A tied post has no gold until one more annotator reads it, or you rule on it.</source>
        <translation>Ein Beitrag mit Gleichstand hat kein Gold, bis eine weitere Person ihn liest oder Sie entscheiden.</translation>
    </message>
    <message>
        <source>A tied post has no gold until you rule on it.</source>
        <translation>Ein Beitrag mit Gleichstand hat kein Gold, bis Sie entscheiden.</translation>
    </message>
    <message>
        <source>Wait for training to finish before planning the next phase.</source>
        <translation>Warten Sie das Training ab, bevor Sie die nächste Phase planen.</translation>
    </message>
    <message>
        <source>Rule on the ties</source>
        <translation>Gleichstände entscheiden</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Bei Zufall</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Gewinn</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>Phase %1</translation>
    </message>
    <message>
        <source>Show its posts</source>
        <translation>Beiträge zeigen</translation>
    </message>
    <message>
        <source>Yield</source>
        <translation>Ausbeute</translation>
    </message>
    <message>
        <source>What each phase found, compared with the random samples (audits) from the same posts.</source>
        <translation>Was jede Phase gefunden hat, verglichen mit den Zufallsstichproben (Audits) aus denselben Beiträgen.</translation>
    </message>
    <message>
        <source>MCC · F1 for the label to find. The diagonal is cross-validated. Much lower figures elsewhere mean that the phases differ.</source>
        <translation>MCC · F1 für das gesuchte Label. Die Diagonale ist kreuzvalidiert. Viel niedrigere Werte anderswo bedeuten, dass sich die Phasen unterscheiden.</translation>
    </message>
    <message>
        <source>The phase&apos;s open posts are shared equally among these people.</source>
        <translation>Die offenen Beiträge der Phase werden gleichmäßig auf diese Personen verteilt.</translation>
    </message>
    <message>
        <source>Trained on</source>
        <translation>Trainiert mit</translation>
    </message>
    <message>
        <source>Tested on %1</source>
        <translation>Getestet an %1</translation>
    </message>
    <message>
        <source>Training on one phase, testing on another</source>
        <translation>Training mit einer Phase, Test an einer anderen</translation>
    </message>
    <message>
        <source>Reassign</source>
        <translation>Neu verteilen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Posts moved: %L1</source>
        <translation>Verschobene Beiträge: %L1</translation>
    </message>
    <message>
        <source>Close the phase</source>
        <translation>Phase schließen</translation>
    </message>
    <message>
        <source>Its labels stay, and the posts that are still open go back to the pool.</source>
        <translation>Die Labels bleiben erhalten, und die noch offenen Beiträge gehen zurück in den Pool.</translation>
    </message>
    <message>
        <source>Close it</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>PoolPage</name>
    <message>
        <source>Pool</source>
        <translation>Pool</translation>
    </message>
    <message>
        <source>Show the copies</source>
        <translation>Kopien zeigen</translation>
    </message>
    <message>
        <source>Copies, group by group</source>
        <translation>Kopien, nach Gruppen</translation>
    </message>
    <message>
        <source>Show the posts</source>
        <translation>Beiträge zeigen</translation>
    </message>
    <message>
        <source>The pool</source>
        <translation>Der Pool</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Bedingungen</translation>
    </message>
    <message>
        <source>New phases draw from the posts that meet them all. The queue outside phases draws from every post.</source>
        <translation>Neue Phasen ziehen aus den Beiträgen, die alle Bedingungen erfüllen. Außerhalb von Phasen zieht die Warteschlange aus allen Beiträgen.</translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation>Bedingung hinzufügen</translation>
    </message>
    <message>
        <source>has a term of</source>
        <translation>mit Begriff aus</translation>
    </message>
    <message>
        <source>has no term of</source>
        <translation>ohne Begriff aus</translation>
    </message>
    <message>
        <source>YYYY-MM-DD</source>
        <translation>JJJJ-MM-TT</translation>
    </message>
    <message>
        <source>The first day</source>
        <translation>Der erste Tag</translation>
    </message>
    <message>
        <source>The last day</source>
        <translation>Der letzte Tag</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>is</source>
        <translation>ist</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>No lexicon yet</source>
        <translation>Noch kein Lexikon</translation>
    </message>
    <message>
        <source>There are none, so every post is in the pool.</source>
        <translation>Es gibt keine, daher sind alle Beiträge im Pool.</translation>
    </message>
    <message>
        <source>Remove this condition</source>
        <translation>Diese Bedingung entfernen</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Wird gezählt…</translation>
    </message>
    <message>
        <source>Whether posts have a term</source>
        <translation>Ob Beiträge einen Begriff enthalten</translation>
    </message>
    <message>
        <source>Lexicon</source>
        <translation>Lexikon</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
</context>
<context>
    <name>PracticePage</name>
    <message>
        <source>Practice</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>Add posts…</source>
        <translation>Beiträge hinzufügen…</translation>
    </message>
    <message>
        <source>Teach the codebook with practice posts</source>
        <translation>Das Codebuch mit Übungsbeiträgen vermitteln</translation>
    </message>
    <message>
        <source>Pick some posts, and give each its right answer and an explanation. Annotators answer them before real work, and see your explanation after each one.</source>
        <translation>Wählen Sie einige Beiträge und geben Sie jedem die richtige Antwort und eine Erklärung. Annotierende beantworten sie vor der echten Arbeit und sehen nach jedem Ihre Erklärung.</translation>
    </message>
    <message>
        <source>Practice set</source>
        <translation>Übungsset</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>The share of right answers to the main question</source>
        <translation>Der Anteil richtiger Antworten auf die Hauptfrage</translation>
    </message>
    <message>
        <source>Pass mark</source>
        <translation>Bestehensgrenze</translation>
    </message>
    <message>
        <source>Posts in one attempt</source>
        <translation>Beiträge pro Versuch</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>Annotierende</translation>
    </message>
    <message>
        <source>Post</source>
        <translation>Beitrag</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Falsch</translation>
    </message>
    <message>
        <source>Posts: %L1</source>
        <translation>Beiträge: %L1</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>Annotator:in</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Require a pass</source>
        <translation>Bestehen verlangen</translation>
    </message>
    <message>
        <source>Let them start</source>
        <translation>Beginnen lassen</translation>
    </message>
    <message>
        <source>Choosing posts</source>
        <translation>Beiträge werden ausgewählt</translation>
    </message>
    <message>
        <source>Annotators must practise before real work</source>
        <translation>Annotierende müssen vor der echten Arbeit üben</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Give another attempt</source>
        <translation>Weiteren Versuch geben</translation>
    </message>
</context>
<context>
    <name>PrevalencePage</name>
    <message>
        <source>Prevalence</source>
        <translation>Prävalenz</translation>
    </message>
    <message>
        <source>When to stop</source>
        <translation>Wann aufhören?</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>Insgesamt</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>In all posts</source>
        <translation>Alle Beiträge</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95-%-Intervall</translation>
    </message>
    <message>
        <source>Among labelled</source>
        <translation>Unter gelabelten</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Gelabelt</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>How common each label is</source>
        <translation>Wie häufig jedes Label ist</translation>
    </message>
    <message>
        <source>Draw a random audit…</source>
        <translation>Zufallsaudit ziehen…</translation>
    </message>
    <message>
        <source>In the pool</source>
        <translation>Im Pool</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Dimension</translation>
    </message>
    <message>
        <source>Break down by</source>
        <translation>Aufschlüsseln nach</translation>
    </message>
    <message>
        <source>Estimating…</source>
        <translation>Wird geschätzt…</translation>
    </message>
</context>
<context>
    <name>PromptDialog</name>
    <message>
        <source>The prompt for labelling</source>
        <translation>Der Prompt zum Labeln</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Your instructions</source>
        <translation>Ihre Anweisungen</translation>
    </message>
    <message>
        <source>The guidelines and the form of the reply are always added.</source>
        <translation>Die Richtlinien und die Form der Antwort werden immer ergänzt.</translation>
    </message>
    <message>
        <source>What the model reads before each post</source>
        <translation>Was das Modell vor jedem Beitrag liest</translation>
    </message>
    <message>
        <source>Restore the default</source>
        <translation>Standard wiederherstellen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Send the post that a post replies to</source>
        <translation>Den Beitrag mitsenden, auf den ein Beitrag antwortet</translation>
    </message>
    <message>
        <source>Send the guidelines&apos; examples, with their rulings</source>
        <translation>Die Beispiele der Richtlinien mit ihren Entscheidungen mitsenden</translation>
    </message>
</context>
<context>
    <name>QDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>d. MMM yyyy, HH:mm</translation>
    </message>
</context>
<context>
    <name>QuestionBar</name>
    <message>
        <source>Compare groups</source>
        <translation>Gruppenvergleich</translation>
    </message>
    <message>
        <source>Trend over time</source>
        <translation>Zeitverlauf</translation>
    </message>
    <message>
        <source>Regression</source>
        <translation>Regression</translation>
    </message>
    <message>
        <source>For these posts</source>
        <translation>Für diese Beiträge</translation>
    </message>
    <message>
        <source>For posts like these</source>
        <translation>Für solche Beiträge</translation>
    </message>
    <message>
        <source>Cluster by author</source>
        <translation>Cluster je Autor:in</translation>
    </message>
    <message>
        <source>Cluster by thread</source>
        <translation>Cluster je Thread</translation>
    </message>
    <message>
        <source>Logistic</source>
        <translation>Logistisch</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>By month</source>
        <translation>Nach Monat</translation>
    </message>
    <message>
        <source>By year</source>
        <translation>Nach Jahr</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>Nach Tag</translation>
    </message>
    <message>
        <source>Day of the event</source>
        <translation>Tag des Ereignisses</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: any label to find</source>
        <translation>%1: jedes gesuchte Label</translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation>Spalte wählen</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>Against the first group</source>
        <translation>Gegen die erste Gruppe</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Gegen %1</translation>
    </message>
    <message>
        <source>Choose columns</source>
        <translation>Spalten wählen</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>Auf %1</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Clustering</source>
        <translation>Clusterung</translation>
    </message>
    <message>
        <source>In the pool</source>
        <translation>Im Pool</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Group to compare with</source>
        <translation>Referenzgruppe</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>Vorher/nachher</translation>
    </message>
    <message>
        <source>Kind of regression</source>
        <translation>Art der Regression</translation>
    </message>
</context>
<context>
    <name>SafekeepingPage</name>
    <message>
        <source>Safekeeping</source>
        <translation>Datensicherung</translation>
    </message>
    <message>
        <source>Restore as a new project</source>
        <translation>Als neues Projekt wiederherstellen</translation>
    </message>
    <message>
        <source>Undo the import…</source>
        <translation>Import rückgängig…</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Backups</translation>
    </message>
    <message>
        <source>Imports</source>
        <translation>Importe</translation>
    </message>
    <message>
        <source>Back up now</source>
        <translation>Jetzt sichern</translation>
    </message>
    <message>
        <source>Undoing one takes back the posts and labels that it added.</source>
        <translation>Wird einer rückgängig gemacht, entfallen die Beiträge und Labels, die er hinzugefügt hat.</translation>
    </message>
    <message>
        <source>Import more…</source>
        <translation>Mehr importieren…</translation>
    </message>
    <message>
        <source>The post with the id</source>
        <translation>Den Beitrag mit der ID</translation>
    </message>
    <message>
        <source>All posts by the author</source>
        <translation>Alle Beiträge von</translation>
    </message>
    <message>
        <source>Id or author</source>
        <translation>ID oder Autor:in</translation>
    </message>
    <message>
        <source>For people who withdraw consent, and posts that a platform has removed. It reaches this project, its backups, and your team&apos;s copies when they next sync, but no file that you have exported.</source>
        <translation>Für Personen, die ihre Einwilligung widerrufen, und für Beiträge, die eine Plattform entfernt hat. Das Löschen erfasst dieses Projekt, seine Backups und bei der nächsten Synchronisierung die Kopien Ihres Teams, aber keine Datei, die Sie exportiert haben.</translation>
    </message>
    <message>
        <source>erasing</source>
        <translation>wird gelöscht</translation>
    </message>
    <message>
        <source>Erase…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importiert</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Beiträge</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>Backup wird erstellt</translation>
    </message>
    <message>
        <source>Made every 15 minutes while you work. Fewer of the older ones are kept.</source>
        <translation>Sie entstehen alle 15 Minuten, während Sie arbeiten. Von den älteren bleiben weniger erhalten.</translation>
    </message>
    <message>
        <source>Erase permanently</source>
        <translation>Endgültig löschen</translation>
    </message>
    <message>
        <source>The project has no damage, and is backed up.</source>
        <translation>Das Projekt ist unbeschädigt und gesichert.</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>Wiederherstellung läuft</translation>
    </message>
    <message>
        <source>Looking for later work</source>
        <translation>Spätere Arbeit wird gesucht</translation>
    </message>
    <message>
        <source>From %1, this takes back %2 and %3.</source>
        <translation>Dies nimmt %2 und %3 aus %1 zurück.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln post(s)</source>
        <translation>
            <numerusform>%Ln Beitrag</numerusform>
            <numerusform>%Ln Beiträge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln label(s)</source>
        <translation>
            <numerusform>%Ln Label</numerusform>
            <numerusform>%Ln Labels</numerusform>
        </translation>
    </message>
    <message>
        <source>What another import also holds stays.</source>
        <translation>Was auch ein anderer Import enthält, bleibt.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of those posts have been labelled or noted since. That work goes too, and is kept only in a backup that is made first.</source>
        <translation>
            <numerusform>%Ln dieser Beiträge hat seither Labels oder Notizen erhalten. Auch diese Arbeit entfällt und bleibt nur in einem Backup erhalten, das vorher erstellt wird.</numerusform>
            <numerusform>%Ln dieser Beiträge haben seither Labels oder Notizen erhalten. Auch diese Arbeit entfällt und bleibt nur in einem Backup erhalten, das vorher erstellt wird.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo the import?</source>
        <translation>Import rückgängig machen?</translation>
    </message>
    <message>
        <source>Undo it</source>
        <translation>Rückgängig machen</translation>
    </message>
    <message>
        <source>Undoing the import</source>
        <translation>Import wird rückgängig gemacht</translation>
    </message>
    <message>
        <source>The import of %1 is undone.</source>
        <translation>Der Import von %1 wurde rückgängig gemacht.</translation>
    </message>
    <message>
        <source>Finding the posts</source>
        <translation>Beiträge werden gesucht</translation>
    </message>
    <message>
        <source>Posts to erase: %L1. Of those, labelled: %L2. Neither Undo nor a backup can bring them back.</source>
        <translation>Zu löschende Beiträge: %L1. Davon gelabelt: %L2. Weder „Rückgängig“ noch ein Backup kann sie zurückholen.</translation>
    </message>
    <message>
        <source>The text may still be here afterwards:</source>
        <translation>Der Text kann danach noch hier sein:</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Erase permanently?</source>
        <translation>Endgültig löschen?</translation>
    </message>
    <message>
        <source>Posts erased: %L1.</source>
        <translation>Gelöschte Beiträge: %L1.</translation>
    </message>
    <message>
        <source>Where the text may still be</source>
        <translation>Wo der Text noch sein kann</translation>
    </message>
    <message>
        <source>Crivo cannot erase it from these places.</source>
        <translation>Crivo kann ihn an diesen Orten nicht löschen.</translation>
    </message>
    <message>
        <source>What to erase</source>
        <translation>Was gelöscht wird</translation>
    </message>
</context>
<context>
    <name>Scheme</name>
    <message>
        <source>Hate or not</source>
        <translation>Hass oder nicht</translation>
    </message>
    <message>
        <source>One yes-or-no question, the quickest way to a first corpus.</source>
        <translation>Eine Ja-Nein-Frage, der schnellste Weg zu einem ersten Korpus.</translation>
    </message>
    <message>
        <source>hate</source>
        <translation>Hass</translation>
    </message>
    <message>
        <source>Does this post attack people for who they are?</source>
        <translation>Greift dieser Beitrag Menschen wegen ihrer Identität an?</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Nobody is attacked for belonging to a group. Plain rudeness, criticism of ideas or conduct, and hate quoted in order to object to it all go here.</source>
        <translation>Niemand wird wegen der Zugehörigkeit zu einer Gruppe angegriffen. Hierher gehören auch bloße Unhöflichkeit, Kritik an Ideen oder Verhalten und Hass, der zitiert wird, um ihm zu widersprechen.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>Demeans, threatens or would shut out people because of their origin, colour, faith, gender, sexuality, disability or the like, openly or by hints.</source>
        <translation>Wertet Menschen ab, bedroht sie oder will sie ausgrenzen, offen oder in Andeutungen, wegen ihrer Herkunft, Hautfarbe, Religion, ihres Geschlechts, ihrer Sexualität, einer Behinderung oder Ähnlichem.</translation>
    </message>
    <message>
        <source>Seven kinds of comment</source>
        <translation>Sieben Arten von Kommentaren</translation>
    </message>
    <message>
        <source>Six kinds of hate and a class for the rest, which Manzoor et al. (2022) used for transliterated Bengali comments.</source>
        <translation>Sechs Arten von Hass und eine Klasse für den Rest, wie sie Manzoor et al. (2022) für transliterierte bengalische Kommentare verwendet haben.</translation>
    </message>
    <message>
        <source>category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>Is this comment hateful, and if so, which kind fits best?</source>
        <translation>Ist dieser Kommentar hasserfüllt, und wenn ja, welche Art passt am besten?</translation>
    </message>
    <message>
        <source>not hate</source>
        <translation>kein Hass</translation>
    </message>
    <message>
        <source>Shows no hostility to a person or a group.</source>
        <translation>Zeigt keine Feindseligkeit gegenüber einer Person oder Gruppe.</translation>
    </message>
    <message>
        <source>appearance</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Mocks or shames somebody for their body, face or clothes.</source>
        <translation>Verspottet oder beschämt jemanden wegen des Körpers, des Gesichts oder der Kleidung.</translation>
    </message>
    <message>
        <source>racial</source>
        <translation>rassistisch</translation>
    </message>
    <message>
        <source>Attacks people for their race, ethnicity or a like group.</source>
        <translation>Greift Menschen aufgrund rassistischer Zuschreibungen, ihrer ethnischen Herkunft oder einer ähnlichen Zugehörigkeit an.</translation>
    </message>
    <message>
        <source>sexual</source>
        <translation>sexuell</translation>
    </message>
    <message>
        <source>Harasses or degrades somebody sexually, or looks down on them for their sex.</source>
        <translation>Belästigt oder erniedrigt jemanden sexuell oder wertet eine Person wegen ihres Geschlechts ab.</translation>
    </message>
    <message>
        <source>religious</source>
        <translation>religiös</translation>
    </message>
    <message>
        <source>Attacks a faith, its practices or its followers.</source>
        <translation>Greift einen Glauben, seine Bräuche oder seine Gläubigen an.</translation>
    </message>
    <message>
        <source>slang</source>
        <translation>Slang</translation>
    </message>
    <message>
        <source>Bullies or insults with swearing or street language, and fits none of the kinds above.</source>
        <translation>Schikaniert oder beleidigt mit Flüchen oder Gossensprache und passt zu keiner der obigen Arten.</translation>
    </message>
    <message>
        <source>other</source>
        <translation>Sonstiges</translation>
    </message>
    <message>
        <source>Hateful in a way that no other kind describes.</source>
        <translation>Hasserfüllt auf eine Weise, die keine andere Art beschreibt.</translation>
    </message>
    <message>
        <source>Clean, offensive or hate</source>
        <translation>Harmlos, anstößig oder Hass</translation>
    </message>
    <message>
        <source>Three classes that keep rudeness apart from hate, after Davidson et al. (2017) and the VLSP 2019 task as described by Dang, Lac and Nguyen (2019).</source>
        <translation>Drei Klassen, die Grobheit von Hass trennen, nach Davidson et al. (2017) und der Aufgabe der VLSP 2019, wie sie Dang, Lac und Nguyen (2019) beschreiben.</translation>
    </message>
    <message>
        <source>Is this post abusive, and if so, is the abuse about who somebody is?</source>
        <translation>Ist dieser Beitrag beleidigend, und wenn ja, zielt er auf die Identität von Menschen?</translation>
    </message>
    <message>
        <source>clean</source>
        <translation>harmlos</translation>
    </message>
    <message>
        <source>Neither rude nor hateful. It may still be angry or disagree sharply.</source>
        <translation>Weder grob noch hasserfüllt. Der Beitrag kann trotzdem wütend sein oder scharf widersprechen.</translation>
    </message>
    <message>
        <source>offensive</source>
        <translation>anstößig</translation>
    </message>
    <message>
        <source>Insults, swears or is crude, but not because of the group that somebody belongs to.</source>
        <translation>Beleidigt, flucht oder ist vulgär, aber nicht wegen der Gruppe, zu der jemand gehört.</translation>
    </message>
    <message>
        <source>Demeans or threatens people because of their origin, colour, faith, gender, sexuality, disability or the like. Choose this when a post is both hateful and rude.</source>
        <translation>Wertet Menschen ab oder bedroht sie wegen ihrer Herkunft, Hautfarbe, Religion, ihres Geschlechts, ihrer Sexualität, einer Behinderung oder Ähnlichem. Wählen Sie dies, wenn ein Beitrag sowohl hasserfüllt als auch grob ist.</translation>
    </message>
    <message>
        <source>Hate and offensiveness</source>
        <translation>Hass und Anstößigkeit</translation>
    </message>
    <message>
        <source>A yes or no on hate and a rating of offensiveness from 1 to 10, after Roberts&apos;s “Automated hate speech detection in a low-resource environment”.</source>
        <translation>Ein Ja oder Nein zu Hass und eine Bewertung der Anstößigkeit von 1 bis 10, nach Roberts’ „Automated hate speech detection in a low-resource environment“.</translation>
    </message>
    <message>
        <source>Read in its thread, is this post hate speech?</source>
        <translation>Ist dieser Beitrag, im Thread gelesen, Hassrede?</translation>
    </message>
    <message>
        <source>It lacks a plain intent to harm, or it stirs up no hatred of a group. It may still be very offensive.</source>
        <translation>Es fehlt die klare Absicht zu schaden, oder der Beitrag schürt keinen Hass auf eine Gruppe. Er kann trotzdem sehr anstößig sein.</translation>
    </message>
    <message>
        <source>It is plainly meant to hurt, harm or bring harm on people, and it spreads hatred of the group that they belong to.</source>
        <translation>Der Beitrag soll Menschen klar erkennbar verletzen, ihnen schaden oder Schaden über sie bringen, und er verbreitet Hass auf die Gruppe, zu der sie gehören.</translation>
    </message>
    <message>
        <source>offensiveness</source>
        <translation>Anstößigkeit</translation>
    </message>
    <message>
        <source>How much would this post offend a typical reader, whatever you feel yourself?</source>
        <translation>Wie anstößig wäre dieser Beitrag für typische Lesende, unabhängig von Ihrem eigenen Empfinden?</translation>
    </message>
    <message>
        <source>Nobody would take offence.</source>
        <translation>Niemand würde Anstoß nehmen.</translation>
    </message>
    <message>
        <source>Blunt or tactless, and no more.</source>
        <translation>Schroff oder taktlos, mehr nicht.</translation>
    </message>
    <message>
        <source>A little rude, so that some readers would frown.</source>
        <translation>Etwas grob, sodass manche die Stirn runzeln würden.</translation>
    </message>
    <message>
        <source>Rude enough for most readers to notice.</source>
        <translation>So grob, dass es den meisten auffällt.</translation>
    </message>
    <message>
        <source>A clear insult or crude language, which many would mind.</source>
        <translation>Eine klare Beleidigung oder vulgäre Sprache, die viele stören würde.</translation>
    </message>
    <message>
        <source>Harsh and meant to sting, so that most would mind.</source>
        <translation>Hart und verletzend gemeint, sodass es die meisten stören würde.</translation>
    </message>
    <message>
        <source>Abusive enough that many would report it.</source>
        <translation>So beleidigend, dass viele es melden würden.</translation>
    </message>
    <message>
        <source>Degrading enough to upset almost anyone.</source>
        <translation>So erniedrigend, dass es fast alle bestürzen würde.</translation>
    </message>
    <message>
        <source>Vicious or threatening, and shocking to read.</source>
        <translation>Bösartig oder bedrohlich, und schockierend zu lesen.</translation>
    </message>
    <message>
        <source>As offensive as a post can be.</source>
        <translation>So anstößig, wie ein Beitrag nur sein kann.</translation>
    </message>
    <message>
        <source>Discourse, target, rhetoric and sentiment</source>
        <translation>Diskurs, Ziel, Rhetorik und Sentiment</translation>
    </message>
    <message>
        <source>The four dimensions of the Portuguese CO-Hate and FIGHT corpora (Santos 2022), which tell open hate from veiled hate and from counterspeech.</source>
        <translation>Die vier Dimensionen der portugiesischen Korpora CO-Hate und FIGHT (Santos 2022), die offenen Hass von verdecktem Hass und von Gegenrede unterscheiden.</translation>
    </message>
    <message>
        <source>discourse</source>
        <translation>Diskurs</translation>
    </message>
    <message>
        <source>Read in its conversation, what is this comment doing?</source>
        <translation>Was tut dieser Kommentar, im Gesprächsverlauf gelesen?</translation>
    </message>
    <message>
        <source>explicit hate</source>
        <translation>expliziter Hass</translation>
    </message>
    <message>
        <source>Openly degrades or threatens a vulnerable group, or somebody for belonging to it, usually in insulting words. Cheering on such a comment counts too.</source>
        <translation>Erniedrigt oder bedroht offen eine vulnerable Gruppe oder jemanden wegen der Zugehörigkeit zu ihr, meist mit beleidigenden Worten. Auch Beifall für einen solchen Kommentar zählt.</translation>
    </message>
    <message>
        <source>implicit hate</source>
        <translation>impliziter Hass</translation>
    </message>
    <message>
        <source>Conveys the same hostility under cover of irony, comparison or hints, often without one rude word. Cheering on such a comment counts too.</source>
        <translation>Vermittelt dieselbe Feindseligkeit unter dem Deckmantel von Ironie, Vergleichen oder Andeutungen, oft ohne ein grobes Wort. Auch Beifall für einen solchen Kommentar zählt.</translation>
    </message>
    <message>
        <source>Insults or abuses somebody, but not for their social identity.</source>
        <translation>Beleidigt oder beschimpft jemanden, aber nicht wegen der sozialen Identität.</translation>
    </message>
    <message>
        <source>counterspeech</source>
        <translation>Gegenrede</translation>
    </message>
    <message>
        <source>Answers hate by calling it out or setting the facts straight.</source>
        <translation>Antwortet auf Hass, indem der Kommentar ihn benennt oder die Fakten richtigstellt.</translation>
    </message>
    <message>
        <source>not relevant</source>
        <translation>nicht relevant</translation>
    </message>
    <message>
        <source>Neither hateful nor offensive, and not an answer to hate.</source>
        <translation>Weder hasserfüllt noch anstößig, und keine Antwort auf Hass.</translation>
    </message>
    <message>
        <source>target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Whom does the hate concern? Choose all that apply.</source>
        <translation>Wen betrifft der Hass? Wählen Sie alles Zutreffende.</translation>
    </message>
    <message>
        <source>african descent</source>
        <translation>afrikanische Herkunft</translation>
    </message>
    <message>
        <source>Black people and others with African ancestry.</source>
        <translation>Schwarze Menschen und andere Menschen mit afrikanischen Vorfahren.</translation>
    </message>
    <message>
        <source>roma</source>
        <translation>Roma</translation>
    </message>
    <message>
        <source>Roma people or their communities.</source>
        <translation>Roma oder ihre Gemeinschaften.</translation>
    </message>
    <message>
        <source>lgbtqi</source>
        <translation>LGBTQI</translation>
    </message>
    <message>
        <source>People singled out for their sexual orientation, gender identity or sex characteristics.</source>
        <translation>Menschen, die wegen ihrer sexuellen Orientierung, Geschlechtsidentität oder Geschlechtsmerkmale zur Zielscheibe werden.</translation>
    </message>
    <message>
        <source>racism</source>
        <translation>Rassismus</translation>
    </message>
    <message>
        <source>Race or skin colour in general, when none of the named groups fits.</source>
        <translation>Rassistische Zuschreibungen oder Hautfarbe allgemein, wenn keine der genannten Gruppen passt.</translation>
    </message>
    <message>
        <source>xenophobia</source>
        <translation>Xenophobie</translation>
    </message>
    <message>
        <source>Foreigners or migrants in general, when none of the named groups fits.</source>
        <translation>Ausländische oder zugewanderte Menschen allgemein, wenn keine der genannten Gruppen passt.</translation>
    </message>
    <message>
        <source>A group that is not listed here.</source>
        <translation>Eine Gruppe, die hier nicht aufgeführt ist.</translation>
    </message>
    <message>
        <source>rhetorical strategy</source>
        <translation>rhetorische Strategie</translation>
    </message>
    <message>
        <source>How does the comment make its point? Choose all that apply.</source>
        <translation>Mit welchen Mitteln arbeitet der Kommentar? Wählen Sie alles Zutreffende.</translation>
    </message>
    <message>
        <source>fear appeal</source>
        <translation>Angstappell</translation>
    </message>
    <message>
        <source>Paints people as a danger, or warns of what will happen if nothing is done.</source>
        <translation>Stellt Menschen als Gefahr dar oder warnt davor, was geschieht, wenn nichts getan wird.</translation>
    </message>
    <message>
        <source>call to action</source>
        <translation>Handlungsaufruf</translation>
    </message>
    <message>
        <source>Urges readers or the authorities to do something.</source>
        <translation>Drängt die Lesenden oder die Behörden, etwas zu tun.</translation>
    </message>
    <message>
        <source>personal attack</source>
        <translation>persönlicher Angriff</translation>
    </message>
    <message>
        <source>Goes for a person instead of what they said.</source>
        <translation>Zielt auf eine Person statt auf das, was sie gesagt hat.</translation>
    </message>
    <message>
        <source>stereotype</source>
        <translation>Stereotyp</translation>
    </message>
    <message>
        <source>Pins one trait on everybody in a group.</source>
        <translation>Schreibt allen in einer Gruppe dieselbe Eigenschaft zu.</translation>
    </message>
    <message>
        <source>irony or humour</source>
        <translation>Ironie oder Humor</translation>
    </message>
    <message>
        <source>Jokes, is sarcastic, or says the opposite of what it means.</source>
        <translation>Scherzt, ist sarkastisch oder sagt das Gegenteil des Gemeinten.</translation>
    </message>
    <message>
        <source>rhetorical question</source>
        <translation>rhetorische Frage</translation>
    </message>
    <message>
        <source>Makes a claim in the form of a question that wants no answer.</source>
        <translation>Stellt eine Behauptung als Frage auf, die keine Antwort erwartet.</translation>
    </message>
    <message>
        <source>Uses a device that is not listed here.</source>
        <translation>Nutzt ein Mittel, das hier nicht aufgeführt ist.</translation>
    </message>
    <message>
        <source>sentiment</source>
        <translation>Sentiment</translation>
    </message>
    <message>
        <source>What feeling does the comment express, and how strongly?</source>
        <translation>Welches Gefühl drückt der Kommentar aus, und wie stark?</translation>
    </message>
    <message>
        <source>very negative</source>
        <translation>sehr negativ</translation>
    </message>
    <message>
        <source>Rage, disgust or contempt.</source>
        <translation>Wut, Ekel oder Verachtung.</translation>
    </message>
    <message>
        <source>negative</source>
        <translation>negativ</translation>
    </message>
    <message>
        <source>Annoyance, worry or disapproval.</source>
        <translation>Ärger, Sorge oder Missbilligung.</translation>
    </message>
    <message>
        <source>neutral</source>
        <translation>neutral</translation>
    </message>
    <message>
        <source>No clear feeling either way.</source>
        <translation>Kein klares Gefühl in die eine oder andere Richtung.</translation>
    </message>
    <message>
        <source>positive</source>
        <translation>positiv</translation>
    </message>
    <message>
        <source>Approval, sympathy or hope.</source>
        <translation>Zustimmung, Mitgefühl oder Hoffnung.</translation>
    </message>
    <message>
        <source>very positive</source>
        <translation>sehr positiv</translation>
    </message>
    <message>
        <source>Delight, love or warm praise.</source>
        <translation>Begeisterung, Liebe oder herzliches Lob.</translation>
    </message>
</context>
<context>
    <name>Section</name>
    <message>
        <source>Label</source>
        <translation>Labeln</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Überblick</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Beiträge</translation>
    </message>
    <message>
        <source>Codebook</source>
        <translation>Codebuch</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Phasen</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Reliabilität</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Estimates</source>
        <translation>Schätzungen</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
</context>
<context>
    <name>SectionList</name>
    <message>
        <source>Sections</source>
        <translation>Abschnitte</translation>
    </message>
</context>
<context>
    <name>StatementPage</name>
    <message>
        <source>Data statement</source>
        <translation>Datenerklärung</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>These answers go into the report and the dataset&apos;s card, as you write them.</source>
        <translation>Diese Antworten kommen so, wie Sie sie schreiben, in den Bericht und die Datensatzkarte.</translation>
    </message>
    <message>
        <source>Not saved.</source>
        <translation>Nicht gespeichert.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Gespeichert.</translation>
    </message>
</context>
<context>
    <name>StepCard</name>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Open ties: %L1</source>
        <translation>Offene Gleichstände: %L1</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Abgeschlossen</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Geschlossen</translation>
    </message>
    <message>
        <source>And %L1 more</source>
        <translation>Und %L1 weitere</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Nächster Schritt</translation>
    </message>
    <message>
        <source>Working out the next step…</source>
        <translation>Nächster Schritt wird ermittelt…</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>Phase %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Labelled in all</source>
        <translation>Insgesamt gelabelt</translation>
    </message>
    <message>
        <source>No phase yet. A phase is a batch of posts that is shared out among the team.</source>
        <translation>Noch keine Phase. Eine Phase ist ein Stapel Beiträge, der im Team aufgeteilt wird.</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Pilot</source>
        <translation>Pilotphase</translation>
    </message>
</context>
<context>
    <name>StudyDialog</name>
    <message>
        <source>Crowd study</source>
        <translation>Crowd-Studie</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Consent text</source>
        <translation>Einwilligungstext</translation>
    </message>
    <message>
        <source>Workers, at most</source>
        <translation>Teilnehmende, höchstens</translation>
    </message>
    <message>
        <source>Posts for each</source>
        <translation>Beiträge je Person</translation>
    </message>
    <message>
        <source>Attention checks among them</source>
        <translation>Davon Aufmerksamkeitskontrollen</translation>
    </message>
    <message>
        <source>Completion code</source>
        <translation>Abschlusscode</translation>
    </message>
    <message>
        <source>Address to return to</source>
        <translation>Rückkehradresse</translation>
    </message>
    <message>
        <source>Who runs the study, what workers will see, and what is done with their answers.</source>
        <translation>Wer die Studie durchführt, was die Teilnehmenden sehen werden und was mit ihren Antworten geschieht.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
</context>
<context>
    <name>VersionsPage</name>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>What it changed</source>
        <translation>Was sie geändert hat</translation>
    </message>
    <message>
        <source>What has changed since</source>
        <translation>Was sich seither geändert hat</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>Restore version %1?</source>
        <translation>Version %1 wiederherstellen?</translation>
    </message>
    <message>
        <source>Its guidelines are published again as a new version. The labels stay as they are now.</source>
        <translation>Ihre Richtlinien werden als neue Version erneut veröffentlicht. Die Labels bleiben, wie sie jetzt sind.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>Was gezeigt wird</translation>
    </message>
    <message>
        <source>Restore this version…</source>
        <translation>Diese Version wiederherstellen…</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
</context>
<context>
    <name>WebPage</name>
    <message>
        <source>Codebook</source>
        <translation>Codebuch</translation>
    </message>
    <message>
        <source>Search the codebook</source>
        <translation>Codebuch durchsuchen</translation>
    </message>
    <message>
        <source>Nothing in the codebook has these words.</source>
        <translation>Diese Wörter kommen im Codebuch nicht vor.</translation>
    </message>
    <message>
        <source>Please read the codebook before you start.</source>
        <translation>Bitte lesen Sie das Codebuch, bevor Sie beginnen.</translation>
    </message>
    <message>
        <source>The codebook has changed.</source>
        <translation>Das Codebuch hat sich geändert.</translation>
    </message>
    <message>
        <source>Read it</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>I have read it</source>
        <translation>Ich habe es gelesen</translation>
    </message>
    <message>
        <source>Press the new key</source>
        <translation>Drücken Sie die neue Taste</translation>
    </message>
    <message>
        <source>%1 already has a use. Choose another key.</source>
        <translation>%1 ist schon belegt. Wählen Sie eine andere Taste.</translation>
    </message>
    <message>
        <source>Restore the usual keys</source>
        <translation>Tasten zurücksetzen</translation>
    </message>
    <message>
        <source>Care</source>
        <translation>Selbstschutz</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Show the page again</source>
        <translation>Seite wieder anzeigen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Post</source>
        <translation>Beitrag</translation>
    </message>
    <message>
        <source>Earlier in the conversation</source>
        <translation>Zuvor im Gespräch</translation>
    </message>
    <message>
        <source>Show the whole conversation</source>
        <translation>Ganzes Gespräch zeigen</translation>
    </message>
    <message>
        <source>Show the whole post</source>
        <translation>Ganzen Beitrag zeigen</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>suggested</source>
        <translation>vorgeschlagen</translation>
    </message>
    <message>
        <source>Mark by keyboard</source>
        <translation>Per Tastatur markieren</translation>
    </message>
    <message>
        <source>Parts of words</source>
        <translation>Wortteile</translation>
    </message>
    <message>
        <source>Take this mark off</source>
        <translation>Diese Markierung entfernen</translation>
    </message>
    <message>
        <source>Click a word, or drag over several. Click again to unmark.</source>
        <translation>Wort anklicken oder über mehrere ziehen. Ein weiterer Klick hebt die Markierung auf.</translation>
    </message>
    <message>
        <source>Arrows move, Shift extends, Space marks, Del unmarks, Esc leaves.</source>
        <translation>Pfeile bewegen, Umschalt erweitert, Leertaste markiert, Entf entfernt, Esc beendet.</translation>
    </message>
    <message>
        <source>Nothing to mark</source>
        <translation>Nichts zu markieren</translation>
    </message>
    <message>
        <source>Nothing to write</source>
        <translation>Nichts zu schreiben</translation>
    </message>
    <message>
        <source>Ctrl+Enter saves, and Esc leaves this field</source>
        <translation>Strg+Enter speichert, Esc verlässt dieses Feld</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>Notiz hinzufügen</translation>
    </message>
    <message>
        <source>New feedback: %1</source>
        <translation>Neue Rückmeldung: %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Go on with other posts</source>
        <translation>Mit anderen Beiträgen weitermachen</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Return to the queue</source>
        <translation>Zur Warteschlange zurückkehren</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>%1 labelled</source>
        <translation>%1 gelabelt</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Not saved yet: the server does not answer. Keep this page open, and it will try again.</source>
        <translation>Noch nicht gespeichert: Der Server antwortet nicht. Lassen Sie diese Seite geöffnet, sie versucht es erneut.</translation>
    </message>
    <message>
        <source>The server does not answer. This page will try again.</source>
        <translation>Der Server antwortet nicht. Diese Seite versucht es erneut.</translation>
    </message>
    <message>
        <source>Keys pressed while the server did not answer were ignored. Check your last answer.</source>
        <translation>Tasten, die gedrückt wurden, während der Server nicht antwortete, wurden ignoriert. Bitte die letzte Antwort prüfen.</translation>
    </message>
    <message>
        <source>You are now labelling as %1, whose link was opened in this browser.</source>
        <translation>Jetzt wird als %1 annotiert, da der Link dieser Person in diesem Browser geöffnet wurde.</translation>
    </message>
    <message>
        <source>The study has closed. Your earlier answers are saved, but not the last one.</source>
        <translation>Die Studie wurde geschlossen. Die früheren Antworten sind gespeichert, die letzte aber nicht.</translation>
    </message>
    <message>
        <source>That was not saved. Reload the page, and try again.</source>
        <translation>Das wurde nicht gespeichert. Laden Sie die Seite neu und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>These posts may hold abuse, slurs and threats</source>
        <translation>Diese Beiträge können Beleidigungen, Schimpfwörter und Drohungen enthalten</translation>
    </message>
    <message>
        <source>You may skip any post and stop at any time, and you do not have to give a reason. Under Care you can cover posts, mask slurs, set a daily limit and skip posts about a group.</source>
        <translation>Sie dürfen jeden Beitrag auslassen und jederzeit aufhören, ohne einen Grund zu nennen. Unter Selbstschutz können Sie Beiträge verdecken, Schimpfwörter maskieren, ein Tageslimit setzen und Beiträge über eine Gruppe auslassen.</translation>
    </message>
    <message>
        <source>Daily limit on posts that are probably hateful (0 for none)</source>
        <translation>Tageslimit für wahrscheinlich hasserfüllte Beiträge (0 für kein Limit)</translation>
    </message>
    <message>
        <source>Skip posts about a group</source>
        <translation>Beiträge über eine Gruppe auslassen</translation>
    </message>
    <message>
        <source>Start labelling</source>
        <translation>Labeln starten</translation>
    </message>
    <message>
        <source>Click a key to change it.</source>
        <translation>Klicken Sie auf eine Taste, um sie zu ändern.</translation>
    </message>
    <message>
        <source>The post is covered</source>
        <translation>Der Beitrag ist verdeckt</translation>
    </message>
    <message>
        <source>Read it when you are ready, or skip it unread.</source>
        <translation>Lesen Sie ihn, wenn Sie bereit sind, oder lassen Sie ihn ungelesen aus.</translation>
    </message>
    <message>
        <source>Read the post</source>
        <translation>Beitrag lesen</translation>
    </message>
    <message>
        <source>That is your limit for today</source>
        <translation>Ihr Limit für heute ist erreicht</translation>
    </message>
    <message>
        <source>Everything is saved. You can change the limit under Care.</source>
        <translation>Alles ist gespeichert. Sie können das Limit unter „Selbstschutz“ ändern.</translation>
    </message>
    <message>
        <source>Your queue is empty</source>
        <translation>Ihre Warteschlange ist leer</translation>
    </message>
    <message>
        <source>Every post is labelled or with someone else. You can go back over your own.</source>
        <translation>Jeder Beitrag ist gelabelt oder bei jemand anderem. Sie können Ihre eigenen noch einmal durchgehen.</translation>
    </message>
    <message>
        <source>You need an invitation</source>
        <translation>Sie brauchen eine Einladung</translation>
    </message>
    <message>
        <source>Open the link that you were sent. If it no longer works, ask for a new one.</source>
        <translation>Öffnen Sie den Link, den Sie erhalten haben. Funktioniert er nicht mehr, bitten Sie um einen neuen.</translation>
    </message>
    <message>
        <source>Before you begin</source>
        <translation>Bevor Sie beginnen</translation>
    </message>
    <message>
        <source>Posts to label: %1</source>
        <translation>Zu labelnde Beiträge: %1</translation>
    </message>
    <message>
        <source>I agree, and want to take part</source>
        <translation>Ich stimme zu und möchte teilnehmen</translation>
    </message>
    <message>
        <source>I do not agree</source>
        <translation>Ich stimme nicht zu</translation>
    </message>
    <message>
        <source>You have not joined the study</source>
        <translation>Sie sind der Studie nicht beigetreten</translation>
    </message>
    <message>
        <source>Nothing was recorded. Please return the study on the site that sent you.</source>
        <translation>Es wurde nichts aufgezeichnet. Bitte geben Sie die Studie auf der Website zurück, von der Sie kommen.</translation>
    </message>
    <message>
        <source>You cannot take part</source>
        <translation>Sie können nicht teilnehmen</translation>
    </message>
    <message>
        <source>Thank you. You have finished.</source>
        <translation>Vielen Dank. Sie sind fertig.</translation>
    </message>
    <message>
        <source>All your answers are saved.</source>
        <translation>Alle Ihre Antworten sind gespeichert.</translation>
    </message>
    <message>
        <source>Your completion code</source>
        <translation>Ihr Abschlusscode</translation>
    </message>
    <message>
        <source>Complete your submission</source>
        <translation>Teilnahme abschließen</translation>
    </message>
    <message>
        <source>These settings are yours alone. They are kept in this browser, and are not part of the project.</source>
        <translation>Diese Einstellungen gehören nur Ihnen. Sie bleiben in diesem Browser und sind nicht Teil des Projekts.</translation>
    </message>
    <message>
        <source>Cover each post until I press a key</source>
        <translation>Jeden Beitrag verdecken, bis ich eine Taste drücke</translation>
    </message>
    <message>
        <source>Mask slurs</source>
        <translation>Schimpfwörter maskieren</translation>
    </message>
    <message>
        <source>Minutes until a reminder to take a break (0 for never)</source>
        <translation>Minuten bis zur Erinnerung an eine Pause (0: nie)</translation>
    </message>
    <message>
        <source>Such posts go to someone else before you see them. Your team sees only an ordinary skip.</source>
        <translation>Solche Beiträge gehen an jemand anderen, bevor Sie sie sehen. Ihr Team sieht nur ein gewöhnliches Auslassen.</translation>
    </message>
    <message>
        <source>Posts that mention</source>
        <translation>Beiträge mit den Wörtern</translation>
    </message>
    <message>
        <source>Words, with commas between them. A * stands for any ending.</source>
        <translation>Wörter, durch Kommas getrennt. Ein * steht für eine beliebige Endung.</translation>
    </message>
    <message>
        <source>Posts that the model would label</source>
        <translation>Beiträge, die das Modell so labeln würde</translation>
    </message>
    <message>
        <source>Read the post, and choose a label for each question. Once every question has an answer, it is saved and the next post appears. Where a question takes any number of labels, choose Accept when you have them all.</source>
        <translation>Lesen Sie den Beitrag und wählen Sie zu jeder Frage ein Label. Sobald jede Frage beantwortet ist, wird gespeichert und der nächste Beitrag erscheint. Erlaubt eine Frage beliebig viele Labels, wählen Sie „Annehmen“, wenn Sie alle haben.</translation>
    </message>
    <message>
        <source>A dashed label is the model&apos;s suggestion, and the words behind it are underlined. Accept takes it, and any other label overrides it. Your judgement is what counts.</source>
        <translation>Ein gestricheltes Label ist der Vorschlag des Modells, und die Wörter dahinter sind unterstrichen. „Annehmen“ übernimmt ihn, jedes andere Label ersetzt ihn. Es zählt Ihr Urteil.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Use letters and digits as keys</source>
        <translation>Buchstaben und Ziffern als Tastenkürzel verwenden</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Abmelden</translation>
    </message>
</context>
<context>
    <name>crivo::BackupLoop</name>
    <message>
        <source>no backup: %1</source>
        <translation>kein Backup: %1</translation>
    </message>
    <message>
        <source>the project file is damaged</source>
        <translation>die Projektdatei ist beschädigt</translation>
    </message>
</context>
<context>
    <name>crivo::DeepLoop</name>
    <message>
        <source>downloading the encoder</source>
        <translation>Encoder wird geladen</translation>
    </message>
    <message>
        <source>embedding the posts</source>
        <translation>Beiträge werden eingebettet</translation>
    </message>
    <message>
        <source>training the ensemble</source>
        <translation>Ensemble wird trainiert</translation>
    </message>
    <message>
        <source>tuning the encoder</source>
        <translation>Encoder wird getunt</translation>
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
        <translation>noch unter einer Minute</translation>
    </message>
    <message>
        <source>about %L1 min left</source>
        <translation>noch etwa %L1 min</translation>
    </message>
</context>
<context>
    <name>crivo::FastLoop</name>
    <message>
        <source>the model could not train, but labels are saved: %1</source>
        <translation>Training fehlgeschlagen, Labels sind aber gespeichert: %1</translation>
    </message>
    <message>
        <source>reading the posts…</source>
        <translation>Beiträge werden gelesen…</translation>
    </message>
</context>
<context>
    <name>crivo::SyncLoop</name>
    <message>
        <source>Syncing with the team</source>
        <translation>Synchronisierung mit dem Team</translation>
    </message>
    <message>
        <source>offline</source>
        <translation>offline</translation>
    </message>
    <message>
        <source>sync has a problem: see Team</source>
        <translation>Problem beim Synchronisieren: siehe Team</translation>
    </message>
    <message>
        <source>syncing…</source>
        <translation>wird synchronisiert…</translation>
    </message>
    <message>
        <source>synced at %1</source>
        <translation>synchronisiert um %1</translation>
    </message>
</context>
<context>
    <name>crivo::ui::AgreementPage</name>
    <message>
        <source>Agreement</source>
        <translation>Reliabilität</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s alpha, with a 95% interval: 1 is full agreement and 0 is chance. From 0.800 it is reliable, and from 0.667 tentative.</source>
        <translation>Krippendorffs Alpha, mit 95-%-Intervall: 1 ist volle Übereinstimmung, 0 ist Zufall. Ab 0,800 gilt sie als zuverlässig, ab 0,667 als vorläufig brauchbar.</translation>
    </message>
    <message>
        <source>No agreement to measure yet</source>
        <translation>Noch keine Übereinstimmung messbar</translation>
    </message>
    <message>
        <source>Have a second person label too. They get some of the same random posts as the first, and agreement appears here.</source>
        <translation>Lassen Sie eine zweite Person mitlabeln. Sie bekommt einige derselben zufälligen Beiträge wie die erste, und die Übereinstimmung erscheint hier.</translation>
    </message>
    <message>
        <source>posts with two or more answers: %L1</source>
        <translation>Beiträge mit mindestens zwei Antworten: %L1</translation>
    </message>
    <message>
        <source>answers left out as not blind: %L1</source>
        <translation>nicht blinde und daher weggelassene Antworten: %L1</translation>
    </message>
    <message>
        <source>posts left out until you have answered them: %L1</source>
        <translation>Beiträge, die fehlen, bis Sie sie beantwortet haben: %L1</translation>
    </message>
    <message>
        <source>tie-breaks left out: %L1</source>
        <translation>weggelassene Stichentscheide: %L1</translation>
    </message>
    <message>
        <source>Agreement on “%1”, disputed posts first</source>
        <translation>Übereinstimmung bei „%1“, strittige Beiträge zuerst</translation>
    </message>
    <message>
        <source>Break it down</source>
        <translation>Aufschlüsseln</translation>
    </message>
    <message>
        <source>Open its posts</source>
        <translation>Beiträge öffnen</translation>
    </message>
</context>
<context>
    <name>crivo::ui::AnnotatorsPage</name>
    <message>
        <source>Annotators</source>
        <translation>Annotierende</translation>
    </message>
    <message>
        <source>Gold here is the ruling, or what the others&apos; votes give. Click a share to open the posts where the person differed.</source>
        <translation>Gold ist hier die Entscheidung der Leitung oder das, was die Stimmen der anderen ergeben. Ein Klick auf einen Anteil öffnet die Beiträge, bei denen die Person abwich.</translation>
    </message>
    <message>
        <source>How often each gives each label</source>
        <translation>Wer welches Label wie oft vergibt</translation>
    </message>
    <message>
        <source> posts</source>
        <translation> Beiträge</translation>
    </message>
    <message>
        <source>How many posts</source>
        <translation>Anzahl der Beiträge</translation>
    </message>
    <message>
        <source>Posts with known answers</source>
        <translation>Beiträge mit bekannten Antworten</translation>
    </message>
    <message>
        <source>Practice comes first in the person&apos;s queue, with feedback on each post. Checks are hidden among the others. Both use posts that a lead has labelled or ruled on, or that people agree on, and practice starts with the practice set. Neither counts in gold, agreement or training.</source>
        <translation>Übungen stehen vorn in der Warteschlange der Person, mit Rückmeldung zu jedem Beitrag. Kontrollen sind zwischen den übrigen versteckt. Beide nutzen Beiträge, die die Leitung gelabelt oder entschieden hat oder bei denen Einigkeit besteht, und Übungen beginnen mit dem Übungsset. Beide zählen nicht für Gold, Übereinstimmung oder Training.</translation>
    </message>
    <message>
        <source>Give as practice</source>
        <translation>Als Übung geben</translation>
    </message>
    <message>
        <source>Hide as checks</source>
        <translation>Als Kontrolle einstreuen</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Per post</source>
        <translation>Je Beitrag</translation>
    </message>
    <message>
        <source>Matches gold</source>
        <translation>Wie Gold</translation>
    </message>
    <message>
        <source>Took suggestion</source>
        <translation>Wie Vorschlag</translation>
    </message>
    <message>
        <source>Checks right</source>
        <translation>Kontrollen ok</translation>
    </message>
    <message>
        <source>Practice right</source>
        <translation>Übungen ok</translation>
    </message>
    <message>
        <source>Still to do</source>
        <translation>Noch offen</translation>
    </message>
    <message>
        <source>Where %1 differs from gold</source>
        <translation>Wo %1 von Gold abweicht</translation>
    </message>
    <message>
        <source>Where %1 overrode the suggestion</source>
        <translation>Wo %1 vom Vorschlag abwich</translation>
    </message>
    <message>
        <source>Checks that %1 missed</source>
        <translation>Kontrollen, bei denen %1 falsch lag</translation>
    </message>
    <message>
        <source>Practice posts that %1 missed</source>
        <translation>Übungen, bei denen %1 falsch lag</translation>
    </message>
    <message>
        <source>Choosing posts</source>
        <translation>Beiträge werden ausgewählt</translation>
    </message>
    <message>
        <source>Posts given to %1: %2</source>
        <translation>An %1 vergebene Beiträge: %2</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Dimension</translation>
    </message>
    <message>
        <source>Who gets the posts</source>
        <translation>Wer die Beiträge erhält</translation>
    </message>
</context>
<context>
    <name>crivo::ui::AnswerPanel</name>
    <message>
        <source>Nothing to write</source>
        <translation>Nichts zu schreiben</translation>
    </message>
    <message>
        <source>Nothing to mark</source>
        <translation>Nichts zu markieren</translation>
    </message>
</context>
<context>
    <name>crivo::ui::Banner</name>
    <message>
        <source>%1 Its last good backup is from %2. It opens as a new project, and this file is left as it is.</source>
        <translation>%1 Das letzte intakte Backup ist vom %2. Es wird als neues Projekt geöffnet, und diese Datei bleibt unverändert.</translation>
    </message>
    <message>
        <source>Open the backup</source>
        <translation>Backup öffnen</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>Wiederherstellung läuft</translation>
    </message>
</context>
<context>
    <name>crivo::ui::BasisBar</name>
    <message>
        <source>People who saw the same suggestion agree more than they would have, so this overstates agreement.</source>
        <translation>Wer denselben Vorschlag gesehen hat, stimmt öfter überein als sonst. Die Übereinstimmung wird so überschätzt.</translation>
    </message>
    <message>
        <source>All phases</source>
        <translation>Alle Phasen</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>Phase %1</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>%1 of %2 people</source>
        <translation>%1 von %2 Personen</translation>
    </message>
    <message>
        <source>The group “%1”</source>
        <translation>Gruppe „%1“</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Include answers given with a suggestion</source>
        <translation>Auch Antworten mit Vorschlag zählen</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
</context>
<context>
    <name>crivo::ui::BorrowWizard</name>
    <message>
        <source>Borrow a corpus</source>
        <translation>Korpus leihen</translation>
    </message>
    <message>
        <source>Borrow</source>
        <translation>Leihen</translation>
    </message>
    <message>
        <source>Which of that project&apos;s dimensions do you want to borrow?</source>
        <translation>Welche Dimension dieses Projekts möchten Sie leihen?</translation>
    </message>
    <message>
        <source>Reading the labels</source>
        <translation>Labels werden gelesen</translation>
    </message>
    <message>
        <source>Borrowing</source>
        <translation>Wird geliehen</translation>
    </message>
</context>
<context>
    <name>crivo::ui::BreakdownPage</name>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95-%-Intervall</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>Aufschlüsselung</translation>
    </message>
    <message>
        <source>Pairs by Cohen&apos;s kappa</source>
        <translation>Paare nach Cohens Kappa</translation>
    </message>
    <message>
        <source>Pairs by alpha</source>
        <translation>Paare nach Alpha</translation>
    </message>
    <message>
        <source>Pairs by raw agreement</source>
        <translation>Paare nach roher Übereinst.</translation>
    </message>
    <message>
        <source>Merge labels…</source>
        <translation>Labels bündeln…</translation>
    </message>
    <message>
        <source>Pairs by F1 on words</source>
        <translation>Paare nach F1 auf Wörtern</translation>
    </message>
    <message>
        <source>Pairs by F1 on whole spans</source>
        <translation>Paare nach F1 auf ganzen Textstellen</translation>
    </message>
    <message>
        <source>Leave out the other labels</source>
        <translation>Andere Labels weglassen</translation>
    </message>
    <message>
        <source>Keep all labels apart</source>
        <translation>Alle Labels getrennt lassen</translation>
    </message>
    <message>
        <source>Read the answers</source>
        <translation>Antworten lesen</translation>
    </message>
    <message>
        <source>Nothing to measure</source>
        <translation>Nichts zu messen</translation>
    </message>
    <message>
        <source>Nothing to break down yet</source>
        <translation>Noch nichts aufzuschlüsseln</translation>
    </message>
    <message>
        <source>Once two people have labelled the same posts, this page shows who differs from whom, and on which labels.</source>
        <translation>Sobald zwei Personen dieselben Beiträge gelabelt haben, zeigt diese Seite, wer von wem abweicht und bei welchen Labels.</translation>
    </message>
    <message>
        <source>Within each group</source>
        <translation>Innerhalb jeder Gruppe</translation>
    </message>
    <message>
        <source>In each phase</source>
        <translation>In jeder Phase</translation>
    </message>
    <message>
        <source>Over time, in the order that the posts were answered</source>
        <translation>Im Zeitverlauf, in der Reihenfolge der Antworten</translation>
    </message>
    <message>
        <source>Language models against the people&apos;s majority</source>
        <translation>Sprachmodelle im Vergleich zur menschlichen Mehrheit</translation>
    </message>
    <message numerus="yes">
        <source>Open its %Ln post(s)</source>
        <translation>
            <numerusform>%Ln Beitrag öffnen</numerusform>
            <numerusform>%Ln Beiträge öffnen</numerusform>
        </translation>
    </message>
    <message>
        <source>Close answers get partial credit, by quadratic weights.</source>
        <translation>Nahe Antworten zählen teilweise, mit quadratischen Gewichten.</translation>
    </message>
    <message>
        <source>Alpha, %1</source>
        <translation>Alpha, %1</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s alpha, with its 95% interval.</source>
        <translation>Krippendorffs Alpha, mit 95-%-Intervall.</translation>
    </message>
    <message>
        <source>F1 on words</source>
        <translation>F1 auf Wörtern</translation>
    </message>
    <message>
        <source>How often a word that one person marked has the same label from another.</source>
        <translation>Wie oft ein Wort, das eine Person markiert hat, von einer anderen dasselbe Label hat.</translation>
    </message>
    <message>
        <source>F1 on whole spans</source>
        <translation>F1 auf ganzen Textstellen</translation>
    </message>
    <message>
        <source>How often another person marked exactly the same span.</source>
        <translation>Wie oft eine andere Person genau dieselbe Textstelle markiert hat.</translation>
    </message>
    <message>
        <source>Raw agreement</source>
        <translation>Rohe Übereinstimmung</translation>
    </message>
    <message>
        <source>How often two answers are exactly the same.</source>
        <translation>Wie oft zwei Antworten genau gleich sind.</translation>
    </message>
    <message>
        <source>Fleiss&apos;s kappa</source>
        <translation>Fleiss’ Kappa</translation>
    </message>
    <message>
        <source>Agreement beyond chance, for many people.</source>
        <translation>Übereinstimmung über den Zufall hinaus, für viele Personen.</translation>
    </message>
    <message>
        <source>Cohen&apos;s kappa</source>
        <translation>Cohens Kappa</translation>
    </message>
    <message>
        <source>The mean over the pairs of people, each weighed by its posts.</source>
        <translation>Das Mittel über alle Personenpaare, jeweils nach ihren Beiträgen gewichtet.</translation>
    </message>
    <message>
        <source>Gwet&apos;s AC2</source>
        <translation>Gwets AC2</translation>
    </message>
    <message>
        <source>Gwet&apos;s AC1</source>
        <translation>Gwets AC1</translation>
    </message>
    <message>
        <source>Unlike the others it stays high when one label is rare, even if people differ on that label.</source>
        <translation>Anders als die übrigen Maße bleibt es hoch, wenn ein Label selten ist, selbst bei Uneinigkeit über dieses Label.</translation>
    </message>
    <message>
        <source>%1
Posts: %2
F1 on words %3, alpha %4, F1 on whole spans %5</source>
        <translation>%1
Beiträge: %2
F1 auf Wörtern %3, Alpha %4, F1 auf ganzen Textstellen %5</translation>
    </message>
    <message>
        <source>%1
Posts: %2
Cohen&apos;s kappa %3, alpha %4, raw agreement %5</source>
        <translation>%1
Beiträge: %2
Cohens Kappa %3, Alpha %4, rohe Übereinstimmung %5</translation>
    </message>
    <message>
        <source>Agreement of each pair</source>
        <translation>Übereinstimmung jedes Paars</translation>
    </message>
    <message>
        <source>Who agrees with whom</source>
        <translation>Wer mit wem übereinstimmt</translation>
    </message>
    <message>
        <source>Each pair, on the posts that they share.</source>
        <translation>Jedes Paar, bei seinen gemeinsamen Beiträgen.</translation>
    </message>
    <message>
        <source>Two people gave “%1”</source>
        <translation>Zwei Personen vergaben „%1“</translation>
    </message>
    <message>
        <source>“%1” confused with “%2”</source>
        <translation>„%1“ verwechselt mit „%2“</translation>
    </message>
    <message>
        <source>Labels given to the same post</source>
        <translation>Labels für denselben Beitrag</translation>
    </message>
    <message>
        <source>Which labels are confused</source>
        <translation>Welche Labels verwechselt werden</translation>
    </message>
    <message>
        <source>Posts where one person gave one label, and another the other.</source>
        <translation>Beiträge, bei denen eine Person das eine Label vergab und eine zweite das andere.</translation>
    </message>
    <message>
        <source>Without %1</source>
        <translation>Ohne %1</translation>
    </message>
    <message>
        <source>Took the suggestion</source>
        <translation>Wie Vorschlag</translation>
    </message>
    <message>
        <source>Where %1 overrode the suggestion</source>
        <translation>Wo %1 vom Vorschlag abwich</translation>
    </message>
    <message>
        <source>Disputed posts that %1 answered</source>
        <translation>Strittige Beiträge, die %1 beantwortet hat</translation>
    </message>
    <message>
        <source>With each person left out</source>
        <translation>Jeweils ohne eine Person</translation>
    </message>
    <message>
        <source>Where alpha rises, that person reads the guidelines differently.</source>
        <translation>Wo Alpha steigt, versteht diese Person die Richtlinien anders.</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Beiträge</translation>
    </message>
    <message>
        <source>%1, disputed posts first</source>
        <translation>%1, strittige Beiträge zuerst</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Dimension</translation>
    </message>
    <message>
        <source>Against all other labels, as yes or no</source>
        <translation>Gegen alle anderen Labels, als Ja oder Nein</translation>
    </message>
    <message>
        <source>Measure for pairs</source>
        <translation>Maß für Paare</translation>
    </message>
</context>
<context>
    <name>crivo::ui::CodebookEditorPage</name>
    <message>
        <source>Guidelines</source>
        <translation>Richtlinien</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>The draft cannot be saved</source>
        <translation>Der Entwurf lässt sich nicht speichern</translation>
    </message>
    <message>
        <source>It will be lost when the project is closed, unless you publish it.</source>
        <translation>Er geht beim Schließen des Projekts verloren, wenn Sie ihn nicht veröffentlichen.</translation>
    </message>
    <message>
        <source>Leave anyway</source>
        <translation>Trotzdem verlassen</translation>
    </message>
    <message>
        <source>When does this label apply, and when does it not?</source>
        <translation>Wann gilt dieses Label, und wann nicht?</translation>
    </message>
    <message>
        <source>What is the study about, and what holds for every question?</source>
        <translation>Worum geht es in der Studie, und was gilt für jede Frage?</translation>
    </message>
    <message>
        <source>The question that annotators answer</source>
        <translation>Die Frage, die die Annotierenden beantworten</translation>
    </message>
    <message>
        <source>Two leads changed the same lines of: %1. Both versions are there, between &lt;&lt;&lt;&lt;&lt;&lt;&lt; and &gt;&gt;&gt;&gt;&gt;&gt;&gt;. Keep what you want, and delete the rest. Until then annotators see the second.</source>
        <translation>Zwei Leitende haben dieselben Zeilen geändert in: %1. Beide Fassungen stehen zwischen &lt;&lt;&lt;&lt;&lt;&lt;&lt; und &gt;&gt;&gt;&gt;&gt;&gt;&gt;. Behalten Sie, was Sie möchten, und löschen Sie den Rest. Bis dahin sehen Annotierende die zweite.</translation>
    </message>
    <message>
        <source>Annotators see this version.</source>
        <translation>Annotierende sehen diese Version.</translation>
    </message>
    <message>
        <source>Draft, not saved yet.</source>
        <translation>Entwurf, noch nicht gespeichert.</translation>
    </message>
    <message>
        <source>Draft saved. Only you see it.</source>
        <translation>Entwurf gespeichert. Nur Sie sehen ihn.</translation>
    </message>
    <message>
        <source>Not saved.</source>
        <translation>Nicht gespeichert.</translation>
    </message>
    <message>
        <source>Published. Annotators are shown what changed.</source>
        <translation>Veröffentlicht. Annotierende sehen, was sich geändert hat.</translation>
    </message>
    <message>
        <source>Send earlier posts back…</source>
        <translation>Frühere Beiträge zurückgeben…</translation>
    </message>
    <message>
        <source>Discard the draft?</source>
        <translation>Entwurf verwerfen?</translation>
    </message>
    <message>
        <source>Your changes to all sections will be lost.</source>
        <translation>Ihre Änderungen in allen Abschnitten gehen verloren.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Import a codebook</source>
        <translation>Codebuch importieren</translation>
    </message>
    <message>
        <source>Markdown and Word (*.md *.markdown *.txt *.docx);;All files (*)</source>
        <translation>Markdown und Word (*.md *.markdown *.txt *.docx);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Replace your changes?</source>
        <translation>Ihre Änderungen ersetzen?</translation>
    </message>
    <message>
        <source>The file has text for sections that you have edited in this draft.</source>
        <translation>Die Datei hat Text für Abschnitte, die Sie in diesem Entwurf bearbeitet haben.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Quote the examples, which are real posts</source>
        <translation>Die Beispiele zitieren, die echte Beiträge sind</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>A web page, for printing or for Word</source>
        <translation>Eine Webseite, zum Drucken oder für Word</translation>
    </message>
    <message>
        <source>Export the codebook</source>
        <translation>Codebuch exportieren</translation>
    </message>
    <message>
        <source>The published version is exported, ready for a paper&apos;s appendix.</source>
        <translation>Exportiert wird die veröffentlichte Version, fertig für den Anhang einer Publikation.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 wurde gespeichert.</translation>
    </message>
    <message>
        <source>Remove an example</source>
        <translation>Beispiel entfernen</translation>
    </message>
    <message>
        <source>The ruling on the post stays.</source>
        <translation>Die Entscheidung zum Beitrag bleibt.</translation>
    </message>
    <message>
        <source>Add an example…</source>
        <translation>Beispiel hinzufügen…</translation>
    </message>
    <message>
        <source>Remove one…</source>
        <translation>Eines entfernen…</translation>
    </message>
    <message>
        <source>Discard the draft…</source>
        <translation>Entwurf verwerfen…</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>Veröffentlichen</translation>
    </message>
</context>
<context>
    <name>crivo::ui::CodebookPane</name>
    <message>
        <source>Search the codebook</source>
        <translation>Codebuch durchsuchen</translation>
    </message>
    <message>
        <source>Please read the codebook before you start.</source>
        <translation>Bitte lesen Sie das Codebuch, bevor Sie beginnen.</translation>
    </message>
    <message>
        <source>The codebook has changed.</source>
        <translation>Das Codebuch hat sich geändert.</translation>
    </message>
    <message>
        <source>I have read it</source>
        <translation>Ich habe es gelesen</translation>
    </message>
    <message>
        <source>Codebook</source>
        <translation>Codebuch</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ComparePage</name>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Comparing. You can go on working.</source>
        <translation>Der Vergleich läuft. Sie können weiterarbeiten.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>Go back to Crivo&apos;s filter</source>
        <translation>Zurück zu Crivos Filter</translation>
    </message>
    <message>
        <source>Nothing has been compared yet</source>
        <translation>Bisher wurde nichts verglichen</translation>
    </message>
    <message>
        <source>Once some posts have gold labels, press Compare to cross-validate the usual methods on them. You get baselines for a paper, and the best model for its cost.</source>
        <translation>Sobald einige Beiträge Gold-Labels haben, klicken Sie auf „Vergleichen“, um die üblichen Methoden daran kreuzzuvalidieren. Sie erhalten Baselines für eine Publikation und das beste Modell für seinen Aufwand.</translation>
    </message>
    <message>
        <source>Not every method could run. The reasons are below the tables.</source>
        <translation>Nicht jede Methode konnte laufen. Die Gründe stehen unter den Tabellen.</translation>
    </message>
    <message>
        <source>The difference in macro-F1, and its p-value after Bonferroni&apos;s correction. A star marks those below 0.05.</source>
        <translation>Der Unterschied in Makro-F1 und sein p-Wert nach Bonferroni-Korrektur. Ein Stern markiert Werte unter 0,05.</translation>
    </message>
    <message>
        <source>%1 is the project&apos;s filter.</source>
        <translation>%1 ist der Filter des Projekts.</translation>
    </message>
    <message>
        <source>Stopped. The folds that were finished are kept.</source>
        <translation>Gestoppt. Die fertigen Folds bleiben erhalten.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>%1 That training has begun.</source>
        <translation>%1 Dieses Training hat begonnen.</translation>
    </message>
    <message>
        <source>Export the comparison</source>
        <translation>Vergleich exportieren</translation>
    </message>
    <message>
        <source>Markdown (*.md);;LaTeX (*.tex);;CSV (*.csv)</source>
        <translation>Markdown (*.md);;LaTeX (*.tex);;CSV (*.csv)</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Gespeichert als %1.</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Dimension</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>Vergleichen…</translation>
    </message>
    <message>
        <source>Add to the ensemble</source>
        <translation>Ins Ensemble aufnehmen</translation>
    </message>
    <message>
        <source>Use as the filter</source>
        <translation>Als Filter nutzen</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ComparisonDialog</name>
    <message>
        <source>Compare methods</source>
        <translation>Methoden vergleichen</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Methoden</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Versuchsplan</translation>
    </message>
    <message>
        <source>Pretrained parts</source>
        <translation>Vortrainierte Teile</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Methods to compare</source>
        <translation>Zu vergleichende Methoden</translation>
    </message>
    <message>
        <source>Additions</source>
        <translation>Zusätze</translation>
    </message>
    <message>
        <source>Try each of these methods,</source>
        <translation>Jede dieser Methoden testen,</translation>
    </message>
    <message>
        <source>alone and with each of these additions.</source>
        <translation>allein und mit jedem dieser Zusätze.</translation>
    </message>
    <message>
        <source>To compare. You can edit it, and join several additions, as in lr+pairs+threshold.</source>
        <translation>Das wird verglichen. Sie können es bearbeiten und Zusätze verbinden, etwa lr+pairs+threshold.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>A small grid</source>
        <translation>Kleine Rastersuche</translation>
    </message>
    <message>
        <source>Bayesian optimisation</source>
        <translation>Bayes-Optimierung</translation>
    </message>
    <message>
        <source> s in each fold</source>
        <translation> s pro Fold</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Beiträge</translation>
    </message>
    <message>
        <source>Label to find</source>
        <translation>Zu findendes Label</translation>
    </message>
    <message>
        <source>Each of them</source>
        <translation>Jedes davon</translation>
    </message>
    <message>
        <source>Learn from</source>
        <translation>Lernen von</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Allen</translation>
    </message>
    <message>
        <source>Train on</source>
        <translation>Trainieren mit</translation>
    </message>
    <message>
        <source>All imports</source>
        <translation>Alle Importe</translation>
    </message>
    <message>
        <source>Test on</source>
        <translation>Testen an</translation>
    </message>
    <message>
        <source>Let threads be split between folds</source>
        <translation>Threads auf Folds aufteilen lassen</translation>
    </message>
    <message>
        <source>Also test on posts that a model picked</source>
        <translation>Auch an modellgewählten Beiträgen testen</translation>
    </message>
    <message>
        <source>Cross-validation</source>
        <translation>Kreuzvalidierung</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Folds</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Wiederholungen</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Tune by</source>
        <translation>Tuning per</translation>
    </message>
    <message>
        <source>Time to tune</source>
        <translation>Zeit fürs Tuning</translation>
    </message>
    <message>
        <source>Do not reuse earlier runs</source>
        <translation>Frühere Läufe nicht wiederverwenden</translation>
    </message>
    <message>
        <source>A checkpoint is a name on the Hugging Face hub, or a folder. If a chosen method needs one that is not on this machine, it is downloaded, which can take a gigabyte.</source>
        <translation>Ein Checkpoint ist ein Name auf dem Hugging Face Hub oder ein Ordner. Braucht eine gewählte Methode einen, der nicht auf diesem Computer ist, wird er heruntergeladen. Das kann ein Gigabyte sein.</translation>
    </message>
    <message>
        <source>BERT</source>
        <translation>BERT</translation>
    </message>
    <message>
        <source>Such as google-bert/bert-base-multilingual-cased</source>
        <translation>Etwa google-bert/bert-base-multilingual-cased</translation>
    </message>
    <message>
        <source>RoBERTa</source>
        <translation>RoBERTa</translation>
    </message>
    <message>
        <source>Such as FacebookAI/xlm-roberta-base</source>
        <translation>Etwa FacebookAI/xlm-roberta-base</translation>
    </message>
    <message>
        <source>Word vectors</source>
        <translation>Wortvektoren</translation>
    </message>
    <message>
        <source>A GloVe or fastText file. Left empty, they are trained on the posts</source>
        <translation>Eine GloVe- oder fastText-Datei. Wenn leer, werden sie an den Beiträgen trainiert</translation>
    </message>
    <message>
        <source>Parts of speech</source>
        <translation>Wortarten</translation>
    </message>
    <message>
        <source>From no column</source>
        <translation>Aus keiner Spalte</translation>
    </message>
    <message>
        <source>Tagger</source>
        <translation>Tagger</translation>
    </message>
    <message>
        <source>A token-classification checkpoint, in place of a column</source>
        <translation>Ein Checkpoint zur Token-Klassifikation, statt einer Spalte</translation>
    </message>
    <message>
        <source>Tick at least one method.</source>
        <translation>Wählen Sie mindestens eine Methode.</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ComparisonJob</name>
    <message>
        <source>comparing methods, %1</source>
        <translation>Methodenvergleich, %1</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ConversationOptions</name>
    <message>
        <source>Context is shown above its replies, and is never labelled or counted.</source>
        <translation>Kontext wird über seinen Antworten gezeigt und nie gelabelt oder gezählt.</translation>
    </message>
    <message>
        <source>Value that marks context</source>
        <translation>Wert, der Kontext kennzeichnet</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Each row replies to the one before it in its thread.</source>
        <translation>Jede Zeile antwortet auf die vorige in ihrem Thread.</translation>
    </message>
    <message>
        <source>List of turns</source>
        <translation>Liste von Turns</translation>
    </message>
    <message>
        <source>Field with a list of turns</source>
        <translation>Feld mit einer Liste von Turns</translation>
    </message>
    <message>
        <source>Context only</source>
        <translation>Nur Kontext</translation>
    </message>
    <message>
        <source>As the file marks it</source>
        <translation>Wie in der Datei gekennzeichnet</translation>
    </message>
    <message>
        <source>No rows</source>
        <translation>Keine Zeilen</translation>
    </message>
    <message>
        <source>Rows with no label</source>
        <translation>Zeilen ohne Label</translation>
    </message>
    <message>
        <source>All but the last turn</source>
        <translation>Alle außer dem letzten Turn</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>Alle Zeilen</translation>
    </message>
    <message>
        <source>Rows where “%1” is</source>
        <translation>Zeilen mit „%1“ gleich</translation>
    </message>
    <message>
        <source>Threads are in order</source>
        <translation>Threads sind geordnet</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ConversationView</name>
    <message>
        <source>Show the whole conversation</source>
        <translation>Ganzes Gespräch zeigen</translation>
    </message>
    <message>
        <source>Earlier in the conversation</source>
        <translation>Zuvor im Gespräch</translation>
    </message>
</context>
<context>
    <name>crivo::ui::CostChart</name>
    <message>
        <source>Macro-F1 against time</source>
        <translation>Makro-F1 im Verhältnis zur Zeit</translation>
    </message>
    <message>
        <source>%1: macro-F1 %2 ± %3, in %4 processor seconds</source>
        <translation>%1: Makro-F1 %2 ± %3, in %4 CPU-Sekunden</translation>
    </message>
    <message>
        <source>Macro-F1</source>
        <translation>Makro-F1</translation>
    </message>
    <message>
        <source>Processor seconds</source>
        <translation>CPU-Sekunden</translation>
    </message>
    <message>
        <source>Best for their time</source>
        <translation>Die besten für ihre Laufzeit</translation>
    </message>
</context>
<context>
    <name>crivo::ui::DeepOptionsDialog</name>
    <message>
        <source>Options of the ensemble</source>
        <translation>Optionen des Ensembles</translation>
    </message>
    <message>
        <source>GloVe or fastText file for the CNN</source>
        <translation>GloVe- oder fastText-Datei für das CNN</translation>
    </message>
    <message>
        <source>Trained on the posts</source>
        <translation>An den Beiträgen trainiert</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Restore the defaults</source>
        <translation>Standardwerte</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>crivo::ui::DesignForm</name>
    <message>
        <source>If every post has</source>
        <translation>Wenn pro Beitrag lesen</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Überlappung</translation>
    </message>
    <message>
        <source>The share of the posts that more than one person reads. Agreement is measured on these.</source>
        <translation>Der Anteil der Beiträge, die mehr als eine Person liest. An ihnen wird die Übereinstimmung gemessen.</translation>
    </message>
    <message>
        <source>A post on which no answer has a majority goes to one more annotator. That answer counts for gold, and not for agreement.</source>
        <translation>Ein Beitrag, bei dem keine Antwort die Mehrheit hat, geht an eine weitere Person. Deren Antwort zählt für Gold, nicht für die Übereinstimmung.</translation>
    </message>
    <message>
        <source>Groups to mix</source>
        <translation>Zu mischende Gruppen</translation>
    </message>
    <message>
        <source>Each post&apos;s readers come from the ticked groups as evenly as possible. People in none of them count as one more group.</source>
        <translation>Die Lesenden jedes Beitrags kommen möglichst gleichmäßig aus den angehakten Gruppen. Wer in keiner davon ist, zählt zu einer weiteren Gruppe.</translation>
    </message>
    <message>
        <source>read by</source>
        <translation>gelesen von</translation>
    </message>
    <message>
        <source>Mix groups</source>
        <translation>Gruppen mischen</translation>
    </message>
    <message>
        <source>%L1 people</source>
        <translation>%L1 Personen</translation>
    </message>
    <message>
        <source>everyone</source>
        <translation>allen</translation>
    </message>
    <message>
        <source>Readers for each of those posts</source>
        <translation>Lesende für jeden dieser Beiträge</translation>
    </message>
    <message>
        <source>One more reader where they disagree</source>
        <translation>Bei Uneinigkeit eine Person mehr</translation>
    </message>
</context>
<context>
    <name>crivo::ui::DimensionEditor</name>
    <message>
        <source>The marked words are the reasons for this answer, and help its model to learn.</source>
        <translation>Die markierten Wörter sind die Gründe für diese Antwort und helfen ihrem Modell beim Lernen.</translation>
    </message>
    <message>
        <source>No longer asked. Its answers are kept and exported.</source>
        <translation>Wird nicht mehr gefragt. Die Antworten bleiben erhalten und werden exportiert.</translation>
    </message>
    <message>
        <source>The question that annotators answer</source>
        <translation>Die Frage, die die Annotierenden beantworten</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Guideline</source>
        <translation>Richtlinie</translation>
    </message>
    <message>
        <source>Asked</source>
        <translation>Gefragt</translation>
    </message>
    <message>
        <source>Explains</source>
        <translation>Erklärt</translation>
    </message>
    <message>
        <source>Edit it in the codebook.</source>
        <translation>Im Codebuch bearbeiten.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>When %1</source>
        <translation>Wenn %1</translation>
    </message>
    <message>
        <source>, and </source>
        <translation>, und </translation>
    </message>
    <message>
        <source>When %1 is %2</source>
        <translation>Wenn %1 = %2</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>Stillgelegt</translation>
    </message>
    <message>
        <source>Annotators answer in their own words.</source>
        <translation>Annotierende antworten in eigenen Worten.</translation>
    </message>
</context>
<context>
    <name>crivo::ui::EncoderBar</name>
    <message>
        <source>Download…</source>
        <translation>Herunterladen…</translation>
    </message>
    <message>
        <source>Go on embedding</source>
        <translation>Weiter einbetten</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Try a text…</source>
        <translation>Text testen…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The trainer&apos;s progress</source>
        <translation>Fortschritt des Trainers</translation>
    </message>
    <message>
        <source>No pretrained encoder</source>
        <translation>Kein vortrainierter Encoder</translation>
    </message>
    <message>
        <source>An encoder knows what words mean before your first label, so the models need far fewer labels. Without one, the ensemble learns from the project&apos;s own words.</source>
        <translation>Ein Encoder kennt die Bedeutung von Wörtern schon vor Ihrem ersten Label, sodass die Modelle weit weniger Labels brauchen. Ohne ihn lernt das Ensemble aus den Wörtern des Projekts.</translation>
    </message>
    <message>
        <source>The project&apos;s encoder is not on this machine. Training needs it, and labelling does not.</source>
        <translation>Der Encoder des Projekts ist nicht auf diesem Computer. Zum Trainieren ist er nötig, zum Labeln nicht.</translation>
    </message>
    <message>
        <source>Encoder · %L1 of %L2 posts embedded</source>
        <translation>Encoder · %L1 von %L2 Beiträgen eingebettet</translation>
    </message>
    <message>
        <source>Choose an encoder</source>
        <translation>Encoder wählen</translation>
    </message>
    <message>
        <source>It must be of the BERT, DistilBERT, RoBERTa, XLM-R, CamemBERT, MPNet or ModernBERT family.</source>
        <translation>Er muss zur Familie BERT, DistilBERT, RoBERTa, XLM-R, CamemBERT, MPNet oder ModernBERT gehören.</translation>
    </message>
    <message>
        <source>A model on huggingface.co</source>
        <translation>Ein Modell auf huggingface.co</translation>
    </message>
    <message>
        <source>A folder on this machine</source>
        <translation>Ein Ordner auf diesem Computer</translation>
    </message>
    <message>
        <source>No encoder</source>
        <translation>Kein Encoder</translation>
    </message>
    <message>
        <source>The model&apos;s name</source>
        <translation>Name des Modells</translation>
    </message>
    <message>
        <source>Change the encoder?</source>
        <translation>Encoder wechseln?</translation>
    </message>
    <message>
        <source>The posts will be embedded again, and any tuning is dropped. Labels, certificates and the models&apos; history stay as they are.</source>
        <translation>Die Beiträge werden neu eingebettet, und jedes Tuning wird verworfen. Labels, Zertifikate und der Verlauf der Modelle bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>Wechseln</translation>
    </message>
    <message>
        <source>Changing the encoder</source>
        <translation>Encoder wird gewechselt</translation>
    </message>
    <message>
        <source>Try a text</source>
        <translation>Text testen</translation>
    </message>
    <message>
        <source>See what the encoder says of a text before it has any of your labels.</source>
        <translation>Sehen Sie, was der Encoder zu einem Text sagt, bevor er eines Ihrer Labels kennt.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Asking for the size of the download</source>
        <translation>Größe des Downloads wird abgefragt</translation>
    </message>
    <message>
        <source>Download the encoder</source>
        <translation>Encoder herunterladen</translation>
    </message>
    <message>
        <source>%1 is a download of %2. No post leaves this machine.</source>
        <translation>Der Download von %1 umfasst %2. Kein Beitrag verlässt diesen Computer.</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>Start from Crivo&apos;s model of abuse</source>
        <translation>Von Crivos Modell für Beleidigungen ausgehen</translation>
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
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Use this model</source>
        <translation>Dieses Modell nutzen</translation>
    </message>
    <message>
        <source>Use the filter alone</source>
        <translation>Nur den Filter nutzen</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Optionen…</translation>
    </message>
    <message>
        <source>No deep model yet</source>
        <translation>Noch kein Deep-Modell</translation>
    </message>
    <message>
        <source>Train one once you have a few hundred labels. It takes some minutes, and you can go on labelling meanwhile.</source>
        <translation>Trainieren Sie eines, sobald Sie einige hundert Labels haben. Das dauert ein paar Minuten, und Sie können währenddessen weiter labeln.</translation>
    </message>
    <message>
        <source>Members compared, by macro-F1</source>
        <translation>Mitglieder im Vergleich, nach Makro-F1</translation>
    </message>
    <message>
        <source>What the ensemble confuses</source>
        <translation>Was das Ensemble verwechselt</translation>
    </message>
    <message>
        <source>Click a cell to see its posts.</source>
        <translation>Ein Klick auf eine Zelle zeigt ihre Beiträge.</translation>
    </message>
    <message>
        <source>Model %L1 · %2 · %L3 labels</source>
        <translation>Modell %L1 · %2 · %L3 Labels</translation>
    </message>
    <message>
        <source>%1 · in use</source>
        <translation>%1 · aktiv</translation>
    </message>
    <message>
        <source>This model is damaged, and the suggestions do without it. Train again.</source>
        <translation>Dieses Modell ist beschädigt und fließt nicht in die Vorschläge ein. Trainieren Sie erneut.</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>Mitglied</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Zusammen</translation>
    </message>
    <message>
        <source>Pseudo-labels</source>
        <translation>Pseudo-Labels</translation>
    </message>
    <message>
        <source>Labels only</source>
        <translation>Nur Labels</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Runde %L1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keines</translation>
    </message>
    <message>
        <source>Gold ↓  Predicted →</source>
        <translation>Gold ↓  Vorhersage →</translation>
    </message>
    <message>
        <source>Posts whose gold is “%1”, and for which the ensemble predicted “%2”.</source>
        <translation>Beiträge mit dem Gold „%1“, für die das Ensemble „%2“ vorhergesagt hat.</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Dimension</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ExportPage</name>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Estimates, the report and the models follow it too.</source>
        <translation>Auch Schätzungen, Bericht und Modelle folgen dieser Regel.</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>JSON Lines, for training</source>
        <translation>JSON Lines, fürs Training</translation>
    </message>
    <message>
        <source>Parquet, for large corpora</source>
        <translation>Parquet, für große Korpora</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel-Arbeitsmappe</translation>
    </message>
    <message>
        <source>File to write</source>
        <translation>Zieldatei</translation>
    </message>
    <message>
        <source>For authors, mentions and annotators. Links, e-mail addresses and the source&apos;s other columns are left out. A post can still be found by its words or id.</source>
        <translation>Für Autor:innen, Erwähnungen und Annotierende. Links, E-Mail-Adressen und die übrigen Spalten der Quelle werden weggelassen. Ein Beitrag lässt sich trotzdem über seinen Wortlaut oder seine ID finden.</translation>
    </message>
    <message>
        <source>Many platforms forbid passing on the text of posts.</source>
        <translation>Viele Plattformen verbieten, den Text von Beiträgen weiterzugeben.</translation>
    </message>
    <message>
        <source>Into files for training, validation and test. Threads and duplicates stay together.</source>
        <translation>In Dateien für Training, Validierung und Test. Threads und Duplikate bleiben zusammen.</translation>
    </message>
    <message>
        <source>% to validate</source>
        <translation>% Validierung</translation>
    </message>
    <message>
        <source>Share for validation</source>
        <translation>Anteil für die Validierung</translation>
    </message>
    <message>
        <source>% to test</source>
        <translation>% Test</translation>
    </message>
    <message>
        <source>Share for testing</source>
        <translation>Anteil für den Test</translation>
    </message>
    <message>
        <source>Choose a file of posts</source>
        <translation>Datei mit Beiträgen wählen</translation>
    </message>
    <message>
        <source>Run the model</source>
        <translation>Modell anwenden</translation>
    </message>
    <message>
        <source>Which column holds the posts&apos; text?</source>
        <translation>Welche Spalte enthält den Text der Beiträge?</translation>
    </message>
    <message>
        <source>Save the predictions</source>
        <translation>Vorhersagen speichern</translation>
    </message>
    <message>
        <source>Predicting</source>
        <translation>Vorhersage läuft</translation>
    </message>
    <message>
        <source>How</source>
        <translation>Wie</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Where the gold labels come from</source>
        <translation>Woher die Gold-Labels stammen</translation>
    </message>
    <message>
        <source>When votes differ</source>
        <translation>Bei abweichenden Stimmen</translation>
    </message>
    <message>
        <source>Export to</source>
        <translation>Exportieren nach</translation>
    </message>
    <message>
        <source>The project has imported %1, and an export may not hold all that it does.</source>
        <translation>Das Projekt hat %1 importiert, und ein Export enthält vielleicht nicht alles, was diese Datei enthält.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Datei ersetzen?</translation>
    </message>
    <message>
        <source>This already exists:
%1</source>
        <translation>Das existiert bereits:
%1</translation>
    </message>
    <message>
        <source>Run the model over a file…</source>
        <translation>Modell auf eine Datei anwenden…</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>Otherwise CSV puts an apostrophe before cells that a spreadsheet would run. For training a model, use this or another format.</source>
        <translation>Sonst setzt CSV einen Apostroph vor Zellen, die eine Tabellenkalkulation ausführen würde. Zum Trainieren eines Modells verwenden Sie dies oder ein anderes Format.</translation>
    </message>
    <message>
        <source>Tables (%1)</source>
        <translation>Tabellen (%1)</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export läuft</translation>
    </message>
    <message>
        <source>Saved in %1</source>
        <translation>Gespeichert in %1</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Dimension</translation>
    </message>
    <message>
        <source>Leave every cell exactly as it is</source>
        <translation>Alle Zellen unverändert lassen</translation>
    </message>
    <message>
        <source>Replace names with pseudonyms</source>
        <translation>Namen durch Pseudonyme ersetzen</translation>
    </message>
    <message>
        <source>Leave out the text, and give ids only</source>
        <translation>Text weglassen und nur IDs angeben</translation>
    </message>
    <message>
        <source>Add machine labels, marked as such</source>
        <translation>Maschinenlabels gekennzeichnet anfügen</translation>
    </message>
    <message>
        <source>Add each label&apos;s share of the votes</source>
        <translation>Stimmenanteil jedes Labels anfügen</translation>
    </message>
    <message>
        <source>Add tokens and BIO tags for the spans</source>
        <translation>Tokens und BIO-Tags für die Textstellen anfügen</translation>
    </message>
    <message>
        <source>Split, holding out</source>
        <translation>Aufteilen, mit</translation>
    </message>
    <message>
        <source>Gold rule</source>
        <translation>Gold-Regel</translation>
    </message>
</context>
<context>
    <name>crivo::ui::FeedbackCard</name>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>crivo::ui::FileStep</name>
    <message>
        <source>Keep as is</source>
        <translation>Beibehalten</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Reply to</source>
        <translation>Antwort auf</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>Thread</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor:in</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>Annotator:in</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>0/1 for a label</source>
        <translation>0/1 für ein Label</translation>
    </message>
    <message>
        <source>Turn number</source>
        <translation>Turn-Nummer</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Kontext</translation>
    </message>
    <message>
        <source>Spans</source>
        <translation>Textstellen</translation>
    </message>
    <message>
        <source>Free text</source>
        <translation>Freitext</translation>
    </message>
    <message>
        <source>Drop a file here, or choose one</source>
        <translation>Datei hier ablegen oder auswählen</translation>
    </message>
    <message>
        <source>File of posts</source>
        <translation>Datei mit Beiträgen</translation>
    </message>
    <message>
        <source>Prefix for ids</source>
        <translation>Präfix für IDs</translation>
    </message>
    <message>
        <source>Keeps apart sources whose ids clash.</source>
        <translation>Hält Quellen auseinander, deren IDs kollidieren.</translation>
    </message>
    <message>
        <source>Check that each column has the right role. Only the text is needed.</source>
        <translation>Prüfen Sie, ob jede Spalte die richtige Rolle hat. Nötig ist nur der Text.</translation>
    </message>
    <message>
        <source>The column “%1” seems to hold spans.</source>
        <translation>Die Spalte „%1“ scheint Textstellen zu enthalten.</translation>
    </message>
    <message>
        <source>There is no such column</source>
        <translation>Es gibt keine solche Spalte</translation>
    </message>
    <message>
        <source>The corpus to borrow</source>
        <translation>Das zu leihende Korpus</translation>
    </message>
    <message>
        <source>Your posts</source>
        <translation>Ihre Beiträge</translation>
    </message>
    <message>
        <source>Check which column has the text, and which the labels.</source>
        <translation>Prüfen Sie, welche Spalte den Text enthält und welche die Labels.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>0/1 columns</source>
        <translation>0/1-Spalten</translation>
    </message>
    <message>
        <source>Choose files of posts</source>
        <translation>Beitragsdateien wählen</translation>
    </message>
    <message>
        <source>Which column has the posts? Choose “Text” above it.</source>
        <translation>Welche Spalte enthält die Beiträge? Wählen Sie darüber „Text“.</translation>
    </message>
    <message>
        <source>The column “%1” seems to hold labels.</source>
        <translation>Die Spalte „%1“ scheint Labels zu enthalten.</translation>
    </message>
    <message>
        <source>Use them</source>
        <translation>Verwenden</translation>
    </message>
    <message>
        <source>Import them too</source>
        <translation>Mit importieren</translation>
    </message>
    <message>
        <source>Columns that hold only 0 and 1: %1. Each may stand for a label.</source>
        <translation>Spalten, die nur 0 und 1 enthalten: %1. Jede kann für ein Label stehen.</translation>
    </message>
    <message>
        <source>Which column has the labels? Choose “Labels” above it.</source>
        <translation>Welche Spalte enthält die Labels? Wählen Sie darüber „Labels“.</translation>
    </message>
    <message>
        <source>Ignore these ids</source>
        <translation>Diese IDs ignorieren</translation>
    </message>
    <message>
        <source>Keep these ids</source>
        <translation>Diese IDs behalten</translation>
    </message>
    <message>
        <source>Choose a file of posts</source>
        <translation>Datei mit Beiträgen wählen</translation>
    </message>
    <message>
        <source>Files of posts (%1);;All files (*)</source>
        <translation>Dateien mit Beiträgen (%1);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>crivo::ui::FilterBar</name>
    <message>
        <source>Search for words, an &quot;exact phrase&quot;, an author or an id</source>
        <translation>Nach Wörtern, &quot;genauer Wortfolge&quot;, Autor:in oder ID suchen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Answers that you later give to posts seen like this no longer count as blind, and are left out of agreement.</source>
        <translation>Ihre späteren Antworten zu Beiträgen, die Sie so gesehen haben, gelten nicht mehr als blind und zählen nicht für die Übereinstimmung.</translation>
    </message>
    <message>
        <source>Any state</source>
        <translation>Jeder Status</translation>
    </message>
    <message>
        <source>Not labelled</source>
        <translation>Ungelabelt</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Gelabelt</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>Unklar</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Geleert</translation>
    </message>
    <message>
        <source>With a note</source>
        <translation>Mit Notiz</translation>
    </message>
    <message>
        <source>Any score</source>
        <translation>Jeder Score</translation>
    </message>
    <message>
        <source>75% or more</source>
        <translation>Ab 75&#xa0;%</translation>
    </message>
    <message>
        <source>50% or more</source>
        <translation>Ab 50&#xa0;%</translation>
    </message>
    <message>
        <source>25% to 75%</source>
        <translation>25 bis 75&#xa0;%</translation>
    </message>
    <message>
        <source>Up to 25%</source>
        <translation>Bis 25&#xa0;%</translation>
    </message>
    <message>
        <source>As imported</source>
        <translation>Wie importiert</translation>
    </message>
    <message>
        <source>Highest score first</source>
        <translation>Score absteigend</translation>
    </message>
    <message>
        <source>Lowest score first</source>
        <translation>Score aufsteigend</translation>
    </message>
    <message>
        <source>Show scores and everyone&apos;s answers</source>
        <translation>Scores und alle Antworten zeigen</translation>
    </message>
    <message>
        <source>Show scores</source>
        <translation>Scores zeigen</translation>
    </message>
    <message>
        <source>Any label</source>
        <translation>Jedes Label</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>Alle Personen</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>Annotator:in</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
</context>
<context>
    <name>crivo::ui::FreeTextField</name>
    <message>
        <source>Ctrl+Enter saves, and Esc leaves this field</source>
        <translation>Strg+Enter speichert, Esc verlässt dieses Feld</translation>
    </message>
</context>
<context>
    <name>crivo::ui::HeadStartPage</name>
    <message>
        <source>Head start</source>
        <translation>Starthilfe</translation>
    </message>
    <message>
        <source>What helps</source>
        <translation>Was hilft</translation>
    </message>
    <message>
        <source>Borrowed corpora</source>
        <translation>Geliehene Korpora</translation>
    </message>
    <message>
        <source>Borrow a corpus…</source>
        <translation>Korpus leihen…</translation>
    </message>
    <message>
        <source>Synonyms come from word vectors.</source>
        <translation>Synonyme stammen aus Wortvektoren.</translation>
    </message>
    <message>
        <source>Synonyms come from %1.</source>
        <translation>Synonyme stammen aus %1.</translation>
    </message>
    <message>
        <source>Thesaurus…</source>
        <translation>Thesaurus…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>Korpus</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Beiträge</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>In-domain</source>
        <translation>In-Domain</translation>
    </message>
    <message>
        <source>Cross-domain</source>
        <translation>Cross-Domain</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Aus %1</translation>
    </message>
    <message>
        <source>The encoder will learn from the borrowed corpora. That takes some minutes, and you can go on labelling. The result is kept only if it predicts your own labels no worse.</source>
        <translation>Der Encoder lernt aus den geliehenen Korpora. Das dauert einige Minuten, und Sie können weiter labeln. Das Ergebnis wird nur behalten, wenn es Ihre eigenen Labels nicht schlechter vorhersagt.</translation>
    </message>
    <message>
        <source>Extra training data to try</source>
        <translation>Zusätzliche Trainingsdaten zum Ausprobieren</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The first few hundred labels cost the most. With a labelled file or another project, the model starts from what others have already labelled.

Borrowed posts are used only for training. They never reach the queue, agreement, prevalence or gold.</source>
        <translation>Die ersten paar hundert Labels kosten am meisten. Mit einer gelabelten Datei oder einem anderen Projekt baut das Modell auf dem auf, was andere schon gelabelt haben.

Geliehene Beiträge dienen nur dem Training. Sie gelangen nie in Warteschlange, Übereinstimmung, Prävalenz oder Gold.</translation>
    </message>
    <message>
        <source>Macro-F1 of a model that learns from the corpus alone: in-domain on its own held-out posts, and cross-domain on your labels.</source>
        <translation>Makro-F1 eines Modells, das nur aus dem Korpus lernt: In-Domain an dessen zurückgehaltenen Beiträgen, Cross-Domain an Ihren Labels.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Aid</source>
        <translation>Hilfsmittel</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>F1 without</source>
        <translation>F1 ohne</translation>
    </message>
    <message>
        <source>F1 with</source>
        <translation>F1 mit</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Wird gemessen…</translation>
    </message>
    <message>
        <source>Counting the labels</source>
        <translation>Labels werden gezählt</translation>
    </message>
    <message>
        <source>Tune the encoder</source>
        <translation>Encoder tunen</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Tunen</translation>
    </message>
    <message>
        <source>How much should “%1” count? The usual weight is 1.</source>
        <translation>Wie stark soll „%1“ zählen? Das übliche Gewicht ist 1.</translation>
    </message>
    <message>
        <source>Remove the corpus?</source>
        <translation>Korpus entfernen?</translation>
    </message>
    <message>
        <source>The models will no longer learn from “%1”.</source>
        <translation>Die Modelle lernen dann nicht mehr aus „%1“.</translation>
    </message>
    <message>
        <source>Choose a thesaurus</source>
        <translation>Thesaurus wählen</translation>
    </message>
    <message>
        <source>Thesauri (*.dat *.txt *.csv *.tsv)</source>
        <translation>Thesauri (*.dat *.txt *.csv *.tsv)</translation>
    </message>
    <message>
        <source>Reading the thesaurus</source>
        <translation>Thesaurus wird gelesen</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Dimension</translation>
    </message>
    <message>
        <source>Tune the encoder…</source>
        <translation>Encoder tunen…</translation>
    </message>
    <message>
        <source>Weight…</source>
        <translation>Gewicht…</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ImportWizard</name>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Neues Projekt</translation>
    </message>
    <message>
        <source>Create the project</source>
        <translation>Projekt anlegen</translation>
    </message>
    <message>
        <source>Dry run</source>
        <translation>Probelauf</translation>
    </message>
    <message>
        <source>Shows what would be imported, and changes nothing.</source>
        <translation>Zeigt, was importiert würde, und ändert nichts.</translation>
    </message>
    <message>
        <source>Reading the labels</source>
        <translation>Labels werden gelesen</translation>
    </message>
    <message>
        <source>The first posts</source>
        <translation>Die ersten Beiträge</translation>
    </message>
    <message>
        <source>Nothing was changed. The first posts:</source>
        <translation>Es wurde nichts geändert. Die ersten Beiträge:</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Import läuft</translation>
    </message>
</context>
<context>
    <name>crivo::ui::IntervalBar</name>
    <message>
        <source>%1, with an interval from %2 to %3</source>
        <translation>%1, mit einem Intervall von %2 bis %3</translation>
    </message>
</context>
<context>
    <name>crivo::ui::JoinDialog</name>
    <message>
        <source>Your name, as the team knows it</source>
        <translation>Ihr Name, wie das Team ihn kennt</translation>
    </message>
    <message>
        <source>Join a team</source>
        <translation>Team beitreten</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>Your copy</source>
        <translation>Ihre Kopie</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>You get your own copy of the project. It works offline, and syncs with the others.</source>
        <translation>Sie bekommen eine eigene Kopie des Projekts. Sie funktioniert offline und synchronisiert sich mit den anderen.</translation>
    </message>
    <message>
        <source>The folder, server or bundle that your lead named</source>
        <translation>Ordner, Server oder Paket, wie von der Leitung genannt</translation>
    </message>
    <message>
        <source>Keep your copy on this computer, outside the shared folder</source>
        <translation>Speichern Sie Ihre Kopie auf diesem Computer, außerhalb des geteilten Ordners</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Fetching the project</source>
        <translation>Projekt wird abgerufen</translation>
    </message>
    <message>
        <source>team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Keep your copy as</source>
        <translation>Ihre Kopie speichern unter</translation>
    </message>
    <message>
        <source>Crivo projects (*.crivo)</source>
        <translation>Crivo-Projekte (*.crivo)</translation>
    </message>
</context>
<context>
    <name>crivo::ui::LabelPage</name>
    <message>
        <source>Label</source>
        <translation>Labeln</translation>
    </message>
    <message>
        <source>The queue&apos;s goal</source>
        <translation>Ziel der Warteschlange</translation>
    </message>
    <message>
        <source>Import posts…</source>
        <translation>Beiträge importieren…</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Start labelling</source>
        <translation>Labeln starten</translation>
    </message>
    <message>
        <source>These posts may hold abuse, slurs and threats</source>
        <translation>Diese Beiträge können Beleidigungen, Schimpfwörter und Drohungen enthalten</translation>
    </message>
    <message>
        <source>Not saved.</source>
        <translation>Nicht gespeichert.</translation>
    </message>
    <message>
        <source>No post yet</source>
        <translation>Noch kein Beitrag</translation>
    </message>
    <message>
        <source>The next post appears as soon as the project can be saved.</source>
        <translation>Der nächste Beitrag erscheint, sobald sich das Projekt speichern lässt.</translation>
    </message>
    <message>
        <source>Add a note (%1)</source>
        <translation>Notiz hinzufügen (%1)</translation>
    </message>
    <message>
        <source>You may skip any post and stop at any time, and you do not have to give a reason. The Care tab can cover posts, mask slurs, set a daily limit and skip posts about a group. F12 hides everything at once.</source>
        <translation>Sie dürfen jeden Beitrag auslassen und jederzeit aufhören, ohne einen Grund zu nennen. Im Tab Selbstschutz können Sie Beiträge verdecken, Schimpfwörter maskieren, ein Tageslimit setzen und Beiträge über eine Gruppe auslassen. F12 blendet sofort alles aus.</translation>
    </message>
    <message>
        <source>New feedback: %1</source>
        <translation>Neue Rückmeldung: %1</translation>
    </message>
    <message>
        <source>The post is covered</source>
        <translation>Der Beitrag ist verdeckt</translation>
    </message>
    <message>
        <source>Press Space to read it, or skip it unread.</source>
        <translation>Drücken Sie die Leertaste, um ihn zu lesen, oder lassen Sie ihn ungelesen aus.</translation>
    </message>
    <message>
        <source>That is your limit for today</source>
        <translation>Ihr Limit für heute ist erreicht</translation>
    </message>
    <message>
        <source>Everything is saved. You can change the limit on the Care tab.</source>
        <translation>Alles ist gespeichert. Das Limit können Sie im Tab „Selbstschutz“ ändern.</translation>
    </message>
    <message>
        <source>No posts yet</source>
        <translation>Noch keine Beiträge</translation>
    </message>
    <message>
        <source>Import a file of posts, and the first one will appear here.</source>
        <translation>Importieren Sie eine Datei mit Beiträgen, dann erscheint hier der erste.</translation>
    </message>
    <message>
        <source>Your queue is empty</source>
        <translation>Ihre Warteschlange ist leer</translation>
    </message>
    <message>
        <source>Every post is labelled or with someone else. Press ← to look back over your own, or find those that you skipped on the Posts page.</source>
        <translation>Alle Beiträge sind gelabelt oder bei jemand anderem. Mit ← blättern Sie durch Ihre eigenen zurück, und die ausgelassenen finden Sie auf der Seite „Beiträge“.</translation>
    </message>
    <message>
        <source>%1 · Esc returns</source>
        <translation>%1 · zurück mit Esc</translation>
    </message>
    <message>
        <source>Go on with other posts</source>
        <translation>Mit anderen Beiträgen weitermachen</translation>
    </message>
    <message>
        <source>Do not show this to anyone else on this computer</source>
        <translation>Dies niemandem sonst an diesem Computer zeigen</translation>
    </message>
</context>
<context>
    <name>crivo::ui::LabelsEditor</name>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>Stillgelegt</translation>
    </message>
    <message>
        <source>Guideline</source>
        <translation>Richtlinie</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Gesucht</translation>
    </message>
    <message>
        <source>The model looks for posts with this label, which is usually a rare one.</source>
        <translation>Das Modell sucht Beiträge mit diesem Label, das meist selten ist.</translation>
    </message>
    <message>
        <source>No longer offered. Answers that have it keep it.</source>
        <translation>Wird nicht mehr angeboten. Vorhandene Antworten behalten es.</translation>
    </message>
    <message>
        <source>Add a label</source>
        <translation>Label hinzufügen</translation>
    </message>
    <message>
        <source>Remove the label</source>
        <translation>Label entfernen</translation>
    </message>
    <message>
        <source>Move the label up</source>
        <translation>Label nach oben verschieben</translation>
    </message>
    <message>
        <source>Move the label down</source>
        <translation>Label nach unten verschieben</translation>
    </message>
    <message>
        <source>Merge into…</source>
        <translation>Zusammenführen…</translation>
    </message>
    <message>
        <source>Double-click a cell to edit it.</source>
        <translation>Zum Bearbeiten eine Zelle doppelklicken.</translation>
    </message>
    <message>
        <source>Its name, as it will appear in exports:</source>
        <translation>Name, wie er in Exporten erscheint:</translation>
    </message>
    <message>
        <source>Answers with “%1” will count for:</source>
        <translation>Antworten mit „%1“ zählen künftig für:</translation>
    </message>
    <message>
        <source>Merge two labels</source>
        <translation>Zwei Labels zusammenführen</translation>
    </message>
</context>
<context>
    <name>crivo::ui::LabelsStep</name>
    <message>
        <source>The labels in the file</source>
        <translation>Die Labels in der Datei</translation>
    </message>
    <message>
        <source>Say what each of the file&apos;s values stands for in the scheme.</source>
        <translation>Geben Sie an, wofür jeder Wert der Datei im Schema steht.</translation>
    </message>
    <message>
        <source>what the file&apos;s format says</source>
        <translation>was das Dateiformat vorgibt</translation>
    </message>
    <message>
        <source>code points, as in Python</source>
        <translation>Codepunkte, wie in Python</translation>
    </message>
    <message>
        <source>UTF-16 units, as in JavaScript</source>
        <translation>UTF-16-Einheiten, wie in JavaScript</translation>
    </message>
    <message>
        <source>UTF-8 bytes</source>
        <translation>UTF-8-Bytes</translation>
    </message>
    <message>
        <source>graphemes</source>
        <translation>Grapheme</translation>
    </message>
    <message>
        <source>Tick this only if every post had the same chance of being labelled. Prevalence and model scores then use these labels. A balanced set, or one found by keywords, is not a random sample.</source>
        <translation>Nur ankreuzen, wenn jeder Beitrag dieselbe Chance hatte, gelabelt zu werden. Prävalenz und Modell-Scores nutzen dann diese Labels. Ein balancierter oder über Stichwörter gefundener Datensatz ist keine Zufallsstichprobe.</translation>
    </message>
    <message>
        <source>“%1” stands for different labels in two columns. Import them one at a time.</source>
        <translation>„%1“ steht in zwei Spalten für verschiedene Labels. Importieren Sie sie einzeln.</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Dimension</translation>
    </message>
    <message>
        <source>Nothing: leave out</source>
        <translation>Nichts: weglassen</translation>
    </message>
    <message>
        <source>as the file says</source>
        <translation>laut Datei</translation>
    </message>
    <message>
        <source>the file&apos;s name</source>
        <translation>der Dateiname</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>“%1” is</source>
        <translation>„%1“ ist</translation>
    </message>
    <message>
        <source>A span with no label is</source>
        <translation>Eine Textstelle ohne Label ist</translation>
    </message>
    <message>
        <source>Given by</source>
        <translation>Vergeben von</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Keine Antwort</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>Kein Label</translation>
    </message>
    <message>
        <source>The annotators saw suggestions, so these labels are not blind</source>
        <translation>Die Annotierenden sahen Vorschläge, diese Labels sind also nicht blind</translation>
    </message>
    <message>
        <source>The labelled posts are a random sample of all the posts</source>
        <translation>Die gelabelten Beiträge sind eine Zufallsstichprobe aller Beiträge</translation>
    </message>
    <message>
        <source>Offsets count</source>
        <translation>Offsets zählen</translation>
    </message>
</context>
<context>
    <name>crivo::ui::LanguageModelPage</name>
    <message>
        <source>Language model</source>
        <translation>Sprachmodell</translation>
    </message>
    <message>
        <source>Machine annotators</source>
        <translation>Maschinelle Annotation</translation>
    </message>
    <message>
        <source>Show its labels</source>
        <translation>Labels anzeigen</translation>
    </message>
    <message>
        <source>Show its disagreements</source>
        <translation>Abweichungen anzeigen</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>A language model&apos;s labels can train Crivo&apos;s own model, and the Agreement page compares them with people&apos;s. They never count in people&apos;s alpha or in gold.</source>
        <translation>Labels eines Sprachmodells können Crivos eigenes Modell trainieren, und die Seite Reliabilität vergleicht sie mit denen der Menschen. Sie zählen nie für deren Alpha oder für Gold.</translation>
    </message>
    <message>
        <source>Of llama.cpp, Ollama, vLLM, OpenAI or Azure</source>
        <translation>Von llama.cpp, Ollama, vLLM, OpenAI oder Azure</translation>
    </message>
    <message>
        <source>As the server knows it</source>
        <translation>Wie der Server es nennt</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Time-out</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>Requests at once</source>
        <translation>Gleichzeitige Anfragen</translation>
    </message>
    <message>
        <source>Switch off</source>
        <translation>Ausschalten</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Your model</source>
        <translation>Ihr Modell</translation>
    </message>
    <message>
        <source>This is kept in your own settings, and never in the project. If the server wants a key, put it in the environment variable %1.</source>
        <translation>Dies wird in Ihren eigenen Einstellungen gespeichert, nie im Projekt. Verlangt der Server einen Schlüssel, hinterlegen Sie ihn in der Umgebungsvariable %1.</translation>
    </message>
    <message>
        <source>Label posts that nobody has labelled</source>
        <translation>Ungelabelte Beiträge labeln</translation>
    </message>
    <message>
        <source>Label posts that people have labelled</source>
        <translation>Von Menschen gelabelte Beiträge labeln</translation>
    </message>
    <message>
        <source>Back-translate labelled posts</source>
        <translation>Gelabelte Beiträge rückübersetzen</translation>
    </message>
    <message>
        <source>Try the prompt on labelled posts</source>
        <translation>Prompt an gelabelten Beiträgen testen</translation>
    </message>
    <message>
        <source>Translate a borrowed corpus</source>
        <translation>Ein geliehenes Korpus übersetzen</translation>
    </message>
    <message>
        <source>Such as Portuguese</source>
        <translation>Etwa Portugiesisch</translation>
    </message>
    <message>
        <source>Such as French</source>
        <translation>Etwa Französisch</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>Korpus</translation>
    </message>
    <message>
        <source>Your language</source>
        <translation>Ihre Sprache</translation>
    </message>
    <message>
        <source>Through</source>
        <translation>Über</translation>
    </message>
    <message>
        <source>Posts, at most</source>
        <translation>Beiträge, max.</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Stichprobe</translation>
    </message>
    <message>
        <source>Edit the prompt…</source>
        <translation>Prompt bearbeiten…</translation>
    </message>
    <message>
        <source>Run the language model</source>
        <translation>Sprachmodell ausführen</translation>
    </message>
    <message>
        <source>It follows your guidelines. Crivo&apos;s own model learns from its labels while they help.</source>
        <translation>Es folgt Ihren Richtlinien. Crivos eigenes Modell lernt aus seinen Labels, solange sie helfen.</translation>
    </message>
    <message>
        <source>Crivo&apos;s own model learns from the new wordings if they help.</source>
        <translation>Crivos eigenes Modell lernt aus den neuen Formulierungen, wenn sie helfen.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Ein</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>It follows your guidelines, so that you can see how well it agrees with people.</source>
        <translation>Es folgt Ihren Richtlinien, sodass Sie sehen, wie gut es mit Menschen übereinstimmt.</translation>
    </message>
    <message>
        <source>It gets a score, and no label is kept. Samples of one size share no post.</source>
        <translation>Er erhält einen Wert, und kein Label wird behalten. Stichproben gleicher Größe haben keinen Beitrag gemeinsam.</translation>
    </message>
    <message>
        <source>The translations become a borrowed corpus of their own.</source>
        <translation>Die Übersetzungen werden zu einem eigenen geliehenen Korpus.</translation>
    </message>
    <message>
        <source>You see what would go where before anything is sent.</source>
        <translation>Bevor etwas gesendet wird, sehen Sie, was wohin ginge.</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Beiträge</translation>
    </message>
    <message>
        <source>Send these posts?</source>
        <translation>Diese Beiträge senden?</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Choosing the posts</source>
        <translation>Beiträge werden ausgewählt</translation>
    </message>
    <message>
        <source>Asking the language model</source>
        <translation>Sprachmodell wird befragt</translation>
    </message>
    <message>
        <source>Reading the labels</source>
        <translation>Labels werden gelesen</translation>
    </message>
    <message>
        <source>Up to %L1 posts are listed, and the export has all. Any answer that you now give to these posts does not count as blind.</source>
        <translation>Bis zu %L1 Beiträge werden aufgelistet, der Export enthält alle. Antworten, die Sie jetzt zu diesen Beiträgen geben, zählen nicht als blind.</translation>
    </message>
    <message>
        <source>There are no such labels to show.</source>
        <translation>Es gibt keine solchen Labels zum Anzeigen.</translation>
    </message>
    <message>
        <source>Remove its labels?</source>
        <translation>Seine Labels entfernen?</translation>
    </message>
    <message>
        <source>All labels by “%1” will be removed.</source>
        <translation>Alle Labels von „%1“ werden entfernt.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Review and send…</source>
        <translation>Prüfen und senden…</translation>
    </message>
    <message>
        <source>Remove its labels</source>
        <translation>Seine Labels entfernen</translation>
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
        <translation>Ausgeblendet</translation>
    </message>
    <message>
        <source>Press F12 to continue.</source>
        <translation>Drücken Sie F12, um fortzufahren.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New project…</source>
        <translation>&amp;Neues Projekt…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open the &amp;demo</source>
        <translation>&amp;Demo öffnen</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>&amp;Close project</source>
        <translation>Projekt &amp;schließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>La&amp;rger text</source>
        <translation>&amp;Größere Schrift</translation>
    </message>
    <message>
        <source>S&amp;maller text</source>
        <translation>&amp;Kleinere Schrift</translation>
    </message>
    <message>
        <source>&amp;Usual text size</source>
        <translation>&amp;Normale Schriftgröße</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>S&amp;prache</translation>
    </message>
    <message>
        <source>&amp;Hide everything</source>
        <translation>&amp;Alles ausblenden</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Guide and keys</source>
        <translation>&amp;Anleitung und Tasten</translation>
    </message>
    <message>
        <source>&amp;About Crivo</source>
        <translation>Über &amp;Crivo</translation>
    </message>
    <message>
        <source>Crivo %1</source>
        <translation>Crivo %1</translation>
    </message>
    <message>
        <source>Label social-media posts, with a model that learns as you go. Free software under the MIT licence.</source>
        <translation>Social-Media-Beiträge labeln, mit einem Modell, das dabei mitlernt. Freie Software unter der MIT-Lizenz.</translation>
    </message>
    <message>
        <source>All but English are model-translated</source>
        <translation>Alle außer Englisch von einem Modell übersetzt</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>Projekt öffnen</translation>
    </message>
    <message>
        <source>Crivo projects (*.crivo)</source>
        <translation>Crivo-Projekte (*.crivo)</translation>
    </message>
    <message>
        <source>A model is being trained</source>
        <translation>Ein Modell wird gerade trainiert</translation>
    </message>
    <message>
        <source>If you continue, it stops. No label is lost.</source>
        <translation>Wenn Sie fortfahren, wird das abgebrochen. Kein Label geht verloren.</translation>
    </message>
    <message>
        <source>If you continue, annotators in browsers must wait until it is served again. No label is lost.</source>
        <translation>Wenn Sie fortfahren, müssen Annotierende im Browser warten, bis es wieder bereitgestellt wird. Kein Label geht verloren.</translation>
    </message>
    <message>
        <source>Stop it</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>The project is being served</source>
        <translation>Das Projekt wird bereitgestellt</translation>
    </message>
    <message>
        <source>Stop serving</source>
        <translation>Bereitstellung beenden</translation>
    </message>
</context>
<context>
    <name>crivo::ui::MarkdownEdit</name>
    <message>
        <source>Guideline</source>
        <translation>Richtlinie</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Fett</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>Kursiv</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Überschrift</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Fall</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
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
        <translation>Per Tastatur markieren</translation>
    </message>
    <message>
        <source>Parts of words</source>
        <translation>Wortteile</translation>
    </message>
    <message>
        <source>Arrows move, Shift extends, Space marks, Del unmarks, Esc leaves.</source>
        <translation>Pfeile bewegen, Umschalt erweitert, Leertaste markiert, Entf entfernt, Esc beendet.</translation>
    </message>
    <message>
        <source>Click a word, or drag over several. Click again to unmark.</source>
        <translation>Wort anklicken oder über mehrere ziehen. Ein weiterer Klick hebt die Markierung auf.</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ModelsPage</name>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Use this model</source>
        <translation>Dieses Modell nutzen</translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation>Lernkurve</translation>
    </message>
    <message>
        <source>Click a point, or use the arrow keys, to see that model&apos;s figures.</source>
        <translation>Klicken Sie auf einen Punkt oder nutzen Sie die Pfeiltasten, um die Werte dieses Modells zu sehen.</translation>
    </message>
    <message>
        <source>By label, over all characters</source>
        <translation>Nach Label, über alle Zeichen</translation>
    </message>
    <message>
        <source>The filter is the fast model. It retrains after every label, picks posts and suggests answers.</source>
        <translation>Der Filter ist das schnelle Modell. Er trainiert nach jedem Label neu, wählt Beiträge aus und schlägt Antworten vor.</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Wird gemessen…</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>Kein Modell</translation>
    </message>
    <message>
        <source>The scheme asks only for free text, which no model predicts.</source>
        <translation>Das Schema fragt nur nach Freitext, den kein Modell vorhersagt.</translation>
    </message>
    <message>
        <source>No model to measure yet</source>
        <translation>Noch kein Modell zum Messen</translation>
    </message>
    <message>
        <source>Label some posts, with a few of each answer. If one label is rare, search the Posts page for its first examples.</source>
        <translation>Labeln Sie einige Beiträge, ein paar mit jeder Antwort. Ist ein Label selten, suchen Sie auf der Seite „Beiträge“ nach ersten Beispielen.</translation>
    </message>
    <message>
        <source>Macro-F1</source>
        <translation>Makro-F1</translation>
    </message>
    <message>
        <source>Accuracy on new labels</source>
        <translation>Accuracy bei neuen Labels</translation>
    </message>
    <message>
        <source>The model from %L1 posts: macro-F1 %2</source>
        <translation>Das Modell aus %L1 Beiträgen: Makro-F1 %2</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precision</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Beiträge</translation>
    </message>
    <message>
        <source>A deep tagger may do better. Train one on the Ensemble page, with an encoder.</source>
        <translation>Ein tiefer Tagger ist vielleicht besser. Trainieren Sie einen auf der Seite Ensemble, mit einem Encoder.</translation>
    </message>
    <message>
        <source>An earlier model is in use. New labels are saved, but the model does not learn from them.</source>
        <translation>Ein früheres Modell ist aktiv. Neue Labels werden gespeichert, aber das Modell lernt nicht aus ihnen.</translation>
    </message>
    <message>
        <source>Learn from all labels</source>
        <translation>Aus allen Labels lernen</translation>
    </message>
    <message>
        <source>Go back to that model</source>
        <translation>Zurück zu jenem Modell</translation>
    </message>
    <message>
        <source>These scores are not from a random sample, so they do not hold for the whole corpus.</source>
        <translation>Diese Scores stammen nicht aus einer Zufallsstichprobe und gelten daher nicht für das ganze Korpus.</translation>
    </message>
    <message>
        <source>Draw a random audit…</source>
        <translation>Zufallsaudit ziehen…</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Dimension</translation>
    </message>
    <message>
        <source>The learning curve</source>
        <translation>Die Lernkurve</translation>
    </message>
    <message>
        <source>Labelled posts learned from</source>
        <translation>Gelabelte Beiträge im Training</translation>
    </message>
</context>
<context>
    <name>crivo::ui::OpinionCards</name>
    <message>
        <source>Take from %1</source>
        <translation>Von %1 übernehmen</translation>
    </message>
</context>
<context>
    <name>crivo::ui::PlaceField</name>
    <message>
        <source>A shared folder, or postgresql://you@host/database</source>
        <translation>Ein geteilter Ordner oder postgresql://you@host/database</translation>
    </message>
    <message>
        <source>The team&apos;s folder or server</source>
        <translation>Ordner oder Server des Teams</translation>
    </message>
    <message>
        <source>Password, unless it is in ~/.pgpass. Crivo forgets it when you quit.</source>
        <translation>Passwort, falls nicht in ~/.pgpass. Crivo vergisst es beim Beenden.</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>A certificate to trust, if the server has a private one</source>
        <translation>Ein vertrauenswürdiges Zertifikat, falls der Server ein privates hat</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Zertifikat</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>The team&apos;s folder</source>
        <translation>Ordner des Teams</translation>
    </message>
    <message>
        <source>Bundle…</source>
        <translation>Paket…</translation>
    </message>
    <message>
        <source>The bundle that you were sent</source>
        <translation>Das Paket, das Sie erhalten haben</translation>
    </message>
    <message>
        <source>Certificate…</source>
        <translation>Zertifikat…</translation>
    </message>
    <message>
        <source>The certificate to trust</source>
        <translation>Das Zertifikat, dem vertraut werden soll</translation>
    </message>
    <message>
        <source>Certificates (*.crt *.pem *.cer);;All files (*)</source>
        <translation>Zertifikate (*.crt *.pem *.cer);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Crivo bundles (*.crivo-bundle)</source>
        <translation>Crivo-Pakete (*.crivo-bundle)</translation>
    </message>
</context>
<context>
    <name>crivo::ui::PlanDialog</name>
    <message>
        <source>Annotators</source>
        <translation>Annotierende</translation>
    </message>
    <message>
        <source>Start the phase</source>
        <translation>Phase starten</translation>
    </message>
    <message>
        <source>Plan phase %1</source>
        <translation>Phase %1 planen</translation>
    </message>
    <message>
        <source>Plan phase %1, a pilot</source>
        <translation>Phase %1 als Pilotphase planen</translation>
    </message>
    <message>
        <source>This closes phase %1, and takes back the posts that are still open in it.</source>
        <translation>Dies schließt Phase %1 und nimmt die darin noch offenen Beiträge zurück.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>This share is drawn at random from the whole pool, and labelled with no suggestions. Prevalence and machine labels depend on it.</source>
        <translation>Dieser Anteil wird zufällig aus dem ganzen Pool gezogen und ohne Vorschläge gelabelt. Prävalenz und Maschinenlabels beruhen darauf.</translation>
    </message>
    <message>
        <source>Strata are the groups of posts with the same value in a column. Each is drawn from.</source>
        <translation>Schichten sind die Gruppen von Beiträgen mit demselben Wert in einer Spalte. Aus jeder wird gezogen.</translation>
    </message>
    <message>
        <source>Cut the pool into random parts, and draw from just one. The next phase takes the next.</source>
        <translation>Den Pool in zufällige Teile zerlegen und nur aus einem ziehen. Die nächste Phase nimmt den nächsten.</translation>
    </message>
    <message>
        <source>Number of parts</source>
        <translation>Anzahl der Teile</translation>
    </message>
    <message>
        <source>Stratify by</source>
        <translation>Schichten nach</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partition</translation>
    </message>
    <message>
        <source>in proportion</source>
        <translation>proportional</translation>
    </message>
    <message>
        <source>evenly</source>
        <translation>gleichmäßig</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Beiträge</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strategie</translation>
    </message>
    <message>
        <source>Others appear once they join, or you add them on the Team page.</source>
        <translation>Andere erscheinen, sobald sie beitreten oder Sie sie auf der Seite Team hinzufügen.</translation>
    </message>
    <message>
        <source>Random audit</source>
        <translation>Zufallsaudit</translation>
    </message>
    <message>
        <source>Strata</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>of</source>
        <translation>von</translation>
    </message>
    <message>
        <source>Part of the pool</source>
        <translation>Teil des Pools</translation>
    </message>
    <message>
        <source>The whole phase counts as a random audit.</source>
        <translation>Die ganze Phase zählt als Zufallsaudit.</translation>
    </message>
    <message>
        <source>%1: %2 in %3</source>
        <translation>%1: %2 in %3</translation>
    </message>
    <message>
        <source>others: %L1</source>
        <translation>weitere: %L1</translation>
    </message>
    <message>
        <source>About %1 of work in all. %2.</source>
        <translation>Insgesamt etwa %1 Arbeit. %2.</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 von %3</translation>
    </message>
    <message>
        <source>Drag the line to set the threshold.</source>
        <translation>Ziehen Sie die Linie, um den Schwellenwert festzulegen.</translation>
    </message>
    <message>
        <source>Drawing the posts</source>
        <translation>Beiträge werden gezogen</translation>
    </message>
    <message>
        <source>Share of each group</source>
        <translation>Anteil jeder Gruppe</translation>
    </message>
    <message>
        <source>Keep to the pool&apos;s conditions</source>
        <translation>Bedingungen des Pools einhalten</translation>
    </message>
    <message>
        <source>Allow copies of other posts</source>
        <translation>Kopien anderer Beiträge erlauben</translation>
    </message>
    <message>
        <source>The group to show</source>
        <translation>Die gezeigte Gruppe</translation>
    </message>
</context>
<context>
    <name>crivo::ui::PostCover</name>
    <message>
        <source>(covered)</source>
        <translation>(verdeckt)</translation>
    </message>
    <message>
        <source>(you chose to skip posts like this)</source>
        <translation>(Sie lassen solche Beiträge aus)</translation>
    </message>
    <message>
        <source>These posts may hold abuse, slurs and threats, and are covered.</source>
        <translation>Diese Beiträge können Beleidigungen, Schimpfwörter und Drohungen enthalten und sind verdeckt.</translation>
    </message>
    <message>
        <source>Uncover them</source>
        <translation>Aufdecken</translation>
    </message>
</context>
<context>
    <name>crivo::ui::PostView</name>
    <message>
        <source>Show the whole post</source>
        <translation>Ganzen Beitrag zeigen</translation>
    </message>
</context>
<context>
    <name>crivo::ui::PostsModel</name>
    <message numerus="yes">
        <source>%n hidden</source>
        <translation>
            <numerusform>%n verborgen</numerusform>
            <numerusform>%n verborgen</numerusform>
        </translation>
    </message>
    <message>
        <source>Post</source>
        <translation>Beitrag</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Ihre Antwort</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Andere</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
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
Notiz: %2</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Beiträge</translation>
    </message>
    <message>
        <source>Indexing for search: %1</source>
        <translation>Suchindex wird erstellt: %1</translation>
    </message>
    <message>
        <source>Post</source>
        <translation>Beitrag</translation>
    </message>
    <message>
        <source>Similar posts</source>
        <translation>Ähnliche</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Duplikate</translation>
    </message>
    <message>
        <source>Label this post</source>
        <translation>Beitrag labeln</translation>
    </message>
    <message>
        <source>Show all posts</source>
        <translation>Alle Beiträge zeigen</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Posts: %L1</source>
        <translation>Beiträge: %L1</translation>
    </message>
    <message>
        <source>No posts match</source>
        <translation>Keine passenden Beiträge</translation>
    </message>
    <message>
        <source>Try fewer words, or loosen the filters.</source>
        <translation>Versuchen Sie es mit weniger Wörtern oder weniger Einschränkungen.</translation>
    </message>
    <message>
        <source>Try fewer words, or loosen the filters. They go by your own answers only.</source>
        <translation>Versuchen Sie es mit weniger Wörtern oder weniger Einschränkungen. Diese richten sich nur nach Ihren eigenen Antworten.</translation>
    </message>
    <message>
        <source>Other people&apos;s answers are hidden, so that yours stay blind.</source>
        <translation>Die Antworten anderer sind verborgen, damit Ihre blind bleiben.</translation>
    </message>
    <message>
        <source>The ensemble&apos;s members say</source>
        <translation>Die Mitglieder des Ensembles sagen</translation>
    </message>
    <message>
        <source>The first post, and those nearest to it in meaning.</source>
        <translation>Der erste Beitrag und die, die ihm inhaltlich am nächsten sind.</translation>
    </message>
    <message>
        <source>The first post, and those that share most of its words.</source>
        <translation>Der erste Beitrag und die, die die meisten Wörter mit ihm teilen.</translation>
    </message>
    <message>
        <source>The first post, and its copies and near-copies.</source>
        <translation>Der erste Beitrag und seine gleichen oder fast gleichen Kopien.</translation>
    </message>
    <message>
        <source>This post has no copy or near-copy.</source>
        <translation>Dieser Beitrag hat keine gleiche oder fast gleiche Kopie.</translation>
    </message>
</context>
<context>
    <name>crivo::ui::PracticeDialog</name>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Add to the set</source>
        <translation>Zum Set hinzufügen</translation>
    </message>
    <message>
        <source>Edit a practice post</source>
        <translation>Übungsbeitrag bearbeiten</translation>
    </message>
    <message>
        <source>Add practice posts</source>
        <translation>Übungsbeiträge hinzufügen</translation>
    </message>
    <message>
        <source>Search by words or id</source>
        <translation>Nach Wörtern oder ID suchen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Beiträge</translation>
    </message>
    <message>
        <source>Why is this the right answer? People read this after they have answered.</source>
        <translation>Warum ist das die richtige Antwort? Das wird nach dem Antworten gezeigt.</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>The answer that you mark becomes the post&apos;s ruling.</source>
        <translation>Die Antwort, die Sie markieren, wird zur Entscheidung über den Beitrag.</translation>
    </message>
    <message>
        <source>No post was found that is not in the set already.</source>
        <translation>Es wurde kein Beitrag gefunden, der nicht schon im Set ist.</translation>
    </message>
    <message>
        <source>Added to the practice set.</source>
        <translation>Zum Übungsset hinzugefügt.</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ProjectStep</name>
    <message>
        <source>Schemes</source>
        <translation>Schemata</translation>
    </message>
    <message>
        <source>Start from a model that knows abuse</source>
        <translation>Von einem Modell ausgehen, das Beleidigungen kennt</translation>
    </message>
    <message>
        <source>Start from a model that knows abuse (a download of about 480 MB)</source>
        <translation>Von einem Modell ausgehen, das Beleidigungen kennt (Download von etwa 480 MB)</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>Project name</source>
        <translation>Projektname</translation>
    </message>
    <message>
        <source>Recommended: it finds likely posts at once, and its suggestions need far fewer labels. No post leaves this machine.</source>
        <translation>Empfohlen: Er findet sofort wahrscheinliche Beiträge, und seine Vorschläge brauchen weit weniger Labels. Kein Beitrag verlässt diesen Computer.</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Encoder</source>
        <translation>Encoder</translation>
    </message>
    <message>
        <source>What to ask about each post</source>
        <translation>Was zu jedem Beitrag gefragt wird</translation>
    </message>
    <message>
        <source>You can edit the scheme at any time, also once it is in use.</source>
        <translation>Sie können das Schema jederzeit bearbeiten, auch wenn es schon verwendet wird.</translation>
    </message>
    <message>
        <source>Use a scheme file…</source>
        <translation>Schemadatei nutzen…</translation>
    </message>
    <message>
        <source>Scheme</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Neues Projekt</translation>
    </message>
    <message>
        <source>Your scheme</source>
        <translation>Ihr Schema</translation>
    </message>
    <message>
        <source>Choose a scheme file</source>
        <translation>Schemadatei wählen</translation>
    </message>
    <message>
        <source>Schemes (*.json)</source>
        <translation>Schemata (*.json)</translation>
    </message>
    <message>
        <source>Save the project as</source>
        <translation>Projekt speichern unter</translation>
    </message>
    <message>
        <source>Crivo projects (*.crivo)</source>
        <translation>Crivo-Projekte (*.crivo)</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ProjectView</name>
    <message>
        <source>Only a lead can import. Ask %1.</source>
        <translation>Nur die Leitung kann importieren. Wenden Sie sich an %1.</translation>
    </message>
    <message>
        <source>A demo: model-written and model-labelled.</source>
        <translation>Eine Demo: von einem Modell geschrieben und gelabelt.</translation>
    </message>
    <message>
        <source>Who is labelling (Ctrl+P)</source>
        <translation>Wer labelt (Strg+P)</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>&amp;Say who is using this copy…</source>
        <translation>&amp;Angeben, wer diese Kopie nutzt…</translation>
    </message>
    <message>
        <source>%1 (lead)</source>
        <translation>%1 (Leitung)</translation>
    </message>
    <message>
        <source>&amp;Someone else…</source>
        <translation>&amp;Jemand anderes…</translation>
    </message>
    <message>
        <source>Who is labelling?</source>
        <translation>Wer labelt?</translation>
    </message>
    <message>
        <source>Your name, as it will appear in exports:</source>
        <translation>Ihr Name, wie er in Exporten erscheint:</translation>
    </message>
    <message>
        <source>&amp;Hand this copy over…</source>
        <translation>Diese &amp;Kopie übergeben…</translation>
    </message>
    <message>
        <source>&amp;Correct my name…</source>
        <translation>Meinen &amp;Namen korrigieren…</translation>
    </message>
    <message>
        <source>This file is a copy. You can read and export it, but not change it.</source>
        <translation>Diese Datei ist eine Kopie. Sie können sie lesen und exportieren, aber nicht ändern.</translation>
    </message>
    <message>
        <source>Say who is using it…</source>
        <translation>Person angeben…</translation>
    </message>
    <message>
        <source>Correct my name</source>
        <translation>Meinen Namen korrigieren</translation>
    </message>
    <message>
        <source>Your labels move to the new name.</source>
        <translation>Ihre Labels gehen auf den neuen Namen über.</translation>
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
        <translation>Westlich (windows-1252)</translation>
    </message>
    <message>
        <source>Central European (windows-1250)</source>
        <translation>Mitteleuropäisch (windows-1250)</translation>
    </message>
    <message>
        <source>Cyrillic (windows-1251)</source>
        <translation>Kyrillisch (windows-1251)</translation>
    </message>
    <message>
        <source>Turkish (windows-1254)</source>
        <translation>Türkisch (windows-1254)</translation>
    </message>
    <message>
        <source>Arabic (windows-1256)</source>
        <translation>Arabisch (windows-1256)</translation>
    </message>
    <message>
        <source>Vietnamese (windows-1258)</source>
        <translation>Vietnamesisch (windows-1258)</translation>
    </message>
    <message>
        <source>Mac (macintosh)</source>
        <translation>Mac (macintosh)</translation>
    </message>
    <message>
        <source>Chinese (GB18030)</source>
        <translation>Chinesisch (GB18030)</translation>
    </message>
    <message>
        <source>Japanese (Shift_JIS)</source>
        <translation>Japanisch (Shift_JIS)</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Tag zuerst</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Monat zuerst</translation>
    </message>
    <message>
        <source>Detect the order of dates</source>
        <translation>Datumsreihenfolge erkennen</translation>
    </message>
    <message>
        <source>Choose an encoding, or type its name.</source>
        <translation>Wählen Sie eine Kodierung oder geben Sie ihren Namen ein.</translation>
    </message>
    <message>
        <source>A list of labels in a cell holds the votes of several people with no names.</source>
        <translation>Eine Liste von Labels in einer Zelle enthält die Stimmen mehrerer Personen ohne Namen.</translation>
    </message>
    <message>
        <source>Second file, with a line of labels for each post</source>
        <translation>Zweite Datei mit einer Zeile Labels je Beitrag</translation>
    </message>
    <message>
        <source>File of labels</source>
        <translation>Label-Datei</translation>
    </message>
    <message>
        <source>Choose a file of labels</source>
        <translation>Label-Datei wählen</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Choose below the encoding under which the preview reads right.</source>
        <translation>Wählen Sie unten die Kodierung, mit der die Vorschau richtig aussieht.</translation>
    </message>
    <message>
        <source>Choose “Day first” or “Month first” below, and check the dates in the preview.</source>
        <translation>Wählen Sie unten „Tag zuerst“ oder „Monat zuerst“ und prüfen Sie die Datumsangaben in der Vorschau.</translation>
    </message>
    <message>
        <source>For plain text, tick “%1” below.</source>
        <translation>Für reinen Text setzen Sie unten das Häkchen bei „%1“.</translation>
    </message>
    <message>
        <source>To number them, tick “%1” below.</source>
        <translation>Um sie zu nummerieren, setzen Sie unten das Häkchen bei „%1“.</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Datumsformat</translation>
    </message>
    <message>
        <source>First row names the columns</source>
        <translation>Erste Zeile ist Kopfzeile</translation>
    </message>
    <message>
        <source>Turn HTML into text</source>
        <translation>HTML in Text umwandeln</translation>
    </message>
    <message>
        <source>Lists are votes</source>
        <translation>Listen sind Stimmen</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ReasonField</name>
    <message>
        <source>Give the annotators a reason for your ruling</source>
        <translation>Begründen Sie Ihre Entscheidung für die Annotierenden</translation>
    </message>
    <message>
        <source>Reason for the ruling</source>
        <translation>Grund der Entscheidung</translation>
    </message>
    <message>
        <source>Add the post to the practice set, with your reason as its explanation</source>
        <translation>Den Beitrag zum Übungsset hinzufügen, mit Ihrer Begründung als Erklärung</translation>
    </message>
    <message>
        <source>Not saved.</source>
        <translation>Nicht gespeichert.</translation>
    </message>
    <message>
        <source>Use for practice</source>
        <translation>Zum Üben nutzen</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ReportPage</name>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Copy the methods</source>
        <translation>Methoden kopieren</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF speichern…</translation>
    </message>
    <message>
        <source>Save as HTML…</source>
        <translation>Als HTML speichern…</translation>
    </message>
    <message>
        <source>The report</source>
        <translation>Der Bericht</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>Bericht wird erstellt…</translation>
    </message>
    <message>
        <source>The methods paragraph and its references are on the clipboard.</source>
        <translation>Der Methodenabsatz und seine Quellen sind in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>Reports (*.%1)</source>
        <translation>Berichte (*.%1)</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>Bericht wird erstellt</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Name the annotators</source>
        <translation>Annotierende nennen</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ReviewPage</name>
    <message>
        <source>Disputes</source>
        <translation>Streitfälle</translation>
    </message>
    <message>
        <source>Likely errors</source>
        <translation>Mögliche Fehler</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Neu suchen</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Entscheiden</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Leave the post as it is</source>
        <translation>Den Beitrag unverändert lassen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Undo your last ruling</source>
        <translation>Ihre letzte Entscheidung rückgängig machen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Go back to the post before</source>
        <translation>Zum vorigen Beitrag zurückgehen</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Aufheben</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Save the marked answers as the post&apos;s gold</source>
        <translation>Die markierten Antworten als Gold des Beitrags speichern</translation>
    </message>
    <message>
        <source>Withdraw the ruling, so that the votes decide</source>
        <translation>Die Entscheidung zurücknehmen, sodass die Stimmen entscheiden</translation>
    </message>
    <message>
        <source>Rule as marked and quote the post in the codebook, or stop quoting it</source>
        <translation>Wie markiert entscheiden und den Beitrag im Codebuch zitieren, oder ihn nicht mehr zitieren</translation>
    </message>
    <message>
        <source>Not saved.</source>
        <translation>Nicht gespeichert.</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>Nothing to review</source>
        <translation>Nichts zu prüfen</translation>
    </message>
    <message>
        <source>That was the last one</source>
        <translation>Das war der letzte</translation>
    </message>
    <message>
        <source>Press ← to go back over them, or look again for what you skipped and what is new.</source>
        <translation>Blättern Sie mit ← zurück oder suchen Sie neu nach Ausgelassenem und Hinzugekommenem.</translation>
    </message>
    <message>
        <source>Ruled, and an example: %1</source>
        <translation>Entschieden und Beispiel: %1</translation>
    </message>
    <message>
        <source>Ruled: %1</source>
        <translation>Entschieden: %1</translation>
    </message>
    <message>
        <source>%1
Its gold: %2</source>
        <translation>%1
Sein Gold: %2</translation>
    </message>
    <message>
        <source>(skipped)</source>
        <translation>(ausgelassen)</translation>
    </message>
    <message>
        <source>(unclear)</source>
        <translation>(unklar)</translation>
    </message>
    <message>
        <source>(cleared)</source>
        <translation>(geleert)</translation>
    </message>
    <message>
        <source>%1 (not in gold)</source>
        <translation>%1 (nicht in Gold)</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Which posts</source>
        <translation>Welche Beiträge</translation>
    </message>
</context>
<context>
    <name>crivo::ui::RuleDialog</name>
    <message>
        <source>Add an example</source>
        <translation>Beispiel hinzufügen</translation>
    </message>
    <message>
        <source>Make a rule</source>
        <translation>Regel aufstellen</translation>
    </message>
    <message>
        <source>Search the posts by words or by id</source>
        <translation>Beiträge nach Wörtern oder ID durchsuchen</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Beiträge</translation>
    </message>
    <message>
        <source>Optional. It is added to the label&apos;s guideline, and published</source>
        <translation>Optional. Sie wird der Richtlinie des Labels hinzugefügt und veröffentlicht</translation>
    </message>
    <message>
        <source>It is</source>
        <translation>Es ist</translation>
    </message>
    <message>
        <source>It is not</source>
        <translation>Es ist nicht</translation>
    </message>
    <message>
        <source>The rule</source>
        <translation>Die Regel</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>This becomes your ruling on the post. Under “It is not”, a quoted post is a counter-example. Whoever sees it can no longer label it blind.</source>
        <translation>Das wird Ihre Entscheidung über den Beitrag. Unter „Es ist nicht“ ist ein zitierter Beitrag ein Gegenbeispiel. Wer ihn sieht, kann ihn nicht mehr blind labeln.</translation>
    </message>
    <message>
        <source>Choose a post first.</source>
        <translation>Wählen Sie zuerst einen Beitrag.</translation>
    </message>
    <message>
        <source>Quote the post in the codebook</source>
        <translation>Den Beitrag im Codebuch zitieren</translation>
    </message>
</context>
<context>
    <name>crivo::ui::SchemePage</name>
    <message>
        <source>Scheme</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>Änderungen verwerfen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>The scheme has unsaved changes</source>
        <translation>Das Schema hat ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>What do you want to do with them?</source>
        <translation>Was möchten Sie damit tun?</translation>
    </message>
    <message>
        <source>Save them</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>Dimensionen</translation>
    </message>
    <message>
        <source>Add a dimension</source>
        <translation>Dimension hinzufügen</translation>
    </message>
    <message>
        <source>Remove the dimension</source>
        <translation>Dimension entfernen</translation>
    </message>
    <message>
        <source>Ask it earlier</source>
        <translation>Früher fragen</translation>
    </message>
    <message>
        <source>Ask it later</source>
        <translation>Später fragen</translation>
    </message>
    <message>
        <source>Posts labelled before “%1” had its present guidelines: %2. Their answers stand until new ones are given.</source>
        <translation>Beiträge, die vor den jetzigen Richtlinien für „%1“ gelabelt wurden: %2. Die Antworten gelten, bis neue gegeben werden.</translation>
    </message>
    <message>
        <source>Send them back to the queue</source>
        <translation>Zurück in die Warteschlange</translation>
    </message>
    <message>
        <source>Its name, which becomes a column of exports:</source>
        <translation>Name, der in Exporten zu einer Spalte wird:</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ScoreHistogram</name>
    <message>
        <source>The model&apos;s probabilities, and the threshold between high and low</source>
        <translation>Die Wahrscheinlichkeiten des Modells und der Schwellenwert zwischen hoch und niedrig</translation>
    </message>
    <message numerus="yes">
        <source>%1 to %2: %Ln post(s)</source>
        <translation>
            <numerusform>%1 bis %2: %Ln Beitrag</numerusform>
            <numerusform>%1 bis %2: %Ln Beiträge</numerusform>
        </translation>
    </message>
    <message>
        <source>Posts by the model&apos;s probability, on a logarithmic scale</source>
        <translation>Beiträge nach der Wahrscheinlichkeit des Modells, auf logarithmischer Skala</translation>
    </message>
</context>
<context>
    <name>crivo::ui::Serving</name>
    <message>
        <source>First start serving, on the Invitations tab. The link works only then.</source>
        <translation>Starten Sie zuerst die Bereitstellung im Tab Einladungen. Erst dann funktioniert der Link.</translation>
    </message>
    <message>
        <source>serving annotators</source>
        <translation>für Annotierende bereitgestellt</translation>
    </message>
    <message>
        <source>annotators in browsers are waiting: %1</source>
        <translation>Annotierende im Browser warten: %1</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>The link as a QR code</source>
        <translation>Der Link als QR-Code</translation>
    </message>
</context>
<context>
    <name>crivo::ui::SharingPage</name>
    <message>
        <source>Sharing</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Sync now</source>
        <translation>Synchronisieren</translation>
    </message>
    <message>
        <source>Start sharing</source>
        <translation>Teilen starten</translation>
    </message>
    <message>
        <source>This project is not shared</source>
        <translation>Dieses Projekt wird nicht geteilt</translation>
    </message>
    <message>
        <source>Syncing…</source>
        <translation>Wird synchronisiert…</translation>
    </message>
    <message>
        <source>A large update is waiting</source>
        <translation>Eine große Aktualisierung wartet</translation>
    </message>
    <message>
        <source>Synced %1. Some files are still on their way</source>
        <translation>Synchronisiert: %1. Einige Dateien sind noch unterwegs</translation>
    </message>
    <message>
        <source>Synced %1</source>
        <translation>Synchronisiert: %1</translation>
    </message>
    <message>
        <source>Stop sharing</source>
        <translation>Teilen beenden</translation>
    </message>
    <message>
        <source>Make this copy mine</source>
        <translation>Diese Kopie übernehmen</translation>
    </message>
    <message>
        <source>Save a bundle…</source>
        <translation>Paket speichern…</translation>
    </message>
    <message>
        <source>Save a bundle</source>
        <translation>Paket speichern</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>Von Hand</translation>
    </message>
    <message>
        <source>Not synced. Your work is saved on this computer</source>
        <translation>Nicht synchronisiert. Ihre Arbeit ist auf diesem Computer gespeichert</translation>
    </message>
    <message>
        <source>Synced %1. Your latest work will be sent soon</source>
        <translation>Synchronisiert: %1. Ihre neueste Arbeit wird bald gesendet</translation>
    </message>
    <message>
        <source>Import a bundle…</source>
        <translation>Paket importieren…</translation>
    </message>
    <message>
        <source>Import a bundle</source>
        <translation>Paket importieren</translation>
    </message>
    <message>
        <source>A bundle is one file with all the posts and labels, to send by email or on a USB drive.</source>
        <translation>Ein Paket ist eine Datei mit allen Beiträgen und Labels, zum Weitergeben per E-Mail oder USB-Stick.</translation>
    </message>
    <message>
        <source>The server lets in only members, takes each one&apos;s own work, and leaves the rest to leads. “crivo host” prepares it.</source>
        <translation>Der Server lässt nur Mitglieder zu, nimmt von allen nur die eigene Arbeit an und überlässt den Rest der Leitung. „crivo host“ richtet ihn ein.</translation>
    </message>
    <message>
        <source>Use a folder on a network drive, or one that Nextcloud, Syncthing or Dropbox shares. Others then choose “Join a team” and name the same folder. Whoever can write to it is trusted: they can read everything, and act as anyone.</source>
        <translation>Nutzen Sie einen Ordner auf einem Netzlaufwerk oder einen, den Nextcloud, Syncthing oder Dropbox teilt. Die anderen wählen dann „Team beitreten“ und geben denselben Ordner an. Wer dort schreiben darf, gilt als vertrauenswürdig und kann alles lesen und in jedem Namen handeln.</translation>
    </message>
    <message>
        <source>%1 (this copy)</source>
        <translation>%1 (diese Kopie)</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>Leitung</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>Annotator:in</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keines</translation>
    </message>
    <message>
        <source>Has a copy</source>
        <translation>Hat eine Kopie</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Latest label received</source>
        <translation>Letztes Label erhalten</translation>
    </message>
    <message>
        <source>No, the path is wrong</source>
        <translation>Nein, der Pfad ist falsch</translation>
    </message>
    <message>
        <source>Yes, and I will tell the others to move too</source>
        <translation>Ja, und ich bitte die anderen, mitzuziehen</translation>
    </message>
    <message>
        <source>Move the team to this folder?</source>
        <translation>Das Team in diesen Ordner verlegen?</translation>
    </message>
</context>
<context>
    <name>crivo::ui::SnapshotPage</name>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>crivo::ui::StartPage</name>
    <message>
        <source>New project…</source>
        <translation>Neues Projekt…</translation>
    </message>
    <message>
        <source>Drop a file of posts here</source>
        <translation>Datei mit Beiträgen hier ablegen</translation>
    </message>
    <message>
        <source>A table, JSON Lines, or a dump from a platform. You will see a preview before anything is made.</source>
        <translation>Eine Tabelle, JSON Lines oder ein Datenexport einer Plattform. Sie sehen eine Vorschau, bevor etwas angelegt wird.</translation>
    </message>
    <message>
        <source>Label posts with a model that learns as you go.</source>
        <translation>Beiträge labeln, mit einem Modell, das dabei mitlernt.</translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation>Projekt öffnen…</translation>
    </message>
    <message>
        <source>Join a team…</source>
        <translation>Team beitreten…</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>Demo testen</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Letzte Projekte</translation>
    </message>
</context>
<context>
    <name>crivo::ui::StatusLine</name>
    <message>
        <source>%L1 by you</source>
        <translation>%L1 von Ihnen</translation>
    </message>
    <message>
        <source>%L1 of %L2 labelled and saved</source>
        <translation>%L1 von %L2 gelabelt und gespeichert</translation>
    </message>
</context>
<context>
    <name>crivo::ui::StepWizard</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>crivo::ui::TeamPage</name>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Add a person…</source>
        <translation>Person hinzufügen…</translation>
    </message>
    <message>
        <source>Leaving someone out deletes nothing, and does not change agreement.</source>
        <translation>Jemanden auszunehmen löscht nichts und ändert die Übereinstimmung nicht.</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Groups…</source>
        <translation>Gruppen…</translation>
    </message>
    <message>
        <source>Make a lead</source>
        <translation>Leitung geben</translation>
    </message>
    <message>
        <source>Merge into…</source>
        <translation>Zusammenführen…</translation>
    </message>
    <message>
        <source>Undo a merge…</source>
        <translation>Trennen…</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Audit share</source>
        <translation>Audit-Anteil</translation>
    </message>
    <message>
        <source>People for each audit post</source>
        <translation>Personen pro Audit-Beitrag</translation>
    </message>
    <message>
        <source>The random audit</source>
        <translation>Das Zufallsaudit</translation>
    </message>
    <message>
        <source>Part of everyone&apos;s queue is drawn at random and shown with no suggestion. Those posts go to more than one person, so they measure both agreement and the model. All others go to one person.</source>
        <translation>Ein Teil jeder Warteschlange wird zufällig gezogen und ohne Vorschlag gezeigt. Diese Beiträge gehen an mehrere Personen und messen so die Übereinstimmung und das Modell. Alle übrigen gehen an eine Person.</translation>
    </message>
    <message>
        <source>Share of the queue</source>
        <translation>Anteil der Warteschlange</translation>
    </message>
    <message>
        <source>People for each post</source>
        <translation>Personen pro Beitrag</translation>
    </message>
    <message>
        <source>%1 (also %2)</source>
        <translation>%1 (auch %2)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Gelabelt</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>Unklar</translation>
    </message>
    <message>
        <source>Make an annotator</source>
        <translation>Leitung entziehen</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>Person hinzufügen</translation>
    </message>
    <message>
        <source>Their name, as it will appear in exports:</source>
        <translation>Name der Person, wie er in Exporten erscheint:</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Their labels move to the new name.</source>
        <translation>Die Labels der Person gehen auf den neuen Namen über.</translation>
    </message>
    <message>
        <source>Who is “%1” the same person as? Where both names answered a post, the later answer counts. This can be undone.</source>
        <translation>Wer ist dieselbe Person wie „%1“? Haben beide Namen einen Beitrag beantwortet, zählt die spätere Antwort. Das lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>Which name belongs to a separate person?</source>
        <translation>Welcher Name gehört zu einer anderen Person?</translation>
    </message>
    <message>
        <source>The groups that %1 belongs to, with commas between:</source>
        <translation>Die Gruppen, zu denen %1 gehört, durch Kommas getrennt:</translation>
    </message>
    <message>
        <source>Merge two names</source>
        <translation>Zwei Namen zusammenführen</translation>
    </message>
    <message>
        <source>Undo a merge</source>
        <translation>Namen wieder trennen</translation>
    </message>
    <message>
        <source>Counts in gold</source>
        <translation>Zählt für Gold</translation>
    </message>
    <message>
        <source>Teaches the models</source>
        <translation>Trainiert die Modelle</translation>
    </message>
</context>
<context>
    <name>crivo::ui::Workspace</name>
    <message>
        <source>Waiting for other work on the project to be saved</source>
        <translation>Warten, bis andere Arbeit am Projekt gespeichert ist</translation>
    </message>
    <message>
        <source>the trainer failed, but labels are saved: see Models</source>
        <translation>Trainer fehlgeschlagen, Labels sind aber gespeichert: siehe „Modelle“</translation>
    </message>
</context>
</TS>
