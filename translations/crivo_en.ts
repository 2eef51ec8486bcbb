<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Message</name>
    <message numerus="yes">
        <source>%1 has embedded %Ln post(s).</source>
        <translation>
            <numerusform>%1 has embedded %Ln post.</numerusform>
            <numerusform>%1 has embedded %Ln posts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The queue has only %n post(s) left.</source>
        <translation>
            <numerusform>The queue has only %n post left.</numerusform>
            <numerusform>The queue has only %n posts left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The pool has only %Ln post(s) left that nobody has had. Make the phase no larger than that, or widen the pool.</source>
        <translation>
            <numerusform>The pool has only %Ln post left that nobody has had. Make the phase no larger than that, or widen the pool.</numerusform>
            <numerusform>The pool has only %Ln posts left that nobody has had. Make the phase no larger than that, or widen the pool.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %1, trained on %Ln post(s).</source>
        <translation>
            <numerusform>Wrote %1, trained on %Ln post.</numerusform>
            <numerusform>Wrote %1, trained on %Ln posts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: macro-F1 %2 (95% interval %3 to %4) on %Ln post(s).</source>
        <translation>
            <numerusform>%1: macro-F1 %2 (95% interval %3 to %4) on %Ln post.</numerusform>
            <numerusform>%1: macro-F1 %2 (95% interval %3 to %4) on %Ln posts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The labelled posts make only %n sample(s) of this size. Choose an earlier sample, or a smaller size.</source>
        <translation>
            <numerusform>The labelled posts make only %n sample of this size. Choose an earlier sample, or a smaller size.</numerusform>
            <numerusform>The labelled posts make only %n samples of this size. Choose an earlier sample, or a smaller size.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have been reading for %n minute(s). This is a good moment for a break. Everything is saved.</source>
        <translation>
            <numerusform>You have been reading for %n minute. This is a good moment for a break. Everything is saved.</numerusform>
            <numerusform>You have been reading for %n minutes. This is a good moment for a break. Everything is saved.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It also sends %Ln parent post(s).</source>
        <translation>
            <numerusform>It also sends %Ln parent post.</numerusform>
            <numerusform>It also sends %Ln parent posts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The prompt quotes %Ln example(s), with their rulings. No ids, authors, notes or other labels are sent.</source>
        <translation>
            <numerusform>The prompt quotes %Ln example, with its ruling. No ids, authors, notes or other labels are sent.</numerusform>
            <numerusform>The prompt quotes %Ln examples, with their rulings. No ids, authors, notes or other labels are sent.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SafekeepingPage</name>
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
            <numerusform>%Ln label</numerusform>
            <numerusform>%Ln labels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of those posts have been labelled or noted since. That work goes too, and is kept only in a backup that is made first.</source>
        <translation>
            <numerusform>%Ln of those posts has been labelled or noted since. That work goes too, and is kept only in a backup that is made first.</numerusform>
            <numerusform>%Ln of those posts have been labelled or noted since. That work goes too, and is kept only in a backup that is made first.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>crivo::ui::BreakdownPage</name>
    <message numerus="yes">
        <source>Open its %Ln post(s)</source>
        <translation>
            <numerusform>Open its %Ln post</numerusform>
            <numerusform>Open its %Ln posts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>crivo::ui::PostsModel</name>
    <message numerus="yes">
        <source>%n hidden</source>
        <translation>
            <numerusform>%n hidden</numerusform>
            <numerusform>%n hidden</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>crivo::ui::ScoreHistogram</name>
    <message numerus="yes">
        <source>%1 to %2: %Ln post(s)</source>
        <translation>
            <numerusform>%1 to %2: %Ln post</numerusform>
            <numerusform>%1 to %2: %Ln posts</numerusform>
        </translation>
    </message>
</context>
</TS>
