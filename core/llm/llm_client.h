#pragma once

#include <QStringList>
#include <map>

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

/// Has a language model label and translate posts. Every reply is cached on disk as it comes, so a run that was stopped
/// resumes where it was. Its functions throw what ChatClient::ask() does.
class LlmClient {
public:
    LlmClient(const Endpoint& endpoint, const QString& cacheFile, std::function<void()> heartbeat);

    std::optional<Answers> label(const Scheme& scheme, std::string_view post);
    std::optional<std::string> translate(std::string_view post, std::string_view language);

    const ReplyCounts& counts() const { return counts_; }

private:
    template <class Read>
    std::invoke_result_t<Read, std::string> ask(const Prompt& prompt, const Read& read);

    std::string identity_;
    ChatClient client_;
    TextCache replies_;
    std::function<void()> heartbeat_;
    ReplyCounts counts_;
};

} // namespace crivo::llm
