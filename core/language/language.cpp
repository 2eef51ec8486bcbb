#include "core/language/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

#include "core/language/thread_language.h"

namespace crivo {

QStringList languages() {
    QStringList codes;
    for (const QFileInfo& catalogue : QDir(":/translations").entryInfoList())
        codes << catalogue.baseName().section('_', 1);
    return codes;
}

// Qt names a country's variety, as in "American English".
QString languageName(const QString& code) {
    const QMap<QString, QString> plain{{"en", "English"}, {"es", "Español"}};
    const QString name = plain.value(code, QLocale(code).nativeLanguageName());
    return name.left(1).toUpper() + name.mid(1);
}

void speak(const QString& code) {
    const QLocale locale = code.isEmpty() ? QLocale::system() : QLocale(code);
    QLocale::setDefault(locale);
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));

    // English has a catalogue too, for its plurals.
    auto* own = new QTranslator(qApp);
    if (own->load(locale, "crivo", "_", ":/translations") || own->load(":/translations/crivo_en.qm"))
        QCoreApplication::installTranslator(own);
    auto* qts = new QTranslator(qApp);
    if (qts->load(QLocale(own->language()), "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qts);
    ThreadLanguage::install();
}

QString chosenLanguage() {
    return QSettings().value("language").toString();
}

void chooseLanguage(const QString& code) {
    QSettings().setValue("language", code);
    speak(code);
}

} // namespace crivo
