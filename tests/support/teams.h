#pragma once

#include "core/workflows/adjudication/controller.h"
#include "support/projects.h"

namespace crivo::test {

/// A row for each person and a column for each of the posts p0, p1 and so on. A digit is the position of a label of the
/// primary dimension, and a dot is no answer.
inline void vote(Project& project, const std::map<std::string, std::string>& rows) {
    const Dimension dimension = project.scheme().dimensions[project.scheme().primary()];
    for (const auto& [person, answers] : rows) {
        std::string table;
        for (std::size_t post = 0; post < answers.size(); ++post)
            if (answers[post] != '.')
                table += 'p' + std::to_string(post) + ',' + dimension.labels[answers[post] - '0'].name + '\n';
        importLabels(project, person, QByteArray::fromStdString(table));
    }
}

/// As many invented posts as the first row has columns, with those votes.
inline std::unique_ptr<Project> votedProject(const std::map<std::string, std::string>& rows,
                                             const QString& scheme = "binary") {
    auto project = newProject(scheme);
    importCsv(*project, ToyPosts{static_cast<int>(rows.begin()->second.size())}.csv());
    vote(*project, rows);
    return project;
}

/// One column of the gold export, with a space between its cells. No cell may hold a comma.
inline QByteArray goldColumn(Project& project, const QByteArray& name = "hate") {
    const QByteArrayList lines = exported(project).trimmed().split('\n');
    QByteArrayList cells;
    for (const QByteArray& line : lines.mid(1))
        cells << line.split(',').value(lines.front().split(',').indexOf(name));
    return cells.join(' ');
}

inline void ruleOn(Project& project, std::string_view id, std::optional<Choice> choice) {
    rule(project, leadOf(project), requirePost(project, id), {{0, std::move(choice)}});
}

/// Changes one field of a member, as the lead.
template <class Field>
void setMember(Project& project, std::string_view name, Field Member::* field, Field value) {
    Member member = project.roster().require(name);
    member.*field = std::move(value);
    updateMember(project, leadOf(project), member);
}

} // namespace crivo::test
