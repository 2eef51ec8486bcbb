#include "core/workflows/annotation/shown_suggestions.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "core/project/votes.h"
#include "db/activity.h"
#include "db/answers.h"
#include "db/posts.h"

namespace crivo {

// The payload is a JSON object with the labels' ids under each dimension's id.

void recordSuggestion(Project& project, MemberId viewer, const Post& post, const Answers& suggested) {
    if (db::hasSeen(project.file(), post.key, viewer))
        return;
    QJsonObject shown;
    for (std::size_t position = 0; position < suggested.size(); ++position) {
        if (!suggested[position])
            continue;
        const Dimension& dimension = project.scheme().dimensions[position];
        QJsonArray labels;
        for (const qint64 label : labelsOf(dimension, *suggested[position]))
            labels.append(label);
        shown[QString::number(storedId(dimension))] = labels;
    }
    project.record(viewer, db::Exposure{viewer, {post.id}},
                   QJsonDocument(shown).toJson(QJsonDocument::Compact).toStdString());
}

std::map<std::pair<PostKey, MemberId>, Choice> readSuggestions(const Project& project, std::size_t dimension) {
    const Dimension& asked = project.scheme().dimensions[dimension];
    const QString key = QString::number(storedId(asked));
    std::map<std::pair<PostKey, MemberId>, Choice> suggestions;
    db::forEachDescribedSight(project.file(), [&](const db::Exposure& sight, std::string_view payload) {
        const QJsonValue shown = QJsonDocument::fromJson(QByteArray(payload)).object().value(key);
        if (!shown.isArray() || sight.posts.empty())
            return;
        db::Labels labels;
        for (const auto& label : shown.toArray())
            labels.push_back(label.toInteger());
        const auto post = db::findPost(project.file(), sight.posts.front());
        if (auto choice = choiceOf(asked, labels); choice && post)
            suggestions[{*post, project.roster()[sight.annotator].id}] = std::move(*choice);
    });
    return suggestions;
}

} // namespace crivo
