"""Gives the JSON Schema and the program the same plans: one for each key, and each value on or past its edges."""

import copy
import json
import os
import subprocess
import sys
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import jsonschema

PROGRAM = Path(sys.argv.pop(1)).resolve() / "bin/pairbench"
SCHEMA = json.loads((Path(__file__).resolve().parents[2] / "resources/plan.schema.json").read_text(encoding="utf-8"))

# It has every kind of map, and what each key needs beside it.
PLAN = {
    "device": "cpu", "pairs": 5, "arms": {"baseline": {}, "candidate": {"revision": "HEAD"}}, "build": {"command": "true"},
    "remote": {}, "slurm": {}, "defaults": {},
    "inputs": [{"file": "input", "pattern": "ramp", "count": 1}],
    "workloads": [
        {"id": "w", "command": "true", "reader": "json", "metrics": [{"name": "t_ms", "when": {"path": "/a"}}], "require": [{"path": "/a"}],
         "tolerance": {"absolute": 1, "relative": 0}, "service": {"command": "true {port}", "ready": {}}},
        {"id": "other", "command": "true"},
    ],
}
PLACES = {
    None: [], "build": ["build"], "remote": ["remote"], "slurm": ["slurm"], "inputs": ["inputs", 0], "workloads": ["workloads", 0],
    "metrics": ["workloads", 0, "metrics", 0], "require": ["workloads", 0, "require", 0], "when": ["workloads", 0, "metrics", 0, "when"],
    "tolerance": ["workloads", 0, "tolerance"], "service": ["workloads", 0, "service"], "arm": ["arms", "baseline"],
}
# What these need beside them is a rule between keys, which the schema does not have.
SETTINGS = {
    "enough_seconds": {"arms": None}, "threshold_percent": {"arms": None}, "drift_percent": {"arms": None}, "drift_runs": {"arms": None},
}


def edges_of(rule):
    if "pattern" in rule and "maximum" in rule:
        least, most = rule["minimum"], rule["maximum"]
        return [least, most, least - max(1, abs(least)), most * 2 + 1, str(most), min(least + 0.5, most + 0.5), "many", True, [least]]
    if "exclusiveMaximum" in rule:
        return [0, 1.05, "1.05", 2, "5%", "-5%", "1.5x", "3 ×", "lots", True]
    if "boolean" in rule.get("type", ()) and "maxLength" not in rule:
        return [False, "no", "Off", 0, "never", []]
    if "maxLength" in rule:
        return ["a-b_1", 7, "-a", "a b", "é", "a" * 200, "a" * 201, None]
    return ["no-such-word", ["two", "words"], 1] if "enum" in rule else [{"a": {"b": {"c": 1}}}, [[["deep"]]]]


def plans():
    for name, path in PLACES.items():
        keys = (SCHEMA["$defs"][name] if name else SCHEMA)["properties"]
        for key, values in [*((key, edges_of(rule)) for key, rule in keys.items()), ("no_such_key", [1]), ("x-mine", [1])]:
            for value in values:
                plan = place = copy.deepcopy(PLAN | SETTINGS.get(key, {}))
                for step in path:
                    place = place[step]
                place[key] = value
                if plan["arms"] is None:
                    del plan["build"]
                yield f"{name or 'plan'}.{key} = {str(value)[:30]!r}", plan


def complaint_of(plan):
    # --only is looked at once the plan has been read whole, and so keeps the program from doing any more.
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "plan.json").write_text(json.dumps(plan))
        run = subprocess.run([PROGRAM, "run", "plan.json", "--dry-run", "--json", "--store", folder, "--only", "none"], cwd=folder,
                             env=os.environ | {"LANGUAGE": "en"}, capture_output=True, check=False)
    return "; ".join(f"{problem['field']}: {problem['message']}" for problem in json.loads(run.stdout)["problems"] if problem["field"] != "--only")


class Schema(unittest.TestCase):
    def test_it_accepts_what_the_program_does(self):
        labels, documents = zip(*plans())
        validator = jsonschema.Draft202012Validator(SCHEMA)
        with ThreadPoolExecutor(2) as pool:
            complaints = list(pool.map(complaint_of, documents))
        self.assertGreater(complaints.count(""), 150)
        differences = [f"{label}: {complaint or 'only the schema refuses'}" for label, plan, complaint in zip(labels, documents, complaints)
                       if validator.is_valid(plan) == bool(complaint)]
        self.assertFalse(differences, "\n" + "\n".join(differences))


if __name__ == "__main__":
    unittest.main()
