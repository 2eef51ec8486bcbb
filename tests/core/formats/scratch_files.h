#pragma once

#include <QFile>
#include <QTemporaryDir>
#include <QTest>
#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include <archive.h>
#include <archive_entry.h>

#include "core/formats/records.h"

/// Small files written for one test, and what reading them gives.
namespace crivo::formats::scratch {

using Strings = std::vector<std::string>;
using Members = std::vector<std::pair<std::string, std::string>>;

inline QString pathOf(const QString& name) {
    static const QTemporaryDir folder;
    return folder.filePath(name);
}

/// JSON is written with apostrophes for quotes, to spare the reader the backslashes.
inline std::string withQuotes(std::string text) {
    std::ranges::replace(text, '\'', '"');
    return text;
}

inline QString file(const QString& name, std::string_view bytes) {
    QFile out(pathOf(name));
    if (!out.open(QIODevice::WriteOnly) || out.write(QByteArrayView(bytes).toByteArray()) != std::ssize(bytes))
        qFatal("Could not write a scratch file");
    return out.fileName();
}

inline std::string bytesOf(const QString& path) {
    QFile in(path);
    return in.open(QIODevice::ReadOnly) ? in.readAll().toStdString() : "";
}

/// Packs members by the rule that `name` implies: a ZIP archive, or one compressed file. Each is written `copies` times
/// over.
inline QString packed(const QString& name, const Members& members, int copies = 1) {
    archive* out = archive_write_new();
    if (name.endsWith(u".zip") || name.endsWith(u".xlsx") || name.endsWith(u".ods")) {
        archive_write_set_format_zip(out);
    } else {
        archive_write_set_format_raw(out);
        archive_write_add_filter_by_name(out, name.endsWith(u".gz") ? "gzip" : qPrintable(name.section(u'.', -1)));
    }
    archive_write_open_filename(out, qPrintable(pathOf(name)));
    for (const auto& [member, bytes] : members) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, member.c_str());
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_write_header(out, entry);
        for (int copy = 0; copy < copies; ++copy)
            archive_write_data(out, bytes.data(), bytes.size());
        archive_entry_free(entry);
    }
    archive_write_free(out);
    return pathOf(name);
}

/// A file's records, a column at a time.
struct Contents {
    Strings ids, texts, parents, threads, titles, authors, dates, augmented;
    std::vector<std::int64_t> lines;
    bool hasText = true;
    std::vector<RawAnswer> rawAnswers;
    /// As "id/dimension/annotator/labels", with "not " before negated labels and " (assisted)" after assisted ones.
    Strings answers;
    ReadSummary summary;

    std::int64_t skipped(const QString& reason) const {
        const auto found =
            std::ranges::find_if(summary.skipped, [&](const auto& entry) { return entry.first.contains(reason); });
        return found == summary.skipped.end() ? 0 : found->second;
    }

    void add(const Record& record) {
        ids.emplace_back(record.id);
        texts.emplace_back(record.text);
        parents.emplace_back(record.parent);
        threads.emplace_back(record.thread);
        titles.emplace_back(record.title);
        authors.emplace_back(record.author);
        dates.emplace_back(record.date);
        augmented.emplace_back(record.extra);
        lines.push_back(record.line);
        hasText = record.hasText;
        for (const RawAnswer& answer : record.answers) {
            rawAnswers.push_back(answer);
            answers.push_back(ids.back() + "/" + answer.dimension + "/" + answer.annotator + "/" +
                              (answer.negated ? "not " : "") + answer.labels + (answer.assisted ? " (assisted)" : ""));
        }
    }
};

inline Contents load(const QString& path, const ReadOptions& options = {}) {
    Contents contents;
    contents.summary = readRecords(path, options, [&](const Record& record) { contents.add(record); });
    return contents;
}

inline Contents csv(std::string_view bytes, const ReadOptions& options = {}) {
    return load(file("posts.csv", bytes), options);
}

inline Contents json(std::string_view bytes, const ReadOptions& options = {}) {
    return load(file("posts.json", bytes), options);
}

inline ReadOptions withLabels(std::vector<LabelColumn> labels) {
    return {.columns = {.labels = std::move(labels)}};
}

/// The message with which a file is refused.
inline QString refusal(const QString& path, const ReadOptions& options = {}) {
    try {
        readRecords(path, options, [](const Record&) {});
    } catch (const ReadError& error) {
        return QString::fromUtf8(error.what());
    }
    return "The file was accepted.";
}

/// The setting that the refusal of a file points to.
inline Remedy remedyFor(const QString& path, const ReadOptions& options = {}) {
    try {
        readRecords(path, options, [](const Record&) {});
    } catch (const ReadError& error) {
        return error.remedy();
    }
    return Remedy::None;
}

} // namespace crivo::formats::scratch

#define VERIFY_SAYS(message, words)                                          \
    do {                                                                     \
        const QString said = (message);                                      \
        QVERIFY2(said.contains(QString::fromUtf8(words)), qPrintable(said)); \
    } while (false)

/// Lets QCOMPARE show the strings that differ.
template <>
inline char* QTest::toString(const crivo::formats::scratch::Strings& t) {
    std::string all;
    for (const std::string& each : t)
        all += "«" + each + "» ";
    return qstrdup(all.c_str());
}
