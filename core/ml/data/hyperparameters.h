#pragma once

#include <map>
#include <string>

namespace crivo::ml {

/// A value for each hyperparameter of a model, by name.
using Hyperparameters = std::map<std::string, double>;

/// For a switch, which is off if it is missing.
inline bool isOn(const Hyperparameters& parameters, const std::string& name) {
    return parameters.contains(name) && parameters.at(name) != 0;
}

} // namespace crivo::ml
