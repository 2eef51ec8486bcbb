#pragma once

#include "core/stats/krippendorff.h"
#include "core/workflows/head_start/language_model.h"

// A language model's labels beside people's. Whatever is returned here has been shown to the lead, so the exposure is
// recorded, and posts that the lead has yet to answer blind are left out.

namespace crivo {

/// One question about one post.
struct LlmLabel {
    Post post;
    std::string dimension;
    std::optional<std::vector<std::string>> model;  ///< Nothing if it gave no usable answer.
    std::optional<std::vector<std::string>> people; ///< Their gold. Nothing if there is none, or a tie.
};

/// One of its answers, for display.
QString labelsInWords(const std::optional<std::vector<std::string>>& answer);

/// The stored labels of a model on at most `count` posts, or only those that differ from gold. Throws Error if the
/// model has labelled nothing.
std::vector<LlmLabel> showLlmLabels(Project& project, MemberId lead, std::string_view model, bool onlyDisagreements,
                                    std::size_t count);

/// What goes before every post under these settings, which need not be the project's.
std::string showLlmPrompt(Project& project, MemberId lead, const llm::PromptSettings& settings);

struct LlmTrial {
    struct Score {
        std::string dimension;
        int posts = 0;
        int unanswered = 0;      ///< They count as mistakes.
        stats::Interval macroF1; ///< Against gold, with a 95% interval.
    };

    llm::ReplyCounts counts;
    bool fair = false;         ///< Whether the posts were drawn at random, so that the scores hold for others too.
    QString basis;             ///< What the scores rest on, in words.
    std::vector<Score> scores; ///< For the dimensions that these posts have answers to.
    std::vector<LlmLabel> disagreements;

    /// A line for each score, and then the basis.
    QStringList lines() const;
};

/// Like planLlmJob(), for a trial of the project's prompt on at most `count` labelled posts. They are the random draws
/// if the project has enough, and never the prompt's own examples. Every prompt gets the same posts under the same
/// `sample`, which counts from 1, and two samples of one size share none.
LlmJob planLlmTrial(const Project& project, std::size_t count, std::size_t sample = 1);

/// Sends the posts, and keeps the replies only in the cache. Throws what runLlmJob() does.
LlmTrial runLlmTrial(Project& project, MemberId lead, const LlmJob& job, const Progress& progress = unwatched);

} // namespace crivo
