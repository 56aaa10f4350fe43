kind: target
adapter: subprocess
command: [python3, notebook.py]
