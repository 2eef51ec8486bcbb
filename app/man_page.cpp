#include "app/usage.h"
#include "crivo_version.h"

namespace crivo::app {
namespace {

constexpr const char* opening = R"(.TH CRIVO 1 "" "crivo %1" "User Commands"
.nh
.ad l
.SH NAME
crivo \- label social-media posts
.SH SYNOPSIS
\fBcrivo\fR [\fIproject\fR]
.br
\fBcrivo\fR \fIcommand\fR [\fIoptions\fR] [\fIarguments\fR]
.SH DESCRIPTION)";

constexpr const char* closing = R"(.SH EXIT STATUS
0 after success, 1 after a failure, and 2 after a mistake in the options.
.SH SEE ALSO
The manual, which starts at \fIshare/doc/crivo/README.md\fR in the folder where Crivo is installed.)";

/// Text that roff shows as it is, whatever encoding it expects.
QString escaped(const QString& text) {
    QString roff = text.startsWith('.') || text.startsWith('\'') ? "\\&" : "";
    for (const uint letter : text.simplified().toUcs4()) {
        if (letter > 127)
            roff += QString::asprintf("\\[u%04X]", letter);
        else if (letter == '\\')
            roff += "\\e";
        else if (letter == '-')
            roff += "\\-";
        else
            roff += QChar(letter);
    }
    return roff;
}

QString bold(const QString& text) {
    return "\\fB" + escaped(text) + "\\fR";
}

QString italic(const QString& text) {
    return "\\fI" + escaped(text).replace('|', "|\\:").replace(',', ",\\:") + "\\fR"; // Long lists may break.
}

QStringList entry(const Parameter& parameter) {
    QString heading = bold(parameter.names.join(", "));
    if (!parameter.value.isEmpty())
        heading += ' ' + italic(parameter.value);
    QString text = parameter.description;
    if (!parameter.fallback.isEmpty())
        text += " (default: " + parameter.fallback + ')';
    if (parameter.required && parameter.isOption())
        text += " (required)";
    return {".TP", heading, escaped(text)};
}

QStringList section(const Usage& command) {
    QString synopsis = bold("crivo " + command.name) + " [" + italic("options") + ']';
    QStringList entries;
    for (const Parameter& argument : command.arguments) {
        const QString name = italic(argument.names.front()) + (argument.repeats ? "..." : "");
        synopsis += ' ' + (argument.required ? name : '[' + name + ']');
        entries << entry(argument);
    }
    for (const Parameter& option : command.options)
        if (!option.names.contains("--help"))
            entries << entry(option);
    QStringList lines{".SS " + escaped(command.name), synopsis, ".PP", escaped(command.summary + '.')};
    if (!command.footer.isEmpty())
        lines << escaped(command.footer);
    return lines + entries;
}

} // namespace

QString manPage(const Usage& program) {
    QStringList lines{QString(opening).arg(CRIVO_VERSION), escaped(program.summary), escaped(program.footer),
                      ".SH OPTIONS"};
    for (const Parameter& option : program.options)
        lines << entry(option);
    QString topic;
    for (const Usage& command : program.commands) {
        if (std::exchange(topic, command.topic) != command.topic)
            lines << ".SH COMMANDS: " + escaped(topic.toUpper());
        lines << section(command);
    }
    return (lines << closing).join('\n');
}

} // namespace crivo::app
