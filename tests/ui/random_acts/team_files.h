#pragma once

#include <nlohmann/json.hpp>

#include "acknowledged_work.h"
#include "db/project_file.h"
#include "support/training.h"

namespace crivo::test {

/// How many milliseconds a process may take before it counts as hung. A loaded machine needs far less.
constexpr int hangsAfter = 180'000;

inline void verifyOrThrow(bool holds, const QString& otherwise) {
    if (!holds)
        throw std::runtime_error(otherwise.toStdString());
}

inline void runOrThrow(const QStringList& arguments) {
    const Outcome outcome = runCrivo(arguments);
    verifyOrThrow(outcome.status == 0, arguments.join(' ') + " failed: " + outcome.messages);
}

/// The labels and notes that a project exports. Throws unless the file is sound.
inline Entries entriesOf(const QString& path) {
    Entries entries;
    for (const auto& [what, kind] :
         {std::pair("annotations", "label"), std::pair("checks", "label"), std::pair("notes", "note")}) {
        const QString table = freshPath("found.jsonl");
        runOrThrow({"export", path, table, "--what", what});
        for (const QByteArray& line : contentsOf(table).split('\n')) {
            if (line.isEmpty())
                continue;
            const auto row = nlohmann::json::parse(line.toStdString());
            const auto cell = [&](const char* column) {
                return row.at(column).is_null() ? QString() : QString::fromStdString(row.at(column));
            };
            if (!cell(kind).isEmpty())
                entries[entryKey(cell("annotator"), cell("id"), kind)] = cell(kind);
        }
        QFileInfo(table).dir().removeRecursively();
    }
    const auto verdict = db::openProjectFile(path, db::Access::Read).value<std::string>("PRAGMA integrity_check");
    verifyOrThrow(verdict == "ok", path + " is damaged: " + verdict.value_or("").c_str());
    return entries;
}

/// The files of a small team: the project of the lead "lia", their shared folder, and the copy of the member "bo".
/// "ana" and "dee" share the lead's window, and the labels of "cy" are imported.
class TeamFiles {
public:
    struct Batch {
        QString file;
        Entries labels;
    };

    TeamFiles() {
        QDir().mkpath(QFileInfo(path()).path());
        QDir().mkpath(team());
        runOrThrow({"new", path(), "--scheme", "binary", "--lead", "lia"});
        runOrThrow({"members", path(), "--add", "ana", "--add", "dee"});
        overwrite(QFileInfo(path()).dir().filePath("more.csv"), contentsOf(newPosts(10, {}).file));
        runOrThrow({"import", path(), newPosts(300, {}).file});
        Project project(path());
        trainQuickly(project);
        runOrThrow({"sync", path(), team()});
        runOrThrow({"join", team(), bosCopy(), "--annotator", "bo"});
    }

    QString path() const { return root_.filePath(QString("folder-%1/study-%2.crivo").arg(folder_).arg(file_)); }
    QString team() const { return root_.filePath("team"); }
    QString bosCopy() const { return root_.filePath("bo.crivo"); }

    void renameFile() {
        const QString before = path();
        ++file_;
        std::filesystem::rename(before.toStdString(), path().toStdString());
    }

    void renameFolder() {
        const QString before = QFileInfo(path()).path();
        ++folder_;
        std::filesystem::rename(before.toStdString(), QFileInfo(path()).path().toStdString());
    }

    /// A file of new posts, each beginning with its id. If a person is named, it has their labels for every other one.
    Batch newPosts(int count, const QString& person) {
        Batch batch;
        QString table = "id,text,label\n";
        for (const int end = posts_ + count; posts_ < end; ++posts_) {
            const QString id = QString("p%1").arg(posts_);
            const bool hateful = posts_ % 3 == 0;
            QString label;
            if (!person.isEmpty() && posts_ % 2 == 0)
                batch.labels[entryKey(person, id)] = label = hateful ? "yes" : "no";
            table += QString("%1,%1 says w%2 and w%3 to the %4,%5\n")
                         .arg(id)
                         .arg(posts_ * 7 % 53)
                         .arg(posts_ * 11 % 97)
                         .arg(hateful ? "vermin" : "neighbours", label);
        }
        batch.file = freshFile(QString("posts-%1.csv").arg(posts_), table.toUtf8());
        return batch;
    }

private:
    QDir root_{freshPath("study")};
    int folder_ = 0;
    int file_ = 0;
    int posts_ = 0;
};

} // namespace crivo::test
