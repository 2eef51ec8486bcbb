#pragma once

#include <QRegularExpression>

#include "core/project/project.h"

namespace crivo {

/// Stands in for the names in what leaves a project. Every export of one project gives a name the same pseudonym, from
/// any copy. Nobody without the project can tell whose it is, even by trying names.
class Pseudonyms {
public:
    explicit Pseudonyms(const Project& project);

    /// "annotator-" and twelve digits. It depends on no other member, nor on their own name. Someone who was merged
    /// into another member has that member's.
    const std::string& annotator(MemberId member) const { return annotators_.at(roster_[member].id); }

    /// The same for an author as for mentions of them, however the name is spelt. Empty for no name.
    std::string author(std::string_view name) const;

    /// The id of a post, a parent or a thread as it is, unless it holds a link or a handle. Equal ids stay equal.
    std::string id(std::string_view id) const;

    /// Replaces mentions, and takes out links and e-mail addresses. Names in running text stay.
    std::string text(std::string_view text) const;

    /// Like text(), and replaces the members' names too.
    std::string note(std::string_view note) const;

private:
    QByteArray digest(std::string_view message) const;

    const Roster& roster_;
    QByteArray key_;
    std::map<MemberId, std::string> annotators_;
    QRegularExpression memberNames_;
};

} // namespace crivo
