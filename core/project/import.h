#pragma once

#include <QStringList>

#include "core/formats/records.h"
#include "core/project/label_matching.h"
#include "core/project/project.h"

namespace crivo {

struct ImportOptions {
    formats::ReadOptions reading;
    std::string annotator; ///< Who gave the labels that the file credits to nobody. If empty, the file's name says.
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

    /// A line for each count that is not zero.
    QStringList lines() const;
};

/// Adds the posts and labels of some files: all of them or, if anything throws, none. What was imported before changes
/// nothing. An Error names the file, the line and the cause.
ImportSummary importFiles(Project& project, MemberId author, const QStringList& paths, const ImportOptions& options,
                          const Progress& progress = unwatched);

/// Gives each record to the function that it is called with.
using RecordSource = std::function<formats::ReadSummary(const std::function<void(const formats::Record&)>&)>;

/// The same for records from anywhere. `name` stands for the file.
ImportSummary importRecords(Project& project, MemberId author, const QString& name, const RecordSource& source,
                            const ImportOptions& options);

} // namespace crivo
