#pragma once

#include <QFileInfo>

#include "core/project/project.h"

namespace crivo {

/// Stands in for the people behind one file whose labels name nobody.
///
/// They are called after the file, or after its member in an archive. A file at a path that was imported before is the
/// same person's, and so is one that was only moved. Any other file of that name is someone else's, who gets a longer
/// name. A file named after a member who was added in another way is that member's.
class FileAnnotators {
public:
    /// `import` has the file's name and source. The imports after `batchStart` were asked for together with it.
    FileAnnotators(Project& project, MemberId author, QString path, const db::Import& import, db::ChangeKey batchStart);

    /// Nothing if the project does not have them yet. `part` is the archive's member, or empty.
    std::optional<MemberId> find(std::string_view part) const;

    /// Adds them to the project if need be.
    MemberId require(std::string_view part);

    /// For the import's record.
    const std::vector<db::Namesake>& namesakes() const { return namesakes_; }

private:
    QFileInfo fileOf(std::string_view part) const;
    std::string freeName(std::string_view part) const;

    Project& project_;
    QString path_;
    std::map<std::string, db::Namesake, std::less<>> earlier_; ///< Of this very file, by part.
    std::set<std::string> fileNames_;                          ///< The keys of all the names that files have given.
    std::vector<db::Namesake> namesakes_;
};

} // namespace crivo
