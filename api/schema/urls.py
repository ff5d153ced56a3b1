from django.urls import path
from drf_spectacular.views import SpectacularSwaggerView

from api.schema.views import Schema

urlpatterns = [
    path("schema/", Schema.as_view(), name="schema"),
    path("docs/", SpectacularSwaggerView.as_view(authentication_classes=(), url_name="schema")),
]
