#include "core/workflows/estimates/autolabel.h"

#include <QLocale>
#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "core/base/hash.h"
#include "core/project/votes.h"
#include "core/workflows/estimates/audit_record.h"
#include "core/workflows/pool/ground_truth.h"
#include "db/documents.h"
#include "db/posts.h"
#include "db/tasks.h"

namespace crivo {
namespace {

std::string lookCollection(const Dimension& dimension) {
    return "audit-looks-" + std::to_string(storedId(dimension));
}

/// The same for the same audit posts and promise, in any copy.
std::string nameOfLook(const Project& project, const PostCorpus& posts, const stats::Audit& audit,
                       const stats::Promise& promise) {
    std::uint64_t digest = stableHash(fmt::format("{:.6f} {:.6f}", promise.precision, promise.maxMissed));
    for (const stats::Audit::Drawn& drawn : audit.sample())
        digest += stableHash(db::postId(project.file(), posts.keys[drawn.post]));
    return std::to_string(digest);
}

/// Which look this is, or would be, counted from 1.
int numberOfLook(const Project& project, const Dimension& dimension, const std::string& name) {
    std::vector<db::Document> looks = db::readCollection(project.file(), lookCollection(dimension));
    std::ranges::sort(looks, {}, &db::Document::clock);
    return static_cast<int>(std::ranges::find(looks, name, &db::Document::name) - looks.begin()) + 1;
}

void check(const Dimension& dimension, const stats::Promise& promise) {
    if (std::isnan(promise.precision) || promise.precision < 0.5 || promise.precision >= 1)
        throw Error(
            Message::tr("The precision must be at least 0.5 and below 1. No audit can certify that there is no "
                        "error at all."));
    if (std::isnan(promise.maxMissed) || promise.maxMissed < 0 || promise.maxMissed > 1)
        throw Error(Message::tr("The share of sought posts that may be missed must be from 0 to 1."));
    if (!dimension.when.empty() || dimension.retired)
        throw Error(Message::tr("“%1” is not asked of every post, so a random audit cannot certify it. Choose another "
                                "dimension.")
                        .arg(dimension.name));
}

struct Judgement {
    std::vector<Choice> answers;
    std::vector<stats::ModelAnswer> verdicts;
};

Judgement judge(const Project& project, const PostCorpus& posts, const Dimension& dimension,
                const FrozenModel::PoolPredictions& model, const GroundTruth& truth) {
    Judgement judgement;
    std::map<Choice, int> numbers;
    const auto numberOf = [&](const Choice& choice) {
        const auto [number, isNew] = numbers.try_emplace(choice, numbers.size());
        if (isNew)
            judgement.answers.push_back(choice);
        return number->second;
    };
    if (dimension.kind != Kind::Multi)
        for (int label = 0; label < std::ssize(dimension.labels); ++label)
            numberOf({label});

    const auto isRetired = [&](int label) { return dimension.labels[label].retired; };
    for (std::size_t post = 0; post < posts.keys.size(); ++post) {
        const auto row = model.probabilities[post];
        const ml::Prediction prediction{model.choice(post), {row.begin(), row.end()}};
        const bool answers = dimension.kind == Kind::Multi || prediction.choice.size() == 1;
        judgement.verdicts.push_back({.answer = numberOf(prediction.choice),
                                      .confidence = answers ? confidence(prediction, dimension.kind) : 0,
                                      .free = answers && std::ranges::none_of(prediction.choice, isRetired)});
    }
    for (const auto& [post, choice] : truth.gold)
        judgement.verdicts[post].truth = numberOf(choice);
    for (const std::size_t post : posts.positionsOf(db::touchedPosts(project.file())))
        judgement.verdicts[post].free = false;
    return judgement;
}

QString inTenths(double tenths) {
    return Message::tr("%1%").arg(QLocale().toString(tenths / 10, 'f', 1));
}

} // namespace

QString AutolabelOutcome::verdict() const {
    if (!certificate.answers.empty())
        return inWords(certificate);
    if (unlabelled == 0)
        return Message::tr("There is no unlabelled post. Import more.");
    QStringList words{Message::tr("Nothing can be certified yet.")};
    if (!shortfall)
        words << Message::tr(
            "The model errs too often for a larger audit to help. Label more posts to improve it and then "
            "draw a new audit, or ask for less.");
    else if (certificate.audited == 0)
        words << Message::tr("It takes a random audit drawn once there is a model, of %L1 posts at the very least.")
                     .arg(*shortfall);
    else
        words << Message::tr("It would take about %L1 more audit posts, if they are like the %L2 so far.")
                     .arg(*shortfall)
                     .arg(certificate.audited);
    if (undecided > 0)
        words << Message::tr(
                     "Audit posts that were skipped, unclear or tied count as errors until someone decides "
                     "(posts: %L1).")
                     .arg(undecided);
    return words.join(' ');
}

AutolabelOutcome testAudit(Project& project, const PostCorpus& posts, MemberId lead, const AutolabelOptions& options,
                           const Progress& progress) {
    project.requireLead(lead);
    AutolabelOutcome outcome;
    project.write([&] {
        const std::size_t position = options.dimension.value_or(project.scheme().primary());
        const Dimension dimension = project.scheme().dimensions.at(position);
        const stats::Promise& promise = options.promise;
        check(dimension, promise);
        const AuditRecord record = readAudit(project, posts);
        const GroundTruth truth = readGroundTruth(project, posts, position);
        outcome = {.certificate = {dimension.id, promise.precision, promise.maxMissed},
                   .unlabelled = std::ssize(posts.keys) - std::ssize(truth.gold)};
        progress(0.3);

        std::vector<bool> hasModel;
        hasModel.reserve(record.models.size());
        for (const auto& frozen : record.models)
            hasModel.push_back(frozen.has_value());
        std::optional<std::size_t> draw;
        std::optional<FrozenModel::PoolPredictions> model;
        while ((draw = stats::drawToCertify(record.audit, hasModel)) &&
               !(model = record.predict(project, posts, *draw, dimension)))
            std::fill_n(hasModel.begin(), *draw + 1, false);
        if (!model) {
            outcome.shortfall = stats::smallestAudit(promise, stats::riskOfLook(1));
            return;
        }

        const stats::Audit audit = record.audit.since(*draw);
        const Judgement judgement = judge(project, posts, dimension, *model, truth);
        std::vector<bool> target;
        target.reserve(judgement.answers.size());
        for (const Choice& answer : judgement.answers)
            target.push_back(truth.isTarget(answer));
        const stats::Certifier certifier(audit, judgement.verdicts, target);
        progress(0.8);

        const std::string look = nameOfLook(project, posts, audit, promise);
        const double risk = stats::riskOfLook(numberOfLook(project, dimension, look));
        const bool canTell = certifier.canTell(promise, risk);
        if (canTell && !db::readDocument(project.file(), lookCollection(dimension), look))
            project.record(lead, db::StoreDocument{lookCollection(dimension), look, "tested"});
        const auto result = canTell ? certifier.certify(promise, risk) : stats::Certifier::Result();
        outcome.certificate.missed = result.missed;
        outcome.certificate.audited = std::ssize(audit.sample());
        outcome.undecided =
            std::ranges::count_if(audit.sample(), [&](auto one) { return !truth.gold.contains(one.post); });
        for (std::size_t answer = 0; answer < result.answers.size(); ++answer) {
            const auto& [granted, precision] = result.answers[answer];
            if (granted.empty())
                continue;
            outcome.certificate.answers.push_back(
                {labelsOf(dimension, judgement.answers[answer]), std::ssize(granted), precision});
            std::ranges::transform(granted, std::back_inserter(outcome.posts.emplace_back()),
                                   [&](std::size_t post) { return posts.keys[post]; });
        }
        if (outcome.posts.empty())
            outcome.shortfall = certifier.shortfall(promise, stats::riskOfLook(numberOfLook(project, dimension, "")));
    });
    return outcome;
}

AutolabelOutcome autolabel(Project& project, const PostCorpus& posts, MemberId lead, const AutolabelOptions& options,
                           const Progress& progress) {
    AutolabelOutcome outcome;
    project.write([&] {
        outcome = testAudit(project, posts, lead, options, progress);
        if (!outcome.posts.empty())
            storeMachineLabels(project, lead, outcome.certificate, outcome.posts);
    });
    return outcome;
}

QString percentAtLeast(double share) {
    return inTenths(std::floor(1000 * share));
}

QString inWords(const Certificate& certificate) {
    double precision = 1;
    for (const Certificate::Answer& answer : certificate.answers)
        precision = std::min(precision, answer.precision);
    return Message::tr(
               "At 95% confidence, at least %1 of each machine label is right, and at most %2 of all sought "
               "posts are missed. That rests on %L3 audit posts.")
        .arg(percentAtLeast(precision), inTenths(std::ceil(1000 * certificate.missed)))
        .arg(certificate.audited);
}

QString inWords(const Scheme& scheme, const Certificate& certificate, const Certificate::Answer& answer) {
    const Dimension& dimension = scheme.dimensions[scheme.positionOf(certificate.dimension).value()];
    return wordsOf(dimension, choiceOf(dimension, answer.labels).value_or(Choice()));
}

} // namespace crivo
