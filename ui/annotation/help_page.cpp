#include <QDialog>
#include <QKeyEvent>
#include <QTextBrowser>

#include "core/base/error.h"
#include "ui/annotation/key_map.h"
#include "ui/annotation/keys.h"
#include "ui/page_table.h"

namespace crivo::ui {
namespace {

/// Takes the next key, as the Label page will see it. Qt's own field for that does not know a key's place.
class KeyDialog : public QDialog {
public:
    using QDialog::QDialog;
    QKeyCombination pressed;

protected:
    void keyPressEvent(QKeyEvent* event) override {
        const int key = event->key();
        if ((key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock) || key == Qt::Key_AltGr || key == Qt::Key_unknown)
            return;
        pressed = bindingKey(*event);
        accept();
    }
};

std::optional<QKeyCombination> askKey(QWidget* parent, const QString& title, const QString& purpose) {
    KeyDialog dialog(parent);
    dialog.setWindowTitle(title);
    dialog.setAccessibleName(title);
    dialog.setFocusPolicy(Qt::StrongFocus);
    dialog.setLayout(column({label(title, "heading"), paragraph(purpose),
                             row({Stretch(), button("cancel", QDialog::tr("Cancel"), [&] { dialog.reject(); })})},
                            12));
    dialog.layout()->setContentsMargins(22, 20, 22, 18);
    dialog.setFocus();
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.pressed) : std::nullopt;
}

/// The annotation guide. Translation catalogues hold it paragraph by paragraph, unwrapped and without its picture.
QString guide() {
    static const QRegularExpression wrap(R"(\n(?!- ))");
    QFile page(":/docs/annotation.md");
    std::ignore = page.open(QIODevice::ReadOnly);
    QStringList paragraphs;
    for (QString& paragraph : QString::fromUtf8(page.readAll()).trimmed().split("\n\n"))
        if (!paragraph.startsWith('!'))
            paragraphs << QCoreApplication::translate("Guide", qUtf8Printable(paragraph.replace(wrap, " ")));
    static const QRegularExpression link(
        R"(\[([^\]]+)\]\([^)]+\))"); // The manual's other pages are not in the program.
    return paragraphs.join("\n\n").replace(link, R"(\1)");
}

/// Shows the manual's page for annotators beside the list of keys, which can be changed here.
class HelpPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(HelpPage)

public:
    static QString pageTitle() { return tr("Help"); }

    explicit HelpPage(Workspace& workspace) : Page(workspace, pageTitle(), {}) {
        guide_->setAccessibleName(tr("The annotator's guide"));
        guide_->setOpenLinks(false);
        guide_->document()->setDocumentMargin(16);
        keys_->setAccessibleName(tr("Keys"));
        QPushButton* reset = button("resetKeys", tr("Restore the usual keys"), [this] {
            KeyMap::reset();
            invalidate();
        });
        auto* halves =
            row({guide_, column({keys_, row({button("changeKey", tr("Change the key…"), [this] { change(); }), reset,
                                             Stretch()})})},
                14);
        halves->setStretch(0, 1);
        halves->setStretch(1, 1);
        body()->addLayout(halves, 1);
        setFocusProxy(keys_);
        connect(keys_, &QTableWidget::activated, this, [this] { change(); });
    }

private:
    void refresh() override {
        guide_->setMarkdown(guide());
        QList<QStringList> rows;
        for (const KeyMap map; const KeyMap::Binding& binding : map.bindings())
            rows.append({binding.description, KeyMap::nameOf(binding.keys.front())});
        rows += {{tr("Go to a page"), tr("Ctrl+1, 2, …")},
                 {tr("Go to the next tab"), tr("Ctrl+Tab")},
                 {tr("Change who is labelling"), tr("Ctrl+P")},
                 {tr("Hide everything, or show it again"), "F12"}};
        const int selected = std::max(0, keys_->currentRow());
        fill(keys_, {tr("To"), tr("Press")}, rows);
        keys_->setColumnWidth(1, 130);
        keys_->selectRow(selected);
    }

    void change() {
        banner()->attempt([&] {
            const QString fixed = tr("That key is the same on every page, and cannot be changed.");
            KeyMap map;
            if (keys_->currentRow() >= std::ssize(map.bindings()))
                throw Error(fixed);
            const KeyMap::Binding& binding = map.bindings()[keys_->currentRow()];
            const auto key = askKey(this, tr("Press the new key"), binding.description);
            if (key && isTakenByWindow(*key))
                throw Error(fixed);
            if (key)
                map.rebind(binding.action, *key, project().scheme());
        });
        invalidate();
    }

    bool isTakenByWindow(const QKeySequence& key) const {
        return std::ranges::any_of(window()->findChildren<QObject*>(), [&](const QObject* object) {
            return object->property("shortcut") == key || object->property("key") == key;
        });
    }

    QTextBrowser* guide_ = named("guide", new QTextBrowser);
    QTableWidget* keys_ = table("keys");
};

const bool registered = listPage<HelpPage>(Section::Label, 30, "help", Audience::Everyone);

} // namespace
} // namespace crivo::ui
