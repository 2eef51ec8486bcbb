#pragma once

#include <QString>

class QTranslator;

namespace crivo {

/// While it exists, tr() on this thread gives one language, whatever the rest of the program speaks. A server uses it
/// to answer each person in their own. It needs speak() to have been called.
class ThreadLanguage {
public:
    /// English if the code is not one of languages().
    explicit ThreadLanguage(const QString& code);
    ThreadLanguage(const ThreadLanguage&) = delete;
    ThreadLanguage& operator=(const ThreadLanguage&) = delete;
    ~ThreadLanguage();

    /// For speak(), once it has installed its own translators.
    static void install();

private:
    const QTranslator* outer_;
};

} // namespace crivo
