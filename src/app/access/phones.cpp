#include "app/access/phones.hpp"

#include <algorithm>
#include <format>
#include <utility>

#include "app/common/secrets.hpp"
#include "formats/json/json.hpp"
#include "os/os.hpp"

namespace qi::app {
namespace {

// With so few waiting, a mistyped code is nobody else's.
constexpr std::size_t most_waiting = 50;
constexpr std::chrono::minutes patience{2};

std::int64_t seconds_from_now(std::chrono::seconds later = {}) {
  return std::chrono::system_clock::to_time_t(std::chrono::system_clock::now() + later);
}

// A change of password unpairs a teacher's phones, as it signs out their browsers.
std::string mark_of(const store::Account& teacher) {
  return hash_of(std::format("{} {}", std::to_underlying(teacher.id), teacher.password));
}

}  // namespace

Phones::Phones(std::filesystem::path file)
    : file_(std::move(file)),
      paired_(os::read_file(file_)
                  .and_then(formats::from_text<std::vector<Paired>>)
                  .value_or(std::vector<Paired>{})) {}

bool Phones::is_paired(std::string_view token, const store::Account& teacher) const {
  if (token.empty()) return false;
  const auto found = std::ranges::find(paired_, hash_of(token), &Paired::key);
  return found != paired_.end() && found->until > seconds_from_now() &&
         found->owner == mark_of(teacher);
}

int Phones::count(const store::Account& teacher) const {
  return static_cast<int>(std::ranges::count_if(paired_, [&](const Paired& phone) {
    return phone.until > seconds_from_now() && phone.owner == mark_of(teacher);
  }));
}

void Phones::drop_silent() {
  std::erase_if(waiting_, [](const Waiting& phone) {
    return std::chrono::steady_clock::now() - phone.asked > patience;
  });
}

std::string Phones::code_for(std::string_view token) {
  drop_silent();
  const std::string key = hash_of(token);
  if (!std::ranges::contains(waiting_, key, &Waiting::key)) {
    if (waiting_.size() == most_waiting) waiting_.pop_front();
    std::string code = new_short_code();
    while (std::ranges::contains(waiting_, code, &Waiting::code)) code = new_short_code();
    waiting_.emplace_back(key, std::move(code));
  }
  Waiting& phone = *std::ranges::find(waiting_, key, &Waiting::key);
  phone.asked = std::chrono::steady_clock::now();
  return phone.code;
}

Result<> Phones::pair(std::string_view typed_code, const store::Account& teacher) {
  drop_silent();
  const auto phone = std::ranges::find(waiting_, tidy_code(typed_code), &Waiting::code);
  if (phone == waiting_.end()) return refuse(Cause::bad_code, "No phone is showing that code.");
  std::vector<Paired> paired = paired_;
  std::erase_if(paired, [](const Paired& each) { return each.until <= seconds_from_now(); });
  paired.emplace_back(phone->key, mark_of(teacher), seconds_from_now(life));
  waiting_.erase(phone);
  return keep(std::move(paired));
}

Result<> Phones::forget(std::string_view token) {
  std::vector<Paired> paired = paired_;
  std::erase_if(paired, [key = hash_of(token)](const Paired& each) { return each.key == key; });
  return keep(std::move(paired));
}

Result<> Phones::forget_all(const store::Account& teacher) {
  std::vector<Paired> paired = paired_;
  std::erase_if(paired, [&](const Paired& each) { return each.owner == mark_of(teacher); });
  return keep(std::move(paired));
}

Result<> Phones::keep(std::vector<Paired> paired) {
  return os::write_file(file_, formats::to_text(paired)).transform([&] {
    paired_ = std::move(paired);
  });
}

}  // namespace qi::app
