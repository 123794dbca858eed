#pragma once

#include "catalog/catalog.h"

namespace gpulint {

struct ImageReference {
  std::string repository;  ///< without `docker.io/` or `library/`
  std::string tag;         ///< `latest` if none is written; empty if there is only a digest

  static ImageReference parse(std::string_view text);
};

/// Also finds a repository behind a mirror's host and path: `mirror.example.org/hub/nvidia/cuda`.
struct RepositoryMatch {
  const Repository* repository = nullptr;
  bool mirrored = false;
};
RepositoryMatch find_repository(const Catalog& catalog, std::string_view name);

std::span<const Image> images_in(const Catalog& catalog, const Repository& repository);
/// What the tag meant on that day; before its first day, what it came to mean first.
const Image* find_image(const Catalog& catalog, const Repository& repository, std::string_view tag, Date day);

/// Whether the record's tags led to it on that day.
inline bool is_served(const Image& image, Date day) {
  return image.date <= day && !(image.until && image.until <= day) && !(image.deleted && image.deleted <= day);
}

const Image* base_of(const Catalog& catalog, const Image& image);
constexpr size_t k_max_image_layers = 8;
/// The image after its bases.
std::vector<const Image*> layers_of(const Catalog& catalog, const Image& image);

/// The system that a part of the tag names: `ubuntu22.04`, `bookworm`.
const System* system_in_tag(const Catalog& catalog, std::string_view tag);
/// From Python 3.11, Debian's and Ubuntu's pip refuses to install outside a virtual environment (PEP 668).
inline bool may_keep_pip_out(const System& system) { return system.python3 >= Dotted{3, 11}; }
/// How much of its toolkit a layer has under that tag.
ToolkitLevel level_of(const Image& layer, std::string_view tag);
const Installer* find_installer(const Catalog& catalog, std::string_view file_name, Date day);

}  // namespace gpulint
