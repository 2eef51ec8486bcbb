#include "app/usage.h"

#include <QRegularExpression>

namespace crivo::app {
namespace {

/// CLI11 puts a value's checks after its type, as in INT:POSITIVE and TEXT:{grid,bayes}.
QString valueOf(const CLI::Option& option) {
    static const QRegularExpression members(R"(:\{(.*)\})");
    const auto type = QString::fromStdString(option.get_type_name());
    const auto match = members.match(type);
    return match.hasMatch() ? match.captured(1).replace(',', '|') : type.section(':', 0, 0);
}

Parameter parameterOf(const CLI::Option& option) {
    const bool isFlag = option.get_items_expected_max() == 0;
    Parameter parameter{.value = isFlag ? QString() : valueOf(option),
                        .description = QString::fromStdString(option.get_description()),
                        .fallback = isFlag ? QString() : QString::fromStdString(option.get_default_str()),
                        .required = option.get_required(),
                        .repeats = option.get_expected_max() > 1};
    for (const std::string& name : option.get_snames())
        parameter.names << "-" + QString::fromStdString(name);
    for (const std::string& name : option.get_lnames())
        parameter.names << "--" + QString::fromStdString(name);
    if (parameter.names.isEmpty())
        parameter.names << QString::fromStdString(option.get_name());
    return parameter;
}

} // namespace

bool Parameter::takesPath() const {
    static const QRegularExpression path("PATH|FILE|FOLDER");
    return value.contains(path);
}

QStringList Parameter::choices() const {
    static const QRegularExpression words(R"(^[a-z0-9-]+(\|[a-z0-9-]+)+$)");
    return value.contains(words) ? value.split('|') : QStringList();
}

Usage usageOf(const CLI::App& program) {
    Usage usage{.name = QString::fromStdString(program.get_name()),
                .summary = QString::fromStdString(program.get_description()),
                .footer = QString::fromStdString(program.get_footer()),
                .topic = QString::fromStdString(program.get_group())};
    for (const CLI::Option* option : program.get_options())
        if (!option->get_group().empty()) // --help hides the others.
            (option->nonpositional() ? usage.options : usage.arguments).push_back(parameterOf(*option));
    for (const CLI::App* command : program.get_subcommands({}))
        usage.commands.push_back(usageOf(*command));
    return usage;
}

} // namespace crivo::app
