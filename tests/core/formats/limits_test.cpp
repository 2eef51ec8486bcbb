#include <QtGlobal>
#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

#include "core/formats/read_limits.h"
#include "scratch_files.h"

using namespace crivo::formats;
using namespace crivo::formats::scratch;

namespace {

/// Zeros follow the start, so the file takes no room on disk.
QString gigabyteFile(const QString& name, std::string_view start) {
    const QString path = file(name, std::string(start) + "the rest");
    QFile::resize(path, 1024 * limits::megabyte);
    return path;
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    /// From here on, a reader that holds on to too much gets std::bad_alloc, which fails the test.
    void initTestCase() {
#if defined(Q_OS_LINUX) && !__has_feature(address_sanitizer) && !__has_feature(thread_sanitizer)
        const rlim_t cap = 400 * limits::megabyte;
        const rlimit data{cap, cap};
        QCOMPARE(setrlimit(RLIMIT_DATA, &data), 0);
#endif
    }

    void aPostMayBeLongButNotEndless() {
        QCOMPARE(csv("text\n" + std::string(limits::postBytes, 'a')).texts.front().size(), limits::postBytes);
        VERIFY_SAYS(refusal(file("long.csv", "text\n" + std::string(limits::postBytes + 1, 'a'))),
                    "line 2: This post is longer than 8 MB");
    }

    void aRowThatNeverEndsIsRefused() {
        for (const auto& [name, start] :
             {std::pair{"open.csv", "id,text\n1,\""}, {"open.json", "[\n{\"text\": \""}, {"open.txt", "one\ntwo"}})
            VERIFY_SAYS(refusal(gigabyteFile(name, start)), "line 2: The row that starts here is longer than 64 MB");
    }

    void columnsAreLimited() {
        std::string header = "text";
        std::string lines;
        for (std::size_t i = 0; i < limits::columns; ++i) {
            header += ",c" + std::to_string(i);
            lines += withQuotes("{'text':'a','c" + std::to_string(i) + "':1}\n");
        }
        VERIFY_SAYS(refusal(file("wide.csv", header)), "more than 2000 columns");
        VERIFY_SAYS(refusal(file("wide.jsonl", lines)), "line 2000: There are more than 2000 columns");
        VERIFY_SAYS(refusal(file("wide.csv", "id,text\n" + std::string(limits::postBytes, ','))),
                    "more than 2000 columns");
    }

    void nestingIsLimited() {
        const auto nested = [](std::size_t depth) {
            return withQuotes("{'text':'a','x':") + std::string(depth, '[') + std::string(depth, ']') + "}";
        };
        QCOMPARE(json(nested(limits::nesting - 1)).texts, Strings{"a"});
        VERIFY_SAYS(refusal(file("deep.json", nested(1'000'000))), "nested more than 64 deep");
    }

    void oneJsonValueCannotFillTheMemory() {
        std::string bytes = withQuotes("{'text':'a','x':[");
        for (std::size_t i = 0; i < 2 * limits::jsonValues; ++i)
            bytes += "0,";
        VERIFY_SAYS(refusal(file("many.json", bytes + "0]}")), "parts, which is the limit");
    }

    void aCompressionBombIsRefused() {
        const Members lines{{"posts.txt", std::string(limits::megabyte, 'a') + "\n"}};
        for (const char* name : {"bomb.txt.gz", "bomb.txt.zstd", "bomb.zip"})
            VERIFY_SAYS(refusal(packed(name, lines, 140)), "unpacks to more than 200 times its size");
    }

    void anArchivesMembersAreLimited() {
        VERIFY_SAYS(refusal(packed("many.zip", Members(limits::archiveMembers + 1, {"a.txt", "a"}))),
                    "more than 1000 files");
    }

    void aFileLargerThanTheMemoryStreams() {
        const QString path = gigabyteFile("large.txt", "one post\n");
        QFile large(path);
        QVERIFY(large.open(QIODevice::ReadWrite) && large.resize(500 * limits::megabyte));
        for (qint64 at = limits::megabyte; at < large.size(); at += limits::megabyte)
            QVERIFY(large.seek(at) && large.putChar('\n'));
        large.close();
        int posts = 0;
        readRecords(path, {}, [&](const Record&) { ++posts; });
        QCOMPARE(posts, 501);
    }
};

QTEST_GUILESS_MAIN(LimitsTest)
#include "limits_test.moc"
