#pragma once

#include <QRegularExpression>

#include "core/project/project.h"

namespace crivo {

/// Replaces names with pseudonyms in exported data. Every export of one project, from any copy, gives a name the same
/// pseudonym. Without the project, nobody can tell whose a pseudonym is, even by trying names.
class Pseudonyms {
public:
    static constexpr std::string_view annotatorPrefix = "annotator-";

    explicit Pseudonyms(const Project& project);

    /// Returns "annotator-" and twelve digits. The pseudonym depends neither on the member's name nor on other members.
    /// Someone who was merged into another member gets that member's pseudonym.
    const std::string& annotator(MemberId member) const { return annotators_.at(roster_[member].id); }

    /// Maps each pseudonym that an export may have given to a member, also before a merge, to that member's name.
    std::map<std::string, std::string> namesByPseudonym() const;

    /// An author's pseudonym. Mentions of the author get the same one, however the name is spelt. Empty for no name.
    std::string author(std::string_view name) const;

    /// Returns the id of a post, a parent or a thread unchanged, unless it holds a link or a handle. Equal ids stay
    /// equal.
    std::string id(std::string_view id) const;

    /// Replaces mentions, and takes out links and e-mail addresses. Names in running text stay.
    std::string text(std::string_view text) const;

    /// Like text(), and replaces the members' names too.
    std::string note(std::string_view note) const;

private:
    QByteArray digest(std::string_view message) const;
    std::string pseudonymOf(MemberId id) const;

    const Roster& roster_;
    QByteArray key_;
    std::map<MemberId, std::string> annotators_;
    QRegularExpression memberNames_;
};

} // namespace crivo
