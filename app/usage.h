#pragma once

#include <QStringList>
#include <vector>

#include <CLI/CLI.hpp>

namespace crivo::app {

/// An option or a positional argument.
struct Parameter {
    QStringList names; ///< With their dashes, as in -o and --output. A positional argument has one name, without.
    QString value;     ///< The value's placeholder, as in PATH or grid|bayes. Empty for a flag.
    QString description;
    QString fallback; ///< The default, where --help shows one.
    bool required = false;
    bool repeats = false;

    bool isOption() const { return names.front().startsWith('-'); }
    bool takesPath() const;

    /// The allowed values, if the parameter has a fixed list of them.
    QStringList choices() const;
};

/// What --help says of the program or of a command, as plain values.
struct Usage {
    QString name;
    QString summary;
    QString footer;
    QString topic;
    std::vector<Parameter> options;
    std::vector<Parameter> arguments;
    std::vector<Usage> commands;
};

Usage usageOf(const CLI::App& program);

/// The manual page, in roff format.
QString manPage(const Usage& program);

QString bashCompletion(const Usage& program);
QString zshCompletion(const Usage& program);
QString fishCompletion(const Usage& program);

} // namespace crivo::app
