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
        {(*this)[Outcome::Refused], Message::tr("Refused by the model or its content filter: %L1")},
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

LlmClient::LlmClient(const Endpoint& endpoint, const QString& cacheFile)
    : identity_((endpoint.address.toString() + ' ' + endpoint.model).toStdString()),
      client_(endpoint),
      replies_(cacheFile) {}

std::string LlmClient::replyKey(const Prompt& prompt) const {
    const std::string post = prompt.parent.empty() ? prompt.post : asData(prompt.post, prompt.parent);
    return fmt::format("{}\n{}\n{}\n{}", identity_, prompt.instructions, prompt.format, post);
}

std::string LlmClient::failureKey(std::string_view post) const {
    return fmt::format("failure {}\n{}", identity_, partSent(post));
}

bool LlmClient::hasFailedOn(std::string_view post) const {
    return replies_.find(failureKey(post)).has_value();
}

// A cached reply is the number of its outcome as one byte, and then its content.
void LlmClient::ask(std::size_t count, const std::function<Prompt(std::size_t)>& promptAt,
                    const std::function<bool(std::size_t, std::string_view)>& read, const Progress& progress) {
    std::size_t done = 0;
    const auto heartbeat = [&] { progress(static_cast<double>(done) / static_cast<double>(count)); };
    const auto judge = [&](std::size_t number, const Reply& reply) {
        return reply.outcome == Outcome::Answered && !read(number, reply.content) ? Outcome::Unusable : reply.outcome;
    };
    const auto isFinal = [](Outcome outcome) { return outcome == Outcome::Answered || outcome == Outcome::Refused; };
    const auto finish = [&](const Prompt& prompt, Outcome outcome) {
        if (outcome != Outcome::Answered && !hasFailedOn(prompt.post))
            replies_.put(failureKey(prompt.post), "x");
        ++counts_.outcomes[outcome];
        ++done;
    };

    std::size_t begun = 0;
    const auto next = [&]() -> std::optional<ChatRequest> {
        while (begun < count) {
            heartbeat();
            const std::size_t number = begun++;
            const Prompt prompt = promptAt(number);
            const std::string kept = replies_.find(replyKey(prompt)).value_or("");
            const Outcome outcome =
                kept.empty() ? Outcome::Unusable : judge(number, {static_cast<Outcome>(kept.front()), kept.substr(1)});
            if (!isFinal(outcome))
                return ChatRequest{number, prompt, hasFailedOn(prompt.post)};
            ++counts_.cached;
            finish(prompt, outcome);
        }
        return std::nullopt;
    };
    const auto take = [&](const ChatRequest& request, const Reply& reply) {
        const Outcome outcome = judge(request.number, reply);
        if (isFinal(outcome))
            replies_.put(replyKey(request.prompt), static_cast<char>(outcome) + reply.content);
        finish(request.prompt, outcome);
    };
    client_.ask(next, take, heartbeat);
}

std::vector<std::optional<Answers>> LlmClient::label(const LabelTask& task, std::span<const PostInContext> posts,
                                                     const Progress& progress) {
    std::vector<std::optional<Answers>> answers(posts.size());
    ask(
        posts.size(), [&](std::size_t i) { return labelPrompt(task, posts[i]); },
        [&](std::size_t i, std::string_view reply) { return (answers[i] = answersIn(task.scheme, reply)).has_value(); },
        progress);
    return answers;
}

std::vector<std::optional<std::string>> LlmClient::translate(std::span<const std::string> posts,
                                                             std::string_view language, const Progress& progress) {
    std::vector<std::optional<std::string>> texts(posts.size());
    ask(
        posts.size(), [&](std::size_t i) { return translationPrompt(posts[i], language); },
        [&](std::size_t i, std::string_view reply) { return (texts[i] = translationIn(posts[i], reply)).has_value(); },
        progress);
    return texts;
}

} // namespace crivo::llm
