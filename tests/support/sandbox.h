#pragma once

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <atomic>

namespace crivo::test {

/// A folder that lasts as long as the test program. The settings, caches and backups of the program and of its
/// children go there too, from before main(). All of them speak English.
inline const QTemporaryDir sandbox;
inline const bool sandboxed = [] {
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"})
        qputenv(variable, sandbox.filePath(variable).toUtf8());
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    return true;
}();

/// A path that nothing has yet, in a folder of its own.
inline QString freshPath(const QString& name) {
    static std::atomic<int> count = 0;
    const QDir folder(sandbox.filePath(QString::number(++count)));
    folder.mkpath(".");
    return folder.filePath(name);
}

inline void overwrite(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Could not write %s", qPrintable(path));
}

inline QString freshFile(const QString& name, const QByteArray& bytes) {
    const QString path = freshPath(name);
    overwrite(path, bytes);
    return path;
}

inline QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// The message of what `work` throws.
template <class Work>
QString failureOf(const Work& work) {
    try {
        work();
    } catch (const std::exception& failure) {
        return QString::fromUtf8(failure.what());
    }
    return "Nothing was thrown.";
}

inline QString crivoProgram() {
    return QCoreApplication::applicationDirPath() + "/../bin/crivo";
}

struct Outcome {
    int status = 0;
    QByteArray out;
    QString messages;
};

/// Runs the real program. It needs a QCoreApplication.
inline Outcome runCrivo(const QStringList& arguments) {
    QProcess process;
    process.start(crivoProgram(), arguments);
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

inline bool verifyHas(const QString& text, const QString& words, const char* file, int line) {
    return QTest::qVerify(text.contains(words), qPrintable("has " + words), qPrintable(text), file, line);
}

} // namespace crivo::test

#define VERIFY_HAS(text, words)                                                            \
    do {                                                                                   \
        if (!crivo::test::verifyHas((text), QString::fromUtf8(words), __FILE__, __LINE__)) \
            return;                                                                        \
    } while (false)
