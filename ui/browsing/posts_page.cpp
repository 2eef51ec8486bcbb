#include "ui/browsing/posts_page.h"

#include <QHeaderView>
#include <QKeyEvent>

#include "core/workflows/annotation/blinding.h"
#include "core/workflows/browsing/search.h"
#include "core/workflows/pool/duplicates.h"
#include "ui/annotation/marker.h"
#include "ui/page_table.h"

namespace crivo::ui {
namespace {

using Topic = Project::Topic;

QString describe(const WorkSummary& work) {
    const QString line = PostsPage::tr("%1: %2").arg(qt(work.annotator), work.answer);
    return work.note.empty() ? line : PostsPage::tr("%1\nNote: %2").arg(line, qt(work.note));
}

std::vector<MarkedText::Mark> marksIn(const Scheme& scheme, const PostSummary& summary) {
    std::vector<MarkedText::Mark> marks;
    if (summary.own)
        marks = marksOf(scheme, *summary.markable, {.answers = summary.own->answers}, 0);
    for (int layer = 0; const WorkSummary& work : summary.others)
        marks.append_range(marksOf(scheme, *summary.markable, {qt(work.annotator), work.answers}, ++layer));
    return marks;
}

const bool registered = listPage<PostsPage>(Section::Posts, 10, "posts", Audience::Everyone);

} // namespace

PostsPage::PostsPage(Workspace& workspace)
    : Page(workspace, pageTitle(), Topic::Scheme | Topic::Members | Topic::Posts | Topic::Answers | Topic::Notes),
      cover_(new PostCover(workspace)),
      model_(workspace, *cover_) {
    header()->addWidget(count_);
    table_->setModel(&model_);
    table_->setAccessibleName(tr("Posts"));
    styleTable(table_);
    table_->horizontalHeader()->setSectionResizeMode(PostsModel::Text, QHeaderView::Stretch);
    table_->setColumnWidth(PostsModel::Own, 104);
    table_->setColumnWidth(PostsModel::Others, 120);
    table_->setColumnWidth(PostsModel::Score, 64);

    stack_->addWidget(boxed(row({table_, buildDetail()}, 16)));
    stack_->addWidget(empty_);
    body()->addWidget(cover_);
    body()->addWidget(subset_);
    body()->addWidget(filters_);
    body()->addWidget(stack_, 1);
    setFocusProxy(filters_);

    connect(cover_, &PostCover::changed, this, [this] {
        model_.reread();
        if (isVisible())
            showDetail();
    });
    connect(filters_, &FilterBar::changed, this, &PostsPage::findFirst);
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &PostsPage::showDetail);
    connect(table_, &QTableView::doubleClicked, this, &PostsPage::openCurrent);
    connect(&relatives_, &JobRunner::failed, banner(), &Banner::complain);
    connect(&model_, &PostsModel::failed, banner(), &Banner::complain);
    connect(&runner(), &JobRunner::progressed, this,
            [this](double share) { count_->setText(tr("Indexing for search: %1").arg(percent(share))); });
    connect(&workspace.loop(), &FastLoop::advanced, this, [this] {
        if (filters_->viewer().revealing)
            invalidate();
    });
    // What one person was shown must not linger for the next.
    connect(&workspace, &Workspace::memberChanged, this, [this] {
        relatives_.cancel();
        among_.reset();
        subset_->dismiss();
        showPosts({}, {me()});
    });
    connect(&workspace, &Workspace::postsRequested, this, &PostsPage::narrowTo);

    // The index is built in the background from the start, so that the first search need not wait for it.
    workspace.read(
        runner(),
        [](const Project& project, const Progress& progress) {
            prepareSearch(project, progress);
            return true;
        },
        [](bool) {});
}

bool PostsPage::leave() {
    model_.recordExposures();
    return true;
}

void PostsPage::refresh() {
    filters_->offer(project(), workspace().member());
    find();
}

void PostsPage::showEvent(QShowEvent* event) {
    cover_->draw();
    Page::showEvent(event);
}

void PostsPage::keyPressEvent(QKeyEvent* event) {
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (enter && table_->hasFocus() && !event->isAutoRepeat())
        openCurrent();
    else if (enter || event->key() == Qt::Key_Down)
        table_->setFocus();
    else if (event->matches(QKeySequence::Find))
        filters_->setFocus();
}

QWidget* PostsPage::buildDetail() {
    QFrame* detail = card(column({scrolling(column({title_, source_, text_, work_, votes_, Stretch()}, 10), tr("Post")),
                                  row({button("similar", tr("Similar posts"), [this] { showSimilar(); }),
                                       button("duplicates", tr("Duplicates"), [this] { showDuplicates(); })}),
                                  button("open", tr("Label this post"), [this] { openCurrent(); })}));
    detail->setFixedWidth(290);
    return detail;
}

void PostsPage::narrowTo(const QString& caption, const std::vector<PostKey>& posts) {
    among_ = posts;
    filters_->reset();
    subset_->inform(caption);
    subset_->offer(tr("Show all posts"), [this] {
        among_.reset();
        subset_->dismiss();
        invalidate();
    });
    invalidate();
}

PostQuery PostsPage::query() const {
    PostQuery query = filters_->query();
    query.among = among_;
    return query;
}

void PostsPage::findFirst() {
    find();
    workspace().read(
        firstPosts_,
        [asked = query()](const Project& project, const Progress&) { return findFirstPosts(project, asked); },
        [this, asked = query()](std::vector<PostKey> posts) {
            if (posts.empty() || asked != query() || !runner().busy())
                return;
            showPosts(std::move(posts), filters_->viewer());
            count_->setText(tr("Searching…"));
        });
}

void PostsPage::find() {
    const Viewer viewer = filters_->viewer();
    const PostQuery query = this->query();
    if (query.search.empty())
        runner().cancel(); // Only a search has to wait for the index.
    workspace().read(
        runner(),
        [viewer, query, snapshot = workspace().loop().snapshot()](const Project& project, const Progress& progress) {
            return std::pair{findPosts(project, snapshot.get(), viewer, query, progress),
                             postsGivenAway(project, viewer, query)};
        },
        [this, viewer](std::pair<std::vector<PostKey>, std::vector<PostKey>> found) {
            const auto record = [&] { recordExposure(project(), me(), found.second); };
            const bool mustRecord = !found.second.empty() && !project().isReadOnly() && !project().isUnclaimed();
            if (viewer.member == me() && (!mustRecord || banner()->attempt(record)))
                showPosts(std::move(found.first), viewer);
        });
}

void PostsPage::showPosts(std::vector<PostKey> posts, const Viewer& viewer) {
    count_->setText(tr("Posts: %L1").arg(posts.size()));
    stack_->setCurrentIndex(posts.empty() ? 1 : 0);
    empty_->setText(tr("No posts match"),
                    viewer.revealing ? tr("Try fewer words, or loosen the filters.")
                                     : tr("Try fewer words, or loosen the filters. They go by your own answers only."));
    model_.setPosts(std::move(posts), viewer);
    table_->setColumnHidden(PostsModel::Score, !viewer.revealing);
    if (!table_->currentIndex().isValid())
        table_->setCurrentIndex(model_.index(model_.rowOf(current_).value_or(0), 0));
    showDetail();
}

void PostsPage::showDetail() {
    const PostSummary* found = model_.summary(table_->currentIndex().row());
    const PostSummary& summary = found ? *found : PostSummary();
    const Post& post = summary.post;
    current_ = post.key;
    title_->setText(excerpt(post.title, 200));
    title_->setVisible(!post.title.empty());
    QStringList source{excerpt(post.id, 60), excerpt(post.author, 60), excerpt(post.date, 30).section('T', 0, 0)};
    source.removeAll("");
    source_->setText(source.join(" · "));
    text_->setMarkable(summary.markable);
    if (summary.markable)
        text_->setMarks(marksIn(project().scheme(), summary));
    else
        text_->setPost(post.text);

    QStringList work;
    if (summary.own)
        work << describe(*summary.own);
    std::ranges::transform(summary.others, std::back_inserter(work), describe);
    if (summary.hidden > 0)
        work << tr("Other people's answers are hidden, so that yours stay blind.");
    work_->setText(work.join("\n\n"));
    votes_->setText(tr("The ensemble's members say") + '\n' + summary.votes.join('\n'));
    votes_->setVisible(!summary.votes.isEmpty());
}

void PostsPage::openCurrent() {
    if (current_ != PostKey{})
        emit workspace().openRequested(current_);
}

void PostsPage::showSimilar() {
    const auto snapshot = workspace().loop().snapshot();
    if (!snapshot || current_ == PostKey{})
        return;
    relatives_.run(
        [snapshot, post = current_](const Progress& progress) { return similarPosts(*snapshot, post, progress); },
        [this](const SimilarPosts& similar) {
            narrowTo(similar.byMeaning ? tr("The first post, and those nearest to it in meaning.")
                                       : tr("The first post, and those that share most of its words."),
                     similar.posts);
        });
}

void PostsPage::showDuplicates() {
    const auto snapshot = workspace().loop().snapshot();
    if (!snapshot || current_ == PostKey{})
        return;
    workspace().read(
        relatives_,
        [snapshot, post = current_](const Project& project, const Progress&) {
            std::vector<PostKey> copies = duplicatesOf(project, *snapshot->posts, post);
            copies.insert(copies.begin(), post);
            return copies;
        },
        [this](const std::vector<PostKey>& copies) {
            narrowTo(copies.size() > 1 ? tr("The first post, and its copies and near-copies.")
                                       : tr("This post has no copy or near-copy."),
                     copies);
        });
}

} // namespace crivo::ui
