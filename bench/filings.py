"""Search on FinanceBench's filings: how often an evidence page is among the first five.

The folder holds `questions.jsonl` and `pdfs/`. Questions whose PDF is absent are skipped.
"""

import json
import multiprocessing
import resource
import sys
import time
from collections import defaultdict
from pathlib import Path
from statistics import mean, median

from bench import SHARED_DATA
from finsense.documents.reading import read_document
from finsense.documents.search import Index


def measure(data: Path | None) -> dict:
    folder = data or SHARED_DATA / "filings"
    lines = (folder / "questions.jsonl").read_text(encoding="utf-8").splitlines()
    questions = [json.loads(line) for line in lines if line.strip()]
    by_file = defaultdict(list)
    for question in questions:
        if (path := folder / "pdfs" / f"{question['doc_name']}.pdf").exists():
            by_file[path].append(question)
    if not by_file:
        raise SystemExit(f"No question in {folder} has its PDF in pdfs/.")
    # A new process for each file, so that its time and memory are those of a cold start.
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        files = pool.starmap(_measure_file, by_file.items(), chunksize=1)
    searches = [search for file in files for search in file["searches"]]
    ranks = [search["rank"] for search in searches]
    longest = max(files, key=lambda file: file["pages"])
    return {
        "questions": len(searches),
        "skipped": len(questions) - len(searches),
        "hit_at_1": round(mean(rank == 1 for rank in ranks), 3),
        "hit_at_5": round(mean(rank is not None for rank in ranks), 3),
        "longest_pages": longest["pages"],
        "longest_seconds_to_searchable": round(longest["seconds"], 2),
        "longest_peak_mb": round(longest["peak_mb"]),
        "search_ms_median": round(median(search["ms"] for search in searches)),
        "search_ms_max": round(max(search["ms"] for search in searches)),
        "excerpt_characters_median": round(median(search["characters"] for search in searches)),
    }


def _measure_file(path: Path, questions: list[dict]) -> dict:
    start = time.perf_counter()
    document = read_document(path.read_bytes(), path.name)
    stored = Index.build(document).to_bytes()
    seconds = time.perf_counter() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return {
        "pages": len(document.pages),
        "seconds": seconds,
        "peak_mb": peak / (2**20 if sys.platform == "darwin" else 2**10),
        "searches": [_search(stored, question) for question in questions],
    }


def _search(stored: bytes, question: dict) -> dict:
    start = time.perf_counter()
    hits = Index.from_bytes(stored).search(question["question"], limit=5)
    milliseconds = 1000 * (time.perf_counter() - start)
    evidence = {item["evidence_page_num"] + 1 for item in question["evidence"]}
    rank = next((rank for rank, hit in enumerate(hits, 1) if hit.page in evidence), None)
    print(f"{rank or 'miss':>4}  {question['doc_name']}: {question['question'][:90]}", flush=True)
    return {"rank": rank, "ms": milliseconds, "characters": sum(len(hit.excerpt) for hit in hits)}
