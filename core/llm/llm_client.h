#pragma once

#include <QStringList>
#include <map>
#include <span>

#include "core/base/progress.h"
#include "core/llm/chat_client.h"
#include "core/llm/prompts.h"
#include "core/llm/text_cache.h"

namespace crivo::llm {

/// Counts the outcomes of the prompts of a run.
struct ReplyCounts {
    std::map<Outcome, std::int64_t> outcomes;
    std::int64_t cached = 0; ///< Of those, how many came from the cache, and were not sent.

    std::int64_t operator[](Outcome outcome) const;

    /// A line for each count that is not zero.
    QStringList lines() const;
};

/// Has a language model label and translate posts. Usable replies and refusals are cached on disk as they come, so a
/// run that was stopped resumes where it was. Its functions throw what ChatClient::ask() does.
class LlmClient {
public:
    /// Contacts nothing.
    LlmClient(const Endpoint& endpoint, const QString& cacheFile);

    /// Each has a result for every post that got a usable reply. `progress` is called before every request.
    std::vector<std::optional<Answers>> label(const LabelTask& task, std::span<const PostInContext> posts,
                                              const Progress& progress = unwatched);
    std::vector<std::optional<std::string>> translate(std::span<const std::string> posts, std::string_view language,
                                                      const Progress& progress = unwatched);

    /// Whether a request with this post has ever got no usable reply from this model.
    bool hasFailedOn(std::string_view post) const;

    const ReplyCounts& counts() const { return counts_; }

private:
    /// `read` takes the content of a reply, and returns whether it is usable.
    void ask(std::size_t count, const std::function<Prompt(std::size_t)>& promptAt,
             const std::function<bool(std::size_t, std::string_view)>& read, const Progress& progress);
    std::string replyKey(const Prompt& prompt) const;
    std::string failureKey(std::string_view post) const;

    std::string identity_;
    ChatClient client_;
    TextCache replies_;
    ReplyCounts counts_;
};

} // namespace crivo::llm
