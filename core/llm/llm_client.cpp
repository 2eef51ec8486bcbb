#include "core/llm/llm_client.h"

#include <fmt/format.h>

namespace crivo::llm {

std::int64_t ReplyCounts::operator[](Outcome outcome) const {
    const auto found = outcomes.find(outcome);
    return found == outcomes.end() ? 0 : found->second;
}

QStringList ReplyCounts::lines() const {
    const std::initializer_list<std::pair<std::int64_t, QString>> counts{
        {(*this)[Outcome::Answered], Message::tr("Usable replies: %L1")},
        {(*this)[Outcome::Unusable], Message::tr("Discarded, as outside the scheme or no translation: %L1")},
        {(*this)[Outcome::Refused], Message::tr("Refused by the model: %L1")},
        {(*this)[Outcome::CutOff], Message::tr("Discarded, as cut off: %L1")},
        {(*this)[Outcome::Rejected], Message::tr("Turned down by the server, perhaps as too long: %L1")},
        {(*this)[Outcome::TimedOut], Message::tr("Timed out: %L1")},
        {cached, Message::tr("Known from an earlier run, and not sent again: %L1")}};
    QStringList lines;
    for (const auto& [count, words] : counts)
        if (count > 0)
            lines << words.arg(count);
    return lines;
}

LlmClient::LlmClient(const Endpoint& endpoint, const QString& cacheFile, std::function<void()> heartbeat)
    : identity_((endpoint.address.toString() + ' ' + endpoint.model).toStdString()),
      client_(endpoint),
      replies_(cacheFile),
      heartbeat_(std::move(heartbeat)) {}

template <class Read>
std::invoke_result_t<Read, std::string> LlmClient::ask(const Prompt& prompt, const Read& read) {
    heartbeat_();
    const std::string key = fmt::format("{}\n{}\n{}\n{}", identity_, prompt.instructions, prompt.format, prompt.post);
    Reply reply;
    if (const auto kept = replies_.find(key)) {
        reply = {static_cast<Outcome>(kept->front()), kept->substr(1)};
        ++counts_.cached;
    } else {
        reply = client_.ask(prompt, heartbeat_);
        // The model would give the same reply again, but a failure of the server may pass.
        if (reply.outcome != Outcome::Rejected && reply.outcome != Outcome::TimedOut)
            replies_.put(key, static_cast<char>(reply.outcome) + reply.content);
    }
    auto result = read(reply.content);
    ++counts_.outcomes[reply.outcome == Outcome::Answered && !result ? Outcome::Unusable : reply.outcome];
    return result;
}

std::optional<Answers> LlmClient::label(const Scheme& scheme, std::string_view post) {
    return ask(labelPrompt(scheme, post), [&](const std::string& reply) { return answersIn(scheme, reply); });
}

std::optional<std::string> LlmClient::translate(std::string_view post, std::string_view language) {
    return ask(translationPrompt(post, language), [&](const std::string& reply) { return translationIn(post, reply); });
}

} // namespace crivo::llm
