#include "core/language/thread_language.h"

#include <QCoreApplication>
#include <QTranslator>
#include <map>
#include <memory>
#include <utility>

#include "core/language/language.h"

namespace crivo {
namespace {

thread_local const QTranslator* catalogueOfThread = nullptr;

/// Qt asks the latest translator first, and goes on to the others only for a null string.
class ThreadTranslator : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* source, const char* disambiguation, int count) const override {
        if (!catalogueOfThread)
            return {};
        const QString translated = catalogueOfThread->translate(context, source, disambiguation, count);
        return translated.isEmpty() ? QString::fromUtf8(source) : translated;
    }
};

const QTranslator* catalogueOf(const QString& code) {
    static const auto catalogues = [] {
        std::map<QString, std::unique_ptr<QTranslator>> all;
        for (const QString& language : languages())
            if (auto catalogue = std::make_unique<QTranslator>(); catalogue->load(":/translations/crivo_" + language))
                all[language] = std::move(catalogue);
        return all;
    }();
    return catalogues.at(catalogues.contains(code) ? code : "en").get();
}

} // namespace

ThreadLanguage::ThreadLanguage(const QString& code) : outer_(std::exchange(catalogueOfThread, catalogueOf(code))) {}

ThreadLanguage::~ThreadLanguage() {
    catalogueOfThread = outer_;
}

void ThreadLanguage::install() {
    QCoreApplication::installTranslator(new ThreadTranslator(qApp));
}

} // namespace crivo
