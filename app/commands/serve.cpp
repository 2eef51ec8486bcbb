#include "app/command.h"
#include "app/terminal.h"
#include "app/termination.h"
#include "core/base/error.h"
#include "core/workspace/loops.h"
#include "ui/web/web_server.h"

namespace crivo::app {
namespace {

class ServeCommand : public Command {
public:
    explicit ServeCommand(CLI::App& options) {
        addPath(options, "project", path_, "The project file")->required();
        options.add_flag("--json", json_, "Report the address as one JSON object");
        options.add_option("--port", options_.port, "The port to listen on. 0 takes a free one")
            ->check(CLI::Range(0, 65535))
            ->capture_default_str();
        addPath(options, "--listen", options_.address,
                "The address to listen on, instead of loopback. 0.0.0.0 is all of them. Others' connections get TLS")
            ->type_name("ADDRESS");
        options.add_flag("--tls", options_.tls, "Use TLS on loopback too");
        CLI::Option* certificate = addPath(options, "--certificate", options_.certificate,
                                           "A certificate chain in PEM format. Without one, Crivo signs its own");
        addPath(options, "--key", options_.key, "The certificate's private key")->needs(certificate);
        addPath(options, "--url", options_.url, "Where annotators find the page, as behind a reverse proxy")
            ->type_name("URL");
    }

    void run() override {
        exitEventLoopOnTermination();
        for (bool isFirst = true; serveUntilMoved(isFirst); isFirst = false) {
        }
    }

private:
    /// Returns whether the file has moved, and is to be served from its new place.
    bool serveUntilMoved(bool announce) {
        Workspace workspace(path_);
        requireServable(workspace.project());
        workspace.startLoops();
        const web::WebServer server(workspace, options_);
        options_.port = server.port();
        if (announce)
            printAddress(server);

        const Loops& loops = workspace.loops();
        std::map<int, QString> said;
        const auto warn = [&](int subject, const QString& problem) {
            if (std::exchange(said[subject], problem) != problem && !problem.isEmpty())
                notice(problem);
        };
        QObject::connect(&server, &web::WebServer::problemChanged, &server, std::bind_front(warn, 0));
        QObject::connect(&loops.backups, &BackupLoop::advanced, &server, [&] { warn(1, loops.backups.problem()); });
        QObject::connect(&loops.sync, &SyncLoop::advanced, &server, [&] { warn(2, loops.sync.problems().join('\n')); });
        QObject::connect(&workspace, &Workspace::displaced, &server, [] { QCoreApplication::exit(); });

        // The sync loop rests while nobody works here, but a lead elsewhere may plan a phase at any time.
        QTimer listening;
        QObject::connect(&listening, &QTimer::timeout, &server, [&] { workspace.loops().sync.resume(); });
        listening.start(std::chrono::minutes(1));
        QCoreApplication::exec();

        const std::optional<Relocation>& relocation = workspace.relocation();
        if (!relocation)
            return false;
        if (relocation->path.isEmpty())
            throw Error(relocation->message);
        notice(relocation->message);
        path_ = relocation->path;
        return true;
    }

    void printAddress(const web::WebServer& server) const {
        if (json_) {
            Json report{{"url", server.url().toStdString()}};
            if (!server.fingerprint().isEmpty())
                report["fingerprint"] = server.fingerprint().toStdString();
            print(report);
        } else {
            print(Message::tr("Serving at %1. “crivo invite” makes a link for each person. Ctrl+C stops.")
                      .arg(server.url()));
            if (!server.fingerprint().isEmpty())
                print(Message::tr("The certificate's SHA-256 fingerprint: %1").arg(server.fingerprint()));
        }
        std::fflush(stdout);
    }

    QString path_;
    bool json_ = false;
    web::ServerOptions options_;
};

const bool registered =
    listCommand<ServeCommand>(Topic::Team, "serve", "Serve the page on which invited people label in a browser");

} // namespace
} // namespace crivo::app
