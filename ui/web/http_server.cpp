#include "ui/web/http_server.h"

#include <QScopeGuard>
#include <list>
#include <thread>

#include <boost/asio/as_tuple.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <fmt/format.h>
#include <sys/resource.h>

#include "core/base/error.h"

// Asio recycles coroutines' memory. GCC inlines just one half of that, and then takes the two for a mismatch.
#pragma GCC diagnostic ignored "-Wmismatched-new-delete"

namespace crivo::web {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using asio::ip::tcp;
using namespace std::chrono_literals;

constexpr std::uint32_t headerLimit = 16 * 1024;
constexpr std::uint32_t bodyLimit = 64 * 1024;
constexpr auto requestTimeLimit = 10s;
constexpr auto responseTimeLimit = 60s;
constexpr auto idleLimit = 75s;

/// It leaves descriptors for the project's files.
std::size_t connectionLimit() {
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    return std::min<rlim_t>(2000, files.rlim_cur * 3 / 4);
}

Request plainRequest(http::request<http::string_body> message, const std::string& peer) {
    const std::string_view target = message.target();
    Request request{.method = message.method_string(),
                    .path = std::string(target.substr(0, target.find('?'))),
                    .body = std::move(message.body()),
                    .peer = peer};
    for (const auto& field : message)
        request.headers[QByteArray(field.name_string().data(), field.name_string().size()).toLower().toStdString()] =
            field.value();
    return request;
}

std::string onTheWire(const Response& response, bool keepAlive, bool withBody = true) {
    std::string bytes =
        fmt::format("HTTP/1.1 {} {}\r\nContent-Type: {}\r\nContent-Length: {}\r\nConnection: {}\r\n", response.status,
                    std::string_view(http::obsolete_reason(http::int_to_status(response.status))), response.type,
                    response.body.size(), keepAlive ? "keep-alive" : "close");
    for (const auto& [name, value] : response.headers)
        bytes += fmt::format("{}: {}\r\n", name, value);
    bytes += "\r\n";
    if (withBody)
        bytes += response.body;
    return bytes;
}

int statusFor(const beast::error_code& failure) {
    if (failure == http::error::body_limit)
        return 413;
    return failure == http::error::header_limit ? 431 : 400;
}

} // namespace

class HttpServer::Listener {
public:
    Listener(const std::string& address, int port, const std::optional<Certificate>& certificate)
        : acceptor_(io_, tcp::endpoint(asio::ip::make_address(address), port)) {
        if (!certificate)
            return;
        tls_.emplace(asio::ssl::context::tls_server);
        SSL_CTX_set_min_proto_version(tls_->native_handle(), TLS1_2_VERSION);
        tls_->use_certificate_chain(asio::buffer(certificate->chain));
        tls_->use_private_key(asio::buffer(certificate->key), asio::ssl::context::pem);
    }

    int port() const { return acceptor_.local_endpoint().port(); }

    void start(Handler handler) {
        handler_ = std::move(handler);
        asio::co_spawn(io_, accept(), asio::detached);
        thread_ = std::thread([this] { io_.run(); });
    }

    void stop() {
        io_.stop();
        if (thread_.joinable())
            thread_.join();
    }

private:
    using Place = std::list<beast::tcp_stream*>::iterator;

    asio::awaitable<void> accept() {
        for (;;) {
            auto [failure, socket] = co_await acceptor_.async_accept(asio::as_tuple);
            if (failure) { // Such as a lack of descriptors.
                asio::steady_timer pause(io_, 50ms);
                co_await pause.async_wait();
            } else if (tls_) {
                asio::co_spawn(io_, serve(asio::ssl::stream<beast::tcp_stream>(std::move(socket), *tls_)),
                               asio::detached);
            } else {
                asio::co_spawn(io_, serve(beast::tcp_stream(std::move(socket))), asio::detached);
            }
        }
    }

    // Refusing newcomers would let idle connections lock everyone out. A browser just connects again.
    Place admit(beast::tcp_stream& connection) {
        if (open_.size() >= mostConnections_) {
            open_.front()->close();
            open_.splice(open_.end(), open_, open_.begin());
        }
        return open_.insert(open_.end(), &connection);
    }

    /// A failure or a timeout throws, which ends this connection alone.
    template <class Stream>
    asio::awaitable<void> serve(Stream stream) {
        beast::tcp_stream& connection = beast::get_lowest_layer(stream);
        connection.socket().set_option(tcp::no_delay(true));
        const std::string peer = connection.socket().remote_endpoint().address().to_string();
        const auto place = admit(connection);
        const auto leave = qScopeGuard([&] { open_.erase(place); });

        connection.expires_after(requestTimeLimit);
        if constexpr (!std::is_same_v<Stream, beast::tcp_stream>)
            co_await stream.async_handshake(asio::ssl::stream_base::server);
        beast::flat_buffer buffer;
        for (bool keepAlive = true; keepAlive; connection.expires_after(idleLimit)) {
            if (buffer.size() == 0)
                buffer.commit(co_await stream.async_read_some(buffer.prepare(4096)));
            connection.expires_after(requestTimeLimit);
            http::request_parser<http::string_body> parser;
            parser.header_limit(headerLimit);
            parser.body_limit(bodyLimit);
            const auto [failure, size] = co_await http::async_read(stream, buffer, parser, asio::as_tuple);
            keepAlive = !failure && parser.keep_alive();
            std::string reply;
            if (failure) {
                reply = onTheWire({.status = statusFor(failure)}, false);
            } else {
                open_.splice(open_.end(), open_, place);
                const bool withBody = parser.get().method() != http::verb::head;
                const Response response = co_await ask(plainRequest(parser.release(), peer));
                reply = onTheWire(response, keepAlive, withBody);
            }
            connection.expires_after(responseTimeLimit);
            co_await asio::async_write(stream, asio::buffer(reply));
        }
        // Closing with bytes unread would reset the connection, and the client might never see why.
        connection.socket().shutdown(tcp::socket::shutdown_send);
        connection.expires_after(1s);
        for (;;)
            co_await connection.async_read_some(buffer.prepare(4096));
    }

    asio::awaitable<Response> ask(Request request) {
        struct Awaited {
            asio::steady_timer arrival;
            Response response;
        };
        const auto awaited = std::make_shared<Awaited>(asio::steady_timer(io_, asio::steady_timer::time_point::max()));
        handler_(std::move(request), [this, awaited](Response response) {
            asio::post(io_, [awaited, response = std::move(response)] mutable {
                awaited->response = std::move(response);
                awaited->arrival.cancel();
            });
        });
        co_await awaited->arrival.async_wait(asio::as_tuple);
        co_return std::move(awaited->response);
    }

    // The connections end when `io_` is destroyed, and need these two until then.
    std::list<beast::tcp_stream*> open_; ///< Those whose last request is the oldest come first.
    std::optional<asio::ssl::context> tls_;
    asio::io_context io_{1};
    tcp::acceptor acceptor_;
    std::size_t mostConnections_ = connectionLimit();
    Handler handler_;
    std::thread thread_;
};

HttpServer::HttpServer(const std::string& address, int port, const std::optional<Certificate>& certificate) {
    try {
        listener_ = std::make_unique<Listener>(address, port, certificate);
    } catch (const boost::system::system_error& failure) {
        if (failure.code() == asio::error::address_in_use)
            throw Error(Message::tr("Another program is using port %1. Choose another port.").arg(port));
        throw Error(Message::tr("Could not listen on %1, port %2: %3.")
                        .arg(address, std::to_string(port), failure.code().message()));
    }
}

HttpServer::~HttpServer() {
    stop();
}

int HttpServer::port() const {
    return listener_->port();
}

void HttpServer::start(Handler handler) {
    listener_->start(std::move(handler));
}

void HttpServer::stop() {
    listener_->stop();
}

} // namespace crivo::web
