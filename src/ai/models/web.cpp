#include "ai/models/web.hpp"

#include <curl/curl.h>

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <format>
#include <memory>

#include "os/os.hpp"

namespace qi::ai {
namespace {

constexpr std::size_t largest_reply = std::size_t{16} * 1024 * 1024;

struct Transfer {
  const WebRequest& request;
  std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> curl{curl_easy_init(), curl_easy_cleanup};
  std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> headers{nullptr, curl_slist_free_all};
  std::string body;

  template <class Value>
  void set(CURLoption option, Value value) {
    curl_easy_setopt(curl.get(), option, value);
  }

  void add_header(const std::string& line) {
    headers.reset(curl_slist_append(headers.release(), line.c_str()));
  }

  [[nodiscard]] int status() const {
    long code = 0;
    curl_easy_getinfo(curl.get(), CURLINFO_RESPONSE_CODE, &code);
    return static_cast<int>(code);
  }
};

std::size_t take(const char* data, std::size_t /*one*/, std::size_t size, void* context) {
  Transfer& transfer = *static_cast<Transfer*>(context);
  if (transfer.request.receive && transfer.status() < 300) {
    return transfer.request.receive(transfer.status(), {data, size}) ? size : 0;
  }
  transfer.body.append(data, size);
  return transfer.body.size() <= largest_reply ? size : 0;
}

}  // namespace

Result<WebReply> fetch(const WebRequest& request) {
  Transfer transfer{request};
  transfer.set(CURLOPT_URL, request.url.c_str());
  transfer.set(CURLOPT_PROTOCOLS_STR, "http,https");
  transfer.set(CURLOPT_USERAGENT, "quizisles");
  transfer.set(CURLOPT_NOSIGNAL, 1L);
  transfer.set(CURLOPT_CONNECTTIMEOUT, 20L);
  transfer.set(CURLOPT_LOW_SPEED_LIMIT, 1L);
  transfer.set(CURLOPT_LOW_SPEED_TIME, long{request.patience_seconds});
  transfer.set(CURLOPT_WRITEFUNCTION, take);
  transfer.set(CURLOPT_WRITEDATA, &transfer);
  // A school's proxy must never see what is meant for this computer.
  const std::string_view url = request.url;
  if (url.starts_with("http://127.") || url.starts_with("http://localhost:")) {
    transfer.set(CURLOPT_PROXY, "");
  }
  // A school that filters HTTPS has a certificate authority of its own.
  // On Windows it would be refused for having no list of revoked certificates.
  transfer.set(CURLOPT_SSL_OPTIONS, long{CURLSSLOPT_REVOKE_BEST_EFFORT});
  if (const char* authorities = std::getenv("SSL_CERT_FILE")) {
    transfer.set(CURLOPT_CAINFO, authorities);
  } else if (const auto trusted = os::certificate_authorities()) {
    transfer.set(CURLOPT_CAINFO, trusted->string().c_str());
  }
  if (request.from_byte > 0) {
    transfer.set(CURLOPT_RANGE, std::format("{}-", request.from_byte).c_str());
  }
  if (!request.bearer.empty()) transfer.add_header("Authorization: Bearer " + request.bearer);
  if (request.json) {
    transfer.add_header("Content-Type: application/json");
    transfer.set(CURLOPT_POSTFIELDS, request.json->c_str());
  } else {
    transfer.set(CURLOPT_FOLLOWLOCATION, 1L);
  }
  transfer.set(CURLOPT_HTTPHEADER, transfer.headers.get());
  const CURLcode code = curl_easy_perform(transfer.curl.get());
  if (code != CURLE_OK) return refuse(Cause::model_failed, verbatim(curl_easy_strerror(code)));
  curl_off_t wait = 0;
  curl_easy_getinfo(transfer.curl.get(), CURLINFO_RETRY_AFTER, &wait);
  return WebReply{transfer.status(), std::move(transfer.body),
                  static_cast<int>(std::min<curl_off_t>(wait, INT_MAX))};
}

}  // namespace qi::ai
