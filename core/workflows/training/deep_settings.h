#pragma once

#include <QJsonObject>

#include "core/ml/models/deep_settings.h"
#include "core/project/project.h"

namespace crivo {

/// An option of the deep loop that a lead can set. The window and `crivo train` are both built from the table of these.
struct DeepOption {
    enum class Type { Count, Share, Switch, Choice, Names };

    const char* name;
    QString (*title)();
    Type type;
    double least = 0; ///< With `most`, the range of a number.
    double most = 0;
    QStringList choices; ///< For Type::Choice and Type::Names.
    std::function<QJsonValue(const ml::DeepSettings&)> get;
    std::function<void(ml::DeepSettings&, const QJsonValue&)> set;

    /// Reads a value as someone would type it. Throws an Error that says what is allowed.
    QJsonValue parse(const QString& text) const;
    QString format(const QJsonValue& value) const;
};

std::span<const DeepOption> deepOptions();

/// The options that the project's deep runs use. Stored values that make no sense give way to the defaults.
ml::DeepSettings deepSettings(const Project& project);
void changeDeepSettings(Project& project, MemberId lead, const ml::DeepSettings& options);

/// To and from the values that differ from the defaults, by the names of deepOptions().
QJsonObject toJson(const ml::DeepSettings& options);
ml::DeepSettings deepOptionsFrom(const QJsonObject& values);

enum class MethodRole {
    Member, ///< It joins the ensemble's other members.
    Filter, ///< It is the one model that the deep loop trains. The fast loop blends it in, by its held-out merit.
};

/// Has a method that trainer::listGuests() knows take part in deep runs from now on.
void adoptMethod(Project& project, MemberId lead, const std::string& method, MethodRole role);

} // namespace crivo
