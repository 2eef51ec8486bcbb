#pragma once

#include <QStringList>

#include "core/formats/records.h"
#include "core/project/project.h"
#include "core/workflows/import/label_matching.h"

namespace crivo {

struct ImportOptions {
    formats::ReadOptions reading;
    /// Who gave the labels that the file credits to nobody. If empty, defaultAnnotator() or else the file's name says.
    std::string annotator;
    LabelMap map;
    std::string idPrefix;
    bool assisted = false; ///< The annotators saw suggestions, so their labels do not count as blind.
};

struct ImportSummary {
    std::int64_t postsAdded = 0;
    std::int64_t postsKnown = 0;
    std::int64_t labelsAdded = 0;
    std::int64_t labelsReplaced = 0;
    std::int64_t labelsKnown = 0;
    std::map<QString, std::int64_t> skipped; ///< By reason.
    QStringList credited;                    ///< Who got the labels that named nobody.

    /// A line for each count that is not zero.
    QStringList lines() const;
};

/// Whose the labels are that name nobody: the owner's, in the copy of a member who is no lead. Otherwise null.
const Member* defaultAnnotator(const Project& project);

/// Adds the posts and labels of some files: all of them or, if anything throws, none. An Error names the file, the line
/// and the cause.
///
/// A label equal to the last one imported for that post and annotator changes nothing, even if it has been corrected in
/// the window since. Any other replaces the earlier one. Crivo's own gold is never blind, and is no vote where the
/// project has other people's.
ImportSummary importFiles(Project& project, MemberId author, const QStringList& paths, const ImportOptions& options,
                          const Progress& progress = unwatched);

/// Gives each record to the function that it is called with.
using RecordSource = std::function<formats::ReadSummary(const std::function<void(const formats::Record&)>&)>;

/// The same for records from anywhere. `name` stands for the file.
ImportSummary importRecords(Project& project, MemberId author, const QString& name, const RecordSource& source,
                            const ImportOptions& options);

} // namespace crivo
