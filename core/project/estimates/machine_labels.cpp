#include "core/project/estimates/machine_labels.h"

#include <QtEndian>
#include <algorithm>

#include "core/base/hash.h"
#include "core/project/stored_json.h"
#include "core/project/votes.h"
#include "db/documents.h"
#include "db/posts.h"

namespace crivo {

// NOLINTBEGIN(modernize-*, readability-*): the library's macros
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Certificate::Answer, labels, posts, precision)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Certificate, dimension, precision, maxMissed, missed, audited, answers)
// NOLINTEND(modernize-*, readability-*)

namespace {

// A certificate's payload has, for each of its answers in turn, the ascending marks of its posts.
constexpr const char* shelf = "machine-labels";
constexpr std::size_t hashBytes = sizeof(std::uint64_t);

/// The length keeps a label from passing to another post that comes under the same id after an undone import.
std::uint64_t markOf(std::string_view id, std::string_view text) {
    return stableHash(id, text.size());
}

std::string nameOf(DimensionId dimension) {
    return std::to_string(fmt::underlying(dimension));
}

} // namespace

std::int64_t Certificate::labelled() const {
    std::int64_t posts = 0;
    for (const Answer& answer : answers)
        posts += answer.posts;
    return posts;
}

std::vector<Certificate> readCertificates(const Project& project) {
    std::vector<Certificate> certificates;
    for (const db::Document& document : db::readShelf(project.file(), shelf))
        if (auto found = fromStored<Certificate>(document.content); project.scheme().positionOf(found.dimension))
            certificates.push_back(std::move(found));
    return certificates;
}

MachineLabels::MachineLabels(const Project& project) : given_(project.scheme().dimensions.size()) {
    for (std::size_t position = 0; position < given_.size(); ++position) {
        const Dimension& dimension = project.scheme().dimensions[position];
        const auto document = db::readDocument(project.file(), shelf, nameOf(dimension.id));
        if (!document)
            continue;
        const std::string payload = db::payload(project.file(), document->change);
        std::string_view rest = payload;
        for (const Certificate::Answer& answer : fromStored<Certificate>(document->content).answers) {
            std::vector<std::uint64_t> posts(std::min<std::size_t>(answer.posts, rest.size() / hashBytes));
            qFromLittleEndian<std::uint64_t>(rest.data(), std::ssize(posts), posts.data());
            rest.remove_prefix(posts.size() * hashBytes);
            if (auto choice = choiceOf(dimension, answer.labels))
                given_[position].push_back({std::move(*choice), std::move(posts)});
        }
    }
}

std::optional<Choice> MachineLabels::of(std::string_view id, std::string_view text, std::size_t dimension) const {
    for (const Given& given : given_[dimension])
        if (std::ranges::binary_search(given.posts, markOf(id, text)))
            return given.choice;
    return std::nullopt;
}

void storeMachineLabels(Project& project, MemberId lead, const Certificate& certificate,
                        const std::vector<std::vector<PostKey>>& posts) {
    project.requireLead(lead);
    std::vector<std::uint64_t> hashes;
    for (const std::vector<PostKey>& keys : posts) {
        for (const PostKey key : keys) {
            const Post post = db::readPost(project.file(), key).value();
            hashes.push_back(markOf(post.id, post.text));
        }
        std::sort(hashes.end() - std::ssize(keys), hashes.end());
    }
    std::string payload(hashes.size() * hashBytes, '\0');
    qToLittleEndian<std::uint64_t>(hashes.data(), std::ssize(hashes), payload.data());
    project.record(lead, db::Shelve{shelf, nameOf(certificate.dimension), toStored(certificate)}, payload);
}

std::int64_t withdrawMachineLabels(Project& project, MemberId lead, DimensionId dimension) {
    project.requireLead(lead);
    const auto document = db::readDocument(project.file(), shelf, nameOf(dimension));
    if (!document)
        return 0;
    project.record(lead, db::Shelve{shelf, nameOf(dimension), ""});
    return fromStored<Certificate>(document->content).labelled();
}

} // namespace crivo
