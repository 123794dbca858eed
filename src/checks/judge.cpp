#include "base/strings.h"
#include "checks/checks.h"

namespace gpulint {
namespace {

/// The last few also hold for a container that is given no GPU.
constexpr std::array k_check_list{check_libraries, check_cpu_builds, check_driver_files, check_exposure, check_hardware,
                                  check_drift,     check_companions, check_defects,      check_launch};
constexpr std::span<void (*const)(Subject&)> k_checks = k_check_list;
constexpr size_t k_checks_without_gpu = 3;

bool has_finding(const Judgement& judgement, Severity severity) {
  return std::any_of(judgement.findings.begin(), judgement.findings.end(), [&](const Finding& finding) {
    return finding.severity == severity && !finding.rule->cause.empty();
  });
}

/// A framework whose build cannot be named. One that the catalog does not cover is taken to leave a known stack alone.
std::optional<Remark> unidentified_framework(const Subject& subject) {
  for (const Package& package : subject.stack.job_packages()) {
    const Package* extended = subject.find(package.project->extends);
    const bool may_dictate = package.project->role == Role::uncovered && extended != nullptr && !extended->pinned;
    const bool matters = package.project->role == Role::framework
                             ? !(package.project->optional_gpu && subject.has_gpu_framework())
                             : may_dictate || !subject.has_gpu_framework();
    if (package.computes() && package.build == nullptr && matters) {
      return package.doubt.value_or(
          Remark{concat("the build of ", package.name, " is not known"), package.origin.span});
    }
  }
  return std::nullopt;
}

std::optional<Remark> why_unknown(const Subject& subject) {
  const Stack& stack = subject.stack;
  if (stack.unreadable) {
    return stack.unreadable;
  }
  if (stack.other_device && !subject.has_gpu_framework()) {
    return std::nullopt;
  }
  if (stack.base && stack.base->unidentified) {
    return stack.base->unidentified;
  }
  if (std::optional<Remark> reason = unidentified_framework(subject)) {
    return reason;
  }
  if (subject.needs_host || subject.has_gpu_framework()) {
    return subject.needs_host;
  }
  const Environment& job = *stack.job();
  const auto is_cpu_by_choice = [](const Package& package) {
    return package.project->role == Role::framework && package.on_purpose;
  };
  if (std::any_of(job.packages.begin(), job.packages.end(), is_cpu_by_choice) || subject.has_own_gpu_code()) {
    return std::nullopt;
  }
  if (job.hidden && (stack.gpu_request || subject.machine.is_given() || (stack.launch && stack.launch->requests_gpu))) {
    return job.hidden;
  }
  return subject.machine.is_given() && !job.has_framework() ? job.unlisted : std::nullopt;
}

std::string advice_for(const Subject& subject, const Remark& reason) {
  const Stack& stack = subject.stack;
  // `provides` goes by an image's name, which a launch file that cannot be read does not give.
  if (stack.unreadable ||
      (stack.launch && stack.base && stack.base->reference.empty() && reason == stack.base->unidentified)) {
    return "";
  }
  if (reason == subject.needs_host) {
    return "check the Dockerfile that installs this file, or add the libraries to it";
  }
  if (!stack.base) {
    return "name a release that the catalog has, or describe yours with --data; for example, add:\ntorch==2.6.0";
  }
  if (stack.launch && stack.launch->span.file == stack.base->span.file && reason.span == stack.base->span) {
    return concat("unless --online can tell, say what it holds in .gpulint.yaml; for example, add:\nprovides: {\"",
                  stack.base->reference,
                  "\": like=nvidia/cuda:12.4.1-runtime-ubuntu22.04 python=3.11 torch==2.6.0+cu124}");
  }
  if (reason == stack.base->unidentified) {
    return "unless --online can tell, say what it holds above the FROM; for example, add:\n"
           "# gpulint: provides like=nvidia/cuda:12.4.1-runtime-ubuntu22.04 python=3.11 torch==2.6.0+cu124";
  }
  return "above the instruction that installs it, say what that gives (or `nothing`); for example, add:\n"
         "# gpulint: provides torch==2.6.0+cu124";
}

Remark why_no_gpu(const Subject& subject) {
  for (const Package& package : subject.stack.job_packages()) {
    if (package.project->role == Role::framework && package.build != nullptr) {
      const std::string_view state = package.is_on(Device::cuda)    ? " has no CUDA libraries, and runs on the CPU"
                                     : package.is_on(Device::other) ? " is for another vendor's accelerator"
                                                                    : " is a CPU build";
      return {concat(package.describe(), state), package.origin.span};
    }
  }
  if (subject.trace.sources.front()->text.empty()) {
    return {"the file is empty", {}};
  }
  return subject.stack.other_device.value_or(Remark{"nothing here asks for an NVIDIA GPU", {}});
}

}  // namespace

Judgement judge(const Stack& stack, const Trace& trace, const Catalog& catalog, Date as_of, const Machine& machine,
                bool is_bound) {
  Subject subject{stack, trace, catalog, as_of, machine, is_bound};
  Judgement& judgement = subject.judgement;
  check_failed_steps(subject);
  check_compilations(subject);
  const bool stops = std::any_of(trace.failures.begin(), trace.failures.end(), [](const FailedStep& step) {
    return !step.doubt && (step.kind == FailedStep::Kind::missing_package || step.kind == FailedStep::Kind::conflict);
  });
  if (!stack.unreadable && !stops) {
    const bool gets_gpu = !stack.launch || (!stack.launch->no_gpu && !stack.launch->is_cpu_size);
    for (const auto check : gets_gpu ? std::span(k_checks) : std::span(k_checks).last(k_checks_without_gpu)) {
      check(subject);
    }
  }
  weigh_launch_doubts(subject);
  if (has_finding(judgement, Severity::error)) {
    judgement.verdict = Verdict::fails;
  } else if (has_finding(judgement, Severity::warning)) {
    judgement.verdict = Verdict::risky;
  } else if (stack.launch && (stack.launch->no_gpu || stack.launch->is_cpu_size)) {
    judgement.verdict = Verdict::no_gpu;
    judgement.reason = stack.launch->no_gpu.value_or(
        Remark{concat(stack.launch->size.str(), " has no GPU"), stack.launch->size.span()});
  } else if ((judgement.reason = why_unknown(subject))) {
    judgement.advice = advice_for(subject, *judgement.reason);
    judgement.reach.reset();
    judgement.drivers.reset();
  } else if (subject.wants_gpu()) {
    judgement.verdict = Verdict::works;
    if (const Environment& job = *stack.job(); job.unlisted && !job.has_framework() && !subject.has_own_gpu_code()) {
      judgement.remarks.push_back("only the system's CUDA is judged: " + job.unlisted->text);
    }
  } else {
    judgement.verdict = Verdict::no_gpu;
    judgement.reason = why_no_gpu(subject);
  }
  return std::move(judgement);
}

}  // namespace gpulint
