"""Who may ask, and what the page may do."""

from flask import Request, Response

HOST_NAMES = ("localhost", "127.0.0.1")
# Our script sends this with every request, and another site's cannot without our leave.
# It holds the real method: a GET could not carry what the browser has stored.
METHOD_HEADER = "X-Mechconvert"
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' data: blob:; connect-src 'self'; worker-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'none'"
)


def is_from_another_site(request: Request) -> bool:
    """Whether some other page made the request. A player may still follow a link from one."""
    headers = request.headers
    if headers.get("Origin", request.host_url.rstrip("/")) != request.host_url.rstrip("/"):
        return True
    is_link = request.path == "/" and headers.get("Sec-Fetch-Dest") == "document"
    return headers.get("Sec-Fetch-Site", "none") not in ("same-origin", "none") and not is_link


def guarded(response: Response) -> Response:
    """A response that no other site can frame, read or run."""
    response.headers.update(
        {
            "Content-Security-Policy": f"{POLICY}; frame-ancestors 'none'",
            "Cross-Origin-Resource-Policy": "same-origin",
            "Referrer-Policy": "no-referrer",
            "X-Content-Type-Options": "nosniff",
            "Cache-Control": "no-cache",
        }
    )
    return response
