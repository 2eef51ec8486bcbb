#pragma once

#include <algorithm>
#include <chrono>
#include <string>
#include <unordered_map>

namespace crivo::web {

/// A token bucket for each of any number of clients.
class RateLimit {
public:
    RateLimit(double perSecond, double burst) : perSecond_(perSecond), burst_(burst) {}

    bool allows(const std::string& client) {
        const auto now = std::chrono::steady_clock::now();
        const auto level = [&](const Bucket& bucket) {
            return std::min(burst_,
                            bucket.tokens + perSecond_ * std::chrono::duration<double>(now - bucket.time).count());
        };
        if (now - swept_ > std::chrono::minutes(1)) {
            std::erase_if(buckets_, [&](const auto& entry) { return level(entry.second) >= burst_; });
            swept_ = now;
        }
        Bucket& bucket = buckets_.try_emplace(client, burst_, now).first->second;
        const double tokens = level(bucket);
        bucket = {tokens >= 1 ? tokens - 1 : tokens, now};
        return tokens >= 1;
    }

private:
    struct Bucket {
        double tokens = 0;
        std::chrono::steady_clock::time_point time;
    };

    double perSecond_;
    double burst_;
    std::unordered_map<std::string, Bucket> buckets_;
    std::chrono::steady_clock::time_point swept_;
};

} // namespace crivo::web
