#pragma once

#include <random>

#include "core/project/members.h"
#include "core/scheme/scheme_file.h"
#include "core/workflows/export/export.h"
#include "core/workflows/import/import.h"
#include "support/sandbox.h"

/// Small projects on real files.
namespace crivo::test {

/// Its lead is "lia". `scheme` is a built-in name, or the JSON of a scheme file.
inline std::unique_ptr<Project> newProject(const QString& scheme = "binary") {
    return Project::create(freshPath("study.crivo"),
                           scheme.startsWith('{') ? parseScheme(scheme.toStdString()) : loadScheme(scheme), "lia");
}

inline MemberId leadOf(const Project& project) {
    return project.roster().firstLead().id;
}

inline ImportSummary importCsv(Project& project, const QByteArray& csv, const ImportOptions& options = {}) {
    return importFiles(project, leadOf(project), {freshFile("posts.csv", csv)}, options);
}

/// Rows of `id,label`, with no header, as one person's answers to the primary dimension.
inline ImportSummary importLabels(Project& project, const std::string& annotator, const QByteArray& rows) {
    const std::string dimension = project.scheme().dimensions[project.scheme().primary()].name;
    return importCsv(project, "id,label\n" + rows,
                     {.reading = {.columns = {.labels = {{dimension, annotator, "label"}}}}});
}

/// The CSV that an export writes.
inline QByteArray exported(Project& project, std::string_view kind = "gold") {
    const QString path = freshPath("out.csv");
    exportTo(project, path, kind);
    return contentsOf(path).replace("\r\n", "\n");
}

/// Invented posts with the ids p0, p1 and so on. Every `oneIn`th, starting with the first, has words that give it away.
struct ToyPosts {
    int count = 200;
    int oneIn = 4;

    bool isTarget(int post) const { return post % oneIn == 0; }
    bool isTarget(const std::string& id) const { return isTarget(std::stoi(id.substr(1))); }

    QByteArray csv() const {
        const QByteArrayList telling{"vermin", "filth", "plague", "parasites"};
        std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): the same posts every time
        const auto word = [&] {
            const auto number = random() % 400;
            return QByteArray(1, 'b' + number % 20) + 'a' + static_cast<char>('b' + number / 20) + "o ";
        };
        QByteArray table = "id,text\n";
        for (int post = 0; post < count; ++post) {
            table += 'p' + QByteArray::number(post) + ',';
            for (int words = 0; words < 7; ++words)
                table += word();
            table += (isTarget(post) ? telling[random() % telling.size()] : word().trimmed()) + '\n';
        }
        return table;
    }

    /// The true `binary` labels of some posts, for importLabels().
    QByteArray labels(int from, int to) const {
        QByteArray rows;
        for (int post = from; post < to; ++post)
            rows += 'p' + QByteArray::number(post) + (isTarget(post) ? ",yes\n" : ",no\n");
        return rows;
    }
};

/// A `binary` project of these posts, in which "ana" has labelled the first few.
inline std::unique_ptr<Project> toyProject(const ToyPosts& posts = {}, int labelled = 0) {
    auto project = newProject();
    importCsv(*project, posts.csv());
    if (labelled > 0)
        importLabels(*project, "ana", posts.labels(0, labelled));
    return project;
}

} // namespace crivo::test
