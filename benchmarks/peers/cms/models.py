from wagtail.blocks import RichTextBlock
from wagtail.fields import StreamField
from wagtail.models import Page


class TutorialPage(Page):
    body = StreamField([("step", RichTextBlock())])
