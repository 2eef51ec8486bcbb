#include "core/workflows/estimates/machine_labels.h"

#include <QtEndian>
#include <algorithm>

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/project/stored_json.h"
#include "core/project/votes.h"
#include "core/workflows/estimates/old_machine_labels.h"
#include "db/change_log.h"
#include "db/documents.h"
#include "db/posts.h"

namespace crivo {

// NOLINTBEGIN(modernize-*, readability-*): the library's macros
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Certificate::Answer, labels, posts, precision)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Certificate, dimension, precision, maxMissed, missed, audited, answers)
// NOLINTEND(modernize-*, readability-*)

namespace {

// A certificate's payload has this tag and then, for each of its answers in turn, the sorted hashes of its posts.
// Release 0.1.0 wrote no tag, and used a different hash.
constexpr std::string_view formatTag = "CRMARKS\x01";
constexpr const char* shelf = "machine-labels";
constexpr std::size_t hashBytes = sizeof(std::uint64_t);

/// The hash covers the text too, so a label cannot pass to another post that gets the same id after an undone import.
std::uint64_t markOf(std::string_view id, std::string_view text) {
    return stableHash(fmt::format("{} {}", fmt::underlying(db::markOf(text)), id));
}

/// The posts' hashes, ascending.
std::vector<std::uint64_t> marksOf(const Project& project, const std::vector<PostKey>& posts) {
    std::vector<std::uint64_t> marks;
    marks.reserve(posts.size());
    for (const PostKey key : posts) {
        const Post post = db::readPost(project.file(), key).value();
        marks.push_back(markOf(post.id, post.text));
    }
    std::ranges::sort(marks);
    return marks;
}

/// The posts' hashes for each of the certificate's answers.
std::vector<std::vector<std::uint64_t>> readMarks(const Project& project, const db::Document& document,
                                                  const Certificate& certificate) {
    const std::string payload = db::payload(project.file(), document.change);
    const bool isOld = !payload.starts_with(formatTag);
    if (isOld && payload.starts_with(formatTag.substr(0, formatTag.size() - 1)))
        throw Error(Message::tr("The machine labels were given by a newer Crivo. Update Crivo to use them."));
    std::string_view rest = std::string_view(payload).substr(isOld ? 0 : formatTag.size());
    std::vector<std::vector<std::uint64_t>> marks;
    for (const Certificate::Answer& answer : certificate.answers) {
        auto& posts = marks.emplace_back(std::min<std::size_t>(answer.posts, rest.size() / hashBytes));
        qFromLittleEndian<std::uint64_t>(rest.data(), std::ssize(posts), posts.data());
        rest.remove_prefix(posts.size() * hashBytes);
    }
    if (isOld)
        std::ranges::transform(findOldMachineLabels(project, certificate, marks, document.clock), marks.begin(),
                               [&](const std::vector<PostKey>& posts) { return marksOf(project, posts); });
    return marks;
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
    for (const db::Document& document : db::readCollection(project.file(), shelf))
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
        const auto certificate = fromStored<Certificate>(document->content);
        auto marks = readMarks(project, *document, certificate);
        for (std::size_t answer = 0; answer < marks.size(); ++answer)
            if (auto choice = choiceOf(dimension, certificate.answers[answer].labels))
                given_[position].push_back({std::move(*choice), std::move(marks[answer])});
    }
}

std::optional<Choice> MachineLabels::of(std::string_view id, std::string_view text, std::size_t dimension) const {
    const std::uint64_t mark = markOf(id, text);
    for (const Given& given : given_[dimension])
        if (std::ranges::binary_search(given.posts, mark))
            return given.choice;
    return std::nullopt;
}

void storeMachineLabels(Project& project, MemberId lead, const Certificate& certificate,
                        const std::vector<std::vector<PostKey>>& posts) {
    project.requireLead(lead);
    std::string payload(formatTag);
    for (const std::vector<PostKey>& keys : posts) {
        const std::size_t start = payload.size();
        payload.resize(start + keys.size() * hashBytes);
        qToLittleEndian<std::uint64_t>(marksOf(project, keys).data(), std::ssize(keys), payload.data() + start);
    }
    project.record(lead, db::StoreDocument{shelf, nameOf(certificate.dimension), toStored(certificate)}, payload);
}

std::int64_t withdrawMachineLabels(Project& project, MemberId lead, DimensionId dimension) {
    project.requireLead(lead);
    const auto document = db::readDocument(project.file(), shelf, nameOf(dimension));
    if (!document)
        return 0;
    project.record(lead, db::StoreDocument{shelf, nameOf(dimension), ""});
    return fromStored<Certificate>(document->content).labelled();
}

} // namespace crivo
