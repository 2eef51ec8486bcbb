#pragma once

#include <QMap>

#include "core/workspace/fast_loop.h"
#include "core/workspace/workspace.h"

namespace crivo::ui {

/// The window's workspace, with what the pages of an open project share. Its loops run from the start.
class Workspace : public crivo::Workspace {
    Q_OBJECT

public:
    explicit Workspace(const QString& path);

    const FastLoop& loop() const;

    /// Runs long work on a worker thread, behind a progress dialog. Throws what runWithProgress() does.
    void lend(QWidget* parent, const QString& title, const Work& work);

    void runNow(const QString& title, const Work& work) override;
    bool isOccupied() const override;

    /// Returns once a write would not have to wait. If that takes long, it shows a dialog, and throws if cancelled.
    void awaitTurnToWrite(QWidget* parent);

    /// The one object of a type that several pages share, or that outlasts them. It is made on first use, from this
    /// workspace, and goes before the project does.
    template <class Service>
    Service& service() {
        for (const auto& known : services_)
            if (auto* found = dynamic_cast<Service*>(known.get()))
                return *found;
        auto made = std::make_unique<Service>(*this);
        return static_cast<Service&>(*services_.emplace_back(std::move(made)));
    }

    /// Says a few words in the status bar, in place of those last said about the subject. Empty words say nothing.
    void setStatus(const QString& subject, const QString& words);
    QStringList status() const { return status_.values(); }

signals:
    void statusChanged();

    /// Requests for the window to meet.
    void openRequested(crivo::PostKey post);
    void importRequested();
    void projectRequested(const QString& path);
    void damageFound(const QString& message);
    void pageRequested(const QString& name);
    /// Lists just these posts on the Posts page, under a caption that says what they are.
    void postsRequested(const QString& caption, const std::vector<crivo::PostKey>& posts);

private:
    void showLoopsInStatus();

    QMap<QString, QString> status_;
    std::vector<std::unique_ptr<QObject>> services_;
};

} // namespace crivo::ui
