#pragma once

#include "analysis/analysis.h"
#include "fix/drafts.h"

namespace gpulint {

/// The results of one thing that was checked, one for each machine.
using Group = std::vector<const CheckResult*>;

/// Repeats a part of an analysis on edited files. Safe to share between threads.
class Trials {
 public:
  Trials(const CheckRequest& request, const Analysis& analysis, const Files& base)
      : m_request(request), m_analysis(analysis), m_base(base), m_unedited(base) {}

  const Analysis& analysis() const { return m_analysis; }
  const Files& base() const { return m_base; }
  Analysis run(const Group& results, const Files& files) const;
  /// The build arguments whose defaults the command line or a config overrides.
  std::vector<std::string> given_arguments() const;
  /// The results that read an edited file.
  Group affected_by(const EditedFiles& files);
  /// Whether none of those loses its verdict or gains an error.
  bool does_no_harm(const EditedFiles& files);
  /// Of a shown path, as `EditedFiles::key_of` gives it.
  const std::string& key_of(const std::string& path);

 private:
  const CheckRequest& m_request;
  const Analysis& m_analysis;
  const Files& m_base;
  EditedFiles m_unedited;
  std::mutex m_keys_mutex;
  std::map<std::string, std::string> m_keys;
};

}  // namespace gpulint
