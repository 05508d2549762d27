"""An OpenAI-compatible endpoint on loopback that answers as it is told to."""

import json
import sys
import threading
import zlib
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

HANG, DROP = object(), object()


def agreeable(request):
    return '{"say": "I saw no werewolf."}' if '"say"' in request["messages"][-1]["content"] else '{"choice": 1}'


def playful(request):
    """The same answer to the same request, and on the whole different ones to different requests."""
    prompt = request["messages"][-1]["content"]
    luck = zlib.crc32(f"{request['model']}{prompt}".encode())
    if '"say"' in prompt:
        return json.dumps({"say": ("I am the Seer.", "I am a Villager.", "Ann is a werewolf.", "")[luck % 4]})
    return json.dumps({"choice": 1 + luck % 2})


def tokens(text):
    return len(text.split())


def completion(request, content, ending="stop", usage=None, **beside):
    """A reply with its tokens counted. `beside` are further fields of the message."""
    asked = sum(tokens(each["content"]) for each in request["messages"])
    answered = tokens(" ".join(each for each in (content, *beside.values()) if isinstance(each, str)))
    choice = {"message": {"role": "assistant", "content": content, **beside}, "finish_reason": ending}
    usage = {"prompt_tokens": asked, "completion_tokens": answered, **(usage or {})}
    return 200, json.dumps({"choices": [choice], "usage": usage}), {}


class StandIn(ThreadingHTTPServer):
    """Uses up `replies`, then repeats `otherwise`.

    A reply is the model's text, a status with a body and headers, HANG, DROP, or a function of the request.
    """

    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.replies, self.otherwise = [], agreeable
        self.requests, self.headers = [], []
        self.busy = self.busiest = 0  # Requests that are being answered.
        self.counting = threading.Lock()
        self.closing = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.005,), daemon=True).start()

    def close(self):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, address):
        if not isinstance(sys.exception(), ConnectionError):  # A client may be killed at any moment.
            super().handle_error(request, address)

    def told(self, role="user"):
        """What the latest request said in this role."""
        return "\n".join(each["content"] for each in self.requests[-1]["messages"] if each["role"] == role)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        server = self.server
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        server.requests.append(request)
        server.headers.append({name.lower(): value for name, value in self.headers.items()})
        reply = server.replies.pop(0) if server.replies else server.otherwise
        if self.path != "/v1/chat/completions":
            reply = (404, "{}", {})
        if callable(reply):
            with server.counting:
                server.busy += 1
                server.busiest = max(server.busiest, server.busy)
            reply = reply(request)
            with server.counting:
                server.busy -= 1
        if reply is HANG:
            server.closing.wait()
        if reply in (HANG, DROP):
            self.close_connection = True
            return
        if isinstance(reply, str):
            reply = completion(request, reply)
        status, body, headers = reply
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", "Content-Length": len(body), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass
