#pragma once

#include "core/aids/assistant.h"
#include "core/base/progress.h"
#include "core/project/project.h"

// Posts leave the machine in one way only: a person is shown an Errand's notice, and agrees to run that very errand.
// Nothing in a project file has a say in it.

namespace crivo {

/// The language model that this user has set up. It is kept in their own settings, and is off until they give one.
std::optional<aids::Endpoint> chosenEndpoint();

/// Throws Error for an address or a name that cannot be right. It contacts nothing.
void chooseEndpoint(const QString& address, const QString& model, std::chrono::seconds timeout);
void forgetEndpoint();

struct ErrandRequest {
    enum class Work { Label, Backtranslate, Translate };
    enum class Posts { Labelled, Unlabelled };

    Work work = Work::Label;
    Posts posts = Posts::Unlabelled; ///< For Label. Back-translation takes labelled ones.
    std::size_t count = 200;         ///< At most. They are drawn at random from those not done yet.
    std::string corpus;              ///< For Translate.
    std::string language;            ///< The project's own, for both kinds of translation.
    std::string via;                 ///< For Backtranslate.
};

/// Just what would be sent, and where.
struct Errand {
    ErrandRequest request;
    aids::Endpoint endpoint;
    std::vector<PostKey> posts;        ///< Of the project's own.
    std::vector<std::string> borrowed; ///< Or else, the texts of a borrowed corpus.
    std::string lineage;

    /// For the person who must agree to it.
    QString notice() const;
};

/// Sends nothing. Throws Error if no model is set up, or there is nothing to send.
Errand planErrand(const Project& project, const ErrandRequest& request);

/// The texts that it would send.
std::vector<std::string> textsOf(const Project& project, const Errand& errand);

/// Sends the posts and keeps the results. If it throws, the project is as it was, and the replies so far are in the
/// cache for the next run. For leads.
aids::Tally runErrand(Project& project, MemberId author, const Errand& errand, const Progress& progress = unwatched);

} // namespace crivo
