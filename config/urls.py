from django.urls import include, path, re_path

from api.serving import health

urlpatterns = [
    path("api/v1/", include("api.urls")),
    path("api/v1/", include("api.chat.urls")),
    path("", include("api.moderation.urls")),
    path("", include("api.web.urls")),
    re_path("^healthz/?$", health.Alive.as_view()),
    re_path("^readyz/?$", health.Ready.as_view()),
]

handler400 = "api.http.fallbacks.bad_request"
handler404 = "api.http.fallbacks.not_found"
handler500 = "api.http.fallbacks.server_error"
