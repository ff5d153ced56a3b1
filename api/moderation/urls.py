from django.urls import path

from api.moderation import views
from api.moderation.admin import site

urlpatterns = [
    path("api/v1/reports/", views.Reports.as_view()),
    path("admin/", site.urls),
]
