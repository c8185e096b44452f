from typing import cast

from django.core.files.storage import default_storage
from django.http import FileResponse
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.exceptions import NotFound
from rest_framework.generics import get_object_or_404
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.viewsets import ViewSet

from accounts.models import User
from quiz import files, media
from quiz.models import Media
from quiz.rules.questions.base import MEDIA_ID
from rooms.files.offload import offload

from .errors import problems_by_field
from .serializers import MediaSerializer, UploadSerializer

# A file's bytes never change, since its id is their hash.
CACHE_CONTROL = "private, max-age=86400, immutable"


@extend_schema(tags=["quizzes"])
class MediaViewSet(ViewSet):
    queryset = Media.objects.none()
    parser_classes = [MultiPartParser]
    lookup_value_regex = MEDIA_ID.pattern

    @extend_schema(request=UploadSerializer, responses={201: MediaSerializer})
    def create(self, request: Request) -> Response:
        """Upload a picture or a clip, for questions to name by its id."""
        form = UploadSerializer(data=request.data)
        form.is_valid(raise_exception=True)
        with problems_by_field("file"):
            file = offload(files.clean_upload, form.validated_data["file"].read())
            stored = media.upload(file, cast(User, request.user))
        return Response(MediaSerializer(stored).data, status.HTTP_201_CREATED)

    @extend_schema(responses={(200, "*/*"): OpenApiTypes.BINARY})
    def retrieve(self, request: Request, pk: str) -> FileResponse:
        """A file that you uploaded, or that is in a quiz which you can see."""
        user = cast(User, request.user)
        manages = user.is_staff and user.has_perm("quiz.view_media")
        file = get_object_or_404(Media.objects if manages else media.usable_by(user), pk=pk)
        if not media.is_whole(file):
            raise NotFound(_("This picture or clip is missing from the server. Add it again."))
        return FileResponse(
            default_storage.open(file.path),
            content_type=file.type,
            headers={"Cache-Control": CACHE_CONTROL, "ETag": f'"{file.id}"', **media.UNCOMPRESSED},
        )
