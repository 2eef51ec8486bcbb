#pragma once

#include <QFileInfo>

#include "core/project/project.h"

namespace crivo {

/// Chooses the annotators for a file that does not say who gave its labels.
///
/// An annotator is named after the file, or after its member in an archive. A file keeps its annotator if its path was
/// imported before, or if it was only moved. Any other file with that name gets a new annotator, with a longer name. A
/// file that is named after a member who was added in another way belongs to that member.
class FileAnnotators {
public:
    /// `import` has the file's name and source. Imports after `batchStart` are part of the same request as this one.
    FileAnnotators(Project& project, MemberId author, QString path, const db::Import& import, db::ChangeKey batchStart);

    /// Finds the annotator, if the project has them already. `part` is the archive's member, or empty.
    std::optional<MemberId> find(std::string_view part) const;

    /// Finds the annotator, or adds them to the project.
    MemberId require(std::string_view part);

    /// The annotators that were named after this file, to be stored with the import.
    const std::vector<db::Namesake>& namesakes() const { return namesakes_; }

private:
    QFileInfo fileOf(std::string_view part) const;
    std::string freeName(std::string_view part) const;

    Project& project_;
    QString path_;
    std::map<std::string, db::Namesake, std::less<>> earlier_; ///< This file's annotators, by part.
    std::set<std::string> fileNames_;                          ///< The name keys of all annotators named after files.
    std::vector<db::Namesake> namesakes_;
};

} // namespace crivo
