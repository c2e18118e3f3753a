"""Records a hand-written agent loop for Throughline: the task, every call and each whole result.

    trace = Recorder(task)
    result = trace.call(step, name, args, tools[name])   # in the loop, in place of tools[name](**args)
    trace.save(answer)                                   # writes trace.json; Colab downloads it
"""
import json
import sys
import time


class Recorder:
    def __init__(self, task, system=None):
        self.trace = {"system": system, "task": task, "steps": []}

    def call(self, step, name, args, tool):
        """Runs the tool and returns its result. Give the calls of one model turn the same step."""
        args = dict(args or {})
        entry = {"step": step, "action": name, "args": json.loads(as_json(args)), "startedAt": time.time() * 1000}
        self.trace["steps"].append(entry)
        try:
            result = tool(**args)
            entry["observation"] = result if isinstance(result, str) else as_json(result)
            return result
        except Exception as error:
            entry.update(status="error", observation=f"{type(error).__name__}: {error}")
            raise
        finally:
            entry["durationMs"] = round(time.time() * 1000 - entry["startedAt"])

    def save(self, answer=None, path="trace.json"):
        with open(path, "w", encoding="utf-8", errors="backslashreplace") as file:
            file.write(as_json({**self.trace, "answer": answer}))
        if "google.colab" in sys.modules:
            from google.colab import files

            files.download(path)


def as_json(value):
    return json.dumps(value, ensure_ascii=False, default=str)
