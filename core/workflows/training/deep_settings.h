#pragma once

#include <nlohmann/json.hpp>

#include "core/base/json_node.h"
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
    std::function<nlohmann::json(const ml::DeepSettings&)> get;
    std::function<void(ml::DeepSettings&, const JsonNode&)> set;

    /// Reads a value as someone would type it. Throws an Error that says what is allowed.
    JsonNode parse(const QString& text) const;
    QString format(const JsonNode& value) const;
};

std::span<const DeepOption> deepOptions();

/// The options that the project's deep runs use. Stored values that make no sense give way to the defaults.
ml::DeepSettings deepSettings(const Project& project);
void changeDeepSettings(Project& project, MemberId lead, const ml::DeepSettings& options);

/// To and from the values that differ from the defaults, by the names of deepOptions().
nlohmann::json toJson(const ml::DeepSettings& options);
ml::DeepSettings deepOptionsFrom(const JsonNode& values);

enum class MethodRole {
    Member, ///< It joins the ensemble's other members.
    Filter, ///< It takes the place of the filter's own model. See adoptResult().
};

/// Has a method take part in deep runs from now on. As the filter, it is the only one that they train.
void adoptMethod(Project& project, MemberId lead, const std::string& method, MethodRole role);

} // namespace crivo
