#include "core/workflows/active_learning/deep_documents.h"

#include "core/project/stored_json.h"
#include "db/documents.h"

namespace crivo {
namespace {

constexpr auto collection = "deep-loop";

} // namespace

JsonNode readDeepDocument(const Project& project, std::string_view name) {
    const auto document = db::readDocument(project.file(), collection, name);
    return document ? JsonNode::parse(document->content) : JsonNode();
}

void storeDeepDocument(Project& project, MemberId lead, const std::string& name, const nlohmann::json& content) {
    project.write([&] {
        project.requireLead(lead);
        const JsonNode stored = readDeepDocument(project, name);
        if (stored.isNull() ? !content.empty() : stored.value() != content)
            project.record(lead, db::StoreDocument{collection, name, toStored(content)});
    });
}

} // namespace crivo
