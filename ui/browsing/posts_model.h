#pragma once

#include <QAbstractTableModel>
#include <QCache>
#include <QTimer>

#include "core/workflows/browsing/browse.h"
#include "ui/annotation/cover.h"

namespace crivo::ui {

/// A list of posts that reads each row only when it is shown, and records the viewer's exposure to its answers.
class PostsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Text, Own, Others, Score, ColumnCount };

    PostsModel(Workspace& workspace, const PostCover& cover);

    void reread();
    void setPosts(std::vector<PostKey> posts, const Viewer& viewer);
    std::optional<int> rowOf(PostKey post) const;

    /// Null if the post cannot be read. The pointer is valid until the next call.
    const PostSummary* summary(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    /// Stores the pending exposures now. Otherwise they are stored after a short delay.
    void recordExposures();

signals:
    void failed(const QString& message);

private:
    Workspace& workspace_;
    const PostCover& cover_;
    Viewer viewer_;
    std::vector<PostKey> posts_;
    mutable QCache<int, PostSummary> rows_{500};
    mutable std::vector<PostKey> seen_;
    mutable QTimer recorder_;
};

} // namespace crivo::ui
