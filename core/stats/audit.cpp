#include "core/stats/audit.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace crivo::stats {

Audit::Audit(std::vector<Draw> draws, const std::vector<std::vector<bool>>& covers, std::vector<std::uint32_t> frameOf,
             std::vector<Absence> absences)
    : draws_(std::move(draws)), frameOf_(std::move(frameOf)) {
    mergeFrames(covers);
    indexAbsences(std::move(absences));
    for (std::size_t draw = 0; draw < draws_.size(); ++draw) {
        const auto spansDraw = [&](const Absence& absence) { return absence.from <= draw && draw < absence.until; };
        for (const std::size_t post : draws_[draw].posts)
            if (covers_[frameOf_[post]][draw] && std::ranges::none_of(absencesOf(post), spansDraw))
                sample_.push_back({post, draw});
    }
}

Audit Audit::since(std::size_t first) const {
    const auto skipped = static_cast<std::ptrdiff_t>(first);
    std::vector<std::vector<bool>> covers = covers_;
    for (std::vector<bool>& frame : covers)
        frame.erase(frame.begin(), frame.begin() + skipped);
    std::vector<Absence> absences;
    for (const auto& [post, from, until] : absences_)
        if (until > first)
            absences.push_back({post, std::max(from, first) - first, until - first});
    return {{draws_.begin() + skipped, draws_.end()}, covers, frameOf_, std::move(absences)};
}

Audit Audit::only(std::span<const std::size_t> kept) const {
    std::vector<bool> isKept(posts());
    for (const std::size_t post : kept)
        isKept[post] = true;
    std::vector<double> sampled(draws());
    std::vector<Draw> thinned(draws());
    for (const auto [post, draw] : sample_) {
        sampled[draw] += 1;
        if (isKept[post])
            thinned[draw].posts.push_back(post);
    }
    std::vector<std::vector<bool>> covers = covers_;
    for (std::size_t draw = 0; draw < draws(); ++draw) {
        const auto count = static_cast<double>(thinned[draw].posts.size());
        thinned[draw].chance = count > 0 ? draws_[draw].chance * count / sampled[draw] : 0;
        for (std::vector<bool>& frame : covers)
            frame[draw] = frame[draw] && count > 0;
    }
    return {std::move(thinned), covers, frameOf_, absences_};
}

double Audit::finiteCorrection(std::size_t frame) const {
    double squares = 0;
    for (std::size_t draw = 0; draw < draws(); ++draw)
        squares += covers_[frame][draw] ? draws_[draw].chance * draws_[draw].chance : 0;
    return covers(frame) ? 1 - squares / exposures_[frame].back() : 1;
}

double Audit::presence(std::size_t post, std::size_t from, std::size_t until) const {
    const std::vector<double>& exposure = exposures_[frameOf_[post]];
    if (exposure.back() == 0)
        return 0;
    double present = exposure[until] - exposure[from];
    for (const Absence& absence : absencesOf(post))
        present -= exposure[std::clamp(absence.until, from, until)] - exposure[std::clamp(absence.from, from, until)];
    return std::max(0.0, present / exposure.back());
}

void Audit::mergeFrames(const std::vector<std::vector<bool>>& covers) {
    std::map<std::vector<bool>, std::uint32_t> numbers;
    std::vector<std::uint32_t> merged;
    for (const std::vector<bool>& frame : covers) {
        const auto [number, isNew] = numbers.emplace(frame, covers_.size());
        merged.push_back(number->second);
        if (!isNew)
            continue;
        covers_.push_back(frame);
        std::vector<double>& exposure = exposures_.emplace_back(1, 0.0);
        for (std::size_t draw = 0; draw < draws(); ++draw)
            exposure.push_back(exposure.back() + (frame[draw] ? draws_[draw].chance : 0));
    }
    for (std::uint32_t& frame : frameOf_)
        frame = merged[frame];
}

void Audit::indexAbsences(std::vector<Absence> absences) {
    std::ranges::sort(absences, {}, [](const Absence& absence) { return std::pair(absence.post, absence.from); });
    firstAbsence_.assign(posts() + 1, 0);
    for (const Absence& absence : absences) {
        if (!absences_.empty() && absences_.back().post == absence.post && absence.from <= absences_.back().until) {
            absences_.back().until = std::max(absences_.back().until, absence.until);
        } else if (absence.from < absence.until) {
            absences_.push_back(absence);
            ++firstAbsence_[absence.post + 1];
        }
    }
    std::partial_sum(firstAbsence_.begin(), firstAbsence_.end(), firstAbsence_.begin());
}

std::span<const Audit::Absence> Audit::absencesOf(std::size_t post) const {
    return std::span(absences_).subspan(firstAbsence_[post], firstAbsence_[post + 1] - firstAbsence_[post]);
}

} // namespace crivo::stats
