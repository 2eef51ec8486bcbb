#include "core/workflows/active_learning/deep_documents.h"

#include <QJsonDocument>

#include "db/documents.h"

namespace crivo {
namespace {

constexpr auto shelf = "deep-loop";

} // namespace

QJsonObject readDeepDocument(const Project& project, std::string_view name) {
    const auto document = db::readDocument(project.file(), shelf, name);
    return document ? QJsonDocument::fromJson(QByteArray::fromStdString(document->content)).object() : QJsonObject();
}

void storeDeepDocument(Project& project, MemberId lead, const std::string& name, const QJsonObject& content) {
    project.write([&] {
        project.requireLead(lead);
        if (readDeepDocument(project, name) != content)
            project.record(lead, db::StoreDocument{
                                     shelf, name, QJsonDocument(content).toJson(QJsonDocument::Compact).toStdString()});
    });
}

} // namespace crivo
