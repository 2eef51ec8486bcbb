#include "core/workflows/active_learning/adapters.h"

#include <QResource>

#include "core/base/error.h"
#include "db/change_log.h"
#include "db/documents.h"

namespace crivo {
namespace {

constexpr auto adapterCollection = "adapters";

/// Projects name it by its bytes, so a better adapter must be added beside this one, and not in its place.
std::string_view builtInBytes() {
    static const QByteArray bytes = QResource(":/adapter/abuse.adapter").uncompressedData();
    return {bytes.constData(), std::size_t(bytes.size())};
}

} // namespace

const std::string& builtInAdapterId() {
    static const std::string id = ml::adapterId(builtInBytes());
    return id;
}

ml::Adapter builtInAdapter() {
    return ml::Adapter::deserialize(builtInBytes());
}

std::vector<ml::Adapter> readAdapters(const Project& project, std::span<const std::string> ids) {
    std::vector<ml::Adapter> adapters;
    for (const std::string& id : ids) {
        if (id == builtInAdapterId()) {
            adapters.push_back(builtInAdapter());
            continue;
        }
        const auto document = db::readDocument(project.file(), adapterCollection, id);
        const std::string bytes = document ? db::payload(project.file(), document->change) : "";
        if (ml::adapterId(bytes) != id)
            throw Error(
                Message::tr("The encoder's adapter is damaged, or comes with a newer release of Crivo. Update "
                            "Crivo, or go without the adapter."));
        adapters.push_back(ml::Adapter::deserialize(bytes));
    }
    return adapters;
}

std::string storeAdapter(Project& project, MemberId lead, std::string_view bytes) {
    std::string id = ml::adapterId(bytes);
    project.write([&] {
        project.requireLead(lead);
        if (!db::readDocument(project.file(), adapterCollection, id))
            project.record(lead, db::StoreDocument{adapterCollection, id, "{}"}, bytes);
    });
    return id;
}

ml::Heads headsOf(const EncoderChoice& encoder, std::span<const ml::Adapter> adapters) {
    ml::Heads all;
    const auto add = [&](ml::Heads heads) {
        const float total = ml::overallHead(heads).share;
        for (ml::Head& head : heads) {
            head.share = total > 0 ? head.share / total : 0;
            if (head.weights.size() == encoder.width)
                all.push_back(std::move(head));
        }
    };
    add(ml::classifierHeads(encoder.classes, encoder.width));
    for (const ml::Adapter& adapter : adapters)
        add(adapter.heads);
    return all;
}

} // namespace crivo
