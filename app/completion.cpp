#include "app/usage.h"

namespace crivo::app {
namespace {

// If the script offers no completion, bash falls back on file names.
constexpr const char* bashScript = R"sh(_crivo() {
    local word=${COMP_WORDS[COMP_CWORD]} words
    case "${COMP_WORDS[*]:1:COMP_CWORD-1} :${word:0:1}" in
%1
    *) return ;;
    esac
    COMPREPLY=($(compgen -W "$words" -- "$word"))
}
complete -o default -F _crivo crivo)sh";

constexpr const char* zshScript = R"sh(#compdef crivo
local curcontext=$curcontext state line
local -a subcommands=(
%1
)
_arguments -C %2 '1: :->first' '*:: :->rest' && return
case $state:$line[1] in
first:*) _describe command subcommands; _files -g "*.crivo" ;;
%3
esac)sh";

QStringList namesOf(const std::vector<Parameter>& options) {
    QStringList names;
    for (const Parameter& option : options)
        names << option.names;
    return names;
}

/// Quotes a text as one word, for zsh and fish.
QString quoted(const QString& text) {
    return '\'' + text.simplified().replace('\'', R"('\'')") + '\'';
}

QString zshValue(const Parameter& parameter) {
    const QString prompt = ':' + parameter.value + ':';
    if (const QStringList choices = parameter.choices(); !choices.isEmpty())
        return prompt + '(' + choices.join(' ') + ')';
    return prompt + (parameter.takesPath() ? "_files" : " ");
}

QString zshSpecifications(const Usage& command) {
    QStringList specifications;
    for (const Parameter& option : command.options) {
        const QString help = '[' + QString(option.description).replace('[', "\\[").replace(']', "\\]") + ']';
        for (const QString& name : option.names)
            specifications << quoted((option.repeats ? "*" : "") + name + help +
                                     (option.value.isEmpty() ? "" : zshValue(option)));
    }
    for (const Parameter& argument : command.arguments)
        specifications << quoted((argument.repeats ? "*" : "") + zshValue(argument));
    return specifications.join(" \\\n    ");
}

QStringList fishRules(const Usage& command, const QString& condition) {
    const QString start = "complete -c crivo -n " + quoted(condition);
    QStringList rules;
    for (const Parameter& option : command.options) {
        QString rule = start;
        for (const QString& name : option.names)
            rule += name.startsWith("--") ? " -l " + name.mid(2) : " -s " + name.mid(1);
        if (!option.value.isEmpty())
            rule += option.takesPath() ? " -r" : " -x -a " + quoted(option.choices().join(' '));
        rules << rule + " -d " + quoted(option.description);
    }
    for (const Parameter& argument : command.arguments)
        if (const QStringList choices = argument.choices(); !choices.isEmpty())
            rules << start + " -a " + quoted(choices.join(' '));
    return rules;
}

} // namespace

QString bashCompletion(const Usage& program) {
    QStringList cases;
    const auto offer = [&](const QString& pattern, const QStringList& words) {
        cases << QString("    %1) words='%2' ;;").arg(pattern, words.join(' '));
    };
    QStringList names;
    for (const Usage& command : program.commands) {
        names << command.name;
        for (const Parameter& option : command.options)
            if (const QStringList choices = option.choices(); !choices.isEmpty())
                offer(QString("'%1'*' %2 :'*").arg(command.name, option.names.back()), choices);
        offer(QString("'%1 '*:-").arg(command.name), namesOf(command.options));
    }
    offer("' :-'", namesOf(program.options));
    offer("' :'*", names);
    return QString(bashScript).arg(cases.join('\n'));
}

QString zshCompletion(const Usage& program) {
    QStringList names;
    QStringList cases;
    for (const Usage& command : program.commands) {
        names << "    " + quoted(command.name + ':' + command.summary);
        cases << QString("rest:%1) _arguments %2 ;;").arg(command.name, zshSpecifications(command));
    }
    return QString(zshScript).arg(names.join('\n'), zshSpecifications(program), cases.join('\n'));
}

QString fishCompletion(const Usage& program) {
    QStringList rules = fishRules(program, "__fish_use_subcommand");
    for (const Usage& command : program.commands)
        rules << QString("complete -c crivo -n __fish_use_subcommand -a %1 -d %2")
                     .arg(command.name, quoted(command.summary))
              << fishRules(command, "__fish_seen_subcommand_from " + command.name);
    return rules.join('\n');
}

} // namespace crivo::app
