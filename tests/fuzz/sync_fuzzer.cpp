#include <QBuffer>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QtEndian>

#include <zstd.h>

#include "core/base/hash.h"
#include "core/project/status.h"
#include "core/project/votes.h"
#include "core/scheme/revision.h"
#include "core/sync/change_batch.h"
#include "core/workflows/import/import.h"
#include "core/workflows/sharing/inbox.h"
#include "core/workflows/sharing/outbox.h"
#include "core/workflows/sharing/ownership.h"
#include "core/workflows/sharing/scheme_merge.h"
#include "db/change_log.h"

// A file from the team may be refused, and so may any change in it. Whatever is let through must be taken in without an
// error, and must leave a project that can be read, replayed and sent on. Any other exception ends the program.
//
// Random bytes never pass a checksum, so the first byte of an input says how much of the file is made for it:
//   R  nothing: the rest is the file
//   Z  the checksums: the rest is a block's size in two bytes, and its zstd frame
//   B  the compression too: the rest is a block of records
//   otherwise the records too: each line is "kind, content, payload, author, device, clock" or "post, id, text, parent,
//   thread, title, author, date, extra", with tabs between

using namespace crivo;

namespace {

const std::string projectName(32, 'a');

template <class Number>
std::string bytesOf(Number number) {
    number = qToLittleEndian(number);
    return {reinterpret_cast<const char*>(&number), sizeof number};
}

std::string sealed(const std::string& frame, std::uint32_t plainSize) {
    const std::string sizes = bytesOf(static_cast<std::uint32_t>(frame.size())) + bytesOf(plainSize);
    std::string file;
    std::uint64_t chain = 0;
    for (const std::string& part : {"CRIVOSYN" + projectName + bytesOf(1U), sizes, frame, std::string(8, '\0')})
        file += part + bytesOf(chain = stableHash(part, chain));
    return file;
}

std::string compressed(const std::string& block) {
    std::string frame(ZSTD_compressBound(block.size()), '\0');
    frame.resize(ZSTD_compress(frame.data(), frame.size(), block.data(), block.size(), 1));
    return frame;
}

void pourLines(const std::string& text, const sync::Sink& sink) {
    sync::VersionVector last;
    std::int64_t clock = std::int64_t{1} << 62;
    for (const QByteArray& line : QByteArray::fromStdString(text).split('\n')) {
        QByteArrayList fields = line.split('\t');
        fields.resize(9);
        const auto field = [&](int index) { return std::string_view(fields[index]); };
        const auto number = [&](int index, std::int64_t usual) {
            return fields[index].isEmpty() ? usual : fields[index].toLongLong();
        };
        if (field(0) == "post")
            sink.post({field(1), field(2), field(3), field(4), field(5), field(6), field(7), field(8)});
        else if (const std::int64_t device = number(4, 7); !line.isEmpty())
            sink.change({device, ++last[device], number(5, ++clock), 0, number(3, 1), field(0), field(1), field(2)});
    }
}

QByteArray fileFor(const std::string& input) {
    const std::string rest = input.substr(1);
    if (input[0] == 'R')
        return QByteArray::fromStdString(rest);
    if (input[0] == 'Z' && rest.size() > 2)
        return QByteArray::fromStdString(sealed(rest.substr(2), qFromLittleEndian<std::uint16_t>(rest.data())));
    if (input[0] == 'B')
        return QByteArray::fromStdString(sealed(compressed(rest), rest.size()));
    QBuffer file;
    if (!file.open(QIODevice::WriteOnly) ||
        !sync::writeBatch(file, projectName, [&](const sync::Sink& sink) { pourLines(input, sink); }))
        std::abort();
    return file.data();
}

class OneFile : public sync::Transport {
public:
    explicit OneFile(const QByteArray& bytes) { file_.setData(bytes); }

    std::vector<std::string> projects() override { return {projectName}; }
    void send(const std::string&, sync::Log&, sync::Report&) override {}
    void fetch(const std::string&, const sync::VersionVector&, const sync::Sink& sink, sync::Report&) override {
        if (file_.open(QIODevice::ReadOnly))
            sync::readBatch(file_, sink);
    }

private:
    QBuffer file_;
};

/// Its ids are small, so that a mutation can hit them: the lead is 1, and the dimension 1 has the labels 2 and 3.
std::unique_ptr<Project> smallProject(const QString& path) {
    return Project::createEmpty(path, [](Project& project) {
        const MemberId lead{1};
        const Dimension hate{.id = DimensionId{1}, .name = "hate", .labels = {{LabelId{2}, "no"}, {LabelId{3}, "yes"}}};
        project.record(lead, db::Configure{"project", projectName});
        project.recordScheme(lead, completed({.dimensions = {hate}}));
        project.record(lead, db::Enrol{{lead, "lia", true}});
        project.recordCopy({lead});
        importRecords(project, lead, "posts",
                      [](const auto& take) {
                          for (const char* id : {"a", "b"})
                              take(formats::Record{.id = id, .text = "Some text"});
                          return formats::ReadSummary();
                      },
                      {});
    });
}

void useAllOf(Project& project) {
    try {
        reconcileScheme(project);
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): a sync reports it, and goes on
    }
    joinedTwice(project);
    status(project);
    readGoldVotes(project);
    project.absorb([](db::Connection&, db::ChangeLog& log) { log.replay(); });
    project.record(project.owner().id, db::Exposure{project.owner().id, {"a"}});
    Outbox outbox(project, unwatched);
    for (const auto& [device, last] : outbox.versionVector())
        // NOLINTNEXTLINE(modernize-type-traits): the check misreads a captured structured binding
        outbox.sift([&](const sync::Sink& sink) { outbox.read({device, 1, last}, sink); }, {});
}

} // namespace

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t largest);

// Most changes to bytes only break the JSON, so every other mutation swaps one of its values for another.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t largest,
                                               unsigned seed) {
    static const QRegularExpression value(R"((?<=[:,\[\t])(-?[\d.]+|true|false|null|"[^"\t]*"(?!:)|\[[^\[\]]*\]))");
    static const QStringList others =
        QString(
            R"(0 1 2 3 4 7 8 -1 30 0.5 1e300 2147483648 9223372036854775807 true null [] {} [2,2] [3,2] [9] ["a","a"])"
            R"( "" "a" "b" "c" "lia" "\u0000" "scheme" "project" "overlap" "audit-share" "gold-rule")")
            .split(' ');
    QRandomGenerator random(seed);
    QString text = QString::fromLatin1(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    QList<QRegularExpressionMatch> found;
    for (const QRegularExpressionMatch& match : value.globalMatch(text))
        found << match;
    if (found.isEmpty() || random.bounded(2) == 0)
        return LLVMFuzzerMutate(data, size, largest);
    const QRegularExpressionMatch& chosen = found[random.bounded(found.size())];
    text.replace(chosen.capturedStart(), chosen.capturedLength(), others[random.bounded(others.size())]);
    const QByteArray bytes = text.toLatin1().left(static_cast<qsizetype>(largest));
    std::ranges::copy(bytes, data);
    return bytes.size();
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const QTemporaryDir home;
    static const std::unique_ptr<Project> project = [] {
        for (const char* variable : {"XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"})
            qputenv(variable, home.path().toUtf8());
        return smallProject(home.filePath("fuzz.crivo"));
    }();
    if (size == 0)
        return 0;

    try {
        OneFile transport(fileFor({data, data + size}));
        sync::Report report;
        Inbox inbox(*project, projectName, transport, report, unwatched);
        project->write([&] {
            if (inbox.takeIn(unwatched) > 0)
                useAllOf(*project);
            throw Cancelled(); // Rolls back, for the next input.
        });
    } catch (const sync::BadChangeBatch&) { // NOLINT(bugprone-empty-catch)
    } catch (const Cancelled&) {            // NOLINT(bugprone-empty-catch)
    }
    return 0;
}
