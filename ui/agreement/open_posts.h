#pragma once

#include "core/workflows/annotation/blinding.h"
#include "ui/page.h"

namespace crivo::ui {

/// Whether being in a list gives a post's answers away.
enum class Listing { Discreet, Revealing };

/// Shows the posts behind a figure on the Posts page, less those that the person has yet to answer blind.
inline void openPosts(Page& page, Workspace& workspace, const QString& caption, std::vector<PostKey> posts,
                      Listing listing = Listing::Discreet) {
    const MemberId viewer = workspace.member().id;
    page.banner()->attempt([&] {
        if (listing == Listing::Discreet)
            posts = withoutBlindPosts(workspace.project(), viewer, std::move(posts));
        else
            workspace.lend(&page, caption,
                           [&](Project& project, const Progress&) { posts = reveal(project, viewer, posts); });
        emit workspace.postsRequested(caption, posts);
    });
}

} // namespace crivo::ui
