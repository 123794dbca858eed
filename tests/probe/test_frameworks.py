"""The probe's last step, with stand-ins. GPULINT_FRAMEWORK_PYTHON adds tests with the real ones of that Python."""

import ast
import os
import subprocess
import unittest

from container import FRAMEWORKS, ROOT, Container

NO_KERNEL = "CUDA error: no kernel image is available for execution on the device"
NO_CUDNN = "Could not load dynamic library 'libcudnn.so.8'; dlerror: libcudnn.so.8: cannot open shared object file"
NO_TENSORRT = "Could not load dynamic library 'libnvinfer.so.7'"

CASES = [
    ({"torch": "cpu"}, "error:cpu-build"),
    ({"tensorflow": "cpu", "jax": "cpu", "onnxruntime": "cpu"}, "error:cpu-build error:cpu-build error:cpu-build"),
    ({"torch": "gpu", "onnxruntime": "cpu"}, "note:cpu-build"),
    ({"jax": "gpu", "JAX_PLATFORMS": "cpu"}, "error:cpu-build"),
    ({"jax": "fallback"}, "error:cpu-fallback"),
    ({"tensorflow": "log=" + NO_CUDNN}, "error:missing-library"),
    ({"tensorflow": "log=" + NO_TENSORRT}, "error:cpu-fallback"),
    ({"tensorflow": "log=" + NO_CUDNN, "torch": "gpu"}, "note:missing-library"),
    ({"onnxruntime": "preload"}, "warning:library-off-path"),
    ({"torch": "raise=" + NO_KERNEL}, "error:missing-gpu-kernels"),
    ({"torch": "raise=" + NO_KERNEL, "cupy": "gpu"}, "error:missing-gpu-kernels"),
    ({"torch": "raise=The NVIDIA driver on your system is too old (found version 11040)."}, "error:driver-too-old"),
    ({"torch": "raise=CUDA out of memory."}, "error:gpu-unavailable"),
    ({"torch": "import=libcusparse.so.12: undefined symbol: __nvJitLinkAddData_12_1"}, "error:package-conflict"),
    ({"torch": "crash=libcudnn_cnn_infer.so.8: cannot open shared object file"}, "error:missing-library"),
    ({"cupy": "wrong"}, "error:computation-fails"),
    ({"jax": "import=anything", "torch": "gpu"}, "warning:computation-fails"),
    ({"torch": "gpu", "cuModuleLoadDataEx": 221}, "warning:missing-library"),
]


class StandIns(unittest.TestCase):
    def test_all_on_the_gpu(self):
        container = Container(self, **dict.fromkeys(FRAMEWORKS, "gpu"))
        # The job's own files are not to be imported.
        (container.folder / "glob.py").write_text("raise SystemExit(3)\n")
        report = container.probe()
        self.assertEqual((report.verdict, report.rules), ("works", ""), report.text)
        packages = report.result["packages"]
        self.assertEqual([(each["name"], each["state"]) for each in packages], [(name, "gpu") for name in FRAMEWORKS])
        self.assertEqual((packages[0]["version"], packages[0]["variant"]), ("2.6.0", "cu124"))
        self.assertFalse((container.folder / "site/__pycache__").exists())

    def test_each_failure_has_its_cause(self):
        for settings, rules in CASES:
            with self.subTest(settings):
                report = Container(self, **settings).probe()
                self.assertEqual((report.rules, report.status), (rules, int("error" in rules)), report.text)

    def test_a_long_coloured_log_line_is_quoted_from_near_its_cause(self):
        report = Container(self, onnxruntime=f"log=\x1b[1;31m{'/src/file.cc:1 ' * 50}{NO_CUDNN}\x1b[m").probe()
        self.assertTrue(report.findings[0]["notes"][0]["message"].endswith(NO_CUDNN), report.text)

    def test_torchs_stock_advice_is_left_out(self):
        text = f"{NO_KERNEL}\nCUDA kernel errors might be asynchronously reported\nFor debugging consider passing X=1"
        report = Container(self, torch="raise=" + text).probe()
        self.assertTrue(report.findings[0]["notes"][0]["message"].endswith(NO_KERNEL), report.text)

    def test_the_fix_names_the_cause(self):
        for settings, start in [
            ({"torch": "raise=" + NO_KERNEL, "CUDA_FORCE_PTX_JIT": "1"}, "unset CUDA_FORCE_PTX_JIT"),
            ({"torch": "raise=" + NO_KERNEL, "CUDA_DISABLE_PTX_JIT": "1"}, "unset CUDA_DISABLE_PTX_JIT"),
            ({"torch": "raise=" + NO_KERNEL, "CUDA_FORCE_PTX_JIT": "0"}, "install a build"),
            ({"cupy": "import=PermissionError: [Errno 13] Permission denied: '/home'"}, "give this user access"),
        ]:
            with self.subTest(settings):
                self.assertRegex(Container(self, **settings).probe().findings[0]["fix"], "^" + start)

    def test_a_hang(self):
        report = Container(self, torch="hang").probe("--timeout", "2")
        self.assertEqual((report.rules, report.steps), ("error:probe-timeout", "passed passed passed failed"))

    def test_a_system_runtime_that_the_framework_does_without(self):
        report = Container(self, torch="gpu", cudaFree=35, runtime=13000).probe()
        self.assertEqual((report.verdict, set(report.rules.split())), ("works", {"note:driver-too-old"}))

    def test_the_commands_python_is_the_jobs(self):
        container = Container(self, torch="cpu")
        container.add_program("python3.9", "printf 'python\\t3.9\\ndone\\n' >&3; exit 0")
        self.assertEqual(container.run("--", "true").returncode, 1)
        self.assertIn("none is installed (python3.9 3.9)", container.run("--", "python3.9").stderr)

    def test_a_python_that_cannot_run_the_script(self):
        container = Container(self)
        container.add_program("python", "exit 1")
        report = container.probe()
        self.assertEqual((report.verdict, report.status), ("unknown", 0))

    def test_a_python_that_never_stops_writing(self):
        container = Container(self)
        container.add_program("noisy", "exec yes")
        self.assertEqual(container.probe("--python", "noisy", "--timeout", "1").rules, "error:probe-timeout")

    def test_the_script_suits_old_pythons(self):
        script = (ROOT / "src/probe/frameworks.py").read_text()
        self.assertNotIn(ast.JoinedStr, map(type, ast.walk(ast.parse(script, feature_version=(3, 5)))))
        self.assertNotRegex(script, r"\b(list|tuple|dict)\[")

    def test_no_python(self):
        container = Container(self)
        container.env["PATH"] = "/nonexistent"
        report = container.probe()
        self.assertEqual((report.verdict, report.steps), ("works", "passed passed passed skipped"))


@unittest.skipUnless(os.environ.get("GPULINT_FRAMEWORK_PYTHON"), "set GPULINT_FRAMEWORK_PYTHON")
class RealFrameworks(unittest.TestCase):
    def setUp(self):
        self.python = os.environ["GPULINT_FRAMEWORK_PYTHON"]

    def test_none_passes_without_a_gpu(self):
        report = Container(self).probe("--python", self.python)
        self.assertEqual(report.verdict, "fails")
        self.assertTrue(report.result["packages"])
        for package in report.result["packages"]:
            self.assertNotIn("gpu", package["state"])
            self.assertTrue(package["version"], report.text)

    def test_the_same_calls_get_the_right_answers_on_the_cpu(self):
        script = (ROOT / "src/probe/frameworks.py").read_text()
        for old, new in [
            ("not torch.version.cuda:", "False:"),
            ("not tf.test.is_built_with_cuda():", "False:"),
            ('device="cuda"', 'device="cpu"'),
            ("/GPU:0", "/CPU:0"),
            ('== "GPU"', '== "CPU"'),
            ('devices("gpu")', 'devices("cpu")'),
            ("CUDAExecutionProvider", "CPUExecutionProvider"),
            ("os.write(3,", "os.write(1,"),
        ]:
            self.assertIn(old, script)
            script = script.replace(old, new)

        def records(task):
            return subprocess.run([self.python, "-c", script, task], capture_output=True, text=True, check=True).stdout

        names = [name for name in records("list").split()[2:-1] if name != "cupy"]
        if not names:
            self.skipTest("CuPy has no CPU device")
        for name in names:
            self.assertEqual(records(name).splitlines()[-1], "done\tgpu", name)
