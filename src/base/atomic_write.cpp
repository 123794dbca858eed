#include "base/atomic_write.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <memory>

namespace gpulint {
namespace {

std::error_code error_unless(bool succeeded) {
  return succeeded ? std::error_code() : std::error_code(errno, std::generic_category());
}

bool give_away(int descriptor, FileOwner owner) {
  return fchown(descriptor, owner.user, owner.group) == 0 ||
         fchown(descriptor, static_cast<uid_t>(-1), owner.group) == 0 || errno == EPERM || errno == EINVAL;
}

}  // namespace

StagedFile::~StagedFile() {
  if (!m_draft.empty()) {
    unlink(m_draft.c_str());
  }
}

std::error_code StagedFile::write(std::string_view bytes, mode_t permissions, std::optional<FileOwner> owner) {
  std::string draft = std::filesystem::path(m_path).replace_filename(".gpulint-XXXXXX");
  const int descriptor = mkostemp(draft.data(), O_CLOEXEC);
  if (descriptor < 0) {
    return error_unless(false);
  }
  m_draft = std::move(draft);
  const std::unique_ptr<FILE, int (*)(FILE*)> stream(fdopen(descriptor, "wb"), std::fclose);
  return error_unless(stream && std::fwrite(bytes.data(), 1, bytes.size(), stream.get()) == bytes.size() &&
                      std::fflush(stream.get()) == 0 && (!owner || give_away(descriptor, *owner)) &&
                      fchmod(descriptor, permissions) == 0 && fsync(descriptor) == 0);
}

std::error_code StagedFile::commit() {
  const std::error_code error = error_unless(std::rename(m_draft.c_str(), m_path.c_str()) == 0);
  if (!error) {
    m_draft.clear();
  }
  return error;
}

std::error_code write_atomically(const std::string& path, std::string_view bytes, mode_t permissions) {
  StagedFile file(path);
  const std::error_code error = file.write(bytes, permissions);
  return error ? error : file.commit();
}

}  // namespace gpulint
