#pragma once

#include <QDateTime>

#include "core/text/lexicon.h"
#include "core/workflows/annotation/item.h"

namespace crivo {

/// What one person has chosen to limit their exposure to abuse. It is private, and never stored in the project.
struct WellbeingSettings {
    bool veil = false; ///< A post stays covered until they press a key.
    bool maskSlurs = false;
    int breakMinutes = 50;                ///< Zero for no reminders.
    int dailyCap = 0;                     ///< On likely-hateful posts. Zero for none.
    std::vector<std::string> passedTerms; ///< Posts that have one of these go to someone else,
    std::set<LabelId> passedLabels;       ///< and so do posts that the model would give one of these.

    bool hasReachedCap(int postsToday) const { return dailyCap > 0 && postsToday >= dailyCap; }
    bool operator==(const WellbeingSettings&) const = default;
};

/// Notices when someone has read for a long time without a break.
class BreakTimer {
public:
    /// Call this after each post. Returns a reminder if a break is due.
    QString afterPost(const WellbeingSettings& care, const QDateTime& now);

private:
    QDateTime stretchStart_;
    QDateTime lastPost_;
};

/// Applies a person's wellbeing settings to the posts of a project.
class ContentMask {
public:
    ContentMask(const Project& project, WellbeingSettings care);

    const WellbeingSettings& care() const { return care_; }

    /// Whether the person has asked not to be given such a post. It is then skipped, so nobody sees why.
    bool passesOn(const AnnotationItem& item, const ModelSnapshot* snapshot) const;

    /// Whether a text has one of the terms that they pass on.
    bool passesOn(const std::string& text) const { return !care_.passedTerms.empty() && !passed_.find(text).empty(); }

    /// The text with all but the first character of each slur starred, if they have asked for that. A slur is any term
    /// of the project's lexicons whose category Lexicon::isMasked(). Each code point becomes one star, so spans stay
    /// where they were.
    std::string masked(std::string text) const;
    AnnotationItem masked(AnnotationItem item) const;

private:
    WellbeingSettings care_;
    text::TermMatcher slurs_;
    text::TermMatcher passed_;
};

/// Whether a post that someone has just dealt with counts towards their daily cap: they gave it a target label, or the
/// model takes it to be more likely hateful than not.
bool countsTowardsDailyCap(const Project& project, const ModelSnapshot* snapshot, MemberId annotator, PostKey post);

} // namespace crivo
