#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <string_view>
#include <system_error>

namespace gpulint {

struct FileOwner {
  uid_t user{};
  gid_t group{};
};

/// A new file beside the one that it will replace. It is removed unless it does.
class StagedFile {
 public:
  explicit StagedFile(std::string path) : m_path(std::move(path)) {}
  StagedFile(const StagedFile&) = delete;
  StagedFile& operator=(const StagedFile&) = delete;
  ~StagedFile();

  /// The owner is set as far as this process may give a file away.
  std::error_code write(std::string_view bytes, mode_t permissions, std::optional<FileOwner> owner = {});
  /// Readers see the old file or the new one, never a part. A link at the path is replaced, not followed.
  std::error_code commit();

 private:
  std::string m_path;
  std::string m_draft;  ///< empty unless it exists
};

std::error_code write_atomically(const std::string& path, std::string_view bytes, mode_t permissions);

}  // namespace gpulint
