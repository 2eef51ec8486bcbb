#pragma once

#include <QStackedWidget>
#include <QTableView>

#include "ui/annotation/marked_text.h"
#include "ui/browsing/filter_bar.h"
#include "ui/browsing/posts_model.h"
#include "ui/page.h"
#include "ui/widgets/empty_state.h"

namespace crivo::ui {

/// Lists every post, with search and filters. A post can be opened for labelling outside the queue.
class PostsPage : public Page {
    Q_OBJECT

public:
    static QString pageTitle() { return tr("Posts"); }

    explicit PostsPage(Workspace& workspace);

    bool leave() override;

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* buildDetail();
    void narrowTo(const QString& caption, const std::vector<PostKey>& posts);
    PostQuery query() const;
    void findFirst();
    void find();
    void showPosts(std::vector<PostKey> posts, const Viewer& viewer);
    void showDetail();
    void openCurrent();
    void showSimilar();
    void showDuplicates();

    PostCover* cover_;
    PostsModel model_;
    PostKey current_{};
    std::optional<std::vector<PostKey>> among_;
    Banner* subset_ = new Banner("subset");
    FilterBar* filters_ = new FilterBar;
    QLabel* count_ = named("count", label({}, "muted"));
    QStackedWidget* stack_ = new QStackedWidget;
    QTableView* table_ = named("posts", new QTableView);
    EmptyState* empty_ = new EmptyState("search");
    QLabel* title_ = paragraph({}, "heading");
    QLabel* source_ = paragraph({}, "muted");
    MarkedText* text_ = named("text", new MarkedText("excerpt"));
    QLabel* work_ = named("work", paragraph());
    QLabel* votes_ = named("votes", paragraph({}, "muted"));
    JobRunner relatives_;
    JobRunner firstPosts_;
};

} // namespace crivo::ui
