from django.urls import path

from api.accounts import views

urlpatterns = [
    path("auth/guest/", views.Guest.as_view()),
    path("me/", views.Me.as_view()),
]
