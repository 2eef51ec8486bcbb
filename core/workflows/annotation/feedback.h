#pragma once

#include <QStringList>

#include "core/project/project.h"

/// What an annotator is told about one of their posts: the answer to a practice post, the reason for a ruling, and the
/// reply to their note. Nothing is told while they, or anyone else, has yet to answer that post as real work.
namespace crivo {

class ContentMask;

struct Feedback {
    enum class Tone { Neutral, Right, Wrong };

    Tone tone = Tone::Neutral;
    QString title;
    QStringList lines; ///< Plain text, which may quote the post.
    QString outcome;   ///< On the last post of a practice: how it went, and what comes next.
    std::string post;
    Spans quoted; ///< The parts of `post` that the lines quote.

    /// All of it, as one paragraph.
    QString inWords() const;

    Feedback masked(const ContentMask& mask) const;

    bool operator==(const Feedback&) const = default;
};

/// The feedback to show on a post, if there is any. Records that the person has read it, so that a change of mind does
/// not count as blind.
std::optional<Feedback> revealFeedback(Project& project, MemberId annotator, PostKey post);

/// The posts with a reason or a reply that the person may read and has not, oldest first.
std::vector<PostKey> unreadFeedback(const Project& project, MemberId annotator);

/// For someone who labels in files: all their unread feedback by post id, starting with that on practice posts.
std::vector<std::pair<std::string, Feedback>> revealUnreadFeedback(Project& project, MemberId annotator);

/// Words such as "Practice · 3 of 10". Empty unless the person was given the post for practice.
QString placeInPractice(const Project& project, MemberId annotator, PostKey post);

/// Why someone is given no post, though the project has more.
struct Pause {
    QString title;
    QString text;
    bool mayGoOn = false; ///< They can ask for posts from the ordinary queue.
};

/// Nothing if the queue has simply run out.
std::optional<Pause> pauseOf(const Project& project, MemberId annotator, bool finishedAssignment);

} // namespace crivo
