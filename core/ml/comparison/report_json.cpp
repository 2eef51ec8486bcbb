#include <nlohmann/json.hpp>

#include "core/ml/comparison/report.h"

namespace crivo::ml {
namespace {

using Json = nlohmann::ordered_json;

Json orNull(const std::optional<double>& value) {
    return value ? Json(*value) : Json();
}

std::optional<double> orNothing(const Json& value) {
    return value.is_null() ? std::nullopt : std::optional(value.get<double>());
}

Json describe(const ComparisonReport& report, const MethodResult& result) {
    if (result.folds.empty())
        return {{"name", result.name}, {"macro_f1", nullptr}, {"seconds", nullptr}, {"failure", result.failure}};
    Json labels = Json::array();
    for (const auto& [support, precision, recall, f1] : result.labels)
        labels.push_back({{"name", report.labels[labels.size()]},
                          {"support", support},
                          {"precision", precision},
                          {"recall", recall},
                          {"f1", f1}});
    return {{"name", result.name},
            {"macro_f1", result.macroF1()},
            {"seconds", result.seconds},
            {"deviation", deviation(result.folds)},
            {"mcc", result.mcc},
            {"auc", orNull(result.auc)},
            {"r2", orNull(result.r2)},
            {"mse", orNull(result.meanSquaredError)},
            {"efficient", report.isEfficient(result)},
            {"folds", result.folds},
            {"labels", labels},
            {"confusion", result.confusion},
            {"settings", result.hyperparameters}};
}

MethodResult readResult(const Json& json) {
    MethodResult result{json.at("name"), json.value("failure", "")};
    if (json.contains("failure"))
        return result;
    json.at("folds").get_to(result.folds);
    json.at("confusion").get_to(result.confusion);
    json.at("settings").get_to(result.hyperparameters);
    result.mcc = json.at("mcc");
    result.seconds = json.at("seconds");
    result.auc = orNothing(json.at("auc"));
    result.r2 = orNothing(json.at("r2"));
    result.meanSquaredError = orNothing(json.at("mse"));
    for (const Json& label : json.at("labels"))
        result.labels.push_back({label.at("support"), label.at("precision"), label.at("recall"), label.at("f1")});
    return result;
}

bool hangsTogether(const ComparisonReport& report) {
    const auto hasEveryLabel = [&](const auto& list) { return list.size() == report.labels.size(); };
    const auto isWhole = [&](const MethodResult& result) {
        return std::ssize(result.folds) == std::int64_t{report.protocol.folds} * report.protocol.repeats &&
               hasEveryLabel(result.labels) && hasEveryLabel(result.confusion) &&
               std::ranges::all_of(result.confusion, hasEveryLabel);
    };
    return report.protocol.folds > 1 && report.trained > 0 && std::ranges::all_of(report.finished(), isWhole) &&
           std::ranges::count_if(report.results, isWhole) == std::ssize(report.finished());
}

} // namespace

std::string ComparisonReport::toJson() const {
    Json methods = Json::array();
    for (const MethodResult& result : results)
        methods.push_back(describe(*this, result));
    const auto test = [](const TestResult& result, double corrected) {
        return Json{{"statistic", result.statistic}, {"p", result.p}, {"p_bonferroni", corrected}};
    };
    Json pairs = Json::array();
    for (const Contrast& contrast : contrasts())
        pairs.push_back({{"better", results[contrast.better].name},
                         {"worse", results[contrast.worse].name},
                         {"wilcoxon", test(contrast.wilcoxon, contrast.wilcoxonCorrected)},
                         {"nadeau_bengio", test(contrast.nadeauBengio, contrast.nadeauBengioCorrected)}});
    const std::optional<TestResult> overall = friedman();
    const bool bayes = protocol.search.kind == SearchOptions::Kind::Bayes;
    return Json{{"dimension", dimension},
                {"labels", labels},
                {"tested", tested},
                {"trained", trained},
                {"folds", protocol.folds},
                {"repeats", protocol.repeats},
                {"seed", protocol.seed},
                {"search", bayes ? "bayes" : "grid"},
                {"budget", bayes ? Json(protocol.search.seconds) : Json()},
                {"methods", methods},
                {"friedman", overall ? Json{{"statistic", overall->statistic}, {"p", overall->p}} : Json()},
                {"pairs", pairs},
                {"wilcoxon_needs_folds", foldsNeeded(std::max<std::size_t>(pairs.size(), 1), significanceLevel)},
                {"notes", notes}}
        .dump(-1, ' ', false, Json::error_handler_t::replace);
}

ComparisonReport ComparisonReport::fromJson(std::string_view json) {
    const auto damaged = [] { return Error(Message::tr("The saved comparison is damaged. Run it again.")); };
    ComparisonReport report;
    try {
        const Json all = Json::parse(json);
        report.dimension = all.at("dimension");
        report.tested = all.at("tested");
        report.trained = all.at("trained");
        report.protocol = {all.at("folds"), all.at("repeats"), all.at("seed")};
        if (const auto budget = orNothing(all.at("budget")))
            report.protocol.search = {SearchOptions::Kind::Bayes, *budget};
        all.at("labels").get_to(report.labels);
        all.at("notes").get_to(report.notes);
        for (const Json& method : all.at("methods"))
            report.results.push_back(readResult(method));
    } catch (const Json::exception&) {
        throw damaged();
    }
    if (!hangsTogether(report))
        throw damaged();
    return report;
}

} // namespace crivo::ml
