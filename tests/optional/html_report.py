"""Opens an HTML report in headless Chromium, and checks that its table filters and sorts, and its text stays text.

It is not part of the default suite. It needs the packages chromium, chromium-driver and python3-selenium.
"""

import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By

PAIRBENCH = Path(__file__).resolve().parents[2] / "build/bin/pairbench"
TITLE = "<img src=x onerror=alert(1)> & 速度"


def workload(name, before, after):
    commands = {arm: ["echo", json.dumps({"median_ms": time})] for arm, time in (("baseline", before), ("candidate", after))}
    return {"id": name, "title": TITLE, "command": commands, "reader": "json"}


with tempfile.TemporaryDirectory() as folder:
    workloads = [workload("w10", 1200, 1500), workload("w9", 900, 700), workload("w11", 30, 30), *(workload(f"a{n}", 1, 1) for n in range(6))]
    plan = {"device": "cpu", "rule": "median", "pairs": 3, "arms": {"baseline": {}, "candidate": {}}, "workloads": workloads}
    Path(folder, "plan.json").write_text(json.dumps(plan), encoding="utf-8")
    subprocess.run([PAIRBENCH, "run", "plan.json", "--store", "."], cwd=folder, capture_output=True, check=False)
    subprocess.run([PAIRBENCH, "export", "latest", "--store", ".", "-o", "report.html"], cwd=folder, check=True)

    options = webdriver.ChromeOptions()
    for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-background-networking",
                 "disable-component-update", "disable-sync", "host-resolver-rules=MAP * ~NOTFOUND",
                 f"user-data-dir={folder}/profile", *["no-sandbox"] * (os.geteuid() == 0)):
        options.add_argument("--" + flag)
    with webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options) as browser:
        browser.get(Path(folder, "report.html").as_uri())
        table = browser.find_element(By.CSS_SELECTOR, "section table")

        def column(number):
            return [cell.text for cell in table.find_elements(By.CSS_SELECTOR, f"td:nth-child({number})")]

        headings = table.find_elements(By.TAG_NAME, "th")
        assert column(3)[:3] == [TITLE] * 3
        headings[3].click()
        assert column(4)[-3:] == ["30.00 ms", "900.0 ms", "1.200 s"], column(4)
        headings[3].click()
        assert column(4)[0] == "1.200 s"
        headings[1].click()
        assert column(2)[-3:] == ["w9", "w10", "w11"], column(2)
        browser.find_element(By.CSS_SELECTOR, "section input").send_keys("REJECTED w1")
        assert [name for name in column(2) if name] == ["w10"], column(2)
        assert browser.execute_script("return performance.getEntriesByType('resource').length") == 0
        assert browser.get_log("browser") == []
print("The report filters, sorts by value, shows users' text as it is, and loads nothing.")
