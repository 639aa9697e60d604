#pragma once

#include <filesystem>

namespace qi::store {

// Erasing from the database needs room for its log before it frees any. So a file of zeros beside
// it keeps some room back, to be given up when the disk is full.
class Reserve {
 public:
  // On a full disk it is given up at once, since even opening the database takes room.
  explicit Reserve(std::filesystem::path database);

  [[nodiscard]] bool is_disk_nearly_full() const;

  // Grows with the database, but never to more than half of the room that there is.
  void top_up() const;
  void give_up() const;

 private:
  [[nodiscard]] std::uintmax_t free_bytes() const;

  std::filesystem::path database_;
  std::filesystem::path file_;
};

}  // namespace qi::store
