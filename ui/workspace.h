#pragma once

#include <QMap>

#include "core/workspace/fast_loop.h"
#include "core/workspace/workspace.h"

namespace crivo::ui {

/// The window's workspace, with what the pages of an open project share. Its training loops start with it.
class Workspace : public crivo::Workspace {
    Q_OBJECT

public:
    explicit Workspace(const QString& path);
    ~Workspace() override;

    const FastLoop& loop() const;

    /// Runs long work on a worker thread, behind a progress dialog. Throws what runWithProgress() does.
    void lend(QWidget* parent, const QString& title, const Work& work);

    void runNow(const QString& title, const Work& work) override;
    bool isOccupied() const override;

    /// Returns once a write would not have to wait. If that takes long, it shows a dialog, and throws if cancelled.
    /// Every write does so by itself. Call it first where the page may change during the wait.
    void awaitTurnToWrite(QWidget* parent);

    /// Returns the single instance of a type that several pages share, or that outlives them. It is constructed from
    /// this workspace on first use, and destroyed before the project.
    template <class Service>
    Service& service() {
        for (const auto& known : services_)
            if (auto* found = dynamic_cast<Service*>(known.get()))
                return *found;
        auto made = std::make_unique<Service>(*this);
        return static_cast<Service&>(*services_.emplace_back(std::move(made)));
    }

    /// Shows a short message in the status bar, replacing the last one about `subject`. An empty message removes it.
    void setStatus(const QString& subject, const QString& words);
    QStringList status() const { return status_.values(); }

signals:
    void statusChanged();

    /// Requests that the window handles.
    void openRequested(crivo::PostKey post);
    void importRequested();
    void projectRequested(const QString& path);
    void damageFound(const QString& message);
    void pageRequested(const QString& name);
    /// Lists just these posts on the Posts page, under a caption that says what they are.
    void postsRequested(const QString& caption, const std::vector<crivo::PostKey>& posts);

private:
    void awaitOtherWriters(QWidget* parent);
    void showLoopsInStatus();

    QMap<QString, QString> status_;
    std::vector<std::unique_ptr<QObject>> services_;
};

} // namespace crivo::ui
