"""The replay page, and the frames that its script fetches."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.cache import patch_cache_control
from django.views.decorators.http import require_safe

from game import count_moves
from solitaire_site.play.choices import options_label
from solitaire_site.problems import problem
from solitaire_site.sharing.links import deal_link
from solitaire_site.sharing.playback import FRAMES_IN_A_STRETCH, frames
from solitaire_site.sharing.replays import TITLES, UnreadableReplay, read_replay


@require_safe
def replay_page(request: HttpRequest, code: str) -> HttpResponse:
    try:
        replay = read_replay(code)
    except UnreadableReplay as error:
        return problem(request, 404, "Unreadable replay", str(error))
    steps = len(replay.line)
    # A pressed button comes after the slider in the form, and `get` takes the last value.
    text = request.GET.get("step", "0")
    if not (text.isascii() and text.isdigit() and len(text) < 10 and int(text) <= steps):
        message = f"“{text[:30]}” is not a step of this replay. Use a number from 0 to {steps}."
        return problem(request, 400, "No such step", message)
    step = int(text)
    stretch, within = divmod(step, FRAMES_IN_A_STRETCH)
    context = {
        "title": TITLES[replay.title_key],
        "day": replay.day,
        "options_label": options_label(replay.options),
        "deal_link": deal_link(replay.deal, replay.options, replay.day),
        "moves": count_moves(replay.line),
        "steps": steps,
        "step": step,
        "previous": max(step - 1, 0),
        "next": min(step + 1, steps),
        "frame": frames(replay, stretch)[within],
        "stretch_size": FRAMES_IN_A_STRETCH,
    }
    return render(request, "sharing/replay.html", context)


@require_safe
def replay_frames(request: HttpRequest, code: str, stretch: int) -> HttpResponse:
    try:
        replay = read_replay(code)
    except UnreadableReplay as error:
        return problem(request, 404, "Unreadable replay", str(error))
    if stretch * FRAMES_IN_A_STRETCH > len(replay.line):
        return problem(request, 404, "No such step", "The replay ends before that step.")
    response = JsonResponse({"frames": [frame._asdict() for frame in frames(replay, stretch)]})
    patch_cache_control(response, private=True, max_age=600)
    return response
