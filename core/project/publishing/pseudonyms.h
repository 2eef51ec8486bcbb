#pragma once

#include <QRegularExpression>

#include "core/project/project.h"

namespace crivo {

/// Stands in for the names in what leaves a project. Every export of one project gives a name the same pseudonym, from
/// any copy. Nobody without the project can tell whose it is, even by trying names.
class Pseudonyms {
public:
    explicit Pseudonyms(const Project& project);

    /// "annotator-1" and so on, in the order of joining.
    const std::string& annotator(MemberId member) const { return annotators_.at(roster_[member].id); }

    /// The same for an author as for mentions of them, whatever the case. Empty for no name.
    std::string author(std::string_view name) const;

    /// Replaces mentions, and takes out links and e-mail addresses. Names in running text stay.
    std::string text(std::string_view text) const;

    /// Like text(), and replaces the members' names too.
    std::string note(std::string_view note) const;

private:
    const Roster& roster_;
    QByteArray key_;
    std::map<MemberId, std::string> annotators_;
    QRegularExpression memberNames_;
};

} // namespace crivo
