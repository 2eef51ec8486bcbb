#include "app/command.h"
#include "app/terminal.h"
#include "core/formats/label_cell.h"
#include "core/formats/spans/locate.h"
#include "core/formats/spans/span_cell.h"
#include "core/workflows/adjudication/controller.h"
#include "core/workflows/annotation/blinding.h"
#include "core/workflows/annotation/comments.h"
#include "core/workflows/annotation/examples.h"

namespace crivo::app {
namespace {

/// `typed` is JSON as in a cell to import, or else phrases with | between them.
Answer spansTyped(const Dimension& dimension, const std::string& typed, std::string_view post) {
    formats::RawSpans raw;
    if (typed.starts_with('[') || typed.starts_with('{'))
        raw = formats::spansIn(formats::JsonParser().parse(typed, 1));
    else
        for (const std::string& phrase : formats::splitLabels(typed))
            raw.phrases.push_back({.quote = phrase});
    Spans spans;
    for (const formats::QuotedSpan& span : formats::locate(raw, post).spans) {
        if (span.label.empty() && dimension.labels.size() > 1)
            throw Error(Message::tr("“%1” has several labels, so write each span as [start, end, \"label\"].")
                            .arg(dimension.name));
        spans.push_back({span.start, span.end, span.label.empty() ? 0 : dimension.require(span.label)});
    }
    return Answer::marked(std::move(spans));
}

Answer answerTyped(const Dimension& dimension, const std::string& typed, std::string_view post) {
    if (!isChoice(dimension.kind))
        return dimension.kind == Kind::Span ? spansTyped(dimension, typed, post) : Answer::written(typed);
    std::set<int> labels;
    for (const std::string& label : formats::splitLabels(typed))
        labels.insert(dimension.require(label));
    return Choice(labels.begin(), labels.end());
}

class RuleCommand : public ProjectCommand {
public:
    explicit RuleCommand(CLI::App& options) : ProjectCommand(options) {
        options.add_option("post", post_, "The post's id")->required();
        CLI::Option* answers =
            options.add_option("answers", answers_, "Its gold. Join several labels with |")->type_name("DIM=LABEL");
        CLI::Option* take = options.add_option("--take", taken_, "Rule as this person answered the question")
                                ->type_name("DIM=NAME")
                                ->allow_extra_args(false);
        options.add_flag("--withdraw", withdraw_, "Leave the post to the votes again")->excludes(answers, take);
        options.add_option("--reason", reason_, "Why. Those who answered the post, or practise on it, are shown this")
            ->type_name("TEXT");
        options.add_flag("--example,!--no-example", example_,
                         "Quote the post in the guidelines of its labels, or stop");
    }

private:
    void runOn(Project& project, MemberId lead) override {
        if (answers_.empty() && taken_.empty() && !withdraw_ && !example_ && !reason_)
            throw Error(Message::tr("Give an answer as DIM=LABEL, or --withdraw."));
        project.write([&] {
            const PostKey post = requirePost(project, post_);
            if (!taken_.empty() && reveal(project, lead, {post}).empty())
                throw Error(Message::tr("You have yet to answer this post blind. Answer it first."));
            rule(project, lead, post, rulingsFor(project.scheme(), readCaseDetails(project, {post}).value()));
            if (reason_)
                setRulingReason(project, lead, post, *reason_);
            if (example_)
                setExample(project, lead, post, *example_);
        });
        if (json())
            print(Json{{"id", post_}, {"ruled", answers_.size() + taken_.size()}});
        else
            notice(Message::tr("Saved."));
    }

    static std::pair<std::size_t, std::string> split(const Scheme& scheme, const std::string& typed) {
        const std::size_t sign = typed.find('=');
        if (sign == std::string::npos)
            throw Error(Message::tr("“%1” names no dimension. Write it as DIM=LABEL.").arg(typed));
        return {scheme.require(typed.substr(0, sign)), typed.substr(sign + 1)};
    }

    Rulings rulingsFor(const Scheme& scheme, const CaseDetails& details) const {
        Rulings rulings;
        for (std::size_t position = 0; withdraw_ && position < scheme.dimensions.size(); ++position)
            rulings.try_emplace(position);
        for (const std::string& answer : answers_) {
            const auto [position, typed] = split(scheme, answer);
            rulings[position] = answerTyped(scheme.dimensions[position], typed, details.item.post.text);
        }
        for (const std::string& taken : taken_) {
            const auto [position, name] = split(scheme, taken);
            const auto opinion = std::ranges::find(details.opinions, name, &Opinion::name);
            if (opinion == details.opinions.end() || !opinion->answers[position])
                throw Error(
                    Message::tr("%1 has not answered “%2” for this post.").arg(name, scheme.dimensions[position].name));
            rulings[position] = opinion->answers[position];
        }
        return rulings;
    }

    std::string post_;
    std::vector<std::string> answers_;
    std::vector<std::string> taken_;
    bool withdraw_ = false;
    std::optional<bool> example_;
    std::optional<std::string> reason_;
};

const bool registered = listCommand<RuleCommand>(Topic::Team, "rule", "Decide a post's gold, whatever the votes say");

} // namespace
} // namespace crivo::app
