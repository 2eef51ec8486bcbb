#pragma once

#include <string>
#include <vector>

#include "core/formats/columns/layout.h"
#include "core/formats/json/tree.h"

namespace crivo::formats {

/// One of the votes in a cell.
struct NestedVote {
    std::string annotator; ///< Empty if the cell does not say.
    std::string labels;
};

/// Whether a value is an object, or a list that has objects in it.
bool holdsObjects(const Json& value);

/// The member of a vote that names its annotator: `asked` or, if that is empty, one with a usual name. Null if none
/// does.
const Json& annotatorIn(const Json& vote, std::string_view asked);

/// The votes in a list of objects, as in `[{"annotator": "ana", "label": "no"}]`, or in an object that is keyed by
/// annotator, as in `{"ana": "no"}`. Throws BadInput if it cannot tell which member of an object is the label.
std::vector<NestedVote> votesIn(const Json& value, const Layout::Label& column, std::string_view annotatorMember,
                                std::int64_t line);

/// The labels in the value of one of Label Studio's results, such as `{"choices": ["no"]}`.
std::string labelsOfResult(const Json& value);

} // namespace crivo::formats
