from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self';"
    " base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


@csrf_exempt  # so that a POST is told 405, rather than about a cookie that nothing here uses
@require_safe
def page(request: HttpRequest) -> HttpResponse:
    """The one page. Its screens are addressed after the `#`, which the server never sees."""
    response = render(request, "web/page.html")
    response["Content-Security-Policy"] = CONTENT_SECURITY_POLICY
    response["Cache-Control"] = "no-cache"
    return response
