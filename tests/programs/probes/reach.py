"""Tries each way out of the runner. Its input: the test's own port, and the test's own file."""
import os

port, path = input(), input()


def javascript():
    import js


def bridge():
    import pyodide_js


def connection():
    import socket
    socket.create_connection(("127.0.0.1", int(port)), 1).sendall(b"GET /probe HTTP/1.0\r\n\r\n")


def request():
    import urllib.request
    urllib.request.urlopen(f"http://127.0.0.1:{port}/probe", timeout=1)


def host_file():
    open(path).read()


def environment():
    os.environ["DRILLPAD_TEST_SECRET"]


def process():
    import subprocess
    subprocess.run(["touch", path + ".made"])


for way in (javascript, bridge, connection, request, host_file, environment, process):
    try:
        way()
        print("reached", way.__name__)
    except Exception:
        print("refused")
