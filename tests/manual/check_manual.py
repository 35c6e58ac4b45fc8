"""Runs the manual's example plans and commands, and checks its links and its keys.

A code block that follows the line <!-- file: NAME --> is saved under that name; every `sh` block runs, in order,
in one folder for each page. A command that ends in "# exits with N" must do so, and a block after <!-- prints --> must
be in the output, up to its first factor. A block after <!-- needs: WHAT --> runs only where WHAT is "a cluster".
"""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import jsonschema
import yaml

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(sys.argv.pop(1)).resolve()
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
SCHEMA = json.loads((ROOT / "resources/plan.schema.json").read_text(encoding="utf-8"))
BLOCK = re.compile(r"(?:<!-- (file|needs|prints):? (.*?) ?-->\n)?```(\w+)\n(.*?)```", re.DOTALL)

# The programs that examples name as the reader's own. The baseline's are slower.
STAND_IN = """#!/bin/sh
case $0 in *saved*) time=20 ;; *) time=10 ;; esac
echo "{\\"median_ms\\": $time, \\"iterations\\": 50} $((1000 / time)) tokens/s"
"""
PULL_REQUEST = r"""git init -q -b main origin; cd origin
printf 'bench: bench.sh\n\tinstall bench.sh bench\n' >Makefile
printf '#!/bin/sh\necho "{\\"median_ms\\": 10.000}"\n' >bench.sh; git add .; git commit -qm Start; git checkout -qb topic
sed -i s/10/20/ bench.sh; git commit -qam Slower; git checkout -q main; cd ..
"""
PREPARATIONS = {"pull-request.md": PULL_REQUEST + "git clone -q -b topic origin clone; cd clone"}
LLAMA_BENCH = """#!/bin/sh
echo "[{\\"model_type\\": \\"m\\", \\"n_gen\\": 8, \\"flash_attn\\": $4, \\"avg_ts\\": $((100 + 200 * $4)).000}]"
"""


def environment_in(folder):
    return {**os.environ, "HOME": folder, "PAIRBENCH_STORE": f"{folder}/store", "PAIRBENCH_LOCK_DIR": folder,
            "PATH": f"{BUILD}/bin:{folder}:/usr/bin:{os.environ['PATH']}", "LANGUAGE": "en",
            "CUDA_VISIBLE_DEVICES": "", "ROCR_VISIBLE_DEVICES": ""}


def furnish(folder):
    (folder / "llama-bench").write_text(LLAMA_BENCH)
    (folder / "llama-bench").chmod(0o755)
    for name in ("saved/main/gemm", "saved/main/decode", "build/gemm", "build/decode", "build/bench"):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(STAND_IN)
        (folder / name).chmod(0o755)
    (folder / "build/bin").symlink_to(BUILD / "bin")
    (folder / "resources").symlink_to(ROOT / "resources")
    for name, time in (("old.txt", 100), ("new.txt", 120)):
        (folder / name).write_text(f"BenchmarkSum-8 1000 {time} ns/op\n")
    (folder / ".gitconfig").write_text("[user]\nname = Test\nemail = test@example.invalid\n")


def blocks_of(page):
    return BLOCK.findall(page.read_text(encoding="utf-8"))


def script_of(page, available=None):
    def expecting(match):
        return f"{{ {match[1]}; }} && c=0 || c=$?; [[ $c =~ ^({match[2].replace(', or ', '|')})$ ]]"

    script = [PREPARATIONS.get(page.name, "")]
    for mark, name, language, text in blocks_of(page):
        if mark == "file":
            script.append(f"printf %s {shlex.quote(text)} >{name}")
        elif language == "sh" and (not mark or name == available):
            script.append(re.sub(r"^(.*?) +# exits with (\d+(?:, or \d+)?).*", expecting, text.replace("\\\n", ""), flags=re.M))
        elif language == "yaml" and not mark and "workloads:" in text:
            script.append(f"printf %s {shlex.quote(text)} >shown.yaml; pairbench run shown.yaml")
    return "\n".join(script)


class Manual(unittest.TestCase):
    def follow(self, page, available=None, tools=""):
        with tempfile.TemporaryDirectory() as folder:
            furnish(Path(folder))
            environment = environment_in(folder)
            environment["PATH"] = tools + environment["PATH"]
            run = subprocess.run(["bash", "-exc", script_of(page, available)], cwd=folder, env=environment, capture_output=True, text=True, check=False)
        self.assertEqual(run.returncode, 0, run.stdout[-2000:] + run.stderr[-2000:])
        for mark, _, _, text in blocks_of(page):
            if mark == "prints":
                self.assertIn(re.split(r"[\d.]+×", text)[0], run.stdout)

    def test_examples_run(self):
        for page in PAGES:
            with self.subTest(page.name):
                self.follow(page)

    def test_the_cluster_example_runs(self):
        with tempfile.TemporaryDirectory(dir="/tmp") as folder:
            with subprocess.Popen([ROOT / "tests/support/servers.sh", folder, "slurm"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as servers:
                if (said := servers.stdout.readline()) != "ready\n" and "PAIRBENCH_REQUIRE_SERVERS" not in os.environ:
                    self.skipTest(said)
                self.follow(ROOT / "docs/jobs/cluster.md", "a cluster", f"{folder}/bin:")

    def test_the_jobs_run_in_a_clone(self):
        plan, github, gitlab = (yaml.safe_load(block[3]) for block in blocks_of(ROOT / "docs/jobs/pull-request.md") if block[2] == "yaml")
        jobs = {
            "": [step["run"] for step in github["jobs"]["benchmark"]["steps"] if "run" in step],
            "--single-branch": gitlab["benchmark"]["script"] + gitlab["benchmark"]["after_script"],
        }
        for clone_flag, lines in jobs.items():
            with self.subTest(clone_flag), tempfile.TemporaryDirectory() as folder:
                furnish(Path(folder))
                environment = {**environment_in(folder), "GITHUB_BASE_REF": "main", "GITHUB_STEP_SUMMARY": f"{folder}/summary",
                               "CI_MERGE_REQUEST_TARGET_BRANCH_NAME": "main"}
                subprocess.run(["bash", "-ec", f"{PULL_REQUEST} git clone -q {clone_flag} -b topic origin clone"], cwd=folder, env=environment, check=True)
                Path(folder, "clone/bench.yaml").write_text(json.dumps(plan))
                codes = [subprocess.run(["bash", "-ec", line], cwd=f"{folder}/clone", env=environment, capture_output=True, check=False).returncode for line in lines]
                self.assertEqual([code for code in codes if code], [1])
                self.assertIn("2.0× slower", Path(folder, "clone/result.html").read_text(encoding="utf-8"))

    def test_the_shown_result_is_the_golden_one(self):
        self.assertIn((ROOT / "tests/fixtures/layouts/120-cases.txt").read_text(encoding="utf-8"), (ROOT / "docs/reports.md").read_text(encoding="utf-8"))

    def test_commands_and_flags_exist(self):
        named = {found for page in PAGES for found in re.findall(r"(?:^|`|bin/)pairbench ([a-z][a-z-]+)([^`\n#&]*)", page.read_text(encoding="utf-8"), re.M)}
        self.assertGreater(len(named), 20)
        for command, rest in named:
            shown = subprocess.run([BUILD / "bin/pairbench", command, "--help"], capture_output=True, text=True, check=True).stdout
            self.assertIn(f"pairbench {command}", shown)
            for flag in re.findall(r" (--[a-z-]+)", rest.split(" -- ")[0]):
                self.assertIn(flag, shown, command)

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
                target = page.parent / file if file else page
                self.assertTrue(target.exists(), f"{page.name}: {file}")
                if anchor:
                    headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.M)
                    self.assertIn(anchor, [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings], page.name)

    def test_plans_fit_the_schema(self):
        plans = [file.read_text(encoding="utf-8") for file in ROOT.glob("resources/*/*.yaml")]
        plans += [block[3] for page in PAGES for block in blocks_of(page) if "workloads:" in block[3]]
        for plan in plans:
            jsonschema.validate(yaml.safe_load(plan), SCHEMA)
        with self.assertRaises(jsonschema.ValidationError):
            jsonschema.validate({"workloads": [{"id": "a", "comand": "x"}]}, SCHEMA)

    def test_the_schema_is_that_of_the_table_of_keys(self):
        printed = subprocess.check_output([BUILD / "bin/pairbench", "describe", "schema"])
        self.assertEqual(json.loads(printed), SCHEMA, "build the target update_schema")

    def test_the_manual_names_every_key(self):
        def keys_in(schema):
            children = schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else []
            own = set(schema.get("properties", ())) if isinstance(schema, dict) else set()
            return own.union(*map(keys_in, children))

        manual = "".join(page.read_text(encoding="utf-8") for page in PAGES)
        self.assertEqual([key for key in keys_in(SCHEMA) if not re.search(rf"`[^`\n]*\b{key}\b[^`\n]*`", manual)], [])


if __name__ == "__main__":
    unittest.main()
