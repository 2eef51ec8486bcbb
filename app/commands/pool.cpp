#include "app/command.h"
#include "app/terminal.h"
#include "core/workflows/pool/post_corpus.h"
#include "core/workflows/pool/selection.h"
#include "core/workflows/pool/survey.h"

namespace crivo::app {
namespace {

class PoolCommand : public ProjectCommand {
public:
    explicit PoolCommand(CLI::App& options) : ProjectCommand(options) {
        const auto add = [&](const char* name, auto& value, const char* argument, const char* description) {
            options.add_option(name, value, description)->type_name(argument)->allow_extra_args(false);
        };
        options.add_flag("--clear", clear_, "Take all conditions out, before adding any");
        add("--with", with_, "LEXICON[:CATEGORY]", "Posts must have one of these terms");
        add("--without", without_, "LEXICON[:CATEGORY]", "Posts must have none of these terms");
        add("--where", where_, "COL=VALUE", "Posts must have this value. Repeat it to allow several");
        add("--from", from_, "DATE", "The first day, month or year");
        add("--until", until_, "DATE", "The last");
    }

private:
    void runOn(Project& project, MemberId lead) override {
        const Selection pool = edited(clear_ ? Selection() : readPool(project));
        if (pool != readPool(project))
            savePool(project, lead, pool);
        const auto posts = readCorpus(project, terminalProgress());
        const PoolSurvey survey = project.read([&] { return surveyPool(project, *posts); });
        if (!json()) {
            for (const QString& condition : pool.inWords())
                print("· " + condition);
            print(survey.inWords());
            print(survey.copiesInWords());
            return;
        }
        Json conditions = Json::array();
        for (const QString& condition : pool.inWords())
            conditions.push_back(condition.toStdString());
        print(Json{{"conditions", conditions},
                   {"posts", survey.posts.size()},
                   {"all", survey.all},
                   {"labelled", survey.labelled},
                   {"sought", survey.target},
                   {"copy_groups", survey.groups},
                   {"copies", survey.copies.size()}});
    }

    Selection edited(Selection pool) const {
        for (const bool absent : {false, true}) {
            for (const std::string& given : absent ? without_ : with_) {
                const std::size_t colon = given.find(':');
                const Selection::Words rule{given.substr(0, colon),
                                            colon == std::string::npos ? "" : given.substr(colon + 1), absent};
                if (std::ranges::count(pool.words, rule) == 0)
                    pool.words.push_back(rule);
            }
        }
        std::map<std::string, std::vector<std::string>> columns;
        for (const std::string& given : where_) {
            const std::size_t sign = given.find('=');
            if (sign == std::string::npos)
                throw Error(Message::tr("--where takes COLUMN=VALUE, not “%1”.").arg(given));
            columns[given.substr(0, sign)].push_back(given.substr(sign + 1));
        }
        columns.merge(pool.columns);
        return {pool.words, columns, from_.value_or(pool.from), until_.value_or(pool.until)};
    }

    bool clear_ = false;
    std::vector<std::string> with_, without_, where_;
    std::optional<std::string> from_, until_;
};

const bool registered = listCommand<PoolCommand>(Topic::Labelling, "pool", "Narrow the posts that phases draw from");

} // namespace
} // namespace crivo::app
