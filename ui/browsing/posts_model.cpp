#include "ui/browsing/posts_model.h"

#include "core/base/error.h"
#include "core/scheme/kinds.h"
#include "core/workflows/annotation/blinding.h"
#include "core/workflows/annotation/markable_text.h"
#include "core/workflows/annotation/queue.h"
#include "ui/theme.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/post_text.h"

namespace crivo::ui {
namespace {

QString othersIn(const PostSummary& summary) {
    QStringList answers;
    for (const WorkSummary& work : summary.others)
        answers << work.answer.section(" · ", 0, 0).simplified();
    return summary.hidden > 0 ? PostsModel::tr("%n hidden", nullptr, static_cast<int>(summary.hidden))
                              : answers.join(", ");
}

/// Spans quote the post, and free texts may, so they are covered and masked as the post is.
void coverAnswers(PostSummary& summary, const Scheme& scheme, const PostCover& cover) {
    const std::optional<std::string> shown = cover.masked(summary.post.text);
    const auto quotes = [](const std::optional<Answer>& answer) { return answer && *answer != Answer(answer->choice); };
    const auto coverWork = [&](WorkSummary& work) {
        if (std::ranges::none_of(work.answers, quotes))
            return;
        work.answer = qt(cover.over(shown ? wordsOf(scheme, work.answers, *shown).toStdString() : summary.post.text));
        if (shown && !summary.markable)
            summary.markable = std::make_shared<MarkableText>(summary.post.text, *shown);
    };
    if (summary.own)
        coverWork(*summary.own);
    std::ranges::for_each(summary.others, coverWork);
}

} // namespace

PostsModel::PostsModel(Workspace& workspace, const PostCover& cover) : workspace_(workspace), cover_(cover) {
    recorder_.setSingleShot(true);
    connect(&recorder_, &QTimer::timeout, this, &PostsModel::recordExposures);
}

void PostsModel::reread() {
    rows_.clear();
    if (!posts_.empty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

void PostsModel::setPosts(std::vector<PostKey> posts, const Viewer& viewer) {
    recordExposures();
    const bool sameRows = posts == posts_;
    if (!sameRows)
        beginResetModel();
    posts_ = std::move(posts);
    viewer_ = viewer;
    rows_.clear();
    if (!sameRows)
        endResetModel();
    else
        reread();
}

std::optional<int> PostsModel::rowOf(PostKey post) const {
    const auto found = std::ranges::find(posts_, post);
    return found == posts_.end() ? std::nullopt : std::optional<int>(found - posts_.begin());
}

const PostSummary* PostsModel::summary(int row) const {
    if (row < 0 || row >= rowCount() || rows_.contains(row))
        return rows_.object(row);
    try {
        auto read = summarize(workspace_.project(), workspace_.loop().snapshot().get(), viewer_, posts_[row]);
        if (read && read->revealing()) {
            seen_.push_back(posts_[row]);
            recorder_.start();
        }
        if (read) {
            coverAnswers(*read, workspace_.project().scheme(), cover_);
            read->post.text = cover_.over(read->post.text);
            read->post.title = cover_.over(read->post.title);
            rows_.insert(row, new PostSummary(std::move(*read)));
        }
    } catch (const std::exception& failure) {
        qWarning("%s", failure.what()); // Painting cannot fail. The row stays blank, and opening it tells why.
    }
    return rows_.object(row);
}

int PostsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(posts_.size());
}

int PostsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant PostsModel::data(const QModelIndex& index, int role) const {
    const PostSummary* post = role == Qt::DisplayRole || role == Qt::ForegroundRole ? summary(index.row()) : nullptr;
    if (!post)
        return {};
    if (role == Qt::ForegroundRole)
        return index.column() == Others && post->hidden > 0 ? colors().faint : colors().text;
    switch (index.column()) {
    case Text:
        return excerpt(post->post.text, 240);
    case Own:
        return post->own ? post->own->answer.simplified() : "";
    case Others:
        return othersIn(*post);
    default:
        return post->score ? percent(*post->score) : "";
    }
}

QVariant PostsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return QStringList{tr("Post"), tr("Your answer"), tr("Others"), tr("Score")}.value(section);
}

void PostsModel::recordExposures() {
    try {
        recordExposure(workspace_.project(), viewer_.member, seen_);
        seen_.clear();
    } catch (const std::exception& failure) {
        emit failed(messageOf(failure));
    }
}

} // namespace crivo::ui
